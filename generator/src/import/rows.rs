//! From a table's records to a kind's items.

use almanac_games::{Column, Flaw, Item, Role};

use super::Key;
use super::answers::Style;
use super::heading::{Vocabulary, is_plural};
use super::mapping::{Mapping, Use};
use super::markup::{Markup, Plain};
use super::media::Finder;
use super::notes::Notes;
use super::offer::Offer;
use super::split::Splitter;
use super::table::{Field, Record};
use crate::input::Listed;
use crate::kind_spec::KindSpec;
use crate::{Place, Problem};

/// What a table held.
pub(super) struct Rows {
    pub listed: Vec<Listed>,
    /// The rows that can't be used.
    pub bad: Vec<Problem>,
    /// How its answers point to its choices.
    pub key: Option<Key>,
    pub notes: Notes,
}

struct Reader<'a> {
    mapping: &'a Mapping<'a>,
    spec: &'a KindSpec,
    markup: Markup,
    finder: &'a Finder,
    /// The columns that are used, choices in order, and how each is split.
    columns: Vec<(usize, Splitter)>,
    notes: Notes,
}

pub(super) fn read(
    mapping: &Mapping<'_>,
    vocabulary: &Vocabulary<'_>,
    finder: &Finder,
    place: &Place,
) -> Result<Rows, Problem> {
    let spec = vocabulary.spec;
    let mut reader = Reader::new(mapping, vocabulary, finder);
    let (mut drafts, mut bad) = (Vec::new(), Vec::new());
    let header = mapping.header.map(Record::texts);
    for record in mapping.body {
        let line = record.line;
        match reader.record(record) {
            _ if header.as_ref().is_some_and(|header| header.len() > 1 && *header == record.texts()) => {
                reader.notes.at(line, "the header was left out where it comes again");
            }
            Ok((item, offer)) if item.is_blank() && offer.is_blank() => {
                reader.notes.at(line, "rows with nothing in the columns that are used were left out");
            }
            Ok((item, offer)) if item.head().starts_with('#') && offer.is_blank() => {
                reader.notes.at(line, "a comment was left out");
            }
            Ok((item, offer)) => drafts.push((line, item, offer)),
            Err(flaw) => bad.push(place.at(line).error(flaw.cause, flaw.fix)),
        }
    }

    let mut notes = reader.notes;
    let offers = Vec::from_iter(drafts.iter().map(|(_, _, offer)| offer));
    let style = Style::of(mapping, vocabulary, &offers, &mut notes)
        .map_err(|flaw| place.error(flaw.cause, flaw.fix))?;
    let mut listed = Vec::with_capacity(drafts.len());
    for (line, mut item, offer) in drafts {
        match style.read(&offer, &item.to_string(), line, &mut notes) {
            Ok(lists) => {
                for (role, values) in [Role::Answers, Role::Choices].into_iter().zip(lists) {
                    item.set_list(spec.column(role).map_or("", |column| column.name), values);
                }
                listed.push(Listed { place: place.at(line), item });
            }
            Err(flaw) => bad.push(place.at(line).error(flaw.cause, flaw.fix)),
        }
    }
    Ok(Rows { listed, bad, key: style.key, notes })
}

impl<'a> Reader<'a> {
    fn new(mapping: &'a Mapping<'a>, vocabulary: &'a Vocabulary<'a>, finder: &'a Finder) -> Self {
        let markup = match vocabulary.hints {
            hints if hints.html || mapping.table.html => Markup::Html,
            hints if hints.keep_entities => Markup::None,
            _ => Markup::Entities,
        };
        let has_one_wrong = mapping.places(|used| used == Use::Wrong).len() == 1;
        let columns =
            mapping.places(|used| used != Use::Nothing).into_iter().map(|at| match mapping.uses[at] {
                Use::Wrong if !has_one_wrong => (at, Splitter::NONE),
                // One wrong answer may be "1/2" or "Paris, Texas".
                Use::Wrong if !is_plural(&mapping.headings[at]) => (at, Splitter::BARS),
                Use::Choices | Use::Wrong => {
                    (at, Splitter::choose(mapping.body.iter().map(|record| record.text(at))))
                }
                _ => (at, Splitter::NONE),
            });
        Self {
            mapping,
            spec: vocabulary.spec,
            markup,
            finder,
            columns: columns.collect(),
            notes: Notes::default(),
        }
    }

    fn record(&mut self, record: &Record) -> Result<(Item, Offer), Flaw> {
        if let Some(flaw) = &record.flaw {
            return Err((**flaw).clone());
        }
        let (mut item, mut offer) = (Item::new(self.spec.columns), Offer::default());
        for index in 0..self.columns.len() {
            let (at, splitter) = self.columns[index];
            let (used, field) =
                (self.mapping.uses[at], record.fields.get(at).unwrap_or(const { &Field::EMPTY }));
            if let Field::Unreadable(flaw) = field {
                return Err((**flaw).clone());
            }
            let mut values = Vec::new();
            for value in field.values() {
                let plain = self.markup.read(value, record.line, &mut self.notes);
                values.push(self.take_media(plain, used, record.line, &mut item)?);
            }
            let is_text = matches!(field, Field::Text(_));
            let apart = |values: Vec<String>| if is_text { splitter.split(&values[0]) } else { values };
            match used {
                Use::Cell(column) if column.role.is_media() && values.concat().is_empty() => {}
                Use::Cell(column) => item.set(column.name, values.join(", ")),
                Use::Right if is_text => offer.right.extend(values.into_iter().map(Field::Text)),
                Use::Right => offer.right.push(Field::List(values.into())),
                Use::Wrong => offer.wrong.extend(apart(values).into_iter().filter(|wrong| !wrong.is_empty())),
                Use::Choices => offer.choices = apart(values),
                Use::Choice(_) => offer.choices.push(values.join(", ")),
                Use::Nothing => {}
            }
        }
        offer.drop_labels();
        Ok((item, offer))
    }

    /// Gives a cell's text. A picture or a sound in the question goes to the item, if its file is at hand.
    fn take_media(&mut self, plain: Plain, used: Use, line: usize, item: &mut Item) -> Result<String, Flaw> {
        let Plain { text, pictures, sounds } = plain;
        let is_in = |wanted: &Column| matches!(used, Use::Cell(column) if column.name == wanted.name);
        let files = pictures.into_iter().map(|name| (Role::Picture, name));
        for (role, name) in files.chain(sounds.into_iter().map(|name| (Role::Sound, name))) {
            let column = self.spec.column(role).filter(|column| item.text(column.name).is_empty());
            match column.filter(|column| is_in(column) || is_in(&self.spec.columns[0])) {
                // Where there is nothing else to ask, a missing file is an error later on.
                Some(column) if text.is_empty() || self.finder.find(&name).is_some() => {
                    item.set(column.name, name);
                }
                Some(_) => self
                    .notes
                    .at(line, "a picture or a sound was left out, as its file is not beside the list"),
                None if text.is_empty() && !matches!(used, Use::Cell(_)) => {
                    let cause = format!("an answer or a choice here is only the file {name:.60}");
                    return Err(Flaw::new(
                        cause,
                        "give it a text; only a question can be a picture or a sound",
                    ));
                }
                None => self
                    .notes
                    .at(line, "a picture or a sound was left out: only the question has one of each"),
            }
        }
        Ok(text)
    }
}
