//! Equivalents that Terraform would print worse than the function itself, and that only a dialect needs.

use ipnet::Ipv4Net;

use crate::ir::{Comprehension, Expr, Function, Kind, Op};
use crate::pass::Env;

/// `Fn::Cidr` gives no more subnets.
const MAX_SUBNETS: i64 = 256;

pub fn call(function: Function, args: &[Expr], env: &Env) -> Option<Expr> {
    use Function::*;
    let (first, span) = (args[0].clone(), args[0].span);
    let same = |op: Op| Some(op.call(args.iter().cloned(), span));
    match (function, &args[1..]) {
        (ToBool, _) => same(Op::ToBool),
        (Length, _) => same(Op::Length),
        (Index, _) => same(Op::IndexOf),
        (JsonDecode, _) => same(Op::JsonDecode),
        (Max, _) => Some(Expr::list(args.to_vec(), span).apply(Op::Max)),
        (Min, _) => Some(Expr::list(args.to_vec(), span).apply(Op::Min)),
        (Slice, [start, end]) if start.is_literal() && end.is_literal() => {
            Some(first.with(Op::Slice, [start.clone(), end.clone(), Expr::null(span)]))
        }
        (StrContains, [part]) if part.as_str().is_some_and(|part| !part.is_empty()) => {
            Some(first.with(Op::Split, [part.clone()]).apply(Op::Length).differs_from(1))
        }
        (AllTrue, _) => Some(Op::And.call(first.as_fixed_list()?.to_vec(), span)),
        (AnyTrue, _) => Some(Op::Or.call(first.as_fixed_list()?.to_vec(), span)),
        (NonSensitive, _) => Some(first),
        (CidrSubnet, [added, number]) => {
            let is_ipv6 = env
                .eval_with_defaults(&first)
                .is_some_and(|block| block.as_str().is_none_or(|text| text.parse::<Ipv4Net>().is_err()));
            let prefix = first.clone().with_value(Op::Split, "/").index(1).apply(Op::ToNumber);
            let host_bits =
                first.constant(32).with(Op::Subtract, [added.clone()]).with(Op::Subtract, [prefix]);
            let subnets = first.with(Op::Subnets, [number.clone().with_value(Op::Add, 1), host_bits]);
            let is_within =
                env.eval_with_defaults(number).and_then(|number| number.to_integer()) < Some(MAX_SUBNETS);
            (!is_ipv6 && is_within).then(|| subnets.with(Op::Index, [number.clone()]))
        }
        _ => None,
    }
}

/// `try` and `can` around an index, which is all that a dialect can try.
pub fn attempt(op: Op, args: &[Expr]) -> Option<Expr> {
    let [owner, key] = args[0].as_call(Op::Index)? else { return None };
    let is_name = |part: &Expr| {
        part.is_literal() || matches!(part.kind, Kind::Parameter(_) | Kind::Local(_) | Kind::CopyIndex)
    };
    let rest = Op::Try
        .combine(args[1..].iter().cloned())
        .filter(|_| op == Op::Try && is_name(owner) && is_name(key))?;
    Some(owner.clone().with(Op::Lookup, [key.clone(), rest]))
}

/// A loop over one attribute of all copies of a resource, as a loop over their numbers. That can be written out
/// once the count is fixed.
pub fn by_count(each: &Comprehension, env: &Env) -> Option<Expr> {
    let Kind::Attribute(all) = &each.over.kind else { return None };
    let (resource, span) = (env.resource(all.resource), each.over.span);
    let count = resource.count.clone().filter(|_| all.copy.is_none() && resource.condition.is_none())?;
    let item = Expr::attribute(all.resource, &all.attribute, Some(Kind::Key(each.binding).at(span)), span);
    let bind = |part: &Expr| part.clone().substitute(&Kind::Item(each.binding), &item);
    let (filter, key, body) = (each.filter.as_ref().map(bind), each.key.as_ref().map(bind), bind(&each.body));
    Some(
        Kind::For(Box::new(Comprehension {
            binding: each.binding,
            over: count.apply(Op::Range),
            filter,
            key,
            body,
        }))
        .at(span),
    )
}
