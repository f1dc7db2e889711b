//! Cells that hold several values.

use almanac_games::Item;

use super::literals::string_list;
use crate::input::clean_lines;

/// Those that are least likely to be part of a value come first.
const SEPARATORS: [&str; 7] = ["\n", "|", ";", ", ", ",", " / ", "/"];

/// `text` without the label of the choice at `place`, such as "B. " or "(b) ", if it has that label.
pub(super) fn unlabelled(text: &str, place: usize) -> Option<&str> {
    let letter = ('a'..='z').nth(place)?;
    let rest = text.strip_prefix('(').unwrap_or(text).strip_prefix([letter, letter.to_ascii_uppercase()])?;
    let after_stop = || rest.strip_prefix(['.', ':'])?.strip_prefix(char::is_whitespace);
    rest.strip_prefix(')').or_else(after_stop).map(str::trim)
}

/// The same for "2) ". With a full stop, the number may be an ordinal.
pub(super) fn unnumbered(text: &str, place: usize) -> Option<&str> {
    text.strip_prefix('(').unwrap_or(text).strip_prefix(&format!("{}) ", place + 1))
}

/// "A) red B) blue".
fn at_labels(text: &str) -> Option<Vec<String>> {
    let (mut values, mut rest) = (Vec::new(), unlabelled(text, 0)?);
    loop {
        let mut starts = rest.match_indices([' ', '\n']).map(|(at, _)| at);
        let next = starts.find_map(|at| Some((at, unlabelled(&rest[at + 1..], values.len() + 1)?)));
        let value = &rest[..next.map_or(rest.len(), |(at, _)| at)];
        values.push(value.trim_end_matches([' ', '\n', ',', ';', '|']).to_owned());
        match next {
            Some((_, after)) => rest = after,
            None => return (values.len() > 1).then_some(values),
        }
    }
}

/// How one column's cells are split. It is chosen for the whole column, so that one cell's comma can't mislead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Splitter(Option<&'static str>);

impl Splitter {
    pub const NONE: Self = Self(None);
    pub const BARS: Self = Self(Some("|"));

    pub fn choose<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        // The semicolon of an entity is no separator.
        let cells =
            Vec::from_iter(cells.filter(|cell| !cell.is_empty()).map(html_escape::decode_html_entities));
        let is_usual =
            |separator: &&str| 2 * cells.iter().filter(|cell| cell.contains(separator)).count() > cells.len();
        Self(SEPARATORS.into_iter().find(is_usual))
    }

    pub fn split(self, cell: &str) -> Vec<String> {
        let values = string_list(cell).or_else(|| at_labels(cell)).unwrap_or_else(|| match self.0 {
            Some("|") => at_bars(cell).0,
            Some(separator) => cell.split(separator).map(str::to_owned).collect(),
            None => vec![cell.to_owned()],
        });
        values.iter().map(|value| clean_lines(value)).collect()
    }
}

/// The values between a cell's bars, and whether it has a bar that is part of a value, as in `|x|` or `P(A|B)`.
pub(super) fn at_bars(cell: &str) -> (Vec<String>, bool) {
    if !cell.contains('|') || cell.contains(r"\|") {
        return (Item::split(cell).map(String::from).collect(), false);
    }
    // Where some bars have spaces around them, those are the separators.
    let parts = if cell.contains(" | ") { split_outside_brackets(cell, " | ") } else { vec![cell] };
    let values = parts
        .into_iter()
        .flat_map(|part| if is_notation(part) { vec![part] } else { split_outside_brackets(part, "|") });
    let values = Vec::from_iter(values.map(str::trim).filter(|value| !value.is_empty()).map(str::to_owned));
    let has_own = values.iter().any(|value| value.contains('|'));
    (values, has_own)
}

fn split_outside_brackets<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let last_close = text.rfind([')', ']', '}']).unwrap_or(0);
    for (at, c) in text.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if at >= start && (depth == 0 || at > last_close) && text[at..].starts_with(separator) => {
                parts.push(&text[start..at]);
                start = at + separator.len();
            }
            _ => {}
        }
    }
    parts.push(&text[start..]);
    parts
}

/// Whether a text's bars are those of mathematics or of a program: `|x|`, `2|x|+1`, `a || b`, or a bar alone.
fn is_notation(text: &str) -> bool {
    let pieces = Vec::from_iter(text.split('|').map(str::trim));
    let is_short = |piece: &&str| piece.chars().filter(|c| c.is_alphabetic()).count() <= 3;
    let goes_on = |piece: &&str| {
        piece.is_empty() || piece.starts_with(['+', '=', '<', '>', '≤', '≥', '^', '*', '/', '²'])
    };
    let is_paired =
        pieces.len() % 2 == 1 && pieces.len() > 1 && pieces.iter().skip(1).step_by(2).all(is_short);
    text.contains("||")
        || text.trim() == "|"
        || is_paired && (pieces[0].is_empty() || pieces.last().is_some_and(goes_on))
}
