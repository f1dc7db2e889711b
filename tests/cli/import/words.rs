//! Word lists in many languages.

use almanac_games::word::v2::{Puzzle, Word};
use almanac_games::{Kind, Setup};

use super::{beside, input};
use crate::harness::{Site, assert_says};

/// A word game, and what its maker was told.
struct Made {
    site: Site,
    told: String,
    puzzle: Puzzle,
}

#[track_caller]
fn from_text(words: impl AsRef<[u8]>, flags: &str) -> Made {
    let site = beside("txt", words);
    let told = site.ok(format!("init . --from list.txt {flags}").trim());
    Made { puzzle: puzzle(&site, "list"), site, told }
}

fn puzzle(site: &Site, game: &str) -> Puzzle {
    serde_json::from_value(site.puzzle(&format!("{game} 2026-01-10"))).unwrap()
}

#[track_caller]
fn made(name: &str, language: &str) -> Made {
    from_text(input(&format!("{name}.txt")), &format!("--language {language}"))
}

impl Made {
    fn keys(&self) -> Vec<String> {
        self.puzzle.orthography.alphabet().keyboard.concat()
    }

    /// How many words it has, and how many tiles they take.
    fn size(&self) -> (usize, usize) {
        (self.site.read("content/list/answers/2026-01-09.txt").lines().count(), self.puzzle.length)
    }

    fn tiles(&self, word: &str) -> String {
        self.puzzle.orthography.spell(word).join(" ")
    }

    fn shown(&self, answer: &str) -> String {
        self.puzzle.orthography.reveal(answer).join(" ")
    }

    #[track_caller]
    fn wins(&self, guess: &str, answer: &str) -> bool {
        assert!(self.site.read("content/list/answers/2026-01-09.txt").lines().any(|line| line == answer));
        let mut puzzle = self.puzzle.clone();
        puzzle.answer = answer.to_owned();
        let mut game = Word::start(&puzzle, &Setup::default());
        game.play(guess.to_owned()).unwrap();
        game.outcome().is_some_and(|outcome| outcome.won)
    }
}

#[test]
fn greek_folds_its_accents_and_final_sigma() {
    let greek = made("greek", "el");
    assert_eq!(greek.keys().concat(), "ερτυθιοπασδφγηξκλζχψωβνμ");
    assert!(greek.wins("ΦΙΛΟΣ", "φίλος") && greek.wins("φιλοσ", "φίλος"));
    assert_eq!(greek.shown("φίλος"), "Φ Ι Λ Ο Σ");
    assert_says(&greek.site.read("content/list/game.toml"), &["\"ερτυθιοπ\"", "\"ώ\" = \"ω\""]);
}

#[test]
fn hebrew_has_no_keys_for_its_finals() {
    let hebrew = made("hebrew", "he");
    assert_eq!(hebrew.keys().len(), 22);
    assert_eq!(hebrew.puzzle.orthography.alphabet().direction, almanac_games::word::Direction::Rtl);
    assert!(hebrew.wins("שלומ", "שלום"));
    assert_eq!([false, true].map(|is_last| hebrew.puzzle.orthography.face("מ", is_last)), ["מ", "ם"]);
}

#[test]
fn capitals_keep_a_tile_s_script_and_width() {
    assert_eq!(made("georgian", "ka").shown("სახლი"), "ს ა ხ ლ ი");
    let german = made("german", "de-AT");
    assert_eq!(german.shown("größe"), "G R Ö ẞ E");
    assert!(german.wins("GRÖẞE", "größe") && !german.wins("große", "größe"));
    assert_eq!(from_text("արևիկ\n", "--language hy").shown("արևիկ"), "Ա Ր և Ի Կ");
    let turkish = from_text("KIZAK\nKİTAP\n", "--language tr");
    assert!(
        turkish.wins("kızak", "kızak") && turkish.wins("KİTAP", "kitap") && !turkish.wins("KITAP", "kitap")
    );
}

#[test]
fn an_apostrophe_is_a_letter() {
    let ukrainian = made("ukrainian-apostrophe", "uk");
    assert_eq!((ukrainian.size(), ukrainian.keys().len()), ((8, 5), 34));
    assert!(ukrainian.wins("п'ять", "п’ять") && ukrainian.wins("м’ясо", "м'ясо"));
}

