//! HTML, its entities and Anki's sound tags, reduced to text.

use std::borrow::Cow;

use almanac_games::text::Script;
use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::notes::Notes;
use crate::input::clean_lines;

const BLOCKS: [&str; 13] = ["div", "p", "li", "tr", "ul", "ol", "table", "h1", "h2", "h3", "h4", "hr", "pre"];

/// A cell's text, and the files that it named.
#[derive(Debug, Default)]
pub(super) struct Plain {
    pub text: String,
    pub pictures: Vec<String>,
    pub sounds: Vec<String>,
}

/// What a table's cells hold.
#[derive(Clone, Copy, Debug)]
pub(super) enum Markup {
    Html,
    /// Text, in which `&amp;` is an ampersand.
    Entities,
    None,
}

impl Markup {
    pub fn read(self, cell: &str, line: usize, notes: &mut Notes) -> Plain {
        if !cell.contains(['<', '&', '[']) {
            return Plain { text: cell.to_owned(), ..Plain::default() };
        }
        let mut plain = match self {
            Self::Html => from_html(cell),
            Self::Entities => {
                let decoded = html_escape::decode_html_entities(cell);
                if matches!(&decoded, Cow::Owned(decoded) if decoded != cell) {
                    notes.at(
                        line,
                        "entities such as &amp; became their characters; --keep-entities keeps them",
                    );
                }
                Plain { text: decoded.into_owned(), ..Plain::default() }
            }
            Self::None => Plain { text: cell.to_owned(), ..Plain::default() },
        };
        if !matches!(self, Self::Html) && ["<br", "</", "<img "].iter().any(|tag| cell.contains(tag)) {
            notes.at(line, "HTML tags will be shown as they are written; --html takes them out");
        }
        let mut pieces = plain.text.split("[sound:");
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (sound, rest) = piece.split_once(']').unwrap_or((piece, ""));
            plain.sounds.push(sound.to_owned());
            text.push_str(rest);
        }
        text.retain(is_printable);
        Plain { text: clean_lines(&text), ..plain }
    }
}

/// What a browser would show, with a line for each block.
pub(super) fn from_html(html: &str) -> Plain {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut plain, mut script, mut is_hidden) = (Plain::default(), Script::Level, false);
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, opens) = match &token {
            Token::String(text) if !is_hidden => {
                script.write(&String::from_utf8_lossy(text).replace('\n', " "), &mut plain.text);
                continue;
            }
            Token::StartTag(tag) => {
                let source = tag.attributes.get(b"src".as_slice()).filter(|_| tag.name.as_slice() == b"img");
                plain.pictures.extend(source.map(|source| String::from_utf8_lossy(source).into_owned()));
                (&tag.name, true)
            }
            Token::EndTag(tag) => (&tag.name, false),
            _ => continue,
        };
        match &*String::from_utf8_lossy(name) {
            "style" | "script" => is_hidden = opens,
            "sup" | "sub" if !opens => script = Script::Level,
            "sup" => script = Script::Raised,
            "sub" => script = Script::Lowered,
            "br" => plain.text.push('\n'),
            "td" | "th" => plain.text.push(' '),
            // Furigana.
            "rt" => plain.text.push(if opens { '(' } else { ')' }),
            name if BLOCKS.contains(&name) && !plain.text.trim_end_matches(' ').ends_with('\n') => {
                plain.text.push('\n');
            }
            _ => {}
        }
    }
    plain.text.retain(is_printable);
    plain
}

/// An entity can name any character.
fn is_printable(c: char) -> bool {
    c.is_whitespace() || !c.is_control() && c != '\u{fffd}'
}
