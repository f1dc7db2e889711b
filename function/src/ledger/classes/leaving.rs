//! Signing out of a seat, giving one up, and ending a class.

use super::{Class, ClassError};
use crate::PlayerId;
use crate::ledger::{Account, Ledger, has_room, keys};
use crate::store::{Batch, Expect, StoreError, Stored, retry};

impl Ledger {
    /// Takes a player out of all their seats, which keep their marks and their codes.
    pub(crate) async fn sign_out(&self, player: PlayerId) -> Result<(), StoreError> {
        let step = || async {
            let mut account = self.account(player).await?;
            let Some(id) = account.profile.classes.pop() else { return Ok(true) };
            let mut batch = self.records.batch();
            if let Stored::<Class> { value: Some(mut class), seen } =
                self.records.read(&keys::class(&id)).await?
            {
                class.seats.iter_mut().for_each(|seat| seat.players.retain(|&other| other != account.id));
                class.save(seen, &mut batch);
            }
            self.commit(&account, batch).await.map(|()| false)
        };
        while !retry(step).await? {}
        Ok(())
    }

    /// Deletes the seat with this id and its marks, or with none the caller's own. A seat that is gone is no error.
    pub(crate) async fn leave_class(
        &self,
        caller: PlayerId,
        id: &str,
        seat: Option<&str>,
    ) -> Result<(), ClassError> {
        let step = || async {
            let caller = self.account(caller).await?.id;
            let (mut class, seen) = self.read_class(id).await?;
            let own = class.place_of(caller);
            let place = seat.map_or(own, |seat| class.place(seat));
            if seat.is_some() && !class.is_taught_by(caller) && (place.is_none() || place != own) {
                return Err(ClassError::NotATeacher);
            }
            let Some(place) = place else { return Ok(true) };
            if class.is_last_teacher(place) {
                return Err(ClassError::LastTeacher);
            }
            let mut batch = self.records.batch();
            let is_gone = self.vacate(&mut class, place, &mut batch).await?;
            self.commit_class(class, seen, batch).await.map(|_| is_gone)
        };
        while !retry(step).await? {}
        Ok(())
    }

    /// Lets a teacher delete a class with all its marks. It is gone for everyone from the first transaction on.
    pub(crate) async fn end_class(&self, teacher: PlayerId, id: &str) -> Result<(), ClassError> {
        retry(|| async {
            let (class, seen, _) = self.taught_class(teacher, id).await?;
            self.commit_class(Class { ending: true, ..class }, seen, self.records.batch()).await
        })
        .await?;
        Ok(self.finish_ending(id).await?)
    }

    pub(super) async fn finish_ending(&self, id: &str) -> Result<(), StoreError> {
        let step = || async {
            let Stored { value: Some(class), seen } = self.records.read(&keys::class(id)).await? else {
                return Ok::<_, StoreError>(true);
            };
            self.end_some(class, seen).await.map(|()| false)
        };
        while !retry(step).await? {}
        Ok(())
    }

    /// Commits one step of erasing a player from the class `id`. It ends with its last teacher.
    pub(in crate::ledger) async fn erase_seat(&self, account: &Account, id: &str) -> Result<(), StoreError> {
        let Stored::<Class> { value: class, seen } = self.records.read(&keys::class(id)).await?;
        let mut batch = self.records.batch();
        match class.and_then(|class| Some((class.place_of(account.id)?, class))) {
            Some((place, class)) if class.ending || class.is_last_teacher(place) => {
                return self.end_some(class, seen).await;
            }
            Some((place, mut class)) => {
                self.vacate(&mut class, place, &mut batch).await?;
                class.save(seen, &mut batch);
            }
            None => self.unenrol(&[account.id], id, &mut batch).await?,
        }
        self.records.commit(batch).await
    }

    /// Teachers go last, so that an erasure which began the ending stays to see it through.
    async fn end_some(&self, mut class: Class, seen: Expect) -> Result<(), StoreError> {
        class.ending = true;
        class.seats.sort_by_key(|seat| !seat.teacher || seat.invited);
        let mut batch = self.records.batch();
        while let Some(last) = class.seats.len().checked_sub(1).filter(|_| has_room(&batch)) {
            self.vacate(&mut class, last, &mut batch).await?;
        }
        class.save(seen, &mut batch);
        self.records.commit(batch).await
    }

    /// Deletes as many of a seat's marks as `batch` has room for, and says whether the seat could go too.
    async fn vacate(&self, class: &mut Class, place: usize, batch: &mut Batch) -> Result<bool, StoreError> {
        let seat = &class.seats[place];
        // Filing a mark rewrites a profile. With these read first, one that the list misses fails the batch.
        let mut profiles = self.records.batch();
        self.unenrol(&seat.players, &class.id, &mut profiles).await?;
        for sheet in self.sheet_keys(class, seat).await? {
            if !has_room(batch) {
                return Ok(false);
            }
            batch.delete(sheet, Expect::Anything);
        }
        batch.writes.append(&mut profiles.writes);
        class.seats.remove(place);
        Ok(true)
    }

    /// Takes a class out of these players' profiles, leaving any merge or erasure of theirs where it is.
    pub(super) async fn unenrol(
        &self,
        players: &[PlayerId],
        id: &str,
        batch: &mut Batch,
    ) -> Result<(), StoreError> {
        for &player in players {
            let mut account = self.read_account(player).await?;
            account.profile.classes.retain(|joined| joined != id);
            account.save(batch);
        }
        Ok(())
    }
}
