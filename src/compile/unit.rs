//! What passes from one stage to the next.

use ecow::EcoString;

use super::findings::Findings;
use crate::catalog::Catalog;
use crate::collections::IndexMap;
use crate::ir::{ResourceId, Stack};
use crate::pass::parameters::{Bound, withhold};
use crate::pass::secrets::{self, Hints, Parameters};
use crate::route::Vocabulary;
use crate::source::Span;

/// A stack, with what the stages so far have found in it.
pub struct Unit {
    pub stack: Stack,
    pub findings: Findings,
}

/// What the template declares, before any stage has changed it.
#[derive(Default)]
pub struct Declarations {
    /// `None` if no frontend could read the template.
    pub vocabulary: Option<Vocabulary>,
    /// With their own defaults.
    pub parameters: Parameters,
    /// Which of them the user has given a value.
    pub bound: Bound,
    pub resources: IndexMap<ResourceId, DeclaredResource>,
}

/// What the report says of a resource, whatever becomes of it.
pub struct DeclaredResource {
    pub name: EcoString,
    pub type_name: EcoString,
    pub span: Span,
    pub depends_on: Vec<ResourceId>,
}

impl Findings {
    /// Adds the secret values and parameters of `stack`.
    pub fn find_secrets<'s>(
        &mut self,
        stack: &'s Stack,
        hints: Hints<'s>,
        declared: &Declarations,
        catalog: &Catalog,
    ) {
        let found = secrets::find(stack, &declared.parameters, hints, catalog, &mut self.secrets);
        self.secret_parameters.extend(found);
    }
}

impl Unit {
    /// Keeps the secrets that the user gave out of the result.
    pub fn withhold_secrets(&mut self, declared: &Declarations) {
        let Findings { diagnostics, secret_parameters, .. } = &mut self.findings;
        for id in secret_parameters.iter().filter(|id| declared.bound.given.contains(id)) {
            withhold(&mut self.stack.parameters[id], diagnostics);
        }
    }

    /// Marks and withholds the parameters that only a module or the target has shown to be secret.
    pub fn protect_new_secrets(&mut self, declared: &Declarations) {
        for (id, parameter) in &mut self.stack.parameters {
            if !parameter.is_secret && self.findings.secret_parameters.contains(id) {
                parameter.is_secret = true;
                if declared.bound.given.contains(id) {
                    withhold(parameter, &mut self.findings.diagnostics);
                }
            }
        }
    }
}
