//! What ROS can say: nearly everything but loops.

use std::mem::discriminant;

use super::Legalizer;
use super::inputs::normalize_constraints;
use super::language::{
    Conditions, Counts, ExprPosition, Language, Place, Role, is_arithmetic, with_text_keys,
};
use crate::collections::HashSet;
use crate::ir::{Assertion, Context, Expr, Kind, Limit, Op, Shape, Text, Type};
use crate::pass::Env;
use crate::report::Code;
use crate::route::Target;
use crate::value::Value;

pub const ROS: Language = Language {
    target: Target::Ros,
    conditions: Conditions::Nested,
    counts: Counts::Computed,
    has_collection_inputs: true,
    max_inputs: usize::MAX,
    max_mappings: usize::MAX,
    is_function: |key| key == "Ref" || key.starts_with("Fn::"),
    accepts,
    equivalent,
    adapt,
    finish: |_| {},
};

fn accepts(env: &Env, expr: &Expr, place: Place) -> bool {
    use Op::*;
    let is_late = matches!(place.position, ExprPosition::Property | ExprPosition::Output);
    let (op, args) = match &expr.kind {
        Kind::Call(op, args) => (*op, args),
        Kind::Scalar(_) | Kind::List(_) | Kind::Map(_) | Kind::Parameter(_) => return true,
        Kind::Context(context) => {
            return matches!(
                context,
                Context::StackName | Context::StackId | Context::Region | Context::Account
            );
        }
        Kind::Absent | Kind::Attribute(_) => return is_late,
        Kind::CopyIndex => return place.position == ExprPosition::Property,
        _ => return false,
    };
    let subject = || env.ty(&args[0]);
    match op {
        If | Not | And | Or | Equals | Concat | Join | Base64Encode | Base64Decode | MatchesWhole => true,
        Contains | IndexOf | Append | DeepMerge | Min | Max | Round | Subnets => true,
        Add | Merge => args.len() > 1,
        Split | Replace => args[1].as_str().is_some_and(|text| !text.is_empty()),
        // Of null, `Fn::Str` gives `None` and `Fn::Length` 0.
        ToString => subject().is_number() && !subject().nullable && !has_no_effect(op, place),
        Print | Length => !subject().nullable,
        Index | Lookup => {
            let has_plain_key = args[1].as_call(ToNumber).is_none() && with_text_keys(env, expr).is_none();
            has_plain_key && !subject().is_string()
        }
        Quotient => place.role == Role::Term && env.ty(expr).shape == Shape::Integer,
        _ => is_arithmetic(op) && place.role == Role::Term,
    }
}

/// Whether ROS makes this conversion by itself.
fn has_no_effect(op: Op, place: Place) -> bool {
    match (place.position, place.role) {
        (ExprPosition::Property, Role::Value) => matches!(op, Op::ToString | Op::ToNumber | Op::ToBool),
        (ExprPosition::Count, Role::Value) | (_, Role::Term | Role::Copy) => op == Op::ToNumber,
        _ => false,
    }
}

fn equivalent(env: &Env, expr: &Expr, place: Place) -> Option<Expr> {
    use Op::*;
    let Kind::Call(op, args) = &expr.kind else { return None };
    let is_integer = env.ty(expr).shape == Shape::Integer;
    let whole = |number: Expr| number.with_value(Round, 0);
    Some(match (*op, &args[..]) {
        (_, [value]) if has_no_effect(*op, place) => value.clone(),
        (ToString, [flag]) if env.ty(flag) == Type::BOOL => {
            flag.clone().choose(flag.constant("true"), flag.constant("false"))
        }
        // An attribute of no stated type is text.
        (ToString, [value]) if env.ty(value).is_any() && matches!(value.kind, Kind::Attribute(_)) => {
            value.clone()
        }
        (Coalesce, [value, fallback]) => value.clone().is_null().choose(fallback.clone(), value.clone()),
        (Only, [list]) => list.clone().get(0),
        (Less, [left, right]) => right.clone().with(LessOrEqual, [left.clone()]).not(),
        (LessOrEqual, [_, right]) => {
            Expr::list(args.clone(), expr.span).apply(Max).with(Equals, [right.clone()])
        }
        (Floor, [number]) => whole(number.clone().with(Subtract, [number.clone().with_value(Modulo, 1)])),
        (Subtract | Multiply | Quotient | Modulo, _) if is_integer => whole(expr.clone()),
        (Slice, [list, bounds @ ..]) if env.ty(list).is_list() => {
            let bound = |bound: &Expr| Some(bound.to_value()?.to_text().unwrap_or_default());
            let key = bounds.iter().map(bound).collect::<Option<Vec<_>>>()?.join(":");
            list.clone().with(Lookup, [list.constant(key), list.constant(Value::List(Vec::new()))])
        }
        // `Fn::Select` takes a position as text too.
        (Index | Lookup, [collection, key, default @ ..]) if let Some([position]) = key.as_call(ToNumber) => {
            op.call([collection, position].into_iter().chain(default).cloned(), expr.span)
        }
        _ => with_text_keys(env, expr)?,
    })
}

fn adapt(legalizer: &mut Legalizer<'_>) {
    let Legalizer { stack, diagnostics, .. } = legalizer;
    // A constraint that has no key of its own, or whose key is taken, becomes a rule.
    for (id, parameter) in &mut stack.parameters {
        normalize_constraints(parameter);
        let mut taken = HashSet::default();
        let (own, other): (Vec<_>, Vec<_>) = parameter.constraints.drain(..).partition(|constraint| {
            let has_key = !matches!(constraint.limit, Limit::NoneOf(_) | Limit::Above(_) | Limit::Below(_));
            has_key && taken.insert(discriminant(&constraint.limit))
        });
        parameter.constraints = own;
        stack.assertions.extend(other.into_iter().filter_map(|constraint| {
            Some(Assertion {
                name: format!("{} is valid", parameter.name),
                span: constraint.span,
                holds: parameter.test(&constraint.limit, Kind::Parameter(*id).at(constraint.span))?,
                message: Some(Text::Plain(format!("The value must {}.", constraint.limit))),
                validates: None,
            })
        }));
    }
    let policies = stack.resources.values_mut().filter_map(|resource| resource.retain.as_mut());
    for retain in policies.filter(|retain| retain.as_bool().is_none()) {
        diagnostics.add(
            Code::Retained,
            retain.span,
            "ROS cannot compute a deletion policy, so this is always retained",
        );
        *retain = retain.constant(true);
    }
}
