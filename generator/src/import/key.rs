//! Which choices an answer points to. Its style is decided for a whole file: alone, "2" could be a number or a text.

use std::collections::HashSet;

use almanac_games::Flaw;
use almanac_games::text::{comparable, tidy};

use super::Key;
use super::heading::last_word;
use super::literals::string_list;
use super::split::at_bars;

/// What may stand before or between labels, as in "Option B and C".
const FILLERS: &[&str] = &[
    "options",
    "option",
    "choices",
    "choice",
    "answers",
    "answer",
    "alternativa",
    "letter",
    "letra",
    "and",
    "or",
];

/// A question that has choices.
pub(super) struct Keyed<'a> {
    /// Its answer cells.
    pub answers: Vec<&'a str>,
    /// By column, so some may be empty.
    pub choices: &'a [String],
    /// The headings of those columns, if each has its own.
    pub headings: &'a [&'a str],
}

/// The places that labels such as "B", "b) and (d)" or "1,3" stand for.
pub(super) fn labelled(answer: &str, key: Key) -> Option<Vec<usize>> {
    // A spreadsheet may show 2 as "2.00".
    let whole = answer.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    let lower = whole.map_or_else(|| answer.to_lowercase(), |number| number.to_string());
    let parts = lower.split(|c: char| !c.is_alphanumeric() && !"-−%".contains(c));
    let labels =
        parts.map(|part| FILLERS.iter().find_map(|filler| part.strip_prefix(filler)).unwrap_or(part));
    let mut places = Vec::new();
    for label in labels.filter(|label| !label.is_empty()) {
        // Several letters may stand together, as in "AC".
        let are_letters = label.bytes().all(|byte| (b'a'..=b'l').contains(&byte))
            && (label.len() == 1
                || label.bytes().is_sorted_by(|a, b| a < b) && !answer.contains(char::is_lowercase));
        match key {
            Key::Letter if are_letters => {
                places.extend(label.bytes().map(|letter| usize::from(letter - b'a')));
            }
            Key::Number => places.push(label.parse::<usize>().ok()?.checked_sub(1)?),
            Key::Index => places.push(label.parse().ok()?),
            _ => return None,
        }
    }
    (!places.is_empty()).then_some(places)
}

fn position(among: &[impl AsRef<str>], text: &str) -> Option<usize> {
    let by = |spell: fn(&str) -> String| {
        let wanted = spell(text);
        among.iter().position(|other| spell(other.as_ref()) == wanted)
    };
    among.iter().position(|other| other.as_ref() == text).or_else(|| by(tidy)).or_else(|| by(comparable))
}

impl Keyed<'_> {
    /// The places of the right choices, in order, if every answer points to one in this style.
    pub fn places(&self, key: Key) -> Option<Vec<usize>> {
        let mut places = Vec::new();
        for answer in &self.answers {
            places.extend(match key {
                Key::Text => self.by_text(answer)?,
                _ => self
                    .by_label_and_text(answer, key)
                    .or_else(|| labelled(answer, key))
                    .or_else(|| self.by_heading(answer).filter(|_| key == Key::Letter))?,
            });
        }
        places.sort_unstable();
        places.dedup();
        let is_offered = |place: &usize| self.choices.get(*place).is_some_and(|choice| !choice.is_empty());
        (!places.is_empty() && places.iter().all(is_offered)).then_some(places)
    }

    fn by_text(&self, answer: &str) -> Option<Vec<usize>> {
        let all = |parts: Vec<String>| parts.iter().map(|part| position(self.choices, part)).collect();
        let split = |separator| all(answer.split(separator).map(str::to_owned).collect());
        let whole = position(self.choices, answer).map(|place| vec![place]);
        // Between bars, a spelling that is no choice is allowed, as it is in a site's own lists.
        let some =
            || Some(Vec::from_iter(at_bars(answer).0.iter().filter_map(|part| position(self.choices, part))));
        whole
            .or_else(|| ['\n', ';', ','].into_iter().find_map(split))
            .or_else(|| all(string_list(answer)?))
            .or_else(|| some().filter(|places| !places.is_empty()))
    }

    /// "B. Mars", or "2 - Mars".
    fn by_label_and_text(&self, answer: &str, key: Key) -> Option<Vec<usize>> {
        let (label, text) = answer.split_once([')', '.', ':', '-', '–', '—'])?;
        labelled(label, key).filter(|places| position(self.choices, text.trim()).as_slice() == places)
    }

    fn by_heading(&self, answer: &str) -> Option<Vec<usize>> {
        let by_label = || self.headings.iter().position(|heading| last_word(heading) == answer);
        let place = position(self.headings, answer).or_else(by_label);
        place.filter(|_| answer.contains(char::is_alphabetic)).map(|place| vec![place])
    }

    /// Whether an answer is part of a choice, or a choice part of an answer.
    fn has_a_near_miss(&self) -> bool {
        let words = |text: &str| {
            let text = comparable(text);
            let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            format!(" {} ", Vec::from_iter(words).join(" "))
        };
        let answer = words(&self.answers.join(" "));
        self.choices
            .iter()
            .map(|choice| words(choice))
            .any(|choice| answer.contains(&choice) || choice.contains(&answer))
    }
}

