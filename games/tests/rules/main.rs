//! The rules, through the crate's public interface.

mod calendar;
mod crossword;
mod fours;
mod quiz;
mod reverse;
mod stream;
mod sudoku;
mod word;
mod word_scripts;
mod wrong_choices;

use almanac_games::{Composed, Deal, Dealer, Fingerprint, Flaw, Item, Kind, Past, Stock, Stream};
use chrono::NaiveDate;

const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();

fn deal(seed: &str) -> Deal<'static> {
    Deal::unlisted("2026-01-01".parse().unwrap(), Stream::seeded(seed))
}

/// The first days of a kind that composes, each of which knows of those before it.
fn compose<D: Dealer>(dealer: &D, items: &[Item], days: usize) -> Result<Vec<Composed<D::Puzzle>>, Flaw> {
    let (pool, mut past) = (Vec::from_iter(items), Past::default());
    let composer = dealer.composer(Stock::new(1, &pool))?;
    Ok(Vec::from_iter(FIRST_DAY.iter_days().take(days).map(|date| {
        past.turn_to(date);
        let day = composer.compose(Stream::seeded(&date.to_string()), &past);
        past.record(&day.traces);
        day
    })))
}

fn fingerprint<K: Kind>(puzzle: &K::Puzzle) -> String {
    let mut print = Fingerprint::new();
    K::fingerprint(puzzle, &mut print);
    print.short()
}

fn options<T: serde::de::DeserializeOwned>(json: serde_json::Value) -> T {
    serde_json::from_value(json).unwrap()
}
