//! A new site: a copy of the one that ships, or one game made from a list.

use std::collections::BTreeSet;

use almanac_games::KindId;
use almanac_games::text::unaccented;
use chrono::NaiveDate;

use super::draft::Proposal;
use super::journal::Label;
use super::maker::GameMaker;
use super::plan::titled;
use super::shipped::{shipped_files, shipped_slugs};
use super::{Author, Draft, GamePlan, Import};
use crate::content::{SITE_FILE, check_slug, time_zone};
use crate::input::{Folder, date_in_range};
use crate::problem::suggest;
use crate::{Problem, Problems};

/// What a new site begins with.
#[derive(Debug)]
#[non_exhaustive]
pub struct SitePlan<'a> {
    /// Its first day.
    pub start: NaiveDate,
    /// What makes its deal its own.
    pub seed: &'a str,
    /// Its name. By default, the list's or the shipped one.
    pub title: Option<&'a str>,
    /// The language of its interface, and of the shipped texts that are translated.
    pub language: Option<&'a str>,
    /// The publisher's time zone, such as `Europe/Lisbon`. One that Almanac doesn't know is left out.
    pub timezone: Option<&'a str>,
    /// What is played there.
    pub games: FirstGames<'a>,
    /// See [`GamePlan::listed`]. It is for a game that is made from a list.
    pub listed: bool,
    /// See [`GamePlan::first_number`]. It is for such a game too.
    pub first_number: Option<u32>,
}

impl<'a> SitePlan<'a> {
    /// A site with the default name and language.
    pub fn new(start: NaiveDate, seed: &'a str, games: FirstGames<'a>) -> Self {
        Self {
            start,
            seed,
            title: None,
            language: None,
            timezone: None,
            games,
            listed: false,
            first_number: None,
        }
    }
}

/// A new site's games.
#[derive(Debug)]
#[non_exhaustive]
pub enum FirstGames<'a> {
    /// Every game that ships.
    All,
    /// Some of those.
    Only(&'a [String]),
    /// One, made from a list. Its kind follows from the list unless it is given.
    From(&'a Import, Option<KindId>),
}

impl Author<'_> {
    /// Drafts a site in a folder that has none. No file that is there already is replaced.
    pub fn draft_site(&self, plan: &SitePlan<'_>) -> Result<Draft, Problems> {
        let mut folder = Folder::new(self.root);
        if folder.has(SITE_FILE) {
            let fix = "choose another folder, or add a game to this site with `almanac new`";
            return Err(Problem::new(format!("{} is a site already", self.root.display()), fix).into());
        }
        let start = date_in_range(plan.start)?;
        let mut values = vec![("start", start.to_string()), ("seed", quoted(plan.seed))];
        values.extend(plan.language.map(|language| ("language", quoted(language))));
        values.extend(plan.title.map(|title| ("title", quoted(title))));
        values.extend(
            plan.timezone.filter(|name| time_zone(name).is_ok()).map(|name| ("timezone", quoted(name))),
        );
        let mut report = None;
        let copied = match plan.games {
            FirstGames::All => shipped_slugs(self.builtins),
            FirstGames::Only(games) => {
                games.iter().map(|slug| self.shipped_game(slug)).collect::<Result<_, _>>()?
            }
            FirstGames::From(list, kind) => {
                let title = plan.title.map_or_else(|| titled(&list.stem()), str::to_owned);
                let slug = self.slug_for(&list.stem());
                let SitePlan { listed, first_number, language, .. } = *plan;
                let (list, name) = (Some(list), Some(title.as_str()));
                let game =
                    &GamePlan { kind, list, title: name, listed, first_number, ..GamePlan::new(&slug) };
                report = GameMaker { author: self, game, start, language, site_language: None }
                    .put(&mut folder)?;
                values.extend([("title", quoted(&title)), ("description", quoted(""))]);
                BTreeSet::new()
            }
        };
        let shipped = self.shipped_folder(plan.language)?;
        for name in copied.into_iter().chain(["pages"]) {
            for (path, bytes) in shipped_files(&shipped, name, start) {
                folder.put(format!("content/{name}/{path}"), bytes);
            }
        }
        folder.put(SITE_FILE, settings(&shipped.text_or_empty(SITE_FILE)?, &values));
        folder.refuse_to_replace()?;
        self.try_out(Proposal { report, ..Proposal::new(folder, Label::default()) }, None)
    }

    fn shipped_game<'a>(&self, slug: &'a str) -> Result<&'a str, Problem> {
        let shipped = shipped_slugs(self.builtins);
        let all = format!("the games are {}", Vec::from_iter(shipped.iter().copied()).join(", "));
        let unknown =
            || Problem::new(format!("no game \"{slug}\" ships with Almanac"), suggest(slug, &shipped, &all));
        shipped.contains(slug).then_some(slug).ok_or_else(unknown)
    }

    /// A file's name as an address: "Capitais da Europa" is `capitais-da-europa`.
    fn slug_for(&self, name: &str) -> String {
        let plain = unaccented(name).to_lowercase();
        let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let slug = Vec::from_iter(words).join("-");
        let mut pages = self.builtins.below("templates/site").chain(self.builtins.below("content/pages"));
        let is_taken = pages.any(|(path, _)| path.split('.').next() == Some(&slug));
        if is_taken || check_slug(&slug).is_err() { "daily".to_owned() } else { slug }
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// The shipped settings with their comments, and this site's own values.
fn settings(shipped: &str, values: &[(&str, String)]) -> String {
    let line = |line: &str| match values
        .iter()
        .find(|(key, _)| line.trim_start_matches("# ").split(" = ").next() == Some(key))
    {
        Some((key, value)) => format!("{key} = {value}\n"),
        None => format!("{line}\n"),
    };
    shipped.lines().map(line).collect()
}
