//! The tree that YAML and JSON are read into.

mod members;

pub use members::{Member, Members};

use super::Span;
use super::scalar::BooleanWord;
use crate::value::{Number, Value};

/// A piece of the source tree. A YAML short tag has become the one-key map that it abbreviates.
#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub data: Data,
    /// The node's key, if YAML wrote it as a number: ROS tells the key `1` from the key `'1'`.
    pub numeric_key: Option<Number>,
    /// How YAML spelled a boolean: `no` may be meant as text.
    pub word: Option<BooleanWord>,
}

#[derive(Clone, Debug)]
pub enum Data {
    /// Never a list or a map.
    Scalar(Value),
    List(Vec<Node>),
    Map(Members),
}

impl Node {
    pub fn as_map(&self) -> Option<&Members> {
        match &self.data {
            Data::Map(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Node]> {
        match &self.data {
            Data::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_scalar(&self) -> Option<&Value> {
        match &self.data {
            Data::Scalar(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        self.as_scalar()?.as_str()
    }

    /// A string, or a number or boolean as it was spelled.
    pub fn to_text(&self) -> Option<String> {
        self.word.map(|word| word.spelling().to_owned()).or_else(|| self.as_scalar()?.to_text())
    }

    pub fn is_null(&self) -> bool {
        self.as_scalar().is_some_and(Value::is_null)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.as_map()?.get(key)
    }

    /// The key and value of a map that has exactly one: the shape of a function call.
    pub fn as_single_entry(&self) -> Option<(&str, &Node)> {
        let entries = self.as_map().filter(|entries| entries.len() == 1)?;
        entries.iter().next().map(|(key, value)| (key.as_str(), value))
    }

    pub fn kind(&self) -> &'static str {
        match &self.data {
            Data::Scalar(value) => value.kind(),
            Data::List(_) => "a list",
            Data::Map(_) => "a map",
        }
    }

    pub fn to_value(&self) -> Value {
        match &self.data {
            Data::Scalar(value) => value.clone(),
            Data::List(items) => Value::List(items.iter().map(Self::to_value).collect()),
            Data::Map(entries) => entries.iter().map(|(key, node)| (key.into(), node.to_value())).collect(),
        }
    }
}
