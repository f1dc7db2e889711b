//! Damaged files, read as lists, settings and locks: each is read or refused, and none panics or is half read.
//!
//! The run is seeded and short. `PROPTEST_CASES=100000` makes a long one.

use almanac_games::quiz::v2::QuizDealer;
use almanac_games::word::WordDealer;
use almanac_games::{Dealer, ListShape};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::damage::damaged;
use super::{Keys, ListFormat, Source, read_items};
use crate::{Lock, Place, Problems};

const SAMPLES: [&str; 5] = [
    "sep=;\r\nCapitais\r\nPaís;Capital;Nota\r\nJapão;Tóquio|Tokyo;\"a \"\"nova\"\"; capital\"\r\n;;\r\nPeru;Lima;\r\n",
    "prompt,cue,answer\nser, \"eu\",sou\n\"a,\nb\",,c\n",
    "# Words\nword\tnote\nlimão\tfruit\n",
    "title = \"Lição\"\nstart = 2026-01-01\n[look]\naccent = '#fff'\n[[fix]]\nentry = [\"a\", { b = 1.5 }]\n",
    "format 1\nsecret A 1f0c93aa\ninput w 2026-01-01 answers 2 9b1e77d0\n2026-01-01 w=5be1c0de\namend 2026-01-01 w=e02f6a19\nforget w\n",
];

const PIECES: [&[u8]; 16] = [
    b"\"",
    b"\"\"",
    b",",
    b";",
    b"\t",
    b"\n",
    b"\r",
    b"|",
    b" ",
    b"\0",
    b"=",
    b"sep=",
    b"\xef\xbb\xbf",
    b"\xff\xfe",
    b"\xc3\xa9",
    b"PK\x03\x04",
];

fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    select(&SAMPLES[..]).prop_flat_map(|sample| damaged(sample, select(&PIECES[..])))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_place(bytes in damaged_file(), name in select(&["list.csv", "list.txt"][..])) {
        let source = Source { place: Place::file(name), bytes };
        let mut problems = Problems::default();
        for (shape, columns, version) in [(ListShape::Lines, WordDealer::COLUMNS, 1), (ListShape::Table, QuizDealer::COLUMNS, 1), (ListShape::Table, QuizDealer::COLUMNS, 2)] {
            let before = problems.errors();
            let entries = read_items(&source, ListFormat { shape, columns, version }, &mut problems);
            prop_assert!(entries.is_some() || problems.errors() > before);
            for listed in entries.unwrap_or_default() {
                let text = String::from_iter(listed.item.cells().map(|(_, text)| text));
                prop_assert!(!text.contains(|c: char| (c.is_ascii_control() && (c, version) != ('\n', 2)) || c == '\u{fffd}'), "{:?}", text);
            }
        }
        problems.note(Keys::parse(&source));
        problems.note(Lock::parse(&String::from_utf8_lossy(&source.bytes), name));
        prop_assert!(problems.iter().all(|problem| problem.place.is_some() && !problem.fix.is_empty()));
    }
}
