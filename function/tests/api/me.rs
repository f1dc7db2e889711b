//! Downloading and erasing a player's data.

use almanac_function::ledger::{Moves, Played};
use almanac_games::Order;
use chrono::Days;
use serde_json::{Value, json};

use crate::groups::group_of;
use crate::harness::site::ID;
use crate::harness::{Answer, Home, Player, TODAY, World, date};

everywhere! {
    a_key_alone_brings_back_everything,
    erasing_leaves_only_the_counts_of_closed_dates,
}

on_both_stores! {
    a_long_download_comes_in_pages,
    erasing_can_be_cut_off_at_any_step,
}

/// A game of `word` that was won `days_ago`.
pub fn old_result(days_ago: u64) -> Played {
    Played {
        game: "word".into(),
        date: date(TODAY) - Days::new(days_ago),
        puzzle: ID.into(),
        moves: Moves::new(&[json!("holly")]),
        hard: false,
        score: 1,
        won: true,
        order: Order::Low,
        missed: None,
        at: 0,
        removed: false,
    }
}

/// Gives a player results of days that have closed.
pub async fn give_history(world: &World, player: &Player, days_ago: impl DoubleEndedIterator<Item = u64>) {
    let ledger = world.ledger();
    for days_ago in days_ago.rev() {
        ledger.submit(player.id(), &old_result(days_ago), None).await.unwrap();
    }
}

fn nobody() -> Value {
    json!({ "name": null, "hidden": false, "streaks": {}, "groups": [], "results": [], "next": null })
}

async fn a_key_alone_brings_back_everything(world: World) {
    let player = world.player(1);
    assert_eq!(player.read("/me").await, nobody());
    player.rename("Ana").await;
    player.play("word", TODAY, 2).await;
    player.play("reverse", TODAY, 3).await;
    group_of("Us", &[&player]).await;

    let answer = world.visitor().with_key(player.key()).get("/me").await;
    assert_eq!(answer.header("cache-control"), Some("no-store"));
    let mut me = answer.json(200);
    assert_eq!([&me["name"], &me["groups"][0]["name"]], ["Ana", "Us"]);
    assert_eq!(me["results"][0]["moves"], json!([2, 2, 3]));
    me["results"][1]["received"].take().as_str().unwrap().parse::<chrono::DateTime<chrono::Utc>>().unwrap();
    let word = json!({
        "game": "word", "date": TODAY, "id": ID, "moves": ["crane", "holly"], "hard": false,
        "score": 2, "won": true, "received": null, "removed": false,
    });
    assert_eq!(me["results"][1], word);
    assert_eq!(world.player(2).read("/me").await, nobody());
}

async fn a_long_download_comes_in_pages(world: World) {
    let (player, ledger) = (world.player(1), world.ledger());
    for days_ago in (0..9).rev() {
        let long = Played { moves: Moves::new(&[json!("x".repeat(300_000))]), ..old_result(days_ago) };
        ledger.submit(player.id(), &long, None).await.unwrap();
    }
    let first = player.read("/me").await;
    let second =
        player.read(&format!("/me?after={}", first["next"].as_str().unwrap().replace('/', "%2F"))).await;
    assert_eq!(second["next"], Value::Null);
    let results = [&first, &second].map(|page| page["results"].as_array().unwrap());
    assert_eq!(results.map(Vec::len), [7, 2]);
    let dates = results.into_iter().flatten().map(|result| date(result["date"].as_str().unwrap()));
    assert!(dates.eq((0..9).rev().map(|days_ago| old_result(days_ago).date)));
    player.get(&format!("/me?after={}", "x".repeat(2000))).await.assert_error(400, "bad_request");
}

async fn erasing_leaves_only_the_counts_of_closed_dates(mut world: World) {
    let (player, phone, friend) = (world.player(1), world.player(2), world.player(3));
    player.rename("Ana").await;
    player.post("/me/merge", json!({ "key": phone.key() })).await.json(204);
    player.play("quiz", "2026-03-09", 1).await;
    player.play("quiz", TODAY, 1).await;
    let (shared, own) = (group_of("Us", &[&player, &friend]).await, group_of("Me", &[&player]).await);
    world.travel("2026-03-11").await;

    for _ in 0..2 {
        phone.delete("/me").await.json(204);
    }
    assert_eq!([player.read("/me").await, phone.read("/me").await], [nobody(), nobody()]);
    let closed = player.read("/games/quiz/days/2026-03-09").await;
    assert_eq!([&closed["distribution"], &closed["leaders"]], [&json!({ "1": 1 }), &json!([])]);
    assert_eq!(player.read("/games/quiz/days/2026-03-10/questions").await["players"], 0);
    assert_eq!(player.read("/games/quiz/streaks").await["active"], 0);
    let group = friend.read(&shared).await;
    assert_eq!([&group["size"], &group["maker"]], [&json!(1), &json!(true)]);
    friend.get(&own).await.assert_error(404, "unknown_group");

    world.assert_nowhere(&["Ana", &player.id().to_string(), &phone.id().to_string()]).await;
    let again = player.play("quiz", TODAY, 3).await;
    assert_eq!([&again["players"], &again["streak"]], [1, 1]);
}

/// Cuts off each attempt at its first commit, by turns before and after that is applied. Gives the commits made.
pub async fn until_done(world: &World, attempt: impl AsyncFn() -> Answer) -> usize {
    for cut in 0.. {
        world.store.fail_after(0, cut % 2 == 1);
        let answer = attempt().await;
        world.store.mend();
        if answer.status == 204 {
            return cut / 2;
        }
        answer.assert_error(503, "unavailable");
    }
    unreachable!()
}

async fn erasing_can_be_cut_off_at_any_step(world: World) {
    let (player, other) = (world.player(1), world.player(2));
    player.rename("Ana").await;
    give_history(&world, &player, 0..60).await;
    give_history(&world, &other, 0..2).await;
    group_of("Us", &[&player]).await;

    let commits = until_done(&world, async || player.delete("/me").await).await;
    assert!(commits >= 5, "it took {commits} commits");
    assert_eq!(player.read("/me").await, nobody());
    assert_eq!(player.read("/games/word/streaks").await["distribution"], json!({ "2": 1 }));
    for day in ["2026-03-01", "2026-03-09", TODAY] {
        assert_eq!(player.read(&format!("/games/word/days/{day}")).await["players"], 1, "{day}");
    }
}

#[tokio::test]
async fn the_table_never_holds_a_key() {
    let world = World::new(Home::Dynamo).await;
    let player = world.visitor().with_key(&"c0ffee".repeat(8));
    player.rename("Ana").await;
    player.play("word", TODAY, 1).await;
    player.post("/me/merge", json!({ "key": "decade".repeat(8) })).await.json(204);
    let items = Value::from(world.table.unwrap().items().await).to_string();
    assert!(
        items.contains(&player.id().to_string())
            && !items.contains("c0ffeec0")
            && !items.contains("decadede")
    );
}
