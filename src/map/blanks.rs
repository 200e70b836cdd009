//! Tests for the null or blank parts of an access rule.
//!
//! Huawei and Baidu read a missing peer, protocol or port as "any", so a rule with a blank in it must not
//! be created as it is.

use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Op, Resource};
use crate::pass::Env;
use crate::pass::eval::Depth;
use crate::pass::infer::Known;
use crate::value::Value;

/// Attributes that are an address whenever their resource exists.
pub const ADDRESSES: &[&str] =
    &["PrivateIp", "PrivateIps", "CidrBlock", "EipAddress", "refIP", "access_ip_v4", "internal_ip"];
/// The attribute of a subnet in the result that is its range, with a mask.
pub const SUBNET_RANGE: &str = "cidr";
const IDS: &[&str] = &["Ref", "SecurityGroupId", "refID", "id"];

/// A range that matches no traffic from outside, for a rule that must exist but allow nothing.
pub const NO_IPV4_PEER: &str = "127.0.0.1/32";

/// The condition that all parts of a rule have a value, split by when it is known.
pub struct Filled {
    /// Known before anything is created, and the same for each copy: it can be the rule's condition.
    pub early: Expr,
    /// The rest. Where it is false the rule still exists, and must be changed to match nothing.
    pub late: Expr,
}

impl Filled {
    /// Splits the `tests` of a rule that `owner` declares.
    pub fn of(tests: impl IntoIterator<Item = Expr>, owner: &Resource, env: &Env) -> Self {
        let tests = tests.into_iter().filter(|test| test.as_bool() != Some(true));
        let tests = tests.map(|test| env.evaluator(Depth::Simplify).within(owner).reduce(test));
        let (early, late): (Vec<_>, Vec<_>) = tests.partition(|test| is_decidable(test, env));
        let [early, late] = [early, late].map(|tests| env.simplify(Op::And.call(tests, owner.span)));
        Self { early, late }
    }
}

/// Whether `text` is neither null nor blank. Unlike [`Env::is_given`], this does not assume that a value
/// which is only known during deployment is present.
pub fn is_filled(text: &Expr, env: &Env) -> Expr {
    let test = env.resolve(text).clone().map_branches(&mut |branch| match &unconverted(&branch, env).kind {
        Kind::Attribute(read)
            if [ADDRESSES, IDS, &[SUBNET_RANGE]].iter().any(|all| all.contains(&read.attribute.as_str())) =>
        {
            env.resource(read.resource).condition.clone().unwrap_or(branch.constant(true))
        }
        _ if has_fixed_text(&branch) || has_filled_cases(&branch, env) => branch.constant(true),
        _ => branch.or_value("").equals("").not(),
    });
    env.simplify(test)
}

/// [`is_filled`] if that can be a resource's condition, and otherwise true.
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

/// Whether `condition` can be a resource's condition: known before deployment, and the same for all copies.
pub fn is_decidable(condition: &Expr, env: &Env) -> bool {
    // A comprehension is visited before its items. Items that it binds do not make the condition vary.
    let (mut bound, mut varies) = (HashSet::default(), false);
    env.walk_deep(condition, &mut |node| match &node.kind {
        Kind::For(each) => _ = bound.insert(each.binding),
        Kind::Item(binding) | Kind::Key(binding) => varies |= !bound.contains(binding),
        other => varies |= *other == Kind::CopyIndex,
    });
    !varies && env.known(condition) < Known::Apply
}

/// `expr` without the locals and conversions to text around it.
pub fn unconverted<'a>(expr: &'a Expr, env: &'a Env) -> &'a Expr {
    let expr = env.resolve(expr);
    expr.as_call(Op::ToString).map_or(expr, |args| unconverted(&args[0], env))
}
