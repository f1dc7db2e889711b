//! A second reading of the lists in `content/`.
//!
//! A build reads them as it always has, because they decide what a locked site deals. Where an import would read one
//! otherwise, the build's reading is probably not what its author meant.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use almanac_games::{Item, Role};

use super::{Document, Hints, Import};
use crate::input::Folder;
use crate::schedule::{Row, Schedule};
use crate::{Place, Problem, counted};

/// Warnings about the files that `rows` come from.
pub(crate) fn second_reading(
    folder: &Folder,
    slug: &str,
    schedule: &Schedule,
    rows: &[&Row],
) -> Vec<Problem> {
    let mut files: BTreeMap<&str, Vec<&Row>> = BTreeMap::new();
    for row in rows.iter().filter(|row| !schedule.catalogue.fixes.contains_key(&row.id)) {
        files.entry(&row.listed.place.file).or_default().push(row);
    }
    files.into_iter().flat_map(|(file, rows)| review(folder, file, slug, schedule, &rows)).collect()
}

/// What is asked and what is right, by column.
fn essence(item: &Item) -> impl Iterator<Item = (&'static str, BTreeSet<String>)> {
    let cells =
        item.cells().filter(|(column, _)| !matches!(column.role, Role::Unit | Role::Remark | Role::Variant));
    cells.map(|(column, text)| match column.role {
        Role::Answers => (column.name, Item::split(text).map(|value| value.to_lowercase()).collect()),
        Role::Choices => (column.name, Item::split(text).map(String::from).collect()),
        _ => (column.name, BTreeSet::from([text.to_owned()])),
    })
}

fn difference(dealt: &Item, meant: Option<&Item>) -> Option<String> {
    let Some(meant) = meant else { return Some(format!("\"{dealt}\" is dealt, and seems to be no entry")) };
    let ((column, _), _) = essence(dealt).zip(essence(meant)).find(|(dealt, meant)| dealt != meant)?;
    let shown = |item: &Item| match item.text(column) {
        "" => "nothing".to_owned(),
        text => format!("\"{:.80}\"", text.replace('\n', "⏎")),
    };
    Some(format!("its {column} is dealt as {}, and seems to be meant as {}", shown(dealt), shown(meant)))
}

fn review(folder: &Folder, file: &str, slug: &str, schedule: &Schedule, rows: &[&Row]) -> Vec<Problem> {
    let Ok(source) = folder.source(file) else { return Vec::new() };
    let remedy = format!(
        "`almanac add {slug} {file}` deals it as it is meant from the next open day; add --replace if it is the whole list"
    );
    let import = Import { source, folder: None, uploads: Vec::new(), hints: Hints::default(), guesses: None };
    let spec = &schedule.spec;
    let reading = match Document::open(&import, [spec]).and_then(|document| document.read(spec, folder, slug))
    {
        Ok(reading) => reading,
        Err(problem) => {
            let cause = format!("this list may be misread: {}", problem.cause);
            return vec![Place::file(file).warning(cause, format!("{remedy}; {}", problem.fix))];
        }
    };
    let dealer = &schedule.options_of(rows[0]).dealer;
    let meant = reading
        .rows
        .into_iter()
        .map(|row| (row.place.line, dealer.item(row.item.clone()).unwrap_or(row.item)));
    let meant: HashMap<_, _> = meant.collect();
    let bad: HashMap<_, _> =
        reading.bad.iter().filter_map(|problem| Some((problem.place.as_ref()?.line, problem))).collect();
    let (mut warnings, mut differences) = (Vec::new(), Vec::new());
    for Row { listed, .. } in rows {
        match bad.get(&listed.place.line) {
            Some(problem) => {
                let fix = format!("correct it; once the list is locked, with `almanac fix {slug} ENTRY`");
                warnings.push(listed.place.warning(&problem.cause, fix));
            }
            None => differences.extend(
                difference(&listed.item, meant.get(&listed.place.line)).map(|how| (&listed.place, how)),
            ),
        }
    }
    if let Some((place, how)) = differences.iter().min() {
        let others = match differences.len() - 1 {
            0 => String::new(),
            others => format!("; the same goes for {}", counted(others, "other row", "other rows")),
        };
        warnings.push(place.warning(format!("this row looks misread: {how}{others}"), remedy));
    }
    warnings
}
