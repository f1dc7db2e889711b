//! What a caller is told of the members of a group or a class, and of their results.

use chrono::NaiveDate;
use serde::Serialize;

use crate::store::Tally;

/// A member as the others see them.
#[derive(Serialize)]
pub(super) struct MemberView {
    pub id: String,
    pub name: Option<String>,
    pub you: bool,
    pub maker: bool,
}

/// What a board needs of a result.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub date: NaiveDate,
    pub score: u32,
    pub won: bool,
}

/// What a caller may know of a day.
pub(super) struct Day {
    /// Each with their streak.
    pub members: Vec<(MemberView, Option<Score>, u32)>,
    /// `None` while they are withheld.
    pub totals: Option<Tally>,
}

/// What a caller may know of a month.
pub(super) struct Month {
    pub members: Vec<(MemberView, Vec<Score>)>,
    pub is_ranked: bool,
}

/// To two decimal places.
pub(super) fn average(scores: impl ExactSizeIterator<Item = u32>) -> Option<f64> {
    let count = scores.len();
    (count > 0).then(|| (scores.map(f64::from).sum::<f64>() / count as f64 * 100.0).round() / 100.0)
}
