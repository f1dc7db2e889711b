//! Interface strings: English, overlaid by what there is of another language.

use std::collections::{BTreeMap, BTreeSet};

use almanac_games::KindId;
use serde_json::Value;

use super::dates::Dates;
use crate::input::{Folder, Keys, Source};
use crate::problem::{counted, suggest};
use crate::{Builtins, Place, Problem, Problems, Severity};

const FOLDER: &str = "templates/strings";
const FALLBACK: &str = "en";
/// The languages that were built in first. Their lines rank by closeness among a site's own, and a bare `pt` means
/// `pt-PT`. Any later language lies beneath all of a site's own lines, so that a site which had translated it keeps
/// its words, under whichever variety it filed them.
const FIRST_LANGUAGES: [&str; 2] = ["en", "pt-pt"];
/// Missing strings that a warning names.
const EXAMPLES: usize = 3;
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Texts, plural tables and lists, by section and key.
pub(crate) type Sections = BTreeMap<String, BTreeMap<String, Value>>;

/// Every string in one language.
pub(crate) struct Strings {
    pub sections: Sections,
    pub dates: Dates,
}

struct Line {
    language: String,
    section: String,
    key: String,
    value: Value,
    place: Place,
}

pub(super) struct Catalogues {
    /// For English and each tag in use, the nearest built-in language's lines. The other languages are never parsed.
    built_in: BTreeMap<String, Vec<Line>>,
    own: Vec<Line>,
}

/// The `pt` of `pt-BR`.
fn base(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(base, _)| base)
}

/// The files in `folder` of the language that is nearest to `tag`, if any is a variety of it. Each path there begins
/// with its language.
pub(crate) fn nearest_files<'a>(
    builtins: &'a Builtins,
    folder: &'a str,
    tag: &str,
) -> Vec<(&'a str, &'a [u8])> {
    let tag = tag.to_lowercase();
    let language_of = |name: &str| name.split(['/', '.']).next().unwrap_or(name).to_lowercase();
    let nearest = builtins
        .below(folder)
        .map(|(name, _)| language_of(name))
        .filter(|language| base(language) == base(&tag))
        .max_by_key(|language| (closeness(language, &tag), FIRST_LANGUAGES.contains(&language.as_str())));
    builtins.below(folder).filter(|(name, _)| Some(language_of(name)) == nearest).collect()
}

fn built_in_lines(builtins: &Builtins, tag: &str, problems: &mut Problems) -> Vec<Line> {
    nearest_files(builtins, FOLDER, tag)
        .into_iter()
        .flat_map(|(name, bytes)| {
            let source = Source { place: Place::file(format!("{FOLDER}/{name}")), bytes: bytes.to_vec() };
            parse(name, &source, problems)
        })
        .collect()
}

/// Orders the varieties of a tag's language: another region's, then the bare language, then its very own.
fn closeness(language: &str, tag: &str) -> (bool, bool) {
    (language == tag, language == base(tag))
}

/// `name` is `LANGUAGE.toml`, with a table for each section, or `LANGUAGE/SECTION.toml`.
fn parse(name: &str, source: &Source, problems: &mut Problems) -> Vec<Line> {
    let Some(stem) = name.strip_suffix(".toml") else {
        problems.push(source.place.warning("this is not used", "name a strings file like fi.toml"));
        return Vec::new();
    };
    let Some(mut file) = problems.note(Keys::parse(source)) else { return Vec::new() };
    let (language, sections) = match stem.split_once('/') {
        Some((language, section)) => (language, vec![(section.to_owned(), file)]),
        None => (
            stem,
            file.names().into_iter().map(|name| (name.clone(), file.take_table(&name, problems))).collect(),
        ),
    };
    let mut lines = Vec::new();
    for (section, mut keys) in sections {
        for key in keys.names() {
            let (value, place) = (keys.take(&key, problems).unwrap_or_default(), keys.place_of(&key));
            lines.push(Line {
                language: language.to_lowercase(),
                section: section.clone(),
                key,
                value,
                place,
            });
        }
    }
    lines
}

