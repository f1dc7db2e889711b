//! `almanac show`.

use almanac_games::published::DayFile;

use crate::context::{Context, say};
use crate::game_day::GameDay;

/// Shows one day's puzzle, released or not
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac show word 2027-03-01
  almanac show reverse 2027-03-01 --solution")]
pub struct Args {
    #[command(flatten)]
    day: GameDay,

    /// Prints the day's puzzle.json exactly as it is published, on one line
    #[arg(long)]
    json: bool,

    /// Prints a best game, as the API's `moves`
    #[arg(long, conflicts_with = "json")]
    solution: bool,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let day = context.load()?.day(&args.day.game, args.day.date)?;
    let file: DayFile = serde_json::from_str(&day.json)?;
    if args.json {
        say!("{}", day.json.trim_end())?;
    } else if args.solution {
        say!("{}", file.referee()?.solution())?;
    } else {
        say!("{}", with_rows_joined(&serde_json::to_string_pretty(&file)?))?;
    }
    Ok(())
}

/// Indented JSON in which each row of a `grid` is on one line, so that the grid can be read.
fn with_rows_joined(json: &str) -> String {
    let (mut text, mut is_in_grid) = (String::new(), false);
    for line in json.lines() {
        let indent = line.len() - line.trim_start().len();
        is_in_grid = line == "    \"grid\": [" || is_in_grid && indent > 4;
        match line.trim_start() {
            cell if is_in_grid && indent > 6 => text += &format!(" {cell:5}"),
            end if is_in_grid && end.starts_with(']') => text += end,
            _ => text += &format!("\n{line}"),
        }
    }
    text.trim_start().to_owned()
}
