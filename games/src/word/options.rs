//! Word's options.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Direction;
use super::compose::Compose;

/// Word's keys in `game.toml`. Those that are `None` are left out of a new game's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub(super) length: usize,
    pub(super) guesses: usize,
    pub(super) any_guess: bool,
    /// The alphabet. By default, the keys of `keyboard`.
    pub(super) letters: Option<String>,
    /// The rows of keys. Letters that it lacks are put after them.
    pub(super) keyboard: Option<Vec<String>>,
    pub(super) fold: BTreeMap<String, String>,
    pub(super) capitals: BTreeMap<String, String>,
    pub(super) direction: Direction,
    /// Runs of letters that are one tile and one key.
    pub(super) digraphs: Vec<String>,
    pub(super) compose: Option<Compose>,
    /// Spellings that stand for others, such as `œ` for `oe`.
    pub(super) rewrite: BTreeMap<String, String>,
    /// The forms that letters are shown in at the end of a word.
    pub(super) finals: BTreeMap<String, String>,
    /// Whether the answer is revealed without its accents, as Greek capitals are written.
    pub(super) bare_capitals: Option<bool>,
    pub(super) adopt_stats: Option<bool>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            length: 5,
            guesses: 6,
            any_guess: false,
            letters: None,
            keyboard: None,
            fold: BTreeMap::new(),
            capitals: BTreeMap::new(),
            direction: Direction::Ltr,
            digraphs: Vec::new(),
            compose: None,
            rewrite: BTreeMap::new(),
            finals: BTreeMap::new(),
            bare_capitals: None,
            adopt_stats: None,
        }
    }
}
