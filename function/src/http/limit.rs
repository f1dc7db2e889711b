//! The rate limit. It is counted in the store, because Lambda instances share nothing else.

use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use chrono::{DateTime, Utc};
use sha2::{Digest, Sha256};

use super::{Api, ApiError};
use crate::store::Store;

/// Requests a minute from one address: 15 each for a class of 40 behind one router.
pub const DEFAULT_RATE_LIMIT: u32 = 600;

const WINDOW_SECONDS: i64 = 60;

/// Admits so many requests from an address in each minute of the clock.
pub struct RateLimit {
    store: Arc<dyn Store>,
    limit: u32,
    /// The end of the window, and who has used it up. Refusing them again costs the store nothing.
    spent: Mutex<(i64, HashSet<String>)>,
}

impl RateLimit {
    /// A limit of 0 admits everything.
    pub fn new(store: Arc<dyn Store>, limit: u32) -> Self {
        Self { store, limit, spent: Mutex::default() }
    }

    /// Counts a request, or refuses it with 429.
    pub async fn admit(&self, address: IpAddr, now: DateTime<Utc>) -> Result<(), ApiError> {
        if self.limit == 0 {
            return Ok(());
        }
        let wait = WINDOW_SECONDS - now.timestamp().rem_euclid(WINDOW_SECONDS);
        let until = now.timestamp() + wait;
        let caller = pseudonym(address, until);
        if !self.with_spent(until, |spent| spent.contains(&caller)) {
            if self.store.hit(&caller, until).await? <= self.limit {
                return Ok(());
            }
            self.with_spent(until, |spent| spent.insert(caller));
        }
        let message = format!("too many requests from this address; try again in {wait} seconds");
        Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message).retry_after(wait))
    }

    fn with_spent(&self, until: i64, act: impl FnOnce(&mut HashSet<String>) -> bool) -> bool {
        let (window, spent) = &mut *self.spent.lock().expect("no holder panics");
        if *window != until {
            *window = until;
            spent.clear();
        }
        act(spent)
    }
}

/// Three bytes tell a minute's callers apart, but fit hundreds of addresses, so the store never learns one.
fn pseudonym(address: IpAddr, window: i64) -> String {
    let hash = Sha256::new().chain_update(window.to_be_bytes());
    let hash = match address.to_canonical() {
        IpAddr::V4(address) => hash.chain_update(address.octets()),
        // One subscriber has a whole /64 to choose from.
        IpAddr::V6(address) => hash.chain_update(&address.octets()[..8]),
    };
    hex::encode(&hash.finalize()[..3])
}

pub(super) async fn enforce(
    State(api): State<Api>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let peer = request.extensions().get::<ConnectInfo<SocketAddr>>();
    let address = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
    api.limit.admit(address, api.rate_clock.now()).await?;
    Ok(next.run(request).await)
}
