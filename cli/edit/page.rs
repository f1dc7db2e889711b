//! `almanac page`.

use std::path::PathBuf;

use almanac_generator::author::{Edit, Upload};

use super::EditFlags;
use crate::context::Context;

/// Publishes a Markdown file as a page of the site
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac page about about.md
  almanac page about --remove")]
pub struct Args {
    /// The page's address
    name: String,

    /// Its text, which begins with a # heading and has no HTML
    #[arg(required_unless_present = "remove")]
    file: Option<PathBuf>,

    /// Takes the page away
    #[arg(long, conflicts_with = "file")]
    remove: bool,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let text = args.file.map(|file| Upload::read(&file)?.text()).transpose()?;
    EditFlags::default().apply(context, &Edit::Page { page: args.name, text }, &[])
}
