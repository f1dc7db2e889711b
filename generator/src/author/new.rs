//! A new game's folder.

use chrono::Days;

use super::draft::Proposal;
use super::journal::Label;
use super::maker::GameMaker;
use super::{Author, Draft, GamePlan, Import};
use crate::content::game_file;
use crate::input::Folder;
use crate::{Problem, Problems, Site};

impl Author<'_> {
    /// Drafts a further game for the site. No other game's puzzles change.
    pub fn draft_game(&self, game: &GamePlan<'_>) -> Result<Draft, Problems> {
        let turn = self.take_turn()?;
        self.try_out(self.propose_game(game)?, Some(turn))
    }

    pub(super) fn propose_game(&self, game: &GamePlan<'_>) -> Result<Proposal, Problems> {
        let mut folder = Folder::new(self.root);
        let settings = Site::settings(&folder, self.environment)?;
        if folder.has(&game_file(game.slug)) {
            let fix =
                format!("choose another name, or add to its list with `almanac add {} FILE`", game.slug);
            return Err(Problem::new(format!("the site has a game \"{}\" already", game.slug), fix).into());
        }
        let start = game.start.unwrap_or_else(|| (self.now.date_naive() - Days::new(1)).max(settings.start));
        let game = &GamePlan { start: Some(start), ..*game };
        let site_language = Some(settings.language.as_str());
        let report = GameMaker { author: self, game, start, language: game.language, site_language }
            .put(&mut folder)?;
        folder.refuse_to_replace()?;
        let label = Label::new("new_game").of(game.slug).on(start).about(game.list.map(Import::name));
        Ok(Proposal { report, ..Proposal::new(folder, label) })
    }
}
