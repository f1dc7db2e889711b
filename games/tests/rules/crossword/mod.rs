mod criss_cross;
mod fuzz;
mod ipuz;
mod mini;
mod play;
mod puz;

use std::collections::BTreeSet;

use almanac_games::crossword::{CrosswordDealer, Direction, Puzzle};
use almanac_games::{Composed, Dealer, Fingerprint, Flaw, Item, Stock};
use serde_json::{Value, json};

const SUNNY_PUZ: &[u8] = include_bytes!("../../crossword/files/sunny.puz");
const SUNNY_IPUZ: &str = include_str!("../../crossword/files/sunny.ipuz");
const BARRED_IPUZ: &str = include_str!("../../crossword/files/barred.ipuz");

fn dealer(options: Value) -> CrosswordDealer {
    CrosswordDealer::new(crate::options(options)).unwrap()
}

fn read(extension: &str, bytes: impl AsRef<[u8]>) -> Result<Puzzle, Flaw> {
    dealer(json!({})).read_written(extension, bytes.as_ref())
}

fn row(answer: &str, clue: &str) -> Item {
    let mut item = Item::new(CrosswordDealer::COLUMNS);
    item.set("answer", answer);
    item.set("clue", clue);
    item
}

/// A row for each answer, whose clue is its number.
fn list<'a>(answers: impl IntoIterator<Item = &'a str>) -> Vec<Item> {
    answers.into_iter().enumerate().map(|(number, answer)| row(answer, &format!("#{number}"))).collect()
}

fn deal(options: Value, items: &[Item], days: usize) -> Result<Vec<Composed<Puzzle>>, Flaw> {
    crate::compose(&dealer(options), items, days)
}

fn unusable(options: Value, items: &[Item]) -> Vec<String> {
    let (dealer, pool) = (dealer(options), Vec::from_iter(items));
    let flaws = dealer.composer(Stock::new(1, &pool)).unwrap().unusable();
    flaws.into_iter().map(|(_, flaw)| flaw.cause).collect()
}

fn answers(puzzle: &Puzzle) -> Vec<String> {
    puzzle.entries().map(|(direction, clue)| puzzle.answer(direction, clue)).collect()
}

/// Of everything that is published.
fn digest(days: &[Composed<Puzzle>]) -> String {
    Fingerprint::new().texts(days.iter().map(|day| json!(day.puzzle).to_string())).short()
}

/// The rows and then the columns, with a space for a cell that has no letter.
fn lines(puzzle: &Puzzle) -> [Vec<String>; 2] {
    let at = |row: usize, column: usize| puzzle.grid[row][column].as_deref().unwrap_or(" ");
    let (rows, columns) = (0..puzzle.height(), 0..puzzle.width());
    [
        rows.clone().map(|row| columns.clone().map(|column| at(row, column)).collect()).collect(),
        columns.map(|column| rows.clone().map(|row| at(row, column)).collect()).collect(),
    ]
}

/// Every run of letters is an entry, all are joined, and the numbers rise in reading order.
#[track_caller]
fn assert_sound(puzzle: &Puzzle) {
    let lines = lines(puzzle).concat();
    let runs = lines.iter().flat_map(|line| line.split(' ')).filter(|run| run.chars().count() > 1);
    let (mut runs, mut answers) = (Vec::from_iter(runs), answers(puzzle));
    runs.sort_unstable();
    answers.sort();
    assert_eq!(runs, answers);

    let starts = BTreeSet::from_iter(puzzle.entries().map(|(_, clue)| (clue.row, clue.column, clue.number)));
    assert!(starts.iter().map(|(.., number)| *number as usize).eq(1..=starts.len()));
    let mut apart = Vec::from_iter(puzzle.entries().map(|(direction, clue)| {
        let step = if direction == Direction::Across { 1 } else { puzzle.width() };
        BTreeSet::from_iter(
            (0..clue.length).map(|count| clue.row * puzzle.width() + clue.column + count * step),
        )
    }));
    let mut joined = apart.pop().unwrap();
    while let Some(next) = apart.iter().position(|cells| !cells.is_disjoint(&joined)) {
        joined.extend(apart.remove(next));
    }
    assert_eq!(joined.len(), puzzle.grid.iter().flatten().flatten().count(), "{lines:#?}");
}
