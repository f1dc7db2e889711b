//! What one line of input says.

use anyhow::{Context, Result, bail, ensure};
use rust_decimal::Decimal;
use unicode_normalization::UnicodeNormalization;

use super::number;

pub(super) const MAX_LINE_BYTES: usize = 4096;
const MAX_NAME_LETTERS: usize = 40;
pub(super) const MAX_SECONDS: u32 = 10_000 * 3600;

/// How games abbreviate thousands, millions and billions.
const MULTIPLES: [&str; 4] = ["k", "m", "b", "bn"];

pub(super) enum Line {
    Totals(Totals),
    Pause,
    Unpause,
    Columns,
    Undo,
    Help,
}

#[derive(Default)]
pub(super) struct Totals {
    pub values: Vec<Value>,
    /// `@15:59`: what the clock is to read.
    pub time: Option<u32>,
    /// `=`: report the unchanged columns too.
    pub show: bool,
    /// `!`
    pub finish: bool,
}

pub(super) struct Value {
    pub number: Decimal,
    pub name: Option<String>,
    /// The name may be meant as part of the number, as in `1.5k`.
    pub is_abbreviated: bool,
}

pub(super) fn parse(line: &str) -> Result<Line> {
    ensure!(line.len() <= MAX_LINE_BYTES, "the line is longer than the limit of {MAX_LINE_BYTES} bytes");
    Ok(match line.trim().to_lowercase().as_str() {
        "p" | "pause" => Line::Pause,
        "u" | "unpause" => Line::Unpause,
        "col" | "cols" | "columns" => Line::Columns,
        "undo" => Line::Undo,
        "?" | "help" => Line::Help,
        "show" => Line::Totals(Totals { show: true, ..Totals::default() }),
        comment if comment.starts_with('#') => Line::Totals(Totals::default()),
        _ => Line::Totals(totals(line)?),
    })
}

fn totals(line: &str) -> Result<Totals> {
    let body = line.trim_end_matches(|c: char| c == '!' || c == '=' || c.is_whitespace());
    let marks = &line[body.len()..];
    let mut totals = Totals { show: marks.contains('='), finish: marks.contains('!'), ..Totals::default() };

    let mut rest = body;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        let Some(word) =
            rest.split(|c: char| c.is_whitespace() || c == ';').next().filter(|word| !word.is_empty())
        else {
            return Ok(totals);
        };
        let mut used = word.len();
        if let Some(time) = word.strip_prefix('@') {
            ensure!(totals.time.replace(seconds(time)?).is_none(), "the line has two times");
        } else if word.starts_with(char::is_alphabetic) {
            let Some(value) = totals.values.last_mut().filter(|value| value.name.is_none()) else {
                bail!("{word:?} is not a command, and has no number before it (as in `200 potions`)");
            };
            value.name = Some(name(word)?);
        } else {
            used = number::length(rest);
            let next = rest[used..].chars().next();
            ensure!(
                !word.starts_with('+'),
                "{word:?} looks like a change: give the new total, with no plus sign"
            );
            ensure!(
                used > 0 && next.is_none_or(|c| c.is_whitespace() || c.is_alphabetic() || c == ';'),
                "{word:?} is not a number"
            );
            let suffix = word.get(used..).unwrap_or_default().trim_end_matches(',').to_lowercase();
            let is_abbreviated = MULTIPLES.contains(&suffix.as_str());
            totals.values.push(Value { number: number::parse(&rest[..used])?, name: None, is_abbreviated });
        }
        rest = &rest[used..];
    }
}

/// A column's name, composed so that it is the same however its accents were typed.
pub(super) fn name(word: &str) -> Result<String> {
    let name: String = word.trim_end_matches(',').nfc().collect();
    ensure!(
        name.chars().count() <= MAX_NAME_LETTERS,
        "{name:?} passes the limit of {MAX_NAME_LETTERS} letters"
    );
    ensure!(!name.contains(['!', '=']), "{name:?} has a ! or =, and those go at the end of the line");
    ensure!(!name.contains(','), "{name:?} has a comma: put a space between one value and the next");
    ensure!(!name.contains(char::is_control), "{name:?} has a control character");
    Ok(name)
}

/// Reads `959`, `15:59` or `1:02:03`.
fn seconds(text: &str) -> Result<u32> {
    let add = |total: u32, (index, part): (usize, &str)| {
        let count = part.parse().ok().filter(|&count: &u32| index == 0 || (index < 3 && count < 60))?;
        total.checked_mul(60)?.checked_add(count)
    };
    text.split(':').enumerate().try_fold(0, add).filter(|&seconds| seconds <= MAX_SECONDS).with_context(
        || {
            format!(
                "\"@{}\" is not a time such as @959 or @15:59, within {} hours",
                text.escape_debug(),
                MAX_SECONDS / 3600
            )
        },
    )
}
