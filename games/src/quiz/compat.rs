//! The quiz's types that callers build field by field, and that therefore can't grow. Each is an adapter over [`v2`].

use serde::{Deserialize, Serialize};

use super::{Illegal, Options, Verdict, v2};
use crate::{
    Column, Deal, Dealer, DeckList, Entry, Fingerprint, Flaw, Kind, OptionFlaws, Order, Outcome, Setup,
};

/// A [`v2::Puzzle`] with no pictures or sounds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// The questions, in the order asked.
    pub questions: Vec<Question>,
    /// The letters on the accent bar.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accents: Vec<String>,
    /// The instruction above each question.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ask: String,
    /// How a right answer is shown, such as `{answer} {prompt}`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reveal: String,
    /// The language of prompts and answers, where it is not the interface's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prompt_language: String,
}

/// A [`v2::Question`] with no picture or sound.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    /// What is asked.
    pub prompt: String,
    /// Every right answer.
    pub answers: Vec<String>,
    /// What tells it apart from others with this prompt.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub cue: String,
    /// What the player picks from. With none, the answer is typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
    /// A translation or hint.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub gloss: String,
    /// A remark for after the answer.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

impl From<&Puzzle> for v2::Puzzle {
    fn from(puzzle: &Puzzle) -> Self {
        let Puzzle { questions, accents, ask, reveal, prompt_language } = puzzle.clone();
        let questions =
            questions.into_iter().map(|Question { prompt, answers, cue, choices, gloss, note }| {
                v2::Question { prompt, answers, cue, choices, gloss, note, ..v2::Question::default() }
            });
        Self { questions: questions.collect(), accents, ask, reveal, prompt_language }
    }
}

/// A [`v2::Quiz`] of a [`Puzzle`].
#[derive(Debug)]
pub struct Quiz {
    questions: Vec<Question>,
    game: v2::Quiz,
}

impl Quiz {
    /// The question that waits for an answer.
    pub fn question(&self) -> Option<&Question> {
        self.questions.get(self.verdicts().len())
    }

    /// What each answer so far earned.
    pub fn verdicts(&self) -> &[Verdict] {
        self.game.verdicts()
    }
}

impl Kind for Quiz {
    const NAME: &'static str = v2::Quiz::NAME;
    const ORDER: Order = v2::Quiz::ORDER;

    type Dealer = QuizDealer;
    type Puzzle = Puzzle;
    type Move = String;
    type Feedback = Verdict;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, setup: &Setup) -> Self {
        Self { questions: puzzle.questions.clone(), game: v2::Quiz::start(&puzzle.into(), setup) }
    }

    fn play(&mut self, answer: String) -> Result<Verdict, Illegal> {
        self.game.play(answer)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn solution(puzzle: &Puzzle) -> Vec<String> {
        v2::Quiz::solution(&puzzle.into())
    }

    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        v2::Quiz::fingerprint(&puzzle.into(), print);
    }

    fn summary(puzzle: &Puzzle) -> String {
        v2::Quiz::summary(&puzzle.into())
    }

    fn questions(puzzle: &Puzzle) -> Vec<String> {
        v2::Quiz::questions(&puzzle.into())
    }
}

/// A [`v2::QuizDealer`] that deals version 1.
#[derive(Debug)]
pub struct QuizDealer(v2::QuizDealer);

impl Dealer for QuizDealer {
    type Options = Options;
    type Puzzle = Puzzle;

    const DECK: Option<DeckList> = v2::QuizDealer::DECK;
    const COLUMNS: &'static [Column] = v2::QuizDealer::COLUMNS.split_at(Entry::COLUMNS.len()).0;

    fn new(options: Options) -> Result<Self, OptionFlaws> {
        v2::QuizDealer::new(options).map(Self)
    }

    fn options_for(list: &[&Entry]) -> Options {
        v2::QuizDealer::options_for(list)
    }

    fn hand_size(&self) -> usize {
        self.0.hand_size()
    }

    fn entry(&self, raw: Entry) -> Result<Entry, Flaw> {
        self.0.entry(raw)
    }

    fn deal(&self, deal: Deal<'_>) -> Puzzle {
        let v2::Puzzle { questions, accents, ask, reveal, prompt_language } =
            self.0.deal(Deal { version: 1, ..deal });
        let questions = questions.into_iter().map(|question| {
            let v2::Question { prompt, answers, cue, choices, gloss, note, .. } = question;
            Question { prompt, answers, cue, choices, gloss, note }
        });
        Puzzle { questions: questions.collect(), accents, ask, reveal, prompt_language }
    }
}
