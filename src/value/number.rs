use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use ecow::eco_format;

/// An integer or a float. The two stay apart because the template services print and divide them
/// differently, but compare equal when their values are.
#[derive(Clone, Debug)]
pub struct Number(Stored);

/// Every expression has room for a number, so all but the usual ones are kept apart.
#[derive(Clone, Debug)]
enum Stored {
    Integer(i64),
    Float(f64),
    /// With how the source wrote it, when that is not how it prints: `5.70` is a version, not 5.7.
    Unusual(Arc<(Repr, Option<String>)>),
}

#[derive(Clone, Copy, Debug)]
enum Repr {
    Integer(i128),
    Float(f64),
}

impl Number {
    pub fn integer(value: i128) -> Self {
        Self(
            value
                .try_into()
                .map_or_else(|_| Stored::Unusual((Repr::Integer(value), None).into()), Stored::Integer),
        )
    }

    /// `None` for infinities and NaN, which no target can hold.
    pub fn float(value: f64) -> Option<Self> {
        value.is_finite().then_some(Self(Stored::Float(value)))
    }

    /// Reads decimal text: an integer if it is all digits, else a float.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        text.parse().map(Self::integer).ok().or_else(|| Self::float(text.parse().ok()?))
    }

    fn repr(&self) -> Repr {
        match &self.0 {
            Stored::Integer(value) => Repr::Integer((*value).into()),
            Stored::Float(value) => Repr::Float(*value),
            Stored::Unusual(unusual) => unusual.0,
        }
    }

    pub fn spelled(self, spelling: &str) -> Self {
        match eco_format!("{self}") == spelling {
            true => self.without_spelling(),
            false => Self(Stored::Unusual((self.repr(), Some(spelling.to_owned())).into())),
        }
    }

    pub fn without_spelling(&self) -> Self {
        match self.repr() {
            Repr::Integer(value) => Self::integer(value),
            Repr::Float(value) => Self(Stored::Float(value)),
        }
    }

    pub fn spelling(&self) -> String {
        match &self.0 {
            Stored::Unusual(unusual) if let Some(spelling) = &unusual.1 => spelling.clone(),
            _ => self.to_string(),
        }
    }

    pub fn is_integer(&self) -> bool {
        matches!(self.repr(), Repr::Integer(_))
    }

    /// The value if it is whole, be it written `3` or `3.0`.
    pub fn whole(&self) -> Option<i128> {
        match self.repr() {
            Repr::Integer(value) => Some(value),
            Repr::Float(value) => (value.fract() == 0.0 && value.abs() < 1e30).then_some(value as i128),
        }
    }

    pub fn as_f64(&self) -> f64 {
        match self.repr() {
            Repr::Integer(value) => value as f64,
            Repr::Float(value) => value,
        }
    }

    /// Applies an operation exactly to two integers, and in floating point to anything else.
    pub fn combine(
        &self,
        other: &Self,
        integers: fn(i128, i128) -> Option<i128>,
        floats: fn(f64, f64) -> f64,
    ) -> Option<Self> {
        match (self.repr(), other.repr()) {
            (Repr::Integer(left), Repr::Integer(right)) => integers(left, right).map(Self::integer),
            _ => Self::float(floats(self.as_f64(), other.as_f64())),
        }
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self.repr(), other.repr()) {
            (Repr::Integer(left), Repr::Integer(right)) => left.partial_cmp(&right),
            _ => self.as_f64().partial_cmp(&other.as_f64()),
        }
    }
}

/// Never uses an exponent, which YAML 1.1 and JSON read differently; a whole float keeps its `.0`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.repr() {
            Repr::Integer(value) => write!(f, "{value}"),
            Repr::Float(value) if value.fract() == 0.0 => write!(f, "{value}.0"),
            Repr::Float(value) => write!(f, "{value}"),
        }
    }
}
