//! The idioms for reading a resource that may be switched off, such as `concat(vpc[*].id, [""])[0]`.
//!
//! Each picks from a list that has an item only under a condition. Decided for each case, it is a plain
//! conditional between references, which the rules can follow.

use crate::ir::{Expr, Function, Kind, Op};
use crate::pass::Env;

/// Each doubles the cases.
const MAX_CONDITIONS: usize = 4;

/// `pick` as a conditional, if it picks from such a list.
pub fn by_case(pick: &Expr, env: &Env) -> Option<Expr> {
    use Function::*;
    let position = match &pick.kind {
        Kind::Call(Op::Index | Op::Function(Element | One | Length), _) => 0,
        Kind::Call(Op::Function(Join), _) => 1,
        _ => return None,
    };
    let Kind::Call(op, args) = &pick.kind else { return None };
    let (list, mut tests) = (opened(args.get(position)?, env), Vec::new());
    list.walk(&mut |node| tests.extend(conditional_list(node).map(|parts| &parts[0])));
    tests.dedup();
    let test = (*tests.first().filter(|_| tests.len() <= MAX_CONDITIONS)?).clone();
    let [then, otherwise] = [1, 2].map(|branch| {
        let mut args = args.clone();
        args[position] = list.clone();
        args[position].rewrite(&mut |node| {
            if let Some(parts) = conditional_list(node).filter(|parts| parts[0] == test) {
                *node = parts[branch].clone();
            }
        });
        op.call(args, pick.span)
    });
    // Where one case fails, as an index into no items does, the source relies on the other.
    let fails = |case: &Expr| crate::pass::eval::is_failure(&env.simplify(case.clone()));
    Some(match (fails(&then), fails(&otherwise)) {
        (false, true) => then,
        (true, false) => otherwise,
        _ => Op::If.call([test, then, otherwise], pick.span),
    })
    .filter(|_| !list.any(|node| matches!(node.kind, Kind::For(_))))
}

/// The three parts of a conditional between lists that are written out, one of them of references.
fn conditional_list(node: &Expr) -> Option<&[Expr]> {
    let has_reference = |list: &Expr| list.any(|item| matches!(item.kind, Kind::Attribute(_)));
    node.as_call(Op::If).filter(|parts| {
        parts[1..].iter().all(|list| list.as_fixed_list().is_some()) && parts[1..].iter().any(has_reference)
    })
}

/// With the locals written out that are such conditionals.
fn opened(list: &Expr, env: &Env) -> Expr {
    let mut list = list.clone();
    list.rewrite(&mut |node| {
        if conditional_list(env.resolve(node)).is_some() {
            *node = env.resolve(node).clone();
        }
    });
    list
}
