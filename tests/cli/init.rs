//! `almanac init`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{CAPITALS, Site, WORDS, assert_says};

fn games(site: &Site) -> Vec<String> {
    site.files("content")
        .into_keys()
        .filter_map(|path| Some(path.strip_suffix("/game.toml")?.to_owned()))
        .collect()
}

fn first_puzzle(file: &str, list: &str) -> (Site, Value) {
    let site = Site::empty();
    site.write(file, list).ok(&format!("init . --from {file}"));
    let puzzle = site.puzzles().into_values().next().unwrap()["puzzle"].take();
    (site, puzzle)
}

#[test]
fn a_new_site_is_a_draft_of_the_shipped_one_that_starts_yesterday() {
    let (site, other) = (Site::empty(), Site::empty());
    site.ok("init .");
    other.ok("init . --games word,reverse");
    let shipped = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/content")).unwrap().flatten();
    let shipped = shipped.filter(|folder| folder.path().join("game.toml").exists());
    assert_eq!(
        BTreeSet::from_iter(games(&site)),
        shipped.map(|folder| folder.file_name().into_string().unwrap()).collect()
    );
    assert_eq!(games(&other), ["reverse", "word"]);
    assert_says(&site.read("content/site.toml"), &["start = 2026-01-09"]);
    assert_ne!(site.read("content/site.toml"), other.read("content/site.toml"), "each has its own seed");
    assert_says(&site.ok("check"), &["This site is a draft", "No errors; 0 warnings."]);
}

#[test]
fn it_replaces_nothing() {
    assert_says(&Site::small().refused("init ."), &["is a site already"]);
    assert_says(
        &Site::empty().write("content/pages/about.md", "mine").refused("init . --games reverse"),
        &["in the way"],
    );
    assert_says(&Site::empty().refused("init . --games wrod"), &["did you mean \"word\""]);
}

#[test]
fn a_table_becomes_a_quiz_on_which_the_site_opens() {
    let site = Site::empty();
    site.write("Capitais do Mundo.csv", CAPITALS.replace("prompt,answer", "País,Capital").replace(',', ";"));
    assert_says(
        &site.ok("init . --from Capitais_do_Mundo.csv --language pt-PT"),
        &["capitais-do-mundo (quiz, 12 entries)"],
    );
    let questions = &site.puzzles()["capitais-do-mundo/2026-01-10"]["puzzle"]["questions"];
    assert_eq!(
        (questions.as_array().unwrap().len(), questions[0]["choices"].as_array().unwrap().len()),
        (10, 4)
    );
    assert_says(
        &site.read("public/index.html"),
        &["data-game=\"capitais-do-mundo\"", "lang=\"pt-PT\"", "Capitais do Mundo"],
    );
}

#[test]
fn a_few_answers_that_recur_are_always_the_choices() {
    let (_, puzzle) =
        first_puzzle("facts.csv", "prompt,answer\na,True\nb,true\nc,False\nd,True\ne,False\nf,False\n");
    assert_eq!(puzzle["questions"][0]["choices"], json!(["False", "True"]));
}

#[test]
fn words_of_a_shipped_language_borrow_its_guesses_and_alphabet() {
    let (site, puzzle) = first_puzzle("fruit.txt", WORDS);
    assert!(
        site.read("content/fruit/guesses/2026-01-09.txt").lines().count() > 11_000
            && puzzle["any_guess"].is_null()
    );
    assert_eq!(site.read("content/fruit/answers/2026-01-09.txt"), WORDS);
    let (_, puzzle) = first_puzzle("about.txt", "Barão\nlimão\nfruta\n");
    assert_eq!(puzzle["fold"]["ã"], "a");
}

#[test]
fn other_words_get_their_own_length_and_keys() {
    let (_, puzzle) = first_puzzle("linnut.txt", "pöllöt\nhaukka\nsorsat\n");
    assert_eq!(json!([puzzle["length"], puzzle["any_guess"]]), json!([6, true]));
    assert!(puzzle["keyboard"].to_string().contains('ö'));
    let (_, puzzle) = first_puzzle("מילים.txt", "שלום\nחלום\n");
    assert_eq!(puzzle["direction"], "rtl");
}

#[test]
fn a_bad_list_is_blamed_by_its_own_lines_and_makes_no_site() {
    let site = Site::empty();
    site.write("words.txt", format!("{WORDS}fig\n"))
        .write("empty.csv", "")
        .write("birds.csv", "Latin;English\nPica;Magpie\nBubo;Owl\n");
    assert_says(&site.refused("init new --from words.txt"), &["words.txt:13", "\"fig\" has 3 letters"]);
    assert_says(&site.refused("init new --from empty.csv"), &["no entries"]);
    assert_says(&site.refused("init new --from nothing.csv"), &["can't read nothing.csv"]);
    assert_says(&site.refused("init new --from birds.csv"), &["birds.csv:1", "--prompt NAME --answer NAME"]);
    site.ok("init named --from birds.csv --prompt english --answer latin");
    assert_eq!(
        site.read("named/content/birds/questions/2026-01-09.csv"),
        "prompt,answer\nMagpie,Pica\nOwl,Bubo\n"
    );
    assert_says(&site.ok("init bare --from birds.csv --no-header"), &["3 entries"]);
}

#[test]
fn a_list_that_can_be_read_in_two_ways_is_refused() {
    let site = Site::empty();
    site.write("sums.csv", "1,5 + 1,5;3\n2,5 + 0,5;3\n")
        .write("opposites.csv", "word,opposite\nhot,cold\nup,down\nfront,back\nwet,dry\n")
        .write("birds.csv", "Birds\nrobin\neagle\nheron\n");
    assert_says(&site.refused("init new --from sums.csv --no-header"), &["sep=;"]);
    assert_says(&site.refused("init new --from opposites.csv"), &["opposites.csv:4", "rows above it"]);
    assert_says(&site.refused("init new --from birds.csv"), &["birds.csv:1", "a heading or a word"]);
    site.write("sums.csv", format!("sep=;\n{}", site.read("sums.csv")))
        .ok("init . --from sums.csv --no-header");
    assert_says(&site.read("content/sums/questions/2026-01-09.csv"), &["\"1,5 + 1,5\",3"]);
}
