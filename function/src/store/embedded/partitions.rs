//! Partitions are numbered as they appear, and records are filed by that number.
//!
//! A player's partition has a random name. With an index of names in the file, each new player would change a page
//! somewhere in it, and a full store would wait for those scattered writes. So the index is in memory. It only
//! suggests numbers: the file has the last word, and is the only source, so a write that fails leaves no trace.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use hashbrown::hash_table::{HashTable, OccupiedEntry};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};

/// The number of each partition that was asked for, if it has records. As a parameter, `None` matches no row.
pub(super) type Numbers<'a> = HashMap<&'a str, Option<i64>>;

/// The file's partitions, by name.
#[derive(Default)]
pub(super) struct Index(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    hasher: RandomState,
    /// The hash of a name, and a number that it has had.
    numbers: HashTable<(u64, i64)>,
    /// The highest number seen. The table is `AUTOINCREMENT`, so all that any process adds is above it.
    highest: i64,
}

impl Index {
    /// Reads every partition's name.
    pub fn load(connection: &Connection) -> rusqlite::Result<Self> {
        let mut entries = Entries::default();
        entries.catch_up(connection)?;
        Ok(Self(Mutex::new(entries)))
    }

    /// Begins a transaction on the partitions with these names.
    pub fn begin<'c, 'n>(
        &self,
        connection: &'c mut Connection,
        behavior: TransactionBehavior,
        names: impl IntoIterator<Item = &'n str>,
    ) -> rusqlite::Result<(Transaction<'c>, Numbers<'n>)> {
        let transaction = connection.transaction_with_behavior(behavior)?;
        // A reader's view is fixed by its first query. That is under the lock, so no view is older than the index.
        let mut entries = self.0.lock().expect("no holder panics");
        entries.catch_up(&transaction)?;
        let mut numbers = Numbers::new();
        for name in names {
            if !numbers.contains_key(name) {
                numbers.insert(name, entries.find(&transaction, name)?);
            }
        }
        Ok((transaction, numbers))
    }
}

impl Entries {
    /// Takes in the new partitions. Call it before any write, since a rollback frees the numbers that it drew.
    fn catch_up(&mut self, connection: &Connection) -> rusqlite::Result<()> {
        let mut query =
            connection.prepare_cached("SELECT id, name FROM partitions WHERE id > ? ORDER BY id")?;
        let mut rows = query.query([self.highest])?;
        while let Some(row) = rows.next()? {
            let id = row.get(0)?;
            self.insert(row.get_ref(1)?.as_str()?, id);
            self.highest = id;
        }
        Ok(())
    }

    fn insert(&mut self, name: &str, id: i64) {
        let hash = self.hasher.hash_one(name);
        self.numbers.insert_unique(hash, (hash, id), |&(hash, _)| hash);
    }

    /// Looks a name up, and drops any numbers of its that have been vacated.
    fn find(&mut self, connection: &Connection, name: &str) -> rusqlite::Result<Option<i64>> {
        let hash = self.hasher.hash_one(name);
        let suggested =
            Vec::from_iter(self.numbers.iter_hash(hash).copied().filter(|&(other, _)| other == hash));
        for entry @ (_, id) in suggested {
            let mut query = connection.prepare_cached("SELECT name = ? FROM partitions WHERE id = ?")?;
            match query.query_row((name, id), |row| row.get(0)).optional()? {
                Some(true) => return Ok(Some(id)),
                Some(false) => {}
                None => _ = self.numbers.find_entry(hash, |other| *other == entry).map(OccupiedEntry::remove),
            }
        }
        Ok(None)
    }
}

/// Numbers a partition that has no records yet.
pub(super) fn add(connection: &Connection, name: &str) -> rusqlite::Result<i64> {
    connection.prepare_cached("INSERT INTO partitions (name) VALUES (?)")?.insert([name])
}

/// Forgets a partition's name, if its last record has gone.
pub(super) fn vacate(connection: &Connection, id: i64) -> rusqlite::Result<()> {
    let query = "DELETE FROM partitions WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM records WHERE part = ?1)";
    connection.prepare_cached(query)?.execute([id]).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::embedded::file;

    fn find(index: &Index, connection: &mut Connection, name: &str) -> Option<i64> {
        index.begin(connection, TransactionBehavior::Deferred, [name]).unwrap().1[name]
    }

    #[test]
    fn names_that_share_a_hash_stay_apart() {
        let folder = tempfile::tempdir().unwrap();
        let (mut connection, index) = file::open(&folder.path().join("store")).unwrap();
        let first = add(&connection, "a").unwrap();
        index.0.lock().unwrap().insert("b", first);
        assert_eq!(find(&index, &mut connection, "b"), None);

        let second = add(&connection, "b").unwrap();
        assert_eq!(find(&index, &mut connection, "b"), Some(second));
        assert_eq!(find(&index, &mut connection, "a"), Some(first));
    }

    #[test]
    fn a_name_that_comes_and_goes_leaves_nothing_to_search_through() {
        let folder = tempfile::tempdir().unwrap();
        let (mut connection, index) = file::open(&folder.path().join("store")).unwrap();
        for _ in 0..3 {
            let id = add(&connection, "a").unwrap();
            assert_eq!(find(&index, &mut connection, "a"), Some(id));
            vacate(&connection, id).unwrap();
            assert_eq!(find(&index, &mut connection, "a"), None);
        }
        assert_eq!(index.0.lock().unwrap().numbers.len(), 0);
    }

    #[test]
    fn the_number_of_a_write_that_was_undone_can_go_to_another_name() {
        let folder = tempfile::tempdir().unwrap();
        let (mut connection, index) = file::open(&folder.path().join("store")).unwrap();
        let (transaction, _) = index.begin(&mut connection, TransactionBehavior::Immediate, ["a"]).unwrap();
        let undone = add(&transaction, "a").unwrap();
        transaction.rollback().unwrap();

        assert_eq!(add(&connection, "b").unwrap(), undone);
        assert_eq!(find(&index, &mut connection, "a"), None);
        assert_eq!(find(&index, &mut connection, "b"), Some(undone));
    }
}
