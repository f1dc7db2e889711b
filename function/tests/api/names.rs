//! Names: their form, spoilers, and moderation.

use almanac_function::name::{Spoilers, TooLong, normalise};
use serde_json::{Value, json};

use crate::harness::{BOARD, Player, STREAKS, TODAY, World, date, site};

everywhere! {
    a_name_can_come_change_and_go,
    a_name_is_only_ever_text,
    a_spoiler_is_not_shown_while_its_day_is_open,
    a_hidden_player_is_counted_and_never_named,
    a_removed_score_leaves_every_board_for_good,
}

on_both_stores!(a_board_is_filled_from_below_the_spoilers);

pub async fn names(reader: &Player, path: &str) -> Vec<Value> {
    let board = reader.read(path).await;
    board["leaders"].as_array().unwrap().iter().map(|leader| leader["name"].clone()).collect()
}

#[test]
fn a_name_keeps_what_shows_and_nothing_else() {
    let family = "👨\u{200d}👩\u{200d}👧";
    for (typed, kept) in [
        ("  Ana \t\n Maria\u{a0}", Some("Ana Maria")),
        ("Jose\u{301}", Some("José")),
        ("e\u{200b}\u{301}", Some("é")),
        ("a\u{202e}b\u{0}c\u{1b}[2J\u{feff}", Some("abc[2J")),
        ("می\u{200c}خواهم", Some("می\u{200c}خواهم")),
        (family, Some(family)),
        ("x\u{330}\u{330}\u{330}\u{330}\u{330}\u{330}", Some("x\u{330}\u{330}\u{330}\u{330}")),
        ("\u{3164}\u{2800} \u{200d}\u{301}", None),
        ("", None),
    ] {
        assert_eq!(normalise(typed, 32), Ok(kept.map(str::to_owned)), "{typed:?}");
    }
    assert!(normalise(&"🇧🇷".repeat(32), 32).is_ok());
    assert_eq!(normalise(&"é".repeat(33), 32), Err(TooLong(32)));
    assert_eq!(normalise(&format!("a{}", "\u{200d}".repeat(200)), 32), Err(TooLong(32)));
}

#[test]
fn a_spoiler_is_seen_through_any_spelling() {
    let spoilers = Spoilers::from_iter(["holly", "barão", "ışık"]);
    for name in [
        "HOLLY",
        "it's h.o.l.l.y!",
        "h0l1y",
        "Ｈｏｌｌｙ",
        "hóllý",
        "BARAO",
        "IŞIK",
        "ho\u{200d}lly",
        "һоllу",
        "ho!!y",
    ] {
        assert!(spoilers.spoiled_by(name), "{name}");
    }
    for name in ["holy", "Molly", "bar", "🎄"] {
        assert!(!spoilers.spoiled_by(name), "{name}");
    }
}

async fn a_name_can_come_change_and_go(world: World) {
    let player = world.player(1);
    player.play("word", TODAY, 2).await;
    let shown = async || [names(&player, BOARD).await, names(&player, STREAKS).await].concat();
    assert_eq!(shown().await.len(), 0);

    let body =
        json!({ "game": "quiz", "date": TODAY, "moves": site::moves("quiz", TODAY, 1), "name": " Ana " });
    player.post("/scores", body).await.json(201);
    assert_eq!(shown().await, ["Ana", "Ana"]);
    player.play("reverse", TODAY, 1).await;
    assert_eq!(shown().await, ["Ana", "Ana"]);
    player.rename("Bo").await;
    assert_eq!(shown().await, ["Bo", "Bo"]);

    player.send("PUT", "/me/name", json!({ "nmae": "" })).await.assert_error(400, "bad_request");
    assert_eq!(player.rename(" ").await, Value::Null);
    assert_eq!(shown().await.len(), 0);
    assert_eq!(player.read(BOARD).await["players"], 1);
}

async fn a_name_is_only_ever_text(world: World) {
    let name = "<b>\"'; #n0 :seen\\ %2F/../";
    assert_eq!(world.player(1).rename(name).await, name);
    world.player(1).play("word", TODAY, 2).await;
    assert_eq!(names(&world.visitor(), BOARD).await, [name]);
    assert_eq!(world.visitor().get(BOARD).await.header("x-content-type-options"), Some("nosniff"));
}

async fn a_spoiler_is_not_shown_while_its_day_is_open(mut world: World) {
    let player = world.player(1);
    // It is noon, so the name is set after the release.
    player.rename("Try C3DAR").await;
    player.play("quiz", TODAY, 2).await;
    let group = player.post("/groups", json!({ "name": "Cedar class" })).await.json(201);
    let group = format!("/groups/{}", group["id"].as_str().unwrap());

    // Cedar is the word of 2026-03-11, and so spoils the boards of other games and days too.
    for (when, is_shown) in
        [("2026-03-10T12:00:00Z", false), ("2026-03-12T23:59:59Z", false), ("2026-03-13T00:00:00Z", true)]
    {
        world.travel(when).await;
        assert_eq!(
            names(&player, "/games/quiz/days/2026-03-10").await.len(),
            usize::from(is_shown),
            "{when}"
        );
        let group = player.read(&group).await;
        assert_eq!([&group["name"], &group["members"][0]["name"]], ["Cedar class", "Try C3DAR"], "{when}");
    }
}

async fn a_board_is_filled_from_below_the_spoilers(world: World) {
    for number in 0..27 {
        world.player(number).rename(if number < 26 { "holly" } else { "Ana" }).await;
        world.player(number).play("word", TODAY, 1).await;
    }
    assert_eq!(names(&world.visitor(), BOARD).await, ["Ana"]);
}

async fn a_hidden_player_is_counted_and_never_named(world: World) {
    let player = world.player(1);
    player.rename("Rude").await;
    player.play("word", TODAY, 2).await;
    world.ledger().set_hidden(player.id(), true).await.unwrap();

    player.rename("Ruder").await;
    let group = player.post("/groups", json!({ "name": "Us", "nickname": "Rudest" })).await.json(201);
    assert_eq!(group["members"][0]["name"], Value::Null);
    assert_eq!([names(&player, BOARD).await, names(&player, STREAKS).await].concat().len(), 0);
    assert_eq!(player.read(BOARD).await["players"], 1);
    assert_eq!(player.read("/me").await["hidden"], true);

    world.ledger().set_hidden(player.id(), false).await.unwrap();
    assert_eq!(names(&player, BOARD).await, ["Ruder"]);
}

async fn a_removed_score_leaves_every_board_for_good(world: World) {
    let player = world.player(1);
    player.rename("Ana").await;
    player.play("quiz", TODAY, 2).await;
    let group = player.post("/groups", json!({ "name": "Us" })).await.json(201);
    for _ in 0..2 {
        assert_eq!(world.ledger().remove_score(player.id(), "quiz", date(TODAY)).await, Ok(true));
    }
    assert_eq!(world.ledger().remove_score(player.id(), "word", date(TODAY)).await, Ok(false));

    assert_eq!(player.submit("quiz", TODAY, 2).await.json(200)["streak"], 1);
    player.rename("").await;
    player.rename("Ana").await;
    let day = "/games/quiz/days/2026-03-10";
    assert_eq!(names(&player, day).await.len(), 0);
    let in_group = format!("/groups/{}{day}", group["id"].as_str().unwrap());
    for path in [day, &format!("{day}/questions"), &in_group, &format!("{in_group}/questions")] {
        assert_eq!(player.read(path).await["players"], 0, "{path}");
    }
}
