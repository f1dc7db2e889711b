//! A file's tables, and the one of them that is the list.

use almanac_games::{Flaw, ListShape, Role};

use super::damage::take_damaged;
use super::decode::decode;
use super::formats::TextFile;
use super::heading::Vocabulary;
use super::mapping::{Mapping, Use};
use super::media::Finder;
use super::questions::{QUIZ, has_headings, names_columns, recast};
use super::reading::{Reading, no_entries};
use super::table::{Field, Header, Record, Table};
use super::{Import, Report, rows, workbook};
use crate::input::{Folder, clean, is_workbook};
use crate::kind_spec::KindSpec;
use crate::problem::suggest;
use crate::{Place, Problem};

/// A file, taken apart.
pub(crate) struct Document<'a> {
    pub import: &'a Import,
    /// One for each kind of game that it may be for.
    vocabularies: Vec<Vocabulary<'a>>,
    tables: Vec<Table>,
    /// `None` for a workbook.
    encoding: Option<&'static str>,
    /// Whether its encoding can hold every letter.
    is_whole: bool,
}

fn sheet(sheet: workbook::Worksheet) -> Table {
    let mut records = Vec::from_iter(sheet.rows.into_iter().map(|row| Record::of_row(row, None)));
    for fault in sheet.faults {
        let index = records.partition_point(|record| record.line < fault.line);
        if records.get(index).is_none_or(|record| record.line != fault.line) {
            records.insert(index, Record::new(fault.line, []));
        }
        let fields = &mut records[index].fields;
        fields.resize(fields.len().max(fault.column + 1), Field::EMPTY);
        fields[fault.column] = Field::Unreadable(Box::new(Flaw::new(fault.cause, fault.fix)));
    }
    let mut table =
        Table { name: Some(sheet.name), hidden: sheet.hidden, ..Table::new("a workbook's sheet", records) };
    sheet.notes.iter().for_each(|note| table.notes.add(note));
    table
}

impl<'a> Document<'a> {
    /// `kinds` are those that it may be for, each of which has a list.
    pub fn open(import: &'a Import, kinds: impl IntoIterator<Item = &'a KindSpec>) -> Result<Self, Problem> {
        let Import { source, hints, .. } = import;
        let kinds = kinds.into_iter().filter(|spec| spec.dictionary.is_some() || !import.is_of_words());
        let mut vocabularies = Vec::from_iter(kinds.map(|spec| Vocabulary::new(spec, hints)));
        // A list's shape suggests only the first kind that has it, so a later kind's headings must not count.
        vocabularies.sort_by_key(|vocabulary| vocabulary.shape == ListShape::Table);
        vocabularies.dedup_by_key(|vocabulary| vocabulary.shape);
        if vocabularies.is_empty() {
            return Err(Problem::new(
                "this kind of game is not played with words",
                "leave out --length and --guesses",
            ));
        }
        let kinds = vocabularies.len();
        if vocabularies.iter().any(|vocabulary| vocabulary.spec.takes_questions()) {
            vocabularies.push(Vocabulary::new(&QUIZ, hints));
        }
        let (mut tables, encoding, is_whole) = if is_workbook(source) {
            (workbook::sheets(source)?.into_iter().map(sheet).collect(), None, true)
        } else {
            let decoded = decode(source, hints.encoding.as_deref())?;
            let (text, extension, place) = (&decoded.text, &source.extension(), &source.place);
            let tables = TextFile { text, extension, place, hints, vocabularies: &vocabularies }.tables()?;
            (tables, Some(decoded.encoding), decoded.is_whole)
        };
        vocabularies.truncate(kinds);
        tables.retain(|table: &Table| !table.records.is_empty());
        Ok(Self { import, vocabularies, tables, encoding, is_whole })
    }

    fn place(&self) -> &Place {
        &self.import.source.place
    }

