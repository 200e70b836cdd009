//! The one evaluator, for folding, for `stackshift eval` and for the tests.
//!
//! It is a partial evaluator: it reduces an expression as far as what it is allowed to know takes
//! it, and leaves the rest standing. A call that must fail becomes a [`Hole`] that says why, and
//! vanishes with its branch if that is not taken.

mod assumptions;
mod attempts;
mod collections;
mod failure;
mod identities;
mod operands;
mod operations;
mod reshaped;
mod terraform;

pub use super::env::Depth;
use failure::too_large;
pub use failure::{failure, is_failure};

use operations::Problem;

use super::Env;

use super::env::Head;
use super::infer::argument_type;
use crate::ir::{
    Comprehension, Expr, Function, Kind, LocalId, Op, ParameterId, Reference, Resource, Stack, Type,
};
use crate::source::Span;
use crate::value::Value;

/// The largest count of a resource.
pub const MAX_COPIES: i64 = 100_000;
const MAX_LOCAL_SIZE: usize = 100_000;
const MAX_UNROLLED_SIZE: usize = 2_000_000;

pub struct Evaluator<'e> {
    env: &'e Env,
    depth: Depth,
    /// Conditions known to hold, or not to, where the current expression is reached.
    assumptions: Vec<(Expr, bool)>,
    /// The count of the resource that is being reduced.
    count: Option<Expr>,
}

impl Env {
    pub fn evaluator(&self, depth: Depth) -> Evaluator<'_> {
        Evaluator { env: self, depth, assumptions: Vec::new(), count: None }
    }

    pub fn simplify(&self, expr: Expr) -> Expr {
        self.evaluator(Depth::Simplify).reduce(expr)
    }

    /// The value that `expr` has in every deployment, if it has one.
    pub fn constant(&self, expr: &Expr) -> Option<Value> {
        self.value_at(Depth::Constants, expr)
    }

    /// The value of `expr` with each parameter at its default, if that makes it constant.
    pub fn eval_with_defaults(&self, expr: &Expr) -> Option<Value> {
        self.value_at(Depth::Defaults, expr)
    }

    pub fn simplify_resource(&self, resource: &mut Resource) {
        resource.condition = resource.condition.take().map(|condition| self.simplify(condition));
        resource.condition.take_if(|condition| condition.as_bool() == Some(true));
        let mut evaluator = self.evaluator(Depth::Simplify).within(resource);
        let skipped = usize::from(resource.condition.is_some());
        resource.exprs_mut().skip(skipped).for_each(|expr| *expr = evaluator.reduce(expr.take()));
    }

    fn simplify_around_resources(&self, stack: &mut Stack) {
        let simplify = |expr: &mut Expr| *expr = self.simplify(expr.take());
        stack.locals.values_mut().for_each(|local| simplify(&mut local.value));
        stack.assertions.iter_mut().for_each(|assertion| simplify(&mut assertion.holds));
        stack.imports.iter_mut().for_each(|import| simplify(&mut import.id));
        for output in &mut stack.outputs {
            output.condition.iter_mut().for_each(simplify);
            let mut evaluator = self.evaluator(Depth::Simplify);
            output.condition.iter().for_each(|condition| evaluator.assume(condition, true));
            output.value = evaluator.reduce(output.value.take());
        }
    }

    fn value_at(&self, depth: Depth, expr: &Expr) -> Option<Value> {
        match expr.kind {
            Kind::Parameter(id) if depth == Depth::Defaults => self.parameter(id).default_value(),
            _ if expr.is_literal() => expr.to_value(),
            _ => self.evaluator(depth).reduce(expr.clone()).to_value(),
        }
    }
}

/// Folds what is constant and drops the conversions and guards that types show to have no effect.
pub fn simplify(stack: &mut Stack) {
    let env = Env::new(stack);
    env.simplify_around_resources(stack);
    stack.resources.values_mut().for_each(|resource| env.simplify_resource(resource));
}

