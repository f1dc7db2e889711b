//! Crosswords from a publisher's lists and a setter's files.

use serde_json::{Value, json};

use crate::harness::{Site, assert_says, differing};

const SUNNY_PUZ: &[u8] = include_bytes!("../../games/tests/crossword/files/sunny.puz");
const SCRAMBLED_PUZ: &[u8] = include_bytes!("../../games/tests/crossword/files/scrambled.puz");
const SUNNY_IPUZ: &str = include_str!("../../games/tests/crossword/files/sunny.ipuz");
const BARRED_IPUZ: &str = include_str!("../../games/tests/crossword/files/barred.ipuz");
const CLUES: &str =
    "answer,clue\nLisbon,Capital of Portugal\nOslo,Capital of Norway\nSan Marino,Capital on Titano\n";

fn with_files() -> Site {
    let site = Site::small();
    site.write("sunny.PUZ", SUNNY_PUZ).write("scrambled.puz", SCRAMBLED_PUZ);
    site.write("sunny.ipuz", SUNNY_IPUZ).write("barred.ipuz", BARRED_IPUZ);
    site
}

#[test]
fn a_list_of_clues_or_of_questions_in_any_layout_makes_one_criss_cross() {
    let site = Site::small();
    let lists = [
        ("clues.csv", CLUES, ""),
        (
            "terms.csv",
            "Definition;Term\nCapital of Portugal;Lisbon\nCapital of Norway;Oslo\nCapital on Titano;San Marino\n",
            "",
        ),
        (
            "quiz.csv",
            "prompt,answer\nCapital of Portugal,Lisbon|Lisboa\nCapital of Norway,Oslo\nCapital on Titano,San Marino\n",
            "",
        ),
        (
            "keyed.csv",
            "Question,A,B,Answer\nCapital of Portugal,Porto,Lisbon,B\nCapital of Norway,Oslo,Bergen,A\nCapital on Titano,Vaduz,San Marino,B\n",
            "",
        ),
        (
            "cards.txt",
            "Lisbon\tCapital of Portugal\nOslo\tCapital of Norway\nSan Marino\tCapital on Titano\n",
            "",
        ),
        (
            "asked.txt",
            "Capital of Portugal - Lisbon\nCapital of Norway - Oslo\nCapital on Titano - San Marino\n",
            "",
        ),
        (
            "named.csv",
            "City,About\nLisbon,Capital of Portugal\nOslo,Capital of Norway\nSan Marino,Capital on Titano\n",
            " --prompt About --answer City",
        ),
    ];
    for (number, (file, text, flags)) in lists.into_iter().enumerate() {
        site.write(file, text).ok(&format!("new x{number} --kind crossword --from {file}{flags}"));
        assert_eq!(
            site.read(&format!("content/x{number}/clues/2026-01-09.csv")).trim_start_matches('\u{feff}'),
            CLUES,
            "{file}"
        );
    }
    assert_says(&site.read("content/x0/game.toml"), &["style = \"criss-cross\""]);
    assert_says(&site.puzzle("x0 2026-01-10").to_string(), &["Capital on Titano", "\"3,6\""]);
}

#[test]
fn what_cannot_be_used_is_named_at_once_and_by_check() {
    let site = Site::small();
    site.write(
        "clues.csv",
        format!("{CLUES}C++,A language\nRome,Rome is here\nBonn; Berlin,German capital\n"),
    );
    assert_says(&site.ok("new x --kind crossword --from clues.csv"), &["\"C++\" can't be used", "line 5"]);
    let said = site.ok("check");
    assert_says(&said, &["a cell can't hold \"+\"", "holds its answer", "clues/2026-01-09.csv"]);
    assert_says(&said, &["all of \"Bonn; Berlin\" goes in the grid"]);
    site.write("apart.csv", "answer,clue\ncat,Pet\ndog,Pet\n");
    assert_says(&site.refused("new y --kind crossword --from apart.csv"), &["no two answers"]);
    site.write("flags.csv", "prompt,picture,answer\nWhose flag?,chad.png,Chad\n");
    assert_says(&site.refused("new y --kind crossword --from flags.csv"), &["a crossword can't show"]);
}

