//! A quiz as a worksheet.

use almanac_games::quiz::v2::{Puzzle, Question};
use krilla::geom::Size;
use krilla::image::Image;

use super::block::{Block, GREY, Mark};
use super::pages::Pages;
use super::text::Face;
use super::{Printable, Setting};

const SIZE: f32 = 11.0;
const INDENT: f32 = 24.0;
const PICTURE_HEIGHT: f32 = 110.0;

impl Printable for Puzzle {
    fn puzzle(&self, setting: &Setting<'_>, pages: &mut Pages) {
        let mut name = setting.setter.line(&setting.words.text("print.name", &[]), Face::plain(SIZE));
        name.rule((name.width + 8.0, SIZE), (0.6 * pages.width(), SIZE), 0.4);
        pages.add(name.spaced(16.0));
        pages.add(setting.setter.paragraph(&self.ask, Face::italic(SIZE), pages.width()).spaced(12.0));
        let width = pages.column_width(2);
        let questions =
            self.questions.iter().zip(1..).map(|(question, number)| asked(question, number, setting, width));
        pages.flow(questions.collect(), 2);
    }

    fn solution(&self, setting: &Setting<'_>, width: f32) -> Vec<Block> {
        let answers = self.questions.iter().zip(1..).map(|(question, number)| {
            let gloss =
                if question.gloss.is_empty() { String::new() } else { format!(" · {}", question.gloss) };
            let spans = [
                (&*question.answers.join(" / "), Face::plain(9.5)),
                (&*gloss, Face::plain(9.5).shaded(GREY)),
            ];
            let number = setting.setter.line(&format!("{number}"), Face::bold(9.5));
            setting.setter.item(number, 20.0, &spans, width).spaced(1.0)
        });
        vec![Block::stack(answers)]
    }
}

fn asked(question: &Question, number: usize, setting: &Setting<'_>, width: f32) -> Block {
    let Setting { setter, words, media } = setting;
    let (inside, plain) = (width - INDENT, Face::plain(SIZE));
    let cue = if question.cue.is_empty() { String::new() } else { format!("\n{}", question.cue) };
    let spans = [(&*question.prompt, plain), (&*cue, Face::italic(SIZE))];
    let mut block = setter.item(setter.line(&number.to_string(), Face::bold(SIZE)), INDENT, &spans, width);
    let mut add = |part: Block| {
        let left = if setter.is_rtl { inside - part.width } else { INDENT };
        block.put(left, block.height + 4.0, part);
    };

    let described =
        |name| setter.paragraph(&words.text(name, &[("{alt}", &question.alt)]), plain.shaded(GREY), inside);
    if let Some(bytes) = media.get(&question.picture) {
        add(picture(&question.picture, bytes, inside).unwrap_or_else(|| {
            eprintln!("warning: the picture of question {number} can't be printed, so its description is; use PNG or JPEG");
            described("print.picture")
        }));
    }
    if !question.audio.is_empty() {
        add(described("print.sound"));
    }
    for choice in &question.choices {
        let mut bubble = Block::sized(SIZE, SIZE);
        bubble.circle((SIZE / 2.0, 0.62 * SIZE), 0.42 * SIZE, 0.6);
        add(setter.item(bubble, 1.6 * SIZE, &[(choice, plain)], inside));
    }
    if question.choices.is_empty() {
        let mut line = Block::sized(inside, 22.0);
        line.rule((0.0, 22.0), (inside, 22.0), 0.4);
        add(line);
    }
    block.spaced(16.0)
}

/// `None` for a format that a PDF can't hold.
fn picture(address: &str, bytes: &[u8], width: f32) -> Option<Block> {
    let read = match address.rsplit('.').next()? {
        "png" => Image::from_png,
        "jpg" => Image::from_jpeg,
        "gif" => Image::from_gif,
        "webp" => Image::from_webp,
        _ => return None,
    };
    let image = read(bytes.to_vec().into(), true).ok()?;
    let (across, down) = (image.size().0 as f32, image.size().1 as f32);
    let scale = (width / across).min(PICTURE_HEIGHT / down);
    let size = Size::from_wh(scale * across, scale * down)?;
    Some(Block { width: size.width(), height: size.height(), marks: vec![Mark::Picture(image, size)] })
}
