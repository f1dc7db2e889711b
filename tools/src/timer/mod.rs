//! Times how fast a game's stats change.
//!
//! A [`Session`] takes lines and answers them. [`dialogue`] and [`live`] are its two faces.

mod clock;
mod compare;
pub mod dialogue;
mod figures;
mod input;
mod line;
pub mod live;
mod number;
mod report;
mod run;
mod session;
mod store;

pub use compare::{compare, list};
pub use run::Run;
pub use session::{Reply, Session};
pub use store::{Slot, Store};
