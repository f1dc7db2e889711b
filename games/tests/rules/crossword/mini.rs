use std::collections::{BTreeSet, HashMap, HashSet};

use almanac_games::crossword::Puzzle;
use almanac_games::{Composed, Dealer, Item};
use serde_json::json;

use super::{answers, assert_sound, deal, dealer, digest, lines, list, row, unusable};

/// The golden test's own list, so that the shipped one may change.
const WORDS: &str = include_str!("words.txt");
const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../content/mini/clues/2026-01-01.csv");

fn minis(items: &[Item], days: usize) -> Vec<Composed<Puzzle>> {
    deal(json!({}), items, days).unwrap()
}

/// The words of one grid.
fn ten() -> Vec<String> {
    answers(&minis(&list(WORDS.lines()), 1)[0].puzzle)
}

#[test]
fn two_years_of_the_shipped_list_are_fair_and_varied() {
    let file = std::fs::read_to_string(SHIPPED).unwrap();
    let words = BTreeSet::from_iter(file.lines().skip(1).map(|row| row.split(',').next().unwrap()));
    assert!(words.len() >= 4000);
    let items = list(words);
    let (mut last_seen, mut grids, mut shapes) = (HashMap::new(), HashSet::new(), HashSet::new());
    for (day, Composed { puzzle, places, .. }) in minis(&items, 732).into_iter().enumerate() {
        assert_sound(&puzzle);
        let (words, [rows, columns]) = (answers(&puzzle), lines(&puzzle));
        // With one entry in each of five rows and five columns, and no other letter, every cell is crossed.
        assert_eq!((rows.len(), columns.len(), words.len()), (5, 5, 10));
        assert!(rows.iter().chain(&columns).all(|line| line.trim().len() >= 3 && !line.trim().contains(' ')));
        assert_eq!(places.len(), 10);
        assert!(places.iter().all(|place| words.contains(&items[*place].head().to_uppercase())));
        for word in &words {
            assert!(
                ["S", "ES"].iter().all(|ending| !words.contains(&format!("{word}{ending}"))),
                "{words:?}"
            );
            assert!(
                last_seen.insert(word.clone(), day).is_none_or(|last| day - last > 8),
                "{word} on day {day}"
            );
        }
        shapes.insert(rows.concat().replace(char::is_alphabetic, "x"));
        assert!(grids.insert(rows.min(columns)));
    }
    assert!(
        shapes.len() >= 30 && last_seen.len() >= 2500,
        "{} shapes, {} words",
        shapes.len(),
        last_seen.len()
    );
}

#[test]
fn the_deal_never_changes() {
    let items = WORDS.lines().flat_map(|word| [row(word, "One"), row(word, "Two")]);
    let days = minis(&Vec::from_iter(items), 100);
    assert_eq!(lines(&days[0].puzzle)[0], ["  RAM", "THEME", "HELPS", "IRISH", "NET  "]);
    // A shorter list reaches the later rounds.
    let short = minis(&list(WORDS.lines().step_by(4)), 15);
    assert_eq!([digest(&days), digest(&short)], ["a01fa87e", "7ec7045b"]);
}

#[test]
fn a_list_of_one_grid_gives_it_every_day_and_a_shorter_one_is_refused() {
    let mut words = ten();
    words.sort();
    for day in minis(&list(words.iter().map(String::as_str)), 3) {
        assert_eq!(BTreeSet::from_iter(&answers(&day.puzzle)), BTreeSet::from_iter(&words));
    }
    let flaw = deal(json!({}), &list(words[1..].iter().map(String::as_str)), 1).unwrap_err();
    assert!(flaw.cause.contains("9 of its answers") && flaw.fix.contains("criss-cross"), "{flaw:?}");
    assert!(deal(json!({}), &[], 1).is_err());
}

#[test]
fn a_words_clues_take_turns_unless_one_tells_another_answer() {
    let words = ten();
    let rows = |last: &str| {
        Vec::from_iter(words.iter().flat_map(|word| ["1", "2", last].map(|clue| row(word, clue))))
    };
    let clues_of_first = |days: &[Composed<Puzzle>]| {
        Vec::from_iter(days.iter().map(|day| {
            let mut entries = day.puzzle.entries();
            entries.find(|(way, clue)| day.puzzle.answer(*way, clue) == words[0]).unwrap().1.text.clone()
        }))
    };
    let (plain, telling) =
        (minis(&rows("3"), 6), minis(&rows(&format!("Like {}", words[1].to_lowercase())), 6));
    let turns = clues_of_first(&plain);
    assert_eq!((BTreeSet::from_iter(&turns).len(), &turns[..3]), (3, &turns[3..]));
    assert!(clues_of_first(&telling).iter().all(|clue| !clue.contains("Like")));
    for (plain, telling) in plain.iter().zip(&telling) {
        assert_eq!((&plain.puzzle.grid, &plain.traces), (&telling.puzzle.grid, &telling.traces));
    }
}

#[test]
fn answers_of_other_lengths_are_named() {
    let words = ten();
    let causes = unusable(json!({}), &list(words.iter().map(String::as_str).chain(["ox", "planet"])));
    let cause = |word, length| {
        format!("\"{word}\" can't be used: an answer here has 3 to 5 letters, and it has {length}")
    };
    assert_eq!(causes, [cause("ox", 2), cause("planet", 6)]);
}

#[test]
fn a_clue_that_holds_its_answer_is_doubted() {
    let is_doubted = |answer, clue| !dealer(json!({})).doubts(&row(answer, clue)).is_empty();
    assert!(is_doubted("cat", "A CAT's kin") && is_doubted("cat", "One of the cats"));
    assert!(is_doubted("cafe", "Café, say") && is_doubted("ice cream", "Ice-cream"));
    assert!(!is_doubted("cat", "Scatter") && !is_doubted("era", "General period"));
}
