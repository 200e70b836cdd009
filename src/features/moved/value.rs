//! The values of Terraform expressions, of which some are known only to a plan or an apply.
//!
//! Such a value is a *placeholder*: text such as `${alicloud_vpc.net.id}`.

use hcl::Value;

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoValue {
    /// Terraform would fail here, which `try` and `can` catch.
    Fails,
    /// It needs a placeholder's value, or something that this evaluator lacks.
    Unknown,
}

pub type Evaluated<T = Value> = Result<T, NoValue>;

pub fn has_placeholder(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains("${"),
        Value::Array(items) => items.iter().any(has_placeholder),
        Value::Object(members) => members.values().any(has_placeholder),
        _ => false,
    }
}

pub fn placeholder(name: &str) -> Value {
    format!("${{{name}}}").into()
}

/// The value, unless it is a placeholder or text that holds one.
pub fn known(value: &Value) -> Evaluated<&Value> {
    if value.is_string() && has_placeholder(value) { Err(NoValue::Unknown) } else { Ok(value) }
}

pub fn text(value: &Value) -> Evaluated<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err(NoValue::Fails),
    }
}

/// `owner[key]`.
pub fn member(owner: &Value, key: &Value) -> Evaluated {
    let key = text(key)?;
    let found = match owner {
        Value::String(name) if let Some(path) = name.strip_suffix('}').filter(|_| name.starts_with("${")) => {
            return Ok(format!("{path}.{key}}}").into());
        }
        _ if key.contains("${") || key == "*" => return Err(NoValue::Unknown),
        Value::Array(items) => key.parse().ok().and_then(|position: usize| items.get(position)),
        Value::Object(members) => members.get(&key),
        _ => None,
    };
    found.cloned().ok_or(NoValue::Fails)
}
