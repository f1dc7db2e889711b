use almanac_games::crossword::Puzzle;
use serde_json::{Value, json};

use super::{BARRED_IPUZ, SUNNY_IPUZ, answers, read};

/// A file with one value replaced or added.
fn with(file: &str, pointer: &str, value: Value) -> Result<Puzzle, String> {
    let mut file: Value = serde_json::from_str(file).unwrap();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    let parent = file.pointer_mut(parent).unwrap();
    match key.parse::<usize>() {
        Ok(index) => parent[index] = value,
        Err(_) => parent[key] = value,
    }
    read("ipuz", file.to_string()).map_err(|flaw| flaw.cause)
}

#[test]
fn a_file_gives_its_shape_bars_and_linked_clues() {
    let puzzle = read("ipuz", BARRED_IPUZ).unwrap();
    assert_eq!(answers(&puzzle), ["CAT", "TO", "NO", "OWE", "COW", "AN", "TO", "TO"]);
    let json = json!(puzzle);
    assert_eq!(json["bars"], json!({"right": [5], "below": [6]}));
    assert_eq!((puzzle.voids, puzzle.shaded, puzzle.given), (vec![0, 11], vec![3], vec![9]));
    assert_eq!(json["clues"]["across"][1]["links"], json!([{"direction": "down", "number": 2}]));
    assert_eq!(puzzle.clues.down[0].text, "Source of milk, but not of H₂O");
    let linked = [
        json!({"number": 3, "row": 0, "column": 3, "length": 2, "text": "Dorothy's dog", "enumeration": "2,2",
               "links": [{"direction": "down", "number": 4}]}),
        json!({"number": 4, "row": 1, "column": 0, "length": 2, "text": "", "links": [{"direction": "down", "number": 3}]}),
    ];
    assert_eq!(json["clues"]["down"].as_array().unwrap()[2..], linked);
}

#[test]
fn every_way_to_write_a_thing_reads_alike() {
    let (sunny, barred) = (read("ipuz", SUNNY_IPUZ).unwrap(), read("ipuz", BARRED_IPUZ).unwrap());
    let utf_16 = "\u{feff}".encode_utf16().chain(SUNNY_IPUZ.encode_utf16()).flat_map(u16::to_le_bytes);
    let own_block = SUNNY_IPUZ.replace("\"#\"", "\"*\"").replacen('{', "{\"block\": \"*\",", 1);
    for bytes in
        [format!("\u{feff}ipuz({SUNNY_IPUZ})\r\n").into_bytes(), utf_16.collect(), own_block.into_bytes()]
    {
        assert_eq!(read("ipuz", bytes).unwrap(), sunny);
    }
    for (pointer, value) in [
        ("/clues/Down", json!(["Dawn", "&lt;Sigh&gt;, a longing"])),
        ("/clues/Down/0", json!({"number": 1, "clue": "Dawn", "cells": [[1, 1], [1, 2], [1, 3]]})),
        ("/clues/Down/0", json!({"number": "1", "clue": "Dawn", "cells": [[0, 0], [0, 1], [0, 2]]})),
        ("/clues/Across/1", json!({"number": 3, "clue": "Writer’s tool", "enumeration": 3})),
        (
            "/clues/Across/0",
            json!({"number": 1, "clue": "Like <i>The Weather</i> at 1-Down, with luck",
                                  "references": [{"direction": "Down", "number": 1}], "see": 1}),
        ),
        ("/puzzle/0", json!(["1", "0", {"cell": "2"}])),
        ("/puzzle/0", json!([1.0, 0.0, 2.0])),
        ("/dimensions/width", json!(3.0)),
        ("/solution/1/1", Value::Null),
    ] {
        assert_eq!(with(SUNNY_IPUZ, pointer, value).as_ref(), Ok(&sunny), "{pointer}");
    }
    for link in [
        json!([" 3/4d", "Dorothy's dog (2,2)"]),
        json!({"number": 3, "clue": "Dorothy's dog (2, 2)", "continued": [{"direction": "Down", "number": "4"}]}),
    ] {
        assert_eq!(with(BARRED_IPUZ, "/clues/Down:Verticals/2", link).as_ref(), Ok(&barred));
    }
}

#[test]
fn letters_beyond_a_to_z_get_keys() {
    let puzzle = with(SUNNY_IPUZ, "/solution/2", json!(["n\u{303}", 7, "ß"])).unwrap();
    assert_eq!(puzzle.alphabet[26..], ["7", "Ñ", "ẞ"]);
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    for (pointer, value, cause) in [
        ("/kind", json!(["http://ipuz.org/sudoku#1"]), "not a crossword"),
        ("/kind/0", json!("http://ipuz.org/crossword/diagramless#1"), "diagramless"),
        ("/dimensions/width", json!(32), "32 by 3"),
        ("/dimensions/height", json!(4), "`puzzle` is not 3 by 4"),
        ("/solution", Value::Null, "no solution"),
        ("/solution/0/1", json!(0), "no solution: row 1, column 2"),
        ("/solution/0/1", json!(0.0), "no solution: row 1, column 2"),
        ("/solution/0/1", json!("#"), "disagree about a block in row 1, column 2"),
        ("/solution/1/1", json!("X"), "disagree about a block in row 2, column 2"),
        ("/solution/0/1", json!(["N", "M"]), "more than one answer"),
        ("/solution/0/1", json!("ABCDEFGHIJKLM"), "more than 12 letters"),
        ("/puzzle/0/1", json!({"value": "Q"}), "is not its answer"),
        ("/puzzle/2/0", json!(1), "two cells have the number 1"),
        ("/clues", Value::Null, "1 Across has no clue"),
        ("/clues/Down", json!([[1, "Dawn"]]), "2 Down has no clue"),
        ("/clues/Down/1/0", json!(1), "1 Down has two clues"),
        ("/clues/Down/1/0", json!(3), "a clue for 3 Down"),
        ("/clues/Down/0", json!({"number": 1, "clue": "This", "image": "sun.png"}), "a picture"),
        ("/clues/Down/0", json!([1, "This: <img src=\"data:image/png;base64,AAAA\">"]), "a picture"),
        ("/clues/Down/0", json!([1, "This: <IMG src=\"sun.png\">"]), "a picture"),
        ("/clues/Diagonal", json!([[1, "Slant"]]), "clues under \"Diagonal\""),
        (
            "/clues/Down/0",
            json!({"number": 1, "clue": "Bent", "cells": [[1, 1], [1, 2], [2, 2]]}),
            "straight",
        ),
    ] {
        let result = with(SUNNY_IPUZ, pointer, value);
        assert!(result.as_ref().is_err_and(|said| said.contains(cause)), "{cause}: {result:?}");
    }
    assert!(read("ipuz", &SUNNY_IPUZ[..200]).unwrap_err().cause.contains("not JSON"));
    assert!(read("ipuz", b"{\"title\": \"Caf\xe9\"}").unwrap_err().cause.contains("not in UTF-8"));
}
