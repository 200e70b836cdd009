//! Settings that are not carried over, and that the source leaves off unless an input turns them on.
//!
//! A Terraform module often hands every argument of a resource through from an optional variable. While that is not
//! set, the result does all that the source does. So instead of losing something, it refuses such an input.

use crate::ir::{Assertion, Expr, Kind, Op, Resource, Stack, Text};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::Target;
use crate::value::Value;

/// Whether `value` is one that an argument has anyway: null, its `default`, or else false or empty.
pub fn is_off(value: &Expr, default: Option<&Value>, env: &Env) -> Expr {
    let ty = env.ty(value);
    let is_usual = match default {
        _ if !ty.is_scalar()
            && env.eval_with_defaults(value).is_none_or(|given| given.to_text().is_none()) =>
        {
            value.clone().is_empty()
        }
        Some(default) => value.clone().apply(Op::ToString).equals(default.to_text().unwrap_or_default()),
        None => value.clone().apply(Op::ToString).is_one_of(vec!["", "false"]),
    };
    value.clone().is_null().choose(value.constant(true), is_usual)
}

/// The check that `condition` holds for every copy of `owner`, if the defaults pass it and inputs alone decide it.
pub fn check(condition: Expr, owner: &Resource, loss: &str, stack: &Stack, env: &Env) -> Option<Assertion> {
    let span = condition.span;
    let for_all = |count: &Expr| {
        let failing = count
            .clone()
            .apply(Op::Range)
            .filter_items(|copy| condition.clone().substitute(&Kind::CopyIndex, &copy).not());
        failing.is_empty()
    };
    let holds =
        owner.count.as_ref().filter(|_| condition.reads_copy_index()).map_or(condition.clone(), for_all);
    let holds = env.simplify(
        owner
            .condition
            .iter()
            .fold(holds, |holds, exists| exists.clone().choose(holds, exists.constant(true))),
    );
    let is_for_terraform = stack.source_language == Target::Terraform && env.resources_in(&holds).is_empty();
    if !is_for_terraform || env.eval_with_defaults(&holds) != Some(true.into()) {
        return None;
    }
    let validates = <[_; 1]>::try_from(env.parameters_in(&holds)).ok().map(|[only]| only);
    let message = Some(Text::Plain(format!("{loss}.")));
    Some(Assertion { name: format!("{}_setting", owner.name), span, holds, message, validates })
}

/// Adds `assertion` in place of `loss`.
pub fn refuse(
    assertion: Assertion,
    loss: &str,
    assertions: &mut Vec<Assertion>,
    diagnostics: &mut Diagnostics,
) {
    if assertion.holds.as_bool() == Some(true) {
        diagnostics.add(Code::NoEffect, assertion.span, format!("{loss}, and no deployment sets it"));
        return;
    }
    diagnostics.add(
        Code::FixedParameter,
        assertion.span,
        format!("{loss}; the defaults do without it, and the result refuses inputs that do not"),
    );
    if assertions.iter().all(|other| other.holds != assertion.holds) {
        assertions.push(assertion);
    }
}
