//! Terraform's types, which decide its conversions. They are finer than those of the IR.

use std::rc::Rc;

use crate::catalog::{Field, FieldKind};
use crate::collections::IndexMap;
use crate::ir::{Shape, Type};
use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Ty {
    /// Not known before there is a value.
    Dynamic,
    /// Of the literal `null`, and of the items of an empty tuple. It fits any other.
    Null,
    Bool,
    Number,
    String,
    /// Any number of items or members that have one type.
    Many(Class, Rc<Ty>),
    Tuple(Rc<[Ty]>),
    Object(Rc<IndexMap<String, Member>>),
    /// One instance of the resource block or module call with this number. Its value is the instance's
    /// position, so that lists and loops of instances need nothing new in the IR.
    Instance(usize),
    /// Of a conditional between instances of different blocks: the type of each branch.
    Either(Rc<[Ty; 2]>),
    /// Holds instances of blocks that cannot be told apart any more.
    Mixed,
}

/// Terraform tells these apart in conversions and comparisons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    List,
    Set,
    Map,
    /// A tuple whose length is not known, as a `for` expression gives.
    Tuple,
    /// An object whose keys are not known.
    Object,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub ty: Ty,
    /// For `optional(...)`: what takes the place of null.
    pub default: Option<Value>,
}

impl Class {
    pub fn has_keys(self) -> bool {
        matches!(self, Self::Map | Self::Object)
    }
}

impl Ty {
    pub fn many(class: Class, element: Ty) -> Self {
        Self::Many(class, element.into())
    }

    pub fn list(element: Ty) -> Self {
        Self::many(Class::List, element)
    }

    pub fn object<K: Into<String>>(members: impl IntoIterator<Item = (K, Ty)>) -> Self {
        Self::Object(Rc::new(
            members.into_iter().map(|(key, ty)| (key.into(), Member { ty, default: None })).collect(),
        ))
    }

