//! `almanac host`: the site and its API for the public.

mod acme;
mod address;
mod args;
mod claim;
mod health;
mod https;
mod keeper;
mod proxy;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use almanac_function::Settings;
use almanac_function::site::Site;
use almanac_function::store::Embedded;
use almanac_generator::Published;
use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state, map_request, map_response};
use tracing::{Level, info};

use self::acme::Acme;
use self::address::Address;
pub use self::address::noted_address;
pub use self::args::Args;
pub use self::claim::{is_hosted, require_idle};
use self::keeper::Keeper;
use crate::backup::keep_daily;
use crate::context::{Context, say};
use crate::http::log::{self, Log};
use crate::http::{self, Cache, Files, Server, Source};
use crate::studio::{Scores, SiteServer, Studio};

pub fn run(context: Context, args: Args) -> anyhow::Result<()> {
    let data = context.data(args.data.clone());
    if args.scores_for.is_none() && !context.site.join("content").is_dir() && !data.is_dir() {
        // It fails, and leaves no data folder where there is no site.
        context.load()?;
    }
    let (listener, redirector) = args.listen()?;
    let _claim = claim::claim(&data)?;
    let acme = args.domain.as_ref().map(|domain| Acme::new(domain, &args, &data)).transpose()?;
    let _log = Log::start(Level::INFO);
    let store = Embedded::open(&data)?;
    let address = Address::new(&data, args.base_url());
    let (mut router, keeper) = routes(&context, &args, &data, &store, &address, listener.address)?;
    if args.domain.is_some() {
        router = router.layer(map_response(https::insist));
    }

    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(async {
        let (server, listening) = (Server::new()?, listener.address);
        let tls = acme.map(Acme::start).transpose()?;
        server.serve(listener, tls, router.layer(from_fn(log::request)))?;
        if let Some((redirector, base_url)) = redirector.zip(args.base_url()) {
            // A full disk may hold stdout too, and is no reason to stop.
            _ = say!("Redirecting to HTTPS on {}", redirector.address);
            server.serve(redirector, None, https::redirect_to(base_url).layer(from_fn(log::request)))?;
        }
        let served = args.scores_for.as_ref().map(|site| format!("the scores of {site}"));
        _ = say!("Serving {} on {listening}", served.unwrap_or_else(|| address.get()));
        info!("ready for {} connections", server.cap());
        // A backup must be able to start the site that is being served.
        let (kept, good) =
            (keeper.clone(), Context { site: Keeper::good_content_in(&data), ..context.clone() });
        let served = move || match &kept {
            Some(keeper) if keeper.view().trouble.is_some() => good.clone(),
            _ => context.clone(),
        };
        let backups = tokio::spawn(keep_daily(served, store.clone(), data));
        server.stopped().await;
        backups.abort();
        anyhow::Ok(())
    });
    runtime.block_on(store.close());
    keeper.inspect(Keeper::stop);
    // The TLS library aborts if the process exits while a task is seeding its random generator.
    runtime.shutdown_timeout(Duration::from_secs(2));
    served.inspect(|()| info!("stopped"))
}

/// Starts the keeper too, unless the pages are another host's.
fn routes(
    context: &Context,
    args: &Args,
    data: &Path,
    store: &Embedded,
    address: &Address,
    listening: SocketAddr,
) -> anyhow::Result<(Router, Option<Keeper>)> {
    let api = |site| {
        let origin = args.scores_for.as_ref().map(ToString::to_string);
        let settings = Settings { rate_limit: args.rate_limit, origin, ..Settings::default() };
        let api = http::api::routes(context, store, site, settings);
        if args.trust_proxy { api.route_layer(map_request(proxy::believe)) } else { api }
    };
    if let Some(site) = &args.scores_for {
        address.note();
        return Ok((http::router(api(Site::at(site.as_str())?), None, None), None));
    }

    let (folder, cache) = (Keeper::pages_in(data), Cache::default());
    let site = Site::folder(&folder);
    let rebuilt = {
        let (site, cache, address, folder) = (site.clone(), cache.clone(), address.clone(), folder.clone());
        move || {
            site.forget();
            cache.clear();
            address.follow(&folder);
        }
    };
    let keeper = Keeper::start(context.clone(), data, args.base_url(), rebuilt)?;
    address.follow(&folder);
    let api = api(site.clone()).route_layer(from_fn_with_state(keeper.clone(), health::add_the_pages));
    let source =
        Arc::new(Released { keeper: keeper.clone(), address: address.clone(), pages: folder.clone() });
    let scores = Scores { folder: data.to_owned(), store: store.clone(), site };
    let studio = args.studio.then(|| Studio::start(context.clone(), source.clone(), scores, listening));
    let files = Files { context: context.clone(), folder, source, cache };
    Ok((http::router(api, Some(files), studio.transpose()?.map(Studio::router)), Some(keeper)))
}

struct Released {
    keeper: Keeper,
    address: Address,
    pages: PathBuf,
}

impl Source for Released {
    fn policy(&self) -> String {
        self.keeper.view().policy.clone()
    }

    fn prefix(&self) -> String {
        self.address.prefix()
    }
}

impl SiteServer for Released {
    fn is_public(&self) -> bool {
        true
    }

    fn address(&self) -> String {
        self.address.get()
    }

    fn trouble(&self) -> Option<String> {
        self.keeper.view().trouble.clone()
    }

    fn published(&self) -> Option<Published> {
        Some(Published::folder(&self.pages))
    }
}
