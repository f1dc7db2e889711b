//! The writes that bring a bucket up to date, in an order that is safe to interrupt anywhere.

use futures::{StreamExt, TryStreamExt, stream};

use super::manifest::{Entry, Manifest, Stored};
use crate::bucket::{Bucket, Error, File, PARALLEL};
use crate::history::day_file;
use crate::hosting;

/// The order of uploads. A file names only files of earlier stages, so the site works at every moment in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Assets,
    Puzzles,
    DayPages,
    Pages,
    Listings,
}

impl Stage {
    fn of(path: &str) -> Self {
        let is_listing = ["games.json", "feed.xml", "sitemap.xml", "sw.js"].contains(&path);
        match day_file(path) {
            Some((_, _, "puzzle.json")) => Self::Puzzles,
            Some(_) => Self::DayPages,
            None if hosting::is_asset(path) => Self::Assets,
            None if hosting::is_page(path) => Self::Pages,
            None if is_listing || path.ends_with("/index.json") => Self::Listings,
            None => Self::Assets,
        }
    }
}

/// What a publish will do.
pub struct Plan {
    bucket: Bucket,
    stored: Stored,
    /// The manifest to end with, once the uploads' entries are filled in.
    next: Manifest,
    uploads: Vec<File>,
    deletions: Vec<String>,
}

impl Plan {
    pub(super) fn new(
        bucket: Bucket,
        stored: Stored,
        next: Manifest,
        mut uploads: Vec<File>,
        deletions: Vec<String>,
    ) -> Self {
        uploads.sort_by_cached_key(|file| (Stage::of(&file.path), file.path.clone()));
        Self { bucket, stored, next, uploads, deletions }
    }

    /// The paths to upload, in order.
    pub fn uploads(&self) -> impl ExactSizeIterator<Item = &str> {
        self.uploads.iter().map(|file| file.path.as_str())
    }

    /// The paths to delete afterwards.
    pub fn deletions(&self) -> impl ExactSizeIterator<Item = &str> {
        self.deletions.iter().map(String::as_str)
    }

    /// How many of Almanac's files stay as they are.
    pub fn unchanged(&self) -> usize {
        self.next.files.len() - self.uploads.len()
    }

    /// Makes the writes, calling `advance` after each upload and deletion.
    pub async fn carry_out(self, advance: impl Fn()) -> Result<(), Error> {
        let Self { bucket, mut stored, mut next, uploads, deletions } = self;

        // Claimed first, so that after an interruption the next run knows which objects to doubt and to tidy.
        let mut claim = stored.manifest.clone();
        claim.files.extend(uploads.iter().map(|file| (file.path.clone(), Entry::default())));
        stored.write(&bucket, claim).await?;

        for stage in uploads.chunk_by(|a, b| Stage::of(&a.path) == Stage::of(&b.path)) {
            let mut puts = stream::iter(stage)
                .map(async |file| bucket.put(file).await.map(|etag| (file, etag)))
                .buffer_unordered(PARALLEL);
            while let Some((file, etag)) = puts.try_next().await? {
                let entry = Entry { digest: file.digest.clone(), etag, unused_since: None };
                next.files.insert(file.path.clone(), entry);
                advance();
            }
        }
        let mut deletes = stream::iter(&deletions).map(|path| bucket.delete(path)).buffer_unordered(PARALLEL);
        while deletes.try_next().await?.is_some() {
            advance();
        }
        stored.write(&bucket, next).await
    }
}
