//! Calling the API, in this process or over HTTP.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use almanac_function::PlayerId;
use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::{HeaderMap, HeaderName, Request};
use serde_json::{Value, json};
use tower::ServiceExt;

use super::{Answer, openapi, site};

#[derive(Clone)]
enum Target {
    Router(Router),
    Url(reqwest::Client, String),
}

/// Clones follow a restart.
#[derive(Clone, Default)]
pub struct Transport(Arc<Mutex<Option<Target>>>);

impl Transport {
    pub fn use_router(&self, router: Router) {
        *self.0.lock().unwrap() = Some(Target::Router(router));
    }

    pub fn use_url(&self, url: String) {
        *self.0.lock().unwrap() = Some(Target::Url(http_client(), url));
    }
}

/// A client for loopback, which is spared reading the system's certificates.
pub fn http_client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap()
}

/// Paths are those under `/api/v1`.
#[derive(Clone)]
pub struct Player {
    transport: Transport,
    headers: HeaderMap,
}

impl Player {
    pub(super) fn new(transport: Transport) -> Self {
        Self { transport, headers: HeaderMap::new() }
    }

    /// The same player, calling another instance.
    pub fn calling(&self, router: Router) -> Self {
        let transport = Transport::default();
        transport.use_router(router);
        Self { transport, headers: self.headers.clone() }
    }

    pub fn with_key(&self, key: &str) -> Self {
        self.with_header("x-player-key", key)
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut player = self.clone();
        player.headers.insert(HeaderName::from_static(name), value.parse().unwrap());
        player
    }

    pub fn key(&self) -> &str {
        self.headers["x-player-key"].to_str().unwrap()
    }

    pub fn id(&self) -> PlayerId {
        PlayerId::of_key(self.key()).unwrap()
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "").await
    }

    /// The JSON of a `GET` that must succeed.
    pub async fn read(&self, path: &str) -> Value {
        self.get(path).await.json(200)
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body).await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, "").await
    }

    pub async fn rename(&self, name: &str) -> Value {
        self.send("PUT", "/me/name", json!({ "name": name })).await.json(200)["name"].take()
    }

    /// Sends a game that earns `score`.
    pub async fn submit(&self, game: &str, date: &str, score: usize) -> Answer {
        self.post("/scores", json!({ "game": game, "date": date, "moves": site::moves(game, date, score) }))
            .await
    }

    /// The same, where it must be counted. Gives the receipt.
    pub async fn play(&self, game: &str, date: &str, score: usize) -> Value {
        self.submit(game, date, score).await.json(201)
    }

    pub async fn send(&self, method: &str, path: &str, body: impl ToString) -> Answer {
        let answer = self.send_unchecked(method, path, body).await;
        openapi::check(method, path, &answer);
        answer
    }

    /// For a request that `openapi.yaml` does not describe.
    pub async fn send_unchecked(&self, method: &str, path: &str, body: impl ToString) -> Answer {
        let target = self.transport.0.lock().unwrap().clone().unwrap();
        let mut request = Request::builder().method(method).header("content-type", "application/json");
        request.headers_mut().unwrap().extend(self.headers.clone());
        let (status, headers, bytes) = match target {
            Target::Router(router) => {
                let peer = ConnectInfo(SocketAddr::from(([127, 0, 0, 1], 0)));
                let request = request.uri(format!("/api/v1{path}")).extension(peer).body(body.to_string());
                let (head, body) = router.oneshot(request.unwrap()).await.unwrap().into_parts();
                (head.status, head.headers, axum::body::to_bytes(body, usize::MAX).await.unwrap())
            }
            Target::Url(client, url) => {
                let request = request.uri(format!("{url}/api/v1{path}")).body(body.to_string());
                let response = client.execute(request.unwrap().try_into().unwrap()).await.unwrap();
                (response.status(), response.headers().clone(), response.bytes().await.unwrap())
            }
        };
        Answer { status: status.as_u16(), headers, text: String::from_utf8(bytes.into()).unwrap() }
    }
}
