//! Rewrites of calls on scalars that hold whatever their unknown operands turn out to be.

use super::Evaluator;
use super::collections::{append, flattened, merge};
use super::reshaped::folds_in_branches;
use crate::ir::{Expr, Kind, Op, ParameterType, Shape, Type};
use crate::source::Span;
use crate::value::Value;

impl Evaluator<'_> {
    pub(super) fn apply_identities(&mut self, op: Op, mut args: Vec<Expr>, span: Span) -> Expr {
        if op.passes_null() && args[0].is_nothing() {
            return Expr::null(span);
        }
        if distributes(op, &args) {
            let conditional = args.remove(0);
            let distributed = conditional.map_branches(&mut |branch| branch.with(op, args.clone()));
            return self.reduce(distributed);
        }
        let simpler = match op {
            Op::Concat => return concat(args, span),
            Op::Append => return append(args, span),
            Op::Merge => return merge(args, span),
            Op::And | Op::Or => return self.connective(op, args, span),
            Op::Not => args[0].as_call(Op::Not).map(|inner| inner[0].clone()),
            Op::Equals => self.equals(&args[0], &args[1]),
            Op::Coalesce if args[0].is_nothing() => Some(args[1].take()),
            Op::Coalesce if self.ty(&args[0]).nullable => self.with_fallback(&args[0], &args[1]),
            Op::Coalesce => Some(args[0].take()),
            Op::IsMap | Op::IsString => self.kind_test(op, &args[0]),
            Op::ToString | Op::ToNumber | Op::ToBool | Op::ToList => self.conversion(op, &mut args[0]),
            Op::Print => self.print(&mut args[0]),
            Op::JsonDecode => self.decode(&mut args[0]),
            Op::Join => join(&args[0], &args[1], span),
            Op::Plus => self.plus(&args, span),
            Op::Add | Op::Subtract | Op::Multiply | Op::Quotient | Op::Modulo | Op::Floor | Op::Round => {
                self.arithmetic(op, &args)
            }
            _ => self.collection_identity(op, &args, span),
        };
        simpler.unwrap_or_else(|| op.call(args, span))
    }

    fn connective(&self, op: Op, args: Vec<Expr>, span: Span) -> Expr {
        let decisive = op == Op::Or;
        let mut operands = Vec::new();
        for operand in flattened(op, args) {
            match operand.as_bool() {
                Some(holds) if holds == decisive => return operand,
                // A repetition does no harm, so it is looked for only nearby.
                None if !operands.iter().rev().take(64).any(|earlier| *earlier == operand) => {
                    operands.push(operand)
                }
                _ => {}
            }
        }
        match operands.len() {
            0 => Expr::literal(!decisive, span),
            1 => operands.remove(0),
            _ => op.call(operands, span),
        }
    }

    fn equals(&mut self, left: &Expr, right: &Expr) -> Option<Expr> {
        if left == right && !left.any(|node| matches!(node.kind, Kind::Hole(_))) {
            return Some(left.constant(true));
        }
        if left.is_literal() && !right.is_literal() {
            return Some(self.call(Op::Equals, vec![right.clone(), left.clone()], left.span));
        }
        if left
            .as_fixed_list()
            .zip(right.as_fixed_list())
            .is_some_and(|(some, other)| some.len() != other.len())
        {
            return Some(left.constant(false));
        }
        let ty = self.ty(left);
        match right.as_scalar() {
            _ if right.is_nothing() && !ty.nullable && !ty.is_any() => Some(left.constant(false)),
            _ if right.is_nothing() && !ty.nullable && matches!(left.kind, Kind::Parameter(_)) => {
                Some(left.constant(false))
            }
            _ if right.is_nothing() && left.null_source() != left => {
                Some(left.null_source().clone().is_null())
            }
            Some(Value::Bool(true)) if ty == Type::BOOL => Some(left.clone()),
            Some(Value::Bool(false)) if ty == Type::BOOL => {
                Some(self.call(Op::Not, vec![left.clone()], left.span))
            }
            _ => None,
        }
    }

    fn kind_test(&self, op: Op, value: &Expr) -> Option<Expr> {
        let ty = self.ty(value);
        let is_of_kind = if op == Op::IsMap { ty.is_map() } else { ty.is_string() };
        (!(ty.is_any() || is_of_kind && ty.nullable)).then(|| value.constant(is_of_kind))
    }

    fn conversion(&mut self, op: Op, value: &mut Expr) -> Option<Expr> {
        let ty = self.ty(value);
        let has_no_effect = match op {
            Op::ToString => ty.is_string(),
            Op::ToNumber => ty.is_number(),
            Op::ToBool => ty.shape == Shape::Bool,
            _ => ty.is_list(),
        };
        if has_no_effect {
            return Some(value.take());
        }
        let simpler = match (op, &value.kind) {
            (Op::ToList, Kind::Call(Op::Concat, pieces)) if pieces.first().is_some_and(opens_json_list) => {
                value.take().apply(Op::JsonDecode)
            }
            (Op::ToList, _) if ty.is_any() || ty.nullable => return None,
            (Op::ToList, _) => Expr::list([value.clone()], value.span),
            (_, Kind::List(items)) if items.len() == 1 => items[0].clone().apply(op),
            _ if ty.is_list() => value.take().apply(Op::Only).apply(op),
            _ if ty.is_map() && !ty.nullable => {
                return Some(super::failure("expected a single value, found a map", value.span));
            }
            (_, Kind::Call(Op::Coalesce, args)) => {
                args[0].clone().apply(op).with(Op::Coalesce, [args[1].clone().apply(op)])
            }
            (Op::ToNumber | Op::ToBool, Kind::Call(Op::ToString, args)) => args[0].clone().apply(op),
            _ => return None,
        };
        Some(self.reduce(simpler))
    }

    fn print(&mut self, value: &mut Expr) -> Option<Expr> {
        let ty = self.ty(value);
        if ty == Type::STRING {
            return Some(value.take());
        }
        self.expand_print(value, &ty).map(|text| self.reduce(text))
    }

    /// [`Op::Print`] of a value of type `ty`, in terms of simpler operations.
    fn expand_print(&self, value: &mut Expr, ty: &Type) -> Option<Expr> {
        Some(match (&ty.shape, &value.kind) {
            (Shape::String, _) => value.take().or_value(""),
            (_, Kind::Call(Op::Coalesce, args)) => args[0].clone().bind(|given| {
                given.clone().is_null().choose(args[1].clone().apply(Op::Print), given.apply(Op::Print))
            }),
            (Shape::Any, _) => return None,
            _ if ty.nullable => value
                .take()
                .bind(|value| value.clone().is_null().choose(value.constant(""), value.apply(Op::Print))),
            (Shape::Bool, _) => value.clone().choose(value.constant("True"), value.constant("False")),
            (Shape::Integer, _) => value.take().apply(Op::ToString),
            (_, Kind::List(_)) => {
                let items = value.as_fixed_list()?.iter().map(|item| self.print_as_json(item));
                enclosed(["[", "]"], items.collect(), value.span)
            }
            (_, Kind::Map(_)) => {
                let members = value.as_fixed_map()?.iter().map(|(key, member)| {
                    let key = self.print_as_json(&key.clone().apply(Op::ToString));
                    key.with(Op::Concat, [member.constant(": "), self.print_as_json(member)])
                });
                enclosed(["{", "}"], members.collect(), value.span)
            }
            _ => return None,
        })
    }

    fn print_as_json(&self, value: &Expr) -> Expr {
        let ty = self.ty(value);
        match self.env.constant(value).filter(|_| ty.is_scalar()) {
            Some(scalar) => value.constant(scalar.to_string()),
            None if (ty.is_list() || ty.is_map()) && !ty.nullable => value.clone().apply(Op::Print),
            None => value.clone().apply(Op::JsonEncode),
        }
    }

    fn decode(&self, value: &mut Expr) -> Option<Expr> {
        let ty = self.ty(value);
        let is_decoded = match &value.kind {
            Kind::Call(Op::JsonEncode, args) => return Some(args[0].clone()),
            Kind::Parameter(id) if self.env.parameter(*id).ty != ParameterType::Untyped => !ty.is_string(),
            _ => !ty.is_string() && !ty.is_any(),
        };
        is_decoded.then(|| value.take())
    }

    fn plus(&mut self, args: &[Expr], span: Span) -> Option<Expr> {
        let op = args.iter().find_map(|operand| match self.ty(operand).shape {
            Shape::Integer | Shape::Number => Some(Op::Add),
            Shape::String => Some(Op::Concat),
            Shape::List(_) => Some(Op::Append),
            Shape::Map(_) | Shape::Record(_) => Some(Op::Merge),
            _ => None,
        })?;
        match op {
            Op::Add => args.iter().cloned().reduce(|sum, term| self.call(op, vec![sum, term], span)),
            _ => Some(self.call(op, args.to_vec(), span)),
        }
    }

    fn arithmetic(&self, op: Op, args: &[Expr]) -> Option<Expr> {
        let is_exactly = |position: usize, integer: i64| {
            args.get(position)
                .is_some_and(|arg| self.ty(arg) == Type::INTEGER && arg.as_integer() == Some(integer))
        };
        let is_integer = self.ty(&args[0]).shape == Shape::Integer;
        match op {
            Op::Add | Op::Subtract if is_exactly(1, 0) => Some(args[0].clone()),
            Op::Multiply | Op::Quotient if is_exactly(1, 1) => Some(args[0].clone()),
            Op::Add if is_exactly(0, 0) => Some(args[1].clone()),
            Op::Multiply if is_exactly(0, 1) => Some(args[1].clone()),
            Op::Modulo if is_integer && is_exactly(1, 1) => Some(args[0].constant(0)),
            Op::Floor | Op::Round if is_integer => Some(args[0].clone()),
            _ => None,
        }
    }
}

