//! `fixtures/make.py` writes the files. The fuzzing is seeded and short; `PROPTEST_CASES=100000` makes a long run.

use std::io::{Cursor, Read, Write};

use cfb::CompoundFile;
use excelerate::shared::date::Epoch;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::fault::Unreadable;
use super::number::Format;
use super::{Worksheet, sheets};
use crate::input::Source;
use crate::input::is_workbook;
use crate::{Place, Problem};

const XLSX: &[u8] = include_bytes!("fixtures/shown.xlsx");
const XLS: &[u8] = include_bytes!("fixtures/shown.xls");
const ODS: &[u8] = include_bytes!("fixtures/shown.ods");
const SCRIPTED_XLSX: &[u8] = include_bytes!("fixtures/scripted.xlsx");
const SCRIPTED_XLS: &[u8] = include_bytes!("fixtures/scripted.xls");

/// Under a name that says nothing true.
fn source(bytes: &[u8]) -> Source {
    Source { place: Place::file("list.csv"), bytes: bytes.to_vec() }
}

fn read(bytes: &[u8]) -> Result<Vec<Worksheet>, Problem> {
    sheets(&source(bytes))
}

fn refusal(bytes: &[u8]) -> String {
    read(bytes).unwrap_err().cause
}

/// The sheet of that name, in each of the three formats.
fn in_each_format(name: &str) -> [Worksheet; 3] {
    [XLSX, XLS, ODS].map(|bytes| read(bytes).unwrap().into_iter().find(|sheet| sheet.name == name).unwrap())
}

/// Each row as `number: cell|cell`.
fn rows(sheet: &Worksheet) -> Vec<String> {
    let lines = sheet.rows.iter().map(|row| {
        let cells: Vec<&str> = row.cells.iter().map(|cell| cell.as_deref().unwrap()).collect();
        format!("{}: {}", row.line, cells.join("|"))
    });
    lines.collect()
}

fn causes(sheet: &Worksheet) -> Vec<&str> {
    sheet.faults.iter().map(|fault| &*fault.cause).collect()
}

/// Without the one about pictures, which is on every sheet.
fn notes(sheet: &Worksheet) -> Vec<&str> {
    sheet.notes.iter().map(String::as_str).filter(|note| !note.contains("pictures")).collect()
}

fn zip<N: AsRef<str>, B: AsRef<[u8]>>(parts: impl IntoIterator<Item = (N, B)>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        writer.start_file(name.as_ref(), options).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn unzip(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let parts = (0..archive.len()).map(|index| {
        let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(part.name_raw()).into_owned(), bytes)
    });
    parts.collect()
}

fn compound_file(name: &str, stream: &[u8]) -> Vec<u8> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let mut writer = file.create_stream(name).unwrap();
    writer.write_all(stream).and_then(|()| writer.flush()).unwrap();
    drop(writer);
    file.into_inner().into_inner()
}

fn workbook_stream(xls: &[u8]) -> Vec<u8> {
    let (mut file, mut stream) = (CompoundFile::open(Cursor::new(xls)).unwrap(), Vec::new());
    file.open_stream("Workbook").unwrap().read_to_end(&mut stream).unwrap();
    stream
}

/// `scripted.xlsx` with other rows.
fn xlsx(rows: &str) -> Vec<u8> {
    xlsx_with_strings("", rows)
}

fn xlsx_with_strings(strings: &str, rows: &str) -> Vec<u8> {
    let link = "<Relationship Id='s' Type='/sharedStrings' Target='strings.xml'/></Relationships>";
    let replace = |(name, bytes): (String, Vec<u8>)| {
        let xml = match &*name {
            "xl/worksheets/sheet1.xml" => {
                format!("<x:worksheet><x:sheetData>{rows}</x:sheetData></x:worksheet>")
            }
            "xl/_rels/workbook.xml.rels" => {
                String::from_utf8(bytes).unwrap().replace("</Relationships>", link)
            }
            _ => String::from_utf8(bytes).unwrap(),
        };
        (name, xml)
    };
    zip(unzip(SCRIPTED_XLSX)
        .into_iter()
        .map(replace)
        .chain([("xl/strings.xml".into(), format!("<sst>{strings}</sst>"))]))
}

