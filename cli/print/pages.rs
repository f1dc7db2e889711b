//! Blocks, dealt onto pages and into columns.

use anyhow::{anyhow, ensure};
use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use super::block::Block;

/// About 16 mm, which every printer can leave.
const MARGIN: f32 = 45.0;
const FOOTER: f32 = 14.0;
const GUTTER: f32 = 18.0;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

pub struct Pages {
    paper: (f32, f32),
    /// What is inside each one's margins.
    pages: Vec<Block>,
}

impl Pages {
    pub fn new(paper: Paper) -> Self {
        let paper = match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Self { paper, pages: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    pub fn width(&self) -> f32 {
        self.paper.0 - 2.0 * MARGIN
    }

    fn height(&self) -> f32 {
        self.paper.1 - 2.0 * MARGIN - FOOTER
    }

    pub fn column_width(&self, columns: u8) -> f32 {
        (self.width() + GUTTER) / f32::from(columns) - GUTTER
    }

    /// The height that is left on this page.
    pub fn room(&self) -> f32 {
        self.height() - self.pages.last().map_or(0.0, |page| page.height)
    }

    pub fn turn(&mut self) {
        self.pages.push(Block::default());
    }

    pub fn add(&mut self, block: Block) {
        self.flow(vec![block], 1);
    }

    /// Side by side, each in a column of its own.
    pub fn row(&self, blocks: Vec<Block>, columns: u8) -> Block {
        let mut row = Block::default();
        for (column, block) in (0..columns).zip(blocks) {
            row.put(f32::from(column) * (self.column_width(columns) + GUTTER), 0.0, block);
        }
        row
    }

    /// Fills the columns of this page and of as many more as it takes. Those of the last are of even length.
    pub fn flow(&mut self, mut blocks: Vec<Block>, columns: u8) {
        while !blocks.is_empty() {
            let (room, is_fresh) = (self.room(), self.room() == self.height());
            let takes_all =
                |height: &f32| shares(&blocks, *height, columns).iter().sum::<usize>() == blocks.len();
            let even = (0..room as u16).map(f32::from).find(takes_all);
            let mut shares = shares(&blocks, even.unwrap_or(room), columns);
            // One that fits no page is reported by `into_pdf`.
            shares[0] = shares[0].max(is_fresh.into());
            let stacks = shares
                .into_iter()
                .map(|count| Block::stack(blocks.drain(..count).skip_while(|block| block.marks.is_empty())));
            let row = self.row(stacks.collect(), columns);
            let page = self.pages.last_mut().expect("a page was begun");
            page.put(0.0, page.height, row);
            if blocks.iter().all(|block| block.marks.is_empty()) {
                break;
            }
            self.turn();
        }
    }

    /// `footer` gives each page's, by its number.
    pub fn into_pdf(
        self,
        title: &str,
        language: &str,
        footer: impl Fn(usize) -> Block,
    ) -> anyhow::Result<Vec<u8>> {
        let (mut document, height) = (Document::new(), self.height());
        document.set_metadata(Metadata::new().title(title.to_owned()).language(language.to_owned()));
        for (body, number) in self.pages.into_iter().zip(1..) {
            ensure!(
                body.height <= height + 1.0,
                "page {number} has a text that is longer than a page; shorten it"
            );
            let mut sheet = Block::default();
            sheet.put(MARGIN, MARGIN, body);
            sheet.put(MARGIN, MARGIN + height + FOOTER / 2.0, footer(number));
            let settings = PageSettings::from_wh(self.paper.0, self.paper.1).expect("paper has a size");
            sheet.draw(&mut document.start_page_with(settings).surface());
        }
        document.finish().map_err(|error| anyhow!("can't make the PDF: {error}"))
    }
}

/// How many of `blocks` each column takes, if it is `height` long.
fn shares(blocks: &[Block], height: f32, columns: u8) -> Vec<usize> {
    let mut blocks = blocks.iter().peekable();
    let share = |_| {
        let mut left = height;
        std::iter::from_fn(|| blocks.next_if(|block| block.height <= left).map(|block| left -= block.height))
            .count()
    };
    (0..columns).map(share).collect()
}
