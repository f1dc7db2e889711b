//! Layouts that can be read, but probably not as their author meant. Each is refused with the flag that settles it.

use std::collections::HashSet;

use almanac_games::Flaw;

use super::Key;
use super::heading::{Label, last_word};
use super::key::labelled;
use super::mapping::{Mapping, Use};
use super::offer::Offer;

/// The columns that are left out and mostly filled, but for those that only number the rows.
fn spare(mapping: &Mapping<'_>, rows: usize) -> Vec<usize> {
    let mut spare = mapping.places(|used| used == Use::Nothing);
    spare.retain(|at| 2 * mapping.filled(*at) > rows && !(rows > 2 && mapping.counts_rows(*at)));
    spare
}

fn is_usual(count: usize, among: usize) -> bool {
    among > 1 && 10 * count >= 9 * among
}

/// Whether nearly all of `texts` point, in one style, to one of so many choices.
fn are_labels(texts: &[&str], key: Key, choices: usize) -> bool {
    let points =
        |text: &&&str| labelled(text, key).is_some_and(|places| places.iter().all(|place| *place < choices));
    is_usual(texts.iter().filter(points).count(), texts.len())
}

fn are_numbered(texts: &[&str], choices: usize) -> bool {
    choices > 1 && [Key::Number, Key::Index].into_iter().any(|key| are_labels(texts, key, choices))
}

/// Choices under headings that say nothing would leave "B" to be asked as an answer.
pub(super) fn unknown_choices(mapping: &Mapping<'_>, offers: &[&Offer]) -> Result<(), Flaw> {
    let answers = Vec::from_iter(offers.iter().flat_map(|offer| offer.answers()));
    let spare = spare(mapping, offers.len());
    let is_heading = |answer: &&&str| {
        let mut headings = spare.iter().map(|at| mapping.headings[*at].as_str());
        headings.any(|heading| heading.eq_ignore_ascii_case(answer) || last_word(heading) == **answer)
    };
    let right = mapping.places(|used| used == Use::Right);
    let holders = Vec::from_iter(mapping.body.iter().filter_map(|record| {
        let answer = Some(record.text(*right.first()?)).filter(|answer| !answer.is_empty())?;
        spare.iter().find(|at| record.text(**at) == answer)
    }));
    let has_list = spare.iter().any(|at| {
        mapping.body.iter().any(|record| record.fields.get(*at).is_some_and(|field| field.values().len() > 1))
    });
    let count = if has_list { 9 } else { spare.len() };
    let seem_to_point = are_labels(&answers, Key::Letter, count.max(5))
        || are_numbered(&answers, count)
        || is_usual(answers.iter().filter(is_heading).count(), answers.len())
        || is_usual(holders.len(), answers.len()) && holders.iter().any(|at| *at != holders[0]);
    if spare.is_empty() || !seem_to_point {
        return Ok(());
    }
    Err(Flaw::new(
        format!(
            "the answers, such as \"{}\", seem to point to choices, and no column is known to hold those",
            answers[0]
        ),
        format!(
            "name each such column among {} with --choice NAME; if the answers are meant as they stand, say --key text",
            mapping.names(&spare)
        ),
    ))
}

/// A key under a heading that says nothing would leave the first choice right, or all of them.
pub(super) fn unknown_key(mapping: &Mapping<'_>, offers: &[&Offer]) -> Result<(), Flaw> {
    let (right, spare) = (mapping.places(|used| used == Use::Right), spare(mapping, offers.len()));
    let mut counts = Vec::from_iter(offers.iter().map(|offer| offer.answers().count()));
    counts.sort_unstable();
    let usual = counts.get(counts.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    // With no headings, the columns between the answer and the key may be choices too.
    let is_bare = mapping.headings.iter().all(String::is_empty) && spare.len() > 2;
    let choices = if is_bare { spare.len() } else { usual };
    let is_key = |at: &&usize| {
        let cells = Vec::from_iter(mapping.body.iter().map(|record| record.text(**at)));
        HashSet::<_>::from_iter(&cells).len() > 1
            && (choices > 1 && are_labels(&cells, Key::Letter, choices) || are_numbered(&cells, choices))
    };
    let cause = match spare.iter().find(is_key) {
        Some(key) => format!("{} seems to say which of several choices is right", mapping.name(*key)),
        None if usual > 2 => format!("{} could all be right, or some could be wrong", mapping.names(&right)),
        None => return Ok(()),
    };
    let fix = "name the column of right answers with --answer NAME, and each column of choices with --choice NAME, \
               or of wrong answers with --wrong NAME";
    Err(Flaw::new(cause, fix))
}

/// With a column missing among the choices, letters and numbers would point to the wrong ones.
pub(super) fn missing_choice(mapping: &Mapping<'_>, columns: &[usize]) -> Result<(), Flaw> {
    let labels = columns.iter().filter_map(|at| match mapping.uses[*at] {
        Use::Choice(Label::Letter(number) | Label::Number(number)) => Some(number),
        _ => None,
    });
    let labels = Vec::from_iter(labels);
    if labels.first().is_none_or(|first| *first <= 1) && labels.is_sorted_by(|a, b| a + 1 == *b) {
        return Ok(());
    }
    Err(Flaw::new(
        format!("a choice seems to be missing among {}", mapping.names(columns)),
        "correct its heading, or name every choice's column in order with --choice NAME",
    ))
}
