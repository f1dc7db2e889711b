//! Games that don't run every day. In March 2026 the 2nd, 9th and 16th are Mondays.

use almanac_function::site::Site;
use almanac_games::calendar::Calendar;
use chrono::Weekday::{self, Fri, Mon, Thu, Tue, Wed};
use chrono::{DateTime, TimeDelta, Utc};
use serde_json::{Value, json};

use crate::groups::{columns, group_of};
use crate::harness::site::{self, FIRST_DAY, ID};
use crate::harness::{Home, Player, World, date, outlast_the_cached_site, without_rows};
use crate::names::names;

const STREAKS: &str = "/games/quiz/streaks";

everywhere! {
    a_streak_outlasts_a_weekend_and_a_skipped_week,
    a_day_off_is_404,
}

on_both_stores! {
    a_missed_puzzle_ends_a_streak,
    a_holiday_that_is_announced_later_keeps_a_streak,
    a_late_result_joins_the_puzzles_around_it,
    a_merge_joins_streaks_over_days_off,
    a_weekly_puzzle_is_open_until_the_day_of_the_next_ends,
    a_written_puzzle_is_open_for_two_weeks_at_most,
    names_and_erasure_reach_a_puzzle_for_as_long_as_it_is_open,
}

pub fn on(weekdays: &[Weekday]) -> Calendar {
    let mut calendar = Calendar::daily(date(FIRST_DAY), None);
    calendar.keep_to(date(FIRST_DAY), weekdays);
    calendar
}

/// Monday to Friday, but for the week of the 9th.
pub fn school() -> Calendar {
    let mut calendar = on(&[Mon, Tue, Wed, Thu, Fri]);
    calendar.skip(date("2026-03-09")..=date("2026-03-13"));
    calendar
}

pub async fn schedule(world: &mut World, game: &str, calendar: &Calendar) {
    world.site.schedule(game, calendar);
    world.restart().await;
}

/// Plays the quiz of each `MM-DD` on its own day, and gives the last receipt's streak.
pub async fn attend(world: &mut World, player: &Player, days: &[&str]) -> Value {
    let mut streak = Value::Null;
    for day in days.iter().map(|day| format!("2026-{day}")) {
        world.travel(&day).await;
        streak = player.play("quiz", &day, 2).await["streak"].take();
    }
    streak
}

async fn a_streak_outlasts_a_weekend_and_a_skipped_week(mut world: World) {
    schedule(&mut world, "quiz", &school()).await;
    let pupil = world.player(1);
    pupil.rename("Ana").await;
    let friday = group_of("7B", &[&pupil]).await + "/games/quiz/days/2026-03-06";
    assert_eq!(attend(&mut world, &pupil, &["02-27", "03-02"]).await, 2);
    assert_eq!(attend(&mut world, &pupil, &["03-03", "03-04", "03-05", "03-06"]).await, 6);

    let assert_streak = async |length: u32| {
        let leaders = json!([{ "name": "Ana", "streak": length, "rank": 1 }]);
        let board = json!({ "active": 1, "longest": length, "distribution": { length.to_string(): 1 }, "leaders": leaders });
        assert_eq!(without_rows(pupil.read(STREAKS).await), board);
        assert_eq!(pupil.read("/me").await["streaks"]["quiz"]["current"], length);
        assert_eq!(columns(&pupil.read(&friday).await, &["streak"]), json!([[length]]));
    };
    for when in ["2026-03-08", "2026-03-12", "2026-03-17T11:59:59Z"] {
        world.travel(when).await;
        assert_streak(6).await;
    }
    assert_eq!(pupil.play("quiz", "2026-03-16", 2).await["streak"], 7);
    assert_streak(7).await;
}

async fn a_missed_puzzle_ends_a_streak(mut world: World) {
    schedule(&mut world, "quiz", &school()).await;
    let pupil = world.player(1);
    attend(&mut world, &pupil, &["03-04", "03-05"]).await;
    // Friday's puzzle is the latest until Monday the 16th begins in the last zone.
    for (when, active, current) in [("2026-03-16T11:59:59Z", 1, 2), ("2026-03-16T12:00:00Z", 0, 0)] {
        world.travel(when).await;
        assert_eq!(pupil.read(STREAKS).await["active"], active, "{when}");
        assert_eq!(pupil.read("/me").await["streaks"]["quiz"]["current"], current, "{when}");
    }
    assert_eq!(attend(&mut world, &pupil, &["03-16"]).await, 1);
}

