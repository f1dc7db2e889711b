//! Lines in `retired/` that may do more, or less, than their author meant.

use std::collections::BTreeSet;

use super::Schedule;
use crate::Problems;
use crate::problem::{counted, suggest};

impl Schedule {
    /// Says what each bare prompt retires. One that leaves some of its entries, or matches none, is a warning.
    pub fn review_retirements(&self, warnings: &mut Problems) -> Vec<String> {
        let (names, mut remarks) = (&self.catalogue.names, Vec::new());
        for (date, file) in &self.lists.retired {
            let gone = self.catalogue.retired.iter().filter(|(from, _)| from <= date);
            let gone = BTreeSet::from_iter(gone.map(|(_, id)| *id));
            for line in &file.lines {
                let (text, place) = (line.item.head(), &line.place);
                let retired = names.find(text, *date, &self.timeline);
                let left = names
                    .with_prompt(text)
                    .filter(|id| names.first_listed(*id) <= *date && !gone.contains(id));
                match (retired.len(), left.count()) {
                    (0, _) => {
                        let fix = suggest(text, names.like_comments(), "");
                        let cause = format!("\"{text}\" names no entry, so it is taken as a comment");
                        warnings.extend((!fix.is_empty()).then(|| place.warning(cause, fix)));
                    }
                    (1, 0) => {}
                    (1, left) => warnings.push(place.warning(
                        format!(
                            "\"{text}\" retires only the entry that has no cue, and leaves {} with that prompt",
                            counted(left, "other", "others")
                        ),
                        format!("list each of those as \"{text} | CUE\"; if they are to stay, write \"{text} |\""),
                    )),
                    (count, _) => {
                        remarks.push(format!("\"{text}\" retires all {count} entries with that prompt from {date} ({place})"));
                    }
                }
            }
        }
        remarks
    }
}
