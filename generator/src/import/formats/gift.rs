//! Moodle's GIFT: `::title:: question {=right ~wrong#feedback}`, with empty lines between questions.

use almanac_games::Flaw;

use super::{Read, TextFile, one};
use crate::import::Key;
use crate::import::markup::from_html;
use crate::import::notes::Notes;
use crate::import::table::{Field, Record, Table};

/// The places of `marks` that have no backslash before them.
fn marks<'a>(text: &'a str, marks: &'a str) -> impl Iterator<Item = usize> + 'a {
    let mut is_escaped = false;
    text.char_indices().filter_map(move |(at, c)| {
        let was_escaped = is_escaped;
        is_escaped = c == '\\' && !was_escaped;
        (!was_escaped && marks.contains(c)).then_some(at)
    })
}

/// What stands before and after the first `mark` that is not escaped.
fn cut<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let at = marks(text, mark).find(|at| text[*at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

fn unescaped(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = rest.next() {
        plain.push(match rest.next_if(|next| c == '\\' && r"~=#{}:n\".contains(*next)) {
            Some('n') => '\n',
            escaped => escaped.unwrap_or(c),
        });
    }
    plain
}

/// A text without the `[html]` or the like before it, and whether it is HTML.
fn unmarked(text: &str) -> (&str, Option<bool>) {
    let text = text.trim_start();
    let found = ["[html]", "[moodle]", "[plain]", "[markdown]"]
        .iter()
        .find_map(|mark| Some((text.strip_prefix(mark)?, *mark)));
    found.map_or((text, None), |(rest, mark)| (rest, Some(["[html]", "[moodle]"].contains(&mark))))
}

/// One question's text, as it is read.
struct Question<'a> {
    line: usize,
    is_html: bool,
    notes: &'a mut Notes,
}

/// What the braces hold.
#[derive(Default)]
struct Answers {
    choices: Vec<String>,
    right: Vec<String>,
    feedback: String,
}

fn cannot_ask(sort: &str) -> Flaw {
    Flaw::new(format!("{sort} can't be asked in a quiz"), "make it a choice, a true-false or a short answer")
}

impl Question<'_> {
    fn text(&self, text: &str) -> Result<String, Flaw> {
        let (text, is_html) = unmarked(text);
        if !is_html.unwrap_or(self.is_html) {
            return Ok(unescaped(text.trim()));
        }
        let read = from_html(&unescaped(text));
        match read.pictures.first() {
            Some(picture) => Err(Flaw::new(
                format!("this question shows the picture {picture:.60}, which a GIFT file doesn't hold"),
                "add it from a sheet with a picture column",
            )),
            None => Ok(read.text.trim().to_owned()),
        }
    }

    fn read(&mut self, block: &str, category: &str) -> Result<Record, Flaw> {
        let block = block
            .trim_start()
            .strip_prefix("::")
            .and_then(|rest| cut(rest, "::"))
            .map_or(block, |(_, rest)| rest);
        self.is_html = unmarked(block).1.unwrap_or(false);
        let (before, rest) = cut(block, "{").ok_or_else(|| cannot_ask("a text with no answers in braces"))?;
        let (inside, after) =
            cut(rest, "}").ok_or_else(|| Flaw::new("this question's { has no }", "close it"))?;
        if cut(after, "{").is_some() {
            return Err(Flaw::new(
                "this question has two sets of answers",
                "leave an empty line between questions",
            ));
        }
        let (inside, general) = cut(inside, "####").unwrap_or((inside, ""));
        let Answers { choices, right, feedback } = self.answers(inside.trim())?;
        let has_gap = !self.text(after)?.is_empty();
        let prompt = self.text(&if has_gap { format!("{before}_____{after}") } else { before.to_owned() })?;
        let feedback = if general.trim().is_empty() { feedback } else { self.text(general)? };
        let fields = [
            Field::text(&prompt),
            Field::list(choices),
            Field::list(right),
            Field::text(&feedback),
            Field::text(category),
        ];
        Ok(Record::new(self.line, fields))
    }

    fn answers(&mut self, inside: &str) -> Result<Answers, Flaw> {
        let (bare, feedback) = cut(inside, "#").unwrap_or((inside, ""));
        let truth = match bare.trim().to_uppercase().as_str() {
            "T" | "TRUE" => "True",
            "F" | "FALSE" => "False",
            _ if inside.is_empty() => return Err(cannot_ask("an essay")),
            "" => return self.number(feedback),
            _ => return self.listed(inside),
        };
        self.leave_out(feedback);
        Ok(Answers {
            choices: vec!["True".into(), "False".into()],
            right: vec![truth.into()],
            ..Answers::default()
        })
    }

    fn number(&mut self, text: &str) -> Result<Answers, Flaw> {
        let (number, feedback) = cut(text, "#").unwrap_or((text, ""));
        let number = number.trim().trim_start_matches('=').trim_start_matches("%100%").trim_end_matches(":0");
        if number.parse::<f64>().is_err() || cut(feedback, "=").is_some() {
            return Err(cannot_ask("a number within a range"));
        }
        Ok(Answers { right: vec![number.to_owned()], feedback: self.text(feedback)?, ..Answers::default() })
    }

    fn listed(&mut self, inside: &str) -> Result<Answers, Flaw> {
        let has_choices = cut(inside, "~").is_some();
        if !has_choices && inside.contains("->") {
            return Err(cannot_ask("a matching question"));
        }
        // A lone short answer needs no mark.
        let inside = if inside.starts_with(['=', '~']) { inside.to_owned() } else { format!("={inside}") };
        let starts = Vec::from_iter(marks(&inside, "=~").chain([inside.len()]));
        let weighed = Vec::from_iter(starts.windows(2).map(|span| {
            let (mark, text) = inside[span[0]..span[1]].split_at(1);
            let weight = text.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
            let weight = weight.and_then(|(weight, text)| Some((weight.parse::<f64>().ok()?, text)));
            weight.unwrap_or((if mark == "=" { 100.0 } else { 0.0 }, text))
        }));
        // Where no answer earns full marks alone, each that earns some is one of the right ones.
        let has_full = weighed.iter().any(|(weight, _)| *weight >= 100.0);
        if has_choices && marks(&inside, "=").count() > 1 {
            self.notes
                .at(self.line, r"each = began a right choice; write \= for one that is part of a choice");
        }
        let mut answers = Answers::default();
        for (weight, text) in weighed {
            let (text, feedback) = cut(text, "#").unwrap_or((text, ""));
            // What is typed is never HTML.
            let text = if has_choices { self.text(text)? } else { unescaped(text.trim()) };
            let is_right = if has_full { weight >= 100.0 } else { weight > 0.0 };
            if is_right && !has_choices && text.contains('*') {
                self.notes
                    .at(self.line, "a * in a short answer must be typed; it doesn't stand for any text");
            }
            if weight > 0.0 && !is_right {
                self.notes.at(self.line, "an answer that earns part of a mark counts as wrong");
            }
            if is_right && answers.feedback.is_empty() {
                answers.feedback = self.text(feedback)?;
            } else {
                self.leave_out(feedback);
            }
            answers.right.extend(is_right.then(|| text.clone()));
            answers.choices.extend(has_choices.then_some(text));
        }
        Ok(answers)
    }

    fn leave_out(&mut self, feedback: &str) {
        if !feedback.trim().is_empty() {
            self.notes.at(self.line, "feedback on single answers was left out");
        }
    }
}

