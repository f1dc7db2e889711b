//! The backups that `host` keeps by itself.
//!
//! Each is named `DATE.NUMBER.backup`. The number, and not the date, says which are the latest, so a clock that is
//! wrong for a while can't make the good ones look old, or its own look new for ever.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use almanac_function::store::Embedded;
use anyhow::{Context as _, Result};
use chrono::NaiveDate;
use tokio::runtime::Handle;

use super::{PARTIAL, write};
use crate::context::Context;

const KEPT: usize = 7;
/// How often the date is looked at. After a failure, the wait doubles up to [`LONGEST_WAIT`] times this.
const POLL: Duration = Duration::from_secs(30);
const LONGEST_WAIT: u32 = 120;

/// Keeps a backup of each of the last seven UTC dates on which it ran, in `backups/` in `data`. It never ends.
/// `context` is asked each time which site goes in.
pub async fn keep_daily(context: impl Fn() -> Context, store: Embedded, data: PathBuf) {
    keep(context, store, data.join("backups"), POLL).await;
}

async fn keep(context: impl Fn() -> Context, store: Embedded, folder: PathBuf, poll: Duration) {
    let mut wait = poll;
    loop {
        let (context, store, folder) = (context(), store.clone(), folder.clone());
        let tending =
            tokio::task::spawn_blocking(move || Handle::current().block_on(tend(&context, &store, &folder)));
        wait = match tending.await.unwrap_or_else(|panic| Err(panic.into())) {
            Ok(()) => poll,
            Err(error) => {
                tracing::error!(
                    cause = format!("{error:#}"),
                    "the daily backup failed, and will be tried again"
                );
                (wait * 2).min(poll * LONGEST_WAIT)
            }
        };
        tokio::time::sleep(wait).await;
    }
}

/// Writes today's backup unless it is the latest, and only then drops the oldest.
async fn tend(context: &Context, store: &Embedded, folder: &Path) -> Result<()> {
    let mut backups = list_backups(folder).with_context(|| format!("can't use {}", folder.display()))?;
    let today = context.now().date_naive();
    if backups.last().is_none_or(|latest| latest.date != today) {
        let number = backups.last().map_or(0, |latest| latest.number).saturating_add(1);
        let path = folder.join(format!("{today}.{number}.backup"));
        write(context, store, &path).await?;
        tracing::info!(file = %path.display(), "backed up");
        backups.push(Daily { number, date: today, path });
    }
    for Daily { path, .. } in backups.iter().rev().skip(KEPT) {
        fs::remove_file(path).with_context(|| format!("can't remove {}", path.display()))?;
    }
    Ok(())
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Daily {
    number: u64,
    date: NaiveDate,
    path: PathBuf,
}

impl Daily {
    fn at(path: PathBuf) -> Option<Self> {
        let (date, number) = path.file_name()?.to_str()?.strip_suffix(".backup")?.split_once('.')?;
        Some(Self { number: number.parse().ok()?, date: date.parse().ok()?, path })
    }
}

/// The daily backups, the latest last. It makes the folder, and clears away what a killed run left.
fn list_backups(folder: &Path) -> std::io::Result<Vec<Daily>> {
    fs::create_dir_all(folder)?;
    let mut backups = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        // One that was written to in the last hour may be another program's, and under way.
        let is_stale = || Some(entry.metadata().ok()?.modified().ok()?.elapsed().ok()? > POLL * LONGEST_WAIT);
        if entry.file_name().to_string_lossy().starts_with(PARTIAL) && is_stale() == Some(true) {
            fs::remove_file(entry.path())?;
        }
        backups.extend(Daily::at(entry.path()));
    }
    backups.sort();
    Ok(backups)
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::time::SystemTime;

    use almanac_function::backup::Backup;

    use super::*;

    fn on(date: &str, site: &Path) -> Context {
        Context { site: site.to_owned(), today: date.parse().ok() }
    }

    fn names(folder: &Path) -> Vec<String> {
        let name = |daily: Daily| daily.path.file_stem().unwrap().to_str().unwrap().to_owned();
        list_backups(folder).unwrap().into_iter().map(name).collect()
    }

    #[tokio::test]
    async fn the_seven_that_were_made_last_are_kept_whatever_the_clock_does() {
        let data = tempfile::tempdir().unwrap();
        let (store, folder) = (Embedded::open(&data).unwrap(), data.path().join("backups"));
        let run_on = async |dates: &str| {
            for date in dates.split(' ') {
                tend(&on(date, data.path()), &store, &folder).await.unwrap();
            }
            names(&folder).join(" ")
        };
        assert_eq!(run_on("2026-03-01 2026-03-01 2099-01-01").await, "2026-03-01.1 2099-01-01.2");
        let (mine, left, under_way) = ("mine.backup", format!("{PARTIAL}1"), format!("{PARTIAL}2"));
        let [_, stale, _] = [mine, &left, &under_way].map(|name| File::create(folder.join(name)).unwrap());
        stale.set_modified(SystemTime::UNIX_EPOCH).unwrap();

        assert_eq!(
            run_on("2026-03-02 2026-03-03 2026-03-04 2026-06-01 2026-06-02 1970-01-01 2026-06-03 2026-06-04")
                .await,
            "2026-03-03.4 2026-03-04.5 2026-06-01.6 2026-06-02.7 1970-01-01.8 2026-06-03.9 2026-06-04.10"
        );
        assert_eq!([mine, &left, &under_way].map(|name| folder.join(name).exists()), [true, false, true]);

        store.close().await;
        let before = names(&folder);
        tend(&on("2026-06-05", data.path()), &store, &folder).await.unwrap_err();
        assert_eq!((names(&folder), fs::read_dir(&folder).unwrap().count()), (before, 9));
    }

    #[tokio::test]
    async fn a_failure_is_logged_and_tried_again() {
        let data = tempfile::tempdir().unwrap();
        let (folder, log) = (data.path().join("backups"), data.path().join("log"));
        let logger = tracing_subscriber::fmt().with_writer(File::create(&log).unwrap()).finish();
        let _logging = tracing::subscriber::set_default(logger);
        let until = async |is_so: &dyn Fn() -> bool| {
            while !is_so() {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };

        fs::write(&folder, "in the way").unwrap();
        let (context, store) = (on("2026-03-10", data.path()), Embedded::open(&data).unwrap());
        let keeping =
            tokio::spawn(keep(move || context.clone(), store, folder.clone(), Duration::from_millis(1)));
        let backup = folder.join("2026-03-10.1.backup");
        let recovery = async {
            until(&|| fs::read_to_string(&log).unwrap().contains("the daily backup failed")).await;
            fs::remove_file(&folder).unwrap();
            until(&|| backup.exists()).await;
        };
        tokio::time::timeout(Duration::from_secs(120), recovery).await.unwrap();
        keeping.abort();
        Backup::read(File::open(backup).unwrap()).unwrap();
    }
}
