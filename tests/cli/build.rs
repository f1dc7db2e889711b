//! What a built site holds.

use serde_json::json;

use crate::harness::{Site, assert_says, dealt, differing};

#[test]
fn every_day_from_the_start_to_ahead_has_a_page_and_a_puzzle() {
    let site = Site::small();
    let puzzles = site.puzzles();
    let files = site.files("public");
    assert_eq!(puzzles.len(), 3 * 17);
    assert!(puzzles.keys().all(|day| files.contains_key(&format!("{day}/index.html"))));
    for path in "index.html games.json stats/index.html 404.html sitemap.xml feed.xml icon.svg word/index.html word/archive/index.html".split(' ') {
        assert!(files.contains_key(path), "{path}");
    }
    let dates = site.json("public/word/index.json")["dates"].clone();
    assert_eq!(
        (&dates[0], &dates[16], &dates[17]),
        (&json!("2026-01-01"), &json!("2026-01-17"), &json!(null))
    );
    let file = &puzzles["word/2026-01-03"];
    assert_eq!(
        json!([file["format"], file["game"], file["kind"], file["number"]]),
        json!([1, "word", "word", 3])
    );
    let guesses =
        site.read(&format!("public/word/2026-01-03/{}", file["puzzle"]["dictionary"].as_str().unwrap()));
    assert_says(&guesses, &["crane\n", "apple\n"]);
    assert_says(&site.read("public/word/2026-01-03/index.html"), &["2026-01-02/", "2026-01-04/", "og:title"]);
}

#[test]
fn nothing_tells_of_a_day_past_ahead_and_the_feed_has_released_days_only() {
    let site = Site::small();
    site.write("content/word/pins.toml", "2026-01-18 = \"zebra\"")
        .write("content/word/answers/2026-01-18.txt", "quilt");
    site.ok("build");
    for (path, bytes) in site.files("public") {
        let text = String::from_utf8_lossy(&bytes);
        assert!(!["zebra", "quilt", "2026-01-18/"].iter().any(|secret| text.contains(secret)), "{path}");
    }
    for file in ["public/feed.xml", "public/sitemap.xml"] {
        assert!(
            site.read(file).contains("word/2026-01-11/") && !site.read(file).contains("2026-01-12"),
            "{file}"
        );
    }
}

#[test]
fn no_page_or_feed_has_an_answer() {
    let site = Site::small();
    site.write("content/word/answers/2026-01-01.txt", "xylyl\nzoppo\nqophs\n");
    site.ok("build");
    for (path, bytes) in site.files("public").iter().filter(|(path, _)| path.ends_with("ml")) {
        let text = String::from_utf8_lossy(bytes).to_lowercase();
        assert!(
            !["xylyl", "zoppo", "qophs", "estocolmo"].iter().any(|answer| text.contains(answer)),
            "{path}"
        );
    }
}

#[test]
fn the_output_is_the_same_in_any_zone_locale_folder_and_number_of_threads() {
    let build = |variables| {
        let mut site = Site::small();
        site.variables = variables;
        site.ok("build");
        site.files("public")
    };
    let first = build(vec![("TZ", "UTC"), ("LC_ALL", "C"), ("RAYON_NUM_THREADS", "1")]);
    let second =
        build(vec![("TZ", "Pacific/Kiritimati"), ("LC_ALL", "tr_TR.UTF-8"), ("RAYON_NUM_THREADS", "7")]);
    assert_eq!(differing(&first, &second), [""; 0]);
}

#[test]
fn line_order_glosses_and_other_games_have_no_effect_on_the_deal() {
    let (site, other) = (Site::small(), Site::small());
    let reversed = |path| Vec::from_iter(site.read(path).lines().rev().map(str::to_owned));
    other.write(
        "content/word/answers/2026-01-01.txt",
        reversed("content/word/answers/2026-01-01.txt").join("\r\n"),
    );
    let rows = reversed("content/capitals/questions/2026-01-01.csv")[..12].join(",a gloss\n");
    other.write("content/capitals/questions/2026-01-01.csv", format!("prompt,answer,gloss\n{rows}"));
    other.remove("content/reverse");
    let puzzles = site.puzzles();
    for (day, file) in other.puzzles() {
        assert_eq!(file["id"], puzzles[&day]["id"], "{day}");
    }
}

#[test]
fn options_lists_retirements_and_pins_count_from_their_dates() {
    let site = Site::small();
    site.append("content/word/game.toml", "[from.2026-01-05]\nlength = 4\n")
        .write("content/word/answers/2026-01-05.txt", "wren\nlark\nkite\n")
        .write("content/word/retired/2026-01-08.txt", "Kite\n")
        .write("content/word/pins.toml", "2026-01-02 = \"Holly\"");
    let puzzles = site.puzzles();
    let answer = |day: u32| dealt(&puzzles[&format!("word/2026-01-{day:02}")])[0];
    assert_eq!((answer(2), answer(4).len()), ("holly", 5));
    let mut round = [5, 6, 7].map(answer);
    round.sort_unstable();
    assert_eq!(round, ["kite", "lark", "wren"]);
    assert!((8..=17).all(|day| ["lark", "wren"].contains(&answer(day))));
}

#[test]
fn a_game_that_has_ended_keeps_its_archive() {
    let site = Site::small();
    site.append("content/reverse/game.toml", "start = 2026-01-03\nend = 2026-01-05\n");
    let puzzles = site.puzzles();
    let days = Vec::from_iter(puzzles.keys().filter_map(|day| day.strip_prefix("reverse/")));
    assert_eq!(days, ["2026-01-03", "2026-01-04", "2026-01-05"]);
    assert_eq!(puzzles["reverse/2026-01-03"]["number"], 1);
    assert_says(&site.read("public/reverse/archive/index.html"), &["2026-01-05/"]);
    assert_says(&site.refused("show reverse 2026-01-06"), &["runs from 2026-01-03 to 2026-01-05"]);
}

