//! A new game's folder.

use almanac_games::KindId;
use chrono::{Days, NaiveDate};
use chrono_tz::Tz;

use super::draft::Proposal;
use super::journal::Label;
use super::maker::GameMaker;
use super::{Author, Draft, GamePlan, Import};
use crate::content::game_file;
use crate::input::Folder;
use crate::kind_spec::KindSpec;
use crate::{Problem, Problems, Site};

impl Author<'_> {
    /// Drafts a further game for the site. No other game's puzzles change.
    pub fn draft_game(&self, game: &GamePlan<'_>) -> Result<Draft, Problems> {
        let turn = self.take_turn()?;
        self.try_out(self.propose_game(game)?, Some(turn))
    }

    /// Yesterday, so that every time zone has a puzzle. A written puzzle has only one day, so that is the publisher's
    /// today.
    pub(super) fn start_for(
        &self,
        file: Option<&Import>,
        kind: Option<KindId>,
        zone: Option<Tz>,
    ) -> NaiveDate {
        match file.and_then(|file| KindSpec::owning(file, kind)) {
            Some(_) => self.today_in(zone),
            None => self.now.date_naive() - Days::new(1),
        }
    }

    pub(super) fn propose_game(&self, game: &GamePlan<'_>) -> Result<Proposal, Problems> {
        let mut folder = Folder::new(self.root);
        let (settings, more) = Site::settings(&folder, self.environment)?;
        if folder.has(&game_file(game.slug)) {
            let fix =
                format!("choose another name, or add to its list with `almanac add {} FILE`", game.slug);
            return Err(Problem::new(format!("the site has a game \"{}\" already", game.slug), fix).into());
        }
        let usual = self.start_for(game.list, game.kind, more.timezone);
        let start = game.start.unwrap_or(usual.max(settings.start));
        let game = &GamePlan { start: Some(start), ..*game };
        let site_language = Some(settings.language.as_str());
        let report = GameMaker { author: self, game, start, language: game.language, site_language }
            .put(&mut folder)?;
        folder.refuse_to_replace()?;
        let label = Label::new("new_game").of(game.slug).on(start).about(game.list.map(Import::name));
        Ok(Proposal { report, ..Proposal::new(folder, label) })
    }
}
