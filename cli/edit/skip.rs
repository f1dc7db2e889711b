//! `almanac skip`.

use almanac_generator::author::Edit;
use chrono::NaiveDate;

use super::EditFlags;
use crate::context::{Context, date};

/// Leaves a day without a puzzle; no streak is broken by it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac skip word 2027-12-25
  almanac skip word 2027-12-25 --lift")]
pub struct Args {
    /// The game's folder name
    game: String,

    /// The day, as 2027-03-01
    #[arg(value_parser = date)]
    date: NaiveDate,

    /// Gives a skipped day its puzzle again
    #[arg(long)]
    lift: bool,

    #[command(flatten)]
    flags: EditFlags,
}

pub fn run(context: &Context, Args { game, date, lift, flags }: Args) -> anyhow::Result<()> {
    flags.apply(context, &if lift { Edit::Unskip { game, date } } else { Edit::Skip { game, date } }, &[])
}
