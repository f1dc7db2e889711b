//! What every kind of game provides.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Dealer, Dictionary, Fingerprint};

/// A kind of game. The type itself is one game in progress.
pub trait Kind: Sized + 'static {
    /// The name in `game.toml` and `puzzle.json`.
    const NAME: &'static str;
    /// Which scores win.
    const ORDER: Order;
    /// Whether a player's outcomes of thirty days are too good to be believed, if the kind can tell. Such a player is
    /// not among a board's regulars.
    const IMPLAUSIBLE: Option<fn(&[Outcome]) -> bool> = None;

    /// Makes this kind's puzzles.
    type Dealer: Dealer<Puzzle = Self::Puzzle>;
    /// All that a replay needs, options included: the `puzzle` of `puzzle.json`.
    type Puzzle: Serialize + DeserializeOwned + Send + Sync;
    /// One element of the API's `moves`.
    type Move: Serialize + DeserializeOwned;
    /// What a legal move tells the player.
    type Feedback: Serialize;
    /// Why a move is refused. It serialises as an object with a `code`, as the browser's rules give it.
    type Illegal: std::error::Error + Serialize;

    /// Begins a game.
    fn start(puzzle: &Self::Puzzle, setup: &Setup) -> Self;

    /// Makes a move. A refused move changes nothing, and every move after the end is refused.
    fn play(&mut self, next: Self::Move) -> Result<Self::Feedback, Self::Illegal>;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The moves of a best game.
    fn solution(puzzle: &Self::Puzzle) -> Vec<Self::Move>;

    /// Feeds in what decides play, and nothing that is only shown. Locks keep the result for ever, so what a
    /// released kind feeds in must never change.
    fn fingerprint(puzzle: &Self::Puzzle, print: &mut Fingerprint);

    /// A line that tells the publisher what was dealt.
    fn summary(puzzle: &Self::Puzzle) -> String;

    /// The address of the word list that [`Setup::dictionary`] must hold, relative to `puzzle.json`.
    fn dictionary(_puzzle: &Self::Puzzle) -> Option<&str> {
        None
    }

    /// Text that gives the puzzle away, which no name on a board may contain while the day is open.
    fn spoilers(_puzzle: &Self::Puzzle) -> Vec<String> {
        Vec::new()
    }

    /// A label for each part that [`Outcome::missed`] can point to.
    fn questions(_puzzle: &Self::Puzzle) -> Vec<String> {
        Vec::new()
    }
}

/// Whether one of a puzzle's many answers is long enough to be [a spoiler](Kind::spoilers). A shorter one is in too
/// many names by chance, as ERA is in Vera.
pub(crate) fn is_telling(answer: &str) -> bool {
    answer.chars().filter(|sign| sign.is_alphanumeric()).count() >= 5
}

/// What a game needs besides its puzzle.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Whether the player chose the kind's hard mode. A kind without one ignores it.
    pub hard: bool,
    /// The list that [`Kind::dictionary`] names.
    pub dictionary: Arc<Dictionary>,
}

/// How a finished game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// The score, to be ranked by [`Kind::ORDER`].
    pub score: u32,
    /// Whether the game was won.
    pub won: bool,
    /// The places in [`Kind::questions`] that were answered wrongly.
    #[serde(skip)]
    pub missed: Vec<usize>,
}

impl Outcome {
    /// The outcome of a game that has no questions.
    pub fn new(score: usize, won: bool) -> Self {
        Self { score: score.try_into().unwrap_or(u32::MAX), won, missed: Vec::new() }
    }
}

/// Which scores win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Lower scores are better.
    Low,
    /// Higher scores are better.
    High,
}
