//! Deciding from headings and flags which column becomes what.

use almanac_games::{Column, Flaw, Role};

use super::heading::{Label, Meaning, NAMED, Vocabulary, is_called};
use super::mapping::{Mapping, Use};
use super::media::could_name_a_file;
use super::split::Splitter;
use super::table::{Field, Record};
use crate::input::clean;

impl Mapping<'_> {
    fn place_of(&self, name: &str) -> Result<usize, Flaw> {
        let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|at| *at < self.headings.len());
        let exactly = self.headings.iter().position(|heading| clean(heading) == clean(name));
        exactly
            .or_else(|| self.headings.iter().position(|heading| is_called(heading, name)))
            .or_else(by_number)
            .ok_or_else(|| {
                let all = self.names(&Vec::from_iter(0..self.headings.len()));
                Flaw::new(
                    format!("no column is headed \"{name}\""),
                    format!("name one of {all}, or give its number"),
                )
            })
    }

    /// What each heading means, unless the publisher has said otherwise.
    fn meanings(&self, vocabulary: &Vocabulary<'_>) -> Result<Vec<Meaning>, Flaw> {
        let (hints, spec) = (vocabulary.hints, vocabulary.spec);
        let overruled = |meaning| match meaning {
            Meaning::Own(column, _) if column.role == Role::Answers => !hints.answers.is_empty(),
            Meaning::Correct | Meaning::Also => !hints.answers.is_empty(),
            Meaning::Choice(_) | Meaning::Numbered(_) => !hints.choices.is_empty(),
            _ => false,
        };
        let natural = self.headings.iter().map(|heading| vocabulary.meaning(heading));
        let mut meanings = Vec::from_iter(
            natural.map(|meaning| if overruled(meaning) { Meaning::Unknown } else { meaning }),
        );
        let asked = Meaning::Own(&spec.columns[0], NAMED);
        let mut named = Vec::from_iter(hints.ignore.iter().map(|name| (name, Meaning::Unknown)));
        if spec.column(Role::Answers).is_some() {
            named.extend(hints.answers.iter().map(|name| (name, Meaning::Correct)));
            named.extend(hints.wrong.iter().map(|name| (name, Meaning::Wrong)));
            let label = |number| (hints.choices.len() > 1).then_some(Label::Letter(number));
            named.extend(
                hints.choices.iter().zip(1..).map(|(name, number)| (name, Meaning::Choice(label(number)))),
            );
            named.extend(hints.prompt.iter().map(|name| (name, asked)));
        } else {
            named.extend(hints.prompt.iter().chain(&hints.answers).take(1).map(|name| (name, asked)));
        }
        for (at, meaning) in meanings.iter_mut().enumerate() {
            if !self.bears_out(at, *meaning) {
                *meaning = Meaning::Unknown;
            }
        }
        for (name, meaning) in named {
            meanings[self.place_of(name)?] = meaning;
        }
        Ok(meanings)
    }

    /// The cells of a column that are not empty.
    pub(super) fn cells(&self, at: usize) -> impl Iterator<Item = &Field> {
        self.body.iter().filter_map(move |record| record.fields.get(at)).filter(|field| !field.is_empty())
    }

    /// False if a column doesn't hold what its heading suggests: "Sound" may be "moo", and "Options" a remark.
    fn bears_out(&self, at: usize, meaning: Meaning) -> bool {
        let texts = || self.cells(at).flat_map(Field::values).map(String::as_str);
        let is_alone = || {
            !self
                .headings
                .iter()
                .enumerate()
                .any(|(other, heading)| other != at && *heading == self.headings[at])
        };
        match meaning {
            _ if texts().next().is_none() => true,
            Meaning::Own(column, _) if column.role.is_media() => texts().any(could_name_a_file),
            Meaning::Choice(None) if is_alone() => {
                let splitter = Splitter::choose(texts());
                self.cells(at).any(|field| field.values().len() > 1)
                    || texts().any(|text| splitter.split(text).len() > 1)
            }
            _ => true,
        }
    }

    /// The best of the columns that mean `column`.
    fn best(&self, meanings: &[Meaning], column: &Column) -> Result<Option<usize>, Flaw> {
        let ranked = meanings.iter().enumerate().filter_map(|(at, meaning)| match meaning {
            // Beside "Question text", "Question" may hold its number.
            Meaning::Own(own, rank) if own.name == column.name => {
                Some(((*rank != NAMED && column.role == Role::Name && self.counts_rows(at), *rank), at))
            }
            _ => None,
        });
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort_unstable();
        match ranked[..] {
            [(best, at), (second, other), ..] if best == second => Err(Flaw::new(
                format!("two columns are headed {}", self.name(at)),
                format!("rename one, or leave one out by its number, as in --ignore {}", other + 1),
            )),
            _ => Ok(ranked.first().map(|(_, at)| *at)),
        }
    }

    /// Gives each column its use. False if that leaves nothing to ask or no answer.
    pub(super) fn assign(&mut self, vocabulary: &Vocabulary<'_>, sides: &[usize]) -> Result<bool, Flaw> {
        let (meanings, spec) = (self.meanings(vocabulary)?, vocabulary.spec);
        self.uses = vec![Use::Nothing; meanings.len()];
        for column in spec.columns.iter().filter(|column| !column.role.is_list()) {
            if let Some(at) = self.best(&meanings, column)? {
                self.uses[at] = Use::Cell(column);
            }
        }
        let ignored: Vec<usize> =
            vocabulary.hints.ignore.iter().map(|name| self.place_of(name)).collect::<Result<_, _>>()?;
        if vocabulary.has_several_answers() {
            self.assign_several(vocabulary, &meanings, sides, &ignored);
        } else if let Some(answers) = spec.column(Role::Answers) {
            self.assign_answers(
                &meanings,
                self.best(&meanings, answers)?,
                !vocabulary.hints.answers.is_empty(),
            )?;
        }
        let asks =
            |used: &Use| matches!(used, Use::Cell(column) if vocabulary.asks(Meaning::Own(column, NAMED)));
        let lacking = [
            (!self.uses.iter().any(asks)).then_some(Use::Cell(&spec.columns[0])),
            spec.column(Role::Answers).filter(|_| !self.uses.contains(&Use::Right)).map(|_| Use::Right),
        ];
        for used in lacking.into_iter().flatten() {
            let is_free = |at: &&usize| self.uses.get(**at) == Some(&Use::Nothing) && !ignored.contains(at);
            match (
                sides.iter().find(is_free),
                self.places(|used| matches!(used, Use::Choice(_) | Use::Choices | Use::Wrong)),
            ) {
                (Some(at), _) => self.uses[*at] = used,
                (None, offered) if used == Use::Right && !offered.is_empty() => {
                    let cause = format!("no column says what is right among {}", self.names(&offered));
                    return Err(Flaw::new(
                        cause,
                        "name the column that has the right answer with --answer NAME",
                    ));
                }
                (None, _) => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Beside "Answer" alone, "Correct" may be a pupil's mark. If it holds answers too, either could be the right one.
    fn refuse_rivals(&self, plain: usize, correct: usize) -> Result<(), Flaw> {
        let is_mark = |text: &str| {
            text.chars().count() <= 1
                || ["true", "false", "yes", "no"].contains(&text.to_lowercase().as_str())
        };
        let differs =
            |record: &Record| !is_mark(record.text(correct)) && record.text(correct) != record.text(plain);
        if !self.body.iter().any(differs) {
            return Ok(());
        }
        let [plain, correct] = [plain, correct].map(|at| self.name(at));
        Err(Flaw::new(
            format!("either {plain} or {correct} could hold the right answers"),
            format!("say which, as in --answer {correct}"),
        ))
    }

    /// `plain` is the column headed "answer" or the like, and `is_named` says that the publisher named the answers.
    fn assign_answers(
        &mut self,
        meanings: &[Meaning],
        plain: Option<usize>,
        is_named: bool,
    ) -> Result<(), Flaw> {
        let those = |wanted: &dyn Fn(Meaning) -> bool| {
            Vec::from_iter((0..meanings.len()).filter(|at| wanted(meanings[*at])))
        };
        let label = |at: &usize| match meanings[*at] {
            Meaning::Choice(label) => label,
            Meaning::Numbered(label) => Some(label),
            _ => None,
        };
        let (mut correct, wrong) =
            (those(&|meaning| meaning == Meaning::Correct), those(&|meaning| meaning == Meaning::Wrong));
        let mut numbered = those(&|meaning| matches!(meaning, Meaning::Numbered(_)));
        let mut offered = those(&|meaning| matches!(meaning, Meaning::Choice(Some(_))));
        let mut plain = plain;
        // "Q" and "A".
        if offered.len() == 1 {
            plain = plain.or(offered.pop().filter(|at| self.headings[*at].eq_ignore_ascii_case("a")));
        }
        let has_key = plain.is_some() || !correct.is_empty();
        let from_first = numbered.len() > 1 && numbered.iter().filter_map(label).any(Label::is_first);
        if offered.is_empty()
            && has_key
            && (from_first || !correct.is_empty() && !is_named && numbered.len() > 1)
        {
            offered = std::mem::take(&mut numbered);
        }
        if offered.is_empty() {
            offered = those(&|meaning| meaning == Meaning::Choice(None));
        }
        // `"answers": […], "correct": 2`.
        let is_list = |at: &usize| {
            self.body.iter().any(|record| matches!(record.fields.get(*at), Some(Field::List(_))))
        };
        if offered.is_empty() && !correct.is_empty() {
            offered
                .extend(plain.take_if(|at| is_list(at) || self.headings[*at].to_lowercase().ends_with('s')));
        }

        // Beside an answer, "Key" is a row's own.
        if plain.is_some() && !is_named {
            correct.retain(|at| !is_called(&self.headings[*at], "key"));
        }

        let mut right = match (plain, correct.first()) {
            (Some(plain), None) => vec![plain],
            (Some(plain), Some(other)) if offered.is_empty() && wrong.is_empty() => {
                self.refuse_rivals(plain, *other)?;
                vec![plain]
            }
            _ => correct,
        };
        if offered.is_empty() && !is_named {
            right.append(&mut numbered);
            right.extend(those(&|meaning| meaning == Meaning::Also));
        }
        right.into_iter().for_each(|at| self.uses[at] = Use::Right);
        wrong.into_iter().for_each(|at| self.uses[at] = Use::Wrong);
        for (number, at) in (1..).zip(&offered) {
            let unlabelled =
                if offered.len() == 1 { Use::Choices } else { Use::Choice(Label::Letter(number)) };
            self.uses[*at] = label(at).map_or(unlabelled, Use::Choice);
        }
        Ok(())
    }
}
