//! One player, rebuilt from the results that any of their keys has.

use super::{Overview, read_player};
use crate::PlayerId;
use crate::ledger::place::Place;
use crate::ledger::{Played, Profile, is_default, keys};
use crate::store::scratch::Scratch;
use crate::store::{Batch, Expect, StoreError};

/// Gives all that is the player's, and the subtractions for results that lost their day to an earlier one.
pub(super) fn rebuild(
    id: PlayerId,
    found: &Scratch,
    seats: &Scratch,
    enrolled: &Scratch,
    overview: &Overview,
) -> Result<(Batch, Batch), StoreError> {
    let (mut kept, mut dropped) = (Batch::new(overview.now), Batch::new(overview.now));
    let (mut profile, mut results) = read_player(found, id)?;
    let aliases = overview.heirs.aliases(id);
    let is_merging =
        profile.absorbing.take().is_some() || aliases.iter().any(|alias| !profile.aliases.contains(alias));
    for &alias in aliases {
        let (theirs, more) = read_player(found, alias)?;
        if !profile.aliases.contains(&alias) {
            if profile.name.is_none() && !profile.erasing {
                profile.set_name(theirs.name.as_deref(), theirs.named);
            }
            profile.hidden |= theirs.hidden;
        }
        results.extend(more);
        let pointer = Profile { merged_into: Some(id), ..Profile::default() };
        kept.put(keys::profile(alias), &pointer, Expect::Anything);
    }
    profile.merged_into = None;
    become_set(&mut profile.aliases, aliases);
    become_set(&mut profile.groups, &seats.list(&id.to_string(), "")?);
    become_set(&mut profile.classes, &enrolled.list(&id.to_string(), "")?);

    results.sort_by(|a, b| (&a.game, a.date, a.at).cmp(&(&b.game, b.date, b.at)));
    // A result that was moving can have been seen in both places.
    results.dedup_by(|later, first| later.list() == first.list() && later.at == first.at);
    results.dedup_by(|later, first| {
        let is_beaten = later.list() == first.list();
        later.count(-i64::from(is_beaten), &mut dropped);
        is_beaten
    });

    profile.games.retain(|game, _| results.iter().any(|result| result.game == *game));
    for history in results.chunk_by(|a, b| a.game == b.game) {
        let Some(Played { game, date: last, .. }) = history.last().map(|record| &record.result) else {
            continue;
        };
        let is_erasing = profile.erasing;
        let standing = profile.standing(game);
        let agrees = standing.played == history.len() && standing.streak.is_some_and(|it| it.last == *last);
        if !is_erasing && (is_merging || !agrees) {
            standing.recount(history.iter().map(|record| &record.result), &overview.days_off.calendar(game));
        }
        standing.played = history.len();
        standing.post(id, game, &mut kept);
        kept.add(keys::longest(game), standing.best, 1);

        for result in history {
            kept.put(result.key(id), result, Expect::Anything);
            result.count(1, &mut kept);
            // A closed day that was played without a name stays that way.
            let mut listed = standing.listed;
            if !overview.is_live(game, result.date) {
                listed = false;
                for key in aliases.iter().chain([&id]).flat_map(|&holder| result.listing_keys(holder)) {
                    listed |= found.get::<Place>(&key)?.is_some();
                }
            }
            if listed {
                result.enlist(id, &mut kept);
            }
        }
    }
    if !is_default(&profile) {
        kept.put(keys::profile(id), &profile, Expect::Anything);
    }
    Ok((kept, dropped))
}

/// Gives `list` just the `wanted` items, and keeps the order of those that it has.
fn become_set<T: Clone + PartialEq>(list: &mut Vec<T>, wanted: &[T]) {
    list.retain(|item| wanted.contains(item));
    let missing = Vec::from_iter(wanted.iter().filter(|item| !list.contains(item)).cloned());
    list.extend(missing);
}
