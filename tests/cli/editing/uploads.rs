//! Lists, pictures and rows that come as bytes.

use almanac_generator::author::{Import, Upload};
use serde_json::{Value, json};

use super::{Desk, PNG, data};
use crate::harness::{Site, assert_says};

fn add_file(name: &str) -> Value {
    json!({ "action": "add", "game": "capitals", "list": { "file": { "name": name } } })
}

#[test]
fn an_uploaded_list_writes_what_add_does() {
    let (desk, twin) = (Desk::new(Site::locked()), Site::locked());
    let list = "Question;Answer;Image\r\nWhose flag?;Chade;Chad.PNG\r\n";
    let effect = desk.save(add_file("a.csv"), &[("a.csv", list.as_bytes()), ("chad.png", PNG)]).unwrap();
    twin.write("a.csv", list).write("chad.png", PNG).ok("add capitals a.csv");
    assert_eq!(desk.site.files("content"), twin.files("content"));
    assert_eq!(
        effect["report"]["first"],
        json!([{ "prompt": "Whose flag?", "answer": "Chade", "picture": "chad.png" }])
    );
    assert_eq!(effect["needs_confirmation"], false);
}

#[test]
fn nothing_that_is_sent_makes_a_file_on_the_server_be_read() {
    let desk = Desk::new(Site::locked());
    desk.site.write("private.png", PNG).write("content/capitals/media/-", "");
    let (files, whole) = (desk.site.files(""), desk.site.path("private.png"));
    for path in [whole.to_str().unwrap(), "../../../private.png", "private.png"] {
        let list = format!("prompt,answer,picture\nWhat?,That,{path}\n");
        let name = desk.site.path("a.csv").display().to_string();
        assert_says(
            &desk.save(add_file(&name), &[(&name, list.as_bytes())]).unwrap_err(),
            &["is not beside the list"],
        );
        let fix = json!({ "action": "correct", "game": "capitals", "entry": "Brasil", "cells": { "picture": path } });
        assert_says(&desk.save(fix, &[]).unwrap_err(), &["was sent"]);
        assert_says(
            &desk.save(json!({ "action": "set_site", "values": { "look.logo": path } }), &[]).unwrap_err(),
            &["was sent"],
        );
    }
    let guesses = json!({ "file": { "name": "a.txt", "hints": { "guesses": whole } } });
    assert!(serde_json::from_value::<almanac_generator::author::List>(guesses).is_err());
    assert_eq!(desk.site.files(""), files);
}

#[test]
fn an_attached_picture_is_judged_by_its_bytes_and_stays_in_the_game() {
    let desk = Desk::new(Site::locked());
    let attach = |name: &str, bytes: &[u8]| {
        let cells = json!({ "picture": name, "alt": "A flag" });
        desk.save(
            json!({ "action": "correct", "game": "capitals", "entry": "Brasil", "cells": cells }),
            &[(name, bytes)],
        )
    };
    assert_says(&attach("a.png", b"<html><script>x</script>").unwrap_err(), &["not a picture"]);
    assert_says(&attach("a.svg", b"<svg").unwrap_err(), &["not an SVG"]);
    assert_says(&attach("a.png", &[PNG, &vec![0; 2 << 20]].concat()).unwrap_err(), &["limit of 2 MB"]);
    for name in ["..", "~"] {
        attach(name, PNG).unwrap();
    }
    let drawing =
        "<svg xmlns='http://www.w3.org/2000/svg' onload='run()'><script>run()</script><circle r='4'/></svg>";
    attach("../..\\flag.svg", drawing.as_bytes()).unwrap();
    let kept = desk.site.read("content/capitals/media/flag.svg");
    assert!(kept.contains("<circle") && !kept.contains("run()"), "{kept}");
    let (name, bytes) = desk.author().open().unwrap().media("capitals", "flag.svg").unwrap();
    assert_eq!(bytes, kept.as_bytes());
    desk.site.ok("build");
    assert_eq!(desk.site.read(&format!("public/capitals/media/{name}")), kept);
}

#[test]
fn typed_rows_are_kept_just_as_they_were_typed() {
    let desk = Desk::new(Site::locked());
    let rows = json!([
        { "prompt": "1 + 1; or \"two\", <b>", "answer": "2", "choices": "3|2|1" },
        { "prompt": "P(A|B) &amp; more", "answer": "Yes, both|Both" },
        { "prompt": "Where?", "answer": "B", "choices": "B|Lima, Peru|A" },
    ]);
    let effect =
        desk.save(json!({ "action": "add", "game": "capitals", "list": { "rows": rows } }), &[]).unwrap();
    assert_eq!(effect["report"]["first"], rows);
    let words = json!({ "action": "add", "game": "word", "list": { "rows": [{ "prompt": "Words" }, { "prompt": "mango" }] } });
    assert_eq!(desk.save(words, &[]).unwrap()["added"]["new"], json!(["words", "mango"]));
    let half =
        json!({ "action": "add", "game": "capitals", "list": { "rows": [{ "prompt": "Peru - Lima" }] } });
    assert_says(&desk.save(half, &[]).unwrap_err(), &["answer"]);
    let day = json!({ "rows": [{ "prompt": "Peru", "answer": "Lima", "choices": "", "picture": "" }] });
    desk.save(json!({ "action": "put_puzzle", "game": "capitals", "date": "2026-01-13", "list": day }), &[])
        .unwrap();
    assert_eq!(desk.site.read("content/capitals/puzzles/2026-01-13.csv"), "prompt,answer\nPeru,Lima\n");
}

#[test]
fn the_columns_of_a_file_that_does_not_explain_itself_are_shown_and_can_be_named() {
    let uploads = [Upload::new("a.csv", "Land,Extra,Stadt\nPeru,x,Lima\nChile,y,Santiago\n".into())];
    let layout = |hints: Value| {
        let list = serde_json::from_value(json!({ "file": { "name": "a.csv", "hints": hints } })).unwrap();
        data(Import::from_list(&list, &uploads).unwrap().layout(None).unwrap().columns)
    };
    assert_eq!(
        layout(json!({}))[2],
        json!({ "number": 3, "heading": "Stadt", "cells": ["Lima", "Santiago"], "used_as": null })
    );
    let columns = layout(json!({ "prompt": "Stadt", "answers": ["Land"] }));
    assert_eq!([0, 1, 2].map(|at| columns[at]["used_as"].as_str()), [Some("answer"), None, Some("prompt")]);
    let columns = layout(json!({ "no_header": true, "prompt": "3", "answers": ["1"] }));
    assert_eq!(
        columns[0],
        json!({ "number": 1, "heading": "", "cells": ["Land", "Peru", "Chile"], "used_as": "answer" })
    );
}
