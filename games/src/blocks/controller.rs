//! Steering the falling piece: key presses and passing time become placements.

use serde::{Deserialize, Serialize};

use super::{Field, Hand, Piece, Placement, Shape, Step};

/// How many milliseconds a piece may rest before it settles.
pub const LOCK_DELAY: u32 = 500;
/// How often moving a resting piece starts that delay again, until it reaches a lower row.
const REPRIEVES: u32 = 15;

/// A game that a [`Controller`] can play.
pub trait Game {
    /// The blocks that have settled.
    fn field(&self) -> &Field;
    /// The shapes to come. There is one in play until the game is over.
    fn hand(&self) -> &Hand;
    /// Whether it has ended.
    fn is_over(&self) -> bool;
    /// How fast a piece falls.
    fn rows_a_second(&self) -> u32;
    /// Takes a placement that the controller reached, for which the player dropped the piece `dropped` rows.
    fn land(&mut self, placement: Placement, dropped: u32) -> Landed;
    /// Learns that time has passed in play.
    fn pass(&mut self, _millis: u32) {}
}

/// What a placement did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Landed {
    /// The rows that it cleared.
    pub lines: u32,
    /// The marked blocks that are left.
    pub marked: u32,
}

/// What a player can do with the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Send it straight down, and settle it at once.
    Drop,
    /// Put it on hold. That can be taken back only in turn-based play, where it buys no time.
    Hold,
    /// Move or turn it.
    #[serde(untagged)]
    Step(Step),
}

/// A game with its falling piece.
#[derive(Clone, Debug)]
pub struct Controller<G> {
    game: G,
    /// With this there is no gravity, and only a drop settles a piece.
    pub turn_based: bool,
    falling: Option<Falling>,
}

#[derive(Clone, Copy, Debug)]
struct Falling {
    piece: Piece,
    hold: bool,
    /// Thousandths of a row fallen since the last whole one.
    sunk: u32,
    /// Milliseconds at rest.
    rested: u32,
    reprieves: u32,
    lowest: i32,
    dropped: u32,
}

impl Falling {
    fn move_to(&mut self, piece: Piece) {
        self.piece = piece;
        if piece.y < self.lowest {
            (self.lowest, self.rested, self.reprieves) = (piece.y, 0, REPRIEVES);
        }
    }
}

impl<G: Game> Controller<G> {
    /// Brings in the first piece.
    pub fn new(game: G, turn_based: bool) -> Self {
        let mut controller = Self { game, turn_based, falling: None };
        controller.bring(false);
        controller
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Changes the game by some other means than a piece. If that changes the field, a piece arrives afresh.
    pub fn change(&mut self, change: impl FnOnce(&mut G)) {
        let before = *self.game.field();
        change(&mut self.game);
        if *self.game.field() != before {
            self.bring(false);
        }
    }

    /// The falling piece, until the game is over.
    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    /// The shape on hold and those that follow the falling piece, as the player sees them.
    pub fn waiting(&self) -> (Option<Shape>, Vec<Shape>) {
        let mut hand = self.game.hand().clone();
        if let Some(falling) = self.falling {
            hand.spend(falling.hold);
        }
        (hand.held, hand.queue.into())
    }

    /// Does what the player asked, if it can be done, and tells of the placement if that made one.
    pub fn act(&mut self, action: Action) -> Option<Landed> {
        let (falling, field) = (self.falling.as_mut()?, self.game.field());
        match action {
            Action::Drop => {
                let landing = field.landing(falling.piece);
                falling.dropped += falling.piece.y.abs_diff(landing.y);
                falling.piece = landing;
                return self.settle();
            }
            Action::Hold => {
                let hold = !falling.hold;
                if (hold || self.turn_based) && self.game.hand().shape(hold).is_some() {
                    self.bring(hold);
                }
            }
            Action::Step(step) => {
                let moved = field.step(falling.piece, step)?;
                if step == Step::Down {
                    // Only new ground counts, or kicking a piece up and dropping it again would earn points.
                    falling.dropped += u32::from(moved.y < falling.lowest);
                    falling.sunk = 0;
                } else if falling.rested > 0 && falling.reprieves > 0 {
                    (falling.rested, falling.reprieves) = (0, falling.reprieves - 1);
                }
                falling.move_to(moved);
            }
        }
        None
    }

    /// Lets a frame's worth of time pass, and tells of the placement if the piece settled.
    pub fn tick(&mut self, millis: u32) -> Option<Landed> {
        let falling = self.falling.as_mut()?;
        self.game.pass(millis);
        if self.turn_based {
            return None;
        }
        let field = self.game.field();
        if field.step(falling.piece, Step::Down).is_none() {
            (falling.sunk, falling.rested) = (0, falling.rested.saturating_add(millis));
            return if falling.rested >= LOCK_DELAY { self.settle() } else { None };
        }
        falling.sunk = falling.sunk.saturating_add(millis.saturating_mul(self.game.rows_a_second()));
        while falling.sunk >= 1000
            && let Some(lower) = field.step(falling.piece, Step::Down)
        {
            falling.sunk -= 1000;
            falling.move_to(lower);
        }
        falling.sunk %= 1000;
        None
    }

    fn settle(&mut self) -> Option<Landed> {
        let Falling { piece, hold, dropped, .. } = self.falling?;
        let landed = self.game.land(Placement { piece, hold }, dropped);
        self.bring(false);
        Some(landed)
    }

    fn bring(&mut self, hold: bool) {
        self.falling = self.game.hand().shape(hold).filter(|_| !self.game.is_over()).map(|shape| {
            let piece = self.game.field().arrival(shape);
            Falling { piece, hold, sunk: 0, rested: 0, reprieves: REPRIEVES, lowest: piece.y, dropped: 0 }
        });
    }
}
