//! `almanac put`.

use std::path::PathBuf;

use almanac_generator::Problems;
use almanac_generator::author::Edit;

use super::{AmendFlags, EditFlags};
use crate::context::Context;
use crate::game_day::GameDay;
use crate::import::ImportFlags;

/// Gives a day a puzzle that you wrote, in place of the one that it is dealt
#[derive(clap::Args)]
#[command(mut_arg("guesses", |arg| arg.hide(true).conflicts_with("date")), mut_arg("guesses_sheet", |arg| arg.hide(true)))]
#[command(after_help = "\
Examples:
  almanac put mini 2027-03-14 sunday.puz
  almanac put capitals 2027-03-14 special.xlsx --dry-run
  almanac put mini 2027-03-14 --remove")]
pub struct Args {
    #[command(flatten)]
    day: GameDay,

    /// The puzzle: a crossword file, or the day's entries as any list that `add` takes
    #[arg(required_unless_present = "remove")]
    file: Option<PathBuf>,

    /// Takes the day's written puzzle away
    #[arg(long, conflicts_with = "file")]
    remove: bool,

    #[command(flatten)]
    amend: AmendFlags,

    #[command(flatten)]
    import: ImportFlags,
}

pub fn run(
    context: &Context,
    Args { day: GameDay { game, date }, file, amend, import, .. }: Args,
) -> anyhow::Result<()> {
    let flags = EditFlags { dry_run: import.dry_run, amend };
    let Some(file) = file else { return flags.apply(context, &Edit::RemovePuzzle { game, date }, &[]) };
    let drafted = context.author().draft_puzzle(&game, date, &import.open(&file)?, &flags.amend.terms());
    let (draft, effect) = drafted.map_err(Problems::from)?;
    flags.finish(&draft, &effect)
}
