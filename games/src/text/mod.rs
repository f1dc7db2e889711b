//! The spellings under which texts are stored and compared.

mod raised;

use unicode_normalization::UnicodeNormalization;

pub use self::raised::Script;

/// Composes accents (NFC), drops white space at the ends and makes each inner run of it one space.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !tidy.is_empty() {
            tidy.push(' ');
        }
        if unicode_normalization::is_nfc(word) {
            tidy.push_str(word);
        } else {
            tidy.extend(word.nfc());
        }
    }
    tidy
}

/// The spelling in which answers are compared: tidy, and in lower case.
pub fn comparable(text: &str) -> String {
    tidy(text).to_lowercase()
}

/// Drops the accents of the Latin, Greek and Cyrillic scripts.
pub fn unaccented(text: &str) -> String {
    text.nfd().filter(|mark| !('\u{300}'..='\u{36f}').contains(mark)).collect()
}
