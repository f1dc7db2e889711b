//! A running API with a site of its own, and players who call it.

mod answer;
mod client;
pub mod dynamo;
pub mod faults;
mod lambda;
pub mod openapi;
mod process;
pub mod proxy;
pub mod site;

use std::sync::Arc;
use std::time::Duration;

use almanac_function::backup::{Backup, Writer};
use almanac_function::ledger::Ledger;
use almanac_function::site::Site;
use almanac_function::store::{Embedded, Entry, Records, Scan};
use almanac_function::{Api, Clock, Settings};
use chrono::{DateTime, NaiveDate, Utc};
use futures::TryStreamExt;
use serde_json::Value;
use tempfile::TempDir;

pub use self::answer::Answer;
pub use self::client::Player;
use self::client::Transport;
use self::dynamo::Table;
use self::faults::Interruptible;
pub use self::lambda::Lambda;
use self::site::Published;

/// Runs each `async fn(World)` on both stores.
macro_rules! on_both_stores {
    ($($test:ident),* $(,)?) => { $(mod $test { at_homes!($test: embedded Embedded, dynamodb Dynamo); })* };
}

/// Runs each `async fn(World)` on both stores, and through `bootstrap`.
macro_rules! everywhere {
    ($($test:ident),* $(,)?) => {
        $(mod $test { at_homes!($test: embedded Embedded, dynamodb Dynamo, lambda Lambda); })*
    };
}

macro_rules! at_homes {
    ($test:ident: $($name:ident $home:ident),*) => {
        $(#[tokio::test]
        async fn $name() {
            super::$test(crate::harness::World::new(crate::harness::Home::$home).await).await;
        })*
    };
}

/// The date on which a world begins, at noon UTC. The day before and the day after are open too.
pub const TODAY: &str = "2026-03-10";

/// The public boards of `word`: today's, and the streaks.
pub const BOARD: &str = "/games/word/days/2026-03-10";
pub const STREAKS: &str = "/games/word/streaks";

/// Waits until a site that was just read may be read again. That goes by the system's monotonic clock, and a test that
/// waits too long passes all the same.
pub async fn outlast_the_cached_site() {
    tokio::time::sleep(Duration::from_secs(2)).await;
}

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// A public board without its rows' ids, which differ from run to run. Each row must have one.
pub fn without_rows(mut board: Value) -> Value {
    let rows = board.as_object_mut().unwrap().remove("rows").unwrap();
    for (list, ids) in rows.as_object().unwrap() {
        assert_eq!(ids.as_array().unwrap().len(), board[list].as_array().unwrap().len(), "{list}");
    }
    board
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    Embedded,
    Dynamo,
    Lambda,
}

pub struct World {
    pub site: Published,
    /// The store that the API uses, to reach it directly or to make it fail.
    pub store: Interruptible,
    /// How the API runs from the next [`restart`](Self::restart) on. At first there is no rate limit and no lag.
    pub settings: Settings,
    /// The rate limit's clock, which stands still. `bootstrap` has the system's.
    pub rate_clock: Clock,
    pub table: Option<Table>,
    pub lambda: Option<Lambda>,
    home: Home,
    transport: Transport,
    _data: TempDir,
}

impl World {
    pub async fn new(home: Home) -> Self {
        let data = tempfile::tempdir().unwrap();
        let table = if home == Home::Embedded { None } else { Some(Table::start().await) };
        let store = match &table {
            Some(table) => Interruptible::new(table.store()),
            None => Interruptible::new(Embedded::open(data.path()).unwrap()),
        };
        let clock = Clock::fixed(almanac_games::calendar::noon(date(TODAY)));
        let rate_clock = Clock::fixed(clock.now());
        let settings = Settings { clock, rate_limit: 0, ..Settings::default() };
        let (site, transport) = (Published::new(), Transport::default());
        let mut world =
            Self { site, store, settings, rate_clock, table, lambda: None, home, transport, _data: data };
        world.restart().await;
        world
    }

    /// Replaces the API with a new instance, which has only the store in common with it.
    pub async fn restart(&mut self) {
        if let (Home::Lambda, Some(table)) = (self.home, &self.table) {
            let lambda = Lambda::start(table, self.site.root(), &self.settings).await;
            self.transport.use_url(lambda.url());
            self.lambda = Some(lambda);
        } else {
            self.transport.use_router(self.api(Site::folder(self.site.root())).router());
        }
    }

    /// Another instance of the API on the same store, in this process.
    pub fn api(&self, site: Site) -> Api {
        Api::new(self.store.clone(), site, self.settings.clone()).with_rate_clock(self.rate_clock.clone())
    }

    /// Moves the clock to an RFC 3339 time, or to noon UTC of a date.
    pub async fn travel(&mut self, when: &str) {
        let noon = |_| almanac_games::calendar::noon(date(when));
        self.settings.clock.set(when.parse::<DateTime<Utc>>().unwrap_or_else(noon));
        if self.home == Home::Lambda {
            self.restart().await;
        }
    }

    /// The player with a key made from `number`.
    pub fn player(&self, number: usize) -> Player {
        self.visitor().with_key(&format!("{number:032x}"))
    }

    /// Someone with no key.
    pub fn visitor(&self) -> Player {
        Player::new(self.transport.clone())
    }

    /// What `almanac moderate` works with.
    pub fn ledger(&self) -> Ledger {
        Ledger::new(self.records(), Duration::ZERO).following(Site::folder(self.site.root()))
    }

    /// All that is stored.
    pub async fn entries(&self) -> Vec<Entry> {
        self.store.scan().try_collect().await.unwrap()
    }

    /// Fails if any of `traces` is stored, even in an item that a scan passes over.
    pub async fn assert_nowhere(&self, traces: &[&str]) {
        let mut stored = format!("{:?}", self.entries().await);
        if let Some(table) = &self.table {
            stored += &Value::from(table.items().await).to_string();
        }
        traces.iter().for_each(|trace| assert!(!stored.contains(trace), "{trace} is in {stored}"));
    }

    pub async fn back_up(&self) -> Vec<u8> {
        Writer::new(Vec::new(), self.settings.clock.now()).unwrap().finish(&self.store).await.unwrap()
    }

    pub async fn restore(&self, backup: &[u8]) {
        Backup::read(backup).unwrap().restore(&self.store).await.unwrap();
    }

    pub fn records(&self) -> Records {
        Records::new(Arc::new(self.store.clone()), self.settings.clock.clone())
    }
}
