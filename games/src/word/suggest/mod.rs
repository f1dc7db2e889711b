//! The options that suit a list of words.

mod language;

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use self::language::Writing;
use super::Direction;
use super::alphabet::turkish_capitals;
use super::compose::Compose;
use super::keyboard::{KEYS_IN_A_ROW, written};
use super::options::Options;
use super::orthography::Orthography;
use crate::Sample;

const APOSTROPHES: [&str; 5] = ["'", "’", "ʼ", "‘", "ʻ"];
/// More don't fit a phone's screen beside the board.
const MOST_KEYS: usize = 70;

/// A new game's options, and what its publisher should know of them.
pub(super) struct Suggestion {
    pub options: Options,
    pub remarks: Vec<String>,
}

fn lengths(orthography: &Orthography, words: &[&str]) -> Vec<usize> {
    words.iter().map(|word| orthography.split(&orthography.lower(word)).len()).collect()
}

/// The commonest length, and how many words have it.
fn commonest(lengths: &[usize]) -> (usize, usize) {
    let counts = (2..=12).map(|length| (length, lengths.iter().filter(|other| **other == length).count()));
    counts.max_by_key(|(_, count)| *count).unwrap_or_default()
}

/// The letters in those of `words` that have the game's length.
fn letters_in(options: &Options, words: &[&str]) -> BTreeSet<String> {
    let orthography = options.orthography();
    let spelled = words.iter().map(|word| orthography.spell(word));
    spelled.filter(|letters| letters.len() == options.length).flatten().collect()
}

fn spaced(letters: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    letters.into_iter().fold(String::new(), |text, letter| text + " " + letter.as_ref())
}

/// Options with a key for each of `used`, and all of QWERTY if most of them are on it.
fn with_keys(used: &[String], options: Options) -> Options {
    let is_latin = 2 * used.iter().filter(|letter| letter.is_ascii()).count() > used.len();
    let is_rtl = used.iter().any(|letter| letter.starts_with(|c| ('\u{590}'..='\u{8ff}').contains(&c)));
    let latin = ('a'..='z').filter(|_| is_latin).map(String::from);
    let letters = Vec::from_iter(BTreeSet::from_iter(used.iter().cloned().chain(latin)));
    let direction = if is_rtl { Direction::Rtl } else { Direction::Ltr };
    Options { letters: Some(written(&letters)), direction, ..options }
}

/// The commonest length and a key for every grapheme, with no regard to language.
pub(super) fn by_graphemes(words: &[&str]) -> Options {
    let orthography = Options::default().orthography();
    let words = Vec::from_iter(words.iter().map(|word| orthography.spell(&word.replace('İ', "i"))));
    let length = commonest(&Vec::from_iter(words.iter().map(Vec::len))).0;
    let used = words.into_iter().flatten().filter(|letter| letter.starts_with(char::is_alphabetic));
    with_keys(&Vec::from_iter(used), Options { length, any_guess: true, ..Options::default() })
}

impl Suggestion {
    pub fn new(sample: &Sample<'_>) -> Self {
        let [answers, guesses] =
            [sample.items, sample.guesses].map(|items| Vec::from_iter(items.iter().map(|item| item.head())));
        let writing = Writing::of(&answers);
        let (language, remark) = writing.language(sample);
        let options =
            language.map_or_else(|| unknown(&answers, writing.script), |known| known.options.clone());
        let mut suggestion = Self { options, remarks: vec![remark] };
        suggestion.settle_digraphs(&answers);
        let options = &mut suggestion.options;
        options.length =
            sample.length.unwrap_or_else(|| commonest(&lengths(&options.orthography(), &answers)).0);
        // No guess list can be made from answers alone.
        options.any_guess = guesses.is_empty();
        let used = letters_in(options, &answers);
        let all = &used | &letters_in(options, &guesses);
        if language.is_some() {
            suggestion.fold_accents(&all);
            suggestion.add_keys(&used, writing.script);
        } else {
            suggestion.use_keys(&all, writing.script);
        }
        let keys = suggestion.options.orthography().alphabet.keyboard.concat().len();
        suggestion
            .remarks
            .extend((keys > MOST_KEYS).then(|| format!("{keys} keys are too many for a phone")));
        suggestion
    }

