//! What makes a line of Word's lists playable.

use std::sync::Arc;

use super::options::Options;
use super::orthography::Orthography;
use super::puzzle::Puzzle;
use super::suggest::Suggestion;
use crate::dealer::compat;
use crate::text::unaccented;
use crate::{
    Column, Deal, Dealer, DeckList, Dictionary, Entry, Flaw, Hand, Item, ListShape, OptionFlaws, Sample,
    Stock, Written,
};

/// Deals Word.
#[derive(Debug)]
pub struct WordDealer {
    options: Options,
    orthography: Arc<Orthography>,
}

impl WordDealer {
    fn stray(&self, word: &str, stray: &str) -> Flaw {
        let Self { options, orthography } = self;
        let place =
            if options.letters.is_none() && options.keyboard.is_some() { "keyboard" } else { "letters" };
        let keyless = orthography.keys(stray).into_iter().find(|key| !orthography.alphabet.has(key));
        let plain = unaccented(stray);
        let fix = match keyless {
            None => format!("correct the word: {stray} is no whole letter"),
            Some(_) if !stray.starts_with(|c: char| c.is_alphabetic() || "'’·".contains(c)) => {
                "keep one word a line, with nothing else".to_owned()
            }
            Some(key) if orthography.alphabet.has(&plain) && !orthography.composes() => {
                format!("add {key} to `{place}` in game.toml, or fold it to {plain}")
            }
            Some(key) => format!("add {key} to `{place}` in game.toml, or correct the word"),
        };
        Flaw::new(format!("\"{word}\" has a letter that is not on this game's keyboard"), fix)
    }

    /// The word in lower case and its letters, if it can be played.
    fn playable(&self, word: &str) -> Result<(String, String), Flaw> {
        let lower = self.orthography.lower(word);
        let tiles = self.orthography.split(&lower);
        let mut letters = String::with_capacity(lower.len());
        for tile in &tiles {
            let letter = self.orthography.folded(tile);
            if !self.orthography.has(&letter) {
                return Err(self.stray(word, tile));
            }
            letters += &letter;
        }
        let (length, wanted) = (tiles.len(), self.options.length);
        if length != wanted {
            let cause = format!("\"{word}\" has {length} letters, and this game's words have {wanted}");
            return Err(Flaw::new(cause, "correct or remove the word, or change `length` in game.toml"));
        }
        Ok((lower, letters))
    }
}

impl Dealer for WordDealer {
    type Options = Options;
    type Puzzle = Puzzle;

    const DECK: Option<DeckList> = Some(DeckList { folder: "answers", shape: ListShape::Lines });
    const COLUMNS: &'static [Column] =
        &[Column::LINE.headed(&["word", "palavra", "answer", "resposta", "prompt"]).imported_from(&[
            "solution",
            "wort",
            "worter",
            "mot",
            "palabra",
            "parola",
            "woord",
            "wordlist",
            "word list",
        ])];
    const DICTIONARY: Option<&'static str> = Some("guesses");
    const WRITTEN: Option<Written> = Some(Written::Items { most: 1, version: 1 });

    fn new(options: Options) -> Result<Self, OptionFlaws> {
        let mut flaws = OptionFlaws::default();
        let orthography = Arc::new(options.check(&mut flaws));
        flaws.or(Self { options, orthography })
    }

    fn options_from(sample: &Sample<'_>) -> Options {
        Suggestion::new(sample).options
    }

    fn remarks_on(sample: &Sample<'_>) -> Vec<String> {
        Suggestion::new(sample).remarks
    }

    fn item(&self, raw: Item) -> Result<Item, Flaw> {
        self.playable(raw.head()).map(|(lower, _)| Item::line(lower))
    }

    fn entry(&self, raw: Entry) -> Result<Entry, Flaw> {
        compat::check_item(self, raw)
    }

    fn length_of(&self, raw: &Item) -> Option<usize> {
        Some(self.orthography.split(&self.orthography.lower(raw.head())).len())
    }

    fn consults_dictionary(&self) -> bool {
        !self.options.any_guess
    }

    fn dictionary_word(&self, word: &str) -> Result<String, Flaw> {
        self.playable(word).map(|(_, letters)| letters)
    }

    fn prepare<'a>(&'a self, stock: Stock<'a>) -> impl Fn(Hand<'_>) -> Puzzle + Sync + 'a {
        move |hand| Puzzle {
            answer: hand.items[0].head().to_owned(),
            dictionary: format!("../{}", Dictionary::file_name(stock.dictionary)),
            packed: format!("../{}", Dictionary::packed_file_name(stock.dictionary)),
            length: self.options.length,
            guesses: self.options.guesses,
            any_guess: self.options.any_guess,
            orthography: Arc::clone(&self.orthography),
            adopt_stats: self.options.adopt_stats.unwrap_or(false),
        }
    }

    fn deal(&self, deal: Deal<'_>) -> Puzzle {
        compat::deal_items(self, deal)
    }
}
