//! From an [`Edit`] to its draft.

use std::hash::Hash;
use std::path::Path;

use almanac_games::KindId;
use chrono::NaiveDate;
use xxhash_rust::xxh3::Xxh3;

use super::draft::Proposal;
use super::fix::{Files, keep_to_entry};
use super::{
    Addition, Author, Difference, Draft, Edit, Effect, GamePlan, Import, Refusal, Terms, Turn, Upload, days,
    page, settings, written,
};
use crate::input::Folder;
use crate::site::require_site;
use crate::{LOCK_FILE, Problem, Problems, Published, Site};

/// The site before a change. It may have errors, which the change is to mend.
pub(super) struct CurrentSite {
    pub site: Site<KindId>,
    pub problems: Problems,
}

impl CurrentSite {
    /// For a change that needs the site's puzzles.
    pub fn sound(&self) -> Result<&Site<KindId>, Problems> {
        if self.problems.errors() == 0 { Ok(&self.site) } else { Err(self.problems.clone()) }
    }

    /// A game that can't be read is not among the site's, and its errors say more than that it is unknown.
    fn game(&self, slug: &str) -> Result<&crate::Game<KindId>, Problems> {
        self.site.game(slug).or_else(|_| self.sound()?.game(slug))
    }
}

/// See [`Author::revision`].
pub(super) fn revision(root: &Path) -> String {
    let (folder, mut hasher) = (Folder::new(root), Xxh3::new());
    for top in ["content", "static", "templates"] {
        let files = folder.files(top).unwrap_or_default();
        for path in files.iter().map(|file| format!("{top}/{file}")).filter(|path| path != LOCK_FILE) {
            let metadata = root.join(&path).metadata().ok();
            (path, metadata.map(|metadata| (metadata.len(), metadata.modified().ok()))).hash(&mut hasher);
        }
    }
    format!("{:016x}", hasher.digest())
}

impl Author<'_> {
    /// A hash of the names, sizes and times of the site's files. The lock is left out, as it grows by itself.
    pub fn revision(&self) -> String {
        revision(self.root)
    }

    pub(super) fn current_site(&self) -> Result<CurrentSite, Problems> {
        let (site, problems) =
            Site::read_with_errors(Folder::new(self.root), self.builtins, self.environment)?;
        Ok(CurrentSite { site, problems })
    }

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
        self.draft_with(terms, |before| written::put(Folder::new(self.root), before.game(game)?, date, file))
    }

    fn draft_with(
        &self,
        terms: &Terms,
        propose: impl FnOnce(&CurrentSite) -> Result<Proposal, Problems>,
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
        let mut proposal = propose(&before)?;
        let (added, veto, corrected) =
            (proposal.added.take(), proposal.veto.take(), proposal.corrected.take());
        let mut draft = self.unverified_draft(proposal, Some(turn))?;
        let effect = self.compare(&before, &draft);
        let released = effect.first_released();
        if let Some((change, day)) = draft.label.undoes.zip(released.as_ref()) {
            let cause = format!("undoing change {change} would change {day}, which is released");
            return Err(Problem::new(cause, "make a new change for the days to come").into());
        }
        match corrected {
            Some(entry) => {
                keep_to_entry(&before.site, &effect, &entry)?;
                self.amend_corrected(&mut draft, &entry)?;
            }
            None => self.hold_to_history(&before, &mut draft, &effect, terms)?,
        }
        draft.revision = Some(revision);
        draft.label.first_day = effect.first_day();
        draft.objection = released.filter(|_| !terms.confirmed).map(|day| {
            let fix = "choose a later day, or add --amend if that is meant";
            Problem::new(format!("this changes {day}, which is released"), fix)
        });
        let vetoed = veto.map(|veto| veto.tell(&before.site, &draft.site)).transpose()?;
        let effect = Effect { added, vetoed, files: draft.files(), ..effect };
        Ok((draft, effect))
    }

    fn propose(&self, before: &CurrentSite, edit: &Edit, uploads: &[Upload]) -> Result<Proposal, Problems> {
        let (folder, open) = (Folder::new(self.root), self.first_open_day(&before.site));
        let import = |list| Import::from_list(list, uploads);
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
            }
            Edit::Add { game, list, replace, keep_retired, on, unit } => {
                let how = Addition {
                    replace: *replace,
                    keep_retired: *keep_retired,
                    on: *on,
                    unit: unit.as_deref(),
                };
                self.propose_addition(before, game, &import(list)?, how)
            }
            Edit::Correct { game, entry, cells } => {
                let cells = cells.clone().into_iter().collect();
                Ok(self.propose_correction(before.sound()?, game, entry, cells, Files::Uploads(uploads))?.0)
            }
            Edit::Retire { game, entries, on } => {
                self.propose_retirement(before.game(game)?, entries, *on, open)
            }
            Edit::Unit { game, entries, unit } => {
                self.propose_unit(before.sound()?.game(game)?, entries, unit, open)
            }
            Edit::Veto { game, date, entry, with } => {
                self.propose_veto(before.sound()?, game, *date, entry.as_deref(), with.as_deref())
            }
            Edit::LiftVeto { game, date } => days::lift_veto(folder, before.game(game)?, *date),
            Edit::Skip { game, date } => days::skip(folder, before.game(game)?, *date),
            Edit::Unskip { game, date } => days::unskip(folder, before.game(game)?, *date),
            Edit::Note { game, date, headline, byline, note } => {
                days::note(folder, before.game(game)?, *date, [headline, byline, note].map(Option::as_deref))
            }
            Edit::PutPuzzle { game, date, list } => {
                written::put(folder, before.game(game)?, *date, &import(list)?)
            }
            Edit::RemovePuzzle { game, date } => written::remove(folder, before.game(game)?, *date),
            Edit::SetGame { game, from, values } => {
                settings::set_game(folder, before.game(game)?, from.unwrap_or(open), values)
            }
            Edit::SetSite { values } => settings::set_site(folder, values, uploads),
            Edit::Page { page, text } => page::write(folder, page, text.as_deref()),
            Edit::Undo { change } => self.propose_undo(*change),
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
        let Some(mut lock) = site.lock.clone() else { return Ok(()) };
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
}
