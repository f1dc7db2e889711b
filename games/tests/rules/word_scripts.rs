//! Word with digraphs, and with tiles that take several keys.

use almanac_games::word::Illegal;
use almanac_games::word::v2::{Puzzle, Word, WordDealer};
use almanac_games::{Deal, Dealer, Entry, Kind, Setup};
use serde_json::{Value, json};

fn puzzle(mut options: Value, answer: &str) -> Puzzle {
    options["any_guess"] = json!(true);
    let dealer = WordDealer::new(crate::options(options)).unwrap();
    let entry = dealer.entry(Entry::line(answer)).unwrap();
    dealer.deal(Deal { hand: &[&entry], ..crate::deal("") })
}

fn korean(answer: &str) -> Puzzle {
    puzzle(json!({ "compose": "hangul", "length": 2 }), answer)
}

fn hindi(answer: &str) -> Puzzle {
    puzzle(json!({ "compose": "indic", "length": 3, "letters": "कतनमलसब ◌ा ◌ि ◌े ◌्" }), answer)
}

fn vietnamese(answer: &str) -> Puzzle {
    puzzle(json!({ "compose": "vietnamese" }), answer)
}

/// What the last of `guesses` earns.
fn last(puzzle: &Puzzle, hard: bool, guesses: &[&str]) -> Result<String, Illegal> {
    let mut game = Word::start(puzzle, &Setup { hard, ..Setup::default() });
    Vec::from_iter(guesses.iter().map(|guess| game.play((*guess).into()))).pop().unwrap()
}

#[test]
fn each_key_is_marked_and_a_tile_by_the_best_of_them() {
    for (puzzle, guess, marks) in [
        (korean("사람"), "사과", "GP GG --G"),
        (korean("사과"), "고시", "YY YY Y-"),
        // Every key is right, and the syllable is not.
        (korean("낙지"), "간지", "PG GGG GG"),
        (korean("나무"), "아아", "P- -G --"),
        (hindi("नमस्ते"), "कमल", "-G- - G -"),
        (hindi("नमस्ते"), "मनते", "YYP Y Y GG"),
        (vietnamese("tường"), "người", "YYYY- Y Y Y YY -"),
        (vietnamese("trắng"), "trăng", "GGPGG G G G G G"),
    ] {
        assert_eq!(last(&puzzle, false, &[guess]).as_deref(), Ok(marks), "{guess}");
    }
}

#[test]
fn a_tile_must_be_whole() {
    for (puzzle, guess) in [
        (korean("사과"), "사ㄸ"),
        (korean("사과"), "ㅏ과"),
        (hindi("कमल"), "ामल"),
        (hindi("कमल"), "क्त्न्म्ल्समल"),
        (vietnamese("người"), "ǹgươi"),
        (vietnamese("người"), "ngươ\u{300}\u{301}i"),
    ] {
        assert_eq!(last(&puzzle, false, &[guess]), Err(Illegal::UnknownLetter), "{guess}");
    }
}

#[test]
fn hard_mode_holds_each_key_to_its_tile() {
    let place = |letter: &str, place| Err(Illegal::HardPlace { letter: letter.into(), place });
    assert_eq!(last(&korean("사람"), true, &["사과", "산악"]), place("사", 1));
    assert_eq!(last(&korean("사람"), true, &["사과", "사고"]), place("ㅏ", 2));
    let missing = Illegal::HardMissing { letter: "ㅁ".into(), copies: 1 };
    assert_eq!(last(&korean("사람"), true, &["모기", "나라"]), Err(missing));
    assert!(last(&korean("사람"), true, &["모기", "나무"]).is_ok());
}

#[test]
fn a_digraph_gets_a_key_and_the_longest_wins() {
    let puzzle = puzzle(json!({ "digraphs": ["dz", "dzs", "sz"], "length": 3 }), "dzsem");
    assert_eq!(puzzle.orthography.alphabet().keyboard[2], ["dz", "dzs", "sz"]);
    assert_eq!(puzzle.orthography.spell("SSZDZ"), ["s", "sz", "dz"]);
    assert_eq!(last(&puzzle, false, &["demdzs"]), Err(Illegal::WrongLength));
    assert_eq!(last(&puzzle, false, &["dedzs"]).as_deref(), Ok("-GY"));
}

#[test]
fn only_what_decides_play_is_in_the_fingerprint() {
    let id = |more: Value| {
        let mut options = json!({ "fold": { "é": "e" }, "letters": "abcdefghijklmnopqrstuvwxyz" });
        options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        crate::fingerprint::<Word>(&puzzle(options, "crane"))
    };
    let plain = id(json!({}));
    assert_eq!(id(json!({ "adopt_stats": true, "bare_capitals": true, "finals": { "e": "é" } })), plain);
    for more in
        [json!({ "digraphs": ["ll"] }), json!({ "compose": "indic" }), json!({ "rewrite": { "œ": "oe" } })]
    {
        assert_ne!(id(more), plain);
    }
}

#[test]
fn options_that_cannot_work_are_refused_by_their_key() {
    for (options, key) in [
        (json!({ "digraphs": ["c"] }), "digraphs"),
        (json!({ "digraphs": ["c h"] }), "digraphs"),
        (json!({ "digraphs": ["dž"], "fold": { "ž": "z" } }), "digraphs"),
        (json!({ "digraphs": ["ch"], "compose": "vietnamese" }), "digraphs"),
        (json!({ "compose": "indic" }), "keyboard"),
        (json!({ "rewrite": { "a": "aa" } }), "rewrite"),
        (json!({ "rewrite": { "": "a" } }), "rewrite"),
        (json!({ "rewrite": { "Œ": "oe" } }), "rewrite"),
        (json!({ "finals": { "s": "ſ" } }), "finals"),
    ] {
        let flaws = WordDealer::new(crate::options(options.clone())).unwrap_err();
        assert_eq!(Vec::from_iter(flaws.0.iter().map(|flaw| flaw.0)), [key], "{options}");
    }
}

#[test]
fn a_korean_answer_is_a_spoiler_in_jamo_too() {
    assert_eq!(Word::spoilers(&korean("사람")), ["사람", "ㅅㅏㄹㅏㅁ"]);
}
