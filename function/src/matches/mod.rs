//! Rummy matches between friends, who meet in a room by its link.
//!
//! `room` says what each request does to a room, and `rooms` makes that one compare-and-swap on a store. The rules of
//! play are the games crate's.

mod error;
mod room;
mod rooms;

pub use self::error::MatchError;
pub(crate) use self::room::{Player, Room};
pub(crate) use self::rooms::{Rooms, reconcile};

/// The most rooms that a player can have a seat in.
pub const MOST_MATCHES: usize = 50;
