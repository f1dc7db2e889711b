//! Reading a grid as people and programs write one: on a line, in rows with or without rules, or as a table.

use unicode_normalization::UnicodeNormalization;

use super::board::Grid;
use crate::Flaw;

const BLANKS: &str = "0._-–—*?xX·•□";
/// Between a table's cells, where an empty one is a blank.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// A digit, 0 for a written blank, or nothing for a table's empty cell, which may be a blank or a margin.
type Cell = Option<u8>;

struct Line {
    number: usize,
    cells: Vec<Cell>,
}

impl Line {
    /// The place after the last cell that has anything in it.
    fn end(&self) -> usize {
        self.cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    }
}

/// The one puzzle in a text. Titles, comments and a solution are passed over.
pub(super) fn read(text: &str, size: usize) -> Result<Grid, Flaw> {
    let flaw = |cause: String| {
        Flaw::new(cause, format!("write one puzzle as {size} lines of {size} digits, with a dot for a blank"))
    };
    // This also undoes a word processor's ellipsis, and full-width digits.
    let text = String::from_iter(text.nfkc()).replace("\r\n", "\n");
    // An .sdk file goes on with a game in progress.
    let numbered = (1..).zip(text.split(['\n', '\r'])).take_while(|(_, line)| line.trim() != "[State]");
    let (mut grids, mut lines, mut typo) = (Vec::new(), Vec::new(), None);
    for (number, line) in numbered.filter(|(_, line)| !is_rule(line)) {
        let line = if line.starts_with('#') { "" } else { line.split(" #").next().unwrap_or(line) };
        match (whole_grid(line, size), cells(line, size)) {
            (Some(grid), _) => grids.push(grid),
            (None, Ok(cells)) if cells.is_empty() => {}
            (None, Ok(cells)) => lines.push(Line { number, cells }),
            (None, Err(stray)) if looks_like_a_row(line, size) => {
                let cause = format!("line {number} has {stray:?}, which is neither a digit nor a blank");
                // Above the rows it may be a title.
                if lines.iter().any(|line: &Line| line.end() > 0) {
                    return Err(flaw(cause));
                }
                typo = Some(cause);
            }
            (None, Err(_)) => {}
        }
    }
    match rows(lines, size) {
        Ok(cells) => grids.extend(cells.chunks(size * size).map(Grid::from)),
        Err(_) if !grids.is_empty() => {}
        Err(cause) => return Err(flaw(typo.unwrap_or(cause))),
    }
    grids.retain(|grid| grid.contains(&0));
    match <[Grid; 1]>::try_from(grids) {
        Ok([grid]) => Ok(grid),
        Err(grids) if grids.is_empty() => Err(flaw("this grid has no blanks".into())),
        Err(grids) => Err(flaw(format!("this file has {} puzzles, and a day has one", grids.len()))),
    }
}

/// Whether a line only divides the boxes, as `---+---` does.
fn is_rule(line: &str) -> bool {
    (line.contains("--") || line.contains(['=', '─', '━', '═', '—'])) && !line.contains(char::is_numeric)
}

fn looks_like_a_row(line: &str, size: usize) -> bool {
    let fields = Vec::from_iter(line.split(DELIMITERS).map(|field| field.trim_matches([' ', '"'])));
    if fields.len() >= size {
        return fields.iter().any(|field| field.parse::<u8>().is_ok());
    }
    line.chars().filter_map(digit).count() >= size - 2 && line.matches(char::is_alphabetic).count() <= 2
}

fn digit(mark: char) -> Option<u8> {
    if BLANKS.contains(mark) { Some(0) } else { mark.to_digit(10).map(|digit| digit as u8) }
}

/// The digits and blanks of a text, or the first character that has no place in a grid.
fn digits(text: &str) -> Result<Grid, char> {
    let is_spacing = |mark: char| {
        mark.is_whitespace() || "|!+:,;/[]\"'\u{1a}".contains(mark) || ('─'..='╿').contains(&mark)
    };
    text.chars().filter(|&mark| !is_spacing(mark)).map(|mark| digit(mark).ok_or(mark)).collect()
}

/// A grid that is all on one line, perhaps beside a name, a rating or its solution.
fn whole_grid(line: &str, size: usize) -> Option<Grid> {
    let words = line.split(|mark: char| mark.is_whitespace() || DELIMITERS.contains(&mark));
    let table =
        cells(line, size).map(|cells| Grid::from_iter(cells.into_iter().map(Option::unwrap_or_default)));
    words.map(digits).chain([table]).flatten().find(|grid| grid.len() == size * size)
}

fn cells(line: &str, size: usize) -> Result<Vec<Cell>, char> {
    let Some(delimiter) = DELIMITERS.into_iter().find(|&mark| line.matches(mark).count() >= size - 1) else {
        return Ok(digits(line)?.into_iter().map(Some).collect());
    };
    let mut cells = Vec::new();
    for field in line.split(delimiter) {
        match digits(field)?[..] {
            [] => cells.push(None),
            // A column with gaps is often saved as decimals.
            [digit, 0, 0] if field.contains(".0") => cells.push(Some(digit)),
            ref several => cells.extend(several.iter().copied().map(Some)),
        }
    }
    Ok(cells)
}

/// The cells of the lines that are rows, which must make whole grids. A table's empty margins are left out.
fn rows(lines: Vec<Line>, size: usize) -> Result<Grid, String> {
    let indent = lines.iter().filter_map(|line| line.cells.iter().position(Option::is_some)).min();
    let end = lines.iter().map(Line::end).max().unwrap_or(0);
    let margin = end.saturating_sub(size).min(indent.unwrap_or(0));
    let (mut rows, others): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| (line.end()..=line.cells.len()).contains(&(margin + size)));

    let filled = rows.iter().filter(|row| row.end() > 0).count();
    if filled % size == 0 {
        rows.retain(|row| row.end() > 0);
    } else if others.is_empty() && rows.iter().skip(size).all(|row| row.end() == 0) {
        rows.truncate(size);
    }
    if !rows.is_empty() && rows.len() % size == 0 {
        let cells = rows.iter().flat_map(|row| &row.cells[margin..margin + size]);
        return Ok(cells.map(|cell| cell.unwrap_or(0)).collect());
    }
    Err(match (&others[..], rows.len()) {
        ([], 0) => "this file has no grid".into(),
        ([], count) => format!("this grid needs {size} rows, and has {count}"),
        ([only], 0) => format!("this grid needs {} cells, and has {}", size * size, only.cells.len()),
        ([first, ..], _) => {
            format!("line {} needs {size} cells, and has {}", first.number, first.cells.len())
        }
    })
}
