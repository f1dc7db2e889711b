//! A kind's dealer with its types erased, so that the rest of the generator is the same code for every kind.

use almanac_games::{
    Column, Composed, Composer, Dealer, DeckList, Fingerprint, Flaw, Hand, Item, Kind, KindId, KindVisitor,
    ListShape, OptionFlaws, Past, Role, Sample, Stock, Stream, Trace, Written,
};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use crate::input::ListFormat;

/// A puzzle of any kind.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Dealt {
    pub id: String,
    pub puzzle: Box<RawValue>,
    /// See [`Composed`]. Empty for any other puzzle, as the traces are.
    pub places: Vec<usize>,
    pub traces: Vec<Trace>,
}

impl Dealt {
    fn new<K: Kind>(puzzle: &K::Puzzle) -> Self {
        let mut print = Fingerprint::new();
        K::fingerprint(puzzle, print.text(K::NAME));
        let puzzle = to_raw_value(puzzle).expect("a puzzle is plain data");
        Self { id: print.short(), puzzle, places: Vec::new(), traces: Vec::new() }
    }
}

/// Deals a hand.
pub(crate) type Deals<'a> = Box<dyn Fn(Hand<'_>) -> Dealt + Sync + 'a>;

/// See [`Composer`].
pub(crate) trait AnyComposer {
    fn compose(&self, stream: Stream, past: &Past) -> Dealt;
    fn unusable(&self) -> Vec<(usize, Flaw)>;
    fn check_written(&self, items: &[&Item]) -> Result<(), Flaw>;
}

/// See [`Dealer`].
pub(crate) trait AnyDealer: Send + Sync {
    fn hand_size(&self) -> usize;
    fn item(&self, raw: Item) -> Result<Item, Flaw>;
    fn doubts(&self, item: &Item) -> Vec<Flaw>;
    fn length_of(&self, raw: &Item) -> Option<usize>;
    fn consults_dictionary(&self) -> bool;
    fn dictionary_word(&self, word: &str) -> Result<String, Flaw>;
    fn prepare<'a>(&'a self, stock: Stock<'a>) -> Deals<'a>;
    fn composer<'a>(&'a self, stock: Stock<'a>) -> Result<Box<dyn AnyComposer + 'a>, Flaw>;
    fn check_written(&self, items: &[&Item]) -> Result<(), Flaw>;
    fn read_written(&self, extension: &str, bytes: &[u8]) -> Result<Dealt, Flaw>;
}

/// The outer error is an option of the wrong type; the inner, options that the kind refuses.
type NewDealer = serde_json::Result<Result<Box<dyn AnyDealer>, OptionFlaws>>;

/// What a kind asks of a game's folder.
pub(crate) struct KindSpec {
    pub kind: KindId,
    pub deck: Option<DeckList>,
    pub columns: &'static [Column],
    pub dictionary: Option<&'static str>,
    pub written: Option<Written>,
    pub composes: bool,
    pub versions: u32,
    /// Every option's key and default.
    pub defaults: Map<String, Value>,
    /// See [`Dealer::options_from`].
    pub options_from: fn(&Sample<'_>) -> Map<String, Value>,
    /// See [`Dealer::remarks_on`].
    pub remarks_on: fn(&Sample<'_>) -> Vec<String>,
    pub dealer: fn(&Map<String, Value>) -> NewDealer,
}

impl KindSpec {
    pub fn of(kind: KindId) -> Self {
        kind.visit(MakeKindSpec(kind))
    }

    /// Whether a day is made of entries that the deck deals it.
    pub fn deals_hands(&self) -> bool {
        self.deck.is_some() && !self.composes
    }

    /// `kind`, or else every kind, but for those that have no list.
    pub fn with_lists(kind: Option<KindId>) -> Vec<Self> {
        let kinds = kind.as_ref().map_or(KindId::ALL, std::slice::from_ref);
        kinds.iter().copied().map(Self::of).filter(|spec| spec.deck.is_some()).collect()
    }

    /// That of its list, and of the rows of a written puzzle.
    pub fn shape(&self) -> ListShape {
        self.deck.map_or(ListShape::Table, |deck| deck.shape)
    }

    /// What the name of a file in `puzzles/` may end in.
    pub fn written_extensions(&self) -> &'static [&'static str] {
        match self.written {
            Some(Written::Own(extensions)) => extensions,
            Some(_) => ListFormat::extensions(self.shape()),
            None => &[],
        }
    }

    /// The first column that has `role`.
    pub fn column(&self, role: Role) -> Option<&'static Column> {
        self.columns.iter().find(|column| column.role == role)
    }
}

