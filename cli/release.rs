//! `almanac release`.

use std::path::PathBuf;

use almanac_generator::publish::{Permissions, Target};
use almanac_generator::{Discard, Published};

use crate::context::Context;
use crate::publish::Upload;
use crate::{build, lock};

/// The whole daily job: checks the site, locks the released days, then builds or publishes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac release
  almanac release --out /var/www/puzzles
  almanac release --to s3://my-puzzles
  almanac release --published https://example.org/puzzles/    where public/ is not kept between runs

If a check fails, or a day that players have had would change, nothing is locked or written.")]
pub struct Args {
    /// The folder to write to [default: public/ in the site's folder]
    #[arg(long, value_name = "DIR", conflicts_with = "to")]
    out: Option<PathBuf>,

    /// The bucket to upload to, as `almanac publish` does
    #[arg(long, value_name = "s3://BUCKET[/PREFIX]")]
    to: Option<Target>,

    /// A further folder, live site or bucket whose released days must not change
    #[arg(long, value_name = "DIR|URL")]
    published: Option<Published>,

    /// Where the site will be served, in place of base_url in site.toml
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    lock::confirm_the_clock(context)?;
    let author = context.author();
    let turn = author.take_turn()?;
    let site = build::load(context, args.base_url)?;
    let edition = site.edition(context.now())?;
    let out = args.out.unwrap_or_else(|| build::usual_folder(context));
    let mut warnings = site.warnings.clone();
    if let Some(published) = &args.published {
        warnings.extend(lock::doubt(context, published)?);
        edition.check_published(published)?;
    } else if args.to.is_none() && (site.lock.is_none() || edition.lock_warning().is_some()) {
        warnings.extend(lock::doubt(context, &Published::folder(&out))?);
    }
    for game in &site.games {
        edition.advise(game, &mut warnings);
    }
    let warnings = warnings.clone().or(warnings)?;
    let lock = || lock::report(&author.lock_edition(&turn, &edition)?);

    if let Some(target) = args.to {
        let upload = Upload::plan(context, &edition, target, Permissions::default())?;
        lock()?;
        upload.carry_out()?;
        site.keep_deals();
    } else {
        edition.check_published(&Published::folder(&out))?;
        edition.render(&Discard)?;
        lock()?;
        build::write_and_report(&edition, &out)?;
    }
    if !warnings.is_empty() {
        eprintln!("\n{warnings}");
    }
    Ok(())
}
