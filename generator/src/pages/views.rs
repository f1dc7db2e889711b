//! The variables that templates see. They are public: add to them, and take nothing away.

use almanac_games::calendar::{Calendar, release};
use almanac_games::{KindId, Order};
use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::content::{Markdown, Settings};
use crate::game::{Game, KindName};
use crate::theme::Dates;
use crate::{Day, Edition};

/// Days of each game in the feed.
const RECENT: usize = 30;

/// `site`.
#[derive(Serialize)]
pub(super) struct SiteView<'a> {
    #[serde(flatten)]
    pub settings: &'a Settings,
    pub csp: &'a str,
    pub count_plays: bool,
}

/// `game`, and each of `games`.
#[derive(Serialize)]
pub(super) struct GameView<'a> {
    slug: &'a str,
    kind: KindId,
    title: &'a str,
    description: &'a str,
    language: &'a str,
    start: NaiveDate,
    end: Option<NaiveDate>,
    first: Option<NaiveDate>,
    last: Option<NaiveDate>,
    calendar: Option<&'a Calendar>,
    order: Order,
    help: String,
    notice: Option<String>,
    options: &'a Map<String, Value>,
    guess_list: Option<&'a str>,
    #[serde(flatten)]
    history: Option<History<'a>>,
}

/// What only the site's own pages are told of a game, because it changes every day.
#[derive(Serialize)]
struct History<'a> {
    released_days: Vec<&'a str>,
    recent: Vec<DayView<'a>>,
}

impl<'a> GameView<'a> {
    pub fn new<K: KindName>(edition: &Edition<'_, K>, game: &'a Game<K>, days: &'a [Day]) -> Self {
        let current = days.partition_point(|day| day.date <= edition.now.date_naive()).saturating_sub(1);
        let html = |markdown: &Markdown| markdown.html(&edition.site.settings.base_path);
        Self {
            slug: &game.slug,
            kind: game.kind.into(),
            title: &game.title,
            description: &game.description,
            language: &game.language,
            start: game.start,
            end: game.end,
            first: game.calendar().days(game.start..=NaiveDate::MAX).next(),
            last: days.last().map(|day| day.date),
            calendar: Some(game.calendar()).filter(|calendar| !calendar.is_plain()),
            order: game.kind.into().order(),
            help: game.help.as_ref().map(html).unwrap_or_default(),
            notice: game.notice.as_ref().map(html),
            options: &game.schedule.timeline.on(edition.now.date_naive().max(game.start)).values,
            guess_list: days.get(current).and_then(|day| day.guess_list.as_deref()),
            history: None,
        }
    }

    pub fn with_history<K: KindName>(self, edition: &Edition<'_, K>, days: &'a [Day], dates: &Dates) -> Self {
        let released = &days[..days.partition_point(|day| day.date <= edition.released())];
        let begins = |day: &Day| beginning(day.date, edition.site.more.timezone);
        let begun = &released[..released.partition_point(|day| begins(day) <= edition.now)];
        let recent = (0..begun.len()).rev().take(RECENT).map(|index| DayView {
            published: Some(begins(&begun[index]).to_rfc3339()),
            ..DayView::new(begun, index, dates)
        });
        let history = History {
            released_days: released.iter().map(|day| &*day.name).collect(),
            recent: recent.collect(),
        };
        Self { history: Some(history), ..self }
    }
}

/// When `date` begins in `zone`, or else anywhere. Where the clocks skip midnight, that is later in the day.
fn beginning(date: NaiveDate, zone: Option<Tz>) -> DateTime<Utc> {
    let mut hours = (0..=24).map(|hour| date.and_time(NaiveTime::MIN) + TimeDelta::hours(hour));
    let local = zone.and_then(|zone| hours.find_map(|time| time.and_local_timezone(zone).earliest()));
    local.map_or_else(|| release(date), |time| time.to_utc())
}

/// `day`.
#[derive(Serialize)]
pub(super) struct DayView<'a> {
    date: &'a str,
    number: u32,
    title: String,
    previous: Option<&'a str>,
    next: Option<&'a str>,
    headline: &'a str,
    byline: &'a str,
    guess_list: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    published: Option<String>,
}

impl<'a> DayView<'a> {
    pub fn new(days: &'a [Day], index: usize, dates: &Dates) -> Self {
        let Day { date, ref name, number, ref notes, ref guess_list, .. } = days[index];
        Self {
            date: name,
            number,
            title: dates.long(date),
            previous: index.checked_sub(1).map(|before| &*days[before].name),
            next: days.get(index + 1).map(|day| &*day.name),
            headline: &notes.headline,
            byline: &notes.byline,
            guess_list: guess_list.as_deref(),
            published: None,
        }
    }
}

/// `page`, and each of `pages`.
#[derive(Serialize)]
pub(super) struct PageView<'a> {
    pub slug: &'a str,
    pub title: &'a str,
    pub html: String,
}
