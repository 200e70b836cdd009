//! What AOS can say: text, lists that `split` makes, two-level tables and flat conditions.

mod declarations;

use super::language::{
    Conditions, Counts, ExprPosition, Language, Place, Role, as_cell, cell, is_solid, may_be_nothing,
    with_text_keys, without_null_members,
};
use crate::ir::{Context, Expr, Kind, Op, Shape, Type};
use crate::pass::Env;
use crate::route::Target;
use crate::value::Value;

pub const AOS: Language = Language {
    target: Target::Tosca,
    conditions: Conditions::Flat,
    counts: Counts::None,
    has_collection_inputs: false,
    max_inputs: 60,
    max_mappings: 10,
    is_function: |key| {
        let is_word = ["concat", "split", "select", "replace", "base64_encode"].contains(&key);
        is_word || key.starts_with("get_") || key.starts_with("cond_")
    },
    accepts,
    equivalent,
    adapt: declarations::adapt,
    finish: declarations::finish,
};

/// Of `cond_and` and `cond_or`.
const MAX_OPERANDS: usize = 10;
/// The longest chain of `cond_if`, and the most padding, that a reader can be asked to follow.
const MAX_CHAIN: usize = 32;
/// A key has up to 64 characters; this leaves room for the prefix of a table that shares a mapping.
const MAX_KEY: usize = 54;

fn accepts(env: &Env, expr: &Expr, place: Place) -> bool {
    use Op::*;
    let (op, args) = match &expr.kind {
        Kind::Call(op, args) => (*op, args),
        Kind::Scalar(value) => return !value.is_null(),
        Kind::List(_) | Kind::Map(_) => return is_solid(expr),
        // An input without a type takes that of its property, which may be a list or a map.
        Kind::Parameter(id) if !env.ty(expr).is_scalar() => {
            return env.parameter(*id).default.is_none()
                && (place.position, place.role) == (ExprPosition::Property, Role::Value);
        }
        Kind::Parameter(_) => return !env.ty(expr).nullable,
        Kind::Context(context) => return *context == Context::StackName,
        Kind::Attribute(_) => return place.position != ExprPosition::Condition,
        _ => return false,
    };
    let may_be_joined = || {
        place.position == ExprPosition::Output || !expr.any(|node| matches!(node.kind, Kind::Attribute(_)))
    };
    let is_shown_list = |list: &Expr| list.as_fixed_list().is_some() || list.as_call(Split).is_some();
    match op {
        Not => true,
        If => !may_be_nothing(expr),
        And | Or => args.len() <= MAX_OPERANDS,
        // `cond_eq` seems to convert, so it only gets operands of one kind.
        Equals => {
            let ty = env.ty(&args[0]).union(&env.ty(&args[1]));
            ty.is_scalar() && !ty.nullable
        }
        Concat => may_be_joined(),
        ToString => env.ty(&args[0]) == Type::INTEGER && may_be_joined(),
        Split | Base64Encode => !env.ty(&args[0]).nullable,
        Length => is_shown_list(&args[0]),
        Index if let Some([table, ..]) = as_cell(expr) => {
            place.position != ExprPosition::Condition
                && is_mapping(table)
                && with_text_keys(env, expr).is_none()
        }
        Index => is_shown_list(&args[0]) && env.ty(&args[1]) == Type::INTEGER,
        _ => false,
    }
}

fn is_mapping(table: &Expr) -> bool {
    let is_key = |key: &str| {
        (1..=MAX_KEY).contains(&key.len())
            && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
    };
    let all = |map: &Expr, is_member: &dyn Fn(&Expr) -> bool| {
        let members = map.as_fixed_map();
        members.is_some_and(|members| {
            members.iter().all(|(key, member)| key.as_str().is_some_and(is_key) && is_member(member))
        })
    };
    all(table, &|row| all(row, &|cell| matches!(cell.as_scalar(), Some(Value::String(_) | Value::Number(_)))))
}

fn equivalent(env: &Env, expr: &Expr, place: Place) -> Option<Expr> {
    use Op::*;
    let Kind::Call(op, args) = &expr.kind else { return without_null_members(expr, place) };
    let span = expr.span;
    Some(match (*op, &args[..]) {
        (And | Or, _) => {
            let group = |tests: &[Expr]| {
                if let [only] = tests { only.clone() } else { op.call(tests.to_vec(), span) }
            };
            op.call(args.chunks(MAX_OPERANDS).map(group), span)
        }
        (Equals, [left, right]) if are_distinct(&env.ty(left), &env.ty(right)) => expr.constant(false),
        (Contains, [list, item]) => {
            let candidates = list.as_fixed_list().filter(|candidates| candidates.len() > 1)?;
            Or.call(candidates.iter().map(|candidate| item.clone().with(Equals, [candidate.clone()])), span)
        }
        (ToString, [flag]) if env.ty(flag) == Type::BOOL => {
            flag.clone().choose(flag.constant("true"), flag.constant("false"))
        }
        // An attribute of no stated type is text, as long as its node makes one resource.
        (ToString | Print, [value]) if env.ty(value).is_any() && matches!(value.kind, Kind::Attribute(_)) => {
            value.clone()
        }
        (Join, [list, separator]) => list.as_call(Split).filter(|split| split[1] == *separator)?[0].clone(),
        (Lookup, [list, position, default]) if let Some([text, separator]) = list.as_call(Split) => {
            padded_item(text, separator.as_str()?, position.as_integer()?, default.as_str()?)?
        }
        (Lookup, [map, key, default]) => {
            let members = map.as_fixed_map().filter(|members| members.len() <= MAX_CHAIN)?;
            let key = env.simplify(key.clone().apply(ToString));
            let test = |name: &Expr| key.clone().with(Equals, [name.clone()]);
            let chain = members
                .iter()
                .rfold(default.clone(), |rest, (name, value)| test(name).choose(value.clone(), rest));
            Some(env.simplify(chain)).filter(|chain| !may_be_nothing(chain))?
        }
        (Index, [map, key])
            if let Some(table) = as_table(map)
                && place.position != ExprPosition::Condition =>
        {
            cell([table, key.clone(), key.constant(COLUMN)])
        }
        _ => with_text_keys(env, expr)?,
    })
}

/// Whether no value is of both types. A boolean may equal a number.
fn are_distinct(left: &Type, right: &Type) -> bool {
    let is_numeric = |ty: &Type| ty.is_number() || ty.shape == Shape::Bool;
    !(left.overlaps(right) || (left.nullable && right.nullable) || (is_numeric(left) && is_numeric(right)))
}

const COLUMN: &str = "value";

/// A map of scalars as a mapping with one column.
fn as_table(map: &Expr) -> Option<Expr> {
    let rows = map
        .as_fixed_map()?
        .iter()
        .map(|(key, value)| (key.clone(), Expr::record([(COLUMN, value.clone())], value.span)));
    Some(Kind::Map(rows.collect()).at(map.span)).filter(is_mapping)
}

/// What `select` does past the end is unknown, so the text gets enough defaults for it not to.
fn padded_item(text: &Expr, separator: &str, position: i64, default: &str) -> Option<Expr> {
    let missing = usize::try_from(position).ok().filter(|missing| *missing <= MAX_CHAIN)?;
    let is_unambiguous = separator.chars().count() == 1 && !default.contains(separator);
    let padded = text.clone().with_value(Op::Concat, format!("{separator}{default}").repeat(missing));
    is_unambiguous.then(|| padded.with_value(Op::Split, separator).index(position))
}
