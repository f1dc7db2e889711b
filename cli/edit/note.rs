//! `almanac note`.

use almanac_generator::author::Edit;

use super::EditFlags;
use crate::context::Context;
use crate::game_day::GameDay;

/// Gives a day a headline, a byline or a note
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("texts").args(["headline", "byline", "note"]).required(true).multiple(true))]
#[command(after_help = "\
An empty text removes one.

Examples:
  almanac note word 2027-12-25 --headline \"Deck the halls\" --byline \"By the puzzle desk\"
  almanac note word 2027-12-25 --note \"Only the *female* tree has berries.\"")]
pub struct Args {
    #[command(flatten)]
    day: GameDay,

    /// What stands above the puzzle
    #[arg(long, value_name = "TEXT")]
    headline: Option<String>,

    /// Who made it
    #[arg(long, value_name = "TEXT")]
    byline: Option<String>,

    /// What is shown with the result
    #[arg(long, value_name = "MARKDOWN", allow_hyphen_values = true)]
    note: Option<String>,

    #[command(flatten)]
    flags: EditFlags,
}

pub fn run(
    context: &Context,
    Args { day: GameDay { game, date }, headline, byline, note, flags }: Args,
) -> anyhow::Result<()> {
    flags.apply(context, &Edit::Note { game, date, headline, byline, note }, &[])
}
