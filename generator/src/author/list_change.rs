//! What a file's rows change in a game's list.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use almanac_games::{Item, KindId, ListShape, Role};
use chrono::{Days, NaiveDate};

use super::twins::Twins;
use super::{Added, Addition};
use crate::content::Media;
use crate::game::Game;
use crate::input::Listed;
use crate::schedule::{Id, Row};
use crate::{Problem, Problems, counted};

/// A line of the day's own list that is no correction.
enum Line {
    /// Of an entry that the game has had. In a game that is dealt as listed, it may be a further turn.
    Known(Id),
    New(Item),
}

/// A game's list as it will stand on one day.
pub(super) struct ListChange<'a> {
    game: &'a Game<KindId>,
    how: Addition<'a>,
    /// By id, every row, oldest first.
    rows: Vec<Vec<&'a Row>>,
    /// By id, the rows in force on the day before.
    before: Vec<Option<&'a Row>>,
    /// By id, the rows in force on the day, or else from a later one.
    known: Vec<Option<&'a Row>>,
    wanted: BTreeMap<Id, Cow<'a, Item>>,
    /// In the order in which they came, which a listed game deals them in.
    lines: Vec<Line>,
    /// By id, the turns in a listed game that no row of the file has accounted for yet.
    turns: Vec<usize>,
    /// The entries that the file has named so far.
    named: BTreeSet<Id>,
    /// Retired entries that the file has, and that stay retired.
    kept_retired: usize,
    /// What the publisher might not expect.
    pub remarks: BTreeSet<String>,
    pub added: Added,
}

impl<'a> ListChange<'a> {
    /// The list on `from` with `rows` in it.
    pub fn new(
        game: &'a Game<KindId>,
        from: NaiveDate,
        mut rows: Vec<Listed>,
        how: Addition<'a>,
    ) -> Result<Self, Problems> {
        let (mut change, schedule) = (Self::unchanged(game, from, how), &game.schedule);
        let in_force = Vec::from_iter(
            schedule.listed_on(from).into_iter().flatten().map(|row| (row.id, schedule.as_fixed(row))),
        );
        let mut all = in_force.iter().map(|(_, item)| &**item).chain(rows.iter().map(|row| &row.item));
        let has_media = all.any(|item| Media::names(item).next().is_some());
        let twins = Twins::new(in_force.iter().filter(|_| has_media).map(|(id, item)| (*id, &**item)));
        let is_known =
            |item: &Item| schedule.catalogue.names.id(item).is_some_and(|id| change.known[id].is_some());
        for row in rows.iter_mut().filter(|row| has_media && !is_known(&row.item)) {
            twins.lend_media(&mut row.item);
        }

        let mut problems = Problems::default();
        rows.into_iter().for_each(|row| _ = problems.note(change.list(row)));
        let new =
            change.lines.iter().filter_map(|line| if let Line::New(item) = line { Some(item) } else { None });
        let replaced = BTreeSet::from_iter(new.filter_map(|item| twins.replaced_by(item)));
        let is_gone = |id: &Id| !change.named.contains(id) && (how.replace || replaced.contains(id));
        let gone = change.wanted.extract_if(.., |id, _| is_gone(id));
        change.added.retired.extend(gone.map(|(_, item)| item.to_string()));
        change.remark_on_the_whole();
        problems.or(change)
    }

    fn is_listed(&self) -> bool {
        self.game.schedule.timeline.on(self.added.from).dealing.listed
    }

    fn remark_on_the_whole(&mut self) {
        let kept =
            counted(self.kept_retired, "entry that was retired stays", "entries that were retired stay");
        self.remarks.extend((self.kept_retired > 0).then(|| format!("{kept} retired")));
        if !self.is_listed() {
            return;
        }
        let later = self.game.schedule.catalogue.rows.iter().find(|row| row.date > self.added.from);
        let consequences = [
            (!self.added.retired.is_empty())
                .then(|| "each entry that is retired moves the later ones to earlier days".to_owned()),
            self.how.replace.then(|| "the entries that stay keep their order and their repeats".to_owned()),
            later.filter(|_| !self.added.new.is_empty()).map(|row| {
                format!(
                    "these lines come before those of {}, and move them to later days",
                    row.listed.place.file
                )
            }),
        ];
        self.remarks.extend(
            consequences.into_iter().flatten().map(|what| format!("this game is dealt as listed, so {what}")),
        );
    }

    fn unchanged(game: &'a Game<KindId>, from: NaiveDate, how: Addition<'a>) -> Self {
        let mut known = game.schedule.listed_on(from);
        let wanted = known.iter().flatten().map(|row| (row.id, Cow::Borrowed(&row.listed.item))).collect();
        let mut rows = vec![Vec::new(); known.len()];
        for row in &game.schedule.catalogue.rows {
            rows[row.id].push(row);
            if row.date > from {
                known[row.id].get_or_insert(row);
            }
        }
        let before = game.schedule.listed_on(from - Days::new(1));
        let (mut turns, mut lines) = (vec![0; known.len()], Vec::new());
        let is_listed = game.schedule.timeline.on(from).dealing.listed;
        for (_, row) in game.schedule.turns(NaiveDate::MAX, from - Days::new(1)) {
            turns[row.id] += 1;
            if row.date == from && (is_listed || before[row.id].is_none()) {
                lines.push(Line::Known(row.id));
            }
        }
        Self {
            remarks: BTreeSet::new(),
            named: BTreeSet::new(),
            kept_retired: 0,
            added: Added { from, ..Added::default() },
            game,
            how,
            lines,
            rows,
            before,
            known,
            wanted,
            turns,
        }
    }

