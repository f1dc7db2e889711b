//! `almanac retire`.

use almanac_generator::author::Edit;
use chrono::NaiveDate;

use super::EditFlags;
use crate::context::{Context, date};

/// Stops dealing some words or questions, from the first day that is neither released nor locked
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac retire word slave
  almanac retire capitals Peru Chile --on 2027-09-01")]
pub struct Args {
    /// The game's folder name
    game: String,

    /// Each word or prompt; "PROMPT | CUE" where several share a prompt
    #[arg(required = true, value_name = "ENTRY")]
    entries: Vec<String>,

    /// The first day without them, if that is to be later
    #[arg(long, value_name = "DATE", value_parser = date)]
    on: Option<NaiveDate>,

    /// Tells which days would differ, and writes nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(context: &Context, Args { game, entries, on, dry_run }: Args) -> anyhow::Result<()> {
    EditFlags::only(dry_run).apply(context, &Edit::Retire { game, entries, on }, &[])
}
