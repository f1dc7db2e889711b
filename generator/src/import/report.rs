//! What an import saw, left out and assumed.

use std::fmt;

use almanac_games::{Item, Role};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::Key;
use super::heading::Label;
use super::mapping::{Mapping, Use};
use super::notes::Notes;
use crate::finding::Finding;
use crate::input::cells_of;
use crate::kind_spec::KindSpec;
use crate::{Problem, counted};

/// Entries that are shown.
pub(super) const SHOWN: usize = 3;
/// Runs of lines that a note names; the rest are counted.
pub(super) const NAMED_RUNS: usize = 8;

/// "line 4", or "lines 2-5, 9". After `most` runs the rest are counted.
pub(super) fn lines_in_words(lines: impl IntoIterator<Item = usize>, most: usize) -> String {
    let mut lines = Vec::from_iter(lines);
    lines.sort_unstable();
    lines.dedup();
    let runs = Vec::from_iter(lines.chunk_by(|a, b| a + 1 == *b));
    let (named, rest) = runs.split_at(most.min(runs.len()));
    let named = named.iter().map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.concat().len()) };
    format!("{} {}{more}", if lines.len() == 1 { "line" } else { "lines" }, Vec::from_iter(named).join(", "))
}

/// How a file was read. It is for a person, and shows as several lines.
#[derive(Clone, Debug)]
pub struct Report {
    /// The file's name and its layout.
    pub(super) saw: String,
    /// Columns of the file, and what they became.
    columns: Vec<(String, String)>,
    left_out: Vec<String>,
    pub(super) notes: Notes,
    pub(super) skipped: Vec<Problem>,
    pub(super) count: usize,
    pub(super) first: Vec<Item>,
}

impl Report {
    pub(super) fn new(file: &str, mapping: &Mapping<'_>, spec: &KindSpec, key: Option<Key>) -> Self {
        let name = |role| spec.column(role).map_or("", |column| column.name);
        let offered = mapping.places(|used| matches!(used, Use::Choice(_) | Use::Choices));
        let became = |used| match (used, key) {
            (Use::Cell(column), _) if spec.columns.len() == 1 => column.content_headings()[0].to_owned(),
            (Use::Cell(column), _) => column.name.to_owned(),
            (Use::Right, Some(key)) if !offered.is_empty() => {
                format!("{}, as {}", name(Role::Answers), key.meaning())
            }
            (Use::Right, _) => name(Role::Answers).to_owned(),
            (Use::Wrong, _) | (_, None) => format!("wrong {}", name(Role::Choices)),
            _ => name(Role::Choices).to_owned(),
        };
        let mut groups: Vec<(Vec<usize>, String)> = Vec::new();
        for at in
            (0..mapping.uses.len()).filter(|at| mapping.uses[*at] != Use::Nothing && mapping.filled(*at) > 0)
        {
            let became = became(mapping.uses[at]);
            match groups.iter_mut().find(|(_, other)| *other == became) {
                Some((places, _)) => places.push(at),
                None => groups.push((vec![at], became)),
            }
        }
        let left_out =
            mapping.places(|used| used == Use::Nothing).into_iter().filter(|at| mapping.filled(*at) > 0);
        let mut notes = mapping.table.notes.clone();
        notes.extend(&mapping.notes);
        Self {
            saw: format!("{file} as {}", layout(mapping, &offered)),
            columns: groups.into_iter().map(|(places, became)| (mapping.names(&places), became)).collect(),
            left_out: left_out.map(|at| mapping.name(at)).collect(),
            notes,
            skipped: Vec::new(),
            count: 0,
            first: Vec::new(),
        }
    }

    /// Adds a remark about the whole import.
    pub(crate) fn note(&mut self, note: &str) {
        self.notes.add(note);
    }

    /// Whether some rows could not be used.
    pub(crate) fn has_skipped(&self) -> bool {
        !self.skipped.is_empty()
    }

    /// The layout and the columns, in one line.
    pub(super) fn reading(&self) -> String {
        let columns = self.columns.iter().map(|(from, became)| format!("{from} as {became}"));
        format!("{}, with {}", self.saw, Vec::from_iter(columns).join("; "))
    }
}

fn layout(mapping: &Mapping<'_>, offered: &[usize]) -> String {
    let has = |words| mapping.headings.iter().any(|heading| heading.to_lowercase().contains(words));
    let detail = match offered.first().map(|at| mapping.uses[*at]) {
        Some(_) if has("choose at least one") => " in Kahoot's layout",
        Some(_) if has("only include answer") => " in Blooket's layout",
        _ if mapping.table.from_program && has("incorrect_answers") => " in Open Trivia's layout",
        _ if mapping.table.shape.is_some() => "",
        Some(Use::Choice(Label::Letter(_))) => " with lettered choices",
        Some(Use::Choice(Label::Number(_))) => " with numbered choices",
        Some(_) => " with the choices in one cell",
        None if mapping.uses.contains(&Use::Wrong) => " with right and wrong answers",
        None => "",
    };
    let name = mapping.table.name.as_ref().map(|name| format!(" (\"{name}\")")).unwrap_or_default();
    format!("{}{name}{detail}", mapping.table.format)
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let notes = self.notes.iter().map(|(text, lines)| json!({ "text": text, "lines": lines }));
        let report = json!({
            "read": self.saw,
            "count": self.count,
            "first": Vec::from_iter(self.first.iter().map(cells_of)),
            "notes": Vec::from_iter(notes),
            "skipped": Vec::from_iter(self.skipped.iter().map(Finding::from)),
        });
        report.serialize(serializer)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Read {}: {}.", self.saw, counted(self.count, "entry", "entries"))?;
        for (from, became) in &self.columns {
            write!(f, "\n  {from} -> {became}")?;
        }
        if !self.left_out.is_empty() {
            write!(f, "\n  Left out: {}", self.left_out.join(", "))?;
        }
        for (note, lines) in self.notes.iter() {
            write!(f, "\n  Note: {note}")?;
            if !lines.is_empty() {
                write!(f, " ({})", lines_in_words(lines.iter().copied(), NAMED_RUNS))?;
            }
        }
        for problem in &self.skipped {
            let place = problem.place.as_ref().map(|place| format!(" {place}")).unwrap_or_default();
            write!(f, "\n  Skipped{place}: {}", problem.cause.replace('\n', " "))?;
        }
        write!(f, "\nIt begins:")?;
        for (number, item) in (1..).zip(&self.first) {
            let indented = |text: &str| text.replace('\n', "\n       ");
            write!(f, "\n  {number}. {}", indented(item.head()))?;
            for (column, text) in
                item.cells().skip(1).filter(|(column, text)| !text.is_empty() && column.role != Role::Variant)
            {
                let text = if column.role.is_list() {
                    Vec::from_iter(Item::split(text)).join("  /  ")
                } else {
                    text.to_owned()
                };
                write!(f, "\n     {}: {}", column.name, indented(&text))?;
            }
        }
        Ok(())
    }
}
