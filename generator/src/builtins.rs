//! The files that the `almanac` binary carries.

use std::borrow::Cow;
use std::collections::BTreeMap;

/// `web/`, `templates/`, `content/` and optionally `translations/`, by paths that begin with those names. The command
/// owns the folders and embeds them, so that this crate packages on its own.
#[derive(Clone, Debug, Default)]
pub struct Builtins(BTreeMap<String, Cow<'static, [u8]>>);

impl Builtins {
    /// The files below `folder`, each with its path from there.
    pub(crate) fn below<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a [u8])> {
        self.0
            .iter()
            .filter_map(move |(path, bytes)| Some((path.strip_prefix(folder)?.strip_prefix('/')?, &**bytes)))
    }
}

impl FromIterator<(String, Cow<'static, [u8]>)> for Builtins {
    fn from_iter<I: IntoIterator<Item = (String, Cow<'static, [u8]>)>>(files: I) -> Self {
        Self(files.into_iter().collect())
    }
}
