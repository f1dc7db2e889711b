//! From an answer as it is written to the letters in its cells, and the keys that type them.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::Puzzle;
use crate::text::unaccented;

const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// As many as a phone has room for.
const MOST_KEYS: usize = 48;
const HYPHENS: &str = "-‐‑–—";
/// Written in an answer, but never in a cell.
const PUNCTUATION: &str = "'’‘ʼ\"“”«».,:;!?¡¿…·\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}";

/// An answer as a grid has it.
#[derive(Debug)]
pub(super) struct Spelling {
    pub cells: Vec<String>,
    /// Such as `3,4-2`.
    pub enumeration: String,
}

/// Spells `answer` in capitals with no accents but those in `kept`, or gives the sign that no cell can hold.
pub(super) fn spell(answer: &str, kept: &str) -> Result<Spelling, String> {
    // Turkish has a capital for each of its two i's.
    let capitals =
        if kept.contains('İ') { answer.replace('i', "İ") } else { answer.to_owned() }.to_uppercase();
    let capitals: String = capitals.nfc().collect();
    // Without its signs, a number such as -1 or 2.5 would be another number.
    let is_number = !capitals.contains(char::is_alphabetic);
    let (mut cells, mut enumeration, mut counted, mut gap) = (Vec::new(), String::new(), 0, None);
    for sign in capitals.graphemes(true) {
        match sign.chars().next().unwrap_or(' ') {
            first if first.is_whitespace() => gap = gap.or(Some(',')),
            first if HYPHENS.contains(first) && !is_number => gap = Some('-'),
            first if PUNCTUATION.contains(first) && !is_number => {}
            first if first.is_alphanumeric() => {
                if let Some(gap) = gap.take().filter(|_| !cells.is_empty()) {
                    enumeration += &format!("{}{gap}", cells.len() - counted);
                    counted = cells.len();
                }
                let plain = if kept.contains(sign) { sign.to_owned() } else { plain(sign, first) };
                cells.extend(plain.graphemes(true).map(str::to_owned));
            }
            _ => return Err(sign.to_owned()),
        }
    }
    enumeration += &(cells.len() - counted).to_string();
    Ok(Spelling { cells, enumeration })
}

/// A letter as its script's crosswords write it. The marks of other scripts make letters of their own, as in Й.
fn plain(letter: &str, first: char) -> String {
    match first {
        _ if letter.is_ascii() => letter.to_owned(),
        'Œ' => "OE".to_owned(),
        // Each final form comes just before the ordinary one.
        'ך' | 'ם' | 'ן' | 'ף' | 'ץ' => char::from_u32(u32::from(first) + 1).into_iter().collect(),
        _ => match first.script() {
            Script::Latin | Script::Greek | Script::Common => {
                unaccented(&letter.nfkc().collect::<String>()).nfc().collect()
            }
            Script::Hebrew | Script::Arabic => first.to_string(),
            _ => letter.to_owned(),
        },
    }
}

/// The keys for `letters`, or none if A to Z will do.
fn keys<'a>(letters: impl Iterator<Item = &'a str>) -> Vec<String> {
    let letters = BTreeSet::from_iter(letters.flat_map(|cell| cell.graphemes(true)));
    let (latin, others): (Vec<&str>, Vec<&str>) = letters.into_iter().partition(|key| A_TO_Z.contains(key));
    let first = if latin.is_empty() || others.is_empty() { "" } else { A_TO_Z };
    first.graphemes(true).chain(others).map(str::to_owned).collect()
}

impl Puzzle {
    /// Sets the keys and the side on which rows begin. The `letters` of the whole list, if there is one and they are
    /// few enough, give less away than the grid's own.
    pub(super) fn with_keys(mut self, letters: &[String]) -> Self {
        self.alphabet = keys(letters.iter().map(String::as_str));
        if letters.is_empty() || self.alphabet.len() > MOST_KEYS {
            self.alphabet = keys(self.letters());
        }
        let is_rtl = |letter: char| matches!(letter.script(), Script::Hebrew | Script::Arabic);
        self.rtl =
            2 * self.letters().filter(|cell| cell.starts_with(is_rtl)).count() > self.letters().count();
        self
    }
}
