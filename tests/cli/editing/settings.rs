//! `set` and `page`.

use super::PNG;
use crate::harness::{Site, assert_says};

#[test]
fn options_count_from_a_day_and_comments_stay_where_they_are() {
    let site = Site::locked();
    site.write(
        "content/capitals/game.toml",
        "kind = \"quiz\"\ntitle = \"Old\" # shown\nquestions = 3\n# end = 2027-01-01\n",
    );
    site.ok("set capitals title=2026 questions=2 choices=4 days=[\"mon\",\"tue\"]");
    site.ok("set capitals typed=true end=2026-03-31 --from 2026-02-02");
    insta::assert_snapshot!(site.read("content/capitals/game.toml"), @r#"
    kind = "quiz"
    title = "2026" # shown
    questions = 3
    end = 2026-03-31
    # end = 2027-01-01

    [from.2026-01-12]
    days = ["mon","tue"]
    questions = 2

    [from.2026-02-02]
    typed = true
    "#);
    assert_eq!(site.questions("capitals", "2026-01-12").len(), 2);
    site.ok("set capitals --unset typed --unset end --from 2026-02-02");
    assert!(site.read("content/capitals/game.toml").ends_with("questions = 2\n"));
    site.ok("set capitals --unset days --unset questions");
    assert_says(&site.read("content/capitals/game.toml"), &["# end = 2027-01-01"]);

    assert_says(&site.refused("set capitals questoins=2"), &["did you mean \"questions\"?"]);
    assert_says(&site.refused("set capitals questions=many"), &["`questions`"]);
    site.refused("set capitals questions=2 --from 2026-01-05 --amend");
    site.refused("set capitals end=2026-01-05 --amend");
}

#[test]
fn comments_within_a_list_outlast_its_values() {
    let site = Site::small();
    let before = site.read("content/site.toml");
    let embed = "# Frames\nembed = [\n  \"https://a.example\", # school\n  # library\n  \"https://b.example\" # club\n]\n";
    let kept = "# Frames\n# school\n# library\n# club\n";
    for (line, rest) in
        [("set embed=https://c.example", "embed = [\"https://c.example\"]\n"), ("set --unset embed", "")]
    {
        site.write("content/site.toml", format!("{before}{embed}")).ok(line);
        assert_eq!(site.read("content/site.toml"), format!("{before}{kept}{rest}"));
    }
}

#[test]
fn a_draft_site_changes_from_its_start_only_on_purpose() {
    let site = Site::small();
    assert_says(&site.refused("set capitals questions=2 --from 2026-01-01"), &["--amend"]);
    site.ok("set capitals questions=2 --from 2026-01-01 --amend");
    assert_eq!(site.read("content/capitals/game.toml"), "kind = \"quiz\"\nquestions = 2\n");
}

#[test]
fn a_mistake_in_a_setting_can_be_mended_by_setting_it() {
    let site = Site::locked();
    site.append("content/site.toml", "language = \"english\"\n").refused("check");
    assert_says(&site.ok("set language=en"), &["had errors, so its days were not compared"]);
    site.ok("check");
}

#[test]
fn mending_a_mistake_changes_a_released_day_only_on_purpose() {
    let site = Site::small();
    site.write("content/word/puzzles/2026-01-05.txt", "cr4ne\n").write("word.txt", "slate\n");
    assert_says(&site.refused("put word 2026-01-05 word.txt"), &["word on 2026-01-05, which is released"]);
    site.ok("put word 2026-01-05 word.txt --amend");
}

#[test]
fn the_look_is_set_and_a_logo_is_named_for_its_bytes() {
    let site = Site::locked();
    site.write("crest.html", PNG).write("fake.png", "<html><script>x</script>");
    site.ok("set title=Year_5 look.accent=#1b6e4f look.dark.accent=#9fd8bd look.logo=crest.html");
    let logo = site.files("static").into_keys().next().unwrap();
    assert!(logo.starts_with("logo-") && logo.ends_with(".png"), "{logo}");
    site.ok("build");
    assert_says(&site.read("public/index.html"), &["Year 5", &logo]);
    assert_says(
        &site.read("content/site.toml"),
        &["\n\n[look]\naccent = \"#1b6e4f\"\n", "\n\n[look.dark]\n"],
    );
    assert_says(&site.ok("set look.accent=#ffff00"), &["warning", "contrast"]);
    assert_says(&site.refused("set look.logo=fake.png"), &["not a picture"]);
    assert_says(&site.refused("set look.accent=green"), &["#24508f"]);
    for key in ["seed", "start", "csp", "api-url"] {
        assert_says(&site.refused(&format!("set {key}=x")), &["can't be set here"]);
    }
}

#[test]
fn a_page_is_markdown_and_can_carry_no_script() {
    let site = Site::locked();
    site.write("a.md", "\u{feff}# About\r\n\r\n`<b>` and \\<i> are [shown](/word/), <https://example.org>.");
    site.ok("page about a.md");
    site.ok("build");
    assert_says(&site.read("public/about/index.html"), &["<code>&lt;b&gt;</code> and &lt;i&gt;"]);
    for text in [
        "<script>x</script>",
        "a <img src=x onerror=x>",
        "[a](JavaScript:x)",
        "[a](java&#115;cript&colon;x)",
        "[a](<\tjavascript:x>)",
        "[a]\n\n[a]: data:text/html,x",
        "<javascript:x>",
        "| a |\n|---|\n| <svg onload=x> |",
    ] {
        site.write("b.md", format!("# Title\n{text}")).refused("page about b.md");
    }
    // After a mark, the first fence is none, and the script looks like code.
    site.write("b.md", "\u{feff}".repeat(3) + "```\n```\n<script>x</script>").refused("page about b.md");
    assert_says(&site.write("b.md", "").refused("page about b.md"), &["no text"]);
    assert_says(&site.refused("page ../site a.md"), &["can't be part of an address"]);
    assert_says(&site.refused("page word a.md"), &["both want the address"]);
    site.ok("page about --remove");
    assert!(site.files("content/pages").is_empty());
}
