//! What the bucket holds, set against what was built. A scan only reads.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use almanac_games::calendar;
use chrono::{DateTime, Days, NaiveDate, Utc};
use futures::{StreamExt, TryStreamExt, stream};

use super::Plan;
use super::manifest::{Entry, Manifest, Stored};
use crate::bucket::{Bucket, Error, File, Head, MANIFEST, PARALLEL, Target};
use crate::history::{GAMES_FILE, Snapshot, id_of, puzzle_day};
use crate::hosting::{self, Policy};
use crate::lock::{Ids, Rewrite};
use crate::{Edition, KindName, Lock, Problem, Problems, Published, Sink};

/// How long an asset outlives the last page that named it, for the sake of cached pages and open tabs.
const GRACE: Days = Days::new(30);

/// What a publisher may allow that is otherwise refused.
#[derive(Clone, Copy, Debug, Default)]
pub struct Permissions {
    /// Replace files that Almanac didn't put there.
    pub overwrite: bool,
    /// Forget which puzzles the bucket has released.
    pub rewrite_history: bool,
}

/// The state of a bucket, gathering the files of a build.
pub struct BucketScan {
    bucket: Bucket,
    policy: Policy,
    stored: Stored,
    listing: Option<HashMap<String, String>>,
    build: Mutex<Build>,
}

#[derive(Default)]
struct Build {
    /// Files that the bucket is known to have. Their bytes are not kept, so a normal day needs little memory.
    current: BTreeMap<String, Entry>,
    changed: Vec<File>,
    site: Snapshot,
}

impl Sink for BucketScan {
    fn file(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        let file = File::new(path, bytes, &self.policy);
        let puzzle = puzzle_day(path).and_then(|day| Some((day, id_of(bytes)?)));
        let mut build = self.build.lock().expect("no holder of the lock panics");
        if let Some(((game, date), id)) = puzzle {
            build.site.ids.entry(game.to_owned()).or_default().insert(date, id);
        } else if path == GAMES_FILE {
            build.site.list(bytes);
        }
        match self.intact(path).filter(|entry| entry.digest == file.digest) {
            Some(entry) => _ = build.current.insert(file.path, Entry { unused_since: None, ..entry.clone() }),
            None => build.changed.push(file),
        }
        Ok(())
    }
}

impl BucketScan {
    /// Lists the bucket and reads its manifest.
    pub async fn begin(bucket: Bucket, policy: Policy) -> Result<Self, Error> {
        let listing = bucket.list().await?;
        let stored = Stored::read(&bucket).await?;
        Ok(Self { bucket, policy, stored, listing, build: Mutex::default() })
    }

    /// Works out what to upload and delete, once the whole of `edition` has been rendered into it. A released puzzle
    /// may change only by an amendment or a fix.
    pub async fn plan_edition(
        self,
        edition: &Edition<'_, impl KindName>,
        now: DateTime<Utc>,
        permissions: Permissions,
    ) -> Result<Plan, Error> {
        let unfixed = |rewrite, published: &Snapshot| edition.unexplained_by_fixes(rewrite, published);
        self.plan_with(now, edition.site.lock.as_ref(), permissions, unfixed).await
    }

    /// `unexplained` gives what is left of a rewrite without the changes that are meant.
    pub(crate) async fn plan_with(
        mut self,
        now: DateTime<Utc>,
        lock: Option<&Lock>,
        permissions: Permissions,
        unexplained: impl Fn(Rewrite, &Snapshot) -> Option<Rewrite>,
    ) -> Result<Plan, Error> {
        let mut build = std::mem::take(self.build.get_mut().expect("no holder of the lock panics"));
        let foreign = self.find_uploaded(&mut build).await?;
        if !foreign.is_empty() && !permissions.overwrite {
            return Err(Error::Foreign(foreign));
        }

        let mut released = calendar::last_released(now);
        let mut puzzles = Ids::new();
        if !permissions.rewrite_history {
            released = self.stored.manifest.released.map_or(released, |before| before.max(released));
            let ids = self.released_puzzles(&build, released).await?;
            let mut published = Snapshot { ids, ..Snapshot::default() };
            if let Some((json, _)) = self.bucket.get(GAMES_FILE).await? {
                published.list(&json);
            }
            // A game that is not built at all has been removed. Its puzzles stay in the bucket and in the manifest.
            let rewrites = published.rewrites(&build.site, released, lock).into_iter();
            let rewrites = rewrites.filter(|rewrite| build.site.ids.contains_key(&rewrite.game));
            let rewrites = Vec::from_iter(rewrites.filter_map(|rewrite| unexplained(rewrite, &published)));
            if !rewrites.is_empty() {
                return Err(Error::History(rewrites));
            }
            puzzles = published.ids;
        }
        for (game, days) in build.site.ids {
            puzzles.entry(game).or_default().extend(days);
        }

        let mut files = build.current;
        files.extend(build.changed.iter().map(|file| (file.path.clone(), Entry::default())));
        let mut next = Manifest { released: Some(released), puzzles, files };
        let leftovers = self.keep_leftovers(&mut next, now.date_naive());
        let heads = self.heads(leftovers.iter().map(String::as_str)).await?;
        let deletions =
            leftovers.into_iter().filter(|path| heads.get(path).is_some_and(|head| head.mark.is_some()));
        Ok(Plan::new(self.bucket, self.stored, next, build.changed, deletions.collect()))
    }

