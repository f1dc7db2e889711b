//! Adding released days to a lock.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::Lock;
use super::inputs::{Digest, inputs};
use crate::content::Seed;
use crate::{Edition, Game, KindName};

/// Ids by date and game.
pub(super) type IdsByDate<'a> = BTreeMap<NaiveDate, BTreeMap<&'a str, &'a str>>;

impl Lock {
    /// Locks every released puzzle of `edition` that is not locked yet, and gives the number of days.
    /// [Check](Self::check) it first.
    pub fn add_released(&mut self, edition: &Edition<'_, impl KindName>) -> usize {
        let released = edition.released();
        let mut days = self.unlocked(edition, released);
        let count = days.len();
        let Some(last_puzzle) = self.last_puzzle.max(days.keys().next_back().copied()) else { return 0 };
        // That a day had no puzzle is history too.
        if self.last < Some(released) && edition.site.games.iter().any(|game| !game.calendar().is_plain()) {
            days.entry(released).or_default();
        }
        let last = self.last.max(days.keys().next_back().copied()).unwrap_or(last_puzzle);
        self.record_secrets(&edition.site.seed, last_puzzle);
        self.record_inputs(edition, last);
        self.append_days(&days);
        count
    }

    /// The puzzles up to `last` that are not locked.
    pub(super) fn unlocked<'a>(
        &self,
        edition: &'a Edition<'_, impl KindName>,
        last: NaiveDate,
    ) -> IdsByDate<'a> {
        let mut days = IdsByDate::new();
        for (game, dealt) in edition.games() {
            let dealt = dealt.iter().take_while(|day| day.date <= last);
            for day in dealt.filter(|day| self.ids(&game.slug, day.date).is_empty()) {
                days.entry(day.date).or_default().insert(&game.slug, &day.id);
            }
        }
        days
    }

    pub(super) fn append_days(&mut self, days: &IdsByDate<'_>) {
        let before = self.last;
        for (date, prints) in days {
            let prints: String = prints.iter().map(|(game, id)| format!(" {game}={id}")).collect();
            self.append(&format!("{}{date}{prints}", if Some(*date) <= before { "added " } else { "" }));
        }
    }

    /// Notes the secrets that the puzzle of `last` was dealt with. Until a puzzle has proved one right, it may be a slip.
    pub(super) fn record_secrets(&mut self, seed: &Seed, last: NaiveDate) {
        for secret in seed.secrets.iter().filter(|secret| secret.from <= last) {
            if self.secrets.get(&secret.variable) != Some(&secret.check_value()) {
                self.append(&format!("secret {} {}", secret.variable, secret.check_value()));
            }
        }
    }

    /// Notes the lists and options that the days up to `last` were dealt from.
    pub(crate) fn record_inputs(&mut self, edition: &Edition<'_, impl KindName>, last: NaiveDate) {
        for game in edition.site.games.iter().filter(|game| game.start <= last) {
            self.record(game, &edition.site.seed, |date, _| date <= last);
        }
    }

    /// Notes those of a game's inputs that `wanted` picks by date and name.
    pub(super) fn record(
        &mut self,
        game: &Game<impl KindName>,
        seed: &Seed,
        wanted: impl Fn(NaiveDate, &str) -> bool,
    ) {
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
