//! Times the sudoku dealer, beside Debian's `qqwing` making symmetric puzzles that need as much.
//!
//! `cargo run --release -p almanac-games --example sudoku_benchmark`

#[path = "../tests/rules/sudoku/peer.rs"]
mod peer;

use std::time::Instant;

use almanac_games::sudoku::SudokuDealer;
use almanac_games::{Deal, Dealer, Stream};
use chrono::NaiveDate;
use serde_json::{Value, json};

const DAYS: usize = 3 * 364;
const PEER_PUZZLES: usize = 200;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed().as_secs_f64() * 1e3
}

fn main() {
    let qqwing = peer::find();
    let row = |name: &str, options: Value, level: Option<&str>| {
        let dealer =
            SudokuDealer::new(serde_json::from_value(options).expect("known keys")).expect("sound options");
        let deal = |date: NaiveDate| dealer.deal(Deal::unlisted(date, Stream::seeded(&date.to_string())));
        let dates = NaiveDate::default().iter_days().take(DAYS);
        let times = Vec::from_iter(dates.map(|date| milliseconds(|| deal(date))));
        let (mean, slowest) =
            (times.iter().sum::<f64>() / DAYS as f64, times.into_iter().fold(0.0, f64::max));
        let theirs = level.map_or(String::new(), |level| {
            let count = PEER_PUZZLES.to_string();
            let arguments = ["--generate", &count, "--symmetry", "rotate180", "--difficulty", level];
            format!(
                "{:.1} ms ({level})",
                milliseconds(|| peer::run(&qqwing, &arguments, "")) / PEER_PUZZLES as f64
            )
        });
        println!("| {name} | {mean:.2} ms | {slowest:.1} ms | {theirs} |");
    };

    println!("| A day of | Mean | Slowest | qqwing's mean |");
    println!("|---|---|---|---|");
    row("The usual week", json!({}), Some("any"));
    for (grade, level) in (1..).zip(["easy", "easy", "intermediate", "intermediate", "expert"]) {
        row(&format!("Grade {grade}"), json!({"grades": vec![grade; 7]}), Some(level));
    }
    for size in [6, 4] {
        row(&format!("Size {size}"), json!({"size": size}), None);
    }
}
