//! A day of Word, as it is published.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::orthography::Orthography;

/// A day of Word.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// In lower case and NFC, with its accents.
    pub answer: String,
    /// The address of the guess list.
    pub dictionary: String,
    /// The address of the same list in [its packed form](crate::Dictionary::to_packed).
    pub packed: String,
    /// Tiles in a word.
    pub length: usize,
    /// Guesses allowed.
    pub guesses: usize,
    /// Whether any letters at all make a guess, for a language or a length that has no guess list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub any_guess: bool,
    /// The letters and how they are written.
    #[serde(flatten)]
    pub orthography: Arc<Orthography>,
    /// Whether the page takes over the statistics that an earlier game left in the browser. It decides nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub adopt_stats: bool,
}
