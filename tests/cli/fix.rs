//! `almanac fix`.

use std::fs::File;

use crate::harness::{CAPITALS, Site, assert_says, date_of, days_with, dealt, differing};

const LOCK: &str = "content/history.lock";

#[test]
fn a_wrong_answer_is_corrected_on_the_days_that_had_it_and_no_other_released_day() {
    let site = Site::locked();
    let (before, lock) = (site.puzzles(), site.read(LOCK));
    assert_says(
        &site.ok("fix capitals Itália --answer Roma_Antiga"),
        &["from \"Roma\" to \"Roma Antiga\"", "Amended"],
    );
    let after = site.puzzles();
    let is_locked = |day: &String| date_of(day) <= "2026-01-11";
    let had = Vec::from_iter(days_with(&before, "Itália").into_iter().filter(is_locked));
    assert!(had.len() >= 2);
    assert_eq!(Vec::from_iter(differing(&before, &after).into_iter().filter(is_locked)), had);
    assert!(
        before.iter().all(|(day, file)| dealt(file) == dealt(&after[day])),
        "every entry keeps its place"
    );
    assert!(had.iter().all(|day| after[day].to_string().contains("\"answers\":[\"Roma Antiga\"]")));

    let added = site.read(LOCK).strip_prefix(&lock).unwrap().to_owned();
    let amended = added.lines().filter_map(|line| line.strip_prefix("amend ")).map(|line| &line[..10]);
    assert!(amended.eq(had.iter().map(|day| date_of(day))), "{added}");
    assert_eq!(site.read("content/capitals/questions/2026-01-01.csv"), CAPITALS);
}

#[test]
fn a_misspelt_word_keeps_its_place_and_can_be_fixed_again() {
    let site = Site::locked();
    let before = site.puzzles();
    site.ok("fix word Apple --to zpple");
    site.ok("fix word zpple --answer maple");
    let after = site.puzzles();
    assert_eq!(days_with(&after, "maple"), days_with(&before, "apple"));
    assert_eq!(differing(&before, &after), days_with(&before, "apple"));
    assert_says(&site.write("again.txt", "apple\nmaple\n").ok("add word again.txt"), &["Nothing changed."]);
    site.write("content/word/retired/2026-01-12.txt", "maple");
    assert!(days_with(&site.puzzles(), "maple").iter().all(|day| date_of(day) < "2026-01-12"));
}

#[test]
fn a_part_that_was_empty_is_given_and_one_that_is_emptied_is_removed() {
    let site = Site::small();
    site.append("content/capitals/game.toml", "deal_version = 2\n").write("flag.png", b"\x89PNG\r\n\x1a\n");
    assert_says(&site.ok("fix capitals Brasil --note Big"), &["Gave \"Brasil\" the note \"Big\"."]);
    assert_says(&site.ok("fix capitals Brasil --note="), &["Removed the note \"Big\" from \"Brasil\"."]);
    assert_says(
        &site.ok("fix capitals Brasil --picture flag.png"),
        &["Gave \"Brasil\" the picture \"flag.png\"."],
    );
}

#[test]
fn with_no_flags_it_asks() {
    let site = Site::locked();
    site.write("typed", "Reino de Espanha\n\n\nSpain\n");
    let output =
        site.command("fix capitals Espanha").stdin(File::open(site.path("typed")).unwrap()).output().unwrap();
    assert_says(&String::from_utf8_lossy(&output.stderr), &["prompt [Espanha]: answer [Madrid]: "]);
    insta::assert_snapshot!(site.read("content/capitals/fixes.toml"), @r#"
    [[fix]]
    entry = "Espanha"
    prompt = "Reino de Espanha"
    gloss = "Spain"
    since = 2026-01-01
    listed = 2026-01-01
    from = 2026-01-12
    "#);
    assert!(!days_with(&site.puzzles(), "Reino de Espanha").is_empty());
}

#[test]
fn a_fix_that_was_stopped_before_the_lock_is_finished_by_running_it_again() {
    let site = Site::locked();
    let lock = site.read(LOCK);
    site.ok("fix capitals Itália --answer Milão");
    let finished = site.files("content");
    assert_says(&site.write(LOCK, lock).refused("build"), &["almanac fix"]);
    site.ok("fix capitals Itália --answer Milão");
    assert_eq!(site.files("content"), finished);
}

#[test]
fn a_fix_that_cannot_be_played_changes_nothing() {
    let site = Site::locked();
    assert_says(&site.refused("fix word apple --to fig"), &["has 3 letters"]);
    assert_says(&site.refused("fix word apple --to berry"), &["\"berry\" is already an entry"]);
    assert_says(&site.refused("fix word apple --note red"), &["a word has no cue"]);
    assert_says(&site.refused("fix capitals Itali --answer Roma"), &["did you mean \"Itália\""]);
    assert_says(&site.refused("fix capitals Itália"), &["no correction was given"]);
    site.append("content/capitals/game.toml", "choices = 3\n");
    assert_says(&site.refused("fix capitals Itália --answer Milão"), &["an option has changed"]);
}

#[test]
fn adding_the_publishers_old_copy_does_not_bring_a_mistake_back() {
    let mut site = Site::locked();
    site.ok("fix capitals Itália --answer Milão");
    site.ok("fix capitals Suécia --prompt Sverige");
    site.write("more.csv", "prompt,answer,note\nItália,Roma,A bota\n").ok("add capitals more.csv");
    assert_eq!(
        site.read("content/capitals/questions/2026-01-12.csv"),
        "prompt,answer,note\nItália,Milão,A bota\n"
    );
    site.write("content/capitals/retired/2026-01-14.txt", "Itália");
    site.today = "2026-01-20";
    assert_says(
        &site.write("all.csv", CAPITALS).ok("add capitals all.csv"),
        &["Brought back 1", "Skipped 11"],
    );
    assert_says(&site.read("content/capitals/questions/2026-01-22.csv"), &["Itália,Milão"]);
    site.write("more.csv", "prompt,answer\nSuécia,Upsala\n");
    assert_says(&site.refused("add capitals more.csv"), &["the old name of \"Sverige\""]);
}

#[test]
fn only_the_rows_that_have_the_mistake_are_corrected() {
    let site = Site::locked();
    let before = site.puzzles();
    site.write("more.csv", "prompt,answer\nItália,Milao\nGrécia,Esparta\n").ok("add capitals more.csv");
    site.ok("fix capitals Itália --answer Milão");
    assert_says(&site.ok("fix capitals Itália --answer Milão"), &["reads that way already"]);
    assert!(differing(&before, &site.puzzles()).iter().all(|day| date_of(day) >= "2026-01-12"));
    assert_says(&site.ok("fix capitals Grécia --answer Esparta"), &["from \"Atenas\"", "Amended"]);
}

#[test]
fn a_fixed_entry_can_be_replaced_before_it_counts() {
    let site = Site::locked();
    site.write("more.csv", "prompt,answer\nPreu,Lima\n")
        .write("all.csv", CAPITALS)
        .ok("add capitals more.csv");
    site.ok("fix capitals Preu --prompt Peru");
    site.ok("add capitals all.csv --replace");
    assert_says(&site.ok("check"), &["capitals: 12 entries", "remove this fix"]);
}