    /// The manifest's entry for a path, if the object is still the one that it describes.
    fn intact(&self, path: &str) -> Option<&Entry> {
        let entry = self.stored.manifest.files.get(path).filter(|entry| !entry.digest.is_empty())?;
        self.listing.as_ref().is_none_or(|listing| listing.get(path) == Some(&entry.etag)).then_some(entry)
    }

    /// Whether there may be an object at a path that the manifest can't vouch for.
    fn in_doubt(&self, path: &str) -> bool {
        self.intact(path).is_none() && self.listing.as_ref().is_none_or(|listing| listing.contains_key(path))
    }

    async fn heads(&self, paths: impl Iterator<Item = &str>) -> Result<HashMap<String, Head>, Error> {
        let head = async |path: &str| Ok(self.bucket.head(path).await?.map(|head| (path.to_owned(), head)));
        let heads: Result<Vec<_>, Error> =
            stream::iter(paths).map(head).buffer_unordered(PARALLEL).try_collect().await;
        Ok(heads?.into_iter().flatten().collect())
    }

    /// Spares the files that are there already, after an interrupted run or a lost manifest. Gives the paths at which
    /// someone else's files are in the way.
    async fn find_uploaded(&self, build: &mut Build) -> Result<Vec<String>, Error> {
        let paths = || build.changed.iter().map(|file| file.path.as_str());
        if let Some(path) = paths().find(|path| *path == MANIFEST || self.bucket.key(path).is_err()) {
            return Err(Error::Name(path.to_owned()));
        }
        let heads = self.heads(paths().filter(|path| self.in_doubt(path))).await?;

        build.changed.retain(|file| {
            let Some(head) = heads.get(&file.path).filter(|head| head.mark.as_ref() == Some(&file.digest))
            else {
                return true;
            };
            let entry = Entry { digest: file.digest.clone(), etag: head.etag.clone(), unused_since: None };
            build.current.insert(file.path.clone(), entry);
            false
        });
        let unmarked = heads.into_iter().filter(|(_, head)| head.mark.is_none()).map(|(path, _)| path);
        let mut foreign: Vec<_> =
            unmarked.filter(|path| !self.stored.manifest.files.contains_key(path)).collect();
        foreign.sort();
        Ok(foreign)
    }

    /// The puzzles that players have had. The manifest has the last word on days that it saw released; for the rest,
    /// where it may be wrong or silent, the object itself is read.
    async fn released_puzzles(&self, build: &Build, released: NaiveDate) -> Result<Ids, Error> {
        let manifest = &self.stored.manifest;
        let is_settled = |game: &str, date| {
            Some(date) <= manifest.released
                && manifest.puzzles.get(game).is_some_and(|days| days.contains_key(&date))
        };
        let mut puzzles = manifest.puzzles.clone();
        puzzles.values_mut().for_each(|days| days.retain(|date, _| *date <= released));

        let built = build.changed.iter().map(|file| &file.path).chain(build.current.keys());
        let unsettled = built.filter(|path| self.in_doubt(path)).filter_map(|path| {
            let (game, date) = puzzle_day(path)?;
            (date <= released && !is_settled(game, date)).then_some((path, game, date))
        });
        let mut reads = stream::iter(unsettled)
            .map(async |(path, game, date)| {
                let id = if build.current.contains_key(path) {
                    build.site.ids.get(game).and_then(|days| days.get(&date)).cloned()
                } else {
                    self.bucket.get(path).await?.and_then(|(json, _)| id_of(&json))
                };
                Ok::<_, Error>((game, date, id))
            })
            .buffer_unordered(PARALLEL);
        while let Some((game, date, id)) = reads.try_next().await? {
            puzzles.entry(game.to_owned()).or_default().extend(id.map(|id| (date, id)));
        }
        Ok(puzzles)
    }

    /// Of the files that earlier builds had and this one hasn't, adds to `next` those that stay, and gives the rest.
    fn keep_leftovers(&self, next: &mut Manifest, today: NaiveDate) -> Vec<String> {
        let mut expired = Vec::new();
        for (path, entry) in &self.stored.manifest.files {
            if next.files.contains_key(path) {
                continue;
            }
            let is_history = puzzle_day(path).is_some_and(|(game, date)| {
                next.puzzles.get(game).is_some_and(|days| days.contains_key(&date))
            });
            let unused_since = entry.unused_since.unwrap_or(today);
            if is_history || hosting::is_dictionary(path) {
                next.files.insert(path.clone(), entry.clone());
            } else if hosting::is_asset(path) && today < unused_since + GRACE {
                next.files.insert(path.clone(), Entry { unused_since: Some(unused_since), ..entry.clone() });
            } else {
                expired.push(path.clone());
            }
        }
        expired
    }
}

impl Error {
    /// If `edition` was refused for changing released days at `target`, what its lock makes of that.
    pub fn likely_causes(&self, edition: &Edition<'_, impl KindName>, target: &Target) -> Option<Problems> {
        let Self::History(rewrites) = self else { return None };
        edition.site.lock.as_ref()?.refuse(edition, rewrites, Some(&Published::bucket(target))).err()
    }
}
