//! Changing a few keys of a TOML file, and leaving the rest as it is written.

use toml_edit::{Decor, DocumentMut, InlineTable, Item, RawString, Table, TableLike, Value};

use crate::input::Folder;
use crate::{Place, Problem};

pub(super) struct TomlFile {
    path: String,
    document: DocumentMut,
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// The comments in the space between two things, each on a line.
fn comments_at(space: Option<&RawString>) -> String {
    let lines = text(space).lines().map(str::trim);
    lines.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n")).collect()
}

/// Those around a key, a value or a heading.
fn comments(decor: &Decor) -> String {
    comments_at(decor.prefix()) + &comments_at(decor.suffix())
}

/// Those between the brackets of a value that is written on several lines.
fn comments_within(value: &Value) -> String {
    match value {
        Value::Array(list) => {
            let each = list.iter().map(|value| comments(value.decor()) + &comments_within(value));
            String::from_iter(each) + &comments_at(Some(list.trailing()))
        }
        Value::InlineTable(table) => {
            let each = table.iter().map(|(key, _)| comments_of(table, key));
            String::from_iter(each) + &comments_at(Some(table.trailing()))
        }
        _ => String::new(),
    }
}

/// Those of one key and its value.
fn comments_of(table: &dyn TableLike, key: &str) -> String {
    let Some((key, item)) = table.get_key_value(key) else { return String::new() };
    let own = item.as_value().map(|value| comments_within(value) + &comments(value.decor()));
    comments(key.leaf_decor()) + &own.or(item.as_table().map(comments_in)).unwrap_or_default()
}

fn comments_in(table: &Table) -> String {
    comments(table.decor()) + &String::from_iter(table.iter().map(|(key, _)| comments_of(table, key)))
}

/// Puts comments that have lost their place above whatever `decor` is of.
fn hand_on(comments: &str, decor: &mut Decor) {
    if !comments.is_empty() {
        decor.set_prefix(format!("{comments}{}", text(decor.prefix())));
    }
}

fn unfit(path: &str) -> Problem {
    Place::file(path).error("this file can't be edited as it stands", "mend what `almanac check` finds in it")
}

impl TomlFile {
    /// A missing file is an empty one.
    pub fn open(folder: &Folder, path: impl Into<String>) -> Result<Self, Problem> {
        let path = path.into();
        let text = folder.text_or_empty(&path)?;
        Ok(Self { document: text.parse().map_err(|_| unfit(&path))?, path })
    }

    /// What stands at the end of a path of keys.
    pub fn get(&self, keys: &[&str]) -> Option<&Item> {
        keys.iter().try_fold(self.document.as_item(), |item, key| item.get(key))
    }

    /// The table at a path of keys, which is made if there is none.
    fn table(&mut self, keys: &[&str]) -> Result<&mut dyn TableLike, Problem> {
        let is_new = self.get(keys).is_none();
        let mut item = self.document.as_item_mut();
        for key in keys {
            let mut implicit = Table::new();
            implicit.set_implicit(true);
            let new =
                if item.is_table() { Item::Table(implicit) } else { Item::Value(InlineTable::new().into()) };
            item = item.as_table_like_mut().ok_or_else(|| unfit(&self.path))?.entry(key).or_insert(new);
        }
        // What ended the file is not about the new table, and stays above it.
        let ending = text(Some(self.document.trailing())).to_owned();
        if is_new && ending.contains('#') && self.get(keys).is_some_and(Item::is_table) {
            self.document.set_trailing("");
            self.item(keys).and_then(Item::as_table_mut).into_iter().for_each(|table| {
                table.decor_mut().set_prefix(format!("{}\n\n", ending.trim_end()));
            });
        }
        let unfit = unfit(&self.path);
        self.item(keys).and_then(Item::as_table_like_mut).ok_or(unfit)
    }

    fn item(&mut self, keys: &[&str]) -> Option<&mut Item> {
        keys.iter().try_fold(self.document.as_item_mut(), |item, key| item.as_table_like_mut()?.get_mut(key))
    }

    /// Sets `key` in the table at `tables`, or removes it, and with it any table that is left empty.
    pub fn set(&mut self, tables: &[&str], key: &str, value: Option<Value>) -> Result<(), Problem> {
        let Some(mut value) = value else {
            self.remove(tables, key);
            return Ok(());
        };
        if self.get(&[tables, &[key]].concat()).is_some_and(Item::is_table) {
            self.remove(tables, key);
        }
        let table = self.table(tables)?;
        let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) else {
            table.insert(key, Item::Value(value));
            return Ok(());
        };
        let (had, has) = (comments_within(old), comments_within(&value));
        let lost = String::from_iter(had.split_inclusive('\n').filter(|line| !has.contains(line)));
        *value.decor_mut() = old.decor().clone();
        *old = value;
        if let Some(mut key) = table.key_mut(key).filter(|_| !lost.is_empty()) {
            let decor = key.leaf_decor_mut();
            decor.set_prefix(format!("{}{lost}", text(decor.prefix())));
        }
        Ok(())
    }

    /// Sets each of the top-level values that another file's `text` has.
    pub fn set_all(&mut self, text: &str) -> Result<(), Problem> {
        let other: DocumentMut = text.parse().map_err(|_| unfit(&self.path))?;
        let mut values = other.iter().filter_map(|(key, item)| Some((key, item.as_value()?)));
        values.try_for_each(|(key, value)| self.set(&[], key, Some(value.clone())))
    }

    fn remove(&mut self, tables: &[&str], key: &str) {
        let Some(table) = self.item(tables).and_then(Item::as_table_like_mut) else { return };
        let later = table.iter().skip_while(|(name, _)| *name != key).skip(1);
        let next = later.filter(|(_, item)| item.is_value()).map(|(name, _)| name.to_owned()).next();
        let mut left = comments_of(table, key);
        if table.remove(key).is_none() {
            return;
        }
        if let Some(mut next) = next.and_then(|next| table.key_mut(&next)) {
            hand_on(&std::mem::take(&mut left), next.leaf_decor_mut());
        }
        if let (true, [outer @ .., last]) = (table.is_empty(), tables) {
            self.remove(outer, last);
        }
        self.end_with(&left);
    }

    /// Removes those of the `[[key]]` tables that `goes` picks.
    pub fn remove_tables(&mut self, key: &str, goes: impl Fn(&Table) -> bool) -> Result<(), Problem> {
        let tables = self.document.get_mut(key).and_then(Item::as_array_of_tables_mut);
        let (tables, mut left) = (tables.ok_or_else(|| unfit(&self.path))?, String::new());
        for table in tables.iter_mut() {
            if goes(table) {
                left += &comments_in(table);
            } else {
                hand_on(&std::mem::take(&mut left), table.decor_mut());
            }
        }
        tables.retain(|table| !goes(table));
        self.end_with(&left);
        Ok(())
    }

    fn end_with(&mut self, comments: &str) {
        self.document.set_trailing(format!("{}{comments}", text(Some(self.document.trailing()))));
    }

    /// A file with nothing left in it is removed.
    pub fn put(self, folder: &mut Folder) {
        let text = self.document.to_string();
        let text = text.trim_start_matches('\n');
        folder.edits.insert(self.path, (!text.trim().is_empty()).then(|| text.into()));
    }
}
