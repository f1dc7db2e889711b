//! Setting keys of `site.toml` and `game.toml`.

use almanac_games::{KindId, Role};
use chrono::NaiveDate;
use serde_json::{Map, Value};

use super::Upload;
use super::draft::Proposal;
use super::journal::Label;
use super::options::{OptionType, in_force, option_forms};
use super::toml_file::TomlFile;
use crate::content::{SITE_FILE, game_file, published_name};
use crate::game::Game;
use crate::input::{Folder, date_in_range};
use crate::problem::suggest;
use crate::{Problem, Problems};

/// The keys of `site.toml` that can be set. None decides a puzzle, or lets a page run another's script.
pub(super) const SITE_KEYS: [(&str, OptionType); 18] = {
    use OptionType::{Boolean, List, Text};
    [
        ("title", Text),
        ("description", Text),
        ("language", Text),
        ("timezone", Text),
        ("base_url", Text),
        ("embed", List),
        ("count_plays", Boolean),
        ("look.logo", Text),
        ("look.preview", Text),
        ("look.font", Text),
        ("look.background", Text),
        ("look.text", Text),
        ("look.accent", Text),
        ("look.on_accent", Text),
        ("look.dark.background", Text),
        ("look.dark.text", Text),
        ("look.dark.accent", Text),
        ("look.dark.on_accent", Text),
    ]
};

/// The keys of `game.toml` that hold for all of a game's days.
const UNDATED: [(&str, OptionType); 5] = {
    use OptionType::{Date, Number, Text};
    [("title", Text), ("description", Text), ("language", Text), ("position", Number), ("end", Date)]
};

fn type_of(key: &str, keys: &[(&str, OptionType)], file: &str) -> Result<OptionType, Problem> {
    keys.iter().find(|(name, _)| *name == key).map(|(_, found)| *found).ok_or_else(|| {
        let names = Vec::from_iter(keys.iter().map(|(name, _)| *name));
        let all = format!("set one of {}, or edit {file}", names.join(", "));
        Problem::new(format!("`{key:.60}` can't be set here"), suggest(key, &names, &all))
    })
}

/// `None` for null. A command line and a form have only texts, so those are read as the file would have them.
fn toml_value(key: &str, value: &Value, wanted: OptionType) -> Result<Option<toml_edit::Value>, Problem> {
    let read = match value {
        Value::Null => return Ok(None),
        Value::String(text) if wanted == OptionType::Text => Some(text.trim().into()),
        Value::String(text) if wanted == OptionType::List && !text.starts_with('[') => {
            Some(toml_edit::Array::from_iter([text]).into())
        }
        Value::String(text) => Some(text.parse().unwrap_or_else(|_| text.into())),
        other => toml::Value::try_from(other).ok().and_then(|value| value.to_string().parse().ok()),
    };
    read.map(Some).ok_or_else(|| Problem::new(format!("`{key}` can't be {value}"), "leave out what is null"))
}

/// A value as the site reads it.
pub(super) fn json_value(value: &toml_edit::Value) -> Option<Value> {
    let text = value.clone().decorated("", "").to_string();
    serde_json::to_value(text.parse::<toml::Value>().ok()?).ok()
}

pub(super) fn set_game(
    mut folder: Folder,
    game: &Game<KindId>,
    from: NaiveDate,
    values: &Map<String, Value>,
) -> Result<Proposal, Problems> {
    let (path, from) = (game_file(&game.slug), date_in_range(from)?.max(game.start));
    let (forms, day) = (option_forms(&game.schedule.spec), from.to_string());
    let dated = forms.iter().map(|option| (option.key.as_str(), option.r#type));
    let keys = Vec::from_iter(UNDATED.into_iter().chain(dated).chain([("deal_version", OptionType::Number)]));
    let (mut file, options) = (TomlFile::open(&folder, path.as_str())?, game.schedule.timeline.on(from));
    let tables =
        if from == game.start && options.from == NaiveDate::MIN { Vec::new() } else { vec!["from", &day] };
    let (current, mut label) =
        (in_force(&game.schedule.spec, options), Label::new("set_game").of(&game.slug));
    for (key, value) in values {
        let value = toml_value(key, value, type_of(key, &keys, &path)?)?;
        if UNDATED.iter().any(|(name, _)| name == key) {
            let end = value.as_ref().and_then(|value| value.as_datetime()?.to_string().parse().ok());
            label.date = label.date.max(end);
            file.set(&[], key, value)?;
        } else if value.as_ref().is_none_or(|value| json_value(value).as_ref() != current.get(key)) {
            label.date = label.date.max(Some(from));
            file.set(&tables, key, value)?;
        }
    }
    file.put(&mut folder);
    Ok(Proposal::new(folder, label.about(values.keys())))
}

pub(super) fn set_site(
    mut folder: Folder,
    values: &Map<String, Value>,
    uploads: &[Upload],
) -> Result<Proposal, Problems> {
    let mut file = TomlFile::open(&folder, SITE_FILE)?;
    for (path, value) in values {
        let mut value = toml_value(path, value, type_of(path, &SITE_KEYS, SITE_FILE)?)?;
        let mut tables = Vec::from_iter(path.split('.'));
        let key = tables.pop().unwrap_or_default();
        let current = file.get(&[&tables[..], &[key]].concat()).and_then(|item| item.as_str());
        let picture =
            value.as_ref().and_then(|value| value.as_str()).filter(|_| ["logo", "preview"].contains(&key));
        match picture.map(|name| Upload::named(name, uploads)) {
            Some(Ok(upload)) => value = Some(put_picture(&mut folder, key, upload)?.into()),
            Some(Err(missing)) if picture != current => return Err(missing.into()),
            _ => {}
        }
        file.set(&tables, key, value)?;
    }
    file.put(&mut folder);
    Ok(Proposal::new(folder, Label::new("set_site").about(values.keys())))
}

/// Gives its name in `static/`. That follows from its bytes, so it replaces no other file and is served as a picture.
fn put_picture(folder: &mut Folder, key: &str, upload: &Upload) -> Result<String, Problem> {
    let source = upload.media(Role::Picture)?;
    let published = published_name(&source, Role::Picture)?;
    let (hash, extension) = published.split_once('.').unwrap_or_default();
    let name = format!("{key}-{hash:.8}.{extension}");
    folder.put(format!("static/{name}"), source.bytes);
    Ok(name)
}
