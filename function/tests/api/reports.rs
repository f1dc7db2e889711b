//! Reporting a name, and counting plays: what anyone may tell the publisher.

use almanac_function::usage;
use serde_json::json;

use crate::harness::{Answer, Home, Player, TODAY, World, date};

everywhere! {
    a_report_waits_until_it_is_dealt_with,
    plays_are_counted_only_where_the_site_asks,
}

on_both_stores! {
    a_name_alone_is_looked_for_on_the_current_boards,
    a_row_tells_equal_names_apart,
    one_player_reports_ten_names_a_day,
}

async fn listed(world: &World, number: usize, name: &str) -> Player {
    let player = world.player(number);
    player.rename(name).await;
    player.play("word", TODAY, 2).await;
    player
}

async fn report(reporter: &Player, name: &str) -> Answer {
    reporter.post("/reports", json!({ "game": "word", "date": TODAY, "name": name })).await
}

/// Each as its name and how many reported it.
async fn waiting(world: &World) -> Vec<String> {
    let reports = world.ledger().reports().await.unwrap();
    reports.iter().map(|report| format!("{} {}", report.name, report.reporters)).collect()
}

async fn restored(world: &World) -> World {
    let copy = World::new(Home::Embedded).await;
    copy.restore(&world.back_up().await).await;
    copy
}

async fn a_report_waits_until_it_is_dealt_with(world: World) {
    let (bo, cy, di) =
        (listed(&world, 1, "Bo").await, listed(&world, 2, "Cy").await, listed(&world, 3, "Di").await);
    let [ana, stranger] = [4, 5].map(|number| world.player(number));
    for (reporter, name) in [(&ana, "Bo"), (&ana, "Cy"), (&ana, "Cy"), (&stranger, "Cy")] {
        report(reporter, name).await.json(204);
    }
    report(&ana, "Nobody").await.assert_error(404, "unknown_name");
    report(&world.visitor(), "Bo").await.assert_error(401, "bad_key");
    assert_eq!(waiting(&world).await, ["Cy 2", "Bo 1"]);
    assert_eq!(waiting(&restored(&world).await).await, ["Cy 2", "Bo 1"]);
    assert!(!world.ledger().account(ana.id()).await.unwrap().exists());

    assert_eq!(world.ledger().dismiss_report(bo.id()).await, Ok(true));
    assert_eq!(world.ledger().dismiss_report(di.id()).await, Ok(false));
    report(&stranger, "Bo").await.json(204);
    world.ledger().set_hidden(cy.id(), true).await.unwrap();
    assert_eq!(waiting(&world).await.len(), 0);

    bo.rename("Boo").await;
    stranger.post("/reports", json!({ "game": "word", "name": "Boo" })).await.json(204);
    assert_eq!(waiting(&world).await, ["Boo 1"]);
    di.post("/me/merge", json!({ "key": bo.key() })).await.json(204);
    di.delete("/me").await.json(204);
    world.assert_nowhere(&["Boo", &bo.id().to_string(), &stranger.id().to_string()]).await;
}

async fn a_name_alone_is_looked_for_on_the_current_boards(world: World) {
    for number in 0..20 {
        listed(&world, number, &format!("P{number}")).await;
    }
    // The best of the day, but too late for the streaks' twenty rows.
    world.player(20).rename("Bo").await;
    world.player(20).play("word", TODAY, 1).await;
    let reporter = world.player(21);
    for name in ["Bo", "P0"] {
        reporter.post("/reports", json!({ "name": name })).await.json(204);
    }
    for body in [json!({ "name": "Nobody" }), json!({ "name": "Bo", "game": "quiz" })] {
        reporter.post("/reports", body).await.assert_error(404, "unknown_name");
    }
    let reports = world.ledger().reports().await.unwrap();
    let mut boards = Vec::from_iter(reports.iter().map(|report| (&*report.name, &*report.game, report.date)));
    boards.sort();
    assert_eq!(boards, [("Bo", "word", Some(date(TODAY))), ("P0", "word", None)]);
}

async fn a_row_tells_equal_names_apart(world: World) {
    let (first, second) = (listed(&world, 1, "Bo").await, listed(&world, 2, "Bo").await);
    let row = first.read("/games/word/days/2026-03-10").await["rows"]["leaders"][1].take();
    first
        .post("/reports", json!({ "game": "word", "date": TODAY, "name": "Bo", "row": row }))
        .await
        .json(204);
    let reports = world.ledger().reports().await.unwrap();
    assert_eq!(Vec::from_iter(reports.iter().map(|report| report.player)), [second.id()]);
    report(&world.player(3), "Bo").await.json(204);
    assert_eq!(waiting(&world).await, ["Bo 2", "Bo 1"]);
}

async fn one_player_reports_ten_names_a_day(mut world: World) {
    let (pest, phone) = (world.player(20), world.player(21));
    pest.post("/me/merge", json!({ "key": phone.key() })).await.json(204);
    for number in 0..11 {
        listed(&world, number, &format!("P{number}")).await;
    }
    for number in 0..10 {
        report(&pest, &format!("P{number}")).await.json(204);
    }
    let refusal = report(&phone, "P10").await;
    refusal.assert_error(429, "too_many_reports");
    assert_eq!(refusal.header("retry-after"), Some("43200"));
    report(&pest, "P0").await.json(204);
    assert_eq!(waiting(&world).await.len(), 10);

    world.travel("2026-03-11T00:00:00Z").await;
    report(&phone, "P10").await.json(204);
    assert_eq!(waiting(&world).await.len(), 11);
    world.settings.clock.set("2026-06-08T12:00:00Z".parse().unwrap());
    assert_eq!(waiting(&world).await, ["P10 1"]);
}

async fn plays_are_counted_only_where_the_site_asks(mut world: World) {
    let visitor = world.visitor();
    let tell = async |game: &str, day: &str, event: &str| {
        visitor.post("/plays", json!({ "game": game, "date": day, "event": event })).await
    };
    tell("word", TODAY, "start").await.assert_error(404, "not_counting");
    world.site.set("count_plays", true);
    world.restart().await;

    for (game, event) in [("word", "start"), ("word", "start"), ("word", "finish"), ("quiz", "start")] {
        let answer = tell(game, TODAY, event).await;
        assert_eq!((answer.status, answer.header("set-cookie")), (204, None));
    }
    tell("word", "2026-03-01", "finish").await.json(204);
    tell("word", TODAY, "share").await.assert_error(400, "bad_request");
    tell("chess", TODAY, "start").await.assert_error(404, "unknown_game");
    for day in ["2026-02-24", "2026-03-12"] {
        tell("word", day, "start").await.assert_error(404, "no_puzzle");
    }
    world.player(1).play("reverse", TODAY, 1).await;

    let counts = |players, started, finished| json!({ "players": players, "returning": 0, "started": started, "finished": finished });
    let mut today = counts(1, 3, 1);
    today["date"] = json!(TODAY);
    today["games"] = json!({ "quiz": counts(0, 1, 0), "reverse": counts(1, 0, 0), "word": counts(0, 2, 1) });
    for world in [&world, &restored(&world).await] {
        let days = json!(usage::days(&world.store, date("2026-03-01")..=date(TODAY)).await.unwrap());
        assert_eq!((&days[9], &days[0]["finished"], &days[1]["started"]), (&today, &json!(1), &json!(0)));
    }
}
