//! A run's figures. This is also the format of its file.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::figures;
use super::line::{self, Line, MAX_SECONDS, Value};
use super::number::MAX_DIGITS;

const FORMAT: u32 = 1;
const MAX_COLUMNS: usize = 100;

/// The stats being timed, and the clock as it was last saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    format: u32,
    /// Taken from the file's name, so that a file can be copied or renamed.
    #[serde(skip)]
    pub(super) name: String,
    pub(super) columns: Vec<Column>,
    /// What the clock read at the last entry, in whole seconds. Final rates are over this time.
    pub(super) measured: u32,
    clock_ms: u64,
    pub(super) paused: bool,
    pub(super) finished: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Column {
    pub name: String,
    pub start: Decimal,
    pub latest: Decimal,
    /// What the clock read when the column was added. Its rates count from then.
    pub since: u32,
}

impl Column {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    pub fn change(&self) -> Decimal {
        self.latest - self.start
    }

    pub fn per_second(&self, clock: u32) -> Option<Decimal> {
        self.per(1, clock)
    }

    pub fn per_hour(&self, clock: u32) -> Option<Decimal> {
        self.per(3600, clock)
    }

    /// There is no rate until a whole second has passed.
    fn per(&self, seconds: u32, clock: u32) -> Option<Decimal> {
        (self.change() * Decimal::from(seconds)).checked_div(clock.saturating_sub(self.since).into())
    }
}

impl Run {
    /// A run with the starting values of a line such as `40,582 xp 207 potions`.
    pub fn start(line: &str) -> Result<Self> {
        let expected = "expected starting values, each with a name, such as `40,582 xp 207 potions`";
        let Line::Totals(totals) = line::parse(line)? else { bail!(expected) };
        ensure!(!totals.values.is_empty() && totals.time.is_none() && !totals.finish, expected);
        if let Some(value) = totals.values.iter().find(|value| value.name.is_none()) {
            bail!("{} needs a name after it, as in `40,582 xp`", figures::total(value.number));
        }
        let mut run = Self {
            format: FORMAT,
            name: String::new(),
            columns: Vec::new(),
            measured: 0,
            clock_ms: 0,
            paused: false,
            finished: false,
        };
        run.record(&totals.values, 0)?;
        Ok(run)
    }

    /// Reads a saved run.
    pub fn from_json(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let Header { format } = serde_json::from_str(text)?;
        ensure!(format == FORMAT, "it is in format {format}, and this stat-timer reads format {FORMAT}");
        let run: Self = serde_json::from_str(text)?;
        run.columns.iter().try_for_each(|column| line::name(&column.name).map(drop))?;
        let limit = Decimal::from(10_u64.pow(MAX_DIGITS as u32));
        ensure!(
            run.columns.len() <= MAX_COLUMNS
                && run.columns.iter().all(|column| column.start.abs().max(column.latest.abs()) < limit)
                && run.clock().as_secs().max(run.measured.into()) <= (2 * MAX_SECONDS).into(),
            "its figures are past the limits"
        );
        Ok(run)
    }

    pub(super) fn clock(&self) -> Duration {
        Duration::from_millis(self.clock_ms)
    }

    pub(super) fn set_clock(&mut self, clock: Duration) {
        self.clock_ms = clock.as_millis() as u64;
    }

    /// Takes all of a line's totals, or none of them.
    pub(super) fn record(&mut self, values: &[Value], clock: u32) -> Result<()> {
        let (mut columns, mut given) = (self.columns.clone(), Vec::new());
        for (position, Value { number, name, is_abbreviated }) in values.iter().enumerate() {
            let index = match name {
                None if position < self.columns.len() => position,
                None => bail!(
                    "{} has no column to go in: the order is {}, and a new one needs a name",
                    figures::total(*number),
                    self.column_names()
                ),
                Some(name) if *is_abbreviated && !self.columns.is_empty() && !self.has_column(name) => bail!(
                    "{number}{name} is unclear: write the number in full, or `{number} {name}` to add that column"
                ),
                Some(name) => columns.iter().position(|column| column.is_named(name)).unwrap_or_else(|| {
                    columns.push(Column {
                        name: name.clone(),
                        start: *number,
                        latest: *number,
                        since: clock,
                    });
                    columns.len() - 1
                }),
            };
            ensure!(columns.len() <= MAX_COLUMNS, "the run would pass the limit of {MAX_COLUMNS} columns");
            ensure!(!given.contains(&index), "the line has two values for {}", columns[index].name);
            given.push(index);
            columns[index].latest = *number;
        }
        (self.columns, self.measured) = (columns, clock);
        Ok(())
    }

    fn has_column(&self, name: &str) -> bool {
        self.columns.iter().any(|column| column.is_named(name))
    }

    pub(super) fn column_names(&self) -> String {
        self.columns.iter().map(|column| column.name.as_str()).collect::<Vec<_>>().join(", ")
    }
}
