//! The members of a record that a rule has not taken yet.

use crate::ir::{Expr, Kind, Op, Properties};
use crate::pass::Env;
use crate::source::Span;
use crate::value::Value;

/// A record, in each of the ways that a template can give one.
pub enum Members {
    Nothing,
    /// A map with literal keys.
    Written(Properties),
    /// A condition, and the record in each of its two branches.
    Either(Expr, Box<[Members; 2]>),
    /// A computed value, such as a parameter. `seen` are the keys of its default.
    Opaque {
        value: Expr,
        taken: Vec<String>,
        seen: Vec<String>,
    },
}

impl Members {
    pub fn of(value: &Expr, env: &Env) -> Self {
        Self::with_defaults(value, env.eval_with_defaults(value).as_slice(), env)
    }

    /// `defaults` are what the value is with every parameter at its default.
    pub fn with_defaults(value: &Expr, defaults: &[Value], env: &Env) -> Self {
        match &env.resolve(value).kind {
            Kind::Absent | Kind::Scalar(Value::Null) => Self::Nothing,
            Kind::Map(entries) if entries.iter().all(|(key, _)| key.as_scalar().is_some()) => Self::Written(
                entries
                    .iter()
                    .filter_map(|(key, value)| Some((key.as_scalar()?.as_text()?.into(), value.clone())))
                    .collect(),
            ),
            Kind::Call(Op::If, args) => {
                Self::Either(args[0].clone(), Box::new([Self::of(&args[1], env), Self::of(&args[2], env)]))
            }
            _ => {
                let keys = |default: &Value| match default {
                    Value::Map(members) => members.keys().cloned().collect(),
                    _ => Vec::new(),
                };
                let value = match value.kind {
                    Kind::Item(_) => value.clone(),
                    _ => value.clone().apply(Op::JsonDecode),
                };
                Self::Opaque { value, taken: Vec::new(), seen: defaults.iter().flat_map(keys).collect() }
            }
        }
    }

    pub fn take(&mut self, name: &str) -> Option<Expr> {
        match self {
            Self::Nothing => None,
            Self::Written(members) => members.shift_remove(name).filter(|value| !value.is_nothing()),
            Self::Either(condition, branches) => match branches.each_mut().map(|branch| branch.take(name)) {
                [None, None] => None,
                taken => {
                    let [then, otherwise] = taken.map(|value| value.unwrap_or(Expr::absent(condition.span)));
                    let span = if then.is_nothing() { otherwise.span } else { then.span };
                    Some(Op::If.call([condition.clone(), then, otherwise], span))
                }
            },
            Self::Opaque { taken, .. } if taken.iter().any(|member| member == name) => None,
            Self::Opaque { value, taken, .. } => {
                taken.push(name.to_owned());
                Some(value.clone().get(name))
            }
        }
    }

    /// Like [`Self::take`], but an opaque record has only the members of its default.
    pub fn take_written(&mut self, name: &str) -> Option<Expr> {
        if self.lacks_by_default(name) { None } else { self.take(name) }
    }

    pub fn lacks_by_default(&self, name: &str) -> bool {
        matches!(self, Self::Opaque { seen, .. } if !seen.iter().any(|member| member == name))
    }

    pub fn first_unread(&self) -> Option<&str> {
        match self {
            Self::Nothing => None,
            Self::Written(members) => {
                members.iter().find(|(_, value)| !value.is_nothing()).map(|(name, _)| name.as_str())
            }
            Self::Either(_, branches) => branches.iter().find_map(Self::first_unread),
            Self::Opaque { taken, seen, .. } => {
                seen.iter().find(|name| !taken.contains(name)).map(String::as_str)
            }
        }
    }

    pub fn presence(&self, span: Span) -> Expr {
        match self {
            Self::Nothing => Expr::literal(false, span),
            Self::Written(_) => Expr::literal(true, span),
            Self::Either(condition, branches) => {
                condition.clone().choose(branches[0].presence(span), branches[1].presence(span))
            }
            Self::Opaque { value, .. } => value.clone().is_null().not(),
        }
    }
}
