//! `almanac build`.

use std::path::{Path, PathBuf};

use almanac_games::KindId;
use almanac_generator::{Edition, Problems, Published, Site, Written, counted};

use crate::context::{Context, say};
use crate::progress;

/// Writes the site: every day from its start to today + ahead
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac build
  almanac build --out /var/www/puzzles --base-url https://example.org/puzzles/")]
pub struct Args {
    /// The folder to write to [default: public/ in the site's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Where the site will be served, in place of base_url in site.toml
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let site = load(context, args.base_url)?;
    let out = args.out.unwrap_or_else(|| usual_folder(context));
    let edition = site.edition(context.now())?;
    edition.check_published(&Published::folder(&out))?;
    write_and_report(&edition, &out)?;
    if let Some(warning) = edition.lock_warning() {
        eprintln!("{warning}");
    }
    // Freeing every puzzle and row would only delay the exit.
    std::mem::forget(edition);
    std::mem::forget(site);
    Ok(())
}

pub fn usual_folder(context: &Context) -> PathBuf {
    context.site.join(Published::USUAL_FOLDER)
}

/// The site, to be served at `base_url` if that is given.
pub fn load(context: &Context, base_url: Option<String>) -> Result<Site<KindId>, Problems> {
    let mut site = context.load()?;
    if let Some(url) = base_url {
        site.settings.set_base_url(&url)?;
    }
    Ok(site)
}

pub fn write_and_report(edition: &Edition<'_, KindId>, out: &Path) -> anyhow::Result<()> {
    let Written { written, unchanged, removed } = write(edition, out)?;
    let (what, out) = (describe(edition), out.display());
    Ok(say!("Built {what} in {out}: {written} written, {unchanged} unchanged, {removed} removed.")?)
}

/// "2 games through 2027-03-17".
pub fn describe(edition: &Edition<'_, KindId>) -> String {
    format!("{} through {}", counted(edition.site.games.len(), "game", "games"), edition.last())
}

/// Writes with a progress bar.
pub fn write(edition: &Edition<'_, KindId>, out: &Path) -> Result<Written, Problems> {
    let bar = progress::bar("Building", edition.file_count());
    edition.write(out, &|| bar.inc(1)).inspect(|_| edition.site.keep_deals())
}
