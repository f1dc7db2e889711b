//! `almanac changes`.

use almanac_generator::author::{FileChange, Record};

use crate::context::{Context, say};

/// Lists the latest changes that commands and the studio made
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac changes
  almanac changes 12    what that one did to each file")]
pub struct Args {
    /// One change, to see its lines
    number: Option<u64>,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    if let Some(number) = args.number {
        return context.author().change(number)?.iter().try_for_each(tell_lines);
    }
    let records = context.author().changes()?;
    if records.is_empty() {
        say!("No change is on record.")?;
    }
    for record in &records {
        let state = match record {
            Record { undone: true, .. } => "  (undone)",
            Record { can_undo: false, .. } => "  (can't be undone)",
            _ => "",
        };
        say!("{:>3}  {}  {}{state}", record.number, record.when.format("%F %R UTC"), describe(record))?;
    }
    Ok(())
}

/// "veto capitals 2027-03-16: Peru".
pub(super) fn describe(record: &Record) -> String {
    if let Some(number) = record.undoes {
        return format!("undo {number}");
    }
    let words = [
        Some(record.action.replace('_', " ")),
        record.game.clone(),
        record.date.map(|date| date.to_string()),
    ];
    let subject = record.subject.as_ref().map(|subject| format!(": {subject}")).unwrap_or_default();
    Vec::from_iter(words.into_iter().flatten()).join(" ") + &subject
}

fn tell_lines(file: &FileChange) -> anyhow::Result<()> {
    let fate = match (&file.before, &file.after) {
        (None, _) => " (new)",
        (_, None) => " (removed)",
        _ => "",
    };
    say!("{}{fate}", file.path)?;
    for (mark, text) in [('-', &file.before), ('+', &file.after)] {
        text.iter().flat_map(|text| text.lines()).try_for_each(|line| say!("{mark} {line}"))?;
    }
    Ok(())
}
