//! How a row becomes a question.

use std::collections::{BTreeMap, BTreeSet};

use unicode_segmentation::UnicodeSegmentation;

use super::columns::{ALT, ANSWER, AUDIO, CHOICES, COLUMNS, CUE, GLOSS, NOTE, PICTURE, PROMPT, VARIANT};
use super::puzzle::{Puzzle, Question, pick};
use super::wrong::Offers;
use super::{Choices, LONGEST_ANSWER, MOST_CHOICES, MOST_QUESTIONS, Options, typed};
use crate::dealer::compat;
use crate::text::{comparable, tidy};
use crate::{
    Column, Deal, Dealer, DeckList, Entry, Flaw, Hand, Item, ListShape, OptionFlaws, Sample, Stock, Stream,
    Written,
};

/// Deals a quiz.
#[derive(Debug)]
pub struct QuizDealer(Options);

fn owned(item: &Item, column: &str) -> Vec<String> {
    item.list(column).map(String::from).collect()
}

impl QuizDealer {
    /// What a question with no choices of its own is given. `None` if it is typed.
    fn choices(&self) -> Option<&Choices> {
        (!self.0.typed).then_some(&self.0.choices)
    }

    fn question(&self, item: &Item, stock: &Stock<'_>, offers: &Offers<'_>, stream: &mut Stream) -> Question {
        let choices = match self.choices() {
            _ if !item.text(CHOICES).is_empty() => owned(item, CHOICES),
            None => Vec::new(),
            Some(Choices::Fixed(choices)) => choices.clone(),
            Some(Choices::Drawn(count)) if stock.version == 1 => offers.draw_any(item, *count, stream),
            Some(Choices::Drawn(count)) => offers.draw(item, *count, stream),
        };
        let [prompt, cue, gloss, note, alt, variant] =
            [PROMPT, CUE, GLOSS, NOTE, ALT, VARIANT].map(|column| item.text(column).to_owned());
        let [picture, audio] =
            [PICTURE, AUDIO].map(|column| stock.media.get(item.text(column)).cloned().unwrap_or_default());
        Question {
            prompt,
            answers: owned(item, ANSWER),
            cue,
            choices,
            gloss,
            note,
            picture,
            alt,
            audio,
            variant,
        }
    }
}

/// The answers as the question's own choices spell them, those that are choices first.
fn among_own(item: &Item, choices: &[String]) -> Result<Vec<String>, Flaw> {
    if !(2..=MOST_CHOICES).contains(&choices.len()) {
        let count = if choices.len() == 1 {
            "only one choice".to_owned()
        } else {
            format!("{} choices", choices.len())
        };
        return Err(Flaw::new(
            format!("\"{item}\" has {count}"),
            format!("give it from 2 to {MOST_CHOICES}"),
        ));
    }
    if choices.iter().any(|choice| choice.chars().count() > LONGEST_ANSWER) {
        let cause = format!("a choice of \"{item}\" is longer than {LONGEST_ANSWER} characters");
        return Err(Flaw::new(cause, "shorten it"));
    }
    let mut seen = BTreeSet::new();
    if let Some(twice) = choices.iter().find(|choice| !seen.insert(tidy(choice))) {
        return Err(Flaw::new(format!("\"{item}\" offers \"{twice}\" twice"), "change or remove one"));
    }
    let (mut offered, mut others) = (Vec::new(), Vec::new());
    for answer in owned(item, ANSWER) {
        match pick(choices, &answer) {
            Some(place) if offered.contains(&choices[place]) => {}
            Some(place) => offered.push(choices[place].clone()),
            None => others.push(answer),
        }
    }
    if offered.is_empty() {
        let cause = format!("the answer \"{}\" to \"{item}\" is not one of its choices", others.join("|"));
        return Err(Flaw::new(cause, format!("answer with one of {}, spelt out", choices.join(", "))));
    }
    Ok([offered, others].concat())
}

/// The answers as the game's fixed choices spell them.
fn among_fixed(item: &Item, choices: &[String]) -> Result<Vec<String>, Flaw> {
    let spelled = item.list(ANSWER).map(|answer| {
        let lower = answer.to_lowercase();
        choices.iter().find(|choice| choice.to_lowercase() == lower).cloned().ok_or_else(|| {
            Flaw::new(
                format!("the answer \"{answer}\" to \"{}\" is not a choice", item.head()),
                format!("answer with one of {}, or change `choices` in game.toml", choices.join(", ")),
            )
        })
    });
    spelled.collect()
}

