//! Quiz: a few questions, answered by choice or by typing.
//!
//! The game is in [`v2`]. The types of the same names here are adapters for questions with no picture or sound.

mod columns;
mod compat;
mod dealer;
mod options;
mod puzzle;
mod rules;
mod typed;
mod wrong;

pub use self::compat::{Puzzle, Question, Quiz, QuizDealer};
pub use self::options::{Choices, Options};
pub use self::rules::{Illegal, Verdict};

/// The quiz, with every part that a question can have.
pub mod v2 {
    pub use super::dealer::QuizDealer;
    pub use super::puzzle::{Puzzle, Question};
    pub use super::rules::Quiz;
}

/// The most code points that an answer may have.
pub const LONGEST_ANSWER: usize = 200;
/// A key for each, from 1 to 9.
const MOST_CHOICES: usize = 9;
const MOST_QUESTIONS: usize = 50;
