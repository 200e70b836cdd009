//! How a stack uses each of its parameters.

use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Op, Output, ParameterId, Resource, Stack};
use crate::pass::Env;

/// The most demanding use of a parameter. It limits how a migration may change the parameter's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// It is passed to properties unchanged.
    Passed,
    /// It also appears in a string or an output.
    Quoted,
    /// A condition tests whether it is blank.
    TestedForBlank,
    /// It is compared or used as a key, so it must keep its values.
    Inspected,
}

#[derive(Default)]
pub struct Uses(HashMap<ParameterId, Use>);

impl Uses {
    pub fn in_stack(stack: &Stack, env: &Env) -> Self {
        let mut uses = Self::default();
        stack
            .resources
            .values()
            .flat_map(Resource::exprs)
            .for_each(|expr| uses.record(expr, Use::Passed, env));
        uses.record_others(stack, env);
        uses
    }

    /// Records the uses outside resources. A validation is none: it goes if its parameter is redeclared.
    pub fn record_others(&mut self, stack: &Stack, env: &Env) {
        let locals = stack.locals.values().map(|local| &local.value);
        let rules = stack.assertions.iter().filter(|rule| rule.validates.is_none()).map(|rule| &rule.holds);
        let others = stack.outputs.iter().flat_map(Output::exprs).chain(rules);
        locals.chain(others).for_each(|expr| self.record(expr, Use::Quoted, env));
    }

    pub fn of(&self, parameter: ParameterId) -> Use {
        self.0.get(&parameter).copied().unwrap_or(Use::Passed)
    }

    /// Records the parameters in `expr`, which itself has the use `usage`.
    pub fn record(&mut self, expr: &Expr, usage: Use, env: &Env) {
        let is_blank = |expr: &Expr| expr.is_nothing() || expr.as_str() == Some("");
        match &expr.kind {
            Kind::Parameter(id) => _ = self.0.insert(*id, usage.max(self.of(*id))),
            // The parameters in a local count as quoted already; this use of the local may demand more.
            Kind::Local(_) if usage > Use::Quoted => {
                for id in env.parameters_in(expr) {
                    self.0.insert(id, usage.max(self.of(id)));
                }
            }
            Kind::Call(op, args) => {
                for (position, arg) in args.iter().enumerate() {
                    let own = match op {
                        Op::Equals if args.iter().any(is_blank) => Use::TestedForBlank,
                        Op::Equals if args.iter().all(|arg| matches!(arg.kind, Kind::Parameter(_))) => {
                            Use::Quoted
                        }
                        Op::Equals | Op::Contains | Op::IndexOf | Op::Has => Use::Inspected,
                        Op::Matches | Op::MatchesWhole => Use::Inspected,
                        Op::Index | Op::Lookup if position == 1 => Use::Inspected,
                        Op::If | Op::Coalesce | Op::ToString | Op::ToList => Use::Passed,
                        _ => Use::Quoted,
                    };
                    self.record(arg, usage.max(own), env);
                }
            }
            _ => expr.each_child(|child| self.record(child, usage, env)),
        }
    }
}
