//! What surrounds the routes: the published site, CORS, cache headers, logs and `bootstrap`'s settings.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use almanac_function::site::Site;
use axum::Router;
use axum::http::{StatusCode, Uri};
use serde_json::{Value, json};

use crate::groups::group_of;
use crate::harness::openapi::SPEC;
use crate::harness::site::{self, ORIGIN};
use crate::harness::{BOARD, Home, Lambda, TODAY, World, dynamo, outlast_the_cached_site};

everywhere! {
    while_a_published_file_is_unreadable_the_answer_is_503,
    only_the_site_may_call_from_another_origin,
    a_cdn_may_keep_boards_and_nothing_else,
    with_a_lag_a_receipt_still_counts_its_own_result,
}

async fn while_a_published_file_is_unreadable_the_answer_is_503(mut world: World) {
    let damages = [
        ("games.json", None),
        ("games.json", Some(r#"{"format": 2}"#)),
        ("word/2026-03-10/puzzle.json", Some("<!doctype html>")),
        ("word/2026-03-10/puzzle.json", None),
        ("word/guesses.0.txt", None),
    ];
    for (path, damage) in damages {
        let path = world.site.root().join(path);
        let whole = fs::read(&path).unwrap();
        damage.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        world.restart().await;
        let answer = world.player(1).submit("word", TODAY, 1).await;
        answer.assert_error(503, "unavailable");
        assert_eq!(
            [answer.header("retry-after"), answer.header("cache-control")],
            [Some("5"), Some("no-store")]
        );
        assert_eq!(world.visitor().get("/health").await.status == 503, path.ends_with("games.json"));
        fs::write(&path, whole).unwrap();
    }
    world.player(1).play("word", TODAY, 1).await;
}

#[tokio::test]
async fn a_site_is_read_from_its_address_once_even_past_a_dropped_connection() {
    let world = World::new(Home::Embedded).await;
    let (root, reads) = (PathBuf::from(world.site.root()), Arc::new(AtomicUsize::new(0)));
    let counter = reads.clone();
    let files = Router::new().fallback(async move |uri: Uri| {
        counter.fetch_add(1, Ordering::Relaxed);
        fs::read(root.join(uri.path().strip_prefix("/daily/").unwrap())).map_err(|_| StatusCode::NOT_FOUND)
    });
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let site = Site::at(&format!("http://{}/daily", listener.local_addr().unwrap())).unwrap();
    tokio::spawn(async {
        drop(listener.accept().await);
        axum::serve(listener, files).await
    });

    let router = world.api(site).router();
    for number in 0..3 {
        world.player(number).calling(router.clone()).play("word", TODAY, 2).await;
    }
    assert_eq!(reads.load(Ordering::Relaxed), 3, "games.json, the puzzle and the guess list");
    world
        .visitor()
        .calling(router)
        .get("/games/quiz/days/2025-01-01/questions")
        .await
        .assert_error(404, "no_puzzle");
}

#[tokio::test]
async fn a_player_who_saw_an_amendment_first_is_not_refused() {
    let world = World::new(Home::Embedded).await;
    world.player(1).play("word", TODAY, 1).await;
    world.site.publish("word", TODAY, "a3e4ded0", site::word("birch"));
    outlast_the_cached_site().await;
    let amended = json!({ "game": "word", "date": TODAY, "moves": ["birch"], "id": "a3e4ded0" });
    world.player(2).post("/scores", amended).await.json(201);
}

async fn only_the_site_may_call_from_another_origin(mut world: World) {
    const ALLOWED: &str = "access-control-allow-origin";
    let player = world.player(1);
    let from = |origin| player.with_header("origin", origin);
    let asking = from(ORIGIN).with_header("access-control-request-method", "POST");
    let preflight = asking.send_unchecked("OPTIONS", "/scores", "").await;
    assert_eq!((preflight.status, preflight.header(ALLOWED)), (200, Some(ORIGIN)));
    assert!(preflight.header("access-control-allow-headers").unwrap().contains("x-player-key"));
    assert_eq!(from(ORIGIN).submit("chess", TODAY, 1).await.header(ALLOWED), Some(ORIGIN));

    for origin in ["https://puzzles.example.org.example.com", "http://puzzles.example.org", "null"] {
        assert_eq!(from(origin).get(BOARD).await.header(ALLOWED), None, "{origin}");
    }
    assert!(player.get(BOARD).await.header("vary").unwrap().contains("origin"));

    world.settings.origin = Some("https://example.com/".into());
    world.restart().await;
    assert_eq!(from("https://example.com").get(BOARD).await.header(ALLOWED), Some("https://example.com"));
    assert_eq!(from(ORIGIN).get(BOARD).await.header(ALLOWED), None);
}

async fn a_cdn_may_keep_boards_and_nothing_else(world: World) {
    let player = world.player(1);
    let group = group_of("Us", &[&player]).await;
    for (path, policy) in [
        (BOARD, "public, max-age=0, s-maxage=3"),
        ("/games/word/streaks", "public, max-age=0, s-maxage=3"),
        ("/games/quiz/days/2026-03-01/questions", "public, max-age=0, s-maxage=60"),
        ("/games/chess/streaks", "no-store"),
        ("/health", "no-store"),
        (&format!("{group}{BOARD}"), "no-store"),
    ] {
        assert_eq!(player.get(path).await.header("cache-control"), Some(policy), "{path}");
    }
}

async fn with_a_lag_a_receipt_still_counts_its_own_result(mut world: World) {
    world.settings.lag = Duration::from_secs(3600);
    world.restart().await;
    assert_eq!(world.player(1).play("word", TODAY, 2).await["players"], 1);
    let receipt = world.player(2).play("word", TODAY, 3).await;
    assert_eq!([&receipt["rank"], &receipt["players"]], [2, 2]);
    assert_eq!(world.visitor().read(BOARD).await["players"], 1);
}

#[tokio::test]
async fn the_router_has_the_routes_of_openapi_and_no_others() {
    let world = World::new(Home::Embedded).await;
    // axum tells its paths in no other way.
    let router = format!("{:?}", world.api(Site::folder(world.site.root())).router());
    let routed = BTreeSet::from_iter(router.split('"').filter_map(|text| text.strip_prefix("/api/v1")));
    let described = SPEC["paths"].as_object().unwrap();
    assert_eq!(routed, described.keys().map(String::as_str).collect());

    for (pattern, route) in described {
        for method in ["get", "post", "put", "patch", "delete"] {
            let path = pattern.replace(['{', '}'], "");
            let status = world.player(1).send_unchecked(&method.to_uppercase(), &path, "").await.status;
            assert_eq!(status != 405, route.get(method).is_some(), "{method} {pattern}");
        }
    }
}

#[tokio::test]
async fn logs_are_json_with_no_key_name_or_address() {
    let world = World::new(Home::Lambda).await;
    let player = (world.visitor().with_key(&"c0ffee".repeat(8)))
        .with_header("cloudfront-viewer-address", "192.0.2.1:1000")
        .with_header("x-origin-secret", Lambda::ORIGIN_SECRET);
    player.rename("Zebedee").await;
    let group = group_of("Zebras", &[&player]).await;
    player.read(&group).await;
    player.post("/scores", json!({ "game": "word", "date": TODAY, "moves": "Zebedee" })).await.json(400);
    world.table.as_ref().unwrap().call("DeleteTable", json!({})).await;
    player.get("/me").await.json(503);

    let log = world.lambda.unwrap().log();
    let lines = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(Vec::from_iter(lines.iter().map(|line| &line["status"])), [200, 201, 200, 400, 503]);
    assert_eq!(lines[2]["route"], "/api/v1/groups/{group}");
    assert!(lines[4]["cause"].as_str().unwrap().contains("ResourceNotFoundException"), "{log}");
    for private in ["c0ffeec0", &player.id().to_string(), "Zeb", "192.0.2", "127.0.0", &group[8..]] {
        assert!(!log.contains(private), "{private} is in {log}");
    }
}

#[test]
fn bootstrap_names_a_setting_that_is_wrong() {
    let complaint = |settings: &[(&str, &str)]| {
        let output = Lambda::command("http://127.0.0.1:9").envs(settings.iter().copied()).output().unwrap();
        assert!(!output.status.success());
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["cause"].as_str().unwrap().to_owned()
    };
    let (table, site) = (("ALMANAC_TABLE", "t"), ("ALMANAC_SITE", "public"));
    assert!(complaint(&[site]).contains("ALMANAC_TABLE is not set"));
    assert!(complaint(&[table, ("ALMANAC_SITE", "ftp://x")]).contains("s3://BUCKET"));
    assert!(complaint(&[table, site, ("ALMANAC_RATE_LIMIT", "many")]).contains("ALMANAC_RATE_LIMIT"));
}

#[test]
fn the_stack_sets_only_variables_that_bootstrap_reads() {
    let variables = &dynamo::stack()["Resources"]["Function"]["Properties"]["Environment"]["Variables"];
    let names = Vec::from_iter(variables.as_mapping().unwrap().keys().map(|name| name.as_str().unwrap()));
    assert!(names.contains(&"ALMANAC_TABLE") && names.contains(&"ALMANAC_SITE"));
    for name in names.into_iter().filter(|name| name.starts_with("ALMANAC_")) {
        assert!(include_str!("../../src/bin/bootstrap/main.rs").contains(&format!("\"{name}\"")), "{name}");
    }
}
