//! What is wrong with a site, told so that its publisher can mend it.

use std::fmt;
use std::sync::Arc;

use almanac_games::Flaw;
use serde::Serialize;

/// A list of the wrong length has a fault on every line; past this many, they are only counted.
const SHOWN_IN_A_FILE: usize = 100;

/// A file, and perhaps a line of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// From the site's folder, with forward slashes.
    pub file: Arc<str>,
    /// From 1. In a workbook, the row.
    pub line: Option<usize>,
}

impl Place {
    /// A whole file.
    pub fn file(file: impl Into<Arc<str>>) -> Self {
        Self { file: file.into(), line: None }
    }

    /// A line of the same file.
    pub fn at(&self, line: usize) -> Self {
        Self { file: self.file.clone(), line: Some(line) }
    }

    /// An error here.
    pub fn error(&self, cause: impl Into<String>, fix: impl Into<String>) -> Problem {
        Problem { place: Some(self.clone()), ..Problem::new(cause, fix) }
    }

    /// A warning here.
    pub fn warning(&self, cause: impl Into<String>, fix: impl Into<String>) -> Problem {
        self.error(cause, fix).into_warning()
    }

    /// A kind's complaint about what stands here in the game `slug`.
    pub(crate) fn flaw(&self, slug: &str, flaw: Flaw) -> Problem {
        self.error(flaw.cause, flaw.fix.replace("game.toml", &format!("content/{slug}/game.toml")))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// Whether a problem stops a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// It doesn't, and only `check` shows it.
    Warning,
    /// It does.
    Error,
}

/// One thing that is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// Whether it stops a build.
    pub severity: Severity,
    /// Where it is.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: String,
    /// What to do.
    pub fix: String,
}

impl Problem {
    /// An error that belongs to no file.
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Error, place: None, cause: cause.into(), fix: fix.into() }
    }

    /// The same problem, at `place`.
    pub fn at(self, place: &Place) -> Self {
        Self { place: Some(place.clone()), ..self }
    }

    /// The same problem, where it is to stop nothing.
    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// A failure to `verb` a file.
    pub(crate) fn io(verb: &str, file: impl fmt::Display, error: &std::io::Error) -> Self {
        let fix = match error.kind() {
            std::io::ErrorKind::NotFound => "check the name and the folder",
            std::io::ErrorKind::StorageFull => "free some space, and run the command again",
            _ => "check that the path is right and that you may use it, and run the command again",
        };
        Self::new(format!("can't {verb} {file}: {error}"), fix)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = if self.severity == Severity::Error { "error" } else { "warning" };
        writeln!(f, "{label}: {}", self.cause)?;
        if let Some(place) = &self.place {
            writeln!(f, " --> {place}")?;
        }
        write!(f, "help: {}", self.fix)
    }
}

/// Every problem found, so that a publisher can mend them all at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// Notes a problem.
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Notes a failure, or passes on the value.
    pub fn note<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        result.map_err(|problems| self.0.extend(problems.into().0)).ok()
    }

    /// The problems in the order found.
    pub fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.0.iter()
    }

    /// Whether there is nothing to tell.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many of them stop a build.
    pub fn errors(&self) -> usize {
        self.iter().filter(|problem| problem.severity == Severity::Error).count()
    }

    /// `value`, unless an error was noted.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.errors() == 0 { Ok(value) } else { Err(self) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        Self(problems.into_iter().collect())
    }
}

impl Extend<Problem> for Problems {
    fn extend<I: IntoIterator<Item = Problem>>(&mut self, problems: I) {
        self.0.extend(problems);
    }
}

impl IntoIterator for Problems {
    type Item = Problem;
    type IntoIter = std::vec::IntoIter<Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// Warnings come first and what is about no one file comes last, so that the weightiest stays on the screen.
impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted: Vec<&Problem> = self.iter().collect();
        sorted.sort_by_key(|problem| (problem.severity, problem.place.is_none(), *problem));
        sorted.dedup();
        let file = |problem: &Problem| problem.place.as_ref().map(|place| place.file.clone());
        let mut paragraphs = Vec::new();
        for group in sorted.chunk_by(|a, b| a.severity == b.severity && file(a) == file(b)) {
            paragraphs.extend(group.iter().take(SHOWN_IN_A_FILE).map(ToString::to_string));
            if group.len() > SHOWN_IN_A_FILE {
                let file = file(group[0]).unwrap_or_default();
                paragraphs.push(format!("... and {} more in {file}", group.len() - SHOWN_IN_A_FILE));
            }
        }
        f.write_str(&paragraphs.join("\n\n"))
    }
}

impl std::error::Error for Problems {}

/// `did you mean "x"?` for the candidate nearest to a slip, or else `otherwise`.
pub(crate) fn suggest(
    slip: &str,
    candidates: impl IntoIterator<Item = impl AsRef<str>>,
    otherwise: &str,
) -> String {
    // Comparing takes the product of the lengths, and the start of a long text is enough to tell.
    let slip: String = slip.to_lowercase().chars().take(200).collect();
    let likeness = |candidate: &str| strsim::normalized_damerau_levenshtein(&slip, &candidate.to_lowercase());
    let nearest = candidates
        .into_iter()
        .map(|candidate| (likeness(candidate.as_ref()), candidate))
        .filter(|(likeness, _)| *likeness >= 0.65)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or_else(|| otherwise.to_owned(), |(_, name)| format!("did you mean \"{}\"?", name.as_ref()))
}

/// "1 entry", "2 entries".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// What lies at the bottom of an error, which a library's own words only wrap.
pub(crate) fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
