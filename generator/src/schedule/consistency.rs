//! Faults that only show when a game's files are read together.

use std::collections::{BTreeSet, HashSet};

use almanac_games::{ListShape, Role};
use chrono::NaiveDate;

use super::{Period, Row, Schedule};
use crate::content::unit_of;
use crate::problem::counted;
use crate::{Place, Problem, Problems, Severity};

impl Schedule {
    /// `sound` says that every line could be read, so that an empty list is a fault of its own.
    pub(super) fn check(&self, sound: bool, problems: &mut Problems) {
        self.check_duplicates(problems);
        let (mut empty_units, mut unusable) = (BTreeSet::new(), HashSet::new());
        for period in self.periods(NaiveDate::MAX, NaiveDate::MAX) {
            if let Some(problem) = self.nothing_to_deal(&period).filter(|_| sound) {
                return problems.push(problem);
            }
            for problem in if sound { self.composing_faults(&period) } else { Vec::new() } {
                match problem.severity {
                    Severity::Error => return problems.push(problem),
                    Severity::Warning => {
                        problems.extend(unusable.insert(problem.to_string()).then_some(problem));
                    }
                }
            }
            if let (Some((row, flaw)), true) = (period.misfits.first(), period.from == period.options.from) {
                let count = counted(period.misfits.len(), "entry is", "entries are");
                let cause = format!(
                    "from {}, {count} not dealt: at {}, {}",
                    period.from, row.listed.place, flaw.cause
                );
                problems.push(
                    period.options.place.warning(cause, "if that is meant, retire them from that date"),
                );
            }
            self.check_focus(&period, &mut empty_units, problems);
            self.check_fixes(&period, problems);
            let span = period.from..=period.through.max(period.from);
            for (_, pins) in
                self.catalogue.pins.range(span.clone()).filter(|(date, _)| !self.is_day_off(**date))
            {
                problems.extend(self.pin_faults(pins, &period));
            }
            problems
                .extend(self.vetoes.range(span).flat_map(|(_, vetoes)| self.veto_faults(vetoes, &period)));
        }
        let no_puzzle =
            |date| (!self.calendar.runs_on(date)).then(|| format!("{} has no puzzle on {date}", self.slug));
        for pin in self.catalogue.pins.values().filter_map(|pins| pins.first()) {
            problems.extend(no_puzzle(pin.date).map(|cause| match self.is_day_off(pin.date) {
                true => pin.listed.place.warning(cause, "pin a day on which the game runs"),
                false => pin.listed.place.error(cause, "pin a day from the game's start to its end"),
            }));
        }
        for (date, day) in &self.written {
            let fix = "name the file for a day on which the game runs, or change `days` or `skip`";
            problems.extend(no_puzzle(*date).map(|cause| day.place.warning(cause, fix)));
            let cause = format!("{date} has a written puzzle, which takes the place of this pin");
            problems.extend(
                self.pins(*date).first().map(|pin| pin.listed.place.warning(cause, "remove one of the two")),
            );
        }
        for veto in self.vetoes.values().flatten() {
            problems.extend(no_puzzle(veto.date).map(|cause| veto.place.warning(cause, "remove this veto")));
        }
    }

    /// Whether `date` is between the game's start and its end, and has no puzzle.
    fn is_day_off(&self, date: NaiveDate) -> bool {
        (self.start..=self.end).contains(&date) && !self.calendar.runs_on(date)
    }

    fn nothing_to_deal(&self, period: &Period<'_>) -> Option<Problem> {
        let (slug, folder) = (&self.slug, self.spec.deck?.folder);
        if period.options.days.is_written() || self.in_play(period).next().is_some() {
            return None;
        }
        let first = self.calendar.days(period.from..=period.through).next()?;
        let list = format!("list some in content/{slug}/{folder}/, in a file named {first} or earlier");
        let (cause, fix) = match period
            .options
            .dealing
            .focus
            .values()
            .next()
            .filter(|_| !period.cards.is_empty())
        {
            Some(label) => (
                format!(": no entry is in the unit \"{label}\""),
                format!(
                    "{}, or move it to a [from.DATE] table, for a day from which `almanac add {slug} FILE --unit {label:?}` \
                     then lists that unit",
                    self.correct_focus(period)
                ),
            ),
            None => (String::new(), list),
        };
        let cause = format!("{slug} has nothing to deal on {first}{cause}");
        Some(Place::file(format!("content/{slug}/{folder}")).error(cause, fix))
    }

