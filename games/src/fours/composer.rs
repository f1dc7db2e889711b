//! Choosing a day's four groups and their words: the best of a bounded number of random drafts.

use std::cmp::Reverse;

use super::draft::{Draft, gather};
use super::list::{List, Word};
use super::{FOUR, Puzzle, TILES, written};
use crate::{Composed, Composer, Flaw, Item, Past, Stream, Trace};

/// The days for which a group stays away, and a word.
const GROUP_REST: u32 = 60;
const WORD_REST: u32 = 14;
/// A decoy is a tile that another of the day's groups lists too. These many make a good puzzle.
const FEWEST_DECOYS: usize = 2;
const MOST_DECOYS: usize = 4;
/// How many drafts are made from one set of groups.
const DRAFTS: usize = 60;
/// How many are made before a list is said to have no puzzle.
const FIRST_DRAFTS: usize = 5000;

/// How a draft falls short, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    no_decoy: bool,
    early_groups: usize,
    early_words: usize,
    shared_levels: usize,
    decoys_amiss: usize,
}

pub(super) struct FoursComposer<'a> {
    pool: Vec<&'a Item>,
    list: List<'a>,
    group_traces: Vec<Trace>,
    word_traces: Vec<Trace>,
    /// For a day on which no draft succeeds.
    fallback: Draft,
}

impl<'a> FoursComposer<'a> {
    pub fn new(pool: &[&'a Item]) -> Result<Self, Flaw> {
        if pool.len() < FOUR {
            let cause = format!("a puzzle needs four groups, and the list has {}", pool.len());
            return Err(Flaw::new(cause, "add more groups"));
        }
        let list = List::new(pool.iter().copied());
        let (mut stream, mut queue) = (Stream::seeded("fours"), Vec::from_iter(0..pool.len()));
        let fallback = (0..FIRST_DRAFTS).find_map(|_| {
            stream.shuffle(&mut queue);
            let groups = std::array::from_fn(|place| queue[place]);
            Draft::new(&list, groups, stream.below(MOST_DECOYS), &|_| u32::MAX, &mut stream)
        });
        let fallback = fallback.ok_or_else(|| {
            let cause = "no four of these groups give sixteen words that can be split in only one way";
            Flaw::new(cause, "add groups, or words that fit only one group")
        })?;
        let group_traces =
            list.groups.iter().map(|group| Trace::new(format!("the group {}", group.title), GROUP_REST));
        let word_traces = list.names.iter().map(|name| Trace::new(format!("the word {name}"), WORD_REST));
        Ok(Self {
            group_traces: group_traces.collect(),
            word_traces: word_traces.collect(),
            pool: pool.to_vec(),
            list,
            fallback,
        })
    }

    fn faults(&self, Draft { groups, tiles }: &Draft, past: &Past) -> Faults {
        let listed = groups.map(|group| &self.list.groups[group]);
        let decoys =
            tiles.iter().filter(|word| listed.iter().filter(|group| group.has(**word)).count() > 1).count();
        let is_shared =
            |place: &usize| listed[..*place].iter().any(|other| other.level == listed[*place].level);
        Faults {
            no_decoy: decoys == 0,
            early_groups: groups.iter().filter(|group| past.forbids(&self.group_traces[**group])).count(),
            early_words: tiles.iter().filter(|word| past.forbids(&self.word_traces[**word])).count(),
            shared_levels: (0..FOUR).filter(is_shared).count(),
            decoys_amiss: decoys.abs_diff(decoys.clamp(FEWEST_DECOYS, MOST_DECOYS)),
        }
    }

    fn best_draft(&self, past: &Past, stream: &mut Stream) -> Option<Draft> {
        let age = |trace: &Trace| past.age(&trace.name);
        let ages = Vec::from_iter(self.group_traces.iter().map(age));
        let mut queue = Vec::from_iter(0..ages.len());
        stream.shuffle(&mut queue);
        queue.sort_by_key(|group| Reverse(ages[*group]));

        // Only the older half of a list comes early for a decoy's sake, or a lone pair that shares a word would come daily.
        let rested = queue.partition_point(|group| ages[*group] > GROUP_REST);
        let half = (queue.len() / 2).max(rested).max(FOUR);
        let mut best: Option<(Faults, Draft)> = None;
        for open in [rested, half].into_iter().filter(|open| *open >= FOUR).map(|open| &queue[..open]) {
            let mut is_open = vec![false; queue.len()];
            open.iter().for_each(|group| is_open[*group] = true);
            for number in 0..DRAFTS {
                // Beginning with those that have waited longest gives a turn to a group that shares no word.
                let groups = gather(&self.list, open[number / 10 % open.len()], open, &is_open, stream);
                let decoys = MOST_DECOYS - number % MOST_DECOYS;
                let word_age = |word: Word| age(&self.word_traces[word]);
                let Some(draft) = Draft::new(&self.list, groups, decoys, &word_age, stream) else { continue };
                let faults = self.faults(&draft, past);
                if faults == Faults::default() {
                    return Some(draft);
                }
                best = best.filter(|(least, _)| *least <= faults).or(Some((faults, draft)));
            }
        }
        best.map(|(_, draft)| draft)
    }
}

impl Composer<Puzzle> for FoursComposer<'_> {
    fn compose(&self, mut stream: Stream, past: &Past) -> Composed<Puzzle> {
        let Draft { groups, tiles } =
            self.best_draft(past, &mut stream).unwrap_or_else(|| self.fallback.clone());
        let dealt = std::array::from_fn(|place| {
            self.list.groups[groups[place]].dealt(&tiles[place * FOUR..][..FOUR])
        });
        let traces = groups.iter().map(|group| &self.group_traces[*group]);
        let traces = traces.chain(tiles.iter().map(|word| &self.word_traces[*word])).cloned().collect();
        Composed::new(Puzzle::lay_out(dealt, &mut stream), groups.into(), traces)
    }

    fn check_written(&self, items: &[&Item]) -> Result<(), Flaw> {
        let own = List::new(items.iter().copied());
        let tiles = Vec::from_iter(own.names.iter().filter_map(|name| self.list.word(name)).take(TILES));
        let rivals = self.list.fits(&tiles).into_iter().filter(|(_, fit)| fit.count_ones() as usize >= FOUR);
        written::groups(items, &Vec::from_iter(rivals.map(|(group, _)| self.pool[group]))).map(drop)
    }
}
