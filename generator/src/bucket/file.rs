//! A file of the site, as the bucket is to hold it.

use almanac_games::Fingerprint;
use object_store::{Attribute, Attributes, PutPayload};

use crate::hosting::{self, Policy};

/// The metadata that marks an object as ours. Its value is the file's digest.
pub const MARK: Attribute = Attribute::Metadata(std::borrow::Cow::Borrowed("almanac"));

/// The metadata that `infra/edge.js` turns into the `Content-Security-Policy` header.
const POLICY: Attribute = Attribute::Metadata(std::borrow::Cow::Borrowed("csp"));

pub struct File {
    pub path: String,
    /// Of the headers as well as the bytes, since a change to either needs an upload.
    pub digest: String,
    pub attributes: Attributes,
    pub bytes: PutPayload,
}

impl File {
    pub fn new(path: &str, bytes: &[u8], policy: &Policy) -> Self {
        let mut headers = vec![
            (Attribute::ContentType, hosting::content_type(path)),
            (Attribute::CacheControl, hosting::cache_control(path).to_owned()),
        ];
        if hosting::is_page(path) {
            headers.push((POLICY, policy.header().to_owned()));
        }
        let digest = Fingerprint::new().texts(headers.iter().map(|(_, value)| value)).bytes(bytes).digest();
        let digest = hex::encode(&digest[..12]);
        headers.push((MARK, digest.clone()));
        Self {
            path: path.to_owned(),
            digest,
            attributes: headers.into_iter().collect(),
            bytes: bytes.to_vec().into(),
        }
    }
}
