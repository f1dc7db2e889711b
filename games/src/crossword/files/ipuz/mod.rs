//! `.ipuz`: JSON, in which nearly every value has a short form and a long one.

mod clues;
mod grid;

use encoding_rs::UTF_8;
use serde_json::Value;

use super::{damaged, markup, unsupported};
use crate::Flaw;
use crate::crossword::Puzzle;

/// The kinds of crossword whose rules are not ours.
const OTHER_KINDS: [(&str, &str); 2] =
    [("diagramless", "a diagramless grid"), ("arrowword", "its clues in the grid")];

/// A text, or a number as one. 3.0 is 3.
fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_f64().map(|number| number.to_string()))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn parse(bytes: &[u8]) -> Result<Value, Flaw> {
    let (json, _, is_garbled) = UTF_8.decode(bytes);
    if is_garbled {
        return Err(Flaw::new(
            "this file is not in UTF-8, as an .ipuz file must be",
            "export it again, or save it as UTF-8",
        ));
    }
    let wrapped =
        json.trim().trim_end_matches(';').strip_prefix("ipuz(").and_then(|rest| rest.strip_suffix(')'));
    serde_json::from_str(wrapped.unwrap_or(&json))
        .map_err(|error| damaged(&format!("it is not JSON ({error})")))
}

fn check_kind(file: &Value) -> Result<(), Flaw> {
    let kinds = Vec::from_iter(list(&file["kind"]).iter().chain([&file["kind"]]).filter_map(Value::as_str));
    if !kinds.iter().any(|kind| kind.contains("ipuz.org/crossword")) {
        let cause = match kinds.first() {
            Some(kind) => format!("this file is not a crossword: its kind is {kind}"),
            None => "this is not an .ipuz file: it has no `kind`".to_owned(),
        };
        return Err(Flaw::new(cause, "export a crossword as .ipuz or .puz"));
    }
    let other = OTHER_KINDS.iter().find(|(name, _)| kinds.iter().any(|kind| kind.contains(name)));
    other.map_or(Ok(()), |(_, what)| Err(unsupported(what)))
}

pub(super) fn read(bytes: &[u8]) -> Result<Puzzle, Flaw> {
    let file = parse(bytes)?;
    check_kind(&file)?;
    let (mut puzzle, labels) = grid::read(&file)?;
    clues::add(&mut puzzle, &file, &labels)?;
    let field = |key: &str| text(&file[key]).unwrap_or_default();
    [puzzle.title, puzzle.byline, puzzle.copyright] =
        ["title", "author", "copyright"].map(|key| markup::plain(&field(key)));
    puzzle.notes = markup::lines(&[field("intro"), field("notes")].join("\n"));
    Ok(puzzle)
}
