//! Hands `excelerate` a checked copy of an `.xls`, whose records are as Microsoft's MS-XLS describes them.
//!
//! The library doesn't tell which sheets are hidden, reads a file that is cut short as a shorter one, takes the numbers
//! in a chart for cells of its sheet, and has no limit on the copies that it makes of a shared string.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use cfb::CompoundFile;
use excelerate::CellRef;
use excelerate::model::{CellValue, SheetVisibility, Spreadsheet};
use excelerate::reader::read_xls_from;

use super::budget::{Budget, RUN_SIZE, SHEET_SIZE};
use super::error::{Error, Result};
use super::{Worksheet, excel};

pub(super) const TOO_OLD: Error = Error::Unsupported("the format of Excel 95 or earlier");

const BLANK: u16 = 0x0201;
const BOF: u16 = 0x0809;
const BOUND_SHEET: u16 = 0x0085;
const EOF: u16 = 0x000a;
const FILE_PASS: u16 = 0x002f;
const FORMULA: u16 = 0x0006;
const LABEL_SST: u16 = 0x00fd;
const MUL_BLANK: u16 = 0x00be;
const NAME: u16 = 0x0018;
const RECALC_ID: u16 = 0x01c1;
const SST: u16 = 0x00fc;
/// A formula of two bytes, which says FALSE. Only a formula's saved result is needed.
const NO_FORMULA: [u8; 4] = [2, 0, 0x1d, 0];

pub(super) fn read(mut stream: Vec<u8>) -> Result<Vec<Worksheet>> {
    let mut scan = Scan::default();
    let mut end = scan.check(&mut stream, 0, 0)?;
    Budget::default().spend(scan.sheets.len() * SHEET_SIZE)?;
    let mut starts =
        Vec::from_iter(scan.sheets.iter().enumerate().map(|(index, &(start, _))| (start, index)));
    starts.sort_unstable();
    for (start, index) in starts {
        if start < end {
            return Err(Error::damaged("two sheets are in one place"));
        }
        end = scan.check(&mut stream, start, index)?;
    }
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    file.create_stream("Workbook")
        .and_then(|mut copy| copy.write_all(&stream).and_then(|()| copy.flush()))?;
    drop(stream);
    let mut book = read_xls_from(&file.into_inner().into_inner())?;
    scan.complete(&mut book)?;
    excel::sheets(&book, |result| !scan.is_calculated && result.is_empty())
}

/// A sheet's index, and a cell in it.
type Place = (usize, CellRef);

#[derive(Default)]
struct Scan {
    /// Where each sheet starts, and whether it is hidden.
    sheets: Vec<(usize, bool)>,
    strings: u32,
    /// The first cell to use each shared string.
    firsts: HashMap<u32, Place>,
    /// The later ones, which the library sees as blanks, each with the first.
    repeats: Vec<(Place, Place)>,
    /// Whether a spreadsheet program saved it. Scripts save a blank as the result of any formula.
    is_calculated: bool,
}

impl Scan {
    /// Goes through the records of the settings or of a sheet, erases those that would mislead, and returns their end.
    fn check(&mut self, stream: &mut [u8], start: usize, sheet: usize) -> Result<usize> {
        let cut_short = || Error::damaged("it is cut short");
        let (mut at, mut depth, mut is_chart) = (start, 0, false);
        while at == start || depth > 0 {
            let rest = stream.get_mut(at..).ok_or_else(cut_short)?;
            let ([a, b, c, d], rest) = rest.split_first_chunk_mut().ok_or_else(cut_short)?;
            let data = rest.get_mut(..u16::from_le_bytes([*c, *d]).into()).ok_or_else(cut_short)?;
            let kind = u16::from_le_bytes([*a, *b]);
            depth += usize::from(kind == BOF);
            let mut erase = depth > 1 || (is_chart && kind != EOF);
            match (kind, &*data) {
                _ if depth == 0 => return Err(Error::damaged("a sheet is not where it should be")),
                (EOF, _) => depth -= 1,
                _ if erase => {}
                (BOF, [_, version, ..]) if start == 0 && *version != 6 => return Err(TOO_OLD),
                (BOF, [_, _, content, ..]) => is_chart = *content == 0x20,
                (FILE_PASS, _) => return Err(Error::Password),
                (RECALC_ID, _) => self.is_calculated = true,
                (BOUND_SHEET, &[a, b, c, d, state, ..]) if start == 0 => {
                    self.sheets.push((u32::from_le_bytes([a, b, c, d]) as usize, state & 3 != 0));
                }
                (SST, &[_, _, _, _, a, b, c, d, ..]) => self.strings = u32::from_le_bytes([a, b, c, d]),
                (LABEL_SST, &[r0, r1, c0, c1, _, _, i0, i1, i2, i3]) => {
                    let index = u32::from_le_bytes([i0, i1, i2, i3]);
                    if index >= self.strings {
                        return Err(Error::damaged("a cell's text is missing"));
                    }
                    let [row, column] =
                        [[r0, r1], [c0, c1]].map(|bytes| u32::from(u16::from_le_bytes(bytes)) + 1);
                    let place = (sheet, CellRef::from_row_col(row, column)?);
                    let first = *self.firsts.entry(index).or_insert(place);
                    if first != place {
                        self.repeats.push((place, first));
                        [*a, *b] = BLANK.to_le_bytes();
                    }
                }
                (LABEL_SST, _) => return Err(cut_short()),
                (FORMULA, _) if data.len() >= 24 => data[20..24].copy_from_slice(&NO_FORMULA),
                (BLANK | MUL_BLANK | NAME | BOUND_SHEET, _) => erase = true,
                _ => {}
            }
            if erase {
                (*a, *b) = (0, 0);
            }
            at += 4 + data.len();
        }
        Ok(at)
    }

    /// Adds what the library wasn't shown or didn't read.
    fn complete(&self, book: &mut Spreadsheet) -> Result<()> {
        let mut budget = Budget::default();
        for &((sheet, at), (first_sheet, first)) in &self.repeats {
            let value =
                book.sheet(first_sheet).and_then(|sheet| sheet.get(first)).map(|cell| cell.value.clone());
            if let Some(CellValue::RichText(runs)) = &value {
                budget.spend(runs.iter().map(|run| RUN_SIZE + run.text.len()).sum())?;
            }
            if let (Some(sheet), Some(value)) = (book.sheet_mut(sheet), value) {
                sheet.entry(at).value = value;
            }
        }
        for (index, &(_, hidden)) in self.sheets.iter().enumerate() {
            if let Some(sheet) = book.sheet_mut(index).filter(|_| hidden) {
                sheet.visibility = SheetVisibility::Hidden;
            }
        }
        Ok(())
    }
}
