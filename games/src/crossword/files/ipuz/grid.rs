//! An `.ipuz` file's cells: `puzzle` has their numbers and styles, and `solution` their answers.

use serde_json::Value;

use super::{list, text};
use crate::Flaw;
use crate::crossword::Puzzle;
use crate::crossword::files::{capitals, cell_name, check_size, damaged, unsolved, unsupported};

/// The grid with no clues yet, and the number that is printed in each cell.
pub(super) fn read(file: &Value) -> Result<(Puzzle, Vec<Option<u32>>), Flaw> {
    let side = |key: &str| text(&file["dimensions"][key]).and_then(|side| side.parse().ok());
    let (width, height) =
        side("width").zip(side("height")).ok_or_else(|| damaged("it has no `dimensions`"))?;
    check_size(width, height)?;
    if file["solution"].is_null() {
        return Err(unsolved("it was exported without one"));
    }
    let cells = |key: &str| {
        let rows = list(&file[key]);
        if rows.len() != height || rows.iter().any(|row| list(row).len() != width) {
            return Err(damaged(&format!("its `{key}` is not {width} by {height}, as its `dimensions` say")));
        }
        Ok(rows.iter().flat_map(list))
    };
    let block = text(&file["block"]).unwrap_or_else(|| "#".to_owned());
    let empty = file.get("empty").cloned().unwrap_or_else(|| 0.into());
    let filled = |value: &Value| {
        text(value).filter(|_| value.is_string() != empty.is_string() || text(value) != text(&empty))
    };
    let (mut puzzle, mut answers, mut labels) = (Puzzle::default(), Vec::new(), Vec::new());
    for (cell, (drawn, solved)) in cells("puzzle")?.zip(cells("solution")?).enumerate() {
        let place = || cell_name(cell, width);
        let label = if drawn.is_object() { drawn.get("cell").unwrap_or(&empty) } else { drawn };
        let value = if solved.is_object() { &solved["value"] } else { solved };
        let value = match list(value) {
            _ if solved.get("Across").or(solved.get("Down")).is_some() => None,
            [] => Some(value),
            [only] => Some(only),
            _ => None,
        };
        let value = value.ok_or_else(|| unsupported(&format!("more than one answer in {}", place())))?;
        let answer = filled(value);
        let is_open = !label.is_null() && text(label).as_ref() != Some(&block);
        let answer = match (is_open, answer) {
            (true, None) => return Err(unsolved(&format!("{} has no answer", place()))),
            (_, Some(answer)) if !answer.is_empty() && is_open == (answer == block) => {
                return Err(damaged(&format!(
                    "its grid and its solution disagree about a block in {}",
                    place()
                )));
            }
            (_, answer) => answer.filter(|_| is_open),
        };
        if label.is_null() {
            puzzle.voids.push(cell);
        }
        let given = filled(&drawn["value"]).filter(|given| is_open && !given.is_empty());
        if let Some(given) = given {
            if Some(capitals(&given)) != answer.as_deref().map(capitals) {
                return Err(damaged(&format!("the letter that is given in {} is not its answer", place())));
            }
            puzzle.given.push(cell);
        }
        let style = drawn["style"].as_str().map_or(&drawn["style"], |name| &file["styles"][name]);
        add_bars(&mut puzzle, style["barred"].as_str().unwrap_or_default(), cell, (width, height));
        if is_open {
            // Any shape marks its cell out, as a circle does.
            puzzle.circles.extend(style["shapebg"].is_string().then_some(cell));
            puzzle.shaded.extend(is_shaded(style).then_some(cell));
        }
        labels.push(filled(label).and_then(|label| label.parse().ok()).filter(|label| *label > 0));
        answers.push(answer);
    }
    for bars in [&mut puzzle.bars.right, &mut puzzle.bars.below] {
        bars.sort_unstable();
        bars.dedup();
    }
    puzzle.grid = answers.chunks(width).map(<[_]>::to_vec).collect();
    Ok((puzzle, labels))
}

fn is_shaded(style: &Value) -> bool {
    let is_plain =
        |colour: &str| ["0", "FFFFFF"].contains(&colour.trim_start_matches('#').to_uppercase().as_str());
    style["highlight"] == true || text(&style["color"]).is_some_and(|colour| !is_plain(&colour))
}

/// A bar on the grid's edge divides nothing.
fn add_bars(puzzle: &mut Puzzle, sides: &str, cell: usize, (width, height): (usize, usize)) {
    let (row, column) = (cell / width, cell % width);
    for side in sides.to_uppercase().chars() {
        match side {
            'L' if column > 0 => puzzle.bars.right.push(cell - 1),
            'R' if column + 1 < width => puzzle.bars.right.push(cell),
            'T' if row > 0 => puzzle.bars.below.push(cell - width),
            'B' if row + 1 < height => puzzle.bars.below.push(cell),
            _ => {}
        }
    }
}
