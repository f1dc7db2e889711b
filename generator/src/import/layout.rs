//! A file's columns as data, for a publisher who is to say what each holds.

use almanac_games::{KindId, Role};
use serde::Serialize;

use super::heading::Vocabulary;
use super::mapping::Use;
use super::table::{Field, Header, Record};
use super::{Document, Import};
use crate::kind_spec::KindSpec;
use crate::{Problem, Problems};

/// Rows that are shown.
const SAMPLE: usize = 5;

/// The table that an [`Import`] is read from.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Layout {
    /// The kind of game that it was read for.
    pub kind: KindId,
    /// In words, such as "an Anki export".
    pub format: String,
    /// The names of the file's sheets or arrays.
    pub sheets: Vec<String>,
    /// The one that was read.
    pub sheet: Option<String>,
    /// Whether its columns have headings.
    pub has_header: bool,
    /// In the file's order, but for those that are empty.
    pub columns: Vec<LayoutColumn>,
}

/// One column of a [`Layout`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LayoutColumn {
    /// From 1.
    pub number: usize,
    /// Empty if it has none.
    pub heading: String,
    /// Of the first rows.
    pub cells: Vec<String>,
    /// `prompt`, `answer`, `wrong`, `choice`, or the name of another of the kind's columns.
    pub used_as: Option<String>,
}

fn name_of(used: Use, spec: &KindSpec) -> Option<&'static str> {
    match used {
        Use::Cell(column) if spec.takes_questions() => column.quiz_columns.first().copied(),
        Use::Cell(column) if column.name == spec.columns[0].name => Some("prompt"),
        Use::Cell(column) if column.role != Role::Answers => Some(column.name),
        Use::Cell(_) | Use::Right => Some("answer"),
        Use::Wrong => Some("wrong"),
        Use::Choice(_) | Use::Choices => Some("choice"),
        Use::Nothing => None,
    }
}

impl Import {
    /// How the file is laid out for `kind`, or else for the kind that suits it. Where nothing says which column holds
    /// what, none has a use, and the first row is taken for the header.
    pub fn layout(&self, kind: Option<KindId>) -> Result<Layout, Problems> {
        let specs = KindSpec::with_lists(kind);
        if specs.is_empty() {
            return Err(Problem::new("this kind of game has no list", "choose another kind").into());
        }
        let document = Document::open(self, &specs)?;
        let spec = document.likely_kinds().pop().expect("a document is for at least one kind");
        let reader = document.reader_for(spec);
        let (table, headings, body, uses) = match document.mapping(&Vocabulary::new(reader, &self.hints)) {
            Ok(Some(mapping)) => (mapping.table, mapping.headings, mapping.body, mapping.uses),
            _ => {
                let table = document.longest_table()?;
                let (headings, body) = match (&table.header, &table.records[..]) {
                    (Header::Given(headings) | Header::Cards(headings, _), body) => (headings.clone(), body),
                    (_, [first, body @ ..]) if !self.hints.no_header => {
                        (first.texts().into_iter().map(str::to_owned).collect(), body)
                    }
                    (_, body) => (Vec::new(), body),
                };
                (table, headings, body, Vec::new())
            }
        };
        let width = body.iter().map(|record| record.fields.len()).max().unwrap_or(0);
        let cell = |record: &Record, at| record.fields.get(at).map_or(&[][..], Field::values).join(" | ");
        let columns =
            (0..width).filter(|at| body.iter().any(|record| record.has(*at))).map(|at| LayoutColumn {
                number: at + 1,
                heading: headings.get(at).cloned().unwrap_or_default(),
                cells: body.iter().take(SAMPLE).map(|record| cell(record, at)).collect(),
                used_as: uses.get(at).and_then(|used| name_of(*used, reader)).map(str::to_owned),
            });
        Ok(Layout {
            kind: spec.kind,
            format: table.format.clone(),
            sheets: document.sheets().map(str::to_owned).collect(),
            sheet: table.name.clone(),
            has_header: headings.iter().any(|heading| !heading.is_empty()),
            columns: columns.collect(),
        })
    }
}
