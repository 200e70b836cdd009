//! The values that a user gives, and the constraints on them.

use super::Env;
use super::pattern::anchored;
use crate::collections::{HashSet, IndexMap};
use crate::ir::{Constraint, Context, Expr, Kind, Limit, Op, Parameter, ParameterId, Stack, Type};
use crate::report::{Code, Diagnostics};
use crate::source::Span;
use crate::value::Value;

impl Parameter {
    /// The test that `limit` puts to `value`, unless it says nothing about a value of this type.
    pub fn test(&self, limit: &Limit, value: Expr) -> Option<Expr> {
        let ty = self.value_type();
        let has_length = !ty.is_number() && ty.shape != Type::BOOL.shape;
        let is_among = |values: &[Value], value: Expr| {
            let has_scalars = ty.is_list() && values.iter().all(|value| value.as_list().is_none());
            if has_scalars {
                let allowed: Vec<_> = values.iter().filter_map(Value::to_text).collect();
                return value.map_items(|item| item.is_one_of(allowed)).with_value(Op::Contains, false).not();
            }
            value.is_one_of(values.iter().filter_map(|value| self.accept(value)).collect())
        };
        Some(match limit {
            // The console lets a JSON list pick several of the allowed values.
            Limit::OneOf(values)
                if ty.is_any() && self.default_value().is_none_or(|default| !values.contains(&default)) =>
            {
                let allowed = values.clone();
                value
                    .apply(Op::ToList)
                    .map_items(|item| item.is_one_of(allowed))
                    .with_value(Op::Contains, false)
                    .not()
            }
            Limit::OneOf(values) => is_among(values, value),
            Limit::NoneOf(values) => is_among(values, value).not(),
            Limit::Pattern(pattern) if ty.is_string() => value.with_value(Op::Matches, anchored(pattern)),
            Limit::MinLength(length) if has_length => {
                value.constant(*length).with(Op::LessOrEqual, [value.apply(Op::Length)])
            }
            Limit::MaxLength(length) if has_length => {
                value.apply(Op::Length).with_value(Op::LessOrEqual, *length)
            }
            Limit::AtLeast(bound) if ty.is_number() => {
                value.constant(bound.clone()).with(Op::LessOrEqual, [value])
            }
            Limit::AtMost(bound) if ty.is_number() => value.with_value(Op::LessOrEqual, bound.clone()),
            Limit::Above(bound) if ty.is_number() => value.constant(bound.clone()).with(Op::Less, [value]),
            Limit::Below(bound) if ty.is_number() => value.with_value(Op::Less, bound.clone()),
            _ => return None,
        })
    }

    /// The first constraint that `value` breaks.
    pub fn violated(&self, value: &Value) -> Option<&Constraint> {
        self.constraints.iter().filter(|_| !value.is_null()).find(|constraint| {
            let test = self.test(&constraint.limit, Expr::literal(value.clone(), constraint.span));
            test.and_then(|test| Env::default().constant(&test)) == Some(false.into())
        })
    }
}

/// Makes each given value the default of its parameter, or puts it in place of its pseudo parameter.
/// Gives the parameters that were set.
pub fn bind(
    stack: &mut Stack,
    given: &IndexMap<String, Value>,
    context_named: impl Fn(&str) -> Option<Context>,
    diagnostics: &mut Diagnostics,
) -> Vec<ParameterId> {
    let mut bound = Vec::new();
    for (name, value) in given {
        let declared = stack.parameters.iter_mut().find(|(_, parameter)| parameter.name == *name);
        match (declared, context_named(name)) {
            (Some((id, parameter)), _) => {
                let problem = match parameter.accept(value) {
                    None => format!("be {}", parameter.value_type()),
                    Some(value) if let Some(constraint) = parameter.violated(&value) => {
                        constraint.limit.to_string()
                    }
                    Some(value) => {
                        parameter.default = Some(Expr::literal(value, parameter.span));
                        bound.push(*id);
                        continue;
                    }
                };
                diagnostics.add(
                    Code::BadParameter,
                    parameter.span,
                    format!("the value given for `{name}` must {problem}"),
                );
            }
            (_, Some(context)) => {
                let value = Expr::literal(value.to_text().unwrap_or_default(), Span::ROOT);
                stack
                    .exprs_mut()
                    .for_each(|expr| *expr = expr.take().substitute(&Kind::Context(context), &value));
            }
            _ => {
                let known = stack.parameters.values().map(|parameter| &parameter.name);
                let message = format!("a value is given for `{name}`, but there is no such parameter");
                diagnostics.add(Code::BadParameter, Span::ROOT, message).suggest(name, known);
            }
        }
    }
    bound
}

/// The parameters that a file gives a value, each with the usable default that [`bind`] will replace.
pub type Filed = Vec<(ParameterId, Option<Expr>)>;

pub fn filed(stack: &Stack, names: &HashSet<String>) -> Filed {
    let named = stack.parameters.iter().filter(|(_, parameter)| names.contains(&parameter.name));
    named
        .map(|(id, parameter)| {
            // The result was simplified for a value that is not null.
            let is_usable = |value: &Value| !value.is_null() && parameter.violated(value).is_none();
            (
                *id,
                parameter.default_value().filter(is_usable).map(|value| Expr::literal(value, parameter.span)),
            )
        })
        .collect()
}

/// Moves a file's values, as the passes have left them, from the defaults to [`Stack::values`].
/// The source's own defaults come back only on its own cloud, as they were not translated.
pub fn set_aside(stack: &mut Stack, filed: &Filed, is_own_cloud: bool) {
    for (id, own_default) in filed {
        if let Some(parameter) = stack.parameters.get_mut(id)
            && let Some(value) = parameter.default.take_if(|value| !value.is_nothing())
        {
            stack.values.insert(*id, value);
            parameter.default = own_default.clone().filter(|_| is_own_cloud);
        }
    }
}

/// Keeps the secrets that a user gave out of the result.
pub fn withhold_secrets(stack: &mut Stack, bound: &[ParameterId], diagnostics: &mut Diagnostics) {
    for id in bound {
        let parameter = &mut stack.parameters[id];
        if parameter.is_secret {
            parameter.default = None;
            let message = format!("`{}` is secret, so the value given for it is not written", parameter.name);
            diagnostics
                .add(Code::NewInput, parameter.span, message)
                .help("give it when you deploy the result");
        }
    }
}

/// Gives each default its parameter's type, and takes away those that the source itself would refuse.
pub fn settle_defaults(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    for parameter in stack.parameters.values_mut() {
        let Some(span) = parameter.default.as_ref().map(|default| default.span) else { continue };
        let problem = match parameter.default_value() {
            None => format!("be {}", parameter.value_type()),
            Some(value) if let Some(constraint) = parameter.violated(&value) => constraint.limit.to_string(),
            Some(value) => {
                parameter.default = Some(Expr::literal(value, span));
                continue;
            }
        };
        parameter.default = None;
        let message = format!(
            "the default of `{}` cannot be used, so a value is required: it must {problem}",
            parameter.name
        );
        diagnostics.add(Code::UnusableDefault, span, message);
    }
}
