//! The site that ships, from which new sites and games borrow.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::Author;
use super::toml_file::TomlFile;
use crate::content::{DatedOptions, GameSettings, Lists, OptionTimeline, SITE_FILE, Settings, game_file};
use crate::input::{Folder, Keys, Listed};
use crate::kind_spec::KindSpec;
use crate::theme::nearest_files;
use crate::{Builtins, Problem, Problems, Site};

/// The settings of the games that ship. Their lists are long, and are read only when asked for.
pub(super) struct Shipped {
    pub folder: Folder,
    /// That of their site.
    pub language: String,
    /// In the order of the home page.
    pub games: Vec<ShippedGame>,
}

pub(super) struct ShippedGame {
    pub slug: String,
    pub settings: GameSettings,
    timeline: OptionTimeline,
}

impl Author<'_> {
    /// The shipped site's files, with the translation that serves `language` laid over them, if there is one. A TOML
    /// file there gives some keys, and any other replaces its namesake.
    pub(super) fn shipped_folder(&self, language: Option<&str>) -> Result<Folder, Problem> {
        // Nothing can be below a file, so no file on the disk is seen.
        let mut folder = Folder::new(&self.root.join(SITE_FILE));
        self.builtins.below("content").for_each(|(path, bytes)| folder.put(format!("content/{path}"), bytes));
        let translation = language.map(|tag| nearest_files(self.builtins, "translations", tag));
        for (name, bytes) in translation.unwrap_or_default() {
            let path = name.split_once('/').map(|(_, path)| format!("content/{path}"));
            let Some(path) = path.filter(|path| folder.has(path)) else { continue };
            if path.ends_with(".toml") {
                let mut file = TomlFile::open(&folder, path)?;
                file.set_all(&String::from_utf8_lossy(bytes))?;
                file.put(&mut folder);
            } else {
                folder.put(path, bytes);
            }
        }
        Ok(folder)
    }

    pub(super) fn shipped(&self, language: Option<&str>) -> Result<Shipped, Problems> {
        let folder = self.shipped_folder(language)?;
        let (site, mut problems) = (Site::settings(&folder, &|_| None)?, Problems::default());
        let slugs = shipped_slugs(self.builtins).into_iter();
        let mut games =
            Vec::from_iter(slugs.filter_map(|slug| ShippedGame::read(&folder, slug, &site, &mut problems)));
        games.sort_by_key(|game| game.settings.position);
        problems.or(Shipped { folder, language: site.language, games })
    }
}

impl Shipped {
    /// The lines of a game's guess lists.
    pub fn guesses(&self, game: &ShippedGame) -> impl Iterator<Item = Listed> {
        let (spec, start) = (KindSpec::of(game.settings.kind), game.settings.span.start);
        let (lists, _) =
            Lists::read(&self.folder, &game.slug, start, &spec, &game.timeline, &mut Problems::default());
        lists.guesses.into_values().flat_map(|file| file.lines)
    }
}

impl ShippedGame {
    fn read(folder: &Folder, slug: &str, site: &Settings, problems: &mut Problems) -> Option<Self> {
        let mut keys = Keys::read_optional(folder, &game_file(slug), problems)?;
        let settings = GameSettings::read(&mut keys, slug, site, problems)?;
        let timeline = OptionTimeline::read(&mut keys, slug, &KindSpec::of(settings.kind), problems)?;
        Some(Self { slug: slug.to_owned(), settings, timeline })
    }

    pub fn options_on(&self, date: NaiveDate) -> &DatedOptions {
        self.timeline.on(date)
    }
}

pub(super) fn shipped_slugs(builtins: &Builtins) -> BTreeSet<&str> {
    builtins.below("content").filter_map(|(path, _)| path.strip_suffix("/game.toml")).collect()
}

/// The files in one folder of the shipped site. Each list there is one file, renamed to count from `start`.
pub(super) fn shipped_files<'a>(
    shipped: &'a Folder,
    name: &'a str,
    start: NaiveDate,
) -> impl Iterator<Item = (String, &'a [u8])> {
    shipped.edits.iter().filter_map(move |(path, bytes)| {
        let path = path.strip_prefix("content/")?.strip_prefix(name)?.strip_prefix('/')?;
        let bytes = bytes.as_deref()?;
        let (folder, file) = path.rsplit_once('/').unwrap_or_default();
        Some(match file.split_once('.') {
            Some((stem, extension)) if stem.parse::<NaiveDate>().is_ok() => {
                (format!("{folder}/{start}.{extension}"), bytes)
            }
            _ => (path.to_owned(), bytes),
        })
    })
}
