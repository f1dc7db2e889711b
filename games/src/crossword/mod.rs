//! Crosswords: a 5 by 5 mini or a criss-cross from a list of clues, or a setter's own `.puz` or `.ipuz` file.

mod criss_cross;
mod dealer;
mod files;
mod letters;
mod mini;
mod options;
mod puzzle;
mod rules;
mod suggest;
mod words;

pub use self::dealer::CrosswordDealer;
pub use self::options::{Options, Style};
pub use self::puzzle::{Bars, Clue, Clues, Direction, Link, Part, Puzzle};
pub use self::rules::{Crossword, Illegal, Move};

/// The most cells on a side. The longest game of such a grid still fits in one request to the function.
const LONGEST_SIDE: usize = 31;
