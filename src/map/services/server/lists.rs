//! Expands lists of servers, whose length is known before any server exists.

use super::Server;
use crate::ir::{Expr, Kind, Op};
use crate::map::engine::Repeat;
use crate::map::model::{Cardinality, Each, Model};
use crate::pass::Env;

/// The servers in `list`. Templates also give one server in place of a list, and nest lists.
pub fn each_server(list: &Expr, model: &Model, env: &Env) -> Vec<Each<Expr>> {
    let refers = env.any_deep(list, |node| matches!(node.kind, Kind::Attribute(_)));
    match &env.resolve(list).kind {
        Kind::List(parts) | Kind::Call(Op::Append | Op::Flatten | Op::ToList | Op::JsonDecode, parts)
            if refers =>
        {
            parts.iter().flat_map(|part| each_server(part, model, env)).collect()
        }
        Kind::Call(Op::If, args) if refers => {
            (args[1..].iter().zip([args[0].clone(), args[0].clone().not()]))
                .flat_map(|(list, test)| {
                    each_server(list, model, env).into_iter().map(move |each| each.only_if(test.clone()))
                })
                .collect()
        }
        _ if let Some(each) = each_of_node(list, model, env) => vec![each],
        _ if refers && !env.ty(list).is_list() => vec![Each::one(list.clone())],
        _ => Each::of_list(&env.simplify(list.clone().apply(Op::ToList)), env),
    }
}

/// All servers of the node that `attribute` is read from.
fn each_of_node(attribute: &Expr, model: &Model, env: &Env) -> Option<Each<Expr>> {
    let Kind::Attribute(reference) = &env.resolve(attribute).kind else { return None };
    let node = model.node(reference.resource).filter(|node| node.is::<Server>())?;
    let (resource, span) = (env.resource(node.origin), attribute.span);
    let is_list = |cardinality: Cardinality| cardinality == Cardinality::All || node.repeat.is_none();
    let (name, _, cardinality) = node.exports.iter().find(|(.., cardinality)| is_list(*cardinality))?;
    let copies = resource.count.clone().filter(|_| reference.copy.is_none());
    let length = node.repeat.as_ref().map(|repeat| match &reference.copy {
        Some(copy) => repeat.length().substitute(&Kind::CopyIndex, copy),
        None => repeat.length(),
    });
    let total =
        copies.iter().chain(&length).cloned().reduce(|copies, length| copies.with(Op::Multiply, [length]));
    let repeat = total.map(Repeat::times);
    let index = repeat.as_ref().map_or(Expr::literal(0, span), Repeat::index);
    let (copy, position) = match (copies, length) {
        (Some(_), Some(length)) => (
            Some(index.clone().with(Op::Divide, [length.clone()]).apply(Op::Floor)),
            index.with(Op::Modulo, [length]),
        ),
        (Some(_), None) => (Some(index), Expr::literal(0, span)),
        (None, _) => (reference.copy.clone(), index),
    };
    let value = Expr::attribute(node.origin, name, copy, span);
    let item = if *cardinality == Cardinality::All { value.with(Op::Index, [position]) } else { value };
    Some(Each { item, when: resource.condition.clone(), repeat })
}
