//! `almanac veto`.

use almanac_games::KindId;
use almanac_generator::author::Edit;
use almanac_generator::{Problems, Site};

use crate::context::{Context, say};
use crate::deadline;
use crate::edit::EditFlags;
use crate::game_day::GameDay;
use crate::import::NOT_WRITTEN;

/// Strikes a puzzle or a question from one day that is not released, and changes no other day
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac veto word 2027-03-16
  almanac veto word 2027-03-16 --with holly
  almanac veto capitals 2027-03-16 --entry Peru
  almanac veto capitals 2027-03-16 --entry Peru --stand-ins
  almanac veto reverse 2027-03-16
  almanac veto reverse 2027-03-16 --lift")]
pub struct Args {
    #[command(flatten)]
    day: GameDay,

    /// The question that goes, as `almanac calendar GAME` names it
    #[arg(long, value_name = "ENTRY")]
    entry: Option<String>,

    /// Its stand-in [default: one that is not dealt within 90 days, or else the furthest away]
    #[arg(long, value_name = "ENTRY")]
    with: Option<String>,

    /// Lists the best stand-ins, and changes nothing
    #[arg(long, conflicts_with_all = ["with", "lift"])]
    stand_ins: bool,

    /// Takes back the day's vetoes
    #[arg(long, conflicts_with_all = ["entry", "with"])]
    lift: bool,

    /// Tells what would change, and writes nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let Args { day: GameDay { game, date }, entry, with, stand_ins, lift, dry_run } = args;
    if stand_ins {
        let names = context.author().stand_ins(&context.load()?, &game, date, entry.as_deref(), "")?;
        return Ok(names.iter().try_for_each(|name| say!("{name}"))?);
    } else if lift {
        return EditFlags::only(dry_run).apply(context, &Edit::LiftVeto { game, date }, &[]);
    }
    let (draft, vetoed) = context.author().draft_veto(&game, date, entry.as_deref(), with.as_deref())?;
    if dry_run {
        say!("On {date}, {game} would have \"{}\" in place of \"{}\".", vetoed.stand_in, vetoed.struck)?;
        warn_of_repeats(context, &draft.site, &game)?;
        return Ok(say!("{NOT_WRITTEN}")?);
    }
    draft.save()?;
    say!(
        "On {date}, {game} has \"{}\" in place of \"{}\". No other day changes.",
        vetoed.stand_in,
        vetoed.struck
    )?;
    say!("Wrote content/{game}/vetoes.toml")?;
    warn_of_repeats(context, &draft.site, &game)?;
    Ok(deadline::tell(&draft.site, date)?)
}

/// Tells of the game's vetoed days that repeat another day too soon.
pub fn warn_of_repeats(context: &Context, site: &Site<KindId>, slug: &str) -> Result<(), Problems> {
    for warning in site.repeats_after_vetoes(site.game(slug)?, context.now()) {
        eprintln!("{warning}");
    }
    Ok(())
}
