//! Plain data: what a template holds once every call in it is evaluated.

pub mod format;
mod number;
pub mod regex;
mod serde;

use std::borrow::Cow;
use std::fmt;

use crate::collections::IndexMap;
use ecow::EcoString;
pub use number::Number;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Number(Number),
    /// Short text needs no allocation, and a script is shared by its copies.
    String(EcoString),
    List(Vec<Value>),
    /// Boxed, as every expression is as large as the largest value.
    Map(Box<IndexMap<String, Value>>),
}

impl Value {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// A scalar as text, in the source's own spelling.
    pub fn to_text(&self) -> Option<String> {
        self.as_text().map(Cow::into_owned)
    }

    pub fn as_text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Bool(flag) => Some(if *flag { "true" } else { "false" }.into()),
            Self::Number(number) => Some(number.spelling().into()),
            Self::String(text) => Some(text.as_str().into()),
            _ => None,
        }
    }

    /// A number, or text that holds one.
    pub fn to_number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(number.without_spelling()),
            Self::String(text) => Number::parse(text),
            _ => None,
        }
    }

    /// A whole number, or text that holds one.
    pub fn to_integer(&self) -> Option<i64> {
        self.to_number()?.whole()?.try_into().ok()
    }

    /// A boolean, or one of the words that the services take for one.
    pub fn to_bool(&self) -> Option<bool> {
        let text = self.as_text()?;
        let is_among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(&text));
        (is_among(TRUE_WORDS) || is_among(FALSE_WORDS)).then(|| is_among(TRUE_WORDS))
    }

    /// The data as a `T`, if it has that form.
    pub fn decode<T: ::serde::de::DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_value(serde_json::to_value(self).ok()?).ok()
    }

    /// The kind of value, with its article, for messages.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "a boolean",
            Self::Number(_) => "a number",
            Self::String(_) => "a string",
            Self::List(_) => "a list",
            Self::Map(_) => "a map",
        }
    }
}

/// Start, stop and step of a key such as `"1:3"` or `"::2"`.
pub fn slice_bounds(key: &str) -> Option<[Value; 3]> {
    let mut parts = key.split(':').map(str::trim);
    let bound = |part: &str| {
        if part.is_empty() { Some(Value::Null) } else { part.parse::<i64>().ok().map(Value::from) }
    };
    let bounds = [bound(parts.next()?)?, bound(parts.next()?)?, bound(parts.next().unwrap_or(""))?];
    parts.next().is_none().then_some(bounds)
}

pub const TRUE_WORDS: &[&str] = &["1", "t", "true", "on", "y", "yes"];
const FALSE_WORDS: &[&str] = &["0", "f", "false", "off", "n", "no"];

/// Compact JSON.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Number(Number::integer(integer.into()))
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.into())
    }
}

impl From<EcoString> for Value {
    fn from(text: EcoString) -> Self {
        Self::String(text)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::String(text.into())
    }
}

impl From<IndexMap<String, Value>> for Value {
    fn from(members: IndexMap<String, Value>) -> Self {
        Self::Map(members.into())
    }
}

impl FromIterator<(String, Value)> for Value {
    fn from_iter<I: IntoIterator<Item = (String, Value)>>(members: I) -> Self {
        IndexMap::from_iter(members).into()
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
