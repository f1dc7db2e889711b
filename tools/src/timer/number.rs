//! Reading a number as a game shows it.

use anyhow::{Result, ensure};
use rust_decimal::Decimal;

pub(super) const MAX_DIGITS: usize = 18;
const MAX_DECIMALS: usize = 9;

/// Group separators that can't be taken for a decimal comma, as games and spreadsheets show them.
const SEPARATORS: [char; 6] = ['_', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];

/// How much of the text could belong to a number. A no-break space does only before a group of digits.
pub(super) fn length(text: &str) -> usize {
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

pub(super) fn parse(text: &str) -> Result<Decimal> {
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
