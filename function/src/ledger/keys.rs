//! The name of everything that the ledger keeps. These are a stored format: see `docs/dynamodb.md`.

use chrono::NaiveDate;

use crate::PlayerId;
use crate::store::{Key, Span};

/// How many partitions a list of leaders is spread over.
const LEADER_SHARDS: u8 = 4;

/// What the names of each kind of partition, and of streaks' tallies, begin with.
pub const PLAYERS: &str = "player/";
pub const GROUPS: &str = "group/";
pub const CLASSES: &str = "class/";
pub const MARKS: &str = "marks/";
pub const LEADERS: &str = "leaders/";
pub const STREAKS: &str = "streaks/";

fn player(id: PlayerId) -> String {
    format!("{PLAYERS}{id}")
}

/// Whose partition this is.
pub fn player_of(partition: &str) -> Option<PlayerId> {
    partition.strip_prefix(PLAYERS)?.parse().ok()
}

pub fn profile(id: PlayerId) -> Key {
    Key::new(player(id), "profile")
}

pub fn result(id: PlayerId, game: &str, date: NaiveDate) -> Key {
    Key::new(player(id), format!("result/{game}/{date}"))
}

/// The game and date of a result's key.
pub fn result_of(key: &Key) -> Option<(&str, &str)> {
    player_of(&key.partition).and(key.sort.strip_prefix("result/")?.split_once('/'))
}

/// The results whose `GAME/DATE` begins with `prefix`, and comes after `after`.
pub fn results(id: PlayerId, prefix: &str, after: Option<&str>) -> Span {
    let after = after.map(|after| format!("result/{after}"));
    Span { after, ..Span::new(player(id), format!("result/{prefix}")) }
}

pub fn group(id: &str) -> Key {
    Key::new(format!("{GROUPS}{id}"), "group")
}

pub fn class(id: &str) -> Key {
    Key::new(format!("{CLASSES}{id}"), "class")
}

/// The partition of a seat's marks.
pub fn marks(class: &str, seat: &str) -> String {
    format!("{MARKS}{class}/{seat}")
}

/// The seat's marks for the month of `date`.
pub fn sheet(class: &str, seat: &str, game: &str, date: NaiveDate) -> Key {
    Key::new(marks(class, seat), format!("{game}/{}", date.format("%Y-%m")))
}

/// The tally, and the list of leaders, of a day's scores.
pub fn scores(game: &str, date: NaiveDate) -> String {
    format!("scores/{game}/{date}")
}

/// The list of a day's regulars.
pub fn regulars(game: &str, date: NaiveDate) -> String {
    format!("regulars/{game}/{date}")
}

/// The tally, and the list of leaders, of the streaks that end on `last`.
pub fn streaks(game: &str, last: NaiveDate) -> String {
    format!("{STREAKS}{game}/{last}")
}

/// The tally whose highest number is the longest streak ever.
pub fn longest(game: &str) -> String {
    format!("longest/{game}")
}

/// The tally of a quiz: at 0 its players, and from 1 the misses of each question.
pub fn misses(game: &str, date: NaiveDate, puzzle: &str) -> String {
    format!("misses/{game}/{date}/{puzzle}")
}

/// The game and date of a tally of scores or misses.
pub fn day_of(tally: &str) -> Option<(&str, NaiveDate)> {
    let mut parts = tally.strip_prefix("scores/").or(tally.strip_prefix("misses/"))?.split('/');
    Some((parts.next()?, parts.next()?.parse().ok()?))
}

/// The tally of a puzzle's anonymous plays, by [`Event`](crate::usage::Event).
pub fn plays(game: &str, date: NaiveDate) -> String {
    format!("plays/{game}/{date}")
}

/// The game and date of such a tally.
pub fn plays_of(tally: &str) -> Option<(&str, NaiveDate)> {
    let (game, date) = tally.strip_prefix("plays/")?.split_once('/')?;
    Some((game, date.parse().ok()?))
}

/// The report of a player's name.
pub fn report(id: PlayerId) -> Key {
    Key::new(reports().partition, id)
}

pub fn reports() -> Span {
    Span::new("reports", "")
}

/// How many names the player with this pseudonym has reported today.
pub fn reporter(pseudonym: &str) -> Key {
    Key::new(format!("reporter/{pseudonym}"), "made")
}

/// A place in a list of leaders, which is in order of `sort_key` and then of time.
pub fn leader(list: &str, sort_key: &str, at: i64, id: PlayerId) -> Key {
    Key::new(leader_shard(list, id.shard(LEADER_SHARDS)), format!("{sort_key}/{at:014x}/{id}"))
}

pub fn leaders(list: &str) -> impl Iterator<Item = Span> {
    (0..LEADER_SHARDS).map(move |shard| Span::new(leader_shard(list, shard), ""))
}

fn leader_shard(list: &str, shard: u8) -> String {
    format!("{LEADERS}{list}/{shard}")
}
