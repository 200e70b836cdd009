//! Fixing parameters at their defaults, where the language cannot follow them.
//!
//! A parameter is fixed everywhere or nowhere: one that still changed half of what it used to
//! would give a stack that the source could never have made.

use super::express::{Expresser, Obstacle};
use super::language::{ExprPosition, Place, Role};
use super::{Legalizer, placed};
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Kind, ParameterId};
use crate::pass::Env;
use crate::pass::eval::{Depth, simplify};
use crate::report::Code;
use crate::value::Value;

/// The parameters to fix, each with the problem that is the reason.
pub type Fixes = IndexMap<ParameterId, String>;

/// The value that a parameter may be fixed at. A secret is never written into an expression.
pub fn fixable(env: &Env, id: ParameterId) -> Option<Value> {
    let parameter = env.parameter(id);
    parameter.default_value().filter(|default| !parameter.is_secret || default.is_null())
}

/// Adds to `fixes` as few parameters as make `expr` pass `is_settled`, if any do.
pub fn plan(
    env: &Env,
    expr: &Expr,
    is_settled: impl Fn(Expr) -> bool,
    problem: &str,
    fixes: &mut Fixes,
) -> bool {
    let suffices = |chosen: &[(ParameterId, Value)]| {
        let given = chosen.iter().fold(expr.clone(), |expr, (id, value)| {
            let value = expr.constant(value.clone());
            expr.substitute(&Kind::Parameter(*id), &value)
        });
        is_settled(env.evaluator(Depth::Constants).reduce(given))
    };
    let mut chosen: Vec<_> =
        env.parameters_in(expr).into_iter().filter_map(|id| Some((id, fixable(env, id)?))).collect();
    if !suffices(&chosen) {
        return false;
    }
    for position in (0..chosen.len()).rev() {
        let candidate = chosen.remove(position);
        if fixes.contains_key(&candidate.0) || !suffices(&chosen) {
            chosen.insert(position, candidate);
        }
    }
    for (id, _) in chosen {
        fixes.entry(id).or_insert_with(|| problem.to_owned());
    }
    true
}

impl Legalizer<'_> {
    /// Takes each parameter away and puts its default in its place, without reducing anything.
    pub(super) fn substitute(&mut self, fixes: Fixes) {
        let mut values = HashMap::default();
        for (id, problem) in fixes {
            let Some(parameter) = self.stack.parameters.get(&id) else { continue };
            self.fixed.push(id);
            values.insert(id, Expr::literal(parameter.default_value().unwrap_or_default(), parameter.span));
            let message =
                format!("`{}` is fixed at its default and is no longer an input: {problem}", parameter.name);
            let help = match parameter.is_secret {
                true => "to use a secret here, remove its default from the source",
                false => "choose the value with --param",
            };
            self.diagnostics.add(Code::FixedParameter, parameter.span, message).help(help);
        }
        self.stack.parameters.retain(|id, _| !values.contains_key(id));
        self.replace_parameters(&values);
    }

    /// Whether there was anything to fix.
    pub(super) fn fix(&mut self, fixes: Fixes) -> bool {
        let is_needed = !fixes.is_empty();
        if is_needed {
            self.substitute(fixes);
            simplify(self.stack);
        }
        is_needed
    }

    /// Fixes what lets an obstacle be expressed. That may lay others open, so it goes round again.
    pub(super) fn fix_obstacles(&mut self) {
        while self.fix(self.planned_fixes()) {}
    }

    fn planned_fixes(&self) -> Fixes {
        let env = self.env();
        let outputs = self.stack.outputs.iter().flat_map(|output| {
            let condition = output.condition.iter().map(|condition| (condition, Place::TEST));
            condition.chain([(&output.value, Place::at(ExprPosition::Output))])
        });
        let mut fixes = Fixes::default();
        let exprs = self.stack.resources.values().flat_map(placed).chain(outputs);
        for (expr, place) in
            exprs.filter(|(expr, _)| expr.any(|node| matches!(node.kind, Kind::Parameter(_))))
        {
            let mut expresser = Expresser::new(&env, self.language);
            expresser.express(expr.clone(), place);
            let known = fixes.len();
            let mut is_cleared = true;
            for Obstacle { expr, place, problem } in &expresser.obstacles {
                // An output may lose an item, but must not lose a null that it holds.
                let may_be_null = place.role != Role::Value || place.position == ExprPosition::Property;
                let vanishes =
                    |value: &Expr| value.kind == Kind::Absent || (may_be_null && value.is_nothing());
                let is_settled = |value: Expr| vanishes(&value) || expresser.attempt(value, *place).is_some();
                is_cleared &= plan(&env, expr, is_settled, problem, &mut fixes);
            }
            // An output that is lost all the same is not worth a parameter.
            if !is_cleared && place.position == ExprPosition::Output {
                fixes.truncate(known);
            }
        }
        fixes
    }
}
