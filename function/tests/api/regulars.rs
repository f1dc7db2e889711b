//! A day's regulars, and finding one's own row.

use almanac_function::store::{Expect, Key};
use futures::{StreamExt, stream};
use serde_json::{Value, json};

use crate::harness::{BOARD, Home, Player, STREAKS, TODAY, World, date, site};
use crate::me::{give_history, old_result};

everywhere! {
    a_regular_has_a_name_and_a_streak_of_three,
    a_player_is_told_which_rows_are_theirs,
    a_key_that_was_erased_elsewhere_is_refused_if_it_asks_to_be,
}

on_both_stores! {
    two_first_guesses_in_thirty_days_are_implausible,
    a_result_is_judged_once,
    a_regular_outlasts_a_flood_of_fresh_keys,
    regulars_follow_merges_and_restores,
    the_records_of_regulars_and_reports_open,
}

/// Gives a player a name, and wins in four guesses on each of the `days` before today.
pub async fn veteran(world: &World, number: usize, name: &str, days: u64) -> Player {
    let (player, ledger) = (world.player(number), world.ledger());
    player.rename(name).await;
    for days_ago in (1..=days).rev() {
        let mut result = old_result(days_ago);
        result.score = 4;
        ledger.submit(player.id(), &result, None).await.unwrap();
    }
    player
}

/// Fresh keys, from number 1,000 on, send today's solution under one name.
pub async fn flood(world: &World, keys: usize, name: &str) {
    let body =
        &json!({ "game": "word", "date": TODAY, "moves": site::moves("word", TODAY, 1), "name": name });
    let at_once = if world.table.is_some() { 4 } else { 200 };
    let send = async |number| drop(world.player(1000 + number).post("/scores", body.clone()).await.json(201));
    stream::iter(0..keys).for_each_concurrent(at_once, send).await;
}

pub async fn regulars(world: &World, path: &str) -> Vec<Value> {
    let board = world.visitor().read(path).await;
    board["regulars"].as_array().unwrap().iter().map(|row| row["name"].clone()).collect()
}

async fn a_regular_has_a_name_and_a_streak_of_three(mut world: World) {
    let has_regulars = async |world: &World, day: &str| {
        world.visitor().read(&format!("/games/word/days/{day}")).await["has_regulars"].take()
    };
    veteran(&world, 0, "New", 1).await.play("word", TODAY, 2).await;
    assert_eq!(has_regulars(&world, TODAY).await, false);

    for (number, name, days, score) in [(1, "Ana", 2, 3), (2, "Bo", 5, 3), (3, "Cy", 9, 7), (4, "", 2, 2)] {
        veteran(&world, number, name, days).await.play("word", TODAY, score).await;
    }
    let row = |name, score, rank| json!({ "name": name, "score": score, "rank": rank });
    let board = world.visitor().read(BOARD).await;
    assert_eq!(board["regulars"], json!([row("Bo", 3, 1), row("Ana", 3, 1), row("Cy", 7, 3)]));
    assert_eq!(
        board["leaders"],
        json!([row("New", 2, 1), row("Ana", 3, 3), row("Bo", 3, 3), row("Cy", 7, 5)])
    );

    world.player(4).rename("Di").await;
    world.player(1).rename("").await;
    assert_eq!(regulars(&world, BOARD).await, ["Di", "Bo", "Cy"]);

    world.travel("2026-03-14").await;
    assert_eq!(regulars(&world, "/games/word/days/2026-03-13").await.len(), 0);
    for (day, has) in [("02-28", false), ("03-10", true), ("03-11", true), ("03-13", true), ("03-14", false)]
    {
        assert_eq!(has_regulars(&world, &format!("2026-{day}")).await, has, "{day}");
    }
}

async fn two_first_guesses_in_thirty_days_are_implausible(world: World) {
    for (number, name, lucky_days_ago, score) in [
        (1, "Twice", vec![29, 10], 2),
        (2, "Long ago", vec![30, 10], 2),
        (3, "Today too", vec![29], 1),
        (4, "Only today", vec![30], 1),
    ] {
        give_history(&world, &world.player(number), lucky_days_ago.into_iter()).await;
        veteran(&world, number, name, 2).await.play("word", TODAY, score).await;
    }
    assert_eq!(regulars(&world, BOARD).await, ["Only today", "Long ago"]);

    // The other kinds have no such rule.
    for day in ["2026-03-09", TODAY, "2026-03-11"] {
        world.player(1).play("reverse", day, 1).await;
    }
    assert_eq!(regulars(&world, "/games/reverse/days/2026-03-11").await, ["Twice"]);
}

async fn a_result_is_judged_once(world: World) {
    let (lucky, late) = (veteran(&world, 1, "Lucky", 2).await, world.player(2));
    lucky.play("word", TODAY, 1).await;
    lucky.play("word", "2026-03-11", 1).await;
    lucky.rename("").await;
    lucky.rename("Lucky").await;
    late.rename("Late").await;
    for day in ["2026-03-11", "2026-03-09", TODAY] {
        late.play("word", day, 3).await;
    }
    assert_eq!(regulars(&world, BOARD).await, ["Lucky"]);
    assert_eq!(regulars(&world, "/games/word/days/2026-03-11").await.len(), 0);
}

async fn a_regular_outlasts_a_flood_of_fresh_keys(world: World) {
    let keys = if world.table.is_some() { 30 } else { 5000 };
    let ana = veteran(&world, 1, "Ana", 2).await;
    flood(&world, keys, "Bot").await;
    assert_eq!(ana.play("word", TODAY, 4).await["rank"], keys + 1);

    let board = world.visitor().read(BOARD).await;
    assert_eq!(board["regulars"], json!([{ "name": "Ana", "score": 4, "rank": 1 }]));
    let own = ana.read(&format!("/me{BOARD}")).await;
    assert_eq!(board["rows"]["regulars"], json!([own["result"]["row"]]));
}

