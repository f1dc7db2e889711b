//! Games that compose each day from the whole list, and keep clear of the days before.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::harness::{Site, assert_says, differing};

const GROUPS: &str = "content/fours/groups/2026-01-01.csv";

/// The shipped game, from 2026-01-01 and built a fortnight ahead.
fn shipped(game: &str) -> Site {
    let site = Site::empty();
    site.ok(&format!("init . --games {game} --start 2026-01-01 --seed tests"));
    site.replace("content/site.toml", "ahead = 7", "ahead = 14");
    site
}

/// So many groups, which share no word.
fn groups(numbers: std::ops::Range<usize>) -> String {
    let row = |number| format!("Group {number},a{number}|b{number}|c{number}|d{number},{}\n", number % 4 + 1);
    format!("title,words,level\n{}", String::from_iter(numbers.map(row)))
}

fn own_groups(count: usize) -> Site {
    let site = Site::small();
    site.write("content/fours/game.toml", "kind = \"fours\"\n").write(GROUPS, groups(0..count));
    site
}

/// Each answer, with its clue.
fn answers(file: &Value) -> BTreeMap<String, &str> {
    let (grid, clues) = (&file["puzzle"]["grid"], &file["puzzle"]["clues"]);
    let entries =
        [("across", (0, 1)), ("down", (1, 0))].into_iter().flat_map(|(direction, (down, across))| {
            clues[direction].as_array().unwrap().iter().map(move |clue| {
                let [row, column, length] =
                    ["row", "column", "length"].map(|key| clue[key].as_u64().unwrap() as usize);
                let letters =
                    (0..length).map(|step| grid[row + down * step][column + across * step].as_str().unwrap());
                (letters.collect(), clue["text"].as_str().unwrap())
            })
        });
    entries.collect()
}

#[test]
fn a_veto_changes_its_own_day_and_repeats_no_word_of_the_eight_days_on_either_side() {
    let site = shipped("mini");
    let before = site.puzzles();
    for date in ["2026-01-13", "2026-01-14", "2026-01-13"] {
        site.ok(&format!("veto mini {date}"));
    }
    let after = site.puzzles();
    assert_eq!(differing(&before, &after), ["mini/2026-01-13", "mini/2026-01-14"]);
    let days = Vec::from_iter(after.values().map(answers));
    for nine in days.windows(9) {
        let words = Vec::from_iter(nine.iter().flat_map(BTreeMap::keys));
        assert_eq!(BTreeSet::from_iter(&words).len(), words.len());
    }
    assert_says(&site.refused("veto mini 2026-01-15 --entry ERA"), &["makes each day whole"]);
    assert_says(&site.ok("calendar mini"), &["vetoed"]);
}

#[test]
fn a_fix_cannot_move_released_days_that_are_not_locked_yet() {
    let site = own_groups(24);
    let said = site.refused("fix fours Group_5 --words a6|a7|a8|a9 --level 4");
    assert_says(&said, &["released days that don't have the entry"]);
}

#[test]
fn a_fixed_clue_changes_nothing_else_and_a_fixed_answer_cannot_move_released_days() {
    let site = shipped("mini");
    site.ok("lock");
    let before = site.puzzles();
    let (answer, clue) = answers(&before["mini/2026-01-03"]).pop_first().unwrap();
    let fix = |flag: &str, text: &str| {
        let mut command = site.command("fix mini");
        command.arg(format!("{answer} | {clue}")).args([flag, text]).output().unwrap()
    };
    let moved = fix("--answer", "QQQQQ");
    assert_says(&String::from_utf8_lossy(&moved.stderr), &["would change"]);
    assert_eq!(site.puzzles(), before);

    let mended = fix("--clue", "A better clue");
    assert!(mended.status.success(), "{mended:?}");
    let after = site.puzzles();
    assert_eq!(answers(&after["mini/2026-01-03"])[&answer], "A better clue");
    assert!(before.iter().all(|(day, file)| after[day]["id"] == file["id"]));
}

#[test]
fn a_written_day_and_a_later_list_leave_the_days_before_and_beside_them_alone() {
    let site = own_groups(200);
    let before = site.puzzles();
    site.write("content/fours/puzzles/2026-01-13.csv", groups(300..304));
    assert_eq!(differing(&before, &site.puzzles()), ["fours/2026-01-13"]);

    site.write("content/fours/groups/2026-01-15.csv", groups(400..900));
    let later = site.puzzles();
    assert_eq!(differing(&before, &later)[..2], ["fours/2026-01-13", "fours/2026-01-15"]);
    site.remove(".almanac");
    assert_eq!(site.puzzles(), later, "the cache knew of the new list");
}

#[test]
fn a_small_list_is_a_warning_and_one_that_makes_no_puzzle_an_error() {
    assert_says(
        &own_groups(400).ok("check"),
        &["fours: 400 entries, used again in new puzzles from", "0 warnings"],
    );
    assert_says(&own_groups(6).ok("check"), &["too small to keep repeats apart", "content/fours/groups"]);
    assert_says(&own_groups(3).refused("build"), &["fours can make no puzzle for 2026-01-01"]);
    let site = own_groups(8);
    site.write("content/fours/pins.toml", "2026-01-20 = \"Group 1\"\n");
    assert_says(&site.refused("check"), &["\"Group 1\" can't be pinned"]);
}
