//! Requests that are malformed, too large or too many.

use std::net::IpAddr;
use std::sync::Arc;

use almanac_function::DEFAULT_RATE_LIMIT;
use almanac_function::http::{MOST_BODY_BYTES, MOST_MOVES, RateLimit};
use axum::response::IntoResponse;
use chrono::{TimeDelta, Utc};
use serde_json::json;

use crate::groups::group_of;
use crate::harness::{Home, Lambda, Player, STREAKS, TODAY, World};

everywhere! {
    a_malformed_request_is_told_why,
    sizes_are_refused_just_past_their_limits,
}

on_both_stores! {
    an_address_over_its_rate_must_wait,
    the_rate_holds_across_instances_and_ends_with_the_minute,
    a_class_of_forty_behind_one_address_can_play,
}

async fn a_malformed_request_is_told_why(world: World) {
    let player = world.player(1);
    let deep = format!("{{\"moves\":{}", "[".repeat(10_000));
    for body in ["", "{", "null", r#"["word","2026-03-10",["holly"],null,null,null]"#, &deep] {
        player.send("POST", "/scores", body).await.assert_error(400, "bad_request");
    }
    for day in ["2026-3-10", "2026-02-30", "+2026-03-10", "20260310"] {
        let body = json!({ "game": "word", "date": day, "moves": ["holly"] });
        player.post("/scores", body).await.assert_error(400, "bad_request");
        player.get(&format!("/games/word/days/{day}")).await.assert_error(400, "bad_request");
    }
    for game in ["Word", "..%2Fword", "%00"] {
        player.get(&format!("/games/{game}/streaks")).await.assert_error(404, "unknown_game");
    }
    for key in ["a".repeat(31), "a".repeat(65), "g".repeat(32)] {
        player.with_key(&key).submit("word", TODAY, 1).await.assert_error(401, "bad_key");
    }
    world.visitor().get("/me").await.assert_error(401, "bad_key");
    player.with_key(&"a".repeat(64)).play("word", TODAY, 1).await;
    player.send_unchecked("GET", "/nothing", "").await.assert_error(404, "unknown_route");
    player.send_unchecked("GET", "/scores", "").await.assert_error(405, "wrong_method");
}

