//! Letters that were lost before the file came to us.

use almanac_games::{Item, Role};

use super::notes::Notes;
use crate::Problem;
use crate::input::Listed;

/// One question mark inside a word may be a slip. So many rows with one are an encoding that lacked a letter.
const TELLING: usize = 2;

/// A word with a question mark where a letter would be.
fn lost_letters(item: &Item) -> Option<&str> {
    let texts = item
        .cells()
        .filter(|(column, text)| (column.role == Role::Name || column.role.is_list()) && text.contains('?'));
    let mut words = texts.flat_map(|(_, text)| text.split([' ', '|', '\n']).map(move |word| (word, text)));
    let found = words.find(|(word, text)| {
        let is_address = word.contains(['/', '=']);
        let mut after_marks = word.split('?').skip(1);
        // Among other words, "???" is a gap to fill.
        !is_address && after_marks.any(|rest| rest.starts_with(char::is_lowercase))
            || word.starts_with("???")
                && (!text.contains(char::is_alphanumeric) || text.matches(" ??").count() > 1)
    });
    found.map(|(word, _)| word)
}

/// Takes out the rows that have lost letters. `is_whole` says that the file's encoding can't have lost any.
pub(super) fn take_damaged(rows: &mut Vec<Listed>, is_whole: bool, notes: &mut Notes) -> Vec<Problem> {
    let damaged = Vec::from_iter(rows.iter().filter_map(|row| Some((&row.place, lost_letters(&row.item)?))));
    if is_whole || damaged.len() < TELLING {
        for (place, _) in damaged {
            notes.at(place.line.unwrap_or(0), "a ? inside a word may stand for a letter that was lost");
        }
        return Vec::new();
    }
    let problems = Vec::from_iter(damaged.into_iter().map(|(place, word)| {
        place.error(
            format!("letters were lost from \"{word}\" when this file was saved"),
            "save the original again as \"CSV UTF-8\" or .xlsx; if the ? is meant, name the encoding with --encoding",
        )
    }));
    rows.retain(|row| lost_letters(&row.item).is_none());
    problems
}
