//! `almanac add`.

use std::collections::BTreeSet;

use crate::harness::{CAPITALS, Site, assert_says, date_of, days_with, dealt, differing};

#[test]
fn new_entries_count_from_the_first_day_that_is_neither_released_nor_locked() {
    let mut site = Site::locked();
    let before = site.puzzles();
    site.write("more.txt", "Mango\napple\nnoble\nmango\n");
    insta::assert_snapshot!(site.ok("add word more.txt"), @r#"
    Read more.txt (UTF-8) as a line for each entry: 3 entries.
      column 1 -> word
      Note: "Mango" was taken as a word; if it is a heading, say --prompt "Mango" (line 1)
      Note: an entry that comes again was taken once (line 4)
    It begins:
      1. mango
      2. apple
      3. noble

    Added 2 entries from 2026-01-12: mango, noble
    Skipped 2 entries that are there already.
    Wrote content/word/answers/2026-01-12.txt
    Rebuild and publish before 10:00 UTC on 2026-01-11: 2026-01-12 is released then, and what was published for it is history.
    "#);
    let after = site.puzzles();
    assert!(
        differing(&before, &after).iter().all(|day| day.starts_with("word/") && date_of(day) >= "2026-01-12")
    );
    assert_eq!(days_with(&after, "mango").len(), 1);

    let files = site.files("content");
    assert_says(&site.ok("add word more.txt"), &["Nothing changed."]);
    assert_eq!(site.files("content"), files);

    site.today = "2026-01-02";
    assert_says(&site.write("more.txt", "olive").ok("add word more.txt"), &["from 2026-01-12"]);
    assert_eq!(site.read("content/word/answers/2026-01-12.txt"), "mango\nnoble\nolive\n");
    site.today = "2026-01-20";
    assert_says(&site.write("more.txt", "peach").ok("add word more.txt"), &["from 2026-01-22"]);
}

#[test]
fn a_row_with_another_answer_corrects_its_entry_from_that_day() {
    let site = Site::small();
    site.replace(
        "content/capitals/questions/2026-01-01.csv",
        "answer\n",
        "answer,note\nTurquia,Istambul,Na Ásia\n",
    )
    .ok("lock");
    site.write("more.csv", "prompt,answer\nTurquia,Ancara\nPortugal,Lisboa\n");
    assert_says(
        &site.ok("add capitals more.csv"),
        &["Corrected 1 entry from 2026-01-12: Turquia", "Skipped 1"],
    );
    assert_eq!(
        site.read("content/capitals/questions/2026-01-12.csv"),
        "prompt,answer,note\nTurquia,Ancara,Na Ásia\n"
    );
}

#[test]
fn with_replace_the_file_is_the_whole_list_from_then_on() {
    let site = Site::locked();
    let before = site.puzzles();
    site.write("new.csv", "prompt,answer\nPortugal,Lisboa\nChile,Santiago\nPeru,Lima\n")
        .write("old.csv", CAPITALS);
    assert_says(
        &site.ok("add capitals new.csv --replace"),
        &["Added 2 entries", "Retired 11 entries", "Skipped 1"],
    );
    for (day, file) in site.puzzles().iter().filter(|(day, _)| day.starts_with("capitals/")) {
        if date_of(day) < "2026-01-12" {
            assert_eq!(*file, before[day]);
        } else {
            assert_eq!(BTreeSet::from_iter(dealt(file)), ["Chile", "Peru", "Portugal"].into());
        }
    }
    assert_says(
        &site.ok("add capitals old.csv --replace"),
        &["Brought back 11 entries", "Retired 2 entries"],
    );
    assert_eq!(site.puzzles(), before);
}

#[test]
fn a_retired_entry_can_come_back() {
    let mut site = Site::locked();
    site.write("content/word/retired/2026-01-12.txt", "apple\n").write("more.txt", "apple\n");
    site.today = "2026-01-12";
    assert_says(&site.ok("add word more.txt"), &["Brought back 1 entry from 2026-01-14: apple"]);
    assert_says(&site.ok("check --no-spoilers"), &["word: 11 entries"]);
    site.today = "2026-01-14";
    assert_says(&site.ok("check --no-spoilers"), &["word: 12 entries"]);
}

#[test]
fn a_publishers_own_file_for_that_day_is_kept() {
    let site = Site::locked();
    let own = "prompt\tanswer\tsource\nChile\tSantiago\tatlas\n";
    site.write("content/capitals/questions/2026-01-12.tsv", own)
        .write("more.csv", "prompt,answer\n\"Peru, o país\",Lima\n");
    site.ok("add capitals more.csv");
    assert_eq!(site.read("content/capitals/questions/2026-01-12.tsv.bak"), own);
    assert_eq!(
        site.read("content/capitals/questions/2026-01-12.csv"),
        "prompt,answer\nChile,Santiago\n\"Peru, o país\",Lima\n"
    );
}

#[test]
fn a_bad_file_changes_nothing() {
    let site = Site::locked();
    site.write("more.txt", "mango\nfig\ncafés\n")
        .write("more.csv", "prompt,answer\nPeru,Lima\nPeru,Cusco\n")
        .write("none.txt", "\n");
    assert_says(&site.refused("add word more.txt"), &["more.txt:2", "more.txt:3"]);
    assert_says(&site.refused("add capitals more.csv"), &["more.csv:3", "with a different answer"]);
    assert_says(&site.refused("add word none.txt --replace"), &["no entries"]);
    assert_says(&site.refused("add reverse more.csv"), &["reverse has no list"]);
    assert_says(&site.refused("add reverse more.txt"), &["more.txt", "not a row of this game"]);
    site.write("more.txt", "mango").write("content/word/answers/2026-03-01.txt", "olive");
    assert_says(&site.refused("add word more.txt --replace"), &["2026-03-01.txt"]);
    assert_says(
        &site.append("content/word/game.toml", "end = 2026-01-11").refused("add word more.txt"),
        &["ends on 2026-01-11"],
    );
}

#[test]
fn a_later_entry_does_not_change_what_an_earlier_pin_meant() {
    let site = Site::small();
    site.write("content/capitals/questions/2026-01-02.csv", "prompt,cue,answer\nPeru,capital,Lima\n");
    site.write("content/capitals/pins.toml", "2026-01-05 = \"Peru\"").ok("lock");
    site.write("more.csv", "prompt,cue,answer\nPeru,moeda,Sol\nPeru,,Andes\n").ok("add capitals more.csv");
    assert_eq!(site.puzzles()["capitals/2026-01-05"]["puzzle"]["questions"][0]["cue"], "capital");
}

#[test]
fn it_supplies_the_words_that_a_change_of_length_needs() {
    let site = Site::locked();
    site.append("content/word/game.toml", "[from.2026-01-12]\nlength = 4\n").write("four.txt", "wren\n");
    assert_says(&site.refused("build"), &["nothing to deal on 2026-01-12"]);
    site.ok("add word four.txt --replace");
    assert_eq!(days_with(&site.puzzles(), "wren").len(), 6);
}

#[test]
fn an_answer_in_another_case_is_a_correction() {
    let site = Site::small();
    site.replace("content/capitals/questions/2026-01-01.csv", "Lisboa", "lisboa").ok("lock");
    site.append("content/capitals/game.toml", "[from.2026-01-12]\nquestions = 12\n")
        .write("all.csv", CAPITALS);
    assert_says(
        &site.ok("add capitals all.csv"),
        &["Corrected 1 entry from 2026-01-12: Portugal", "Skipped 11"],
    );
    let questions = site.questions("capitals", "2026-01-12");
    assert_eq!(
        questions.iter().find(|question| question["prompt"] == "Portugal").unwrap()["answers"][0],
        "Lisboa"
    );
}

#[test]
fn a_sheet_that_still_has_a_fixed_slip_of_case_does_not_undo_the_fix() {
    let site = Site::locked();
    site.write("all.csv", CAPITALS).ok("fix capitals Portugal --answer LISBOA");
    assert_says(&site.ok("add capitals all.csv"), &["Nothing changed."]);
}

#[test]
fn a_master_sheet_names_all_that_it_brings_back_or_leaves_them_retired() {
    let mut site = Site::locked();
    let retired = Vec::from_iter(CAPITALS.lines().skip(1).take(10).filter_map(|row| row.split(',').next()));
    site.write("content/capitals/retired/2026-01-12.txt", retired.join("\n"));
    site.write("all.csv", format!("{CAPITALS}Peru,Lima\n"));
    site.today = "2026-01-15";
    assert_says(
        &site.ok("add capitals all.csv --dry-run"),
        &[&format!("10 entries from 2026-01-17: {}\n", retired.join(", "))],
    );
    let told = site.ok("add capitals all.csv --keep-retired");
    assert_says(&told, &["10 entries that were retired stay retired", "Added 1 entry from 2026-01-17: Peru"]);
    assert_eq!(site.read("content/capitals/questions/2026-01-17.csv"), "prompt,answer\nPeru,Lima\n");
}

#[test]
fn entries_can_be_dated_ahead_and_put_in_a_unit() {
    let site = Site::locked();
    let before = site.puzzles();
    site.write("more.csv", "prompt,answer\nPeru,Lima\n").write("more.txt", "mango\n");
    assert_says(
        &site.ok("add capitals more.csv --on 2026-02-01 --unit The_Andes"),
        &["Added 1 entry from 2026-02-01"],
    );
    assert_eq!(
        site.read("content/capitals/questions/2026-02-01.csv"),
        "prompt,answer,unit\nPeru,Lima,The Andes\n"
    );
    assert_eq!(site.puzzles(), before);
    assert_says(&site.ok("add capitals more.csv --on 2026-01-25"), &["Added 1 entry from 2026-01-25"]);
    assert_says(
        &site.write("more.csv", "prompt,answer\nPeru,Cusco\n").ok("add capitals more.csv"),
        &["2026-01-25.csv has its own row for a corrected entry"],
    );
    assert_says(&site.refused("add word more.txt --on 2026-01-11"), &["is released", "choose 2026-01-12"]);
    assert_says(&site.refused("add word more.txt --unit Fruit"), &["have no unit"]);
}
