//! Finds what makes a stack unusable in any dialect. Every later pass relies on it.

mod cycles;
mod vocabulary;

pub use super::eval::MAX_COPIES;
pub use cycles::describe_cycle;
pub use vocabulary::check_vocabulary;

use super::Env;
use super::eval::{Depth, is_failure, may_fail};
use super::infer::argument_type;
use crate::collections::HashSet;
use crate::ir::{Expr, Kind, LocalRole, Op, Resource, ResourceRole, Stack, Type};
use crate::report::{Code, Diagnostics};
use crate::route::Target;
use crate::source::Span;

/// Gives false if the stack has a cycle, which no other pass can stand.
pub fn check(stack: &Stack, diagnostics: &mut Diagnostics) -> bool {
    if !cycles::check_references(stack, diagnostics) {
        return false;
    }
    let mut checker = Checker { stack, env: Env::new(stack), diagnostics, told: HashSet::default() };
    for local in stack.locals.values().filter(|local| local.role == LocalRole::Condition) {
        checker.known_before_deployment(&local.value, "a condition");
    }
    for assertion in &stack.assertions {
        checker.known_before_deployment(&assertion.holds, "a rule");
    }
    stack.resources.values().for_each(|resource| checker.repetition(resource));
    stack.outputs.iter().for_each(|output| checker.has_no_index(&output.value));
    stack.exprs().for_each(|expr| checker.argument_types(expr));

    checker.told = checker.diagnostics.iter().map(|told| (told.code, told.span)).collect();
    let resources = stack.resources.values().filter(|resource| resource.condition.is_none());
    let outputs =
        stack.outputs.iter().filter(|output| output.condition.is_none()).map(|output| &output.value);
    let conditions =
        stack.locals.values().filter(|local| local.role == LocalRole::Condition).map(|local| &local.value);
    resources
        .flat_map(Resource::exprs)
        .chain(outputs)
        .chain(conditions)
        .for_each(|expr| checker.can_be_evaluated(expr));
    true
}

struct Checker<'a> {
    stack: &'a Stack,
    env: Env,
    diagnostics: &'a mut Diagnostics,
    /// A failure that has been reported already is not reported again in other words.
    told: HashSet<(Code, Span)>,
}

impl Checker<'_> {
    fn known_before_deployment(&mut self, expr: &Expr, what: &str) {
        self.reads_no_resource(expr, what);
        self.has_no_index(expr);
    }

    fn reads_no_resource(&mut self, expr: &Expr, what: &str) {
        // Terraform reads data sources, and the arguments of resources, while it plans.
        if self.stack.source_language == Target::Terraform {
            return;
        }
        self.env.walk_deep(expr, &mut |node| {
            if let Kind::Attribute(reference) = &node.kind
                && let resource = &self.stack.resources[&reference.resource]
                && resource.role != ResourceRole::Local
            {
                let message = format!("{what} cannot depend on the resource `{}`", resource.name);
                self.diagnostics.add(Code::WrongArguments, node.span, message);
            }
        });
    }

    fn has_no_index(&mut self, expr: &Expr) {
        self.env.walk_deep(expr, &mut |node| {
            if node.kind == Kind::CopyIndex {
                self.diagnostics.add(
                    Code::UndefinedName,
                    node.span,
                    "only a resource with a count has an index",
                );
            }
        });
    }

    fn repetition(&mut self, resource: &Resource) {
        resource.condition.iter().for_each(|condition| self.reads_no_resource(condition, "a condition"));
        let Some(count) = &resource.count else {
            return resource.exprs().for_each(|expr| self.has_no_index(expr));
        };
        self.known_before_deployment(count, "a count");
        if self.env.eval_with_defaults(count).is_some_and(|copies| copies.to_integer() > Some(MAX_COPIES)) {
            self.diagnostics.add(
                Code::LimitExceeded,
                count.span,
                format!("a resource has at most {MAX_COPIES} copies"),
            );
        }
        if let Some(count_value) = self.env.constant(count).filter(|value| value.to_integer() < Some(0)) {
            let message = format!("a count is a whole number from 0 up, not {count_value}");
            self.diagnostics.add(Code::WrongArguments, count.span, message);
        }
    }

    fn argument_types(&mut self, expr: &Expr) {
        match &expr.kind {
            Kind::Call(op, args) => {
                for (position, arg) in args.iter().enumerate() {
                    argument_type(*op, position).into_iter().for_each(|wanted| self.expect(arg, &wanted));
                }
                let subject = args.first().map_or(Type::ANY, |subject| self.env.ty(subject));
                // An empty collection in place of null says what the value has to be.
                if let (Op::Coalesce, Some(fallback)) =
                    (op, args.get(1).map(|fallback| self.env.ty(fallback)))
                    && (fallback.is_list() || fallback.is_map())
                {
                    self.expect(&args[0], &fallback);
                }
                if *op == Op::Length && (subject.is_number() || subject.shape == Type::BOOL.shape) {
                    self.expect(&args[0], &Type::list(Type::ANY));
                }
            }
            Kind::For(each) => {
                self.env.enter(each);
                if !self.env.ty(&each.over).is_map() {
                    self.expect(&each.over, &Type::list(Type::ANY));
                }
            }
            _ => {}
        }
        expr.each_child(|child| self.argument_types(child));
    }

    fn expect(&mut self, arg: &Expr, wanted: &Type) {
        let found = self.env.ty(arg);
        if !found.overlaps(wanted) {
            self.diagnostics.add(Code::WrongArguments, arg.span, format!("expected {wanted}, found {found}"));
        }
    }

    /// Reports the calls that fail whatever the parameters are.
    fn can_be_evaluated(&mut self, expr: &Expr) {
        if !may_fail(expr) {
            return;
        }
        let reduced = self.env.evaluator(Depth::Constants).reduce(expr.clone());
        let mut pending = vec![&reduced];
        while let Some(expr) = pending.pop() {
            match &expr.kind {
                Kind::Hole(hole) if is_failure(expr) => {
                    if self.told.insert((hole.reason.code, hole.reason.span)) {
                        self.diagnostics.push(hole.reason.clone());
                    }
                }
                Kind::Call(Op::If | Op::Coalesce | Op::Lookup, args) => pending.push(&args[0]),
                // A loop that is left may have no items.
                Kind::For(each) if self.stack.source_language == Target::Terraform => {
                    pending.push(&each.over)
                }
                _ => expr.each_child(|child| pending.push(child)),
            }
        }
    }
}
