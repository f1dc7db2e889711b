//! Across Lite's `.puz`: a header, two grids, texts that each end in a zero, and named sections.

use std::collections::BTreeMap;

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::{cell_name, check_size, damaged, markup, unclued, unsolved, unsupported};
use crate::Flaw;
use crate::crossword::{Link, Puzzle};

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER: usize = 0x34;
/// Where the header gives the width, the height, the number of clues, the type and the state of the solution.
const SHAPE: usize = 0x2c;
const DIAGRAMLESS: u16 = 0x400;
const NO_SOLUTION: u16 = 2;
const CIRCLE: u8 = 0x80;
/// The rebus cells, their answers, and the cells' marks. The other sections hold a solver's progress.
const SECTIONS: [&[u8]; 3] = [b"GRBS", b"RTBL", b"GEXT"];

/// A file's parts, not yet decoded.
struct File<'a> {
    header: &'a [u8],
    solution: &'a [u8],
    progress: &'a [u8],
    /// The title, the author and the copyright.
    credits: [&'a [u8]; 3],
    clues: Vec<&'a [u8]>,
    notes: &'a [u8],
    sections: BTreeMap<&'a [u8], &'a [u8]>,
}

fn checksum(start: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(start, |sum, byte| sum.rotate_right(1).wrapping_add(u16::from(*byte)))
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn take<'a>(rest: &mut &'a [u8], count: usize) -> Result<&'a [u8], Flaw> {
    rest.split_off(..count).ok_or_else(|| damaged("it is cut short"))
}

fn take_text<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], Flaw> {
    let length = rest.iter().position(|byte| *byte == 0).unwrap_or(rest.len());
    Ok(&take(rest, length + 1)?[..length])
}

fn take_sections(mut rest: &[u8]) -> Result<BTreeMap<&[u8], &[u8]>, Flaw> {
    let mut sections = BTreeMap::new();
    // A file that came by mail may end in a line break.
    while !rest.iter().all(|byte| b"\0\r\n \x1a".contains(byte)) {
        let unfinished = |_| damaged("it is cut short, or has stray bytes after its clues");
        let head = take(&mut rest, 8).map_err(unfinished)?;
        let (name, length) = (&head[..4], usize::from(number(head, 4)));
        let data = &take(&mut rest, length + 1).map_err(unfinished)?[..length];
        // No checksum covers a section's name.
        let is_garbled =
            SECTIONS.iter().any(|known| known.iter().zip(name).filter(|(a, b)| a != b).count() == 1);
        if is_garbled || checksum(0, data) != number(head, 6) || sections.insert(name, data).is_some() {
            return Err(damaged(&format!("its section {} fails its checksum", name.escape_ascii())));
        }
    }
    Ok(sections)
}

impl<'a> File<'a> {
    fn split(bytes: &'a [u8]) -> Result<Self, Flaw> {
        let start =
            bytes.windows(MAGIC.len()).skip(2).position(|window| window == MAGIC).ok_or_else(|| {
                Flaw::new(
                    "this is not an Across Lite .puz file, or its beginning is damaged",
                    "export it again as .puz or .ipuz",
                )
            })?;
        let mut rest = &bytes[start..];
        let header = take(&mut rest, HEADER)?;
        if checksum(0, &header[SHAPE..]) != number(header, 0x0e) {
            return Err(damaged("its header fails its checksum"));
        }
        let cells = usize::from(header[SHAPE]) * usize::from(header[SHAPE + 1]);
        Ok(Self {
            header,
            solution: take(&mut rest, cells)?,
            progress: take(&mut rest, cells)?,
            credits: [take_text(&mut rest)?, take_text(&mut rest)?, take_text(&mut rest)?],
            clues: (0..number(header, SHAPE + 2)).map(|_| take_text(&mut rest)).collect::<Result<_, _>>()?,
            notes: take_text(&mut rest)?,
            sections: take_sections(rest)?,
        })
    }

    fn version(&self) -> &[u8] {
        &self.header[0x18..0x1b]
    }