async fn regulars_follow_merges_and_restores(mut world: World) {
    let (laptop, phone) = (veteran(&world, 1, "Ana", 2).await, world.player(2));
    laptop.play("word", TODAY, 3).await;
    veteran(&world, 3, "Bo", 2).await.play("word", TODAY, 2).await;
    // The longer history is the one that stays, so the regular's result moves.
    give_history(&world, &phone, 40..50).await;
    phone.play("word", TODAY, 2).await;
    let before = world.visitor().read(BOARD).await;
    world.travel("2026-03-12").await;
    phone.post("/me/merge", json!({ "key": laptop.key() })).await.json(204);

    let restored = World::new(if world.table.is_some() { Home::Embedded } else { Home::Dynamo }).await;
    restored.restore(&world.back_up().await).await;
    for world in [&world, &restored] {
        let board = world.visitor().read(BOARD).await;
        assert_eq!(regulars(world, BOARD).await, ["Bo", "Ana"]);
        assert_eq!(board["rows"]["regulars"], before["rows"]["regulars"]);

        world.player(2).delete("/me").await.json(204);
        world.ledger().remove_score(world.player(3).id(), "word", date(TODAY)).await.unwrap();
        assert_eq!(world.visitor().read(BOARD).await["has_regulars"], false);
    }
}

async fn a_player_is_told_which_rows_are_theirs(world: World) {
    let [twin, phone, laptop] = [1, 2, 3].map(|number| world.player(number));
    let own = async |player: &Player, board: &str| player.read(&format!("/me{board}")).await;
    assert_eq!(own(&phone, BOARD).await, json!({ "known": false, "result": null }));
    assert_eq!(own(&phone, STREAKS).await, json!({ "known": false, "streak": 0, "row": null }));
    for (player, score) in [(&twin, 2), (&phone, 2), (&laptop, 4)] {
        player.rename("Ana").await;
        player.play("word", TODAY, score).await;
    }
    laptop.post("/me/merge", json!({ "key": phone.key() })).await.json(204);

    let answer = laptop.get(BOARD).await;
    assert_eq!(answer.text, world.visitor().get(BOARD).await.text);
    assert!(answer.header("cache-control").unwrap().starts_with("public"));
    let (day, streaks) = (answer.json(200)["rows"]["leaders"].take(), laptop.read(STREAKS).await);
    assert_ne!(day[0], day[1]);
    for (player, place) in [(&twin, 0), (&phone, 1), (&laptop, 1)] {
        let result = json!({
            "score": 2, "won": true, "rank": 1, "players": 2, "row": day[place], "regular": false, "removed": false,
        });
        assert_eq!(own(player, BOARD).await, json!({ "known": true, "result": result }));
        let row = &streaks["rows"]["leaders"][place];
        assert_eq!(own(player, STREAKS).await, json!({ "known": true, "streak": 1, "row": row }));
        assert!(!answer.text.contains(&player.id().to_string()[..8]));
    }
    assert_eq!(twin.get(&format!("/me{BOARD}")).await.header("cache-control"), Some("no-store"));
    world.visitor().get(&format!("/me{BOARD}")).await.assert_error(401, "bad_key");
}

async fn a_key_that_was_erased_elsewhere_is_refused_if_it_asks_to_be(world: World) {
    let (phone, tablet) = (world.player(1), world.player(2));
    let game =
        |day| json!({ "game": "word", "date": day, "moves": site::moves("word", day, 2), "known": true });
    phone.play("word", "2026-03-09", 2).await;
    phone.post("/me/merge", json!({ "key": tablet.key() })).await.json(204);
    tablet.post("/scores", game(TODAY)).await.json(201);
    phone.delete("/me").await.json(204);

    tablet.post("/scores", game("2026-03-11")).await.assert_error(409, "erased");
    tablet.send("PUT", "/me/name", json!({ "name": "Ana", "known": true })).await.assert_error(409, "erased");
    assert_eq!(tablet.read(&format!("/me{STREAKS}")).await["known"], false);
    // A released page doesn't ask.
    tablet.play("word", "2026-03-11", 2).await;
}

/// The fixture is a stored format, and never changes. Holly's place is set back, since her name is the day's word.
async fn the_records_of_regulars_and_reports_open(mut world: World) {
    let mut batch = world.records().batch();
    for record in serde_json::from_str::<Vec<Value>>(include_str!("../formats/regulars.json")).unwrap() {
        let [partition, sort] = ["partition", "sort"].map(|part| record[part].as_str().unwrap());
        batch.put(Key::new(partition, sort), &record["data"], Expect::Absent);
    }
    batch.add("plays/word/2026-03-10".into(), 1, 7);
    world.records().commit(batch).await.unwrap();
    assert_eq!(regulars(&world, BOARD).await, ["Ana"]);
    assert_eq!(world.ledger().reports().await.unwrap()[0].name, "Ana");
    let days = almanac_function::usage::days(&world.store, date(TODAY)..=date(TODAY)).await.unwrap();
    assert_eq!(days[0].all.plays.unwrap().finished, 7);

    world.travel("2026-03-12").await;
    assert_eq!(regulars(&world, BOARD).await, ["Ana", "Holly"]);
    for number in [1, 2] {
        world.ledger().remove_score(world.player(number).id(), "word", date(TODAY)).await.unwrap();
    }
    assert_eq!(regulars(&world, BOARD).await.len(), 0);
}
