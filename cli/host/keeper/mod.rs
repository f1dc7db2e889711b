//! Keeping a hosted site's pages current: each day on time, and each sound edit at once.
//!
//! Nothing here waits for a moment. It looks at the clock and the files every second, so a restart, a long sleep and
//! a clock that is set forward or back are all the same case.

mod good;
mod releaser;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use self::releaser::Releaser;
use crate::context::Context;
use crate::watch::Inputs;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// A failure may pass with no change to the files, as a full disk's does. The wait doubles, up to this.
const LONGEST_WAIT: Duration = Duration::from_secs(300);

/// How the site stands.
#[derive(Clone, Debug)]
pub struct View {
    /// The pages' content security policy.
    pub policy: String,
    /// Whether the pages have every game's current puzzle.
    pub serves_today: bool,
    /// Why the pages come from older content than the publisher's, while they do.
    pub trouble: Option<String>,
}

/// A handle on the thread that releases the site.
#[derive(Clone)]
pub struct Keeper {
    view: Arc<RwLock<Arc<View>>>,
    thread: Arc<Mutex<Option<Thread>>>,
}

/// Dropping the sender ends it.
type Thread = (Sender<()>, JoinHandle<()>);

impl Keeper {
    /// Where the pages are. They are history, unlike those that `serve` builds beside them.
    pub fn pages_in(data: &Path) -> PathBuf {
        data.join("public")
    }

    /// Where the last content that was released is kept, as a site's folder.
    pub fn good_content_in(data: &Path) -> PathBuf {
        data.join("good")
    }

    /// Releases once, and then on another thread whenever it is due. `rebuilt` is called after each of those. It fails
    /// only if there is nothing at all to serve.
    pub fn start(
        context: Context,
        data: &Path,
        base_url: Option<String>,
        rebuilt: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Self> {
        let mut releaser = Releaser::new(context, data, base_url);
        let done = releaser.inputs();
        releaser.release()?;
        let view = Arc::new(RwLock::new(Arc::new(releaser.view())));
        let ((stop, stopped), shown) = (mpsc::channel(), view.clone());
        let thread = thread::spawn(move || keep(releaser, done, &stopped, &shown, rebuilt));
        Ok(Self { view, thread: Arc::new(Mutex::new(Some((stop, thread)))) })
    }

    pub fn view(&self) -> Arc<View> {
        self.view.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits for a release that is under way, and begins no other.
    pub fn stop(&self) {
        if let Some((stop, thread)) = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

/// `done` is what the last release was made from.
fn keep(
    mut releaser: Releaser,
    mut done: Inputs,
    stopped: &Receiver<()>,
    shown: &RwLock<Arc<View>>,
    rebuilt: impl Fn(),
) {
    let (mut seen, mut tried, mut wait) = (done, Instant::now(), LOOK_EVERY);
    while stopped.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
        let (inputs, view) = (releaser.inputs(), releaser.view());
        // Files that are still being copied in are left until they rest. A new day waits for nothing.
        let is_resting = std::mem::replace(&mut seen, inputs) == inputs;
        let is_due = inputs != done && (is_resting || !inputs.is_same_day(&done));
        let is_failing = !view.serves_today || view.trouble.is_some();
        let releases = is_due || is_failing && is_resting && tried.elapsed() >= wait;
        if releases {
            // The log has been told, and the pages stay as they were.
            _ = releaser.release();
            (done, tried, wait) =
                (inputs, Instant::now(), if is_due { LOOK_EVERY } else { LONGEST_WAIT.min(2 * wait) });
        }
        *shown.write().unwrap_or_else(PoisonError::into_inner) =
            Arc::new(if releases { releaser.view() } else { view });
        if releases {
            rebuilt();
        }
    }
}
