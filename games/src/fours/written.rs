//! A day that the publisher wrote: four rows that have sixteen words between them.

use super::list::List;
use super::splits::{Tiles, places_in, splits};
use super::{FOUR, Group, TILES};
use crate::{Flaw, Item};

/// The groups that `rows` make, if they make them in one way only, even with the help of the groups in `pool`.
///
/// A row may also list tiles of the other rows that would fit it.
pub(super) fn groups(rows: &[&Item], pool: &[&Item]) -> Result<[Group; FOUR], Flaw> {
    if rows.len() != FOUR {
        return Err(Flaw::new(
            format!("a puzzle has four groups, and this has {}", rows.len()),
            "write four",
        ));
    }
    let count = List::new(rows.iter().copied()).names.len();
    if count != TILES {
        let cause = format!("a puzzle has {TILES} different words, and this has {count}");
        return Err(Flaw::new(cause, "give each group four of its own; any more must be another group's"));
    }
    let list = List::new(rows.iter().chain(pool).copied());
    // The rows come first, so the tiles are the first words.
    let fits = list.fits(&Vec::from_iter(0..TILES));
    let own = Vec::from_iter(fits.values().copied().take(FOUR));
    let Some(split) = splits(&own).into_iter().next() else {
        let cause = "these words can't be split so that each group has four";
        return Err(Flaw::new(cause, "give each group four words of its own"));
    };
    let is_within = |four: Tiles, fit: Tiles| four & !fit == 0;
    let all = splits(&Vec::from_iter(fits.values().copied()));
    let mut rivals = all.iter().flatten().filter(|four| !split.contains(four));
    if let Some((four, group)) =
        rivals.find_map(|four| Some((*four, *fits.iter().find(|(_, fit)| is_within(*four, **fit))?.0)))
    {
        let Group { title, words, .. } = list.groups[group].dealt(&Vec::from_iter(places_in(four)));
        let cause =
            format!("these words can be split in two ways; in one, \"{title}\" has {}", words.join(", "));
        return Err(Flaw::new(cause, "replace a word that fits two groups"));
    }
    // With one split, no row fits two of its fours, so each fits exactly one.
    Ok(std::array::from_fn(|row| {
        let four = split.iter().filter(|four| is_within(**four, own[row]));
        list.groups[row].dealt(&Vec::from_iter(four.flat_map(|four| places_in(*four))))
    }))
}