    /// Some games count a digraph as two tiles. Their lists show it: only then do the words have one length.
    fn settle_digraphs(&mut self, answers: &[&str]) {
        if self.options.digraphs.is_empty() {
            return;
        }
        let joined = self.options.orthography();
        let apart = Orthography { digraphs: Vec::new(), ..joined.clone() };
        let [with, without] = [&joined, &apart].map(|how| commonest(&lengths(how, answers)).1);
        if without > with && 10 * without >= 9 * answers.len() {
            let mut rows = joined.alphabet.keyboard;
            rows.iter_mut().for_each(|row| row.retain(|key| !joined.digraphs.contains(key)));
            rows.retain(|row| !row.is_empty());
            if let Some(keyboard) = &mut self.options.keyboard {
                *keyboard = rows.iter().map(|row| written(row)).collect();
            }
            let digraphs = spaced(std::mem::take(&mut self.options.digraphs));
            self.remarks.push(format!(
                "the words have one length only if these take a tile for each letter, so they do:{digraphs}"
            ));
        }
    }

    /// Folds the accents that the language itself doesn't write.
    fn fold_accents(&mut self, used: &BTreeSet<String>) {
        let orthography = self.options.orthography();
        let folds = used.iter().filter(|letter| !orthography.composes() && !orthography.has(letter));
        let folds = BTreeMap::from_iter(folds.filter_map(|letter| {
            let mut forms =
                plainer_forms(letter).into_iter().map(|form| orthography.folded(&form).into_owned());
            forms.find(|form| orthography.has(form)).map(|key| (letter.clone(), key))
        }));
        if !folds.is_empty() {
            self.remarks.push(format!("these are typed without their accents:{}", spaced(folds.keys())));
            self.options.fold.extend(folds);
        }
    }

    /// Gives keys to the script's letters that the language lacks. Anything else is more likely a mistake.
    fn add_keys(&mut self, used: &BTreeSet<String>, script: Script) {
        let orthography = self.options.orthography();
        let mut more =
            BTreeSet::from_iter(used.iter().flat_map(|letter| orthography.keys(&orthography.folded(letter))));
        more.retain(|key| !orthography.alphabet.has(key) && key.starts_with(|c: char| is_of(c, script)));
        if more.is_empty() {
            return;
        }
        self.remarks.push(format!("the list needs these further keys:{}", spaced(&more)));
        let mut rows = orthography.alphabet.keyboard;
        for key in more {
            match rows.iter_mut().rev().skip(1).find(|row| row.len() <= KEYS_IN_A_ROW) {
                Some(row) => row.push(key),
                None => rows.insert(0, vec![key]),
            }
        }
        self.options.keyboard = Some(rows.iter().map(|row| written(row)).collect());
    }

    /// Makes the keyboard of a language that is not known.
    fn use_keys(&mut self, used: &BTreeSet<String>, script: Script) {
        let orthography = self.options.orthography();
        let mut keys = Vec::from_iter(used.iter().flat_map(|letter| orthography.keys(letter)));
        keys.retain(|key| key == "'" || key.starts_with(|c: char| c.is_alphabetic() || is_of(c, script)));
        if !used.contains("'") {
            self.options.fold.clear();
        }
        keys.extend(('a'..='z').filter(|_| script == Script::Latin).map(String::from));
        self.options = with_keys(&keys, self.options.clone());
    }
}

/// What an accented letter may be typed as, the nearest first: Arabic ئِ is ئ with a vowel, and not ي.
fn plainer_forms(letter: &str) -> Vec<String> {
    let (marks, bare): (String, String) = letter.nfd().partition(|c| is_combining_mark(*c));
    let with_one = marks.chars().map(|mark| String::from_iter(bare.chars().chain([mark]).nfc()));
    let mut forms = Vec::from_iter(with_one.filter(|form| form.chars().count() == 1));
    // Unicode composes a Cyrillic letter with a mark only where some alphabet has it, as Chuvash has ӑ.
    if forms.is_empty() || !bare.starts_with(|c: char| c.script() == Script::Cyrillic) {
        forms.push(bare);
    }
    forms
}

/// Whether `c` is a letter or a sign of `script`.
fn is_of(c: char, script: Script) -> bool {
    c.script() == script && (c.is_alphabetic() || is_combining_mark(c))
}

/// What the words themselves show of a language that is not known.
fn unknown(words: &[&str], script: Script) -> Options {
    let has = |part: &str| words.iter().any(|word| word.contains(part));
    let mut options = Options::default();
    let is_inside =
        |word: &&str| APOSTROPHES.iter().any(|mark| word.trim_matches(['\'', '’', '‘']).contains(mark));
    if words.iter().any(is_inside) {
        options.fold = APOSTROPHES[1..].iter().map(|mark| (String::from(*mark), String::from("'"))).collect();
    }
    if has("ı") || has("İ") {
        options.capitals = turkish_capitals();
    }
    if words.iter().any(|word| word.chars().any(|c| is_combining_mark(c) && c.script() == script)) {
        options.compose = Some(Compose::Indic);
    } else if has("l·l") || has("L·L") {
        options.digraphs.push("l·l".to_owned());
    }
    options
}
