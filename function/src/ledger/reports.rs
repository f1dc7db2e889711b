//! Names that players have flagged for the publisher. There is one report for each flagged player, and only a name
//! that a public board shows can be flagged, so no number of keys makes the list longer than the boards.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::{DateTime, Days, NaiveDate, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Leader, Ledger, keys};
use crate::PlayerId;
use crate::store::{Expect, StoreError, Stored, retry};

/// How many names one player can report in a UTC day.
pub(crate) const MOST_REPORTS: u32 = 10;
/// How many reporters of one name are told apart, which keeps a report within one write unit.
const MOST_REPORTERS: usize = 50;
/// How long a report is kept after its last change.
const KEPT_FOR: TimeDelta = TimeDelta::days(90);

/// A name that waits for the publisher's decision.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whose it is.
    pub player: PlayerId,
    /// The name.
    pub name: String,
    /// How many players reported it, up to 50.
    pub reporters: usize,
    /// The game on whose board it was first reported.
    pub game: String,
    /// That board's date, or none for the streaks.
    pub date: Option<NaiveDate>,
}

#[derive(Serialize, Deserialize)]
struct ReportRecord {
    player: PlayerId,
    name: String,
    game: String,
    date: Option<NaiveDate>,
    reporters: BTreeSet<String>,
    dismissed: bool,
}

/// What became of a player's report.
pub(crate) enum Filing {
    Taken,
    /// They have used up the day's reports, until this time.
    TooMany(DateTime<Utc>),
}

/// Tells one player from others on one subject. It is too short to name them, so erasure need not find it.
fn pseudonym(reporter: PlayerId, subject: impl std::fmt::Display) -> String {
    hex::encode(&Sha256::digest(format!("{reporter}/{subject}"))[..4])
}

impl Ledger {
    /// Flags the `rows` of one name on a board. A repeat, or a report of a name that was dismissed, changes nothing.
    pub(crate) async fn report(
        &self,
        reporter: PlayerId,
        game: &str,
        date: Option<NaiveDate>,
        rows: &[Leader],
    ) -> Result<Filing, StoreError> {
        let reporter = self.account(reporter).await?.id;
        retry(|| async {
            let (now, mut batch) = (self.now(), self.records.batch());
            let keys = Vec::from_iter(rows.iter().map(|row| keys::report(row.player)));
            for (row, stored) in rows.iter().zip(self.records.read_all::<ReportRecord>(&keys).await?) {
                let mut record =
                    stored.value.filter(|record| record.name == row.name).unwrap_or_else(|| ReportRecord {
                        player: row.player,
                        name: row.name.clone(),
                        game: game.to_owned(),
                        date,
                        reporters: BTreeSet::new(),
                        dismissed: false,
                    });
                let takes_more = !record.dismissed && record.reporters.len() < MOST_REPORTERS;
                if takes_more && record.reporters.insert(pseudonym(reporter, row.player)) {
                    batch.put_until(keys::report(row.player), &record, stored.seen, now + KEPT_FOR);
                }
            }
            if batch.actions() == 0 {
                return Ok(Filing::Taken);
            }

            let tomorrow = (now.date_naive() + Days::new(1)).and_time(NaiveTime::MIN).and_utc();
            let allowance = keys::reporter(&pseudonym(reporter, now.date_naive()));
            let Stored::<u32> { value, seen } = self.records.read(&allowance).await?;
            let made = value.unwrap_or(0);
            if made >= MOST_REPORTS {
                return Ok(Filing::TooMany(tomorrow));
            }
            batch.put_until(allowance, &(made + 1), seen, tomorrow);
            self.records.commit(batch).await.map(|()| Filing::Taken)
        })
        .await
    }

    /// The reports that are not dismissed, of names that their players still show. The most reported is first.
    pub async fn reports(&self) -> Result<Vec<Report>, StoreError> {
        let mut reports = Vec::new();
        for (record, _) in self.records.list::<ReportRecord>(&keys::reports()).await? {
            let ReportRecord { player, name, game, date, reporters, dismissed } = record;
            if !dismissed && self.account(player).await?.profile.public_name() == Some(&name) {
                reports.push(Report { player, name, reporters: reporters.len(), game, date });
            }
        }
        reports.sort_by_key(|report| Reverse(report.reporters));
        Ok(reports)
    }

    /// Lets the name in a [`Report::player`]'s report stand, and takes no more reports of it for 90 days. Says whether
    /// there was one.
    pub async fn dismiss_report(&self, player: PlayerId) -> Result<bool, StoreError> {
        let key = keys::report(player);
        let Some(record) = self.records.read::<ReportRecord>(&key).await?.value else { return Ok(false) };
        let mut batch = self.records.batch();
        batch.put_until(
            key,
            &ReportRecord { dismissed: true, ..record },
            Expect::Anything,
            self.now() + KEPT_FOR,
        );
        self.records.commit(batch).await.map(|()| true)
    }
}