fn by_key(options: impl Serialize) -> Map<String, Value> {
    serde_json::to_value(options)
        .and_then(serde_json::from_value)
        .expect("a kind's options are a struct of plain data")
}

struct MakeKindSpec(KindId);

impl KindVisitor for MakeKindSpec {
    type Output = KindSpec;

    fn visit<K: Kind>(self) -> KindSpec {
        KindSpec {
            kind: self.0,
            deck: K::Dealer::DECK,
            columns: K::Dealer::COLUMNS,
            dictionary: K::Dealer::DICTIONARY,
            written: K::Dealer::WRITTEN,
            composes: K::Dealer::COMPOSES,
            versions: K::Dealer::VERSIONS,
            defaults: by_key(<K::Dealer as Dealer>::Options::default()),
            options_from: |sample| by_key(K::Dealer::options_from(sample)),
            remarks_on: K::Dealer::remarks_on,
            dealer: |options| {
                let dealer = K::Dealer::new(Deserialize::deserialize(options)?);
                Ok(dealer.map(|dealer| Box::new(Typed::<K>(dealer)) as Box<dyn AnyDealer>))
            },
        }
    }
}

struct TypedComposer<'a, K: Kind>(Box<dyn Composer<K::Puzzle> + 'a>);

impl<K: Kind> AnyComposer for TypedComposer<'_, K> {
    fn compose(&self, stream: Stream, past: &Past) -> Dealt {
        let Composed { puzzle, places, traces, .. } = self.0.compose(stream, past);
        Dealt { places, traces, ..Dealt::new::<K>(&puzzle) }
    }

    fn unusable(&self) -> Vec<(usize, Flaw)> {
        self.0.unusable()
    }

    fn check_written(&self, items: &[&Item]) -> Result<(), Flaw> {
        self.0.check_written(items)
    }
}

struct Typed<K: Kind>(K::Dealer);

impl<K: Kind> AnyDealer for Typed<K> {
    fn hand_size(&self) -> usize {
        self.0.hand_size()
    }

    fn item(&self, raw: Item) -> Result<Item, Flaw> {
        self.0.item(raw)
    }

    fn doubts(&self, item: &Item) -> Vec<Flaw> {
        self.0.doubts(item)
    }

    fn length_of(&self, raw: &Item) -> Option<usize> {
        self.0.length_of(raw)
    }

    fn consults_dictionary(&self) -> bool {
        self.0.consults_dictionary()
    }

    fn dictionary_word(&self, word: &str) -> Result<String, Flaw> {
        self.0.dictionary_word(word)
    }

    fn prepare<'a>(&'a self, stock: Stock<'a>) -> Deals<'a> {
        let deal = self.0.prepare(stock);
        Box::new(move |hand| Dealt::new::<K>(&deal(hand)))
    }

    fn composer<'a>(&'a self, stock: Stock<'a>) -> Result<Box<dyn AnyComposer + 'a>, Flaw> {
        Ok(Box::new(TypedComposer::<K>(self.0.composer(stock)?)))
    }

    fn check_written(&self, items: &[&Item]) -> Result<(), Flaw> {
        self.0.check_written(items)
    }

    fn read_written(&self, extension: &str, bytes: &[u8]) -> Result<Dealt, Flaw> {
        Ok(Dealt::new::<K>(&self.0.read_written(extension, bytes)?))
    }
}
