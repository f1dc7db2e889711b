//! A table's header, and the use of each column.

use almanac_games::{Column, ListShape};

use super::heading::{Label, Vocabulary};
use super::notes::Notes;
use super::table::{Header, Record, Table};
use crate::input::{HEADER_WITHIN, clean};
use crate::{Place, Problem};

/// What a column of the file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    /// It is copied to one of the kind's.
    Cell(&'static Column),
    Right,
    Wrong,
    Choice(Label),
    /// Every choice, in one cell.
    Choices,
    Nothing,
}

/// A table, and how it is read for one kind of game.
pub(super) struct Mapping<'a> {
    pub table: &'a Table,
    /// The record that has the headings.
    pub header: Option<&'a Record>,
    /// The records below it.
    pub body: &'a [Record],
    /// One for each column; empty for one that has none.
    pub headings: Vec<String>,
    pub uses: Vec<Use>,
    pub notes: Notes,
}

impl<'a> Mapping<'a> {
    /// `None` if nothing says which column holds what.
    pub fn find(
        table: &'a Table,
        vocabulary: &Vocabulary<'_>,
        place: &Place,
    ) -> Result<Option<Self>, Problem> {
        let mut mapping = Self {
            table,
            header: None,
            body: &table.records,
            headings: Vec::new(),
            uses: Vec::new(),
            notes: Notes::default(),
        };
        let width = table.records.iter().map(|record| record.fields.len()).max().unwrap_or(0);
        let filled =
            Vec::from_iter((0..width).filter(|at| table.records.iter().any(|record| record.has(*at))));
        // Where the prompt and the answer are if no heading says.
        let mut sides = Vec::new();
        match &table.header {
            Header::Given(headings) => mapping.headings.clone_from(headings),
            Header::Cards(headings, places) => {
                (mapping.headings, sides) = (headings.clone(), places.to_vec());
            }
            _ if vocabulary.hints.no_header => sides = filled,
            _ if filled.len() == 1 && vocabulary.shape == ListShape::Lines => {
                mapping.head_lines(vocabulary, filled[0], place)?;
                sides = filled;
            }
            _ if mapping.head_table(vocabulary, place)? => {}
            _ => return Ok(None),
        }
        mapping.headings.resize(mapping.headings.len().max(width), String::new());
        let at = mapping.header.map_or_else(|| place.clone(), |header| place.at(header.line));
        let found = mapping.assign(vocabulary, &sides).map_err(|flaw| at.error(flaw.cause, flaw.fix))?;
        Ok(found.then_some(mapping))
    }

    fn take_header(&mut self, index: usize) {
        let (above, [header, body @ ..]) = self.body.split_at(index) else { return };
        above
            .iter()
            .for_each(|record| self.notes.at(record.line, "what stands above the header was left out"));
        self.headings = header.texts().into_iter().map(str::to_owned).collect();
        (self.header, self.body) = (Some(header), body);
    }

    fn head_table(&mut self, vocabulary: &Vocabulary<'_>, place: &Place) -> Result<bool, Problem> {
        let mut top = self.body.iter().take(HEADER_WITHIN);
        let Some(index) = top.position(|record| vocabulary.is_header(&record.texts())) else {
            return Ok(false);
        };
        let header = &self.body[index];
        let is_an_entry = |record: &&Record| {
            (0..header.fields.len()).filter(|at| header.has(*at) && record.has(*at)).count() > 1
        };
        let is_sure = vocabulary.shape == ListShape::Table && vocabulary.is_beyond_doubt(&header.texts());
        if !is_sure && self.body[..index].iter().filter(is_an_entry).count() > 1 {
            let cause = "this row could be the header, but the rows above it look like entries";
            let fix = "name the headings with --prompt NAME --answer NAME, or say --no-header";
            return Err(place.at(header.line).error(cause, fix));
        }
        self.take_header(index);
        Ok(true)
    }

    /// A heading over one column of words is a word too, and is known by differing from those below it.
    fn head_lines(&mut self, vocabulary: &Vocabulary<'_>, at: usize, place: &Place) -> Result<(), Problem> {
        let is_heading = |record: &Record| vocabulary.is_header(&[record.text(at)]);
        let is_plain = matches!(self.table.header, Header::FirstLine);
        let is_title = |record: &Record| match record.text(at) {
            text if is_plain && text.starts_with('#') => true,
            text => !is_heading(record) && (text.contains(' ') || text.starts_with('#')),
        };
        let Some(index) = self.body.iter().take(HEADER_WITHIN).position(|record| !is_title(record)) else {
            return Ok(());
        };
        let (first, rest) = (&self.body[index], &self.body[index + 1..]);
        let word = first.text(at);
        let capitals = |text: &str| Vec::from_iter(text.chars().take(2).map(char::is_uppercase));
        let looks = |text: &str| (capitals(text), text.chars().count());
        let stands_out = !rest.iter().any(|other| looks(other.text(at)) == looks(word));
        let is_capitalised = |record: &Record| record.text(at).starts_with(char::is_uppercase);
        let has_the_only_capital =
            rest.len() > 2 && is_capitalised(first) && !rest.iter().any(is_capitalised);
        let flags = format!("if it is a heading, say --prompt \"{word}\"");
        if is_heading(first) && (!is_plain || stands_out || vocabulary.hints.prompt.is_some()) {
            self.take_header(index);
        } else if has_the_only_capital && !is_plain {
            let cause = "only this row has a capital, so it could be a heading or a word";
            return Err(place.at(first.line).error(cause, format!("{flags}; if a word, --no-header")));
        } else if has_the_only_capital || is_heading(first) {
            self.notes.at(first.line, format!("\"{word}\" was taken as a word; {flags}"));
        }
        Ok(())
    }

    /// A column as messages name it.
    pub fn name(&self, at: usize) -> String {
        match clean(&self.headings[at]) {
            heading if heading.is_empty() => format!("column {}", at + 1),
            heading if heading.chars().count() > 40 => format!("\"{heading:.38}…\""),
            heading => format!("\"{heading}\""),
        }
    }

    pub fn names(&self, places: &[usize]) -> String {
        Vec::from_iter(places.iter().map(|at| self.name(*at))).join(", ")
    }

    /// The columns that have such a use, choices in the order of their labels.
    pub fn places(&self, wanted: impl Fn(Use) -> bool) -> Vec<usize> {
        let mut places = Vec::from_iter((0..self.uses.len()).filter(|at| wanted(self.uses[*at])));
        places.sort_by_key(|at| if let Use::Choice(label) = self.uses[*at] { Some(label) } else { None });
        places
    }

    /// Whether a column holds only rising numbers.
    pub fn counts_rows(&self, at: usize) -> bool {
        let numbers = self.body.iter().map(|record| record.text(at).parse::<u32>().ok());
        numbers.collect::<Option<Vec<_>>>().is_some_and(|numbers| numbers.is_sorted_by(|a, b| a < b))
    }

    /// How many records have something in a column.
    pub fn filled(&self, at: usize) -> usize {
        self.body.iter().filter(|record| record.has(at)).count()
    }
}
