//! A game of Word.

use serde::Serialize;

use super::dealer::WordDealer;
use super::marks::{Mark, Marks, Tile};
use super::puzzle::Puzzle;
use crate::{Fingerprint, Kind, Order, Outcome, Setup};

/// A game of Word in progress.
#[derive(Debug)]
pub struct Word {
    puzzle: Puzzle,
    setup: Setup,
    answer: Vec<String>,
    rows: Vec<Vec<Tile>>,
}

/// Why a guess is refused. It costs no turn.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("the guess has the wrong number of letters")]
    WrongLength,
    #[error("the guess has a letter that is not on the keyboard")]
    UnknownLetter,
    #[error("that word was guessed already")]
    Repeated,
    #[error("that word is not on the list")]
    UnknownWord,
    #[error("in hard mode, letter {place} must be {letter}")]
    HardPlace { letter: String, place: usize },
    #[error("in hard mode, the guess must contain {letter} ({copies} of it)")]
    HardMissing { letter: String, copies: usize },
}

/// The first of `needed` that `guess` has too few of, and how many are needed.
fn lacking<'a>(
    needed: impl Iterator<Item = &'a String> + Clone,
    guess: &[String],
) -> Option<(String, usize)> {
    needed.clone().find_map(|key| {
        let copies = needed.clone().filter(|other| *other == key).count();
        (guess.iter().filter(|other| *other == key).count() < copies).then(|| (key.clone(), copies))
    })
}

impl Word {
    /// The guesses so far.
    pub fn rows(&self) -> &[Vec<Tile>] {
        &self.rows
    }

    fn keys(&self, letters: &[String]) -> Vec<Vec<String>> {
        letters.iter().map(|letter| self.puzzle.orthography.keys(letter)).collect()
    }

    /// The last row is enough to check: it obeyed all before it, so it reveals all that they did.
    fn obeys_hard_mode(&self, letters: &[String], keys: &[Vec<String>]) -> Result<(), Illegal> {
        let Some(row) = self.rows.last() else { return Ok(()) };
        for (place, (tile, (letter, keys))) in (1..).zip(row.iter().zip(letters.iter().zip(keys))) {
            if tile.is_right && tile.letter != *letter {
                return Err(Illegal::HardPlace { letter: tile.letter.clone(), place });
            }
            if let Some((letter, _)) = lacking(tile.keys_from(Mark::Right), keys) {
                return Err(Illegal::HardPlace { letter, place });
            }
        }
        let revealed = row.iter().flat_map(|tile| tile.keys_from(Mark::Elsewhere));
        lacking(revealed, &keys.concat())
            .map_or(Ok(()), |(letter, copies)| Err(Illegal::HardMissing { letter, copies }))
    }
}

impl Kind for Word {
    const NAME: &'static str = "word";
    const ORDER: Order = Order::Low;
    /// One word found at the first guess is luck.
    const IMPLAUSIBLE: Option<fn(&[Outcome]) -> bool> =
        Some(|record| record.iter().filter(|outcome| outcome.won && outcome.score == 1).count() >= 2);

    type Dealer = WordDealer;
    type Puzzle = Puzzle;
    type Move = String;
    /// Each tile's [sign](Tile::sign). Where tiles take several keys, the [`Marks`] of each one's keys follow after
    /// a space: the guess 사과 for the answer 사람 gives `GP GG --G`.
    type Feedback = String;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, setup: &Setup) -> Self {
        let answer = puzzle.orthography.spell(&puzzle.answer);
        Self { puzzle: puzzle.clone(), setup: setup.clone(), answer, rows: Vec::new() }
    }

    fn play(&mut self, guess: String) -> Result<String, Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        let letters = self.puzzle.orthography.spell(&guess);
        if letters.len() != self.puzzle.length {
            return Err(Illegal::WrongLength);
        }
        if !letters.iter().all(|letter| self.puzzle.orthography.has(letter)) {
            return Err(Illegal::UnknownLetter);
        }
        if self.rows.iter().any(|row| row.iter().map(|tile| &tile.letter).eq(&letters)) {
            return Err(Illegal::Repeated);
        }
        if !(self.puzzle.any_guess
            || letters == self.answer
            || self.setup.dictionary.contains(&letters.concat()))
        {
            return Err(Illegal::UnknownWord);
        }
        let keys = self.keys(&letters);
        if self.setup.hard {
            self.obeys_hard_mode(&letters, &keys)?;
        }
        let marks = Marks::by_tile(&keys, &self.keys(&self.answer));
        let tiles = letters.into_iter().zip(&self.answer).zip(keys.into_iter().zip(marks));
        let row = Vec::from_iter(tiles.map(|((letter, wanted), (keys, marks))| Tile {
            is_right: letter == *wanted,
            letter,
            keys,
            marks,
        }));
        let mut feedback = String::from_iter(row.iter().map(Tile::sign));
        if self.puzzle.orthography.composes() {
            feedback.extend(row.iter().map(|tile| format!(" {}", tile.marks)));
        }
        self.rows.push(row);
        Ok(feedback)
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.rows.last()?.iter().map(|tile| &tile.letter).eq(&self.answer) {
            Some(Outcome::new(self.rows.len(), true))
        } else {
            (self.rows.len() >= self.puzzle.guesses).then(|| Outcome::new(self.puzzle.guesses + 1, false))
        }
    }

    fn solution(puzzle: &Puzzle) -> Vec<String> {
        vec![puzzle.answer.clone()]
    }

    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        print
            .text(&puzzle.answer)
            .text(&puzzle.dictionary)
            .number(puzzle.guesses)
            .number(puzzle.any_guess.into());
        puzzle.orthography.fingerprint(print);
    }

    fn summary(puzzle: &Puzzle) -> String {
        puzzle.answer.clone()
    }

    fn dictionary(puzzle: &Puzzle) -> Option<&str> {
        Some(&puzzle.dictionary)
    }

    /// As it is written, as it is marked, and key by key.
    fn spoilers(puzzle: &Puzzle) -> Vec<String> {
        let letters = puzzle.orthography.spell(&puzzle.answer);
        let keys = letters.iter().flat_map(|letter| puzzle.orthography.keys(letter)).collect();
        let mut spellings = vec![puzzle.answer.clone(), letters.concat(), keys];
        spellings.dedup();
        spellings
    }
}
