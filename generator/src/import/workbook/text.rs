//! Text in several fonts, flattened to plain text that says the same.

use almanac_games::text::Script;

use super::fault::{Shown, Unreadable};

/// What a font does to the meaning of text.
#[derive(Clone, Copy, Default)]
pub(super) struct Font {
    pub script: Script,
    pub symbolic: bool,
}

/// Whether a typeface draws other signs in the places of letters, such as π for p.
pub(super) fn is_symbolic(typeface: &str) -> bool {
    let typeface = typeface.trim_matches('\'').trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    ["Symbol", "Wingdings", "Webdings"].iter().any(|name| name.eq_ignore_ascii_case(typeface))
}

pub(super) fn flatten(runs: &[(impl AsRef<str>, Font)]) -> Shown {
    if runs.iter().any(|(run, font)| font.symbolic && !run.as_ref().trim().is_empty()) {
        return Err(Unreadable::SymbolFont);
    }
    let (mut flat, runs) =
        (String::new(), Vec::from_iter(runs.iter().filter(|(run, _)| !run.as_ref().is_empty())));
    for alike in runs.chunk_by(|a, b| a.1.script == b.1.script) {
        alike[0].1.script.write(&String::from_iter(alike.iter().map(|(run, _)| run.as_ref())), &mut flat);
    }
    Ok(if flat.contains('\r') { flat.replace("\r\n", "\n").replace('\r', "\n") } else { flat })
}
