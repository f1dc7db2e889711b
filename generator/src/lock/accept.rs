//! Changes to history that the publisher means.

use chrono::NaiveDate;

use super::{Change, Ids, Lock, Rewrite};
use crate::Problem;

impl Lock {
    /// Lets a game go that is locked, or has days among those `published`.
    pub(crate) fn let_go(&mut self, game: &str, published: &[Rewrite]) -> Result<(), Problem> {
        if !published.iter().any(|rewrite| rewrite.game == game) {
            return self.forget(game);
        }
        self.append(&format!("forget {game}"));
        Ok(())
    }

    /// Whether this change to what was published is on record. The site must also pass [`Self::check`]: an id that
    /// is in the lock and not in the site was then replaced on purpose.
    pub(crate) fn accepts(&self, game: &str, date: NaiveDate, change: &Change) -> bool {
        match change.lost() {
            Some(id) => self.ids(game, date).contains(id),
            None => self.amended.contains(&(game.to_owned(), date)),
        }
    }

    /// Whether `game` has ever been forgotten.
    pub(crate) fn forgot(&self, game: &str) -> bool {
        self.forgotten.contains_key(game)
    }

    /// Whether the `published` puzzles of `game` are those of a forgotten game, whose name a new one has taken.
    pub(crate) fn forgot_these(&self, game: &str, published: &Ids) -> bool {
        let (Some(forgotten), Some(published)) = (self.forgotten.get(game), published.get(game)) else {
            return false;
        };
        published.iter().any(|(date, id)| {
            forgotten.get(date).is_some_and(|ids| ids.contains(id)) && !self.ids(game, *date).contains(id)
        })
    }
}
