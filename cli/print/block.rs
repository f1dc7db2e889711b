//! A part of a page that is never split. Lengths are in points, from its top left corner.

use krilla::color::luma;
use krilla::geom::{Path, PathBuilder, Point, Rect, Size, Transform};
use krilla::image::Image;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, KrillaGlyph};

/// All is in shades of one ink, as a newspaper's plate or a school's copier wants it.
pub type Shade = u8;
pub const BLACK: Shade = 0;
pub const GREY: Shade = 90;
pub const LIGHT: Shade = 215;

/// Glyphs of one font, side by side.
pub struct Glyphs {
    pub start: Point,
    pub glyphs: Vec<KrillaGlyph>,
    pub font: Font,
    /// What they stand for, so that it can be copied and searched.
    pub text: String,
    pub size: f32,
    pub shade: Shade,
}

pub enum Mark {
    Text(Glyphs),
    Area(Path, Shade),
    Outline(Path, f32),
    Picture(Image, Size),
    Block(f32, f32, Block),
}

#[derive(Default)]
pub struct Block {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
}

fn path(draw: impl FnOnce(&mut PathBuilder)) -> Option<Path> {
    let mut builder = PathBuilder::new();
    draw(&mut builder);
    builder.finish()
}

fn rectangle((x, y): (f32, f32), (width, height): (f32, f32)) -> Option<Path> {
    let rect = Rect::from_xywh(x, y, width, height)?;
    path(|path| path.push_rect(rect))
}

impl Block {
    pub fn sized(width: f32, height: f32) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    pub fn gap(height: f32) -> Self {
        Self::sized(0.0, height)
    }

    /// One below the other.
    pub fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        blocks.into_iter().for_each(|block| stack.put(0.0, stack.height, block));
        stack
    }

    /// With space below, unless it is empty.
    pub fn spaced(mut self, space: f32) -> Self {
        self.height += if self.marks.is_empty() { 0.0 } else { space };
        self
    }

    /// In the middle of `width`.
    pub fn centred(self, width: f32) -> Self {
        let mut row = Self::sized(width, 0.0);
        row.put((width - self.width) / 2.0, 0.0, self);
        row
    }

    /// As a heading, which stays with the first of `blocks`.
    pub fn leading(self, blocks: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut blocks = blocks.into_iter();
        [Self::stack([self].into_iter().chain(blocks.next()))].into_iter().chain(blocks).collect()
    }

    /// Grows to hold `block`.
    pub fn put(&mut self, x: f32, y: f32, block: Self) {
        (self.width, self.height) = (self.width.max(x + block.width), self.height.max(y + block.height));
        if !block.marks.is_empty() {
            self.marks.push(Mark::Block(x, y, block));
        }
    }

    pub fn put_right(&mut self, right: f32, y: f32, block: Self) {
        self.put(right - block.width, y, block);
    }

    pub fn put_around(&mut self, (x, y): (f32, f32), block: Self) {
        self.put(x - block.width / 2.0, y - block.height / 2.0, block);
    }

    pub fn fill(&mut self, corner: (f32, f32), size: (f32, f32), shade: Shade) {
        self.marks.extend(rectangle(corner, size).map(|path| Mark::Area(path, shade)));
    }

    pub fn frame(&mut self, corner: (f32, f32), size: (f32, f32), weight: f32) {
        self.marks.extend(rectangle(corner, size).map(|path| Mark::Outline(path, weight)));
    }

    pub fn rule(&mut self, from: (f32, f32), to: (f32, f32), weight: f32) {
        let line = path(|path| {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        });
        self.marks.extend(line.map(|path| Mark::Outline(path, weight)));
    }

    pub fn circle(&mut self, (x, y): (f32, f32), radius: f32, weight: f32) {
        // How far along its tangents a quarter of a circle has its control points.
        let reach = 0.5523 * radius;
        let circle = path(|path| {
            path.move_to(x + radius, y);
            for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
                let at = |a: f32, b: f32| (x + a * cos - b * sin, y + a * sin + b * cos);
                let [first, second, end] = [at(radius, reach), at(reach, radius), at(0.0, radius)];
                path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
            }
            path.close();
        });
        self.marks.extend(circle.map(|path| Mark::Outline(path, weight)));
    }

    pub fn draw(self, surface: &mut Surface<'_>) {
        let fill = |shade| Some(Fill { paint: luma::Color::new(shade).into(), ..Fill::default() });
        for mark in self.marks {
            surface.set_fill(None);
            surface.set_stroke(None);
            match mark {
                Mark::Text(Glyphs { start, glyphs, font, text, size, shade }) => {
                    surface.set_fill(fill(shade));
                    surface.draw_glyphs(start, &glyphs, font, &text, size, false);
                }
                Mark::Area(path, shade) => {
                    surface.set_fill(fill(shade));
                    surface.draw_path(&path);
                }
                Mark::Outline(path, width) => {
                    let paint = luma::Color::new(BLACK).into();
                    surface.set_stroke(Some(Stroke {
                        paint,
                        width,
                        line_cap: LineCap::Square,
                        ..Stroke::default()
                    }));
                    surface.draw_path(&path);
                }
                Mark::Picture(image, size) => surface.draw_image(image, size),
                Mark::Block(x, y, block) => {
                    surface.push_transform(&Transform::from_translate(x, y));
                    block.draw(surface);
                    surface.pop();
                }
            }
        }
    }
}
