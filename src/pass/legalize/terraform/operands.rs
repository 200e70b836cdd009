//! Gives a name to each large operand that Terraform needs more than once, and to each long value within a text,
//! where no line can break.
//!
//! HCL has no `let`. A value that is the same wherever it is used becomes a local. One that depends on
//! `count.index` or on a loop stays an [`Op::Let`], which is printed as a loop over one item.

use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Local, LocalId, LocalRole, Op, Operands, Stack, fingerprint};
use crate::pass::Env;
use crate::source::Span;

/// In nodes: the most that the repetitions of one operand may add to a call.
const MAX_REPEATED: usize = 24;
/// In characters, roughly: the longest value that stays within a text.
const MAX_INTERPOLATED: usize = 90;

pub fn name_repeated(stack: &mut Stack, env: &Env) {
    let mut has_bindings = false;
    stack.exprs_mut().for_each(|expr| _ = bind_repeated(expr, env, &mut has_bindings));
    if has_bindings {
        hoist(stack, env);
    }
}

/// Gives about how many nodes `expr` is printed as.
fn bind_repeated(expr: &mut Expr, env: &Env, has_bindings: &mut bool) -> usize {
    let Kind::Call(op, args) = &mut expr.kind else {
        if let Kind::For(each) = &expr.kind {
            env.enter(each);
        }
        let mut size = 1;
        expr.each_child_mut(|child| size += bind_repeated(child, env, has_bindings));
        return size;
    };
    *has_bindings |= *op == Op::Let || *op == Op::Concat && args.iter().any(|piece| is_long(piece, env));
    let (mut size, mut operands) = (1, None);
    for position in 0..args.len() {
        let own = bind_repeated(&mut args[position], env, has_bindings);
        let mut times = times_printed(*op, position, args, env);
        if (times - 1) * own > MAX_REPEATED && !args[position].is_literal() {
            args[position] =
                operands.get_or_insert_with(Operands::default).bind_always(args[position].take());
            times = 1;
        }
        size += times * own;
    }
    if let Some(operands) = operands {
        (*expr, *has_bindings) = (operands.around(expr.take()), true);
    }
    size
}

/// How often the backend prints an operand, at most.
fn times_printed(op: Op, position: usize, args: &[Expr], env: &Env) -> usize {
    let is_plain_key = |key: &Expr| {
        key.is_literal() && key.as_integer().is_none_or(|index| index >= 0) || env.ty(&args[0]).is_map()
    };
    match (op, position) {
        (Op::Plus, _) => 4,
        (Op::Lookup, 0 | 1) if !is_plain_key(&args[1]) => 3,
        (Op::Print, _) if env.ty(&args[0]).is_any() => 3,
        (Op::ToList | Op::Sum | Op::Quotient, _) | (Op::Modulo, 1) => 3,
        (Op::JsonDecode | Op::Coalesce | Op::MatchesWhole | Op::Subnets, 0) => 2,
        _ => 1,
    }
}

fn is_long(piece: &Expr, env: &Env) -> bool {
    let mut length = 0;
    if matches!(piece.kind, Kind::Call(..)) && is_closed(piece) {
        piece.walk(&mut |node| {
            length += match &node.kind {
                Kind::Scalar(value) => value.as_str().map_or(2, str::len) + 2,
                Kind::Call(Op::Print, args) if env.ty(&args[0]).is_any() => MAX_INTERPOLATED,
                Kind::Call(Op::ToString | Op::Print, _) => 0,
                _ => 10,
            }
        });
    }
    length > MAX_INTERPOLATED
}

fn hoist(stack: &mut Stack, env: &Env) {
    let mut hoister = Hoister { env, locals: Vec::new(), alike: HashMap::default() };
    for local in stack.locals.values_mut() {
        hoister.start(&mut local.value, &local.name, None);
    }
    for resource in stack.resources.values_mut() {
        let name = &resource.name;
        resource.condition.iter_mut().for_each(|condition| hoister.start(condition, name, None));
        resource.for_each.iter_mut().for_each(|each| hoister.start(&mut each.over, name, None));
        let mut exists = resource.condition.clone();
        if let Some(count) = &mut resource.count {
            hoister.start(count, name, exists.as_ref());
            if count.as_integer().is_none_or(|count| count == 0) {
                exists = Some(both(exists.as_ref(), count.clone().equals(0).not()));
            }
        }
        for (property, value) in &mut resource.properties {
            hoister.start(value, &format!("{name} {property}"), exists.as_ref());
        }
    }
    for output in &mut stack.outputs {
        output.condition.iter_mut().for_each(|condition| hoister.start(condition, &output.name, None));
        hoister.start(&mut output.value, &output.name, output.condition.as_ref());
    }
    stack.locals.extend(hoister.locals);
}

