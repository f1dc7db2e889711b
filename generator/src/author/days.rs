//! Changes to one day: its notes, whether it is skipped, and its vetoes.

use almanac_games::KindId;
use chrono::NaiveDate;
use toml_edit::{Array, Item, Value};

use super::draft::Proposal;
use super::journal::Label;
use super::toml_file::TomlFile;
use crate::content::{Markdown, Veto, game_file, stretch};
use crate::game::Game;
use crate::input::{Folder, clean, date_in_range};
use crate::{Place, Problem, Problems};

pub(super) fn notes_file(folder: &Folder, slug: &str) -> Result<TomlFile, Problem> {
    TomlFile::open(folder, format!("content/{slug}/notes.toml"))
}

/// A date, whether it is written with quotation marks or without.
fn date_text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_datetime().map(ToString::to_string))
}

pub(super) fn note(
    mut folder: Folder,
    game: &Game<KindId>,
    date: NaiveDate,
    [headline, byline, note]: [Option<&str>; 3],
) -> Result<Proposal, Problems> {
    let note = note.map(|note| note.trim().replace("\r\n", "\n"));
    note.iter().try_for_each(|note| Markdown::new(note).refuse_script())?;
    let texts = [("headline", headline.map(clean)), ("byline", byline.map(clean)), ("note", note)];
    let texts = Vec::from_iter(texts.into_iter().filter_map(|(key, text)| Some((key, text?))));
    if !game.calendar().runs_on(date_in_range(date)?) && texts.iter().any(|(_, text)| !text.is_empty()) {
        return Err(game.no_puzzle(date).into());
    }
    let mut file = notes_file(&folder, &game.slug)?;
    for (key, text) in texts {
        file.set(&[&date.to_string()], key, (!text.is_empty()).then(|| text.into()))?;
    }
    file.put(&mut folder);
    Ok(Proposal::new(folder, Label::new("note").of(&game.slug).on(date)))
}

pub(super) fn lift_veto(
    mut folder: Folder,
    game: &Game<KindId>,
    date: NaiveDate,
) -> Result<Proposal, Problems> {
    if !game.schedule.vetoes.contains_key(&date) {
        let fix = format!("`almanac calendar {}` marks the days that have one", game.slug);
        return Err(Problem::new(format!("{} has no veto on {date}", game.slug), fix).into());
    }
    let mut file = TomlFile::open(&folder, Veto::path(&game.slug))?;
    let day = Some(date.to_string());
    file.remove_tables("veto", |veto| veto.get("date").and_then(Item::as_value).and_then(date_text) == day)?;
    file.put(&mut folder);
    Ok(Proposal::new(folder, Label::new("lift_veto").of(&game.slug).on(date)))
}

pub(super) fn skip(mut folder: Folder, game: &Game<KindId>, date: NaiveDate) -> Result<Proposal, Problems> {
    if game.calendar().runs_on(date_in_range(date)?) {
        edit_skips(&mut folder, game, date, |skips| skips.push(date.to_string()))?;
    } else if !game.schedule.timeline.on(date).days.skips(date) {
        return Err(game.no_puzzle(date).into());
    }
    Ok(Proposal::new(folder, Label::new("skip").of(&game.slug).on(date)))
}

pub(super) fn unskip(mut folder: Folder, game: &Game<KindId>, date: NaiveDate) -> Result<Proposal, Problems> {
    if !game.schedule.timeline.on(date).days.skips(date) {
        return Err(Problem::new(format!("{} doesn't skip {date}", game.slug), "check the date").into());
    }
    edit_skips(&mut folder, game, date, |skips| {
        for at in (0..skips.len()).rev() {
            let dates =
                skips.get(at).and_then(date_text).and_then(|text| stretch(&text, &Place::file("")).ok());
            let Some(dates) = dates.filter(|dates| dates.contains(&date)) else { continue };
            let sides = [(Some(*dates.start()), date.pred_opt()), (date.succ_opt(), Some(*dates.end()))];
            let sides = sides.into_iter().filter_map(|(first, last)| first.zip(last));
            let rest = sides.filter(|(first, last)| first <= last).map(|(first, last)| match first == last {
                true => first.to_string(),
                false => format!("{first}..{last}"),
            });
            replace(skips, at, rest.collect());
        }
    })?;
    Ok(Proposal::new(folder, Label::new("unskip").of(&game.slug).on(date)))
}

/// Puts `texts` in place of one value of a list. What stood before that value, such as a comment, stays.
fn replace(list: &mut Array, at: usize, texts: Vec<String>) {
    let old = list.remove(at);
    let is_gone = texts.is_empty();
    texts.into_iter().rev().for_each(|text| list.insert(at, text));
    let prefix = old.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default();
    let is_last = at == list.len();
    let later = match list.get(at) {
        Some(next) => next.decor().prefix().filter(|_| is_gone),
        None => Some(list.trailing()),
    };
    let later = later.and_then(|later| later.as_str()).unwrap_or_default();
    let kept = match (prefix.contains('#'), later.contains('#') || is_last) {
        (true, true) => format!("{prefix}{later}"),
        (false, true) => later.to_owned(),
        (_, false) => prefix.to_owned(),
    };
    match list.get_mut(at) {
        Some(next) => next.decor_mut().set_prefix(kept),
        None => list.set_trailing(kept),
    }
}

/// Changes the `skip` that is in force on `date`: a later one takes the place of all before it.
fn edit_skips(
    folder: &mut Folder,
    game: &Game<KindId>,
    date: NaiveDate,
    edit: impl FnOnce(&mut Array),
) -> Result<(), Problem> {
    let mut file = TomlFile::open(folder, game_file(&game.slug))?;
    let earlier = game
        .schedule
        .timeline
        .iter()
        .filter(|options| options.from <= date)
        .map(|options| options.from.to_string());
    let from = earlier.filter(|from| file.get(&["from", from, "skip"]).is_some()).last();
    let tables = from.as_deref().map_or(Vec::new(), |from| vec!["from", from]);
    let mut skips = match file.get(&[&tables[..], &["skip"]].concat()).and_then(Item::as_value) {
        Some(Value::Array(skips)) => skips.clone(),
        only => only.and_then(date_text).into_iter().collect(),
    };
    edit(&mut skips);
    let is_needed = from.is_some() || !skips.is_empty() || skips.to_string().contains('#');
    file.set(&tables, "skip", is_needed.then(|| skips.into()))?;
    file.put(folder);
    Ok(())
}
