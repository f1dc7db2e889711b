//! Reading the files of a published site.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;
use std::{fmt, fs};

use futures::{StreamExt, TryStreamExt, stream};
use reqwest::{Client, StatusCode, header};
use url::Url;

use super::GAMES_FILE;
use crate::bucket::{self, Bucket, PARALLEL, Target};
use crate::content::is_plain_url;
use crate::output::Record;
use crate::problem::root_cause;
use crate::{Problem, Problems};

const TIMEOUT: Duration = Duration::from_secs(30);
/// The waits before a failed request is made again.
const PAUSES: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(2)];

/// Where players get a site: a folder, an `http(s)://` address or `s3://BUCKET[/PREFIX]`.
///
/// Reading an address or a bucket blocks, and so must not be done from an async task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Published(Location);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Location {
    Folder(PathBuf),
    /// It ends in a slash.
    Web(Url),
    Bucket(Target),
}

impl Published {
    /// The folder that a build writes unless it is given another, within the site's own.
    pub const USUAL_FOLDER: &str = "public";

    /// A folder, which need not exist yet.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self(Location::Folder(path.into()))
    }

    pub(crate) fn bucket(target: &Target) -> Self {
        Self(Location::Bucket(target.clone()))
    }

    /// Whether a site is there.
    pub fn has_site(&self) -> Result<bool, Problems> {
        Ok(self.read(&[GAMES_FILE.to_owned()], |_| Some(()))?[0].is_some())
    }

    /// Whether it is a folder that is known to have been built from a draft.
    pub fn is_draft(&self) -> bool {
        self.as_folder().and_then(Record::find).is_some_and(|record| record.is_draft)
    }

    pub(crate) fn as_folder(&self) -> Option<&Path> {
        if let Location::Folder(folder) = &self.0 { Some(folder) } else { None }
    }

    /// What to add to `almanac lock` for it to look here, for the site in `root`.
    pub(crate) fn flag(&self, root: &Path) -> String {
        match self.to_string() {
            _ if self.as_folder() == Some(&root.join(Self::USUAL_FOLDER)) => String::new(),
            place if place.contains(' ') => format!(" --published \"{place}\""),
            place => format!(" --published {place}"),
        }
    }

    /// Each of `paths` as `parse` reads it, or `None` where there is certainly no such file.
    pub(super) fn read<T>(
        &self,
        paths: &[String],
        parse: impl Fn(&[u8]) -> Option<T>,
    ) -> Result<Vec<Option<T>>, Problem> {
        match &self.0 {
            Location::Folder(folder) => {
                // A damaged file tells nothing, and the next build mends it.
                let read = |path: &String| Ok(read_file(&folder.join(path))?.and_then(|bytes| parse(&bytes)));
                paths.iter().map(read).collect()
            }
            _ if paths.is_empty() => Ok(Vec::new()),
            Location::Web(base) => {
                let client = Client::builder().timeout(TIMEOUT).user_agent("almanac").build();
                let client = client.map_err(|error| unreachable(base.as_str(), &error))?;
                self.fetch(paths, parse, async |path| download(&client, &format!("{base}{path}")).await)
            }
            Location::Bucket(target) => {
                let bucket = Bucket::open(target).map_err(from_bucket)?;
                let get = async |path: &str| {
                    Ok(bucket.get(path).await.map_err(from_bucket)?.map(|(bytes, _)| bytes))
                };
                self.fetch(paths, parse, get)
            }
        }
    }

    fn fetch<T>(
        &self,
        paths: &[String],
        parse: impl Fn(&[u8]) -> Option<T>,
        get: impl AsyncFn(&str) -> Result<Option<Vec<u8>>, Problem>,
    ) -> Result<Vec<Option<T>>, Problem> {
        let read = async |path: &String| {
            let foreign = || {
                let fix = "check that the address is the site's own, and that it needs no sign-in";
                Problem::new(format!("{path} at {self} is not a file that Almanac wrote"), fix)
            };
            get(path).await?.map(|bytes| parse(&bytes).ok_or_else(foreign)).transpose()
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| Problem::io("read", self, &error))?;
        runtime.block_on(stream::iter(paths).map(read).buffered(PARALLEL).try_collect())
    }
}

fn read_file(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    use ErrorKind::{IsADirectory, NotADirectory, NotFound};
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if [NotFound, NotADirectory, IsADirectory].contains(&error.kind()) => Ok(None),
        Err(error) => Err(Problem::io("read", path.display(), &error)),
    }
}

async fn download(client: &Client, url: &str) -> Result<Option<Vec<u8>>, Problem> {
    let get = async || -> reqwest::Result<Option<Vec<u8>>> {
        let response = client.get(url).header(header::CACHE_CONTROL, "no-cache").send().await?;
        if response.status() == StatusCode::NOT_FOUND {
            return Ok(None);
        }
        Ok(Some(response.error_for_status()?.bytes().await?.into()))
    };
    for pause in PAUSES {
        match get().await {
            Ok(found) => return Ok(found),
            Err(_) => tokio::time::sleep(pause).await,
        }
    }
    get().await.map_err(|error| unreachable(url, &error.without_url()))
}

fn unreachable(url: &str, error: &reqwest::Error) -> Problem {
    let root = root_cause(error);
    Problem::new(
        format!("can't read {url}, to see what players have had: {root}"),
        "check the address and the network, and run the command again",
    )
}

fn from_bucket(error: bucket::Error) -> Problem {
    let text = error.to_string();
    let (cause, fix) = text.rsplit_once("\nhelp: ").unwrap_or((&text, "run the command again"));
    Problem::new(cause, fix)
}

impl FromStr for Published {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let location = match text.split_once("://") {
            None if !text.is_empty() => Location::Folder(text.into()),
            Some(("s3", _)) => Location::Bucket(text.parse()?),
            Some(("http" | "https", _)) => Location::Web(
                Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok().filter(is_plain_url).ok_or(
                    "write a whole address with no ?, # or password, such as https://example.org/puzzles/",
                )?,
            ),
            _ => return Err("name a folder, an http(s):// address or s3://BUCKET[/PREFIX]".into()),
        };
        Ok(Self(location))
    }
}

impl fmt::Display for Published {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Location::Folder(folder) => folder.display().fmt(f),
            Location::Web(url) => url.fmt(f),
            Location::Bucket(target) => target.fmt(f),
        }
    }
}
