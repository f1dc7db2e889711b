//! The search for a plan that leaves few tiles.
//!
//! Any best table can be rewritten, without losing a tile, so that all of these hold. The search tries no other:
//! - a run uses a real tile wherever one is free of other runs, since a joker can take that tile's place in a set;
//! - a run never starts just where another of its colour ended, since the two can be joined;
//! - a joker in a run either brings it towards three tiles or bridges a gap of one. Other jokers are spare, and
//!   are added at the end to whatever has room.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::{Counts, Step};
use crate::rummy::meld::{HIGH_ONE, SHORTEST};
use crate::rummy::tile::COLOURS;

const LAST: usize = HIGH_ONE as usize;
/// More tiles left than there are: no plan exists.
const NEVER: u8 = u8::MAX;

/// One colour's runs that reach the number before the one being decided, by their length so far.
#[derive(Clone, Copy, Default)]
struct Open {
    ones: u8,
    twos: u8,
    complete: u8,
}

/// All that the numbers still to come need to know of those before them.
#[derive(Clone, Copy, Default)]
struct State {
    number: usize,
    open: [Open; COLOURS],
    /// Jokers not yet used.
    jokers: u8,
    /// How many spare jokers the melds so far could take.
    room: u8,
}

impl State {
    fn key(&self) -> u64 {
        let mut key = (self.number as u64) << 8 | u64::from(self.jokers << 4 | self.room);
        for open in &self.open {
            key = key << 8 | u64::from(open.ones << 6 | open.twos << 4 | open.complete);
        }
        key
    }
}

/// A number that is partly decided.
#[derive(Clone, Copy)]
struct Draft {
    step: Step,
    next: State,
    /// Jokers that the short runs will need for tiles that later numbers lack.
    promised: u8,
}

/// A depth-first search that remembers what it has ruled out.
pub struct Search {
    counts: Counts,
    /// For each state that failed, the fewest tiles that a plan from there could still leave.
    floors: HashMap<u64, u8, BuildHasherDefault<Multiply>>,
    plan: [Step; LAST + 1],
}

/// Success, with the plan written; or else the least budget that might succeed.
type Attempt = Result<(), u8>;

impl Search {
    pub fn new(counts: Counts) -> Self {
        Self { counts, floors: HashMap::default(), plan: Default::default() }
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// A step for each number, indexed by it, that leaves at most `budget` tiles.
    pub fn plan(&mut self, budget: u8) -> Option<[Step; LAST + 1]> {
        let start = State { number: 1, jokers: self.counts.jokers, ..State::default() };
        self.visit(&start, budget).ok().map(|()| self.plan)
    }

    fn visit(&mut self, state: &State, budget: u8) -> Attempt {
        if state.number > LAST {
            // Only a run that a 13 began can still be short. It has been promised its joker.
            let padding: u8 = state.open.iter().map(|open| 2 * open.ones + open.twos).sum();
            let stranded = (state.jokers - padding).saturating_sub(state.room);
            return if stranded <= budget { Ok(()) } else { Err(stranded) };
        }
        let key = state.key();
        if let Some(&floor) = self.floors.get(&key).filter(|&&floor| floor > budget) {
            return Err(floor);
        }
        let next = State { number: state.number + 1, ..*state };
        let attempt = self.choose_runs(state, 0, Draft { step: Step::default(), next, promised: 0 }, budget);
        attempt.inspect_err(|&floor| _ = self.floors.insert(key, floor))
    }

    /// Tries each number of runs for `colour`, and then for the colours after it.
    fn choose_runs(&mut self, state: &State, colour: usize, draft: Draft, budget: u8) -> Attempt {
        if colour == COLOURS {
            return self.choose_sets(state.number, draft, budget);
        }
        let tiles = |ahead: usize| self.counts.columns[state.number + ahead].may[colour];
        let (here, second, third) = (tiles(0), tiles(1), tiles(2));
        let Open { ones, twos, complete } = state.open[colour];
        let short = ones + twos;
        let unbridged = short.max(here);
        let widest = unbridged.max((short + complete).min(unbridged + second));

        let mut floor = NEVER;
        // Likeliest first: every tile in a run, then fewer, and only then jokers as bridges.
        for runs in (short..=unbridged).rev().chain(unbridged + 1..=widest) {
            let extended = complete.min(runs - short);
            let begun = runs - short - extended;
            let used = runs.saturating_sub(here);
            let promised =
                draft.promised + (begun + ones).saturating_sub(second) + begun.saturating_sub(third);
            if used + promised > draft.next.jokers {
                continue;
            }
            let mut draft = Draft { promised, ..draft };
            draft.step.runs[colour] = runs;
            draft.next.jokers -= used;
            // Complete runs that no tile could continue are forgotten, so that more states are alike.
            let continuable = second + third.min(draft.next.jokers);
            draft.next.open[colour] =
                Open { ones: begun, twos: ones, complete: (twos + extended).min(continuable) };
            if runs > 0 {
                draft.next.room = draft.next.jokers;
            }
            match self.choose_runs(state, colour + 1, draft, budget) {
                Ok(()) => return Ok(()),
                Err(least) => floor = floor.min(least),
            }
        }
        Err(floor)
    }

    /// Tries each number of sets for the tiles that the runs left, and goes on to the next number.
    fn choose_sets(&mut self, number: usize, mut draft: Draft, budget: u8) -> Attempt {
        let column = &self.counts.columns[number];
        let (mut fewest, mut singles, mut pairs) = (0, 0, 0);
        for colour in 0..COLOURS {
            let free = column.may[colour].saturating_sub(draft.step.runs[colour]);
            fewest = fewest.max(column.must[colour].saturating_sub(draft.step.runs[colour]));
            singles += u8::from(free >= 1);
            pairs += u8::from(free >= 2);
        }
        let State { jokers, room, .. } = draft.next;
        let most = match number {
            LAST => 0,
            // More sets than the tiles need serve only to make room for jokers.
            _ if room < jokers => (singles + pairs + jokers) / SHORTEST as u8,
            _ => singles.min(1) + pairs.min(1),
        };

        let mut floor = NEVER;
        for sets in (fewest..=most).rev() {
            let melded = [0, singles, singles + pairs][usize::from(sets.min(2))];
            let used = (SHORTEST as u8 * sets).saturating_sub(melded);
            if used + draft.promised > jokers {
                continue;
            }
            let left = singles + pairs - melded;
            let Some(budget) = budget.checked_sub(left) else {
                floor = floor.min(left);
                continue;
            };
            draft.step.sets = sets;
            draft.next.jokers = jokers - used;
            draft.next.room = (room + COLOURS as u8 * sets - melded - used).min(jokers - used);
            match self.visit(&draft.next, budget) {
                Ok(()) => {
                    self.plan[number] = draft.step;
                    return Ok(());
                }
                Err(least) => floor = floor.min(least.saturating_add(left)),
            }
        }
        Err(floor)
    }
}

/// Hashes a state's key. The standard hasher would take most of the search's time.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
