//! Classes in a store: backups, the stored format, and what is left afterwards.

use std::fs;
use std::path::Path;

use almanac_function::store::Entry;
use almanac_function::usage;
use serde_json::json;

use super::Class;
use super::late::hand_in;
use crate::harness::{Home, TODAY, World, date};

on_both_stores! {
    a_backup_with_a_class_is_restored,
    a_scan_that_met_changes_follows_the_class_s_own_record,
}

fn partition(entry: &Entry) -> &str {
    if let Entry::Record(key, _) = entry { &key.partition } else { "" }
}

/// No record is a class's, or names one.
pub async fn assert_no_trace(world: &World) {
    for entry in world.entries().await {
        let is_named = matches!(&entry, Entry::Record(_, record) if record.data.contains("\"classes\""));
        let is_kept = ["class/", "marks/"].iter().any(|kind| partition(&entry).starts_with(kind));
        assert!(!is_named && !is_kept, "{entry:?}");
    }
}

/// One of everything that classes added to the store.
async fn populate(world: &World) {
    let class = Class::new(world).await;
    class.teacher.post("/groups", json!({ "name": "Staff", "game": "word" })).await.json(201);
    class.teacher.post(&class.at("teachers"), json!({ "nickname": "Mr Ito" })).await.json(200);
    class.join(world.player(1), "Ána").await.play("quiz", TODAY, 2).await;
    hand_in(&class.sign_in(world.player(2), "Ána").await, "quiz", "2026-02-28", 1).await.json(201);
    class.join(world.player(3), "Bo").await.post("/me/sign-out", json!({})).await.json(204);
}

async fn assert_carries_on(world: &World) {
    let teacher = world.player(0);
    let groups = teacher.read("/groups").await["groups"].take();
    assert_eq!([&groups[0]["game"], &groups[1]["game"]], ["word", "quiz"]);
    let class = Class { path: format!("/groups/{}", groups[1]["id"].as_str().unwrap()), teacher };
    assert_eq!(class.member("Mr Ito").await["invited"], true);
    hand_in(&world.player(1), "quiz", "2026-02-28", 1).await.json(200);
    class.sign_in(world.player(4), "Bo").await.play("quiz", TODAY, 3).await;
    let lines = ["Ána,1,,,,,,,,,,2,2,1.5,1,2026-02-28", "Bo,,,,,,,,,,,3,1,3.0,0,"];
    assert_eq!(class.lines("2026-02-28", TODAY).await, lines);
    // Late work is no visit on its puzzle's date.
    let days = usage::days(&world.store, date("2026-02-28")..=date(TODAY)).await.unwrap();
    assert_eq!([days[0].all.players, days[10].all.players], [0, 2]);
    class.teacher.delete(&class.path).await.json(204);
    assert_no_trace(world).await;
}

async fn a_backup_with_a_class_is_restored(world: World) {
    populate(&world).await;
    let fresh = world.back_up().await;
    // Never change this file: it is what the first release with classes stored.
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/classes.backup");
    if !kept.exists() {
        fs::write(&kept, &fresh).unwrap();
        panic!("there was no backup with a class; commit the one that has been written");
    }
    for backup in [fresh, fs::read(kept).unwrap()] {
        let restored = World::new(if world.table.is_some() { Home::Dynamo } else { Home::Embedded }).await;
        restored.restore(&backup).await;
        assert_carries_on(&restored).await;
    }
}

async fn a_scan_that_met_changes_follows_the_class_s_own_record(world: World) {
    let class = Class::new(&world).await;
    let removed = class.join(world.player(1), "Removed").await;
    removed.play("quiz", TODAY, 1).await;
    let mut scanned = world.entries().await;
    class.teacher.delete(&class.seat("Removed").await).await.json(204);
    let joined = class.join(world.player(2), "Joined").await;
    // The class is read last.
    scanned.retain(|entry| !partition(entry).starts_with("class/"));
    scanned.extend(world.entries().await.into_iter().filter(|entry| partition(entry).starts_with("class/")));
    world.store.scan_as(scanned);

    let restored = World::new(Home::Embedded).await;
    restored.restore(&world.back_up().await).await;
    let classes = async |id| restored.ledger().account(id).await.unwrap().profile.classes.len();
    assert_eq!([classes(removed.id()).await, classes(joined.id()).await], [0, 1]);
    restored.player(0).delete(&class.path).await.json(204);
    assert_no_trace(&restored).await;
}
