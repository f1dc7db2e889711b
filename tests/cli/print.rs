//! `almanac print`, read back by poppler.

use std::process::Command;

use crate::harness::{Site, assert_says, tool};

/// Shaped, with a rebus, a circle, a bar, emphasis, an enumeration, a title and a byline.
const IPUZ: &str = r##"{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
  "title": "Sweet nothings", "author": "By the puzzle desk", "dimensions": {"width": 3, "height": 3},
  "puzzle": [[{"cell": 1, "style": {"shapebg": "circle"}}, 0, 2], [0, "#", 0], [3, 0, 0]],
  "solution": [["HEART", "H", "S"], ["E", "#", "A"], ["N", "O", "W"]],
  "clues": {"Across": [{"number": 1, "clue": "Firesides", "enumeration": "7"}, [3, "At <i>this</i> moment"]],
            "Down": [[1, "Cheer up"], [2, "Toothed tool"]]}}"##;

/// A red dot.
const GIF: &[u8] = b"GIF89a\x01\x00\x01\x00\x80\x00\x00\xff\x00\x00\x00\x00\x00,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x02D\x01\x00;";

fn poppler(site: &Site, program: &str, arguments: &[&str]) -> String {
    let program = format!("{}/{program}", tool("poppler"));
    let output = Command::new(program).args(arguments).current_dir(site.path("")).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The text of each page, with single spaces.
fn printed(site: &Site, line: &str) -> Vec<String> {
    site.ok(&format!("print {line} --out out.pdf"));
    let text = poppler(site, "pdftotext", &["-raw", "out.pdf", "-"]);
    text.split_terminator('\x0c').map(|page| Vec::from_iter(page.split_whitespace()).join(" ")).collect()
}

fn pictures(site: &Site) -> usize {
    poppler(site, "pdfimages", &["-list", "out.pdf"]).lines().count() - 2
}

#[test]
fn a_week_has_a_page_for_each_puzzle_and_then_the_solutions() {
    let site = Site::small();
    site.write(
        "content/sudoku/game.toml",
        "kind = \"sudoku\"\ntitle = \"Sudoku\"\nskip = [\"2026-01-14\"]\n",
    )
    .write("content/sudoku/notes.toml", "[2026-01-13]\nheadline = \"For a rainy day\"\n");
    let pages = printed(&site, "sudoku 2026-01-12 --days 7 --solutions");
    assert_eq!(pages.len(), 7);
    assert_says(&pages[1], &["Sudoku 13", "Tuesday 13 January 2026", "For a rainy day", "Tests", "2 / 7"]);
    let day = site.puzzle("sudoku 2026-01-13");
    let [givens, solution] = ["givens", "solution"].map(|key| day[key].as_str().unwrap().replace('.', ""));
    let [second, last] = [1, 6].map(|page| pages[page].replace(' ', ""));
    assert!(second.contains(&givens) && !second.contains(&solution), "{second}");
    assert!(last.starts_with("Solutions") && last.contains(&solution), "{last}");
    assert_eq!(pictures(&site), 0, "grids are drawn as lines");
    assert_eq!(printed(&site, "sudoku 2026-01-12 --days 7").len(), 6);
}

#[test]
fn a_crossword_has_its_clues_and_no_answer_before_the_solutions() {
    let site = Site::small();
    site.write("content/big/game.toml", "kind = \"crossword\"\ndays = \"written\"\nlanguage = \"pt-PT\"\n")
        .write("content/big/puzzles/2026-01-08.ipuz", IPUZ);
    let [puzzle, solutions] = &printed(&site, "big --solutions --paper letter")[..] else {
        panic!("two pages")
    };
    assert_says(puzzle, &["8 de janeiro", "Sweet nothings", "By the puzzle desk", "Horizontais"]);
    assert_says(puzzle, &["1 Firesides (7)", "3 At this moment", "2 Toothed tool"]);
    assert!(!puzzle.contains("HEART"));
    assert_says(solutions, &["Soluções", "HEART"]);
    assert_says(&poppler(&site, "pdfinfo", &["out.pdf"]), &["(letter)"]);
}

#[test]
fn fours_has_its_tiles_and_no_title_before_the_solutions() {
    let site = Site::small();
    site.ok("new sets --kind fours");
    let (day, pages) = (site.puzzle("sets 2026-01-20"), printed(&site, "sets 2026-01-20 --solutions"));
    let tiles = day["tiles"].as_array().unwrap().iter().map(|tile| tile.as_str().unwrap().to_uppercase());
    assert_says(&pages[0], &[&Vec::from_iter(tiles).join(" ")]);
    for title in day["groups"].as_array().unwrap().iter().map(|group| group["title"].as_str().unwrap()) {
        assert!(!pages[0].contains(title) && pages[1].contains(title), "{title}");
    }
}

#[test]
fn a_long_quiz_runs_over_pages_with_every_question_and_its_picture() {
    let site = Site::small();
    let rows = (1..=47).map(|number| format!("Ερώτηση {number}?,да,нет|да|может быть,,\n"));
    let media =
        "Which flag?,Japan,,dot.gif,A dot\nWhich shape?,Square,,square.svg,Four sides\nשלום,peace,,,\n";
    site.write("content/long/game.toml", "kind = \"quiz\"\ndeal_version = 2\ndays = \"written\"\n")
        .write(
            "content/long/puzzles/2026-01-10.csv",
            format!("prompt,answer,choices,picture,alt\n{}{media}", String::from_iter(rows)),
        )
        .write("content/long/media/dot.gif", GIF)
        .write("content/long/media/square.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    let pages = printed(&site, "long");
    assert!(pages.len() > 2);
    let text = pages.join(" ");
    (1..=47).for_each(|number| assert_says(&text, &[&format!("Ερώτηση {number}? нет да может быть")]));
    assert_says(&text, &["Name", "[Picture] Four sides"]);
    assert_eq!(pictures(&site), 1);
    assert_says(&site.ok("print long --out out.pdf"), &["can't be printed, so its description is"]);
}

#[test]
fn what_cannot_be_printed_is_refused_and_writes_nothing() {
    let site = Site::small();
    site.write("content/capitals/puzzles/2026-01-12.csv", "prompt,answer\nWhat is \u{10fffd}?,A box\n");
    for (line, cause) in [
        ("word --out a.pdf", "only a crossword, sudoku, fours or quiz"),
        ("capitals 2025-01-01 --days 7 --out a.pdf", "has no puzzle on 2025-01-01"),
        ("capitals --out content/site.toml", "must end in .pdf"),
        ("capitals --days 0 --out a.pdf", "--days"),
        ("capitals 2026-01-12 --out a.pdf", "no font on this computer can print"),
    ] {
        assert_says(&site.refused(&format!("print {line}")), &[cause]);
    }
}
