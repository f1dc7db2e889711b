//! How a kind turns options, a list's items and randomness into a puzzle.

pub(crate) mod compat;
mod inputs;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::compat::{Deal, Entry};
pub use self::inputs::{Hand, Sample, Stock};
use crate::{Column, Composer, Flaw, Item, OptionFlaws};

/// One set of a kind's options, checked and ready to deal.
///
/// The generator owns the files and the schedule. A dealer says which files it wants, and judges what is in them.
///
/// The generator calls [`item`](Self::item), [`options_from`](Self::options_from) and [`prepare`](Self::prepare).
/// By default they go to [`entry`](Self::entry), [`options_for`](Self::options_for) and [`deal`](Self::deal), which
/// are all that a kind needs if it has no list, or no columns but those of an [`Entry`].
pub trait Dealer: Sized + Send + Sync {
    /// The kind's keys in `game.toml`. Each has a default, and an unknown one is an error.
    type Options: Default + Serialize + DeserializeOwned;
    /// What it deals.
    type Puzzle;

    /// The newest `deal_version`. Any change to what a released version deals needs a new one.
    const VERSIONS: u32 = 1;
    /// The list that the deck deals from, if there is one.
    const DECK: Option<DeckList> = None;
    /// The columns of that list.
    const COLUMNS: &'static [Column] = &[Column::LINE];
    /// The folder of further words that players may enter, if there is one.
    const DICTIONARY: Option<&'static str> = None;
    /// What a file in the game's `puzzles/` holds, if a publisher can write a day's puzzle.
    const WRITTEN: Option<Written> = None;
    /// Whether a day is made from the whole list by a [`composer`](Self::composer), and not from a hand of the deck.
    /// Such a kind has no pins, and a veto deals its day again.
    const COMPOSES: bool = false;

    /// Checks the options.
    fn new(options: Self::Options) -> Result<Self, OptionFlaws>;

    /// The options that a new game with this list begins with.
    fn options_from(sample: &Sample<'_>) -> Self::Options {
        compat::with_entries(sample.items, Self::options_for)
    }

    /// What the publisher should know of the options that [`Self::options_from`] gives.
    fn remarks_on(_sample: &Sample<'_>) -> Vec<String> {
        Vec::new()
    }

    /// [`Self::options_from`], for a kind of entries.
    fn options_for(_list: &[&Entry]) -> Self::Options {
        Self::Options::default()
    }

    /// How many items a day takes from the deck, or from a pin.
    fn hand_size(&self) -> usize {
        1
    }

    /// Checks a row of the deck's list or a pin, and gives it the one spelling by which it is known.
    fn item(&self, raw: Item) -> Result<Item, Flaw> {
        Ok(self.entry(Entry::from(&raw))?.into_item(Self::COLUMNS))
    }

    /// [`Self::item`], for a kind of entries.
    fn entry(&self, _raw: Entry) -> Result<Entry, Flaw> {
        Err(Flaw::new("this kind of game has nothing that can be pinned", "remove the pin"))
    }

    /// What looks like a mistake in an item that can be played.
    fn doubts(&self, _item: &Item) -> Vec<Flaw> {
        Vec::new()
    }

    /// How many tiles a row would take, playable or not, for a kind whose rows all take as many.
    fn length_of(&self, _raw: &Item) -> Option<usize> {
        None
    }

    /// Whether these options hold players to the [dictionary](Self::DICTIONARY).
    fn consults_dictionary(&self) -> bool {
        Self::DICTIONARY.is_some()
    }

    /// Checks a word, and spells it as the dictionary stores it.
    fn dictionary_word(&self, word: &str) -> Result<String, Flaw> {
        Ok(word.to_owned())
    }

    /// Gives what makes the puzzles of the days that share `stock`. Work that they share is done here, once.
    fn prepare<'a>(&'a self, stock: Stock<'a>) -> impl Fn(Hand<'_>) -> Self::Puzzle + Sync + 'a {
        compat::prepare_entries(self, stock)
    }

    /// Makes a day's puzzle, for a kind of entries or with no list.
    ///
    /// # Panics
    /// By default, because a kind whose puzzles all come from [`Self::composer`] or [`Self::read_written`] has none.
    fn deal(&self, _deal: Deal<'_>) -> Self::Puzzle {
        unreachable!("this kind deals no hands")
    }

    /// Gives what makes the puzzles of a kind that [composes](Self::COMPOSES), or says why `stock` can make none.
    fn composer<'a>(&'a self, _stock: Stock<'a>) -> Result<Box<dyn Composer<Self::Puzzle> + 'a>, Flaw> {
        Err(Flaw::new("this kind of game takes its puzzles from a deck", "deal it a hand"))
    }

    /// Checks that the rows of a [written puzzle](Written::Items), each sound by itself, make a puzzle together.
    fn check_written(&self, _items: &[&Item]) -> Result<(), Flaw> {
        Ok(())
    }

    /// Reads a puzzle that is written in one of the kind's [own formats](Written::Own).
    fn read_written(&self, _extension: &str, _bytes: &[u8]) -> Result<Self::Puzzle, Flaw> {
        Err(Flaw::new("this kind of game has no puzzle files of its own", "remove the file"))
    }
}

/// Where a kind keeps the items that it deals.
#[derive(Clone, Copy, Debug)]
pub struct DeckList {
    /// The folder inside the game's own.
    pub folder: &'static str,
    /// What its files hold.
    pub shape: ListShape,
}

/// What a list file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListShape {
    /// A prompt a line. A pin may name one that is on no list, and a repeat in a later file is a duplicate.
    Lines,
    /// A table with a header. A row in a later file corrects an earlier one.
    Table,
}

/// What a file in a game's `puzzles/` holds. It takes the place of one day's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Written {
    /// The day's hand, as a file like those of the deck's list.
    Items {
        /// The most items that a day can have.
        most: usize,
        /// The `deal_version` by which it is read and dealt, unless the game's is later.
        version: u32,
    },
    /// A format for [`Dealer::read_written`], in a file whose name ends in one of these.
    Own(&'static [&'static str]),
}
