//! Rewrites Terraform's functions in the operations that the rules and the dialects know.
//!
//! The two differ only where Terraform would fail. So what is within `try` or `can` stays as it is.

mod conditional_lists;
mod for_dialects;
mod text;
mod validations;

use super::Env;
use super::eval::{Depth, Evaluator};
use crate::ir::{Expr, Function, Kind, Op, Resource, Stack};
use crate::route::Target;
use crate::value::Value;

pub fn translate(stack: &mut Stack, target: Target) {
    // Each round sees what the one before has made of the locals, and then of the counts.
    for round in 0..3 {
        let env = Env::new(stack);
        let translator = |resource: Option<&Resource>| {
            let evaluator = resource.into_iter().fold(env.evaluator(Depth::Simplify), Evaluator::within);
            Translator { env: &env, evaluator, count: resource.and_then(|one| one.count.clone()), target }
        };
        match round {
            0 => stack.locals.values_mut().for_each(|local| translator(None).whole(&mut local.value)),
            1 => {
                let heads = stack
                    .resources
                    .values_mut()
                    .flat_map(|one| one.condition.iter_mut().chain(&mut one.count));
                heads.for_each(|head| translator(None).whole(head));
            }
            _ => {
                for resource in stack.resources.values_mut() {
                    let mut translator = translator(Some(resource));
                    resource.properties.values_mut().for_each(|value| translator.whole(value));
                }
                let rules = stack.assertions.iter_mut().map(|assertion| &mut assertion.holds);
                rules
                    .chain(stack.outputs.iter_mut().map(|output| &mut output.value))
                    .for_each(|one| translator(None).whole(one));
            }
        }
    }
    validations::to_constraints(stack, target != Target::Terraform);
}

struct Translator<'e> {
    env: &'e Env,
    evaluator: Evaluator<'e>,
    /// That of the resource which holds the expression.
    count: Option<Expr>,
    target: Target,
}

