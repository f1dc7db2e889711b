//! OpenDocument spreadsheets, which save each cell's text as shown.
//!
//! `excelerate` and `calamine` both drop that text for a number's bare value, so that 2.50 would be read as 2.5 and a
//! date would lose its format. It is taken from the XML here.

use std::collections::HashMap;
use std::ops::Range;

use almanac_games::text::Script;
use excelerate::CellError;

use super::Worksheet;
use super::budget::{Budget, RUN_SIZE, STYLE_SIZE};
use super::error::{Error, Result};
use super::fault::{Shown, Unreadable};
use super::grid::Grid;
use super::package::{LONGEST_TEXT, Package, Tag, Xml};
use super::text::{Font, flatten, is_symbolic};
use crate::input::MOST_COLUMNS;

pub(super) fn read(package: &Package<'_>) -> Result<Vec<Worksheet>> {
    let mut reader = Reader::default();
    for path in
        ["META-INF/manifest.xml", "styles.xml", "content.xml"].into_iter().filter(|path| package.has(path))
    {
        package.read(path, |xml, root| reader.read(xml, root))?;
    }
    reader.sheets.ok_or(Error::OtherKind("an OpenDocument text, drawing or presentation"))
}

/// What a style sets, with what it inherits. It leaves the rest as it is around it.
#[derive(Clone, Copy, Default)]
struct Style {
    script: Option<Script>,
    symbolic: Option<bool>,
    hidden: bool,
}

impl Style {
    fn over(self, font: Font) -> Font {
        Font { script: self.script.unwrap_or(font.script), symbolic: self.symbolic.unwrap_or(font.symbolic) }
    }
}

#[derive(Default)]
struct Reader {
    /// By family and name.
    styles: HashMap<(String, String), Style>,
    /// `None` until the document turns out to be a spreadsheet.
    sheets: Option<Vec<Worksheet>>,
    budget: Budget,
}

