//! Which strings and starting texts a language tag gets.

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::{Site, assert_says, differing};

const WORDLESS: &str = "reverse,blocks,rummy,sudoku";

/// The files in a folder of the checkout.
fn shipped(folder: &str) -> BTreeMap<String, String> {
    let files = Site::empty().files(&format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
    files.into_iter().map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap())).collect()
}

#[test]
fn a_regional_tag_gets_the_strings_of_its_language() {
    let site = Site::empty();
    for (tag, today) in [
        ("de-AT", "Die Spiele des Tages"),
        ("es-419", "Juegos de hoy"),
        ("fr-CA", "Les jeux du jour"),
        ("pt-br", "Jogos de hoje"),
        ("pt", "Os jogos de hoje"),
        ("pt-AO", "Os jogos de hoje"),
        ("it", "Today’s games"),
    ] {
        assert_says(&site.ok(&format!("strings {tag}")), &[&format!("\ntoday = \"{today}\"")]);
    }
}

#[test]
fn a_site_s_own_strings_win_under_any_variety_of_the_language() {
    for (language, file, shown) in [
        ("de", "de", "Our words"),
        ("de-AT", "de", "Our words"),
        ("fr", "fr-FR", "Our words"),
        ("pt-BR", "pt", "Our words"),
        ("pt", "pt-BR", "Our words"),
        ("pt-PT", "pt-PT", "Our words"),
        // As released: these two have always had built-in strings that are closer.
        ("pt-PT", "pt", "Saltar para o conteúdo"),
        ("en-GB", "en-US", "Skip to the content"),
    ] {
        let site = Site::small();
        site.append("content/site.toml", &format!("language = \"{language}\"\n"))
            .write(&format!("templates/strings/{file}.toml"), "[page]\nskip = \"Our words\"\n");
        assert!(!site.ok("build").contains("missing"), "{language}");
        assert!(site.read("public/index.html").contains(shown), "{language} with {file}.toml");
    }
}

#[test]
fn init_says_which_games_keep_a_language_of_their_own_and_its_advice_works() {
    let site = Site::empty();
    let told = site.ok("init . --games word,reverse --language de");
    assert_says(
        &told,
        &["The pages of word are in en", "in de, remove `language` from content/word/game.toml"],
    );
    assert!(!told.contains("pages of reverse"), "{told}");
    site.replace("content/word/game.toml", "language = \"en\"\n", "").ok("build");
    assert_says(&site.read("public/word/index.html"), &["Zum Inhalt springen"]);
    assert!(!Site::empty().ok("init . --games palavra").contains("The pages of"));
}

#[test]
fn init_copies_the_translation_that_serves_its_tag() {
    for (tag, language) in [
        ("de-AT", "de"),
        ("es-419", "es"),
        ("fr-CA", "fr"),
        ("pt-br", "pt-BR"),
        ("pt", "pt-PT"),
        ("pt-AO", "pt-PT"),
    ] {
        let site = Site::empty();
        site.ok(&format!("init . --games {WORDLESS} --language {tag}"));
        for (path, text) in shipped(&format!("translations/{language}")) {
            let copy = site.read(&format!("content/{path}"));
            if path.ends_with(".md") {
                assert_eq!(copy, text, "{tag}");
            } else {
                assert_says(&copy, &Vec::from_iter(text.lines().filter(|line| !line.starts_with('#'))));
            }
        }
        assert!(!site.path("translations").exists());
    }
}

#[test]
fn a_translated_site_has_no_warning_and_the_same_puzzles() {
    let [english, austrian] = ["en", "de-AT"].map(|tag| {
        let site = Site::empty();
        site.ok(&format!("init . --games reverse --seed tests --language {tag}"));
        site.replace("content/site.toml", "https://example.org/", "https://puzzles.test/");
        site
    });
    assert_eq!(
        differing(&english.files("content"), &austrian.files("content")),
        ["pages/about.md", "reverse/game.toml", "reverse/help.md", "site.toml"]
    );
    assert_eq!(english.puzzle("reverse 2026-01-10"), austrian.puzzle("reverse 2026-01-10"));
    austrian.ok("new sudoku --kind sudoku");
    let told = austrian.ok("check");
    assert!(!told.contains("warning:"), "{told}");
}

#[test]
fn new_copies_the_translation_for_the_game_s_language_or_else_the_site_s() {
    let site = Site::small();
    site.append("content/site.toml", "language = \"de-AT\"\n");
    for (game, flags, title, help) in [
        ("blocks", "--kind blocks", "Blöcke", "translations/de/blocks"),
        ("zahlen", "--kind sudoku", "Zahlen", "translations/de/sudoku"),
        ("rummy", "--kind rummy --language fr-CA --title Tuiles", "Tuiles", "translations/fr/rummy"),
        ("sudoku", "--kind sudoku --language en", "Sudoku", "content/sudoku"),
    ] {
        site.ok(&format!("new {game} {flags}"));
        assert_says(&site.read(&format!("content/{game}/game.toml")), &[&format!("title = \"{title}\"")]);
        assert_eq!(site.read(&format!("content/{game}/help.md")), shipped(help)["help.md"]);
    }
    assert_says(&site.read("content/blocks/game.toml"), &["description = \"Räumen Sie"]);
    assert_says(&site.read("content/rummy/game.toml"), &["description = \"Un tour de rami"]);
}

#[test]
fn without_a_translation_the_shipped_texts_are_copied_as_they_are() {
    let content = shipped("content");
    for flag in ["", " --language it", " --language en-GB"] {
        let site = Site::empty();
        site.ok(&format!("init . --games reverse{flag}"));
        site.ok("new blocks --kind blocks");
        for path in ["pages/about.md", "reverse/game.toml", "reverse/help.md", "blocks/help.md"] {
            assert_eq!(site.read(&format!("content/{path}")), content[path], "{flag}");
        }
        assert_says(&site.read("content/site.toml"), &["description = \"A few small puzzles"]);
        assert_says(
            &site.read("content/blocks/game.toml"),
            &["title = \"Blocks\"\ndescription = \"Clear the"],
        );
    }
}

#[test]
fn every_language_translates_the_same_files_and_only_texts_that_ship() {
    let languages = |folder: &str| {
        BTreeSet::from_iter(shipped(folder).keys().map(|path| path.split('/').next().unwrap().to_owned()))
    };
    let mut translated = languages("templates/strings");
    translated.remove("en");
    assert_eq!(languages("translations"), translated);

    let (content, german) = (shipped("content"), shipped("translations/de"));
    for language in translated {
        let files = shipped(&format!("translations/{language}"));
        assert_eq!(Vec::from_iter(files.keys()), Vec::from_iter(german.keys()), "{language}");
        for (path, text) in &files {
            let english = content.get(path).unwrap_or_else(|| panic!("content/ has no {path}"));
            assert_ne!(text, english, "{language}/{path}");
            for line in text.lines().filter(|line| path.ends_with(".toml") && !line.starts_with('#')) {
                let key = line.split(" = ").next().unwrap();
                let original = english.lines().find(|other| other.starts_with(&format!("{key} = ")));
                assert!(["title", "description"].contains(&key), "{language}/{path}: {line}");
                assert!(original.is_some_and(|original| original != line), "{language}/{path}: {line}");
            }
        }
    }
}
