//! Judging a puzzle that a publisher wrote.

use super::board::{Board, Grid};
use super::shape::{Shape, members};
use super::{Puzzle, logic, notation};
use crate::Flaw;

/// The hardest puzzles known take a few thousand. Only a grid with too few givens takes more.
const GUESSES: u32 = 200_000;
const COMPARE: &str = "compare each given with the original";

pub(super) fn puzzle(shape: &'static Shape, text: &str) -> Result<Puzzle, Flaw> {
    let givens = notation::read(text, shape.size).map_err(|flaw| other_size(shape, text).unwrap_or(flaw))?;
    check_givens(shape, &givens)?;
    let board = Board::new(shape, &givens);
    let solution = only_solution(board)?;
    let grade = logic::grade(board).ok_or_else(|| {
        let cause = "this puzzle has one solution, but it takes guesses within guesses to find it";
        Flaw::new(cause, "give another digit or two, so that logic solves it")
    })?;
    Ok(Puzzle::new(&givens, &solution, grade))
}

fn other_size(shape: &Shape, text: &str) -> Option<Flaw> {
    let fits = |size: &usize| {
        notation::read(text, *size).is_ok_and(|grid| grid.iter().all(|&digit| usize::from(digit) <= *size))
    };
    let size = Shape::all().map(|other| other.size).find(fits)?;
    let cause = format!("this puzzle is {size} by {size}, and the game's `size` is {}", shape.size);
    Some(Flaw::new(cause, format!("use another puzzle, or set `size = {size}` in game.toml from this date")))
}

fn check_givens(shape: &Shape, givens: &[u8]) -> Result<(), Flaw> {
    for (cell, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != 0) {
        if usize::from(digit) > shape.size {
            let cause = format!("{} has a {digit}, and the digits go up to {}", shape.name(cell), shape.size);
            return Err(Flaw::new(cause, COMPARE));
        }
        if let Some(twin) = members(shape.peers[cell]).find(|&peer| givens[peer] == digit) {
            let cause =
                format!("the {digit} in {} clashes with the one in {}", shape.name(cell), shape.name(twin));
            return Err(Flaw::new(cause, COMPARE));
        }
    }
    Ok(())
}

fn only_solution(board: Board) -> Result<Grid, Flaw> {
    match board.solutions(2, GUESSES, |_| ()).as_deref() {
        Some([only]) => Ok(only.clone()),
        Some([]) => Err(Flaw::new("this puzzle has no solution", COMPARE)),
        Some([one, other, ..]) => {
            let cell = one.iter().zip(other).take_while(|(one, other)| one == other).count();
            let (place, one, other) = (board.shape.name(cell), one[cell], other[cell]);
            let cause = format!("this puzzle has more than one solution: {place} can be {one} or {other}");
            Err(Flaw::new(cause, "give that cell, or look for a given that was left out"))
        }
        None => Err(Flaw::new("this puzzle's givens are too few to lead to a solution", COMPARE)),
    }
}
