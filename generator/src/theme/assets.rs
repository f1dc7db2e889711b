//! The browser's code and styles. They share one folder, named by the hash of them all, so that modules import
//! each other by plain relative paths and can still be cached for good.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use almanac_games::Fingerprint;
use rayon::prelude::*;

use super::bundle::{self, Entry, Joined, Origin, Sources};
use super::strings::Strings;
use crate::input::Folder;
use crate::{Builtins, Place, Problem, Problems};

pub(crate) struct Assets {
    /// `assets/HASH/`.
    pub folder: String,
    pub files: BTreeMap<String, Vec<u8>>,
    /// For each script, the files that a page preloads beside it.
    pub imports: BTreeMap<String, Vec<String>>,
    /// For each language, the modules that a page can start from.
    pub entries: BTreeMap<String, BTreeMap<String, Entry>>,
    /// The built-in files that the site replaces.
    pub replaced: Vec<String>,
}

/// What [`Assets`] are made from. Making them costs more than the rest of reading a site, and most commands need none.
pub(crate) struct AssetSources {
    sources: Sources,
    /// The site's own first.
    languages: Vec<String>,
    replaced: Vec<String>,
    assets: OnceLock<Assets>,
}

impl AssetSources {
    /// `own` holds the site's paths in `static/` that begin with `assets/`, and `language` is the site's.
    pub fn gather(
        folder: &Folder,
        builtins: &Builtins,
        own: &BTreeSet<String>,
        strings: &BTreeMap<String, Strings>,
        language: &str,
    ) -> Result<Self, Problems> {
        let is_for_browsers =
            |path: &str| ![".d.ts", ".md", "tsconfig.json"].iter().any(|end| path.ends_with(end));
        let built_in = builtins.below("web").filter(|(path, _)| is_for_browsers(path));
        let mut sources: Sources =
            built_in.map(|(path, bytes)| (path.to_owned(), (Origin::BuiltIn, bytes.to_vec()))).collect();
        for (language, strings) in strings {
            for (section, texts) in &strings.sections {
                let module = format!("export default {};\n", serde_json::json!(texts));
                sources.insert(format!("strings/{language}/{section}.js"), (Origin::BuiltIn, module.into()));
            }
        }
        let mut replaced = Vec::new();
        for path in own {
            let name = &path["assets/".len()..];
            let origin = if sources.contains_key(name) { Origin::Replacement } else { Origin::Addition };
            replaced.extend((origin == Origin::Replacement).then(|| name.to_owned()));
            sources.insert(name.to_owned(), (origin, folder.large(&format!("static/{path}"))?.bytes));
        }

        let others = strings.keys().map(String::as_str).filter(|other| *other != language);
        let languages = [language].into_iter().chain(others).map(str::to_owned).collect();
        Ok(Self { sources, languages, replaced, assets: OnceLock::new() })
    }

    pub fn assets(&self) -> Result<&Assets, Problem> {
        if let Some(assets) = self.assets.get() {
            return Ok(assets);
        }
        // Not inside the lock: joining waits for the pool, whose threads may be asking for the assets too.
        let assets = self.join()?;
        Ok(self.assets.get_or_init(|| assets))
    }

    fn join(&self) -> Result<Assets, Problem> {
        let prepared = self.sources.par_iter().map(|(path, (origin, bytes))| {
            let bytes = if *origin == Origin::BuiltIn { prepare(path, bytes)? } else { bytes.clone() };
            Ok((path.clone(), (*origin, bytes)))
        });
        let sources = prepared.collect::<Result<_, Problem>>()?;
        let languages = Vec::from_iter(self.languages.iter().map(String::as_str));
        let Joined { files, imports, entries } = bundle::join(sources, &languages)?;
        let mut print = Fingerprint::new();
        for (path, bytes) in &files {
            print.text(path).bytes(bytes);
        }
        let folder = format!("assets/{}/", print.short());
        Ok(Assets { folder, files, imports, entries, replaced: self.replaced.clone() })
    }
}

/// Minifies a style sheet. Scripts are minified as they are joined.
fn prepare(path: &str, bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    // A checkout on Windows may have other line ends, and must publish the same files.
    let text = || String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let broken = |error| Place::file(format!("web/{path}")).error(error, bundle::OUR_FAULT);
    match path.rsplit('.').next() {
        Some("js") => Ok(text().into()),
        Some("css") => minifier::css::minify(&text()).map(|code| code.to_string().into()).map_err(broken),
        _ => Ok(bytes.to_vec()),
    }
}
