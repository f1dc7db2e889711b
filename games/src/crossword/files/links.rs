//! Clues that name other entries, as "See 5" and "With 17- and 23-Across" do.

use crate::crossword::{Clue, Direction, Link, Puzzle};

/// An entry's number, and its direction if that is given.
pub(super) type Named = (u32, Option<Direction>);

/// The runs of digits and of letters in a text, in lower case.
fn tokens(text: &str) -> Vec<String> {
    let signs = Vec::from_iter(text.to_lowercase().chars());
    let runs = signs.chunk_by(|one, next| {
        (one.is_ascii_digit(), one.is_alphabetic()) == (next.is_ascii_digit(), next.is_alphabetic())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// The entries in a label such as `1`, `1/5` or `1, 5d`.
pub(super) fn in_label(label: &str) -> Option<Vec<Named>> {
    let mut named: Vec<Named> = Vec::new();
    for token in tokens(label) {
        match token.as_str() {
            "a" | "ac" | "across" => named.last_mut()?.1 = Some(Direction::Across),
            "d" | "dn" | "down" => named.last_mut()?.1 = Some(Direction::Down),
            "and" => {}
            number => named.push((number.parse().ok()?, None)),
        }
    }
    Some(named).filter(|named| !named.is_empty())
}

/// The entry that a clue such as "See 5" sends the solver to.
pub(super) fn sent_to(text: &str) -> Option<Named> {
    in_label(text.to_lowercase().strip_prefix("see ")?)?.first().copied()
}

/// The entries that a text names with their direction.
fn named(text: &str) -> Vec<Link> {
    let (mut links, mut numbers) = (Vec::new(), Vec::new());
    for token in tokens(text) {
        match token.as_str() {
            "across" | "down" => {
                let direction = if token == "across" { Direction::Across } else { Direction::Down };
                links.extend(numbers.drain(..).map(|number| Link { direction, number }));
            }
            "and" | "or" => {}
            other => match other.parse() {
                Ok(number) => numbers.push(number),
                Err(_) => numbers.clear(),
            },
        }
    }
    links
}

impl Puzzle {
    pub(super) fn clue(&self, link: Link) -> Option<&Clue> {
        let mut entries = self.entries();
        entries.find(|(way, clue)| (*way, clue.number) == (link.direction, link.number)).map(|(_, clue)| clue)
    }

    pub(super) fn clue_mut(&mut self, link: Link) -> Option<&mut Clue> {
        let clues =
            if link.direction == Direction::Across { &mut self.clues.across } else { &mut self.clues.down };
        clues.iter_mut().find(|clue| clue.number == link.number)
    }

    /// The entry that the clue of `from` means. By custom, one that runs the same way is named by its number alone.
    pub(super) fn meant(&self, from: Link, (number, way): Named) -> Option<Link> {
        let ways = way.map_or([from.direction, from.direction.other()], |way| [way; 2]);
        let mut links = ways.into_iter().map(|direction| Link { direction, number });
        links.find(|link| *link != from && self.clue(*link).is_some())
    }

    /// Lights up `to` with `from`, if the puzzle has both.
    pub(super) fn link(&mut self, from: Link, to: Link) {
        if from != to
            && self.clue(to).is_some()
            && let Some(clue) = self.clue_mut(from).filter(|clue| !clue.links.contains(&to))
        {
            clue.links.push(to);
        }
    }
}

pub(super) fn add_references(puzzle: &mut Puzzle) {
    let clues = puzzle
        .entries()
        .map(|(direction, clue)| (Link { direction, number: clue.number }, clue.text.clone()));
    for (from, text) in Vec::from_iter(clues) {
        if let Some(head) = sent_to(&text).and_then(|head| puzzle.meant(from, head)) {
            puzzle.link(from, head);
            puzzle.link(head, from);
        }
        named(&text).into_iter().for_each(|to| puzzle.link(from, to));
    }
}