    /// Takes in a row.
    fn list(&mut self, Listed { place, mut item }: Listed) -> Result<(), Problem> {
        let (schedule, from) = (&self.game.schedule, self.added.from);
        let rows = schedule.catalogue.names.id(&item).map_or(&[][..], |id| &self.rows[id]);
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
            self.added.new.push(item.to_string());
            self.lines.push(Line::New(item));
            return Ok(());
        };
        let (id, known) = (first.id, self.known[first.id]);
        if known.is_none() && self.how.keep_retired {
            self.kept_retired += 1;
            return Ok(());
        }
        let had_turn = self.turns[id] > 0;
        self.turns[id] -= usize::from(had_turn);
        if !self.named.insert(id) && self.is_listed() {
            if had_turn {
                self.added.skipped += 1;
            } else {
                self.added.new.push(item.to_string());
                self.lines.push(Line::Known(id));
            }
            return Ok(());
        }
        let current = schedule.as_fixed(known.unwrap_or(last));
        let name = item.to_string();
        let is_old_name = !item.name_parts().eq(current.name_parts());
        inherit(&mut item, &current, rows.iter().map(|row| (&row.listed.item, schedule.as_fixed(row))));
        let differs = item
            .cells()
            .zip(current.cells())
            .any(|((column, new), (_, old))| new != old && !(is_old_name && column.role.identifies()));
        // A shuffled table can have a row early, and again in its own file.
        let is_ahead = known.is_some_and(|row| row.date > from);
        let comes_forward = is_ahead
            && self.how.on.is_some()
            && !self.is_listed()
            && schedule.catalogue.shape == Some(ListShape::Table);
        if let Some(later) = rows.iter().find(|row| row.date > from) {
            let (file, date) = (&later.listed.place.file, later.date);
            if differs && self.is_listed() {
                let cause =
                    format!("\"{name}\" is also in {file}, which counts from later and would undo this row");
                return Err(place.error(cause, format!("correct it with `almanac fix {}`", self.game.slug)));
            } else if differs {
                self.remarks.insert(format!(
                    "{file} has its own row for a corrected entry, which counts from {date}"
                ));
            } else if is_ahead && !comes_forward {
                self.remarks.insert(format!(
                    "entries that are in {file} count only from {date}; rename it to have them sooner"
                ));
            }
        }
        if !differs && known.is_some() && !comes_forward {
            self.added.skipped += 1;
            return Ok(());
        }
        let fixes = format!("content/{}/fixes.toml", self.game.slug);
        if is_old_name && !item.answers_alike(&current) {
            let cause = format!(
                "\"{name}\" is the old name of \"{current}\" in {fixes}, and this row has another answer"
            );
            return Err(place.error(cause, "use the new name, or give a different question a cue of its own"));
        }
        let mut own_fixes = schedule.catalogue.fixes.get(&id).into_iter().flatten();
        if differs && own_fixes.any(|fix| fix.listed >= from) {
            let fix = format!("change it with `almanac fix {}`, or leave this row out", self.game.slug);
            return Err(
                place.error(format!("\"{name}\" has a fix in {fixes}, which would override this row"), fix)
            );
        }
        let names = match known {
            Some(_) if differs => &mut self.added.corrected,
            Some(_) => &mut self.added.new,
            None => &mut self.added.returned,
        };
        names.push(current.to_string());
        // An entry is known by the name under which it was first listed, whatever a fix has renamed it to.
        if !item.name_parts().eq(first.listed.item.name_parts()) {
            let names = first.listed.item.cells().filter(|(column, _)| column.role.identifies());
            names.for_each(|(column, text)| item.set(column.name, text));
        }
        self.wanted.insert(id, Cow::Owned(item));
        if self.before[id].is_none() && rows.iter().all(|row| row.date != from) {
            self.lines.push(Line::Known(id));
        }
        Ok(())
    }

    /// What the day's list and its retirements must hold: the difference from the day before.
    pub fn files(&self) -> (Vec<&Item>, Vec<&Item>) {
        let is_corrected = |id: Id, item: &Item| self.before[id].is_some_and(|row| row.listed.item != *item);
        let corrections =
            self.wanted.iter().filter(|(id, item)| is_corrected(**id, item)).map(|(_, item)| &**item);
        let lines = self.lines.iter().filter_map(|line| match line {
            Line::New(item) => Some(item),
            Line::Known(id) => self.wanted.get(id).map(|item| &**item),
        });
        let gone = self.before.iter().flatten().filter(|row| !self.wanted.contains_key(&row.id));
        (corrections.chain(lines).collect(), gone.map(|row| &row.listed.item).collect())
    }
}

/// Takes from `current` what a new row doesn't speak of, and what it has as an older row had before a fix: the
/// publisher's own copy may still hold that mistake. `rows` has each older row as listed and as fixed.
fn inherit<'a>(new: &mut Item, current: &Item, rows: impl Iterator<Item = (&'a Item, Cow<'a, Item>)>) {
    for (listed, fixed) in rows {
        for (column, now) in current.cells().filter(|(column, _)| !column.role.identifies()) {
            let [text, listed_text, fixed_text] = [&*new, listed, &*fixed].map(|item| item.text(column.name));
            let inherits = match column.role {
                Role::Answers if new.answers_alike(listed) && !listed.answers_alike(&fixed) => true,
                Role::Answers => text == listed_text && listed_text != fixed_text,
                // Another answer would not be among the old choices.
                Role::Choices if !new.answers_alike(current) => false,
                _ => text.is_empty() || text == listed_text && listed_text != fixed_text,
            };
            if inherits {
                new.set(column.name, now);
            }
        }
    }
}
