use std::fmt;
use std::sync::Arc;

use crate::collections::IndexMap;
use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    pub shape: Shape,
    /// Whether the value may be null or absent.
    pub nullable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// No value has it: the items of an empty list, or all that null is besides null.
    Never,
    Bool,
    Integer,
    Number,
    String,
    List(Arc<Type>),
    Map(Arc<Type>),
    /// A map whose keys are known.
    Record(Arc<IndexMap<String, Type>>),
    Any,
}

impl Type {
    pub const NEVER: Self = Self::of(Shape::Never);
    pub const NULL: Self = Self { shape: Shape::Never, nullable: true };
    pub const BOOL: Self = Self::of(Shape::Bool);
    pub const INTEGER: Self = Self::of(Shape::Integer);
    pub const NUMBER: Self = Self::of(Shape::Number);
    pub const STRING: Self = Self::of(Shape::String);
    /// Anything but null.
    pub const ANY: Self = Self::of(Shape::Any);

    const fn of(shape: Shape) -> Self {
        Self { shape, nullable: false }
    }

    pub fn list(item: Type) -> Self {
        Self::of(Shape::List(item.into()))
    }

    pub fn map(member: Type) -> Self {
        Self::of(Shape::Map(member.into()))
    }

    pub fn record(members: impl IntoIterator<Item = (String, Type)>) -> Self {
        Self::of(Shape::Record(Arc::new(members.into_iter().collect())))
    }

    pub fn of_scalar(value: &Value) -> Self {
        match value {
            Value::Null => Self::NULL,
            Value::Bool(_) => Self::BOOL,
            Value::Number(number) if number.is_integer() => Self::INTEGER,
            Value::Number(_) => Self::NUMBER,
            Value::String(_) => Self::STRING,
            Value::List(_) | Value::Map(_) => Self::ANY,
        }
    }

    pub fn nullable_if(mut self, nullable: bool) -> Self {
        self.nullable |= nullable;
        self
    }

    pub fn non_null(self) -> Self {
        Self::of(self.shape)
    }

    pub fn is_any(&self) -> bool {
        self.shape == Shape::Any
    }

    pub fn is_string(&self) -> bool {
        self.shape == Shape::String
    }

    pub fn is_number(&self) -> bool {
        matches!(self.shape, Shape::Integer | Shape::Number)
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.shape, Shape::Never | Shape::Bool | Shape::String) || self.is_number()
    }

    pub fn is_list(&self) -> bool {
        matches!(self.shape, Shape::List(_))
    }

    pub fn is_map(&self) -> bool {
        matches!(self.shape, Shape::Map(_) | Shape::Record(_))
    }

    /// The type of any one item or member.
    pub fn element(&self) -> Self {
        match &self.shape {
            Shape::List(element) | Shape::Map(element) => (**element).clone(),
            Shape::Record(members) => Self::union_of(members.values().cloned()),
            Shape::Never => Self::NEVER,
            _ => Self::ANY.nullable_if(true),
        }
    }

    pub fn union_of(types: impl IntoIterator<Item = Type>) -> Self {
        types.into_iter().fold(Self::NEVER, |all, one| all.union(&one))
    }

    /// The narrowest type that holds the values of both.
    pub fn union(&self, other: &Self) -> Self {
        let shape = match (&self.shape, &other.shape) {
            (Shape::Never, shape) | (shape, Shape::Never) => shape.clone(),
            (left, right) if left == right => left.clone(),
            (Shape::List(left), Shape::List(right)) => Shape::List(left.union(right).into()),
            (Shape::Record(left), Shape::Record(right))
                if left.len() == right.len() && left.keys().all(|key| right.contains_key(key)) =>
            {
                Self::record(left.iter().map(|(key, member)| (key.clone(), member.union(&right[key])))).shape
            }
            _ if self.is_number() && other.is_number() => Shape::Number,
            _ if self.is_map() && other.is_map() => Shape::Map(self.element().union(&other.element()).into()),
            _ => Shape::Any,
        };
        Self { shape, nullable: self.nullable || other.nullable }
    }

    /// Whether a value other than null could be of both kinds, looking no deeper than the top.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.is_any() || other.is_any() || !self.union(other).is_any()
    }
}

/// The kind of value, with its article, for messages.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.shape {
            Shape::Never => "null",
            Shape::Bool => "a boolean",
            Shape::Integer | Shape::Number => "a number",
            Shape::String => "a string",
            Shape::List(_) => "a list",
            Shape::Map(_) | Shape::Record(_) => "a map",
            Shape::Any => "a value",
        })
    }
}
