//! `note`, `skip`, `put` and `veto --lift`.

use crate::harness::{Site, assert_says, dealt, differing};

#[test]
fn a_note_changes_only_its_own_lines() {
    let site = Site::locked();
    let notes = "# Winter\n[2026-01-13]\n# Ask Rui\nheadline = \"Old\" # too long?\nbyline = \"Ana\"\n";
    site.write("content/word/notes.toml", notes);
    let told = site.ok("note word 2026-01-13 --headline A_\"new\"_one");
    assert_says(&told, &["word has other wording on 2026-01-13.\nNo other day differs through 2026-02-16."]);
    assert_eq!(site.read("content/word/notes.toml"), notes.replace("\"Old\"", "'A \"new\" one'"));
    site.ok("note word 2026-01-14 --note *Late*");
    assert_eq!(site.puzzles()["word/2026-01-14"]["note"], "<p><em>Late</em></p>\n");

    site.ok("note word 2026-01-14 --note=");
    site.ok("note word 2026-01-13 --headline=");
    assert_eq!(
        site.read("content/word/notes.toml"),
        "# Winter\n[2026-01-13]\n# Ask Rui\n# too long?\nbyline = \"Ana\"\n"
    );
    assert_says(&site.refused("note word 2026-01-13 --note <script>x</script>"), &["has HTML"]);
    assert_says(&site.refused("note word 2025-01-13 --byline Ana"), &["no puzzle on 2025-01-13"]);
    assert_says(&site.refused("note word 2026-01-10 --byline Ana"), &["which is released", "--amend"]);
}

#[test]
fn a_skipped_day_comes_back_as_it_was() {
    let site = Site::locked();
    let (settings, before) = (site.read("content/word/game.toml"), site.puzzles());
    let files = site.files("");
    assert_says(
        &site.ok("skip word 2026-01-13 --dry-run"),
        &["word has no puzzle on 2026-01-13.", "dry run"],
    );
    assert_eq!(site.files(""), files);
    site.ok("skip word 2026-01-13");
    assert_eq!(site.read("content/word/game.toml"), settings.clone() + "skip = [\"2026-01-13\"]\n");
    assert_says(&site.ok("skip word 2026-01-13"), &["Nothing changed."]);
    site.ok("skip word 2026-01-13 --lift");
    assert_eq!((site.read("content/word/game.toml"), site.puzzles()), (settings, before));
    assert_says(&site.refused("skip word 2026-01-13 --lift"), &["doesn't skip"]);
    site.refused("skip word 2026-01-11 --amend");
}

#[test]
fn a_skip_joins_the_list_that_is_in_force_and_a_stretch_is_split() {
    let site = Site::locked();
    let later = "\n[from.2026-02-01]\nskip = [\n  # Carnival\n  \"2026-02-16..2026-02-19\",\n  2026-03-01, # Trip\n]\n";
    site.append("content/word/game.toml", &format!("skip = \"2026-01-20\"\n{later}"));
    for line in ["2026-01-21", "2026-02-17 --lift", "2026-03-01 --lift", "2026-02-03"] {
        site.ok(&format!("skip word {line}"));
    }
    let settings = site.read("content/word/game.toml");
    assert_says(
        &settings,
        &["skip = [\"2026-01-20\", \"2026-01-21\"]", "# Carnival\n  \"2026-02-16\"", "# Trip"],
    );
    let days = site.ok("calendar word --from 2026-02-01 --days 31");
    let missing = (1..=28).filter(|day| !days.contains(&format!("2026-02-{day:02}")));
    assert_eq!(Vec::from_iter(missing), [3, 16, 18, 19]);
    assert_says(&days, &["2026-03-01"]);
}

#[test]
fn a_veto_takes_an_offered_stand_in_and_is_lifted() {
    let site = Site::locked();
    let before = site.puzzles();
    let offered = site.ok("veto word 2026-01-13 --stand-ins");
    assert_eq!(offered.lines().count(), 11);
    let first = offered.lines().next().unwrap();
    assert_says(&site.ok(&format!("veto word 2026-01-13 --with {first} --dry-run")), &["would have", first]);
    assert!(!site.path("content/word/vetoes.toml").exists());
    site.ok(&format!("veto word 2026-01-13 --with {first}"));
    site.ok("veto word 2026-01-14");
    site.write("content/word/vetoes.toml", format!("# Too hard\n{}", site.read("content/word/vetoes.toml")));
    assert_says(&site.ok("veto word 2026-01-13 --lift"), &["another puzzle on 2026-01-13.\nNo other day"]);
    assert_eq!(differing(&before, &site.puzzles()), ["word/2026-01-14"]);
    assert!(site.read("content/word/vetoes.toml").starts_with("# Too hard\n"));
    assert_says(&site.refused("veto word 2026-01-13 --lift"), &["no veto"]);
}

#[test]
fn a_written_puzzle_is_any_list_or_a_file_of_the_kinds_own() {
    let site = Site::locked();
    let before = site.puzzles();
    site.write("day.txt", "Question;Correct answer\nPeru;Lima\nChile;Santiago\n")
        .write("row.txt", "2 4 6 1 3 5");
    site.ok("put capitals 2026-01-13 day.txt");
    site.ok("put reverse 2026-01-13 row.txt");
    assert_eq!(
        site.read("content/capitals/puzzles/2026-01-13.csv"),
        "prompt,answer\nPeru,Lima\nChile,Santiago\n"
    );
    assert_eq!(site.read("content/reverse/puzzles/2026-01-13.txt"), "2 4 6 1 3 5");
    assert_eq!(dealt(&site.puzzles()["capitals/2026-01-13"]), ["Peru", "Chile"]);
    assert_says(&site.refused("put reverse 2026-01-14 day.txt"), &["not a row", "--> day.txt"]);
    site.ok("put capitals 2026-01-13 --remove");
    site.ok("put reverse 2026-01-13 --remove");
    assert_eq!(site.puzzles(), before);
}

#[test]
fn a_released_day_changes_only_with_an_amendment_whether_it_is_locked_or_only_published() {
    let mut site = Site::locked();
    site.write("word.txt", "crane\n").ok("build");
    site.today = "2026-01-13";
    for date in ["2026-01-05", "2026-01-13"] {
        let was = site.json(&format!("public/word/{date}/puzzle.json"));
        let line = format!("put word {date} word.txt");
        assert_says(&site.refused(&line), &[&format!("word on {date}, which is released")]);
        site.ok(&format!("{line} --amend"));
        let now = &site.puzzles()[&format!("word/{date}")];
        assert_eq!(dealt(now), ["crane"]);
        let ids = [&was, now].map(|file| format!("word={}", file["id"].as_str().unwrap()));
        assert_says(&site.read("content/history.lock"), &[&ids[0], &format!("amend {date} {}", ids[1])]);
    }
    site.ok("release");
}
