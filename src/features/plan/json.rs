//! The parts of `terraform show -json` that say what a plan does.

use serde::Deserialize;
use serde_json::Value;

use crate::report::is_secret_name;

const MAX_SHOWN: usize = 120;

#[derive(Deserialize)]
pub struct Plan {
    pub format_version: String,
    /// A state has none.
    pub planned_values: Option<serde::de::IgnoredAny>,
    #[serde(default)]
    pub errored: bool,
    #[serde(default)]
    pub resource_changes: Vec<ResourceChange>,
}

#[derive(Deserialize)]
pub struct ResourceChange {
    pub address: String,
    #[serde(rename = "type")]
    pub type_name: String,
    pub action_reason: Option<String>,
    pub change: Change,
}

#[derive(Deserialize)]
pub struct Change {
    pub actions: Vec<String>,
    #[serde(default)]
    pub before: Value,
    #[serde(default)]
    pub after: Value,
    #[serde(default)]
    pub after_unknown: Value,
    #[serde(default)]
    before_sensitive: Value,
    #[serde(default)]
    after_sensitive: Value,
    #[serde(default)]
    pub replace_paths: Vec<Vec<Value>>,
    pub importing: Option<serde::de::IgnoredAny>,
}

pub fn at<'v>(value: &'v Value, path: &[Value]) -> &'v Value {
    path.iter().fold(value, |value, step| match step {
        Value::String(key) => &value[key],
        position => &value[position.as_u64().unwrap_or(u64::MAX) as usize],
    })
}

/// Whether `marks` have `true` at `path`, around it or within it.
pub fn is_marked(marks: &Value, path: &[Value]) -> bool {
    (0..path.len()).any(|length| *at(marks, &path[..length]) == true)
        || leaves(at(marks, path)).contains(&&Value::Bool(true))
}

pub fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(leaves).collect(),
        Value::Object(members) => members.values().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

fn names_secret(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(names_secret),
        Value::Object(members) => {
            members.iter().any(|(name, member)| may_hold_secret(name) || names_secret(member))
        }
        _ => false,
    }
}

/// Providers do not mark scripts, which often hold passwords.
fn may_hold_secret(name: &str) -> bool {
    is_secret_name(name) || name.contains("user_data") || name.ends_with("content")
}

impl Change {
    pub fn does(&self, action: &str) -> bool {
        self.actions.iter().any(|own| own == action)
    }

    pub fn alters(&self, path: &[Value]) -> bool {
        at(&self.before, path) != at(&self.after, path) || is_marked(&self.after_unknown, path)
    }

    /// The values at `path` before and after, as a message shows them.
    pub fn shown(&self, path: &[Value]) -> [String; 2] {
        let values = [&self.before, &self.after].map(|whole| at(whole, path));
        let is_secret =
            [&self.before_sensitive, &self.after_sensitive].iter().any(|marks| is_marked(marks, path))
                || path.iter().filter_map(Value::as_str).any(may_hold_secret)
                || values.iter().any(|value| names_secret(value));
        let [before, after] = values.map(|value| match value.to_string() {
            _ if is_secret => "***".to_owned(),
            text if text.len() > MAX_SHOWN => format!("{}...", &text[..text.floor_char_boundary(MAX_SHOWN)]),
            text => text,
        });
        [before, if is_marked(&self.after_unknown, path) { "(known after apply)".into() } else { after }]
    }
}
