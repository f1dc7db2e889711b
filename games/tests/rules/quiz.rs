use almanac_games::quiz::{Illegal, Puzzle, Quiz, QuizDealer, Verdict};
use almanac_games::{Deal, Dealer, Entry, Kind, Setup};
use serde_json::{Value, json};

fn row(prompt: &str, cue: &str, answers: &str) -> Entry {
    Entry { cue: cue.into(), answers: answers.split('|').map(Into::into).collect(), ..Entry::line(prompt) }
}

fn puzzle(options: Value, rows: &[Entry], seed: &str) -> Puzzle {
    let dealer = QuizDealer::new(crate::options(options)).unwrap();
    let rows: Vec<Entry> = rows.iter().map(|row| dealer.entry(row.clone()).unwrap()).collect();
    let rows: Vec<&Entry> = rows.iter().collect();
    dealer.deal(Deal { hand: &rows, pool: &rows, ..crate::deal(seed) })
}

#[test]
fn typed_answers_forgive_case_and_spacing_but_not_accents() {
    let rows = [row("ouvir", "eu", "ouço|oiço"), row("falar", "nós", "falámos"), row("ser", "eu", "sou")];
    let mut game = Quiz::start(&puzzle(json!({"typed": true}), &rows, ""), &Setup::default());
    assert_eq!(game.play(" OIC\u{327}O ".into()), Ok(Verdict::Right));
    assert_eq!(game.play("falamos".into()), Ok(Verdict::Accent));
    assert_eq!(game.play("s".repeat(201)), Err(Illegal::TooLong));
    assert_eq!(game.outcome(), None);
    assert_eq!(game.play(String::new()), Ok(Verdict::Wrong));
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.score, outcome.won, outcome.missed), (1, false, vec![1, 2]));
    assert_eq!(game.play("sou".into()), Err(Illegal::GameOver));
}

#[test]
fn fixed_choices_spell_the_answers_and_refuse_anything_else() {
    let puzzle = puzzle(json!({"choices": ["o", "a"]}), &[row("estudante", "", "O|A")], "");
    assert_eq!(puzzle.questions[0].answers, ["o", "a"]);
    let mut game = Quiz::start(&puzzle, &Setup::default());
    assert_eq!(game.play("os".into()), Err(Illegal::NotAChoice));
    assert_eq!(game.play("a".into()), Ok(Verdict::Right));
    assert!(game.outcome().unwrap().won);
}

#[test]
fn drawn_choices_hold_one_right_answer_and_wrong_ones_of_the_same_cue() {
    let rows: Vec<Entry> = (0..12)
        .flat_map(|n| ["city", "coin"].map(|cue| row(&format!("land {n}"), cue, &format!("{cue} {}", n / 2))))
        .collect();
    for seed in 0..20 {
        for question in puzzle(json!({}), &rows, &seed.to_string()).questions {
            let distinct: std::collections::BTreeSet<_> = question.choices.iter().collect();
            assert_eq!((question.choices.len(), distinct.len()), (4, 4));
            assert!(distinct.contains(&question.answers[0]));
            assert!(distinct.iter().all(|choice| choice.starts_with(&question.cue)));
        }
    }
}

#[test]
fn a_short_list_offers_the_choices_that_it_has() {
    let two = puzzle(json!({}), &[row("a", "", "true"), row("b", "", "false"), row("c", "", "TRUE")], "");
    assert!(two.questions.iter().all(|question| question.choices.len() == 2));
    assert!(puzzle(json!({}), &[row("a", "", "true")], "").questions[0].choices.is_empty());
}

#[test]
fn the_fingerprint_ignores_what_is_only_shown() {
    let id = |options, entry| crate::fingerprint::<Quiz>(&puzzle(options, &[entry], ""));
    let plain = id(json!({}), row("casa", "", "house|home"));
    let glossed = Entry { gloss: "x".into(), note: "y".into(), ..row("casa", "", "Home|House") };
    assert_eq!(id(json!({"ask": "In English?"}), glossed), plain);
    assert_ne!(id(json!({}), row("casa", "", "house")), plain);
}
