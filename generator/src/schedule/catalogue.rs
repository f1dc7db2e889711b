//! A game's lists joined up: each entry has one id, through corrections, retirements, pins and fixes.

use std::collections::{BTreeMap, HashMap};

use almanac_games::{Item, ListShape};
use chrono::NaiveDate;

use super::Id;
use super::names::{Names, key};
use crate::content::{EntryFiles, Fix, ListFile, Lists, OptionTimeline, judge};
use crate::input::Listed;
use crate::{Problem, Problems};

/// A line of a list or of `pins.toml`, with the entry that it is about.
#[derive(Debug)]
pub(crate) struct Row {
    pub id: Id,
    pub date: NaiveDate,
    pub listed: Listed,
}

#[derive(Debug, Default)]
pub(crate) struct Catalogue {
    /// `None` for a kind with no deck.
    pub shape: Option<ListShape>,
    pub names: Names,
    /// In order of date.
    pub rows: Vec<Row>,
    /// In order of date.
    pub retired: Vec<(NaiveDate, Id)>,
    pub pins: BTreeMap<NaiveDate, Vec<Row>>,
    pub fixes: BTreeMap<Id, Vec<Fix>>,
}

/// Where each name, and each entry under any of its names, is first listed.
struct FirstRows<'a> {
    /// In order of date.
    rows: Vec<(NaiveDate, &'a Listed)>,
    by_name: HashMap<String, usize>,
    by_id: HashMap<Id, usize>,
}

impl<'a> FirstRows<'a> {
    fn new(deck: &'a BTreeMap<NaiveDate, ListFile>, names: &Names) -> Self {
        let rows = deck.iter().flat_map(|(date, file)| file.lines.iter().map(|listed| (*date, listed)));
        let rows = Vec::from_iter(rows);
        let backwards = || rows.iter().enumerate().rev().map(|(place, (_, listed))| (&listed.item, place));
        let by_name = backwards().map(|(item, place)| (key(item), place)).collect();
        let by_id = backwards().filter_map(|(item, place)| Some((names.id(item)?, place))).collect();
        Self { rows, by_name, by_id }
    }
}

impl Catalogue {
    pub fn new(
        slug: &str,
        shape: Option<ListShape>,
        EntryFiles { deck, mut pins, fixes }: EntryFiles,
        lists: &Lists,
        timeline: &OptionTimeline,
        problems: &mut Problems,
    ) -> Self {
        if shape != Some(ListShape::Table) {
            for (date, pinned) in &mut pins {
                *pinned = judge(std::mem::take(pinned), slug, &*timeline.on(*date).dealer, problems);
            }
        }
        let mut catalogue = Self { shape, names: Names::new(shape, &deck), ..Self::default() };
        if !fixes.is_empty() {
            let mut firsts = FirstRows::new(&deck, &catalogue.names);
            fixes
                .into_iter()
                .for_each(|fix| _ = problems.note(catalogue.add_fix(fix, &mut firsts, timeline)));
        }
        for (date, file) in deck {
            let row = |listed: Listed| Row { id: catalogue.names.id_or_new(&listed.item), date, listed };
            let rows: Vec<Row> = file.lines.into_iter().map(row).collect();
            catalogue.rows.extend(rows);
        }
        catalogue.add_retirements(lists, timeline, problems);
        for (date, pinned) in pins {
            let rows = pinned
                .into_iter()
                .filter_map(|listed| problems.note(catalogue.pin(date, listed, timeline)))
                .collect();
            catalogue.pins.insert(date, rows);
        }
        catalogue
    }

    /// From here on, the corrected name means the same entry as the listed one.
    fn add_fix(
        &mut self,
        fix: Fix,
        firsts: &mut FirstRows<'_>,
        timeline: &OptionTimeline,
    ) -> Result<(), Problem> {
        let id =
            self.names.find_one(&fix.entry, fix.listed, timeline).map_err(|problem| match fix.listed {
                NaiveDate::MAX => problem.at(&fix.place),
                // `almanac fix` wrote it, for a list that was replaced before it came to count.
                _ => fix.place.warning(problem.cause, "remove this fix"),
            })?;
        let mut item =
            firsts.by_id.get(&id).map_or_else(|| Item::line(""), |place| firsts.rows[*place].1.item.clone());
        for fix in self.fixes.get(&id).into_iter().flatten().chain([&fix]) {
            // A name is the same in every version.
            fix.cells.rename(&mut item, 1);
        }
        let item = timeline.iter().find_map(|options| options.dealer.item(item.clone()).ok()).unwrap_or(item);
        if let Some(&place) = firsts.by_name.get(&key(&item)).filter(|_| self.names.id(&item) != Some(id)) {
            let (date, rival) = firsts.rows[place];
            if date <= fix.listed || date < fix.from {
                let cause = format!("\"{item}\" is already an entry, at {}", rival.place);
                return Err(fix.place.error(cause, format!("retire \"{}\" instead", fix.entry)));
            }
            firsts.by_id.entry(id).and_modify(|first| *first = place.min(*first)).or_insert(place);
        }
        self.names.alias(&item, id);
        self.fixes.entry(id).or_default().push(fix);
        Ok(())
    }

    fn add_retirements(&mut self, lists: &Lists, timeline: &OptionTimeline, problems: &mut Problems) {
        for (date, file) in &lists.retired {
            for Listed { place, item } in &file.lines {
                let ids = self.names.find(item.head(), *date, timeline);
                if ids.is_empty() && !item.head().starts_with('#') {
                    problems.push(self.names.unknown(item.head()).at(place));
                } else if let Some(first) =
                    ids.iter().map(|id| self.names.first_listed(*id)).min().filter(|first| first > date)
                {
                    let cause = format!("\"{item}\" is retired before it is listed, on {first}");
                    problems
                        .push(place.error(cause, "take it out of that list, or retire it from a later date"));
                }
                self.retired.extend(ids.into_iter().map(|id| (*date, id)));
            }
        }
    }

    fn pin(&mut self, date: NaiveDate, listed: Listed, timeline: &OptionTimeline) -> Result<Row, Problem> {
        let id = if self.shape == Some(ListShape::Table) {
            self.names
                .find_one(listed.item.head(), date, timeline)
                .map_err(|problem| problem.at(&listed.place))?
        } else {
            self.names.id_or_new(&listed.item)
        };
        Ok(Row { id, date, listed })
    }
}
