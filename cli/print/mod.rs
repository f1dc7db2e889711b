//! `almanac print`: puzzles as a PDF. Each kind that suits paper has a file, which sets its puzzle and its solution as
//! blocks; `pages` deals those onto sheets.

mod block;
mod crossword;
mod fours;
mod pages;
mod quiz;
mod sudoku;
mod text;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use almanac_games::Kind;
use almanac_games::crossword::Crossword;
use almanac_games::fours::Fours;
use almanac_games::published::DayFile;
use almanac_games::quiz::v2::Quiz;
use almanac_games::sudoku::Sudoku;
use almanac_generator::author::save;
use almanac_generator::{Wording, counted};
use anyhow::{bail, ensure};
use chrono::{Days, NaiveDate};
use serde_json::from_value;

use self::block::{Block, GREY};
use self::pages::{Pages, Paper};
use self::text::{Face, Typesetter};
use crate::context::{Context, date, say};

/// Makes a PDF of a crossword, a sudoku, a game of Fours or a quiz, with a page for each day
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac print mini --out today.pdf
  almanac print sudoku 2027-03-01 --days 7 --solutions --out week.pdf
  almanac print capitals --paper letter --out worksheet.pdf")]
pub struct Args {
    /// The game's folder name
    game: String,

    /// The first day, released or not, as 2027-03-01 [default: today, or the game's latest puzzle]
    #[arg(value_parser = date)]
    date: Option<NaiveDate>,

    /// Prints the puzzles of so many days
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=366))]
    days: u16,

    /// Adds the solutions, on pages of their own at the end
    #[arg(long)]
    solutions: bool,

    /// The size of the pages
    #[arg(long, value_enum, default_value_t = Paper::A4)]
    paper: Paper,

    /// The file to write
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
}

/// What a puzzle is set with.
struct Setting<'a> {
    setter: &'a Typesetter,
    words: Wording<'a>,
    /// The day's pictures, by the addresses that its puzzle has for them.
    media: BTreeMap<String, Vec<u8>>,
}

/// A kind's puzzle, on paper.
trait Printable {
    /// Puts the puzzle below its heading.
    fn puzzle(&self, setting: &Setting<'_>, pages: &mut Pages);
    /// The solution, in pieces that may go in different columns.
    fn solution(&self, setting: &Setting<'_>, width: f32) -> Vec<Block>;
}

fn printable(file: DayFile) -> anyhow::Result<Box<dyn Printable>> {
    fn read<K: Kind<Puzzle: Printable>>(file: DayFile) -> anyhow::Result<Box<dyn Printable>> {
        Ok(Box::new(from_value::<K::Puzzle>(file.puzzle)?))
    }
    match file.kind.name() {
        Crossword::NAME => read::<Crossword>(file),
        Fours::NAME => read::<Fours>(file),
        Quiz::NAME => read::<Quiz>(file),
        Sudoku::NAME => read::<Sudoku>(file),
        other => bail!(
            "{} is a {other} game, and only a crossword, sudoku, fours or quiz can be printed",
            file.game
        ),
    }
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let is_pdf = args.out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
    ensure!(is_pdf, "the name after --out must end in .pdf, and {} doesn't", args.out.display());
    let site = context.load()?;
    // What is printed must be what players get.
    site.verify(context.now())?;
    let (game, today) = (site.game(&args.game)?, context.now().date_naive());
    let first =
        args.date.or_else(|| game.calendar().latest(today).filter(|_| args.days == 1)).unwrap_or(today);
    let days = site.preview(&game.slug, first..=first + Days::new(u64::from(args.days) - 1))?;
    if days.is_empty() {
        site.day(&game.slug, first)?;
    }

    let words = site.wording(game);
    let setter = Typesetter::new(&game.language, words.text("date.direction", &[]) == "rtl");
    let (mut pages, mut solutions) = (Pages::new(args.paper), Vec::new());
    for planned in &days {
        let (day, notes) = (&planned.day, &planned.notes);
        let puzzle = printable(serde_json::from_str(&day.json)?)?;
        let setting = Setting { setter: &setter, words, media: site.media_of(&game.slug, day)? };
        let (title, date) = (format!("{} {}", game.title, day.number), words.date(day.date));
        pages.turn();
        pages.add(heading(&setter, &title, &date, pages.width()));
        pages.add(setter.paragraph(&notes.headline, Face::bold(14.0), pages.width()).spaced(3.0));
        pages.add(setter.paragraph(&notes.byline, Face::italic(10.0), pages.width()).spaced(8.0));
        puzzle.puzzle(&setting, &mut pages);
        if args.solutions {
            let width = pages.column_width(2);
            let label = setter.paragraph(&format!("{title} · {date}"), Face::bold(10.0), width).spaced(6.0);
            solutions.extend(label.leading(puzzle.solution(&setting, width)));
            solutions.push(Block::gap(18.0));
        }
    }
    if args.solutions {
        pages.turn();
        pages.add(heading(&setter, &words.text("print.solutions", &[]), &game.title, pages.width()));
        pages.flow(solutions, 2);
    }

    let (count, width) = (pages.count(), pages.width());
    let footer = |number: usize| {
        let face = Face::plain(8.0).shaded(GREY);
        let mut footer = setter.paragraph(&site.settings.title, face, width - 40.0);
        footer.put_right(width, 0.0, setter.line(&format!("{number} / {count}"), face));
        footer
    };
    let pdf = pages.into_pdf(&game.title, &game.language, footer)?;
    setter.check_letters()?;
    save(Path::new(""), &args.out.to_string_lossy(), &pdf)?;
    let (puzzles, pages) = (counted(days.len(), "puzzle", "puzzles"), counted(count, "page", "pages"));
    Ok(say!("Wrote {puzzles} to {}, on {pages}.", args.out.display())?)
}

/// A title with a smaller line beneath, over a rule.
fn heading(setter: &Typesetter, title: &str, beneath: &str, width: f32) -> Block {
    let mut heading = Block::stack([
        setter.paragraph(title, Face::bold(20.0), width),
        setter.paragraph(beneath, Face::plain(10.0).shaded(GREY), width).spaced(6.0),
    ]);
    heading.rule((0.0, heading.height), (width, heading.height), 1.0);
    heading.spaced(14.0)
}
