//! A description of the keys of `game.toml` that can change from a date, so that a form need know no kind.

use almanac_games::Role;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::content::DatedOptions;
use crate::kind_spec::KindSpec;

/// One key.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OptionForm {
    /// As the file has it.
    pub key: String,
    /// What it takes.
    pub r#type: OptionType,
    /// Null where the kind works it out.
    pub default: Value,
    /// All that it can be, or that its list can have. Empty if that is anything of its type.
    pub choices: Vec<Value>,
}

/// What a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OptionType {
    /// True or false.
    Boolean,
    /// A whole number.
    Number,
    /// A text.
    Text,
    /// A day.
    Date,
    /// Several values.
    List,
    /// Values by their keys.
    Table,
}

impl OptionForm {
    fn new(key: &str, r#type: OptionType, default: Value, choices: &[&str]) -> Self {
        Self {
            key: key.to_owned(),
            r#type,
            default,
            choices: choices.iter().map(|choice| json!(choice)).collect(),
        }
    }

    /// A kind declares its options only by the type that it reads them into, so that type is asked.
    fn of_kind(spec: &KindSpec, key: &str, default: &Value) -> Self {
        let objection =
            |value: &Value| (spec.dealer)(&Map::from_iter([(key.to_owned(), value.clone())])).err();
        let samples = [json!(true), json!(1), json!([]), json!({})];
        let sample = Some(default).filter(|default| !default.is_null());
        let r#type = match sample.or_else(|| samples.iter().find(|sample| objection(sample).is_none())) {
            Some(Value::Bool(_)) => OptionType::Boolean,
            Some(Value::Number(_)) => OptionType::Number,
            Some(Value::Array(_)) => OptionType::List,
            Some(Value::Object(_)) => OptionType::Table,
            _ => OptionType::Text,
        };
        let refusal = objection(&json!("")).map(|error| error.to_string()).unwrap_or_default();
        let variants = refusal.strip_prefix("unknown variant ``").unwrap_or_default();
        Self::new(key, r#type, default.clone(), &Vec::from_iter(variants.split('`').skip(1).step_by(2)))
    }
}

/// The kind's own options, and then those of its calendar and its deck.
pub(super) fn option_forms(spec: &KindSpec) -> Vec<OptionForm> {
    let mut options =
        Vec::from_iter(spec.defaults.iter().map(|(key, value)| OptionForm::of_kind(spec, key, value)));
    let mut days = vec!["daily", "mon", "tue", "wed", "thu", "fri", "sat", "sun"];
    days.extend(spec.written.map(|_| "written"));
    options.push(OptionForm::new("days", OptionType::List, json!(["daily"]), &days));
    if spec.deals_hands() {
        options.push(OptionForm::new("deal", OptionType::Text, json!("shuffled"), &["shuffled", "listed"]));
    }
    if spec.deals_hands() && spec.column(Role::Unit).is_some() {
        options.push(OptionForm::new("focus", OptionType::List, json!([]), &[]));
        options.push(OptionForm::new("review", OptionType::Number, json!(0), &[]));
    }
    options
}

/// The value that each of [`option_forms`] has in `options`.
pub(super) fn in_force(spec: &KindSpec, options: &DatedOptions) -> Map<String, Value> {
    let shared = [
        ("days", json!(options.days.names())),
        ("deal", json!(if options.dealing.listed { "listed" } else { "shuffled" })),
        ("focus", json!(Vec::from_iter(options.dealing.focus.values()))),
        ("review", json!(options.dealing.review)),
    ];
    let mut values = Map::from_iter(shared.map(|(key, value)| (key.to_owned(), value)));
    let forms = option_forms(spec);
    values.retain(|key, _| forms.iter().any(|option| option.key == *key));
    values.extend(options.values.clone());
    values
}
