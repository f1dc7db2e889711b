//! The rules of Almanac's games: deal a puzzle from a random stream, replay moves, score.
//!
//! Nothing here reads a file or a clock. A game's state is its puzzle and its moves, so the generator, the
//! terminal and the score function all drive the same [`Kind`]:
//!
//! ```
//! use almanac_games::reverse::{Puzzle, Reverse};
//! use almanac_games::{Kind, Setup};
//!
//! let puzzle = Puzzle { tiles: vec![3, 2, 1, 4, 5], par: 1 };
//! let mut game = Reverse::start(&puzzle, &Setup::default());
//! assert_eq!(game.play(3)?, [1, 2, 3, 4, 5]);
//! assert_eq!(game.outcome().map(|outcome| outcome.score), Some(1));
//! # Ok::<(), almanac_games::reverse::Illegal>(())
//! ```

pub mod calendar;
mod column;
mod compat;
mod composer;
mod dealer;
mod dictionary;
mod fingerprint;
mod flaw;
mod item;
mod kind;
pub mod published;
mod referee;
mod registry;
mod stream;
pub mod text;

pub use column::{Column, Role};
pub use compat::AnyKind;
pub use composer::{Composed, Composer, Past, Trace};
pub use dealer::{Deal, Dealer, DeckList, Entry, Hand, ListShape, Sample, Stock, Written};
pub use dictionary::Dictionary;
pub use fingerprint::Fingerprint;
pub use flaw::{Flaw, OptionFlaws};
pub use item::Item;
pub use kind::{Kind, Order, Outcome, Setup};
pub use referee::{Referee, Refusal, Transcript};
pub use registry::{KindVisitor, UnknownKind};
pub use stream::Stream;

pub mod blocks;
pub mod crossword;
pub mod fours;
pub mod quiz;
pub mod reverse;
pub mod rummy;
pub mod sudoku;
pub mod word;

// A new kind goes at the end: `AnyKind` is the first five.
registry::kinds! {
    Word => word::v2::Word,
    Reverse => reverse::Reverse,
    Quiz => quiz::v2::Quiz,
    Blocks => blocks::Blocks,
    Rummy => rummy::Rummy,
    Fours => fours::Fours,
    Crossword => crossword::Crossword,
    Sudoku => sudoku::Sudoku,
}
