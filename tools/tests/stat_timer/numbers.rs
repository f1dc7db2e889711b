//! How numbers are read and printed, and their limits.

use crate::runs::{Runs, has};

#[test]
fn numbers_may_be_grouped_negative_or_fractional() {
    for (typed, change) in [
        ("1,234,567", "+1,234,567"),
        ("1_234_567", "+1,234,567"),
        ("12,34,567", "+1,234,567"),
        ("1'234", "+1,234"),
        ("1\u{202f}234", "+1,234"),
        ("-1,234.50", "-1,234.5"),
        ("−.5", "-0.5"),
        ("999999999999999999.999999999", "+999,999,999,999,999,999.999999999"),
    ] {
        has(&Runs::new().ok("0 xp", format!("{typed} @600!")), &format!("xp {change} change;"));
    }
}

#[test]
fn a_comma_that_may_be_a_decimal_point_is_not_guessed_at() {
    for typed in ["1,5", "0,500", "1.234,5", "100,20"] {
        let (out, complaints) = Runs::new().run("0 xp", typed);
        has(&complaints, "commas group thousands");
        has(&out, "xp no change");
    }
}

#[test]
fn thousands_that_are_spaced_or_abbreviated_are_not_taken_for_other_columns() {
    for typed in ["43 025", "1.5k", "2M", "3b, 4"] {
        let (out, complaints) = Runs::new().run("40582 xp 207 potions", typed);
        has(&complaints, "is unclear");
        has(&out, "xp no change");
        has(&out, "potions no change");
    }
    has(&Runs::new().ok("0xp 100m", "250m @600!"), "m +150 change;");
    has(&Runs::new().ok("0 xp", "5 k @1\n7k @600!"), "k +2 change;");
}

#[test]
fn decimals_are_exact_and_a_slow_rate_does_not_read_as_zero() {
    has(&Runs::new().ok("0.1 ore", "0.3 @959!"), "ore +0.2 change; 0.75 per hour; 0.00021 per second");
}

#[test]
fn a_line_past_a_limit_is_refused_and_the_run_goes_on() {
    for (line, limit) in [
        ("1".repeat(19), "limit of 18 digits"),
        (format!("0.{}", "1".repeat(10)), "9 decimals"),
        (format!("1 {}", "a".repeat(41)), "limit of 40 letters"),
        ((0..100).map(|n| format!("1 c{n} ")).collect(), "limit of 100 columns"),
        ("1 @10000:00:01".into(), "within 10000 hours"),
        // More than the memory that the command is given.
        ("1 ".repeat(4_500_000), "limit of 4096 bytes"),
    ] {
        let (out, complaints) = Runs::new().run("0 xp", format!("{line}\n7!\n"));
        has(&complaints, limit);
        has(&out, "stat-timer 7xp\n");
    }
    Runs::new().refuses(&format!("--name {} 1 xp", "a".repeat(65)), "limit of 64 bytes");
}

#[test]
fn the_last_100_entries_can_be_undone() {
    let entries: String = (1..=101).map(|total| format!("{total}\n")).collect();
    let (out, complaints) = Runs::new().run("0 xp", entries + &"undo\n".repeat(101));
    assert_eq!(
        complaints,
        "Line 202 was not used: it is past the limit of 100 entries that can be taken back.\n"
    );
    has(&out, "stat-timer 1xp\n");
}
