//! Rooms in a store. Each is one record, and each of its players has another that points to it.

use std::collections::BTreeSet;

use almanac_games::Fingerprint;
use almanac_games::rummy::Rules;
use chrono::{DateTime, TimeDelta, Utc};

use super::room::Room;
use super::{MOST_MATCHES, MatchError};
use crate::PlayerId;
use crate::ledger::Account;
use crate::store::scratch::decode;
use crate::store::{Batch, Expect, Key, Records, Span, StoreError, Stored, retry};

/// How long a room outlasts its latest change.
const IDLE: TimeDelta = TimeDelta::days(30);
/// The same once its match is over.
const IDLE_WHEN_OVER: TimeDelta = TimeDelta::days(7);
/// How long the note of a player's latest new seat is kept: longer than any request lasts.
const SEATING_KEPT: TimeDelta = TimeDelta::hours(1);
const ID_BYTES: usize = 12;

/// What the names of each kind of partition begin with.
const ROOMS: &str = "match/";
const SEATS: &str = "seats/";
const NAMED: &str = "named/";
const SEATING: &str = "seating/";

/// The rooms in a store.
#[derive(Clone, Copy)]
pub struct Rooms<'a>(&'a Records);

impl<'a> Rooms<'a> {
    /// The rooms among these records.
    pub fn new(records: &'a Records) -> Self {
        Self(records)
    }

    pub async fn get(self, id: &str) -> Result<Room, MatchError> {
        self.read(id).await?.value.ok_or(MatchError::Unknown)
    }

    /// A player's rooms, the latest changed first.
    pub async fn of(self, account: &Account) -> Result<Vec<Room>, StoreError> {
        let keys: Vec<_> = self.ids_in(SEATS, account).await?.iter().map(|id| room_key(id)).collect();
        let mut rooms: Vec<Room> =
            self.0.read_all(&keys).await?.into_iter().filter_map(|it| it.value).collect();
        rooms.sort_by_key(|room| std::cmp::Reverse(room.changed));
        Ok(rooms)
    }

    /// Opens a room and says whether it is new. The same `nonce` leads a maker to the same room.
    pub async fn make(
        self,
        maker: &Account,
        nonce: &str,
        name: Option<&str>,
        rules: Rules,
        size: usize,
    ) -> Result<(Room, bool), MatchError> {
        let id =
            hex::encode(&Fingerprint::new().text(&maker.id.to_string()).text(nonce).digest()[..ID_BYTES]);
        retry(|| async {
            let Stored { value, seen } = self.read(&id).await?;
            if let Some(made) = value {
                return Ok((made, false));
            }
            let batch = self.claim_seat(maker, &id).await?;
            let empty = Room::new(id.clone(), rules, size);
            let mut room = empty.clone();
            room.join(maker.id, name.map(str::to_owned))?;
            Ok((self.commit(&empty, room, seen, batch).await?, true))
        })
        .await
    }

    /// Seats a player. One who has a seat keeps it, under the new name if there is one.
    pub async fn join(self, account: &Account, id: &str, name: Option<&str>) -> Result<Room, MatchError> {
        self.change(id, Some(account), |room| {
            let name = name.map(str::to_owned);
            let Some(seat) = room.seat(account) else { return room.join(account.id, name) };
            room.players[seat].name = name.or(room.players[seat].name.take());
            Ok(())
        })
        .await
    }

    /// Changes a room on behalf of the player in one of its seats.
    pub async fn act(
        self,
        account: &Account,
        id: &str,
        act: impl Fn(&mut Room, usize) -> Result<(), MatchError>,
    ) -> Result<Room, MatchError> {
        self.change(id, None, |room| act(room, room.seat(account).ok_or(MatchError::NotSeated)?)).await
    }

    /// Empties a player's seat. It is no error if there is none, or no room.
    pub async fn leave(self, account: &Account, id: &str) -> Result<(), MatchError> {
        self.change_if_there(id, |room| room.leave(account)).await
    }

    /// Takes a player out of every room, their name included.
    pub(crate) async fn forget(self, account: &Account) -> Result<(), MatchError> {
        for partitions in [SEATS, NAMED] {
            for id in self.ids_in(partitions, account).await? {
                self.change_if_there(&id, |room| room.erase(account)).await?;
            }
        }
        let keys =
            Vec::from_iter(account.profile.aliases.iter().chain([&account.id]).map(|&id| seating_key(id)));
        let mut batch = self.0.batch();
        for (key, note) in keys.iter().zip(self.0.read_all::<String>(&keys).await?) {
            if note.seen != Expect::Absent {
                batch.delete(key.clone(), Expect::Anything);
            }
        }
        Ok(self.0.commit(batch).await?)
    }

