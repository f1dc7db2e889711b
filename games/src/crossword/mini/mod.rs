//! The mini: five by five, with every cell in two entries.

mod patterns;
mod search;

use std::ops::RangeInclusive;

use self::patterns::Pattern;
use self::search::{Fill, Index, Search};
use super::words::{Grid, Words};
use super::{Options, Puzzle};
use crate::{Composed, Composer, Flaw, Item, Past, Stream};

const SIDE: usize = 5;
pub(super) const LENGTHS: RangeInclusive<usize> = 3..=SIDE;
const WORD_REST: u32 = 8;
/// Two years, of which one may be a leap year.
const GRID_REST: u32 = 731;
/// The steps for each pattern in finding whether a list makes any grid: a glance at all, and then a long look.
const SPARE_STEPS: [usize; 2] = [1000, 100_000];
/// The endings of a singular and of its plural.
#[rustfmt::skip]
const PLURALS: [(&str, &str); 10] = [
    ("", "S"), ("", "ES"), ("Y", "IES"), ("F", "VES"), ("FE", "VES"),
    ("MAN", "MEN"), ("OOT", "EET"), ("OOTH", "EETH"), ("OOSE", "EESE"), ("OUSE", "ICE"),
];

/// One try at a day. Each asks less than the one before.
struct Round {
    /// The days for which a word must have rested.
    rest: u32,
    /// The blocks of the symmetric patterns that it tries; `None` for every pattern.
    blocks: Option<RangeInclusive<usize>>,
    /// How many patterns it tries, at most.
    patterns: usize,
    /// For each pattern.
    steps: usize,
}

/// A few short words fit far more grids than the rest, so the first rounds keep them away for longer than they must.
const ROUNDS: [Round; 6] = [
    Round { rest: 60, blocks: Some(2..=6), patterns: 12, steps: 2000 },
    Round { rest: 30, blocks: Some(4..=6), patterns: 12, steps: 2000 },
    Round { rest: WORD_REST, blocks: Some(4..=8), patterns: 24, steps: 4000 },
    Round { rest: WORD_REST, blocks: None, patterns: 100, steps: 2000 },
    Round { rest: 2, blocks: None, patterns: 50, steps: 2000 },
    Round { rest: 0, blocks: None, patterns: usize::MAX, steps: 1000 },
];

pub(super) struct Mini<'a> {
    words: Words<'a>,
    index: Index,
    patterns: Vec<Pattern>,
    /// For a day on which no round finds any.
    spare: Grid,
}

fn is_plural(singular: &str, plural: &str) -> bool {
    PLURALS.iter().any(|(one, many)| {
        singular.strip_suffix(one).is_some_and(|stem| plural.strip_suffix(many) == Some(stem))
    })
}

/// The grid of a fill, unless it has a word twice, or with its plural.
fn grid_of(words: &Words<'_>, pattern: &Pattern, fill: &Fill) -> Option<Grid> {
    if (1..fill.len()).any(|slot| fill[..slot].contains(&fill[slot])) {
        return None;
    }
    let fill = fill.map(|word| &words.all[word]);
    if fill.iter().any(|word| fill.iter().any(|other| is_plural(&word.text, &other.text))) {
        return None;
    }
    let rows = pattern.slots[..SIDE].iter().zip(fill).map(|(slot, word)| {
        (0..SIDE).map(|column| word.letters.get(column.checked_sub(slot.start)?).copied()).collect()
    });
    Some(rows.collect())
}

impl<'a> Mini<'a> {
    pub fn new(pool: &'a [&'a Item], options: &Options) -> Result<Self, Flaw> {
        let words = Words::new(pool, options, LENGTHS);
        let (index, patterns) = (Index::new(&words), Pattern::all());
        let (mut search, mut stream) = (Search::among(&words, &index, |_| true), Stream::seeded("spare"));
        let mut tries =
            SPARE_STEPS.into_iter().flat_map(|steps| patterns.iter().map(move |pattern| (pattern, steps)));
        let spare = tries.find_map(|(pattern, steps)| {
            search.fill(pattern, steps, &mut stream, &mut |fill| grid_of(&words, pattern, fill))
        });
        let spare = spare.ok_or_else(|| {
            Flaw::new(
                format!(
                    "no 5 by 5 grid can be filled from this list: {} of its answers have 3 to 5 letters",
                    words.all.len()
                ),
                "a mini needs a few thousand; for a shorter list, set `style = \"criss-cross\"` in game.toml",
            )
        })?;
        Ok(Self { words, index, patterns, spare })
    }

    fn grid(&self, stream: &mut Stream, past: &Past) -> Grid {
        let age = |grid: &Grid| past.age(&self.words.trace_of(grid, GRID_REST).name);
        let mut oldest = (age(&self.spare), self.spare.clone());
        let ages = self.words.ages(past);
        for round in &ROUNDS {
            let mut search = Search::among(&self.words, &self.index, |word| ages[word] > round.rest);
            let mut patterns = Vec::from_iter(self.patterns.iter().filter(|pattern| {
                round
                    .blocks
                    .as_ref()
                    .is_none_or(|blocks| pattern.is_symmetric && blocks.contains(&pattern.blocks))
            }));
            stream.shuffle(&mut patterns);
            for pattern in patterns.into_iter().take(round.patterns) {
                let mut fresh = |fill: &Fill| {
                    let grid = grid_of(&self.words, pattern, fill)?;
                    let age = age(&grid);
                    if age > oldest.0 {
                        oldest = (age, grid.clone());
                    }
                    (age > GRID_REST).then_some(grid)
                };
                if let Some(grid) = search.fill(pattern, round.steps, stream, &mut fresh) {
                    return grid;
                }
            }
        }
        oldest.1
    }
}

impl Composer<Puzzle> for Mini<'_> {
    fn compose(&self, mut stream: Stream, past: &Past) -> Composed<Puzzle> {
        let grid = self.grid(&mut stream, past);
        let mut composed = self.words.clue(&grid, WORD_REST, &mut stream, past);
        composed.traces.push(self.words.trace_of(&grid, GRID_REST));
        composed
    }

    fn unusable(&self) -> Vec<(usize, Flaw)> {
        self.words.unusable.clone()
    }
}
