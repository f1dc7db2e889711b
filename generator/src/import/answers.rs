//! From a row's answer, wrong and choice cells to its answers and choices.

use std::collections::HashSet;

use almanac_games::text::comparable;
use almanac_games::{Fingerprint, Flaw};

use super::heading::{Label, Vocabulary};
use super::key::{Keyed, Leaning, decide, labelled};
use super::mapping::{Mapping, Use};
use super::notes::Notes;
use super::offer::Offer;
use super::split::at_bars;
use super::table::Field;
use super::{Key, doubts};

/// So many questions whose first choice is right are no accident.
const TELLING: usize = 8;

/// How one file's offers are read.
pub(super) struct Style<'a> {
    /// `None` if its choices are only the wrong ones.
    pub key: Option<Key>,
    headings: Vec<&'a str>,
    shuffles: bool,
    has_choices: bool,
    /// Whether a row is expected to have several answers.
    has_several: bool,
}

impl<'a> Style<'a> {
    pub fn of(
        mapping: &'a Mapping<'_>,
        vocabulary: &Vocabulary<'_>,
        offers: &[&Offer],
        notes: &mut Notes,
    ) -> Result<Self, Flaw> {
        let (hints, has_several) = (vocabulary.hints, vocabulary.has_several_answers());
        let columns = mapping.places(|used| matches!(used, Use::Choice(_)));
        let headings = Vec::from_iter(columns.iter().map(|at| mapping.headings[*at].as_str()));
        let rows = offers.iter().filter(|offer| offer.has_choices() && offer.answers().next().is_some());
        let rows = Vec::from_iter(rows.map(|offer| keyed(offer, &headings)));
        let key = match hints.key.or(mapping.table.key) {
            None if has_several => Some(Key::Text),
            None if offers.iter().all(|offer| !offer.has_choices() && offer.wrong.is_empty()) => {
                doubts::unknown_choices(mapping, offers)?;
                if hints.answers.is_empty() {
                    doubts::unknown_key(mapping, offers)?;
                }
                Some(Key::Text)
            }
            None if rows.is_empty() => Some(Key::Text),
            None => decide(&rows, &leaning(mapping, &columns))?,
            key => key,
        };
        if key.is_some_and(|key| key != Key::Text) {
            doubts::missing_choice(mapping, &columns)?;
        }
        let is_first =
            |row: &Keyed<'_>| key.and_then(|key| row.places(key)).is_none_or(|places| places[0] == 0);
        let is_always_first = key.is_some() && !rows.is_empty() && rows.iter().all(is_first);
        let shuffles = hints.shuffle || is_always_first && mapping.table.unordered;
        if is_always_first && !shuffles && rows.len() >= TELLING {
            notes.add("the first choice is always right; --shuffle would mix them");
        }
        if key.is_none() {
            notes.add("no answer is among its choices, so those were taken as the wrong ones");
        }
        let has_choices = offers.iter().any(|offer| offer.has_choices() || !offer.wrong.is_empty());
        Ok(Self { key, headings, shuffles, has_choices, has_several })
    }

    /// The answers and the choices of the question `name` on `line`.
    pub fn read(
        &self,
        offer: &Offer,
        name: &str,
        line: usize,
        notes: &mut Notes,
    ) -> Result<[Vec<String>; 2], Flaw> {
        let offered = offer.choices.iter().chain(&offer.wrong).filter(|choice| !choice.is_empty()).cloned();
        let (answers, mut choices, shuffles) = match self.key {
            _ if offer.answers().next().is_none() => return Ok([Vec::new(), offered.collect()]),
            Some(key) if offer.has_choices() => {
                (self.pointed_to(offer, key, name)?, offered.collect(), self.shuffles)
            }
            Some(key) if offer.wrong.is_empty() && offer.answers().all(|answer| is_label(answer, key)) => {
                return Err(Flaw::new(
                    format!("\"{name}\" has no choices for its answer to point to"),
                    "fill them in",
                ));
            }
            _ => {
                let answers = spelt_out(offer, self.has_several, line, notes);
                let mut choices = Vec::from_iter(offered);
                if !choices.is_empty() {
                    choices.splice(..0, answers.iter().cloned());
                } else if self.has_choices
                    && answers.iter().all(|answer| ["true", "false"].contains(&comparable(answer).as_str()))
                {
                    choices = vec!["True".to_owned(), "False".to_owned()];
                } else if self.has_choices {
                    notes.at(line, "a row that has no choices was taken as a question with none of its own");
                }
                (answers, choices, true)
            }
        };
        let (count, mut seen) = (choices.len(), HashSet::new());
        choices.retain(|choice: &String| seen.insert(choice.clone()));
        if choices.len() < count {
            notes.at(line, "a choice that is there twice is offered once");
        }
        if shuffles && !choices.is_empty() {
            notes.add("choices were shuffled, so that the right one isn't always first");
            shuffle(name, &mut choices);
        }
        Ok([answers, choices])
    }

