//! Expressions that Terraform has no word for, rewritten in those that it has.

use unicode_normalization::is_nfc;

use super::time;
use crate::ir::{Expr, Hole, Kind, Op, Shape};
use crate::pass::Env;

use crate::pass::pattern::Pattern;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::value::{Value, slice_bounds};

/// How deep two maps of unknown shape are merged, as HCL has no recursion.
const MERGE_DEPTH: usize = 4;

struct Lowering<'a> {
    env: &'a Env,
    /// Whether the source is Terraform too, so that Terraform's ways are no difference.
    is_native: bool,
    diagnostics: &'a mut Diagnostics,
}

pub fn lower(expr: &mut Expr, env: &Env, is_native: bool, diagnostics: &mut Diagnostics) {
    Lowering { env, is_native, diagnostics }.lower(expr);
}

impl Lowering<'_> {
    fn lower(&mut self, expr: &mut Expr) {
        match &mut expr.kind {
            Kind::Call(Op::Blocks, parts) => return parts.iter_mut().for_each(|part| self.lower_block(part)),
            Kind::For(each) => self.env.enter(each),
            _ => {}
        }
        // One guard serves a whole chain of calls that would each refuse null.
        let source = expr.null_source();
        let guard = (refuses_null(expr) && self.env.ty(source).nullable).then(|| source.clone());
        if let Some(source) = guard.as_ref().filter(|source| source.is_worth_naming(2)) {
            *expr = source.clone().bind(|variable| expr.take().substitute(&source.kind, &variable));
            return self.lower(expr);
        }
        self.lower_chain(expr);
        if let Some(mut source) = guard {
            self.lower(&mut source);
            *expr = source.is_null().choose(Expr::null(expr.span), expr.take());
        }
    }

    fn lower_chain(&mut self, expr: &mut Expr) {
        let is_link = passes_null(expr);
        let mut position = 0;
        expr.each_child_mut(|child| {
            let continues = is_link && position == 0 && passes_null(child);
            if continues {
                self.lower_chain(child)
            } else {
                self.lower(child)
            }
            position += 1;
        });
        if let Some(lowered) = self.lowered(expr) {
            *expr = Expr { span: expr.span, ..lowered };
        }
    }

    /// An absent argument of a block is null to Terraform, so a block keeps its shape.
    fn lower_block(&mut self, part: &mut Expr) {
        match &mut part.kind {
            Kind::Map(entries) => entries.iter_mut().for_each(|(_, value)| self.lower(value)),
            Kind::Call(Op::If, args) => {
                self.lower(&mut args[0]);
                self.lower_block(&mut args[1]);
            }
            Kind::For(each) => {
                self.env.enter(each);
                self.lower(&mut each.over);
                self.lower_block(&mut each.body);
            }
            _ => {}
        }
    }

    fn lowered(&mut self, expr: &Expr) -> Option<Expr> {
        let span = expr.span;
        match &expr.kind {
            Kind::Scalar(Value::String(text)) if !is_nfc(text) => {
                self.approximate(
                    expr,
                    "Terraform brings all text into Unicode form NFC, which changes this one",
                );
                None
            }
            Kind::List(items) if expr.as_fixed_list().is_none() => {
                let parts = items.iter().map(|item| wrap_present(item, |item| Expr::list(item, span)));
                Some(Op::Append.call(parts, span))
            }
            Kind::Map(entries) if entries.iter().any(|(_, value)| value.may_be_absent()) => {
                let member = |key: &Expr, value: Option<Expr>| {
                    Kind::Map(value.map(|value| (key.clone(), value)).into_iter().collect()).at(span)
                };
                Some(Op::Merge.call(
                    entries.iter().map(|(key, value)| wrap_present(value, |value| member(key, value))),
                    span,
                ))
            }
            Kind::For(each)
                if each.key.is_none()
                    && matches!(self.env.eval_with_defaults(&each.over), Some(Value::Map(_))) =>
            {
                self.approximate(
                    expr,
                    "the members of this map are taken in the order of their keys, not in the order written",
                );
                None
            }
            Kind::Call(op, args) => self.call(*op, args, expr),
            _ => None,
        }
    }

    fn call(&mut self, op: Op, args: &[Expr], whole: &Expr) -> Option<Expr> {
        let subject = args.first()?;
        let ty = self.env.ty(subject);
        let characters = |text: &Expr| text.clone().with_value(Op::Split, "");
        let if_text =
            |value: &Expr, then, otherwise| value.clone().apply(Op::IsString).choose(then, otherwise);
        match op {
            Op::Length if ty.is_string() => Some(characters(subject).apply(op)),
            Op::Length if ty.is_any() => Some(
                subject
                    .clone()
                    .bind(|value| if_text(&value, characters(&value).apply(op), value.clone().apply(op))),
            ),
            Op::Slice
                if subject.as_str().is_some_and(str::is_ascii)
                    && args[1].is_nothing()
                    && args[3].is_nothing() =>
            {
                None
            }
            Op::Slice => {
                let Some(bounds) = args[1..].iter().map(Expr::to_value).collect::<Option<Vec<_>>>() else {
                    return Some(self.unsupported(whole, "Terraform cannot slice by computed bounds".into()));
                };
                Some(subject.clone().bind(|value| {
                    let of_text = slice(characters(&value), &bounds).with_value(Op::Join, "");
                    match ty.shape {
                        Shape::String => of_text,
                        Shape::Any => if_text(&value, of_text, slice(value.clone(), &bounds)),
                        _ => slice(value, &bounds),
                    }
                }))
            }
            Op::Lookup if !ty.is_map() && self.may_slice(&args[1]) => {
                let mut fixed = match self.fixed(&args[1], "the bounds of a slice") {
                    Ok(key) => {
                        self.env.simplify(subject.clone().with(op, [whole.constant(key), args[2].clone()]))
                    }
                    Err(why) => self.unsupported(whole, why),
                };
                self.lower(&mut fixed);
                Some(fixed)
            }
            Op::DeepMerge => {
                self.approximate(
                    whole,
                    &format!(
                        "these maps are merged {MERGE_DEPTH} levels deep; below that the second one wins"
                    ),
                );
                Some(
                    subject
                        .clone()
                        .bind(|base| args[1].clone().bind(|over| deep_merge(base, over, MERGE_DEPTH))),
                )
            }
            Op::Matches | Op::MatchesWhole => {
                let translate = if op == Op::Matches { Pattern::anywhere } else { Pattern::first_match };
                let pattern = self.fixed(&args[1], "a pattern").and_then(|pattern| {
                    translate(&pattern).map_err(|why| format!("Terraform cannot use this pattern: {why}"))
                });
                Some(pattern.map_or_else(
                    |why| self.unsupported(whole, why),
                    |pattern| subject.clone().bind(|text| test_of(&pattern, &text)),
                ))
            }
            Op::FormatTime => {
                let (format, zone) =
                    (self.fixed(subject, "a time format"), self.fixed(&args[1], "a time zone"));
                let text = format
                    .and_then(|format| time::formatted(&format, &zone?, args.get(2).unwrap_or(subject)));
                Some(text.unwrap_or_else(|why| self.unsupported(whole, why)))
            }
            Op::Print => {
                match self.env.eval_with_defaults(subject) {
                    Some(Value::Number(number)) if !number.is_integer() && number.whole().is_some() => {
                        self.approximate(whole, "Terraform writes a whole number without `.0`");
                    }
                    Some(Value::List(_) | Value::Map(_)) => self.respelled_json(whole),
                    _ if ty.is_list() || ty.is_map() => self.respelled_json(whole),
                    _ => {}
                }
                None
            }
            Op::Concat => {
                args.iter()
                    .filter(|piece| piece.as_call(Op::JsonEncode).is_some())
                    .for_each(|piece| self.respelled_json(piece));
                None
            }
            _ => None,
        }
    }

    fn may_slice(&self, key: &Expr) -> bool {
        let is_slice = |key: &Value| key.as_str().and_then(slice_bounds).is_some();
        let has_colon = |pieces: &[Expr]| {
            pieces.iter().any(|piece| piece.as_str().is_some_and(|text| text.contains(':')))
        };
        self.env.eval_with_defaults(key).is_some_and(|key| is_slice(&key))
            || self.env.possible_values(key).is_some_and(|keys| keys.iter().any(is_slice))
            || self.env.resolve(key).as_call(Op::Concat).is_some_and(has_colon)
    }

    /// The text of an operand that Terraform needs when the result is written.
    fn fixed(&mut self, operand: &Expr, what: &str) -> Result<String, String> {
        let value = self
            .env
            .eval_with_defaults(operand)
            .filter(|_| !self.env.is_secret(operand))
            .and_then(|value| value.to_text());
        let text = value.ok_or_else(|| format!("Terraform cannot take {what} that is computed"))?;
        for id in self.env.parameters_in(operand) {
            let message =
                format!("`{}` gives {what}, so its value is fixed here", self.env.parameter(id).name);
            self.diagnostics
                .add(Code::FixedParameter, operand.span, message)
                .help("choose the value with --param");
        }
        Ok(text)
    }

    fn unsupported(&self, expr: &Expr, why: String) -> Expr {
        let reason = Diagnostic::new(Code::UnsupportedExpression, expr.span, why);
        let hole = Hole::new(reason, Hole::UNNAMED, "Stands for a call that could not be converted.");
        Hole { ty: self.env.ty(expr), ..hole }.into()
    }

    fn respelled_json(&mut self, expr: &Expr) {
        self.approximate(
            expr,
            "this becomes the same JSON, but its spacing, key order and escapes may differ",
        );
    }

    fn approximate(&mut self, expr: &Expr, how: &str) {
        if !self.is_native {
            self.diagnostics.add(Code::ApproximateExpression, expr.span, how);
        }
    }
}

