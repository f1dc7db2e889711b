//! `content/site.toml`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use chrono_tz::{TZ_VARIANTS, Tz};
use serde::Serialize;
use serde_json::Value;
use url::Url;

use super::{Environment, Look, SITE_FILE, Seed};
use crate::input::{Folder, Keys};
use crate::problem::suggest;
use crate::{Problem, Problems};

/// Tomorrow has begun somewhere for most of today, and a day's build may run late.
const AHEAD: RangeInclusive<u32> = 2..=1000;

/// A site's own settings. Templates see them as `site`.
#[derive(Clone, Debug, Serialize)]
pub struct Settings {
    /// The site's name.
    pub title: String,
    /// A sentence for the home page and for previews.
    pub description: String,
    /// Where the site is served, ending in a slash.
    pub base_url: String,
    /// The path of `base_url`.
    pub base_path: String,
    /// The interface's language, unless a game has its own.
    pub language: String,
    /// The first day, unless a game has its own.
    pub start: NaiveDate,
    /// How many days after today are built.
    pub ahead: u32,
    /// What stands before `/api/v1`: empty for the page's own origin, and `None` for a site with no function.
    pub api_url: Option<String>,
    /// The publisher's logo, colours and font.
    pub look: Look,
    /// The origins that may show the site in a frame.
    pub embed: Vec<String>,
    /// Further sources for the content security policy, by directive.
    #[serde(skip)]
    pub csp: BTreeMap<String, Vec<String>>,
    /// Whatever the site's own templates need.
    pub extra: serde_json::Map<String, Value>,
}

/// The settings that [`Settings`], being released, has no place for.
pub(crate) struct MoreSettings {
    /// Where the publisher's own days begin.
    pub timezone: Option<Tz>,
    /// Whether pages tell the function of each game that is begun or finished.
    pub count_plays: bool,
}

/// Whether a file's path can be put after it, and it gives away no login.
pub(crate) fn is_plain_url(url: &Url) -> bool {
    url.query().is_none() && url.fragment().is_none() && url.username().is_empty()
}

fn web_address(text: &str) -> Result<Url, String> {
    Url::parse(text)
        .ok()
        .filter(|url| ["http", "https"].contains(&url.scheme()) && is_plain_url(url))
        .ok_or_else(|| {
            "write a whole address with no ? or #, such as https://example.org/puzzles/".to_owned()
        })
}

fn api_address(text: &str) -> Result<String, String> {
    let address = if text.is_empty() || text == "/" { String::new() } else { web_address(text)?.into() };
    let address = address.trim_end_matches('/');
    Ok(address.strip_suffix("/api/v1").unwrap_or(address).to_owned())
}

pub(crate) fn time_zone(name: &str) -> Result<Tz, String> {
    let known = TZ_VARIANTS.iter().map(|zone| zone.name());
    name.parse().map_err(|_| suggest(name, known, "name a time zone by a city, such as \"Europe/Lisbon\""))
}

/// Checks the shape of a language's tag, which goes into pages and file names. A browser's `Intl` throws on any but
/// a language, a script, a region and distinct variants, in that order.
pub(crate) fn language_tag(text: &str) -> Result<String, String> {
    let lower = text.to_ascii_lowercase();
    let made_of = |part: &str, lengths: RangeInclusive<usize>, kind: fn(&u8) -> bool| {
        lengths.contains(&part.len()) && part.as_bytes().iter().all(kind)
    };
    let mut parts = lower.split('-').peekable();
    let language = parts.next_if(|part| made_of(part, 2..=3, u8::is_ascii_alphabetic));
    parts.next_if(|script| made_of(script, 4..=4, u8::is_ascii_alphabetic));
    parts.next_if(|region| {
        made_of(region, 2..=2, u8::is_ascii_alphabetic) || made_of(region, 3..=3, u8::is_ascii_digit)
    });
    let mut seen = BTreeSet::new();
    let is_variant = |part: &str| {
        let shortest = if part.starts_with(|c: char| c.is_ascii_digit()) { 4 } else { 5 };
        made_of(part, shortest..=8, u8::is_ascii_alphanumeric)
    };
    let well_formed = language.is_some() && parts.all(|part| is_variant(part) && seen.insert(part));
    well_formed
        .then(|| text.to_owned())
        .ok_or_else(|| "write a language tag, such as en, fi or pt-PT".to_owned())
}

