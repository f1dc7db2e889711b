//! The options that suit a new list.

use super::letters::spell;
use super::{Options, Style, mini};
use crate::Sample;

/// A new list of up to this many answers, such as a week's vocabulary, is used whole in each puzzle.
const WHOLE_LIST: usize = 25;
/// The largest grid that a new game gets unasked.
const ROOMY: usize = 21;
/// With fewer short words than this, minis would soon repeat.
const ENOUGH_FOR_MINIS: usize = 2500;
/// The accented letters that each language's crosswords keep apart.
const KEPT: [(&[&str], &str); 11] = [
    (&["es", "gl", "eu"], "Ñ"),
    (&["sv", "fi"], "ÅÄÖ"),
    (&["da", "nb", "nn", "no"], "Å"),
    (&["de"], "ÄÖÜ"),
    (&["et"], "ŠŽÕÄÖÜ"),
    (&["is"], "ÁÉÍÓÚÝÖ"),
    (&["pl"], "ĄĆĘŃÓŚŹŻ"),
    (&["cs"], "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ"),
    (&["hr", "bs", "sl"], "ČĆŠŽ"),
    (&["hu"], "ÁÉÍÓÖŐÚÜŰ"),
    (&["tr", "az"], "ÇĞİÖŞÜ"),
];

pub(super) fn options(sample: &Sample<'_>) -> Options {
    let language = sample.language.or(sample.site_language).and_then(|tag| tag.split('-').next());
    let kept = KEPT.iter().find(|(languages, _)| language.is_some_and(|tag| languages.contains(&tag)));
    let letters = match kept {
        Some((_, letters)) => letters,
        // Año without its tilde is another word.
        None if sample.language.is_none()
            && sample.items.iter().any(|item| item.head().contains(['ñ', 'Ñ'])) =>
        {
            "Ñ"
        }
        None => "",
    };
    let mut answers =
        Vec::from_iter(sample.items.iter().filter_map(|item| Some(spell(item.head(), letters).ok()?.cells)));
    answers.sort();
    answers.dedup();
    let mut options = Options { letters: letters.to_owned(), ..Options::default() };
    let short = answers.iter().filter(|cells| mini::LENGTHS.contains(&cells.len())).count();
    let makes_minis = short >= ENOUGH_FOR_MINIS
        && 2 * short >= answers.len()
        && mini::Mini::new(sample.items, &options).is_ok();
    if !answers.is_empty() && !makes_minis {
        options.style = Style::CrissCross;
        if answers.len() <= WHOLE_LIST {
            options.words = options.words.max(answers.len());
        }
        let longest = answers.iter().map(Vec::len).filter(|length| *length <= ROOMY).max();
        options.size = options.size.max(longest.unwrap_or(0)).max(options.words.min(ROOMY));
    }
    options
}
