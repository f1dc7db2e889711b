//! Rows of cells, from a text file or a workbook.

use almanac_games::Flaw;
use almanac_games::text::tidy;

/// A cell's cleaned text, or why what it shows can't be known.
pub(super) type Cell = Result<String, &'static str>;

/// A row that is not empty.
#[derive(Debug)]
pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    /// Why the row can't be trusted to have been split in the right places.
    pub damage: Option<&'static str>,
}

impl Row {
    /// The places and texts of the cells that have any.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let texts = self.cells.iter().map(|cell| cell.as_deref().unwrap_or("?"));
        texts.enumerate().filter(|(_, text)| !text.is_empty())
    }

    /// Why it was split in the wrong places, in a text whose table is `width` cells wide.
    pub fn flaw(&self, width: Option<usize>) -> Option<Flaw> {
        if let Some(damage) = self.damage {
            return Some(Flaw::new(
                damage,
                "put the whole cell in quotation marks, and double any inside it",
            ));
        }
        let width = width.filter(|width| self.filled().any(|(index, _)| index >= *width))?;
        let cause = format!("this row has {} cells, and the table has {width} columns", self.cells.len());
        Some(Flaw::new(cause, "put a cell that holds a comma or a semicolon in quotation marks"))
    }
}

/// One reading of a file: a sheet of a workbook, or a text split at one separator.
#[derive(Debug)]
pub(super) struct Sheet {
    /// A workbook's name for it.
    pub name: Option<String>,
    pub rows: Vec<Row>,
}

/// The middle one of some rows' widths, or the wider of the two. With no row it is 0.
pub(crate) fn median(widths: impl Iterator<Item = usize>) -> usize {
    let mut widths = Vec::from_iter(widths);
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// Tidies a text, and drops the invisible characters that come with copying from the web.
pub(crate) fn clean(text: &str) -> String {
    const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
    if text.contains(INVISIBLE) { tidy(&text.replace(INVISIBLE, "")) } else { tidy(text) }
}

/// Cleans each line of a text, and drops the empty ones at its ends.
pub(crate) fn clean_lines(text: &str) -> String {
    if !text.contains('\n') {
        return clean(text);
    }
    Vec::from_iter(text.split('\n').map(clean)).join("\n").trim_matches('\n').to_owned()
}