fn ods(styles: &str, rows: &str) -> Vec<u8> {
    let body = format!("<body><spreadsheet><table name='Sheet'>{rows}</table></spreadsheet></body>");
    zip([(
        "content.xml",
        format!("<document><automatic-styles>{styles}</automatic-styles>{body}</document>"),
    )])
}

fn show(number: f64, code: &str) -> Result<String, Unreadable> {
    let shown = Format::parse(code).ok_or(Unreadable::UnknownFormat)?.number(number, Epoch::Windows1900)?;
    Ok(shown.trim().to_owned())
}

#[test]
fn numbers_and_dates_are_read_as_shown() {
    let shown = [
        "0.3",
        "-7",
        "2.50",
        "1.01",
        "1,234,567",
        "12.5%",
        "-£1,234.50",
        "1 3/4",
        "6.02E+23",
        "00042",
        "5 cm",
        "20 July 1969",
        "Thursday 09/11/1989",
        "1:30 PM",
        "36:00",
        "1|2|3.5|TRUE",
    ];
    let expected: Vec<String> = (1..).zip(shown).map(|(line, text)| format!("{line}: {text}")).collect();
    for sheet in in_each_format("Numbers") {
        assert_eq!(rows(&sheet), expected);
        assert!(sheet.faults.is_empty() && notes(&sheet).is_empty());
    }
}

#[test]
fn text_keeps_its_raised_runs_its_lines_and_its_place() {
    let long = format!("5: {}{}²", "a".repeat(4000), "ż".repeat(4000));
    let expected = [
        "1: 10⁻¹ and H₂O",
        "2: e^(iπ)",
        "3: x + y = 5\nx - y = 1",
        "4: złoty & <日本> 🙂",
        &long,
        "9: ||far",
    ];
    for sheet in in_each_format("Text") {
        assert_eq!(rows(&sheet), expected);
        assert!(sheet.faults.is_empty() && notes(&sheet).is_empty());
    }
}

#[test]
fn formulas_give_their_results_and_a_bad_cell_spoils_only_itself() {
    for sheet in in_each_format("Formulas") {
        assert_eq!(rows(&sheet), ["1: 25%|ab|FALSE", "2: |", "3: "]);
        let [error, symbol] = &sheet.faults[..] else { panic!("{:?}", sheet.faults) };
        assert_eq!((error.line, error.column, &*error.cause), (2, 1, "cell B2 shows the error #DIV/0!"));
        assert!(
            symbol.cause.starts_with("cell A3 uses a font such as Symbol") && symbol.fix.contains("font")
        );
    }
}

#[test]
fn merged_hidden_and_floating_things_are_noted() {
    for sheet in in_each_format("Layout") {
        assert_eq!(rows(&sheet), ["1: Title", "3: Unit|one|1", "4: Unit|two|2", "5: |old"]);
        let expected = [
            "cells in hidden rows or columns were read too: C3, B4, C4",
            "cells merged down were read in each of their rows: A3",
        ];
        assert_eq!(notes(&sheet), expected);
    }
    for bytes in [XLSX, ODS] {
        assert_eq!(read(bytes).unwrap()[0].notes, ["the workbook's pictures were left out"]);
    }
}

#[test]
fn a_hidden_sheet_is_marked_and_an_empty_one_left_out() {
    for bytes in [XLSX, XLS, ODS] {
        assert!(is_workbook(&source(bytes)));
        let sheets = read(bytes).unwrap();
        let found: Vec<_> = sheets.iter().map(|sheet| (&*sheet.name, sheet.hidden)).collect();
        let shown = ["Numbers", "Text", "Formulas", "Layout"].map(|name| (name, false));
        assert_eq!(found, [&shown[..], &[("Hidden", true)]].concat());
    }
}

#[test]
fn dates_may_count_from_1904_and_a_scripts_formula_has_no_result() {
    for bytes in [SCRIPTED_XLSX, SCRIPTED_XLS] {
        let sheet = &read(bytes).unwrap()[0];
        assert_eq!(rows(sheet), ["1: Sun 20 Jul 1969|1969-07-20||²"]);
        assert_eq!(causes(sheet), ["cell C1 has a formula whose result was not saved"]);
        assert!(sheet.notes[0].ends_with("were read as year-month-day: B1"));
    }
}