async fn sizes_are_refused_just_past_their_limits(world: World) {
    let player = world.player(1);
    let game = json!({ "game": "word", "date": TODAY, "moves": ["holly"] });
    let padded = |size| format!("{:size$}", game.to_string());
    player.send("POST", "/scores", padded(MOST_BODY_BYTES + 1)).await.assert_error(413, "too_large");
    player.send("POST", "/scores", padded(MOST_BODY_BYTES)).await.json(201);

    player.submit("reverse", TODAY, MOST_MOVES + 1).await.assert_error(422, "too_many_moves");
    let swelling = format!(r#"{{"game":"reverse","date":"{TODAY}","moves":[[{}0]]}}"#, "1e15,".repeat(6000));
    player.send("POST", "/scores", swelling).await.assert_error(422, "too_many_moves");
    player.play("reverse", TODAY, MOST_MOVES - 1).await;

    let named = |length| json!({ "name": "é".repeat(length) });
    player.send("PUT", "/me/name", named(33)).await.assert_error(422, "bad_name");
    player.send("PUT", "/me/name", named(32)).await.json(200);
    player.post("/groups", named(49)).await.assert_error(422, "bad_name");
    player.post("/groups", named(48)).await.json(201);
}

/// The statuses of `GET /me` by each caller in turn.
async fn statuses(callers: &[Player]) -> Vec<u16> {
    let mut statuses = Vec::new();
    for caller in callers {
        statuses.push(caller.get("/me").await.status);
    }
    statuses
}

async fn limited(home: Home, rate_limit: u32) -> World {
    let mut world = World::new(home).await;
    world.settings.rate_limit = rate_limit;
    world.restart().await;
    world
}

/// `bootstrap` counts by the system's clock, so a run in which the minute turns is made again, on a new table.
async fn statuses_through_lambda(
    rate_limit: u32,
    callers: impl Fn(&World) -> Vec<Player>,
) -> (Vec<u16>, World) {
    let minute = || Utc::now().timestamp() / 60;
    loop {
        let world = limited(Home::Lambda, rate_limit).await;
        let (began, statuses) = (minute(), statuses(&callers(&world)).await);
        if minute() == began {
            return (statuses, world);
        }
    }
}

/// The last of them claims another address.
fn three_at_one_address(world: &World) -> Vec<Player> {
    vec![world.player(1), world.player(2), world.player(3).with_header("x-forwarded-for", "192.0.2.1")]
}

async fn an_address_over_its_rate_must_wait(mut world: World) {
    world.settings.rate_limit = 2;
    world.restart().await;
    let (callers, began) = (three_at_one_address(&world), world.rate_clock.now());
    assert_eq!(statuses(&callers).await, [200, 200, 429]);
    world.visitor().read(STREAKS).await;

    world.travel("2026-03-11").await;
    world.rate_clock.set(began + TimeDelta::seconds(59));
    let refusal = callers[0].get("/me").await;
    refusal.assert_error(429, "rate_limited");
    assert_eq!(refusal.header("retry-after"), Some("1"));
    world.rate_clock.set(began + TimeDelta::seconds(60));
    assert_eq!(statuses(&callers).await, [200, 200, 429]);
}

#[tokio::test]
async fn behind_a_gateway_an_address_over_its_rate_must_wait() {
    let (statuses, world) = statuses_through_lambda(2, three_at_one_address).await;
    assert_eq!(statuses, [200, 200, 429]);
    world.visitor().read(STREAKS).await;
}

#[tokio::test]
async fn counts_of_plays_and_reports_are_held_to_the_rate() {
    for path in ["/plays", "/reports"] {
        let world = limited(Home::Embedded, 1).await;
        world.player(1).post(path, json!({})).await.assert_error(400, "bad_request");
        world.player(1).post(path, json!({})).await.assert_error(429, "rate_limited");
    }
}

#[tokio::test]
async fn behind_cloudfront_the_viewer_is_the_caller_but_only_beside_the_secret() {
    let callers = |world: &World| {
        let viewer = |address, secret| {
            world
                .player(1)
                .with_header("cloudfront-viewer-address", address)
                .with_header("x-origin-secret", secret)
        };
        vec![
            viewer("192.0.2.1:1000", Lambda::ORIGIN_SECRET),
            viewer("192.0.2.1:2000", Lambda::ORIGIN_SECRET),
            viewer("2001:db8::1:1000", Lambda::ORIGIN_SECRET),
            viewer("192.0.2.2:1000", "a guess"),
            viewer("192.0.2.3:1000", "a guess"),
        ]
    };
    assert_eq!(statuses_through_lambda(1, callers).await.0, [200, 429, 200, 200, 429]);
}

async fn the_rate_holds_across_instances_and_ends_with_the_minute(world: World) {
    let instances = [(); 2].map(|()| RateLimit::new(Arc::new(world.store.clone()), 2));
    let now = world.settings.clock.now() + TimeDelta::seconds(45);
    let admit = async |instance: usize, address: &str, now| {
        instances[instance]
            .admit(address.parse::<IpAddr>().unwrap(), now)
            .await
            .map_err(|error| error.into_response())
    };
    for (first, second, third) in
        [("192.0.2.1", "192.0.2.1", "::ffff:192.0.2.1"), ("2001:db8::1", "2001:db8::2", "2001:db8::3")]
    {
        admit(0, first, now).await.unwrap();
        admit(1, second, now).await.unwrap();
        let refusal = admit(0, third, now).await.unwrap_err();
        assert_eq!((refusal.status().as_u16(), &refusal.headers()["retry-after"]), (429, &15.into()));
    }
    admit(0, "2001:db8:0:1::1", now).await.unwrap();
    admit(0, "192.0.2.1", now + TimeDelta::seconds(15)).await.unwrap();
}

async fn a_class_of_forty_behind_one_address_can_play(mut world: World) {
    world.settings.rate_limit = DEFAULT_RATE_LIMIT;
    world.restart().await;
    let group = group_of("7B", &[&world.player(0)]).await;
    for pupil in (1..=40).map(|number| world.player(number)) {
        pupil.read(&group).await;
        pupil.post(&format!("{group}/members"), json!({ "nickname": "Pupil" })).await.json(200);
        pupil.play("word", TODAY, 3).await;
        pupil.read("/groups").await;
    }
    assert_eq!(world.player(0).read(&format!("{group}/games/word/days/{TODAY}")).await["players"], 40);
}