    fn pointed_to(&self, offer: &Offer, key: Key, name: &str) -> Result<Vec<String>, Flaw> {
        let row = keyed(offer, &self.headings);
        // Among labels, an answer that can't be one is spelt out.
        let is_spelt_out = || !row.answers.iter().any(|answer| is_label(answer, key));
        let places = row
            .places(key)
            .or_else(|| row.places(Key::Text).filter(|_| is_spelt_out()))
            .ok_or_else(|| {
                Flaw::new(
                    format!(
                        "the answer \"{}\" to \"{name}\" is not one of its choices",
                        row.answers.join(", ")
                    ),
                    format!(
                        "in this file an answer is {}; correct it, or say otherwise with --key or --wrong",
                        key.meaning()
                    ),
                )
            })?;
        Ok(places.into_iter().map(|place| offer.choices[place].clone()).collect())
    }
}

fn keyed<'a>(offer: &'a Offer, headings: &'a [&'a str]) -> Keyed<'a> {
    Keyed { answers: offer.answers().collect(), choices: &offer.choices, headings }
}

/// Whether it could point to a choice of some question.
fn is_label(answer: &str, key: Key) -> bool {
    labelled(answer, key).is_some_and(|places| places.iter().all(|place| *place < 9))
}

fn leaning(mapping: &Mapping<'_>, columns: &[usize]) -> Leaning {
    let right = mapping.places(|used| used == Use::Right).first().copied();
    let heading = right.map(|at| mapping.headings[at].to_lowercase());
    let says = |words: &[&str]| {
        words.iter().any(|word| heading.as_ref().is_some_and(|heading| heading.contains(word)))
    };
    let first = columns.first().map(|at| mapping.uses[*at]);
    let is_our_own = ["prompt", "answer", "choices"]
        .iter()
        .all(|name| mapping.headings.iter().any(|heading| heading == name));
    let favourite = match () {
        // Kahoot and Blooket have "answer(s)".
        () if says(&["answer(s)", "number", "#"]) && first == Some(Use::Choice(Label::Number(1))) => {
            Some(Key::Number)
        }
        () if says(&["letter"]) => Some(Key::Letter),
        () => (is_our_own && !mapping.table.from_program).then_some(Key::Text),
    };
    let counts_from_1 = first == Some(Use::Choice(Label::Number(1)));
    let may_count_from_0 = mapping.table.from_program && !counts_from_1
        || says(&["index"])
        || first == Some(Use::Choice(Label::Number(0)));
    // Columns headed only "A" and "B" are there to be pointed to.
    let may_be_wrong = !columns.iter().any(|at| (1..=2).contains(&mapping.headings[*at].len()));
    let answer_is_first = right.is_some_and(|right| columns.first().is_some_and(|first| right < *first));
    Leaning { favourite, may_count_from_0, counts_from_1, may_be_wrong, answer_is_first }
}

fn spelt_out(offer: &Offer, has_several: bool, line: usize, notes: &mut Notes) -> Vec<String> {
    let mut answers = Vec::new();
    for field in &offer.right {
        let Field::Text(cell) = field else {
            answers.extend(field.values().iter().filter(|answer| !answer.is_empty()).cloned());
            continue;
        };
        let (values, has_own_bar) = at_bars(cell);
        if has_own_bar {
            notes.at(
                line,
                r"a | was kept as part of an answer; a cell with \| for each such bar is split at the others",
            );
        }
        if values.len() > 1 && !has_several {
            notes.at(
                line,
                r"an answer was split at | into several right ones; write \| for a bar that is part of it",
            );
        }
        answers.extend(values);
    }
    let mut seen = HashSet::new();
    answers.retain(|answer| has_several || seen.insert(answer.to_lowercase()));
    answers
}

/// An order that says nothing of which is right, and is the same whenever the question is imported.
fn shuffle(name: &str, choices: &mut [String]) {
    if let [_, _] = choices {
        // True before False, and Yes before No.
        return choices.sort_by_cached_key(|choice| std::cmp::Reverse(choice.to_lowercase()));
    }
    let refers_back = |choice: &str| {
        ["of the above", "of these", "das anteriores"]
            .iter()
            .any(|end| comparable(choice).trim_end_matches('.').ends_with(end))
    };
    choices.sort_by_cached_key(|choice| {
        (refers_back(choice), Fingerprint::new().text(name).text(choice).digest())
    });
}