impl Dealer for QuizDealer {
    type Options = Options;
    type Puzzle = Puzzle;

    const VERSIONS: u32 = 2;
    const DECK: Option<DeckList> = Some(DeckList { folder: "questions", shape: ListShape::Table });
    const COLUMNS: &'static [Column] = COLUMNS;
    const WRITTEN: Option<Written> = Some(Written::Items { most: MOST_QUESTIONS, version: 2 });

    fn new(mut options: Options) -> Result<Self, OptionFlaws> {
        options.check().or(Self(options))
    }

    /// A few answers that keep coming back, such as true and false, are offered for every question.
    fn options_from(sample: &Sample<'_>) -> Options {
        let open = Vec::from_iter(sample.items.iter().filter(|item| item.text(CHOICES).is_empty()));
        let mut distinct = BTreeMap::new();
        for answer in open.iter().flat_map(|item| item.list(ANSWER)) {
            distinct.entry(comparable(&answer)).or_insert_with(|| answer.into_owned());
        }
        let mut options = Options { typed: sample.typed, ..Options::default() };
        if (2..=4).contains(&distinct.len()) && open.len() >= 3 * distinct.len() {
            options.choices = Choices::Fixed(distinct.into_values().collect());
        }
        options
    }

    fn options_for(list: &[&Entry]) -> Options {
        compat::with_items::<Self, _>(list, |items| Self::options_from(&Sample::new(items)))
    }

    fn hand_size(&self) -> usize {
        self.0.questions
    }

    fn item(&self, mut item: Item) -> Result<Item, Flaw> {
        if [PROMPT, PICTURE, AUDIO].iter().all(|column| item.text(column).is_empty()) {
            return Err(Flaw::new("this row has no prompt", "fill it in, or remove the row"));
        }
        if item.text(ANSWER).is_empty() {
            return Err(Flaw::new(format!("\"{item}\" has no answer"), "fill it in, or remove the row"));
        }
        if item.list(ANSWER).any(|answer| answer.chars().count() > LONGEST_ANSWER) {
            let cause = format!("an answer to \"{item}\" is longer than {LONGEST_ANSWER} characters");
            return Err(Flaw::new(cause, "shorten it, and put the rest in the `note` column"));
        }
        let answers = match self.choices() {
            _ if !item.text(CHOICES).is_empty() => among_own(&item, &owned(&item, CHOICES))?,
            Some(Choices::Fixed(choices)) => among_fixed(&item, choices)?,
            _ => return Ok(item),
        };
        item.set_list(ANSWER, answers);
        Ok(item)
    }

    fn entry(&self, raw: Entry) -> Result<Entry, Flaw> {
        compat::check_item(self, raw)
    }

    fn doubts(&self, item: &Item) -> Vec<Flaw> {
        let mut doubts = Vec::new();
        if self.0.typed && item.text(CHOICES).is_empty() {
            let obstacles: Option<Vec<String>> =
                item.list(ANSWER).map(|answer| typed::obstacle(&answer, &self.0.accents)).collect();
            doubts.extend(obstacles.into_iter().flatten().take(1).map(|obstacle| {
                Flaw::new(
                    format!(
                        "nobody could type \"{}\", the answer to \"{item}\": {obstacle}",
                        item.text(ANSWER)
                    ),
                    "add a spelling that can be typed, as in H₂O|H2O, or give the question its own choices",
                )
            }));
        }
        if !item.text(PICTURE).is_empty() && item.text(ALT).is_empty() {
            doubts.push(Flaw::new(
                format!("the picture {} has no description for players who can't see it", item.text(PICTURE)),
                "say what it shows in the `alt` column, without giving the answer away",
            ));
        }
        doubts
    }

    fn prepare<'a>(&'a self, stock: Stock<'a>) -> impl Fn(Hand<'_>) -> Puzzle + Sync + 'a {
        let offers = Offers::new(stock.pool);
        move |Hand { items, mut stream, .. }| Puzzle {
            questions: items.iter().map(|item| self.question(item, &stock, &offers, &mut stream)).collect(),
            accents: tidy(&self.0.accents)
                .graphemes(true)
                .filter(|key| *key != " ")
                .map(str::to_owned)
                .collect(),
            ask: self.0.ask.clone(),
            reveal: self.0.reveal.clone(),
            prompt_language: self.0.prompt_language.clone(),
        }
    }

    fn deal(&self, deal: Deal<'_>) -> Puzzle {
        compat::deal_items(self, deal)
    }
}
