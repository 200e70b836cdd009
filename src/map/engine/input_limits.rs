//! Adds a constraint to inputs for which only a few values work.
//!
//! AOS inputs seldom have constraints. Without one, a wrong value fails somewhere in the plan; with one,
//! Terraform names the input and its choices.

use super::Mapper;
use crate::collections::IndexMap;
use crate::ir::{Constraint, Expr, Kind, Limit, Op, ParameterId, Resource};
use crate::pass::Env;
use crate::value::Value;

/// The string input that `value` is a reference to, unless its values are constrained already.
fn unconstrained_input(value: &Expr, env: &Env) -> Option<ParameterId> {
    let Kind::Parameter(id) = env.simplify(value.clone()).kind else { return None };
    (env.parameter(id).value_type().is_string() && env.possible_values(value).is_none()).then_some(id)
}

fn constrain(id: ParameterId, choices: Vec<Value>, cx: &mut Mapper<'_>) {
    let mut input = cx.env.parameter(id).clone();
    if !choices.is_empty() && input.default_value().is_none_or(|default| choices.contains(&default)) {
        input.constraints.push(Constraint { limit: Limit::OneOf(choices), span: input.span });
        cx.redefine(id, input);
    }
}

/// If `value` is an input, lets it take only `choices`.
pub fn limit(value: &Expr, choices: Vec<Value>, cx: &mut Mapper<'_>) {
    if let Some(id) = unconstrained_input(value, &cx.env) {
        constrain(id, choices, cx);
    }
}

/// Limits each required input that is the key into a mapping, in every deployment, to the mapping's keys.
pub fn limit_keys(cx: &mut Mapper<'_>) {
    let resources = cx.stack.resources.values().filter(|resource| resource.condition.is_none());
    let outputs = cx.stack.outputs.iter().map(|output| &output.value);
    let mut pending: Vec<_> = resources.flat_map(Resource::exprs).chain(outputs).collect();
    let mut keys: IndexMap<ParameterId, Vec<Value>> = IndexMap::default();
    while let Some(expr) = pending.pop() {
        if let Some([mapping, key]) = expr.as_call(Op::Index)
            && let Some(id) =
                unconstrained_input(key, &cx.env).filter(|id| cx.env.parameter(*id).default.is_none())
            && let Some(Value::Map(rows)) = cx.env.constant(mapping)
        {
            let known: Vec<Value> = rows.keys().map(|key| key.as_str().into()).collect();
            keys.entry(id).or_insert_with(|| known.clone()).retain(|key| known.contains(key));
        }
        match &expr.kind {
            Kind::Call(Op::If | Op::And | Op::Or | Op::Coalesce, args) => pending.extend(args.first()),
            Kind::For(each) => pending.push(&each.over),
            _ => expr.each_child(|child| pending.push(child)),
        }
    }
    keys.into_iter().for_each(|(id, choices)| constrain(id, choices, cx));
}
