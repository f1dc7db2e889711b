//! Dealing a day again from another stream, for a game that takes no hand from a deck.

use std::ops::ControlFlow;

use almanac_games::{KindId, Trace};
use chrono::{Days, NaiveDate};

use crate::content::Seed;
use crate::game::Game;
use crate::schedule::Redeal;
use crate::{Day, Problem};

/// Streams that one veto tries.
const MOST_REDEALS: u8 = 100;

/// How many streams on the stand-in for `day` is: the first puzzle that was not struck already and repeats nothing of
/// the days on either side, or else the one that repeats least.
pub(super) fn redeals(game: &Game<KindId>, seed: &Seed, day: &Day) -> Result<u8, Problem> {
    let (schedule, date) = (&game.schedule, day.date);
    let others = match day.traces.iter().map(|trace| trace.rest).max() {
        Some(rest) => schedule.deal(seed, game.start..=date + Days::new(rest.into())).days,
        None => Vec::new(),
    };
    let choose = |redeal: Redeal<'_>| {
        let so_far = schedule.redeals(date);
        let struck = Vec::from_iter((0..=so_far).map(|redeals| redeal(redeals).id.clone()));
        let mut best = None;
        for more in 1..=MOST_REDEALS {
            let dealt = redeal(so_far + usize::from(more));
            if !struck.contains(&dealt.id) {
                let repeats = dealt.traces.iter().filter(|trace| is_near(trace, date, &others)).count();
                best = best.into_iter().chain([(repeats, more)]).min();
                if repeats == 0 {
                    break;
                }
            }
        }
        best.map(|(_, more)| more)
    };
    let chosen = if schedule.spec.composes {
        let at_date = schedule.compose(seed, date, |_, visited, redeal| match visited == date {
            true => ControlFlow::Break(choose(redeal)),
            false => ControlFlow::Continue(()),
        });
        at_date.break_value().flatten()
    } else {
        choose(&|redeals| schedule.generated(seed, date, redeals))
    };
    chosen.ok_or_else(|| {
        Problem::new(
            format!("{} finds no puzzle for {date} that was not vetoed", game.slug),
            "remove some of that day's vetoes",
        )
    })
}

/// Whether another day within its rest of `date` has `trace` too.
fn is_near(trace: &Trace, date: NaiveDate, days: &[Day]) -> bool {
    let is_within = |day: &&Day| (1..=trace.rest.into()).contains(&(day.date - date).num_days().abs());
    days.iter().filter(is_within).any(|day| day.traces.contains(trace))
}
