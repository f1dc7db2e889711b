//! A list of questions, in any layout that a quiz takes, as the list of another kind.

use std::sync::LazyLock;

use almanac_games::quiz::v2::Quiz;
use almanac_games::{Item, Kind, Role};

use super::Hints;
use super::mapping::Mapping;
use super::notes::Notes;
use super::table::Header;
use crate::Problem;
use crate::content::Media;
use crate::input::Listed;
use crate::kind_spec::KindSpec;

pub(super) static QUIZ: LazyLock<KindSpec> =
    LazyLock::new(|| KindSpec::of(Quiz::NAME.parse().expect("the quiz is a kind")));

impl KindSpec {
    /// See [`almanac_games::Column::in_quiz`].
    pub(super) fn takes_questions(&self) -> bool {
        self.columns.iter().all(|column| !column.quiz_columns.is_empty())
    }
}

/// Whether the publisher has said which columns are a question's.
pub(super) fn names_columns(hints: &Hints) -> bool {
    hints.prompt.is_some() || !hints.answers.is_empty() || !hints.choices.is_empty()
}

pub(super) fn has_headings(mapping: &Mapping<'_>) -> bool {
    mapping.header.is_some() || matches!(mapping.table.header, Header::Given(_))
}

/// With no headings, as on cards, the first side is the answer unless it is much the longer.
fn has_answers_first(questions: &[Listed], mapping: &Mapping<'_>, hints: &Hints) -> bool {
    let prompts: usize = questions.iter().map(|row| row.item.head().chars().count()).sum();
    let answers = questions.iter().flat_map(|row| row.item.values(Role::Answers));
    let answers: usize = answers.map(|answer| answer.chars().count()).sum();
    !has_headings(mapping) && !names_columns(hints) && 2 * prompts <= 3 * answers
}

/// Makes each question a row of `spec`. Takes out those that depend on a picture or a sound, and gives their problems.
pub(super) fn recast(
    questions: &mut Vec<Listed>,
    spec: &KindSpec,
    mapping: &Mapping<'_>,
    hints: &Hints,
    notes: &mut Notes,
) -> Vec<Problem> {
    let is_turned = has_answers_first(questions, mapping, hints);
    let source = |name: &'static str| match name {
        "prompt" if is_turned => "answer",
        "answer" if is_turned => "prompt",
        other => other,
    };
    let kind = spec.kind.name();
    let became = spec
        .columns
        .iter()
        .map(|column| format!("its {} is the {}", source(column.quiz_columns[0]), column.name));
    let swap = if has_headings(mapping) || names_columns(hints) {
        ""
    } else {
        "; --prompt and --answer name other columns"
    };
    notes.add(format!(
        "each row was read as a question: in the {kind}, {}{swap}",
        Vec::from_iter(became).join(" and ")
    ));

    let shown = questions.extract_if(.., |row| Media::names(&row.item).next().is_some());
    let problems = Vec::from_iter(shown.map(|row| {
        row.place.error(
            format!("\"{}\" has a picture or a sound, which a {kind} can't show", row.item),
            "put it in words",
        )
    }));
    for question in questions {
        let mut item = Item::new(spec.columns);
        for column in spec.columns {
            let texts =
                column.quiz_columns.iter().map(|name| question.item.text(source(name)).replace('\n', " "));
            let text =
                texts.reduce(|text, more| if more.is_empty() { text } else { format!("{text} ({more})") });
            item.set(column.name, text.unwrap_or_default());
        }
        question.item = item;
    }
    problems
}
