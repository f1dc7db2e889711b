//! The arrays in a JavaScript or TypeScript file. Nothing is run: each is rewritten as JSON, and read as that.

use super::json::Json;
use super::{Read, TextFile};
use crate::import::literals::{array, tokens};

const EXTENSIONS: [&str; 8] = ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"];

pub(super) fn read(file: &TextFile<'_>) -> Read {
    let tokens = EXTENSIONS.contains(&file.extension).then(|| tokens(file.text))?;
    let text = |index: usize| tokens.get(index).map_or("", |token| &token.text);
    let (mut tables, mut name, mut index) = (Vec::new(), "default", 0_usize);
    while index < tokens.len() {
        let before = text(index.wrapping_sub(1));
        if ["const", "let", "var"].contains(&before) || text(index + 1) == ":" && text(index + 2) == "[" {
            name = text(index).trim_matches('"');
        }
        let is_list = ["", "=", ":", "(", "default", "return"].contains(&before)
            && text(index) == "["
            && text(index + 1).starts_with(['"', '{', '[']);
        if !is_list {
            index += 1;
            continue;
        }
        let (source, length) = array(&tokens[index..]);
        let json = Json::new("JavaScript", &source, tokens[index].line);
        match serde_json::from_str(&source) {
            Ok(value) => tables.extend(json.tables(Some(name.to_owned()), value, 0)),
            Err(error) => return Some(Err(json.unreadable(file.place, &error))),
        }
        index += length;
    }
    let none =
        || file.place.error("this script has no array of words", "write them as const WORDS = ['apple', …]");
    Some(if tables.is_empty() { Err(none()) } else { Ok(tables) })
}