/// The runs of lines between empty ones, without comments, each with its first line's number.
fn blocks(text: &str) -> Vec<(usize, String)> {
    let (mut blocks, mut is_open) = (Vec::<(usize, String)>::new(), false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.starts_with("//")) {
        match blocks.last_mut() {
            _ if line.is_empty() => {}
            Some((_, block)) if is_open => block.extend(["\n", line]),
            _ => blocks.push((number, line.to_owned())),
        }
        is_open = !line.is_empty() && !line.starts_with("$CATEGORY:");
    }
    blocks
}

fn has_answers(block: &str) -> bool {
    let inside = cut(block, "{").and_then(|(_, rest)| cut(rest, "}")).map_or("", |(inside, _)| inside.trim());
    let bare = inside.split('#').next().unwrap_or_default().trim().to_uppercase();
    inside.starts_with(['=', '~', '#']) || ["T", "F", "TRUE", "FALSE"].contains(&bare.as_str())
}

pub(super) fn read(file: &TextFile<'_>) -> Read {
    let blocks = (file.extension == "gift" || file.text.contains('{')).then(|| blocks(file.text))?;
    if file.extension != "gift" && !blocks.iter().any(|(_, block)| has_answers(block)) {
        return None;
    }
    let (mut records, mut notes, mut category) = (Vec::new(), Notes::default(), "");
    for (line, block) in &blocks {
        if let Some(path) = block.strip_prefix("$CATEGORY:") {
            category = path.rsplit('/').next().unwrap_or_default();
        } else {
            let read = Question { line: *line, is_html: false, notes: &mut notes }.read(block, category);
            records.push(read.unwrap_or_else(|flaw| Record::flawed(*line, flaw)));
        }
    }
    let headings = ["question", "choices", "answer", "feedback", "category"];
    let typed = records.iter().any(|record| record.has(2) && !record.has(1));
    let table = Table::of_questions("Moodle's GIFT format", &headings, records);
    one(Table { key: Some(Key::Text), typed, unordered: true, notes, ..table })
}
