//! `almanac calendar`.

use almanac_games::KindId;
use almanac_generator::{Game, Planned};
use chrono::{Datelike, Days, NaiveDate};
use serde_json::{Value, json};

use crate::context::{Context, date, say};
use crate::wrap::wrap;

/// Columns for a puzzle where every game is shown, a line each.
const SUMMARY_WIDTH: usize = 60;

/// Shows what is coming: each day's puzzle, and whether it is locked, pinned, vetoed or written
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac calendar
  almanac calendar capitals --from 2027-04-01 --days 7
  almanac calendar word --json")]
pub struct Args {
    /// One game's folder name, to see all of each puzzle [default: every game]
    game: Option<String>,

    /// The first day [default: today]
    #[arg(long, value_name = "DATE", value_parser = date)]
    from: Option<NaiveDate>,

    /// How many days, with or without a puzzle
    #[arg(long, value_name = "N", default_value_t = 31, value_parser = clap::value_parser!(u64).range(1..=3660))]
    days: u64,

    /// Prints a list of objects, one for each puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let site = context.load()?;
    // A day that says "locked" must be the one that was.
    site.verify(context.now())?;
    let games = match &args.game {
        Some(slug) => vec![site.game(slug)?],
        None => site.games.iter().collect(),
    };
    let first = args.from.unwrap_or_else(|| context.now().date_naive());
    let last = first + Days::new(args.days - 1);
    let mut puzzles = Vec::new();
    for game in &games {
        puzzles.extend(site.preview(&game.slug, first..=last)?.into_iter().map(|planned| (*game, planned)));
    }
    puzzles.sort_by_key(|(_, planned)| planned.day.date);
    if args.json {
        return Ok(say!(
            "{:#}",
            Value::from_iter(puzzles.iter().map(|(game, planned)| object(game, planned)))
        )?);
    }
    if !puzzles.is_empty() {
        say!("{}", table(&puzzles, games.len() == 1))?;
    }
    for game in games.iter().filter(|game| !puzzles.iter().any(|(other, _)| other.slug == game.slug)) {
        let next = game.calendar().next(last).map(|next| format!("; its next is on {next}"));
        say!("{} has no puzzle from {first} to {last}{}.", game.slug, next.unwrap_or_default())?;
    }
    Ok(())
}

fn object(game: &Game<KindId>, planned: &Planned) -> Value {
    let Planned { day, entries, notes, locked, written, pinned, vetoed, .. } = planned;
    json!({
        "game": game.slug, "date": day.date, "number": day.number, "id": day.id, "summary": day.summary(),
        "locked": locked, "written": written, "pinned": pinned, "vetoed": vetoed,
        "entries": entries, "headline": notes.headline,
    })
}

fn state(planned: &Planned) -> String {
    let Planned { locked, written, pinned, vetoed, .. } = *planned;
    let states = [(locked, "locked"), (written, "written"), (pinned, "pinned"), (vetoed, "vetoed")];
    Vec::from_iter(states.into_iter().filter_map(|(holds, state)| holds.then_some(state))).join(", ")
}

/// The lines of the last column.
fn puzzle(planned: &Planned, in_full: bool) -> Vec<String> {
    let headline =
        Some(&planned.notes.headline).filter(|text| !text.is_empty()).map(|text| format!("“{text}”"));
    if in_full && planned.entries.len() > 1 {
        return headline.into_iter().chain(planned.entries.iter().cloned()).collect();
    }
    let line = Vec::from_iter(headline.into_iter().chain([planned.day.summary()])).join(" ");
    match &wrap(&line, SUMMARY_WIDTH)[..] {
        [start, _, ..] if !in_full => vec![format!("{start} …")],
        _ => vec![line],
    }
}

/// An empty line stands between the weeks of one game, or between the days of several.
fn table(puzzles: &[(&Game<KindId>, Planned)], is_one_game: bool) -> String {
    let mut rows = vec![["Date", "Game", "No.", "State", "Puzzle"].map(str::to_owned)];
    let group = |date: NaiveDate| (date.iso_week(), (!is_one_game).then_some(date));
    for days in puzzles.chunk_by(|(_, a), (_, b)| group(a.day.date) == group(b.day.date)) {
        rows.push(Default::default());
        for (game, planned) in days {
            let date = format!("{} {}", planned.day.date, planned.day.date.weekday());
            let mut start = [date, game.slug.clone(), planned.day.number.to_string(), state(planned)];
            for line in puzzle(planned, is_one_game) {
                let [date, game, number, state] = std::mem::take(&mut start);
                rows.push([date, game, number, state, line.replace(char::is_control, " ")]);
            }
        }
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let line = |[date, game, number, state, puzzle]: &[String; 5]| {
        format!("{date:a$}  {game:b$}  {number:>c$}  {state:d$}  {puzzle}").trim_end().to_owned()
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
