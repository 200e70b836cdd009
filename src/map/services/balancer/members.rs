//! Expands lists of servers into members, whose number is known before any server exists.

use super::limits::MOST_WEIGHT;
use super::{Member, ServerList};
use crate::ir::{Expr, Kind, Op};
use crate::map::engine::Repeat;
use crate::map::model::{Cardinality, Each, Link, Model, Origin};
use crate::map::services::server::Server;
use crate::pass::Env;

/// The members in all of `lists`. `default_port` is for a list that has no port.
pub fn expand(
    lists: &[Each<ServerList>],
    default_port: &Expr,
    model: &Model,
    env: &Env,
) -> Vec<Each<Member>> {
    lists.iter().flat_map(|list| expand_list(list, default_port, model, env)).collect()
}

fn expand_list(list: &Each<ServerList>, default_port: &Expr, model: &Model, env: &Env) -> Vec<Each<Member>> {
    let ServerList { servers, is_list, subnet, port, weights } = &list.item;
    let servers = if *is_list {
        each_server(&env.simplify(servers.0.clone()), model, env)
    } else {
        vec![Each::one(servers.0.clone())]
    };
    let port = port.as_ref().unwrap_or(default_port);
    // How many servers come before the current one, which decides its weight.
    let mut before = weights.constant(0);
    let member = |each: Each<Expr>| {
        let (position, length) = match &each.repeat {
            Some(repeat) => (repeat.index(), repeat.length()),
            None => (before.constant(0), before.constant(1)),
        };
        let weight = weight_at(env.simplify(before.clone().with(Op::Add, [position])), weights, env);
        let added = each.condition(length.span).choose(length, weights.constant(0));
        before = env.simplify(before.take().with(Op::Add, [added]));
        let each = list.when.iter().cloned().fold(each.map(Link), Each::only_if);
        each.map(|server| Member {
            subnet: subnet.clone().or_else(|| subnet_of(&server, model, env)),
            server,
            port: port.clone(),
            weight,
        })
    };
    servers.into_iter().map(member).collect()
}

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

/// The last of `weights` also holds for the positions after it.
fn weight_at(position: Expr, weights: &Expr, env: &Env) -> Expr {
    let weights = env.simplify(weights.clone());
    let weight = match weights.as_fixed_list() {
        Some([first, rest @ ..]) if rest.iter().all(|other| other == first) => first.clone(),
        Some([_, rest @ ..]) if let Ok(last) = i64::try_from(rest.len()) => {
            let position = Expr::list([position, weights.constant(last)], weights.span).apply(Op::Min);
            weights.with(Op::Index, [position])
        }
        _ => {
            let last =
                weights.clone().with(Op::Lookup, [weights.constant(-1), weights.constant(MOST_WEIGHT)]);
            weights.with(Op::Lookup, [position, last])
        }
    };
    env.simplify(weight.apply(Op::ToNumber))
}

/// The subnet of `server`, if that is the same for all servers that it may name. It gets the span of `server`.
fn subnet_of(server: &Link, model: &Model, env: &Env) -> Option<Link> {
    let mut subnets = server.targets(env).into_iter().map(|id| model.get::<Server>(id)?.subnet.as_ref());
    let first = subnets.next()??;
    let is_certain = !env.varies_by_copy(&first.0) && subnets.all(|other| other == Some(first));
    is_certain.then(|| Link(Expr { span: server.0.span, ..first.0.clone() }))
}

/// The members that all copies of `holder` add, as [`Each::across`] gives them.
pub fn across(member: Each<Member>, holder: &Origin) -> Option<Each<Member>> {
    let Member { server, subnet, port, weight } = member.item.clone();
    let fields = [server.0, port, weight].into_iter().chain(subnet.map(|subnet| subnet.0));
    let each = member.with(Expr::list(fields, holder.span)).across(holder)?;
    let Kind::List(fields) = &each.item.kind else { return None };
    let [server, port, weight, subnet @ ..] = &fields[..] else { return None };
    let [server, port, weight] = [server, port, weight].map(Expr::clone);
    Some(each.with(Member { server: Link(server), subnet: subnet.first().cloned().map(Link), port, weight }))
}
