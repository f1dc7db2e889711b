//! Workbooks (`.xlsx`, `.xls` and `.ods`), with each cell as the spreadsheet shows it.
//!
//! `excelerate` reads the two Excel formats, once `xlsx` and `xls` have checked the file, and `ssfmt` formats their
//! numbers. `calamine` would not do: it drops raised runs, and the number formats of an `.xls`.

mod budget;
mod error;
mod excel;
mod fault;
mod grid;
mod number;
mod ods;
mod package;
#[cfg(test)]
mod tests;
mod text;
mod xls;
mod xlsx;

use std::io::{Cursor, Read};

use cfb::CompoundFile;

use self::error::{Error, Result};
use self::package::Package;
use crate::Problem;
use crate::input::{MOST_UNPACKED, Row, Source, ZIP, is_workbook};

/// A sheet that has something in its cells.
#[derive(Debug)]
pub(super) struct Worksheet {
    pub name: String,
    pub hidden: bool,
    /// In order, under the spreadsheet's own numbers. Every cell is `Ok`, even one that has a fault.
    pub rows: Vec<Row>,
    /// What was left out, or read otherwise than it looks.
    pub notes: Vec<String>,
    /// The cells that can't be read, in order.
    pub faults: Vec<Fault>,
}

/// A cell that can't be read. It matters only if its column is used.
#[derive(Debug)]
pub(super) struct Fault {
    /// The row's number.
    pub line: usize,
    /// From 0.
    pub column: usize,
    /// Names the cell: "cell B3 shows the error #DIV/0!".
    pub cause: String,
    pub fix: &'static str,
}

/// The workbook's sheets in order, hidden ones included.
pub(super) fn sheets(source: &Source) -> Result<Vec<Worksheet>, Problem> {
    let sheets = match &source.bytes {
        bytes if bytes.starts_with(ZIP) => read_zip(bytes),
        bytes if is_workbook(source) => read_compound_file(bytes),
        _ => Err(Error::OtherKind("some other kind of file")),
    };
    sheets.map_err(|error| source.place.error(error.to_string(), error.fix()))
}

fn read_zip(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let package = Package::new(bytes)?;
    let other_kinds = [
        ("word/document.xml", Error::OtherKind("a Word document")),
        ("ppt/presentation.xml", Error::OtherKind("a PowerPoint presentation")),
        ("collection.anki2", Error::AnkiPackage),
        ("xl/workbook.bin", Error::Unsupported("Excel's binary format (.xlsb)")),
        ("Index/Document.iwa", Error::Unsupported("the format of Apple's Numbers or Pages")),
        ("encrypted-package", Error::Password),
    ];
    let mut sheets = match other_kinds.into_iter().find(|(part, _)| package.has(part)) {
        Some((_, error)) => Err(error),
        None if package.has("_rels/.rels") => xlsx::read(&package),
        None if package.has("content.xml") => ods::read(&package),
        None => Err(Error::OtherKind("a zip archive")),
    }?;
    if package.paths().any(|path| path.starts_with("xl/media/") || path.starts_with("Pictures/")) {
        sheets.iter_mut().for_each(|sheet| sheet.notes.push("the workbook's pictures were left out".into()));
    }
    Ok(sheets)
}

fn read_compound_file(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let mut file = CompoundFile::open(Cursor::new(bytes))?;
    if file.is_stream("Workbook") {
        let mut stream = Vec::new();
        file.open_stream("Workbook")?.take(MOST_UNPACKED).read_to_end(&mut stream)?;
        return xls::read(stream);
    }
    let other_kinds = [
        ("EncryptedPackage", Error::Password),
        ("Book", xls::TOO_OLD),
        ("WordDocument", Error::OtherKind("a Word document")),
    ];
    let found = other_kinds.into_iter().find(|(stream, _)| file.is_stream(stream));
    Err(found.map_or(Error::OtherKind("some other kind of Office file"), |(_, error)| error))
}
