//! Where a mini's blocks can go.

use super::{LENGTHS, SIDE};

/// With more, too little is left to solve.
const MOST_BLOCKS: usize = 8;

/// An entry's cells: a row, or from [`SIDE`] on a column, less the blocks at its ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub start: usize,
    pub length: usize,
}

/// A grid's shape. No entry is shorter than three, so each row and column holds exactly one.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    /// The rows, and then the columns.
    pub slots: [Slot; 2 * SIDE],
    pub blocks: usize,
    /// Whether a half turn or a mirror leaves it as it is.
    pub is_symmetric: bool,
}

impl Slot {
    fn has(self, place: usize) -> bool {
        (self.start..self.start + self.length).contains(&place)
    }
}

impl Pattern {
    /// Every pattern, those with the most blocks first.
    pub fn all() -> Vec<Self> {
        let slots = LENGTHS.flat_map(|length| (0..=SIDE - length).map(move |start| Slot { start, length }));
        let slots = Vec::from_iter(slots);
        let count = slots.len();
        let rows = |code: usize| std::array::from_fn(|row| slots[code / count.pow(row as u32) % count]);
        let mut all = Vec::from_iter((0..count.pow(SIDE as u32)).map(rows).filter_map(Self::with_rows));
        all.sort_by_key(|pattern| std::cmp::Reverse(pattern.blocks));
        all
    }

    fn with_rows(rows: [Slot; SIDE]) -> Option<Self> {
        let blocks = rows.iter().map(|row| SIDE - row.length).sum();
        let mut slots = [rows[0]; 2 * SIDE];
        slots[..SIDE].copy_from_slice(&rows);
        for column in 0..SIDE {
            let start = rows.iter().position(|row| row.has(column))?;
            let length = rows[start..].iter().take_while(|row| row.has(column)).count();
            if !LENGTHS.contains(&length) || rows[start + length..].iter().any(|row| row.has(column)) {
                return None;
            }
            slots[SIDE + column] = Slot { start, length };
        }
        let last = SIDE - 1;
        let is_symmetric = (0..5).any(|symmetry| {
            (0..SIDE * SIDE).map(|cell| (cell / SIDE, cell % SIDE)).all(|(row, column)| {
                let (down, over) = (last - row, last - column);
                let image =
                    [(down, over), (row, over), (down, column), (column, row), (over, down)][symmetry];
                rows[row].has(column) == rows[image.0].has(image.1)
            })
        });
        (blocks <= MOST_BLOCKS).then_some(Self { slots, blocks, is_symmetric })
    }
}
