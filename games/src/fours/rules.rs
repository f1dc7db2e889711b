//! A game: guesses of four tiles, until every group is found or the mistakes run out.

use serde::Serialize;

use super::splits::{Tiles, set_of};
use super::{FOUR, FoursDealer, Puzzle, TILES};
use crate::kind::is_telling;
use crate::{Fingerprint, Kind, Order, Outcome, Setup};

/// The mistake that loses.
const LAST_MISTAKE: usize = 4;

/// A game of Fours in progress.
#[derive(Debug)]
pub struct Fours {
    groups: [Tiles; FOUR],
    found: Tiles,
    mistakes: Vec<Tiles>,
}

/// What a guess is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It is a group.
    Right {
        /// That group's place in the puzzle.
        group: usize,
    },
    /// A mistake, but three of its tiles are of one group.
    OneAway,
    /// Any other mistake.
    Wrong,
}

/// Why a guess is refused, at no cost.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("a guess is four different tiles, numbered from 0 to 15")]
    NotFour,
    #[error("one of the tiles is in a group that has been found")]
    AlreadyFound,
    #[error("these four have been tried")]
    Repeated,
}

fn places_by_group(puzzle: &Puzzle) -> [Vec<usize>; FOUR] {
    let owners = puzzle.owners();
    std::array::from_fn(|group| (0..TILES).filter(|place| owners[*place] == Some(group)).collect())
}

impl Kind for Fours {
    const NAME: &'static str = "fours";
    const ORDER: Order = Order::Low;

    type Dealer = FoursDealer;
    type Puzzle = Puzzle;
    /// Four places in the puzzle's `tiles`, in any order.
    type Move = Vec<usize>;
    type Feedback = Verdict;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, _: &Setup) -> Self {
        Self { groups: places_by_group(puzzle).map(set_of), found: 0, mistakes: Vec::new() }
    }

    fn play(&mut self, places: Vec<usize>) -> Result<Verdict, Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        let guess = set_of(places.iter().copied().filter(|place| *place < TILES));
        if places.len() != FOUR || guess.count_ones() as usize != FOUR {
            return Err(Illegal::NotFour);
        }
        if guess & self.found != 0 {
            return Err(Illegal::AlreadyFound);
        }
        if self.mistakes.contains(&guess) {
            return Err(Illegal::Repeated);
        }
        if let Some(group) = self.groups.iter().position(|group| *group == guess) {
            self.found |= guess;
            return Ok(Verdict::Right { group });
        }
        self.mistakes.push(guess);
        let is_near = self.groups.iter().any(|group| (guess & !group).count_ones() == 1);
        Ok(if is_near { Verdict::OneAway } else { Verdict::Wrong })
    }

    fn outcome(&self) -> Option<Outcome> {
        let (mistakes, won) = (self.mistakes.len(), self.found == Tiles::MAX);
        (won || mistakes == LAST_MISTAKE).then(|| Outcome::new(mistakes, won))
    }

    fn solution(puzzle: &Puzzle) -> Vec<Vec<usize>> {
        places_by_group(puzzle).into()
    }

    /// Titles and levels are only shown, so each tile is tied to the first of its group and not to the group's place.
    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        let owners = puzzle.owners();
        print.texts(&puzzle.tiles);
        for owner in owners {
            print.number(owners.iter().take_while(|other| **other != owner).count());
        }
    }

    /// The titles, since the words are on show.
    fn spoilers(puzzle: &Puzzle) -> Vec<String> {
        puzzle.groups.iter().map(|group| group.title.clone()).filter(|title| is_telling(title)).collect()
    }

    fn summary(puzzle: &Puzzle) -> String {
        puzzle
            .groups
            .each_ref()
            .map(|group| format!("{}: {}", group.title, group.words.join(", ")))
            .join("; ")
    }
}
