//! Saying why a released day would change, and what to do instead.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use chrono::{Days, NaiveDate};

use super::inputs::{CALENDAR, Digest, ORDER, inputs};
use super::{Change, LOCK_FILE, Lock};
use crate::content::{MEDIA_FOLDER, SITE_FILE, Seed, WRITTEN_FOLDER};
use crate::game::{Game, KindName};
use crate::{Place, Problem};

/// A game whose first changed day is `date`.
pub(crate) struct Case<'a, K> {
    pub lock: &'a Lock,
    pub game: &'a Game<K>,
    pub seed: &'a Seed,
    pub date: NaiveDate,
    /// The first day that can still change.
    pub open: NaiveDate,
    /// Whether it differs from the lock, and not only from what was published.
    pub is_locked: bool,
}

impl<K: KindName> Case<'_, K> {
    fn file(&self, name: &str) -> Place {
        Place::file(format!("content/{}/{name}", self.game.slug))
    }

    fn recorded(&self) -> impl Iterator<Item = (&(NaiveDate, String), &Digest)> {
        self.lock.inputs.get(&self.game.slug).into_iter().flatten()
    }

    /// Where to look, what happened there, and what to do.
    pub fn likely_cause(&self, change: &Change) -> Problem {
        let Self { game, date, open, .. } = *self;
        let settings = self.file("game.toml");
        let start = self.recorded().find(|(key, digest)| key.1 == "seed" && digest.count > 0);
        if let Some(start) = start.map(|(key, _)| key.0).filter(|start| *start != game.start) {
            let fix = format!("put `start` back to {start}, here or in {SITE_FILE}");
            return settings.error("`start` has moved", fix);
        }
        let was_written =
            self.recorded().any(|(key, digest)| key.0 == date && key.1 == WRITTEN_FOLDER && digest.count > 0);
        let redate =
            format!("put that back, and make the change from {open} or later, in a [from.{open}] table");
        match (change, game.schedule.written.get(&date)) {
            (Change::Altered(_), _) => self.changed_input(),
            (Change::Gone(_), _) if date < game.start => {
                settings.error("`start` has moved", format!("put `start` back, here or in {SITE_FILE}"))
            }
            (Change::Gone(_), _) if game.end.is_some_and(|end| end < date) => {
                let fix = format!("end the game on its last released day, {}, or later", open - Days::new(1));
                settings.error("`end` is before it", fix)
            }
            (Change::Gone(_), None) if was_written => {
                self.file(WRITTEN_FOLDER).error("its written puzzle is gone", "put it back")
            }
            (Change::Gone(_), _) => {
                settings.error("`days` or `skip` leaves that day out, or its written puzzle is gone", redate)
            }
            (Change::Added, Some(written)) => {
                written.place.error("that day had no puzzle", format!("name this file for {open} or later"))
            }
            (Change::Added, None) => settings.error("`days`, `skip` or `end` has changed", redate),
            (Change::Renumbered(number), _) => settings.error(
                "`first_number` has changed",
                format!("put it back to {number}; only a new game, say from {open}, can have a new count"),
            ),
        }
    }

    /// The cause of another deal on a day that the game still has.
    fn changed_input(&self) -> Problem {
        let Self { lock, game, seed, date, .. } = *self;
        let Some(recorded) = lock.inputs.get(&game.slug) else {
            let cause =
                "a list, an option, the seed or a secret has changed, and the lock has no record of them";
            let fix =
                "undo that change; if the lock has lost lines, restore it from version control or a backup";
            return Place::file(LOCK_FILE).error(cause, fix);
        };
        let current = inputs(game, seed);
        let was = |key| recorded.get(key).cloned().unwrap_or_else(Digest::none);
        let now = |key| current.get(key).map_or_else(Digest::none, |(digest, _)| digest.clone());
        let keys: BTreeSet<_> = recorded.keys().chain(current.keys()).collect();
        // An order that comes or goes does so with its list, or with `deal`.
        let differing = keys.into_iter().filter(|key| {
            let is_cause = key.1 != CALENDAR && (key.1 != ORDER || was(key).count == now(key).count);
            key.0 <= date && was(key) != now(key) && is_cause
        });
        // Options that are only shown can change harmlessly, so any other difference is the likelier cause.
        let input = differing.max_by_key(|(from, name)| {
            (name == "seed", name != "options", *from, name != MEDIA_FOLDER && name != ORDER)
        });
        // A wrong secret changes the very first puzzle that it counts for.
        let secret = seed.secrets.iter().rev().find(|secret| {
            let is_first = game.calendar().days(secret.from..=date).next() == Some(date);
            is_first && !lock.secrets.contains_key(&secret.variable)
        });

        let mut problem = match (input, secret) {
            (Some(key @ (from, name)), _) => {
                let place = current.get(key).map_or_else(
                    || match name.as_str() {
                        "options" | "dealing" => self.file("game.toml"),
                        "pins" | "fixes" | "vetoes" => self.file(&format!("{name}.toml")),
                        _ => self.file(name),
                    },
                    |(_, place)| place.clone(),
                );
                self.explain(name, *from, was(key).count, now(key).count).at(&place)
            }
            (None, Some(secret)) => {
                let (variable, open) = (&secret.variable, self.open);
                return Place::file(SITE_FILE).error(
                    format!("most likely the secret {variable} has the wrong value, or is new"),
                    format!(
                        "set {variable} to the value that it had when the site was published; take a new secret \
                         up from {open} or later"
                    ),
                );
            }
            (None, None) if self.is_locked => Place::file(LOCK_FILE).error(
                "its lists and options are as they were locked",
                "check the dates in `secrets`, and that the lock belongs to this site and was not edited",
            ),
            (None, None) => Place::file(format!("content/{}", game.slug)).error(
                "a list, an option, a pin or a secret that it was dealt from has changed or is gone",
                format!("put it back, and make the change from {} or later", self.open),
            ),
        };
        if let Some(secret) = secret {
            problem.cause += &format!("; or else the secret {} has the wrong value", secret.variable);
        }
        problem
    }

    /// What happened to the input `name` dated `from`, which had `was` lines and has `now`.
    fn explain(&self, name: &str, from: NaiveDate, was: usize, now: usize) -> Problem {
        let (slug, open) = (&self.game.slug, self.open);
        let later = format!("in a new file named for {open} or later");
        let retire = format!("to stop dealing an entry, list it in content/{slug}/retired/, {later}");
        let redate = format!("put it back, and change it from {open} or later in a [from.DATE] table");
        let (cause, fix): (&str, String) = match (name, now.cmp(&was)) {
            ("seed", _) => {
                ("`seed` has changed", "put it back; to hide the future, add a secret under `secrets`".into())
            }
            ("options", _) => ("an option has changed", redate),
            ("dealing", _) => ("`deal`, `focus` or `review` has changed", redate),
            (ORDER, _) => (
                "the lines of an old list are in another order, and this game deals them as listed",
                format!("put them back; to choose a day's entry, pin it on {open} or later"),
            ),
            ("pins", _) => (
                "the pin of a released day has changed",
                format!(
                    "put it back, and pin only days from {open} on; `almanac fix` replaces a released entry and \
                     moves no other"
                ),
            ),
            ("vetoes", _) => (
                "the veto of a released day was added, changed or removed",
                format!("undo that, and veto only days from {open} on"),
            ),
            ("fixes", _) => {
                ("the fixes have changed", "put them back, and make corrections with `almanac fix`".into())
            }
            (MEDIA_FOLDER, _) => (
                "a picture or a sound was replaced",
                format!(
                    "put it back, and give the question another with `almanac fix {slug} ENTRY --picture FILE`"
                ),
            ),
            (WRITTEN_FOLDER, _) => (
                "the written puzzle of a released day was added, changed or removed",
                format!("undo that, and write puzzles only for days from {open} on"),
            ),
            _ if was == 0 && self.is_locked => {
                ("this file is new, and dated on a released day", format!("put its lines {later}"))
            }
            _ if was == 0 => (
                "this file is new or has changed, and is dated on a released day",
                format!(
                    "rename it for {open} or later; if it was published with other lines, put those back"
                ),
            ),
            _ if now == 0 => {
                return Problem::new(
                    format!("the list dated {from} is gone"),
                    format!("put it back; {retire}"),
                );
            }
            (_, Ordering::Greater) => {
                ("lines were added to an old list", format!("put them {later}, as `almanac add` does"))
            }
            ("retired", _) => (
                "an old retirement has changed",
                format!("put it back; to deal an entry again, list it {later}"),
            ),
            _ if Some(name) == self.game.schedule.spec.dictionary => {
                ("a guess was changed or deleted", "put it back: guesses are only ever added".into())
            }
            (_, Ordering::Less) => ("a line was deleted from an old list", format!("put it back; {retire}")),
            (_, Ordering::Equal) => (
                "a line of an old list was edited",
                format!("put it back, and correct it with `almanac fix {slug} ENTRY`; {retire}"),
            ),
        };
        Problem::new(cause, fix)
    }
}
