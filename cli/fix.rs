//! `almanac fix`.

use std::io;

use almanac_games::{Column, Item, Role};
use almanac_generator::{NewCells, counted};
use anyhow::ensure;

use crate::context::{Context, say};
use crate::edit::tell_days;
use crate::import::NOT_WRITTEN;

/// Corrects a typo or a wrong answer on every day that has it, released ones too
#[derive(clap::Args)]
#[command(after_help = "\
With no flags, it asks for each part.

Examples:
  almanac fix capitals Australia --answer Canberra
  almanac fix flags chad.png --picture new/chad.png
  almanac fix word hause --to house
  almanac fix mini \"ERA | Long tim\" --clue \"Long time\"
  almanac fix verbs \"ser | eu, presente\"")]
pub struct Args {
    /// The game's folder name
    game: String,

    /// The word or the prompt as it stands; "PROMPT | CUE" or "ANSWER | CLUE" where several begin alike
    entry: String,

    /// The right spelling of the word or the prompt
    #[arg(long, visible_alias = "to", value_name = "TEXT")]
    prompt: Option<String>,

    /// The right cue
    #[arg(long, value_name = "TEXT")]
    cue: Option<String>,

    /// The right answer; several are split by |
    #[arg(long, value_name = "TEXT")]
    answer: Option<String>,

    /// The right clue, in a crossword
    #[arg(long, value_name = "TEXT")]
    clue: Option<String>,

    /// The right gloss
    #[arg(long, value_name = "TEXT")]
    gloss: Option<String>,

    /// The right note
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,

    /// All that the question offers, right and wrong, split by |
    #[arg(long, value_name = "TEXT")]
    choices: Option<String>,

    /// The right picture
    #[arg(long, value_name = "FILE")]
    picture: Option<String>,

    /// What the picture shows, or the sound is
    #[arg(long, value_name = "TEXT")]
    alt: Option<String>,

    /// The right sound
    #[arg(long, value_name = "FILE")]
    audio: Option<String>,

    /// The right unit
    #[arg(long, value_name = "TEXT")]
    unit: Option<String>,

    /// The right title of a group
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// All the words of a group, split by |
    #[arg(long, value_name = "TEXT")]
    words: Option<String>,

    /// The right level of a group, from 1 to 4
    #[arg(long, value_name = "N")]
    level: Option<String>,

    /// Tells which days would differ, and writes nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let Args { game, entry, dry_run, .. } = args;
    let flags = [
        ("prompt", args.prompt),
        ("cue", args.cue),
        ("answer", args.answer),
        ("clue", args.clue),
        ("gloss", args.gloss),
        ("note", args.note),
        ("choices", args.choices),
        ("picture", args.picture),
        ("alt", args.alt),
        ("audio", args.audio),
        ("unit", args.unit),
        ("title", args.title),
        ("words", args.words),
        ("level", args.level),
    ];
    let mut cells: NewCells = flags.into_iter().filter_map(|(name, text)| Some((name, text?))).collect();
    if cells.is_empty() {
        cells = ask(&context.author().item(&game, &entry)?)?;
        ensure!(!cells.is_empty(), "no correction was given\nhelp: type one, or use a flag such as --answer");
    }
    let (draft, fixed) = context.author().draft_correction(&game, &entry, cells)?;
    if dry_run {
        tell_days(&context.author().effect(&draft)?)?;
        return Ok(say!("{NOT_WRITTEN}")?);
    }
    draft.save()?;
    for (column, before) in parts(&fixed.before) {
        let (name, after) = (label(&fixed.before, column), fixed.after.text(column.name));
        let entry = &fixed.before;
        match (before, after) {
            _ if before == after => {}
            ("", _) => say!("Gave \"{entry}\" the {name} \"{after}\".")?,
            (_, "") => say!("Removed the {name} \"{before}\" from \"{entry}\".")?,
            _ => say!("Corrected the {name} of \"{entry}\" from \"{before}\" to \"{after}\".")?,
        }
    }
    if fixed.before == fixed.after {
        say!("\"{}\" reads that way already.", fixed.after)?;
    } else {
        say!("The correction is kept in content/{game}/fixes.toml.")?;
    }
    if !fixed.amended.is_empty() {
        let dates = Vec::from_iter(fixed.amended.iter().map(ToString::to_string));
        say!("Amended {}: {}.", counted(dates.len(), "locked day", "locked days"), dates.join(", "))?;
    }
    for place in &fixed.written {
        say!("The written puzzle at {place} has it too, and stays as it is. Correct it there.")?;
    }
    if let Some(date) = fixed.moves_from {
        say!(
            "Its unit decides when it is asked, so other questions move from {date}. Rebuild and publish before then."
        )?;
    }
    Ok(())
}

/// An entry's cells: what is asked, the answer, and then the rest.
fn parts(item: &Item) -> Vec<(&'static Column, &str)> {
    let mut parts = Vec::from_iter(item.cells().filter(|(column, _)| column.role != Role::Variant));
    parts[1..].sort_by_key(|(column, _)| column.role != Role::Answers);
    parts
}

/// A word is only itself.
fn label(item: &Item, column: &Column) -> &'static str {
    if item.columns().len() == 1 { "spelling" } else { column.name }
}

fn ask(item: &Item) -> io::Result<NewCells> {
    eprintln!("Type each part as it should be. Enter keeps it, and - empties it.");
    let mut typed = Vec::new();
    for (column, value) in
        parts(item).into_iter().filter(|(column, value)| column.since == 1 || !value.is_empty())
    {
        eprint!("{} [{value}]: ", label(item, column));
        match io::stdin().lines().next().transpose()?.unwrap_or_default().trim() {
            "" => {}
            "-" => typed.push((column.name, String::new())),
            text => typed.push((column.name, text.to_owned())),
        }
    }
    Ok(typed.into_iter().collect())
}
