//! Dates in words, from the `date` section of a language's strings. The system's locale plays no part.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate, Weekday};
use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Default, Deserialize)]
pub(crate) struct Dates {
    /// As in a date; many languages inflect them there.
    months: [String; 12],
    /// As in a calendar's heading.
    months_alone: [String; 12],
    /// From Monday.
    weekdays: [String; 7],
    weekdays_short: [String; 7],
    long: String,
    /// The first day's `{day}`, which French writes "1er".
    first_of_month: Option<String>,
    month_title: String,
    /// 1 for Monday, 7 for Sunday.
    first_weekday: u8,
    pub direction: String,
}

impl Dates {
    pub fn new(section: Option<&BTreeMap<String, Value>>) -> Result<Self, String> {
        let dates: Self = serde_json::to_value(section)
            .and_then(serde_json::from_value)
            .map_err(|error| format!("the strings for dates are wrong: {error}"))?;
        if !(1..=7).contains(&dates.first_weekday) {
            return Err("`date.first_weekday` must be from 1, for Monday, to 7".to_owned());
        }
        if !["ltr", "rtl"].contains(&dates.direction.as_str()) {
            return Err("`date.direction` must be \"ltr\" or \"rtl\"".to_owned());
        }
        Ok(dates)
    }

    pub fn long(&self, date: NaiveDate) -> String {
        let day = match &self.first_of_month {
            Some(first) if date.day() == 1 => fill(first, &[("{day}", "1")]),
            _ => date.day().to_string(),
        };
        let year = date.year().to_string();
        let weekday = &self.weekdays[date.weekday().num_days_from_monday() as usize];
        let month = &self.months[date.month0() as usize];
        fill(&self.long, &[("{day}", &day), ("{year}", &year), ("{weekday}", weekday), ("{month}", month)])
    }

    pub fn month_title(&self, date: NaiveDate) -> String {
        let month = &self.months_alone[date.month0() as usize];
        fill(&self.month_title, &[("{year}", &date.year().to_string()), ("{month}", month)])
    }

    /// The calendar's column for `weekday`, from 0.
    pub fn column(&self, weekday: Weekday) -> u32 {
        (weekday.number_from_monday() + 7 - u32::from(self.first_weekday)) % 7
    }

    /// The long and the short name of each of the calendar's columns.
    pub fn week(&self) -> impl Iterator<Item = (&String, &String)> {
        self.weekdays
            .iter()
            .zip(&self.weekdays_short)
            .cycle()
            .skip(usize::from(self.first_weekday) + 6)
            .take(7)
    }
}

/// Puts each value in place of its name, which is in braces.
pub(crate) fn fill(pattern: &str, values: &[(&str, &str)]) -> String {
    let mut text = String::with_capacity(2 * pattern.len());
    for piece in pattern.split_inclusive('}') {
        let filled = values.iter().find_map(|(name, value)| Some([piece.strip_suffix(name)?, value]));
        text.extend(filled.unwrap_or([piece, ""]));
    }
    text
}
