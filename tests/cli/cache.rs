//! The cache of deals changes nothing but the time that a build takes.

use crate::harness::{Site, differing};

const CACHE: &str = ".almanac/deals";

#[test]
fn a_build_writes_the_same_with_a_cache_without_one_and_with_a_damaged_one() {
    let site = Site::small();
    site.ok("check");
    assert!(!site.path(CACHE).exists(), "only a build keeps one");
    let (clean, file) = (site.puzzles(), format!("{CACHE}/reverse"));
    assert_eq!(Vec::from_iter(site.files(CACHE).into_keys()), ["reverse"]);
    let (kept, written) = (site.read(&file), || site.path(&file).metadata().unwrap().modified().unwrap());

    let before = written();
    assert_eq!(site.puzzles(), clean);
    assert_eq!(written(), before, "nothing was searched for again");

    for damaged in [&kept[..kept.len() / 2], &kept.replace("\"par\":", "\"par\":1"), ""] {
        assert_ne!(damaged, kept);
        site.write(&file, damaged);
        assert_eq!(site.puzzles(), clean);
    }
    site.remove(CACHE);
    site.write(CACHE, "a file, where the folder should be");
    assert_eq!(site.puzzles(), clean);
}

#[test]
fn a_changed_option_seed_secret_or_note_is_never_answered_from_the_cache() {
    let mut site = Site::small();
    let edits: [fn(&mut Site); 4] = [
        |site| _ = site.replace("content/reverse/game.toml", "tiles = 6", "tiles = 7"),
        |site| _ = site.replace("content/site.toml", "seed = \"tests\"", "seed = \"other\""),
        |site| site.variables.push(("ALMANAC_SECRET", "a secret that is long enough")),
        |site| _ = site.write("content/reverse/notes.toml", "[2026-01-12]\nheadline = \"News\"\n"),
    ];
    let mut before = site.puzzles();
    for edit in edits {
        edit(&mut site);
        site.remove("public");
        let cached = site.puzzles();
        assert!(differing(&before, &cached).contains(&"reverse/2026-01-12".to_owned()));
        site.remove(CACHE);
        before = site.puzzles();
        assert_eq!(cached, before);
    }
}
