//! Joins modules, so that a page gets its code in one round trip.
//!
//! Every module keeps its address and its exports. The file there hands the loader that module and whichever others
//! it carries, and has it run. The loader keeps one instance of each, however many files carry it.

mod graph;
mod link;
mod module;
mod pack;
mod rewrite;
mod script;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use self::link::Linker;
use self::module::Module;
use self::script::{Fault, Names};
use crate::{Place, Problem};

/// The help for a built-in file that can't be read.
pub(super) const OUR_FAULT: &str = "this is a fault in Almanac; please report it";

/// Where an asset comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    BuiltIn,
    /// The site's own, in place of a built-in one.
    Replacement,
    /// The site's own, beside the built-in ones.
    Addition,
}

pub(super) type Sources = BTreeMap<String, (Origin, Vec<u8>)>;

/// What a page in some language loads to run a module.
#[derive(Serialize)]
pub(crate) struct Entry {
    file: String,
    /// The sections that the file carries.
    strings: Vec<String>,
}

#[derive(Default)]
pub(super) struct Joined {
    pub files: BTreeMap<String, Vec<u8>>,
    /// For each script, the other files that it needs before it can run.
    pub imports: BTreeMap<String, Vec<String>>,
    /// For each language, the modules that a page can start from.
    pub entries: BTreeMap<String, BTreeMap<String, Entry>>,
}

/// `languages` begins with the site's own, whose strings go in the file at an entry's own address.
pub(super) fn join(mut sources: Sources, languages: &[&str]) -> Result<Joined, Problem> {
    let scripts = sources.par_iter_mut().filter(|(path, _)| path.ends_with(".js"));
    let read = |(path, source): (&String, _)| {
        let module = read_script(path, source).map_err(|fault| our_fault(path, fault)).transpose()?;
        Some(module.map(|module| (path.clone(), module)))
    };
    let modules = scripts.filter_map(read).collect::<Result<_, _>>()?;
    let loader = script::minify(include_str!("loader.js"), Names::Shortened).expect("the loader parses");
    Ok(Linker::new(&sources, &modules).link(&loader, languages))
}

/// A site's script that can't be joined is left for the browser, which then imports ours by their addresses.
fn read_script(path: &str, (origin, bytes): &mut (Origin, Vec<u8>)) -> Result<Option<Module>, Fault> {
    if *origin != Origin::BuiltIn {
        let read = |source| rewrite::read(path, source, Names::Kept).ok();
        return Ok(str::from_utf8(bytes).ok().and_then(read));
    }
    let source = String::from_utf8_lossy(bytes);
    let module = rewrite::read(path, &source, Names::Shortened)?;
    if module.may_be_classic {
        *bytes = script::minify(&source, Names::Shortened)?.into_bytes();
    }
    Ok(Some(module))
}

fn our_fault(path: &str, Fault { line, message }: Fault) -> Problem {
    Place::file(format!("web/{path}")).at(line).error(message, OUR_FAULT)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(files: &[(&str, &str)]) -> Result<Joined, Problem> {
        let sources =
            files.iter().map(|(path, text)| (path.to_string(), (Origin::BuiltIn, Vec::from(*text))));
        join(sources.collect(), &["en", "fi"])
    }

    #[test]
    fn a_module_that_cannot_be_joined_is_named_with_its_line() {
        for line in ["const = 1;", "export * from './b.js';", "import 'lodash';", "import '../../b.js';"] {
            let problem = joined(&[("kind/a.js", &format!("export {{}};\n{line}"))]).err().expect(line);
            assert_eq!(problem.place, Some(Place::file("web/kind/a.js").at(2)), "{line}");
        }
    }

    #[test]
    fn a_file_carries_what_its_page_lacks() {
        let Joined { files, imports, .. } = joined(&[
            ("shell/page.js", "import './dom.js';"),
            ("shell/dom.js", "export {};"),
            ("kind/play.js", "import '../shell/page.js'; import './board.js'; import('./ending.js');"),
            ("kind/board.js", "export const t = await strings('kind');"),
            ("kind/ending.js", "import './board.js'; import './chart.js';"),
            ("kind/chart.js", "export {};"),
            ("strings/en/kind.js", "export default {};"),
            ("strings/fi/kind.js", "export default {};"),
        ])
        .unwrap();
        let carried = |path: &str| {
            let definitions = str::from_utf8(&files[path]).unwrap().split("$define(`").skip(1);
            Vec::from_iter(definitions.map(|text| text.split('`').next().unwrap()))
        };
        let code = ["kind/board.js", "kind/play.js", "shell/dom.js", "shell/page.js"];
        assert_eq!(carried("kind/play.js"), [&code[..], &["strings/en/kind.js"]].concat());
        assert_eq!(carried("kind/play.fi.js"), [&code[..], &["strings/fi/kind.js"]].concat());
        assert_eq!(carried("kind/ending.js"), ["kind/chart.js", "kind/ending.js"]);
        assert_eq!(imports["kind/play.js"], ["joined/loader.js"]);
    }
}
