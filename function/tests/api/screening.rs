//! Which names the public boards withhold, and that those take nobody's place.

use almanac_function::store::Entry;
use serde_json::json;

use crate::harness::{BOARD, Home, STREAKS, TODAY, World};
use crate::names::names;
use crate::regulars::{flood, regulars, veteran};

everywhere! {
    a_name_that_is_older_than_a_puzzle_is_not_screened_for_it,
    a_word_that_is_blocked_later_applies_to_the_names_already_there,
}

on_both_stores! {
    withheld_names_use_up_no_places,
    hidden_names_push_no_regular_off_a_closed_board,
    a_place_that_was_set_back_follows_its_player,
}

async fn block(world: &mut World, words: &[&str]) {
    world.site.write("blocklist.json", json!({ "format": 1, "words": words }));
    world.site.set("blocklist", true);
    world.restart().await;
}

/// Those of the `candidates`, split by bars, that a board shows.
async fn shown(world: &World, candidates: &str) -> String {
    let player = world.player(1);
    player.submit("quiz", TODAY, 1).await;
    let mut shown = Vec::new();
    for name in candidates.split('|') {
        player.rename(name).await;
        shown.extend(names(&player, "/games/quiz/days/2026-03-10").await.first().map(|_| name));
    }
    shown.join("|")
}

#[tokio::test]
async fn rude_names_and_false_staff_are_withheld_and_ordinary_ones_are_not() {
    let world = World::new(Home::Embedded).await;
    let barred = "fuck|F U C K|f.u.c.k|fu\u{441}k|ｆｕｃｋ|fvck|f*ck|xxfuckxx|sh1t|Shit Sam|\u{455}hit|shithead|c u n t|\
                  a55hole|Blow Job|wan ker|shitface|holyshit|stupidcunt|sonofabitch|caralho|foda-se|\
                  BigDick|wanker99|Adolf Hitler|Admin|\u{410}dmin|4dm1n|The Moderator|h\u{43e}lly|h!o!l!l!y";
    assert_eq!(shown(&world, barred).await, "");
    let ordinary = "Scunthorpe|Penistone|Sussex|Cockburn|Assassin|Analyst|Badminton|Matsushita|Snigger|Ana L.|Ana1|\
                    Min1993|Dick Van Dyke|Kumar|Hoffmann|Fuchs|Assunção|Anaïs|Phúc|Hoàng|Dong|Nazım|Njoroge|Ishita|\
                    Xu Ming|Fu-Xing|Trần Nga|Kum Hwa|Ufuk|Dikshit|Harshit|\
                    Pornchanok|Fukuda|Sinikka|Radić|София|Давыдов|Κυμπάρης|თამარ|ศศิธร|සමරවීර|محمد|李明|🎄";
    assert_eq!(shown(&world, ordinary).await, ordinary);
}

#[tokio::test]
async fn a_blocked_word_is_seen_through_any_spelling_but_a_short_one_not_by_chance() {
    let mut world = World::new(Home::Embedded).await;
    block(&mut world, &["Voldemort", "spam", "mr blobby", "дурак", "笨蛋"]).await;
    let barred = "xxvoldemortxx|V o l d e m o r t|\u{3bd}\u{3bf}ldem0rt|Vóldemort|$pam|spammer|BigSpamKing|MrBlobby|\
                  ДУРАК|дypaк|大笨蛋啊";
    assert_eq!(shown(&world, barred).await, "");
    assert_eq!(shown(&world, "Despamona|Chris Pamuk|Blobby").await, "Despamona|Chris Pamuk|Blobby");
}

