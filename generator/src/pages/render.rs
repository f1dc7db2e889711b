//! Which files a site has, and what goes in each.

use std::sync::{Mutex, PoisonError};

use almanac_games::Dictionary;
use almanac_games::published::{BlocklistFile, FORMAT, GameListing, ListedGame, SiteFile};
use chrono::Datelike;
use rayon::prelude::*;
use serde_json::json;
use tera::{Context, Map, Value};

use super::archive;
use super::views::{DayView, GameView, PageView, SiteView};
use crate::game::{Game, KindName};
use crate::schedule::Run;
use crate::theme::{Assets, Theme};
use crate::{Day, Edition, Problem, Problems};

/// Where a site's files go. It is called from several threads, once for each path, in no fixed order.
pub trait Sink: Sync {
    /// Takes a file. `path` is relative, with forward slashes.
    fn file(&self, path: &str, bytes: &[u8]) -> Result<(), Problem>;
}

impl<F: Fn(&str, &[u8]) -> Result<(), Problem> + Sync> Sink for F {
    fn file(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self(path, bytes)
    }
}

/// A sink for finding out whether a site renders.
#[derive(Clone, Copy, Debug)]
pub struct Discard;

impl Sink for Discard {
    fn file(&self, _: &str, _: &[u8]) -> Result<(), Problem> {
        Ok(())
    }
}

impl<K: KindName> Edition<'_, K> {
    /// Roughly how many files [`Self::render`] makes.
    pub fn file_count(&self) -> usize {
        let assets = self.site.theme.asset_sources.assets().map_or(0, |assets| assets.files.len());
        assets + self.games().map(|(_, days)| 2 * days.len()).sum::<usize>()
    }

    /// Makes every file of the site. After an error the sink has only some of them.
    pub fn render(&self, sink: &dyn Sink) -> Result<(), Problems> {
        let renderer = Renderer::new(self, sink)?;
        rayon::scope(|scope| {
            scope.spawn(|_| renderer.copies());
            scope.spawn(|_| renderer.site_pages());
            Vec::from_iter(self.runs()).into_par_iter().for_each(|(game, run)| renderer.game(game, run));
        });
        renderer.problems.into_inner().unwrap_or_else(PoisonError::into_inner).or(())
    }
}

struct Renderer<'a, K> {
    edition: &'a Edition<'a, K>,
    theme: &'a Theme,
    assets: &'a Assets,
    sink: &'a dyn Sink,
    /// The variables of every page.
    common: Context,
    problems: Mutex<Problems>,
}

/// A template's file name as a path of the site: `stats.html` is `stats/index.html`, and `feed.xml` itself.
fn path_of(name: &str) -> String {
    match name.strip_suffix(".html") {
        Some("index" | "404") | None => name.to_owned(),
        Some(stem) => format!("{stem}/index.html"),
    }
}

impl<'a, K: KindName> Renderer<'a, K> {
    fn new(edition: &'a Edition<'a, K>, sink: &'a dyn Sink) -> Result<Self, Problems> {
        let (site, theme) = (edition.site, &edition.site.theme);
        let assets = theme.asset_sources.assets()?;
        let pages = site.pages.iter().map(|page| json!({ "slug": page.slug, "title": page.title }));
        let mut common = Context::new();
        common.insert(
            "site",
            &SiteView {
                settings: &site.settings,
                csp: site.policy()?.meta(),
                count_plays: site.more.count_plays,
            },
        );
        common.insert(
            "games",
            &Vec::from_iter(edition.games().map(|(game, days)| GameView::new(edition, game, days))),
        );
        common.insert("look", &site.settings.look);
        common.insert("pages", &Vec::from_iter(pages));
        common.insert("assets", &assets.folder);
        common.insert("asset_files", &Vec::from_iter(assets.files.keys()));
        common.insert("imports", &assets.imports);
        common.insert("replaced_assets", &assets.replaced);
        common.insert_value("game", Value::none());
        common.insert_value("day", Value::none());
        common.insert_value("once", Map::new().into());
        Ok(Self { edition, theme, assets, sink, common, problems: Mutex::default() })
    }

