//! A quiz in progress, and how answers are judged.

use std::collections::BTreeSet;

use serde::Serialize;

use super::LONGEST_ANSWER;
use super::dealer::QuizDealer;
use super::puzzle::{Puzzle, Question, pick};
use super::typed::Spelling;
use crate::{Fingerprint, Kind, Order, Outcome, Setup};

/// What an answer earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// A point.
    Right,
    /// No point, but only the accents were wrong.
    Accent,
    /// No point.
    Wrong,
}

/// Why an answer is refused. A wrong answer is not refused.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Illegal {
    #[error("every question has been answered")]
    GameOver,
    #[error("the answer is not one of the choices")]
    NotAChoice,
    #[error("the answer is longer than {LONGEST_ANSWER} characters")]
    TooLong,
}

impl Question {
    fn judge(&self, given: &str) -> Result<Verdict, Illegal> {
        let picked = pick(&self.choices, given);
        if picked.is_none() && !self.choices.is_empty() {
            return Err(Illegal::NotAChoice);
        }
        if given.chars().count() > LONGEST_ANSWER {
            return Err(Illegal::TooLong);
        }
        Ok(match picked {
            None => self.judge_typed(given),
            _ if self.answers.iter().any(|right| pick(&self.choices, right) == picked) => Verdict::Right,
            _ => Verdict::Wrong,
        })
    }

    fn judge_typed(&self, given: &str) -> Verdict {
        let given = Spelling::of(given);
        let right = Vec::from_iter(self.answers.iter().map(|right| Spelling::of(right)));
        if right.iter().any(|right| right.matches(&given)) {
            Verdict::Right
        } else if right.iter().any(|right| right.unaccented().matches(&given.unaccented())) {
            Verdict::Accent
        } else {
            Verdict::Wrong
        }
    }

    /// Whether two choices differ only in case, as CO and Co do.
    fn depends_on_case(&self) -> bool {
        BTreeSet::from_iter(self.choices.iter().map(|choice| choice.to_lowercase())).len()
            < self.choices.len()
    }

    fn label(&self) -> String {
        let unnamed = if self.picture.is_empty() { "(sound)" } else { "(picture)" };
        let asked = [&self.prompt, &self.alt].into_iter().find(|text| !text.is_empty());
        let asked = asked.map_or(unnamed, String::as_str);
        if self.cue.is_empty() { asked.to_owned() } else { format!("{asked} ({})", self.cue) }
            .replace('\n', " ")
    }
}

/// A quiz in progress.
#[derive(Debug)]
pub struct Quiz {
    questions: Vec<Question>,
    verdicts: Vec<Verdict>,
}

impl Quiz {
    /// The question that waits for an answer.
    pub fn question(&self) -> Option<&Question> {
        self.questions.get(self.verdicts.len())
    }

    /// What each answer so far earned.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }
}

impl Kind for Quiz {
    const NAME: &'static str = "quiz";
    const ORDER: Order = Order::High;

    type Dealer = QuizDealer;
    type Puzzle = Puzzle;
    type Move = String;
    type Feedback = Verdict;
    type Illegal = Illegal;

    fn start(puzzle: &Puzzle, _: &Setup) -> Self {
        Self { questions: puzzle.questions.clone(), verdicts: Vec::new() }
    }

    fn play(&mut self, answer: String) -> Result<Verdict, Illegal> {
        let verdict = self.question().ok_or(Illegal::GameOver)?.judge(&answer)?;
        self.verdicts.push(verdict);
        Ok(verdict)
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.question().is_some() {
            return None;
        }
        let asked = self.verdicts.len();
        let missed: Vec<usize> = (0..asked).filter(|&place| self.verdicts[place] != Verdict::Right).collect();
        let scored = Outcome::new(asked - missed.len(), missed.is_empty());
        Some(Outcome { missed, ..scored })
    }

    fn solution(puzzle: &Puzzle) -> Vec<String> {
        puzzle.questions.iter().filter_map(|question| question.answers.first().cloned()).collect()
    }

    fn fingerprint(puzzle: &Puzzle, print: &mut Fingerprint) {
        for question in &puzzle.questions {
            let mut answers: Vec<String> =
                question.answers.iter().map(|answer| answer.to_lowercase()).collect();
            answers.sort();
            print.text(&question.prompt).text(&question.cue).texts(answers);
            print.texts(question.choices.iter().map(|choice| choice.to_lowercase()));
            for address in [&question.picture, &question.audio].into_iter().filter(|text| !text.is_empty()) {
                print.text(address);
            }
            if question.depends_on_case() {
                print.texts(&question.choices).texts(&question.answers);
            }
        }
    }

    fn summary(puzzle: &Puzzle) -> String {
        Self::questions(puzzle).join(", ")
    }

    fn questions(puzzle: &Puzzle) -> Vec<String> {
        puzzle.questions.iter().map(Question::label).collect()
    }
}
