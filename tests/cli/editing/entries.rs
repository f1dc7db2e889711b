//! `retire`, `unit`, and the dry runs of `add` and `fix`.

use crate::harness::{Site, assert_says, date_of, days_with, dealt, differing};

#[test]
fn a_retired_entry_is_never_dealt_again_even_if_a_later_list_has_it() {
    let site = Site::locked();
    site.write("content/capitals/retired/2026-01-12.txt", "# Asked too often\nBrasil")
        .write("content/capitals/questions/2026-01-20.csv", "prompt,answer\nPortugal,Porto\n");
    site.ok("retire capitals Portugal Noruega");
    assert_eq!(
        site.read("content/capitals/retired/2026-01-12.txt"),
        "# Asked too often\nBrasil\nNoruega\nPortugal\n"
    );
    let coming = site.ok("calendar capitals --from 2026-01-12");
    assert!(!coming.contains("Portugal") && !coming.contains("Noruega"), "{coming}");
    assert_says(&site.ok("retire capitals Portugal"), &["Nothing changed."]);
    assert_says(&site.refused("retire capitals Suecia"), &["did you mean \"Suécia\"?"]);
    assert_says(&site.refused("retire capitals Suécia --on 2026-01-11"), &["released or locked"]);
    assert_says(&site.refused("retire reverse 1"), &["has no list"]);
}

#[test]
fn units_are_laid_out_by_date() {
    let site = Site::locked();
    let before = site.puzzles();
    site.ok("unit capitals North Noruega Suécia Polónia");
    site.ok("set capitals focus=North --from 2026-01-14");
    let after = site.puzzles();
    let mut asked = dealt(&after["capitals/2026-01-14"]);
    asked.sort_unstable();
    assert_eq!(asked, ["Noruega", "Polónia", "Suécia"]);
    assert!(differing(&before, &after).iter().all(|day| date_of(day) > "2026-01-11"));
    assert_says(&site.refused("unit word North apple"), &["have no unit"]);
}

#[test]
fn a_dry_run_names_just_the_days_that_then_differ() {
    let site = Site::locked();
    let (before, files) = (site.puzzles(), site.files("content"));
    let told = site.ok("fix word house --to mouse --dry-run");
    assert_eq!(site.files("content"), files);
    site.ok("fix word house --to mouse");
    let changed = differing(&before, &site.puzzles());
    assert_eq!(changed, days_with(&before, "house"));
    let dates = Vec::from_iter(changed.iter().map(|day| date_of(day))).join(", ");
    assert_says(&told, &[&format!("word has another puzzle on {dates}"), "through 2026-02-16"]);

    site.write("more.txt", "mango\n");
    let told = site.ok("add word more.txt --dry-run");
    assert!(told.contains("word has another puzzle on") && !told.contains("Released already"), "{told}");
}