async fn a_holiday_that_is_announced_later_keeps_a_streak(mut world: World) {
    let pupil = world.player(1);
    attend(&mut world, &pupil, &["02-26", "02-27"]).await;
    let mut calendar = Calendar::daily(date(FIRST_DAY), None);
    calendar.skip(date("2026-03-01")..=date("2026-03-18"));
    schedule(&mut world, "quiz", &calendar).await;
    attend(&mut world, &pupil, &["02-28"]).await;

    world.travel("2026-03-18").await;
    pupil.submit("quiz", "2026-02-28", 2).await.json(200);
    assert_eq!(pupil.read(STREAKS).await["distribution"], json!({ "3": 1 }));
    assert_eq!(attend(&mut world, &pupil, &["03-19"]).await, 4);
}

async fn a_late_result_joins_the_puzzles_around_it(mut world: World) {
    schedule(&mut world, "quiz", &school()).await;
    let pupil = world.player(1);
    assert_eq!(attend(&mut world, &pupil, &["03-05", "03-16"]).await, 1);
    assert_eq!(pupil.play("quiz", "2026-03-06", 2).await["streak"], 3);
    assert_eq!(pupil.read(STREAKS).await["distribution"], json!({ "3": 1 }));
}

async fn a_merge_joins_streaks_over_days_off(mut world: World) {
    schedule(&mut world, "quiz", &school()).await;
    let (phone, laptop) = (world.player(1), world.player(2));
    attend(&mut world, &phone, &["03-06"]).await;
    attend(&mut world, &laptop, &["03-16"]).await;
    laptop.rename("Ana").await;
    laptop.post("/me/merge", json!({ "key": phone.key() })).await.json(204);

    assert_eq!(phone.read(STREAKS).await["leaders"], json!([{ "name": "Ana", "streak": 2, "rank": 1 }]));
    assert_eq!(names(&phone, "/games/quiz/days/2026-03-06").await, ["Ana"], "it is still open");
}

async fn a_day_off_is_404(mut world: World) {
    world.site.schedule("word", &school());
    schedule(&mut world, "quiz", &school()).await;
    let pupil = world.player(1);
    let group = group_of("7B", &[&pupil]).await;
    // Before the start, a Sunday, today in the holiday, and a Saturday to come.
    for day in ["2026-02-24", "2026-03-08", "2026-03-10", "2026-03-21"] {
        pupil.submit("quiz", day, 2).await.assert_error(404, "no_puzzle");
        for (owner, part) in ["", &group]
            .into_iter()
            .flat_map(|owner| ["", "/questions", "/questions.csv"].map(|part| (owner, part)))
        {
            pupil.get(&format!("{owner}/games/quiz/days/{day}{part}")).await.assert_error(404, "no_puzzle");
        }
    }

    pupil.play("quiz", "2026-03-06", 2).await;
    assert_eq!(pupil.read(&format!("{group}/games/quiz/months/2026-03")).await["members"][0]["played"], 1);
    for path in ["/games/word/streaks", "/games/word/days/2026-03-06", "/games/reverse/days/2026-03-10"] {
        assert_eq!(pupil.read(path).await["leaders"], json!([]), "{path}");
    }
}

/// Holds a quiz day to opening at `first` and closing at `end`, each a whole hour in UTC.
async fn assert_window(world: &mut World, day: &str, first: &str, end: &str) {
    let [first, end] = [first, end].map(|hour| format!("{hour}:00:00Z").parse::<DateTime<Utc>>().unwrap());
    let (second, board) = (TimeDelta::seconds(1), format!("/games/quiz/days/{day}"));
    let moments =
        [(first - second, Some("not_open_yet")), (first, None), (end - second, None), (end, Some("closed"))];
    for (number, (when, refusal)) in moments.into_iter().enumerate() {
        world.travel(&when.to_rfc3339()).await;
        let player = world.player(number);
        let answer = player.submit("quiz", day, 2).await;
        match refusal {
            Some(code) => answer.assert_error(422, code),
            None => assert_eq!(answer.status, 201, "{day} at {when}"),
        }
        let answer = player.get(&board).await;
        assert_eq!(answer.json(200)["open"], refusal.is_none(), "{day} at {when}");
        assert_eq!(answer.header("cache-control").unwrap().ends_with("=60"), when == end, "{day} at {when}");
    }
}

