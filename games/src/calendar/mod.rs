//! When a date is released, and on which dates a game runs. The caller brings the clock.

mod days;

use chrono::{DateTime, Days, NaiveDate, NaiveTime, TimeDelta, Utc};

pub use self::days::Calendar;

/// No puzzle is open for longer than this after its own date.
pub const LONGEST_OPEN: Days = Days::new(14);
/// How far the first time zone to begin a date is ahead of UTC.
const FIRST_ZONE: TimeDelta = TimeDelta::hours(14);

/// The moment at which `date` has begun somewhere on Earth: 10:00 UTC the day before.
pub fn release(date: NaiveDate) -> DateTime<Utc> {
    date.and_time(NaiveTime::MIN).and_utc() - FIRST_ZONE
}

/// The latest date that is released at `now`.
pub fn last_released(now: DateTime<Utc>) -> NaiveDate {
    (now + FIRST_ZONE).date_naive()
}

/// The earliest date of a daily game that is still open at `now`. For any game, see [`Calendar::open_dates`].
pub fn first_open(now: DateTime<Utc>) -> NaiveDate {
    now.date_naive() - Days::new(1)
}

/// Whether a daily game's result for `date` counts at `now`. For any game, see [`Calendar::is_open`].
pub fn is_open(date: NaiveDate, now: DateTime<Utc>) -> bool {
    (first_open(now)..=last_released(now)).contains(&date)
}

/// Noon UTC, the moment that `--today` stands for.
pub fn noon(date: NaiveDate) -> DateTime<Utc> {
    date.and_time(NaiveTime::MIN).and_utc() + TimeDelta::hours(12)
}

/// Reads `YYYY-MM-DD` and no other spelling, so that one date has one name in files, URLs and keys.
pub fn parse_date(text: &str) -> Option<NaiveDate> {
    let date: NaiveDate = text.parse().ok()?;
    (text.len() == 10 && date.to_string() == text).then_some(date)
}
