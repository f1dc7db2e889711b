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

use almanac_games::{Deal, Stream};

fn deal(seed: &str) -> Deal<'static> {
    Deal::unlisted("2026-01-01".parse().unwrap(), Stream::seeded(seed))
}

fn options<T: serde::de::DeserializeOwned>(json: serde_json::Value) -> T {
    serde_json::from_value(json).unwrap()
}
