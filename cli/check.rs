//! `almanac check`.

use almanac_games::KindId;
use almanac_generator::{Game, Outlook, Published, counted};
use chrono::{Days, NaiveDate};

use crate::context::{Context, say};

/// Reports every problem at once, how long each list lasts, and the coming week
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac check
  almanac check --no-spoilers    for a log that others can read")]
pub struct Args {
    /// Leaves out the coming week's puzzles
    #[arg(long)]
    no_spoilers: bool,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let mut site = context.load()?;
    site.settings.ahead = site.settings.ahead.max(7);
    let (now, mut problems) = (context.now(), site.warnings.clone());
    let Some(edition) = problems.note(site.edition(now)) else { return Err(problems.into()) };
    problems.extend(edition.review(&Published::folder(crate::build::usual_folder(context))));

    let today = now.date_naive();
    for (game, days) in edition.games() {
        let outlook = edition.advise(game, &mut problems);
        say!("{}: {}", game.slug, lasts(outlook, game, today))?;
        edition.remarks(game).iter().try_for_each(|remark| say!("  {remark}"))?;
        let week = today.max(game.start)..today.max(game.start) + Days::new(7);
        for day in days.iter().filter(|day| !args.no_spoilers && week.contains(&day.date)) {
            say!("  {} {}  {}", day.date, chrono::Datelike::weekday(&day.date), day.summary())?;
        }
    }
    match site.lock.as_ref().and_then(|lock| lock.last()) {
        Some(last) => say!("Locked through {last}.")?,
        None => {
            say!(
                "This site is a draft, and any day may still change. Run `almanac lock` when it goes live."
            )?;
        }
    }
    let warnings = problems.clone().or(problems)?;
    if !warnings.is_empty() {
        eprintln!("\n{warnings}\n");
    }
    say!("No errors; {}.", counted(warnings.iter().count(), "warning", "warnings"))?;
    Ok(())
}

fn lasts(outlook: Option<Outlook>, game: &Game<KindId>, today: NaiveDate) -> String {
    let ends = game.end.map(|end| format!("; its last day is {end}")).unwrap_or_default();
    if game.is_written_on(today.max(game.start)) {
        let left = game.calendar().days(today..=NaiveDate::MAX).take_while(|date| game.is_written_on(*date));
        return format!("{} to come{ends}", counted(left.count(), "written puzzle", "written puzzles"));
    }
    let Some(Outlook { entries, repeats_from }) = outlook else {
        return format!("needs no list, and never runs out{ends}");
    };
    let entries = counted(entries, "entry", "entries");
    match repeats_from {
        None if game.composes() => format!("{entries}, which don't repeat within a year{ends}"),
        Some(date) if game.composes() => format!("{entries}, used again in new puzzles from {date}{ends}"),
        None => format!("{entries}, which don't repeat{ends}"),
        Some(date) if date <= today => format!("{entries}, which began to repeat on {date}{ends}"),
        Some(date) => {
            let days = counted((date - today).num_days() as usize, "day", "days");
            format!("{entries}, which start to repeat on {date}, in {days}{ends}")
        }
    }
}
