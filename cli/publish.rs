//! `almanac publish`.

use almanac_games::KindId;
use almanac_generator::Edition;
use almanac_generator::publish::{Bucket, BucketScan, Permissions, Plan, Target};
use tokio::runtime::Runtime;

use crate::context::{Context, say};
use crate::{build, progress};

/// Builds the site and uploads what changed to an S3 bucket
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac publish s3://my-puzzles --dry-run
  almanac publish s3://my-site/puzzles --base-url https://example.org/puzzles/

It reads AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN and AWS_REGION, and for a service other than
AWS, AWS_ENDPOINT_URL.")]
pub struct Args {
    /// Where to put it
    #[arg(value_name = "s3://BUCKET[/PREFIX]")]
    target: Target,

    /// Lists what would be uploaded and deleted, and writes nothing
    #[arg(long)]
    dry_run: bool,

    /// Where the site will be served, in place of base_url in site.toml
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,

    /// Replaces files that Almanac didn't put there, where the site needs their names
    #[arg(long)]
    overwrite: bool,

    /// Forgets which puzzles the bucket has released, to start a draft afresh
    #[arg(long)]
    rewrite_history: bool,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let Args { target, dry_run, base_url, overwrite, rewrite_history } = args;
    let site = build::load(context, base_url)?;
    let edition = site.edition(context.now())?;
    let upload = Upload::plan(context, &edition, target, Permissions { overwrite, rewrite_history })?;
    if dry_run {
        return upload.list();
    }
    upload.carry_out()?;
    site.keep_deals();
    if site.lock.is_none() {
        eprintln!(
            "The site has no lock. Run `almanac lock`, so that `check` and `build` guard its released days too."
        );
    }
    Ok(())
}

/// A publish that has passed every check, and has written nothing yet.
pub struct Upload {
    plan: Plan,
    runtime: Runtime,
    /// What goes where.
    what: String,
}

impl Upload {
    pub fn plan(
        context: &Context,
        edition: &Edition<'_, KindId>,
        target: Target,
        permissions: Permissions,
    ) -> anyhow::Result<Self> {
        let runtime = Runtime::new()?;
        let scan = runtime.block_on(BucketScan::begin(Bucket::open(&target)?, edition.site.policy()?))?;
        edition.render(&scan)?;
        // Dealing a long archive takes a while, and a day may have been released meanwhile.
        let plan = runtime.block_on(scan.plan_edition(edition, context.now(), permissions));
        if let Some(causes) = plan.as_ref().err().and_then(|error| error.likely_causes(edition, &target)) {
            eprintln!("{causes}\n");
        }
        Ok(Self { plan: plan?, runtime, what: format!("{} to {target}", build::describe(edition)) })
    }

    fn counts(&self) -> (usize, usize, usize) {
        (self.plan.uploads().len(), self.plan.unchanged(), self.plan.deletions().len())
    }

    fn list(self) -> anyhow::Result<()> {
        let (what, (uploads, unchanged, deletions)) = (&self.what, self.counts());
        self.plan.uploads().try_for_each(|path| say!("upload {path}"))?;
        self.plan.deletions().try_for_each(|path| say!("delete {path}"))?;
        Ok(say!("Would publish {what}: {uploads} to upload, {unchanged} unchanged, {deletions} to delete.")?)
    }

    pub fn carry_out(self) -> anyhow::Result<()> {
        let (uploads, unchanged, deletions) = self.counts();
        let bar = progress::bar("Uploading", uploads + deletions);
        self.runtime.block_on(self.plan.carry_out(move || bar.inc(1)))?;
        Ok(say!("Published {}: {uploads} uploaded, {unchanged} unchanged, {deletions} deleted.", self.what)?)
    }
}
