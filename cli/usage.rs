//! `almanac usage`: how many played each day, and how many of them came back.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use almanac_function::store::Scan;
use almanac_function::usage::{self, Day};
use anyhow::Result;
use chrono::Days;

use crate::context::{Context, say};
use crate::stores::{Location, block_on};

/// How many days may be asked for.
pub const DAYS: RangeInclusive<i64> = 1..=3660;
pub const USUAL_DAYS: u16 = 14;
/// The length of the busiest day's bar.
const CHART: u64 = 20;

/// Tells how many played each day, by game, and how many came back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac usage
  almanac usage --days 90 --json
  almanac usage --table almanac-scores")]
pub struct Args {
    #[command(flatten)]
    location: Location,

    /// How many days to show, ending today (UTC)
    #[arg(long, value_name = "N", default_value_t = USUAL_DAYS, value_parser = clap::value_parser!(u16).range(DAYS))]
    days: u16,

    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let days = block_on(async { last_days(context, &*args.location.open(context).await?, args.days).await })?;
    if args.json {
        return Ok(say!("{:#}", serde_json::json!({ "days": days }))?);
    }
    for line in table(&days) {
        say!("{}", line.trim_end())?;
    }
    say!("\n█ came back: had played on an earlier day   ░ new")?;
    if days.iter().any(|day| day.all.plays.is_some()) {
        say!("\nGames started and finished by anyone, by the puzzle's date")?;
        for line in plays_table(&days) {
            say!("{line}")?;
        }
    }
    Ok(())
}

/// `count` days that end today. It blocks.
pub async fn last_days(context: &Context, store: &dyn Scan, count: u16) -> Result<Vec<Day>> {
    let today = context.now().date_naive();
    Ok(usage::days(store, today - Days::new(u64::from(count) - 1)..=today).await?)
}

fn games(days: &[Day]) -> BTreeSet<&str> {
    days.iter().flat_map(|day| day.games.keys().map(String::as_str)).collect()
}

fn plays_table(days: &[Day]) -> Vec<String> {
    let games = games(days);
    let headings =
        Vec::from_iter(["Date", "Started", "Finished"].iter().chain(&games).map(ToString::to_string));
    let cells = days.iter().map(|day| {
        let all = day.all.plays.unwrap_or_default();
        let by_game = games.iter().map(|&game| {
            let plays = day.games.get(game).and_then(|game| game.plays).unwrap_or_default();
            format!("{}/{}", plays.started, plays.finished)
        });
        Vec::from_iter(
            [day.date.to_string(), all.started.to_string(), all.finished.to_string()]
                .into_iter()
                .chain(by_game),
        )
    });
    let rows = Vec::from_iter(std::iter::once(headings).chain(cells));
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = Vec::from_iter((1..rows[0].len()).map(width));
    let line = |row: &Vec<String>| {
        let cells = row[1..].iter().zip(&widths).map(|(cell, width)| format!("  {cell:>width$}"));
        format!("{:10}{}", row[0], String::from_iter(cells))
    };
    rows.iter().map(line).collect()
}

fn table(days: &[Day]) -> Vec<String> {
    let games = games(days);
    let headings = Vec::from_iter(["Players", "Came back"].into_iter().chain(games.iter().copied()));
    let most = days.iter().map(|day| day.all.players).max().unwrap_or(0);
    let row = |date: &str, cells: Vec<String>| {
        let width = |heading: &str| heading.chars().count().max(most.to_string().len());
        let cells =
            cells.iter().zip(&headings).map(|(cell, heading)| format!("  {cell:>0$}", width(heading)));
        format!("{date:10}{}", String::from_iter(cells))
    };
    let rows = days.iter().map(|day| {
        let by_game = games.iter().map(|&game| day.games.get(game).map_or(0, |game| game.players));
        let counts = [day.all.players, day.all.returning].into_iter().chain(by_game);
        let cells = row(&day.date.to_string(), counts.map(|count| count.to_string()).collect());
        let length = |count: u32| (u64::from(count) * CHART).div_ceil(most.max(1).into()) as usize;
        let (all, back) = (length(day.all.players), length(day.all.returning));
        format!("{cells}  {}{}", "█".repeat(back), "░".repeat(all - back))
    });
    std::iter::once(row("Date", headings.iter().map(ToString::to_string).collect())).chain(rows).collect()
}
