//! Almanac's generator: dated content lists in, a static archive out.
//!
//! [`Site::open`] reads and checks a site, [`Site::edition`] deals its puzzles as of a moment and holds them to
//! the [`Lock`], and [`Edition::render`] makes the files, which [`Edition::write`] puts in a folder.

mod advice;
pub mod author;
mod bucket;
mod builtins;
mod compat;
mod content;
mod finding;
mod game;
mod history;
pub mod hosting;
mod import;
mod input;
mod kind_spec;
mod lock;
mod output;
mod pages;
mod preview;
mod problem;
pub mod publish;
mod save;
mod schedule;
mod site;
mod spelling;
mod theme;

pub use advice::Outlook;
pub use author::compat::Correction;
pub use builtins::Builtins;
pub use compat::Columns;
pub use content::{Environment, Look, NewCells, Settings};
pub use game::{Game, KindName};
pub use history::Published;
pub use input::SITE_FOLDERS;
pub use lock::{LOCK_FILE, Lock};
pub use output::Written;
pub use pages::{Discard, Sink, Wording};
pub use preview::Planned;
pub use problem::{Place, Problem, Problems, Severity, counted};
pub use schedule::Day;
pub use site::{Edition, Site};
pub use theme::strings_file;
