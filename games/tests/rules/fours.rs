use std::collections::{BTreeSet, HashMap};

use almanac_games::fours::{Fours, FoursDealer, Illegal, Options, Puzzle, Verdict};
use almanac_games::{Dealer, Fingerprint, Flaw, Hand, Item, Kind, Outcome, Setup, Stock, Stream};

use crate::{FIRST_DAY, fingerprint};

fn dealer() -> FoursDealer {
    FoursDealer::new(Options::default()).unwrap()
}

fn row(title: &str, words: &str, level: &str) -> Result<Item, Flaw> {
    let mut item = Item::new(FoursDealer::COLUMNS);
    [("title", title), ("words", words), ("level", level)]
        .iter()
        .for_each(|(name, text)| item.set(name, *text));
    dealer().item(item)
}

/// Groups of the levels 1, 2, 3, 4, 1 and so on, whose words are split by spaces.
fn list(groups: &[impl AsRef<str>]) -> Vec<Item> {
    let group = |(place, words): (usize, &str)| {
        row(&format!("Group {place}"), &words.replace(' ', "|"), &(place % 4 + 1).to_string()).unwrap()
    };
    groups.iter().map(AsRef::as_ref).enumerate().map(group).collect()
}

/// Each group has four words of its own, and three from a stock that all share.
fn tangled(count: usize) -> Vec<Item> {
    let mut stream = Stream::seeded("tangled");
    let mut group = |group| {
        let shared = BTreeSet::from_iter((0..3).map(|_| format!("s{}", stream.below(count))));
        Vec::from_iter((0..4).map(|word| format!("g{group}w{word}")).chain(shared)).join(" ")
    };
    list(&Vec::from_iter((0..count).map(&mut group)))
}

fn deal(items: &[Item], days: usize) -> Result<Vec<Puzzle>, Flaw> {
    Ok(crate::compose(&dealer(), items, days)?.into_iter().map(|day| day.puzzle).collect())
}

fn written(groups: &[&str]) -> Result<Puzzle, Flaw> {
    let (dealer, items) = (dealer(), list(groups));
    let rows = Vec::from_iter(&items);
    dealer.check_written(&rows)?;
    Ok(dealer.prepare(Stock::new(1, &[]))(Hand::new(FIRST_DAY, Stream::seeded("written"), &rows)))
}

fn titles(puzzle: &Puzzle) -> [&str; 4] {
    puzzle.groups.each_ref().map(|group| group.title.as_str())
}

const PLAIN: [&str; 4] = ["a b c d", "e f g h", "i j k l", "m n o p"];

#[test]
fn mistakes_are_counted_and_a_repeated_one_is_free() {
    let puzzle = written(&PLAIN).unwrap();
    let mut game = Fours::start(&puzzle, &Setup::default());
    let place = |word| puzzle.tiles.iter().position(|tile| tile == word).unwrap_or(16);
    let mut guess = |words: &'static str| game.play(words.split(' ').map(place).collect());
    assert_eq!(guess("a b c e"), Ok(Verdict::OneAway));
    assert_eq!(guess("e c b a"), Err(Illegal::Repeated));
    assert_eq!(guess("a b e f"), Ok(Verdict::Wrong));
    assert_eq!(guess("l k j i"), Ok(Verdict::Right { group: 2 }));
    assert_eq!(guess("a b c i"), Err(Illegal::AlreadyFound));
    for words in ["a b c", "a b c c", "a b c z", "a b c d d", "a b c d e"] {
        assert_eq!(guess(words), Err(Illegal::NotFour));
    }
    guess("a b c f").unwrap();
    guess("a b c g").unwrap();
    assert_eq!(guess("a b c d"), Err(Illegal::GameOver));
    assert_eq!(game.outcome(), Some(Outcome::new(4, false)));

    let mut game = Fours::start(&puzzle, &Setup::default());
    Fours::solution(&puzzle).into_iter().for_each(|four| _ = game.play(four).unwrap());
    assert_eq!(game.outcome(), Some(Outcome::new(0, true)));
}

#[test]
fn a_row_is_read_however_its_words_are_split() {
    let words = |cell| row("T", cell, "").unwrap().text("words").to_owned();
    for cell in [
        "a|b c|d|e",
        "a | b  c | d | e |",
        "a,b c, d ,e,",
        "a, b c, d, and e",
        "a; b c; d; e",
        "a,\nb c,\nd\ne",
    ] {
        assert_eq!(words(cell), "a|b c|d|e");
    }
    assert_eq!(words("10, 100, 1,000, 10,000"), "10|100|1,000|10,000");
    assert_eq!(words("2,3,5,7"), "2|3|5|7");
    assert_eq!(words("Paris, Texas|b|c|d"), "Paris, Texas|b|c|d");
    assert_eq!(row("T", "a|b|c|d", "Purple").unwrap().text("level"), "4");
    assert_eq!(row("Two\nlines", "a|b|c|d", "2.0"), row("Two lines", "a|b|c|d", "2"));

    let cause = |title, words: &str, level| row(title, words, level).unwrap_err().cause;
    assert_eq!(cause("T", "a b c d", "1"), "\"T\" has only 1 of the four words that a group needs");
    assert_eq!(cause("T", "a|b|c|d|A", "1"), "\"T\" has \"A\" twice");
    assert_eq!(cause("T", "a|b|c|d", "5"), "\"T\" has the level \"5\"");
    assert_eq!(cause("", "a|b|c|d", "1"), "this group has no title");
    assert!(cause("T", &format!("a|b|c|{}", "x".repeat(41)), "1").ends_with("too long for a tile"));
    assert_eq!(dealer().doubts(&row("T", "a|b|hole-in-the-wall|electromagnetism", "").unwrap()).len(), 1);
}

