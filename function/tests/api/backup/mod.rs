//! Writing a backup, and filling a store from it.

mod torn;

use std::io::{Read, Write};

use almanac_function::backup::{Backup, BackupError, Writer};
use almanac_function::store::{Embedded, Scan, Store};
use futures::StreamExt;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::harness::{Home, TODAY, World};
use crate::me::give_history;

on_both_stores! {
    a_restore_that_is_cut_off_at_any_step_goes_on,
    a_store_with_anything_in_it_is_refused,
}

/// A backup that takes several batches, and a world that holds the same.
async fn long_history() -> (Backup, World) {
    let source = World::new(Home::Embedded).await;
    give_history(&source, &source.player(1), 2..150).await;
    source.player(1).rename("Ana").await;
    source.player(1).play("word", TODAY, 2).await;
    (Backup::read(&*source.back_up().await).unwrap(), source)
}

async fn a_restore_that_is_cut_off_at_any_step_goes_on(world: World) {
    let (backup, source) = long_history().await;
    let empty = Backup::read(&*world.back_up().await).unwrap();
    // Each run gets one batch further: one whose answer is lost. The next fails outright.
    let mut runs = 0;
    while runs == 0 || world.visitor().get("/health").await.status == 503 {
        if runs > 0 {
            assert!(matches!(empty.restore(&world.store).await, Err(BackupError::Unfinished)));
            let of_half =
                Writer::new(Vec::new(), world.settings.clock.now()).unwrap().finish(&world.store).await;
            assert!(matches!(of_half, Err(BackupError::Unfinished)));
        }
        for is_applied in [false, true] {
            world.store.fail_after(0, is_applied);
            assert!(matches!(backup.restore(&world.store).await, Err(BackupError::Store(_))));
        }
        runs += 1;
    }
    assert!(runs > 3, "{runs}");
    for path in ["/me", "/games/word/streaks", "/games/word/days/2026-03-10", "/games/word/days/2026-03-01"] {
        assert_eq!(world.player(1).read(path).await, source.player(1).read(path).await, "{path}");
    }
}

async fn a_store_with_anything_in_it_is_refused(world: World) {
    let (backup, _) = long_history().await;
    world.store.hit("a visitor", i64::from(i32::MAX)).await.unwrap();
    backup.check(&world.store).await.unwrap();

    world.player(2).rename("Bo").await;
    let before = world.store.scan().collect::<Vec<_>>().await;
    assert!(matches!(backup.restore(&world.store).await, Err(BackupError::NotEmpty)));
    assert_eq!(world.store.scan().collect::<Vec<_>>().await, before);
}

fn gzip(text: &str) -> Vec<u8> {
    let mut out = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    out.write_all(text.as_bytes()).unwrap();
    out.finish().unwrap()
}

/// A file as `docs/backups.md` describes it.
fn sealed(version: u32, line: Value) -> Vec<u8> {
    let time = "2026-03-10T12:00:00Z";
    let text = format!(
        "{}\n{line}\n",
        json!({ "almanac_backup": version, "records": 1, "began": time, "now": time })
    );
    gzip(&format!("{text}{}\n", json!({ "end": { "sha256": hex::encode(Sha256::digest(&text)) } })))
}

fn complaint(file: &[u8]) -> String {
    Backup::read(file).err().expect("it is refused").to_string()
}

#[tokio::test]
async fn a_damaged_file_is_refused() {
    let world = World::new(Home::Embedded).await;
    world.player(1).play("word", TODAY, 2).await;
    let file = world.back_up().await;
    for length in 0..file.len() {
        complaint(&file[..length]);
    }
    // The first ten bytes are gzip's own, and most of them mean nothing.
    for place in 10..file.len() {
        let mut changed = file.clone();
        changed[place] ^= 0xff;
        complaint(&changed);
    }
    assert!(complaint(&file.repeat(2)).contains("past its end"));
    assert!(complaint(b"SQLite format 3\0").contains("not a backup"));
    assert!(complaint(&gzip("{}\n")).contains("not a backup"));

    let mut text = String::new();
    flate2::read::GzDecoder::new(&*file).read_to_string(&mut text).unwrap();
    Backup::read(&*gzip(&text)).unwrap();
    assert!(complaint(&gzip(&text.replace("holly", "jolly"))).contains("checksum"));
    assert!(complaint(&gzip(text.trim_end().rsplit_once('\n').unwrap().0)).contains("end is missing"));
}

#[test]
fn a_file_that_is_newer_or_leads_out_of_the_site_is_refused() {
    let file = |path| json!({ "file": { "path": path, "base64": "aGk=" } });
    let files = Backup::read(&*sealed(1, file("static/a b/é.txt"))).unwrap();
    assert_eq!(Vec::from_iter(files.files().flatten()), [("static/a b/é.txt".into(), b"hi".into())]);
    assert!(complaint(&sealed(2, json!("anything"))).contains("upgrade"));
    for path in
        ["../a", "/a", "content/../../a", "content//a", "content/./a", "content", "content/", ".git/config"]
    {
        assert!(complaint(&sealed(1, file(path))).contains("not one of a site's own files"), "{path}");
    }
}

#[tokio::test]
async fn a_scan_of_the_embedded_store_is_of_one_moment_and_fails_once_it_is_closed() {
    let data = tempfile::tempdir().unwrap();
    let (store, (backup, _)) = (Embedded::open(&data).unwrap(), long_history().await);
    backup.restore(&store).await.unwrap();
    let (before, mut scan) = (store.scan().collect::<Vec<_>>().await, store.scan().peekable());
    std::pin::Pin::new(&mut scan).peek().await;
    let mut batch = almanac_function::store::Batch::new(chrono::Utc::now());
    batch.add("zzz".into(), 1, 1);
    store.commit(batch).await.unwrap();
    assert_eq!(scan.collect::<Vec<_>>().await, before);

    store.close().await;
    assert!(store.scan().next().await.unwrap().is_err());
}
