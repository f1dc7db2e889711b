//! A row of a list of groups.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::FOUR;
use crate::text::{comparable, tidy};
use crate::{Column, Flaw, Item, Role};

const TITLE: &str = "title";
pub(super) const WORDS: &str = "words";
pub(super) const LEVEL: &str = "level";

#[rustfmt::skip]
pub(super) const COLUMNS: &[Column] = &[
    Column::new(TITLE, Role::Name).imported_from(&[
        "group", "category", "connection", "theme", "group title", "group name", "category name", "category title",
        "link", "topic", "name", "description", "titulo", "grupo", "categoria", "tema",
    ]),
    Column::new(WORDS, Role::Answers).of_several().imported_from(&[
        "word", "member", "item", "tile", "card", "answer", "entry", "term", "palavra",
    ]),
    Column::new(LEVEL, Role::Remark)
        .one_of(LEVELS.as_flattened())
        .imported_from(&["difficulty", "colour", "color", "nivel", "dificuldade", "cor"]),
];

/// What a list may write for each level.
const LEVELS: [[&str; 4]; FOUR] = [
    ["1", "yellow", "easy", "amarelo"],
    ["2", "green", "medium", "verde"],
    ["3", "blue", "hard", "azul"],
    ["4", "purple", "tricky", "roxo"],
];
/// More letters than these can't be read on a tile.
const LONGEST: usize = 40;
/// More than these with no space between them are broken over two lines on a phone.
const LONGEST_WHOLE: usize = 14;

/// The row with its words split by bars, and its level as a number.
pub(super) fn check(mut row: Item) -> Result<Item, Flaw> {
    let (title, words) = (tidy(row.head()), words(&row));
    if title.is_empty() {
        return Err(Flaw::new("this group has no title", "say what its words have in common"));
    }
    let mut seen = HashSet::new();
    if let Some(twice) = words.iter().find(|word| !seen.insert(comparable(word))) {
        return Err(Flaw::new(format!("\"{title}\" has \"{twice}\" twice"), "remove one"));
    }
    if words.len() < FOUR {
        let cause = format!("\"{title}\" has only {} of the four words that a group needs", words.len());
        return Err(Flaw::new(cause, "list four or more, split by | or by commas"));
    }
    if let Some(long) = words.iter().find(|word| word.graphemes(true).count() > LONGEST) {
        let cause = format!("\"{long:.LONGEST$}…\" is too long for a tile");
        return Err(Flaw::new(cause, format!("shorten it to {LONGEST} letters")));
    }
    let written = comparable(row.text(LEVEL));
    match LEVELS.iter().find(|names| names.contains(&written.trim_end_matches(".0"))) {
        Some(names) => row.set(LEVEL, names[0]),
        // Only the order of levels matters, so a list may count them from 0.
        None if written.is_empty() || written == "0" => {}
        None => {
            let cause = format!("\"{title}\" has the level \"{}\"", row.text(LEVEL));
            return Err(Flaw::new(cause, "write 1 for the easiest groups, up to 4 for the hardest"));
        }
    }
    row.set(TITLE, title);
    row.set_list(WORDS, words);
    Ok(row)
}

pub(super) fn doubts(row: &Item) -> Vec<Flaw> {
    let is_long =
        |word: &str| word.split([' ', '-']).any(|part| part.graphemes(true).count() > LONGEST_WHOLE);
    let doubt =
        |word| Flaw::new(format!("a phone breaks \"{word}\" over two lines"), "choose a shorter word");
    row.list(WORDS).filter(|word| is_long(word)).map(doubt).collect()
}

/// A cell with no bars is split at line breaks, or else semicolons, or else commas.
fn words(row: &Item) -> Vec<String> {
    let values = Vec::from_iter(row.list(WORDS));
    let parts = match &values[..] {
        [cell] if cell.contains('\n') => {
            Vec::from_iter(cell.lines().map(|line| line.trim_end_matches([',', ';'])))
        }
        [cell] if cell.contains(';') => cell.split(';').collect(),
        [cell] => at_commas(cell),
        values => values.iter().map(|value| &**value).collect(),
    };
    parts.into_iter().map(tidy).filter(|word| !word.is_empty()).collect()
}

/// Where other commas have a space after them, one between digits is part of a number such as 1,000.
fn at_commas(cell: &str) -> Vec<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_number = |at: usize| cell[..at].ends_with(is_digit) && cell[at + 1..].starts_with(is_digit);
    let commas =
        cell.match_indices(',').map(|(at, _)| at).filter(|at| !(cell.contains(", ") && is_in_number(*at)));
    let mut start = 0;
    let mut words = Vec::from_iter(commas.map(|end| &cell[std::mem::replace(&mut start, end + 1)..end]));
    // As in "cod, sole, ray, and bass".
    words.push(cell[start..].strip_prefix(" and ").unwrap_or(&cell[start..]));
    words
}
