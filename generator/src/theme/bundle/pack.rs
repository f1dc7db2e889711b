//! Packs, from which the service worker saves hundreds of files in a request or two: one for each kind, and a common
//! one. `web/offline/packs.js` reads them.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

/// A text that several files have is in `pieces` once, and a file is the numbers of its pieces.
#[derive(Default, Serialize)]
struct Pack<'a> {
    pieces: Vec<&'a str>,
    files: BTreeMap<&'a str, Vec<usize>>,
    #[serde(skip)]
    numbers: HashMap<&'a str, usize>,
}

impl<'a> Pack<'a> {
    fn add(&mut self, path: &'a str, pieces: &[&'a str]) {
        let number = |piece: &&'a str| {
            *self.numbers.entry(piece).or_insert_with(|| {
                self.pieces.push(piece);
                self.pieces.len() - 1
            })
        };
        let numbers = pieces.iter().map(number).collect();
        self.files.insert(path, numbers);
    }
}

/// Each pack's path and bytes, from each text file's path and pieces.
pub(super) fn packs<'a>(files: &BTreeMap<&'a str, Vec<&'a str>>) -> BTreeMap<String, Vec<u8>> {
    let mut packs: BTreeMap<String, Pack<'_>> = BTreeMap::new();
    for (path, pieces) in files {
        let folder = path.split('/').next().unwrap_or_default();
        // Every game's picture is on the home page.
        let is_a_kinds = files.contains_key(&*format!("{folder}/rules.js")) && !path.ends_with(".svg");
        let name =
            if is_a_kinds { format!("joined/kinds/{folder}.json") } else { "joined/common.json".into() };
        packs.entry(name).or_default().add(path, pieces);
    }
    let write = |pack| serde_json::to_vec(&pack).expect("texts and numbers are JSON");
    packs.into_iter().map(|(path, pack)| (path, write(pack))).collect()
}