    /// The tables that may be the list.
    fn candidates(&self) -> Result<Vec<&Table>, Problem> {
        let names = Vec::from_iter(self.sheets());
        let Some(wanted) = &self.import.hints.sheet else {
            let shown = Vec::from_iter(self.tables.iter().filter(|table| !table.hidden));
            return if shown.is_empty() { Err(no_entries(self.place())) } else { Ok(shown) };
        };
        let is_wanted = |table: &&Table| {
            table.name.as_ref().is_some_and(|name| clean(name).to_lowercase() == clean(wanted).to_lowercase())
        };
        self.tables.iter().find(is_wanted).map(|table| vec![table]).ok_or_else(|| {
            let all = if names.is_empty() {
                "leave out --sheet".to_owned()
            } else {
                format!("name one of {}", names.join(", "))
            };
            self.place().error(format!("this file has no sheet \"{wanted}\""), suggest(wanted, &names, &all))
        })
    }

    /// `None` if no table has the columns that the kind needs.
    pub(super) fn mapping(&self, vocabulary: &Vocabulary<'_>) -> Result<Option<Mapping<'_>>, Problem> {
        let mut found = Vec::new();
        for table in self.candidates()? {
            found.extend(Mapping::find(table, vocabulary, self.place()).transpose());
        }
        let is_headed =
            |found: &Result<Mapping<'_>, _>| found.as_ref().is_ok_and(|mapping| mapping.header.is_some());
        if found.iter().any(is_headed) {
            found.retain(is_headed);
        }
        let mut found: Vec<_> = found.into_iter().collect::<Result<_, _>>()?;
        if found.len() > 1 {
            let names = Vec::from_iter(found.iter().filter_map(|mapping| mapping.table.name.as_deref()));
            let cause = format!("several sheets or arrays could be the list: {}", names.join(", "));
            return Err(self
                .place()
                .error(cause, format!("name one, as in --sheet {:?}", names.first().unwrap_or(&""))));
        }
        Ok(found.pop())
    }

    /// The names of its tables.
    pub(super) fn sheets(&self) -> impl Iterator<Item = &str> {
        self.tables.iter().filter_map(|table| table.name.as_deref())
    }

    /// The likeliest to be the list, where no header tells.
    pub(super) fn longest_table(&self) -> Result<&Table, Problem> {
        let longest = self.candidates()?.into_iter().max_by_key(|table| table.records.len());
        longest.ok_or_else(|| no_entries(self.place()))
    }

    fn no_header(&self, vocabulary: &Vocabulary<'_>) -> Problem {
        let Ok(table) = self.longest_table() else {
            return no_entries(self.place());
        };
        let is_wide = |record: &&Record| record.texts().iter().filter(|text| !text.is_empty()).count() > 1;
        let first = table.records.iter().find(is_wide).unwrap_or(&table.records[0]);
        let (which, cells) = match &table.header {
            Header::Given(headings) => ("its keys are", headings.iter().map(String::as_str).collect()),
            _ => ("the first row is", first.texts()),
        };
        let cells = cells
            .into_iter()
            .filter(|text| !text.is_empty())
            .take(8)
            .map(|text| format!("\"{:.40}\"", clean(text)));
        let (wanted, fix) = match vocabulary.shape {
            ListShape::Table if vocabulary.has_several_answers() => (
                "the titles and which the words",
                "name their headings with --prompt NAME --answer NAME, or say --no-header for a title and then its words",
            ),
            ListShape::Lines => {
                ("the words", "name its heading with --prompt NAME, or say --no-header for the first")
            }
            ListShape::Table => (
                "the prompts and which the answers",
                "name their headings with --prompt NAME --answer NAME, or say --no-header for the first two; \
                 --separator says what stands between columns",
            ),
        };
        let cause = format!(
            "no header says which column holds {wanted}; {which} {}",
            Vec::from_iter(cells).join(", ")
        );
        self.place().at(first.line).error(cause, fix)
    }

    /// The kinds that the file could make, the likelier first. The last is the one whose problems are worth telling.
    pub fn likely_kinds(&self) -> Vec<&'a KindSpec> {
        let of_shape = |shape| self.vocabularies.iter().find(|vocabulary| vocabulary.shape == shape);
        let (Some(lines), Some(table)) = (of_shape(ListShape::Lines), of_shape(ListShape::Table)) else {
            return self.vocabularies.iter().map(|vocabulary| vocabulary.spec).collect();
        };
        let tables = self.candidates().unwrap_or_default();
        let is_declared = |shape| tables.iter().any(|table| table.shape == Some(shape));
        let is_named = !self.import.hints.answers.is_empty() || is_declared(ListShape::Table);
        match (self.mapping(table), self.mapping(lines)) {
            // "Word, Meaning" is a quiz, unless its words make a word game.
            (Ok(Some(questions)), Ok(Some(words))) if !is_named && questions.header.is_some() => {
                let asked = |mapping: &Mapping<'_>| {
                    mapping.places(|used| matches!(used, Use::Cell(column) if column.role == Role::Name))
                };
                let is_plain = questions
                    .uses
                    .iter()
                    .all(|used| matches!(used, Use::Cell(_) | Use::Right | Use::Nothing));
                let could_be_words =
                    is_plain && asked(&questions) == asked(&words) && self.import.hints.prompt.is_none();
                could_be_words.then_some(lines.spec).into_iter().chain([table.spec]).collect()
            }
            (Ok(None), Ok(Some(_)) | Err(_)) if !is_named => vec![lines.spec],
            _ if is_declared(ListShape::Lines) && !tables.iter().any(|table| table.shape.is_none()) => {
                vec![lines.spec]
            }
            _ => vec![table.spec],
        }
    }

    /// The kind by whose columns the file is read for `spec`: its own if it heads them, unless a quiz finds the same
    /// answers and more to them, such as the choices that their letters point to.
    pub(super) fn reader_for<'s>(&self, spec: &'s KindSpec) -> &'s KindSpec {
        let hints = &self.import.hints;
        if !spec.takes_questions() {
            return spec;
        }
        let mapping = |spec| self.mapping(&Vocabulary::new(spec, hints));
        let own = match mapping(spec) {
            _ if names_columns(hints) => return &QUIZ,
            Ok(Some(own)) if has_headings(&own) && own.places(|used| used != Use::Nothing).len() > 1 => own,
            Ok(_) => return &QUIZ,
            Err(_) => return spec,
        };
        let Ok(Some(quiz)) = mapping(&QUIZ) else { return spec };
        let is_needed = |used| match used {
            Use::Cell(column) => column.role.identifies(),
            other => matches!(other, Use::Choice(_) | Use::Choices),
        };
        let agrees = own
            .places(|used| used == Use::Cell(&spec.columns[0]))
            .iter()
            .all(|at| quiz.uses[*at] == Use::Right);
        if agrees && quiz.places(is_needed).len() > 1 { &QUIZ } else { spec }
    }

    /// Reads the list for the game `slug` of the site in `site`.
    pub fn read(&self, spec: &'a KindSpec, site: &Folder, slug: &str) -> Result<Reading<'a>, Problem> {
        let reader = self.reader_for(spec);
        let vocabulary = Vocabulary::new(reader, &self.import.hints);
        let mapping = self.mapping(&vocabulary)?.ok_or_else(|| self.no_header(&vocabulary))?;
        let own_media = site.root.join("content").join(slug).join(crate::content::MEDIA_FOLDER);
        let finder = Finder::new(self.import, own_media);
        let rows::Rows { mut listed, mut bad, key, mut notes } =
            rows::read(&mapping, &vocabulary, &finder, self.place())?;
        bad.extend(take_damaged(&mut listed, self.is_whole, &mut notes));
        if reader.kind != spec.kind {
            bad.extend(recast(&mut listed, spec, &mapping, &self.import.hints, &mut notes));
        }

        let encoding = self.encoding.map(|encoding| format!(" ({encoding})")).unwrap_or_default();
        let mut report = Report::new(&format!("{}{encoding}", self.place()), &mapping, reader, key);
        report.notes.extend(&notes);
        let others = self.tables.iter().filter(|table| !std::ptr::eq(*table, mapping.table));
        let others = Vec::from_iter(others.filter_map(|table| table.name.as_deref()).take(20));
        if !others.is_empty() {
            report.note(&format!("the file also has {}, which --sheet would read", others.join(", ")));
        }
        Ok(Reading {
            import: self.import,
            spec,
            rows: listed,
            bad,
            typed: mapping.table.typed,
            finder,
            report,
        })
    }
}
