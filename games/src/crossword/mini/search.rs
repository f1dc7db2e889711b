//! Filling a pattern with words, a cell at a time. Each slot keeps the set of words that still fit it.

use std::ops::ControlFlow;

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
    /// Its first word from the bit `from` on, going round.
    fn word_from(self, from: usize) -> usize {
        64 * self.place + (from + self.bits.rotate_right(from as u32).trailing_zeros() as usize) % 64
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
#[derive(Clone, Copy)]
struct Fitting {
    /// Where the set begins and ends in [`Search::chunks`].
    start: usize,
    end: usize,
    count: u32,
}

/// A search among some of a list's words.
pub(super) struct Search<'a> {
    words: &'a Words<'a>,
    index: &'a Index,
    /// A stack of sets, with the whole choice at the bottom.
    chunks: Vec<Chunk>,
    by_length: [Fitting; SIDE + 1],
    /// How many more letters may be tried.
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
            Fitting { start, end: chunks.len(), count }
        });
        Self { words, index, chunks, by_length, steps: 0 }
    }

    /// What `accept` makes of the first fill that it takes, within `steps` tries of a letter.
    pub fn fill<T>(
        &mut self,
        pattern: &Pattern,
        steps: usize,
        stream: &mut Stream,
        accept: &mut impl FnMut(&Fill) -> Option<T>,
    ) -> Option<T> {
        let height = self.chunks.len();
        self.steps = steps;
        let fitting = pattern.slots.map(|slot| self.by_length[slot.length]);
        if fitting.iter().any(|set| set.count == 0) {
            return None;
        }
        let open = pattern.slots.map(|slot| ((1 << slot.length) - 1) << slot.start);
        let found = self.extend(pattern, open, fitting, stream, accept);
        self.chunks.truncate(height);
        found.break_value().flatten()
    }

    /// Tries letters in the tightest cell. `open` has a bit for each cell of a slot that has no letter yet. It breaks
    /// with a fill, or when the steps run out.
    fn extend<T>(
        &mut self,
        pattern: &Pattern,
        mut open: [u8; SLOTS],
        mut fitting: [Fitting; SLOTS],
        stream: &mut Stream,
        accept: &mut impl FnMut(&Fill) -> Option<T>,
    ) -> ControlFlow<Option<T>> {
        let count = |slot: &usize| fitting[*slot].count;
        let cell = (0..SLOTS).filter(|slot| open[*slot] != 0).min_by_key(count).and_then(|slot| {
            let crossing = (0..SIDE).filter(|line| open[slot] >> line & 1 == 1);
            Some([slot, crossing.map(|line| if slot < SIDE { SIDE + line } else { line }).min_by_key(count)?])
        });
        let Some([slot, other]) = cell else {
            let accepted = accept(&fitting.map(|fitting| self.chunks[fitting.start].word_from(0)));
            return if accepted.is_some() { ControlFlow::Break(accepted) } else { ControlFlow::Continue(()) };
        };
        open[slot] ^= 1 << (other % SIDE);
        open[other] ^= 1 << (slot % SIDE);
        let here = other % SIDE - pattern.slots[slot].start;
        let there = slot % SIDE - pattern.slots[other].start;
        while fitting[slot].count > 0 {
            if self.steps == 0 {
                return ControlFlow::Break(None);
            }
            self.steps -= 1;
            let having = &self.index.0[self.words.all[self.any_of(fitting[slot], stream)].letters[here]];
            let (height, mut left) = (self.chunks.len(), fitting);
            left[other] = self.narrowed(fitting[other], |place| having[there][place]);
            if left[other].count > 0 {
                left[slot] = self.narrowed(fitting[slot], |place| having[here][place]);
                self.extend(pattern, open, left, stream, accept)?;
            }
            self.chunks.truncate(height);
            fitting[slot] = self.narrowed(fitting[slot], |place| !having[here][place]);
        }
        ControlFlow::Continue(())
    }

    fn any_of(&self, set: Fitting, stream: &mut Stream) -> usize {
        let draw = if set.count == 1 { 0 } else { stream.below(64 * (set.end - set.start)) };
        self.chunks[set.start + draw / 64].word_from(draw % 64)
    }

    /// The words of `set` that are also among the bits that `kept` gives for each chunk's place.
    fn narrowed(&mut self, set: Fitting, kept: impl Fn(usize) -> u64) -> Fitting {
        let (start, mut count) = (self.chunks.len(), 0);
        for at in set.start..set.end {
            let Chunk { place, bits } = self.chunks[at];
            let bits = bits & kept(place);
            if bits != 0 {
                self.chunks.push(Chunk { place, bits });
                count += bits.count_ones();
            }
        }
        Fitting { start, end: self.chunks.len(), count }
    }
}
