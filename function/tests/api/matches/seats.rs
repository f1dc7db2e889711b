//! Opening, joining and leaving; rematches; expiry.

use almanac_function::matches::MOST_MATCHES;
use futures::future::join_all;
use serde_json::{Value, json};

use super::{Party, draw, each};
use crate::harness::{TODAY, World, site};

on_both_stores! {
    a_match_is_opened_once_and_with_sound_options,
    a_crowd_fills_the_seats_and_no_more,
    those_present_can_start_without_the_rest,
    a_rematch_waits_for_everyone_and_keeps_the_score,
    an_idle_match_expires,
    a_seat_follows_merged_keys,
    erasing_a_player_resigns_and_leaves_no_trace,
    only_a_hidden_players_name_is_withheld,
}

async fn a_match_is_opened_once_and_with_sound_options(world: World) {
    let host = world.player(0);
    for options in [json!({ "size": 1 }), json!({ "size": 5 }), json!({ "rules": { "jokers": 5 } })] {
        host.post("/matches", options).await.assert_error(422, "bad_options");
    }
    host.post("/matches", json!({ "name": "x".repeat(33) })).await.assert_error(422, "bad_name");
    host.get("/matches/nothing").await.assert_error(404, "unknown_match");

    let options = json!({ "nonce": "once", "rules": { "opening": 30 } });
    let made = host.post("/matches", options.clone()).await.json(201);
    assert_eq!(made["rules"], json!({ "jokers": 4, "wrap": true, "opening": 30, "open_table": false }));
    assert_eq!(host.post("/matches", options.clone()).await.json(200), made);
    assert_ne!(world.player(1).post("/matches", options).await.json(201)["id"], made["id"]);

    for _ in 1..MOST_MATCHES {
        host.post("/matches", json!({})).await.json(201);
    }
    host.post("/matches", json!({})).await.assert_error(409, "too_many_matches");
    assert_eq!(host.read("/matches").await["matches"].as_array().unwrap().len(), MOST_MATCHES);
    let path = format!("/matches/{}", made["id"].as_str().unwrap());
    host.delete(&format!("{path}/players/me")).await.json(204);
    host.get(&path).await.assert_error(404, "unknown_match");
    host.post("/matches", json!({})).await.json(201);
}

