//! Striking a puzzle, or one of its entries, from a day that is not released.

#[cfg(test)]
mod properties;
mod redealing;
mod striking;

use almanac_games::KindId;
use chrono::NaiveDate;
use serde::Serialize;

use self::striking::Striking;
use super::draft::Proposal;
use super::journal::Label;
use super::view::Search;
use super::{Author, Draft};
use crate::content::{Swap, Veto};
use crate::game::Game;
use crate::input::{Folder, date_in_range};
use crate::{Place, Problem, Problems, Site};

/// What a veto does to its day.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Vetoed {
    /// The entry that goes, or the whole puzzle of a game that takes no hand from a deck.
    pub struck: String,
    /// What takes its place.
    pub stand_in: String,
}

/// A veto that is yet to be tried out.
pub(super) struct PendingVeto {
    slug: String,
    veto: Veto,
}

impl PendingVeto {
    pub fn tell(self, before: &Site<KindId>, after: &Site<KindId>) -> Result<Vetoed, Problems> {
        let summary = |site: &Site<KindId>| site.day(&self.slug, self.veto.date).map(|day| day.summary());
        Ok(match self.veto.swap {
            Some(Swap { entry, with }) => Vetoed { struck: entry, stand_in: with },
            None => Vetoed { struck: summary(before)?, stand_in: summary(after)? },
        })
    }
}

impl Author<'_> {
    /// Drafts a veto, which changes `date` and no other day. `entry` says which goes where a day has several, and
    /// `with` chooses its stand-in.
    pub fn draft_veto(
        &self,
        slug: &str,
        date: NaiveDate,
        entry: Option<&str>,
        with: Option<&str>,
    ) -> Result<(Draft, Vetoed), Problems> {
        let (turn, site) = (self.take_turn()?, self.open()?);
        let (proposal, veto) = self.propose_veto(&site, slug, date, entry, with)?;
        let draft = self.try_out(proposal, Some(turn))?;
        let vetoed = veto.tell(&site, &draft.site)?;
        Ok((draft, vetoed))
    }

    /// The entries of `site` that could stand in for `entry` on `date` and that `search` finds, the best 20 first.
    /// There are none in a game whose veto makes another puzzle.
    pub fn stand_ins(
        &self,
        site: &Site<KindId>,
        game: &str,
        date: NaiveDate,
        entry: Option<&str>,
        search: &str,
    ) -> Result<Vec<String>, Problems> {
        let (day, game) = (site.day(game, date)?, site.game(game)?);
        check_day(game, date, self.first_open_day(site))?;
        if !game.schedule.spec.deals_hands() {
            return Ok(Vec::new());
        }
        Ok(Striking::new(game, &site.seed, &day).candidates(entry, &Search::new(search))?)
    }

    pub(super) fn propose_veto(
        &self,
        site: &Site<KindId>,
        slug: &str,
        date: NaiveDate,
        entry: Option<&str>,
        with: Option<&str>,
    ) -> Result<(Proposal, PendingVeto), Problems> {
        let (game, day) = (site.game(slug)?, site.day(slug, date_in_range(date)?)?);
        check_day(game, date, self.first_open_day(site))?;
        let (swap, redeals) = if game.schedule.spec.deals_hands() {
            (Some(Striking::new(game, &site.seed, &day).swap(entry, with)?), 0)
        } else if entry.or(with).is_none() {
            (None, redealing::redeals(game, &site.seed, &day)?)
        } else {
            let why = if game.schedule.spec.composes { "makes each day whole" } else { "has no list" };
            let cause = format!("{slug} {why}, so a veto makes it another puzzle");
            return Err(Problem::new(cause, "leave out --entry and --with").into());
        };
        let veto = Veto { date, swap, redeals, place: Place::file(Veto::path(slug)) };
        let mut folder = Folder::new(self.root);
        folder.append(&veto.place.file, &veto.table())?;
        let label = Label::new("veto").of(slug).on(date).about(veto.swap.iter().map(|swap| &swap.entry));
        Ok((Proposal::new(folder, label), PendingVeto { slug: slug.to_owned(), veto }))
    }
}

/// `open` is the first day that can still change.
fn check_day(game: &Game<KindId>, date: NaiveDate, open: NaiveDate) -> Result<(), Problem> {
    let (slug, schedule) = (&game.slug, &game.schedule);
    if date < open {
        let fix =
            format!("{open} is the first day that can be; `almanac fix` corrects an entry on a released day");
        return Err(Problem::new(
            format!("{slug} on {date} is released or locked, so it can't be vetoed"),
            fix,
        ));
    }
    if let Some(written) = schedule.written.get(&date) {
        return Err(written
            .place
            .error(format!("the puzzle of {date} is a written one"), "change or remove this file"));
    }
    match schedule.pins(date).first().filter(|_| schedule.spec.deck.is_none()) {
        Some(pin) => {
            Err(pin.listed.place.error(format!("the puzzle of {date} is pinned"), "change or remove the pin"))
        }
        None => Ok(()),
    }
}
