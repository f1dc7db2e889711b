//! The requests that are made of a bucket, with paths that are relative to the target.

mod error;
mod file;
mod target;

use std::collections::HashMap;
use std::time::Duration;

use futures::TryStreamExt;
use object_store::aws::{AmazonS3, AmazonS3Builder, AmazonS3ConfigKey as Key};
use object_store::path::Path;
use object_store::{
    Attribute, BackoffConfig, ClientConfigKey, GetOptions, ObjectStore, ObjectStoreExt, PutMode, PutOptions,
    RetryConfig, UpdateVersion,
};

pub use self::error::Error;
pub(crate) use self::file::File;
use self::file::MARK;
pub use self::target::Target;

/// How many requests are in flight at once.
pub(crate) const PARALLEL: usize = 32;
/// The record of what was published. No host serves a dot folder, and the stack's bucket policy denies this one to
/// CloudFront as well.
pub(crate) const MANIFEST: &str = ".almanac/manifest.json";

/// A connection to an S3 bucket.
pub struct Bucket {
    store: AmazonS3,
    /// The client takes "not implemented" for a passing fault, and would wait on it.
    no_retries: AmazonS3,
    target: Target,
}

/// What the bucket says of an object without sending it.
pub(crate) struct Head {
    pub etag: String,
    /// The digest that Almanac stored with it; none if someone else wrote it.
    pub mark: Option<String>,
}

impl Bucket {
    /// Connects with the usual `AWS_*` variables. No request is made yet.
    pub fn open(target: &Target) -> Result<Self, Error> {
        let mut builder = AmazonS3Builder::from_env();
        let setting = |key| builder.get_config_value(&key).filter(|value| !value.is_empty());

        // Otherwise the client asks the instance metadata address, and off EC2 that ends in a baffling time-out.
        let sources = [
            Key::AccessKeyId,
            Key::WebIdentityTokenFile,
            Key::ContainerCredentialsRelativeUri,
            Key::ContainerCredentialsFullUri,
        ];
        let has_source = |key| match key {
            Key::WebIdentityTokenFile => setting(key).and(setting(Key::RoleArn)).is_some(),
            Key::ContainerCredentialsFullUri => {
                setting(key).and(setting(Key::ContainerAuthorizationTokenFile)).is_some()
            }
            _ => setting(key).is_some(),
        };
        let on_ec2 = std::env::var("AWS_EC2_METADATA_DISABLED").is_ok_and(|value| value == "false");
        if !on_ec2 && !sources.into_iter().any(has_source) {
            return Err(Error::NoCredentials);
        }

        if setting(Key::S3Endpoint).or(setting(Key::Endpoint)).is_some_and(|url| url.starts_with("http://")) {
            builder = builder.with_allow_http(true);
        }
        // The client's own 30 seconds are too few for a large file that shares a slow line with 31 others.
        if std::env::var_os("AWS_TIMEOUT").is_none() {
            builder = builder.with_config(Key::Client(ClientConfigKey::Timeout), "150s");
        }
        // Not every S3-compatible service has the bulk request.
        let builder = builder.with_bucket_name(&target.bucket).with_config(Key::DisableBulkDelete, "true");
        let client = |max_retries| {
            // Eight take about ten seconds, which outlasts S3's "slow down" and a short break in the network.
            let backoff =
                BackoffConfig { max_backoff: Duration::from_secs(5), base: 3.0, ..BackoffConfig::default() };
            let retry = RetryConfig { backoff, max_retries, retry_timeout: Duration::from_secs(280) };
            builder
                .clone()
                .with_retry(retry)
                .build()
                .map_err(|cause| failure("connect to".into(), target, cause))
        };
        Ok(Self { store: client(8)?, no_retries: client(0)?, target: target.clone() })
    }

    /// Every object's ETag. There is no listing if some key, such as `a//b`, is one that the client can't read.
    pub(crate) async fn list(&self) -> Result<Option<HashMap<String, String>>, Error> {
        let prefix = self.target.prefix.as_ref();
        let objects = self.store.list(Some(&self.target.prefix)).map_ok(|object| {
            let key = object.location.as_ref();
            (
                key.strip_prefix(prefix).unwrap_or(key).trim_start_matches('/').to_owned(),
                unquoted(object.e_tag),
            )
        });
        match objects.try_collect().await {
            Ok(listing) => Ok(Some(listing)),
            Err(object_store::Error::InvalidPath { .. }) => Ok(None),
            Err(cause) => Err(failure("list".to_owned(), &self.target, cause)),
        }
    }

