//! The browser code, the templates, the site that ships, its translations and the studio, carried in the binary.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use almanac_generator::Builtins;
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "web"]
struct Web;

#[derive(Embed)]
#[folder = "templates"]
struct Templates;

#[derive(Embed)]
#[folder = "content"]
struct Content;

#[derive(Embed)]
#[folder = "translations"]
struct Translations;

#[derive(Embed)]
#[folder = "studio"]
struct Studio;

/// The checkout whose folders are used instead. A debug build uses its own, so work on them needs no compiling.
/// `rust_embed` would do the same, but it hashes each file on every run.
fn checkout() -> Option<PathBuf> {
    let own = || cfg!(debug_assertions).then(|| env!("CARGO_MANIFEST_DIR").into());
    std::env::var_os("ALMANAC_BUILTINS").map(PathBuf::from).or_else(own)
}

type File = (String, Cow<'static, [u8]>);

/// What sites are built from. The studio's pages are not among it.
pub static BUILTINS: LazyLock<Builtins> = LazyLock::new(|| match checkout() {
    Some(checkout) => ["web", "templates", "content", "translations"]
        .iter()
        .flat_map(|folder| on_disk(&checkout, folder))
        .collect(),
    None => embedded::<Web>("web")
        .chain(embedded::<Templates>("templates"))
        .chain(embedded::<Content>("content"))
        .chain(embedded::<Translations>("translations"))
        .collect(),
});

/// A file that the studio's pages may load, by a path that begins with `studio/` or `web/`.
pub fn studio_file(path: &str) -> Option<Cow<'static, [u8]>> {
    let is_plain = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let (get, rest): (fn(&str) -> _, _) =
        match path.split_once('/').filter(|_| path.split('/').all(is_plain))? {
            ("studio", rest) => (Studio::get, rest),
            ("web", rest) => (Web::get, rest),
            _ => return None,
        };
    match checkout() {
        Some(checkout) => std::fs::read(checkout.join(path)).ok().map(Cow::Owned),
        None => get(rest).map(|file| file.data),
    }
}

/// The shipped games that have a picture of their own, in `web/icons/`.
pub fn game_icons() -> Vec<String> {
    Web::iter()
        .filter_map(|path| Some(path.strip_prefix("icons/")?.strip_suffix(".svg")?.to_owned()))
        .collect()
}

fn embedded<E: Embed>(folder: &str) -> impl Iterator<Item = File> {
    E::iter().filter_map(move |path| Some((format!("{folder}/{path}"), E::get(&path)?.data)))
}

fn on_disk(checkout: &Path, folder: &str) -> impl Iterator<Item = File> {
    walkdir::WalkDir::new(checkout.join(folder)).into_iter().flatten().filter_map(move |entry| {
        let path = entry.path().strip_prefix(checkout).ok()?.to_str()?.replace('\\', "/");
        Some((path, std::fs::read(entry.path()).ok()?.into()))
    })
}
