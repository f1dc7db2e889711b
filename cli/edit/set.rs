//! `almanac set`.

use std::path::Path;

use almanac_generator::author::{Edit, Upload};
use anyhow::{Context as _, ensure};
use chrono::NaiveDate;
use serde_json::{Map, Value};

use super::EditFlags;
use crate::context::{Context, date};

/// The site's keys whose values are files.
const PICTURES: [&str; 2] = ["look.logo", "look.preview"];

/// Changes the settings of the site or of a game, and keeps their file's comments
#[derive(clap::Args)]
#[command(override_usage = "almanac set [OPTIONS] [GAME] <KEY=VALUE>...")]
#[command(after_help = "\
Examples:
  almanac set title=\"Year 5 puzzles\" look.accent=#1b6e4f look.logo=crest.svg
  almanac set capitals questions=5 --from 2027-03-01
  almanac set capitals 'days=[\"mon\", \"thu\"]' --dry-run
  almanac set capitals end=2027-07-16
  almanac set capitals --unset end")]
pub struct Args {
    /// A game's folder name, unless the settings are the site's, and then each setting
    #[arg(value_name = "KEY=VALUE")]
    words: Vec<String>,

    /// Removes a setting; repeat it for several
    #[arg(long, value_name = "KEY")]
    unset: Vec<String>,

    /// The day from which a game's options count [default: the first that is neither released nor locked]
    #[arg(long, value_name = "DATE", value_parser = date)]
    from: Option<NaiveDate>,

    #[command(flatten)]
    flags: EditFlags,
}

pub fn run(context: &Context, Args { words, unset, from, flags }: Args) -> anyhow::Result<()> {
    let mut words = words.into_iter().peekable();
    let game = words.next_if(|word| !word.contains('='));
    let (mut values, mut uploads) =
        (Map::from_iter(unset.into_iter().map(|key| (key, Value::Null))), Vec::new());
    for word in words {
        let (key, text) = word.split_once('=').with_context(|| {
            format!("\"{word}\" is not a setting\nhelp: write KEY=VALUE, with quotes around any spaces")
        })?;
        if PICTURES.contains(&key) {
            uploads.push(Upload::read(Path::new(text))?);
        }
        values.insert(key.to_owned(), text.into());
    }
    ensure!(!values.is_empty(), "no setting was given\nhelp: write one, such as title=\"Our puzzles\"");
    ensure!(
        game.is_some() || from.is_none(),
        "only a game's options count from a day\nhelp: name the game first"
    );
    let edit = match game {
        Some(game) => Edit::SetGame { game, from, values },
        None => Edit::SetSite { values },
    };
    flags.apply(context, &edit, &uploads)
}
