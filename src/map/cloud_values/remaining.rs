//! The parameters that no writer has translated.

use super::billing;
use super::kinds::Kind;
use crate::collections::HashSet;
use crate::ir::{Expr, Limit, Output, Resource, Stack, Text};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::Cloud;

/// Removes the unused ones, and removes values of the cloud `from` from the defaults and limits of the others.
pub fn clear_source_values(stack: &mut Stack, from: Cloud, diagnostics: &mut Diagnostics) {
    remove_unused(stack, diagnostics);
    billing::relabel(stack, from, diagnostics);
    let to = stack.vocabulary.cloud();
    for parameter in stack.parameters.values_mut().filter(|parameter| !parameter.is_for_target) {
        let allowed = parameter.constraints.iter().flat_map(|constraint| match &constraint.limit {
            Limit::OneOf(values) => values.clone(),
            _ => Vec::new(),
        });
        let mut values = parameter.default_value().into_iter().chain(allowed);
        let Some(kind) = values.find_map(|value| Kind::of(value.as_str()?, from)) else { continue };
        let (name, noun) = (&parameter.name, kind.noun());
        let message = format!("`{name}` loses its default and limits, which name the {noun} on {from}");
        (diagnostics.add(Code::NewInput, parameter.span, message))
            .help("check how the result uses it: its value goes into strings and conditions untranslated");
        parameter.description =
            Some(Text::Plain(format!("What takes the place, on {to}, of the template's {noun}.")));
        parameter.default = None;
        parameter.constraints.clear();
        parameter.violation = None;
        parameter.is_for_target = true;
    }
    stack.assertions.retain(|rule| rule.validates.is_none_or(|id| !stack.parameters[&id].is_for_target));
}

fn remove_unused(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let env = Env::without_resources(stack);
    let read_by = |expr: &Expr| env.parameters_in(expr);
    let outputs = stack.outputs.iter().flat_map(Output::exprs);
    let mut used = HashSet::default();
    for expr in outputs.chain(stack.resources.values().flat_map(Resource::exprs)) {
        used.extend(read_by(expr));
        if used.len() == stack.parameters.len() {
            return;
        }
    }
    stack.assertions.retain(|assertion| {
        let read = read_by(&assertion.holds);
        read.is_empty() || read.iter().any(|id| used.contains(id))
    });
    used.extend(stack.assertions.iter().flat_map(|assertion| read_by(&assertion.holds)));
    stack.locals.retain(|_, local| read_by(&local.value).iter().all(|id| used.contains(id)));
    stack.parameters.retain(|id, parameter| {
        if !used.contains(id) && !parameter.is_for_target {
            let message = format!("nothing in the result reads `{}`, so it is left out", parameter.name);
            diagnostics.add(Code::NoEffect, parameter.span, message);
        }
        used.contains(id)
    });
}
