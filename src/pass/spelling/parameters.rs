//! Corrects the values of a parameter for as long as a stack is mapped.

use super::translator::Translator;
use super::words::Words;
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Constraint, Expr, Kind, Limit, Parameter, ParameterId, Shared, Stack};
use crate::pass::Env;

/// The parameters whose values are corrected while a stack is mapped.
#[must_use]
#[derive(Default)]
pub struct Corrected(IndexMap<ParameterId, Correction>);

struct Correction {
    written: Shared<Parameter>,
    constraints: Vec<Constraint>,
    /// The corrected value, in terms of the parameter as it is written.
    translation: Expr,
}

/// Corrects the parameters that are read only as enumerated values, and spelled alike by all their uses.
/// `uses` has the words of each place that a parameter stands in.
pub(super) fn correct(
    stack: &mut Stack,
    uses: IndexMap<ParameterId, Vec<Words>>,
    can_change_case: bool,
) -> Corrected {
    let (env, mut reads) = (Env::new(stack), HashMap::<ParameterId, usize>::default());
    for expr in stack.exprs() {
        expr.walk(&mut |node| {
            if let Kind::Parameter(id) = node.kind {
                *reads.entry(id).or_default() += 1;
            }
        });
    }
    let (translator, mut corrected) = (Translator { env: &env, can_change_case }, IndexMap::default());
    for (id, uses) in uses.into_iter().filter(|(id, uses)| reads.get(id) == Some(&uses.len())) {
        let parameter = &mut stack.parameters[&id];
        let value = Kind::Parameter(id).at(parameter.span);
        let known = translator.known_values(&value);
        let is_alike = |words: &Words| known.iter().all(|one| words.spelled(one) == uses[0].spelled(one));
        let Some(translation) = translator.translate(&value, &uses[0]).filter(|_| uses.iter().all(is_alike))
        else {
            continue;
        };
        let written = parameter.clone();
        parameter.default = written.default_value().map(|default| value.constant(uses[0].spelled(&default)));
        for constraint in &mut parameter.constraints {
            if let Limit::OneOf(allowed) = &mut constraint.limit {
                allowed.iter_mut().for_each(|one| *one = uses[0].spelled(one));
            }
        }
        corrected.insert(id, Correction { written, constraints: parameter.constraints.clone(), translation });
    }
    Corrected(corrected)
}

impl Corrected {
    /// Gives each parameter its own spelling back, unless mapping has given it other values.
    pub fn restore(mut self, stack: &mut Stack) {
        self.0.retain(|id, Correction { written, constraints, .. }| {
            let is_unchanged =
                |now: &&mut Shared<Parameter>| !now.is_for_target && now.constraints == *constraints;
            let Some(parameter) = stack.parameters.get_mut(id).filter(is_unchanged) else { return false };
            parameter.constraints = written.constraints.clone();
            parameter.default = parameter.default.take().and(written.default.clone());
            true
        });
        for expr in stack.exprs_mut().take_while(|_| !self.0.is_empty()) {
            expr.rewrite(&mut |node| {
                if let Kind::Parameter(id) = node.kind
                    && let Some(correction) = self.0.get(&id)
                {
                    node.kind = correction.translation.kind.clone();
                }
            });
        }
    }
}