async fn a_name_that_is_older_than_a_puzzle_is_not_screened_for_it(mut world: World) {
    let [old, again, new, phone] = [1, 2, 3, 4].map(|number| world.player(number));
    // Holly, the word of 2026-03-10, is released a second later.
    world.travel("2026-03-09T09:59:59Z").await;
    old.rename("Holly A").await;
    again.rename("Holly B").await;
    world.travel("2026-03-09T10:00:00Z").await;
    again.rename("Holly B").await;
    new.rename("Holly C").await;
    phone.rename("Holly A").await;
    phone.play("quiz", TODAY, 1).await;
    phone.post("/me/merge", json!({ "key": old.key() })).await.json(204);
    for (player, name) in [(&old, "Holly A"), (&again, "Holly B"), (&new, "Holly C")] {
        player
            .post("/scores", json!({ "game": "word", "date": TODAY, "moves": ["holly"], "name": name }))
            .await
            .json(201);
    }
    for board in [BOARD, STREAKS] {
        assert_eq!(names(&new, board).await, ["Holly A", "Holly B"]);
    }
    assert_eq!(new.read("/me").await["name"], "Holly C");
    assert_eq!(
        new.post("/matches", json!({ "name": "Holly" })).await.json(201)["players"][0]["name"],
        "Holly"
    );
}

async fn a_word_that_is_blocked_later_applies_to_the_names_already_there(mut world: World) {
    veteran(&world, 1, "Mr Blobby", 2).await.play("word", TODAY, 2).await;
    for (words, listed) in [(&["spam"], 1), (&["blobby"], 0), (&["eggs"], 1)] {
        block(&mut world, words).await;
        let reader = world.visitor();
        let lists =
            [names(&reader, BOARD).await, names(&reader, STREAKS).await, regulars(&world, BOARD).await];
        assert_eq!(lists.map(|list| list.len()), [listed; 3], "{words:?}");
    }
}

async fn withheld_names_use_up_no_places(mut world: World) {
    flood(&world, if world.table.is_some() { 60 } else { 600 }, "It is holly").await;
    world.player(1).rename("Ana").await;
    world.player(1).play("word", TODAY, 4).await;
    for board in [BOARD, STREAKS] {
        assert_eq!(names(&world.visitor(), board).await, ["Ana"]);
    }
    world.player(1059).rename("Sorry").await;
    for board in [BOARD, STREAKS] {
        assert_eq!(names(&world.visitor(), board).await, ["Sorry", "Ana"]);
    }
    world.travel("2026-03-12").await;
    assert_eq!(names(&world.visitor(), BOARD).await.len(), 20);
}

async fn hidden_names_push_no_regular_off_a_closed_board(mut world: World) {
    let cheats = 1..if world.table.is_some() { 30 } else { 260 };
    let play = async |number| veteran(&world, number, "Cheat", 2).await.play("word", TODAY, 2).await;
    futures::future::join_all(cheats.clone().map(play)).await;
    veteran(&world, 0, "Ana", 2).await.play("word", TODAY, 4).await;
    world.travel("2026-03-12").await;
    let ledger = world.ledger();
    for number in cheats {
        ledger.set_hidden(world.player(number).id(), true).await.unwrap();
    }
    assert_eq!(regulars(&world, BOARD).await, ["Ana"]);
    assert_eq!(names(&world.visitor(), BOARD).await, ["Ana"]);
}

async fn a_place_that_was_set_back_follows_its_player(mut world: World) {
    flood(&world, 25, "holly").await;
    for board in [BOARD, STREAKS] {
        assert_eq!(names(&world.visitor(), board).await.len(), 0);
    }
    world.player(1000).play("word", "2026-03-11", 2).await;
    world.travel("2026-03-12").await;
    world.player(1001).post("/me/merge", json!({ "key": world.player(1002).key() })).await.json(204);
    world.player(1000).post("/me/merge", json!({ "key": world.player(1003).key() })).await.json(204);
    for number in 1004..1025 {
        world.player(number).delete("/me").await.json(204);
    }

    let restored = World::new(Home::Embedded).await;
    restored.settings.clock.set(world.settings.clock.now());
    restored.restore(&world.back_up().await).await;
    for world in [&world, &restored] {
        assert_eq!(names(&world.visitor(), BOARD).await, ["holly"; 2]);
        for number in [1000, 1001] {
            world.player(number).delete("/me").await.json(204);
        }
        let left = world.entries().await;
        assert!(left.iter().all(|entry| matches!(entry, Entry::Tally(..))), "{left:?}");
    }
}
