//! Damaged files of every text format: each is read or refused with its place, and none panics.
//!
//! The run is seeded and short. `PROPTEST_CASES=100000` makes a long one. Workbooks have their own, beside their reader.

use std::path::Path;

use almanac_games::{KindId, Role};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Destination, Document, Hints, Import};
use crate::input::damage::damaged;
use crate::input::{Folder, Source};
use crate::kind_spec::KindSpec;
use crate::{Place, Problems};

const SAMPLES: [(&str, &str); 14] = [
    (
        "csv",
        "Title\nQuestion #,Question,A,B,C,Correct answer(s),Image\n1,Où?,A) x,B) é,C) z,\"a, c\",\n2,\"P(A|B)\n&amp;\",1,2,,B,\n",
    ),
    ("csv", "sep=;\nq;options;answer;wrong\na, b;\"['x', 'y']\";1;\nc;a) é b) z;0;|x|\nd;1|2\\|3;1\n"),
    ("csv", "question,answer,Answer 2,note\na,|x|,P(A|B)\nb, c,d\nj?b,1/2|0.5\n"),
    (
        "txt",
        "#separator:tab\n#html:true\n#columns:id\tFront\tBack\n#guid column:1\n\"#k\"\t<b>é</b>[sound:a.mp3]<sup>2</sup>\tx&nbsp;y\nk\t{{c1::a::é}} {{c2::b}}\t<img src=a>z\n",
    ),
    ("txt", "Où?\nA. x\nB) é\nANSWER: B\n\nTwo\nlines\nA. 1\nB. 2\nANSWER: A\n"),
    (
        "gift",
        "// c\n$CATEGORY: a/b\n\n::t::[html]Où\\: {=a#é ~%50%b ~c ####g} z\n\nx{T#a}\n\ny{#1:0}\n\nz{=a =b}\n",
    ),
    ("txt", "é - a, b\nb - c - d\nc - e\n"),
    ("txt", "é\ta;b\t\"c\";d\te;"),
    (
        "json",
        "{\"results\": [{\"question\": \"é\", \"correct_answer\": \"a\", \"incorrect_answers\": [\"b\", 2.5]},\n{\"question\": {\"text\": \"b\"}, \"correct_answer\": true}]}",
    ),
    ("json", "[{\"q\": \"a\", \"answers\": [{\"text\": \"é\", \"correct\": true}, {\"text\": \"b\"}]}]"),
    ("json", "[\"apple\",\n\"lemon\"]"),
    ("ts", "/* é */ export const W: string[] = [\n'appl\\x65', // x\n`lemon`,\n]\nlet n = W[0]"),
    ("txt", "word count\nabout 98\nthere 87\nwater 4\n"),
    ("txt", "# é\nWords\nmaple\notter\n"),
];

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\"", "'", "`", ",", ";", "\t", "\n", "\n\n", "\r", "|", "\\", " ", " - ", "\0", "=", "~", "#", "{", "}", "[", "]", "(",
    ")", ":", "::", "%", "<", ">", "&", "&#0;", "&#1;", "é", "İ", "\u{feff}", "\u{2028}", "A", "0", "99999999999999999999",
    "{{c", "}}", "[sound:", "\\u0000", "//", "/*", "?", "A. ", "ANSWER:",
];

fn damaged_file() -> impl Strategy<Value = (&'static str, Vec<u8>)> {
    select(&SAMPLES[..])
        .prop_flat_map(|(extension, sample)| (Just(extension), damaged(sample, select(PIECES))))
}

fn hints() -> impl Strategy<Value = Hints> {
    let separator = prop::option::weighted(0.1, select(&[",", " - ", "é", "\""][..]));
    let answer = prop::option::weighted(0.1, select(&["2", "B", "answer"][..]));
    (prop::bool::weighted(0.15), prop::bool::weighted(0.1), separator, answer).prop_map(
        |(no_header, html, separator, answer)| Hints {
            no_header,
            html,
            separator: separator.map(str::to_owned),
            answers: answer.into_iter().map(str::to_owned).collect(),
            skip_bad: true,
            ..Hints::default()
        },
    )
}

/// The number of entries, each of which is checked to be fit for a list file.
fn import(extension: &str, bytes: Vec<u8>, hints: Hints) -> Result<usize, Problems> {
    let import = Import {
        source: Source { place: Place::file(format!("list.{extension}")), bytes },
        folder: None,
        uploads: Vec::new(),
        guesses: None,
        hints,
    };
    let specs =
        Vec::from_iter(KindId::ALL.iter().copied().map(KindSpec::of).filter(|spec| spec.deck.is_some()));
    let document = Document::open(&import, &specs)?;
    let spec = *document.likely_kinds().last().unwrap();
    let (dealer, folder) =
        ((spec.dealer)(&spec.defaults).unwrap().unwrap(), &mut Folder::new(Path::new("/nowhere")));
    let imported = document.read(spec, folder, "g")?.settle(Destination {
        slug: "g",
        dealer: &*dealer,
        known: &[],
        keeps_repeats: false,
        folder,
    })?;
    assert!(imported.report.to_string().starts_with("Read list."));
    for item in imported.rows.iter().map(|row| &row.item) {
        let is_stray = |c: char| c.is_ascii_control() && c != '\n' || c == '\u{fffd}';
        assert!(item.cells().all(|(_, text)| !text.contains(is_stray)), "{item:?}");
        let is_offered = |answer| item.values(Role::Choices).any(|choice| choice == answer);
        assert!(
            item.values(Role::Choices).next().is_none() || item.values(Role::Answers).any(is_offered),
            "{item:?}"
        );
    }
    Ok(imported.rows.len())
}

#[test]
fn every_sample_is_read_before_it_is_damaged() {
    for (extension, sample) in SAMPLES {
        let read = import(extension, sample.into(), Hints { skip_bad: true, ..Hints::default() });
        assert!(read.as_ref().is_ok_and(|count| *count > 0), "{sample}: {read:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases.max(3000),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_place((extension, bytes) in damaged_file(), hints in hints()) {
        if let Err(problems) = import(extension, bytes, hints) {
            prop_assert!(problems.iter().any(|problem| problem.place.is_some()), "{}", problems);
            prop_assert!(problems.iter().all(|problem| !problem.fix.is_empty()));
        }
    }
}
