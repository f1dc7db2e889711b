//! Anyone's list, turned into the plain one that a site keeps. Every foreign layout is known here and nowhere else.
//!
//! 1. [`formats`] and [`workbook`] turn bytes into [`table::Table`]s. Each reader recognises its file or declines.
//! 2. [`mapping`] finds the header, and [`assign`] decides by the kind's own columns which becomes what.
//! 3. [`rows`] makes an item of each row.
//! 4. [`reading`] has the kind's dealer judge them, and gathers their pictures and sounds.
//!
//! Whatever is left out or assumed on the way goes into the [`Report`].

mod answers;
mod assign;
mod damage;
mod decode;
mod document;
mod doubts;
mod formats;
#[cfg(test)]
mod fuzz;
mod guesses;
mod heading;
mod hints;
mod key;
mod layout;
mod literals;
mod mapping;
mod markup;
mod media;
mod notes;
mod offer;
mod questions;
mod reading;
mod report;
mod review;
mod rows;
mod several;
mod split;
mod table;
mod upload;
mod variants;
mod workbook;

use std::path::{Path, PathBuf};

pub(crate) use self::document::Document;
pub(crate) use self::guesses::Guesses;
pub use self::hints::{Hints, Key};
pub use self::layout::{Layout, LayoutColumn};
pub(crate) use self::media::{bring, bring_source, is_renamed};
pub(crate) use self::reading::{Destination, Imported};
pub use self::report::Report;
pub(crate) use self::review::second_reading;
pub use self::upload::{List, Upload};
use crate::Problems;
use crate::input::Source;

/// A publisher's file of words or questions.
#[derive(Debug)]
pub struct Import {
    pub(crate) source: Source,
    /// Where its pictures and sounds are looked for.
    folder: Option<PathBuf>,
    /// The files that came with it.
    uploads: Vec<Upload>,
    hints: Hints,
    guesses: Option<Box<Import>>,
}

impl Import {
    /// Reads the file's bytes.
    pub fn read(path: &Path, hints: Hints) -> Result<Self, Problems> {
        let source = Source::open(path)?;
        let guesses = hints.guesses.as_ref().map(|file| {
            let (encoding, sheet) = (hints.encoding.clone(), hints.guesses_sheet.clone());
            Self::read(file, Hints { encoding, sheet, no_header: hints.no_header, ..Hints::default() })
                .map(Box::new)
        });
        Ok(Self {
            source,
            folder: path.parent().map(Path::to_owned),
            uploads: Vec::new(),
            guesses: guesses.transpose()?,
            hints,
        })
    }

    /// See [`Hints::length`].
    pub(crate) fn length(&self) -> Option<usize> {
        self.hints.length
    }

    /// Whether it has what only a list of words can.
    pub(crate) fn is_of_words(&self) -> bool {
        self.hints.length.is_some() || self.guesses.is_some()
    }

    /// The file's name, without its folder.
    pub(crate) fn name(&self) -> String {
        Path::new(&*self.source.place.file).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The file's name, without its ending.
    pub(crate) fn stem(&self) -> String {
        Path::new(&*self.source.place.file).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}