    fn context(&self, language: &str) -> Context {
        let strings = &self.theme.strings[language];
        let mut context = self.common.clone();
        context.insert("language", language);
        context.insert("direction", &strings.dates.direction);
        context.insert("t", &strings.sections);
        context.insert("entries", &self.assets.entries[language]);
        context
    }

    /// Passes on a value, or keeps its failure, once.
    fn note<T>(&self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        let keep = |found: Problems| {
            let mut problems = self.problems.lock().unwrap_or_else(PoisonError::into_inner);
            let new =
                Vec::from_iter(found.into_iter().filter(|new| problems.iter().all(|known| known != new)));
            problems.extend(new);
        };
        result.map_err(|found| keep(found.into())).ok()
    }

    /// A file in `static/` takes the place of one that is made.
    fn file(&self, path: &str, bytes: &[u8]) -> bool {
        self.theme.statics.contains(path) || self.note(self.sink.file(path, bytes)).is_some()
    }

    /// Makes the page at `path`, unless it is blank. A failure is noted.
    fn page(&self, template: &str, path: &str, context: &mut Context) -> bool {
        let root = match path.matches('/').count() {
            // It is shown at whatever address was asked for.
            _ if path == "404.html" => self.edition.site.settings.base_path.clone(),
            0 => "./".to_owned(),
            depth => "../".repeat(depth),
        };
        context.insert_value("root", root.into());
        context.insert_value("path", path.strip_suffix("index.html").unwrap_or(path).into());
        let Some(text) = self.note(self.theme.templates.render(template, context)) else { return false };
        let text = text.trim_start();
        text.is_empty() || self.file(path, text.as_bytes())
    }

    fn copies(&self) {
        for (path, bytes) in &self.assets.files {
            self.file(&format!("{}{path}", self.assets.folder), bytes);
        }
        for path in &self.theme.statics {
            let source = self.edition.site.folder.large(&format!("static/{path}"));
            self.note(source.and_then(|source| self.sink.file(path, &source.bytes)));
        }
    }

    fn site_pages(&self) {
        let (edition, site) = (self.edition, self.edition.site);
        let mut context = self.context(&site.settings.language);
        for page in &site.pages {
            let mut context = context.clone();
            context.insert(
                "page",
                &PageView { slug: &page.slug, title: &page.title, html: page.body.html("../") },
            );
            self.page("page.html", &format!("{}/index.html", page.slug), &mut context);
        }
        let games = edition.games().map(|(game, days)| {
            GameView::new(edition, game, days).with_history(
                edition,
                days,
                &self.theme.strings[&game.language].dates,
            )
        });
        context.insert("games", &Vec::from_iter(games));
        context.insert("released", &edition.released());
        for (template, name) in self.theme.templates.in_folder("site/") {
            let path = path_of(name);
            let is_a_page = site.pages.iter().any(|page| path == format!("{}/index.html", page.slug));
            if !(is_a_page || path == "index.html" && self.opens_on_its_game()) {
                self.page(template, &path, &mut context);
            }
        }
        if !site.blocklist.is_empty() {
            let file = BlocklistFile::new(site.blocklist.iter().cloned().collect());
            self.file(BlocklistFile::PATH, format!("{}\n", json!(file)).as_bytes());
        }
        self.file("games.json", format!("{:#}\n", json!(self.games_file())).as_bytes());
    }

    /// A list of one game is a detour, unless the publisher wrote a home page.
    fn opens_on_its_game(&self) -> bool {
        self.edition.site.games.len() == 1 && !self.edition.site.folder.has("templates/site/index.html")
    }

