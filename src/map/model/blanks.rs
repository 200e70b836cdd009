//! Values that may be null or blank. Huawei and Baidu take a missing peer, protocol or port for "any".

use super::link::Link;
use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Op, Resource};
use crate::pass::Env;
use crate::pass::eval::Depth;
use crate::pass::infer::Known;
use crate::value::Value;

/// Attributes that are an address whenever their resource exists.
pub const ADDRESSES: &[&str] = &["PrivateIp", "PrivateIps", "CidrBlock", "EipAddress", "refIP"];
const IDS: &[&str] = &["Ref", "SecurityGroupId", "refID"];

/// Whether all parts of a rule have a value, split by when that can be told.
pub struct Filled {
    /// Known before anything is created, and the same for each copy: the rule can exist or not by it.
    pub early: Expr,
    /// The rest. Where it fails the rule exists all the same, and must be made to match nothing.
    pub late: Expr,
}

impl Filled {
    /// Sorts the `tests` of a rule that `owner` declares.
    pub fn of(tests: impl IntoIterator<Item = Expr>, owner: &Resource, env: &Env) -> Self {
        let tests = tests.into_iter().filter(|test| test.as_bool() != Some(true));
        let tests = tests.map(|test| env.evaluator(Depth::Simplify).within(owner).reduce(test));
        let (early, late): (Vec<_>, Vec<_>) = tests.partition(|test| is_decidable(test, env));
        let [early, late] = [early, late].map(|tests| env.simplify(Op::And.call(tests, owner.span)));
        Self { early, late }
    }
}

/// Whether `text` is neither null nor blank. Unlike [`Env::is_given`], this takes nothing on trust
/// for being known late.
pub fn is_filled(text: &Expr, env: &Env) -> Expr {
    let test = env.resolve(text).clone().map_branches(&mut |branch| {
        let link = Link(branch.clone());
        match link.reference(env) {
            Some(read) if [ADDRESSES, IDS].iter().any(|all| all.contains(&read.attribute.as_str())) => {
                env.resource(read.resource).condition.clone().unwrap_or(branch.constant(true))
            }
            _ if has_fixed_text(&branch) || has_filled_cases(&branch, env) => branch.constant(true),
            _ => branch.or_value("").equals("").not(),
        }
    });
    env.simplify(test)
}

/// [`is_filled`] if a rule can exist or not by it, and else true.
pub fn may_be_filled(text: &Expr, env: &Env) -> Expr {
    Some(is_filled(text, env)).filter(|test| is_decidable(test, env)).unwrap_or(text.constant(true))
}

fn has_fixed_text(text: &Expr) -> bool {
    let mut pieces = text.as_call(Op::Concat).into_iter().flatten();
    pieces.any(|piece| piece.as_str().is_some_and(|piece| !piece.is_empty()))
}

fn has_filled_cases(text: &Expr, env: &Env) -> bool {
    let is_filled = |case: &Value| !case.is_null() && case.as_str() != Some("");
    env.possible_values(text).is_some_and(|cases| cases.iter().all(is_filled))
}

/// Whether a resource can exist or not by `condition`.
pub fn is_decidable(condition: &Expr, env: &Env) -> bool {
    // A comprehension is visited before its items, which do not make the whole vary.
    let (mut bound, mut varies) = (HashSet::default(), false);
    env.walk_deep(condition, &mut |node| match &node.kind {
        Kind::For(each) => _ = bound.insert(each.binding),
        Kind::Item(binding) | Kind::Key(binding) => varies |= !bound.contains(binding),
        other => varies |= *other == Kind::CopyIndex,
    });
    !varies && env.known(condition) < Known::Apply
}
