//! What stays when a player leaves, or a rematch leaves them out.

use std::fs;

use serde_json::{Value, json};

use super::{Party, each};
use crate::harness::World;

on_both_stores! {
    a_winner_who_leaves_keeps_their_name_and_wins_until_erased,
    a_player_whom_a_rematch_leaves_out_keeps_their_result,
    erasure_reaches_the_round_that_is_kept_for_another,
    a_stored_match_with_those_who_left_opens,
}

/// Host has won the first round of three players, and played on with Guest 1 alone.
async fn rematch_of_two(world: &World) -> (Party, Value) {
    let party = Party::gather(world, json!({ "size": 3, "name": "Host" }), 3).await;
    for (seat, route) in [(1, "resign"), (2, "resign"), (0, "rematch"), (1, "rematch")] {
        party.post(seat, route, json!({ "round": 1 })).await.json(200);
    }
    let result = party.seen_by(2).await;
    party.post(0, "start", json!({ "round": 1 })).await.json(200);
    (party, result)
}

async fn leave(party: &Party, seat: usize) {
    party.players[seat].delete(&format!("{}/players/me", party.path)).await.json(204);
}

async fn assert_no_trace(world: &World, party: &Party) {
    world.assert_nowhere(&["Host", &party.players[0].id().to_string()]).await;
}

async fn a_winner_who_leaves_keeps_their_name_and_wins_until_erased(world: World) {
    let party = Party::pair(&world).await;
    party.post(1, "resign", json!({ "round": 1 })).await.json(200);
    leave(&party, 0).await;
    let winner = || async { party.seen_by(1).await["players"][0].take() };
    assert_eq!(winner().await, json!({ "name": "Host", "wins": 1, "ready": false, "left": true }));
    assert_eq!(party.players[0].read("/matches").await["matches"], json!([]));
    assert_eq!(party.seen_by(0).await["match"], Value::Null);

    world.ledger().set_hidden(party.players[0].id(), true).await.unwrap();
    assert_eq!(winner().await["name"], Value::Null);
    party.players[0].delete("/me").await.json(204);
    assert_eq!(winner().await, json!({ "name": null, "wins": 0, "ready": false, "left": true }));
    assert_no_trace(&world, &party).await;
}

async fn a_player_whom_a_rematch_leaves_out_keeps_their_result(world: World) {
    let (party, result) = rematch_of_two(&world).await;
    let seen = party.seen_by(2).await;
    assert_eq!((&seen["left_out"], &seen["round"], &seen["you"]), (&json!(true), &json!(1), &json!(2)));
    assert_eq!(seen["match"], result["match"]);
    assert_eq!(each(&seen["players"], "name"), json!(["Host", "Guest 1", "Guest 2"]));
    assert_eq!(each(&seen["players"], "wins"), json!([1, 0, 0]));
    assert_eq!(party.players[2].read("/matches").await["matches"], json!([seen]));
    party.post(2, "resign", json!({ "round": 2 })).await.assert_error(401, "not_seated");
    party.post(2, "players", json!({})).await.assert_error(409, "match_full");

    // The others don't wait for them again, and may go without taking the result along.
    for (seat, route) in [(0, "resign"), (0, "rematch"), (1, "rematch")] {
        party.post(seat, route, json!({ "round": 2 })).await.json(200);
    }
    let third = party.seen_by(0).await;
    assert_eq!((&third["left_out"], &third["round"]), (&json!(false), &json!(3)));
    leave(&party, 0).await;
    leave(&party, 1).await;
    assert_eq!(party.seen_by(2).await["players"], seen["players"]);
    leave(&party, 2).await;
    world.visitor().get(&party.path).await.assert_error(404, "unknown_match");
}

async fn erasure_reaches_the_round_that_is_kept_for_another(world: World) {
    let (party, _) = rematch_of_two(&world).await;
    party.players[0].delete("/me").await.json(204);
    assert_eq!(each(&party.seen_by(2).await["players"], "name"), json!([null, "Guest 1", "Guest 2"]));
    assert_no_trace(&world, &party).await;
}

/// The file has a `rematch_of_two` that Host has then left. If it is missing, a run writes it and fails.
async fn a_stored_match_with_those_who_left_opens(world: World) {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/left-match.backup");
    let Ok(stored) = fs::read(file) else {
        leave(&rematch_of_two(&world).await.0, 0).await;
        fs::write(file, world.back_up().await).unwrap();
        panic!("there was no stored match; commit the one that has been written");
    };
    world.restore(&stored).await;
    let listed = |player| {
        let player = world.player(player);
        async move { player.read("/matches").await["matches"][0].clone() }
    };
    assert_eq!((listed(0).await, listed(2).await["left_out"].take()), (Value::Null, json!(true)));
    assert_eq!(each(&listed(1).await["players"], "name"), json!(["Host", "Guest 1"]));
    world.player(0).delete("/me").await.json(204);
    assert_eq!(each(&listed(1).await["players"], "name"), json!([null, "Guest 1"]));
    assert_eq!(each(&listed(2).await["players"], "name"), json!([null, "Guest 1", "Guest 2"]));
}
