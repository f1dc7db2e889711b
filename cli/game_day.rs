//! The two arguments that name one puzzle.

use chrono::NaiveDate;

use crate::context::date;

#[derive(clap::Args)]
pub struct GameDay {
    /// The game's folder name
    pub game: String,
    /// The day, as 2027-03-01
    #[arg(value_parser = date)]
    pub date: NaiveDate,
}
