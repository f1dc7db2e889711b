//! A row's answers and choices, as its cells have them.

use super::split::{unlabelled, unnumbered};
use super::table::Field;

/// What a row says about its answers.
#[derive(Debug, Default)]
pub(super) struct Offer {
    pub right: Vec<Field>,
    pub wrong: Vec<String>,
    /// By column, so some may be empty.
    pub choices: Vec<String>,
}

impl Offer {
    pub fn has_choices(&self) -> bool {
        self.choices.iter().any(|choice| !choice.is_empty())
    }

    pub fn answers(&self) -> impl Iterator<Item = &str> {
        self.right.iter().flat_map(Field::values).map(String::as_str).filter(|answer| !answer.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.answers().next().is_none() && self.wrong.iter().all(String::is_empty) && !self.has_choices()
    }

    /// Takes "A) " or "1) " and so on from choices that all have theirs.
    pub fn drop_labels(&mut self) {
        let bare = self.choices.iter().zip(0..).map(|(choice, place)| match choice.as_str() {
            "" => Some(""),
            choice => unlabelled(choice, place).or_else(|| unnumbered(choice, place)),
        });
        if let Some(bare) = bare.map(|choice| choice.map(str::to_owned)).collect::<Option<Vec<_>>>() {
            self.choices = bare;
        }
    }
}
