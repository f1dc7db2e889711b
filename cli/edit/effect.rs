//! Saying which days a change makes differ.

use std::io;

use almanac_generator::author::{DayEffect, Difference, Effect};

use crate::context::say;

/// More days than these are given as a stretch.
const NAMED: usize = 4;

const WORDS: [(Difference, &str); 5] = [
    (Difference::Removed, "no puzzle"),
    (Difference::Added, "a puzzle"),
    (Difference::Puzzle, "another puzzle"),
    (Difference::Number, "another number"),
    (Difference::Wording, "other wording"),
];

fn dates<'a>(days: impl Iterator<Item = &'a DayEffect>) -> Option<String> {
    let dates = Vec::from_iter(days.map(|day| day.date.to_string()));
    let (first, last) = dates.first().zip(dates.last())?;
    let stretch = || format!("{} days from {first} to {last}", dates.len());
    Some(if dates.len() > NAMED { stretch() } else { dates.join(", ") })
}

pub fn tell_days(effect: &Effect) -> io::Result<()> {
    if !effect.compared {
        return say!("The site had errors, so its days were not compared.");
    }
    for game in &effect.games {
        for (difference, words) in WORDS {
            let days = dates(game.days.iter().filter(|day| day.difference == difference));
            days.iter().try_for_each(|days| say!("{} has {words} on {days}.", game.game))?;
        }
        let released = dates(game.days.iter().filter(|day| day.released));
        released.iter().try_for_each(|days| say!("Released already: {days}."))?;
    }
    let other = if effect.games.is_empty() { "" } else { " other" };
    say!("No{other} day differs through {}.", effect.horizon)
}
