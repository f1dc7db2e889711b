//! The rows, columns and boxes of each size of grid.

use std::sync::LazyLock;

/// A set of cells. Cell `n`, counted from 0 along the rows, is bit `n`.
pub(super) type Cells = u128;

/// The members of a set, lowest first.
pub(super) fn members(set: impl Into<Cells>) -> impl Iterator<Item = usize> {
    let mut left = set.into();
    std::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(lowest)
    })
}

/// The rows and the columns of a box.
pub(super) fn box_size(size: usize) -> (usize, usize) {
    let rows = size.isqrt().max(1);
    (rows, size / rows)
}

#[derive(Debug)]
pub(super) struct Shape {
    /// The cells along a side, and the highest digit.
    pub size: usize,
    /// The rows, then the columns, then the boxes.
    pub units: Vec<Cells>,
    /// For each cell, the others that share a unit with it.
    pub peers: Vec<Cells>,
    /// Each box with each row and column that passes through it.
    pub crossings: Vec<(Cells, Cells)>,
}

static SHAPES: LazyLock<[Shape; 3]> = LazyLock::new(|| [4, 6, 9].map(Shape::new));

impl Shape {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        SHAPES.iter()
    }

    fn new(size: usize) -> Self {
        let (high, wide) = box_size(size);
        let units_of = |cell: usize| {
            let (row, column) = (cell / size, cell % size);
            [row, size + column, 2 * size + row / high * high + column / wide]
        };
        let mut units: Vec<Cells> = vec![0; 3 * size];
        for cell in 0..size * size {
            units_of(cell).into_iter().for_each(|unit| units[unit] |= 1 << cell);
        }
        let peers_of = |cell| units_of(cell).iter().fold(0, |all, &unit| all | units[unit]) & !(1 << cell);
        let (lines, boxes) = units.split_at(2 * size);
        let pairs = boxes.iter().flat_map(|&square| lines.iter().map(move |&line| (square, line)));
        let crossings = pairs.filter(|(square, line)| square & line != 0).collect();
        Self { size, peers: (0..size * size).map(peers_of).collect(), crossings, units }
    }

    pub fn area(&self) -> usize {
        self.size * self.size
    }

    /// A cell as a publisher would find it.
    pub fn name(&self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.size + 1, cell % self.size + 1)
    }
}
