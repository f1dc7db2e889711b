//! Filling a pattern with words, by backtracking. Each slot keeps the set of words that still fit it.

use std::ops::{ControlFlow, Range};

use super::SIDE;
use super::patterns::Pattern;
use crate::Stream;
use crate::crossword::words::Words;

const SLOTS: usize = 2 * SIDE;

/// The word in each of a pattern's slots, by its place in [`Words::all`].
pub(super) type Fill = [usize; SLOTS];

/// Part of a set of words: a bit for each of the 64 from `64 * place` on. A set is those that are not empty.
#[derive(Clone, Copy)]
struct Chunk {
    place: usize,
    bits: u64,
}

impl Chunk {
    fn words(self) -> impl Iterator<Item = usize> {
        let rests = std::iter::successors(Some(self.bits), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|rest| *rest != 0).map(move |rest| 64 * self.place + rest.trailing_zeros() as usize)
    }
}

/// By letter and by place in a word, the bits of the words that have that letter there.
pub(super) struct Index(Vec<[Vec<u64>; SIDE]>);

impl Index {
    pub fn new(words: &Words<'_>) -> Self {
        let empty: [Vec<u64>; SIDE] = std::array::from_fn(|_| vec![0; words.all.len().div_ceil(64)]);
        let mut having = vec![empty; words.letters.len()];
        for (number, word) in words.all.iter().enumerate() {
            for (place, letter) in word.letters.iter().enumerate() {
                having[*letter][place][number / 64] |= 1 << (number % 64);
            }
        }
        Self(having)
    }
}

/// The words that still fit a slot.
#[derive(Clone, Default)]
struct Fitting {
    /// In [`Search::chunks`].
    chunks: Range<usize>,
    count: u32,
}

/// A search among some of a list's words.
pub(super) struct Search<'a> {
    words: &'a Words<'a>,
    index: &'a Index,
    /// A stack of sets, with the whole choice at the bottom.
    chunks: Vec<Chunk>,
    by_length: [Fitting; SIDE + 1],
    /// How many more words may be tried.
    steps: usize,
}

impl<'a> Search<'a> {
    pub fn among(words: &'a Words<'a>, index: &'a Index, is_allowed: impl Fn(usize) -> bool) -> Self {
        let mut sets: [Vec<u64>; SIDE + 1] = std::array::from_fn(|_| vec![0; words.all.len().div_ceil(64)]);
        for (number, word) in words.all.iter().enumerate() {
            sets[word.letters.len()][number / 64] |= u64::from(is_allowed(number)) << (number % 64);
        }
        let mut chunks = Vec::new();
        let by_length = sets.map(|set| {
            let (start, count) = (chunks.len(), set.iter().map(|bits| bits.count_ones()).sum());
            chunks.extend(
                (0..).zip(set).map(|(place, bits)| Chunk { place, bits }).filter(|chunk| chunk.bits != 0),
            );
            Fitting { chunks: start..chunks.len(), count }
        });
        Self { words, index, chunks, by_length, steps: 0 }
    }

    /// What `accept` makes of the first fill of ten different words that it takes, within `steps` tries of a word.
    pub fn fill<T>(
        &mut self,
        pattern: &Pattern,
        steps: usize,
        stream: &mut Stream,
        accept: &mut impl FnMut(&Fill) -> Option<T>,
    ) -> Option<T> {
        let height = self.chunks.len();
        self.steps = steps;
        let fitting = pattern.slots.map(|slot| self.by_length[slot.length].clone());
        let found = self.extend(pattern, [None; SLOTS], &fitting, stream, accept);
        self.chunks.truncate(height);
        found.break_value().flatten()
    }

    /// Tries each word in the slot that has the fewest. It breaks with a fill, or when the steps run out.
    fn extend<T>(
        &mut self,
        pattern: &Pattern,
        mut chosen: [Option<usize>; SLOTS],
        fitting: &[Fitting; SLOTS],
        stream: &mut Stream,
        accept: &mut impl FnMut(&Fill) -> Option<T>,
    ) -> ControlFlow<Option<T>> {
        let open = (0..SLOTS).filter(|slot| chosen[*slot].is_none());
        let Some(slot) = open.min_by_key(|slot| fitting[*slot].count) else {
            let accepted = accept(&chosen.map(Option::unwrap_or_default));
            return if accepted.is_some() { ControlFlow::Break(accepted) } else { ControlFlow::Continue(()) };
        };
        let fit = self.chunks[fitting[slot].chunks.clone()].iter().flat_map(|chunk| chunk.words());
        let mut untried = Vec::from_iter(fit.filter(|word| !chosen.contains(&Some(*word))));
        let height = self.chunks.len();
        while !untried.is_empty() {
            if self.steps == 0 {
                return ControlFlow::Break(None);
            }
            self.steps -= 1;
            let word = untried.swap_remove(stream.below(untried.len()));
            chosen[slot] = Some(word);
            let mut left = fitting.clone();
            let crossings = pattern.crossings(slot).zip(&self.words.all[word].letters);
            let mut crossed = crossings.filter(|((other, _), _)| chosen[*other].is_none());
            if crossed
                .all(|((other, place), letter)| self.narrow(&mut left[other], &self.index.0[*letter][place]))
            {
                self.extend(pattern, chosen, &left, stream, accept)?;
            }
            self.chunks.truncate(height);
        }
        ControlFlow::Continue(())
    }

    /// Keeps the words that are also in `having`, and says whether any is left.
    fn narrow(&mut self, fitting: &mut Fitting, having: &[u64]) -> bool {
        let (start, mut count) = (self.chunks.len(), 0);
        for at in fitting.chunks.clone() {
            let Chunk { place, bits } = self.chunks[at];
            let bits = bits & having[place];
            if bits != 0 {
                self.chunks.push(Chunk { place, bits });
                count += bits.count_ones();
            }
        }
        *fitting = Fitting { chunks: start..self.chunks.len(), count };
        count > 0
    }
}