/// Whether a call on a conditional is better made in each of its branches.
fn distributes(op: Op, args: &[Expr]) -> bool {
    fn all_branches(expr: &Expr, test: fn(&Expr) -> bool) -> bool {
        match expr.as_call(Op::If) {
            Some(args) => args[1..].iter().all(|branch| all_branches(branch, test)),
            None => test(expr),
        }
    }
    let Some(first) = args.first().filter(|first| first.as_call(Op::If).is_some()) else {
        return false;
    };
    let has_empty_branch = !all_branches(first, |branch| !branch.is_nothing());
    let is_constant_otherwise = args[1..].iter().all(Expr::is_literal);
    match op {
        Op::Print | Op::ToString | Op::ToNumber | Op::ToBool | Op::ToList => true,
        Op::Coalesce => has_empty_branch,
        Op::Equals if has_empty_branch && args[1].is_nothing() => true,
        Op::Blocks | Op::Concat => false,
        Op::Function(function) if function.is_random() => false,
        _ => {
            is_constant_otherwise
                && (all_branches(first, Expr::is_literal)
                    || op.passes_null() && has_empty_branch
                    || folds_in_branches(op, first))
        }
    }
}

fn opens_json_list(text: &Expr) -> bool {
    let rest = text.as_str().and_then(|text| text.trim_start().strip_prefix('['));
    rest.is_some_and(|rest| rest.trim_start().starts_with(['{', '"']))
}

fn concat(args: Vec<Expr>, span: Span) -> Expr {
    let mut pieces: Vec<Expr> = Vec::with_capacity(args.len());
    for piece in flattened(Op::Concat, args) {
        match (pieces.last_mut().map(|last| &mut last.kind), piece.as_str()) {
            (_, Some("")) => {}
            (Some(Kind::Scalar(Value::String(text))), Some(more)) => text.push_str(more),
            _ => pieces.push(piece),
        }
    }
    match pieces.len() {
        0 => Expr::literal("", span),
        1 => Expr { span, ..pieces.remove(0) },
        _ => Op::Concat.call(pieces, span),
    }
}

fn join(list: &Expr, separator: &Expr, span: Span) -> Option<Expr> {
    let items = list.as_fixed_list().filter(|_| separator.as_str().is_some())?;
    Some(concat(items.iter().flat_map(|item| [separator.clone(), item.clone()]).skip(1).collect(), span))
}

fn enclosed([open, close]: [&str; 2], parts: Vec<Expr>, span: Span) -> Expr {
    let inside = Expr::list(parts, span).with_value(Op::Join, ", ");
    Op::Concat.call([Expr::literal(open, span), inside, Expr::literal(close, span)], span)
}
