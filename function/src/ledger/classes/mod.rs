//! Classes. Unlike a group, a class keeps marks of its own, and files them under a seat and not a player. So a seat can
//! pass to another key with its marks, and with nothing else of the key that earned them.
//!
//! A player is in a seat's `players` exactly when the class is in their profile: one transaction changes both.

mod error;
mod leaving;
mod marks;
mod seating;

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

pub(crate) use self::error::ClassError;
pub(crate) use self::marks::{Mark, may_be_late};
use super::groups::{Amendment, is_group_id};
use super::{Account, Ledger, LedgerError, is_default, keys};
use crate::store::{Batch, Expect, StoreError, Stored, retry};
use crate::{PlayerId, random};

const MOST_PUPILS: usize = 200;
const MOST_TEACHERS: usize = 5;
/// The most classes that a player can make or join.
const MOST_CLASSES: usize = 20;
/// The most players that hold one seat at a time: a phone, a tablet, and some computers that were never signed out.
const MOST_DEVICES: usize = 5;

/// A code is read from paper, so it has no character that looks like another, and no vowel to spell a word with.
const CODE_CHARACTERS: &[u8] = b"34679BCDFGHJKMNPQRTVWX";
const CODE_LENGTH: usize = 9;

/// Teachers and their pupils.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Class {
    /// The secret in its link.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The game whose results it marks.
    pub game: String,
    /// In the order joined.
    pub seats: Vec<Seat>,
    pub(crate) locked: bool,
    pub(crate) made: DateTime<Utc>,
    /// It has been ended, and still has seats to empty.
    #[serde(default, skip_serializing_if = "is_default")]
    ending: bool,
}

/// A teacher's or a pupil's place in a class. It never changes from the one kind to the other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub(crate) id: String,
    /// Every pupil has one.
    pub name: Option<String>,
    /// Whether it is a teacher's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub teacher: bool,
    /// The [`Account::id`]s that are signed in to it, the latest last.
    pub players: Vec<PlayerId>,
    /// Whoever has this can sign in to it.
    pub(crate) code: String,
    /// Nobody has signed in to it yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) invited: bool,
}

impl Seat {
    fn new(name: Option<&str>, teacher: bool) -> Self {
        let name = name.map(str::to_owned);
        Self { id: random::token::<6>(), name, teacher, players: Vec::new(), code: new_code(), invited: true }
    }

    /// Whether the holders of two seats may become one player: two teachers, or a pupil who joined twice by one name.
    fn may_join(&self, other: &Self) -> bool {
        let name = |seat: &Self| seat.name.as_deref().map(str::to_lowercase);
        self.teacher == other.teacher && (self.teacher || name(self) == name(other))
    }
}

fn new_code() -> String {
    let character = || char::from(CODE_CHARACTERS[random::number() as usize % CODE_CHARACTERS.len()]);
    std::iter::repeat_with(character).take(CODE_LENGTH).collect()
}

impl Class {
    pub(crate) fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.place_of(player).map(|place| &self.seats[place])
    }

    pub(crate) fn pupils(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.teacher)
    }

    /// Those who have taken up their seats.
    pub(crate) fn teachers(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.teacher && !seat.invited)
    }

    pub(crate) fn is_taught_by(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some_and(|seat| seat.teacher)
    }

    fn place_of(&self, player: PlayerId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.players.contains(&player))
    }

    fn place(&self, seat: &str) -> Option<usize> {
        self.seats.iter().position(|each| each.id == seat)
    }

    fn is_last_teacher(&self, place: usize) -> bool {
        self.teachers().all(|teacher| teacher.id == self.seats[place].id)
    }

    /// Puts each player's `heir` in their place. One who would then have two seats keeps the earlier, and the other
    /// waits with its marks for the teacher to deal with.
    pub(super) fn follow_merges(&mut self, heir: impl Fn(PlayerId) -> PlayerId) {
        let mut seated = BTreeSet::new();
        for seat in &mut self.seats {
            seat.players.retain_mut(|player| {
                *player = heir(*player);
                seated.insert(*player)
            });
        }
    }

    fn save(&self, seen: Expect, batch: &mut Batch) {
        if self.seats.is_empty() {
            batch.delete(keys::class(&self.id), seen);
        } else {
            batch.put(keys::class(&self.id), self, seen);
        }
    }
}

