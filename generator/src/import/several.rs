//! The columns of a kind whose rows [have several answers](almanac_games::Column::of_several), such as a group's words.

use almanac_games::Role;
use almanac_games::text::comparable;

use super::heading::{Meaning, Vocabulary};
use super::mapping::{Mapping, Use};
use super::table::Field;

impl Mapping<'_> {
    /// Takes every column that is headed as answers, and those with no heading that follow one. `sides` are the
    /// columns of a table with no header, where the first is what is asked.
    pub(super) fn assign_several(
        &mut self,
        vocabulary: &Vocabulary<'_>,
        meanings: &[Meaning],
        sides: &[usize],
        ignored: &[usize],
    ) {
        let is_free = |uses: &[Use], at: usize| uses[at] == Use::Nothing && !ignored.contains(&at);
        // A level with no heading must not be taken for one more word.
        for column in vocabulary.spec.columns.iter().filter(|column| !column.values.is_empty()) {
            let fits = |at: &usize| {
                let cells = self.cells(*at).flat_map(Field::values);
                2 * cells.filter(|cell| column.values.contains(&comparable(cell).as_str())).count()
                    > self.filled(*at)
            };
            let mut bare =
                (0..meanings.len()).filter(|at| self.headings[*at].is_empty() && is_free(&self.uses, *at));
            if let Some(at) = bare.find(fits).filter(|_| !self.uses.contains(&Use::Cell(column))) {
                self.uses[at] = Use::Cell(column);
            }
        }
        let mut further = Vec::from_iter(sides.iter().copied().filter(|at| is_free(&self.uses, *at)));
        if !further.is_empty() && !self.uses.contains(&Use::Cell(&vocabulary.spec.columns[0])) {
            further.remove(0);
        }
        for (at, meaning) in meanings.iter().enumerate() {
            let is_answer = match meaning {
                Meaning::Own(column, _) => column.role == Role::Answers,
                Meaning::Unknown => {
                    self.headings[at].is_empty() && self.uses[..at].last() == Some(&Use::Right)
                }
                _ => true,
            };
            if is_free(&self.uses, at) && (is_answer || further.contains(&at)) {
                self.uses[at] = Use::Right;
            }
        }
    }
}
