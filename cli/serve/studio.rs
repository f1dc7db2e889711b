//! `almanac studio`: what `serve` serves, and the studio beside it.

use std::fs;
use std::path::PathBuf;

use anyhow::Context as _;

use super::{Local, Mistakes};
use crate::context::{Context, say};
use crate::studio::{SiteServer, Studio, sign_in_page};

/// Opens the studio, where a site is begun and run from a browser on this computer
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  almanac studio puzzles      begins a site there, if it has none
  almanac studio --port 9000

It serves the site too, as `almanac serve` does. `almanac host --studio` has the studio on a public server.")]
pub struct Args {
    /// The site's folder, which may be empty or new [default: that of --site]
    dir: Option<PathBuf>,

    /// Only prints the link that signs you in, and starts no browser
    #[arg(long)]
    no_open: bool,

    #[command(flatten)]
    serving: super::Args,
}

pub fn run(context: Context, args: Args) -> anyhow::Result<()> {
    let context = Context { site: args.dir.unwrap_or(context.site), ..context };
    fs::create_dir_all(&context.site).with_context(|| format!("can't use {}", context.site.display()))?;
    let local = Local::start(&context, args.serving, Mistakes::Withheld)?;
    let studio = Studio::start(context, local.preview.clone(), local.scores.clone(), local.listener.address)?;
    let page = sign_in_page(&local.preview.address());
    let link = || studio.access.invite().map(|secret| format!("{page}?now#{secret}"));
    local.serve(Some(studio.clone().router()), || {
        say!("Open the studio: {}", link()?)?;
        // A link works once, so the browser gets its own, and the printed one is left for another.
        if !args.no_open && open::that_detached(link()?).is_err() {
            eprintln!("No browser could be started, so open that link yourself.");
        }
        Ok(())
    })
}
