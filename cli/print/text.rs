//! Text in any script, shaped and broken into lines.

use std::cell::RefCell;
use std::collections::HashMap;

use anyhow::bail;
use cosmic_text::{
    Align, Attrs, Buffer, Family, FontSystem, LayoutGlyph, LayoutRun, Metrics, Shaping, Stretch, Style,
    Weight, fontdb,
};
use dejavu::sans_condensed;
use krilla::geom::Point;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::block::{BLACK, Block, Glyphs, Mark, Shade};

const LINE_HEIGHT: f32 = 1.25;

#[derive(Clone, Copy)]
pub struct Face {
    pub size: f32,
    weight: Weight,
    style: Style,
    shade: Shade,
}

impl Face {
    pub fn plain(size: f32) -> Self {
        Self { size, weight: Weight::NORMAL, style: Style::Normal, shade: BLACK }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::BOLD, ..Self::plain(size) }
    }

    pub fn italic(size: f32) -> Self {
        Self { style: Style::Italic, ..Self::plain(size) }
    }

    pub fn shaded(self, shade: Shade) -> Self {
        Self { shade, ..self }
    }

    fn attributes(self) -> Attrs<'static> {
        let family = Attrs::new().family(Family::Name("DejaVu Sans")).stretch(Stretch::SemiCondensed);
        family.weight(self.weight).style(self.style).metadata(self.shade.into())
    }
}

/// Sets text in the font that Almanac carries, and in the computer's own for letters that it lacks.
pub struct Typesetter {
    /// Whether lines begin at the right. That goes by the game's language, so that a list in two scripts stays in line.
    pub is_rtl: bool,
    fonts: RefCell<FontSystem>,
    embedded: RefCell<HashMap<fontdb::ID, Option<Font>>>,
    /// The first letter that no font has.
    missing: RefCell<Option<String>>,
}

impl Typesetter {
    pub fn new(language: &str, is_rtl: bool) -> Self {
        let mut fonts = fontdb::Database::new();
        for font in [sans_condensed::regular(), sans_condensed::bold(), sans_condensed::oblique()] {
            fonts.load_font_data(font.to_vec());
        }
        fonts.load_system_fonts();
        let fonts = FontSystem::new_with_locale_and_db(language.to_owned(), fonts).into();
        Self { is_rtl, fonts, embedded: RefCell::default(), missing: RefCell::default() }
    }

    /// Fails if any letter so far would be printed as an empty box.
    pub fn check_letters(&self) -> anyhow::Result<()> {
        match &*self.missing.borrow() {
            Some(letter) => bail!(
                "no font on this computer can print {letter:?}; install one that can, such as Noto Sans for its script"
            ),
            None => Ok(()),
        }
    }

    /// As wide as it needs to be.
    pub fn line(&self, text: &str, face: Face) -> Block {
        self.set(&[(text, face)], None)
    }

    /// In smaller type if it would be wider than `width`.
    pub fn fitted(&self, text: &str, face: Face, width: f32) -> Block {
        let line = self.line(text, face);
        if line.width <= width {
            line
        } else {
            self.line(text, Face { size: face.size * width / line.width, ..face })
        }
    }

    pub fn paragraph(&self, text: &str, face: Face, width: f32) -> Block {
        self.set(&[(text, face)], Some(width))
    }

    /// A paragraph of several faces, with `label` in a margin of `indent` on the side where lines begin.
    pub fn item(&self, label: Block, indent: f32, spans: &[(&str, Face)], width: f32) -> Block {
        let text = self.set(spans, Some(width - indent));
        let (mut item, space) = (Block::sized(width, 0.0), 0.5 * spans[0].1.size);
        if self.is_rtl {
            item.put(width - indent + space, 0.0, label);
        } else {
            item.put_right(indent - space, 0.0, label);
        }
        item.put(if self.is_rtl { 0.0 } else { indent }, 0.0, text);
        item
    }

    /// All spans take the size of the first.
    fn set(&self, spans: &[(&str, Face)], width: Option<f32>) -> Block {
        if spans.iter().all(|(text, _)| text.is_empty()) {
            return Block::default();
        }
        let face = spans[0].1;
        let mut buffer = Buffer::new_empty(Metrics::relative(face.size, LINE_HEIGHT));
        buffer.set_size(width, None);
        let spans = spans.iter().map(|(text, face)| (*text, face.attributes()));
        let side = if self.is_rtl { Align::Right } else { Align::Left };
        buffer.set_rich_text(spans, &face.attributes(), Shaping::Advanced, Some(side));
        buffer.shape_until_scroll(&mut self.fonts.borrow_mut(), false);
        let mut block = Block::default();
        for line in buffer.layout_runs() {
            block.width = block.width.max(width.unwrap_or(line.line_w));
            block.height = line.line_top + line.line_height;
            let mut glyphs = Vec::from_iter(line.glyphs);
            glyphs.sort_by(|a, b| a.x.total_cmp(&b.x));
            for run in glyphs.chunk_by(|a, b| (a.font_id, a.metadata) == (b.font_id, b.metadata)) {
                block.marks.extend(self.glyphs(&line, run).map(Mark::Text));
            }
        }
        block
    }

    /// `run` is of one font and shade, from left to right.
    fn glyphs(&self, line: &LayoutRun<'_>, run: &[&LayoutGlyph]) -> Option<Glyphs> {
        let (first, font) = (run[0], self.font(run[0].font_id));
        if let Some(glyph) = run.iter().find(|glyph| glyph.glyph_id == 0 || font.is_none()) {
            self.missing.borrow_mut().get_or_insert_with(|| line.text[glyph.start..glyph.end].to_owned());
        }
        let glyphs = run.iter().enumerate().map(|(place, glyph)| {
            let advance = run.get(place + 1).map_or(glyph.w, |next| next.x - glyph.x) / glyph.font_size;
            let id = GlyphId::new(glyph.glyph_id.into());
            KrillaGlyph::new(id, advance, glyph.x_offset, glyph.y_offset, 0.0, glyph.start..glyph.end, None)
        });
        Some(Glyphs {
            start: Point::from_xy(first.x, line.line_y),
            glyphs: glyphs.collect(),
            font: font?,
            text: line.text.to_owned(),
            size: first.font_size,
            shade: first.metadata as Shade,
        })
    }

    fn font(&self, id: fontdb::ID) -> Option<Font> {
        let read = || {
            self.fonts
                .borrow()
                .db()
                .with_face_data(id, |data, index| Font::new(data.to_vec().into(), index))?
        };
        self.embedded.borrow_mut().entry(id).or_insert_with(read).clone()
    }
}
