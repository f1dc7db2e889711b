//! A crossword as it is published.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A day's crossword. A cell is named by its index: `row * width + column`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// Rows of cells, each with its answer in capitals if it has one. A rebus has several letters.
    pub grid: Vec<Vec<Option<String>>>,
    /// The clues.
    pub clues: Clues,
    /// What the setter called it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    /// Who set it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub byline: String,
    /// Whose it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copyright: String,
    /// What the solver should know before starting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
    /// The cells with a circle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub circles: Vec<usize>,
    /// The cells with a tint.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shaded: Vec<usize>,
    /// The cells that are filled in from the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub given: Vec<usize>,
    /// The cells with no answer that are not drawn. Any other is a block.
    #[serde(default, skip_serializing_if = "is_default")]
    pub voids: Vec<usize>,
    /// The thick lines at which entries stop.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bars: Bars,
    /// The keys to offer, unless A to Z will do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alphabet: Vec<String>,
    /// Whether column 0 is drawn at the right.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rtl: bool,
}

/// A puzzle's clues, each list in order of number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clues {
    /// Those along a row.
    pub across: Vec<Clue>,
    /// Those along a column.
    pub down: Vec<Clue>,
}

/// An entry of the grid, and its clue.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clue {
    /// The number in its first cell.
    pub number: u32,
    /// That cell's row, from 0.
    pub row: usize,
    /// That cell's column, from 0.
    pub column: usize,
    /// How many cells it has.
    pub length: usize,
    /// The clue, as plain text. It is empty if the entry only continues the first of its [`links`](Self::links).
    pub text: String,
    /// The same text in pieces, if any of it is emphasised.
    #[serde(default, skip_serializing_if = "is_default")]
    pub parts: Vec<Part>,
    /// The lengths of the answer's words, such as `3,4-2`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub enumeration: String,
    /// The entries that continue this one, or that its clue refers to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub links: Vec<Link>,
}

/// A piece of a clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// Plain text.
    pub text: String,
    /// Whether it is emphasised.
    #[serde(default, skip_serializing_if = "is_default")]
    pub emphasis: bool,
}

/// The name of an entry, such as 5 Down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// The way that it runs.
    pub direction: Direction,
    /// Its number.
    pub number: u32,
}

/// The way that an entry runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// To higher columns.
    Across,
    /// To higher rows.
    Down,
}

/// The cells that have a bar, by its side.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bars {
    /// Towards the next column.
    #[serde(default, skip_serializing_if = "is_default")]
    pub right: Vec<usize>,
    /// Towards the next row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub below: Vec<usize>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Direction {
    pub(super) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(super) fn other(self) -> Self {
        if self == Self::Across { Self::Down } else { Self::Across }
    }

    /// The row and column that are `count` cells further on.
    pub(super) fn advance(self, (row, column): (usize, usize), count: usize) -> (usize, usize) {
        if self == Self::Across { (row, column + count) } else { (row + count, column) }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.number, self.direction)
    }
}

impl Clue {
    /// The row and column of each of its cells.
    pub(super) fn places(&self, direction: Direction) -> impl Iterator<Item = (usize, usize)> {
        (0..self.length).map(move |count| direction.advance((self.row, self.column), count))
    }
}

impl Puzzle {
    /// Cells in a row.
    pub fn width(&self) -> usize {
        self.grid.first().map_or(0, Vec::len)
    }

    /// Cells in a column.
    pub fn height(&self) -> usize {
        self.grid.len()
    }

    /// Every clue, those across first.
    pub fn entries(&self) -> impl Iterator<Item = (Direction, &Clue)> {
        let across = self.clues.across.iter().map(|clue| (Direction::Across, clue));
        across.chain(self.clues.down.iter().map(|clue| (Direction::Down, clue)))
    }

    /// What an entry's cells spell.
    pub fn answer(&self, direction: Direction, clue: &Clue) -> String {
        clue.places(direction).filter_map(|place| self.at(place)).collect()
    }

    fn at(&self, (row, column): (usize, usize)) -> Option<&str> {
        self.grid.get(row)?.get(column)?.as_deref()
    }

    /// The answers of the cells that have one, in reading order.
    pub(super) fn letters(&self) -> impl Iterator<Item = &str> + Clone {
        self.grid.iter().flatten().filter_map(Option::as_deref)
    }

    /// Adds a clue after the others of its direction.
    pub(super) fn push(&mut self, direction: Direction, clue: Clue) {
        if direction == Direction::Across { &mut self.clues.across } else { &mut self.clues.down }.push(clue);
    }

    /// Each run of two cells or more, with the usual number and no text yet. They come by number, across first.
    pub(super) fn runs(&self) -> Vec<(Direction, Clue)> {
        let width = self.width();
        let goes_on = |direction: Direction, place: (usize, usize)| {
            let bars = if direction == Direction::Across { &self.bars.right } else { &self.bars.below };
            self.at(place).and(self.at(direction.advance(place, 1))).is_some()
                && !bars.contains(&(place.0 * width + place.1))
        };
        let mut runs: Vec<(Direction, Clue)> = Vec::new();
        for (row, column) in (0..width * self.height()).map(|cell| (cell / width, cell % width)) {
            let number = runs.last().map_or(1, |(_, last)| last.number + 1);
            let before =
                [column.checked_sub(1).map(|left| (row, left)), row.checked_sub(1).map(|up| (up, column))];
            for (direction, before) in Direction::BOTH.into_iter().zip(before) {
                let further =
                    (0..).take_while(|count| goes_on(direction, direction.advance((row, column), *count)));
                let length = 1 + further.count();
                if length > 1 && !before.is_some_and(|before| goes_on(direction, before)) {
                    runs.push((direction, Clue { number, row, column, length, ..Clue::default() }));
                }
            }
        }
        runs
    }
}
