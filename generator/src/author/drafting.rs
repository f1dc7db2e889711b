//! From an [`Edit`] to its draft.

use chrono::NaiveDate;

use super::current::CurrentSite;
use super::draft::Proposal;
use super::fix::{Files, PendingFix, keep_to_entry};
use super::veto::PendingVeto;
use super::{
    Added, Addition, Author, Difference, Draft, Edit, Effect, GamePlan, Import, Refusal, Terms, Turn, Upload,
    days, page, settings, written,
};
use crate::input::Folder;
use crate::site::require_site;
use crate::{Problem, Problems, Published};

/// What an edit has to tell or to do besides changing files.
enum Outcome {
    Plain,
    Added(Added),
    Fix(Box<PendingFix>),
    Veto(PendingVeto),
}

fn plain(proposal: Proposal) -> (Proposal, Outcome) {
    (proposal, Outcome::Plain)
}

impl Author<'_> {
    pub(super) fn published(&self, named: Option<&Published>) -> Published {
        named.cloned().unwrap_or_else(|| Published::folder(self.root.join(Published::USUAL_FOLDER)))
    }

    /// Drafts any change, and tells what it does. `uploads` are the files that it names.
    pub fn draft(&self, edit: &Edit, uploads: &[Upload], terms: &Terms) -> Result<(Draft, Effect), Refusal> {
        self.draft_with(terms, |before| self.propose(before, edit, uploads))
    }

    /// [`Edit::PutPuzzle`], for a file whose pictures and sounds may lie beside it.
    pub fn draft_puzzle(
        &self,
        game: &str,
        date: NaiveDate,
        file: &Import,
        terms: &Terms,
    ) -> Result<(Draft, Effect), Refusal> {
        self.draft_with(terms, |before| {
            written::put(Folder::new(self.root), before.game(game)?, date, file).map(plain)
        })
    }

    fn draft_with(
        &self,
        terms: &Terms,
        propose: impl FnOnce(&CurrentSite) -> Result<(Proposal, Outcome), Problems>,
    ) -> Result<(Draft, Effect), Refusal> {
        require_site(&Folder::new(self.root))?;
        let turn = match terms.patience {
            Some(patience) => Turn::take_within(self.root, patience)?.ok_or(Refusal::Busy)?,
            None => Turn::take(self.root)?,
        };
        let revision = self.revision();
        if terms.revision.as_ref().is_some_and(|seen| *seen != revision) {
            return Err(Refusal::Stale);
        }
        let before = self.current_site()?;
        let (proposal, outcome) = propose(&before)?;
        let mut draft = self.unverified_draft(proposal, Some(turn))?;
        let mut effect = self.compare(&before, &draft);
        let released = effect.first_released();
        if let Some((change, day)) = draft.label.undoes.zip(released.as_ref()) {
            let cause = format!("undoing change {change} would change {day}, which is released");
            return Err(Problem::new(cause, "make a new change for the days to come").into());
        }
        match &outcome {
            Outcome::Fix(fix) => {
                keep_to_entry(&before.site, &effect, fix)?;
                self.amend_corrected(&mut draft, fix)?;
            }
            _ => self.hold_to_history(&before, &mut draft, &effect, terms)?,
        }
        draft.revision = Some(revision);
        draft.label.first_day = effect.first_day();
        draft.objection = released.filter(|_| !terms.confirmed).map(|day| {
            let fix = "choose a later day, or add --amend if that is meant";
            Problem::new(format!("this changes {day}, which is released"), fix)
        });
        effect.files = draft.files();
        match outcome {
            Outcome::Added(added) => effect.added = Some(added),
            Outcome::Veto(veto) => effect.vetoed = Some(veto.tell(&before.site, &draft.site)?),
            Outcome::Plain | Outcome::Fix(_) => {}
        }
        Ok((draft, effect))
    }

    fn propose(
        &self,
        before: &CurrentSite,
        edit: &Edit,
        uploads: &[Upload],
    ) -> Result<(Proposal, Outcome), Problems> {
        let (folder, open) = (Folder::new(self.root), self.first_open_day(&before.site));
        let import = |list| Import::from_list(list, uploads);
        let added = |(proposal, added)| (proposal, Outcome::Added(added));
        match edit {
            Edit::NewGame { game, kind, list, title, language, start, listed } => {
                let list = list.as_ref().map(import).transpose()?;
                let (list, title, language) = (list.as_ref(), title.as_deref(), language.as_deref());
                let (kind, start, listed) = (*kind, *start, *listed);
                self.propose_game(&GamePlan {
                    kind,
                    list,
                    title,
                    language,
                    start,
                    listed,
                    ..GamePlan::new(game)
                })
                .map(plain)
            }
            Edit::Add { game, list, replace, keep_retired, on, unit } => {
                let how = Addition {
                    replace: *replace,
                    keep_retired: *keep_retired,
                    on: *on,
                    unit: unit.as_deref(),
                };
                self.propose_addition(before, game, &import(list)?, how).map(added)
            }
            Edit::Correct { game, entry, cells } => {
                let cells = cells.clone().into_iter().collect();
                let (proposal, fix) =
                    self.propose_correction(before.sound()?, game, entry, cells, Files::Uploads(uploads))?;
                Ok((proposal, Outcome::Fix(Box::new(fix))))
            }
            Edit::Retire { game, entries, on } => {
                self.propose_retirement(before.game(game)?, entries, *on, open).map(added)
            }
            Edit::Unit { game, entries, unit } => {
                self.propose_unit(before.sound()?.game(game)?, entries, unit, open).map(added)
            }
            Edit::Veto { game, date, entry, with } => {
                let (proposal, veto) =
                    self.propose_veto(before.sound()?, game, *date, entry.as_deref(), with.as_deref())?;
                Ok((proposal, Outcome::Veto(veto)))
            }
            Edit::LiftVeto { game, date } => days::lift_veto(folder, before.game(game)?, *date).map(plain),
            Edit::Skip { game, date } => days::skip(folder, before.game(game)?, *date).map(plain),
            Edit::Unskip { game, date } => days::unskip(folder, before.game(game)?, *date).map(plain),
            Edit::Note { game, date, headline, byline, note } => {
                days::note(folder, before.game(game)?, *date, [headline, byline, note].map(Option::as_deref))
                    .map(plain)
            }
            Edit::PutPuzzle { game, date, list } => {
                written::put(folder, before.game(game)?, *date, &import(list)?).map(plain)
            }
            Edit::RemovePuzzle { game, date } => {
                written::remove(folder, before.game(game)?, *date).map(plain)
            }
            Edit::SetGame { game, from, values } => {
                settings::set_game(folder, before.game(game)?, from.unwrap_or(open), values).map(plain)
            }
            Edit::SetSite { values } => settings::set_site(folder, values, uploads).map(plain),
            Edit::Page { page, text } => page::write(folder, page, text.as_deref()).map(plain),
            Edit::Undo { change } => self.propose_undo(*change).map(plain),
        }
    }

    /// Fails if the draft departs from the lock or from what was published. As with `lock --amend`, the puzzle of one
    /// released day may be amended, but no day is taken away.
    fn hold_to_history(
        &self,
        before: &CurrentSite,
        draft: &mut Draft,
        effect: &Effect,
        terms: &Terms,
    ) -> Result<(), Problems> {
        let (site, published) = (&draft.site, self.published(terms.published.as_ref()));
        let Some(mut lock) = site.lock.clone() else {
            return Ok(self.keep_games(before, draft, &published)?);
        };
        let edition = site.unverified_edition(self.now)?;
        let lost_a_game = site.games.len() < before.site.games.len();
        if !effect.needs_confirmation && !lost_a_game && before.sound().is_ok() {
            return lock.check(&edition);
        }
        let mut replaced = effect.released().filter(|(_, day)| day.difference != Difference::Wording);
        if let (Some((slug, day)), None) = (replaced.next(), replaced.next()) {
            let rewrites = edition.rewrites(&published, Some((slug, day.date)))?;
            let was_published =
                rewrites.iter().any(|other| other.game == slug && other.days.contains_key(&day.date));
            if day.difference != Difference::Removed && (was_published || Some(day.date) <= lock.last()) {
                lock.accept(&edition, &rewrites, slug, day.date)?;
            }
        }
        draft.set_lock(lock);
        draft.site.edition(self.now)?.check_published(&published)
    }

    /// Fails if the draft loses a game whose released days were built. With no lock, nothing else would notice.
    fn keep_games(&self, before: &CurrentSite, draft: &Draft, published: &Published) -> Result<(), Problem> {
        let slugs = before.site.games.iter().map(|game| &game.slug);
        for slug in slugs.filter(|slug| draft.site.game(slug).is_err()) {
            if let Some(first) = published.first_released(slug, self.now)? {
                return Err(Problem::new(
                    format!(
                        "the released puzzles of {slug} would vanish, from {first} on, as published at {published}"
                    ),
                    format!(
                        "set `end` to stop the game and keep its archive; or delete content/{slug} to remove it for good"
                    ),
                ));
            }
        }
        Ok(())
    }
}
