//! A game's letters: which there are, which count as one, and how they are cased.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::Fingerprint;

/// The letters of a word game. A letter is one grapheme, however many code points that takes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alphabet {
    /// The rows of keys; every letter is on exactly one.
    pub keyboard: Vec<Vec<String>>,
    /// Graphemes that are typed and marked as another, such as `ã` as `a`.
    pub fold: BTreeMap<String, String>,
    /// Letters whose capital is not the usual one, such as Turkish `i`.
    pub capitals: BTreeMap<String, String>,
    /// The way in which words run.
    pub direction: Direction,
}

/// The way in which words run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Left to right.
    #[default]
    Ltr,
    /// Right to left.
    Rtl,
}

/// The [`Alphabet::capitals`] of a language that has an i with a dot and an i without.
pub(super) fn turkish_capitals() -> BTreeMap<String, String> {
    [("i", "İ"), ("ı", "I")].map(|(small, capital)| (small.to_owned(), capital.to_owned())).into()
}

impl Alphabet {
    /// Whether `letter` has a key.
    pub fn has(&self, letter: &str) -> bool {
        // Keys are a byte or two long, too short for `==` and its call to `memcmp` to pay.
        self.keyboard.iter().flatten().any(|key| key.bytes().eq(letter.bytes()))
    }

    /// `text` in lower case and NFC, with its accents.
    pub fn lower(&self, text: &str) -> String {
        if text.is_ascii() && self.capitals.is_empty() {
            return text.to_ascii_lowercase();
        }
        let composed: String = text.nfc().collect();
        let exceptions =
            self.capitals.iter().fold(composed, |text, (small, capital)| text.replace(capital, small));
        exceptions.to_lowercase().nfc().collect()
    }

    /// The capital that a tile shows for `letter`. It is never two letters for one, nor in another script.
    pub fn capital(&self, letter: &str) -> String {
        let capital = |small: char| match small {
            'ß' => 'ẞ'.into(),
            // Georgian has no capitals. What Unicode gives for them is a style for headings.
            'ა'..='ჿ' => small.into(),
            _ if small.to_uppercase().filter(|part| part.is_alphabetic()).count() > 1 => small.into(),
            _ => String::from_iter(small.to_uppercase()),
        };
        self.capitals.get(letter).cloned().unwrap_or_else(|| letter.chars().map(capital).collect())
    }

    /// The letter that a lower-case grapheme is typed as.
    pub fn folded<'a>(&'a self, grapheme: &'a str) -> &'a str {
        self.fold.get(grapheme).map_or(grapheme, String::as_str)
    }

    /// The letters of `text`, lower-cased and folded.
    pub fn spell(&self, text: &str) -> Vec<String> {
        self.lower(text).graphemes(true).map(|grapheme| self.folded(grapheme).to_owned()).collect()
    }

    /// Where the keys lie and how letters look decides nothing, so a publisher may change that at any time.
    pub(super) fn fingerprint(&self, print: &mut Fingerprint) {
        print.texts(self.keyboard.iter().flatten().collect::<BTreeSet<_>>());
        print.texts(self.fold.iter().flat_map(|(from, to)| [from, to]));
    }
}