impl Catalogues {
    fn built_in<'a>(
        builtins: &Builtins,
        tags: impl IntoIterator<Item = &'a str>,
        problems: &mut Problems,
    ) -> Self {
        let tags = BTreeSet::from_iter(tags.into_iter().chain([FALLBACK]));
        let built_in = tags.into_iter().map(|tag| (tag.to_owned(), built_in_lines(builtins, tag, problems)));
        Self { built_in: built_in.collect(), own: Vec::new() }
    }

    /// `tags` are all that `strings` will be asked for.
    pub fn read<'a>(
        folder: &Folder,
        builtins: &Builtins,
        tags: impl IntoIterator<Item = &'a str>,
        problems: &mut Problems,
    ) -> Self {
        let mut catalogues = Self::built_in(builtins, tags, problems);
        let english = catalogues.layered(FALLBACK);
        for name in problems.note(folder.files(FOLDER)).unwrap_or_default() {
            if let Some(source) = problems.note(folder.source(&format!("{FOLDER}/{name}"))) {
                catalogues.own.extend(parse(&name, &source, problems));
            }
        }
        problems.extend(catalogues.own.iter().filter_map(|line| line.fault(&english)));
        catalogues
    }

    /// The lines that serve `tag`, in an order in which a later one wins.
    fn lines(&self, tag: &str) -> impl Iterator<Item = &Line> {
        let (mut ranked, beneath): (Vec<&Line>, Vec<&Line>) =
            self.built_in[tag].iter().partition(|line| FIRST_LANGUAGES.contains(&line.language.as_str()));
        let tag = tag.to_lowercase();
        ranked.extend(self.own.iter().filter(|line| base(&line.language) == base(&tag)));
        ranked.sort_by_key(|line| closeness(&line.language, &tag));
        beneath.into_iter().chain(ranked)
    }

    fn layered(&self, tag: &str) -> Sections {
        let own_english = self.own.iter().filter(|line| line.language == FALLBACK);
        let mut sections = Sections::new();
        for line in self.built_in[FALLBACK].iter().chain(own_english).chain(self.lines(tag)) {
            sections.entry(line.section.clone()).or_default().insert(line.key.clone(), line.value.clone());
        }
        sections
    }

    /// Every string for `tag`. A warning counts those that are still English, and that games of `kinds` could show.
    pub fn strings(&self, tag: &str, kinds: &[KindId], problems: &mut Problems) -> Strings {
        let sections = self.layered(tag);
        let place = Place::file(format!("{FOLDER}/{tag}.toml"));
        let translated: BTreeSet<(&String, &String)> =
            self.lines(tag).map(|line| (&line.section, &line.key)).collect();
        let is_shown = |section: &str| {
            let kind = section.split('_').next().and_then(|name| name.parse().ok());
            kind.is_none_or(|kind| kinds.contains(&kind))
        };
        let mut shown = Vec::from_iter(sections.iter().filter(|(section, _)| is_shown(section)));
        // Every page has these.
        shown.sort_by_key(|(section, _)| *section != "page");
        let all = shown.into_iter().flat_map(|(section, keys)| keys.keys().map(move |key| (section, key)));
        let missing = Vec::from_iter(
            all.filter(|name| !translated.contains(name)).map(|(section, key)| format!("{section}.{key}")),
        );
        // A file that couldn't be read is not missing its strings.
        let is_unread = problems.iter().any(|told| {
            told.place.as_ref().is_some_and(|at| at.file == place.file) && told.severity == Severity::Error
        });
        if !missing.is_empty() && !is_unread {
            let count = counted(missing.len(), "string is", "strings are");
            let examples = missing[..missing.len().min(EXAMPLES)].join(", ");
            let more = if missing.len() > EXAMPLES { " and more" } else { "" };
            let cause = format!("{count} missing in {tag}, and shown in English: {examples}{more}");
            problems.push(place.warning(
                cause,
                format!("add them here; `almanac strings {tag}` prints a file to translate"),
            ));
        }
        let dates = Dates::new(sections.get("date"))
            .map_err(|cause| place.error(cause, "compare [date] with `almanac strings en`"));
        Strings { dates: problems.note(dates).unwrap_or_default(), sections }
    }
}

/// The names in braces, in a text or in all forms of a plural.
fn placeholders(value: &Value) -> BTreeSet<&str> {
    match value {
        Value::String(text) => {
            text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
        }
        Value::Object(forms) => forms.values().flat_map(placeholders).collect(),
        _ => BTreeSet::new(),
    }
}

impl Line {
    /// How a publisher's string fails to stand in for the built-in one. A section of their own is their business.
    fn fault(&self, english: &Sections) -> Option<Problem> {
        let Self { section, key, value, place, .. } = self;
        if !section.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c)) {
            return Some(
                place.error(format!("\"{section}\" can't name a section"), "use letters, digits and hyphens"),
            );
        }
        let known = english.get(section)?;
        let Some(model) = known.get(key) else {
            let fix = suggest(key, known.keys(), "remove it, unless your own templates use it");
            return Some(place.warning(format!("unknown string `{section}.{key}`"), fix));
        };
        let is_plural = |forms: &serde_json::Map<String, Value>| {
            forms.contains_key("other")
                && forms.iter().all(|(form, text)| PLURALS.contains(&form.as_str()) && text.is_string())
        };
        let fits = match (value, model) {
            (Value::Object(forms), Value::Object(_)) => is_plural(forms),
            // Other languages inflect where English doesn't.
            (Value::Object(forms), Value::String(text)) => text.contains("{count}") && is_plural(forms),
            (Value::String(_), Value::Object(_)) => true,
            (Value::Array(items), Value::Array(wanted)) => items.len() == wanted.len(),
            _ => std::mem::discriminant(value) == std::mem::discriminant(model),
        };
        let wanted = placeholders(model);
        let stray = placeholders(value).into_iter().find(|name| !wanted.contains(name));
        let like = format!("write it like the English one: {model}");
        match stray {
            _ if !fits => Some(place.error(format!("`{section}.{key}` has the wrong form"), like)),
            Some(stray) => {
                Some(place.warning(format!("nothing fills {{{stray}}} in `{section}.{key}`"), like))
            }
            None => None,
        }
    }
}

/// A whole strings file for `tag`, with English wherever nothing built in is better.
pub fn strings_file(builtins: &Builtins, tag: &str) -> Result<String, Problems> {
    let mut problems = Problems::default();
    let sections = Catalogues::built_in(builtins, [tag], &mut problems).layered(tag);
    let mut file =
        format!("# Save as {FOLDER}/{tag}.toml, and translate the texts. Keep the names in {{braces}}.\n");
    file.push_str(&format!(
        "# A plural has the forms that the language needs, of: {}.\n",
        PLURALS.join(", ")
    ));
    for (section, keys) in sections {
        file.push_str(&format!("\n[{section}]\n"));
        for (key, value) in keys {
            file.extend(toml::Value::try_from(value).map(|value| format!("{key} = {value}\n")));
        }
    }
    problems.or(file)
}
