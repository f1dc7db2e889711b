//! A day's questions, as they are published.

use serde::{Deserialize, Serialize};

use crate::text::{comparable, tidy};

/// A day of a quiz.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The questions, in the order asked.
    pub questions: Vec<Question>,
    /// The letters on the accent bar.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accents: Vec<String>,
    /// The instruction above each question.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ask: String,
    /// How a right answer is shown, such as `{answer} {prompt}`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reveal: String,
    /// The language of prompts and answers, where it is not the interface's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prompt_language: String,
}

/// One question.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// What is asked. It may be empty beside a picture or a sound.
    pub prompt: String,
    /// Every right answer.
    pub answers: Vec<String>,
    /// What tells it apart from others with this prompt.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub cue: String,
    /// What the player picks from. With none, the answer is typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
    /// A translation or hint.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub gloss: String,
    /// A remark for after the answer.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The address of a picture, relative to `puzzle.json`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub picture: String,
    /// What the picture shows or the sound is, for those who can't see or hear it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub alt: String,
    /// The address of a sound, relative to `puzzle.json`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub audio: String,
    /// What tells it apart from questions that differ only in their choices. It is not shown.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub variant: String,
}

/// The place of the choice that `text` means. Case counts only between choices that differ in nothing else.
pub(super) fn pick(choices: &[impl AsRef<str>], text: &str) -> Option<usize> {
    [tidy, comparable].into_iter().find_map(|spell| {
        let wanted = spell(text);
        choices.iter().position(|choice| spell(choice.as_ref()) == wanted)
    })
}
