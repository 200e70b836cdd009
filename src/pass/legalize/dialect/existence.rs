//! Conditions and counts: which resources exist, where the language cannot leave that open.

use super::express::Expresser;
use super::fix::{Fixes, plan};
use super::language::{Conditions, Counts};
use super::{Legalizer, placed};
use crate::collections::HashMap;
use crate::ir::{Expr, Resource, ResourceId};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::pass::prune::{prune, remove_resources};
use crate::report::{Code, Diagnostic};

/// As many resources as one ROS stack may hold. The other services state no limit.
const MAX_COPIES: i64 = 300;

impl Legalizer<'_> {
    pub(super) fn resolve_conditions(&mut self) {
        if self.language.conditions == Conditions::None {
            let problem = format!("{} has no conditions", self.language.target);
            let all: Vec<_> = self.stack.resources.keys().copied().collect();
            self.make_literal(&all, |resource| &mut resource.condition, &problem);
        }
        let is_off = |resource: &Resource| resource.condition.as_ref().and_then(Expr::as_bool) == Some(false);
        let off =
            self.stack.resources.iter().filter(|(_, resource)| is_off(resource)).map(|(id, resource)| {
                let message = format!("the condition of `{}` is false, so it is left out", resource.name);
                (*id, Diagnostic::new(Code::NoEffect, resource.span, message))
            });
        // Simplifying has already taken every reference to them away.
        let off = off.collect();
        remove_resources(self.stack, off, self.diagnostics);
    }

    pub(super) fn resolve_counts(&mut self) {
        if self.stack.resources.values().all(|resource| resource.count.is_none()) {
            return;
        }
        let problem = format!("{} needs to know how many copies there are", self.language.target);
        if self.language.counts != Counts::Computed {
            let all: Vec<_> = self.stack.resources.keys().copied().collect();
            self.make_literal(&all, |resource| &mut resource.count, &problem);
        }
        // Once a resource is unrolled, those that pair their copies with its own may have to follow.
        loop {
            let env = self.env();
            let unfit =
                self.stack.resources.iter().filter(|(_, resource)| self.needs_unrolling(&env, resource));
            let unfit: Vec<_> = unfit.map(|(id, _)| *id).collect();
            if unfit.is_empty() {
                return;
            }
            self.make_literal(&unfit, |resource| &mut resource.count, &problem);
            let counts = self.copies(&unfit);
            self.unroll(&counts);
        }
    }

    fn needs_unrolling(&self, env: &Env, resource: &Resource) -> bool {
        let Some(count) = &resource.count else { return false };
        match self.language.counts {
            Counts::None => true,
            // That COS takes a count of 0 is unconfirmed.
            Counts::Literal if !count.as_integer().is_some_and(|count| (1..=MAX_COPIES).contains(&count)) => {
                true
            }
            // An input for the one value loses less than leaving the whole resource out.
            Counts::Computed if env.eval_with_defaults(count).is_none() => false,
            _ => placed(resource).filter(|(expr, _)| expr.reads_copy_index()).any(|(expr, place)| {
                let mut expresser = Expresser::new(env, self.language);
                expresser.express(expr.clone(), place);
                expresser.obstacles.iter().any(|obstacle| Expr::reads_copy_index(&obstacle.expr))
            }),
        }
    }

    /// The literal count of each resource. One that cannot be written out takes the resource with it.
    fn copies(&mut self, ids: &[ResourceId]) -> HashMap<ResourceId, i64> {
        let (mut counts, mut unfit) = (HashMap::default(), Vec::new());
        for (id, count) in
            ids.iter().filter_map(|id| Some((*id, self.stack.resources.get(id)?.count.as_ref()?)))
        {
            match count.as_integer().filter(|copies| (0..=MAX_COPIES).contains(copies)) {
                Some(copies) => _ = counts.insert(id, copies),
                None => {
                    let message = format!(
                        "only 0 to {MAX_COPIES} copies can be written out, so the resource is left out"
                    );
                    unfit.push((id, Diagnostic::new(Code::TargetLimit, count.span, message)));
                }
            }
        }
        if !unfit.is_empty() {
            remove_resources(self.stack, unfit, self.diagnostics);
            prune(self.stack, self.diagnostics);
        }
        counts
    }

    /// Makes the condition or the count of each resource a literal. Where no default decides it, the
    /// resource is left out, so that the result never creates more than the source would.
    fn make_literal(
        &mut self,
        ids: &[ResourceId],
        gate: fn(&mut Resource) -> &mut Option<Expr>,
        problem: &str,
    ) {
        let (env, mut fixes) = (self.env(), Fixes::default());
        for id in ids {
            if let Some(expr) = gate(&mut self.stack.resources[id]) {
                plan(&env, expr, |value| value.is_literal(), problem, &mut fixes);
            }
        }
        self.fix(fixes);
        let (env, mut undecided) = (self.env(), Vec::new());
        for id in ids {
            let resource = &mut self.stack.resources[id];
            let message =
                format!("{problem}, and no default decides this, so `{}` is left out", resource.name);
            let Some(expr) = gate(resource) else { continue };
            match env.constant(expr).filter(|value| !value.is_null()) {
                Some(value) => *expr = expr.constant(value),
                None => {
                    let mut reason = Diagnostic::new(Code::DroppedResource, expr.span, message);
                    reason.help("give the parameters that it depends on with --param");
                    undecided.push((*id, reason));
                }
            }
        }
        remove_resources(self.stack, undecided, self.diagnostics);
        prune(self.stack, self.diagnostics);
        simplify(self.stack);
    }
}
