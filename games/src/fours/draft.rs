//! One try at a puzzle.

use std::cmp::Reverse;

use super::list::{List, Word};
use super::splits::splits;
use super::{FOUR, TILES};
use crate::Stream;

/// Where no group shares a word, one is picked from so many that have waited longest.
const FRONT: usize = 8;

/// Four of the `open` groups, from `first` on: of different levels if they can be, and then with words in common.
///
/// `open` has those that have waited longest first, and `is_open` says the same of each group in the list.
pub(super) fn gather(
    list: &List<'_>,
    first: usize,
    open: &[usize],
    is_open: &[bool],
    stream: &mut Stream,
) -> [usize; FOUR] {
    let mut groups = [first; FOUR];
    for count in 1..FOUR {
        let chosen = &groups[..count];
        let is_new_level =
            |group: &usize| chosen.iter().all(|it| list.groups[*it].level != list.groups[*group].level);
        let neighbours = chosen.iter().flat_map(|group| list.neighbours(*group));
        let mut choices = Vec::from_iter(neighbours.filter(|group| is_open[*group]).filter(is_new_level));
        if choices.is_empty() {
            choices.extend(open.iter().copied().filter(is_new_level).take(FRONT));
        }
        if choices.is_empty() {
            let neighbours =
                chosen.iter().flat_map(|group| list.neighbours(*group)).filter(|group| is_open[*group]);
            choices.extend(
                neighbours.chain(open.iter().copied().take(FRONT)).filter(|group| !chosen.contains(group)),
            );
        }
        groups[count] = *stream.pick(&choices);
    }
    groups
}

/// Four groups, by their places in the list, and four tiles for each in turn. They can be split in one way only.
#[derive(Clone)]
pub(super) struct Draft {
    pub groups: [usize; FOUR],
    pub tiles: [Word; TILES],
}

impl Draft {
    /// Takes up to `decoys` words that two of the groups share, and then the words that have waited longest by `age`.
    pub fn new(
        list: &List<'_>,
        groups: [usize; FOUR],
        mut decoys: usize,
        age: &dyn Fn(Word) -> u32,
        stream: &mut Stream,
    ) -> Option<Self> {
        let is_shared = |word: Word| groups.iter().filter(|group| list.groups[**group].has(word)).count() > 1;
        let offers =
            (0..FOUR).flat_map(|hand| list.groups[groups[hand]].words.iter().map(move |word| (hand, *word)));
        let mut offers = Vec::from_iter(offers);
        stream.shuffle(&mut offers);
        offers.sort_by_cached_key(|(_, word)| Reverse(age(*word)));
        let (shared, own): (Vec<_>, Vec<_>) = offers.into_iter().partition(|(_, word)| is_shared(*word));

        let mut hands: [Vec<Word>; FOUR] = Default::default();
        let mut take = |(hand, word): (usize, Word)| {
            let is_free = hands[hand].len() < FOUR && !hands.iter().any(|hand| hand.contains(&word));
            hands[hand].extend(is_free.then_some(word));
            is_free
        };
        for offer in &shared {
            decoys -= usize::from(decoys > 0 && take(*offer));
        }
        // A group that is short of words of its own needs more of the shared ones.
        own.into_iter().chain(shared).for_each(|offer| _ = take(offer));

        let tiles: [Word; TILES] = hands.concat().try_into().ok()?;
        let fits = Vec::from_iter(list.fits(&tiles).into_values());
        (splits(&fits).len() == 1).then_some(Self { groups, tiles })
    }
}
