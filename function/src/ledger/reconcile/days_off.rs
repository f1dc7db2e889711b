//! A backup has no calendars. But a streak that passed over some dates shows that they had no puzzle.

use std::collections::{BTreeMap, BTreeSet};

use almanac_games::calendar::Calendar;
use chrono::{Days, NaiveDate};

use crate::days::EVERY_DAY;
use crate::ledger::Profile;
use crate::ledger::result_record::ResultRecord;

/// For each game, the pairs of puzzles that are known to follow each other with days between.
#[derive(Default)]
pub(super) struct DaysOff(BTreeMap<String, BTreeSet<(NaiveDate, NaiveDate)>>);

impl DaysOff {
    /// Takes in one player's streaks, given their `results` in order of date.
    pub fn learn(&mut self, profile: &Profile, results: &[ResultRecord]) {
        for (game, standing) in &profile.games {
            let Some(streak) = standing.streak else { continue };
            let dates = results.iter().filter(|result| result.game == *game).map(|result| result.date);
            let dates = Vec::from_iter(dates.filter(|&date| date <= streak.last));
            // Results that the scan missed may have been the streak's, and no earlier one may stand in for them.
            let missed = standing.played.saturating_sub(dates.len());
            let run = &dates[dates.len().saturating_sub((streak.length as usize).saturating_sub(missed))..];
            for pair in run.windows(2).filter(|pair| (pair[1] - pair[0]).num_days() > 1) {
                self.0.entry(game.clone()).or_default().insert((pair[0], pair[1]));
            }
        }
    }

    pub fn calendar(&self, game: &str) -> Calendar {
        let mut calendar = EVERY_DAY.clone();
        for &(before, after) in self.0.get(game).into_iter().flatten() {
            calendar.skip(before + Days::new(1)..=after - Days::new(1));
        }
        calendar
    }
}
