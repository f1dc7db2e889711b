//! An `.ipuz` file's clues, each matched to the entry that begins at its number.

use serde_json::Value;

use super::{list, text};
use crate::Flaw;
use crate::crossword::files::links::{self, Named};
use crate::crossword::files::{damaged, markup, unclued, unsupported};
use crate::crossword::{Clue, Direction, Link, Puzzle};

/// A heading is `Across`, or `Across:Horizontais`.
fn direction(heading: &str) -> Option<Direction> {
    match heading.split(':').next()?.to_lowercase().as_str() {
        "across" => Some(Direction::Across),
        "down" => Some(Direction::Down),
        _ => None,
    }
}

/// A clue as the file has it.
struct Listed<'a> {
    entry: Link,
    html: String,
    /// The entries in which its answer goes on.
    continued: Vec<Named>,
    /// What only the long form has.
    fields: &'a Value,
}

/// A reference is a number, or an object that has one.
fn named(references: &[Value]) -> impl Iterator<Item = Named> {
    references.iter().filter_map(|reference| {
        let number = text(reference.get("number").unwrap_or(reference))?.parse().ok()?;
        Some((number, reference["direction"].as_str().and_then(direction)))
    })
}

impl<'a> Listed<'a> {
    /// A clue that is only a text belongs to the entry that is `in_turn`.
    fn new(fields: &'a Value, direction: Direction, in_turn: Option<&Clue>) -> Result<Self, Flaw> {
        let (label, html) = match (fields, list(fields)) {
            (Value::String(_), _) => (in_turn.map(|clue| clue.number.to_string()), fields),
            (_, [number, html]) => (text(number), html),
            _ => {
                let numbers =
                    list(&fields["numbers"]).iter().filter_map(text).reduce(|all, next| all + "," + &next);
                (numbers.or_else(|| text(&fields["number"])), &fields["clue"])
            }
        };
        let html = text(html).unwrap_or_default();
        let Some(mut continued) = label.as_deref().and_then(links::in_label) else {
            return Err(unsupported(&format!(
                "a clue with no number in the grid, \"{}\"",
                markup::plain(&html)
            )));
        };
        let entry = Link { direction, number: continued.remove(0).0 };
        let has_image = fields["image"].as_str().is_some_and(|image| !image.is_empty());
        if has_image || html.to_ascii_lowercase().contains("<img ") {
            return Err(unsupported(&format!("a picture in the clue of {entry}")));
        }
        if !list(&fields["continued"]).is_empty() {
            continued = named(list(&fields["continued"])).collect();
        }
        Ok(Self { entry, html, continued, fields })
    }

    /// Whether the cells that it lists, if any, are those of its `parts`. Programs count them from 0 or from 1.
    fn runs_through(&self, parts: &[Vec<(usize, usize)>]) -> bool {
        let listed = list(&self.fields["cells"]);
        let is = |places: &[(usize, usize)], base: usize| {
            listed
                .iter()
                .cloned()
                .eq(places.iter().map(|(row, column)| Value::from([column + base, row + base])))
        };
        listed.is_empty() || [0, 1].into_iter().any(|base| is(&parts[0], base) || is(&parts.concat(), base))
    }
}

/// Gives the puzzle an entry for each run that begins at a number. A grid with no numbers gets the usual ones.
fn add_entries(puzzle: &mut Puzzle, labels: &[Option<u32>]) -> Result<(), Flaw> {
    let is_numbered = labels.iter().any(Option::is_some);
    for (direction, run) in puzzle.runs() {
        let label =
            if is_numbered { labels[run.row * puzzle.width() + run.column] } else { Some(run.number) };
        let Some(number) = label else { continue };
        if puzzle.clue(Link { direction, number }).is_some() {
            return Err(damaged(&format!("two cells have the number {number}")));
        }
        puzzle.push(direction, Clue { number, ..run });
    }
    puzzle.clues.across.sort_by_key(|clue| clue.number);
    puzzle.clues.down.sort_by_key(|clue| clue.number);
    Ok(())
}

fn listed<'a>(puzzle: &Puzzle, file: &'a Value) -> Result<Vec<Listed<'a>>, Flaw> {
    let mut all: Vec<Listed<'_>> = Vec::new();
    for (heading, clues) in file["clues"].as_object().into_iter().flatten() {
        let mut entries = puzzle.entries().filter(|(way, _)| Some(*way) == direction(heading));
        for fields in list(clues) {
            let direction =
                direction(heading).ok_or_else(|| unsupported(&format!("clues under \"{heading}\"")))?;
            let clue = Listed::new(fields, direction, entries.next().map(|(_, clue)| clue))?;
            if all.iter().any(|other| other.entry == clue.entry) {
                return Err(damaged(&format!("{} has two clues", clue.entry)));
            }
            all.push(clue);
        }
    }
    Ok(all)
}

/// The entry in which the answer at `head` goes on. Of two with its number, that is the one with no clue of its own.
fn continuation(puzzle: &Puzzle, head: Link, (number, way): Named) -> Option<Link> {
    let fitting = puzzle.entries().filter(|(direction, clue)| {
        clue.number == number
            && way.is_none_or(|way| way == *direction)
            && Link { direction: *direction, number } != head
    });
    let is_clued = |clue: &Clue| !clue.text.is_empty() && links::sent_to(&clue.text).is_none();
    let (direction, _) =
        fitting.min_by_key(|(direction, clue)| (is_clued(clue), *direction != head.direction))?;
    Some(Link { direction, number })
}

pub(super) fn add(puzzle: &mut Puzzle, file: &Value, labels: &[Option<u32>]) -> Result<(), Flaw> {
    add_entries(puzzle, labels)?;
    let listed = listed(puzzle, file)?;
    let absent = |name: String| damaged(&format!("it has a clue for {name}, but its grid has no such entry"));
    for Listed { entry, html, fields, .. } in &listed {
        let clue = puzzle.clue_mut(*entry).ok_or_else(|| absent(entry.to_string()))?;
        *clue = clue.clone().worded(html);
        if let Some(enumeration) = text(&fields["enumeration"]).filter(|_| file["showenumerations"] != false)
        {
            clue.enumeration = markup::tidy_enumeration(&markup::plain(&enumeration));
        }
    }
    for clue in &listed {
        let mut parts = vec![clue.entry];
        for named in &clue.continued {
            parts.push(continuation(puzzle, clue.entry, *named).ok_or_else(|| absent(named.0.to_string()))?);
        }
        let places =
            parts.iter().filter_map(|part| Some(puzzle.clue(*part)?.places(part.direction).collect()));
        if !clue.runs_through(&Vec::from_iter(places)) {
            return Err(unsupported(&format!(
                "an entry, {}, that doesn't run straight to a block or a bar",
                clue.entry
            )));
        }
        for from in &parts {
            parts.iter().for_each(|to| puzzle.link(*from, *to));
        }
    }
    for clue in &listed {
        let see = std::slice::from_ref(&clue.fields["see"]);
        for named in named(see).chain(named(list(&clue.fields["references"]))) {
            puzzle.meant(clue.entry, named).into_iter().for_each(|to| puzzle.link(clue.entry, to));
        }
    }
    let is_clued = |link: &Link| puzzle.clue(*link).is_some_and(|clue| !clue.text.is_empty());
    match puzzle.entries().find(|(_, clue)| clue.text.is_empty() && !clue.links.first().is_some_and(is_clued))
    {
        Some((direction, clue)) => Err(unclued(Link { direction, number: clue.number })),
        None => Ok(()),
    }
}