#[test]
fn the_rarer_cells_of_an_xlsx_are_read() {
    let bytes = xlsx(
        "<row><c t='inlineStr'><is><t>東京</t><rPh><t>トウキョウ</t></rPh></is></c>\
         <c t='str'><v>a_x000D_b _x005F_x0041_ &#233;<![CDATA[<]]></v></c><c t='d' s='1'><v>1969-07-20</v></c></row>\
         <row><c><f>A1</f><v/></c><c t='e'><v>#SPILL!</v></c><c r='IW2'><v>1</v></c></row>",
    );
    let sheet = &read(&bytes).unwrap()[0];
    assert_eq!(rows(sheet), ["1: 東京|a\nb _x0041_ é<|", "2: |"]);
    assert_eq!(
        causes(sheet),
        [
            "cell C1 has a number format that can't be reproduced",
            "cell A2 has a formula whose result was not saved",
            "cell B2 shows the error #VALUE!"
        ]
    );
    assert_eq!(sheet.notes, ["cells past the limit of 256 columns were left out: IW2"]);
}

#[test]
fn shared_strings_keep_their_numbers_and_lose_their_phonetic_guides() {
    let bytes = xlsx_with_strings(
        "<si/><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si><si><t>a_x000D_\nb</t></si>",
        "<row><c t='s'><v>1</v></c><c t='s'><v>0</v></c><c/><c t='s'><v>2</v></c></row>",
    );
    assert_eq!(rows(&read(&bytes).unwrap()[0]), ["1: 東京|||a\nb"]);
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
}

/// An `.xls` with more records at the end of its last sheet.
fn xls_with(xls: &[u8], records: &[Vec<u8>]) -> Vec<u8> {
    let mut stream = workbook_stream(xls);
    let last = stream.windows(4).rposition(|bytes| bytes == record(0x000a, &[])).unwrap();
    stream.splice(last..last, records.concat());
    compound_file("Workbook", &stream)
}

/// A cell in column A that uses a shared string of `shown.xls`.
fn label(row: u16, string: u8) -> Vec<u8> {
    record(0x00fd, &[&row.to_le_bytes()[..], &[0, 0, 15, 0, string, 0, 0, 0]].concat())
}

#[test]
fn the_numbers_in_a_chart_are_not_cells_of_an_xls() {
    let number = |column: u8| record(0x0203, &[&[0, 0, column, 0, 0, 0][..], &7_f64.to_le_bytes()].concat());
    let bytes = xls_with(
        SCRIPTED_XLS,
        &[record(0x0809, &[0, 6, 0x20, 0]), number(0), record(0x000a, &[]), number(4)],
    );
    assert_eq!(rows(&read(&bytes).unwrap()[0]), ["1: Sun 20 Jul 1969|1969-07-20||²|7"]);
}

#[test]
fn an_xls_may_use_a_string_again_but_not_without_limit() {
    let sheets = read(&xls_with(XLS, &[label(1, 0), label(2, 1)])).unwrap();
    assert_eq!(rows(&sheets[4]), ["1: key", "2: 10⁻¹ and H₂O", "3: e^(iπ)"]);
    let long = Vec::from_iter((1..60_000).map(|row| label(row, 4)));
    assert!(refusal(&xls_with(XLS, &long)).contains("limit of 100 MB"));
    assert!(refusal(&xls_with(XLS, &[label(1, 200)])).contains("a cell's text is missing"));
}

#[test]
fn a_chart_sheet_may_share_a_file_name_with_a_worksheet_but_no_sheet_is_read_twice() {
    let with_link = |kind: &str| {
        let mut parts = unzip(SCRIPTED_XLSX);
        let (_, links) = parts.iter_mut().find(|(name, _)| name.ends_with("workbook.xml.rels")).unwrap();
        let link =
            format!("<Relationship Id='c' Type='/{kind}' Target='{kind}s/sheet1.xml'/></Relationships>");
        *links = String::from_utf8_lossy(links).replace("</Relationships>", &link).into();
        zip(parts)
    };
    assert_eq!(read(&with_link("chartsheet")).unwrap().len(), 1);
    assert!(refusal(&with_link("worksheet")).contains("a sheet is listed twice"));
}

