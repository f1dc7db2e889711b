//! The thread that writes. All batches that wait share one transaction, and so one flush to the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::partitions::{self, Index, Numbers};
use super::{file, get};
use crate::store::{Batch, Expect, Key, Record, StoreError};

const MOST_BATCHES: usize = 1024;
/// How many expired records each transaction drops.
const SWEEP: u32 = 16;
/// How long a pause in the writes must be for the log to be emptied.
const LULL: Duration = Duration::from_secs(2);

type Verdict = Result<(), StoreError>;
type Job = (Batch, oneshot::Sender<Verdict>);

pub(super) struct Writer(Option<Running>);

struct Running {
    queue: mpsc::Sender<Job>,
    thread: JoinHandle<()>,
}

impl Writer {
    pub fn start(mut connection: Connection, index: Arc<Index>) -> Self {
        let (queue, waiting) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            while let Some(first) = next(&waiting, &connection) {
                let (batches, replies): (Vec<_>, Vec<_>) =
                    std::iter::once(first).chain(waiting.try_iter()).take(MOST_BATCHES).unzip();
                let verdicts = write(&mut connection, &index, &batches)
                    .unwrap_or_else(|error| vec![Err(file::fault(error)); batches.len()]);
                for (reply, verdict) in replies.into_iter().zip(verdicts) {
                    // A caller that has gone finds the outcome when it tries again.
                    let _ = reply.send(verdict);
                }
            }
        });
        Self(Some(Running { queue, thread }))
    }

    pub async fn commit(&self, batch: Batch) -> Verdict {
        let stopped = || StoreError::unavailable("its writer has stopped");
        let (reply, verdict) = oneshot::channel();
        self.0.as_ref().ok_or_else(stopped)?.queue.send((batch, reply)).map_err(|_| stopped())?;
        verdict.await.map_err(|_| stopped())?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some(Running { queue, thread }) = self.0.take() {
            drop(queue);
            // If it panicked, that has been reported.
            let _ = thread.join();
        }
    }
}

/// Waits for a job, and empties the log meanwhile.
fn next(waiting: &mpsc::Receiver<Job>, connection: &Connection) -> Option<Job> {
    loop {
        match waiting.recv_timeout(LULL) {
            // If this fails, the log still has everything, and the next lull tries again.
            Err(RecvTimeoutError::Timeout) => drop(file::empty_log(connection)),
            received => return received.ok(),
        }
    }
}

fn write(connection: &mut Connection, index: &Index, batches: &[Batch]) -> rusqlite::Result<Vec<Verdict>> {
    let writes = || batches.iter().flat_map(|batch| &batch.writes);
    let names = writes().map(|(key, _)| &*key.partition);
    let (transaction, mut numbers) = index.begin(connection, TransactionBehavior::Immediate, names)?;
    let mut verdicts = Vec::with_capacity(batches.len());
    for batch in batches {
        verdicts.push(if admit(&transaction, &numbers, batch)? {
            Ok(apply(&transaction, &mut numbers, batch)?)
        } else {
            Err(StoreError::Conflict)
        });
    }
    if verdicts.iter().any(Result::is_ok) {
        let deleted = writes().filter(|(_, write)| write.record.is_none());
        let deleted = deleted.filter_map(|(key, _)| numbers[&*key.partition]);
        // This comes last, because a later write may have used the number of a partition that was emptied.
        for part in deleted.chain(sweep(&transaction, batches[0].now.timestamp())?) {
            partitions::vacate(&transaction, part)?;
        }
        transaction.commit()?;
    }
    Ok(verdicts)
}

fn admit(connection: &Connection, numbers: &Numbers, batch: &Batch) -> rusqlite::Result<bool> {
    for (key, write) in batch.writes.iter().filter(|(_, write)| write.expect != Expect::Anything) {
        if !write.expect.is_met_by(get(connection, numbers, key)?.map(|record| record.version)) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn apply(connection: &Connection, numbers: &mut Numbers, batch: &Batch) -> rusqlite::Result<()> {
    const PUT: &str = "INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5)
                       ON CONFLICT DO UPDATE SET version = ?3, expires = ?4, data = ?5";
    const REMOVE: &str = "DELETE FROM records WHERE part = ? AND sort = ?";
    const ADD: &str = "INSERT INTO tallies VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET count = count + ?3";
    const DROP_ZERO: &str = "DELETE FROM tallies WHERE name = ? AND number = ? AND count = 0";

    let sql = |text| connection.prepare_cached(text);
    for (Key { partition, sort }, write) in &batch.writes {
        let part = numbers.get_mut(&**partition).expect("the transaction began on every partition");
        match &write.record {
            Some(Record { data, version, expires }) => {
                if part.is_none() {
                    *part = Some(partitions::add(connection, partition)?);
                }
                sql(PUT)?.execute((*part, sort, version.cast_signed(), expires, data))?
            }
            None => sql(REMOVE)?.execute((*part, sort))?,
        };
    }
    for (name, additions) in &batch.additions {
        for (number, amount) in additions {
            sql(ADD)?.execute((name, number, amount))?;
            sql(DROP_ZERO)?.execute((name, number))?;
        }
    }
    Ok(())
}

/// Drops some expired records, and gives their partitions.
fn sweep(connection: &Connection, now: i64) -> rusqlite::Result<Vec<i64>> {
    let query = "DELETE FROM records WHERE rowid IN (SELECT rowid FROM records WHERE expires <= ? LIMIT ?)
                 RETURNING part";
    connection.prepare_cached(query)?.query_map((now, SWEEP), |row| row.get(0))?.collect()
}
