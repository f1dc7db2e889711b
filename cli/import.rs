//! The flags that say how to read a publisher's list, and the end of every command that takes one.

use std::path::{Path, PathBuf};

use almanac_generator::Problems;
use almanac_generator::author::{Draft, Hints, Import, Key};

use crate::context::say;

const WORDS: &str = "For a list of words";

#[derive(clap::Args)]
#[command(
    next_help_heading = "For a list that doesn't explain itself (a column is its heading or its number)"
)]
pub struct ImportFlags {
    /// The column of prompts, or of words
    #[arg(long, value_name = "HEADING")]
    prompt: Option<String>,

    /// A column of right answers; repeat it for several
    #[arg(long, value_name = "HEADING")]
    answer: Vec<String>,

    /// A column of wrong answers; repeat it for several
    #[arg(long, value_name = "HEADING")]
    wrong: Vec<String>,

    /// A column of choices, right and wrong; repeat it for each, unless one cell has them all
    #[arg(long, value_name = "HEADING")]
    choice: Vec<String>,

    /// A column to leave out; repeat it for several
    #[arg(long, value_name = "HEADING")]
    ignore: Vec<String>,

    /// There is no header: prompts are in the first column, and answers in the second
    #[arg(long)]
    no_header: bool,

    /// How an answer points to a choice: text, letter, number (from 1) or index (from 0)
    #[arg(long, value_name = "STYLE")]
    key: Option<Key>,

    /// What stands between columns, such as ";", " - " or tab
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<String>,

    /// The workbook's sheet, or the array in a JSON or script file
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,

    /// The text's encoding, such as windows-1250 or shift_jis
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,

    /// Cells hold HTML, whose tags are taken out
    #[arg(long)]
    html: bool,

    /// Keeps &amp; and its like as they are written
    #[arg(long, conflicts_with = "html")]
    keep_entities: bool,

    /// Mixes each question's choices
    #[arg(long)]
    shuffle: bool,

    /// Leaves out the rows that can't be used, and takes the rest
    #[arg(long)]
    skip_bad: bool,

    /// Tells how the list would be read, and writes nothing
    #[arg(long)]
    pub dry_run: bool,

    /// Takes only the words that fill this many tiles
    #[arg(long, value_name = "N", help_heading = WORDS, value_parser = clap::value_parser!(u8).range(2..=12))]
    length: Option<u8>,

    /// Further words that players may guess
    #[arg(long, value_name = "FILE", help_heading = WORDS)]
    guesses: Option<PathBuf>,

    /// That file's sheet or array
    #[arg(long, value_name = "NAME", help_heading = WORDS, requires = "guesses")]
    guesses_sheet: Option<String>,
}

impl ImportFlags {
    pub fn open(&self, file: &Path) -> Result<Import, Problems> {
        let mut hints = Hints::default();
        hints.prompt.clone_from(&self.prompt);
        hints.answers.clone_from(&self.answer);
        hints.wrong.clone_from(&self.wrong);
        hints.choices.clone_from(&self.choice);
        hints.ignore.clone_from(&self.ignore);
        hints.separator.clone_from(&self.separator);
        hints.sheet.clone_from(&self.sheet);
        hints.encoding.clone_from(&self.encoding);
        hints.guesses.clone_from(&self.guesses);
        hints.guesses_sheet.clone_from(&self.guesses_sheet);
        hints.length = self.length.map(usize::from);
        (hints.no_header, hints.key, hints.shuffle) = (self.no_header, self.key, self.shuffle);
        (hints.html, hints.keep_entities, hints.skip_bad) = (self.html, self.keep_entities, self.skip_bad);
        Import::read(file, hints)
    }

    /// Tells how the list was read, and saves the draft. False in a dry run.
    pub fn finish(&self, draft: &Draft) -> anyhow::Result<bool> {
        if !self.dry_run {
            draft.save()?;
        }
        if let Some(report) = &draft.report {
            say!("{report}\n")?;
        }
        Ok(!self.dry_run)
    }
}

/// The last line of a dry run.
pub const NOT_WRITTEN: &str = "This was a dry run, so nothing was written.";
