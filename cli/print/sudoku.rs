//! A sudoku on paper.

use almanac_games::sudoku::Puzzle;

use super::block::{Block, GREY};
use super::pages::Pages;
use super::text::Face;
use super::{Printable, Setting};

impl Printable for Puzzle {
    fn puzzle(&self, setting: &Setting<'_>, pages: &mut Pages) {
        let grade = setting.words.text(&format!("sudoku.grades.{}", self.grade - 1), &[]);
        let prompt = setting.words.text("sudoku.prompt", &[("{size}", &self.size().to_string())]);
        let line = setting.setter.paragraph(&format!("{grade} · {prompt}"), Face::plain(11.0), pages.width());
        pages.add(line.spaced(24.0));
        let side = (72.0 * self.size() as f32).min(0.9 * pages.width());
        pages.add(grid(self, &self.givens, setting, side).centred(pages.width()));
    }

    fn solution(&self, setting: &Setting<'_>, _: f32) -> Vec<Block> {
        vec![grid(self, &self.solution, setting, 126.0)]
    }
}

/// The givens are in bold, and any other of `digits` in grey.
fn grid(puzzle: &Puzzle, digits: &str, setting: &Setting<'_>, side: f32) -> Block {
    let (size, (box_rows, box_columns)) = (puzzle.size(), puzzle.box_size());
    let (cell, mut grid) = (side / size as f32, Block::sized(side, side));
    for line in 0..=size {
        let at = line as f32 * cell;
        let weight = |every| if line % every == 0 { 0.6 + side / 250.0 } else { 0.4 };
        grid.rule((0.0, at), (side, at), weight(box_rows));
        grid.rule((at, 0.0), (at, side), weight(box_columns));
    }
    for (place, (digit, given)) in digits.chars().zip(puzzle.givens.chars()).enumerate() {
        let face = if given == '.' { Face::plain(0.55 * cell).shaded(GREY) } else { Face::bold(0.55 * cell) };
        let [column, row] = [place % size, place / size].map(|count| (count as f32 + 0.5) * cell);
        if digit != '.' {
            grid.put_around((column, row), setting.setter.line(&digit.to_string(), face));
        }
    }
    grid
}
