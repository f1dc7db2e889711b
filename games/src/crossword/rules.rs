//! Playing a crossword. Typing is no move: only help and the filled grid are, so a game stays short.

use serde::{Deserialize, Serialize};

use super::{CrosswordDealer, Direction, Puzzle};
use crate::kind::is_telling;
use crate::{Fingerprint, Kind, Order, Outcome, Setup};

/// A summary lists the answers of a puzzle with at most this many.
const MOST_LISTED: usize = 30;

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// Marks the game as begun. It is optional.
    Begin,
    /// Checks a cell, a word or the grid.
    Check,
    /// Shows these cells.
    Reveal(Vec<usize>),
    /// Hands in the answer of every cell, in reading order.
    Fill(String),
    /// Shows the whole grid, and loses.
    GiveUp,
}

/// Why a move is refused.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the messages say it")]
#[non_exhaustive]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("the game has already begun")]
    Begun,
    #[error("there have been as many checks as cells, and no more are counted")]
    Uncounted,
    #[error("a reveal names at least one cell")]
    NoCells,
    #[error("that cell has no letter to reveal")]
    NoLetter,
    #[error("that cell is already revealed")]
    Revealed,
    #[error("the grid is not solved")]
    NotSolved,
}

/// A crossword in progress.
#[derive(Debug)]
pub struct Crossword {
    /// The answer of each cell that the player has to fill.
    answers: Vec<Option<String>>,
    /// How many of those there are.
    cells: usize,
    solved: String,
    begun: bool,
    checks: usize,
    revealed: Vec<usize>,
    won: Option<bool>,
}

impl Crossword {
    fn reveal(&mut self, cells: &[usize]) -> Result<Vec<String>, Illegal> {
        if cells.is_empty() {
            return Err(Illegal::NoCells);
        }
        let answers = cells.iter().enumerate().map(|(place, cell)| {
            let answer = self.answers.get(*cell).cloned().flatten().ok_or(Illegal::NoLetter)?;
            let is_shown = self.revealed.contains(cell) || cells[..place].contains(cell);
            if is_shown { Err(Illegal::Revealed) } else { Ok(answer) }
        });
        let answers = answers.collect::<Result<_, _>>()?;
        self.revealed.extend(cells);
        if self.revealed.len() == self.cells {
            self.won = Some(false);
        }
        Ok(answers)
    }
}

impl Kind for Crossword {
    const NAME: &'static str = "crossword";
    const ORDER: Order = Order::Low;

    type Dealer = CrosswordDealer;
    type Puzzle = Puzzle;
    type Move = Move;
    /// The answers that a reveal shows.
    type Feedback = Option<Vec<String>>;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, _: &Setup) -> Self {
        let answers = puzzle.grid.iter().flatten().enumerate();
        let answers = Vec::from_iter(
            answers.map(|(cell, answer)| answer.clone().filter(|_| !puzzle.given.contains(&cell))),
        );
        Self {
            cells: answers.iter().flatten().count(),
            answers,
            solved: puzzle.letters().collect(),
            begun: false,
            checks: 0,
            revealed: Vec::new(),
            won: None,
        }
    }

    fn play(&mut self, next: Move) -> Result<Self::Feedback, Illegal> {
        let mut shown = None;
        match next {
            _ if self.won.is_some() => return Err(Illegal::GameOver),
            Move::Begin if self.begun => return Err(Illegal::Begun),
            Move::Begin => {}
            Move::Check if self.checks == self.cells => return Err(Illegal::Uncounted),
            Move::Check => self.checks += 1,
            Move::Reveal(cells) => shown = Some(self.reveal(&cells)?),
            Move::Fill(letters) if letters != self.solved => return Err(Illegal::NotSolved),
            Move::Fill(_) => self.won = Some(true),
            Move::GiveUp => self.won = Some(false),
        }
        self.begun = true;
        Ok(shown)
    }

    /// Any win ranks above a loss.
    fn outcome(&self) -> Option<Outcome> {
        let help = (self.checks + self.revealed.len()).min(self.cells);
        self.won.map(|won| Outcome::new(if won { help } else { self.cells + 1 }, won))
    }

    fn solution(puzzle: &Puzzle) -> Vec<Move> {
        vec![Move::Fill(puzzle.letters().collect())]
    }

    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        let cells = puzzle.grid.iter().flatten().map(|cell| cell.as_deref().unwrap_or_default());
        print.number(puzzle.width()).texts(cells).number(puzzle.given.len());
        for cell in &puzzle.given {
            print.number(*cell);
        }
    }

    fn spoilers(puzzle: &Puzzle) -> Vec<String> {
        let answers = puzzle.entries().map(|(direction, clue)| puzzle.answer(direction, clue));
        answers.filter(|answer| is_telling(answer)).collect()
    }

    fn summary(puzzle: &Puzzle) -> String {
        let answers = |wanted| {
            let entries = puzzle.entries().filter(|(direction, _)| *direction == wanted);
            Vec::from_iter(entries.map(|(direction, clue)| puzzle.answer(direction, clue))).join(" ")
        };
        let contents = match puzzle.entries().count() {
            ..=MOST_LISTED => Direction::BOTH.map(answers).join(" / "),
            count => format!("{} by {}, {count} clues", puzzle.width(), puzzle.height()),
        };
        if puzzle.title.is_empty() { contents } else { format!("{}: {contents}", puzzle.title) }
    }
}