fn passes_null(expr: &Expr) -> bool {
    !std::ptr::eq(expr.null_source(), expr)
}

/// Whether a call, or one that feeds it, is null in the IR where Terraform would fail.
fn refuses_null(expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Call(Op::ToString | Op::ToNumber, args) => passes_null(&args[0]) && refuses_null(&args[0]),
        _ => passes_null(expr),
    }
}

/// A collection of `value` where it is present, and an empty one where it is not.
fn wrap_present(value: &Expr, wrap: impl Fn(Option<Expr>) -> Expr) -> Expr {
    match value.may_be_absent() {
        true => value
            .clone()
            .map_branches(&mut |branch| wrap(Some(branch).filter(|branch| branch.kind != Kind::Absent))),
        false => wrap(Some(value.clone())),
    }
}

pub fn test_of(pattern: &Pattern, text: &Expr) -> Expr {
    let each =
        |patterns: &[Pattern]| patterns.iter().map(|pattern| test_of(pattern, text)).collect::<Vec<_>>();
    match pattern {
        Pattern::Finds(regex) => text.clone().with_value(Op::Matches, regex.as_str()),
        Pattern::Covers(regex) => text.clone().with_value(Op::MatchesWhole, regex.as_str()),
        Pattern::Not(pattern) => test_of(pattern, text).not(),
        Pattern::All(patterns) => Op::And.call(each(patterns), text.span),
        Pattern::Any(patterns) => Op::Or.call(each(patterns), text.span),
    }
}

