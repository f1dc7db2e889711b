//! Solving as a person does, which grades a puzzle. `web/sudoku/solver.js` has the same techniques, for hints.
//!
//! Whatever a technique finds, it or an easier one still finds after any other step. So the order of steps has no
//! effect on a grade, or on what is dealt.

use super::board::Board;
use super::shape::{Cells, members};

pub(super) const HARDEST: u8 = 5;

/// Makes what progress it can, and tells whether it made any.
type Technique = fn(&mut Board) -> bool;

/// Each technique with its grade, easiest first.
const TECHNIQUES: [(u8, Technique); 7] = [
    (1, Board::hidden_singles),
    (2, Board::naked_singles),
    (3, locked_candidates),
    (4, subsets),
    (5, wings),
    (5, fish),
    (5, forcing_chain),
];

/// The grade of a board that has one solution, unless the techniques fall short.
pub(super) fn grade(mut board: Board) -> Option<u8> {
    let mut hardest = 1;
    while board.open != 0 {
        hardest = TECHNIQUES.iter().find(|(_, technique)| technique(&mut board))?.0.max(hardest);
    }
    Some(hardest)
}

/// Whether techniques up to the grade `most` fill `cells`. It leaves out forcing chains, which are more toil than
/// insight, so that no dealt puzzle needs one.
pub(super) fn fills(mut board: Board, cells: Cells, most: u8) -> bool {
    let [patterns @ .., _] = TECHNIQUES;
    while board.open & cells != 0 {
        if !patterns.iter().any(|(grade, technique)| *grade <= most && technique(&mut board)) {
            return false;
        }
    }
    true
}

/// A digit that a box has only on one line leaves the rest of that line, and the other way round.
fn locked_candidates(board: &mut Board) -> bool {
    let mut progress = false;
    for (digit, places) in board.places.map(|places| places & board.open).into_iter().enumerate() {
        for (square, line) in
            board.shape.crossings.iter().filter(|(square, line)| places & square & line != 0)
        {
            if places & square & !line == 0 || places & line & !square == 0 {
                progress |= board.strike(digit, square ^ line);
            }
        }
    }
    progress
}

/// Naked and hidden pairs and triples.
fn subsets(board: &mut Board) -> bool {
    let (open, marks) = (board.open, board.marks());
    let mut progress = false;
    // Among three cells, a pair leaves a single.
    for unit in board.shape.units.iter().filter(|&unit| (unit & open).count_ones() > 3) {
        let (mut cells, mut digits) = ([0; 9], [0; 9]);
        for (place, cell) in members(unit & open).enumerate() {
            (cells[place], digits[place]) = (cell, marks[cell]);
        }
        progress |= confine(digits, |place, digit| board.strike(digit, 1 << cells[place]));
    }
    progress
}

/// X-wings and swordfish.
fn fish(board: &mut Board) -> bool {
    let size = board.shape.size;
    let mut progress = false;
    for digit in 0..size {
        let mut columns = [0; 9];
        members(board.places[digit] & board.open).for_each(|cell| columns[cell / size] |= 1 << (cell % size));
        progress |= confine(columns, |row, column| board.strike(digit, 1 << (row * size + column)));
    }
    progress
}

/// In a table whose rows and columns must pair off, two or three rows that have only as many columns between them
/// take those from every other row. Columns do the same to rows.
fn confine(rows: [u16; 9], mut strike: impl FnMut(usize, usize) -> bool) -> bool {
    let progress = confine_rows(rows, &mut strike);
    // In a smaller table, what columns would find is what the other rows have just found.
    if rows.iter().filter(|&&set| set != 0).count() < 6 {
        return progress;
    }
    let mut columns = [0; 9];
    for (row, &set) in rows.iter().enumerate() {
        members(set).for_each(|column| columns[column] |= 1 << row);
    }
    progress | confine_rows(columns, |column, row| strike(row, column))
}

fn confine_rows(rows: [u16; 9], mut strike: impl FnMut(usize, usize) -> bool) -> bool {
    let small =
        (0..9).fold(0u16, |small, row| small | u16::from((2..=3).contains(&rows[row].count_ones())) << row);
    let mut progress = false;
    for first in members(small) {
        for second in members(small & ((1 << first) - 1)) {
            let both = rows[first] | rows[second];
            let (taken, within) = (both.count_ones() as usize, |row: &usize| rows[*row] & !both == 0);
            if taken <= 3 && members(small).filter(within).count() == taken {
                for row in (0..9).filter(|row| !within(row)) {
                    members(rows[row] & both).for_each(|column| progress |= strike(row, column));
                }
            }
        }
    }
    progress
}

/// XY-wings and XYZ-wings: a pivot sees two cells, XZ and YZ, and whichever digit it takes, one of the three is Z.
fn wings(board: &mut Board) -> bool {
    let (marks, pairs, peers) = (board.marks(), board.having(2), &board.shape.peers);
    let mut progress = false;
    for pivot in members(pairs | board.having(3)) {
        let (digits, pincers) = (marks[pivot], pairs & peers[pivot]);
        for left in members(pincers) {
            for right in members(pincers).filter(|&right| right > left) {
                let (xz, yz) = (marks[left], marks[right]);
                let z = xz & yz;
                if z.count_ones() == 1 && digits | z == xz | yz {
                    let in_sight = if digits & z == 0 { Cells::MAX } else { peers[pivot] };
                    progress |=
                        board.strike(z.trailing_zeros() as usize, in_sight & peers[left] & peers[right]);
                }
            }
        }
    }
    progress
}

/// Strikes a candidate from which singles lead to a contradiction.
fn forcing_chain(board: &mut Board) -> bool {
    let before = *board;
    members(before.open)
        .flat_map(|cell| members(before.candidates(cell)).map(move |digit| (cell, digit)))
        .find(|&(cell, digit)| !before.with(cell, digit).settle())
        .is_some_and(|(cell, digit)| board.strike(digit, 1 << cell))
}
