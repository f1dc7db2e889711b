//! A grid with its candidates, and the search that counts solutions.

use std::ops::BitOr;

use super::shape::{Cells, Shape, members};

/// A grid's digits along its rows, with 0 for a blank.
pub(super) type Grid = Vec<u8>;

/// A grid being solved. Here digits are counted from 0, as cells are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Board {
    pub shape: &'static Shape,
    /// For each digit, the cells that have it or still may.
    pub places: [Cells; 9],
    /// The cells that have no digit yet.
    pub open: Cells,
    /// Each digit's open places when they were last searched for hidden singles, which is most of a dealer's work.
    swept: [Cells; 9],
}

impl Board {
    pub fn new(shape: &'static Shape, givens: &[u8]) -> Self {
        let open = (1 << shape.area()) - 1;
        let mut board = Self { shape, places: [0; 9], open, swept: [0; 9] };
        board.places[..shape.size].fill(open);
        for (cell, &given) in givens.iter().enumerate().filter(|(_, given)| **given != 0) {
            board.place(cell, usize::from(given) - 1);
        }
        board
    }

    pub fn place(&mut self, cell: usize, digit: usize) {
        let only = 1 << cell;
        self.places.iter_mut().for_each(|places| *places &= !only);
        self.places[digit] = self.places[digit] & !self.shape.peers[cell] | only;
        self.open &= !only;
    }

    /// Strikes a candidate from `cells`, and tells whether any had it.
    pub fn strike(&mut self, digit: usize, cells: Cells) -> bool {
        let struck = self.places[digit] & cells;
        self.places[digit] ^= struck;
        struck != 0
    }

    /// The digits that a cell may have, as bits.
    pub fn candidates(&self, cell: usize) -> u16 {
        self.places.iter().rev().fold(0, |digits, places| digits << 1 | (places >> cell & 1) as u16)
    }

    /// The [candidates](Self::candidates) of every open cell.
    pub fn marks(&self) -> [u16; 81] {
        let mut marks = [0; 81];
        for (digit, places) in self.places.iter().enumerate() {
            members(places & self.open).for_each(|cell| marks[cell] |= 1 << digit);
        }
        marks
    }

    /// The open cells that have exactly `count` candidates, for a count up to 3.
    pub fn having(&self, count: usize) -> Cells {
        let mut at_least = [self.open, 0, 0, 0, 0];
        for places in self.places {
            (1..at_least.len()).rev().for_each(|more| at_least[more] |= at_least[more - 1] & places);
        }
        at_least[count] & !at_least[count + 1]
    }

    /// Places each digit that has one cell left in a unit.
    pub fn hidden_singles(&mut self) -> bool {
        let before = self.open;
        for digit in 0..self.shape.size {
            let places = self.places[digit] & self.open;
            if places == 0 || std::mem::replace(&mut self.swept[digit], places) == places {
                continue;
            }
            let in_units = self.shape.units.iter().map(|unit| places & unit);
            let alone = in_units.filter(|cells| cells & cells.wrapping_sub(1) == 0).fold(0, Cells::bitor);
            for cell in members(alone) {
                // On a board with no solution, two of them may be peers.
                if self.places[digit] >> cell & 1 == 1 {
                    self.place(cell, digit);
                }
            }
        }
        self.open != before
    }

    /// Fills each cell that has one candidate left.
    pub fn naked_singles(&mut self) -> bool {
        let singles = self.having(1);
        for cell in members(singles) {
            // On a board with no solution, an earlier single may have taken this one's digit.
            members(self.candidates(cell)).for_each(|digit| self.place(cell, digit));
        }
        singles != 0
    }

    /// Places singles until none is left. False if a cell then has no digit to take, or a unit no cell for a digit.
    pub fn settle(&mut self) -> bool {
        while self.naked_singles() || self.hidden_singles() {}
        let fits = |places: &Cells| self.shape.units.iter().all(|unit| places & unit != 0);
        self.having(0) == 0 && self.places[..self.shape.size].iter().all(fits)
    }

    /// Up to `most` solutions, or nothing if that takes more than `guesses`. `order` says which digit to try first.
    pub fn solutions(
        self,
        most: usize,
        guesses: u32,
        mut order: impl FnMut(&mut [usize]),
    ) -> Option<Vec<Grid>> {
        let (mut found, mut untried) = (Vec::new(), vec![self]);
        for _ in 0..guesses {
            let Some(mut board) = untried.pop().filter(|_| found.len() < most) else { return Some(found) };
            if !board.settle() {
                continue;
            }
            let tightest =
                [board.having(2), board.having(3), board.open].into_iter().flat_map(members).next();
            let Some(cell) = tightest else {
                found.push(board.grid());
                continue;
            };
            let mut digits = Vec::from_iter(members(board.candidates(cell)));
            order(&mut digits);
            untried.extend(digits.into_iter().rev().map(|digit| board.with(cell, digit)));
        }
        None
    }

    /// On a full board, the sets of cells in which two digits can change places. A puzzle needs a given in each.
    pub fn swaps(&self) -> Vec<Cells> {
        let mut swaps = Vec::new();
        for digit in 0..self.shape.size {
            for other in &self.places[..digit] {
                let mut left = self.places[digit] | other;
                while left != 0 {
                    let (mut swap, mut reached): (Cells, Cells) = (0, 1 << left.trailing_zeros());
                    while reached != 0 {
                        (swap, left) = (swap | reached, left & !reached);
                        reached = members(reached).fold(0, |seen, cell| seen | self.shape.peers[cell]) & left;
                    }
                    swaps.push(swap);
                }
            }
        }
        swaps
    }

    pub fn with(mut self, cell: usize, digit: usize) -> Self {
        self.place(cell, digit);
        self
    }

    fn grid(&self) -> Grid {
        (0..self.shape.area()).map(|cell| self.candidates(cell).trailing_zeros() as u8 + 1).collect()
    }
}