#[test]
fn a_digraph_is_one_tile() {
    let catalan = made("catalan", "ca");
    assert_eq!(catalan.size(), (8, 5));
    assert_eq!([catalan.tiles("idil·li"), catalan.tiles("IDIĿLI")], ["i d i l·l i"; 2]);
    let welsh = made("welsh", "cy");
    assert_eq!((welsh.size(), welsh.keys().len()), ((9, 4), 29));
    assert_eq!(welsh.tiles("ffordd"), "ff o r dd");
}

#[test]
fn a_list_that_counts_digraphs_as_two_letters_gets_no_keys_for_them() {
    let dutch = from_text("blijf\ntafel\nappel\n", "--language nl");
    assert_eq!((dutch.size(), dutch.keys().len()), ((3, 5), 26));
    assert_says(&dutch.told, &["a tile for each letter, so they do: ij"]);
    assert_eq!(from_text("vijand\ntafel\n", "--language nl").tiles("vijand"), "v ij a n d");
}

#[test]
fn korean_is_typed_by_jamo() {
    let (few, many) = (made("korean", "ko"), made("korean-many-syllables", "ko-KR"));
    assert!(few.wins("ㅅㅏㄱㅗㅏ", "사과"));
    assert_eq!((many.size(), many.keys().len()), ((65, 2), 33));
    assert_eq!(few.keys(), many.keys());
}

