//! A crossword on paper.

use std::collections::HashMap;

use almanac_games::crossword::{Clue, Direction, Puzzle};

use super::block::{BLACK, Block, GREY, LIGHT};
use super::pages::Pages;
use super::text::Face;
use super::{Printable, Setting};

/// The side of a cell, in points: about 8 mm is the least that takes a pen, where the page has room for it.
const CELLS: (f32, f32) = (22.0, 56.0);
/// The side of a grid that leaves room for its clues.
const USUAL_SIDE: f32 = 360.0;

impl Printable for Puzzle {
    fn puzzle(&self, setting: &Setting<'_>, pages: &mut Pages) {
        let (setter, width) = (setting.setter, pages.width());
        let credit = [&*self.byline, &*self.copyright].into_iter().filter(|text| !text.is_empty());
        pages.add(setter.paragraph(&self.title, Face::bold(14.0), width).spaced(6.0));
        pages.add(
            setter.paragraph(&Vec::from_iter(credit).join(" · "), Face::italic(10.0), width).spaced(8.0),
        );
        pages.add(setter.paragraph(&self.notes, Face::plain(10.0), width).spaced(10.0));
        let side = self.width().max(self.height()) as f32;
        let cell = (USUAL_SIDE / side).clamp(CELLS.0, CELLS.1).min(width / side);
        pages.add(grid(self, setting, cell, false).centred(width).spaced(18.0));

        let lists = |size, width| {
            [(Direction::Across, &self.clues.across), (Direction::Down, &self.clues.down)]
                .map(|(direction, clues)| list(direction, clues, setting, size, width))
        };
        let side_by_side = pages.row(lists(11.0, pages.column_width(2)).map(Block::stack).into(), 2);
        if side_by_side.height <= pages.room() {
            pages.add(side_by_side);
        } else {
            let [across, down] = lists(8.5, pages.column_width(4));
            pages.flow(across.into_iter().chain([Block::gap(8.0)]).chain(down).collect(), 4);
        }
    }

    fn solution(&self, setting: &Setting<'_>, width: f32) -> Vec<Block> {
        vec![grid(self, setting, (width / self.width().max(self.height()) as f32).min(24.0), true)]
    }
}

fn key(direction: Direction) -> &'static str {
    if direction == Direction::Across { "across" } else { "down" }
}

/// One direction's clues, below their heading.
fn list(direction: Direction, clues: &[Clue], setting: &Setting<'_>, size: f32, width: f32) -> Vec<Block> {
    let (Setting { setter, words, .. }, plain) = (setting, Face::plain(size));
    let digits = clues.iter().map(|clue| clue.number.to_string().len()).max();
    let Some(indent) = digits.map(|digits| (0.65 * digits as f32 + 0.5) * size) else { return Vec::new() };
    let items = clues.iter().map(|clue| {
        let text = match clue.links.first().filter(|_| clue.text.is_empty()) {
            Some(link) => {
                let name = format!("crossword.entry_{}", key(link.direction));
                words.text(
                    "crossword.see",
                    &[("{entry}", &words.text(&name, &[("{number}", &link.number.to_string())]))],
                )
            }
            None => clue.text.clone(),
        };
        let parts = clue
            .parts
            .iter()
            .map(|part| (&*part.text, if part.emphasis { Face::italic(size) } else { plain }));
        let mut spans = if clue.parts.is_empty() { vec![(&*text, plain)] } else { parts.collect() };
        let enumeration = format!(" ({})", clue.enumeration);
        spans.extend((!clue.enumeration.is_empty()).then_some((&*enumeration, plain)));
        let number = setter.line(&clue.number.to_string(), Face::bold(size));
        setter.item(number, indent, &spans, width).spaced(0.25 * size)
    });
    let heading = words.text(&format!("crossword.{}", key(direction)), &[]);
    setter.paragraph(&heading, Face::bold(1.15 * size), width).spaced(0.3 * size).leading(items)
}

fn grid(puzzle: &Puzzle, setting: &Setting<'_>, cell: f32, is_solved: bool) -> Block {
    let (setter, width) = (setting.setter, puzzle.width());
    let mut grid = Block::sized(width as f32 * cell, puzzle.height() as f32 * cell);
    let numbers: HashMap<_, _> =
        puzzle.entries().map(|(_, clue)| (clue.row * width + clue.column, clue.number)).collect();
    let corner = |place: usize| {
        let column = if puzzle.rtl { width - 1 - place % width } else { place % width };
        (column as f32 * cell, (place / width) as f32 * cell)
    };
    let cells =
        || puzzle.grid.iter().flatten().enumerate().filter(|(place, _)| !puzzle.voids.contains(place));
    for (place, answer) in cells().filter(|(place, answer)| answer.is_none() || puzzle.shaded.contains(place))
    {
        grid.fill(corner(place), (cell, cell), if answer.is_none() { BLACK } else { LIGHT });
    }
    for (place, answer) in cells() {
        let (x, y) = corner(place);
        grid.frame((x, y), (cell, cell), 0.6);
        if puzzle.circles.contains(&place) {
            grid.circle((x + cell / 2.0, y + cell / 2.0), 0.48 * cell, 0.3);
        }
        if let Some(number) = numbers.get(&place).filter(|_| !is_solved) {
            let number =
                setter.line(&number.to_string(), Face::plain((0.28 * cell).min(9.0)).shaded(GREY / 2));
            let inset = if puzzle.rtl { 0.94 * cell - number.width } else { 0.06 * cell };
            grid.put(x + inset, y + 0.02 * cell, number);
        }
        if let Some(answer) = answer.as_ref().filter(|_| is_solved || puzzle.given.contains(&place)) {
            let letters = setter.fitted(answer, Face::plain(0.6 * cell), 0.88 * cell);
            grid.put_around((x + cell / 2.0, y + cell / 2.0), letters);
        }
    }
    let weight = (0.1 * cell).clamp(1.6, 3.5);
    for (x, y) in puzzle.bars.right.iter().map(|place| corner(*place)) {
        let x = if puzzle.rtl { x } else { x + cell };
        grid.rule((x, y), (x, y + cell), weight);
    }
    for (x, y) in puzzle.bars.below.iter().map(|place| corner(*place)) {
        grid.rule((x, y + cell), (x + cell, y + cell), weight);
    }
    grid
}
