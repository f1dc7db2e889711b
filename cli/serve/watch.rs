//! Rebuilding the site when its files change or the day turns.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::Duration;

use almanac_generator::{Problems, hosting};
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::response::{Html, IntoResponse, Response};

use crate::context::Context;
use crate::http::Source;
use crate::studio::SiteServer;
use crate::watch::Inputs;

const LOOK_EVERY: Duration = Duration::from_millis(300);

/// Whether the site's own pages say what is wrong with it.
#[derive(Clone, Copy)]
pub enum Mistakes {
    Shown,
    /// One can quote a puzzle that is still to come, so it is left to the studio, which asks who is looking.
    Withheld,
}

/// The built site, and how its last build went.
pub struct Preview {
    context: Context,
    folder: PathBuf,
    address: String,
    mistakes: Mistakes,
    state: RwLock<Arc<Result<String, Problems>>>,
    /// What the last build was made from. It is held during a build.
    seen: Mutex<Option<Inputs>>,
    tried: Box<dyn Fn() + Send + Sync>,
}

impl Preview {
    /// Builds once, and then again on another thread whenever it is due. `tried` is called after each build.
    pub fn start(
        context: Context,
        folder: PathBuf,
        address: String,
        mistakes: Mistakes,
        tried: impl Fn() + Send + Sync + 'static,
    ) -> Arc<Self> {
        let (state, seen) = (RwLock::new(Arc::new(Err(Problems::default()))), Mutex::default());
        let preview =
            Arc::new(Self { context, folder, address, mistakes, state, seen, tried: Box::new(tried) });
        preview.catch_up();
        let watched = preview.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(LOOK_EVERY);
                watched.catch_up();
            }
        });
        preview
    }

    /// The pages' content security policy, or what stopped the last build.
    fn state(&self) -> Arc<Result<String, Problems>> {
        self.state.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn build(&self) -> Result<String, Problems> {
        let mut site = self.context.load()?;
        site.settings.set_base_url(&self.address)?;
        site.settings.api_url = Some(String::new());
        crate::build::write(&site.edition(self.context.now())?, &self.folder)?;
        Ok(site.policy()?.header().to_owned())
    }
}

impl SiteServer for Preview {
    fn is_public(&self) -> bool {
        false
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn trouble(&self) -> Option<String> {
        (*self.state()).as_ref().err().map(Problems::to_string)
    }

    fn catch_up(&self) {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let inputs = Inputs::of(&self.context.site, self.context.now());
        let before = seen.replace(inputs);
        if before == Some(inputs) {
            return;
        }
        let built = Arc::new(self.build());
        *self.state.write().unwrap_or_else(PoisonError::into_inner) = built.clone();
        (self.tried)();
        match &*built {
            Ok(_) if before.is_some() => eprintln!("Rebuilt."),
            // The studio starts with no site, which is no mistake.
            Err(problems) if before.is_some() || self.context.site.join("content").is_dir() => {
                eprintln!("{problems}\n\nWaiting for that to be mended.");
            }
            _ => {}
        }
    }
}

impl Source for Preview {
    fn policy(&self) -> String {
        self.state().as_deref().unwrap_or_default().to_owned()
    }

    /// The publisher who has just saved a file must see the change at once, not in five minutes.
    fn cache_control(&self, path: &str) -> &'static str {
        Some(hosting::cache_control(path)).filter(|cache| cache.contains("immutable")).unwrap_or("no-cache")
    }

    /// While the content has an error, pages show it, and all else is as it was last built.
    fn stand_in(&self) -> Option<Response> {
        let text = match (self.trouble()?, self.mistakes) {
            (trouble, Mistakes::Shown) => trouble.replace('&', "&amp;").replace('<', "&lt;"),
            (_, Mistakes::Withheld) => "<a href=\"/.studio/\">The studio</a> says what is needed.".to_owned(),
        };
        let page = include_str!("error.html").replace("{problems}", &text);
        Some((StatusCode::INTERNAL_SERVER_ERROR, [(CACHE_CONTROL, "no-store")], Html(page)).into_response())
    }
}
