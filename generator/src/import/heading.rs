//! What a column's heading says about it.

use std::collections::HashMap;

use almanac_games::text::unaccented;
use almanac_games::{Column, ListShape, Role};
use unicode_normalization::UnicodeNormalization;

use super::Hints;
use crate::input::{PLAIN_HEADINGS, clean, spellings};
use crate::kind_spec::KindSpec;

// A kind names its own columns. These are the words of layouts, which any kind with answers and choices can meet.
#[rustfmt::skip]
const CORRECT: &[&str] = &[
    "correct answer", "correct", "right answer", "right", "correct ans", "correct option", "correct choice",
    "right option", "right choice", "correct response",
    "answer key", "key", "answer index", "correct index", "correct answer index", "correct option index",
    "answer letter", "correct letter", "answer number", "correct answer number", "marked as correct",
    "resposta correta", "resposta certa", "correta", "gabarito", "respuesta correcta", "correcta", "richtige antwort",
    "richtig", "bonne reponse", "reponse correcte", "risposta corretta", "правильныи ответ",
];
#[rustfmt::skip]
const WRONG: &[&str] = &[
    "wrong answer", "wrong", "incorrect answer", "incorrect", "false answer", "distractor", "distracter", "wrong option",
    "wrong choice", "incorrect option", "resposta errada", "errada", "respuesta incorrecta", "incorrecta",
    "falsche antwort", "falsch", "mauvaise reponse", "risposta errata",
];
#[rustfmt::skip]
const CHOICE: &[&str] = &[
    "choice", "option", "opt", "op", "alternative", "answer choice", "answer option", "possible answer", "alternativa",
    "opcao", "opcion", "choix", "opzione", "auswahl", "вариант",
];
const ALSO: &[&str] = &[
    "alternative answer",
    "alternate answer",
    "other answer",
    "accepted answer",
    "also accept",
    "also accepted",
];

/// No heading has more bytes than this, though a cell can.
const LONGEST: usize = 400;

/// What a heading means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// One of the kind's columns. Of several with one meaning, the one with the lowest rank has it.
    Own(&'static Column, Rank),
    /// Right answers, beyond doubt.
    Correct,
    /// Further right answers.
    Also,
    /// "Answer 2", which may be a choice or another right answer.
    Numbered(Label),
    Wrong,
    /// One choice if it has a label, and otherwise all of them.
    Choice(Option<Label>),
    Unknown,
}

impl Meaning {
    fn bears_on_answers(self) -> bool {
        match self {
            Self::Own(column, _) => column.role == Role::Answers,
            other => other != Self::Unknown,
        }
    }
}

pub(super) type Rank = usize;
/// The rank of a column that the publisher named.
pub(super) const NAMED: Rank = 0;
/// Added for a heading that matches only without its remark, as "Answer (optional)" does.
const SHORTENED: Rank = 10_000;

/// What tells a column from its fellows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    /// 1 is A.
    Letter(usize),
    Number(usize),
}

impl Label {
    pub fn is_first(self) -> bool {
        matches!(self, Self::Letter(1) | Self::Number(0 | 1))
    }
}

/// In lower case, without accents, and with spaces between the words of `correctAnswer` and `correct_answer`.
fn normal(heading: &str) -> String {
    let mut spaced = String::with_capacity(heading.len());
    for c in heading.replace("(s)", "").chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if "_-.".contains(c) { ' ' } else { c });
    }
    // A # at the end says "the number of".
    clean(&unaccented(&spaced.to_lowercase()))
        .trim_start_matches(['#', '*', ' '])
        .trim_end_matches([':', '*', '?', ')', ' '])
        .to_owned()
}

/// Without a remark in brackets, on a second line or after a dash.
fn shortened(heading: &str) -> String {
    let heading = heading.replace("(s)", "");
    let end = ["\n", "(", "[", " - ", " – "]
        .iter()
        .filter_map(|mark| heading.find(mark))
        .filter(|at| *at > 0)
        .min();
    normal(&heading[..end.unwrap_or(heading.len())])
}

/// "option b" as "option" and its label.
fn unlabelled(heading: &str) -> Option<(&str, Label)> {
    let stem = heading.trim_end_matches(|c: char| c.is_ascii_digit());
    let (stem, label) = match (heading[stem.len()..].parse(), heading.bytes().last()?) {
        (Ok(number @ 0..=20), _) => (stem, Label::Number(number)),
        (_, letter @ b'a'..=b'l') => {
            (&heading[..heading.len() - 1], Label::Letter((letter - b'a' + 1).into()))
        }
        _ => return None,
    };
    Some((stem.trim_end_matches([' ', '#', '(']), label))
}

pub(super) fn is_plural(heading: &str) -> bool {
    heading.contains("(s)") || shortened(heading).ends_with('s')
}

/// Where a heading has its label, in any script.
pub(super) fn last_word(heading: &str) -> &str {
    heading.rsplit(' ').next().unwrap_or(heading)
}

/// Whether `heading` is the one that the publisher calls `name`.
pub(super) fn is_called(heading: &str, name: &str) -> bool {
    let (name, spelt) = (normal(name), [normal(heading), shortened(heading)]);
    !name.is_empty() && (spelt.contains(&name) || spellings(&[&name]).any(|plural| spelt.contains(&plural)))
}

