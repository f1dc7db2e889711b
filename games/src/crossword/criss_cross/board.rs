//! A criss-cross while it is being laid.

use crate::Stream;
use crate::crossword::Direction;
use crate::crossword::words::{Grid, Letter};

/// A row and a column.
type Place = (usize, usize);

/// One more crossing is worth this many more cells of the grid's square.
const CROSSING: isize = 24;

/// The first and last places of a rectangle.
#[derive(Clone, Copy)]
struct Bounds(Place, Place);

impl Bounds {
    fn with(self, Self(first, last): Self) -> Self {
        Self((self.0.0.min(first.0), self.0.1.min(first.1)), (self.1.0.max(last.0), self.1.1.max(last.1)))
    }

    fn sides(self) -> (usize, usize) {
        (self.1.0 + 1 - self.0.0, self.1.1 + 1 - self.0.1)
    }

    /// A phone shows a grid by its longer side, so that counts for more than the area.
    fn cost(self) -> isize {
        let (height, width) = self.sides();
        ((height * width + height.max(width).pow(2)) / 2).cast_signed()
    }
}

/// Words that touch only where they cross.
pub(super) struct Board {
    /// The most cells on a side.
    size: usize,
    /// A square with room for that many on every side of the first word.
    cells: Grid,
    /// The cells that only one word has, and the way that a second would run.
    open: Vec<(Place, Letter, Direction)>,
    bounds: Bounds,
    crossings: isize,
}

impl Board {
    pub fn new(size: usize, first: &[Letter], stream: &mut Stream) -> Self {
        let (start, side) = ((size + 1, size + 1), 2 * size + 3);
        let cells = vec![vec![None; side]; side];
        let mut board = Self { size, cells, open: Vec::new(), bounds: Bounds(start, start), crossings: 0 };
        board.write(first, start, *stream.pick(&Direction::BOTH));
        board
    }

    /// Lays a word where it does the most good, if it fits anywhere.
    pub fn add(&mut self, word: &[Letter], stream: &mut Stream) -> bool {
        let (mut best, mut most) = (Vec::new(), isize::MIN);
        for &(place, letter, direction) in &self.open {
            for before in (0..word.len()).filter(|before| word[*before] == letter) {
                let Some(start) = back(direction, place, before) else { continue };
                let Some(merit) = self.merit_of(word, start, direction) else { continue };
                if merit > most {
                    (best, most) = (Vec::new(), merit);
                }
                best.extend((merit == most).then_some((start, direction)));
            }
        }
        if best.is_empty() {
            return false;
        }
        let (start, direction) = *stream.pick(&best);
        self.write(word, start, direction);
        true
    }

    /// More for a board with more crossings in less room.
    pub fn merit(&self) -> isize {
        CROSSING * self.crossings - self.bounds.cost()
    }

    pub fn grid(&self) -> Grid {
        let Bounds(first, last) = self.bounds;
        self.cells[first.0..=last.0].iter().map(|row| row[first.1..=last.1].to_vec()).collect()
    }

    fn at(&self, (row, column): Place) -> Option<Letter> {
        self.cells[row][column]
    }

    /// What the word would add there, if it fits.
    fn merit_of(&self, word: &[Letter], start: Place, direction: Direction) -> Option<isize> {
        let bounds = self.bounds.with(Bounds(start, direction.advance(start, word.len() - 1)));
        let (height, width) = bounds.sides();
        let ends = [back(direction, start, 1)?, direction.advance(start, word.len())];
        if height.max(width) > self.size || ends.iter().any(|end| self.at(*end).is_some()) {
            return None;
        }
        let (mut crossings, mut has_just_crossed) = (0, false);
        for (count, letter) in word.iter().enumerate() {
            let place = direction.advance(start, count);
            let beside = [back(direction.other(), place, 1)?, direction.other().advance(place, 1)];
            match self.at(place) {
                // Two letters in a row belong to a word that runs this way already.
                Some(there) if there == *letter && !has_just_crossed => crossings += 1,
                None if beside.iter().all(|place| self.at(*place).is_none()) => {}
                _ => return None,
            }
            has_just_crossed = self.at(place).is_some();
        }
        Some(CROSSING * crossings - bounds.cost())
    }

    fn write(&mut self, word: &[Letter], start: Place, direction: Direction) {
        for (count, letter) in word.iter().enumerate() {
            let place = direction.advance(start, count);
            if self.cells[place.0][place.1].replace(*letter).is_some() {
                self.open.retain(|(open, ..)| *open != place);
                self.crossings += 1;
            } else {
                self.open.push((place, *letter, direction.other()));
            }
            self.bounds = self.bounds.with(Bounds(place, place));
        }
    }
}

fn back(direction: Direction, (row, column): Place, count: usize) -> Option<Place> {
    let (up, left) = direction.advance((0, 0), count);
    Some((row.checked_sub(up)?, column.checked_sub(left)?))
}
