//! What is known of the text of a script before it is deployed.

use crate::ir::{Expr, Kind, Op};
use crate::pass::Env;

/// What `expr` starts with in every deployment in which it is not blank, as far as that is known.
pub fn leading_text(expr: &Expr, env: &Env) -> Option<String> {
    let expr = env.resolve(expr);
    match &expr.kind {
        Kind::Call(Op::If, args) => {
            let given = args[1..].iter().filter(|branch| !branch.is_nothing() && branch.as_str() != Some(""));
            let starts: Option<Vec<_>> = given.map(|branch| leading_text(branch, env)).collect();
            let common = |one: String, other: String| {
                one.chars().zip(other.chars()).map_while(|(a, b)| (a == b).then_some(a)).collect()
            };
            starts?.into_iter().reduce(common).filter(|start| !start.is_empty())
        }
        Kind::List(parts)
        | Kind::Call(Op::Concat | Op::Join | Op::Replace | Op::ToString | Op::Print | Op::Coalesce, parts) => {
            leading_text(parts.first()?, env)
        }
        _ => expr.as_str().filter(|text| !text.is_empty()).map(str::to_owned),
    }
}

/// The literal text in `expr` and the defaults of its parameters, joined in no useful order.
pub fn rough_text(expr: &Expr, env: &Env) -> String {
    let mut text = String::new();
    env.walk_deep(expr, &mut |node| match &node.kind {
        Kind::Parameter(id) => {
            text.extend(env.parameter(*id).default_value().and_then(|value| value.to_text()))
        }
        _ => text.extend(node.as_str()),
    });
    text
}
