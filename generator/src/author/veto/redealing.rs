//! Dealing a day again from another stream, for a game that takes no hand from a deck.

use std::ops::ControlFlow;

use almanac_games::{KindId, Trace};
use chrono::{Days, NaiveDate};

use crate::content::Seed;
use crate::game::Game;
use crate::schedule::{Redeal, too_near};
use crate::{Day, Problem};

/// Streams that one veto tries.
const MOST_REDEALS: u8 = 100;

/// How many streams on the stand-in for `day` is: the first puzzle that was not struck already and repeats nothing of
/// the days on either side, or else the one whose repeats are furthest apart.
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
                let crowding: u64 = dealt.traces.iter().map(|trace| crowding(trace, date, &others)).sum();
                best = best.into_iter().chain([(crowding, more)]).min();
                if crowding == 0 {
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

/// By how many days the nearest other day that has `trace` falls short of its rest. That is squared, because a player
/// notices one return on the next day more than several after a month.
fn crowding(trace: &Trace, date: NaiveDate, days: &[Day]) -> u64 {
    too_near(trace, date, days).map_or(0, |(apart, _)| (u64::from(trace.rest) + 1 - apart).pow(2))
}
