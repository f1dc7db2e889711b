//! From lists of places to the rows of a public board.
//!
//! Whether a name can be shown changes with the open puzzles and the publisher's blocklist, so it is decided on
//! reading. A reader who finds such names in the way of a full board moves their places to the back of the list. Each
//! is thus paid for once, and any number of them pushes nobody off.

use futures::future::{join_all, try_join_all};

use super::place::{Place, row_id};
use super::{Account, Ledger, keys};
use crate::PlayerId;
use crate::name::{Blocklist, Spoilers};
use crate::store::{Batch, Expect, StoreError};

/// How many rows a board has.
const ROWS: usize = 20;
/// How far down a list is read for them at first.
const DEPTH: usize = 25;
/// The same once names have been in the way, and for a moderator.
const FURTHER: usize = 250;
/// How often one request clears the way. The next goes on from there.
const MOST_ROUNDS: usize = 40;

/// A listed player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leader {
    /// Who.
    pub player: PlayerId,
    /// Their public name.
    pub name: String,
    /// Their score, or the length of their streak.
    pub value: u32,
}

/// A row of a public board.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// See [`row_id`].
    pub id: String,
    pub leader: Leader,
}

/// A place as it was read.
pub(super) struct Found<'a> {
    place: Place,
    list: &'a str,
    seen: Expect,
}

impl Ledger {
    /// The best of `game`'s `lists` whose names can be shown.
    pub(super) async fn rows(
        &self,
        game: &str,
        lists: &[String],
        spoilers: &Spoilers,
    ) -> Result<Vec<Row>, StoreError> {
        // A day that opens while they are cached is younger than all their names.
        Ok(self.rows.get(&lists.concat(), self.lag, self.load_rows(game, lists, spoilers)).await?.value)
    }

    /// The best of `lists` whose names are not hidden.
    pub(super) async fn unscreened(&self, lists: &[String]) -> Result<Vec<Leader>, StoreError> {
        let holders = self.holders(lists, FURTHER).await?;
        Ok(best_first(holders).map(|row| row.leader).collect())
    }

    async fn load_rows(
        &self,
        game: &str,
        lists: &[String],
        spoilers: &Spoilers,
    ) -> Result<Vec<Row>, StoreError> {
        let blocklist = match &self.site {
            Some(site) => site.blocklist().await.map_err(StoreError::unavailable)?,
            None => Blocklist::default().into(),
        };
        let can_be_shown = |(_, Account { profile, .. }): &(Found, Account)| {
            let name = profile.public_name();
            name.is_some_and(|name| {
                !spoilers.spoiled_by_name_of(name, profile.named) && !blocklist.bars(name)
            })
        };
        let mut rows = Vec::new();
        for round in 0..MOST_ROUNDS {
            let depth = if round == 0 { DEPTH } else { FURTHER };
            let holders = self.holders(lists, depth).await?;
            let has_more = holders.len() == depth;
            let (shown, withheld) = holders.into_iter().partition(can_be_shown);
            rows = best_first(shown).take(ROWS).collect();
            // A deep read clears all that it finds, so that the next need not be deep.
            let is_in_the_way = round > 0 || has_more && rows.len() < ROWS;
            let has_moved = is_in_the_way && self.set_back(game, withheld).await;
            if rows.len() == ROWS || !has_more || !has_moved {
                break;
            }
        }
        Ok(rows)
    }

    /// Moves places to the back of their lists, and says whether another look could find more rows.
    async fn set_back(&self, game: &str, holders: Vec<(Found<'_>, Account)>) -> bool {
        const ACTIONS_A_PLACE: usize = 3;

        let movable = Vec::from_iter(holders.into_iter().filter_map(|(found, mut account)| {
            account.profile.games.get_mut(game)?.was_set_back = true;
            (!found.place.is_set_back).then_some((found, account))
        }));
        let commits = movable.chunks(Batch::MOST_ACTIONS / ACTIONS_A_PLACE).map(|some| {
            let mut batch = self.records.batch();
            for (Found { place, list, seen }, account) in some {
                batch.delete(place.key(list), *seen);
                place.set_back().enter(list, &mut batch);
                account.save(&mut batch);
            }
            self.records.commit(batch)
        });
        for commit in join_all(Vec::from_iter(commits)).await {
            // A store that takes no writes can still show a shorter board.
            if let Err(error @ StoreError::Unavailable(_)) = commit {
                tracing::warn!(cause = %error, "withheld names are in the way of a board");
                return false;
            }
        }
        !movable.is_empty()
    }

    /// The first places of `lists`, with their players.
    async fn holders<'a>(
        &self,
        lists: &'a [String],
        depth: usize,
    ) -> Result<Vec<(Found<'a>, Account)>, StoreError> {
        let places = self.places(lists, depth).await?;
        let ids = Vec::from_iter(places.iter().map(|found| found.place.player));
        Ok(places.into_iter().zip(self.read_accounts(&ids).await?).collect())
    }

    pub(super) async fn places<'a>(
        &self,
        lists: &'a [String],
        depth: usize,
    ) -> Result<Vec<Found<'a>>, StoreError> {
        let mut spans = Vec::new();
        for list in lists {
            spans.extend(keys::leaders(list).map(|span| (list, span.first(depth))));
        }
        let reads = Vec::from_iter(spans.iter().map(|(_, span)| self.records.list::<Place>(span)));
        let mut places = Vec::new();
        for (shard, (list, _)) in try_join_all(reads).await?.into_iter().zip(spans) {
            places.extend(shard.into_iter().map(|(place, seen)| Found { place, list, seen }));
        }
        places.sort_by_key(|found| found.place);
        places.truncate(depth);
        Ok(places)
    }
}

/// The rows of those who have a public name. A place that was set back has its own rank again.
fn best_first(mut holders: Vec<(Found, Account)>) -> impl Iterator<Item = Row> {
    holders.sort_by_key(|(found, _)| found.place.set_back());
    holders.into_iter().filter_map(|(Found { place, .. }, account)| {
        let name = account.profile.public_name()?.to_owned();
        Some(Row { id: row_id(place.at), leader: Leader { player: place.player, name, value: place.value } })
    })
}
