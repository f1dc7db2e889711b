//! Marks: what a class keeps of a result. A seat has one sheet of them for each game and month.

use std::collections::BTreeSet;

use almanac_games::calendar::{Calendar, LONGEST_OPEN};
use chrono::{DateTime, Datelike, Days, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Class, Seat};
use crate::PlayerId;
use crate::ledger::{Account, Ledger, Played, is_default, keys};
use crate::store::{Key, Span, StoreError, retry};

/// For how long after a date has closed a class still takes its result.
const LATE_WORK: Days = Days::new(60);
/// How many sheets are read at a time; each hundred takes a connection.
const SHEETS_AT_ONCE: usize = 1000;

/// Whether a date that has closed did so recently enough for late work.
pub(crate) fn may_be_late(calendar: &Calendar, date: NaiveDate, now: DateTime<Utc>) -> bool {
    calendar.closes(date) >= now.date_naive() - LATE_WORK
}

/// No class takes a mark at `now` for a date before this.
fn earliest_mark(now: DateTime<Utc>) -> NaiveDate {
    now.date_naive() - LATE_WORK - LONGEST_OPEN
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub date: NaiveDate,
    /// The puzzle's `id`.
    pub puzzle: String,
    pub score: u32,
    pub won: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
    /// In a game with questions, the places of those that were missed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub missed: Option<Vec<usize>>,
    /// Enough of the moves' hash to tell the same game, sent again, from another.
    moves: String,
}

impl Mark {
    fn new(result: &Played, late: bool) -> Self {
        let Played { date, score, won, .. } = *result;
        let moves = Sha256::digest(serde_json::to_vec(&result.moves).expect("they are JSON already"));
        let (puzzle, missed) = (result.puzzle.clone(), result.missed.clone());
        Self { date, puzzle, score, won, late, missed, moves: hex::encode(&moves[..4]) }
    }
}

/// A month's marks, in order of date. One that is stored has at least one.
#[derive(Serialize, Deserialize)]
struct Sheet {
    game: String,
    marks: Vec<Mark>,
}

impl Ledger {
    /// Files a result that has been counted with each of the player's classes for its game.
    pub(crate) async fn mark(&self, account: &Account, result: &Played) -> Result<(), StoreError> {
        if !account.profile.classes.is_empty() && !result.removed && result.date >= earliest_mark(self.now())
        {
            self.file(account.id, &result.game, &[Mark::new(result, false)]).await?;
        }
        Ok(())
    }

    /// Files a late result, and gives whether any class lacked that day. `None` if the day has other moves in them all.
    pub(crate) async fn mark_late(
        &self,
        player: PlayerId,
        result: &Played,
    ) -> Result<Option<bool>, StoreError> {
        let mark = Mark::new(result, true);
        let Filed { is_new, earlier } = self.file(player, &result.game, std::slice::from_ref(&mark)).await?;
        Ok((is_new || earlier.iter().any(|first| first.moves == mark.moves)).then_some(is_new))
    }

    /// Files what a player sent on time before they had their seats, as far back as late work goes. They could not
    /// hand those days in otherwise, since a first result stands.
    pub(crate) async fn mark_recent(&self, player: PlayerId) -> Result<(), StoreError> {
        let account = self.account(player).await?;
        let classes = self.classes(&account.profile.classes).await?;
        for game in BTreeSet::from_iter(classes.iter().map(|class| &class.game)) {
            let after = format!("{game}/{}", earliest_mark(self.now()));
            let results = self.results(account.id, &format!("{game}/"), Some(&after), usize::MAX).await?;
            let counted = results.iter().filter(|result| !result.removed);
            let marks = Vec::from_iter(counted.map(|result| Mark::new(result, false)));
            if !marks.is_empty() {
                self.file(account.id, game, &marks).await?;
            }
        }
        Ok(())
    }

