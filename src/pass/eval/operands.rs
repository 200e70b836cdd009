//! Reading the plain values that an operation is given.

use crate::collections::IndexMap;
use crate::value::{Number, Value};

pub type Outcome<T = Value> = Result<T, String>;

/// Bounds what a few lines of template can make the evaluator build.
pub const MAX_ITEMS: i64 = 100_000;
pub const MAX_TEXT: usize = 4 << 20;

pub fn expected(wanted: &str, found: &Value) -> String {
    format!("expected {wanted}, found {}", found.kind())
}

pub fn each<'a, T>(values: &'a [Value], read: impl Fn(&'a Value) -> Outcome<T>) -> Outcome<Vec<T>> {
    values.iter().map(read).collect()
}

pub fn flag(value: &Value) -> Outcome<bool> {
    match value {
        Value::Bool(flag) => Ok(*flag),
        other => Err(expected("a boolean", other)),
    }
}

pub fn number(value: &Value) -> Outcome<&Number> {
    match value {
        Value::Number(number) => Ok(number),
        other => Err(expected("a number", other)),
    }
}

pub fn integer(value: &Value) -> Outcome<i64> {
    value.to_integer().ok_or_else(|| expected("a whole number", value))
}

pub fn text(value: &Value) -> Outcome<&str> {
    value.as_str().ok_or_else(|| expected("a string", value))
}

pub fn list(value: &Value) -> Outcome<&[Value]> {
    value.as_list().ok_or_else(|| expected("a list", value))
}

pub fn map(value: &Value) -> Outcome<&IndexMap<String, Value>> {
    match value {
        Value::Map(members) => Ok(members),
        other => Err(expected("a map", other)),
    }
}

pub fn count(size: usize) -> Value {
    (size as i64).into()
}

pub fn whole(float: f64) -> Outcome {
    Ok(Number::integer(
        Number::float(float).and_then(|number| number.whole()).ok_or("the result is too large")?,
    )
    .into())
}
