//! Who may come in: sign-in links and sessions, kept as hashes in a file that the server and `invite` share.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::random;

const FILE: &str = "studio.json";
const VERSION: u32 = 1;

pub const LINK_LASTS: TimeDelta = TimeDelta::minutes(15);
/// From its last use.
const SESSION_LASTS: TimeDelta = TimeDelta::days(30);
/// A session's use is noted no more often than this.
const RENEWED_AFTER: TimeDelta = TimeDelta::days(1);

/// The file in a data folder. Every call blocks, and goes by the real clock, whatever `--today` says.
pub struct Access(PathBuf);

/// When each secret expires, by its hash.
type Secrets = BTreeMap<String, DateTime<Utc>>;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Record {
    version: u32,
    links: Secrets,
    sessions: Secrets,
}

/// 256 random bits, as hex.
pub fn secret() -> io::Result<String> {
    random::hex::<32>()
}

/// A secret is too long to guess, so its hash needs no salt and a comparison of hashes gives nothing away.
fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

impl Access {
    pub fn at(data: &Path) -> Self {
        Self(data.join(FILE))
    }

    /// Makes the file, so that it is the server's own whoever runs `invite`. Sessions outlast a restart.
    pub fn prepare(&self) -> io::Result<()> {
        self.change(|_| ())
    }

    /// The secret of a new link.
    pub fn invite(&self) -> io::Result<String> {
        let link = secret()?;
        self.change(|record| record.links.insert(hash(&link), Utc::now() + LINK_LASTS))?;
        Ok(link)
    }

    /// Spends a link, and gives the secret of a new session.
    pub fn sign_in(&self, link: &str) -> io::Result<Option<String>> {
        let session = secret()?;
        self.change(|record| {
            record.links.remove(&hash(link))?;
            record.sessions.insert(hash(&session), Utc::now() + SESSION_LASTS);
            Some(session)
        })
    }

    /// The first of `offered` that is a session's secret.
    pub fn session(&self, offered: Vec<String>) -> io::Result<Option<String>> {
        self.change(|record| {
            let session = offered.into_iter().find(|secret| record.sessions.contains_key(&hash(secret)))?;
            let (expires, renewed) = (record.sessions.get_mut(&hash(&session))?, Utc::now() + SESSION_LASTS);
            if renewed - *expires > RENEWED_AFTER {
                *expires = renewed;
            }
            Some(session)
        })
    }

    pub fn sign_out(&self, session: &str) -> io::Result<()> {
        self.change(|record| _ = record.sessions.remove(&hash(session)))
    }

    /// Ends every link and session, and counts each.
    pub fn revoke(&self) -> io::Result<(usize, usize)> {
        self.change(|record| {
            (std::mem::take(&mut record.links).len(), std::mem::take(&mut record.sessions).len())
        })
    }

    /// The file is written in place, so that it stays the server's after `sudo almanac invite`. If a crash tears it,
    /// everyone is signed out.
    fn change<T>(&self, change: impl FnOnce(&mut Record) -> T) -> io::Result<T> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.read(true).write(true).create(true).truncate(false).open(&self.0)?;
        file.lock()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let stored = serde_json::from_slice(&bytes).ok().filter(|stored: &Record| stored.version == VERSION);
        let mut record = stored.clone().unwrap_or(Record { version: VERSION, ..Record::default() });
        let now = Utc::now();
        for secrets in [&mut record.links, &mut record.sessions] {
            secrets.retain(|_, expires| now < *expires);
        }
        let result = change(&mut record);
        if stored.as_ref() != Some(&record) {
            let bytes = serde_json::to_vec_pretty(&record)?;
            file.rewind()?;
            file.write_all(&bytes)?;
            file.set_len(bytes.len() as u64)?;
            file.sync_data()?;
        }
        Ok(result)
    }
}
