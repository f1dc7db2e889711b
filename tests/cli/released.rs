//! Sites as earlier releases left them. They must build for ever, so never edit or relock one.

use std::path::Path;

use serde_json::Value;

use crate::harness::{Site, assert_says};

#[test]
fn a_year_of_every_game_locked_by_the_first_release_is_dealt_alike() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/fixtures/release-1");
    let mut site = Site::empty();
    for file in
        walkdir::WalkDir::new(&fixture).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        let path = file.path().strip_prefix(&fixture).unwrap().to_str().unwrap();
        site.write(path, std::fs::read(file.path()).unwrap());
    }
    site.variables = vec![("ALMANAC_SECRET", "the first release's secret")];
    site.today = "2027-01-01";
    let lock = site.read("content/history.lock");
    for game in ["word", "palavra", "reverse", "gender", "verbs", "capitals", "blocks", "rummy"] {
        let days =
            lock.lines().filter(|line| line.starts_with("2026") && line.contains(&format!(" {game}=")));
        assert_eq!(days.count(), 365, "{game}");
    }
    assert_says(&site.ok("lock"), &["2 new days"]);
    assert!(site.read("content/history.lock").starts_with(&lock));
}

/// Its list has columns headed `choices`, `unit` and `picture`, a backslash before a bar, and a cell of two lines.
/// `puzzles.jsonl` is every `puzzle.json` as the first release built it.
#[test]
fn columns_that_the_first_release_ignored_are_still_ignored() {
    let mut site = Site::fixture("release-1-columns");
    site.today = "2026-01-30";
    let before = site.files("content");
    site.ok("build");
    let built = site.files("public/science").into_iter().filter(|(path, _)| path.ends_with("/puzzle.json"));
    assert_eq!(
        String::from_utf8(built.flat_map(|(_, bytes)| bytes).collect()).unwrap(),
        site.read("puzzles.jsonl")
    );
    site.ok("lock");
    assert_eq!(site.files("content"), before);
}

/// It has every kind, column and file that the first release lacked, and is locked through 2026-03-11. Each line of
/// `published.jsonl` is the path and the JSON of a file that it published.
fn second_site() -> (Site, Vec<(String, Value)>) {
    let mut site = Site::fixture("site-2");
    site.today = "2026-03-10";
    let published =
        site.read("published.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (site, published)
}

/// A file may gain fields, and nothing else.
#[track_caller]
fn assert_kept(now: &Value, then: &Value, path: &str) {
    match then {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, then)| assert_kept(&now[name], then, &format!("{path} {name}")));
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{path}");
            items
                .iter()
                .enumerate()
                .for_each(|(at, then)| assert_kept(&now[at], then, &format!("{path} {at}")));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn a_site_with_every_later_kind_column_and_file_publishes_the_same() {
    let (site, published) = second_site();
    let before = site.files("content");
    assert_says(&site.ok("release"), &["Locked 0 new days", "Built 9 games through 2026-03-17"]);
    assert_eq!(site.files("content"), before);
    for (path, then) in &published {
        assert_kept(&site.json(&format!("public/{path}")), then, path);
    }
    let built = site.files("public");
    assert_eq!(built.keys().filter(|path| path.ends_with("/puzzle.json")).count() + 11, published.len());
    assert_says(&site.read("public/prizes/index.html"), &["<em>longest</em>"]);
    for (field, file) in [("picture", "grey.png"), ("audio", "tone.wav")] {
        let questions = site.questions("science", "2026-03-10");
        let address = questions.iter().find_map(|question| question[field].as_str()).unwrap();
        assert_eq!(built[&address.replace("..", "science")], before[&format!("science/media/{file}")]);
    }
}

#[test]
fn what_that_site_published_is_still_read_as_history() {
    let (mut site, published) = second_site();
    for (path, json) in published {
        site.write(&format!("old/{path}"), json.to_string());
    }
    site.today = "2026-03-16";
    let vetoes = site.read("content/fours/vetoes.toml");
    site.append("content/fours/vetoes.toml", "[[veto]]\ndate = 2026-03-14\n");
    assert_says(
        &site.refused("lock --published old"),
        &["of fours would change on 2026-03-14, as published at"],
    );
    site.write("content/fours/vetoes.toml", vetoes);
    assert_says(&site.ok("lock --published old"), &["Locked 6 new days"]);
}

/// `deals/` is that site's cache. Only the program that wrote a cache may believe it.
#[test]
fn an_older_programs_cache_of_deals_is_replaced() {
    let (site, _) = second_site();
    let old = site.read("deals/sudoku");
    site.write(".almanac/deals/sudoku", &old).ok("build");
    assert_ne!(site.read(".almanac/deals/sudoku").lines().next(), old.lines().next());
}

/// `public/` has the record and the JSON of a build of the draft, whose seed has changed since.
#[test]
fn the_record_of_a_drafts_build_still_says_that_it_is_no_history() {
    let site = Site::fixture("draft-1");
    let record = site.read("public/.almanac-files");
    site.ok("lock");
    site.replace("public/.almanac-files", "# The site was a draft.\n", "");
    assert_says(&site.refused("build"), &["of reverse would change on 2026-01-10"]);
    site.write("public/.almanac-files", record).ok("build");
}