#[test]
fn a_mended_clue_changes_no_grid_and_a_veto_changes_one() {
    let site = Site::small();
    site.write("clues.csv", format!("{CLUES}Madrid,Capital of Spian\n"))
        .ok("new x --kind crossword --from clues.csv");
    site.ok("lock");
    let ids = || site.puzzles().into_iter().map(|(day, file)| (day, file["id"].clone())).collect();
    let before = ids();
    site.ok("fix x Madrid --clue Capital_of_Spain");
    assert_says(&site.ok("calendar x --days 1"), &["Madrid | Capital of Spain"]);
    assert_says(&site.puzzle("x 2026-01-09").to_string(), &["Capital of Spain"]);
    site.ok("veto x 2026-01-14");
    assert_eq!(differing(&before, &ids()), ["x/2026-01-14"]);
}

#[test]
fn a_wrong_answer_is_retired_with_all_its_clues_and_not_fixed() {
    let site = Site::small();
    site.write("clues.csv", format!("{CLUES}Roem,Capital of Italy\nRoem,Eternal City\n"));
    site.ok("new x --kind crossword --from clues.csv");
    site.replace("content/x/game.toml", "words = 15", "words = 2").ok("lock");
    let mut fix = site.command("fix x --answer Rome");
    let said = String::from_utf8(fix.arg("Roem | Eternal City").output().unwrap().stderr).unwrap();
    assert_says(&said, &["made from its whole list", "almanac retire x ENTRY"]);
    site.ok("retire x Roem");
    assert!(site.ok("calendar x --from 2026-01-09 --days 3").contains("Roem"));
    assert!(!site.ok("calendar x --from 2026-01-12").contains("Roem"));
}

#[test]
fn a_setters_files_take_the_first_day_and_then_the_next_free_ones() {
    let site = with_files();
    site.ok("new x --kind crossword --from sunny.PUZ");
    assert_says(&site.read("content/x/game.toml"), &["days = \"written\""]);
    assert_says(&site.ok("add x barred.ipuz --on 2026-01-13"), &["Added 1 puzzle from 2026-01-13"]);
    site.write("dawn.ipuz", SUNNY_IPUZ.replace("Dawn", "Daybreak"));
    assert_says(&site.ok("add x sunny.ipuz sunny.PUZ dawn.ipuz"), &["Added 2 puzzles", "Skipped 1 puzzle"]);
    let files = Vec::from_iter(site.files("content/x/puzzles").into_keys());
    assert_eq!(files, ["2026-01-09.puz", "2026-01-12.ipuz", "2026-01-13.ipuz", "2026-01-14.ipuz"]);
    assert_eq!(site.puzzle("x 2026-01-09"), site.puzzle("x 2026-01-12"));

    let shown = site.ok("show x 2026-01-13");
    assert_says(&shown, &[r#"[ "O",  "W",  "E",  null ]"#]);
    assert_eq!(serde_json::from_str::<Value>(&shown).unwrap()["puzzle"], site.puzzle("x 2026-01-13"));
    assert_eq!(site.ok("show x 2026-01-09 --solution").trim(), json!([{"fill": "SUNNYUEPEN"}]).to_string());
    assert_says(&site.ok("calendar x"), &["Behind bars: CAT TO NO OWE / COW AN TO TO"]);
}

#[test]
fn a_file_that_cannot_be_added_adds_nothing() {
    let site = with_files();
    assert_says(&site.refused("new x --from scrambled.puz"), &["scrambled.puz", "is scrambled"]);
    assert_says(&site.refused("new x --kind quiz --from sunny.ipuz"), &["is a crossword, and no list"]);
    site.write("clues.csv", CLUES).ok("new x --from sunny.PUZ");
    site.ok("add x sunny.ipuz --on 2026-01-13");
    for (line, cause) in [
        ("x barred.ipuz scrambled.puz", "is scrambled"),
        ("x barred.ipuz clues.csv", "add a list by itself"),
        ("x barred.ipuz --on 2026-01-13", "has a written puzzle on 2026-01-13"),
        ("x barred.ipuz --on 2026-01-10", "released or locked"),
        ("x barred.ipuz --replace", "leave out --replace"),
        ("word barred.ipuz", "is a crossword, and no list"),
    ] {
        assert_says(&site.refused(&format!("add {line}")), &[cause]);
    }
}

#[test]
fn a_file_starts_a_site_and_any_kinds_own_files_can_be_added() {
    let site = Site::empty();
    site.write("Weekly.ipuz", BARRED_IPUZ).ok("init . --from Weekly.ipuz");
    assert_eq!(Vec::from_iter(site.puzzles().into_keys()), ["weekly/2026-01-09"]);

    let site = Site::small();
    site.write("row.txt", "2 4 6 1 3 5").ok("add reverse row.txt");
    assert_eq!(site.puzzle("reverse 2026-01-12")["tiles"], json!([2, 4, 6, 1, 3, 5]));
}