#[test]
fn a_style_that_is_given_in_two_forms_counts_once() {
    let both = "<mc:AlternateContent><mc:Choice><xf/></mc:Choice><mc:Fallback><xf/></mc:Fallback></mc:AlternateContent>";
    let styles = format!("<styleSheet><cellXfs>{both}<xf numFmtId='9'/><xf/></cellXfs></styleSheet>");
    let mut parts = unzip(&xlsx("<row><c s='1'><v>0.5</v></c><c s='7'><v>1</v></c></row>"));
    parts.iter_mut().find(|(name, _)| name == "xl/styles.xml").unwrap().1 = styles.into();
    let sheet = &read(&zip(parts)).unwrap()[0];
    assert_eq!(rows(sheet), ["1: 50%|"]);
    assert_eq!(causes(sheet), ["cell B1 has a number format that can't be reproduced"]);
}

#[test]
fn the_rarer_cells_of_an_ods_are_read() {
    let bytes = ods(
        "<style family='table-cell' name='up'><text-properties text-position='33% 58%'/></style>\
         <style family='table-cell' name='heir' parent-style-name='up'/>",
        "<table-column/><table-column default-cell-style-name='heir'/>\
         <table-row-group><table-row number-rows-repeated='2'>\
         <table-cell number-columns-spanned='1'><p>a<s c='4000000000'/>b<line-break/><a>c</a></p></table-cell>\
         <table-cell><p>2</p></table-cell><table-cell number-columns-repeated='2' value-type='float' value='0.5'><p>0.5</p></table-cell>\
         </table-row></table-row-group>\
         <table-row number-rows-repeated='1000'><table-cell number-columns-repeated='4000000000'/></table-row>\
         <table-row><table-cell formula='of:=1'/><table-cell value-type='date' date-value='1969-07-20'/></table-row>",
    );
    let sheet = &read(&bytes).unwrap()[0];
    assert_eq!(rows(sheet), ["1: a b\nc|²|0.5|0.5", "2: a b\nc|²|0.5|0.5", "1003: |"]);
    let faults = [
        "cell A1003 has a formula whose result was not saved",
        "cell B1003 has a number format that can't be reproduced",
    ];
    assert_eq!(causes(sheet), faults);
}

#[test]
fn formats_round_and_sign_as_a_spreadsheet_does() {
    for (number, code, shown) in [
        (1.0 / 3.0, "General", "0.333333333"),
        (9_780_306_406_157.0, "General", "9780306406157"),
        (6.022e23, "General", "6.022E+23"),
        (1.6e-19, "General", "1.6E-19"),
        (0.000_05, "General", "0.00005"),
        (2.5, "\"x = \"General\" cm\"", "x = 2.5 cm"),
        (-2.5, "General;[Red]\\-General", "-2.5"),
        (0.285, "0%", "29%"),
        (-0.001, "0.00", "0.00"),
        (1500.0, "0,\"k\"", "2k"),
        (2.25, "0.###############", "2.25"),
        (999_999_999_999_999.0, "#,##0.00", "999,999,999,999,999.00"),
        (9.999, "0.00E+00", "1.00E+01"),
        (1.25, "0.0E+00\" m\"", "1.3E+00 m"),
        (-1.5, "# ?/?\\\"", "-1 1/2\""),
        (-3.0, "0;(0)", "(3)"),
        (-3.0, "[<10]0.0;0", "-3.0"),
        (0.0, "0;-0;\"none\"", "none"),
        (1234.5, "_-* #,##0.00\\ [$€-407]_-;\\-* #,##0.00\\ [$€-407]_-;_-@_-", "1,234.50 €"),
        (5.5, "@", "5.5"),
        (25_404.999_999_9, "yyyy-mm-dd hh:mm:ss", "1969-07-21 00:00:00"),
        (25404.0, "[$-407]dd.mm.yyyy;@", "20.07.1969"),
        (25404.0, "[$-809]d mmm yy", "20 Jul 69"),
    ] {
        assert_eq!(show(number, code).as_deref(), Ok(shown), "{number} as {code}");
    }
    assert_eq!(Format::parse("\"Mr \"@").unwrap().text("Li".into()), "Mr Li");
}