#[test]
fn a_written_day_has_one_split() {
    let puzzle = written(&["e a b c d", "e f g h i", "i j k l", "m n o p"]).unwrap();
    assert_eq!(puzzle.groups.map(|group| group.words.concat()), ["abcd", "efgh", "ijkl", "mnop"]);

    let cause = |groups: &[&str]| written(groups).unwrap_err().cause;
    assert!(cause(&["a b c d e", "e f g h a", "i j k l", "m n o p"]).contains("in two ways"));
    assert!(cause(&["a b c d", "a f g h", "i j k l e", "m n o p"]).contains("can't be split"));
    assert!(cause(&["a b c d", "A f g h", "i j k l", "m n o p"]).ends_with("this has 15"));
    assert!(cause(&PLAIN[..3]).ends_with("this has 3"));
}

#[test]
fn a_list_that_can_make_no_puzzle_is_refused() {
    let cause = |groups: &[&str]| deal(&list(groups), 1).unwrap_err().cause;
    assert!(cause(&PLAIN[..3]).ends_with("the list has 3"));
    assert!(cause(&["a b c d", "a f g h", "i j k l", "m n o p"]).starts_with("no four"));
    // The rows and the columns of one square: whichever four are dealt, the others split them too.
    assert!(cause(&[PLAIN, ["a e i m", "b f j n", "c g k o", "d h l p"]].concat()).starts_with("no four"));
}

#[test]
fn a_small_list_deals_every_day_and_takes_its_groups_in_turn() {
    let tight = deal(&list(&["e a b c d", "e f g h i", "i j k l", "m n o p"]), 5).unwrap();
    assert!(tight.iter().all(|puzzle| puzzle.groups[1].words.concat() == "efgh"));

    let mut groups = Vec::from_iter((0..20).map(|group| format!("a{group} b{group} c{group} d{group}")));
    groups[0].push_str(" a1");
    let mut last = HashMap::new();
    for (day, puzzle) in deal(&list(&groups), 100).unwrap().iter().enumerate() {
        for title in titles(puzzle) {
            let wait = last.insert(title.to_owned(), day).map(|before| day - before);
            assert!(
                wait.is_none_or(|wait| (2..=12).contains(&wait)),
                "{title} came again after {wait:?} days"
            );
        }
    }
    assert_eq!(last.len(), 20);
}

#[test]
fn groups_of_one_level_get_a_colour_each() {
    let items = PLAIN.map(|words| row(words, &words.replace(' ', "|"), "").unwrap());
    assert_eq!(deal(&items, 1).unwrap()[0].groups.each_ref().map(|group| group.level), [1, 2, 3, 4]);
}

#[test]
fn a_corrected_title_or_word_changes_nothing_else() {
    let items = tangled(60);
    let mut fixed = items.clone();
    fixed[7].set("title", "A new title");
    fixed[7].set("words", items[7].text("words").replace("g7w2", "aardvark"));
    let json = |items| serde_json::to_string(&deal(items, 60).unwrap()).unwrap();
    assert!(json(&items).contains("g7w2"));
    assert_eq!(
        json(&items).replace("\"Group 7\"", "\"A new title\"").replace("g7w2", "aardvark"),
        json(&fixed)
    );
}

#[test]
fn titles_and_levels_are_no_part_of_a_fingerprint() {
    let puzzle = written(&PLAIN).unwrap();
    let mut other = puzzle.clone();
    other.groups.swap(0, 3);
    other.groups[1].title.push('!');
    assert_eq!(fingerprint::<Fours>(&other), fingerprint::<Fours>(&puzzle));
    let [first, second, ..] = &mut other.groups;
    std::mem::swap(&mut first.words[0], &mut second.words[0]);
    assert_ne!(fingerprint::<Fours>(&other), fingerprint::<Fours>(&puzzle));
}

#[test]
fn the_deal_of_version_1_never_changes() {
    let all =
        |puzzles: Vec<Puzzle>| Fingerprint::new().texts(puzzles.iter().map(fingerprint::<Fours>)).short();
    let dealt = [400, 24].map(|count| all(deal(&tangled(count), 200).unwrap()));
    assert_eq!(dealt, ["e4dfa6e7", "05047622"]);
    assert_eq!(written(&PLAIN).unwrap().tiles.concat(), "ghciokfbmdenlpja");
}

#[test]
fn titles_are_spoilers_unless_they_are_short() {
    let mut puzzle = written(&PLAIN).unwrap();
    [puzzle.groups[0].title, puzzle.groups[1].title] = ["___ball", "Drums"].map(String::from);
    assert_eq!(Fours::spoilers(&puzzle), ["Drums", "Group 2", "Group 3"]);
}
