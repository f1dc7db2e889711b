//! `POST /scores`, and the day's board.

use futures::future::join_all;
use serde_json::json;

use crate::harness::site::{self, ID};
use crate::harness::{BOARD, TODAY, World, without_rows};

everywhere! {
    the_score_comes_from_the_moves,
    only_a_finished_legal_game_counts,
    the_first_result_stands,
    parallel_duplicates_count_once,
    a_date_is_open_for_62_hours,
    an_amendment_refuses_old_games_and_keeps_counted_ones,
    equal_scores_share_a_rank,
    a_board_lists_twenty_and_counts_everyone,
}

async fn the_score_comes_from_the_moves(world: World) {
    let player = world.player(1);
    let boast = json!({ "game": "word", "date": TODAY, "moves": ["crane", "HOLLY"], "id": ID, "score": 1 });
    let receipt = player.post("/scores", boast).await.json(201);
    assert_eq!(receipt, json!({ "score": 2, "won": true, "streak": 1, "rank": 1, "players": 1 }));

    let lost = world.player(2).play("word", TODAY, 7).await;
    assert_eq!(lost, json!({ "score": 7, "won": false, "streak": 1, "rank": 2, "players": 2 }));
    assert_eq!(player.play("reverse", TODAY, 5).await["score"], 5);
    let quiz = player.play("quiz", TODAY, 2).await;
    assert_eq!((&quiz["score"], &quiz["won"]), (&json!(2), &json!(false)));
}

async fn only_a_finished_legal_game_counts(world: World) {
    let player = world.player(1);
    for (game, moves, hard, code) in [
        ("word", json!([]), false, "unfinished"),
        ("word", json!(["crane"]), false, "unfinished"),
        ("word", json!(["zzzzz", "holly"]), false, "illegal_move"),
        ("word", json!(["crane", "crane", "holly"]), false, "illegal_move"),
        ("word", json!(["holly", "crane"]), false, "illegal_move"),
        ("word", json!([5]), false, "illegal_move"),
        ("word", json!(["moist", "crane", "holly"]), true, "illegal_move"),
        ("reverse", json!([6, 3]), false, "illegal_move"),
        ("reverse", json!([-1]), false, "illegal_move"),
        ("quiz", json!(["right"]), false, "unfinished"),
    ] {
        let body = json!({ "game": game, "date": TODAY, "moves": moves, "hard": hard });
        player.post("/scores", body).await.assert_error(422, code);
    }
    player.submit("chess", TODAY, 1).await.assert_error(404, "unknown_game");
    assert_eq!(player.read("/me").await["results"], json!([]));

    let hard = json!({ "game": "word", "date": TODAY, "moves": ["crane", "moist", "holly"], "hard": true });
    assert_eq!(player.post("/scores", hard).await.json(201)["score"], 3);
}

async fn the_first_result_stands(mut world: World) {
    let player = world.player(0xabc);
    let receipt = player.play("word", TODAY, 3).await;
    assert_eq!(
        player.with_key(&player.key().to_uppercase()).submit("word", TODAY, 3).await.json(200),
        receipt
    );
    player.submit("word", TODAY, 1).await.assert_error(409, "already_played");

    world.travel("2026-03-15").await;
    assert_eq!(player.submit("word", TODAY, 3).await.json(200)["score"], 3);
    player.submit("word", TODAY, 1).await.assert_error(409, "already_played");
    let board = player.read(BOARD).await;
    assert_eq!((&board["distribution"], &board["open"]), (&json!({ "3": 1 }), &json!(false)));
}

async fn parallel_duplicates_count_once(world: World) {
    let player = world.player(1);
    let answers = join_all((0..12).map(|copy| player.submit("word", TODAY, 2 + copy % 2))).await;
    let with = |status| answers.iter().filter(|answer| answer.status == status).count();
    assert_eq!([with(201), with(200), with(409)], [1, 5, 6]);
    assert_eq!(player.read(BOARD).await["players"], 1);
    assert_eq!(player.read("/games/word/streaks").await["distribution"], json!({ "1": 1 }));
}

async fn a_date_is_open_for_62_hours(mut world: World) {
    world.travel("2026-03-09T09:59:59Z").await;
    world.player(1).submit("word", TODAY, 1).await.assert_error(422, "not_open_yet");
    world.travel("2026-03-09T10:00:00Z").await;
    world.player(1).play("word", TODAY, 1).await;
    world.travel("2026-03-11T23:59:59Z").await;
    world.player(2).play("word", TODAY, 1).await;
    world.travel("2026-03-12T00:00:00Z").await;
    world.player(3).submit("word", TODAY, 1).await.assert_error(422, "closed");
    world.travel(site::FIRST_DAY).await;
    world.player(3).submit("word", "2026-02-24", 1).await.assert_error(422, "no_puzzle");
}

async fn an_amendment_refuses_old_games_and_keeps_counted_ones(mut world: World) {
    let old = json!({ "game": "word", "date": TODAY, "moves": ["holly"], "id": ID });
    world.player(1).post("/scores", old.clone()).await.json(201);
    world.site.publish("word", TODAY, "a3e4ded0", site::word("birch"));
    world.restart().await;

    world.player(1).post("/scores", old.clone()).await.json(200);
    world.player(2).post("/scores", old).await.assert_error(422, "puzzle_changed");
    let new = json!({ "game": "word", "date": TODAY, "moves": ["holly", "birch"], "id": "a3e4ded0" });
    assert_eq!(world.player(2).post("/scores", new).await.json(201)["score"], 2);
}

async fn equal_scores_share_a_rank(world: World) {
    for (number, name, score) in [(1, "Di", 3), (2, "Bo", 2), (3, "", 1), (4, "Ana", 2)] {
        world.player(number).rename(name).await;
        world.player(number).play("word", TODAY, score).await;
        world.player(number).play("quiz", TODAY, score).await;
    }
    let leader = |name, score, rank| json!({ "name": name, "score": score, "rank": rank });
    let expected = json!({
        "players": 4,
        "distribution": { "1": 1, "2": 2, "3": 1 },
        "leaders": [leader("Bo", 2, 2), leader("Ana", 2, 2), leader("Di", 3, 4)],
        "regulars": [],
        "has_regulars": false,
        "order": "low",
        "open": true,
    });
    assert_eq!(without_rows(world.visitor().read(BOARD).await), expected);
    let quiz = world.visitor().read("/games/quiz/days/2026-03-10").await;
    assert_eq!(quiz["leaders"], json!([leader("Di", 3, 1), leader("Bo", 2, 2), leader("Ana", 2, 2)]));
}

async fn a_board_lists_twenty_and_counts_everyone(world: World) {
    for number in 0..23 {
        let moves = site::moves("reverse", TODAY, 45 - 2 * number);
        let body = json!({ "game": "reverse", "date": TODAY, "moves": moves, "name": format!("P{number}") });
        assert_eq!(world.player(number).post("/scores", body).await.json(201)["players"], number + 1);
    }
    let board = world.visitor().read("/games/reverse/days/2026-03-10").await;
    assert_eq!((&board["players"], board["leaders"].as_array().unwrap().len()), (&json!(23), 20));
    assert_eq!(board["leaders"][0], json!({ "name": "P22", "score": 1, "rank": 1 }));
    assert_eq!(board["leaders"][19], json!({ "name": "P3", "score": 39, "rank": 20 }));
}