/// `test` is evaluated only where `guard` holds.
fn both(guard: Option<&Expr>, test: Expr) -> Expr {
    let otherwise = test.constant(false);
    guard.into_iter().fold(test, |test, guard| guard.clone().choose(test, otherwise.clone()))
}

struct Hoister<'a> {
    env: &'a Env,
    locals: Vec<(LocalId, Local)>,
    /// The positions among `locals` by the fingerprints of their values.
    alike: HashMap<u64, Vec<usize>>,
}

impl Hoister<'_> {
    fn start(&mut self, expr: &mut Expr, owner: &str, guard: Option<&Expr>) {
        if self.needs_local(expr) {
            self.visit(expr, owner, guard);
        }
    }

    /// `guard` says when `expr` is evaluated. Terraform evaluates every local, and a value may fail
    /// where nothing needs it.
    fn visit(&mut self, expr: &mut Expr, owner: &str, guard: Option<&Expr>) {
        if let Some((binding, value, body)) = expr.as_let_mut() {
            self.visit(value, owner, guard);
            if !is_closed(value) {
                return self.visit(body, owner, guard);
            }
            let local = self.local(value.take(), owner, guard);
            *expr = body.take().substitute(&Kind::Item(binding), &local);
            return self.visit(expr, owner, guard);
        }
        match &mut expr.kind {
            Kind::Call(Op::If, args) => {
                self.visit(&mut args[0], owner, guard);
                let test = args[0].clone();
                for (branch, test) in args[1..].iter_mut().zip([test.clone(), test.not()]) {
                    if self.needs_local(branch) && is_closed(&test) {
                        self.visit(branch, owner, Some(&both(guard, test)));
                    }
                }
            }
            Kind::Call(Op::Concat, pieces) => {
                for piece in pieces {
                    let is_long = is_long(piece, self.env);
                    self.visit(piece, owner, guard);
                    if is_long {
                        *piece = self.local(piece.take(), owner, guard);
                    }
                }
            }
            // No guard can say when a default is needed, or a loop has a turn.
            Kind::Call(Op::Lookup | Op::Coalesce, args) => {
                let strict = args.len() - 1;
                args[..strict].iter_mut().for_each(|arg| self.visit(arg, owner, guard));
            }
            Kind::For(each) => self.visit(&mut each.over, owner, guard),
            _ => expr.each_child_mut(|child| self.visit(child, owner, guard)),
        }
    }

    fn needs_local(&self, expr: &Expr) -> bool {
        let has_long = |pieces: &[Expr]| pieces.iter().any(|piece| is_long(piece, self.env));
        expr.any(|node| node.as_call(Op::Let).is_some() || node.as_call(Op::Concat).is_some_and(has_long))
    }

    fn local(&mut self, value: Expr, owner: &str, guard: Option<&Expr>) -> Expr {
        let (span, guard) = (value.span, guard.filter(|_| !never_fails(&value)));
        let value =
            guard.into_iter().fold(value, |value, guard| guard.clone().choose(value, Expr::null(span)));
        let copies = self.alike.entry(fingerprint("", [&value])).or_default();
        let position =
            copies.iter().copied().find(|at| self.locals[*at].1.value == value).unwrap_or_else(|| {
                let local = Local::new(format!("{owner} part"), LocalRole::Value, value);
                self.locals.push((LocalId::fresh(), Local { span: Span::ROOT, ..local }));
                *copies.push_mut(self.locals.len() - 1)
            });
        Kind::Local(self.locals[position].0).at(span)
    }
}

/// Whether the backend prints `expr` as a `try` that ends in a constant.
fn never_fails(expr: &Expr) -> bool {
    matches!(expr.as_call(Op::Lookup), Some([_, key, default]) if key.as_scalar().is_some() && default.is_literal())
}

/// Whether `expr` means the same outside its resource and its loops.
pub(super) fn is_closed(expr: &Expr) -> bool {
    let (mut own, mut is_closed) = (HashSet::default(), true);
    expr.walk(&mut |node| match &node.kind {
        Kind::For(each) => _ = own.insert(each.binding),
        Kind::Item(binding) | Kind::Key(binding) => is_closed &= own.contains(binding),
        Kind::CopyIndex => is_closed = false,
        _ => {}
    });
    is_closed
}
