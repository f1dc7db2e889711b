//! What `deal_version = 1` deals. A change here changes published puzzles.

use almanac_games::sudoku::Sudoku;
use almanac_games::{Fingerprint, Kind};
use serde_json::json;

#[test]
fn the_deals_of_each_size_never_change() {
    let pinned = [4, 6, 9].map(|size| {
        let days = super::days(json!({"size": size}), 28);
        let mut print = Fingerprint::new();
        days.iter().for_each(|day| Sudoku::fingerprint(day, print.number(day.grade.into())));
        format!("{} {}", days[6].givens, print.short())
    });
    assert_eq!(
        pinned,
        [
            "...223.14.233... 0d34cf48",
            "...5....6..42...5..4...35..3....1... 7193ae6e",
            "8.4.7.2..1....3....2.1..8..216........83.71........952..3..5.2....7....1..1.3.4.9 0de25953"
        ]
    );
}
