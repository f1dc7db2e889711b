//! From puzzles to files, through a site's theme.

mod archive;
mod render;
mod views;
mod wording;

pub use self::render::{Discard, Sink};
pub use self::wording::Wording;