    pub(crate) async fn head(&self, path: &str) -> Result<Option<Head>, Error> {
        let found = self.store.get_opts(&self.key(path)?, GetOptions::new().with_head(true)).await;
        Ok(self.if_found("read", path, found)?.map(|object| Head {
            mark: object.attributes.get(&MARK).map(|digest| digest.to_string()),
            etag: unquoted(object.meta.e_tag),
        }))
    }

    /// An object's bytes, and the version to give to [`replace`](Self::replace).
    pub(crate) async fn get(&self, path: &str) -> Result<Option<(Vec<u8>, UpdateVersion)>, Error> {
        let key = self.key(path)?;
        let read = async {
            let object = self.store.get(&key).await?;
            let version = UpdateVersion { e_tag: object.meta.e_tag.clone(), version: None };
            Ok((object.bytes().await?.into(), version))
        };
        self.if_found("read", path, read.await)
    }

    /// Uploads a file and gives its ETag.
    pub(crate) async fn put(&self, file: &File) -> Result<String, Error> {
        let options = PutOptions { attributes: file.attributes.clone(), ..PutOptions::default() };
        let put = self.store.put_opts(&self.key(&file.path)?, file.bytes.clone(), options).await;
        put.map(|put| unquoted(put.e_tag)).map_err(|cause| self.failure("write", &file.path, cause))
    }

    /// Writes private JSON only if the object is still the version that was `seen`, or still absent.
    pub(crate) async fn replace(
        &self,
        path: &str,
        json: Vec<u8>,
        mut seen: Option<UpdateVersion>,
    ) -> Result<UpdateVersion, Error> {
        use object_store::Error::{AlreadyExists, Precondition};

        let key = self.key(path)?;
        let put = async |store: &AmazonS3, mode| {
            let headers =
                [(Attribute::ContentType, "application/json"), (Attribute::CacheControl, "no-store")];
            let options =
                PutOptions { mode, attributes: headers.into_iter().collect(), ..PutOptions::default() };
            store.put_opts(&key, json.clone().into(), options).await
        };
        loop {
            let condition = seen.clone().map_or(PutMode::Create, PutMode::Update);
            let outcome = match put(&self.no_retries, condition.clone()).await {
                Err(cause) if lacks_conditions(&cause) => put(&self.store, PutMode::Overwrite).await,
                Err(_) => put(&self.store, condition).await,
                done => done,
            };
            let cause = match outcome {
                Ok(put) => return Ok(put.into()),
                Err(cause) => cause,
            };
            let stored = match self.get(path).await {
                // If the reply to a write is lost, its retry fails the condition on that very write.
                Ok(Some((stored, version))) if stored == json => return Ok(version),
                found => found.ok().flatten().map(|(_, version)| unquoted(version.e_tag)),
            };
            let sent = seen.and_then(|seen| seen.e_tag);
            let is_unchanged = stored == Some(unquoted(sent.clone()));
            match cause {
                // Ceph, and so DigitalOcean Spaces, matches an ETag only without its quotes.
                Precondition { .. } if is_unchanged && sent != stored => {
                    seen = Some(UpdateVersion { e_tag: stored, version: None });
                }
                Precondition { .. } if !is_unchanged => return Err(Error::Concurrent),
                AlreadyExists { .. } => return Err(Error::Concurrent),
                cause => return Err(self.failure("write", path, cause)),
            }
        }
    }

    pub(crate) async fn delete(&self, path: &str) -> Result<(), Error> {
        self.if_found("delete", path, self.store.delete(&self.key(path)?).await).map(drop)
    }

    pub(crate) fn key(&self, path: &str) -> Result<Path, Error> {
        Path::parse(format!("{}/{path}", self.target.prefix)).map_err(|_| Error::Name(path.to_owned()))
    }

    fn if_found<T>(
        &self,
        verb: &str,
        path: &str,
        result: object_store::Result<T>,
    ) -> Result<Option<T>, Error> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(object_store::Error::NotFound { .. }) => Ok(None),
            Err(cause) => Err(self.failure(verb, path, cause)),
        }
    }

    fn failure(&self, verb: &str, path: &str, cause: object_store::Error) -> Error {
        failure(format!("{verb} {path} in"), &self.target, cause)
    }
}

fn failure(action: String, target: &Target, cause: object_store::Error) -> Error {
    Error::Bucket { action, target: target.clone(), cause: Box::new(cause) }
}

/// Whether the service has no conditional writes. The client doesn't expose the status in any other way.
fn lacks_conditions(error: &object_store::Error) -> bool {
    matches!(error, object_store::Error::NotImplemented { .. })
        || error.to_string().contains("501 Not Implemented")
}

/// Services differ in whether a listing quotes its ETags.
fn unquoted(etag: Option<String>) -> String {
    etag.unwrap_or_default().trim_matches('"').to_owned()
}
