use almanac_games::crossword::{Crossword, Illegal, Move};
use almanac_games::{Kind, Outcome, Setup};
use serde_json::json;

use super::{BARRED_IPUZ, SUNNY_IPUZ, read};

fn start() -> Crossword {
    Crossword::start(&read("ipuz", SUNNY_IPUZ).unwrap(), &Setup::default())
}

fn fill() -> Move {
    Move::Fill("SUNNYUEPEN".to_owned())
}

#[test]
fn the_score_is_the_checks_and_the_revealed_cells() {
    let mut game = start();
    assert_eq!((game.play(Move::Begin), game.play(Move::Check)), (Ok(None), Ok(None)));
    assert_eq!(game.play(Move::Reveal(vec![8, 0])), Ok(Some(vec!["N".to_owned(), "SUN".to_owned()])));
    assert_eq!(game.play(Move::Fill("SUNNYUEPIN".to_owned())), Err(Illegal::NotSolved));
    assert_eq!((game.outcome(), game.play(fill())), (None, Ok(None)));
    assert_eq!(
        (game.outcome(), game.play(Move::Check)),
        (Some(Outcome::new(3, true)), Err(Illegal::GameOver))
    );
    assert_eq!(Crossword::solution(&read("ipuz", SUNNY_IPUZ).unwrap()), [fill()]);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = start();
    game.play(Move::Reveal(vec![1])).unwrap();
    for (cells, why) in [
        (vec![], Illegal::NoCells),
        (vec![0, 4], Illegal::NoLetter),
        (vec![9], Illegal::NoLetter),
        (vec![0, 1], Illegal::Revealed),
        (vec![2, 2], Illegal::Revealed),
    ] {
        assert_eq!(game.play(Move::Reveal(cells)), Err(why));
    }
    assert_eq!((game.play(Move::Begin), game.play(fill())), (Err(Illegal::Begun), Ok(None)));
    assert_eq!(game.outcome(), Some(Outcome::new(1, true)));
    let mut barred = Crossword::start(&read("ipuz", BARRED_IPUZ).unwrap(), &Setup::default());
    assert_eq!(barred.play(Move::Reveal(vec![9])), Err(Illegal::NoLetter), "it is given");
}

#[test]
fn any_win_beats_giving_up_or_revealing_all() {
    let (mut helped, mut given_up, mut shown) = (start(), start(), start());
    (0..8).for_each(|_| assert!(helped.play(Move::Check).is_ok()));
    assert_eq!(helped.play(Move::Check), Err(Illegal::Uncounted));
    [Move::Reveal(vec![0, 1]), fill()].into_iter().for_each(|next| assert!(helped.play(next).is_ok()));
    given_up.play(Move::GiveUp).unwrap();
    shown.play(Move::Reveal(vec![0, 1, 2, 3, 5, 6, 7, 8])).unwrap();
    let outcomes = [helped, given_up, shown].map(|game| game.outcome().unwrap());
    assert_eq!(outcomes, [Outcome::new(8, true), Outcome::new(9, false), Outcome::new(9, false)]);
}

#[test]
fn the_longest_game_fits_in_a_request() {
    let file = |answer: &str| {
        let mut solution = vec![vec![answer; 31]; 31];
        solution[0][0] = "Z";
        let file = json!({
            "kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 31, "height": 31},
            "puzzle": vec![vec![0; 31]; 31], "solution": solution,
            "clues": {"Across": vec!["-"; 31], "Down": vec!["-"; 31]},
        });
        read("ipuz", file.to_string())
    };
    assert!(file("ABCDEFGH").unwrap_err().cause.contains("bytes in all"));
    let puzzle = file("ABCDEFG").unwrap();
    let mut moves = vec![Move::Begin];
    moves.extend(vec![Move::Check; 961].into_iter().chain((1..961).map(|cell| Move::Reveal(vec![cell]))));
    moves.extend(Crossword::solution(&puzzle));
    let mut game = Crossword::start(&puzzle, &Setup::default());
    moves.iter().for_each(|next| assert!(game.play(next.clone()).is_ok()));
    assert_eq!(game.outcome(), Some(Outcome::new(961, true)));
    assert!(moves.len() <= 2000 && json!(moves).to_string().len() <= 31 * 1024);
    assert_eq!(Crossword::summary(&puzzle), "31 by 31, 62 clues");
}

#[test]
fn the_fingerprint_is_of_the_grid_and_not_its_words() {
    let changed =
        |old, new| crate::fingerprint::<Crossword>(&read("ipuz", SUNNY_IPUZ.replace(old, new)).unwrap());
    assert_eq!([changed("Dawn", "Daybreak"), changed("Café", "Tea")], ["8c5ba126"; 2]);
    assert_ne!(changed("\"SUN\"", "\"BUN\""), "8c5ba126");
}

#[test]
fn answers_are_spoilers_unless_they_are_short() {
    assert_eq!(Crossword::spoilers(&read("ipuz", SUNNY_IPUZ).unwrap()), ["SUNNY", "SUNUP"]);
}
