use std::fmt;

use super::{Expr, Notes, Shape, Text, Type};
use crate::source::Span;
use crate::value::{Number, Value};

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub span: Span,
    pub ty: ParameterType,
    /// A literal. A default of null makes the parameter optional and lifts its constraints.
    pub default: Option<Expr>,
    pub is_secret: bool,
    /// Whether it may be given null although that is not its default.
    pub takes_null: bool,
    /// Whether the conversion added it or gave it another meaning.
    pub is_for_target: bool,
    pub constraints: Vec<Constraint>,
    /// What to say when a constraint is violated.
    pub violation: Option<Text>,
    pub description: Option<Text>,
    pub label: Option<Text>,
    pub notes: Notes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ParameterType {
    /// The source names none; inference gives it the type that its uses want.
    Untyped,
    /// With the shape `Any`, this is JSON data of any kind.
    Of(Type),
    /// Strings, given as one text with commas between them.
    CommaSeparated,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Constraint {
    pub limit: Limit,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Limit {
    /// For a list, every item must be among these.
    OneOf(Vec<Value>),
    NoneOf(Vec<Value>),
    /// A Python regular expression that the whole text must match.
    Pattern(String),
    MinLength(i64),
    MaxLength(i64),
    AtLeast(Number),
    AtMost(Number),
    Above(Number),
    Below(Number),
}

impl Parameter {
    pub fn new(name: impl Into<String>, ty: ParameterType, span: Span) -> Self {
        Self {
            name: name.into(),
            span,
            ty,
            default: None,
            is_secret: false,
            takes_null: false,
            is_for_target: false,
            constraints: Vec::new(),
            violation: None,
            description: None,
            label: None,
            notes: Notes::default(),
        }
    }

    /// A required input that the conversion adds.
    pub fn input(name: impl Into<String>, ty: Type, description: impl Into<String>, span: Span) -> Self {
        Self {
            description: Some(Text::Plain(description.into())),
            is_for_target: true,
            ..Self::new(name, ParameterType::Of(ty), span)
        }
    }

    /// The type of a reference to it.
    pub fn value_type(&self) -> Type {
        let ty = match &self.ty {
            ParameterType::Untyped => Type::ANY,
            ParameterType::Of(ty) => ty.clone(),
            ParameterType::CommaSeparated => Type::list(Type::STRING),
        };
        ty.nullable_if(self.takes_null || self.default.as_ref().is_some_and(Expr::is_nothing))
    }

    /// The default as a value of the parameter's type, if it is one.
    pub fn default_value(&self) -> Option<Value> {
        let default = self.default.as_ref()?;
        default.as_scalar().map_or_else(|| self.accept(&default.to_value()?), |scalar| self.accept(scalar))
    }

    /// Converts what a user gives to the parameter's type, as the services do.
    pub fn accept(&self, given: &Value) -> Option<Value> {
        match (&self.ty, given) {
            (_, Value::Null) | (ParameterType::Untyped, _) => Some(given.clone()),
            (ParameterType::Of(ty), _) => accept_as(ty, given),
            (ParameterType::CommaSeparated, Value::List(items)) => {
                items.iter().map(Value::to_text).collect::<Option<Vec<_>>>().map(Value::from)
            }
            (ParameterType::CommaSeparated, _) => {
                let text = given.to_text()?;
                Some(text.split(',').filter(|_| !text.is_empty()).collect::<Vec<_>>().into())
            }
        }
    }
}

fn accept_as(ty: &Type, given: &Value) -> Option<Value> {
    match ty.shape {
        Shape::Bool => given.to_bool().map(Value::Bool),
        Shape::Integer => given.to_integer().map(Value::from),
        Shape::Number => given.to_number().map(Value::Number),
        Shape::String if given.as_str().is_some() => Some(given.clone()),
        Shape::String => Some(given.to_text().unwrap_or_else(|| given.to_string()).into()),
        _ => {
            let data = match given.as_str() {
                // An empty console field: the service leaves it as it is.
                Some("") | None => given.clone(),
                Some(text) => serde_json::from_str(text).ok()?,
            };
            let fits = match data {
                Value::List(_) => !ty.is_map(),
                Value::Map(_) => !ty.is_list(),
                _ => ty.is_any(),
            };
            fits.then_some(data)
        }
    }
}

/// Completes "the value must ...".
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |values: &[Value]| values.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::OneOf(values) => write!(f, "be one of {}", listed(values)),
            Self::NoneOf(values) => write!(f, "be none of {}", listed(values)),
            Self::Pattern(pattern) => write!(f, "match {pattern}"),
            Self::MinLength(length) => write!(f, "have a length of at least {length}"),
            Self::MaxLength(length) => write!(f, "have a length of at most {length}"),
            Self::AtLeast(bound) => write!(f, "be at least {bound}"),
            Self::AtMost(bound) => write!(f, "be at most {bound}"),
            Self::Above(bound) => write!(f, "be above {bound}"),
            Self::Below(bound) => write!(f, "be below {bound}"),
        }
    }
}
