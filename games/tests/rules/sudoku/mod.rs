mod golden;
mod peer;
mod written;

use std::collections::BTreeSet;

use almanac_games::sudoku::{Puzzle, Sudoku, SudokuDealer};
use almanac_games::{Deal, Dealer, Kind, KindId, Outcome, Refusal, Setup, Stream};
use chrono::NaiveDate;
use serde_json::{Value, json};

fn dealer(options: Value) -> SudokuDealer {
    SudokuDealer::new(crate::options(options)).unwrap()
}

/// The puzzles from a Monday on.
fn days(options: Value, count: usize) -> Vec<Puzzle> {
    let (dealer, monday) = (dealer(options), NaiveDate::from_ymd_opt(2026, 1, 5).unwrap());
    let deal = |date: NaiveDate| dealer.deal(Deal::unlisted(date, Stream::seeded(&date.to_string())));
    monday.iter_days().take(count).map(deal).collect()
}

/// Every way to fill a grid, by trying each digit in each blank.
fn fillings(grid: &str, size: usize, (high, wide): (usize, usize)) -> Vec<String> {
    let Some(blank) = grid.find('.') else { return vec![grid.to_owned()] };
    let units = |cell: usize| [(cell / size, 0), (0, cell % size), (cell / size / high, cell % size / wide)];
    let sees = |cell| units(cell).iter().zip(units(blank)).any(|(one, other)| *one == other);
    ('1'..='9')
        .take(size)
        .filter(|&digit| !grid.char_indices().any(|(cell, has)| has == digit && sees(cell)))
        .flat_map(|digit| fillings(&grid.replacen('.', &digit.to_string(), 1), size, (high, wide)))
        .collect()
}

#[test]
fn a_year_rises_through_each_week_and_qqwing_finds_each_solution_unique() {
    let year = days(json!({}), 365);
    assert!(year.iter().zip([1, 2, 2, 3, 3, 4, 5].iter().cycle()).all(|(day, grade)| day.grade == *grade));
    assert_eq!(BTreeSet::from_iter(year.iter().map(|day| &day.solution)).len(), 365);
    for Puzzle { givens, .. } in &year {
        let blanks = || givens.chars().map(|given| given == '.');
        assert!(blanks().eq(blanks().rev()), "{givens} is not symmetric");
    }

    let input = String::from_iter(year.iter().map(|day| format!("{}\n", day.givens)));
    let told = peer::run(&peer::find(), &["--solve", "--count-solutions", "--csv"], &input);
    let expected = year.iter().map(|day| format!("{},1,", day.solution));
    assert_eq!(Vec::from_iter(told.lines().skip(1)), Vec::from_iter(expected));
}

#[test]
fn small_grids_have_one_solution_and_the_grades_that_they_can_reach() {
    for (size, box_size, week) in [(4, (2, 2), [1; 7]), (6, (2, 3), [1, 1, 1, 1, 2, 2, 3])] {
        for (puzzle, grade) in days(json!({"size": size}), 35).iter().zip(week.iter().cycle()) {
            assert_eq!((puzzle.size(), puzzle.box_size(), puzzle.grade), (size, box_size, *grade));
            assert_eq!(fillings(&puzzle.givens, size, box_size), [puzzle.solution.as_str()]);
        }
    }
}

#[test]
fn grades_are_the_publishers_to_choose() {
    let grades = [5, 1, 4, 1, 3, 1, 2];
    assert!(days(json!({"grades": grades}), 7).iter().map(|day| day.grade).eq(grades));
}

#[test]
fn options_that_cannot_be_dealt_are_refused() {
    for (options, cause) in [
        (json!({"size": 5}), "`size` can't be 5"),
        (json!({"grades": [1, 2]}), "`grades` needs one grade for each of the 7 weekdays, and has 2"),
        (json!({"grades": [1, 1, 1, 1, 1, 1, 6]}), "`grades` can't be 6"),
        (json!({"grades": [0, 1, 1, 1, 1, 1, 1]}), "`grades` can't be 0"),
        (
            json!({"size": 4, "grades": [1, 1, 1, 1, 1, 1, 2]}),
            "a 4 by 4 grid is too small to be dealt at grade 2",
        ),
        (
            json!({"size": 6, "grades": [1, 1, 1, 1, 1, 3, 4]}),
            "a 6 by 6 grid is too small to be dealt at grade 4",
        ),
    ] {
        let flaws = SudokuDealer::new(crate::options(options)).unwrap_err().0;
        assert_eq!(Vec::from_iter(flaws.iter().map(|(_, flaw)| flaw.cause.as_str())), [cause]);
    }
}

#[test]
fn the_score_is_the_checks_and_hints_and_a_wrong_digit_is_free() {
    let puzzle = json!({"givens": ".2343412214343.1", "solution": "1234341221434321", "grade": 1});
    let referee = Sudoku::NAME.parse::<KindId>().unwrap().referee(&puzzle).unwrap();
    let replay = |moves: Value| referee.replay(moves.as_array().unwrap(), &Setup::default());
    assert_eq!(referee.solution(), json!([111, 432]));
    assert_eq!(replay(json!([114, 432, 110, 111])), Ok(Outcome::new(0, true)));
    assert_eq!(replay(json!(["hint", 114, "check", 111, 432])), Ok(Outcome::new(2, true)));
    assert_eq!(replay(json!([114, 432])), Err(Refusal::Unfinished));
    let checked = referee.transcript(&[json!(114), json!(432), json!("check")], &Setup::default());
    assert_eq!(checked.feedback[2], json!([0]));

    for (moves, code) in [
        (json!([122]), "given"),
        (json!([115]), "out_of_range"),
        (json!([511]), "out_of_range"),
        (json!([101]), "out_of_range"),
        (json!([11]), "out_of_range"),
        (json!(["reveal"]), "malformed"),
        (json!([111, 432, "hint"]), "game_over"),
    ] {
        assert!(matches!(replay(moves), Err(Refusal::Illegal { detail, .. }) if detail["code"] == code));
    }
}
