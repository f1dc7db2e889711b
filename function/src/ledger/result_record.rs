//! A result as it is stored, and its places on its day's lists.

use std::ops::Deref;

use almanac_games::Order;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::place::Place;
use super::{Played, Standing, keys};
use crate::PlayerId;
use crate::store::{Batch, Key};

/// [`Played`] is released and can't grow, so what else its record holds is here. Whatever writes a result again must
/// read it as this.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct ResultRecord {
    #[serde(flatten)]
    pub result: Played,
    /// The streak that it made, if its player was a regular when it arrived.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regular: Option<u32>,
}

/// By hand, because serde can't read the moves as raw text through `flatten`.
impl<'de> Deserialize<'de> for ResultRecord {
    fn deserialize<D: Deserializer<'de>>(record: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Rest {
            regular: Option<u32>,
        }

        let text = Box::<RawValue>::deserialize(record)?;
        let Rest { regular } = serde_json::from_str(text.get()).map_err(D::Error::custom)?;
        Ok(Self { result: serde_json::from_str(text.get()).map_err(D::Error::custom)?, regular })
    }
}

impl Deref for ResultRecord {
    type Target = Played;

    fn deref(&self) -> &Played {
        &self.result
    }
}

impl ResultRecord {
    /// Puts it on its day's lists, unless the publisher removed it.
    pub(super) fn enlist(&self, player: PlayerId, batch: &mut Batch) {
        self.places(player).filter(|_| !self.removed).for_each(|(list, place)| place.enter(&list, batch));
    }

    /// Takes it off them. `standing` is the player's in its game.
    pub(super) fn delist(&self, player: PlayerId, standing: &Standing, batch: &mut Batch) {
        self.places(player).for_each(|(list, place)| place.leave(&list, standing, batch));
    }

    /// One of these has a record while it is listed.
    pub(super) fn listing_keys(&self, player: PlayerId) -> [Key; 2] {
        let place = self.place(player);
        [place, place.set_back()].map(|place| place.key(&self.list()))
    }

    fn places(&self, player: PlayerId) -> impl Iterator<Item = (String, Place)> {
        let place = self.place(player);
        let among_regulars = self.regular.map(|streak| {
            (keys::regulars(&self.game, self.date), Place { tie_break: Some(u32::MAX - streak), ..place })
        });
        std::iter::once((self.list(), place)).chain(among_regulars)
    }

    fn place(&self, player: PlayerId) -> Place {
        let sort_key = match self.order {
            Order::Low => self.score,
            Order::High => u32::MAX - self.score,
        };
        Place::new(sort_key, self.at, player, self.score)
    }
}
