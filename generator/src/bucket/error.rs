//! Why a site was not published.

use super::Target;
use crate::lock::Rewrite;
use crate::problem::root_cause;

/// Why a site was not published. Each message ends with what to do.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The environment names no credentials.
    #[error(
        "there are no credentials for the bucket\n\
         help: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY; from an AWS profile, \
         run `eval \"$(aws configure export-credentials --format env)\"`; \
         for an EC2 instance's role, set AWS_EC2_METADATA_DISABLED=false"
    )]
    NoCredentials,

    /// A request failed, retries included.
    #[error("can't {action} {target}: {}\nhelp: {}", gist(cause), advice(cause))]
    Bucket {
        /// What was being done, up to the bucket's name.
        action: String,
        /// The bucket.
        target: Target,
        /// What the client said.
        cause: Box<object_store::Error>,
    },

    /// The manifest is not one that this version wrote.
    #[error(
        "{path} in the bucket is damaged: {0}\n\
         help: restore an earlier version of it, or delete it and it will be rebuilt from the bucket's files",
        path = super::MANIFEST
    )]
    DamagedManifest(String),

    /// The manifest is from a later version.
    #[error("this bucket was published by a newer Almanac (manifest format {0})\nhelp: install that version")]
    NewerManifest(u32),

    /// The manifest changed between reading and writing it.
    #[error(
        "another publish to this bucket is running, or has just run\nhelp: wait for it, then publish again"
    )]
    Concurrent,

    /// Released puzzles differ from those that were published.
    #[error(
        "this would change puzzles that the bucket has already released\n{}\
         help: content/history.lock is missing or behind the bucket, and a list, an option, the seed or a secret has \
         changed since; undo that change, or date it in the future. For a deliberate correction, run \
         `almanac lock --amend GAME DATE --published s3://BUCKET` with the up-to-date lock. \
         To start a draft afresh, pass --rewrite-history",
        .0.iter().map(|rewrite| format!("  {rewrite}\n")).collect::<String>()
    )]
    History(Vec<Rewrite>),

    /// The site's files would replace these, which someone else put there.
    #[error(
        "the bucket has files that Almanac didn't put there, under names that the site needs: {}\n\
         help: publish under a prefix of its own, or pass --overwrite to replace them",
        some_of(.0)
    )]
    Foreign(Vec<String>),

    /// A file's path can't be a key.
    #[error("{0:?} can't be published under that name\nhelp: rename it in static/")]
    Name(String),
}

/// The root of a failure. Of a server's reply it keeps only the code and the message: S3 may echo the session token in
/// the rest, and the workflow copies errors into a public issue.
fn gist(cause: &object_store::Error) -> String {
    let text = root_cause(cause);
    let element = |name| Some(text.split_once(&format!("<{name}>"))?.1.split('<').next()?.trim());
    let status = text.split('<').next().map(|status| status.trim_end_matches([':', ' ', '\n']));
    let status = status.map(|status| status.trim_start_matches("Server returned non-2xx status code: "));
    Vec::from_iter([status, element("Code"), element("Message")].into_iter().flatten()).join(": ")
}

fn advice(cause: &object_store::Error) -> &'static str {
    let text = cause.to_string();
    let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if says(&["NoSuchBucket"]) {
        "there is no such bucket; check its name, or make it first"
    } else if says(&["redirect", "AuthorizationHeaderMalformed"]) {
        "set AWS_REGION to the bucket's region"
    } else if says(&["507 Insufficient Storage", "QuotaExceeded"]) {
        "the bucket is full; make room, then publish again, and it carries on from where it stopped"
    } else if says(&["412 Precondition Failed"]) {
        "this service fails conditional writes; set AWS_CONDITIONAL_PUT=disabled, and run one publish at a time"
    } else if says(&["RequestTimeTooSkewed"]) {
        "this computer's clock is wrong; set it, then publish again"
    } else if says(&["403 Forbidden", "401 Unauthorized", "ExpiredToken"]) {
        "check that the credentials are right and current, and may list the bucket and get, put and delete its objects"
    } else {
        "check AWS_ENDPOINT_URL and the network, then publish again; it carries on from where it stopped"
    }
}

fn some_of(paths: &[String]) -> String {
    match paths.split_at_checked(5) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => paths.join(", "),
    }
}
