//! From Word's options to an orthography, and what is wrong with them.

use std::collections::{BTreeMap, BTreeSet};

use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::{Alphabet, turkish_capitals};
use super::keyboard::lay_out;
use super::options::Options;
use super::orthography::Orthography;
use crate::OptionFlaws;
use crate::text::tidy;

const LONGEST_DIGRAPH: usize = 4;

fn count(text: &str) -> usize {
    tidy(text).split(' ').flat_map(|run| run.graphemes(true)).count()
}

impl Options {
    /// How words are written under these options, whatever is wrong with them.
    pub(super) fn orthography(&self) -> Orthography {
        self.check(&mut OptionFlaws::default())
    }

    /// The same, with what is wrong noted in `flaws`.
    pub(super) fn check(&self, flaws: &mut OptionFlaws) -> Orthography {
        flaws.within("length", self.length, 2..=12);
        flaws.within("guesses", self.guesses, 1..=12);
        let tidied =
            |pairs: &BTreeMap<String, String>| pairs.iter().map(|(a, b)| (tidy(a), tidy(b))).collect();
        let digraphs = BTreeSet::from_iter(self.digraphs.iter().map(|digraph| tidy(digraph)));
        let digraphs = Vec::from_iter(digraphs.into_iter().filter(|digraph| !digraph.is_empty()));
        let mut alphabet = Alphabet {
            keyboard: lay_out(self, &digraphs, flaws),
            fold: tidied(&self.fold),
            capitals: tidied(&self.capitals),
            direction: self.direction,
        };
        // The alphabet itself tells of the two scripts whose casing Unicode can't do letter by letter.
        if alphabet.has("ı") && alphabet.capitals.is_empty() {
            alphabet.capitals = turkish_capitals();
        }
        if alphabet.has("σ") && !alphabet.has("ς") {
            alphabet.fold.entry("ς".to_owned()).or_insert_with(|| "σ".to_owned());
        }
        check_alphabet(&alphabet, if self.letters.is_some() { "letters" } else { "keyboard" }, flaws);
        let orthography = Orthography {
            alphabet,
            digraphs,
            compose: self.compose,
            rewrite: tidied(&self.rewrite),
            finals: tidied(&self.finals),
            bare_capitals: self.bare_capitals.unwrap_or(false),
        };
        check_spellings(&orthography, flaws);
        orthography
    }
}

fn check_alphabet(alphabet: &Alphabet, key: &'static str, flaws: &mut OptionFlaws) {
    let mut seen = BTreeSet::new();
    for letter in alphabet.keyboard.iter().flatten() {
        if !seen.insert(letter) {
            flaws.add(key, format!("{letter} is in `{key}` twice"), "keep one");
        } else if letter.contains(|c: char| c.is_ascii_digit()) {
            flaws.add(key, format!("the digit {letter} can't be a letter"), "remove it");
        } else if alphabet.lower(letter) != *letter {
            flaws.add(key, format!("{letter} is a capital"), format!("write {}", alphabet.lower(letter)));
        }
    }
    if !(2..=100).contains(&seen.len()) {
        flaws.add(key, format!("`{key}` has {} letters", seen.len()), "list from 2 to 100");
    }
    for (from, to) in &alphabet.fold {
        if count(from) != 1 || alphabet.has(from) || alphabet.lower(from) != *from {
            let fix = "fold single lower-case letters that have no key of their own";
            flaws.add("fold", format!("\"{from}\" can't be folded"), fix);
        } else if !alphabet.has(to) {
            flaws.add(
                "fold",
                format!("{from} folds to \"{to}\", which has no key"),
                "fold it to one of the letters",
            );
        }
    }
    for (small, capital) in &alphabet.capitals {
        if count(small) != 1 || count(capital) != 1 {
            let cause = format!("\"{small}\" and \"{capital}\" are not one letter each");
            flaws.add("capitals", cause, "pair a letter with its capital, as in { i = \"İ\" }");
        }
    }
}

fn check_spellings(orthography: &Orthography, flaws: &mut OptionFlaws) {
    let Orthography { alphabet, digraphs, compose, rewrite, finals, .. } = orthography;
    for (from, to) in rewrite {
        // Or a stored word would change when it is read again.
        let comes_back = rewrite.values().any(|to| to.contains(from));
        if comes_back || alphabet.lower(from) != *from || alphabet.lower(to) != *to {
            let fix =
                "rewrite a lower-case spelling to one that is not rewritten itself, as in { \"œ\" = \"oe\" }";
            return flaws.add("rewrite", format!("\"{from}\" can't be rewritten to \"{to}\""), fix);
        }
    }
    if compose.is_some() && !digraphs.is_empty() {
        return flaws.add("digraphs", "a game can't have both `digraphs` and `compose`", "remove one");
    }
    for digraph in digraphs {
        let is_short = (2..=LONGEST_DIGRAPH).contains(&count(digraph)) && !digraph.contains(' ');
        if !is_short || orthography.spell(digraph) != [digraph.as_str()] {
            let fix = format!("write from 2 to {LONGEST_DIGRAPH} lower-case letters that are not folded");
            flaws.add("digraphs", format!("\"{digraph}\" can't be a digraph"), fix);
        }
    }
    for (letter, form) in finals.iter().filter(|(letter, form)| alphabet.fold.get(*form) != Some(letter)) {
        let cause = format!("the final form {form} doesn't fold to {letter}");
        flaws.add("finals", cause, format!("add \"{form}\" = \"{letter}\" to `fold`"));
    }
}
