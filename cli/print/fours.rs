//! A game of Fours on paper.

use almanac_games::fours::Puzzle;

use super::block::Block;
use super::pages::Pages;
use super::text::Face;
use super::{Printable, Setting};

const TILE_HEIGHT: f32 = 62.0;
const GAP: f32 = 8.0;

impl Printable for Puzzle {
    fn puzzle(&self, Setting { setter, words, .. }: &Setting<'_>, pages: &mut Pages) {
        let (width, face) = (pages.width(), Face::plain(11.0));
        pages.add(setter.paragraph(&words.text("fours.prompt", &[]), face, width).spaced(14.0));
        let tile = (width - 3.0 * GAP) / 4.0;
        let left = |column: usize| column as f32 * (tile + GAP);
        for tiles in self.tiles.chunks(4) {
            let mut row = Block::sized(width, TILE_HEIGHT + GAP);
            for (column, word) in tiles.iter().enumerate() {
                row.frame((left(column), 0.0), (tile, TILE_HEIGHT), 1.0);
                let word = setter.fitted(&word.to_uppercase(), Face::bold(14.0), tile - GAP);
                row.put_around((left(column) + tile / 2.0, TILE_HEIGHT / 2.0), word);
            }
            pages.add(row);
        }
        // Room to write each group: its name, and then its words.
        for number in 1..=4 {
            let mut lines = Block::sized(width, 72.0);
            let label = setter.line(&words.text("print.group", &[("{number}", &number.to_string())]), face);
            lines.rule((label.width + GAP, 38.0), (width, 38.0), 0.4);
            lines.put(0.0, 27.0, label);
            (0..4).for_each(|column| lines.rule((left(column), 66.0), (left(column) + tile, 66.0), 0.4));
            pages.add(lines);
        }
    }

    fn solution(&self, setting: &Setting<'_>, width: f32) -> Vec<Block> {
        let groups = self.groups.iter().map(|group| {
            let words = format!(": {}", group.words.join(", "));
            let spans = [(&*group.title, Face::italic(9.5)), (&*words, Face::plain(9.5))];
            let level = setting.setter.line(&group.level.to_string(), Face::bold(9.5));
            setting.setter.item(level, 14.0, &spans, width).spaced(3.0)
        });
        vec![Block::stack(groups)]
    }
}