/// A Python slice, as a filter on positions.
fn slice(list: Expr, bounds: &[Value]) -> Expr {
    let step = bounds[2].to_integer().unwrap_or(1);
    let length = list.clone().apply(Op::Length);
    let last = length.clone().with_value(Op::Subtract, 1);
    let place = |bound: i64| {
        if bound < 0 {
            length.clone().with_value(Op::Subtract, bound.saturating_neg())
        } else {
            length.constant(bound)
        }
    };
    let [start, stop] = [0, 1].map(|position| bounds[position].to_integer().map(place));
    let (zero, span) = (length.constant(0), list.span);
    list.clone().comprehend(|item, position| {
        let (at, item, distance, is_before_stop) = if step > 0 {
            let first =
                start.clone().map_or(zero.clone(), |start| Expr::list([start, zero], span).apply(Op::Max));
            let is_before_stop = stop.map(|stop| position.clone().with(Op::Less, [stop]));
            let is_from_start = start.map(|start| start.with(Op::LessOrEqual, [position.clone()]));
            (is_from_start, item, position.with(Op::Subtract, [first]), is_before_stop)
        } else {
            let at = last.clone().with(Op::Subtract, [position]);
            let first =
                start.clone().map_or(last.clone(), |start| Expr::list([start, last], span).apply(Op::Min));
            let is_before_stop = stop.map(|stop| stop.with(Op::Less, [at.clone()]));
            let is_from_start = start.map(|start| at.clone().with(Op::LessOrEqual, [start]));
            (
                is_from_start,
                list.with(Op::Index, [at.clone()]),
                first.with(Op::Subtract, [at]),
                is_before_stop,
            )
        };
        let is_on_step = (step.unsigned_abs() != 1)
            .then(|| distance.with_value(Op::Modulo, step.saturating_abs()).equals(0));
        (Some(Op::And.call([at, is_before_stop, is_on_step].into_iter().flatten(), span)), None, item)
    })
}

fn deep_merge(base: Expr, over: Expr, levels: usize) -> Expr {
    if levels == 1 {
        return base.with(Op::Merge, [over]);
    }
    let shared = over.clone().comprehend(|member, key| {
        let null = Expr::null(key.span);
        let is_shared = base
            .clone()
            .with(Op::Lookup, [key.clone(), null])
            .apply(Op::IsMap)
            .and(member.clone().apply(Op::IsMap));
        (
            Some(is_shared),
            Some(key.clone()),
            deep_merge(base.clone().with(Op::Index, [key]), member, levels - 1),
        )
    });
    base.with(Op::Merge, [over, shared])
}
