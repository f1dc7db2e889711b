//! The rules of what is kept: results, streaks, names, groups and classes, as transactions on a store.
//!
//! Every change to a player rewrites their [`Profile`] on the condition that nobody else has, together with the
//! tallies and leader lists that follow from it. That one rule makes each change count exactly once. A change too
//! large for a transaction is noted in the profile, and whichever request comes next carries it on.

mod account;
mod boards;
mod classes;
mod erase;
mod group;
mod groups;
pub(crate) mod keys;
mod merge;
mod naming;
mod place;
mod played;
mod profile;
pub(crate) mod reconcile;
mod regulars;
pub(crate) mod reports;
mod result_record;
mod results;
mod rows;
mod streak;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use self::account::Account;
pub(crate) use self::boards::tally;
pub use self::boards::{LeaderList, Misses, beats, rank};
pub use self::classes::{Class, Seat};
pub(crate) use self::classes::{ClassError, Mark, may_be_late};
pub(crate) use self::group::GroupRecord;
pub use self::group::{Group, Member};
pub(crate) use self::groups::Amendment;
pub use self::groups::{MOST_GROUPS, MOST_MEMBERS};
pub(crate) use self::place::row_id;
pub use self::played::{Moves, Played};
pub use self::profile::{MOST_KEYS, Profile, Standing, Streak};
pub use self::reports::Report;
pub use self::results::Submitted;
pub use self::rows::Leader;
pub(crate) use self::rows::Row;
use crate::cache::Cache;
use crate::site::{Index, Site};
use crate::store::{Batch, Contended, Records, StoreError, Tally};

/// The players' data.
pub struct Ledger {
    records: Records,
    /// Where the calendars are.
    site: Option<Site>,
    lag: Duration,
    tallies: Cache<Arc<Tally>>,
    rows: Cache<Vec<Row>>,
    had_regulars: Cache<bool>,
    /// For each game, a length that the store is known to have on record. Shorter streaks need not be reported.
    longest_reported: Mutex<HashMap<String, u32>>,
}

impl Ledger {
    /// A ledger whose boards may be `lag` old. It takes every game to be daily until it is [`following`](Self::following)
    /// a site.
    pub fn new(records: Records, lag: Duration) -> Self {
        let (tallies, rows, had_regulars) = (Cache::new(256), Cache::new(256), Cache::new(128));
        Self { records, site: None, lag, tallies, rows, had_regulars, longest_reported: Mutex::default() }
    }

    /// Makes streaks and open dates follow the calendars that `site` publishes. Without its calendar a game takes no
    /// new result, and is otherwise treated as daily.
    pub fn following(self, site: Site) -> Self {
        Self { site: Some(site), ..self }
    }

    /// The records underneath.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// The games whose calendars are known. A player's data is theirs to read, merge and erase whatever has become of
    /// the site, so this can't fail.
    async fn index(&self) -> Arc<Index> {
        let Some(site) = &self.site else { return Arc::default() };
        site.index()
            .await
            .inspect_err(|error| tracing::warn!(cause = %error, "no calendar is known"))
            .unwrap_or_default()
    }

    fn now(&self) -> chrono::DateTime<chrono::Utc> {
        self.records.clock().now()
    }
}

/// Why the ledger did not make a change.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LedgerError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("there is no such group")]
    UnknownGroup,
    #[error("only the group's members can do that")]
    NotAMember,
    #[error("only the group's maker can do that")]
    NotTheMaker,
    #[error("the group is locked, and takes no new members")]
    GroupLocked,
    #[error("a group can have at most {MOST_MEMBERS} members")]
    GroupFull,
    #[error("a player can be in at most {MOST_GROUPS} groups")]
    TooManyGroups,
    #[error("a player can have at most {MOST_KEYS} keys")]
    TooManyKeys,
}

impl Contended for LedgerError {
    fn is_conflict(&self) -> bool {
        *self == Self::Store(StoreError::Conflict)
    }
}

/// Whether a batch has room for one more result's changes, and for the profiles and streaks that go with it.
fn has_room(batch: &Batch) -> bool {
    batch.actions() < Batch::MOST_ACTIONS - 25
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
