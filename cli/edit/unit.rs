//! `almanac unit`.

use almanac_generator::author::Edit;

use super::EditFlags;
use crate::context::Context;

/// Puts some questions in a unit, from the first day that is neither released nor locked
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac unit capitals \"South America\" Peru Chile Bolivia
  almanac set capitals focus=\"South America\" --from 2027-03-08")]
pub struct Args {
    /// The game's folder name
    game: String,

    /// The unit's name
    unit: String,

    /// Each prompt; "PROMPT | CUE" where several share one
    #[arg(required = true, value_name = "ENTRY")]
    entries: Vec<String>,

    /// Tells which days would differ, and writes nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(context: &Context, Args { game, unit, entries, dry_run }: Args) -> anyhow::Result<()> {
    EditFlags::only(dry_run).apply(context, &Edit::Unit { game, entries, unit }, &[])
}
