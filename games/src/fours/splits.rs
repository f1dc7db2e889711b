//! The ways in which sixteen tiles fall into fours.

use super::FOUR;

/// A set of a puzzle's tiles, with a bit for each.
pub(super) type Tiles = u16;

pub(super) fn set_of(places: impl IntoIterator<Item = usize>) -> Tiles {
    places.into_iter().fold(0, |set, place| set | 1 << place)
}

/// The members of `set`, from the lowest.
pub(super) fn places_in(set: Tiles) -> impl Iterator<Item = usize> {
    (0..Tiles::BITS as usize).filter(move |place| set >> place & 1 == 1)
}

/// The first two ways to split all the tiles into fours, each of which is within one of `fits`.
///
/// A group that fits eight tiles may take two fours: a player would have no way to choose between them.
pub(super) fn splits(fits: &[Tiles]) -> Vec<Vec<Tiles>> {
    let subsets = |fit: Tiles| std::iter::successors(Some(fit), move |set| Some(set.checked_sub(1)? & fit));
    let is_four = |set: &Tiles| set.count_ones() as usize == FOUR;
    let mut fours = Vec::from_iter(fits.iter().copied().flat_map(subsets).filter(is_four));
    fours.sort_unstable();
    fours.dedup();
    let mut found = Vec::new();
    cover(&fours, Tiles::MAX, &mut Vec::new(), &mut found);
    found
}

/// Each step takes a four that has the lowest tile left, so no split is reached twice.
fn cover(fours: &[Tiles], left: Tiles, taken: &mut Vec<Tiles>, found: &mut Vec<Vec<Tiles>>) {
    if left == 0 {
        return found.push(taken.clone());
    }
    let open = Vec::from_iter(fours.iter().copied().filter(|four| four & !left == 0));
    if open.iter().fold(0, |all, four| all | four) != left {
        return;
    }
    for four in open.iter().filter(|four| four.trailing_zeros() == left.trailing_zeros()) {
        if found.len() < 2 {
            taken.push(*four);
            cover(&open, left & !four, taken, found);
            taken.pop();
        }
    }
}
