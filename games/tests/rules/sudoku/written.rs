use almanac_games::Dealer;
use almanac_games::sudoku::Puzzle;
use proptest::prelude::*;
use serde_json::json;

use super::{days, dealer, peer};

/// The first Sunday's puzzle in the golden test.
const LINE: &str = "8.4.7.2..1....3....2.1..8..216........83.71........952..3..5.2....7....1..1.3.4.9";

fn read(size: usize, text: impl AsRef<[u8]>) -> Result<Puzzle, String> {
    dealer(json!({"size": size})).read_written("txt", text.as_ref()).map_err(|flaw| flaw.cause)
}

/// A line for each row of `grid`.
fn rows(grid: &str, row: impl Fn(Vec<&str>) -> String) -> String {
    let cells = Vec::from_iter(grid.split_inclusive(|_| true));
    cells.chunks(grid.len().isqrt()).map(|cells| row(cells.to_vec()) + "\n").collect()
}

fn table(grid: &str, delimiter: &str) -> String {
    rows(grid, |cells| cells.join(delimiter)).replace('.', "")
}

#[test]
fn a_dealt_puzzle_gets_the_same_grade_when_it_is_written() {
    for size in [4, 6, 9] {
        for puzzle in days(json!({"size": size}), 7) {
            for text in [
                puzzle.givens.clone(),
                rows(&puzzle.givens, |cells| cells.concat()),
                table(&puzzle.givens, ","),
            ] {
                assert_eq!(read(size, text).as_ref(), Ok(&puzzle));
            }
        }
    }
}

#[test]
fn every_usual_notation_gives_the_same_puzzle() {
    let puzzle = read(9, LINE).unwrap();
    let plain = rows(LINE, |cells| cells.concat());
    let boxed = rows(LINE, |cells| Vec::from_iter(cells.chunks(3).map(<[_]>::concat)).join("|"));
    let qqwing = |layout| peer::run(&peer::find(), &["--solve", "--puzzle", layout], LINE);
    for text in [
        LINE.replace('.', "0"),
        LINE.replace('.', "-"),
        format!("{LINE}  ED=4.2/1.2/1.2 # from a collection\n"),
        format!("quizzes,solutions\n{},{}\n", LINE.replace('.', "0"), puzzle.solution),
        format!("\u{feff}Sudoku 12\r\n2027-03-01\r\n\r\n{}", plain.replace('\n', "\r\n")),
        plain.replace('\n', " "),
        plain.replace('\n', "\r").replace('.', "_"),
        plain.replace("...", "…").replace('7', "７"),
        format!("#AA setter\n#B01-03-2027\n[Puzzle]\n{plain}[State]\n{}", plain.replacen('.', "1", 1)),
        format!("*-----------*\n{}*-----------*\n", boxed.replace('.', "X")),
        rows(LINE, |cells| format!("[{}],", cells.join(", "))).replace('.', "0"),
        rows(LINE, |cells| format!("| {} |", cells.join(" | "))).replace('.', " "),
        table(LINE, ","),
        table(LINE, "\t"),
        format!("sep=;\nMonday;;;;;;;;\n;;;;;;;;\n{};;;;;;;;\n", table(LINE, ";")),
        rows(LINE, |cells| format!(",,\"{}\",,", cells.join("\",\""))).replace('.', ""),
        table(LINE, ",").replace('7', "7.0"),
        qqwing("--readable"),
        qqwing("--compact"),
        qqwing("--one-line"),
        qqwing("--csv"),
    ] {
        assert_eq!(read(9, &text).as_ref(), Ok(&puzzle), "{text}");
    }
    let utf_16 =
        Vec::from_iter(format!("\u{feff}{}", table(LINE, "\t")).encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(read(9, utf_16), Ok(puzzle));
}

#[test]
fn a_tables_empty_row_is_a_row_of_blanks() {
    let givens = "....3.12.1.34.2.";
    assert_eq!(read(4, table(givens, ",") + ",,,\n").unwrap().givens, givens);
}

#[test]
fn a_puzzle_that_needs_a_forcing_chain_is_of_the_top_grade() {
    assert_eq!(
        read(9, "......6....1.3..4...2.....7.....67...7851...3...2...5...475..3..3..6.4.....3..825")
            .unwrap()
            .grade,
        5
    );
}

#[test]
fn a_file_that_is_no_puzzle_is_refused_with_the_cause() {
    let plain = rows(LINE, |cells| cells.concat());
    // Arto Inkala's puzzle of 2012.
    let monster = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    for (size, text, cause) in [
        (9, "", "this file has no grid"),
        (9, &LINE[1..], "this grid needs 81 cells, and has 80"),
        (9, &plain[10..], "this grid needs 9 rows, and has 8"),
        (9, &format!("{}.{}", &plain[..20], &plain[20..]), "line 3 needs 9 cells, and has 10"),
        (
            9,
            &format!("{}l{}", &plain[..10], &plain[11..]),
            "line 2 has 'l', which is neither a digit nor a blank",
        ),
        (9, &format!("{LINE}\n{monster}"), "this file has 2 puzzles, and a day has one"),
        (4, ",,,\n3,,1,2\n,1,,3\n4,#N/A,2,\n,,,", "line 4 has '#', which is neither a digit nor a blank"),
        (9, monster, "this puzzle has one solution, but it takes guesses within guesses to find it"),
        (6, &plain, "this puzzle is 9 by 9, and the game's `size` is 6"),
        (9, "....3.12.1.34.2.", "this puzzle is 4 by 4, and the game's `size` is 9"),
        (4, "1234341221434321", "this grid has no blanks"),
        (4, "...5............", "row 1, column 4 has a 5, and the digits go up to 4"),
        (4, "1....1..........", "the 1 in row 1, column 1 clashes with the one in row 2, column 2"),
        (4, "12....3........4", "this puzzle has no solution"),
        (4, ".2.4.4.221434321", "this puzzle has more than one solution: row 1, column 1 can be 1 or 3"),
    ] {
        assert_eq!(read(size, text), Err(cause.into()), "{text}");
    }
}

proptest! {
    #[test]
    fn a_damaged_file_is_refused_or_has_a_solution(
        delimiter in prop::sample::select(&["", ",", " ", "|"][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, "[0-9.,;|\n\t#x-]{0,3}|\\PC"), 1..4),
    ) {
        let mut text = Vec::from(rows(LINE, |cells| cells.join(delimiter)));
        for (place, length, new) in edits {
            let from = place.index(text.len() - length);
            text.splice(from..from + length, new.bytes());
        }
        if let Ok(Puzzle { givens, solution, .. }) = read(9, text) {
            prop_assert!(givens.chars().zip(solution.chars()).all(|(given, digit)| given == '.' || given == digit));
            prop_assert!(!solution.contains('.') && solution.len() == 81);
        }
    }
}
