//! Tile rummy: a [`Match`] between friends, and a daily puzzle of one turn whose par comes from [`solve`].
//!
//! ```
//! use almanac_games::rummy::{Tile, solve};
//!
//! let best = solve(&Tile::list("r1 r2 r3 r4")?, &Tile::list("k4 c4 y9")?, true)?;
//! assert_eq!(best.placed, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dealer;
mod deed;
mod grid;
mod layoff;
mod matches;
mod meld;
mod sight;
mod solver;
mod tile;
mod turn;

use serde::{Deserialize, Serialize};

pub use self::dealer::{Options, RummyDealer};
pub use self::deed::{Deed, Did};
pub use self::grid::{Grid, OffTheTable};
pub use self::matches::{Action, Ending, Match, PLAYERS, Reason, Rules, Seat};
pub use self::meld::{Fault, judge};
pub use self::sight::{Neighbour, Sight};
pub use self::solver::{Solution, Unsolvable, solve};
pub use self::tile::{Heap, Tile, UnknownTile, spell};
pub use self::turn::Illegal;
use crate::{Fingerprint, Kind, Order, Outcome, Setup};

/// A day of rummy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// The melds on the table.
    pub table: Vec<Vec<Tile>>,
    /// The tiles to place.
    pub rack: Vec<Tile>,
    /// Whether a run may end 13, 1.
    pub wrap: bool,
    /// The most tiles that can be placed.
    pub par: usize,
    /// A table that reaches par, to be shown afterwards.
    pub solution: Vec<Vec<Tile>>,
}

/// The daily game in progress. It has a single move, because a turn is only judged when it ends.
#[derive(Debug)]
pub struct Rummy {
    puzzle: Puzzle,
    placed: Option<usize>,
}

impl Kind for Rummy {
    const NAME: &'static str = "rummy";
    const ORDER: Order = Order::High;

    type Dealer = RummyDealer;
    type Puzzle = Puzzle;
    /// Every meld on the table at the end of the turn.
    type Move = Vec<Vec<Tile>>;
    /// How many tiles were placed.
    type Feedback = usize;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, _: &Setup) -> Self {
        Self { puzzle: puzzle.clone(), placed: None }
    }

    fn play(&mut self, melds: Vec<Vec<Tile>>) -> Result<usize, Illegal> {
        if self.placed.is_some() {
            return Err(Illegal::GameOver);
        }
        let Puzzle { table, rack, wrap, .. } = &self.puzzle;
        let left = turn::rack_after(table, rack, &melds)?;
        turn::check_table(table, &melds, *wrap)?;
        Ok(*self.placed.insert(rack.len() - left.len()))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.placed.map(|placed| Outcome::new(placed, placed >= self.puzzle.par))
    }

    fn solution(puzzle: &Puzzle) -> Vec<Self::Move> {
        vec![puzzle.solution.clone()]
    }

    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        print.texts(puzzle.table.iter().map(|meld| spell(meld))).text(&spell(&puzzle.rack));
        print.number(puzzle.wrap.into()).number(puzzle.par);
    }

    fn summary(puzzle: &Puzzle) -> String {
        format!("{}, par {}", dealer::spell_position(&puzzle.table, &puzzle.rack), puzzle.par)
    }
}
