//! Scans that saw some items before a flurry of requests, and the rest after it, as DynamoDB's do.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use almanac_function::store::{Embedded, Entry, Key};
use serde_json::{Value, json};

use crate::calendar::school;
use crate::groups::group_of;
use crate::harness::faults::Interruptible;
use crate::harness::{Home, World};
use crate::matches::Party;

/// The quiz is off from the 7th to the 15th, so Monday's puzzle follows Friday's.
const THURSDAY: &str = "2026-03-05";
const FRIDAY: &str = "2026-03-06";
const MONDAY: &str = "2026-03-16";
const PLAYERS: std::ops::Range<usize> = 0..9;

/// The store before and after.
async fn flurry(world: &mut World) -> [Vec<Entry>; 2] {
    world.site.schedule("quiz", &school());
    world.travel(FRIDAY).await;
    let all = Vec::from_iter(PLAYERS.map(|number| world.player(number)));
    for number in 0..6 {
        let player = world.player(number);
        player.rename(&if number == 1 { String::new() } else { format!("P{number}") }).await;
        player.play("quiz", FRIDAY, number % 4).await;
    }
    world.player(20).play("quiz", THURSDAY, 1).await;
    world.travel(MONDAY).await;
    world.player(20).delete("/me").await.json(204);
    all[0].play("quiz", MONDAY, 3).await;
    all[3].play("word", MONDAY, 3).await;
    all[4].play("reverse", MONDAY, 3).await;
    let group = group_of("7B", &[&all[0], &all[3], &all[4], &all[5]]).await;
    let party = Party::of(vec![all[0].clone(), all[5].clone()], json!({ "size": 3 })).await;
    let before = world.entries().await;

    for number in [1, 2, 6, 7] {
        all[number].play("quiz", MONDAY, number % 4).await;
    }
    all[1].rename("P1").await;
    all[0].rename("").await;
    all[3].post("/me/merge", json!({ "key": all[4].key() })).await.json(204);
    all[5].delete("/me").await.json(204);
    all[8].post(&format!("{group}/members"), json!({})).await.json(200);
    group_of("New", &[&all[6], &all[2]]).await;
    all[7].post(&format!("{}/players", party.path), json!({})).await.json(200);
    [before, world.entries().await]
}

/// Takes each partition, or each item, from one of the two moments.
fn mix(moments: &[Vec<Entry>; 2], seed: u64, by_item: bool) -> Vec<Entry> {
    let moment_of = |entry: &Entry| {
        let (whole, part) = match entry {
            Entry::Record(Key { partition, sort }, _) => (partition, sort.clone()),
            Entry::Tally(name, counts) => (name, format!("{:?}", counts.keys())),
            _ => unreachable!(),
        };
        let mut hasher = DefaultHasher::new();
        (seed, whole, by_item.then_some(part)).hash(&mut hasher);
        hasher.finish() as usize % 2
    };
    (0..2)
        .flat_map(|moment| moments[moment].iter().filter(move |it| moment_of(it) == moment))
        .cloned()
        .collect()
}

/// Checks every board against the players' own data, and gives that.
async fn assert_consistent(world: &World) -> Vec<Value> {
    let (mut players, mut seen) = (Vec::new(), BTreeSet::new());
    for player in PLAYERS.map(|number| world.player(number)) {
        if seen.insert(world.ledger().account(player.id()).await.unwrap().id) {
            players.push(player.read("/me").await);
        }
    }
    let count = |values: &[(&Value, &Value)]| {
        let mut counts = BTreeMap::new();
        values.iter().for_each(|(_, value)| *counts.entry(value.to_string()).or_insert(0) += 1);
        json!(counts)
    };
    let assert_board = |board: Value, field: &str, values: Vec<(&Value, &Value)>| {
        assert_eq!(board["distribution"], count(&values), "{board}");
        let named =
            values.iter().filter(|(name, _)| !name.is_null()).map(|(name, value)| format!("{name} {value}"));
        let leaders =
            board["leaders"].as_array().unwrap().iter().map(|it| format!("{} {}", it["name"], it[field]));
        let [mut named, mut leaders] = [named.collect::<Vec<_>>(), leaders.collect()];
        named.sort();
        leaders.sort();
        assert_eq!(leaders, named);
    };
    for game in ["quiz", "word", "reverse"] {
        let (mut scores, mut streaks) = (Vec::new(), Vec::new());
        for me in &players {
            let results =
                Vec::from_iter(me["results"].as_array().unwrap().iter().filter(|it| it["game"] == game));
            scores.extend(
                results.iter().filter(|it| it["date"] == MONDAY).map(|it| (&me["name"], &it["score"])),
            );
            let streak = &me["streaks"][game];
            assert_eq!(streak["played"].as_u64().unwrap_or(0), results.len() as u64, "{me}");
            assert_eq!(streak["current"], streak["played"], "nobody missed a puzzle: {me}");
            streaks.extend((!results.is_empty()).then_some((&me["name"], &streak["current"])));
        }
        let read = async |path: String| world.visitor().read(&path).await;
        if game == "quiz" {
            assert_eq!(read(format!("/games/quiz/days/{MONDAY}/questions")).await["players"], scores.len());
        }
        assert_board(read(format!("/games/{game}/days/{MONDAY}")).await, "score", scores);
        assert_board(read(format!("/games/{game}/streaks")).await, "streak", streaks);
    }
    players
}

#[tokio::test]
async fn a_torn_scan_is_restored_whole() {
    let mut world = World::new(Home::Embedded).await;
    let moments = flurry(&mut world).await;
    let source = world.store.clone();
    for (seed, by_item) in (0..24).map(|seed| (seed, seed % 2 == 0)) {
        world.store = source.clone();
        world.store.scan_as(mix(&moments, seed, by_item));
        let (file, data) = (world.back_up().await, tempfile::tempdir().unwrap());
        world.store = Interruptible::new(Embedded::open(&data).unwrap());
        world.restore(&file).await;
        world.restart().await;
        println!("seed {seed}");

        let players = assert_consistent(&world).await;
        let closed = world.visitor().read(&format!("/games/quiz/days/{THURSDAY}")).await;
        assert_eq!(closed["players"], 1, "the erased player still counts");
        let results = Vec::from_iter(players.iter().flat_map(|me| me["results"].as_array().unwrap()));
        for game in ["word", "reverse"] {
            assert!(by_item || results.iter().any(|result| result["game"] == game), "the merge lost {game}");
        }

        // Erasure follows a player's own lists, so it leaves whatever they lack.
        for player in PLAYERS.map(|number| world.player(number)) {
            player.delete("/me").await.json(204);
        }
        for entry in world.entries().await {
            let is_anonymous = |name: &str| {
                name.starts_with("longest/") || [THURSDAY, FRIDAY].iter().any(|day| name.contains(day))
            };
            assert!(matches!(&entry, Entry::Tally(name, _) if is_anonymous(name)), "{entry:?}");
        }
    }
}
