//! What Terraform lacks, or has in another form.

mod addresses;
mod answers;
mod expressions;
mod graph;
mod operands;
mod time;

pub use addresses::by_key;

use crate::ir::{Assertion, Expr, Kind, Op, Parameter, ParameterId, Resource, Stack, Text};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::pass::pattern::Pattern;
use crate::report::{Code, Diagnostics};
use crate::route::Target;

pub fn legalize(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let env = Env::new(stack);
    stack.assertions.iter_mut().for_each(|assertion| spell_out(&mut assertion.holds, &env));
    let is_native = stack.source_language == Target::Terraform;
    stack.exprs_mut().for_each(|expr| expressions::lower(expr, &env, is_native, diagnostics));
    require_what_rules_need(stack, &env, diagnostics);
    let validations =
        stack.parameters.iter().flat_map(|(id, parameter)| validations(*id, parameter, diagnostics));
    stack.assertions.splice(..0, validations.collect::<Vec<_>>());
    simplify(stack);
    stack.assertions.retain(|assertion| assertion.holds.as_bool() != Some(true));
    stack.resources.values_mut().for_each(|resource| retention(resource, &env, is_native, diagnostics));
    graph::drop_implied_dependencies(stack);
    graph::mark_secret_outputs(stack);
    addresses::assign(stack, &env);
    operands::name_repeated(stack, &env);
    answers::name_repeated(stack);
    note_translations(stack, diagnostics);
}

/// A validation has to name its variable itself, not by way of a local.
fn spell_out(rule: &mut Expr, env: &Env) {
    const MAX_LOCALS: usize = 50;
    let mut pending = vec![rule];
    let mut pasted = 0;
    while let Some(expr) = pending.pop() {
        if matches!(expr.kind, Kind::Local(_)) && pasted < MAX_LOCALS && !env.parameters_in(expr).is_empty() {
            *expr = env.resolve(expr).clone();
            pasted += 1;
        }
        expr.each_child_mut(|child| pending.push(child));
    }
}

/// A rule that the defaults break says that the user has to choose, so its inputs are required.
fn require_what_rules_need(stack: &mut Stack, env: &Env, diagnostics: &mut Diagnostics) {
    for rule in
        stack.assertions.iter().filter(|rule| env.eval_with_defaults(&rule.holds) == Some(false.into()))
    {
        for id in env.parameters_in(&rule.holds) {
            let parameter = &mut stack.parameters[&id];
            let message = format!(
                "the defaults break the rule `{}`, so a value for `{}` is required",
                rule.name, parameter.name
            );
            diagnostics.add(Code::UnusableDefault, parameter.span, message);
            parameter.default = None;
        }
    }
}

fn validations(id: ParameterId, parameter: &Parameter, diagnostics: &mut Diagnostics) -> Vec<Assertion> {
    let value = Kind::Parameter(id).at(parameter.span);
    let mut tests = Vec::new();
    for constraint in &parameter.constraints {
        let test = parameter
            .test(&constraint.limit, value.clone())
            .ok_or_else(|| format!("it does not apply to {}", parameter.value_type()));
        let test = test.and_then(|test| match test.as_call(Op::Matches) {
            Some([text, pattern]) => {
                Ok(expressions::test_of(&Pattern::anywhere(pattern.as_str().unwrap_or_default())?, text))
            }
            _ => Ok(test),
        });
        match test {
            Ok(test) => tests.push((test, Text::Plain(format!("The value must {}.", constraint.limit)))),
            Err(why) => {
                _ = diagnostics.add(
                    Code::ConstraintDropped,
                    constraint.span,
                    format!("this constraint is not checked: {why}"),
                )
            }
        }
    }
    // The author's message is for all constraints together.
    if let Some(message) = parameter.violation.clone().filter(|_| !tests.is_empty()) {
        tests = vec![(Op::And.call(tests.into_iter().map(|(test, _)| test), parameter.span), message)];
    }
    let assertion = |(test, message): (Expr, Text)| Assertion {
        name: parameter.name.clone(),
        span: parameter.span,
        holds: value.clone().is_null().choose(value.constant(true), test),
        message: Some(message),
        validates: None,
    };
    tests.into_iter().map(assertion).collect()
}

/// `is_native` says that the source is Terraform too, and so asks for nothing else.
fn retention(resource: &mut Resource, env: &Env, is_native: bool, diagnostics: &mut Diagnostics) {
    let Some(retain) = resource.retain.take() else { return };
    let when = match env.constant(&retain).and_then(|value| value.to_bool()) {
        _ if resource.type_name.starts_with(Resource::DATA) => return,
        Some(false) => return,
        Some(true) if is_native => return resource.retain = Some(retain),
        Some(true) => "",
        None => ", whatever the parameters say",
    };
    let message = format!(
        "Terraform cannot retain a resource; `prevent_destroy` blocks any destroy of it instead{when}"
    );
    diagnostics.add(Code::Retained, retain.span, message).help(
        "to let go of it and keep it, replace its block by `removed { from = ADDRESS  lifecycle { destroy = false } }`, \
         with each argument on a line of its own",
    );
    resource.retain = Some(retain.constant(true));
}

fn note_translations(stack: &Stack, diagnostics: &mut Diagnostics) {
    let of_parameters =
        stack.parameters.values().flat_map(|input| [&input.label, &input.description, &input.violation]);
    let of_outputs = stack.outputs.iter().map(|output| &output.description);
    let of_rules = stack.assertions.iter().map(|assertion| &assertion.message);
    for text in
        [&stack.description].into_iter().chain(of_parameters).chain(of_outputs).chain(of_rules).flatten()
    {
        if let Text::Translated(texts, span) = text
            && texts.len() > 1
        {
            diagnostics.add(Code::Cosmetic, *span, "only one language of this text is kept");
        }
    }
    for parameter in
        stack.parameters.values().filter(|input| input.violation.is_some() && input.constraints.is_empty())
    {
        let message = format!("`{}` has a message for its constraints, but no constraint", parameter.name);
        diagnostics.add(Code::NoEffect, parameter.span, message);
    }
}
