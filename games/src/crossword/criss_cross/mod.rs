//! The criss-cross: answers of any length, each laid across one that is already there.

mod board;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use self::board::Board;
use super::words::{Grid, Words};
use super::{Options, Puzzle};
use crate::{Composed, Composer, Flaw, Item, Past, Stream};

/// The layouts from which a day's is chosen.
const TRIES: usize = 24;
/// The most that are laid while none is both new and as full as the day should be.
const MOST_TRIES: usize = 300;
/// A layout that is short of words may go this many beyond the day's own.
const RESERVES: usize = 20;
/// Words take turns but may come every day, as a short list's must. The same layout should not.
const GRID_REST: u32 = 30;

pub(super) struct CrissCross<'a> {
    words: Words<'a>,
    options: &'a Options,
    /// The largest family of words that shared letters join.
    usable: Vec<usize>,
}

fn largest_family(words: &Words<'_>) -> Vec<usize> {
    // Each letter's family, by one of its letters.
    let mut families = Vec::from_iter(0..words.letters.len());
    for word in &words.all {
        let joined = BTreeSet::from_iter(word.letters.iter().map(|letter| families[*letter]));
        if joined.len() > 1 {
            let first = families[word.letters[0]];
            families.iter_mut().filter(|family| joined.contains(family)).for_each(|family| *family = first);
        }
    }
    let mut members = vec![Vec::new(); families.len()];
    for (number, word) in words.all.iter().enumerate() {
        members[families[word.letters[0]]].push(number);
    }
    members.into_iter().max_by_key(Vec::len).unwrap_or_default()
}

impl<'a> CrissCross<'a> {
    pub fn new(pool: &'a [&'a Item], options: &'a Options) -> Result<Self, Flaw> {
        let mut words = Words::new(pool, options, 2..=options.size);
        let usable = largest_family(&words);
        if usable.len() < 2 {
            return Err(Flaw::new(
                format!("this list has no two answers of 2 to {} letters that can cross", options.size),
                "add answers that share a letter",
            ));
        }
        let apart = words.all.iter().enumerate().filter(|(number, _)| usable.binary_search(number).is_err());
        words.unusable.extend(apart.flat_map(|(_, word)| &word.rows).map(|(place, _)| {
            let cause =
                format!("\"{}\" can't be used: it shares no letter with the rest", pool[*place].head());
            (*place, Flaw::new(cause, "add an answer that joins it to them, or remove it"))
        }));
        words.unusable.sort_by_key(|(place, _)| *place);
        Ok(Self { words, options, usable })
    }

    /// Lays the first of `order`, and then always the earliest that fits. Gives the board, and the words on it.
    fn lay(&self, order: &[usize], stream: &mut Stream) -> (Board, Vec<usize>) {
        let letters = |word: usize| &self.words.all[word].letters;
        let mut board = Board::new(self.options.size, letters(order[0]), stream);
        let (mut laid, mut waiting) = (vec![order[0]], order[1..].to_vec());
        while laid.len() < self.options.words {
            let Some(next) = waiting.iter().position(|word| board.add(letters(*word), stream)) else { break };
            laid.push(waiting.remove(next));
        }
        (board, laid)
    }

    fn grid(&self, stream: &mut Stream, past: &Past) -> Grid {
        let ages = self.words.ages(past);
        let mut queue = self.usable.clone();
        stream.shuffle(&mut queue);
        queue.sort_by_key(|word| Reverse(ages[*word]));
        // The word that has waited longest is in the puzzle, so a word that crosses it must be at hand.
        let first = &self.words.all[queue[0]].letters;
        let crosses =
            |word: &usize| self.words.all[*word].letters.iter().any(|letter| first.contains(letter));
        let partner = queue[1..].iter().position(crosses).expect("its family has others");
        queue[1..=1 + partner].rotate_right(1);
        queue.truncate(self.options.words + RESERVES);
        let due = queue[..self.options.words.min(queue.len())].to_vec();

        let mut is_met = false;
        let tries = (0..MOST_TRIES).map_while(|count| {
            if count >= TRIES && is_met {
                return None;
            }
            let mut order = queue.clone();
            // Long words are best laid early. The first try keeps the queue's order, which is sure to join two.
            if count > 0 {
                let length = |word: &usize| self.words.all[*word].letters.len();
                order[..due.len()].sort_by_cached_key(|word| Reverse(length(word) + stream.below(6)));
            }
            let (board, laid) = self.lay(&order, stream);
            let grid = board.grid();
            let is_new = !past.forbids(&self.words.trace_of(&grid, GRID_REST));
            is_met |= is_new && laid.len() == due.len();
            let merit = (
                laid.len() > 1 && laid.contains(&queue[0]),
                laid.len(),
                is_new,
                laid.iter().filter(|word| due.contains(word)).count(),
                board.merit(),
            );
            Some((merit, grid))
        });
        tries.max_by_key(|(merit, _)| *merit).expect("there are tries").1
    }
}

impl Composer<Puzzle> for CrissCross<'_> {
    fn compose(&self, mut stream: Stream, past: &Past) -> Composed<Puzzle> {
        let grid = self.grid(&mut stream, past);
        let mut composed = self.words.clue(&grid, 0, &mut stream, past);
        let cells = grid.iter().flatten().enumerate();
        composed.puzzle.voids = cells.filter(|(_, letter)| letter.is_none()).map(|(cell, _)| cell).collect();
        composed.traces.push(self.words.trace_of(&grid, GRID_REST));
        composed
    }

    fn unusable(&self) -> Vec<(usize, Flaw)> {
        self.words.unusable.clone()
    }
}
