//! Which modules each file carries. It follows from the imports alone.

use std::collections::{BTreeMap, BTreeSet};

use super::module::Module;

/// The module that every page runs, and that starts the plugins.
const PAGE: &str = "shell/page.js";

pub(super) type Paths<'a> = BTreeSet<&'a str>;

pub(super) struct Graph<'a> {
    modules: &'a BTreeMap<String, Module>,
    /// The modules that the loader runs. A site's addition that none of them imports is left to the browser.
    pub joined: Paths<'a>,
    /// Each module with all that it imports statically, at any depth.
    needs: BTreeMap<&'a str, Paths<'a>>,
    /// What every page needs: [`PAGE`], the plugins, and their imports.
    common: Paths<'a>,
    /// The service worker's parts and their imports. A worker can't wait for the loader to fetch anything.
    for_worker: Paths<'a>,
    /// The modules that no other names: a page's own, the worker's, and those whose paths are computed.
    entries: Paths<'a>,
    /// Each module that an `import()` names, with the modules that do so.
    lazy: BTreeMap<&'a str, Paths<'a>>,
}

/// `starts`, and all that `next` leads to from them.
fn reach<'a, Next: Iterator<Item = &'a String>>(
    modules: &'a BTreeMap<String, Module>,
    starts: impl IntoIterator<Item = &'a str>,
    next: impl Fn(&'a Module) -> Next,
) -> Paths<'a> {
    let (mut found, mut waiting) = (Paths::new(), Vec::from_iter(starts));
    while let Some(path) = waiting.pop() {
        if found.insert(path) {
            waiting.extend(modules.get(path).into_iter().flat_map(&next).map(String::as_str));
        }
    }
    found
}

impl<'a> Graph<'a> {
    /// `ours` are the paths at which Almanac has a module, whether or not the site replaces it.
    pub fn new(modules: &'a BTreeMap<String, Module>, ours: impl Iterator<Item = &'a str>) -> Self {
        let mut joined = reach(modules, ours, |module| module.imports.iter().chain(&module.lazy_imports));
        joined.retain(|path| modules.contains_key(*path));
        let paths = || joined.iter().copied();
        let needed_by = |starts: Vec<&'a str>| reach(modules, starts, |module| module.imports.iter());
        let is_plugin = |path: &str| path.split_once('/').is_some_and(|(_, name)| name == "plugin.js");
        let mut lazy: BTreeMap<&str, Paths<'_>> = BTreeMap::new();
        for path in paths() {
            for target in &modules[path].lazy_imports {
                lazy.entry(target).or_default().insert(path);
            }
        }
        let imported = Paths::from_iter(paths().flat_map(|path| &modules[path].imports).map(String::as_str));
        let is_entry = |path: &&str| *path == PAGE || !(imported.contains(path) || lazy.contains_key(path));
        // Not found from worker.js, since a site's own may be one whose imports can't be read.
        let is_workers =
            |path: &&str| path.starts_with("offline/") && !is_plugin(path) && !lazy.contains_key(path);
        Self {
            modules,
            needs: modules.keys().map(|path| (&**path, needed_by(vec![path]))).collect(),
            common: needed_by(paths().filter(|path| *path == PAGE || is_plugin(path)).collect()),
            for_worker: needed_by(paths().filter(is_workers).collect()),
            entries: paths().filter(is_entry).collect(),
            lazy,
            joined,
        }
    }

    pub fn needs(&self, path: &str) -> &Paths<'a> {
        &self.needs[path]
    }

    pub fn is_entry(&self, path: &str) -> bool {
        self.entries.contains(path)
    }

    /// The scripts that are not joined, and that the file at `path` has the browser run before it.
    pub fn imported_by(&self, path: &str) -> Paths<'a> {
        if self.for_worker.contains(path) { self.needs(path) - &self.joined } else { Paths::new() }
    }

    /// The modules that the file at `path` carries, and the sections of strings. The loader fetches any others.
    pub fn carried_by(&self, path: &'a str) -> (Paths<'a>, Paths<'a>) {
        let (needs, itself) = (self.needs(path), Paths::from([path]));
        if self.is_entry(path) {
            let carried = if needs.contains(PAGE) { needs | &self.common } else { needs.clone() };
            let sections = self.sections(&carried);
            (carried, sections)
        } else if let Some(importers) = self.lazy.get(path).filter(|_| !self.for_worker.contains(path)) {
            let present = self.present_with(importers);
            (&(needs - &present) | &itself, &self.sections(needs) - &self.sections(&present))
        } else if self.common.contains(path) || self.for_worker.contains(path) {
            // These are what a site's own scripts import most, and so they need not wait.
            (needs.clone(), Paths::new())
        } else {
            (itself, Paths::new())
        }
    }

    /// What a page has by the time that it runs any of `importers`, whichever way it came by them.
    fn present_with(&self, importers: &Paths<'a>) -> Paths<'a> {
        let roots = self.entries.iter().chain(self.lazy.keys()).filter_map(|root| self.needs.get(root));
        let mut ways = roots.filter(|needs| !needs.is_disjoint(importers));
        let first = ways.next().cloned().unwrap_or_default();
        &ways.fold(first, |shared, needs| &shared & needs) | &self.common
    }

    fn sections(&self, paths: &Paths<'a>) -> Paths<'a> {
        let modules = paths.iter().filter_map(|path| self.modules.get(*path));
        modules.flat_map(|module| &module.sections).map(String::as_str).collect()
    }
}
