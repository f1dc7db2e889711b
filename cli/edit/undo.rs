//! `almanac undo`.

use almanac_generator::author::Edit;
use anyhow::Context as _;

use super::EditFlags;
use super::changes::describe;
use crate::context::{Context, say};

/// Takes back a change, if that alters no released day and its files have not changed since
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac undo
  almanac undo 12 --dry-run")]
pub struct Args {
    /// Its number in `almanac changes` [default: the latest that is not undone, and is no undo]
    number: Option<u64>,

    /// Tells which days would differ, and writes nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(context: &Context, Args { number, dry_run }: Args) -> anyhow::Result<()> {
    let records = context.author().changes()?;
    let record = records.iter().find(|record| match number {
        Some(number) => record.number == number,
        None => !record.undone && record.undoes.is_none(),
    });
    let record = record
        .context("there is no such change to undo\nhelp: `almanac changes` lists those that are kept")?;
    EditFlags::only(dry_run).apply(context, &Edit::Undo { change: record.number }, &[])?;
    if !dry_run {
        say!("Undid change {}: {}", record.number, describe(record))?;
    }
    Ok(())
}
