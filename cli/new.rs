//! `almanac new`.

use std::path::PathBuf;

use almanac_games::KindId;
use almanac_generator::author::GamePlan;
use almanac_generator::{Game, counted};
use chrono::NaiveDate;

use crate::context::{Context, date, say};
use crate::import::{ImportFlags, NOT_WRITTEN};
use crate::listed::ListedFlags;

/// Adds a game to a site
#[derive(clap::Args)]
#[command(mut_arg("length", |arg| arg.requires("from")), mut_arg("guesses", |arg| arg.requires("from")))]
#[command(after_help = "\
Examples:
  almanac new capitals --kind quiz --from capitals.xlsx
  almanac new birds --kind word --from birds.txt --start 2027-03-01
  almanac new cryptic --from 100.ipuz
  almanac new flip --kind reverse")]
pub struct Args {
    /// The game's folder name, which is also its address
    game: String,

    /// The rules that it is played by: word, quiz, reverse, ... [default: by the list's shape]
    #[arg(long, value_name = "KIND", required_unless_present = "from")]
    kind: Option<KindId>,

    /// Its words, questions or clues, or its first written puzzle [default: those of a game that ships]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Its first day [default: yesterday, so that every time zone has a puzzle]
    #[arg(long, value_name = "DATE", value_parser = date)]
    start: Option<NaiveDate>,

    /// Its name [default: the folder's]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The language of its interface, and of a word game's keyboard [default: the site's]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,

    #[command(flatten)]
    listed: ListedFlags,

    #[command(flatten)]
    import: ImportFlags,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let list = args.from.map(|file| args.import.open(&file)).transpose()?;
    let mut plan = GamePlan::new(&args.game);
    (plan.kind, plan.list, plan.start) = (args.kind, list.as_ref(), args.start);
    (plan.listed, plan.first_number) = (args.listed.listed, args.listed.first_number);
    (plan.title, plan.language) = (args.title.as_deref(), args.language.as_deref());
    let draft = context.author().draft_game(&plan)?;
    let game = draft.site.game(&args.game)?;
    let tell_days = || args.listed.tell(context, &draft.site, game);
    if !args.import.finish(&draft)? {
        say!("Would add {}.", describe(game))?;
        tell_days()?;
        return Ok(say!("{NOT_WRITTEN}")?);
    }
    say!("Added {}, which starts on {}.", describe(game), game.start)?;
    tell_days()?;
    say!("Its settings are in content/{}/game.toml.", game.slug)?;
    Ok(())
}

/// "capitals (quiz, 48 entries)".
pub fn describe(game: &Game<KindId>) -> String {
    let entries = game
        .entries_on(game.start)
        .filter(|count| *count > 0)
        .map(|count| format!(", {}", counted(count, "entry", "entries")));
    format!("{} ({}{})", game.slug, game.kind.name(), entries.unwrap_or_default())
}