/// Simplifies all but the [plain](Head::is_plain) resources, and gives the [`Env`] of the result. A pass
/// that simplifies those as it comes to them sweeps the stack only once.
pub fn simplify_heads(stack: &mut Stack) -> Env {
    let before = Env::new(stack);
    before.simplify_around_resources(stack);
    let mut changed = Vec::new();
    for (id, resource) in stack.resources.iter_mut().filter(|(_, resource)| !Head::is_plain(resource)) {
        before.simplify_resource(resource);
        changed.push(*id);
    }
    let mut env =
        Env { resources: before.resources, collections: before.collections, ..Env::without_resources(stack) };
    changed.into_iter().for_each(|id| env.declare_resource(id, &stack.resources[&id], stack.vocabulary));
    env
}

impl Evaluator<'_> {
    /// Lets the evaluator rely on the condition and count of `resource`.
    pub fn within(mut self, resource: &Resource) -> Self {
        resource.condition.iter().for_each(|condition| self.assume(condition, true));
        self.count = resource.count.clone();
        self
    }

    /// The result stands where `expr` stood, so that findings about it point there.
    pub fn reduce(&mut self, expr: Expr) -> Expr {
        // Each kind has a method of its own, which keeps the stack frames of this recursion small.
        let reduce: fn(&mut Self, Expr) -> Expr = match expr.kind {
            Kind::Scalar(_) | Kind::Absent | Kind::Context(_) | Kind::CopyIndex => return expr,
            Kind::Item(_) | Kind::Key(_) | Kind::Hole(_) => return expr,
            Kind::Parameter(id) => return self.parameter(id, expr),
            Kind::Local(id) => return self.local(id, expr.span),
            Kind::List(_) | Kind::Map(_) => Self::collection,
            Kind::Call(Op::Let, _) => Self::binding,
            Kind::Call(Op::If, _) => Self::conditional,
            Kind::Call(Op::Try | Op::Can, _) => Self::attempts,
            Kind::Call(..) => Self::strict_call,
            Kind::Attribute(_) | Kind::For(_) | Kind::Verbatim(_) => Self::boxed,
        };
        let span = expr.span;
        let mut reduced = reduce(self, expr);
        reduced.span = span;
        reduced
    }

    fn reduce_in_place(&mut self, expr: &mut Expr) {
        *expr = self.reduce(expr.take());
    }

    fn parameter(&self, id: ParameterId, expr: Expr) -> Expr {
        let is_known = self.depth == Depth::Defaults || self.env.fixed.contains(&id);
        let default = is_known.then(|| self.env.parameter(id).default_value()).flatten();
        default.map(|value| expr.constant(value)).unwrap_or(expr)
    }

    fn boxed(&mut self, expr: Expr) -> Expr {
        match expr.kind {
            Kind::Attribute(reference) => self.attribute(reference, expr.span),
            Kind::For(each) => self.comprehension(*each, expr.span),
            Kind::Verbatim(verbatim) => self.reduce(verbatim.meaning),
            _ => expr,
        }
    }

    fn collection(&mut self, mut expr: Expr) -> Expr {
        expr.each_child_mut(|child| self.reduce_in_place(child));
        match &mut expr.kind {
            Kind::List(items) => items.retain(|item| item.kind != Kind::Absent),
            Kind::Map(entries) => entries.retain(|(_, value)| value.kind != Kind::Absent),
            _ => {}
        }
        let mut failed = None;
        expr.each_child(|child| failed = failed.or(Some(child).filter(|child| is_failure(child))));
        // A result keeps the members that do not fail; an evaluation fails if any member does.
        failed.filter(|_| self.depth > Depth::Simplify).cloned().unwrap_or(expr)
    }

    /// A call whose arguments are all reduced first.
    fn strict_call(&mut self, expr: Expr) -> Expr {
        let Kind::Call(op, mut args) = expr.kind else { return expr };
        for arg in &mut args {
            self.reduce_in_place(arg);
        }
        let decisive = matches!(op, Op::And | Op::Or).then_some(op == Op::Or);
        if let Some(decided) = args.iter().find(|arg| decisive.is_some() && arg.as_bool() == decisive) {
            return decided.clone();
        }
        // A default that fails does no harm until it is needed.
        let needed = args.len() - usize::from(matches!(op, Op::Lookup | Op::Coalesce));
        match args[..needed].iter().find(|arg| is_failure(arg)) {
            Some(failed) if op != Op::Blocks => failed.clone(),
            _ => self.call(op, args, expr.span),
        }
    }

    /// Applies `op` to arguments that are already reduced.
    fn call(&mut self, op: Op, args: Vec<Expr>, span: Span) -> Expr {
        if op.is_conversion() && args[0].is_nothing() {
            return args[0].clone();
        }
        if !self.folds(op, &args) {
            let mut wanted =
                args.iter().enumerate().filter_map(|(at, arg)| Some((arg, argument_type(op, at)?)));
            if let Some(misfit) = wanted.find_map(|(arg, wanted)| self.misfit(arg, &wanted)) {
                return misfit;
            }
            return self.apply_identities(op, args, span);
        }
        fold(op, args, span)
    }

    /// A scalar where a collection is needed, or the reverse. The source may not tell the type of
    /// an attribute, so this can come to light as late as after mapping.
    fn misfit(&self, value: &Expr, wanted: &Type) -> Option<Expr> {
        let found = self.ty(value);
        let is_misfit = !found.overlaps(wanted) && found.is_scalar() != wanted.is_scalar();
        is_misfit.then(|| failure(&format!("expected {wanted}, found {found}"), value.span))
    }

    fn folds(&self, op: Op, args: &[Expr]) -> bool {
        let reads_better_unfolded = match op {
            Op::Function(Function::Base64Encode | Function::JsonEncode) => true,
            Op::Base64Encode | Op::Gzip | Op::Checksum | Op::JsonEncode | Op::Sensitive => {
                !args[0].is_nothing()
            }
            Op::Range => args[0].as_integer() > Some(1),
            _ => false,
        };
        let is_foldable = !op.is_lookup() && op != Op::Blocks && args.iter().all(Expr::is_literal);
        is_foldable && !(self.depth == Depth::Simplify && reads_better_unfolded)
    }

    fn conditional(&mut self, expr: Expr) -> Expr {
        let Expr { kind: Kind::Call(_, args), span } = expr else { return expr };
        let Ok([condition, then, otherwise]) = <[Expr; 3]>::try_from(args) else {
            return failure("a conditional needs three parts", span);
        };
        let condition = self.reduce(condition);
        if let Some(holds) = self.decide(&condition) {
            return self.reduce(if holds { then } else { otherwise });
        }
        if let Some(value) = condition.to_value() {
            return failure(&format!("expected a boolean, found {}", value.kind()), condition.span);
        }
        let then = self.assuming(&condition, true, then);
        let otherwise = self.assuming(&condition, false, otherwise);
        match (then.as_bool(), otherwise.as_bool()) {
            _ if then == otherwise => then,
            (Some(true), Some(false)) => condition,
            (Some(false), Some(true)) => self.call(Op::Not, vec![condition], span),
            _ if self.is_same_text_unless(&condition, &then, &otherwise) => then,
            _ => (self.choose_within_item(&condition, [&then, &otherwise]))
                .unwrap_or_else(|| Op::If.call([condition, then, otherwise], span)),
        }
    }

    /// Keeps a variable only for a value that is worth naming.
    fn binding(&mut self, mut expr: Expr) -> Expr {
        let span = expr.span;
        let Some((binding, value, body)) = expr.as_let_mut() else {
            return failure("a binding needs a value", span);
        };
        *value = self.reduce(value.take());
        if is_failure(value) {
            return value.take();
        }
        let variable = Kind::Item(binding);
        if value.is_worth_naming(body.occurrences(&variable)) {
            self.env.range_over(binding, Type::list(self.ty(value)));
            *body = self.reduce(body.take());
            if value.is_worth_naming(body.occurrences(&variable)) && !body.may_be_absent() {
                return expr;
            }
        }
        self.reduce(body.take().substitute(&variable, value))
    }

    /// Whether `condition` says no more than that these two texts differ.
    fn is_same_text_unless(&self, condition: &Expr, first: &Expr, second: &Expr) -> bool {
        let comparison = condition.as_call(Op::Not).and_then(|args| args[0].as_call(Op::Equals));
        comparison.is_some_and(|args| (&args[0], &args[1]) == (first, second))
            && [first, second].iter().all(|text| self.ty(text) == Type::STRING)
    }

    fn local(&mut self, id: LocalId, span: Span) -> Expr {
        let definition = &self.env.locals[&id];
        let cached = self.env.local_values.borrow().get(&(id, self.depth)).cloned();
        let value = cached.unwrap_or_else(|| {
            let value = self.env.evaluator(self.depth).reduce(definition.clone());
            self.remember(id, value, span)
        });
        Expr { span, ..value }
    }

    /// Decides whether a reference to a local stays, or is replaced by its reduced `value`.
    fn remember(&self, id: LocalId, value: Expr, span: Span) -> Expr {
        // Locals that each use the one before twice double in size at every step.
        let value = if value.size() > MAX_LOCAL_SIZE { too_large(span) } else { value };
        // No target can name a value that is absent, or that differs from copy to copy.
        let must_inline = value.may_be_absent() || value.reads_copy_index();
        let is_constant = self.depth > Depth::Simplify && (value.is_literal() || is_failure(&value));
        let value = if must_inline || is_constant { value } else { Kind::Local(id).at(span) };
        self.env.local_values.borrow_mut().insert((id, self.depth), value.clone());
        value
    }

    fn attribute(&mut self, mut reference: Box<Reference>, span: Span) -> Expr {
        let resource = self.env.resource(reference.resource);
        reference.copy = reference.copy.take().map(|copy| self.reduce(copy));
        let exists = match &resource.condition {
            Some(condition) if self.depth > Depth::Simplify => {
                let condition = self.reduce(condition.clone());
                self.decide(&condition)
            }
            Some(condition) => self.decide(condition),
            None => Some(true),
        };
        let is_list = resource.count.is_some() && reference.copy.is_none();
        if exists == Some(false) {
            return if is_list { Expr::list([], span) } else { Expr::null(span) };
        }
        reference.is_guarded = exists == Some(true);
        let count = resource.count.as_ref().filter(|_| self.depth > Depth::Simplify && reference.is_guarded);
        match (count.and_then(|count| self.reduce(count.clone()).as_integer()), &reference.copy) {
            (Some(count), None) => {
                let copies = Expr::literal(count, span).apply(Op::Range);
                self.reduce(copies.map_items(|copy| {
                    Expr::attribute(reference.resource, &reference.attribute, Some(copy), span)
                }))
            }
            (Some(count), Some(copy))
                if copy.as_integer().is_some_and(|copy| !(0..count).contains(&copy)) =>
            {
                failure(&format!("`{}` has only {count} copies", resource.name), span)
            }
            (_, Some(copy))
                if let Some(number @ Value::Number(_)) = copy.as_scalar()
                    && !number.to_integer().is_some_and(|copy| (0..MAX_COPIES).contains(&copy)) =>
            {
                failure(&format!("`{}` has no copy {number}, whatever its count", resource.name), span)
            }
            _ => Kind::Attribute(reference).at(span),
        }
    }

    fn comprehension(&mut self, mut each: Comprehension, span: Span) -> Expr {
        each.over = self.reduce(each.over);
        // Unrolling writes an item out once for each use.
        let uses = || each.parts().map(|part| part.occurrences(&Kind::Item(each.binding))).sum();
        if let Some(members) = collections::members(&each.over)
            && !each.over.is_worth_naming(uses())
        {
            return self.unroll(&each, members, span);
        }
        if let Some(misfit) = self.misfit(&each.over, &Type::list(Type::ANY)) {
            return misfit;
        }
        if each.over.is_nothing() {
            return failure("expected a list, found null", span);
        }
        each = self.fused(&each).unwrap_or(each);
        self.env.enter(&each);
        each.filter =
            each.filter.map(|filter| self.reduce(filter)).filter(|filter| filter.as_bool() != Some(true));
        let filter = each.filter.clone().unwrap_or_else(|| Expr::literal(true, span));
        if filter.as_bool() == Some(false) {
            return self.unroll(&each, Vec::new(), span);
        }
        each.key = each.key.map(|key| self.assuming(&filter, true, key));
        each.body = self.assuming(&filter, true, each.body);
        if let Some(map) = collections::rebuilt_map(&each) {
            return map.clone();
        }
        let is_identity =
            each.body.kind == Kind::Item(each.binding) && each.filter.is_none() && each.key.is_none();
        if is_identity && self.env.ty(&each.over).is_list() {
            each.over
        } else {
            Kind::For(Box::new(each)).at(span)
        }
    }

    fn unroll(&mut self, each: &Comprehension, members: Vec<(Expr, Expr)>, span: Span) -> Expr {
        if members.len().saturating_mul(each.parts().map(Expr::size).sum()) > MAX_UNROLLED_SIZE {
            return too_large(span);
        }
        let entries = members.iter().map(|(key, item)| {
            let bind = |part: &Expr| {
                part.clone()
                    .substitute(&Kind::Key(each.binding), key)
                    .substitute(&Kind::Item(each.binding), item)
            };
            let body = bind(&each.body);
            (
                each.key.as_ref().map(bind),
                each.filter.iter().fold(body, |body, filter| body.only_if(bind(filter))),
            )
        });
        let unrolled = match each.key {
            Some(_) => Kind::Map(entries.filter_map(|(key, value)| Some((key?, value))).collect()),
            None => Kind::List(entries.map(|(_, item)| item).collect()),
        };
        self.reduce(unrolled.at(span))
    }
}

