//! Whatever a reader is given, it refuses or makes a puzzle that can be played. `PROPTEST_CASES` sets how long to try.

use almanac_games::crossword::{Crossword, Direction};
use almanac_games::{Kind, Outcome, Setup};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::puz::File;
use super::{BARRED_IPUZ, SUNNY_IPUZ, SUNNY_PUZ, read};

const CLUE: &str =
    "(<|>|</|i|b>|sup|script|&|amp;|#x0;| |\n|\\(|\\)|[0-9]|,|-|See |Down|Across|é|İ|=|\\PC){1,12}";

fn assert_refused_or_playable(extension: &str, bytes: &[u8]) {
    let Ok(puzzle) = read(extension, bytes) else { return };
    let cells = puzzle.grid.concat();
    assert!(puzzle.grid.iter().all(|row| row.len() == puzzle.width()));
    assert!(
        [&puzzle.circles, &puzzle.shaded, &puzzle.given]
            .into_iter()
            .flatten()
            .all(|cell| cells[*cell].is_some())
    );
    assert!(puzzle.voids.iter().all(|cell| cells[*cell].is_none()));
    assert!(cells.iter().flatten().all(|answer| !answer.is_empty()));
    for (direction, clue) in puzzle.entries() {
        let step = if direction == Direction::Across { 1 } else { puzzle.width() };
        assert!(
            (0..clue.length)
                .all(|count| cells[clue.row * puzzle.width() + clue.column + count * step].is_some())
        );
        assert!(!clue.text.is_empty() || !clue.links.is_empty());
        assert!(
            clue.parts.is_empty()
                || String::from_iter(clue.parts.iter().map(|part| &*part.text)) == clue.text
        );
        for link in &clue.links {
            assert!(
                puzzle.entries().any(|(way, other)| (way, other.number) == (link.direction, link.number))
            );
        }
    }
    let mut game = Crossword::start(&puzzle, &Setup::default());
    Crossword::solution(&puzzle).into_iter().for_each(|next| assert!(game.play(next).is_ok()));
    assert_eq!(game.outcome(), Some(Outcome::new(0, true)));
}

/// The JSON pointer of every value within one.
fn pointers(value: &Value, pointer: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(values) => {
            values.iter().enumerate().map(|(at, value)| (at.to_string(), value)).collect()
        }
        Value::Object(values) => values.iter().map(|(key, value)| (key.clone(), value)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| pointers(child, &format!("{pointer}/{key}")));
    below.chain([pointer.to_owned()]).collect()
}

fn any_json() -> impl Strategy<Value = Value> {
    let odd =
        json!([null, "#", "", "A", "TRBL", "1/3", "4 across", "Down", -1, 1.5, 4_294_967_296_u64, true]);
    let keys =
        ["cell", "value", "style", "barred", "number", "numbers", "clue", "cells", "continued", "references"];
    let leaf = prop_oneof![
        select(odd.as_array().unwrap().clone()),
        (0..8).prop_map(Value::from),
        CLUE.prop_map(Value::from)
    ];
    leaf.prop_recursive(2, 8, 3, move |inner| {
        let object = prop::collection::btree_map(select(keys.to_vec()), inner.clone(), 0..3);
        prop_oneof![
            prop::collection::vec(inner, 0..4).prop_map(Value::from),
            object.prop_map(|object| json!(object))
        ]
    })
}

proptest! {
    #[test]
    fn files_with_changed_bytes(edits in prop::collection::vec((any::<Index>(), 0..3_usize, any::<Option<u8>>()), 1..4)) {
        for (extension, bytes) in [("puz", SUNNY_PUZ), ("ipuz", BARRED_IPUZ.as_bytes())] {
            let mut bytes = bytes.to_vec();
            for (at, removed, added) in &edits {
                let at = at.index(bytes.len() - removed);
                bytes.splice(at..at + removed, *added);
            }
            assert_refused_or_playable(extension, &bytes);
        }
    }

    /// These get past the checksums.
    #[test]
    fn puz_files_with_any_contents(
        size in prop_oneof![4 => Just([3_u8; 2]), 1 => [0..5_u8, 0..5_u8]],
        letter in (any::<Index>(), any::<u8>()),
        clues in prop::collection::vec(CLUE, 4),
        sections in prop::sample::subsequence(vec![b"GRBS", b"RTBL", b"GEXT"], 0..=3),
        marks in prop::collection::vec(select(vec![0_u8, 0, 0, 0, 0, 0, 0, 1, 1, 0x80]), 9),
        table in "( 0:[A-Z:é ]{0,13};| ?127:\\PC{0,3};|[0-9:;]){0,3}",
    ) {
        let mut file = File { size, clues: clues.into_iter().map(Vec::from).collect(), ..File::small() };
        file.solution[letter.0.index(9)] = letter.1;
        file.solution.resize(usize::from(size[0] * size[1]), b'A');
        let data = |name| if name == b"RTBL" { table.clone().into_bytes() } else { marks.clone() };
        file.sections = sections.into_iter().map(|name| (name, data(name))).collect();
        assert_refused_or_playable("puz", &file.bytes());
    }

    #[test]
    fn ipuz_files_with_any_values(
        file in select(vec![SUNNY_IPUZ, BARRED_IPUZ]),
        edits in prop::collection::vec((any::<Index>(), any_json()), 1..3),
    ) {
        let mut file: Value = serde_json::from_str(file).unwrap();
        for (at, value) in edits {
            let pointer = at.get(&pointers(&file, "")).clone();
            *file.pointer_mut(&pointer).unwrap() = value;
        }
        assert_refused_or_playable("ipuz", file.to_string().as_bytes());
    }
}
