//! The Terraform functions that results use to build lists and keys.

use hcl::Value;

use super::value::{Evaluated, NoValue, has_placeholder, known, member, text};
use crate::pass::check::MAX_COPIES;
use crate::value::regex;

pub fn call(name: &str, args: &[Value]) -> Evaluated {
    let plain = |value: &Value| text(known(value)?);
    Ok(match (name, args) {
        ("toset" | "tolist" | "tobool" | "sensitive" | "nonsensitive", [value]) => value.clone(),
        ("tostring" | "tonumber", [Value::Null]) => Value::Null,
        ("tostring", [value]) => text(value)?.into(),
        ("tonumber", [value]) => {
            serde_json::from_str::<hcl::Number>(&plain(value)?).or(Err(NoValue::Fails))?.into()
        }
        ("jsonencode", [value]) if !has_placeholder(value) => {
            serde_json::to_string(value).or(Err(NoValue::Fails))?.into()
        }
        ("jsondecode", [json]) => serde_json::from_str(&plain(json)?).or(Err(NoValue::Fails))?,
        ("floor", [Value::Number(number)]) => (number.as_f64().ok_or(NoValue::Fails)?.floor() as i64).into(),
        ("range", [count]) => numbers(count)?.collect(),

        ("lower", [value]) => plain(value)?.to_lowercase().into(),
        ("upper", [value]) => plain(value)?.to_uppercase().into(),
        ("trimspace", [value]) => plain(value)?.trim().into(),
        ("startswith", [value, start]) => plain(value)?.starts_with(&plain(start)?).into(),
        ("replace", [value, old, new]) if !plain(old)?.starts_with('/') => {
            plain(value)?.replace(&plain(old)?, &plain(new)?).into()
        }
        ("split", [separator, value]) => plain(value)?.split(&plain(separator)?).collect(),
        ("join", [separator, list]) => {
            items(list)?.iter().map(text).collect::<Evaluated<Vec<_>>>()?.join(&plain(separator)?).into()
        }
        ("regex", [pattern, value]) => {
            let pattern = regex::compiled(&plain(pattern)?).or(Err(NoValue::Unknown))?;
            pattern.find(&plain(value)?).ok_or(NoValue::Fails)?.as_str().into()
        }

        ("length", [Value::Object(members)]) => members.len().into(),
        ("length", [list]) => items(list)?.len().into(),
        ("concat", lists) => lists.iter().map(items).collect::<Evaluated<Vec<_>>>()?.concat().into(),
        ("compact", [list]) => {
            items(list)?.iter().filter_map(|item| text(item).ok()).filter(|item| !item.is_empty()).collect()
        }
        ("contains", [list, item]) if !args.iter().any(has_placeholder) => items(list)?.contains(item).into(),
        ("one", [Value::String(all)]) => all.replace("[\"*\"]", "").into(),
        ("coalesce", values) => values.iter().find(|value| !value.is_null()).ok_or(NoValue::Fails)?.clone(),
        ("lookup", [map, key, default]) => match member(map, key) {
            Err(NoValue::Fails) => default.clone(),
            found => found?,
        },
        _ => return Err(NoValue::Unknown),
    })
}

/// The numbers from 0 up to `count`.
pub fn numbers(count: &Value) -> Evaluated<std::ops::Range<u64>> {
    let count = text(known(count)?)?.parse().or(Err(NoValue::Fails))?;
    if count > MAX_COPIES.unsigned_abs() { Err(NoValue::Unknown) } else { Ok(0..count) }
}

fn items(list: &Value) -> Evaluated<&[Value]> {
    known(list)?.as_array().map(Vec::as_slice).ok_or(NoValue::Fails)
}
