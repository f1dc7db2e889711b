//! A player's streak, and the global streaks.

use serde_json::json;

use crate::harness::{STREAKS, TODAY, World, without_rows};

everywhere! {
    days_in_a_row_count_won_or_lost_and_a_gap_restarts,
    the_order_of_arrival_does_not_matter,
    a_streak_lapses_after_yesterday_in_the_last_zone,
}

async fn days_in_a_row_count_won_or_lost_and_a_gap_restarts(mut world: World) {
    let (steady, skipper) = (world.player(1), world.player(2));
    steady.rename("Steady").await;
    skipper.rename("Skipper").await;
    for (day, score, streak) in [("2026-03-09", 1, 1), (TODAY, 7, 2), ("2026-03-11", 4, 3)] {
        assert_eq!(steady.play("word", day, score).await["streak"], streak);
    }
    skipper.play("word", "2026-03-09", 1).await;
    assert_eq!(skipper.play("word", "2026-03-11", 1).await["streak"], 1);
    assert_eq!(steady.play("quiz", TODAY, 1).await["streak"], 1);
    world.player(3).play("word", TODAY, 1).await;

    let leaders =
        json!([{ "name": "Steady", "streak": 3, "rank": 1 }, { "name": "Skipper", "streak": 1, "rank": 2 }]);
    let expected =
        json!({ "active": 3, "longest": 3, "distribution": { "1": 2, "3": 1 }, "leaders": leaders });
    assert_eq!(without_rows(world.visitor().read(STREAKS).await), expected);

    world.travel("2026-03-13").await;
    assert_eq!(steady.play("word", "2026-03-13", 1).await["streak"], 1);
    let kept = json!({ "current": 1, "longest": 3, "last": "2026-03-13", "played": 4 });
    assert_eq!(steady.read("/me").await["streaks"]["word"], kept);
}

async fn the_order_of_arrival_does_not_matter(world: World) {
    let orders = [[9, 10, 11], [9, 11, 10], [10, 9, 11], [10, 11, 9], [11, 9, 10], [11, 10, 9]];
    for (number, order) in orders.into_iter().enumerate() {
        let mut streak = json!(0);
        for day in order {
            streak =
                world.player(number).play("word", &format!("2026-03-{day:02}"), 1).await["streak"].take();
        }
        assert_eq!(streak, 3, "{order:?}");
    }
    assert_eq!(world.visitor().read(STREAKS).await["distribution"], json!({ "3": 6 }));
}

async fn a_streak_lapses_after_yesterday_in_the_last_zone(mut world: World) {
    let player = world.player(1);
    player.rename("Ana").await;
    player.play("word", "2026-03-09", 1).await;
    player.play("word", TODAY, 1).await;

    world.travel("2026-03-12T11:59:59Z").await;
    assert_eq!(player.read(STREAKS).await["active"], 1);
    assert_eq!(player.read("/me").await["streaks"]["word"]["current"], 2);

    world.travel("2026-03-12T12:00:00Z").await;
    assert_eq!(
        without_rows(player.read(STREAKS).await),
        json!({ "active": 0, "longest": 2, "distribution": {}, "leaders": [] })
    );
    assert_eq!(player.read("/me").await["streaks"]["word"]["current"], 0);
}
