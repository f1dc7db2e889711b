//! `almanac serve`: the site and its API on this computer, kept up to date as its files change.

pub mod studio;
mod watch;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use almanac_function::Settings;
use almanac_function::site::Site;
use almanac_function::store::Embedded;
use anyhow::Context as _;
use axum::Router;
use tracing::Level;

use self::watch::{Mistakes, Preview};
use crate::context::{Context, say};
use crate::http::log::Log;
use crate::http::{self, Cache, Files, Listener, Server};
use crate::studio::{Scores, SiteServer};

/// The port that is tried first. A browser keeps its games by address, so the same one is best each time.
const USUAL_PORT: u16 = 8080;

/// Serves the site and its scores on this computer, and rebuilds when a file changes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac serve
  almanac serve --site puzzles --port 9000")]
pub struct Args {
    /// The port on 127.0.0.1; 0 for any that is free [default: 8080, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Where scores and the built pages are kept [default: .almanac/ in the site's folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// The API requests that one address may make in a minute; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = almanac_function::DEFAULT_RATE_LIMIT)]
    rate_limit: u32,
}

pub fn run(context: Context, args: Args) -> anyhow::Result<()> {
    if !context.site.join("content").is_dir() {
        // Any other mistake is shown in the browser, but with no site there is nothing to watch.
        context.load()?;
    }
    Local::start(&context, args, Mistakes::Shown)?.serve(None, || Ok(()))
}

/// A site that is built and watched, and has a port.
struct Local {
    listener: Listener,
    scores: Scores,
    preview: Arc<Preview>,
    api: Router,
    files: Files,
    _log: Log,
}

impl Local {
    fn start(context: &Context, args: Args, mistakes: Mistakes) -> anyhow::Result<Self> {
        // Games that are tried out here must not reach the public's boards.
        let data = args.data.unwrap_or_else(|| match context.data(None) {
            hosted if crate::host::is_hosted(&hosted) => hosted.join("preview"),
            usual => usual,
        });
        let listener = listen(args.port)?;
        let _log = Log::start(Level::WARN);
        let store = Embedded::open(&data)?;
        let (folder, cache) = (data.join("site"), Cache::default());
        let site = Site::folder(&folder);
        let settings = Settings { rate_limit: args.rate_limit, ..Settings::default() };
        let api = http::api::routes(context, &store, site.clone(), settings);
        let tried = {
            let (site, cache) = (site.clone(), cache.clone());
            move || {
                site.forget();
                cache.clear();
            }
        };
        let address = format!("http://{}/", listener.address);
        let preview = Preview::start(context.clone(), folder.clone(), address, mistakes, tried);
        let files = Files { context: context.clone(), folder, source: preview.clone(), cache };
        Ok(Self { listener, scores: Scores { folder: data, store, site }, preview, api, files, _log })
    }

    /// Answers until it is stopped. `ready` is called once it does.
    fn serve(self, studio: Option<Router>, ready: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
        let router = http::router(self.api, Some(self.files), studio);
        tokio::runtime::Runtime::new()?.block_on(async {
            let server = Server::new()?;
            server.serve(self.listener, None, router)?;
            say!("Serving at {}", self.preview.address())?;
            ready()?;
            eprintln!("Press Ctrl-C to stop.");
            server.stopped().await;
            self.scores.store.close().await;
            Ok(())
        })
    }
}

fn listen(port: Option<u16>) -> anyhow::Result<Listener> {
    let ports = port.map_or(USUAL_PORT..=USUAL_PORT + 20, |port| port..=port);
    let address = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    Listener::bind(ports.clone().map(address)).with_context(|| {
        format!("can't listen on {}; choose another port with --port", address(*ports.start()))
    })
}