#[test]
fn what_a_format_would_get_wrong_is_a_fault() {
    for (number, code, why) in [
        (1e20, "#,##0", Unreadable::TooManyDigits),
        (std::f64::consts::PI, "0.000000000000", Unreadable::TooManyDigits),
        (1e10, "?/?", Unreadable::TooManyDigits),
        (5.0, "0.0 km", Unreadable::UnknownFormat),
        (0.5, "ss.0000000000", Unreadable::UnknownFormat),
        (-40000.0, "d mmmm yyyy", Unreadable::DateOutOfRange),
        (25404.0, "[$-416]d \"de\" mmmm", Unreadable::ForeignDate),
        (25404.0, "[$-fr-FR]dddd", Unreadable::ForeignDate),
        (25404.0, "[$-411]ggge\"年\"", Unreadable::UnknownFormat),
        (25404.0, "[$-1060401]d/m/yyyy", Unreadable::UnknownFormat),
        (5.0, "[DBNum1]General", Unreadable::UnknownFormat),
    ] {
        assert_eq!(show(number, code), Err(why), "{number} as {code}");
    }
}

#[test]
fn a_file_that_cant_be_read_is_refused_with_its_cause() {
    let stream = workbook_stream(SCRIPTED_XLS);
    let file_pass = [&stream[..20], b"\x2f\0\0\0", &stream[20..]].concat();
    let manifest = "<manifest><file-entry><encryption-data/></file-entry></manifest>";
    for (bytes, cause) in [
        (include_bytes!("fixtures/password.xlsx").to_vec(), "protected by a password"),
        (compound_file("Workbook", &file_pass), "protected by a password"),
        (zip([("content.xml", "?"), ("META-INF/manifest.xml", manifest)]), "protected by a password"),
        (XLSX[..XLSX.len() / 2].to_vec(), "is damaged"),
        (compound_file("Workbook", &workbook_stream(XLS)[..5000]), "is damaged: it is cut short"),
        (zip([("content.xml", "<a><body><spreadsheet><table>")]), "is damaged: it is cut short"),
        (xlsx("<row><c t='s'><v>9</v></c></row>"), "is damaged: a cell's text is missing"),
        (xlsx("<row><c r='B1'><v>1</v></c><c r='A1'><v>1</v></c></row>"), "its cells are out of order"),
        (compound_file("Book", b""), "Excel 95"),
        (zip([("xl/workbook.bin", "")]), ".xlsb"),
        (zip([("word/document.xml", "")]), "a Word document"),
        (zip([("collection.anki2", "")]), "an Anki package"),
        (zip([("content.xml", "<a><body><text/></body></a>")]), "an OpenDocument text"),
        (zip([("list.csv", "a,b")]), "a zip archive"),
        (b"a,b".to_vec(), "not a workbook"),
    ] {
        assert!(refusal(&bytes).contains(cause), "{} lacks {cause}", refusal(&bytes));
    }
    assert!(!is_workbook(&source(b"PK,Pakistan")));
}

#[test]
fn a_small_file_that_asks_for_much_is_refused() {
    let repeated = |skipped: usize, text: &str| {
        let cells = format!(
            "<table-cell number-columns-repeated='{skipped}'/><table-cell><p>{text}</p></table-cell>"
        );
        ods("", &format!("<table-row number-rows-repeated='4000000000'>{cells}</table-row>"))
    };
    assert!(refusal(&repeated(255, "a")).contains("limit of five million cells"));
    assert!(refusal(&repeated(1, "a")).contains("limit of a million rows"));
    assert!(refusal(&repeated(1, &" ".repeat(1 << 20))).contains("limit of 100 MB"));
    assert!(
        refusal(&xlsx(&"<row><c r='IV1'><v>1</v></c></row>".repeat(20_000))).contains("five million cells")
    );
    let uses = "<row><c t='s'><v>0</v></c></row>".repeat(2000);
    let runs = format!("<si>{}</si>", "<r><t>a</t></r>".repeat(1000));
    assert!(refusal(&xlsx_with_strings(&runs, &uses)).contains("limit of 100 MB"));
    assert!(refusal(&repeated(1, &"a<s/>".repeat(40_000))).contains("limit of 2 MB"));
    assert!(
        refusal(&xlsx_with_strings(&format!("<si><t>{}</t></si>", "a".repeat(3 << 20)), ""))
            .contains("limit of 2 MB")
    );
    assert!(refusal(&ods("", &"<a>".repeat(1000))).contains("nests too deeply"));
}

