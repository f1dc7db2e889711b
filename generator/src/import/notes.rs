//! Remarks about a file, gathered while it is read.

use std::collections::BTreeMap;

/// Each remark, with the lines that it is true of.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes(BTreeMap<String, Vec<usize>>);

impl Notes {
    fn lines(&mut self, note: &str) -> &mut Vec<usize> {
        if !self.0.contains_key(note) {
            self.0.insert(note.to_owned(), Vec::new());
        }
        self.0.get_mut(note).expect("it was there, or has just been put there")
    }

    pub fn add(&mut self, note: impl AsRef<str>) {
        self.lines(note.as_ref());
    }

    pub fn at(&mut self, line: usize, note: impl AsRef<str>) {
        self.lines(note.as_ref()).push(line);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Vec<usize>)> {
        self.0.iter()
    }

    pub fn extend(&mut self, other: &Self) {
        other.iter().for_each(|(note, lines)| self.lines(note).extend(lines));
    }
}
