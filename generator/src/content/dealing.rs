//! `deal`, `focus` and `review`: how a game's days draw on its list.

use std::collections::BTreeMap;

use almanac_games::{Item, Role};

use crate::Problems;
use crate::input::{Keys, clean};
use crate::kind_spec::KindSpec;

/// How a game draws on its list, from one date on.
#[derive(Clone, Debug, Default)]
pub(crate) struct DealRule {
    /// Entries come in the order of their files and lines, and not shuffled.
    pub listed: bool,
    /// The units that are drawn from, by [`unit_name`] and as they are written. With none, the whole list is.
    pub focus: BTreeMap<String, String>,
    /// How many of a day's entries come from units that were in focus before.
    pub review: usize,
}

/// The one spelling by which a unit is known.
pub(crate) fn unit_name(label: &str) -> String {
    clean(label).to_lowercase()
}

/// An item's unit, spelt as a focus has it.
pub(crate) fn unit_of(item: &Item) -> String {
    item.cells()
        .find(|(column, _)| column.role == Role::Unit)
        .map(|(_, label)| unit_name(label))
        .unwrap_or_default()
}

impl DealRule {
    /// The rule that follows this one. What `keys` don't speak of stays as it is in `self`.
    pub fn then(&self, keys: &mut Keys, spec: &KindSpec, problems: &mut Problems) -> Self {
        let mut rule = self.clone();
        if spec.deals_hands() {
            let listed =
                keys.take_checked("deal", problems, |order| match order {
                    "listed" | "shuffled" => Ok(order == "listed"),
                    _ => Err("write \"shuffled\", or \"listed\" for the order of the files and their lines"
                        .to_owned()),
                });
            rule.listed = listed.unwrap_or(rule.listed);
        }
        if spec.deals_hands() && spec.column(Role::Unit).is_some() {
            if let Some(labels) = keys.take_texts("focus", problems) {
                let units = labels.into_iter().map(|label| (unit_name(&label), label));
                rule.focus = units.filter(|(name, _)| !name.is_empty()).collect();
            }
            rule.review = keys.take("review", problems).unwrap_or(rule.review);
        }
        rule
    }

    /// What a lock digests. The default has no lines.
    pub fn digest_lines(&self) -> Vec<String> {
        let listed = self.listed.then(|| "deal=listed".to_owned());
        let review = (self.review > 0).then(|| format!("review={}", self.review));
        self.focus.keys().map(|unit| format!("focus={unit}")).chain(listed).chain(review).collect()
    }
}
