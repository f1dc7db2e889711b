//! `almanac add`.

use std::path::PathBuf;

use almanac_generator::author::Addition;
use almanac_generator::counted;
use chrono::NaiveDate;

use crate::context::{Context, date, say};
use crate::deadline;
use crate::edit::tell_days;
use crate::import::{ImportFlags, NOT_WRITTEN};
use crate::veto::warn_of_repeats;

/// Entries that are named in a line of the report; the rest are counted.
const NAMED: usize = 8;

/// Adds words, questions or written puzzles to a game, from the first day that is neither released nor locked
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac add word more-words.txt
  almanac add capitals capitals.xlsx --replace
  almanac add science cells.csv --on 2027-03-15 --unit \"Unit 8\"
  almanac add science kahoot.xlsx --dry-run
  almanac add cryptic 101.ipuz 102.puz")]
pub struct Args {
    /// The game's folder name
    game: String,

    /// The list: a spreadsheet, a text, JSON, or an export of Kahoot, Blooket, Quizlet, Anki or Moodle. Or any
    /// number of puzzles in the game's own format, such as .puz and .ipuz, for its next free days
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Makes this file the whole list, and retires every entry that it lacks
    #[arg(long)]
    replace: bool,

    /// Leaves retired entries retired, even if the file has them
    #[arg(long)]
    keep_retired: bool,

    /// The day from which the entries count, if that is to be later
    #[arg(long, value_name = "DATE", value_parser = date)]
    on: Option<NaiveDate>,

    /// Puts every question of the file in this unit
    #[arg(long, value_name = "NAME")]
    unit: Option<String>,

    #[command(flatten)]
    import: ImportFlags,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let mut how = Addition::default();
    (how.replace, how.keep_retired) = (args.replace, args.keep_retired);
    (how.on, how.unit) = (args.on, args.unit.as_deref());
    let files = args.files.iter().map(|file| args.import.open(file)).collect::<Result<Vec<_>, _>>()?;
    let (draft, added) = match &files[..] {
        [file] => context.author().draft_addition(&args.game, file, how)?,
        several => context.author().draft_puzzles(&args.game, several, how)?,
    };
    // Only a list has a report.
    let [one, many] = if draft.report.is_some() { ["entry", "entries"] } else { ["puzzle", "puzzles"] };
    let is_saved = args.import.finish(&draft)?;
    let tense = |[done, would]: [&'static str; 2]| if is_saved { done } else { would };
    let changes = [
        (["Added", "Would add"], &added.new, NAMED),
        // Each was retired for a reason.
        (["Brought back", "Would bring back"], &added.returned, usize::MAX),
        (["Corrected", "Would correct"], &added.corrected, NAMED),
        (["Retired", "Would retire"], &added.retired, NAMED),
    ];
    let changes = Vec::from_iter(changes.into_iter().filter(|(_, names, _)| !names.is_empty()));
    for (verb, names, most) in &changes {
        let count = counted(names.len(), one, many);
        say!("{} {count} from {}: {}", tense(*verb), added.from, some(names, *most))?;
    }
    if !added.returned.is_empty() {
        say!("With --keep-retired, what was retired stays so.")?;
    }
    if added.skipped > 0 {
        say!(
            "Skipped {} there already.",
            counted(added.skipped, &format!("{one} that is"), &format!("{many} that are"))
        )?;
    }
    if changes.is_empty() && added.files.is_empty() {
        say!("Nothing changed.")?;
    }
    warn_of_repeats(context, &draft.site, &args.game)?;
    if !is_saved {
        tell_days(&context.author().effect(&draft)?)?;
        return Ok(say!("{NOT_WRITTEN}")?);
    }
    for file in &added.files {
        say!("Wrote {file}")?;
    }
    if !changes.is_empty() || !added.files.is_empty() {
        deadline::tell(&draft.site, added.from)?;
    }
    Ok(())
}

fn some(names: &[String], most: usize) -> String {
    names[..names.len().min(most)].join(", ") + if names.len() > most { ", ..." } else { "" }
}