    fn verify(&self) -> Result<(), Flaw> {
        let ended = |text: &&[u8]| if text.is_empty() { Vec::new() } else { [*text, b"\0"].concat() };
        let mut texts = Vec::from_iter(self.credits.iter().flat_map(ended).chain(self.clues.concat()));
        if self.version() >= b"1.3".as_slice() {
            texts.extend(ended(&self.notes));
        }
        let parts = [
            ("header", &self.header[SHAPE..]),
            ("solution", self.solution),
            ("grid", self.progress),
            ("text", &texts),
        ];
        for (place, (name, bytes)) in parts.iter().enumerate() {
            let stored = [place, place + 4].map(|at| self.header[0x10 + at] ^ b"ICHEATED"[at]);
            if checksum(0, bytes).to_le_bytes() != stored {
                return Err(damaged(&format!("its {name} fails its checksum")));
            }
        }
        if parts.iter().fold(0, |sum, (_, bytes)| checksum(sum, bytes)) != number(self.header, 0) {
            return Err(damaged("it fails its checksum"));
        }
        Ok(())
    }

    /// Before version 2 the text should be Windows-1252, but many programs write UTF-8 there too.
    fn text(&self, bytes: &[u8]) -> Result<String, Flaw> {
        let is_old = self.version() < b"2".as_slice();
        let encoding = if is_old && str::from_utf8(bytes).is_err() { WINDOWS_1252 } else { UTF_8 };
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text.map(String::from).ok_or_else(|| damaged("its text is not UTF-8"))
    }

    /// A byte for each cell, which is 0 if there is no such section.
    fn by_cell(&self, name: &[u8]) -> Result<Vec<u8>, Flaw> {
        match self.sections.get(name) {
            None => Ok(vec![0; self.solution.len()]),
            Some(data) if data.len() == self.solution.len() => Ok(data.to_vec()),
            Some(_) => Err(damaged(&format!("its section {} doesn't fit its grid", name.escape_ascii()))),
        }
    }

    fn answers(&self, width: usize) -> Result<Vec<Option<String>>, Flaw> {
        let table = self.text(self.sections.get(b"RTBL".as_slice()).copied().unwrap_or_default())?;
        let rebuses = table.split(';').filter_map(|entry| entry.split_once(':'));
        let rebuses =
            BTreeMap::from_iter(rebuses.map(|(key, answer)| (key.trim().parse::<u8>().ok(), answer)));
        let cells = self.solution.iter().zip(self.by_cell(b"GRBS")?).enumerate();
        let answers = cells.map(|(cell, (letter, rebus))| match (letter, rebus.checked_sub(1)) {
            (b'.', _) => Ok(None),
            (_, None) => Ok(Some(WINDOWS_1252.decode_without_bom_handling(&[*letter]).0.into_owned())),
            (_, key) => match rebuses.get(&key) {
                Some(answer) => Ok(Some((*answer).to_owned())),
                None => Err(damaged(&format!("the rebus in {} is missing", cell_name(cell, width)))),
            },
        });
        answers.collect()
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Puzzle, Flaw> {
    let file = File::split(bytes)?;
    match number(file.header, SHAPE + 6) {
        0 => file.verify()?,
        NO_SOLUTION => return Err(unsolved("it was exported without one")),
        _ => {
            let fix = "unlock it with the setter's four-digit key and save it again, or ask for a plain copy";
            return Err(Flaw::new("this file's solution is scrambled", fix));
        }
    }
    if number(file.header, SHAPE + 4) & DIAGRAMLESS != 0 {
        return Err(unsupported("a diagramless grid"));
    }
    let width = usize::from(file.header[SHAPE]);
    check_size(width, file.header[SHAPE + 1].into())?;
    let answers = file.answers(width)?;
    let marks = file.by_cell(b"GEXT")?;
    let [title, byline, copyright] =
        file.credits.map(|text| file.text(text).map(|text| markup::plain(&text)));
    let mut puzzle = Puzzle {
        grid: answers.chunks(width).map(<[_]>::to_vec).collect(),
        title: title?,
        byline: byline?,
        copyright: copyright?,
        notes: markup::lines(&file.text(file.notes)?),
        circles: (0..marks.len())
            .filter(|cell| marks[*cell] & CIRCLE != 0 && answers[*cell].is_some())
            .collect(),
        ..Puzzle::default()
    };
    let runs = puzzle.runs();
    if runs.len() != file.clues.len() {
        return Err(damaged(&format!(
            "its grid has {} entries, but it has {} clues",
            runs.len(),
            file.clues.len()
        )));
    }
    for ((direction, run), text) in runs.into_iter().zip(&file.clues) {
        let clue = run.worded(&markup::escaped_unless_html(file.text(text)?));
        if clue.text.is_empty() {
            return Err(unclued(Link { direction, number: clue.number }));
        }
        puzzle.push(direction, clue);
    }
    Ok(puzzle)
}
