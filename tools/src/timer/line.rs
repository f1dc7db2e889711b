//! What one line of input says.

use anyhow::{Context, Result, bail, ensure};
use rust_decimal::Decimal;
use unicode_normalization::UnicodeNormalization;

pub(super) const MAX_LINE_BYTES: usize = 4096;
pub(super) const MAX_DIGITS: usize = 18;
const MAX_DECIMALS: usize = 9;
const MAX_NAME_LETTERS: usize = 40;
pub(super) const MAX_SECONDS: u32 = 10_000 * 3600;

/// Group separators that can't be taken for a decimal comma, as games and spreadsheets show them.
const SEPARATORS: [char; 6] = ['_', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];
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
            used = number_length(rest);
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
            totals.values.push(Value { number: number(&rest[..used])?, name: None, is_abbreviated });
        }
        rest = &rest[used..];
    }
}

/// How much of the text could belong to a number. A no-break space does only before a group of digits.
fn number_length(text: &str) -> usize {
    let belongs = |at: usize, c: char| match c {
        '0'..='9' | '.' | ',' => true,
        '-' | '−' => at == 0,
        _ if c.is_whitespace() => {
            SEPARATORS.contains(&c)
                && text[at + c.len_utf8()..].bytes().take_while(u8::is_ascii_digit).count() == 3
        }
        _ => SEPARATORS.contains(&c),
    };
    text.char_indices().find(|&(at, c)| !belongs(at, c)).map_or(text.len(), |(at, _)| at)
}

fn number(text: &str) -> Result<Decimal> {
    let unsigned = text.trim_start_matches(['-', '−']);
    // A comma at the end is the punctuation of a list.
    let plain = unsigned.strip_suffix(',').unwrap_or(unsigned).replace(SEPARATORS, "");
    let (whole, decimals) = plain.split_once('.').unwrap_or((&plain, ""));
    let groups: Vec<usize> = whole.split(',').map(str::len).collect();
    let in_thousands = match groups.as_slice() {
        // Groups of two come before the last three in India.
        [1..=3, middle @ .., 3] => {
            middle.iter().all(|digits| matches!(digits, 2 | 3)) && !whole.starts_with('0')
        }
        groups => groups.len() == 1,
    };
    ensure!(
        in_thousands && !decimals.contains(['.', ',']),
        "{text:?} is unclear: commas group thousands, a point starts the decimals, and a space comes between numbers"
    );
    ensure!(
        whole.len() < 2 || !whole.starts_with('0'),
        "{text:?} is unclear: a space comes between numbers, so group thousands with a comma"
    );
    let whole = whole.replace(',', "");
    ensure!(whole.len() + decimals.len() > 0, "{text:?} is not a number");
    ensure!(
        whole.len() <= MAX_DIGITS && decimals.len() <= MAX_DECIMALS,
        "{text:?} passes the limit of {MAX_DIGITS} digits and {MAX_DECIMALS} decimals"
    );
    let size: Decimal = format!("0{whole}.{decimals}0").parse::<Decimal>()?.normalize();
    Ok(if unsigned.len() < text.len() && !size.is_zero() { -size } else { size })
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