/// The headings that one kind of game knows.
pub(super) struct Vocabulary<'a> {
    pub spec: &'a KindSpec,
    pub shape: ListShape,
    pub hints: &'a Hints,
    known: HashMap<String, Meaning>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(spec: &'a KindSpec, hints: &'a Hints) -> Self {
        let mut known = HashMap::new();
        let mut learn = |names: &[&str], meaning: &dyn Fn(Rank) -> Meaning| {
            let first = known.len() + 1;
            for (rank, spelling) in (first..).zip(spellings(names)) {
                known.entry(spelling).or_insert(meaning(rank));
            }
        };
        if spec.column(Role::Answers).is_some() {
            learn(CORRECT, &|_| Meaning::Correct);
            learn(ALSO, &|_| Meaning::Also);
        }
        if spec.column(Role::Choices).is_some() {
            learn(WRONG, &|_| Meaning::Wrong);
            learn(CHOICE, &|_| Meaning::Choice(None));
        }
        for column in spec.columns {
            let meaning = |rank| {
                if column.role == Role::Choices { Meaning::Choice(None) } else { Meaning::Own(column, rank) }
            };
            learn(column.content_headings(), &meaning);
            learn(column.import_headings, &meaning);
        }
        Self { spec, shape: spec.shape(), hints, known }
    }

    pub fn meaning(&self, heading: &str) -> Meaning {
        if heading.len() > LONGEST {
            return Meaning::Unknown;
        }
        let heading = &String::from_iter(heading.nfkc());
        let remark = heading.rsplit_once('(').map(|(_, remark)| self.exactly(&normal(remark)));
        let verdict = remark
            .filter(|remark| matches!(remark, Meaning::Correct | Meaning::Wrong))
            .unwrap_or(Meaning::Unknown);
        match (self.exactly(&normal(heading)), self.exactly(&shortened(heading))) {
            // "Answer (wrong)".
            (Meaning::Unknown, known) if known.bears_on_answers() && verdict != Meaning::Unknown => verdict,
            (Meaning::Unknown, Meaning::Own(column, rank)) => Meaning::Own(column, rank + SHORTENED),
            (Meaning::Unknown, meaning) | (meaning, _) => meaning,
        }
    }

    fn exactly(&self, heading: &str) -> Meaning {
        if let Some(meaning) = self.known.get(heading) {
            return *meaning;
        }
        let Some((stem, label)) = unlabelled(heading) else { return Meaning::Unknown };
        match self.known.get(stem) {
            None if stem.is_empty() && self.spec.column(Role::Choices).is_some() => {
                Meaning::Choice(Some(label))
            }
            None if stem.is_empty() && self.has_several_answers() => Meaning::Numbered(label),
            Some(Meaning::Choice(_)) => Meaning::Choice(Some(label)),
            Some(Meaning::Own(column, _)) if column.role == Role::Answers => Meaning::Numbered(label),
            Some(meaning @ (Meaning::Correct | Meaning::Also | Meaning::Wrong)) => *meaning,
            _ => Meaning::Unknown,
        }
    }

    /// See [`Column::of_several`].
    pub fn has_several_answers(&self) -> bool {
        self.spec.column(Role::Answers).is_some_and(|column| column.has_several)
    }

    pub fn names_a_column(&self, heading: &str) -> bool {
        heading.len() > 1 && matches!(self.meaning(heading), Meaning::Own(..))
    }

    /// Whether a column with this meaning holds what is asked.
    pub fn asks(&self, meaning: Meaning) -> bool {
        matches!(meaning, Meaning::Own(column, _) if column.name == self.spec.columns[0].name || column.role.is_media())
    }

    /// Whether a row has a heading for what is asked and, if the kind has answers, one that bears on them.
    pub fn is_header(&self, cells: &[&str]) -> bool {
        let Hints { prompt, answers: named, .. } = self.hints;
        let is_there =
            |name: &String| cells.iter().any(|cell| cell.len() <= LONGEST && is_called(cell, name));
        // A column's number fits any row, so another cell must show that this one is the header.
        let has = |name: &String| {
            is_there(name)
                || name.parse().is_ok_and(|number: usize| (1..=cells.len()).contains(&number))
                    && (prompt.iter().chain(named).any(is_there)
                        || cells.iter().any(|cell| self.names_a_column(cell)))
        };
        let meanings = Vec::from_iter(cells.iter().map(|cell| self.meaning(cell)));
        let answers = |meaning: &Meaning| match meaning {
            // A bare number is as likely an entry's.
            Meaning::Choice(Some(Label::Number(_))) => cells.len() > 2,
            other => other.bears_on_answers(),
        };
        let asks = prompt.as_ref().map_or_else(|| meanings.iter().any(|meaning| self.asks(*meaning)), has);
        match self.spec.column(Role::Answers) {
            None if self.spec.takes_questions() => self.spec.columns.iter().all(|column| {
                meanings
                    .iter()
                    .any(|meaning| matches!(meaning, Meaning::Own(own, _) if own.name == column.name))
            }),
            None => asks || prompt.is_none() && named.iter().any(has),
            Some(_) if named.is_empty() => asks && meanings.iter().any(answers),
            Some(_) => asks && named.iter().any(has),
        }
    }

    /// Whether a row that [is a header](Self::is_header) could be nothing else.
    pub fn is_beyond_doubt(&self, cells: &[&str]) -> bool {
        let plain = self.spec.columns[0].content_headings().iter().take(PLAIN_HEADINGS);
        self.hints.prompt.is_some()
            || plain.into_iter().any(|name| cells.iter().any(|cell| is_called(cell, name)))
    }
}