async fn a_weekly_puzzle_is_open_until_the_day_of_the_next_ends(mut world: World) {
    schedule(&mut world, "quiz", &on(&[Mon])).await;
    assert_window(&mut world, "2026-03-02", "2026-03-01T10", "2026-03-10T00").await;
}

async fn a_written_puzzle_is_open_for_two_weeks_at_most(mut world: World) {
    let mut calendar = on(&[]);
    ["2026-02-26", "2026-03-01", "2026-03-19"].into_iter().for_each(|day| calendar.add(date(day)));
    schedule(&mut world, "quiz", &calendar).await;
    assert_window(&mut world, "2026-02-26", "2026-02-25T10", "2026-03-02T00").await;
    assert_window(&mut world, "2026-03-01", "2026-02-28T10", "2026-03-16T00").await;
    assert_window(&mut world, "2026-03-19", "2026-03-18T10", "2026-04-03T00").await;

    world.travel("2026-12-25").await;
    assert_eq!(
        world.visitor().read(STREAKS).await["distribution"],
        json!({ "3": 2 }),
        "no puzzle was missed"
    );
}

async fn names_and_erasure_reach_a_puzzle_for_as_long_as_it_is_open(mut world: World) {
    const BOARD: &str = "/games/word/days/2026-03-02";
    schedule(&mut world, "word", &on(&[Mon])).await;
    let [late, teller, leaver] = [1, 2, 3].map(|number| world.player(number));
    world.travel("2026-03-02").await;
    for player in [&late, &teller, &leaver] {
        player.play("word", "2026-03-02", 2).await;
    }

    world.travel("2026-03-09").await;
    late.rename("Ana").await;
    teller.rename("Maple").await;
    leaver.delete("/me").await.json(204);
    assert_eq!(names(&late, BOARD).await, ["Ana"], "maple is the answer");
    assert_eq!(late.read(BOARD).await["players"], 2);

    world.travel("2026-03-10").await;
    late.delete("/me").await.json(204);
    assert_eq!(names(&teller, BOARD).await, ["Maple"]);
    assert_eq!(teller.read(BOARD).await["players"], 2);
}

#[tokio::test]
async fn a_player_who_saw_a_new_day_first_is_not_refused() {
    let mut world = World::new(Home::Embedded).await;
    schedule(&mut world, "word", &on(&[Mon])).await;
    world.player(1).play("word", "2026-03-09", 1).await;
    world.site.schedule("word", &on(&[Mon, Wed]));
    world.site.publish("word", "2026-03-11", ID, site::word("cedar"));
    outlast_the_cached_site().await;
    assert_eq!(world.player(1).play("word", "2026-03-11", 1).await["streak"], 2);
}

#[tokio::test]
async fn a_day_that_has_just_been_skipped_is_not_missing() {
    let world = World::new(Home::Embedded).await;
    world.visitor().read("/health").await;
    world.site.schedule("word", &school());
    outlast_the_cached_site().await;
    world.visitor().read("/games/word/streaks").await;
}

#[tokio::test]
async fn a_reader_that_knows_no_calendars_finds_no_fault_in_a_day_off() {
    let world = World::new(Home::Embedded).await;
    world.site.schedule("word", &school());
    let site = Site::folder(world.site.root());
    let word = site.game("word").await.unwrap().unwrap();
    assert!(site.puzzle(&word, date("2026-03-07"), None).await.unwrap().is_none());
    let spoilers = site.spoilers(world.settings.clock.now()).await.unwrap();
    assert_eq!(["2026-03-05", "2026-03-06"].map(|day| spoilers.spoiled_by(site::answer(day))), [false, true]);
}
