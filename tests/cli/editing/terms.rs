//! Stale, racing and unconfirmed saves.

use std::time::Duration;

use almanac_generator::author::{Refusal, Terms};
use serde_json::json;

use super::{Desk, data, edit};
use crate::harness::{Site, assert_says};

#[test]
fn a_save_from_a_stale_page_is_refused_but_a_longer_lock_is_no_news() {
    let mut desk = Desk::new(Site::locked());
    let title = edit(json!({ "action": "set_site", "values": { "title": "Mine" } }));
    let mut terms = Terms::default();
    terms.revision = Some(desk.author().revision());
    desk.site.today = "2026-01-12";
    desk.site.ok("lock");
    let (draft, _) = desk.author().draft(&title, &[], &terms).unwrap();

    // An editor takes no turn.
    desk.site.append("content/site.toml", "# Theirs\n");
    let files = desk.site.files("");
    assert_says(&draft.save().unwrap_err().to_string(), &["changed meanwhile"]);
    drop(draft);
    assert!(matches!(desk.author().draft(&title, &[], &terms), Err(Refusal::Stale)));
    assert_eq!(desk.site.files(""), files);
}

#[test]
fn a_change_that_would_wait_is_refused() {
    let desk = Desk::new(Site::small());
    let skip = edit(json!({ "action": "skip", "game": "word", "date": "2026-01-13" }));
    let mut terms = Terms::default();
    terms.patience = Some(Duration::ZERO);
    let _turn = desk.author().take_turn().unwrap();
    assert!(matches!(desk.author().draft(&skip, &[], &terms), Err(Refusal::Busy)));
}

#[test]
fn a_correction_of_released_days_waits_for_confirmation_and_then_writes_what_fix_does() {
    let (desk, twin) = (Desk::new(Site::locked()), Site::locked());
    let fix = json!({ "action": "correct", "game": "capitals", "entry": "Portugal", "cells": { "answer": "Porto" } });
    let (draft, effect) = desk.author().draft(&edit(fix.clone()), &[], &Terms::default()).unwrap();
    assert!(effect.needs_confirmation);
    let first = data(&effect.games[0].days[0]);
    assert_eq!(
        [&first["difference"], &first["released"], &first["locked"]],
        [&json!("puzzle"), &json!(true), &json!(true)]
    );
    assert_says(&draft.save().unwrap_err().to_string(), &["which is released"]);
    drop(draft);
    assert_eq!(desk.site.files(""), twin.files(""));

    desk.save(fix, &[]).unwrap();
    twin.ok("fix capitals Portugal --answer Porto");
    assert_eq!(desk.site.files(""), twin.files(""));
}