    async fn change_if_there(
        self,
        id: &str,
        change: impl Fn(&mut Room) -> Result<(), MatchError>,
    ) -> Result<(), MatchError> {
        match self.change(id, None, change).await {
            Ok(_) | Err(MatchError::Unknown) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// `joining` is a player whom the change seats, if they have no seat yet.
    async fn change(
        self,
        id: &str,
        joining: Option<&Account>,
        change: impl Fn(&mut Room) -> Result<(), MatchError>,
    ) -> Result<Room, MatchError> {
        retry(|| async {
            let Stored { value, seen } = self.read(id).await?;
            let before = value.ok_or(MatchError::Unknown)?;
            let batch = match joining.filter(|account| before.seat(account).is_none()) {
                Some(account) => self.claim_seat(account, id).await?,
                None => self.0.batch(),
            };
            let mut room = before.clone();
            change(&mut room)?;
            Ok(if room == before { room } else { self.commit(&before, room, seen, batch).await? })
        })
        .await
    }

    async fn commit(
        self,
        before: &Room,
        mut room: Room,
        seen: Expect,
        mut batch: Batch,
    ) -> Result<Room, StoreError> {
        room.version += 1;
        room.changed = self.0.clock().now().timestamp();
        batch.delete(room_key(&room.id), seen);
        before.pointers().for_each(|key| batch.delete(key, Expect::Anything));
        // These replace the deletions, so only what nobody has a seat in any more is dropped.
        if room.occupants().next().is_some() {
            room.pointers().for_each(|key| batch.put_until(key, &room.id, Expect::Anything, room.expires()));
            batch.put_until(room_key(&room.id), &room, seen, room.expires());
        }
        self.0.commit(batch).await.map(|()| room)
    }

    async fn read(self, id: &str) -> Result<Stored<Room>, MatchError> {
        if id.len() != ID_BYTES * 2 {
            return Err(MatchError::Unknown);
        }
        Ok(self.0.read(&room_key(id)).await?)
    }

    async fn ids_in(self, partitions: &str, account: &Account) -> Result<Vec<String>, StoreError> {
        let mut ids = Vec::new();
        for &player in account.profile.aliases.iter().chain([&account.id]) {
            let pointers = self.0.list(&Span::new(format!("{partitions}{player}"), "")).await?;
            ids.extend(pointers.into_iter().map(|(id, _)| id));
        }
        ids.sort();
        ids.dedup();
        Ok(ids)
    }

    /// Checks that a player may have a seat in `room`. Gives a batch that commits only if they have taken no other
    /// since, because each new seat rewrites one note.
    async fn claim_seat(self, account: &Account, room: &str) -> Result<Batch, MatchError> {
        let key = seating_key(account.id);
        let note = self.0.read::<String>(&key).await?;
        if self.ids_in(SEATS, account).await?.iter().filter(|&id| id != room).count() >= MOST_MATCHES {
            return Err(MatchError::TooManyMatches);
        }
        let mut batch = self.0.batch();
        batch.put_until(key, &room, note.seen, self.0.clock().now() + SEATING_KEPT);
        Ok(batch)
    }
}

/// What a scanned record becomes in a restored store. A room is believed, and brings its own seats.
pub(crate) fn reconcile(key: Key, data: String) -> Result<Vec<(Key, String)>, StoreError> {
    if [SEATS, NAMED, SEATING].iter().any(|start| key.partition.starts_with(start)) {
        return Ok(Vec::new());
    }
    let mut records = Vec::new();
    if key.partition.starts_with(ROOMS) {
        let room: Room = decode(&key, &data)?;
        let id = serde_json::to_string(&room.id).expect("it is text");
        records.extend(room.pointers().map(|key| (key, id.clone())));
    }
    records.push((key, data));
    Ok(records)
}

impl Room {
    /// When it is dropped, unless something changes.
    pub fn expires(&self) -> DateTime<Utc> {
        let idle = if self.is_over() { IDLE_WHEN_OVER } else { IDLE };
        DateTime::from_timestamp(self.changed, 0).unwrap_or_default() + idle
    }

    /// The records by which it is found: as one of a player's matches, or only as a place that has their name.
    fn pointers(&self) -> impl Iterator<Item = Key> {
        BTreeSet::from_iter(self.named()).into_iter().map(|player| {
            let partitions = if self.occupants().any(|id| id == player) { SEATS } else { NAMED };
            Key::new(format!("{partitions}{player}"), &self.id)
        })
    }
}

fn room_key(id: &str) -> Key {
    Key::new(format!("{ROOMS}{id}"), "match")
}

fn seating_key(player: PlayerId) -> Key {
    Key::new(format!("{SEATING}{player}"), "seating")
}
