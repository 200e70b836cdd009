//! Expands lists of servers into the members of a pool.

use super::limits::MOST_WEIGHT;
use super::{Member, ServerList};
use crate::ir::{Expr, Kind, Op};
use crate::map::model::{Each, Link, Model, Origin};
use crate::map::services::server::{Server, each_server};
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
        vec![Each { item: servers.0.clone(), when: None, repeat: list.repeat.clone() }]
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