#[test]
fn a_sites_own_files_replace_and_add_to_the_built_in_ones() {
    let site = Site::small();
    site.write("templates/site/404.html", "Lost at {{ site.title }}")
        .write("templates/site/title.json", "{{ site.title | json_encode }}")
        .write("static/icon.svg", "<svg/>")
        .write("static/docs/rules.txt", "rules")
        .write("content/pages/prizes.md", "# Big *prizes*\n\n[Play](/word/)")
        .replace("content/site.toml", "Tests", "<b>Q&A</b>");
    site.ok("build --base-url https://example.org/puzzles");
    assert_eq!(site.read("public/404.html").trim(), "Lost at &lt;b&gt;Q&amp;A&lt;/b&gt;");
    assert_eq!(site.json("public/title.json"), "<b>Q&A</b>");
    assert_eq!(
        (site.read("public/icon.svg"), site.read("public/docs/rules.txt")),
        ("<svg/>".into(), "rules".into())
    );
    assert_says(&site.read("public/prizes/index.html"), &["Big prizes", "href=\"../word/\""]);
    assert_says(&site.read("public/sitemap.xml"), &["https://example.org/puzzles/word/2026-01-01/"]);
    for (path, bytes) in site.files("public").iter().filter(|(path, _)| path.ends_with("ml")) {
        assert!(!String::from_utf8_lossy(bytes).contains("<b>Q&A"), "{path}");
    }
}

#[test]
fn show_prints_the_published_puzzle_and_a_best_game() {
    let site = Site::small();
    let puzzles = site.puzzles();
    assert_eq!(site.ok("show word 2026-01-05 --json"), site.read("public/word/2026-01-05/puzzle.json"));
    let solution = |game| {
        serde_json::from_str::<Vec<serde_json::Value>>(
            &site.ok(&format!("show {game} 2026-01-05 --solution")),
        )
        .unwrap()
    };
    assert_eq!(solution("word"), dealt(&puzzles["word/2026-01-05"]));
    assert_eq!(solution("reverse").len(), puzzles["reverse/2026-01-05"]["puzzle"]["par"]);
    assert_says(&site.refused("show wrod 2026-01-05"), &["no game \"wrod\"", "did you mean \"word\""]);
    assert_says(&site.refused("show word 2026-02-30"), &["year-month-day"]);
}

#[test]
fn a_days_values_stay_text_in_its_page() {
    let site = Site::small();
    site.write("templates/strings/en.toml", "[date]\nlong = \"<{day}> & '{month}'\"").ok("build");
    assert_says(&site.read("public/word/2026-01-05/index.html"), &["&lt;5&gt; &amp; &#39;January&#39;"]);
}

#[test]
fn a_games_days_share_every_built_in_component_that_their_pages_ask_for() {
    let site = Site::empty();
    site.ok("init . --start 2026-01-09");
    let footer = "{% for name, _ in once %}[{{ name }}]{% endfor %}";
    site.write("templates/slots/footer.html", footer).ok("build");
    let templates = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/templates"));
    let page = site.read("public/word/2026-01-10/index.html");
    let mut uses = 0;
    for file in templates.into_iter().map(Result::unwrap).filter(|file| file.file_type().is_file()) {
        for rest in std::fs::read_to_string(file.path()).unwrap().split(" once.").skip(1) {
            let Some((name, call)) = rest.split_once(" or <") else { continue };
            assert!(call.starts_with(&format!("{name} />")), "{name} in {}", file.path().display());
            assert_says(&page, &[&format!("[{name}]")]);
            uses += 1;
        }
    }
    assert!(uses > 20, "{uses}");
}

#[test]
fn a_variable_that_a_sites_template_sets_on_one_day_reaches_the_built_in_ones() {
    let site = Site::small();
    let template = r#"{% extends "play.html" %}{% block document %}
        {%- if day and day.number == 5 %}{%- set root="/5/" %}{% set_global look = {...look, "logo": "fifth.svg"} %}
        {%- endif %}{{ super() }}{% endblock %}"#;
    site.write("templates/kinds/reverse.html", template).ok("build");
    for (date, logo) in [("04", "../../icon.svg"), ("05", "/5/fifth.svg"), ("06", "../../icon.svg")] {
        let page = site.read(&format!("public/reverse/2026-01-{date}/index.html"));
        assert_says(&page, &[&format!("<img src=\"{logo}\"")]);
    }
}

#[test]
fn a_replaced_component_can_tell_one_day_from_another() {
    let site = Site::small();
    for takes in ["@day", "@day=none"] {
        let dated = format!("icon(path, {takes}) -%}}{{% if day and day.number == 5 %}}#fifth{{% endif %}}");
        let components = include_str!("../../templates/components.html").replace("icon(path) -%}", &dated);
        site.write("templates/components.html", components).ok("build");
        let page = |date| site.read(&format!("public/word/2026-01-{date}/index.html"));
        assert!(!page("04").contains("#fifth"));
        assert_eq!(page("05").matches("#fifth").count(), page("05").matches("<svg class=\"icon\"").count());
    }
}

#[test]
fn a_sites_own_template_can_tell_one_day_from_another() {
    let site = Site::small();
    site.write("templates/slots/footer.html", "{% if day and day.number == 5 %}A prize today{% endif %}")
        .ok("build");
    let has_prize = |date| site.read(&format!("public/word/{date}/index.html")).contains("A prize today");
    assert_eq!(["2026-01-04", "2026-01-05", "2026-01-06"].map(has_prize), [false, true, false]);
}
