//! Word: find the answer in a few guesses, each marked letter by letter.
//!
//! The game is in [`v2`]. The types of the same names here are adapters for words whose every tile is one grapheme
//! and one key.

mod alphabet;
mod check;
mod compat;
mod compose;
mod dealer;
mod keyboard;
mod languages;
mod marks;
mod options;
mod orthography;
mod puzzle;
mod rules;
mod suggest;

pub use self::alphabet::{Alphabet, Direction};
pub use self::compat::{Options, Puzzle, Row, Word, WordDealer};
pub use self::marks::{Mark, Marks};
pub use self::rules::Illegal;

/// Word in any script.
pub mod v2 {
    pub use super::dealer::WordDealer;
    pub use super::marks::Tile;
    pub use super::options::Options;
    pub use super::orthography::Orthography;
    pub use super::puzzle::Puzzle;
    pub use super::rules::Word;
}
