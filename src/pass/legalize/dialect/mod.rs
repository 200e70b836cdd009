//! Legalizing for ROS, AOS and COS. The steps are the same for all three; a [`Language`] says
//! what each has.

mod cos;
mod existence;
mod express;
mod fix;
mod hoist;
mod inline;
mod inputs;
mod language;
mod properties;
mod ros;
#[cfg(test)]
mod tests;
mod tosca;
mod unroll;

pub use cos::COS;
use express::Expresser;
use language::{ExprPosition, Language, Place, Role};
pub use ros::ROS;
pub use tosca::AOS;

use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Local, ParameterId, Resource, Stack};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::pass::prune::prune;
use crate::report::{Code, Diagnostic, Diagnostics};

struct Legalizer<'a> {
    language: &'static Language,
    stack: &'a mut Stack,
    diagnostics: &'a mut Diagnostics,
    /// The source's conditions and mappings, which lend their names to those of the result.
    named: Vec<Local>,
    /// Findings about the form of a parameter, which matter only if it is still there at the end.
    remarks: Vec<(ParameterId, Diagnostic)>,
    fixed: Vec<ParameterId>,
}

pub fn legalize(
    stack: &mut Stack,
    language: &'static Language,
    diagnostics: &mut Diagnostics,
) -> Vec<ParameterId> {
    let (named, remarks, fixed) = Default::default();
    let mut legalizer = Legalizer { language, stack, diagnostics, named, remarks, fixed };
    legalizer.inline_locals();
    legalizer.guard_references();
    legalizer.resolve_conditions();
    legalizer.resolve_counts();
    prune(legalizer.stack, legalizer.diagnostics);
    legalizer.remove_unused_parameters();
    (language.adapt)(&mut legalizer);
    simplify(legalizer.stack);
    legalizer.fix_obstacles();
    legalizer.resolve_conditions();
    legalizer.express();
    legalizer.keep_within_input_limit();
    legalizer.hoist();
    legalizer.remove_unused_parameters();
    (language.finish)(&mut legalizer);
    let Legalizer { remarks, fixed, .. } = legalizer;
    for (_, remark) in remarks.into_iter().filter(|(id, _)| stack.parameters.contains_key(id)) {
        diagnostics.push(remark);
    }
    fixed
}

/// The expressions of a resource that a backend prints, each with its place.
fn placed(resource: &Resource) -> impl Iterator<Item = (&Expr, Place)> {
    let condition = resource.condition.iter().map(|condition| (condition, Place::TEST));
    let count = resource.count.iter().map(|count| (count, Place::at(ExprPosition::Count)));
    let properties = resource.properties.values().filter(|value| !value.is_nothing());
    condition.chain(count).chain(properties.map(|value| (value, Place::at(ExprPosition::Property))))
}

impl Legalizer<'_> {
    /// Every reference is guarded by now, so it can be reduced without the path that leads to it.
    fn env(&self) -> Env {
        let mut env = Env::new(self.stack);
        env.resources.values_mut().for_each(|resource| resource.condition = None);
        env
    }

    /// Puts a value wherever its parameter is read.
    fn replace_parameters(&mut self, values: &HashMap<ParameterId, Expr>) {
        if values.is_empty() {
            return;
        }
        let named = self.named.iter_mut().map(|local| &mut local.value);
        for expr in self.stack.exprs_mut().chain(named) {
            expr.rewrite(&mut |node| {
                if let Kind::Parameter(id) = node.kind
                    && let Some(value) = values.get(&id)
                {
                    let span = node.span;
                    *node = value.clone();
                    node.rewrite(&mut |part| part.span = span);
                }
            });
        }
    }

    fn express(&mut self) {
        let env = self.env();
        self.express_resources(&env);
        self.express_outputs(&env);
        self.express_assertions(&env);
    }

    /// An input that only feeds an output would tell its user nothing, so the output goes instead.
    fn express_outputs(&mut self, env: &Env) {
        self.stack.outputs.retain_mut(|output| {
            let mut expresser = Expresser::new(env, self.language);
            output.condition = output.condition.take().map(|test| expresser.express(test, Place::TEST));
            output.value = expresser.express(output.value.take(), Place::at(ExprPosition::Output));
            if let Some(obstacle) = expresser.obstacles.first() {
                let message = format!("{}, so the output `{}` is left out", obstacle.problem, output.name);
                self.diagnostics.add(Code::UnsupportedExpression, output.span, message);
            }
            expresser.obstacles.is_empty()
        });
    }

    fn express_assertions(&mut self, env: &Env) {
        self.stack.assertions.retain_mut(|assertion| {
            let mut expresser = Expresser::new(env, self.language);
            let place = Place { position: ExprPosition::Condition, role: Role::Test };
            assertion.holds = expresser.express(assertion.holds.take(), place);
            if let Some(obstacle) = expresser.obstacles.first() {
                let message =
                    format!("{}, so the rule `{}` is not checked", obstacle.problem, assertion.name);
                let code =
                    assertion.validates.map_or(Code::UnsupportedExpression, |_| Code::ConstraintDropped);
                self.diagnostics.add(code, assertion.span, message);
            }
            expresser.obstacles.is_empty()
        });
    }

    /// For a language without rules or deletion policies.
    fn drop_safeguards(&mut self) {
        let (assertions, resources) = (&self.stack.assertions, &self.stack.resources);
        if assertions.is_empty() && resources.values().all(|resource| resource.retain.is_none()) {
            return;
        }
        let (env, target) = (self.env(), self.language.target);
        for assertion in self.stack.assertions.drain(..) {
            if env.constant(&assertion.holds) != Some(true.into()) {
                let message = format!("{target} has no rules, so `{}` is not checked", assertion.name);
                let code = assertion.validates.map_or(Code::UnsupportedFeature, |_| Code::ConstraintDropped);
                self.diagnostics.add(code, assertion.span, message);
            }
        }
        for resource in self.stack.resources.values_mut() {
            if let Some(retain) =
                resource.retain.take().filter(|retain| env.constant(retain) != Some(false.into()))
            {
                let message =
                    format!("{target} cannot retain `{}`, so it is deleted with the stack", resource.name);
                let loss = self.diagnostics.add(Code::UnsupportedFeature, retain.span, message);
                loss.help("create it outside the stack if it must outlive it");
            }
        }
    }
}
