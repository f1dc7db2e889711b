//! CSV and its like, and plain lines.

use almanac_games::{Flaw, ListShape};

use super::{Read, TextFile, in_words, one};
use crate::Problem;
use crate::import::heading::Vocabulary;
use crate::import::table::{Field, Header, Record, Table};
use crate::input::{HEADER_WITHIN, Row, declared_separator, median, split};

/// The rows from which a separator is chosen.
const SAMPLE: usize = 200;

/// The text, and the separators that it may have.
fn candidates<'a>(file: &TextFile<'a>) -> (&'a str, Vec<u8>) {
    let declared = declared_separator(file.text);
    let text = declared.map_or(file.text, |(_, rest)| rest);
    match (file.separator().map(str::as_bytes), declared) {
        (Some(&[separator]), _) | (None, Some((separator, _))) => (text, vec![separator]),
        (Some(_), _) => (text, Vec::new()),
        (None, None) => (text, vec![b'|', b',', b';', b'\t']),
    }
}

/// The header's line, and its width.
fn header(file: &TextFile<'_>, text: &str, separator: u8) -> Option<(usize, usize)> {
    let rows = split(text, separator).take(HEADER_WITHIN).filter(|row| row.filled().count() > 1);
    rows.enumerate().find_map(|(index, row)| {
        let cells = Vec::from_iter(row.cells.iter().map(|cell| cell.as_deref().unwrap_or_default()));
        // One word heads a list of words, and "solution" may as well be a side of a card.
        let may_head = |vocabulary: &&Vocabulary<'_>| {
            vocabulary.shape == ListShape::Table
                || !file.may_be(ListShape::Table)
                || index == 0 && (file.extension == "csv" || vocabulary.is_beyond_doubt(&cells))
        };
        let mut vocabularies = file.vocabularies.iter().filter(may_head);
        (!file.hints.no_header && vocabularies.any(|vocabulary| vocabulary.is_header(&cells)))
            .then_some((row.line, cells.len()))
    })
}

/// The median number of cells in the first rows.
pub(super) fn usual_width(text: &str, separator: u8) -> usize {
    median(split(text, separator).take(SAMPLE).map(|row| row.cells.len()))
}

/// A table whose header tells where it is split.
pub(super) fn read_headed(file: &TextFile<'_>) -> Read {
    let (text, separators) = candidates(file);
    let headed =
        separators.into_iter().filter_map(|separator| Some((header(file, text, separator)?, separator)));
    let headed = Vec::from_iter(headed);
    let first = headed.iter().map(|((line, _), _)| *line).min()?;
    // Below a header, bars split one cell's values, which may well read like headings: "date|name|title|word".
    let headed = headed.into_iter().filter(|((line, _), separator)| *separator != b'|' || *line == first);
    let ((_, width), separator) = headed.max_by_key(|((_, width), _)| *width)?;
    one(table(text, separator, width))
}

/// What no other reader knew: a table with no known header, or lines.
pub(super) fn read_bare(file: &TextFile<'_>) -> Result<Table, Problem> {
    let (text, mut separators) = candidates(file);
    let is_table = ["csv", "tsv"].contains(&file.extension);
    let is_named = separators.len() == 1;
    let may_split = |separator| {
        is_named || separator == b'\t' || separator != b'|' && (is_table || file.may_be(ListShape::Table))
    };
    separators.retain(|&separator| may_split(separator) && usual_width(text, separator) > 1);
    match separators[..] {
        [] if is_table => Ok(table(text, b',', 1)),
        [] => Ok(lines(file)),
        [.., b'\t'] | [_] => {
            let separator = separators[separators.len() - 1];
            Ok(table(text, separator, usual_width(text, separator)))
        }
        _ if file.hints.no_header => Err(file.place.error(
            "with no header, it is unclear whether commas or semicolons split this file's columns",
            "say which with --separator, or add a first line such as sep=;",
        )),
        _ => Ok(table(text, b';', usual_width(text, b';'))),
    }
}

fn lines(file: &TextFile<'_>) -> Table {
    let records = file.lines().map(|(line, text)| Record::new(line, [Field::text(text)]));
    let records = records.filter(|record| record.has(0)).collect();
    Table { header: Header::FirstLine, ..Table::new("a line for each entry", records) }
}

fn table(text: &str, separator: u8, width: usize) -> Table {
    let rows = Vec::from_iter(split(text, separator));
    let spilled = spilled(text, separator, width, &rows);
    let separator = char::from(separator);
    let records = rows.into_iter().map(|row| {
        let mut record = Record::of_row(row, Some(width));
        if record.flaw.is_none() && spilled.binary_search(&record.line).is_ok() {
            record.flaw = Some(Box::new(Flaw::new(
                format!(
                    "a \"{separator}\" with a space after it seems to be part of a cell, and splits it in two"
                ),
                "put that cell in quotation marks, or take the space away",
            )));
        }
        record
    });
    Table::new(format!("a table split by {}", in_words(&separator.to_string())), records.collect())
}

/// The lines where a comma of the text was taken for a separator. That usually makes a row too wide, but not if rows
/// leave off their empty last cells. Then it shows only by the space after it, which the file's separators lack.
fn spilled(text: &str, separator: u8, width: usize, rows: &[Row]) -> Vec<usize> {
    let is_ragged = rows.iter().any(|row| (2..width).contains(&row.cells.len()));
    let (lines, spaced) = (Vec::from_iter(text.lines()), format!("{} ", char::from(separator)));
    let has_space = |row: &&Row| lines.get(row.line - 1).is_some_and(|line| line.contains(&spaced));
    if separator == b'\t' || 2 * rows.iter().filter(has_space).count() >= rows.len() {
        return Vec::new();
    }
    let is_spilled = |row: &&Row| {
        // What stands outside quotation marks.
        let bare: String =
            lines[row.line - 1].trim_end().split('"').step_by(2).collect::<Vec<_>>().join("\"");
        let spaces = bare.replace(&format!("{spaced}\""), "").matches(&spaced).count();
        (is_ragged || row.cells.len() > width) && spaces > 0 && spaces + 1 < row.cells.len()
    };
    rows.iter().filter(has_space).filter(is_spilled).map(|row| row.line).collect()
}