    /// Each seat's marks for these `dates` of a game, which are in order.
    pub(crate) async fn marks_on(
        &self,
        class: &Class,
        seats: &[&Seat],
        game: &str,
        dates: &[NaiveDate],
    ) -> Result<Vec<Vec<Mark>>, StoreError> {
        let mut months = Vec::from_iter(dates.iter().filter(|&&date| date >= earliest_mark(class.made)));
        months.dedup_by_key(|date| (date.year(), date.month()));
        let (mut rows, mut wanted) = (Vec::new(), Vec::new());
        for (row, seat) in seats.iter().enumerate() {
            rows.extend(months.iter().map(|_| row));
            wanted.extend(months.iter().map(|&&month| keys::sheet(&class.id, &seat.id, game, month)));
        }
        let mut marks = vec![Vec::new(); seats.len()];
        for (rows, wanted) in rows.chunks(SHEETS_AT_ONCE).zip(wanted.chunks(SHEETS_AT_ONCE)) {
            for (&row, sheet) in rows.iter().zip(self.records.read_all::<Sheet>(wanted).await?) {
                let found = sheet.value.into_iter().flat_map(|sheet| sheet.marks);
                marks[row].extend(found.filter(|mark| dates.binary_search(&mark.date).is_ok()));
            }
        }
        Ok(marks)
    }

    /// All that a seat has, each with its game, by game and then date.
    pub(crate) async fn marks_of(
        &self,
        class: &Class,
        seat: &Seat,
    ) -> Result<Vec<(String, Mark)>, StoreError> {
        let with_game = |Sheet { game, marks }| marks.into_iter().map(move |mark| (game.clone(), mark));
        Ok(self.sheets(class, seat).await?.into_iter().flat_map(with_game).collect())
    }

    pub(super) async fn sheet_keys(&self, class: &Class, seat: &Seat) -> Result<Vec<Key>, StoreError> {
        let key =
            |sheet: &Sheet| Some(keys::sheet(&class.id, &seat.id, &sheet.game, sheet.marks.first()?.date));
        Ok(self.sheets(class, seat).await?.iter().filter_map(key).collect())
    }

    async fn sheets(&self, class: &Class, seat: &Seat) -> Result<Vec<Sheet>, StoreError> {
        let sheets = self.records.list(&Span::new(keys::marks(&class.id, &seat.id), "")).await?;
        Ok(sheets.into_iter().map(|(sheet, _)| sheet).collect())
    }

    /// Adds `marks`, which are in order of date, to the player's seats in classes for `game`. A first mark stands.
    async fn file(&self, player: PlayerId, game: &str, marks: &[Mark]) -> Result<Filed, StoreError> {
        let mut filed = Filed::default();
        for id in self.account(player).await?.profile.classes {
            let Filed { is_new, earlier } = retry(|| self.file_in(&id, player, game, marks)).await?;
            filed.is_new |= is_new;
            filed.earlier.extend(earlier);
        }
        Ok(filed)
    }

    async fn file_in(
        &self,
        id: &str,
        player: PlayerId,
        game: &str,
        marks: &[Mark],
    ) -> Result<Filed, StoreError> {
        let (account, mut filed) = (self.account(player).await?, Filed::default());
        let class = self.class(id).await?.filter(|class| class.game == game);
        let Some(seat) = class.as_ref().and_then(|class| class.seat_of(account.id)) else { return Ok(filed) };
        let mut batch = self.records.batch();
        for month in marks.chunk_by(|a, b| a.date.month() == b.date.month()) {
            let key = keys::sheet(id, &seat.id, game, month[0].date);
            let stored = self.records.read::<Sheet>(&key).await?;
            let mut sheet =
                stored.value.unwrap_or_else(|| Sheet { game: game.to_owned(), marks: Vec::new() });
            let before = sheet.marks.len();
            for mark in month {
                match sheet.marks.binary_search_by_key(&mark.date, |first| first.date) {
                    Ok(place) => filed.earlier.push(sheet.marks[place].clone()),
                    Err(place) => sheet.marks.insert(place, mark.clone()),
                }
            }
            if sheet.marks.len() > before {
                batch.put(key, &sheet, stored.seen);
                filed.is_new = true;
            }
        }
        if filed.is_new {
            // Whatever takes the player out of the seat changes their profile, and so fails this.
            self.commit(&account, batch).await?;
        }
        Ok(filed)
    }
}

#[derive(Default)]
struct Filed {
    /// Whether anything was added.
    is_new: bool,
    /// The marks that held their days already.
    earlier: Vec<Mark>,
}
