//! What a new game is to be.

use almanac_games::KindId;
use chrono::NaiveDate;

use super::Import;
use crate::input::clean;

/// What a new game is made from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GamePlan<'a> {
    /// Its folder and address.
    pub slug: &'a str,
    /// By default, the kind that the list suits.
    pub kind: Option<KindId>,
    /// Its entries, or its first written puzzle. Without any, it borrows those of a game that ships.
    pub list: Option<&'a Import>,
    /// Its name. By default, that of a shipped namesake which it borrows from, or else the folder's.
    pub title: Option<&'a str>,
    /// The language of its interface, if not the site's.
    pub language: Option<&'a str>,
    /// Its first day. By default yesterday, so that every time zone has a puzzle, unless the site starts later.
    pub start: Option<NaiveDate>,
    /// Whether its list is dealt in order, repeats included.
    pub listed: bool,
    /// The number of its first puzzle. By default, 1.
    pub first_number: Option<u32>,
}

impl<'a> GamePlan<'a> {
    /// A game of which only the address is known. It needs a kind or a list.
    pub fn new(slug: &'a str) -> Self {
        Self {
            slug,
            kind: None,
            list: None,
            title: None,
            language: None,
            start: None,
            listed: false,
            first_number: None,
        }
    }
}

/// "world-capitals" as "World capitals".
pub(super) fn titled(name: &str) -> String {
    let words = clean(&name.replace(['-', '_'], " "));
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
