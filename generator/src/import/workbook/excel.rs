//! The cells of an `.xlsx` or `.xls` that `excelerate` has read, as the spreadsheet shows them.

use std::collections::HashMap;

use almanac_games::text::Script;
use excelerate::model::{CellValue, SheetVisibility, Spreadsheet, TextRun};
use excelerate::style::{self, NumberFormat, Style};
use excelerate::{Col, shared::date::Epoch};

use super::Worksheet;
use super::budget::{Budget, STYLE_SIZE};
use super::error::Result;
use super::fault::{Shown, Unreadable};
use super::grid::Grid;
use super::number::Format;
use super::text::{Font, flatten, is_symbolic};
use crate::input::MOST_COLUMNS;

/// What each character of a format's code counts towards the limit on size, once it is parsed.
const FORMAT_PART_SIZE: usize = 32;

/// `is_placeholder` knows what a script saves in place of a formula's result.
pub(super) fn sheets(
    book: &Spreadsheet,
    is_placeholder: impl Fn(&CellValue) -> bool,
) -> Result<Vec<Worksheet>> {
    let (mut sheets, mut looks, mut budget) = (Vec::new(), HashMap::new(), Budget::default());
    for sheet in book.sheets() {
        let mut grid = Grid::default();
        let is_hidden = |column| sheet.column_run(column).is_some_and(|run| run.hidden);
        let hidden_columns = Vec::from_iter((0..MOST_COLUMNS as u32).filter_map(Col::new).map(is_hidden));
        for (at, cell) in sheet.iter() {
            let (row, column) = (at.row.index() as usize, at.col.index() as usize);
            let style = book.styles.get(cell.style);
            let look = looks.entry(style.map(|_| cell.style)).or_insert_with(|| {
                budget.bytes +=
                    style.map_or(0, |style| STYLE_SIZE + FORMAT_PART_SIZE * style.number_format.code().len());
                style.map(Look::new).unwrap_or_default()
            });
            let shown = match &cell.value {
                CellValue::Formula { cached, .. } if cached.as_deref().is_none_or(&is_placeholder) => {
                    Err(Unreadable::Uncalculated)
                }
                value => look.show(value.result(), book.epoch),
            };
            if shown.as_deref() == Ok("") {
                continue;
            }
            grid.put(row, column, &shown, &mut budget)?;
            if let (Some(_), Some(Format { note: Some(note), .. })) = (cell.value.as_number(), &look.format) {
                grid.note(note, row, column);
            }
            if hidden_columns.get(column) == Some(&true)
                || sheet.rows.get(&at.row).is_some_and(|row| row.hidden)
            {
                grid.note_hidden(row, column);
            }
        }
        let span = |first: u32, count: u32| first as usize..(first + count) as usize;
        grid.merges.extend(sheet.merges.iter().map(|merge| {
            (span(merge.start.row.index(), merge.height()), span(merge.start.col.index(), merge.width()))
        }));
        sheets.extend(grid.finish(
            sheet.title(),
            sheet.visibility != SheetVisibility::Visible,
            &mut budget,
        )?);
    }
    Ok(sheets)
}

/// What a style does to a value.
#[derive(Default)]
struct Look {
    font: Font,
    /// `None` if it can't be followed.
    format: Option<Format>,
}

impl Look {
    fn new(style: &Style) -> Self {
        let format = match &style.number_format {
            NumberFormat::Builtin(id) => Format::built_in((*id).into()),
            format => Format::parse(format.code()),
        };
        Self { font: font(Some(style.font.script), Some(&style.font.name)), format }
    }

    fn show(&self, value: &CellValue, epoch: Epoch) -> Shown {
        let plain = |text: &str| flatten(&[(text, self.font)]);
        let in_format = |text: String| match &self.format {
            Some(format) if !text.is_empty() => format.text(text),
            _ => text,
        };
        let font_of =
            |run: &TextRun| run.font.as_ref().map_or(self.font, |own| font(own.script, own.name.as_deref()));
        match value {
            CellValue::Text(text) => plain(text).map(in_format),
            CellValue::RichText(runs) => {
                flatten(&Vec::from_iter(runs.iter().map(|run| (&run.text, font_of(run))))).map(in_format)
            }
            CellValue::Number(number) => {
                let format = self.format.as_ref().filter(|_| !number.is_nan());
                plain(&format.ok_or(Unreadable::UnknownFormat)?.number(*number, epoch)?)
            }
            CellValue::Bool(truth) => plain(if *truth { "TRUE" } else { "FALSE" }),
            CellValue::Error(error) => Err(Unreadable::ErrorValue(Some(*error))),
            CellValue::Empty | CellValue::Formula { .. } => Ok(String::new()),
        }
    }
}

fn font(script: Option<style::Script>, typeface: Option<&str>) -> Font {
    let script = match script {
        Some(style::Script::Superscript) => Script::Raised,
        Some(style::Script::Subscript) => Script::Lowered,
        _ => Script::Level,
    };
    Font { script, symbolic: typeface.is_some_and(is_symbolic) }
}
