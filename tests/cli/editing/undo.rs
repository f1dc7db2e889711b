//! `changes` and `undo`.

use serde_json::json;

use super::Desk;
use crate::harness::{Site, assert_says};

#[test]
fn every_change_is_listed_and_taken_back_in_turn() {
    let site = Site::locked();
    site.write("more.txt", "mango\n");
    let lines = [
        "add word more.txt",
        "veto reverse 2026-01-13",
        "set title=New",
        "new flip --kind reverse --start 2026-01-12",
        "retire word apple",
    ];
    let before = lines.map(|line| (site.files("content"), site.ok(line)).0);
    insta::assert_snapshot!(site.ok("changes"), @r"
    5  2026-01-10 12:00 UTC  retire word 2026-01-12: apple
    4  2026-01-10 12:00 UTC  new game flip 2026-01-12
    3  2026-01-10 12:00 UTC  set site: title
    2  2026-01-10 12:00 UTC  veto reverse 2026-01-13
    1  2026-01-10 12:00 UTC  add word 2026-01-12: mango
    ");
    assert_eq!(site.ok("changes 3"), "content/site.toml\n- title = \"Tests\"\n+ title = \"New\"\n");
    for files in before.iter().rev() {
        site.ok("undo");
        assert_eq!(site.files("content"), *files);
    }
    assert_says(&site.refused("undo"), &["no such change"]);
    site.ok("undo 10");
    assert_eq!(site.files("content"), before[1]);
}

#[test]
fn a_change_stays_once_its_day_is_released_or_its_file_has_changed() {
    let mut site = Site::locked();
    site.ok("veto word 2026-01-12");
    site.ok("fix capitals Portugal --answer Porto");
    site.ok("set title=New");
    site.append("content/site.toml", "# Mine\n");
    site.today = "2026-01-11";
    assert_eq!(site.ok("changes").matches("(can't be undone)").count(), 3);
    assert_says(&site.refused("undo 1"), &["word on 2026-01-12, which is released"]);
    assert_says(&site.refused("undo 2"), &["which is released"]);
    assert_says(&site.refused("undo 3"), &["has changed since", "content/site.toml"]);
}

#[test]
fn a_game_that_was_published_is_not_undone() {
    for site in [Site::locked(), Site::small()] {
        site.ok("new flip --kind reverse");
        assert!(!site.ok("changes").contains("can't be undone"));
        site.ok("undo");
        site.ok("new flip --kind reverse");
        site.ok("build");
        assert_says(&site.ok("changes"), &["flip 2026-01-09  (can't be undone)"]);
        assert_says(
            &site.refused("undo"),
            &["the released puzzles of flip would vanish, from 2026-01-09 on"],
        );
    }
}

#[test]
fn a_game_that_was_built_is_undone_until_its_first_day_is_released() {
    let site = Site::small();
    site.ok("new flip --kind reverse --start 2026-01-12");
    site.ok("build");
    assert_says(&site.ok("undo"), &["Undid change 1"]);
}

#[test]
fn only_the_latest_changes_are_kept() {
    let desk = Desk::new(Site::small());
    for number in 1..=50 {
        desk.site.write(&format!(".almanac/changes/{number}/change.json"), "{\"files\": []}");
    }
    desk.save(json!({ "action": "set_site", "values": { "title": "New" } }), &[]).unwrap();
    let numbers = desk.author().changes().unwrap().into_iter().map(|record| record.number);
    assert!(numbers.eq((2..=51).rev()));
}

#[test]
fn a_record_in_the_first_format_is_undone_unless_it_is_damaged() {
    let site = Site::locked();
    let fixture = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/fixtures/changes-1");
    let before = site.files("content");
    site.replace("content/site.toml", "Tests", "New");
    let copy = |damage: &str| {
        for file in fixture.read_dir().unwrap().flatten() {
            let text = std::fs::read_to_string(file.path()).unwrap().replace("seed", damage);
            site.write(&format!(".almanac/changes/1/{}", file.file_name().display()), text);
        }
    };
    copy("weed");
    assert_says(&site.refused("undo"), &["damaged"]);
    copy("seed");
    assert_says(&site.ok("undo"), &["Undid change 1: set site: title"]);
    assert_eq!(site.files("content"), before);
}
