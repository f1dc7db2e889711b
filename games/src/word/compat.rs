//! Word's types that callers build field by field, and that therefore can't grow. Each is an adapter over [`v2`].

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Alphabet, Direction, Illegal, Marks, suggest, v2};
use crate::{
    Column, Deal, Dealer, DeckList, Entry, Fingerprint, Flaw, Kind, OptionFlaws, Order, Outcome, Setup,
    Written,
};

/// Those of the [`v2::Options`] that a plain alphabet needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Tiles in a word.
    pub length: usize,
    /// Guesses allowed.
    pub guesses: usize,
    /// See [`Puzzle::any_guess`].
    pub any_guess: bool,
    /// The alphabet. By default, the keys of `keyboard`.
    pub letters: Option<String>,
    /// The rows of keys. Letters that it lacks are put after them.
    pub keyboard: Option<Vec<String>>,
    /// See [`Alphabet::fold`].
    pub fold: BTreeMap<String, String>,
    /// See [`Alphabet::capitals`].
    pub capitals: BTreeMap<String, String>,
    /// See [`Alphabet::direction`].
    pub direction: Direction,
}

impl Default for Options {
    fn default() -> Self {
        Self::within(v2::Options::default())
    }
}

impl Options {
    /// As many of `options` as there are fields for.
    fn within(options: v2::Options) -> Self {
        let v2::Options { length, guesses, any_guess, letters, keyboard, fold, capitals, direction, .. } =
            options;
        Self { length, guesses, any_guess, letters, keyboard, fold, capitals, direction }
    }
}

impl From<Options> for v2::Options {
    fn from(options: Options) -> Self {
        let Options { length, guesses, any_guess, letters, keyboard, fold, capitals, direction } = options;
        Self { length, guesses, any_guess, letters, keyboard, fold, capitals, direction, ..Self::default() }
    }
}

/// A [`v2::Puzzle`] with nothing but an [`Alphabet`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// In lower case and NFC, with its accents.
    pub answer: String,
    /// The address of the guess list.
    pub dictionary: String,
    /// The address of the same list in [its packed form](crate::Dictionary::to_packed).
    pub packed: String,
    /// Tiles in a word.
    pub length: usize,
    /// Guesses allowed.
    pub guesses: usize,
    /// Whether any letters at all make a guess, for a language or a length that has no guess list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub any_guess: bool,
    /// The letters and how they are written.
    #[serde(flatten)]
    pub alphabet: Arc<Alphabet>,
}

/// A guess that was accepted.
#[derive(Clone, Debug)]
pub struct Row {
    /// Its letters, folded.
    pub letters: Vec<String>,
    /// Their marks.
    pub marks: Marks,
}

impl From<&Puzzle> for v2::Puzzle {
    fn from(puzzle: &Puzzle) -> Self {
        let Puzzle { answer, dictionary, packed, length, guesses, any_guess, alphabet } = puzzle.clone();
        let orthography = Arc::new(Arc::unwrap_or_clone(alphabet).into());
        Self { answer, dictionary, packed, length, guesses, any_guess, orthography, adopt_stats: false }
    }
}

/// A [`v2::Word`] of a [`Puzzle`].
#[derive(Debug)]
pub struct Word {
    game: v2::Word,
    rows: Vec<Row>,
}

impl Word {
    /// The guesses so far.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}

impl Kind for Word {
    const NAME: &'static str = v2::Word::NAME;
    const ORDER: Order = v2::Word::ORDER;
    const IMPLAUSIBLE: Option<fn(&[Outcome]) -> bool> = v2::Word::IMPLAUSIBLE;

    type Dealer = WordDealer;
    type Puzzle = Puzzle;
    type Move = String;
    type Feedback = Marks;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, setup: &Setup) -> Self {
        Self { game: v2::Word::start(&puzzle.into(), setup), rows: Vec::new() }
    }

    fn play(&mut self, guess: String) -> Result<Marks, Illegal> {
        self.game.play(guess)?;
        let tiles = self.game.rows()[self.rows.len()].iter();
        let (letters, marks): (_, Vec<_>) = tiles.map(|tile| (tile.letter.clone(), tile.mark())).unzip();
        self.rows.push(Row { letters, marks: Marks(marks.clone()) });
        Ok(Marks(marks))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn solution(puzzle: &Puzzle) -> Vec<String> {
        v2::Word::solution(&puzzle.into())
    }

    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        v2::Word::fingerprint(&puzzle.into(), print);
    }

    fn summary(puzzle: &Puzzle) -> String {
        v2::Word::summary(&puzzle.into())
    }

    fn dictionary(puzzle: &Puzzle) -> Option<&str> {
        Some(&puzzle.dictionary)
    }

    fn spoilers(puzzle: &Puzzle) -> Vec<String> {
        v2::Word::spoilers(&puzzle.into())
    }
}

/// A [`v2::WordDealer`] of [`Puzzle`]s.
#[derive(Debug)]
pub struct WordDealer(v2::WordDealer);

impl Dealer for WordDealer {
    type Options = Options;
    type Puzzle = Puzzle;

    const DECK: Option<DeckList> = v2::WordDealer::DECK;
    const COLUMNS: &'static [Column] = v2::WordDealer::COLUMNS;
    const DICTIONARY: Option<&'static str> = v2::WordDealer::DICTIONARY;
    const WRITTEN: Option<Written> = v2::WordDealer::WRITTEN;

    fn new(options: Options) -> Result<Self, OptionFlaws> {
        v2::WordDealer::new(options.into()).map(Self)
    }

    /// The commonest length, and a key for every letter. No guess list can be made from answers alone.
    fn options_for(list: &[&Entry]) -> Options {
        let words = Vec::from_iter(list.iter().map(|entry| entry.prompt.as_str()));
        Options::within(suggest::by_graphemes(&words))
    }

    fn entry(&self, raw: Entry) -> Result<Entry, Flaw> {
        self.0.entry(raw)
    }

    fn dictionary_word(&self, word: &str) -> Result<String, Flaw> {
        self.0.dictionary_word(word)
    }

    fn deal(&self, deal: Deal<'_>) -> Puzzle {
        let v2::Puzzle { answer, dictionary, packed, length, guesses, any_guess, orthography, .. } =
            self.0.deal(deal);
        let alphabet = Arc::new(orthography.alphabet.clone());
        Puzzle { answer, dictionary, packed, length, guesses, any_guess, alphabet }
    }
}
