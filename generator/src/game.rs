//! A game: a folder of `content/` with a `game.toml`.

use std::collections::BTreeSet;

use almanac_games::calendar::Calendar;
use almanac_games::{AnyKind, DeckList, KindId};
use chrono::NaiveDate;
use rayon::prelude::*;

use crate::content::{
    GameSettings, MEDIA_FOLDER, Markdown, OptionTimeline, Settings, Span, WRITTEN_FOLDER, game_file,
};
use crate::input::{Folder, Keys};
use crate::kind_spec::KindSpec;
use crate::problem::suggest;
use crate::schedule::Schedule;
use crate::{Place, Problem, Problems};

/// How a [`Site`](crate::Site) names its games' kinds: by [`KindId`], or by [`AnyKind`] if it has only those five.
pub trait KindName: Copy + Into<KindId> + Send + Sync {}

impl KindName for KindId {}
impl KindName for AnyKind {}

/// One of a site's games.
pub struct Game<K = AnyKind> {
    /// The folder's name, which is also the game's address.
    pub slug: String,
    /// The rules that it is played by.
    pub kind: K,
    /// Its name.
    pub title: String,
    /// A sentence about it.
    pub description: String,
    /// The language of its interface.
    pub language: String,
    /// The first day.
    pub start: NaiveDate,
    /// The last day, if it ends.
    pub end: Option<NaiveDate>,
    pub(crate) position: u32,
    pub(crate) help: Option<Markdown>,
    pub(crate) notice: Option<Markdown>,
    pub(crate) schedule: Schedule,
}

/// The games that could be read, in the order of the home page.
pub(crate) fn read_games(folder: &Folder, settings: &Settings, problems: &mut Problems) -> Vec<Game<KindId>> {
    let files = problems.note(folder.files("content")).unwrap_or_default();
    let slugs: Vec<&str> = files
        .iter()
        .filter_map(|path| path.strip_suffix("/game.toml"))
        .filter(|slug| !slug.contains('/'))
        .collect();
    let folders: BTreeSet<&str> = files.iter().filter_map(|path| Some(path.split_once('/')?.0)).collect();
    for name in folders.iter().filter(|name| **name != "pages" && !slugs.contains(name)) {
        let fix = "add a game.toml (Notepad may have saved it as game.toml.txt), or remove the folder";
        problems.push(Place::file(format!("content/{name}")).warning("this folder is not a game", fix));
    }
    if slugs.is_empty() {
        problems.push(Problem::new("this site has no games", "add one with `almanac new GAME --kind KIND`"));
    }
    let read = slugs.par_iter().map(|slug| {
        let mut problems = Problems::default();
        (Game::read(folder, slug, &files, settings, &mut problems), problems)
    });
    let mut games = Vec::new();
    for (game, found) in read.collect::<Vec<_>>() {
        games.extend(game);
        problems.extend(found);
    }
    games.sort_by(|a, b| (a.position, &a.slug).cmp(&(b.position, &b.slug)));
    games
}

impl<K: KindName> Game<K> {
    /// The days on which it runs.
    pub fn calendar(&self) -> &Calendar {
        &self.schedule.calendar
    }

    /// Whether it runs, as of `date`, only on the days that have a written puzzle.
    pub fn is_written_on(&self, date: NaiveDate) -> bool {
        self.schedule.timeline.on(date).days.is_written()
    }

    /// Whether its days are made from the whole list, and not from a hand. A veto then deals a day again.
    pub fn composes(&self) -> bool {
        self.schedule.spec.composes
    }

    /// The answer to one who asks for the puzzle of a day that has none.
    pub(crate) fn no_puzzle(&self, date: NaiveDate) -> Problem {
        let fix = match (self.calendar().previous(date), self.calendar().next(date)) {
            (Some(previous), Some(next)) => format!("the nearest are on {previous} and {next}"),
            (Some(previous), None) if self.end.is_none() => format!("the last is on {previous}"),
            (None, Some(next)) if next != self.start => format!("the first is on {next}"),
            _ => format!(
                "it runs from {}{}",
                self.start,
                self.end.map(|end| format!(" to {end}")).unwrap_or_default()
            ),
        };
        Problem::new(format!("{} has no puzzle on {date}", self.slug), fix)
    }

    /// How many entries are in force on `date`, for a kind that has a list.
    pub fn entries_on(&self, date: NaiveDate) -> Option<usize> {
        self.schedule.spec.deck.map(|_| self.schedule.listed_on(date).iter().flatten().count())
    }

    /// Where its entries are, for a change that needs some.
    pub(crate) fn deck(&self) -> Result<DeckList, Problem> {
        let cause =
            format!("{} has no list: a {} game makes its own puzzles", self.slug, self.kind.into().name());
        self.schedule.spec.deck.ok_or_else(|| Problem::new(cause, "name a game that has words or questions"))
    }
}

impl Game<KindId> {
    fn read(
        folder: &Folder,
        slug: &str,
        files: &BTreeSet<String>,
        site: &Settings,
        problems: &mut Problems,
    ) -> Option<Self> {
        let mut keys = Keys::read_optional(folder, &game_file(slug), problems)?;
        let GameSettings { kind, title, description, language, position, span } =
            GameSettings::read(&mut keys, slug, site, problems)?;
        let spec = KindSpec::of(kind);
        let timeline = OptionTimeline::read(&mut keys, slug, &spec, problems);
        keys.finish(problems);
        check_files(slug, files, &spec, problems);
        let help = Markdown::read(folder, &format!("content/{slug}/help.md"), problems);
        let notice = Markdown::read(folder, &format!("content/{slug}/NOTICE.md"), problems);
        let schedule = Schedule::read(folder, slug, span, spec, timeline?, problems);
        let (slug, Span { start, end, .. }) = (slug.to_owned(), span);
        Some(Self { slug, kind, title, description, language, start, end, position, help, notice, schedule })
    }
}

/// A misspelt `retired/` or `pins.toml` would otherwise do nothing, and nobody would know.
fn check_files(slug: &str, files: &BTreeSet<String>, spec: &KindSpec, problems: &mut Problems) {
    let mut known = vec!["game.toml", "help.md", "NOTICE.md", "pins.toml", "notes.toml", "vetoes.toml"];
    known.extend(spec.deck.iter().flat_map(|deck| [deck.folder, "retired", "fixes.toml"]));
    known.extend(spec.dictionary);
    known.extend(spec.written.map(|_| WRITTEN_FOLDER));
    known.extend(spec.columns.iter().any(|column| column.role.is_media()).then_some(MEDIA_FOLDER));
    let inside =
        files.iter().filter_map(|path| path.strip_prefix(slug)?.strip_prefix('/')?.split('/').next());
    for name in inside.filter(|name| !known.contains(name)).collect::<BTreeSet<_>>() {
        let fix = suggest(name, &known, &format!("a game of this kind reads only {}", known.join(", ")));
        problems.push(Place::file(format!("content/{slug}/{name}")).warning("this is not used", fix));
    }
}
