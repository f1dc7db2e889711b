//! Brings a bucket up to date with a built site.
//!
//! A [`BucketScan`] reads what the bucket holds and is then given the site's files. It becomes a [`Plan`] unless that would
//! change a released puzzle or someone else's file. Nothing is written until the plan is carried out.

mod manifest;
mod plan;
mod scan;

pub use self::plan::Plan;
pub use self::scan::{BucketScan, BucketScan as Survey, Permissions};
pub use crate::bucket::{Bucket, Error, Target};
