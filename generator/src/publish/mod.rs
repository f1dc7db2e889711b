//! Brings a bucket up to date with a built site.
//!
//! A [`BucketScan`] reads what the bucket holds and is then given the site's files. It becomes a [`Plan`] unless that would
//! change a released puzzle or someone else's file. Nothing is written until the plan is carried out.

mod bucket;
mod error;
mod file;
mod manifest;
mod plan;
mod scan;
mod target;

pub use bucket::Bucket;
pub use error::Error;
pub use plan::Plan;
pub use scan::{BucketScan, BucketScan as Survey, Permissions};
pub use target::Target;

/// How many requests are in flight at once.
pub(crate) const PARALLEL: usize = 32;