impl Ledger {
    /// The class with this id, if it is one's. An ending that was cut off is carried through.
    pub async fn class(&self, id: &str) -> Result<Option<Class>, StoreError> {
        if !is_group_id(id) {
            return Ok(None);
        }
        Ok(self.classes(&[id.to_owned()]).await?.pop())
    }

    pub(crate) async fn classes(&self, ids: &[String]) -> Result<Vec<Class>, StoreError> {
        let keys = Vec::from_iter(ids.iter().map(|id| keys::class(id)));
        let mut classes = Vec::new();
        for stored in self.records.read_all::<Class>(&keys).await? {
            match stored.value {
                Some(class) if class.ending => self.finish_ending(&class.id).await?,
                class => classes.extend(class),
            }
        }
        Ok(classes)
    }

    /// Lets a teacher rename or lock a class, or change its game. The marks of the old game stay.
    pub(crate) async fn amend_class(
        &self,
        teacher: PlayerId,
        id: &str,
        amendment: &Amendment,
    ) -> Result<Class, ClassError> {
        retry(|| async {
            let (mut class, seen, _) = self.taught_class(teacher, id).await?;
            class.name = amendment.name.clone().unwrap_or(class.name);
            class.game = amendment.game.clone().unwrap_or(class.game);
            class.locked = amendment.locked.unwrap_or(class.locked);
            self.commit_class(class, seen, self.records.batch()).await
        })
        .await
    }

    /// Whether a class has two players as people who may not see each other's marks.
    pub(super) async fn are_kept_apart(&self, one: &Account, other: &Account) -> Result<bool, StoreError> {
        let shared = one.profile.classes.iter().filter(|id| other.profile.classes.contains(id));
        let classes = self.classes(&Vec::from_iter(shared.cloned())).await?;
        let mut seats = classes.iter().filter_map(|class| class.seat_of(one.id).zip(class.seat_of(other.id)));
        Ok(seats.any(|(one, other)| !one.may_join(other)))
    }

    /// Gives an alias's seat to its heir, as part of a merge.
    pub(super) async fn inherit_class(
        &self,
        id: String,
        heir: &mut Account,
        alias: PlayerId,
        batch: &mut Batch,
    ) -> Result<(), StoreError> {
        if let Stored::<Class> { value: Some(mut class), seen } = self.records.read(&keys::class(&id)).await?
        {
            class.follow_merges(|player| if player == alias { heir.id } else { player });
            class.save(seen, batch);
            if !heir.profile.classes.contains(&id) {
                heir.profile.classes.push(id);
            }
        }
        Ok(())
    }

    async fn read_class(&self, id: &str) -> Result<(Class, Expect), ClassError> {
        let Stored::<Class> { value, seen } = self.records.read(&keys::class(id)).await?;
        Ok((value.filter(|class| !class.ending).ok_or(LedgerError::UnknownGroup)?, seen))
    }

    /// Refuses anyone but a teacher of the class, and gives their [`Account::id`] last.
    async fn taught_class(
        &self,
        caller: PlayerId,
        id: &str,
    ) -> Result<(Class, Expect, PlayerId), ClassError> {
        let caller = self.account(caller).await?.id;
        let (class, seen) = self.read_class(id).await?;
        if class.is_taught_by(caller) { Ok((class, seen, caller)) } else { Err(ClassError::NotATeacher) }
    }

    async fn commit_class(&self, class: Class, seen: Expect, mut batch: Batch) -> Result<Class, ClassError> {
        class.save(seen, &mut batch);
        self.records.commit(batch).await?;
        Ok(class)
    }
}
