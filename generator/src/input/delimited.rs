//! CSV and TSV.

use super::sheet::{Row, Sheet, clean_lines};

/// The text split at each separator that it might have; its header then tells which one is right.
pub(super) fn readings(text: &str) -> Vec<Sheet> {
    let sheet = |text, separator| Sheet { name: None, rows: split(text, separator).collect() };
    match declared_separator(text) {
        Some((separator, rest)) => vec![sheet(rest, separator)],
        None => {
            let used = [b';', b'\t'].into_iter().filter(|separator| text.as_bytes().contains(separator));
            used.chain([b',']).map(|separator| sheet(text, separator)).collect()
        }
    }
}

/// The separator that a first line such as `sep=;` names, and the rest of the text. That line's end stays, so that
/// lines keep their numbers.
pub(crate) fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let first = text.lines().next()?;
    let separator = first.trim_start_matches('"').to_lowercase().strip_prefix("sep=")?.bytes().next()?;
    separator.is_ascii().then(|| (separator, &text[first.len()..]))
}

/// The rows that are not empty.
pub(crate) fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut record, mut start, mut line) = (csv::StringRecord::new(), 0, 1);
    let rows = std::iter::from_fn(move || {
        // Reading can't fail: the source is a `str`, and rows may have any length.
        reader.read_record(&mut record).unwrap_or(false).then(|| {
            let end = reader.position().byte() as usize;
            let (span, raw) = (&text[start..end], text[start..end].trim_start_matches('\n'));
            let row = Row {
                line: line + span.len() - raw.len(),
                cells: record.iter().map(|cell| Ok(clean_lines(unquote_indented(cell)))).collect(),
                damage: (!is_well_quoted(raw, &record))
                    .then_some("a quotation mark opens a cell and doesn't close it"),
            };
            (start, line) = (end, line + span.matches('\n').count());
            row
        })
    });
    rows.filter(|row| row.filled().next().is_some())
}

/// Someone who types `a, "b"` means the quotes as CSV's, though the space keeps them from being read so.
fn unquote_indented(cell: &str) -> &str {
    let inner = cell.strip_prefix(' ').and_then(|rest| rest.trim().strip_prefix('"')?.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)
}

/// The reader makes the best of a stray quote by swallowing the lines after it, which would lose entries.
fn is_well_quoted(mut raw: &str, record: &csv::StringRecord) -> bool {
    for cell in record {
        let length = if let Some(quoted) = raw.strip_prefix('"') {
            let escaped = cell.replace('"', "\"\"");
            // Spaces may follow the closing quote.
            let closes = |at: usize| quoted.starts_with(&escaped[..at]) && quoted[at..].starts_with('"');
            if !(escaped.trim_end_matches(' ').len()..=escaped.len()).any(closes) {
                return false;
            }
            escaped.len() + 2
        } else {
            cell.len()
        };
        raw = raw.get(length + 1..).unwrap_or_default();
    }
    true
}

/// A CSV file of `rows`, which are all as wide as `header`.
pub(crate) fn to_csv<'a>(
    header: &[&str],
    mut rows: impl Iterator<Item = Vec<&'a str>>,
    quotes: csv::QuoteStyle,
) -> Vec<u8> {
    let mut file = csv::WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
    let written = file.write_record(header).and_then(|()| rows.try_for_each(|row| file.write_record(row)));
    written.expect("rows of one width, into memory");
    file.into_inner().expect("a vector takes any bytes")
}