impl Translator<'_> {
    fn is_for_dialect(&self) -> bool {
        self.target != Target::Terraform
    }

    fn whole(&mut self, expr: &mut Expr) {
        *expr = self.evaluator.reduce(expr.take());
        if expr.any(|node| {
            matches!(
                node.kind,
                Kind::Call(Op::Function(_) | Op::Spread(_) | Op::Try | Op::Index, _) | Kind::For(_)
            )
        }) {
            self.visit(expr);
            *expr = self.evaluator.reduce(expr.take());
        }
    }

    fn visit(&mut self, expr: &mut Expr) {
        match &expr.kind {
            Kind::Call(Op::Try | Op::Can, _) if !self.is_for_dialect() => return,
            Kind::Call(op @ (Op::Try | Op::Can), args) => {
                let Some(plain) = for_dialects::attempt(*op, args) else { return };
                *expr = plain;
            }
            Kind::For(each)
                if self.is_for_dialect()
                    && let Some(counted) = for_dialects::by_count(each, self.env) =>
            {
                *expr = Expr { span: expr.span, ..counted };
                return self.visit(expr);
            }
            Kind::For(each) => self.env.enter(each),
            _ => {}
        }
        if let Some(by_case) = conditional_lists::by_case(expr, self.env) {
            *expr = self.evaluator.reduce(by_case);
        }
        expr.each_child_mut(|child| self.visit(child));
        let span = expr.span;
        let plain = match &expr.kind {
            Kind::Call(Op::Function(function), args) => self.call(*function, args),
            Kind::Call(Op::Spread(Function::Concat), args) if args.len() == 1 => {
                Some(args[0].clone().apply(Op::Flatten))
            }
            // `Fn::Select` gives an empty text for null, unless it is told otherwise.
            Kind::Call(Op::Index, args)
                if self.target == Target::Ros && self.is_optional_member(expr, &args[0]) =>
            {
                Some(Op::Lookup.call(args.iter().cloned().chain([Expr::null(span)]), span))
            }
            _ => None,
        };
        if let Some(plain) = plain {
            *expr = Expr { span, ..self.evaluator.reduce(plain) };
        }
    }

    fn call(&mut self, function: Function, args: &[Expr]) -> Option<Expr> {
        use Function::*;
        let (first, ty) = args.first().map(|first| (first.clone(), self.evaluator.ty(first)))?;
        let same = |op: Op| Some(op.call(args.iter().cloned(), first.span));
        let sorted = || {
            first.as_fixed_map().map(|members| {
                let mut members = members.to_vec();
                members.sort_by(|(left, _), (right, _)| left.as_str().cmp(&right.as_str()));
                members
            })
        };
        match (function, &args[1..]) {
            (ToString, _) if !text::may_be_fraction(&first, self.env) => same(Op::ToString),
            (ToNumber, _) => same(Op::ToNumber),
            (ToBool, _) if !ty.is_string() && !ty.is_any() => Some(first),
            (Lower, _) => same(Op::Lower),
            (Upper, _) => same(Op::Upper),
            (Base64Encode, _) => same(Op::Base64Encode),
            (Base64Decode, _) => same(Op::Base64Decode),
            (JsonEncode, _) => same(Op::JsonEncode),
            (Split, [text]) if first.as_str().is_some_and(|separator| !separator.is_empty()) => {
                Some(text.clone().with(Op::Split, [first]))
            }
            (Join, lists) => Some(Op::Append.combine(lists.iter().cloned())?.with(Op::Join, [first])),
            (Replace, [old, _])
                if old.as_str().is_some_and(|old| !old.is_empty() && !old.starts_with('/')) =>
            {
                same(Op::Replace)
            }
            (Format, values) => text::interpolated(first.as_str()?, values, self.env),
            (Length, _) if ty.is_list() || ty.is_map() => same(Op::Length),
            (Contains, [item]) if self.evaluator.ty(item).is_scalar() => same(Op::Contains),
            (Concat, _) => same(Op::Append),
            (Merge, _) => {
                Op::Merge.combine(args.iter().map(|map| map.clone().or_value(Value::Map(Default::default()))))
            }
            (Flatten, _) => self.flattened(&first),
            (Keys, _) => Some(Expr::list(sorted()?.into_iter().map(|(key, _)| key), first.span)),
            (Values, _) => Some(Expr::list(sorted()?.into_iter().map(|(_, value)| value), first.span)),
            (Slice, [start, end]) => {
                let [start, end] = [start, end].map(|bound| usize::try_from(bound.as_integer()?).ok());
                Some(Expr::list(first.as_fixed_list()?.get(start?..end?)?.to_vec(), first.span))
            }
            (Compact, _) if let Some(items) = first.as_fixed_list() => Some(Expr::list(
                items.iter().map(|item| item.clone().only_if(self.is_filled(item))),
                first.span,
            ))
            .filter(|list| self.is_for_dialect() || !self.env.resources_in(list).is_empty()),
            (One, _) => same(Op::Only),
            (Floor, _) => same(Op::Floor),
            (Range, []) if self.is_natural(&first) => same(Op::Range),
            (Remainder, _) if args.iter().all(|one| self.is_natural(one)) => same(Op::Modulo),
            (Element, [position]) => self.element(first, position),
            (Lookup, [key, _]) if key.as_str().is_some() || self.is_for_dialect() => same(Op::Lookup),
            (Coalesce, _)
                if self.is_for_dialect() || args.iter().any(|one| !self.env.resources_in(one).is_empty()) =>
            {
                args.iter().cloned().rev().reduce(|rest, one| self.is_filled(&one).choose(one, rest))
            }
            (CoalesceList, _) if self.is_for_dialect() || first.as_fixed_list().is_some() => args
                .iter()
                .cloned()
                .rev()
                .reduce(|rest, one| one.clone().or_empty_list().is_empty().choose(rest, one)),
            _ => None,
        }
        .or_else(|| for_dialects::call(function, args, self.env).filter(|_| self.is_for_dialect()))
    }

    /// Whether `member` of `owner` is null by its declared type, or at the defaults.
    fn is_optional_member(&self, member: &Expr, owner: &Expr) -> bool {
        let ty = self.evaluator.ty(member);
        let is_declared = ty.nullable && !ty.is_any() && self.env.resources_in(owner).is_empty();
        is_declared || self.env.eval_with_defaults(member) == Some(Value::Null)
    }

    /// Whether a value is neither null nor blank. An id is never blank.
    fn is_filled(&self, value: &Expr) -> Expr {
        value.clone().map_branches(&mut |branch| match &branch.kind {
            Kind::Attribute(read) if read.attribute == "id" => {
                self.env.resource(read.resource).condition.clone().unwrap_or(branch.constant(true))
            }
            _ if self.env.ty(&branch).is_number() => branch.is_not_null(),
            _ => branch.clone().is_not_null().and(branch.differs_from("")),
        })
    }

    fn is_natural(&self, number: &Expr) -> bool {
        match &self.env.resolve(number).kind {
            Kind::CopyIndex | Kind::Call(Op::Length, _) => true,
            Kind::Call(Op::Add | Op::Multiply | Op::Modulo, args) => {
                args.iter().all(|one| self.is_natural(one))
            }
            _ => number.as_integer().is_some_and(|number| number >= 0),
        }
    }

    /// `element` wraps around, which needs no saying where the position is within the list.
    fn element(&mut self, list: Expr, position: &Expr) -> Option<Expr> {
        let length = self.evaluator.reduce(list.clone().apply(Op::Length));
        let is_within = match (&position.kind, &self.count) {
            (Kind::CopyIndex, Some(count)) => {
                *count == length || count.as_integer().is_some_and(|count| Some(count) <= length.as_integer())
            }
            _ => position.as_integer() == Some(0),
        };
        let reads_resources = !self.env.resources_in(&list).is_empty();
        let wrapped = || position.clone().with(Op::Modulo, [length.clone()]);
        let position = if is_within {
            Some(position.clone())
        } else {
            (self.is_for_dialect() || reads_resources || length.is_literal()).then(wrapped)
        };
        Some(list.with(Op::Index, [position?]))
    }

    /// `None` unless the types tell how deep the lists are.
    fn flattened(&self, value: &Expr) -> Option<Expr> {
        let (ty, span) = (self.evaluator.ty(value), value.span);
        let is_leaf = |ty: &crate::ir::Type| !ty.is_list() && !ty.is_any();
        match value.as_fixed_list() {
            _ if is_leaf(&ty) => Some(Expr::list([value.clone()], span)),
            _ if ty.is_list() && is_leaf(&ty.element()) => Some(value.clone()),
            Some(items) => Some(
                Op::Append
                    .call(items.iter().map(|item| self.flattened(item)).collect::<Option<Vec<_>>>()?, span),
            ),
            None => None,
        }
    }
}
