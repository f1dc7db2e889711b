//! The daily game: clear the marked blocks with as few pieces as possible.

use serde::Serialize;

use super::puzzle::letters;
use super::{BlocksDealer, Field, Game, Hand, Landed, Placement, Puzzle, Step};
use crate::{Fingerprint, Kind, Order, Outcome, Setup};

/// Why a placement is refused.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("that is not the shape in play")]
    WrongShape,
    #[error("the piece is outside the field or on top of a block")]
    NoRoom,
    #[error("the piece would fall further")]
    Floating,
    #[error("no way of moving and turning the piece can reach that place")]
    Unreachable,
}

/// A daily game in progress.
#[derive(Clone, Debug)]
pub struct Blocks {
    field: Field,
    hand: Hand,
    limit: usize,
    moves: Vec<Placement>,
}

impl Blocks {
    /// The placements so far.
    pub fn moves(&self) -> &[Placement] {
        &self.moves
    }

    fn settle(&mut self, next: Placement) -> Landed {
        self.hand.spend(next.hold);
        self.moves.push(next);
        Landed { lines: self.field.settle(next.piece), marked: self.field.marked_blocks() }
    }
}

impl Kind for Blocks {
    const NAME: &'static str = "blocks";
    const ORDER: Order = Order::Low;

    type Dealer = BlocksDealer;
    type Puzzle = Puzzle;
    type Move = Placement;
    type Feedback = Landed;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, _: &Setup) -> Self {
        let hand = Hand { queue: puzzle.pieces.iter().copied().collect(), held: None };
        Self { field: puzzle.field, hand, limit: puzzle.limit, moves: Vec::new() }
    }

    fn play(&mut self, next: Placement) -> Result<Landed, Illegal> {
        if self.is_over() {
            Err(Illegal::GameOver)
        } else if self.hand.shape(next.hold) != Some(next.piece.shape) {
            Err(Illegal::WrongShape)
        } else if !self.field.fits(next.piece) {
            Err(Illegal::NoRoom)
        } else if self.field.step(next.piece, Step::Down).is_some() {
            Err(Illegal::Floating)
        } else if self.field.route(next.piece).is_none() {
            Err(Illegal::Unreachable)
        } else {
            Ok(self.settle(next))
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.field.marked_blocks() == 0 {
            return Some(Outcome::new(self.moves.len(), true));
        }
        let lost = self.field.overflows() || self.moves.len() >= self.limit || self.hand.queue.is_empty();
        lost.then(|| Outcome::new(self.limit.saturating_add(1), false))
    }

    fn solution(puzzle: &Puzzle) -> Vec<Placement> {
        puzzle.solution.clone()
    }

    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        print.number(puzzle.field.height()).texts(puzzle.field.drawing());
        print.text(&letters::spell(&puzzle.pieces)).number(puzzle.limit).number(puzzle.par);
    }

    fn summary(puzzle: &Puzzle) -> String {
        let Puzzle { field, family, par, .. } = puzzle;
        format!("{family}, {} marked blocks in {} rows, par {par}", field.marked_blocks(), field.top())
    }
}

impl Game for Blocks {
    fn field(&self) -> &Field {
        &self.field
    }

    fn hand(&self) -> &Hand {
        &self.hand
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Only pieces count, so the fall leaves time to think.
    fn rows_a_second(&self) -> u32 {
        1
    }

    fn land(&mut self, placement: Placement, _dropped: u32) -> Landed {
        self.settle(placement)
    }
}
