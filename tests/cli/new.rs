//! `almanac new`.

use crate::harness::{CAPITALS, Site, assert_says, differing};

#[test]
fn a_game_joins_a_locked_site_and_changes_no_other() {
    let site = Site::locked();
    let (before, lock) = (site.puzzles(), site.read("content/history.lock"));
    site.write("list.csv", CAPITALS);
    assert_says(
        &site.ok("new world-capitals --kind quiz --from list.csv"),
        &["12 entries", "starts on 2026-01-09"],
    );
    let changed = differing(&before, &site.puzzles());
    assert!(
        changed.len() == 9 && changed.iter().all(|day| day.starts_with("world-capitals/")),
        "{changed:?}"
    );
    assert_says(&site.read("public/index.html"), &["World capitals"]);
    site.ok("lock");
    assert!(site.read("content/history.lock").starts_with(&lock));
    site.append("content/world-capitals/game.toml", "[from.2026-01-10]\nquestions = 2\n");
    assert_says(&site.refused("build"), &["of world-capitals would change on 2026-01-10"]);
}

#[test]
fn every_kind_can_be_added_with_no_list() {
    let site = Site::small();
    for kind in almanac_games::KindId::NAMES {
        site.ok(&format!("new my-{kind} --kind {kind} --start 2026-01-16"));
        assert_says(&site.ok(&format!("show my-{kind} 2026-01-17 --json")), &["\"number\":2,", kind]);
    }
}

#[test]
fn a_shipped_game_that_is_added_later_has_its_description_and_language() {
    let site = Site::small();
    site.ok("new palavra --kind word");
    assert_says(&site.read("content/palavra/game.toml"), &["Descubra a palavra", "language = \"pt-PT\""]);
}

#[test]
fn what_cannot_be_a_game_is_refused() {
    let site = Site::small();
    site.write("list.csv", CAPITALS);
    assert_says(&site.refused("new word --kind word"), &["has a game \"word\" already"]);
    assert_says(&site.refused("new ../out --kind reverse"), &["can't be part of an address"]);
    assert_says(&site.refused("new stats --kind reverse"), &["/stats/"]);
    assert_says(&site.refused("new pages --kind reverse"), &["/pages/"]);
    assert_says(&site.refused("new flip --kind chess"), &["the kinds are word, reverse, quiz"]);
    assert_says(&site.refused("new flip --kind reverse --from list.csv"), &["has no list"]);
}