/// Where to cut, how much, and what to put there.
type Edit = (Index, usize, Vec<u8>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    const PIECES: [&[u8]; 12] =
        [b"", b"0", b"9", b"-1", b"4294967295", b"1e999", b"\"", b"<", b"&", b"_x", b"\xff\xff", b"\0\0"];
    let piece =
        prop_oneof![select(&PIECES[..]).prop_map(Vec::from), prop::collection::vec(any::<u8>(), 1..3)];
    prop::collection::vec((any::<Index>(), 0..3_usize, piece), 1..4)
}

/// Writes over bytes, since a binary file with any moved is refused at once.
fn overwrite(mut bytes: Vec<u8>, edits: Vec<Edit>) -> Vec<u8> {
    for (at, _, piece) in edits {
        let at = at.index(bytes.len());
        bytes[at..].iter_mut().zip(piece).for_each(|(old, new)| *old = new);
    }
    bytes
}

/// Changes the starts of attributes' values and of texts, which mostly leaves the XML well formed.
fn rewrite(mut xml: Vec<u8>, edits: Vec<Edit>) -> Vec<u8> {
    for (at, length, piece) in edits {
        let starts: Vec<usize> =
            (2..xml.len()).filter(|&at| matches!(&xml[at - 2..at], b"=\"" | b"v>" | b"t>")).collect();
        let at = *at.get(&starts);
        xml.splice(at..xml.len().min(at + length), piece);
    }
    xml
}

fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let raw = (select(&[XLSX, XLS, ODS, SCRIPTED_XLS][..]), edits());
    let records = (select(&[XLS, SCRIPTED_XLS][..]), edits());
    let parts = (select(&[XLSX, ODS][..]), any::<Index>(), edits()).prop_map(|(bytes, part, edits)| {
        let mut parts = unzip(bytes);
        parts.retain(|(name, _)| name.ends_with(".xml") || name.ends_with(".rels"));
        parts.retain(|(name, _)| {
            !name.starts_with("docProps") && !["meta.xml", "settings.xml"].contains(&&**name)
        });
        let (_, xml) = part.get_mut(&mut parts);
        *xml = rewrite(std::mem::take(xml), edits);
        zip(parts)
    });
    prop_oneof![
        1 => raw.prop_map(|(bytes, edits)| overwrite(bytes.to_vec(), edits)),
        2 => records.prop_map(|(xls, edits)| compound_file("Workbook", &overwrite(workbook_stream(xls), edits))),
        3 => parts,
    ]
}

fn format_code() -> impl Strategy<Value = String> {
    const PIECES: [&str; 40] = [
        "0",
        "#",
        "?",
        "0000000000",
        "??????????",
        ".",
        ",",
        "%",
        "E+",
        "e-",
        "/",
        "/8",
        "/0",
        " ",
        ";",
        "@",
        "\"é\"",
        "\\",
        "_",
        "*",
        "é",
        "General",
        "yyyy",
        "mmmmm",
        "m",
        "dddd",
        "h",
        "ss",
        "[h]",
        "AM/PM",
        "[<1]",
        "[Red]",
        "[$€-407]",
        "[",
        "B2",
        "bb",
        "]",
        "[Color",
        "[$",
        "İ",
    ];
    prop::collection::vec(select(&PIECES[..]), 0..8).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_workbook_is_read_in_order_or_refused_with_a_fix(bytes in damaged().no_shrink()) {
        match read(&bytes) {
            Err(problem) => prop_assert!(!problem.fix.is_empty() && problem.cause.len() < 1000),
            Ok(sheets) => for sheet in sheets {
                prop_assert!(sheet.rows.is_sorted_by(|a, b| a.line < b.line));
                for fault in &sheet.faults {
                    prop_assert!(sheet.rows.iter().any(|row| row.line == fault.line && fault.column < row.cells.len()));
                }
            },
        }
    }

    #[test]
    fn any_number_in_any_format_is_shown_briefly_or_refused(
        code in format_code(),
        numbers in prop::collection::vec(prop_oneof![prop::num::f64::ANY, -2.0..2.0, 0.0..3e6, 0.0..1e16], 20),
    ) {
        for number in numbers {
            prop_assert!(show(number, &code).map_or(true, |shown| shown.len() < 1000));
        }
    }
}