#[test]
fn hindi_is_typed_by_letters_and_signs() {
    let hindi = made("hindi", "hi");
    assert!(hindi.keys().iter().all(|key| key.chars().count() == 1));
    assert!(!hindi.wins("गरम", "कमल") && hindi.wins("सड़क", "सड़क"));
    assert_eq!(hindi.tiles("नमस्ते"), "न म स्ते");
    assert_says(&hindi.site.read("content/list/game.toml"), &["◌ा ◌ि", r#""\u200D" = """#]);
}

#[test]
fn vietnamese_has_its_letters_and_five_tones() {
    let vietnamese = made("vietnamese", "vi");
    assert_eq!((vietnamese.size(), vietnamese.keys().len()), ((14, 5), 34));
    assert!(vietnamese.wins("ngươ\u{300}i", "người") && !vietnamese.wins("ngươi", "người"));
}

#[test]
fn two_spellings_of_one_word_are_one() {
    let vietnamese = from_text("thủy\nkhoẻ\nhóa\n", "--language vi --length 4");
    assert!(vietnamese.wins("thủy", "thuỷ") && vietnamese.wins("khỏe", "khoẻ"));
    assert_eq!(from_text("ǈubav\nškola\n", "--language hr").tiles("ǉubav"), "lj u b a v");
    assert!(from_text("زندگى\n", "--language fa").wins("زندگي", "زندگی"));
    let uzbek = from_text("o‘rdak\ngʻisht\n", "--language uz");
    assert!(uzbek.wins("o'rdak", "o‘rdak") && uzbek.wins("g’isht", "gʻisht"));
}

#[test]
fn a_mark_that_makes_a_letter_is_not_folded_away() {
    let arabic = from_text("طَائِرَة\n", "--language ar");
    assert_eq!(arabic.tiles("طَائِرَة"), "ط ا ئ ر ة");
    let chuvash = from_text("чӑваш\nза\u{301}мок\n", "--language cv");
    assert_eq!([chuvash.tiles("чӑваш"), chuvash.tiles("за\u{301}мок")], ["ч ӑ в а ш", "з а м о к"]);
    assert!(chuvash.keys().contains(&"ӑ".to_owned()));
}

#[test]
fn odia_has_letters_that_its_list_lacks() {
    assert!(!from_text("କମଳ\n", "--language or").wins("ଓଡ଼ିଆ", "କମଳ"));
}

#[test]
fn accents_fold_only_where_players_expect_it() {
    let french = made("french", "fr");
    assert_eq!(french.keys().concat(), "azertyuiopqsdfghjklmwxcvbn");
    assert!(french.wins("hotel", "hôtel"));
    assert_eq!(french.tiles("cœur"), "c o e u r");
    assert_eq!(from_text("señor\ncañón\n", "--language es-419").tiles("cañón"), "c a ñ o n");
    assert_eq!(from_text("pöytä\n", "--language fi").tiles("pöytä"), "p ö y t ä");
    assert_eq!(from_text("maçãs\nxylíz\nxyzzy\n", "--language pt-BR").tiles("maçãs"), "m a c a s");
}

#[test]
fn the_script_chooses_among_a_language_s_varieties() {
    assert_says(&from_text("књига\n", "--language sr").told, &["that of Serbian"]);
    assert_eq!(from_text("knjiga\n", "--language sr").tiles("knjiga"), "k nj i g a");
    assert_eq!(from_text("hôtel\n", "--language fr-CA").keys()[0], "q");
}

#[test]
fn with_no_language_the_script_settles_what_it_can() {
    for (name, language, called) in [
        ("greek", "el", "Greek"),
        ("hebrew", "he", "Hebrew"),
        ("georgian", "ka", "Georgian"),
        ("korean", "ko", "Korean"),
        ("hindi", "hi", "Hindi"),
        ("vietnamese", "vi", "Vietnamese"),
        ("ukrainian-apostrophe", "uk", "Ukrainian"),
    ] {
        let inferred = from_text(input(&format!("{name}.txt")), "");
        assert_says(&inferred.told, &["no --language was given", &format!("that of {called}")]);
        assert_eq!(inferred.keys(), made(name, language).keys());
    }
    let french = from_text(input("french.txt"), "");
    assert_says(&french.told, &["the Latin script doesn't settle the alphabet"]);
    assert!(!french.wins("hotel", "hôtel"));
    assert_eq!(from_text(input("catalan.txt"), "").size(), (8, 5));
    assert_says(
        &from_text(input("greek.txt"), "--language en").told,
        &["no Greek keyboard for en", "that of Greek"],
    );
}

#[test]
fn a_language_that_is_not_known_has_the_letters_of_its_list() {
    let guarani = from_text("mba'e\nka’ay\nñandu\n", "--language gn");
    assert_eq!((guarani.size(), guarani.keys().len()), ((3, 5), 28));
    let sinhala = from_text("පොත\nමල\nගස\n", "--language si");
    assert!(sinhala.keys().contains(&"ො".to_owned()) && !sinhala.wins("මොල", "පොත"));
}

#[test]
fn letters_from_outside_the_alphabet_are_told_of() {
    let german = from_text("crêpe\nsmørs\ngröße\n", "--language de");
    assert_says(&german.told, &["without their accents: ê", "further keys: ø"]);
    assert!(german.wins("crepe", "crêpe") && german.wins("smørs", "smørs"));
    // A Latin a.
    let refusal = beside("txt", "книга\nшколa\nземля\n").refused("init . --from list.txt --language ru");
    assert_says(&refusal, &["list.txt:2", "not on this game's keyboard"]);
}

#[test]
fn a_further_game_takes_the_site_s_language_if_its_words_can_be_in_it() {
    let site = made("german", "de").site;
    site.write("more.txt", "blume\nvögel\n")
        .write("other.txt", "señor\ncañón\n")
        .write("el.txt", input("greek.txt"));
    assert_says(&site.ok("new more --from more.txt"), &["the site's German"]);
    assert_says(&site.ok("new other --from other.txt"), &["doesn't settle"]);
    site.ok("new lexi --from el.txt --language el");
    assert_eq!(puzzle(&site, "lexi").orthography.alphabet().keyboard.concat().len(), 24);
}

#[test]
fn words_that_are_added_later_may_use_the_whole_alphabet() {
    for (name, language, more, stored) in [
        ("greek", "el", "Βέλος\nΨΩΜΙΑ\n", "βέλος\nψωμια\n"),
        ("korean", "ko", "꽃잎\n", "꽃잎\n"),
        ("welsh", "cy", "RHAGOR\n", ""),
    ] {
        let site = made(name, language).site;
        site.ok("lock");
        site.write("more.txt", more);
        if stored.is_empty() {
            assert_says(&site.refused("add list more.txt"), &["has 5 letters, and this game's words have 4"]);
        } else {
            site.ok("add list more.txt");
            assert_eq!(site.read("content/list/answers/2026-01-12.txt"), stored);
        }
    }
}