async fn a_crowd_fills_the_seats_and_no_more(world: World) {
    let party = Party::gather(&world, json!({ "size": 4 }), 1).await;
    let (crowd, path): (Vec<_>, _) = ((0..8).map(|it| world.player(it)).collect(), party.path + "/players");
    let answers = join_all(crowd.iter().map(|player| player.post(&path, json!({})))).await;
    let (seated, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
    let mut seats: Vec<_> = seated.iter().map(|answer| answer.json(200)["you"].as_u64().unwrap()).collect();
    seats.sort();
    assert_eq!(seats, [0, 1, 2, 3]);
    refused.iter().for_each(|answer| answer.assert_error(409, "match_full"));
    assert_eq!(crowd[0].post(&path, json!({})).await.json(200)["match"]["pool"], 108 - 56);
}

async fn those_present_can_start_without_the_rest(world: World) {
    let party = Party::gather(&world, json!({ "size": 4 }), 2).await;
    party.post(0, "turns", json!({ "step": 0, "action": "draw" })).await.assert_error(409, "not_dealt");
    party.players[1].delete(&format!("{}/players/me", party.path)).await.json(204);
    party.post(0, "start", json!({ "round": 0 })).await.assert_error(409, "too_few_players");
    party.post(1, "players", json!({})).await.json(200);
    let dealt = party.post(0, "start", json!({ "round": 0 })).await.json(200);
    assert_eq!((&dealt["size"], &dealt["match"]["pool"]), (&json!(2), &json!(80)));
    assert_eq!(party.post(0, "start", json!({ "round": 0 })).await.json(200), dealt);
}

async fn a_rematch_waits_for_everyone_and_keeps_the_score(world: World) {
    let party = Party::gather(&world, json!({ "size": 3 }), 3).await;
    let (first, round) = (party.seen_by(0).await, || json!({ "round": 1 }));
    party.post(0, "rematch", round()).await.assert_error(409, "not_over");
    for seat in [0, 0, 1, 1] {
        party.post(seat, "resign", round()).await.json(200);
    }
    assert_eq!(party.seen_by(2).await["match"]["ending"], json!({ "reason": "last_player", "winners": [2] }));
    for seat in [0, 0, 1] {
        assert_eq!(party.post(seat, "rematch", round()).await.json(200)["round"], 1);
    }
    let second = party.post(2, "rematch", round()).await.json(200);
    assert_eq!((&second["round"], each(&second["players"], "wins")), (&json!(2), json!([0, 0, 1])));
    assert_ne!(party.seen_by(0).await["match"]["rack"], first["match"]["rack"]);

    // Requests that were meant for the first round don't touch the second.
    party.post(party.mover().await.0, "turns", draw(&first)).await.assert_error(409, "moved_on");
    for route in ["resign", "rematch", "start"] {
        assert_eq!(party.post(2, route, round()).await.json(200), second);
    }

    for (seat, route) in [(1, "resign"), (2, "resign"), (1, "rematch"), (2, "rematch"), (2, "start")] {
        party.post(seat, route, json!({ "round": 2 })).await.json(200);
    }
    assert_eq!(each(&party.seen_by(1).await["players"], "name"), json!(["Guest 1", "Guest 2"]));
    assert_eq!(each(&party.players[0].read("/matches").await["matches"], "left_out"), json!([true]));
}

async fn an_idle_match_expires(mut world: World) {
    let (idle, played, over) =
        (Party::pair(&world).await, Party::pair(&world).await, Party::pair(&world).await);
    assert_eq!(
        over.post(0, "resign", json!({ "round": 1 })).await.json(200)["expires"],
        "2026-03-17T12:00:00Z"
    );
    world.travel("2026-04-09T11:59:59Z").await;
    over.players[0].get(&over.path).await.assert_error(404, "unknown_match");
    let (seat, seen) = played.mover().await;
    played.post(seat, "turns", draw(&seen)).await.json(200);
    let (seat, last) = idle.mover().await;

    world.travel("2026-04-09T12:00:00Z").await;
    idle.post(seat, "turns", draw(&last)).await.assert_error(404, "unknown_match");
    for player in &played.players {
        assert_eq!(each(&player.read("/matches").await["matches"], "id"), json!([seen["id"]]));
    }
}

async fn a_seat_follows_merged_keys(world: World) {
    let (party, new_phone) = (Party::pair(&world).await, world.player(9));
    new_phone.post("/me/merge", json!({ "key": party.players[1].key() })).await.json(204);
    let seen = party.seen_by(1).await;
    assert_eq!(seen["you"], 1);
    assert_eq!(new_phone.read("/matches").await["matches"], json!([seen]));
}

async fn erasing_a_player_resigns_and_leaves_no_trace(world: World) {
    let party = Party::pair(&world).await;
    party.players[1].delete("/me").await.json(204);
    let seen = party.seen_by(0).await;
    assert_eq!(seen["players"][1], json!({ "name": null, "wins": 0, "ready": false, "left": true }));
    assert_eq!(seen["match"]["ending"]["winners"], json!([0]));
    assert_eq!(party.seen_by(1).await["you"], Value::Null);
    world.assert_nowhere(&["Guest", &party.players[1].id().to_string()]).await;
    party.players[0].delete("/me").await.json(204);
    world.visitor().get(&party.path).await.assert_error(404, "unknown_match");
}

async fn only_a_hidden_players_name_is_withheld(world: World) {
    let party = Party::gather(&world, json!({ "size": 3, "name": site::answer(TODAY) }), 3).await;
    world.ledger().set_hidden(party.players[1].id(), true).await.unwrap();
    party.post(2, "players", json!({ "name": " <b>Zoë\u{202e} " })).await.json(200);
    assert_eq!(
        each(&party.seen_by(2).await["players"], "name"),
        json!([site::answer(TODAY), null, "<b>Zoë"])
    );
}
