//! The functions that put values into text.

use crate::ir::{Expr, Function, Kind, Op};
use crate::pass::Env;
use crate::value::Value;
use crate::value::format::{self, Piece};

/// Whether a number may be whole and yet come of fractions, as `4 / 2` does. Terraform writes that as `2`,
/// and the dialects as `2.0`.
pub fn may_be_fraction(value: &Expr, env: &Env) -> bool {
    let is_fraction =
        |node: &Expr| matches!(node.as_scalar(), Some(Value::Number(number)) if !number.is_integer());
    let is_computed =
        matches!(env.resolve(value).kind, Kind::Call(Op::Add | Op::Subtract | Op::Multiply | Op::Divide, _));
    is_computed && env.any_deep(value, |node| node.as_call(Op::Divide).is_some() || is_fraction(node))
}

/// A call of `format` as text with values in it, if its verbs do no more than that.
pub fn interpolated(pattern: &str, values: &[Expr], env: &Env) -> Option<Expr> {
    let span = values.first()?.span;
    let piece = |piece| match piece {
        Piece::Text(text) => Some(Expr::literal(text, span)),
        Piece::Verb(verb) => {
            let value = values.get(verb.argument).filter(|value| !may_be_fraction(value, env))?.clone();
            let ty = env.ty(&value);
            match (verb.letter, verb.flags, verb.width, verb.precision) {
                ('s', "", 0, None) => Some(value.apply(Op::ToString)),
                ('v', "", 0, None) if ty.is_string() && !ty.nullable => Some(value),
                ('d', "", 0, None) if ty.is_number() => Some(value.apply(Op::ToString)),
                ('d', "0", width, None) if ty.is_number() => Some(value.with_value(Op::Pad, width as i64)),
                _ => None,
            }
        }
    };
    let pieces = format::parse(pattern).ok()?.into_iter().map(piece).collect::<Option<Vec<_>>>()?;
    Some(Op::Concat.call(pieces, span))
}

/// The pattern and the text, if `test` asks whether a regular expression matches.
pub fn regex_test(test: &Expr) -> Option<(&str, &Expr)> {
    let call = match &test.kind {
        Kind::Call(Op::Can, args) => args[0].as_call(Op::Function(Function::Regex))?,
        Kind::Call(Op::Less, args) if args[0].as_integer() == Some(0) => {
            args[1].as_call(Op::Length)?[0].as_call(Op::Function(Function::RegexAll))?
        }
        _ => return None,
    };
    Some((call[0].as_str()?, &call[1]))
}
