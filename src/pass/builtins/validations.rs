//! Validations that say no more than a constraint. As constraints, a dialect can declare them, and the
//! rules can tell which values an input has.

use super::text::regex_test;
use crate::ir::{Constraint, Expr, Kind, Limit, Op, Stack};
use crate::value::Value;

/// Terraform keeps each validation as it is written, but for a list of allowed values.
pub fn to_constraints(stack: &mut Stack, is_for_dialect: bool) {
    stack.assertions.retain(|assertion| {
        let Some(id) = assertion.validates else { return true };
        let (parameter, input) = (&mut stack.parameters[&id], Kind::Parameter(id).at(assertion.span));
        let test = match &assertion.holds.kind {
            Kind::Call(Op::Or, args) if args.len() == 2 && args[0] == input.clone().is_null() => &args[1],
            Kind::Call(Op::If, args)
                if args[0] == input.clone().is_null() && args[1].as_bool() == Some(true) =>
            {
                &args[2]
            }
            _ => &assertion.holds,
        };
        let tests = test.as_call(Op::And).unwrap_or(std::slice::from_ref(test));
        let is_wanted = |limit: &Limit| is_for_dialect || matches!(limit, Limit::OneOf(_));
        let limits: Option<Vec<_>> = tests.iter().map(|test| limit(test, &input).filter(is_wanted)).collect();
        let Some(limits) =
            limits.filter(|_| parameter.value_type().is_scalar() && parameter.constraints.is_empty())
        else {
            return true;
        };
        parameter.constraints =
            limits.into_iter().map(|limit| Constraint { limit, span: assertion.span }).collect();
        parameter.violation.clone_from(&assertion.message);
        false
    });
}

fn limit(test: &Expr, input: &Expr) -> Option<Limit> {
    if let Some((pattern, text)) = regex_test(test) {
        return (text == input && is_portable(pattern)).then(|| Limit::Pattern(pattern.to_owned()));
    }
    let Kind::Call(op, args) = &test.kind else { return None };
    let length = input.clone().apply(Op::Length);
    let allowed = |test: &Expr| test.as_call(Op::Equals).filter(|args| args[0] == *input)?[1].to_value();
    Some(match (op, &args[..]) {
        (Op::Contains, [list, item]) if item == input => Limit::OneOf(list.to_value()?.as_list()?.to_vec()),
        (Op::Or, tests) => Limit::OneOf(tests.iter().map(allowed).collect::<Option<Vec<Value>>>()?),
        (Op::LessOrEqual, [bound, value]) if value == input => {
            Limit::AtLeast(bound.as_scalar()?.to_number()?)
        }
        (Op::LessOrEqual, [value, bound]) if value == input => Limit::AtMost(bound.as_scalar()?.to_number()?),
        (Op::LessOrEqual, [bound, value]) if *value == length => Limit::MinLength(bound.as_integer()?),
        (Op::LessOrEqual, [value, bound]) if *value == length => Limit::MaxLength(bound.as_integer()?),
        (Op::Less, [bound, value]) if *value == length => {
            Limit::MinLength(bound.as_integer()?.saturating_add(1))
        }
        _ => return None,
    })
}

/// Whether a pattern of Go is for the whole text, and means the same to Python.
fn is_portable(pattern: &str) -> bool {
    let mut depth = 0;
    let has_alternatives = pattern.chars().any(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == '|' && depth == 0
    });
    let is_of_go = [r"\p", r"\P", "[:", r"\z", r"\Q", r"\x{"].iter().any(|part| pattern.contains(part));
    pattern.starts_with('^') && pattern.ends_with('$') && !has_alternatives && !is_of_go
}
