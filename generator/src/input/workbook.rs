//! Excel workbooks.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::Source;
use super::sheet::{Cell, Row, Sheet, clean_lines};
use crate::Problem;

/// A workbook is a zip file, and a small one can unpack to any size.
pub(crate) const MOST_UNPACKED: u64 = 100 << 20;
/// No list has columns further right than this, and a cell there would make every row that wide.
pub(crate) const MOST_COLUMNS: usize = 256;

/// With the empty ones to their left, which take memory and no room in the file.
pub(crate) const MOST_CELLS: usize = 5_000_000;

/// How a zip file begins.
pub(crate) const ZIP: &[u8] = b"PK\x03\x04";
/// How the older container begins, which holds an `.xls`, or an `.xlsx` that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether the file is packed as workbooks are. It may yet hold something else.
pub(crate) fn is_workbook(source: &Source) -> bool {
    source.bytes.starts_with(ZIP) || source.bytes.starts_with(COMPOUND_FILE)
}

/// The sheets that a person sees on opening the workbook.
pub(super) fn sheets(source: &Source) -> Result<Vec<Sheet>, Problem> {
    let unreadable = |error: &dyn std::fmt::Display| {
        let fix = "open it in a spreadsheet program, and save it as .xlsx with no password or as CSV";
        source.place.error(format!("this is not an .xlsx workbook that can be read: {error}"), fix)
    };
    if unpacked_size(&source.bytes).map_err(|error| unreadable(&error))? > MOST_UNPACKED {
        let cause = format!("this workbook unpacks to more than the limit of {} MB", MOST_UNPACKED >> 20);
        return Err(source.place.error(cause, "save the list's own sheet as CSV"));
    }
    read(&source.bytes).map_err(|error| unreadable(&error))?.ok_or_else(|| {
        let cause = "this workbook has more than the limit of five million cells";
        source.place.error(cause, "save the list's own sheet as CSV")
    })
}

pub(crate) fn unpacked_size(bytes: &[u8]) -> io::Result<u64> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for index in 0..archive.len() {
        size += io::copy(&mut archive.by_index(index)?.take(MOST_UNPACKED + 1 - size), &mut io::sink())?;
    }
    Ok(size)
}

/// `None` if there are too many cells.
fn read(bytes: &[u8]) -> Result<Option<Vec<Sheet>>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut shown = workbook.sheets_metadata().to_vec();
    shown.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let (mut sheets, mut cells) = (Vec::new(), 0);
    for sheet in shown {
        let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
        let mut rows: Vec<Row> = Vec::new();
        while let Some((found, style)) = reader.next_cell_with_style_id()? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let cell = shown_as(found.get_value(), format.map_or("", |format| &format.format_code));
            let (line, column) = (found.get_position().0 as usize + 1, found.get_position().1 as usize);
            if column >= MOST_COLUMNS || cell.as_deref() == Ok("") {
                continue;
            }
            let mut row =
                rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new(), damage: None });
            cells += (column + 1).saturating_sub(row.cells.len());
            if cells > MOST_CELLS {
                return Ok(None);
            }
            row.cells.resize(row.cells.len().max(column + 1), Ok(String::new()));
            row.cells[column] = cell;
            rows.push(row);
        }
        if !rows.is_empty() {
            sheets.push(Sheet { name: Some(sheet.name), rows });
        }
    }
    Ok(Some(sheets))
}

/// A workbook stores 50% as 0.5 and 1/2 as a date, and how it shows them depends on who opens it.
fn shown_as(value: &DataRef<'_>, format: &str) -> Cell {
    let plain = ["", "general", "0", "@"].contains(&format.to_lowercase().as_str());
    match value {
        DataRef::Empty => Ok(String::new()),
        DataRef::String(text) => Ok(clean_lines(text)),
        DataRef::SharedString(text) => Ok(clean_lines(text)),
        DataRef::Bool(truth) => Ok(truth.to_string().to_uppercase()),
        DataRef::Int(number) if plain => Ok(number.to_string()),
        DataRef::Float(number) if plain && number.fract() == 0.0 && number.abs() < 1e15 => {
            Ok(number.to_string())
        }
        DataRef::Int(_) | DataRef::Float(_) => {
            Err("a decimal or formatted number, which can be written in several ways")
        }
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            Err("a date or a time, which can be written in several ways")
        }
        DataRef::Error(_) => Err("a formula's error"),
    }
}