impl Settings {
    /// Whatever is wrong has a stand-in, so that the games can be checked in the same run.
    pub(crate) fn read(
        folder: &Folder,
        environment: Environment<'_>,
        problems: &mut Problems,
    ) -> (Self, Seed, MoreSettings) {
        match Keys::read_optional(folder, SITE_FILE, problems) {
            Some(keys) => Self::from_keys(keys, folder, environment, problems),
            None => Self::from_keys(Keys::empty(SITE_FILE), folder, environment, &mut Problems::default()),
        }
    }

    fn from_keys(
        mut keys: Keys,
        folder: &Folder,
        environment: Environment<'_>,
        problems: &mut Problems,
    ) -> (Self, Seed, MoreSettings) {
        keys.require("title", "\"Our puzzles\"", problems);
        keys.require("start", "2027-03-01", problems);
        let mut settings = Self {
            title: keys.take("title", problems).unwrap_or_default(),
            description: keys.take("description", problems).unwrap_or_default(),
            base_url: "http://localhost/".to_owned(),
            base_path: "/".to_owned(),
            language: keys
                .take_checked("language", problems, language_tag)
                .unwrap_or_else(|| "en".to_owned()),
            start: keys.take_date("start", problems).unwrap_or(NaiveDate::MIN),
            ahead: keys.take("ahead", problems).unwrap_or(7),
            api_url: keys.take_checked("api_url", problems, api_address),
            look: Look::read(keys.take_table("look", problems), folder, problems),
            embed: keys.take("embed", problems).unwrap_or_default(),
            csp: keys.take("csp", problems).unwrap_or_default(),
            extra: keys.take("extra", problems).unwrap_or_default(),
        };
        if let Some(url) = keys.take_checked("base_url", problems, web_address) {
            settings.serve_at(&url);
        }
        if !AHEAD.contains(&settings.ahead) {
            let fix = format!(
                "choose from {} to {}, so that every time zone has its puzzle",
                AHEAD.start(),
                AHEAD.end()
            );
            problems.push(keys.place_of("ahead").error(format!("`ahead` can't be {}", settings.ahead), fix));
        }
        let seed = Seed::read(&mut keys, environment, problems);
        let timezone = keys.take_checked("timezone", problems, time_zone);
        let count_plays = keys.take("count_plays", problems).unwrap_or_default();
        keys.finish(problems);
        (settings, seed, MoreSettings { timezone, count_plays })
    }

    /// Builds for another address than the one in `site.toml`.
    pub fn set_base_url(&mut self, address: &str) -> Result<(), Problems> {
        let url = web_address(address)
            .map_err(|fix| Problem::new(format!("\"{address}\" can't be a base URL"), fix))?;
        self.serve_at(&url);
        Ok(())
    }

    fn serve_at(&mut self, url: &Url) {
        self.base_url = format!("{}/", url.as_str().trim_end_matches('/'));
        self.base_path = format!("{}/", url.path().trim_end_matches('/'));
    }
}

#[cfg(test)]
mod tests {
    use super::language_tag;

    #[test]
    fn only_tags_that_a_browser_takes_are_accepted() {
        for tag in ["en", "pt-PT", "yue", "sr-Latn-RS", "es-419", "de-CH-1996", "ca-valencia"] {
            assert_eq!(language_tag(tag).as_deref(), Ok(tag));
        }
        for tag in
            ["", "english", "pt_PT", "zh-yue", "sr-RS-Latn", "en-GB-oed", "pt-PT-BR", "de-1996-1996", "en-"]
        {
            assert!(language_tag(tag).is_err(), "{tag}");
        }
    }
}