impl Reader {
    fn read(&mut self, xml: &mut Xml<'_>, root: &Tag) -> Result<()> {
        while let Some(tag) = xml.descendant(root)? {
            match tag.name() {
                "encryption-data" => return Err(Error::Password),
                "style" => self.read_style(xml, &tag)?,
                "spreadsheet" => {
                    let mut sheets = Vec::new();
                    while let Some(table) = xml.child(&tag)? {
                        if table.name() == "table" {
                            sheets.extend(self.read_table(xml, &table)?);
                        }
                    }
                    self.sheets = Some(sheets);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The style that an attribute names.
    fn style(&self, family: &str, tag: &Tag, attribute: &str) -> Option<Style> {
        tag.get(attribute)
            .map(|name| self.styles.get(&(family.into(), name.into())).copied().unwrap_or_default())
    }

    /// A style's parent is saved before it.
    fn read_style(&mut self, xml: &mut Xml<'_>, tag: &Tag) -> Result<()> {
        let [family, name] = ["family", "name"].map(|name| tag.get(name).unwrap_or_default().into_owned());
        let mut style = self.style(&family, tag, "parent-style-name").unwrap_or_default();
        while let Some(set) = xml.child(tag)? {
            let typeface = set.get("font-name").or_else(|| set.get("font-family"));
            style.symbolic = typeface.map(|name| is_symbolic(&name)).or(style.symbolic);
            style.script = set.get("text-position").map(|position| script(&position)).or(style.script);
            style.hidden |= set.get("display").as_deref() == Some("false");
        }
        self.styles.insert((family, name), style);
        self.budget.spend(STYLE_SIZE)
    }

    fn read_table(&mut self, xml: &mut Xml<'_>, table: &Tag) -> Result<Option<Worksheet>> {
        // Each column has a style for the cells that name none, and may be hidden.
        let (mut grid, mut columns, mut rows) = (Grid::default(), Vec::new(), 0..0);
        // Rows and columns may be in groups, to any depth.
        while let Some(tag) = xml.descendant(table)? {
            let inherited = self.style("table-cell", &tag, "default-cell-style-name");
            let hidden = tag.get("visibility").is_some_and(|visibility| visibility != "visible");
            match tag.name() {
                "table-column" => {
                    let end = repeated(&tag, "number-columns-repeated", columns.len())?.end;
                    columns.resize(end.min(MOST_COLUMNS), (inherited, hidden));
                    continue;
                }
                "table-row" => rows = repeated(&tag, "number-rows-repeated", rows.end)?,
                _ => continue,
            }
            let mut across = 0..0;
            while let Some(cell) = xml.child(&tag)? {
                across = repeated(&cell, "number-columns-repeated", across.end)?;
                let of_column = |column: usize| columns.get(column).copied().unwrap_or_default();
                let style =
                    self.style("table-cell", &cell, "style-name").or(inherited).or(of_column(across.start).0);
                let shown = self.read_cell(xml, &cell, style.unwrap_or_default().over(Font::default()))?;
                for row in rows.clone().take_while(|_| shown.as_deref() != Ok("")) {
                    for column in across.clone() {
                        grid.put(row, column, &shown, &mut self.budget)?;
                        if hidden || of_column(column).1 {
                            grid.note_hidden(row, column);
                        }
                    }
                }
                let height = repeated(&cell, "number-rows-spanned", rows.start)?;
                let width = repeated(&cell, "number-columns-spanned", across.start)?;
                if height.len() > 1 || width.len() > 1 {
                    grid.merges.push((height, width));
                }
            }
        }
        let hidden = self.style("table", table, "style-name").is_some_and(|style| style.hidden);
        grid.finish(&table.get("name").unwrap_or_default(), hidden, &mut self.budget)
    }

    fn read_cell(&self, xml: &mut Xml<'_>, cell: &Tag, font: Font) -> Result<Shown> {
        let (mut runs, mut size) = (Vec::new(), 0);
        while let Some(tag) = xml.child(cell)? {
            if matches!(tag.name(), "p" | "h") {
                if !runs.is_empty() {
                    runs.push(("\n".into(), Font::default()));
                }
                self.read_runs(xml, &tag, font, &mut runs, &mut size)?;
            }
        }
        let (shown, is_formula) = (flatten(&runs), cell.get("formula").is_some());
        let text = shown.as_deref().unwrap_or_default();
        let error = CellError::parse(text);
        if cell.all("value-type").any(|kind| kind == "error")
            || (is_formula && (error.is_some() || text.starts_with("Err:")))
        {
            return Ok(Err(Unreadable::ErrorValue(error)));
        }
        if !runs.is_empty() && (is_formula || shown.as_deref() != Ok("")) {
            return Ok(shown);
        }
        // A script may save a value without the text that shows it.
        Ok(match (cell.get("value-type").as_deref(), cell.get("string-value")) {
            (_, Some(text)) => flatten(&[(text, font)]),
            _ if is_formula => Err(Unreadable::Uncalculated),
            (None | Some("string" | "void"), _) => shown,
            _ => Err(Unreadable::UnknownFormat),
        })
    }

    fn read_runs(
        &self,
        xml: &mut Xml<'_>,
        span: &Tag,
        font: Font,
        runs: &mut Vec<(String, Font)>,
        size: &mut usize,
    ) -> Result<()> {
        loop {
            let mut run = String::new();
            let next = xml.child_after(span, Some(&mut run))?;
            *size += RUN_SIZE + run.len();
            if *size > LONGEST_TEXT {
                return Err(Error::LongText);
            }
            runs.push((run, font));
            let Some(tag) = next else { return Ok(()) };
            match tag.name() {
                // Any number of spaces is tidied to one.
                "s" | "tab" => runs.push((" ".into(), font)),
                "line-break" => runs.push(("\n".into(), font)),
                "annotation" | "ruby-text" | "frame" => {}
                _ => {
                    let inner = self.style("text", &tag, "style-name").unwrap_or_default().over(font);
                    self.read_runs(xml, &tag, inner, runs, size)?;
                }
            }
        }
    }
}

/// From a height and a size, such as `super 58%` or `-33% 58%`.
fn script(position: &str) -> Script {
    let height = position.split([' ', '%']).next().unwrap_or_default();
    match (height, height.parse().unwrap_or(0.0)) {
        ("super", _) | (_, 1.0..) => Script::Raised,
        ("sub", _) | (_, ..=-1.0) => Script::Lowered,
        _ => Script::Level,
    }
}

/// The rows or columns that an element stands for, from `first` on.
fn repeated(tag: &Tag, count: &str, first: usize) -> Result<Range<usize>> {
    Ok(first..first.saturating_add(tag.number(count)?.unwrap_or(1).max(1) as usize))
}
