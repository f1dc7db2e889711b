use std::collections::{BTreeMap, BTreeSet};

use almanac_games::crossword::{CrosswordDealer, Puzzle};
use almanac_games::{Dealer, Sample};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{answers, assert_sound, deal, digest, list, unusable};

const CELLS: &str = "nucleus,cell wall,mitochondrion,ribosome,cytoplasm,membrane,vacuole,chloroplast,enzyme,DNA,osmosis,tissue";

fn style() -> Value {
    json!({"style": "criss-cross"})
}

fn only(options: Value, answers: &str) -> Puzzle {
    let puzzle = deal(options, &list(answers.split(',')), 1).unwrap().remove(0).puzzle;
    assert_eq!(puzzle.entries().count(), answers.split(',').count());
    puzzle
}

/// Each answer with its enumeration, in order.
fn enumerated(puzzle: &Puzzle) -> Vec<String> {
    let entries =
        puzzle.entries().map(|(way, clue)| format!("{} {}", puzzle.answer(way, clue), clue.enumeration));
    BTreeSet::from_iter(entries).into_iter().collect()
}

#[test]
fn a_year_of_a_teachers_list_has_all_of_it_in_a_new_and_compact_layout() {
    let days = deal(style(), &list(CELLS.split(',')), 365).unwrap();
    for puzzle in days.iter().map(|day| &day.puzzle) {
        assert_sound(puzzle);
        assert_eq!(puzzle.entries().count(), 12);
        assert!(puzzle.width().max(puzzle.height()) <= 15);
        let (cells, letters) =
            (puzzle.width() * puzzle.height(), puzzle.grid.iter().flatten().flatten().count());
        assert!(3 * letters >= cells && puzzle.voids.len() == cells - letters);
    }
    assert!(
        days.windows(31).all(|month| month[1..].iter().all(|day| day.puzzle.grid != month[0].puzzle.grid))
    );
    assert_eq!(digest(&days), "f3622260", "the deal never changes");
}

#[test]
fn a_long_lists_answers_take_turns() {
    let items = list(include_str!("words.txt").lines().step_by(33));
    let mut counts = BTreeMap::new();
    for day in deal(style(), &items, 100).unwrap() {
        assert_sound(&day.puzzle);
        assert_eq!(day.places.len(), 15);
        answers(&day.puzzle).into_iter().for_each(|answer| *counts.entry(answer).or_insert(0) += 1);
    }
    assert_eq!(counts.len(), items.len());
    assert!(counts.values().all(|count| (8..=12).contains(count)), "{counts:?}");
}

#[test]
fn spaces_hyphens_and_accents_leave_the_grid() {
    let puzzle = only(style(), "São Tomé,arc-en-ciel,o’clock,Straße,cœur,St. Louis");
    let expected = ["ARCENCIEL 3-2-4", "COEUR 5", "OCLOCK 6", "SAOTOME 3,4", "STLOUIS 2,5", "STRASSE 7"];
    assert_eq!((enumerated(&puzzle), puzzle.alphabet.len()), (expected.map(String::from).to_vec(), 0));
}

#[test]
fn other_alphabets_bring_their_keys() {
    let spanish = only(json!({"style": "criss-cross", "letters": "ñ"}), "año,niña,canción");
    assert_eq!(enumerated(&spanish), ["AÑO 3", "CANCION 7", "NIÑA 4"]);
    assert_eq!(spanish.alphabet.concat(), "ABCDEFGHIJKLMNOPQRSTUVWXYZÑ");
    assert_eq!(
        enumerated(&only(json!({"style": "criss-cross", "letters": "İ"}), "kedi,kız")),
        ["KEDİ 4", "KIZ 3"]
    );
    assert_eq!(only(style(), "γάτα,ήλιος,νερό,τόπος,άλογο").alphabet.concat(), "ΑΓΕΗΙΛΝΟΠΡΣΤ");
    assert_eq!(enumerated(&only(style(), "чай,мой")), ["МОЙ 3", "ЧАЙ 3"]);
    assert_eq!(enumerated(&only(style(), "학교,학생")), ["학교 2", "학생 2"]);
    let hebrew = only(style(), "שָׁלוֹם,מים");
    assert!(hebrew.rtl && answers(&hebrew).contains(&"שלומ".to_owned()) && !spanish.rtl);
}

#[test]
fn what_cannot_be_used_is_named_with_the_reason() {
    let causes = unusable(style(), &list("cat,tan,a,C++,2.5,zzz,antidisestablishmentarianism".split(',')));
    let reasons = ["it has 1", "can't hold \"+\"", "can't hold \".\"", "shares no letter", "it has 28"];
    assert!(
        causes.len() == 5 && causes.iter().zip(reasons).all(|(cause, why)| cause.contains(why)),
        "{causes:#?}"
    );
    assert!(deal(style(), &list(["cat", "dog"]), 1).unwrap_err().cause.contains("no two answers"));
}

#[test]
fn a_new_game_gets_the_options_that_suit_its_list() {
    let options = |answers: Vec<&str>, language| {
        let items = list(answers);
        let items = Vec::from_iter(&items);
        let mut sample = Sample::new(&items);
        sample.language = language;
        json!(CrosswordDealer::options_from(&sample))
    };
    assert_eq!(options(include_str!("words.txt").lines().collect(), None)["style"], "mini");
    let unfillable = Vec::from_iter((1000..4000).map(|number| format!("q{number}")));
    assert_eq!(options(unfillable.iter().map(String::as_str).collect(), None)["style"], "criss-cross");
    let expected = json!({"style": "criss-cross", "words": 15, "size": 17, "letters": "ÅÄÖ"});
    assert_eq!(options(vec!["älg", "realisationsvinst"], Some("sv-SE")), expected);
    assert_eq!(options(vec!["año", "mes"], None)["letters"], "Ñ");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn any_list_that_is_taken_makes_sound_puzzles(words in prop::collection::vec("[a-h]{1,3}|[a-z]{2,9}", 0..40), size in 5..10_usize, most in 2..30_usize) {
        let options = json!({"style": "criss-cross", "size": size, "words": most});
        for day in deal(options, &list(words.iter().map(String::as_str)), 3).unwrap_or_default() {
            assert_sound(&day.puzzle);
            prop_assert!((2..=most).contains(&day.places.len()));
            prop_assert!(day.puzzle.width().max(day.puzzle.height()) <= size);
        }
    }
}