    fn games_file(&self) -> SiteFile {
        let settings = &self.edition.site.settings;
        let games = self.edition.games().map(|(game, days)| {
            let listing = GameListing {
                game: game.slug.clone(),
                kind: game.kind.into().name().to_owned(),
                title: game.title.clone(),
                description: game.description.clone(),
                language: game.language.clone(),
                start: game.start,
                end: game.end,
                last: days.last().map(|day| day.date),
                order: game.kind.into().order(),
            };
            ListedGame::new(listing, game.calendar())
        });
        let mut file =
            SiteFile::new(&settings.title, &settings.base_url, games.collect(), self.edition.last());
        file.count_plays = self.edition.site.more.count_plays;
        file.blocklist = !self.edition.site.blocklist.is_empty();
        file
    }

    fn game(&self, game: &Game<K>, run: &Run) {
        let (slug, days, dates) = (&game.slug, &run.days, &self.theme.strings[&game.language].dates);
        let template = format!("kinds/{}.html", game.kind.into().name());
        let mut context = self.context(&game.language);
        context.insert("game", &GameView::new(self.edition, game, days));

        self.page(&template, &format!("{slug}/index.html"), &mut context);
        if self.opens_on_its_game() {
            self.page(&template, "index.html", &mut context);
        }
        let of_its_kind = format!("kinds/{}/", game.kind.into().name());
        for (template, name) in
            self.theme.templates.in_folder("game/").chain(self.theme.templates.in_folder(&of_its_kind))
        {
            self.page(template, &format!("{slug}/{}", path_of(name)), &mut context);
        }

        let index = json!({ "format": FORMAT, "game": slug, "dates": Vec::from_iter(days.iter().map(|day| &day.name)) });
        self.file(&format!("{slug}/index.json"), format!("{index}\n").as_bytes());
        Vec::from_iter(run.guess_lists.iter()).into_par_iter().for_each(|list| {
            let (hash, words) = (list.hash(), list.dictionary());
            self.file(&format!("{slug}/{}", Dictionary::file_name(hash)), words.to_text().as_bytes());
            self.file(
                &format!("{slug}/{}", Dictionary::packed_file_name(hash)),
                words.to_packed().as_bytes(),
            );
        });

        let used = days.iter().flat_map(|day| &day.media);
        for (address, source) in game.schedule.media.files(used) {
            if let Some(source) = self.note(self.edition.site.folder.large(source)) {
                self.file(&format!("{slug}/{address}"), &source.bytes);
            }
        }

        let built = game.start..=game.end.map_or(self.edition.last(), |end| end.min(self.edition.last()));
        let years = archive::years(&built);
        let this_year = self.edition.now.year().clamp(*years.start(), *years.end());
        years.into_par_iter().for_each(|year| {
            let mut context = context.clone();
            context.extend(archive::context(year, &built, run, dates));
            self.page("archive.html", &format!("{slug}/archive/{year}/index.html"), &mut context);
            if year == this_year {
                self.page("archive.html", &format!("{slug}/archive/index.html"), &mut context);
            }
        });

        self.days(game, days, &template, context);
    }

    /// An archive is thousands of pages that differ in a few words, so the components that they share are drawn once.
    fn days(&self, game: &Game<K>, days: &[Day], template: &str, mut context: Context) {
        let dates = &self.theme.strings[&game.language].dates;
        context.insert_value("root", "../../".into());
        context.insert_value("once", self.theme.templates.draw_once(context.clone()));
        let write = |context: &mut Context, (index, day): (usize, &Day)| {
            let [page, puzzle] =
                ["index.html", "puzzle.json"].map(|name| [&game.slug, &*day.name, name].join("/"));
            context.insert("day", &DayView::new(days, index, dates));
            self.page(template, &page, context) && self.file(&puzzle, day.json.as_bytes())
        };
        // One failure is enough to tell of: the rest of the days would only repeat it.
        days.par_iter().enumerate().map_with(context, write).all(|made| made);
    }
}