/// The value of a call whose arguments are literals.
fn fold(op: Op, args: Vec<Expr>, span: Span) -> Expr {
    let mut values: Vec<_> = args.iter().filter_map(Expr::to_value).collect();
    if let Op::Function(function) | Op::Spread(function) = op {
        match values.pop_if(|_| op == Op::Spread(function)) {
            Some(Value::List(more)) => values.extend(more),
            Some(other) => return failure(&operands::expected("a list", &other), span),
            None => {}
        }
        return match function.compute(&values) {
            Ok(Some(value)) => Some(Expr::literal(value, span))
                .filter(|value| value.size() <= MAX_LOCAL_SIZE)
                .unwrap_or_else(|| too_large(span)),
            Ok(None) => op.call(args, span),
            Err(problem) => failure(&problem, span),
        };
    }
    match op.compute_bounded(&values) {
        Ok(value) => Expr::literal(value, span),
        // The service may understand a pattern that our engine does not.
        Err(_) if matches!(op, Op::Matches | Op::MatchesWhole) => op.call(args, span),
        Err(Problem::Arguments(problem)) => failure(&problem, span),
        Err(Problem::TooLarge) => too_large(span),
    }
}

/// Whether evaluating could come upon a call that fails. Joining text to references cannot.
pub fn may_fail(expr: &Expr) -> bool {
    let is_safe_piece = |piece: &Expr| piece.as_str().is_some() || piece.as_call(Op::Print).is_some();
    expr.any(|node| match &node.kind {
        Kind::Call(Op::Concat, pieces) => !pieces.iter().all(is_safe_piece),
        Kind::Call(op, _) => *op != Op::Print,
        Kind::Attribute(reference) => reference.copy.is_some(),
        Kind::Local(_) | Kind::For(_) | Kind::Hole(_) => true,
        _ => false,
    })
}
