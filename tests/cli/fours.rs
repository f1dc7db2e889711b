//! Fours, from a publisher's own list of groups.

use std::collections::BTreeSet;

use crate::harness::{Site, assert_says, differing};

const LIST: &str = "content/links/groups/2026-01-09.csv";
const PLAIN: &str = "title,words,level
Fish,bass|pike|sole|carp,1
Drums,snare|bongo|steel|kettle,2
Cities,New York|Oslo|Lima|São Paulo,3
___ball,foot|snow|eye|odd,4
";

/// A site with the game `links`, made from a file with this text.
fn site_with(name: &str, text: &str, flags: &str) -> Site {
    let site = Site::small();
    site.write(name, text).ok(format!("new links --kind fours --from {name} {flags}").trim_end());
    site
}

/// [`PLAIN`] under another header, with each row laid out by `row` from its title, words and level.
fn laid_out(header: &str, row: impl Fn(&str, Vec<&str>, usize) -> String) -> String {
    let rows = PLAIN.lines().skip(1).zip(1..).map(|(line, level)| {
        let cells = Vec::from_iter(line.split(','));
        row(cells[0], cells[1].split('|').collect(), level) + "\n"
    });
    format!("{header}\n{}", String::from_iter(rows))
}

#[test]
fn a_list_is_imported_however_its_words_are_laid_out() {
    let colours = ["", "Yellow", "Green", "Blue", "Purple"];
    let in_cell = |title: &str, words: Vec<&str>, level| format!("{title},\"{}\",{level}", words.join(", "));
    let coloured = |title: &str, words: Vec<&str>, level: usize| {
        format!("{title},{},{}", words.join(","), colours[level])
    };
    let level_first = |title: &str, words: Vec<&str>, level| format!("{level};{title};{}", words.join(";"));
    for (text, flags) in [
        (laid_out("Category,Words,Difficulty", in_cell), ""),
        (laid_out("Group,Word 1,Word 2,Word 3,Word 4,Colour", coloured), ""),
        (laid_out("Connection,1,2,3,4,Color", coloured), ""),
        (laid_out("Title,Words,,,,", coloured), ""),
        (laid_out("Level;Title;Word;Word;Word;Word", level_first), ""),
        (laid_out("", coloured), "--no-header"),
        (laid_out("", level_first), "--no-header"),
    ] {
        assert_eq!(site_with("list.csv", &text, flags).read(LIST), PLAIN, "{text}");
    }
}

#[test]
fn a_group_whose_words_read_like_headings_is_no_header() {
    let list = PLAIN.replace("Fish,bass|pike|sole|carp", "On a form,date|name|colour|card|age");
    assert_eq!(site_with("list.csv", &list, "").read(LIST), list);
}

#[test]
fn add_takes_more_groups_and_names_each_bad_row() {
    let site = site_with("list.csv", PLAIN, "");
    site.write("more.csv", "title,word 1,word 2,word 3,word 4\nA,a,b,c,\nB,e,f,g,E\nC,i,j,k,l\nC,m,n,o,p\n");
    let refusal = site.refused("add links more.csv");
    assert_says(&refusal, &["\"A\" has only 3", "\"B\" has \"E\" twice", "with other words", "more.csv:5"]);
    site.ok("add links more.csv --skip-bad");
    assert!(site.files("content/links/groups").values().any(|list| list.ends_with(b"C,i|j|k|l\n")));
}

#[test]
fn a_list_that_makes_no_puzzle_is_an_error_and_a_small_one_a_warning() {
    let site = site_with("list.csv", PLAIN, "");
    assert_says(&site.ok("check"), &["too small to keep repeats apart", "content/links/groups"]);
    site.replace(LIST, "snare", "bass");
    assert_says(&site.refused("check"), &["links can make no puzzle", "content/links/groups"]);
}

#[test]
fn a_written_day_has_one_split_by_its_own_groups_and_the_lists() {
    let site = site_with("list.csv", PLAIN, "");
    let before = site.puzzles();
    let day = "content/links/puzzles/2026-01-13.csv";
    site.write(day, "title,words\nA,a|b|c|d\nB,e|f|g|h\nC,i|j|k|l\nD,m|n|o|p\n");
    let after = site.puzzles();
    assert_eq!(differing(&before, &after), ["links/2026-01-13"]);
    assert_eq!(after["links/2026-01-13"]["puzzle"]["groups"][3]["title"], "D");

    site.append(LIST, "Vowels and C,a|e|i|c,1\nOthers,b|d|f|j,1\nMore,g|h|k|l,1\n");
    assert_says(&site.refused("check"), &["split in two ways", "\"Vowels and C\" has a, e, i, c", day]);
}

#[test]
fn a_fix_changes_only_the_days_that_have_its_group() {
    let rows = (0..24).map(|n| format!("G{n},a{n}|b{n}|c{n}|d{n}|a{},{}\n", n + 1, n % 4 + 1));
    let site = site_with("list.csv", &format!("title,words,level\n{}", String::from_iter(rows)), "");
    let before = site.puzzles();
    let has_it = before.iter().filter(|(_, day)| day.to_string().contains("\"G9\""));
    let days = Vec::from_iter(has_it.map(|(day, _)| day.clone()));
    assert!(!days.is_empty());
    site.ok("fix links G9 --title Aardvarks --words a9|zz|c9|d9|a10");
    assert_eq!(differing(&before, &site.puzzles()), days);
}

#[test]
fn a_veto_keeps_its_groups_from_the_next_days_and_blames_no_list() {
    let rows = (0..260).map(|n| format!("G{n},a{n}|b{n}|c{n}|d{n},{}\n", n % 4 + 1));
    let site = site_with("list.csv", &format!("title,words,level\n{}", String::from_iter(rows)), "");
    site.ok("veto links 2026-01-14");
    assert!(!site.ok("check").contains("too small"));
    let week = site.ok("calendar links --from 2026-01-14 --days 8");
    let titles =
        Vec::from_iter(week.split_whitespace().filter(|word| word.starts_with('G') && *word != "Game"));
    assert_eq!((titles.len(), BTreeSet::from_iter(&titles).len()), (32, 32), "{week}");
}

#[test]
fn a_vetoed_day_that_repeats_another_too_soon_is_told_of() {
    let list = |count| {
        let rows = (0..count).map(|n| format!("G{n},a{n}|b{n}|c{n}|d{n},{}\n", n % 4 + 1));
        format!("title,words,level\n{}", String::from_iter(rows))
    };
    let (mut site, warning) =
        (site_with("list.csv", &list(600), ""), "after its veto, 2026-01-14 shares \"the ");
    assert!(!site.ok("veto links 2026-01-14").contains(warning));
    assert_says(&site.ok("check"), &["0 warnings"]);

    site.write("fewer.csv", list(40));
    assert_says(&site.ok("add links fewer.csv --replace"), &[warning, "content/links/vetoes.toml"]);
    assert!(!site.ok("undo").contains(warning));
    for line in ["undo 4", "check", "veto links 2026-01-14"] {
        assert_says(&site.ok(line), &[warning]);
    }
    site.today = "2026-01-13";
    assert!(!site.ok("check").contains(warning), "nothing can be done about a released day");
}
