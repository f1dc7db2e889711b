//! Putting an edition's days in the lock: those that are newly released, and changes that the publisher means.

use chrono::NaiveDate;

use crate::lock::{Change, IdsByDate, Lock, Rewrite};
use crate::{Edition, KindName, Problems};

impl Lock {
    /// Locks every released puzzle of `edition` that is not locked yet, and gives the number of days.
    /// [Check](Self::check) it first.
    pub fn add_released(&mut self, edition: &Edition<'_, impl KindName>) -> usize {
        let released = edition.released();
        let mut days = self.unlocked(edition, released);
        let count = days.len();
        let Some(last_puzzle) = self.last_puzzle().max(days.keys().next_back().copied()) else { return 0 };
        // That a day had no puzzle is history too.
        if self.last() < Some(released) && edition.site.games.iter().any(|game| !game.calendar().is_plain()) {
            days.entry(released).or_default();
        }
        let last = self.last().max(days.keys().next_back().copied()).unwrap_or(last_puzzle);
        self.record_secrets(&edition.site.seed, last_puzzle);
        self.record_inputs(&edition.site.games, &edition.site.seed, last);
        self.append_days(&days);
        count
    }

    /// The puzzles up to `last` that are not locked.
    fn unlocked<'a>(&self, edition: &'a Edition<'_, impl KindName>, last: NaiveDate) -> IdsByDate<'a> {
        let mut days = IdsByDate::new();
        for (game, dealt) in edition.games() {
            let dealt = dealt.iter().take_while(|day| day.date <= last);
            for day in dealt.filter(|day| self.ids(&game.slug, day.date).is_empty()) {
                days.entry(day.date).or_default().insert(&game.slug, &day.id);
            }
        }
        days
    }

    /// Accepts what `edition` has for one day, in place of what is locked or was `published`. False if it is no
    /// different.
    pub(crate) fn accept(
        &mut self,
        edition: &Edition<'_, impl KindName>,
        published: &[Rewrite],
        slug: &str,
        date: NaiveDate,
    ) -> Result<bool, Problems> {
        let (site, locked) = (edition.site, self.rewrites(edition));
        let id = site.day(slug, date)?.id;
        let rewrites = Vec::from_iter(locked.iter().chain(published));
        let of_the_game = rewrites.iter().filter(|rewrite| rewrite.game == slug);
        let changes = Vec::from_iter(of_the_game.filter_map(|rewrite| rewrite.days.get(&date)));
        if changes.is_empty() {
            return Ok(self.amend(slug, date, &id)?);
        }
        if self.ids(slug, date).is_empty() {
            self.catch_up(edition, &rewrites, date);
        }
        for change in changes {
            // With the published id in the lock, every later comparison knows that it was replaced on purpose.
            if let Some(lost) = change.lost().filter(|lost| !self.ids(slug, date).contains(lost)) {
                self.append_amendment(slug, date, lost);
            }
            if matches!(change, Change::Renumbered(_)) {
                self.record_calendar(site.game(slug)?, &site.seed);
            }
        }
        self.append_amendment(slug, date, &id);
        Ok(true)
    }

    /// Locks the days up to `date` as players had them, so that one can be amended and the lock has no gap.
    fn catch_up(&mut self, edition: &Edition<'_, impl KindName>, rewrites: &[&Rewrite], date: NaiveDate) {
        let last = self.last().map_or(date, |last| last.max(date));
        let mut days = self.unlocked(edition, last);
        for Rewrite { game, days: changes } in rewrites {
            for (date, change) in changes.range(..=last).filter(|(date, _)| self.ids(game, **date).is_empty())
            {
                let prints = days.entry(*date).or_default();
                match change {
                    Change::Altered(id) | Change::Gone(id) => _ = prints.insert(game, id),
                    Change::Added => _ = prints.remove(game.as_str()),
                    Change::Renumbered(_) => {}
                }
            }
        }
        days.retain(|_, prints| !prints.is_empty());
        let last_puzzle = days.keys().next_back().map_or(date, |last| date.max(*last));
        self.record_secrets(&edition.site.seed, last_puzzle);
        self.append_days(&days);
    }
}