/// What is known of a file's style before its rows are tried.
pub(super) struct Leaning {
    /// The style that wins if it fits as many rows as any other.
    pub favourite: Option<Key>,
    /// Whether counting from 0 is as likely as from 1.
    pub may_count_from_0: bool,
    /// Whether the choices' own headings count from 1.
    pub counts_from_1: bool,
    /// Whether those headings could stand over wrong answers.
    pub may_be_wrong: bool,
    /// Whether the answer's column stands before them, as it does before wrong answers.
    pub answer_is_first: bool,
}

/// The style that fits most rows. `None` if the answers are not among the choices at all, which are then wrong ones.
pub(super) fn decide(rows: &[Keyed<'_>], leaning: &Leaning) -> Result<Option<Key>, Flaw> {
    let fits = Key::ALL.map(|key| (key, rows.iter().filter(|row| row.places(key).is_some()).count()));
    let most = fits.iter().map(|(_, count)| *count).max().unwrap_or(0);
    let [(_, by_text), ..] = fits;
    let are_strangers = || 2 * rows.iter().filter(|row| row.has_a_near_miss()).count() <= rows.len();
    if by_text == 0 && 2 * most < rows.len() && leaning.may_be_wrong && are_varied(rows) && are_strangers() {
        return Ok(None);
    }
    // A slip or two must not turn a file of small sums into one of numbered choices.
    let is_best = |&(key, count): &(Key, usize)| count == most || key == Key::Text && 4 * count >= 3 * most;
    let mut best = Vec::from_iter(fits.into_iter().filter(is_best).map(|(key, _)| key));
    if let Some(favourite) = leaning.favourite.filter(|favourite| best.contains(favourite)) {
        return Ok(Some(favourite));
    }
    let is_number = |choice: &String| choice.is_empty() || choice.parse::<f64>().is_ok();
    if matches!(best[0], Key::Number | Key::Index)
        && by_text == 0
        && leaning.answer_is_first
        && rows.iter().flat_map(|row| row.choices).all(is_number)
    {
        return Err(Flaw::new(
            format!(
                "the answer \"{}\" could be a choice's number, or stand beside wrong answers",
                rows[0].answers[0]
            ),
            format!("say --key {}, or name each column of wrong answers with --wrong NAME", best[0].name()),
        ));
    }
    if best.contains(&Key::Number) && !leaning.may_count_from_0 {
        best.retain(|key| *key != Key::Index);
    }
    // One 0 by mistake, in a file where the last choice is never right, would shift every answer.
    if best == [Key::Index] && leaning.counts_from_1 {
        best.insert(0, Key::Number);
    }
    let disagreement = rows.iter().find_map(|row| {
        let other = best.iter().find(|key| row.places(**key) != row.places(best[0]))?;
        Some((row, [best[0], *other]))
    });
    let Some((row, keys)) = disagreement else { return Ok(Some(best[0])) };
    let [one, other] = keys.map(|key| {
        let choice =
            row.places(key).map_or("nothing".to_owned(), |places| format!("\"{}\"", row.choices[places[0]]));
        format!("{}, which is {choice}", key.meaning())
    });
    Err(Flaw::new(
        format!("the answer \"{}\" could be {one}; or {other}", row.answers.join(", ")),
        format!("say which with --key {} or --key {}", keys[0].name(), keys[1].name()),
    ))
}

/// Labels that don't fit, or are in a style that isn't known, keep coming back as answers don't.
fn are_varied(rows: &[Keyed<'_>]) -> bool {
    let distinct = HashSet::<_>::from_iter(rows.iter().map(|row| &row.answers)).len();
    let choices = rows.iter().map(|row| row.choices.len()).max().unwrap_or(0);
    let are_short = rows.iter().all(|row| row.answers.concat().chars().count() <= 3);
    let is_lettered =
        |row: &&Keyed<'_>| row.answers.iter().all(|answer| labelled(answer, Key::Letter).is_some());
    2 * rows.iter().filter(is_lettered).count() < rows.len()
        && 2 * distinct > rows.len().min(24)
        && (distinct > choices || !are_short)
}
