//! A site as data.

use std::collections::BTreeMap;
use std::sync::Mutex;

use almanac_generator::author::Terms;
use serde_json::{Value, json};

use super::{Desk, data, edit};
use crate::harness::{Site, assert_says};

fn pick(value: &Value, keys: &[&str]) -> Value {
    keys.iter().map(|key| value[key].clone()).collect()
}

#[test]
fn entries_are_searched_and_paged_as_players_see_them() {
    let desk = Desk::new(Site::locked());
    for line in
        ["fix capitals Japão --answer Quioto", "retire capitals Brasil", "unit capitals North Suécia Noruega"]
    {
        desk.site.ok(line);
    }
    let site = desk.author().open().unwrap();
    let find = |query: Value| {
        let found =
            desk.author().entries(&site, "capitals", &serde_json::from_value(query).unwrap()).unwrap();
        (found.total, Vec::from_iter(found.entries.into_iter().map(|entry| entry.name)).join(" "))
    };
    assert_eq!(find(json!({ "search": "QUIO japao" })), (1, "Japão".into()));
    assert_eq!(find(json!({ "offset": 1, "limit": 2 })), (11, "Espanha França".into()));
    assert_eq!(find(json!({ "unit": "north" })), (2, "Noruega Suécia".into()));
    assert_eq!(find(json!({ "retired": true })), (1, "Brasil".into()));
    assert_eq!(
        data(desk.author().entries(&site, "capitals", &Default::default()).unwrap().units),
        json!({ "North": 2 })
    );
}

#[test]
fn a_month_marks_each_day() {
    let desk = Desk::new(Site::locked());
    desk.site.write("content/word/pins.toml", "2026-01-13 = \"crane\"").write("a.txt", "slate");
    for line in [
        "skip word 2026-01-14",
        "put word 2026-01-15 a.txt",
        "veto word 2026-01-12",
        "note word 2026-01-16 --note *Hi*",
    ] {
        desk.site.ok(line);
    }
    let [first, last] = ["2026-01-11", "2026-01-16"].map(|date| date.parse().unwrap());
    let games = desk.author().month(&desk.author().open().unwrap(), first..=last).unwrap();
    let days = data(&games.iter().find(|game| game.game == "word").unwrap().days);
    let marks = |at: usize| {
        let all = ["locked", "vetoed", "pinned", "skipped", "written"];
        Vec::from_iter(all.into_iter().filter(|mark| days[at][mark] == true)).join(" ")
    };
    assert_eq!([0, 1, 2, 3, 4, 5].map(marks), ["locked", "vetoed", "pinned", "skipped", "written", ""]);
    assert_eq!(pick(&days[4], &["number", "rows"]), json!([14, [{ "prompt": "slate" }]]));
    assert_eq!(days[5]["note"], "*Hi*");
}

#[test]
fn problems_are_told_beside_their_cause_even_while_there_are_errors() {
    let desk = Desk::new(Site::small());
    assert_eq!(
        data(desk.author().check(None).lists["word"]),
        json!({ "entries": 12, "repeats_from": "2026-01-13" })
    );
    desk.site
        .append("content/capitals/questions/2026-01-01.csv", "Brasil,Rio\n")
        .write("content/word/puzzles/2026-02-01.txt", "toolong")
        .replace("content/reverse/game.toml", "6", "60");
    let found = desk.author().check(None).findings;
    let found = Value::from_iter(
        found.iter().map(|found| pick(&data(found), &["game", "line", "entry", "key", "date"])),
    );
    let expected = json!([
        ["capitals", 14, "Brasil", null, null],
        ["reverse", 2, null, "tiles", null],
        ["word", 1, null, null, "2026-02-01"],
    ]);
    assert_eq!(found, expected);
}

#[test]
fn options_are_described_for_a_form() {
    let desk = Desk::new(Site::locked());
    desk.site.ok("set word guesses=7 days=mon");
    let form = data(desk.author().game_form(&desk.author().open().unwrap(), "word").unwrap());
    let option = |key: &str| {
        let option = form["options"].as_array().unwrap().iter().find(|option| option["key"] == key);
        pick(option.unwrap(), &["type", "default", "choices"])
    };
    assert_eq!(option("length"), json!(["number", 5, []]));
    assert_eq!(option("keyboard"), json!(["list", null, []]));
    assert_eq!(option("bare_capitals"), json!(["boolean", null, []]));
    assert_eq!(option("direction"), json!(["text", "ltr", ["ltr", "rtl"]]));
    assert_eq!(option("compose"), json!(["text", null, ["hangul", "indic", "vietnamese"]]));
    let later = &form["periods"][1];
    assert_eq!(
        (&later["from"], pick(&later["values"], &["guesses", "days"])),
        (&json!("2026-01-12"), json!([7, ["mon"]]))
    );

    let unchanged =
        json!({ "action": "set_game", "game": "word", "from": "2026-02-01", "values": later["values"] });
    assert_eq!(desk.save(unchanged, &[]).unwrap()["files"], json!([]));
}

#[test]
fn an_unsaved_day_far_ahead_is_rendered_and_nothing_is_written() {
    let desk = Desk::new(Site::locked());
    let before = desk.site.files("");
    let note = edit(json!({ "action": "note", "game": "word", "date": "2026-06-01", "headline": "Summer" }));
    let (draft, _) = desk.author().draft(&note, &[], &Terms::default()).unwrap();
    let (date, files) = ("2026-06-01".parse().unwrap(), Mutex::new(BTreeMap::new()));
    let keep = |path: &str, bytes: &[u8]| {
        files.lock().unwrap().insert(path.to_owned(), String::from_utf8_lossy(bytes).into_owned());
        Ok(())
    };
    draft.site.excerpt(date..=date).unwrap().render(&keep).unwrap();
    let files = files.into_inner().unwrap();
    assert_says(&files["word/2026-06-01/index.html"], &["Summer"]);
    assert_eq!(files.keys().filter(|path| path.ends_with("/puzzle.json")).count(), 3);
    assert_eq!(desk.site.files(""), before);
}
