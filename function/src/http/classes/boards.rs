//! A group's boards, for a class. A pupil gets their own row, and totals only when there are enough to hide among.
//!
//! Late work is on none of them: everyone knows who was away, so a total that moved would give that pupil's mark.

use chrono::{Datelike, NaiveDate};

use super::ClassView;
use crate::http::members::{Day, Month, Score};
use crate::http::{Api, ApiError};
use crate::ledger::{Mark, Misses, Seat, tally};
use crate::site::Game;

/// How many pupils must have played before any of them is told the totals.
const FEWEST_FOR_TOTALS: usize = 5;

impl ClassView {
    pub async fn day(&self, api: &Api, game: &Game, date: NaiveDate) -> Result<Day, ApiError> {
        let pupils = Vec::from_iter(self.class.pupils());
        let marks = self.on_time(api, &pupils, game, &[date]).await?;
        let scores = Vec::from_iter(marks.iter().flatten().map(|mark| mark.score));
        let totals = self.may_total(scores.len()).then(|| tally(scores.into_iter()));

        let shown = Vec::from_iter(pupils.into_iter().zip(marks).filter(|(seat, _)| self.may_see(seat)));
        let players = Vec::from_iter(shown.iter().flat_map(|(seat, _)| seat.players.iter().copied()));
        let mut profiles = api.ledger.profiles(&players).await?.into_iter();
        let members = shown.into_iter().map(|(seat, marks)| {
            let devices = profiles.by_ref().take(seat.players.len());
            let streak =
                devices.map(|profile| profile.streak_by(game.name(), &game.calendar, api.now())).max();
            (self.member_view(seat), marks.first().map(score), streak.unwrap_or(0))
        });
        Ok(Day { members: members.collect(), totals })
    }

    /// Points are won by beating others, so a pupil's are those of a class of one.
    pub async fn month(&self, api: &Api, game: &Game, first: NaiveDate) -> Result<Month, ApiError> {
        let dates = Vec::from_iter(first.iter_days().take_while(|date| date.month() == first.month()));
        let shown = Vec::from_iter(self.class.pupils().filter(|seat| self.may_see(seat)));
        let marks = self.on_time(api, &shown, game, &dates).await?;
        let members = shown
            .iter()
            .zip(marks)
            .map(|(seat, marks)| (self.member_view(seat), marks.iter().map(score).collect()));
        Ok(Month { members: members.collect(), is_ranked: self.is_teacher() })
    }

    /// The misses in games of the puzzle with this `id`, unless they are withheld.
    pub async fn misses(
        &self,
        api: &Api,
        game: &Game,
        date: NaiveDate,
        id: &str,
    ) -> Result<Option<Misses>, ApiError> {
        let marks = self.on_time(api, &Vec::from_iter(self.class.pupils()), game, &[date]).await?;
        let misses =
            Misses::of(marks.iter().flatten().filter(|mark| mark.puzzle == id).map(|mark| &mark.missed));
        Ok(self.may_total(misses.players as usize).then_some(misses))
    }

    fn may_total(&self, played: usize) -> bool {
        self.is_teacher() || played >= FEWEST_FOR_TOTALS
    }

    async fn on_time(
        &self,
        api: &Api,
        seats: &[&Seat],
        game: &Game,
        dates: &[NaiveDate],
    ) -> Result<Vec<Vec<Mark>>, ApiError> {
        let mut marks = api.ledger.marks_on(&self.class, seats, game.name(), dates).await?;
        marks.iter_mut().for_each(|marks| marks.retain(|mark| !mark.late));
        Ok(marks)
    }
}

fn score(&Mark { date, score, won, .. }: &Mark) -> Score {
    Score { date, score, won }
}
