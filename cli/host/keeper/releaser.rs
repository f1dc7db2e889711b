//! One release of a hosted site: from the publisher's content or, failing that, from the last that was good.

use std::fs;
use std::path::{Path, PathBuf};

use almanac_games::published::SiteFile;
use almanac_generator::author::{Turn, save};
use almanac_generator::{Discard, LOCK_FILE, Lock, Published};
use chrono::Utc;
use tracing::{error, info, warn};

use super::good::{self, LastGood};
use super::{Keeper, View};
use crate::build;
use crate::context::Context;
use crate::watch::Inputs;

/// In the data folder, the policy of the pages that are there. They may have to be served when no site can be read.
const POLICY_FILE: &str = "policy";

pub struct Releaser {
    context: Context,
    data: PathBuf,
    pages: PathBuf,
    base_url: Option<String>,
    good: LastGood,
    policy: Option<String>,
    /// What is wrong with the publisher's content, as the log has it.
    trouble: Option<String>,
    /// What the log last heard was released.
    released: String,
}

impl Releaser {
    pub fn new(context: Context, data: &Path, base_url: Option<String>) -> Self {
        Self {
            context,
            data: data.to_owned(),
            pages: Keeper::pages_in(data),
            base_url,
            good: LastGood::at(Keeper::good_content_in(data)),
            policy: fs::read_to_string(data.join(POLICY_FILE)).ok(),
            trouble: None,
            released: String::new(),
        }
    }

    pub fn inputs(&self) -> Inputs {
        Inputs::of(&self.context.site, self.context.now())
    }

    pub fn view(&self) -> View {
        let policy = self.policy.clone().unwrap_or_default();
        View { policy, serves_today: self.serves_today().unwrap_or(false), trouble: self.trouble.clone() }
    }

    /// `None` if not even `games.json` can be read.
    fn serves_today(&self) -> Option<bool> {
        let SiteFile { games, .. } =
            serde_json::from_slice(&fs::read(self.pages.join("games.json")).ok()?).ok()?;
        let today = self.context.now().date_naive();
        Some(games.iter().all(|game| {
            let folder = self.pages.join(&game.listing.game);
            let puzzle = game.calendar().latest(today).map(|date| folder.join(format!("{date}/puzzle.json")));
            puzzle.is_none_or(|puzzle| puzzle.is_file())
        }))
    }

    /// Brings the pages up to date as far as it can, and tells the log the rest. It fails if there are none.
    pub fn release(&mut self) -> anyhow::Result<()> {
        let Err(mistake) = self.release_own() else {
            if self.trouble.take().is_some() {
                info!("the content is sound again");
            }
            return Ok(());
        };
        if self.policy.is_none() {
            return Err(mistake);
        }
        let trouble = match self.release_good() {
            Ok(()) => {
                format!("the days go on from the last good content, until this is mended:\n{mistake:#}")
            }
            Err(worse) => format!(
                "no new day can be released:\n{mistake:#}\nNor from the last good content:\n{worse:#}"
            ),
        };
        if self.trouble.as_ref() != Some(&trouble) {
            error!("{trouble}");
        }
        self.trouble = Some(trouble);
        Ok(())
    }

    fn release_own(&mut self) -> anyhow::Result<()> {
        let context = self.context.clone();
        let turn = context.author().take_turn()?;
        // An upload that left the lock out must not turn a live site into a draft.
        if !context.site.join(LOCK_FILE).exists() {
            good::copy_lock(&self.good.root, &context.site)?;
        }
        let stamp = good::stamp(&context.site);
        self.release_from(&context, &turn)?;
        // The content is sound all the same, and the next release tries again.
        self.good.keep(&context.site, stamp).unwrap_or_else(|failure| error!("{failure:#}"));
        Ok(())
    }

    fn release_good(&mut self) -> anyhow::Result<()> {
        let good = Context { site: self.good.root.clone(), ..self.context.clone() };
        let before = good::read_lock(&good.site);
        self.release_from(&good, &good.author().take_turn()?)?;
        // The publisher's lock gains those days too, unless it has been changed.
        match self.context.author().take_turn() {
            Ok(_turn) if good::read_lock(&self.context.site) == before => {
                good::copy_lock(&good.site, &self.context.site)
            }
            _ => Ok(()),
        }
    }

    fn release_from(&mut self, context: &Context, turn: &Turn) -> anyhow::Result<()> {
        let mut site = build::load(context, self.base_url.clone())?;
        site.settings.api_url = Some(String::new());
        let edition = site.edition(context.now())?;
        // A site that moves here from a static host has its past in the folder that was put there.
        let past = if self.pages.exists() { self.pages.clone() } else { build::usual_folder(context) };
        edition.check_published(&Published::folder(past))?;
        edition.render(&Discard)?;
        let locking = context.author().lock_edition(turn, &edition)?;
        edition.write(&self.pages, &|| {})?;
        site.keep_deals();

        let policy = site.policy()?.header().to_owned();
        if self.policy.as_ref() != Some(&policy) {
            save(&self.data, POLICY_FILE, policy.as_bytes())?;
            self.policy = Some(policy);
        }
        let locked = locking.through.map(|last| format!(", locked through {last}")).unwrap_or_default();
        let released = format!("built {}{locked}", build::describe(&edition));
        if self.released != released {
            info!("{released}");
            locking
                .through
                .and_then(|last| Lock::future_warning(last, Utc::now()))
                .inspect(|warning| warn!("{warning}"));
            self.released = released;
        }
        Ok(())
    }
}
