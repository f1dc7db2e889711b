//! The time, which a preview or a test can hold still.

use std::sync::{Arc, Mutex};

use chrono::{DateTime, Utc};

/// The system's clock, or one that stands still. Clones show the same time.
#[derive(Clone, Debug, Default)]
pub struct Clock(Arc<Mutex<Option<DateTime<Utc>>>>);

impl Clock {
    /// The real time.
    pub fn system() -> Self {
        Self::default()
    }

    /// A clock that stands at `now`.
    pub fn fixed(now: DateTime<Utc>) -> Self {
        Self(Arc::new(Mutex::new(Some(now))))
    }

    /// Stops this clock and its clones at `now`.
    pub fn set(&self, now: DateTime<Utc>) {
        *self.0.lock().expect("no holder panics") = Some(now);
    }

    /// The time that it shows.
    pub fn now(&self) -> DateTime<Utc> {
        self.0.lock().expect("no holder panics").unwrap_or_else(Utc::now)
    }
}
