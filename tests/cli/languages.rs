//! Which strings a language tag gets.

use crate::harness::{Site, assert_says};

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
