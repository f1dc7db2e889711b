//! `vetoes.toml`: puzzles and entries that the editor struck from one day.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use crate::input::{Folder, Keys, clean};
use crate::kind_spec::KindSpec;
use crate::{Place, Problems};

/// One `[[veto]]`.
#[derive(Clone, Debug)]
pub(crate) struct Veto {
    pub date: NaiveDate,
    /// `None` for a kind that takes no hand from a deck, whose puzzle is dealt again.
    pub swap: Option<Swap>,
    /// How many streams further on that puzzle is.
    pub redeals: u8,
    pub place: Place,
}

/// The names of an entry that was struck, and of its stand-in.
#[derive(Clone, Debug)]
pub(crate) struct Swap {
    pub entry: String,
    pub with: String,
}

impl Veto {
    pub fn path(slug: &str) -> String {
        format!("content/{slug}/vetoes.toml")
    }

    /// Each day's, in the order in which they were made.
    pub fn read_all(
        folder: &Folder,
        slug: &str,
        spec: &KindSpec,
        problems: &mut Problems,
    ) -> BTreeMap<NaiveDate, Vec<Self>> {
        let mut days: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let Some(mut file) = Keys::read_optional(folder, &Self::path(slug), problems) else { return days };
        let tables = file.take_tables("veto", problems);
        file.finish(problems);
        for veto in tables.into_iter().filter_map(|keys| Self::read(keys, spec, problems)) {
            days.entry(veto.date).or_default().push(veto);
        }
        days
    }

    fn read(mut keys: Keys, spec: &KindSpec, problems: &mut Problems) -> Option<Self> {
        keys.require("date", "2027-03-01", problems);
        let date = keys.take_date("date", problems);
        let mut name = |key| {
            keys.require(key, "\"an entry as its list has it\"", problems);
            keys.take(key, problems).map(|name: String| clean(&name)).unwrap_or_default()
        };
        let swap = spec.deals_hands().then(|| Swap { entry: name("entry"), with: name("with") });
        let redeals = if swap.is_some() { 0 } else { keys.take("redeals", problems).unwrap_or(1) };
        keys.finish(problems);
        Some(Self { date: date?, swap, redeals, place: keys.place })
    }

    /// As the file has it, and as a lock digests it.
    pub fn table(&self) -> String {
        let quoted = |text: &String| toml::Value::from(text.as_str());
        let swap = self
            .swap
            .iter()
            .map(|Swap { entry, with }| format!("entry = {}\nwith = {}\n", quoted(entry), quoted(with)));
        let redeals = (self.redeals > 1).then(|| format!("redeals = {}\n", self.redeals));
        format!("[[veto]]\ndate = {}\n{}", self.date, String::from_iter(swap.chain(redeals)))
    }
}
