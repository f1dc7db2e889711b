//! How a cell's text becomes part of an item, in each `deal_version`, and back.

use std::collections::{BTreeMap, HashSet};

use almanac_games::{Column, Item, Role};

use super::sheet::{clean, clean_lines};

/// Puts `text` in the item's `column`, read as `version` reads it.
pub(crate) fn fill(item: &mut Item, column: &Column, text: &str, version: u32) {
    let is_flat = version < column.flat_before;
    let mut seen = HashSet::new();
    match (column.role.is_list(), is_flat) {
        (false, true) => item.set(column.name, clean(text)),
        (false, false) => item.set(column.name, clean_lines(text)),
        (true, true) => {
            let values = text.split('|').map(clean);
            item.set_list(
                column.name,
                values.filter(|value| !value.is_empty() && seen.insert(value.to_lowercase())),
            );
        }
        (true, false) => {
            // A choice that is offered twice is a mistake, which the dealer reports.
            let is_new = |value: &String| column.role == Role::Choices || seen.insert(value.to_lowercase());
            let values = Item::split(text).map(|value| clean_lines(&value)).filter(|value| !value.is_empty());
            item.set_list(column.name, values.filter(is_new));
        }
    }
}

/// The first `deal_version` in which a file can hold `item`.
pub(crate) fn version_for(item: &Item) -> u32 {
    let needed = item.cells().filter(|(_, text)| !text.is_empty()).map(|(column, text)| {
        let is_flat = !(text.contains('\n') || column.role.is_list() && text.contains(r"\|"));
        if is_flat { column.since } else { column.since.max(column.flat_before) }
    });
    needed.max().unwrap_or(1)
}

/// The cells that are not empty, by column.
pub(crate) fn cells_of(item: &Item) -> BTreeMap<String, String> {
    let filled = item.cells().filter(|(_, text)| !text.is_empty());
    filled.map(|(column, text)| (column.name.to_owned(), text.to_owned())).collect()
}