    fn correct_focus(&self, period: &Period<'_>) -> String {
        let labels =
            BTreeSet::from_iter(period.cards.iter().flat_map(|card| card.offered.values(Role::Unit)));
        match Vec::from_iter(labels.into_iter().take(30)).join(", ") {
            _ if period.options.version == 1 => "give `focus` a `deal_version` that reads units".to_owned(),
            labels if labels.is_empty() => "remove `focus`, as no list has units".to_owned(),
            labels => format!("correct `focus` (the units are {labels})"),
        }
    }

    /// A term may be laid out before all its units are written, so an empty one stops nothing. `told` has the
    /// units that have had their warning, each with the date of its focus.
    fn check_focus<'a>(
        &self,
        period: &Period<'a>,
        told: &mut BTreeSet<(NaiveDate, &'a str)>,
        problems: &mut Problems,
    ) {
        for (unit, label) in &period.options.dealing.focus {
            if !period.cards.iter().any(|card| unit_of(&card.offered) == *unit)
                && told.insert((period.options.from, unit))
            {
                let cause =
                    format!("on {}, no entry is in the unit \"{label}\", so others are asked", period.from);
                let add = format!("`almanac add {} FILE --unit {label:?}`", self.slug);
                problems.push(
                    period
                        .options
                        .place
                        .warning(cause, format!("add some with {add}, or {}", self.correct_focus(period))),
                );
            }
        }
    }

    fn check_duplicates(&self, problems: &mut Problems) {
        let retired: BTreeSet<_> = self.catalogue.retired.iter().map(|(date, id)| (*id, *date)).collect();
        let mut newest: Vec<Option<&Row>> = vec![None; self.catalogue.names.count()];
        for row in &self.catalogue.rows {
            let Some(first) = newest[row.id].replace(row) else { continue };
            let (entry, there) = (&row.listed.item, &first.listed.place);
            let returns = retired.range((row.id, first.date)..(row.id, row.date)).next().is_some();
            if first.date == row.date && !first.listed.item.answers_alike(entry) {
                problems.push(row.listed.conflict_with(&first.listed));
            } else if self.options_of(row).dealing.listed {
                // A line that comes again has another turn.
            } else if first.date == row.date || (self.catalogue.shape == Some(ListShape::Lines) && !returns) {
                problems.push(
                    row.listed.place.error(format!("\"{entry}\" is a duplicate of {there}"), "remove one"),
                );
            }
        }
    }

    fn check_fixes(&self, period: &Period<'_>, problems: &mut Problems) {
        for (id, fixes) in &self.catalogue.fixes {
            if let (Some(card), Some(fix)) = (period.card(*id), fixes.last())
                && let Err(flaw) = self.corrected(card.row, period.options, NaiveDate::MAX)
            {
                problems.push(fix.place.flaw(&self.slug, flaw));
            }
        }
    }

    fn pin_faults(&self, pins: &[Row], period: &Period<'_>) -> impl Iterator<Item = Problem> {
        let room = period.options.dealer.hand_size();
        pins.iter().enumerate().filter_map(move |(index, pin)| {
            let (entry, date) = (&pin.listed.item, pin.date);
            let (cause, fix) = if self.spec.composes {
                let cause = format!("{} makes each day whole, so \"{entry}\" can't be pinned", self.slug);
                (cause, "remove the pin; a day of your own goes in puzzles/")
            } else if index == room {
                (format!("{date} has {} pins, and a day has room for {room}", pins.len()), "pin fewer")
            } else if pins[..index].iter().any(|other| other.id == pin.id) {
                (format!("\"{entry}\" is pinned twice on {date}"), "remove one")
            } else if self.catalogue.shape == Some(ListShape::Table) && period.card(pin.id).is_none() {
                (
                    format!("\"{entry}\" is retired or not yet listed on {date}"),
                    "list it from that date or earlier",
                )
            } else {
                return None;
            };
            Some(pin.listed.place.error(cause, fix))
        })
    }
}
