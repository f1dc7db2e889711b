//! The lines that a lock gains as days are released.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::Lock;
use super::inputs::{CALENDAR, Digest, inputs};
use crate::content::Seed;
use crate::{Game, KindName};

/// Ids by date and game.
pub(crate) type IdsByDate<'a> = BTreeMap<NaiveDate, BTreeMap<&'a str, &'a str>>;

impl Lock {
    pub(crate) fn append_days(&mut self, days: &IdsByDate<'_>) {
        let before = self.last;
        for (date, prints) in days {
            let prints: String = prints.iter().map(|(game, id)| format!(" {game}={id}")).collect();
            self.append(&format!("{}{date}{prints}", if Some(*date) <= before { "added " } else { "" }));
        }
    }

    /// Notes the secrets that the puzzle of `last` was dealt with. Until a puzzle has proved one right, it may be a slip.
    pub(crate) fn record_secrets(&mut self, seed: &Seed, last: NaiveDate) {
        for secret in seed.secrets.iter().filter(|secret| secret.from <= last) {
            if self.secrets.get(&secret.variable) != Some(&secret.check_value()) {
                self.append(&format!("secret {} {}", secret.variable, secret.check_value()));
            }
        }
    }

    /// Notes the lists and options that the days up to `last` were dealt from.
    pub(crate) fn record_inputs(&mut self, games: &[Game<impl KindName>], seed: &Seed, last: NaiveDate) {
        for game in games.iter().filter(|game| game.start <= last) {
            self.record(game, seed, |date, _| date <= last);
        }
    }

    /// Notes a game's new first number. One that has no inputs yet gets them all with its next days.
    pub(crate) fn record_calendar(&mut self, game: &Game<impl KindName>, seed: &Seed) {
        if self.inputs.contains_key(&game.slug) {
            self.record(game, seed, |_, name| name == CALENDAR);
        }
    }

    /// Notes those of a game's inputs that `wanted` picks by date and name.
    fn record(&mut self, game: &Game<impl KindName>, seed: &Seed, wanted: impl Fn(NaiveDate, &str) -> bool) {
        let recorded = self.inputs.get(&game.slug).cloned().unwrap_or_default();
        let mut current: BTreeMap<_, _> = recorded.keys().map(|key| (key.clone(), Digest::none())).collect();
        current.extend(inputs(game, seed).into_iter().map(|(key, (digest, _))| (key, digest)));
        for (key @ (date, name), digest) in &current {
            if wanted(*date, name) && recorded.get(key) != Some(digest) {
                self.append(&format!("input {} {date} {name} {} {}", game.slug, digest.count, digest.hash));
            }
        }
    }
}
