//! Gives a name to each `var.x == "" ? <look-up> : var.x` that the stack has more than once.

use super::operands::is_closed;
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Kind, Local, LocalId, LocalRole, Op, ParameterId, Resource, Stack, fingerprint};
use crate::source::Span;

pub fn name_repeated(stack: &mut Stack) {
    let mut found: IndexMap<u64, (&Expr, ParameterId, usize)> = IndexMap::default();
    for expr in stack.exprs() {
        expr.walk(&mut |node| {
            if let Some(input) = overriding_input(node, stack) {
                found.entry(fingerprint("", [node])).or_insert((node, input, 0)).2 += 1;
            }
        });
    }
    let (mut names, mut locals) = (Names::default(), Vec::new());
    for (key, (answer, input, _)) in found.into_iter().filter(|(_, (.., uses))| *uses > 1) {
        let id = LocalId::fresh();
        let local = Local::new(&stack.parameters[&input].name, LocalRole::Value, answer.clone());
        names.insert(key, (answer.clone(), id));
        locals.push((id, Local { span: Span::ROOT, ..local }));
    }
    if names.is_empty() {
        return;
    }
    stack.exprs_mut().for_each(|expr| replace(expr, &names));
    for (id, mut local) in locals {
        local.value.each_child_mut(|child| replace(child, &names));
        stack.locals.insert(id, local);
    }
}

/// The answers and their locals, by the fingerprints of the answers.
type Names = HashMap<u64, (Expr, LocalId)>;

fn replace(expr: &mut Expr, names: &Names) {
    match expr.as_call(Op::If).and_then(|_| names.get(&fingerprint("", [&*expr]))) {
        Some((answer, local)) if answer == expr => expr.kind = Kind::Local(*local),
        _ => expr.each_child_mut(|child| replace(child, names)),
    }
}

/// The input that takes the place of a look-up, if `expr` chooses between the two. Terraform evaluates
/// every local, so the look-up must exist whenever the input is blank.
fn overriding_input(expr: &Expr, stack: &Stack) -> Option<ParameterId> {
    let [test, looked_up, given] = expr.as_call(Op::If)? else { return None };
    let Kind::Parameter(input) = given.kind else { return None };
    let sources = looked_up.find_all(|node| match &node.kind {
        Kind::Attribute(reference) => Some(stack.resources.get(&reference.resource)),
        _ => None,
    });
    let is_there = |source: &Option<&Resource>| {
        source.is_some_and(|source| {
            source.type_name.starts_with(Resource::DATA)
                && source.origin.is_none()
                && source.condition.as_ref().is_none_or(|condition| condition == test)
        })
    };
    let is_plain = is_closed(expr) && !expr.any(|node| matches!(node.kind, Kind::Hole(_)));
    (!sources.is_empty() && sources.iter().all(is_there) && is_plain).then_some(input)
}
