//! A site as its editor sees it, as plain data.

mod checkup;
mod entries;
mod forms;
mod month;

pub use self::checkup::Checkup;
pub(super) use self::entries::Search;
pub use self::entries::{Entries, ListEntry, Query};
pub use self::forms::{ColumnForm, GameForm, GameSummary, PageForm, PeriodForm, SiteForm, WrittenForm};
pub use self::month::{DayPlan, GameMonth};
