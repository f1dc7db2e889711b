//! Blocks: falling pieces that clear the rows that they fill.
//!
//! [`Blocks`] is the daily game, whose moves are placements, and [`FreeGame`] plays the five free modes. A
//! [`Controller`] steers the falling piece of either, from key presses and from the time that its caller reports.

mod controller;
mod daily;
mod dealer;
mod dice;
mod field;
mod free;
mod hand;
mod levels;
mod motion;
mod patterns;
mod piece;
mod puzzle;
mod solver;
mod supply;

pub use self::controller::{Action, Controller, Game, LOCK_DELAY, Landed};
pub use self::daily::{Blocks, Illegal};
pub use self::dealer::{BlocksDealer, Options};
pub use self::dice::Dice;
pub use self::field::{BadField, Field, HEADROOM, HEIGHTS, Square, WIDTHS};
pub use self::free::{Aids, FreeGame, Mode, Settings, TOP_LEVEL};
pub use self::hand::Hand;
pub use self::motion::Step;
pub use self::patterns::Family;
pub use self::piece::{Piece, Placement, Shape};
pub use self::puzzle::Puzzle;
