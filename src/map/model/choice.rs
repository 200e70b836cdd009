//! Values that mean something on the source's cloud alone.

use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Op, ParameterId, Reference, Resource, ResourceId, Stack};
use crate::pass::Env;

/// The id of a resource, or a list of ids: of the stack's own resources, or of others.
#[derive(Clone, Debug, PartialEq)]
pub struct Link(pub Expr);

impl Link {
    /// The resources of the stack that it may name.
    pub fn targets(&self, env: &Env) -> Vec<ResourceId> {
        let mut targets = Vec::new();
        env.walk_deep(&self.0, &mut |node| {
            if let Kind::Attribute(reference) = &node.kind {
                targets.push(reference.resource);
            }
        });
        targets
    }

    /// The reference that it is, if it is nothing else.
    pub fn reference<'a>(&'a self, env: &'a Env) -> Option<&'a Reference> {
        match &unconverted(&self.0, env).kind {
            Kind::Attribute(reference) => Some(reference),
            _ => None,
        }
    }

    /// Whether the two may have a resource in common.
    pub fn may_meet(&self, other: &Self, env: &Env) -> bool {
        let may_be_outside = |link: &Self| {
            let parts = link.0.as_fixed_list().unwrap_or(std::slice::from_ref(&link.0));
            parts.iter().any(|part| !matches!(unconverted(part, env).kind, Kind::Attribute(_)))
        };
        let theirs = other.targets(env);
        self.targets(env).iter().any(|target| theirs.contains(target))
            || may_be_outside(self) && may_be_outside(other)
    }

    /// Whether the two name the same resource in every deployment.
    pub fn is_same(&self, other: &Self, env: &Env) -> bool {
        match (self.reference(env), other.reference(env)) {
            (Some(ours), Some(theirs)) => ours.resource == theirs.resource && ours.copy == theirs.copy,
            _ => self == other,
        }
    }
}

/// A pick from a cloud's offer, such as an instance type, with what is known of its meaning.
#[derive(Clone, Debug)]
pub struct Choice<T> {
    pub written: Expr,
    pub reading: Reading<T>,
}

#[derive(Clone, Debug)]
pub enum Reading<T> {
    Opaque,
    Known(T),
    /// A parameter, the meaning of its default, and that of each allowed value if all have one.
    Parameter(ParameterId, T, Vec<T>),
    Either(Expr, Box<[Choice<T>; 2]>),
}

impl<T> Choice<T> {
    pub fn opaque(written: Expr) -> Self {
        Self { written, reading: Reading::Opaque }
    }

    /// All that it is known to mean in some deployment.
    pub fn meanings(&self) -> Vec<&T> {
        match &self.reading {
            Reading::Opaque => Vec::new(),
            Reading::Known(meaning) | Reading::Parameter(_, meaning, _) => vec![meaning],
            Reading::Either(_, branches) => branches.iter().flat_map(Self::meanings).collect(),
        }
    }

    /// Follows `written` through conditions, mappings and parameters to the names that `parse` knows.
    pub fn read(written: &Expr, parse: &dyn Fn(&str) -> Option<T>, env: &Env, uses: &Uses) -> Self {
        let value = Expr { span: written.span, ..unconverted(written, env).clone() };
        let either = |condition: Expr, branches: [&Expr; 2]| {
            Reading::Either(condition, Box::new(branches.map(|branch| Self::read(branch, parse, env, uses))))
        };
        let reading = match &value.kind {
            _ if let Some(constant) = env.constant(&value) => {
                let known = constant.to_text().and_then(|text| parse(&text));
                return Self {
                    written: value.constant(constant),
                    reading: known.map_or(Reading::Opaque, Reading::Known),
                };
            }
            Kind::Call(Op::If, args) => either(args[0].clone(), [&args[1], &args[2]]),
            Kind::Call(Op::Coalesce, args) => either(args[0].clone().is_null(), [&args[1], &args[0]]),
            Kind::Parameter(id) if uses.of(*id) < Use::Inspected => {
                let default = env.sample(&value).and_then(|default| parse(&default.to_text()?));
                let allowed = env.possible_values(&value).into_iter().flatten();
                let allowed: Option<_> = allowed.map(|value| parse(&value.to_text()?)).collect();
                default.map_or(Reading::Opaque, |default| {
                    Reading::Parameter(*id, default, allowed.unwrap_or_default())
                })
            }
            _ if let Some(cases) = by_cases(&value, env) => return Self::read(&cases, parse, env, uses),
            _ => Reading::Opaque,
        };
        Self { written: value, reading }
    }
}

/// `value` as a chain of conditionals over constants, if one parameter with few values decides it.
fn by_cases(value: &Expr, env: &Env) -> Option<Expr> {
    const MOST_CASES: usize = 16;
    let [id] = env.parameters_in(value)[..] else { return None };
    let parameter = Kind::Parameter(id).at(value.span);
    let mut cases = env.possible_values(&parameter).filter(|cases| cases.len() <= MOST_CASES)?;
    let inlined = env.inline(value.clone());
    let outcome = |case| {
        let bound = inlined.clone().substitute(&parameter.kind, &value.constant(case));
        Some(value.constant(env.constant(&bound)?))
    };
    let last = outcome(cases.pop()?)?;
    cases.into_iter().rev().try_fold(last, |rest, case| {
        Some(parameter.clone().equals(case.clone()).choose(outcome(case)?, rest))
    })
}

fn unconverted<'a>(expr: &'a Expr, env: &'a Env) -> &'a Expr {
    let expr = env.resolve(expr);
    expr.as_call(Op::ToString).map_or(expr, |args| unconverted(&args[0], env))
}

/// The most that a stack does with a parameter, which limits how its meaning may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// It is handed to properties whole.
    Passed,
    /// It is also shown, in a text or an output.
    Quoted,
    /// Leaving it blank decides something.
    TestedForBlank,
    /// Its value decides something, so it must keep the values that it has.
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
        let locals = stack.locals.values().map(|local| &local.value);
        let others = stack
            .outputs
            .iter()
            .map(|output| &output.value)
            .chain(stack.assertions.iter().map(|rule| &rule.holds));
        locals.chain(others).for_each(|expr| uses.record(expr, Use::Quoted, env));
        uses
    }

    pub fn of(&self, parameter: ParameterId) -> Use {
        self.0.get(&parameter).copied().unwrap_or(Use::Passed)
    }

    /// Records the parameters in `expr`, which itself has the use `usage`.
    pub fn record(&mut self, expr: &Expr, usage: Use, env: &Env) {
        let is_blank = |expr: &Expr| expr.is_nothing() || expr.as_str() == Some("");
        match &expr.kind {
            Kind::Parameter(id) => _ = self.0.insert(*id, usage.max(self.of(*id))),
            // What a local holds is recorded as quoted, unless it is seen here to be looked into.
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