    pub fn of_value(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(_) => Self::Bool,
            Value::Number(_) => Self::Number,
            Value::String(_) => Self::String,
            Value::List(items) => Self::Tuple(items.iter().map(Self::of_value).collect()),
            Value::Map(members) => {
                Self::object(members.iter().map(|(key, member)| (key, Self::of_value(member))))
            }
        }
    }

    pub fn of_field(field: &Field) -> Self {
        match (field.kind, &field.of) {
            (FieldKind::List, Some(item)) if field.unordered => Self::many(Class::Set, Self::of_field(item)),
            _ => Self::of_ir(&field.ty()),
        }
    }

    pub fn of_ir(ty: &Type) -> Self {
        match &ty.shape {
            Shape::Never | Shape::Any => Self::Dynamic,
            Shape::Bool => Self::Bool,
            Shape::Integer | Shape::Number => Self::Number,
            Shape::String => Self::String,
            Shape::List(item) => Self::list(Self::of_ir(item)),
            Shape::Map(member) => Self::many(Class::Map, Self::of_ir(member)),
            // A schema may have fewer members than the release that the code was written for.
            Shape::Record(_) => Self::many(Class::Object, Self::Dynamic),
        }
    }

    pub fn to_ir(&self) -> Type {
        match self {
            Self::Bool => Type::BOOL,
            Self::Number => Type::NUMBER,
            Self::String => Type::STRING,
            Self::Object(members) => Type::record(
                members
                    .iter()
                    .map(|(key, one)| (key.clone(), one.ty.to_ir().nullable_if(one.default.is_some()))),
            ),
            _ => match self.class() {
                Some(class) if class.has_keys() => Type::map(self.element().to_ir()),
                Some(_) => Type::list(self.element().to_ir()),
                None => Type::ANY,
            },
        }
    }

    /// `None` unless it is a collection.
    pub fn class(&self) -> Option<Class> {
        match self {
            Self::Many(class, _) => Some(*class),
            Self::Tuple(_) => Some(Class::Tuple),
            Self::Object(_) => Some(Class::Object),
            _ => None,
        }
    }

    pub fn is_primitive(&self) -> bool {
        matches!(self, Self::Bool | Self::Number | Self::String)
    }

    /// The types that it is made of.
    pub fn parts(&self) -> Vec<&Ty> {
        match self {
            Self::Many(_, element) => vec![element],
            Self::Tuple(items) => items.iter().collect(),
            Self::Either(branches) => branches.iter().collect(),
            Self::Object(members) => members.values().map(|member| &member.ty).collect(),
            _ => Vec::new(),
        }
    }

    pub fn has_instances(&self) -> bool {
        matches!(self, Self::Instance(_) | Self::Mixed) || self.parts().into_iter().any(Self::has_instances)
    }

    /// The type of any one item or member.
    pub fn element(&self) -> Self {
        match self.class() {
            Some(_) => Self::common_of(self.parts()),
            None if self.has_instances() => Self::Mixed,
            None => Self::Dynamic,
        }
    }

    pub fn common_of<'t>(types: impl IntoIterator<Item = &'t Ty>) -> Self {
        types.into_iter().fold(Self::Null, |all, one| all.common(one))
    }

    /// What is known of a value that has one of two types, and is not converted.
    pub fn common(&self, other: &Self) -> Self {
        self.join(other, false)
    }

    pub fn unify_all<'t>(types: impl IntoIterator<Item = &'t Ty>) -> Self {
        types.into_iter().fold(Self::Null, |all, one| all.unify(one))
    }

    /// The type that Terraform converts both to, as for the branches of a conditional.
    pub fn unify(&self, other: &Self) -> Self {
        self.join(other, true)
    }

    fn join(&self, other: &Self, converts: bool) -> Self {
        let join = |left: &Self, right: &Self| left.join(right, converts);
        match (self, other) {
            _ if self == other => self.clone(),
            (Self::Null, ty) | (ty, Self::Null) => ty.clone(),
            (Self::String, ty) | (ty, Self::String)
                if converts && (ty.is_primitive() || *ty == Self::Dynamic) =>
            {
                Self::String
            }
            (Self::Tuple(left), Self::Tuple(right)) if left.len() == right.len() => {
                Self::Tuple(left.iter().zip(right.iter()).map(|(left, right)| join(left, right)).collect())
            }
            (Self::Object(left), Self::Object(right))
                if left.len() == right.len() && left.keys().all(|key| right.contains_key(key)) =>
            {
                Self::object(left.iter().map(|(key, member)| (key, join(&member.ty, &right[key].ty))))
            }
            _ if let Some((left, right)) = self.class().zip(other.class())
                && left.has_keys() == right.has_keys() =>
            {
                let class = match (left, right) {
                    _ if left == right
                        && (!converts
                            || matches!((self, other), (Self::Many(..), _) | (_, Self::Many(..)))) =>
                    {
                        left
                    }
                    _ if !converts => {
                        if left.has_keys() {
                            Class::Object
                        } else {
                            Class::Tuple
                        }
                    }
                    _ if left.has_keys() => Class::Map,
                    (Class::Set, Class::Tuple) | (Class::Tuple, Class::Set) => Class::Set,
                    _ => Class::List,
                };
                let parts = self.parts().into_iter().chain(other.parts());
                Self::many(class, parts.fold(Self::Null, |all, one| join(&all, one)))
            }
            _ if self.has_instances() || other.has_instances() => Self::Mixed,
            _ => Self::Dynamic,
        }
    }

    /// The type of a variable that has none but this one of its value. Other values may have more items.
    pub fn widened(&self) -> Self {
        match (self, self.element()) {
            (Self::Null, _) => Self::Dynamic,
            (Self::Object(members), Self::Dynamic) if !members.is_empty() => {
                Self::object(members.iter().map(|(key, member)| (key, member.ty.widened())))
            }
            (Self::Object(_), element) => Self::many(Class::Object, element.widened()),
            (Self::Tuple(_), element) => Self::many(Class::Tuple, element.widened()),
            _ => self.clone(),
        }
    }

    /// The type of a value as a user gives it: sets are lists in any order, and defaults are not filled in.
    pub fn as_given(&self) -> Self {
        match self {
            Self::Many(Class::Set, element) => Self::list(element.as_given()),
            Self::Many(class, element) => Self::many(*class, element.as_given()),
            Self::Object(members) => {
                Self::object(members.iter().map(|(key, member)| (key, member.ty.as_given())))
            }
            _ => self.clone(),
        }
    }
}
