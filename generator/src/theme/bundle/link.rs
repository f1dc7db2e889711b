//! The text of each published file.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::json;

use super::graph::{Graph, Paths};
use super::module::Module;
use super::{Entry, Joined, Origin, Sources, pack};

const LOADER: &str = "joined/loader.js";

/// The files that packs hold.
const TEXTS: [&str; 4] = [".js", ".css", ".svg", ".json"];

type Pieces<'a> = Vec<Cow<'a, str>>;

pub(super) struct Linker<'a> {
    sources: &'a Sources,
    modules: &'a BTreeMap<String, Module>,
    graph: Graph<'a>,
}

impl<'a> Linker<'a> {
    pub fn new(sources: &'a Sources, modules: &'a BTreeMap<String, Module>) -> Self {
        let is_ours = |path: &&str| sources[*path].0 != Origin::Addition && !modules[*path].may_be_classic;
        let ours = modules.keys().map(String::as_str).filter(is_ours);
        Self { sources, modules, graph: Graph::new(modules, ours) }
    }

    pub fn link(&self, loader: &'a str, languages: &[&str]) -> Joined {
        let entries = languages.iter().map(|language| (language.to_string(), BTreeMap::new())).collect();
        let mut output = Joined { entries, ..Joined::default() };
        let mut texts: BTreeMap<String, Pieces<'_>> = BTreeMap::new();
        texts.insert(LOADER.to_owned(), vec![loader.into()]);
        for (path, (_, bytes)) in self.sources {
            if self.graph.joined.contains(&**path) {
                self.link_module(path, languages, &mut texts, &mut output);
                continue;
            }
            if path.ends_with(".js") {
                output.imports.insert(path.clone(), self.fetched(path, &Paths::new()));
            }
            match str::from_utf8(bytes).ok().filter(|_| TEXTS.iter().any(|end| path.ends_with(end))) {
                Some(text) => _ = texts.insert(path.clone(), vec![text.into()]),
                None => _ = output.files.insert(path.clone(), bytes.clone()),
            }
        }
        let texts =
            texts.iter().map(|(path, pieces)| (&**path, Vec::from_iter(pieces.iter().map(|piece| &**piece))));
        let texts = BTreeMap::from_iter(texts);
        output.files.extend(pack::packs(&texts));
        output
            .files
            .extend(texts.into_iter().map(|(path, pieces)| (path.to_owned(), pieces.concat().into())));
        output
    }

    /// A page's first file has the strings of one language, so an entry has a file for each. Others carry them all.
    fn link_module(
        &self,
        path: &'a str,
        languages: &[&str],
        texts: &mut BTreeMap<String, Pieces<'a>>,
        output: &mut Joined,
    ) {
        let (carried, sections) = self.graph.carried_by(path);
        let present = &carried & &self.graph.joined;
        output.imports.insert(path.to_owned(), self.fetched(path, &present));
        let file_in =
            |languages| self.file(path, &(&carried | &self.strings(languages, &sections)), &present);
        if !self.graph.is_entry(path) || sections.is_empty() {
            texts.insert(path.to_owned(), file_in(languages));
            return;
        }
        for (index, language) in languages.iter().enumerate() {
            let file = match index {
                0 => path.to_owned(),
                _ => format!("{}.{language}.js", path.trim_end_matches(".js")),
            };
            texts.insert(file.clone(), file_in(&languages[index..=index]));
            let entry = Entry { file, strings: sections.iter().map(ToString::to_string).collect() };
            output.entries.entry(language.to_string()).or_default().insert(path.to_owned(), entry);
        }
    }

    fn strings(&self, languages: &[&str], sections: &Paths<'a>) -> Paths<'a> {
        let paths = (languages.iter()).flat_map(|language| {
            sections.iter().map(move |section| format!("strings/{language}/{section}.js"))
        });
        paths.filter_map(|path| self.graph.joined.get(&*path).copied()).collect()
    }

    fn file(&self, path: &str, carried: &Paths<'a>, present: &Paths<'a>) -> Pieces<'a> {
        let imported = self.graph.imported_by(path);
        let is_ready =
            |need: &&str| imported.contains(need) || (present.contains(need) && !self.modules[*need].awaits);
        let (keyword, start) =
            if self.graph.needs(path).iter().all(is_ready) { ("", "$run") } else { ("await ", "$load") };
        let up = "../".repeat(path.matches('/').count());
        let address = |file: &str| json!(format!("{}{file}", if up.is_empty() { "./" } else { &up }));
        let mut opening = format!("import{{$define,{start}}}from{};", address(LOADER));
        for (index, file) in imported.iter().enumerate() {
            let (from, file) = (address(file), json!(file));
            opening += &format!("import*as $$_{index} from{from};$define({file},[],void 0,$$_{index});");
        }
        // An export under its own name could hide a global from the modules that are carried.
        let names = || self.modules[path].exports.iter().enumerate();
        let taken = String::from_iter(names().map(|(index, name)| format!("{name}:$${index},")));
        let given = String::from_iter(names().map(|(index, name)| format!("$${index} as {name},")));
        let closing = format!("const{{{taken}}}={keyword}{start}({});export{{{given}}};\n", json!(path));
        [opening.into()].into_iter().chain(self.definitions(carried)).chain([closing.into()]).collect()
    }

    fn definitions(&self, paths: &Paths<'a>) -> Pieces<'a> {
        paths
            .intersection(&self.graph.joined)
            .map(|path| self.modules[*path].definition.as_str().into())
            .collect()
    }

    /// The files that the script at `path` has fetched for it, given the modules that are `present`.
    fn fetched(&self, path: &str, present: &Paths<'a>) -> Vec<String> {
        if !self.modules.contains_key(path) {
            return Vec::new();
        }
        let needs = self.graph.needs(path);
        let absent =
            needs.difference(present).filter(|need| **need != path && self.sources.contains_key(**need));
        let loader = (!needs.is_disjoint(&self.graph.joined)).then_some(&LOADER);
        loader.into_iter().chain(absent).map(|need| need.to_string()).collect()
    }
}
