//! Sudoku: fill a grid so that no row, column or box has a digit twice.

mod board;
mod dealer;
mod logic;
mod notation;
mod shape;
mod written;

use serde::{Deserialize, Serialize};

pub use self::dealer::{Options, SudokuDealer};
use crate::{Fingerprint, Kind, Order, Outcome, Setup};

const BLANK: u8 = b'.';

/// A day of Sudoku.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// A character for each cell, along the rows: its digit, or `.` for a blank.
    pub givens: String,
    /// The only way to fill it.
    pub solution: String,
    /// The hardest technique that it needs, from 1 to 5.
    pub grade: u8,
}

impl Puzzle {
    fn new(givens: &[u8], solution: &[u8], grade: u8) -> Self {
        let spell = |grid: &[u8]| grid.iter().map(|&digit| char::from(character(digit))).collect();
        Self { givens: spell(givens), solution: spell(solution), grade }
    }

    /// The cells along a side.
    pub fn size(&self) -> usize {
        self.givens.len().isqrt()
    }

    /// The rows and the columns of a box.
    pub fn box_size(&self) -> (usize, usize) {
        shape::box_size(self.size())
    }
}

fn character(digit: u8) -> u8 {
    if digit == 0 { BLANK } else { b'0' + digit }
}

/// What a player does. Pencil marks are not moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// Asks which digits are wrong.
    Check,
    /// Asks for the next step, which is the browser's to find.
    Hint,
    /// A row, a column and a digit: 357 puts a 7 in row 3, column 5, and 350 erases it.
    #[serde(untagged)]
    Enter(usize),
}

/// Why a move is refused.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Illegal {
    #[error("the grid is already solved")]
    GameOver,
    #[error("the grid has no such row, column or digit")]
    OutOfRange,
    #[error("a given digit can't be changed")]
    Given,
}

/// A game of Sudoku in progress. A wrong digit is legal and costs nothing.
#[derive(Debug)]
pub struct Sudoku {
    puzzle: Puzzle,
    cells: Vec<u8>,
    /// Checks and hints.
    helps: usize,
}

impl Sudoku {
    fn enter(&mut self, entry: usize) -> Result<(), Illegal> {
        let (size, row, column, digit) = (self.puzzle.size(), entry / 100, entry / 10 % 10, entry % 10);
        if !(1..=size).contains(&row) || !(1..=size).contains(&column) || digit > size {
            return Err(Illegal::OutOfRange);
        }
        let cell = (row - 1) * size + column - 1;
        if self.puzzle.givens.as_bytes()[cell] != BLANK {
            return Err(Illegal::Given);
        }
        self.cells[cell] = character(digit as u8);
        Ok(())
    }

    fn wrong_cells(&self) -> Vec<usize> {
        let cells = self.cells.iter().zip(self.puzzle.solution.bytes()).enumerate();
        cells.filter(|&(_, (&has, right))| has != BLANK && has != right).map(|(cell, _)| cell).collect()
    }
}

impl Kind for Sudoku {
    const NAME: &'static str = "sudoku";
    const ORDER: Order = Order::Low;

    type Dealer = SudokuDealer;
    type Puzzle = Puzzle;
    type Move = Move;
    /// After a check, the cells that are wrong, counted from 0 along the rows. Otherwise empty.
    type Feedback = Vec<usize>;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, _: &Setup) -> Self {
        Self { puzzle: puzzle.clone(), cells: puzzle.givens.clone().into(), helps: 0 }
    }

    fn play(&mut self, next: Move) -> Result<Vec<usize>, Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        match next {
            Move::Enter(entry) => self.enter(entry)?,
            Move::Check | Move::Hint => self.helps += 1,
        }
        Ok(if next == Move::Check { self.wrong_cells() } else { Vec::new() })
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.cells == self.puzzle.solution.as_bytes()).then(|| Outcome::new(self.helps, true))
    }

    fn solution(puzzle: &Puzzle) -> Vec<Move> {
        let size = puzzle.size();
        let cells = puzzle.givens.bytes().zip(puzzle.solution.bytes()).enumerate();
        let entry =
            |cell: usize, digit: u8| (cell / size + 1) * 100 + (cell % size + 1) * 10 + usize::from(digit);
        cells
            .filter(|(_, (given, _))| *given == BLANK)
            .map(|(cell, (_, digit))| Move::Enter(entry(cell, digit.saturating_sub(b'0'))))
            .collect()
    }

    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        print.text(&puzzle.givens).text(&puzzle.solution);
    }

    fn summary(puzzle: &Puzzle) -> String {
        let givens = puzzle.givens.bytes().filter(|&given| given != BLANK).count();
        format!("grade {}, {givens} givens", puzzle.grade)
    }
}
