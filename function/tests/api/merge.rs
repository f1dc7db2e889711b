//! Two devices' keys becoming one player.

use futures::future::join_all;
use serde_json::json;

use crate::groups::{columns, group_of};
use crate::harness::{Answer, BOARD, Player, STREAKS, TODAY, World, without_rows};
use crate::me::{give_history, until_done};

everywhere! {
    streaks_join_and_a_day_counts_once,
    groups_carry_over,
    merges_that_cross_end_in_one_player,
}

on_both_stores! {
    merging_can_be_cut_off_at_any_step,
    a_player_has_at_most_32_keys,
    a_merge_does_not_unhide_a_name,
}

async fn merge(caller: &Player, other: &Player) -> Answer {
    caller.post("/me/merge", json!({ "key": other.key() })).await
}

async fn streaks_join_and_a_day_counts_once(world: World) {
    let (phone, laptop) = (world.player(1), world.player(2));
    laptop.rename("Ana").await;
    laptop.play("word", "2026-03-09", 1).await;
    laptop.play("word", TODAY, 5).await;
    phone.play("word", TODAY, 1).await;
    phone.play("word", "2026-03-11", 1).await;

    for (caller, other) in [(&phone, &laptop), (&phone, &laptop), (&laptop, &phone), (&phone, &phone)] {
        merge(caller, other).await.json(204);
        let board = phone.read(BOARD).await;
        assert_eq!(board["distribution"], json!({ "5": 1 }));
        assert_eq!(board["leaders"], json!([{ "name": "Ana", "score": 5, "rank": 1 }]));
        let leaders = json!([{ "name": "Ana", "streak": 3, "rank": 1 }]);
        let expected = json!({ "active": 1, "longest": 3, "distribution": { "3": 1 }, "leaders": leaders });
        assert_eq!(without_rows(phone.read(STREAKS).await), expected);
    }
    laptop.play("quiz", TODAY, 1).await;
    phone.submit("quiz", TODAY, 1).await.json(200);
    assert_eq!(phone.read("/me").await, laptop.read("/me").await);
    phone.post("/me/merge", json!({ "key": "short" })).await.assert_error(400, "bad_request");
}

async fn groups_carry_over(world: World) {
    let (phone, laptop, friend) = (world.player(1), world.player(2), world.player(3));
    let both = group_of("Both", &[&laptop, &friend, &phone]).await;
    let one = group_of("One", &[&friend, &laptop]).await;
    laptop.play("word", TODAY, 2).await;
    phone.play("quiz", TODAY, 2).await;
    merge(&phone, &laptop).await.json(204);

    assert_eq!(columns(&phone.read(&both).await, &["you", "maker"]), json!([[true, true], [false, false]]));
    let day = phone.read(&format!("{one}{BOARD}")).await;
    assert_eq!(columns(&day, &["you", "score"]), json!([[true, 2], [false, null]]));
    assert_eq!(phone.read("/groups").await["groups"].as_array().unwrap().len(), 2);
}

async fn merges_that_cross_end_in_one_player(world: World) {
    let devices = [1, 2, 3, 4].map(|number| world.player(number));
    let plays = join_all(devices.iter().map(|device| device.submit("word", TODAY, 3)));
    let pairs = [(0, 1), (1, 0), (2, 3), (1, 2), (3, 0)];
    let merges = join_all(pairs.map(|(caller, other)| merge(&devices[caller], &devices[other])));
    let (plays, merges) = tokio::join!(plays, merges);
    assert!(plays.iter().chain(&merges).all(|answer| answer.status < 300), "{plays:?} {merges:?}");

    assert_eq!(devices[0].read(BOARD).await["players"], 1);
    assert_eq!(devices[0].read(STREAKS).await["active"], 1);
    for device in &devices {
        assert_eq!(device.read("/me").await["results"].as_array().unwrap().len(), 1);
    }
}

async fn merging_can_be_cut_off_at_any_step(world: World) {
    let (phone, laptop) = (world.player(1), world.player(2));
    laptop.rename("Ana").await;
    give_history(&world, &phone, 0..35).await;
    give_history(&world, &laptop, 30..64).await;
    group_of("Us", &[&laptop]).await;

    let commits = until_done(&world, async || merge(&phone, &laptop).await).await;
    assert!(commits >= 6, "it took {commits} commits");
    let me = laptop.read("/me").await;
    assert_eq!(me["streaks"]["word"], json!({ "current": 64, "longest": 64, "last": TODAY, "played": 64 }));
    assert_eq!(me["groups"][0]["maker"], true);
    let leaders = json!([{ "name": "Ana", "streak": 64, "rank": 1 }]);
    let expected = json!({ "active": 1, "longest": 64, "distribution": { "64": 1 }, "leaders": leaders });
    assert_eq!(without_rows(phone.read(STREAKS).await), expected);
    assert_eq!(phone.read("/games/word/days/2026-02-06").await["players"], 1);
}

async fn a_player_has_at_most_32_keys(world: World) {
    for number in 1..32 {
        merge(&world.player(number - 1), &world.player(number)).await.json(204);
    }
    merge(&world.player(32), &world.player(7)).await.assert_error(409, "too_many_keys");
}

async fn a_merge_does_not_unhide_a_name(world: World) {
    let (rude, fresh) = (world.player(1), world.player(2));
    rude.rename("Rude").await;
    world.ledger().set_hidden(rude.id(), true).await.unwrap();
    fresh.play("word", TODAY, 1).await;
    merge(&fresh, &rude).await.json(204);
    assert_eq!(fresh.read(BOARD).await["leaders"], json!([]));
}
