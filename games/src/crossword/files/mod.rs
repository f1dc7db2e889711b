//! A setter's own files. Each reader gives a grid and its clues, and what they have in common is done here.

mod ipuz;
mod links;
mod markup;
mod puz;

use unicode_segmentation::UnicodeSegmentation;

use super::{LONGEST_SIDE, Link, Puzzle};
use crate::Flaw;
use crate::text::tidy;

const LONGEST_REBUS: usize = 12;
/// With a check and a reveal for each cell of the largest grid, this leaves a game within the function's limit.
const MOST_ANSWER_BYTES: usize = 7000;

pub(super) fn read(extension: &str, bytes: &[u8]) -> Result<Puzzle, Flaw> {
    let mut puzzle = if extension == "puz" { puz::read(bytes) } else { ipuz::read(bytes) }?;
    let width = puzzle.width();
    for (cell, answer) in puzzle.grid.iter_mut().flatten().enumerate() {
        let Some(answer) = answer else { continue };
        *answer = capitals(answer);
        let place = cell_name(cell, width);
        if ["", "-", "?", "_", "*"].contains(&answer.as_str()) {
            return Err(unsolved(&format!("{place} has no answer")));
        }
        if answer.contains(|sign: char| sign.is_control() || sign == '\u{fffd}') {
            return Err(damaged(&format!("the answer in {place} is not text")));
        }
        if answer.graphemes(true).count() > LONGEST_REBUS {
            return Err(unsupported(&format!("a rebus of more than {LONGEST_REBUS} letters, in {place}")));
        }
    }
    let Some(first) = puzzle.letters().next().filter(|_| puzzle.entries().next().is_some()) else {
        return Err(Flaw::new("this crossword has no clues", "export it again, with its grid and its clues"));
    };
    // As a prize puzzle is sent out.
    if puzzle.letters().all(|answer| answer == first) {
        return Err(unsolved(&format!("every cell holds {first}")));
    }
    if puzzle.given.len() == puzzle.letters().count() {
        return Err(Flaw::new(
            "every cell of this crossword is filled in from the start",
            "export it with an empty grid",
        ));
    }
    if serde_json::Value::from(String::from_iter(puzzle.letters())).to_string().len() > MOST_ANSWER_BYTES {
        return Err(unsupported(&format!("answers of more than {MOST_ANSWER_BYTES} bytes in all")));
    }
    links::add_references(&mut puzzle);
    Ok(puzzle.with_keys(&[]))
}

/// A cell's answer. ß stays, because its capital would be two letters.
fn capitals(answer: &str) -> String {
    let pieces = answer.split(['ß', 'ẞ']).map(|piece| piece.to_uppercase().replace(char::is_whitespace, ""));
    tidy(&Vec::from_iter(pieces).join("ẞ"))
}

fn check_size(width: usize, height: usize) -> Result<(), Flaw> {
    if [width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        return Ok(());
    }
    Err(Flaw::new(
        format!("this grid is {width} by {height}"),
        format!("use one with 1 to {LONGEST_SIDE} cells on each side"),
    ))
}

fn cell_name(cell: usize, width: usize) -> String {
    format!("row {}, column {}", cell / width + 1, cell % width + 1)
}

fn damaged(how: &str) -> Flaw {
    Flaw::new(format!("this file is damaged: {how}"), "export it again from the program that made it")
}

fn unsolved(how: &str) -> Flaw {
    Flaw::new(format!("this file has no solution: {how}"), "export it again with its solution")
}

fn unsupported(what: &str) -> Flaw {
    Flaw::new(
        format!("this crossword can't be played here: it has {what}"),
        "change that, or use another puzzle",
    )
}

fn unclued(entry: Link) -> Flaw {
    Flaw::new(format!("{entry} has no clue"), "write one, or a dash if it is meant to have none")
}
