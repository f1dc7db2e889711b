//! A crossword's options.

use serde::{Deserialize, Serialize};

use super::LONGEST_SIDE;
use crate::OptionFlaws;
use crate::text::tidy;

const MOST_WORDS: usize = 60;
/// The least `size` of a criss-cross.
const SHORTEST_SIDE: usize = 5;

/// A crossword's keys in `game.toml`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// What is made of the list.
    pub style: Style,
    /// The most answers in a criss-cross.
    pub words: usize,
    /// The most cells on a side of a criss-cross.
    pub size: usize,
    /// The letters that keep their accents.
    pub letters: String,
}

/// What is made of a list of clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Style {
    /// Five by five, with every cell crossed.
    Mini,
    /// Answers of any length, each crossing at least one other.
    CrissCross,
}

impl Default for Options {
    fn default() -> Self {
        Self { style: Style::Mini, words: 15, size: 15, letters: String::new() }
    }
}

impl Options {
    /// Tidies the options, and gives what is wrong with them.
    pub(super) fn check(&mut self) -> OptionFlaws {
        self.letters = tidy(&self.letters.to_uppercase());
        let mut flaws = OptionFlaws::default();
        flaws.within("words", self.words, 2..=MOST_WORDS);
        flaws.within("size", self.size, SHORTEST_SIDE..=LONGEST_SIDE);
        flaws
    }
}
