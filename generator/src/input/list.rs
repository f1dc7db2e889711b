//! A list file's entries, whatever it was saved as.

use almanac_games::{Column, Item, ListShape, Role};

use super::columns::{self, Layout};
use super::sheet::{Row, Sheet, clean, median};
use super::{Source, delimited, fill, workbook};
use crate::{Place, Problem, Problems};

/// How a list file is read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListFormat {
    pub shape: ListShape,
    pub columns: &'static [Column],
    /// The `deal_version`.
    pub version: u32,
}

impl ListFormat {
    /// What a file's name may end in, the usual ending first.
    pub fn extensions(shape: ListShape) -> &'static [&'static str] {
        match shape {
            ListShape::Lines => &["txt", "csv", "tsv", "xlsx"],
            ListShape::Table => &["csv", "tsv", "xlsx", "txt"],
        }
    }

    fn columns_read(&self) -> Vec<&'static Column> {
        self.columns.iter().filter(|column| column.since <= self.version).collect()
    }
}

/// An item, and where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub place: Place,
    pub item: Item,
}

impl Listed {
    /// The fault of listing `first` again with another answer.
    pub fn conflict_with(&self, first: &Self) -> Problem {
        if let Some(column) = self.item.columns().iter().find(|column| column.has_several) {
            let cause =
                format!("\"{}\" is a duplicate of {}, with other {}", self.item, first.place, column.name);
            return self.place.error(cause, "put them all in one row, or rename one");
        }
        self.place.error(
            format!("\"{}\" is a duplicate of {}, with a different answer", self.item, first.place),
            "put both answers in one cell, split by |, or tell the questions apart with a `cue` column",
        )
    }

    /// A question may begin with #, but then it has an answer.
    pub fn is_comment(&self) -> bool {
        self.item.head().starts_with('#') && self.item.values(Role::Answers).next().is_none()
    }
}

pub(crate) fn items_of(rows: &[Listed]) -> Vec<&Item> {
    rows.iter().map(|row| &row.item).collect()
}

/// The lines of a text that are not empty, comments among them.
pub(crate) fn read_lines(source: &Source) -> Result<Vec<Listed>, Problem> {
    Ok(lines_of(&source.text()?, &source.place))
}

fn lines_of(text: &str, place: &Place) -> Vec<Listed> {
    let lines = (1..).zip(text.lines().map(clean)).filter(|(_, line)| !line.is_empty());
    lines.map(|(number, line)| Listed { place: place.at(number), item: Item::line(line) }).collect()
}

/// The items that could be read. `None` if the file as a whole could not.
pub(crate) fn read_items(
    source: &Source,
    format: ListFormat,
    problems: &mut Problems,
) -> Option<Vec<Listed>> {
    let mut items = if format.shape == ListShape::Lines
        && let Some(text) = plain_text(source)
    {
        lines_of(&problems.note(text)?, &source.place)
    } else {
        let (sheet, layout) = problems.note(table(source, format))?;
        let header = layout.header.map(|index| &sheet.rows[index]);
        let body = sheet.rows.iter().skip(layout.header.map_or(0, |index| index + 1));
        // In a text file, a row wider than the header has a separator that was meant as part of a cell.
        let width =
            sheet.name.is_none().then(|| header.map_or_else(|| usual_width(&sheet), |row| row.cells.len()));
        body.filter(|row| header.is_none_or(|header| header.cells != row.cells))
            .filter_map(|row| problems.note(item(row, &layout, format, width, source.place.at(row.line))))
            .filter(|listed| !listed.item.is_blank())
            .collect()
    };
    items.retain(|listed| !listed.is_comment());
    Some(items)
}

/// The text of a file that is lines, and not a table. A spreadsheet's "text" has tabs between its columns.
fn plain_text(source: &Source) -> Option<Result<String, Problem>> {
    let has_columns =
        |text: &str| text.lines().any(|line| !line.starts_with('#') && line.trim().contains('\t'));
    let is_table = workbook::is_workbook(source) || ["csv", "tsv"].contains(&source.extension().as_str());
    (!is_table).then(|| source.text()).filter(|text| !text.as_deref().is_ok_and(has_columns))
}

fn sheets(source: &Source) -> Result<Vec<Sheet>, Problem> {
    if workbook::is_workbook(source) {
        workbook::sheets(source)
    } else {
        Ok(delimited::readings(&source.text()?))
    }
}

/// The median number of cells in a row.
fn usual_width(sheet: &Sheet) -> usize {
    median(sheet.rows.iter().map(|row| row.cells.len()))
}

fn table(source: &Source, format: ListFormat) -> Result<(Sheet, Layout), Problem> {
    let mut sheets = sheets(source)?;
    if sheets.iter().all(|sheet| sheet.rows.is_empty()) {
        return Ok((Sheet { name: None, rows: Vec::new() }, Layout::default()));
    }
    sheets.sort_by_cached_key(|sheet| std::cmp::Reverse(usual_width(sheet)));
    let (unknown, read) = (no_header(&sheets[0], format, &source.place), format.columns_read());
    let mut tables = Vec::new();
    for sheet in sheets {
        let layout = match format.shape {
            ListShape::Table => columns::table(&sheet, &read, &source.place)?,
            ListShape::Lines => columns::lines(&sheet, read[0], &source.place)?,
        };
        tables.extend(layout.map(|layout| (sheet, layout)));
    }
    if tables.iter().any(|(_, layout)| layout.header.is_some()) {
        tables.retain(|(_, layout)| layout.header.is_some());
    }
    let names: Vec<&str> = tables.iter().filter_map(|(sheet, _)| sheet.name.as_deref()).collect();
    if names.len() > 1 {
        let cause = format!("several sheets could be the list: {}", names.join(", "));
        return Err(source.place.error(cause, "hide or delete the others, or save the right one as CSV"));
    }
    let (sheet, layout) = tables.into_iter().next().ok_or(unknown)?;
    if format.shape == ListShape::Lines && layout.header.is_none() {
        columns::check_first_word(&sheet, &source.place)?;
    }
    Ok((sheet, layout))
}

fn no_header(sheet: &Sheet, format: ListFormat, place: &Place) -> Problem {
    let width = usual_width(sheet);
    let first = sheet.rows.iter().find(|row| row.filled().count() >= width.min(2)).unwrap_or(&sheet.rows[0]);
    let cells: Vec<String> =
        first.filled().take(6).map(|(_, text)| format!("\"{:.40}\"", clean(text))).collect();
    let cause = format!("no header says which column holds what; the first row is {}", cells.join(", "));
    let needed = columns::needed(&format.columns_read());
    let fix = format!(
        "head {needed}; or move the file away and give it to `almanac add`, which knows more layouts"
    );
    place.at(first.line).error(cause, fix)
}

fn item(
    row: &Row,
    layout: &Layout,
    format: ListFormat,
    width: Option<usize>,
    place: Place,
) -> Result<Listed, Problem> {
    if let Some(flaw) = row.flaw(width) {
        return Err(place.error(flaw.cause, flaw.fix));
    }
    let mut item = Item::new(format.columns);
    for (column, at) in &layout.places {
        match row.cells.get(*at) {
            None => {}
            Some(Ok(text)) => fill(&mut item, column, text, format.version),
            Some(Err(what)) => {
                return Err(place.error(
                    format!("cell {} of this row holds {what}", at + 1),
                    "type it as text, beginning with an apostrophe; or move the file away and give it to \
                     `almanac add`, which reads cells as they are shown",
                ));
            }
        }
    }
    Ok(Listed { place, item })
}
