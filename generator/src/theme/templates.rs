//! Tera, loaded with the built-in templates and the site's own.

use std::collections::{BTreeMap, BTreeSet};

use tera::{ComponentArg, Context, ErrorKind, Kwargs, Map, State, Tera, TeraResult, Value};

use crate::input::{Folder, mistyped_character};
use crate::{Builtins, Place, Problem, Problems};

const FIX: &str = "correct the template, or remove it to use the built-in one";

pub(crate) struct Templates {
    tera: Tera,
    /// In order, unlike Tera's own list.
    names: Vec<String>,
    /// The variables that may differ among a game's days: the day's own, and any that the site's templates set.
    varying: BTreeSet<String>,
}

impl Templates {
    pub fn read(folder: &Folder, builtins: &Builtins) -> Result<Self, Problems> {
        let is_template = |name: &str| !name.starts_with("strings/");
        let mut sources: BTreeMap<String, String> = (builtins.below("templates"))
            .filter(|(name, _)| is_template(name))
            .map(|(name, bytes)| (name.to_owned(), unindent(&String::from_utf8_lossy(bytes))))
            .collect();
        let mut problems = Problems::default();
        let mut varying = BTreeSet::from(["day", "path"].map(String::from));
        for name in folder.files("templates")?.into_iter().filter(|name| is_template(name)) {
            let source = folder.source(&format!("templates/{name}")).and_then(|source| source.text());
            let Some(text) = problems.note(source) else { continue };
            if sources.get(&name) == Some(&unindent(&text)) {
                continue;
            }
            // What a slot sets stays inside it, and the other two folders hold other pages.
            if !["slots/", "site/", "game/"].iter().any(|folder| name.starts_with(folder)) {
                varying.extend(variables_set(&text));
            }
            // Tera stops at the first template that doesn't parse, so each is tried alone.
            match Tera::new().add_raw_template(&name, &text) {
                Err(error) if matches!(error.kind(), ErrorKind::SyntaxError(_)) => {
                    problems.extend(explain(&error, &name).into_iter().map(|problem| retype(problem, &text)));
                }
                _ => drop(sources.insert(name, text)),
            }
        }
        let mut tera = Tera::new();
        tera.register_filter("json_encode", json_encode);
        tera.autoescape_on([".html", ".xml", ".svg"]);
        if let Err(error) = tera.add_raw_templates(&sources) {
            problems.extend(explain(&error, ""));
        }
        problems.or(Self { tera, names: sources.into_keys().collect(), varying })
    }

    pub fn has(&self, name: &str) -> bool {
        self.tera.contains_template(name)
    }

    /// The templates directly in `folder`, which ends in a slash: each one's whole name, and its name there.
    pub fn in_folder<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let inside =
            self.names.iter().filter_map(move |name| Some((name.as_str(), name.strip_prefix(folder)?)));
        inside.filter(|(_, rest)| !rest.contains('/'))
    }

    pub fn render(&self, name: &str, context: &Context) -> Result<String, Problems> {
        self.tera.render(name, context).map_err(|error| explain(&error, name))
    }

    /// The variable `once`: by its name, the text of each component that needs only what a game's days have in common.
    pub fn draw_once(&self, mut context: Context) -> Value {
        for name in &self.varying {
            context.remove(name);
        }
        // A component that needs one of those now fails, and so does any that calls it, unless it has a default.
        let has_default = |argument: &ComponentArg| {
            argument.is_implicit() && argument.default().is_some() && self.varying.contains(argument.name())
        };
        let mut components =
            self.tera.get_component_names().filter_map(|name| self.tera.get_component_definition(name));
        if components.any(|component| component.args().iter().any(has_default)) {
            return Map::new().into();
        }
        let draw = |name: &str| {
            let text = self.tera.render_component_with_implicits(name, &Context::new(), &context, None, true);
            Some((name.to_owned().into(), Value::safe_string(&text.ok()?)))
        };
        Map::from_iter(self.tera.get_component_names().filter_map(draw)).into()
    }
}

/// The `root` of `{% set root = site.base_url %}`.
fn variables_set(text: &str) -> impl Iterator<Item = String> {
    text.split("{%").skip(1).filter_map(|tag| {
        let mut words = tag.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        matches!(words.next()?, "set" | "set_global").then(|| words.next().map(str::to_owned))?
    })
}

/// JSON that is also safe inside a script element.
fn json_encode(value: &Value, _: Kwargs, _: &State<'_>) -> TeraResult<String> {
    let json = serde_json::to_string(value).map_err(tera::Error::message)?;
    Ok(json.replace('<', "\\u003c"))
}

/// Lines keep their numbers, for messages.
fn unindent(text: &str) -> String {
    text.lines().flat_map(|line| [line.trim_start(), "\n"]).collect()
}

/// Tera can only say that it didn't expect a character that can't be seen.
fn retype(problem: Problem, text: &str) -> Problem {
    let line = problem.place.as_ref().and_then(|place| text.lines().nth(place.line?.checked_sub(1)?));
    match line.and_then(mistyped_character) {
        Some(fix) => Problem { fix: fix.to_owned(), ..problem },
        None => problem,
    }
}

fn place(name: &str) -> Place {
    Place::file(format!("templates/{name}"))
}

/// `name` is the template to blame when Tera names none.
fn explain(error: &tera::Error, name: &str) -> Problems {
    let broken =
        |message: &str, place: Place| place.error(format!("this template is broken: {message}"), FIX);
    let mut problems = Problems::default();
    match error.kind() {
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
            problems.push(broken(report.message(), place(report.filename()).at(report.span().start_line)));
        }
        ErrorKind::MissingParent { current: name, .. }
        | ErrorKind::CircularExtend { tpl: name, .. }
        | ErrorKind::CircularInclude { tpl: name, .. } => {
            problems.push(broken(&error.to_string(), place(name).at(1)));
        }
        _ => {
            let text = error.to_string();
            problems.extend(reports(&text).map(|(message, place)| broken(message, place)));
            if problems.is_empty() {
                problems.push(broken(&text, place(name)));
            }
        }
    }
    problems
}

/// Faults that Tera finds across templates come only as text: `error: MESSAGE`, then ` --> NAME:LINE:COLUMN`.
fn reports(text: &str) -> impl Iterator<Item = (&str, Place)> {
    text.lines().zip(text.lines().skip(1)).filter_map(|(first, second)| {
        let mut position = second.trim_start().strip_prefix("--> ")?.rsplitn(3, ':').skip(1);
        let (line, name) = (position.next()?.parse().ok()?, position.next()?);
        Some((first.strip_prefix("error: ")?, place(name).at(line)))
    })
}
