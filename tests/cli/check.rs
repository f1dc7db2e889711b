//! What `check` tells of a site that builds.

use crate::harness::{Site, assert_says, dealt, differing};

#[test]
fn it_shows_the_coming_week_and_when_each_list_repeats() {
    let site = Site::small();
    insta::assert_snapshot!(site.ok("check"));
    assert!(!site.path("public").exists());
    assert!(!site.ok("check --no-spoilers").contains("2026-01-10"));
}

#[test]
fn a_list_of_938_starts_a_new_round_on_day_939() {
    let site = Site::small();
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    let words: String =
        (0..938).map(|n| format!("qq{}{}{}\n", letter(n), letter(n / 26), letter(n / 676))).collect();
    site.write("content/word/answers/2026-01-01.txt", &words);
    assert_says(&site.ok("check"), &["word: 938 entries, which start to repeat on 2028-07-27"]);
    let day = serde_json::from_str(&site.ok("show word 2028-07-27 --json")).unwrap();
    assert!(words.contains(dealt(&day)[0]));
}

#[test]
fn it_warns_of_likely_mistakes() {
    let site = Site::small();
    let recent = dealt(&site.puzzles()["word/2026-01-11"])[0].to_owned();
    site.append(
        "content/capitals/questions/2026-01-01.csv",
        "portugal,Porto\nCanad\u{430},Otava\nSuÃ©cia,Estocolmo\n",
    )
    .write("content/word/pins.toml", format!("2026-01-12 = \"{recent}\""))
    .write("content/word/retierd/2026-02-01.txt", "apple")
    .append("content/site.toml", "[look]\naccent = \"#ffee00\"\n");
    assert_says(
        &site.ok("check"),
        &[
            "\"portugal\" has two different answers: \"Porto\" here, and \"Lisboa\" at",
            "look-alike letter: \u{430} (U+0430) is Cyrillic",
            "opened in the wrong encoding",
            "repeats a recent entry, of 2026-01-11",
            "did you mean \"retired\"",
            "`accent` on `background` has a contrast of 1.1",
            "No errors; 6 warnings.",
        ],
    );
}

#[test]
fn a_cue_on_either_row_tells_two_questions_apart() {
    let (site, list) = (Site::small(), "content/capitals/questions/2026-01-02.csv");
    site.write(list, "prompt,cue,answer\nChile,,Santiago\nChile,flag,star\nPeru,flag,vicuna\nPeru,,Lima\n");
    assert_says(&site.ok("check"), &["0 warnings"]);
    site.append(list, "chile,Flag,condor\n");
    assert_says(
        &site.ok("check"),
        &["two different answers: \"condor\" here, and \"star\" at", "1 warning."],
    );
}

#[test]
fn it_names_the_strings_that_a_language_lacks() {
    let site = Site::small();
    site.append("content/word/game.toml", "language = \"pt-PT\"\n")
        .append("content/site.toml", "language = \"fi\"\n");
    site.write("templates/strings/fi.toml", site.ok("strings fi"));
    assert_says(&site.ok("check"), &["0 warnings"]);
    site.replace("templates/strings/fi.toml", "\nmonths = ", "\nmonts = ");
    assert_says(&site.ok("check"), &["1 string is missing in fi", "date.months", "did you mean \"months\""]);
    let told = site.append("templates/strings/fi.toml", "```\n").refused("check");
    assert!(told.contains("can't be read") && !told.contains("missing"), "{told}");
}

/// The README's first command runs here, where the built-in templates and strings are also the site's own.
#[test]
fn the_checkout_is_a_sound_site() {
    let output = Site::empty().command("check").current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_says(&String::from_utf8_lossy(&output.stdout), &["No errors; 0 warnings."]);
}

#[test]
fn it_says_what_a_retirement_takes_and_leaves() {
    let site = Site::small();
    let rows = "prompt,cue,answer\nfalar,eu,falo\nfalar,tu,falas\nChile,,Santiago\nChile,flag,star\n#1 hit,,Yesterday\n";
    site.write("content/capitals/questions/2026-01-02.csv", rows)
        .write("content/capitals/retired/2026-03-01.txt", "# Old ones\nfalar\nChile\n#1 hti\n");
    assert_says(
        &site.ok("check"),
        &[
            "\"falar\" retires all 2 entries with that prompt from 2026-03-01",
            "\"Chile\" retires only the entry that has no cue, and leaves 1 other",
            "\"#1 hti\" names no entry",
            "did you mean \"#1 hit\"",
        ],
    );
    let told =
        site.write("content/capitals/retired/2026-03-01.txt", "# Old ones\nChile |\n#1 hit\n").ok("check");
    assert!(!told.contains("retired/"), "{told}");
}

#[test]
fn it_says_how_many_built_days_a_retirement_or_a_pin_moves() {
    for (edit, path) in [("retirement", "retired/2026-01-14.txt"), ("pin", "pins.toml")] {
        let site = Site::locked();
        let before = site.replace("content/site.toml", "ahead = 7", "ahead = 40").puzzles();
        let word = dealt(&before["word/2026-01-14"])[0];
        site.write(
            &format!("content/word/{path}"),
            if edit == "pin" { "2026-01-14 = \"okapi\"" } else { word },
        );
        let told = site.ok("check");
        let later = differing(&before, &site.puzzles()).len() - 1;
        let count =
            format!("from 2026-01-14, this {edit} changes {later} of the 36 later days that are built");
        assert_says(&told, &[&count, "almanac veto word"]);
    }
}

#[test]
fn a_language_with_no_strings_gets_one_short_line_about_the_games_that_the_site_has() {
    let site = Site::empty();
    let warning = |told: String| {
        let lines = Vec::from_iter(told.lines().filter(|line| line.contains("missing in fi")));
        assert!(lines.len() == 1 && lines[0].len() < 160, "{told}");
        lines[0].split(' ').nth(1).unwrap().parse::<usize>().unwrap()
    };
    let missing = warning(site.ok("init . --games reverse --language fi"));
    assert_eq!(warning(site.ok("check")), missing);
    site.ok("new tiles --kind rummy");
    assert!(warning(site.ok("check")) > missing + 100);
}
