//! `check`'s problems, each with the game, entry or day that it is about.

use std::collections::{BTreeMap, HashMap};

use almanac_games::KindId;
use chrono::NaiveDate;
use serde::Serialize;

use crate::author::Author;
use crate::finding::Finding;
use crate::input::Folder;
use crate::{Lock, Outlook, Problems, Published, Site};

/// What [`Author::check`] found.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Checkup {
    /// Errors first.
    pub findings: Vec<Finding>,
    /// How many more there are.
    pub omitted: usize,
    /// By game, how its list will last. Empty while the site has errors.
    pub lists: BTreeMap<String, Outlook>,
    /// `None` for a draft.
    pub locked_through: Option<NaiveDate>,
}

fn key_at(folder: &Folder, (file, line): (&str, Option<usize>)) -> Option<String> {
    let line = line.filter(|_| file.ends_with(".toml"))?.checked_sub(1)?;
    let text = folder.source(file).ok()?.text().ok()?;
    Some(text.lines().nth(line)?.split_once('=')?.0.trim().to_owned())
}

impl Checkup {
    fn list(&mut self, problems: &Problems) {
        let sorted = Finding::sorted(problems);
        self.omitted = sorted.len().saturating_sub(Finding::MOST_SHOWN);
        self.findings = sorted.take(Finding::MOST_SHOWN).collect();
    }

    fn name_subjects(&mut self, site: &Site<KindId>) {
        let items = site.games.iter().flat_map(|game| game.schedule.items());
        let names = HashMap::<_, _>::from_iter(items.map(|(place, item)| ((&*place.file, place.line), item)));
        for finding in &mut self.findings {
            let place = (finding.file.as_deref().unwrap_or_default(), finding.line);
            finding.entry = names.get(&place).map(ToString::to_string);
            finding.key = key_at(&site.folder, place);
        }
    }
}

impl Author<'_> {
    /// All that `almanac check` finds, even in a site that has errors. By default it is `published` in `public/`.
    pub fn check(&self, published: Option<&Published>) -> Checkup {
        let (mut checkup, mut problems) = (Checkup::default(), Problems::default());
        let Some(current) = problems.note(self.current_site()) else {
            checkup.list(&problems);
            return checkup;
        };
        let (site, mut problems) = (current.site, current.problems);
        checkup.locked_through = site.lock.as_ref().and_then(Lock::last);
        if problems.errors() == 0
            && let Some(edition) = problems.note(site.edition(self.now))
        {
            problems.extend(edition.review(&self.published(published)));
            let outlooks =
                site.games.iter().map(|game| Some((game.slug.clone(), edition.advise(game, &mut problems)?)));
            checkup.lists = outlooks.flatten().collect();
        }
        checkup.list(&problems);
        checkup.name_subjects(&site);
        checkup
    }
}
