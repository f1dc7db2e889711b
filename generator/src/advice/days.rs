//! Advice about the days to come: repeats, days that an edit moves, and puzzles that run out.

use chrono::{Days, NaiveDate};

use crate::content::WRITTEN_FOLDER;
use crate::game::{Game, KindName};
use crate::schedule::Heeded;
use crate::{Edition, Place, Problem, Problems, counted};

/// A game of written puzzles should have one for this many days ahead.
const WEEK: Days = Days::new(7);
/// Days after that week within which its next may come, as in a monthly game.
const LONGEST_WAIT: usize = 31;
/// Bytes of guess lists in one game, past which they outweigh years of pages.
const MANY_GUESSES: usize = 5 << 20;

impl<K: KindName> Edition<'_, K> {
    /// The first day that has an entry once more than the list does. Pins that come too soon are added to `warnings`.
    pub(super) fn first_repeat(&self, game: &Game<K>, warnings: &mut Problems) -> Option<NaiveDate> {
        let (schedule, today) = (&game.schedule, self.now.date_naive());
        let (rows, count) = (&schedule.catalogue.rows, schedule.catalogue.names.count());
        // Once nothing changes any more, every entry has been dealt within as many puzzles as there are rows.
        let horizon =
            game.calendar().days(schedule.last_change()..=NaiveDate::MAX).take(rows.len() + 2).last();
        let (mut last_dealt, mut times, mut turns) = (vec![None; count], vec![0; count], vec![0; count]);
        schedule.turns(NaiveDate::MAX, NaiveDate::MIN).for_each(|(_, row)| turns[row.id] += 1);
        let mut repeats_from = None;
        for (period, hands) in
            schedule.hands(&self.site.seed, horizon.unwrap_or(schedule.last_change()), Heeded::ALL)
        {
            for hand in hands {
                let pins = schedule.pins(hand.date);
                for pin in pins.iter().filter(|pin| hand.date >= today && hand.early.contains(&pin.id)) {
                    let before: NaiveDate = last_dealt[pin.id].unwrap_or(hand.date);
                    let cause = format!(
                        "the pin \"{}\" on {} repeats a recent entry, of {before}",
                        pin.listed.item, pin.date
                    );
                    let fix = "pin another, unless players should have it again so soon";
                    warnings.push(pin.listed.place.warning(cause, fix));
                }
                for (place, &id) in hand.ids.iter().enumerate() {
                    last_dealt[id] = Some(hand.date);
                    let (is_pin, is_listed) = (place < pins.len(), period.options.dealing.listed);
                    times[id] += usize::from(!(is_pin && is_listed));
                    if !is_pin && times[id] > if is_listed { turns[id] } else { 1 } {
                        repeats_from.get_or_insert(hand.date);
                    }
                }
            }
        }
        repeats_from
    }

    /// Retirements and pins among the days that are built and not released, if they move more days than their own.
    pub(super) fn moved_days(&self, game: &Game<K>) -> Vec<Problem> {
        let (schedule, released) = (&game.schedule, self.released());
        let to_come = released + Days::new(1)..=self.last().max(released + Days::new(1));
        // Any day of a draft may move, but a listed game's publisher counts on the dates.
        let is_listed = |date: &NaiveDate| schedule.timeline.on(*date).dealing.listed;
        let matters = |date: &NaiveDate| self.site.lock.is_some() || is_listed(date);
        let unbuilt =
            schedule.lists.retired.range(*to_come.end() + Days::new(1)..).filter(|(date, _)| is_listed(date));
        let unbuilt = unbuilt.map(|(date, file)| {
            let cause = format!("this game is dealt as listed, so from {date} this retirement moves later entries to earlier days");
            file.place.warning(cause, veto_instead(&game.slug))
        });
        let retirement = schedule.lists.retired.range(to_come.clone()).next();
        let retirement = retirement.map(|(date, file)| {
            ("retirement", date, &file.place, Heeded { retirements: released, ..Heeded::ALL })
        });
        let pin = schedule.catalogue.pins.range(to_come).find_map(|(date, pins)| Some((date, pins.first()?)));
        let pin =
            pin.map(|(date, pin)| ("pin", date, &pin.listed.place, Heeded { pins: released, ..Heeded::ALL }));
        let hands =
            |heeded| schedule.hands(&self.site.seed, self.last(), heeded).flat_map(|(_, hands)| hands);
        let edits = retirement.into_iter().chain(pin).filter(|(_, date, ..)| matters(date));
        let warnings = edits.filter_map(|(edit, date, place, without)| {
            let later = hands(Heeded::ALL).zip(hands(without)).filter(|(hand, _)| hand.date > *date);
            let moved = Vec::from_iter(
                later.map(|(hand, other)| hand.ids != other.ids && schedule.pins(hand.date).is_empty()),
            );
            let count = moved.iter().filter(|moved| **moved).count();
            (count > 0).then(|| {
                let later = counted(moved.len(), "later day that is", "later days that are");
                place.warning(
                    format!("from {date}, this {edit} changes {count} of the {later} built"),
                    veto_instead(&game.slug),
                )
            })
        });
        warnings.chain(unbuilt).collect()
    }

    /// A game of written puzzles that goes on, and has none for weeks after the coming one.
    pub(super) fn running_out(&self, game: &Game<K>) -> Option<Problem> {
        let (slug, then) = (&game.slug, self.now.date_naive() + WEEK);
        let is_open = |date: &NaiveDate| !game.schedule.timeline.on(*date).days.skips(*date);
        let waited = then.iter_days().filter(is_open).nth(LONGEST_WAIT)?;
        let goes_on = game.start <= then && game.end.is_none_or(|end| end >= then);
        if !goes_on || !game.is_written_on(then) || game.calendar().days(then..=waited).next().is_some() {
            return None;
        }
        let cause = match (game.calendar().latest(then), game.calendar().next(then)) {
            (Some(last), None) => {
                format!("{slug} has less than a week of puzzles left: its last is on {last}")
            }
            (_, Some(next)) => {
                format!("{slug} has less than a week of puzzles left, and then none until {next}")
            }
            (None, None) => format!("{slug} runs only on days that have a written puzzle, and has none"),
        };
        let fix = "write more, each in a file named for its day; or `skip` a break, or set `end` if the game is over";
        Some(Place::file(format!("content/{slug}/{WRITTEN_FOLDER}")).warning(cause, fix))
    }

    pub(super) fn many_guess_lists(&self, game: &Game<K>) -> Option<Problem> {
        let (folder, (_, run)) = (game.schedule.spec.dictionary?, self.run(&game.slug)?);
        let sizes = Vec::from_iter(run.guess_lists.iter().map(|list| list.bytes()));
        let size: usize = sizes.iter().sum();
        (sizes.len() > 1 && size > MANY_GUESSES).then(|| {
            Place::file(format!("content/{}/{folder}", game.slug)).warning(
                format!(
                    "the guess list changes on {} days, and is published whole each time: {} MB so far, and half as much again packed",
                    sizes.len(),
                    size >> 20
                ),
                "add guesses in a few large files and not daily, and put future answers among them",
            )
        })
    }
}

fn veto_instead(slug: &str) -> String {
    format!("if only one day should change, use `almanac veto {slug} DATE` instead")
}
