//! A clue's HTML, reduced to text and emphasis.
//!
//! Setters leave `<` unescaped, as in "<Gasp!>" or "x<y", and a parser of HTML would drop those words. So only what
//! is plainly a tag is taken for one.

use crate::crossword::{Clue, Part};
use crate::text::{Script, tidy};

const EMPHASES: [&str; 7] = ["i", "em", "b", "strong", "u", "cite", "mark"];
const BREAKS: [&str; 5] = ["br", "p", "div", "li", "hr"];
const HIDDEN: [&str; 2] = ["script", "style"];

/// The name of the tag with which `html` begins, whether it opens, and what follows it.
fn tag(html: &str) -> Option<(String, bool, &str)> {
    let (inside, rest) = html.strip_prefix('<')?.split_once('>')?;
    let (opens, inside) = inside.strip_prefix('/').map_or((true, inside), |inside| (false, inside));
    let (name, attributes) = inside.split_at(inside.find([' ', '\t', '\n', '/']).unwrap_or(inside.len()));
    let name = name.to_ascii_lowercase();
    let is_name =
        name.starts_with(char::is_alphabetic) && name.chars().all(|sign| sign.is_ascii_alphanumeric());
    let is_bare = attributes.trim_matches([' ', '/']).is_empty();
    let is_known = [&EMPHASES[..], &BREAKS, &HIDDEN].concat().contains(&name.as_str());
    let is_closed = || rest.to_ascii_lowercase().contains(&format!("</{name}>"));
    let is_tag = is_name && (attributes.contains('=') || is_bare && (is_known || !opens) || is_closed());
    is_tag.then_some((name, opens, rest))
}

/// Each character that a browser would show, and whether it is emphasised.
fn shown(mut html: &str) -> Vec<(char, bool)> {
    let (mut shown, mut depth, mut script, mut is_hidden) = (Vec::new(), 0_usize, Script::Level, false);
    while let Some(first) = html.chars().next() {
        if let Some((name, opens, rest)) = tag(html) {
            match name.as_str() {
                name if EMPHASES.contains(&name) => {
                    depth = if opens { depth + 1 } else { depth.saturating_sub(1) }
                }
                name if BREAKS.contains(&name) => shown.push(('\n', false)),
                name if HIDDEN.contains(&name) => is_hidden = opens,
                "sup" if opens => script = Script::Raised,
                "sub" if opens => script = Script::Lowered,
                "sup" | "sub" => script = Script::Level,
                _ => {}
            }
            html = rest;
            continue;
        }
        let end = html[first.len_utf8()..].find('<').map_or(html.len(), |at| at + first.len_utf8());
        let mut text = String::new();
        script.write(&html_escape::decode_html_entities(&html[..end]), &mut text);
        let printable =
            text.chars().filter(|sign| !is_hidden && (sign.is_whitespace() || !sign.is_control()));
        shown.extend(printable.map(|sign| (sign, depth > 0)));
        html = &html[end..];
    }
    shown
}

/// For a format of plain text, in which some programs write HTML all the same. What closes no tag is not HTML, as in
/// "<b> or <i>, to a coder".
pub(super) fn escaped_unless_html(text: String) -> String {
    if text.contains("</") || text.contains("/>") { text } else { text.replace('<', "&lt;") }
}

/// The text alone, with its lines.
pub(super) fn lines(html: &str) -> String {
    let text = String::from_iter(shown(html).into_iter().map(|(sign, _)| sign));
    Vec::from_iter(text.split(['\r', '\n']).map(tidy).filter(|line| !line.is_empty())).join("\n")
}

/// The text alone, on one line.
pub(super) fn plain(html: &str) -> String {
    tidy(&lines(html))
}

/// The enumeration at the end of a clue, and how many characters it takes there. One for too few cells is something
/// else, and so is a year.
fn enumeration(text: &str, cells: usize) -> Option<(String, usize)> {
    let (before, inside) =
        text.strip_suffix(')')?.rsplit_once('(').filter(|(before, _)| !before.is_empty())?;
    let lengths = inside.split([',', '-', ' ']).filter(|length| !length.is_empty());
    let total: usize = lengths.map(|length| length.parse::<u8>().ok().map(usize::from)).sum::<Option<_>>()?;
    (total >= cells).then(|| (tidy_enumeration(inside), text[before.trim_end().len()..].chars().count()))
}

/// `(3, 4)` and `3 4` are both `3,4`. One in words, such as `2 words`, stays.
pub(super) fn tidy_enumeration(text: &str) -> String {
    let text = tidy(text.trim_matches(['(', ')', ' ']));
    if text.contains(char::is_alphabetic) { text } else { text.replace(", ", ",").replace(' ', ",") }
}

impl Clue {
    /// Gives an entry its clue, with any enumeration set apart.
    pub(super) fn worded(mut self, html: &str) -> Self {
        let mut signs = shown(html);
        signs.iter_mut().filter(|(sign, _)| sign.is_whitespace()).for_each(|(sign, _)| *sign = ' ');
        signs.dedup_by(|(sign, _), (before, _)| *sign == ' ' && *before == ' ');
        signs.pop_if(|(sign, _)| *sign == ' ');
        let mut signs = &signs[usize::from(matches!(signs.first(), Some((' ', _))))..];
        let text = |signs: &[(char, bool)]| String::from_iter(signs.iter().map(|(sign, _)| sign));
        if let Some((enumeration, length)) = enumeration(&text(signs), self.length) {
            (self.enumeration, signs) = (enumeration, &signs[..signs.len() - length]);
        }
        self.text = text(signs);
        if signs.iter().any(|(_, emphasis)| *emphasis) {
            let runs = signs.chunk_by(|(_, one), (_, next)| one == next);
            self.parts = runs.map(|run| Part { text: text(run), emphasis: run[0].1 }).collect();
        }
        self
    }
}
