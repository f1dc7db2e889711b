//! The store that needs no set-up: one SQLite database.

mod file;
mod partitions;
mod writer;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior};

pub use self::file::OpenError;
use self::partitions::{Index, Numbers};
use self::writer::Writer;
use super::{Batch, Key, Record, Span, Store, StoreError, Tally};

const FILE: &str = "scores.sqlite";

/// A durable store in a folder. Several processes may have it open, so `moderate` works beside `serve`.
pub struct Embedded {
    path: PathBuf,
    /// Connections that no read is using.
    readers: Mutex<Vec<Connection>>,
    index: Arc<Index>,
    writer: Writer,
    /// The end of the current window, and each caller's requests in it.
    hits: Mutex<(i64, HashMap<String, u32>)>,
}

impl Embedded {
    /// Opens the store in `folder`, making both if need be.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, OpenError> {
        let path = folder.as_ref().join(FILE);
        let (connection, index) = file::open(&path)?;
        let index = Arc::new(index);
        let writer = Writer::start(connection, index.clone());
        Ok(Self { path, readers: Mutex::default(), index, writer, hits: Mutex::default() })
    }

    /// Whether `folder` holds a store.
    pub fn exists(folder: &Path) -> bool {
        folder.join(FILE).is_file()
    }

    /// Reads some partitions at one moment. It takes a few cached pages, which is quicker than a change of thread.
    /// Reads and the writer take turns only to look up the partitions' numbers.
    fn read<'a, T>(
        &self,
        partitions: impl IntoIterator<Item = &'a str>,
        read: impl FnOnce(&Connection, &Numbers) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let readers = || self.readers.lock().expect("no holder panics");
        let attempt = || {
            let idle = readers().pop();
            let mut connection = idle.map_or_else(|| file::connect(&self.path), Ok)?;
            let found = self
                .index
                .begin(&mut connection, TransactionBehavior::Deferred, partitions)
                .and_then(|(transaction, numbers)| read(&transaction, &numbers))?;
            readers().push(connection);
            Ok(found)
        };
        attempt().map_err(file::fault)
    }
}

fn get(connection: &Connection, numbers: &Numbers, key: &Key) -> rusqlite::Result<Option<Record>> {
    connection
        .prepare_cached("SELECT data, version, expires FROM records WHERE part = ? AND sort = ?")?
        .query_row((numbers[&*key.partition], &key.sort), record)
        .optional()
}

fn record(row: &Row) -> rusqlite::Result<Record> {
    Ok(Record { data: row.get(0)?, version: row.get::<_, i64>(1)?.cast_unsigned(), expires: row.get(2)? })
}

#[async_trait]
impl Store for Embedded {
    async fn get(&self, keys: &[Key]) -> Result<Vec<Option<Record>>, StoreError> {
        let partitions = keys.iter().map(|key| &*key.partition);
        self.read(partitions, |connection, numbers| {
            keys.iter().map(|key| get(connection, numbers, key)).collect()
        })
    }

    async fn list(&self, span: &Span) -> Result<Vec<(String, Record)>, StoreError> {
        // The least text after another is that text with a NUL. No text has the byte FF.
        let from = span.after.as_ref().map_or_else(|| span.prefix.clone(), |after| format!("{after}\0"));
        let query = "SELECT data, version, expires, sort FROM records
                     WHERE part = ? AND sort >= ? AND sort < ? || x'ff' ORDER BY sort";
        self.read([&*span.partition], |connection, numbers| {
            let part = numbers[&*span.partition];
            connection
                .prepare_cached(query)?
                .query_map((part, &from, &span.prefix), |row| Ok((row.get(3)?, record(row)?)))?
                .take(span.limit)
                .collect()
        })
    }

    async fn tally(&self, name: &str) -> Result<Tally, StoreError> {
        self.read([], |connection, _| {
            connection
                .prepare_cached("SELECT number, count FROM tallies WHERE name = ?")?
                .query_map([name], |row| row.try_into())?
                .collect()
        })
    }

    async fn commit(&self, batch: Batch) -> Result<(), StoreError> {
        self.writer.commit(batch).await
    }

    async fn hit(&self, caller: &str, until: i64) -> Result<u32, StoreError> {
        let (window, counts) = &mut *self.hits.lock().expect("no holder panics");
        if *window != until {
            *window = until;
            counts.clear();
        }
        Ok(*counts.entry(caller.to_owned()).and_modify(|count| *count += 1).or_insert(1))
    }
}
