//! Making a scan whole. DynamoDB is read while it changes, so each item is from a moment of its own.
//!
//! Results, marks and lists of members are believed. All that follows from them is worked out again. A scan that
//! was whole already comes out as it went in, but that a merge which had begun is finished.

mod classes;
mod days_off;
mod merges;
mod player;

use std::collections::BTreeSet;

use chrono::{DateTime, NaiveDate, Utc};

use self::days_off::DaysOff;
use self::merges::Heirs;
pub(crate) use self::merges::MergeWatch;
use super::group::follow_merges;
use super::result_record::ResultRecord;
use super::{GroupRecord, Profile, keys};
use crate::PlayerId;
use crate::days::{EVERY_DAY, has_closed};
use crate::store::scratch::{Scratch, decode};
use crate::store::{Key, StoreError};

/// Whether [`reconcile`] answers for the records of this partition.
pub(crate) fn is_reconciled(partition: &str) -> bool {
    [keys::PLAYERS, keys::GROUPS, keys::CLASSES, keys::MARKS, keys::LEADERS]
        .iter()
        .any(|prefix| partition.starts_with(prefix))
}

/// Writes the players, groups, classes, leaders and tallies of `found` to `whole`. The scan began at `now` by the clock that
/// opens dates, and at `began` by the one that stamps results.
pub(crate) fn reconcile(
    found: &mut Scratch,
    whole: &mut Scratch,
    now: DateTime<Utc>,
    began: DateTime<Utc>,
) -> Result<(), StoreError> {
    let overview = Overview::of(found, now, began)?;
    let seats = seat_members(found, whole, &overview.heirs)?;
    let enrolled = classes::seat_classes(found, whole, &overview.heirs)?;
    for heir in overview.heirs.all() {
        ensure_profile(found, heir)?;
    }
    let mut beaten = Scratch::new()?;
    for id in players(found) {
        let id = id?;
        if overview.heirs.of(id) == id {
            let (kept, dropped) = player::rebuild(id, found, &seats, &enrolled, &overview)?;
            whole.apply(kept)?;
            beaten.apply(dropped)?;
        }
    }
    beaten.tallies.into_iter().for_each(|(name, amounts)| found.add(name, amounts));
    keep_anonymous_counts(found, whole, &overview);
    Ok(())
}

/// What has to be known of all players before any one is rebuilt.
struct Overview {
    now: DateTime<Utc>,
    heirs: Heirs,
    days_off: DaysOff,
    /// The games and dates that took a result during the scan.
    busy: BTreeSet<(String, NaiveDate)>,
}

impl Overview {
    fn of(found: &Scratch, now: DateTime<Utc>, began: DateTime<Utc>) -> Result<Self, StoreError> {
        let (mut merges, mut days_off, mut busy) = (Vec::new(), DaysOff::default(), BTreeSet::new());
        for id in players(found) {
            let id = id?;
            let (profile, results) = read_player(found, id)?;
            merges.extend(profile.merged_into.map(|heir| (id, heir)));
            merges.extend(profile.aliases.iter().map(|&alias| (alias, id)));
            days_off.learn(&profile, &results);
            let arrived = results.into_iter().filter(|result| result.at >= began.timestamp_micros());
            busy.extend(arrived.map(|ResultRecord { result, .. }| (result.game, result.date)));
        }
        Ok(Self { now, heirs: Heirs::new(merges), days_off, busy })
    }

    /// Whether a date had surely not closed. No calendar closes one sooner than a daily game's does.
    fn is_live(&self, game: &str, date: NaiveDate) -> bool {
        !has_closed(&EVERY_DAY, date, self.now) || self.busy.contains(&(game.to_owned(), date))
    }
}

fn players(found: &Scratch) -> impl Iterator<Item = Result<PlayerId, StoreError>> {
    found.partitions(keys::PLAYERS).map(|partition| {
        let partition = partition?;
        keys::player_of(&partition)
            .ok_or_else(|| StoreError::unavailable(format_args!("{partition:?} names no player")))
    })
}

fn read_player(found: &Scratch, id: PlayerId) -> Result<(Profile, Vec<ResultRecord>), StoreError> {
    let results = keys::results(id, "", None);
    Ok((found.get(&keys::profile(id))?.unwrap_or_default(), found.list(&results.partition, &results.prefix)?))
}

/// Makes sure that [`players`] comes to someone whom only others' records name.
fn ensure_profile(found: &Scratch, id: PlayerId) -> Result<(), StoreError> {
    let key = keys::profile(id);
    found.put_value(&key, &found.get::<Profile>(&key)?.unwrap_or_default())
}

/// Writes the groups, with one seat for each player. Gives the ids of each player's groups.
fn seat_members(found: &Scratch, whole: &Scratch, heirs: &Heirs) -> Result<Scratch, StoreError> {
    let seats = Scratch::new()?;
    for record in found.records(keys::GROUPS) {
        let (key, record) = record?;
        let mut group = decode::<GroupRecord>(&key, &record.data)?;
        follow_merges(&mut group.group.members, |player| heirs.of(player));
        whole.put_value(&key, &group)?;
        for player in group.players() {
            seats.put_value(&Key::new(player, &group.id), &group.id)?;
            ensure_profile(found, player)?;
        }
    }
    Ok(seats)
}

/// A closed date still counts those who have been erased since, and the longest streak may have been theirs.
fn keep_anonymous_counts(found: &mut Scratch, whole: &mut Scratch, overview: &Overview) {
    for (name, stored) in std::mem::take(&mut found.tallies) {
        let is_exact = name.starts_with(keys::STREAKS)
            || keys::day_of(&name).is_some_and(|(game, date)| overview.is_live(game, date));
        if !is_exact {
            let counted = whole.tallies.entry(name).or_default();
            for (number, count) in stored.into_iter().filter(|&(_, count)| count > 0) {
                counted.entry(number).and_modify(|counted| *counted = count.max(*counted)).or_insert(count);
            }
        }
    }
}
