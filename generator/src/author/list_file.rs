//! The plain form in which Almanac writes a list.

use almanac_games::{Item, ListShape};

use crate::input::{ListFormat, to_csv};

/// What such a list has at the end of its name.
pub(super) fn extension(shape: ListShape) -> &'static str {
    ListFormat::extensions(shape)[0]
}

/// A list file in UTF-8: a line for each item, or CSV with the columns that are in use.
pub(super) fn list_file(shape: ListShape, items: &[&Item]) -> Vec<u8> {
    let Some(first) = items.first().filter(|_| shape == ListShape::Table) else {
        return items.iter().map(|item| format!("{item}\n")).collect::<String>().into_bytes();
    };
    let names = first.columns().iter().map(|column| column.name);
    let used = Vec::from_iter(names.filter(|name| items.iter().any(|item| !item.text(name).is_empty())));
    let rows = items.iter().map(|item| used.iter().map(|name| item.text(name)).collect());
    to_csv(&used, rows, csv::QuoteStyle::Necessary)
}
