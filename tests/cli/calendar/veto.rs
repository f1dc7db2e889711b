//! `almanac veto`.

use std::collections::BTreeSet;

use super::{WORD, january};
use crate::harness::{Site, assert_says, dealt, differing};

fn word_on(site: &Site, date: &str) -> String {
    site.puzzle(&format!("word {date}"))["answer"].as_str().unwrap().to_owned()
}

fn many_words(count: usize) -> String {
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    (0..count).map(|n| format!("qq{}{}q\n", letter(n), letter(n / 26))).collect()
}

#[test]
fn it_changes_one_day_of_any_kind_and_no_other() {
    let site = Site::locked();
    let before = site.puzzles();
    let question = dealt(&before["capitals/2026-01-14"])[1];
    assert_says(
        &site.ok("veto word 2026-01-13"),
        &["in place of \"lemon\"", "Rebuild and publish before 10:00 UTC on 2026-01-12"],
    );
    site.ok(&format!("veto capitals 2026-01-14 --entry {question}"));
    site.ok("veto reverse 2026-01-15");
    let after = site.puzzles();
    assert_eq!(differing(&before, &after), ["capitals/2026-01-14", "reverse/2026-01-15", "word/2026-01-13"]);
    let [old, new] = [&before, &after].map(|puzzles| dealt(&puzzles["capitals/2026-01-14"]));
    assert!(old[0] == new[0] && old[2] == new[2] && !old.contains(&new[1]));

    site.ok("veto reverse 2026-01-15");
    site.ok("veto word 2026-01-13");
    let again = site.puzzles();
    assert_eq!(differing(&after, &again), ["reverse/2026-01-15", "word/2026-01-13"]);
    assert_eq!(differing(&before, &again).len(), 3);
    assert_says(&site.ok("check"), &["0 warnings"]);
}

#[test]
fn the_stand_in_is_not_dealt_within_90_days_or_else_is_the_furthest_away() {
    for count in [200, 30] {
        let site = Site::small();
        site.write("content/word/answers/2026-01-01.txt", many_words(count));
        let days = january(&site, "word", 211);
        site.ok("veto word 2026-05-01");
        let distance = |word: &str| {
            days.iter()
                .enumerate()
                .filter(|(_, day)| day["summary"] == word)
                .map(|(day, _)| day.abs_diff(120).min(91))
                .min()
                .unwrap_or(91)
        };
        let furthest = many_words(count).lines().map(distance).max().unwrap();
        assert_eq!((distance(&word_on(&site, "2026-05-01")), furthest == 91), (furthest, count == 200));
    }
}

#[test]
fn it_stands_through_later_additions_and_retirements_and_yields_to_a_new_pin() {
    let site = Site::locked();
    site.ok("veto word 2026-01-20");
    let stand_in = word_on(&site, "2026-01-20");
    site.write("more.txt", many_words(20)).ok("add word more.txt");
    site.write("content/word/retired/2026-01-19.txt", &stand_in);
    assert_eq!(word_on(&site, "2026-01-20"), stand_in);
    assert_says(&site.ok("check"), &["is retired, and still stands in on 2026-01-20"]);
    assert_eq!(
        word_on(site.write("content/word/pins.toml", "2026-01-20 = \"holly\""), "2026-01-20"),
        "holly"
    );
    site.ok("veto word 2026-01-20 --with Olive");
    assert_eq!(word_on(&site, "2026-01-20"), "olive");
}

#[test]
fn a_quizzes_veto_lapses_if_its_question_leaves_the_day() {
    let (site, plain) = (Site::locked(), Site::locked());
    let question = january(&site, "capitals", 14)[13]["entries"][0].as_str().unwrap().to_owned();
    site.ok(&format!("veto capitals 2026-01-14 --entry {question}"));
    for site in [&site, &plain] {
        site.write("content/capitals/retired/2026-01-12.txt", &question);
    }
    assert_eq!(january(&site, "capitals", 31), january(&plain, "capitals", 31));
}

#[test]
fn a_stand_in_that_no_longer_fits_gives_way() {
    let site = Site::locked();
    site.ok("veto word 2026-01-20");
    site.append(WORD, "[from.2026-01-15]\nlength = 4\n")
        .write("content/word/answers/2026-01-15.txt", "wren\nlark\n");
    assert!(BTreeSet::from(["wren", "lark"]).contains(&*word_on(&site, "2026-01-20")));
    assert_says(&site.ok("check"), &["can't be played on 2026-01-20"]);
}

#[test]
fn what_cannot_be_vetoed_is_refused() {
    let site = Site::locked();
    site.append(WORD, "skip = [2026-01-20]\n")
        .write("content/word/puzzles/2026-01-21.txt", "holly")
        .ok("veto word 2026-01-13 --with mango");
    for (line, cause) in [
        ("word 2026-01-11", "2026-01-12 is the first day that can be"),
        ("word 2026-01-20", "no puzzle on 2026-01-20"),
        ("word 2026-01-21", "is a written one"),
        ("word 2026-01-13 --with fig", "has 3 letters"),
        ("word 2026-01-13 --with mango", "has \"mango\" already"),
        ("word 2026-01-13 --with lemon", "was vetoed on 2026-01-13"),
        ("capitals 2026-01-13", "--entry: \"Polónia\", \"Áustria\", \"Japão\""),
        ("capitals 2026-01-13 --entry Portugal", "doesn't name one entry of 2026-01-13"),
        ("capitals 2026-01-13 --entry Japão --with Portugl", "did you mean \"Portugal\""),
        ("reverse 2026-01-13 --with 1", "has no list"),
    ] {
        assert_says(&site.refused(&format!("veto {line}")), &[cause]);
    }
}

#[test]
fn a_puzzle_that_was_struck_is_not_dealt_again() {
    let site = Site::small();
    site.replace("content/reverse/game.toml", "tiles = 6", "tiles = 5");
    let vetoed = (0..8).map(|_| {
        site.ok("veto reverse 2026-01-13");
        january(&site, "reverse", 13)[12]["id"].to_string()
    });
    assert_eq!(BTreeSet::from_iter(vetoed).len(), 8);
}

#[test]
fn one_that_cannot_do_as_it_says_is_pointed_out_and_stops_nothing() {
    let site = Site::locked();
    site.ok("veto capitals 2026-01-13 --entry Japão --with Portugal");
    let path = "content/capitals/vetoes.toml";
    assert_says(
        &site.replace(path, "Portugal", "Peru").ok("check"),
        &["\"Peru\" can't be played on 2026-01-13"],
    );
    let day = january(&site, "capitals", 13).remove(12);
    assert!(day["vetoed"] == true && day["entries"][2].is_string() && day["entries"][2] != "Japão", "{day}");
    assert_says(
        &site.replace(path, "Japão", "Japao").ok("check"),
        &["this veto does nothing", "did you mean \"Japão\""],
    );
    assert_says(&site.append(super::QUIZ, "skip = [2026-01-13]").ok("check"), &["remove this veto"]);
}
