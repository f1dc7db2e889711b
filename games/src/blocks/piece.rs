//! The seven shapes, and a shape's place on the field.

use serde::{Deserialize, Serialize};

/// Four squares joined, named for the letter that they look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are the pictures")]
pub enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Shape {
    /// Every shape, in the order in which a random number picks one.
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    /// Its name.
    pub fn letter(self) -> char {
        b"IJLOSTZ"[self as usize].into()
    }

    /// How many of its four turns look different.
    pub fn turns(self) -> u8 {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::J | Self::L | Self::T => 4,
        }
    }

    pub(super) fn form(self, turn: u8) -> &'static Form {
        &FORMS[self as usize][usize::from(turn % 4)]
    }
}

/// A shape at a place. Columns count from 0 at the left, and rows from 0 at the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    /// Its shape.
    pub shape: Shape,
    /// Quarter turns clockwise from how it arrives: 0 to 3.
    pub turn: u8,
    /// The column of its leftmost square.
    pub x: i32,
    /// The row of its lowest square.
    pub y: i32,
}

impl Piece {
    /// The column and row of each square.
    pub fn squares(self) -> [(i32, i32); 4] {
        self.form().squares.map(|(x, y)| (self.x + x, self.y + y))
    }

    /// Whether the two cover the same squares.
    pub fn covers(self, other: Self) -> bool {
        let look = |piece: Self| (piece.shape, piece.turn % piece.shape.turns(), piece.x, piece.y);
        look(self) == look(other)
    }

    pub(super) fn moved(self, right: i32, up: i32) -> Self {
        Self { x: self.x + right, y: self.y + up, ..self }
    }

    /// Turned clockwise about the middle of its box, whatever is in the way.
    pub(super) fn turned(self, quarters: u8) -> Self {
        let turned = Self { turn: (self.turn + quarters) % 4, ..self };
        let (from, to) = (self.form().corner, turned.form().corner);
        turned.moved(to.0 - from.0, to.1 - from.1)
    }

    pub(super) fn form(self) -> &'static Form {
        self.shape.form(self.turn)
    }
}

/// A move: where a piece came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// The piece at rest.
    #[serde(flatten)]
    pub piece: Piece,
    /// Whether the hold was used first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hold: bool,
}

/// A shape in one of its turns, measured from its own bottom left.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub squares: [(i32, i32); 4],
    /// A bit for each square, by row.
    pub rows: [u16; 4],
    pub width: i32,
    pub height: i32,
    /// Where its bottom left lies in the box that it turns in.
    corner: (i32, i32),
}

static FORMS: [[Form; 4]; 7] = [
    forms(4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
    forms(3, [(0, 2), (0, 1), (1, 1), (2, 1)]),
    forms(3, [(2, 2), (0, 1), (1, 1), (2, 1)]),
    forms(2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    forms(3, [(1, 2), (2, 2), (0, 1), (1, 1)]),
    forms(3, [(1, 2), (0, 1), (1, 1), (2, 1)]),
    forms(3, [(0, 2), (1, 2), (1, 1), (2, 1)]),
];

/// The four turns of `squares` in a box with sides of `side`.
const fn forms(side: i32, mut squares: [(i32, i32); 4]) -> [Form; 4] {
    let mut forms = [form(squares); 4];
    let mut turn = 1;
    while turn < 4 {
        let mut each = 0;
        while each < 4 {
            squares[each] = (squares[each].1, side - 1 - squares[each].0);
            each += 1;
        }
        forms[turn] = form(squares);
        turn += 1;
    }
    forms
}

const fn form(squares: [(i32, i32); 4]) -> Form {
    const fn least(a: i32, b: i32) -> i32 {
        if a < b { a } else { b }
    }
    let [a, b, c, d] = squares;
    let corner = (least(least(a.0, b.0), least(c.0, d.0)), least(least(a.1, b.1), least(c.1, d.1)));
    let mut form = Form { squares, rows: [0; 4], width: 0, height: 0, corner };
    let mut each = 0;
    while each < 4 {
        let (x, y) = (squares[each].0 - corner.0, squares[each].1 - corner.1);
        form.squares[each] = (x, y);
        form.rows[y as usize] |= 1 << x;
        form.width = if x < form.width { form.width } else { x + 1 };
        form.height = if y < form.height { form.height } else { y + 1 };
        each += 1;
    }
    form
}
