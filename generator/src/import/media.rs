//! Finding the pictures and sounds that a list names, and copying them into a game.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use almanac_games::Role;
use almanac_games::text::comparable;

use super::{Import, Upload};
use crate::Problem;
use crate::content::{MEDIA_FOLDER, largest_media, published_name};
use crate::input::{Folder, Source, clean};

/// Where people keep a list's files, beside the list itself.
const FOLDERS: [&str; 10] =
    ["", "media", "images", "pictures", "img", "photos", "audio", "sounds", "files", "collection.media"];
/// Hex digits that tell apart two files with one name.
const SUFFIX: usize = 8;

/// A file that a list names.
pub(super) enum Found<'a> {
    Upload(&'a Upload),
    Path(PathBuf),
}

impl Found<'_> {
    /// See [`bring`].
    pub fn bring(&self, role: Role, slug: &str, folder: &mut Folder) -> Result<String, Problem> {
        match self {
            Self::Upload(upload) => bring_source(upload.media(role)?, role, slug, folder),
            Self::Path(path) => bring(path, role, slug, folder),
        }
    }
}

/// Finds files by the names that a list has for them, in any case, and never outside its folders.
#[derive(Default)]
pub(super) struct Finder {
    /// By name in lower case.
    uploads: HashMap<String, Upload>,
    folders: Vec<PathBuf>,
    /// For each folder that was looked in, what it holds by name in lower case.
    listings: RefCell<HashMap<PathBuf, HashMap<String, PathBuf>>>,
}

impl Finder {
    /// Looks among the files that came with the list, or in and below its folder, and then in `last`.
    pub fn new(list: &Import, last: PathBuf) -> Self {
        let uploads = list.uploads.iter().map(|upload| (comparable(&upload.name), upload.clone())).collect();
        let (mut finder, stem) = (Self { uploads, ..Self::default() }, list.stem());
        if let Some(beside) = list.folder.as_ref().map(|beside| Path::new(".").join(beside)) {
            let below =
                |name| if str::is_empty(name) { Some(beside.clone()) } else { finder.inside(&beside, name) };
            finder.folders = FOLDERS.into_iter().chain([stem.as_str()]).filter_map(below).collect();
        }
        finder.folders.push(last);
        finder
    }

    fn inside(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let mut listings = self.listings.borrow_mut();
        let listing = listings.entry(folder.to_owned()).or_insert_with(|| {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            entries.map(|entry| (comparable(&entry.file_name().to_string_lossy()), entry.path())).collect()
        });
        let found = listing.get(&comparable(name))?;
        // Two files may differ only in case.
        Some(Some(folder.join(name)).filter(|exact| exact.exists()).unwrap_or_else(|| found.clone()))
    }

    /// A path from another computer, or an address, is found by its last part.
    pub fn find(&self, name: &str) -> Option<Found<'_>> {
        let decoded = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
        [name, &decoded].into_iter().find_map(|name| {
            let parts = Vec::from_iter(name.split(['/', '\\']).filter(|part| ![".", ".."].contains(part)));
            if let Some(upload) = parts.last().and_then(|name| self.uploads.get(&comparable(name))) {
                return Some(Found::Upload(upload));
            }
            let ends = (0..parts.len()).rev().take(4).rev().map(|first| &parts[first..]);
            ends.flat_map(|parts| self.folders.iter().map(move |folder| (folder, parts))).find_map(
                |(folder, parts)| {
                    let path =
                        parts.iter().try_fold(folder.clone(), |folder, part| self.inside(&folder, part));
                    path.filter(|path| path.is_file()).map(Found::Path)
                },
            )
        })
    }
}

/// Whether a cell has an ending such as `.png`, or is an address.
pub(super) fn could_name_a_file(cell: &str) -> bool {
    cell.contains("://") || cell.split('.').skip(1).any(|ending| ending.starts_with(char::is_alphabetic))
}

/// Puts the file at `path` among the game's media, and gives its name there. It replaces no other file.
pub(crate) fn bring(path: &Path, role: Role, slug: &str, folder: &mut Folder) -> Result<String, Problem> {
    let shown = path.strip_prefix(".").unwrap_or(path).display().to_string();
    bring_source(Source::read(path, &shown, largest_media(role))?, role, slug, folder)
}

/// [`bring`], for a file that has been read.
pub(crate) fn bring_source(
    source: Source,
    role: Role,
    slug: &str,
    folder: &mut Folder,
) -> Result<String, Problem> {
    let path = Path::new(&*source.place.file);
    let hash = published_name(&source, role)?;
    let own = clean(&path.file_name().unwrap_or_default().to_string_lossy()).replace('|', "-");
    let own = Some(own.trim_start_matches(['.', '~'])).filter(|own| !own.is_empty()).unwrap_or(&hash);
    let (stem, extension) = own.rsplit_once('.').unwrap_or((own, ""));
    for name in [own.to_owned(), format!("{stem}.{}.{extension}", &hash[..SUFFIX])] {
        let target = format!("content/{slug}/{MEDIA_FOLDER}/{name}");
        if !folder.has(&target) {
            folder.put(target, source.bytes);
            return Ok(name);
        } else if folder.large(&target)?.bytes == source.bytes {
            return Ok(name);
        }
    }
    Err(source.place.error(format!("the game has another file called {own}"), "rename this one"))
}

/// Whether `name` is what [`bring`] calls a new file that came under the name of `old`.
pub(crate) fn is_renamed(old: &str, name: &str) -> bool {
    let original = |name: &str| match Vec::from_iter(name.rsplitn(3, '.'))[..] {
        [extension, hash, stem] if hash.len() == SUFFIX && hex::decode(hash).is_ok() => {
            format!("{stem}.{extension}")
        }
        _ => name.to_owned(),
    };
    original(old) == original(name)
}
