//! A list's rows gathered by answer, and the clues for a grid of those answers.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::letters::spell;
use super::{Clue, Options, Puzzle, Style};
use crate::text::unaccented;
use crate::{Composed, Flaw, Item, Past, Stream, Trace};

pub(super) const ANSWER: &str = "answer";
pub(super) const CLUE: &str = "clue";

/// A place in [`Words::letters`].
pub(super) type Letter = usize;
/// Rows of cells.
pub(super) type Grid = Vec<Vec<Option<Letter>>>;

/// An answer, whatever its case and spaces.
#[derive(Debug)]
pub(super) struct Word {
    /// As its cells spell it.
    pub text: String,
    pub letters: Vec<Letter>,
    /// Each of its rows: the place in the pool, and the enumeration.
    pub rows: Vec<(usize, String)>,
}

/// The answers of a list that suit a style.
#[derive(Debug)]
pub(super) struct Words<'a> {
    pool: &'a [&'a Item],
    style: Style,
    /// In order of [`Word::text`].
    pub all: Vec<Word>,
    /// Every letter that they have, in order.
    pub letters: Vec<String>,
    /// See [`crate::Composer::unusable`].
    pub unusable: Vec<(usize, Flaw)>,
}

/// Whether a clue has an answer in it as a word of its own, or with an S.
pub(super) fn holds(clue: &str, answer: &str) -> bool {
    let spaced = |text: &str| {
        let text = if text.is_ascii() { text.to_owned() } else { unaccented(text) }.to_uppercase();
        Vec::from_iter(text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()))
            .join(" ")
    };
    let (clue, answer) = (format!(" {} ", spaced(clue)), spaced(answer));
    !answer.is_empty() && [" ", "S "].iter().any(|end| clue.contains(&format!(" {answer}{end}")))
}

impl<'a> Words<'a> {
    pub fn new(pool: &'a [&'a Item], options: &Options, lengths: RangeInclusive<usize>) -> Self {
        let (mut by_text, mut unusable) = (BTreeMap::new(), Vec::new());
        for (place, item) in pool.iter().enumerate() {
            let flaw = |why: String, fix| Flaw::new(format!("\"{}\" can't be used: {why}", item.head()), fix);
            match spell(item.head(), &options.letters) {
                Ok(spelling) if lengths.contains(&spelling.cells.len()) => {
                    let (_, rows) =
                        by_text.entry(spelling.cells.concat()).or_insert((spelling.cells, Vec::new()));
                    rows.push((place, spelling.enumeration));
                }
                Ok(spelling) => {
                    let (length, least, most) = (spelling.cells.len(), lengths.start(), lengths.end());
                    let fix = match options.style {
                        Style::Mini => "remove it, or set `style = \"criss-cross\"` in game.toml",
                        Style::CrissCross if length > *most => "shorten it, or raise `size` in game.toml",
                        Style::CrissCross => "remove it, or give a longer answer",
                    };
                    let why = format!("an answer here has {least} to {most} letters, and it has {length}");
                    unusable.push((place, flaw(why, fix)));
                }
                Err(sign) => {
                    let why = format!("a cell can't hold \"{sign}\"");
                    unusable.push((place, flaw(why, "write it in letters and digits, or remove it")));
                }
            }
        }
        let mut letters = BTreeSet::new();
        letters.extend(by_text.values().flat_map(|(cells, _)| cells));
        let letters = Vec::from_iter(letters.into_iter().cloned());
        let all = by_text.into_iter().map(|(text, (cells, rows))| {
            let letters = cells.iter().filter_map(|cell| letters.binary_search(cell).ok()).collect();
            Word { text, letters, rows }
        });
        Self { pool, style: options.style, all: all.collect(), letters, unusable }
    }

    /// How many days ago each word last came.
    pub fn ages(&self, past: &Past) -> Vec<u32> {
        self.all.iter().map(|word| past.age(&word.text)).collect()
    }

    /// A grid is the same one when it is turned about its diagonal.
    pub fn trace_of(&self, grid: &Grid, rest: u32) -> Trace {
        let sign = |cell: &Option<Letter>| cell.map_or(".", |letter| &self.letters[letter]);
        let rows = Vec::from_iter(grid.iter().map(|row| String::from_iter(row.iter().map(sign))));
        let columns =
            (0..grid[0].len()).map(|column| String::from_iter(grid.iter().map(|row| sign(&row[column]))));
        Trace::new(format!("the grid {}", rows.min(columns.collect()).join("/")), rest)
    }

    /// Clues a grid whose every run is one of these words. The traces are its words, and the turns of their clues.
    pub fn clue(&self, grid: &Grid, rest: u32, stream: &mut Stream, past: &Past) -> Composed<Puzzle> {
        let cell = |cell: &Option<Letter>| cell.map(|letter| self.letters[letter].clone());
        let grid = grid.iter().map(|row| row.iter().map(cell).collect()).collect();
        let mut puzzle = Puzzle { grid, ..Puzzle::default() }.with_keys(&self.letters);
        let runs = puzzle.runs();
        let words = Vec::from_iter(runs.iter().map(|(direction, run)| {
            let answer = puzzle.answer(*direction, run);
            &self.all[self.all.partition_point(|word| word.text < answer)]
        }));
        let (mut places, mut traces) = (Vec::new(), Vec::new());
        for ((direction, run), word) in runs.into_iter().zip(&words) {
            traces.push(Trace::new(&word.text, rest));
            let mut turn = 0;
            if word.rows.len() > 1 {
                turn = word.next_turn(stream, past);
                traces.push(word.trace_of_turn(turn));
            }
            // The turn passes even if its clue gives way, so that no later day depends on a clue's text.
            let mut in_turn = word.rows[turn..].iter().chain(&word.rows[..turn]);
            let tells =
                |place: usize| words.iter().any(|word| holds(self.pool[place].text(CLUE), &word.text));
            let (place, enumeration) =
                in_turn.find(|(place, _)| word.rows.len() == 1 || !tells(*place)).unwrap_or(&word.rows[turn]);
            let is_shown = self.style == Style::CrissCross || enumeration.contains([',', '-']);
            let enumeration = if is_shown { enumeration.clone() } else { String::new() };
            puzzle
                .push(direction, Clue { text: self.pool[*place].text(CLUE).to_owned(), enumeration, ..run });
            places.push(*place);
        }
        Composed::new(puzzle, places, traces)
    }
}

impl Word {
    fn trace_of_turn(&self, turn: usize) -> Trace {
        Trace::new(format!("clue {} of {}", turn + 1, self.text), 0)
    }

    /// The row that has waited longest.
    fn next_turn(&self, stream: &mut Stream, past: &Past) -> usize {
        let mut turns = Vec::from_iter(0..self.rows.len());
        stream.shuffle(&mut turns);
        let age = |turn: &usize| past.age(&self.trace_of_turn(*turn).name);
        turns.into_iter().max_by_key(age).unwrap_or_default()
    }
}
