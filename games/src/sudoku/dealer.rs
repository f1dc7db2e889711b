//! Dealing the daily puzzle.

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::board::{Board, Grid};
use super::logic::{self, HARDEST};
use super::shape::{Cells, Shape, box_size};
use super::{Puzzle, written};
use crate::{Deal, Dealer, Flaw, OptionFlaws, Stream, Written};

/// The grids that a day tries for its grade, which at worst is one in 500. After them it takes the hardest seen.
const ATTEMPTS: usize = 10_000;
/// The guesses allowed for filling an empty grid, which takes about 50.
const GUESSES: u32 = 1000;

/// Sudoku's keys in `game.toml`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The cells along a side: 4, 6 or 9.
    pub size: usize,
    /// Each weekday's grade, from Monday. Without them, the week rises as far as suits the size.
    pub grades: Option<Vec<u8>>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 9, grades: None }
    }
}

/// Deals Sudoku.
#[derive(Debug)]
pub struct SudokuDealer {
    shape: &'static Shape,
    grades: Vec<u8>,
}

impl Dealer for SudokuDealer {
    type Options = Options;
    type Puzzle = Puzzle;

    const WRITTEN: Option<Written> = Some(Written::Own(&["txt", "sdk", "ss", "sdm", "csv", "tsv"]));

    fn new(Options { size, grades }: Options) -> Result<Self, OptionFlaws> {
        let mut flaws = OptionFlaws::default();
        let Some(shape) = Shape::all().find(|shape| shape.size == size) else {
            flaws.add("size", format!("`size` can't be {size}"), "choose 4, 6 or 9");
            return Err(flaws);
        };
        // Every 4 by 4 puzzle falls to hidden singles, and one 6 by 6 in thousands needs a pair.
        let (hardest, usual) = match size {
            4 => (1, [1; 7]),
            6 => (3, [1, 1, 1, 1, 2, 2, 3]),
            _ => (HARDEST, [1, 2, 2, 3, 3, 4, 5]),
        };
        let grades = grades.unwrap_or(usual.into());
        if grades.len() != usual.len() {
            let cause =
                format!("`grades` needs one grade for each of the 7 weekdays, and has {}", grades.len());
            flaws.add("grades", cause, format!("begin with Monday's, as in {usual:?}"));
        }
        if let Some(grade) = grades.iter().find(|grade| !(1..=HARDEST).contains(grade)) {
            flaws.within("grades", *grade, 1..=HARDEST);
        } else if let Some(grade) = grades.iter().find(|grade| **grade > hardest) {
            let cause = format!("a {size} by {size} grid is too small to be dealt at grade {grade}");
            flaws.add("grades", cause, format!("keep to grade {hardest} at most, or choose a larger `size`"));
        }
        flaws.or(Self { shape, grades })
    }

    fn read_written(&self, _: &str, bytes: &[u8]) -> Result<Puzzle, Flaw> {
        written::puzzle(self.shape, &encoding_rs::UTF_8.decode(bytes).0)
    }

    fn deal(&self, mut deal: Deal<'_>) -> Puzzle {
        let wanted = self.grades[deal.date.weekday().num_days_from_monday() as usize];
        let mut best = self.attempt(wanted, &mut deal.stream);
        for _ in 1..ATTEMPTS {
            if best.grade == wanted {
                break;
            }
            best = std::cmp::max_by_key(best, self.attempt(wanted, &mut deal.stream), |puzzle| puzzle.grade);
        }
        best
    }
}

impl SudokuDealer {
    /// Blanks opposite cells of a full grid, for as long as techniques up to the grade `most` solve it. They never
    /// guess, so what they solve has one solution.
    fn attempt(&self, most: u8, stream: &mut Stream) -> Puzzle {
        let area = self.shape.area();
        // The easiest grade also leaves less to search: 36 givens of 81.
        let most_blanks = if most == 1 { area * 5 / 9 } else { area };
        let solution = self.full_grid(stream);
        let swaps = Board::new(self.shape, &solution).swaps();
        let without = |blanks: Cells| {
            let given = |(cell, &digit): (usize, &u8)| if blanks >> cell & 1 == 0 { digit } else { 0 };
            Grid::from_iter(solution.iter().enumerate().map(given))
        };

        let mut pairs: Vec<Cells> =
            (0..area.div_ceil(2)).map(|cell| 1 << cell | 1 << (area - 1 - cell)).collect();
        stream.shuffle(&mut pairs);
        let mut blanks: Cells = 0;
        for pair in pairs {
            let more = blanks | pair;
            // The swaps only save time. The rest was solved with the pair given, so filling that is enough.
            if more.count_ones() as usize <= most_blanks
                && swaps.iter().all(|swap| swap & !more != 0)
                && logic::fills(Board::new(self.shape, &without(more)), pair, most)
            {
                blanks = more;
            }
        }
        let givens = without(blanks);
        let grade = logic::grade(Board::new(self.shape, &givens)).expect("each blank can be filled");
        Puzzle::new(&givens, &solution, grade)
    }

    fn full_grid(&self, stream: &mut Stream) -> Grid {
        let found = Board::new(self.shape, &[]).solutions(1, GUESSES, |digits| stream.shuffle(digits));
        found.and_then(|mut grids| grids.pop()).unwrap_or_else(|| self.shifted_rows())
    }

    /// The full grid that takes no search.
    fn shifted_rows(&self) -> Grid {
        let size = self.shape.size;
        let (high, wide) = box_size(size);
        let digit = |row: usize, column: usize| (row * wide + row / high + column) % size + 1;
        (0..size * size).map(|cell| digit(cell / size, cell % size) as u8).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_of_last_resort_is_sound() {
        for shape in Shape::all() {
            let grid = SudokuDealer { shape, grades: Vec::new() }.shifted_rows();
            assert!(Board::new(shape, &grid).settle(), "{grid:?}");
        }
    }
}
