//! `almanac skip`.

use almanac_generator::author::Edit;

use super::EditFlags;
use crate::context::Context;
use crate::game_day::GameDay;

/// Leaves a day without a puzzle; no streak is broken by it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac skip word 2027-12-25
  almanac skip word 2027-12-25 --lift")]
pub struct Args {
    #[command(flatten)]
    day: GameDay,

    /// Gives a skipped day its puzzle again
    #[arg(long)]
    lift: bool,

    #[command(flatten)]
    flags: EditFlags,
}

pub fn run(context: &Context, Args { day: GameDay { game, date }, lift, flags }: Args) -> anyhow::Result<()> {
    flags.apply(context, &if lift { Edit::Unskip { game, date } } else { Edit::Skip { game, date } }, &[])
}
