//! `content/blocklist.txt`: words that no public name may contain. The function does the looking.

use std::collections::BTreeSet;

use crate::input::{Folder, clean};
use crate::{Place, Problems};

const FILE: &str = "content/blocklist.txt";

/// The words and phrases, which a spreadsheet or a typist may also have put several to a line.
pub(crate) fn read_blocklist(folder: &Folder, problems: &mut Problems) -> BTreeSet<String> {
    let text = problems.note(folder.text_or_empty(FILE)).unwrap_or_default();
    let mut words = BTreeSet::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !clean(line).starts_with('#')) {
        for word in line.split([',', ';', '\t']).map(|word| clean(&word.replace('"', ""))) {
            if word.chars().any(char::is_alphanumeric) {
                words.insert(word);
            } else if !word.is_empty() {
                let cause = format!("\"{word}\" has no letter or digit, so it blocks nothing");
                let fix = "remove it; `almanac moderate hide-name` hides any name";
                problems.push(Place::file(FILE).at(number).warning(cause, fix));
            }
        }
    }
    words
}
