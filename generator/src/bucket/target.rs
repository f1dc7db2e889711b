//! Where a site is published.

use std::fmt;
use std::str::FromStr;

use object_store::path::Path;

/// `s3://BUCKET[/PREFIX]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub(super) bucket: String,
    pub(super) prefix: Path,
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rest = text.strip_prefix("s3://").ok_or("write it as s3://BUCKET or s3://BUCKET/PREFIX")?;
        let (bucket, prefix) = rest.split_once('/').unwrap_or((rest, ""));
        if bucket.is_empty() || !bucket.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c)) {
            return Err(format!("\"{bucket}\" is not the name of a bucket"));
        }
        let prefix = Path::parse(prefix)
            .map_err(|_| format!("the prefix \"{prefix}\" has an empty, `.` or `..` part"))?;
        Ok(Self { bucket: bucket.to_owned(), prefix })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "s3://{}", self.bucket)?;
        self.prefix.parts().try_for_each(|part| write!(f, "/{}", part.as_ref()))
    }
}
