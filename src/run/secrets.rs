//! When a run looks for secrets, and what it does with the parameters that it finds.

use super::Run;
use crate::ir::Stack;
use crate::pass::parameters::withhold;
use crate::pass::secrets::{self, Hints};

impl Run<'_> {
    pub(super) fn find_source_secrets(&mut self, stack: &Stack) {
        let Ok(root) = &self.document.root else { return };
        let mut hints =
            crate::features::nested::secret_hints(root, stack, &self.options.catalog, &mut self.secrets);
        let masked =
            self.options.given().filter(|given| given.is_masked()).map(|given| given.name.to_owned());
        hints.parameters.extend(masked.chain(self.given_secrets.iter().cloned()));
        self.find_secrets(stack, hints);
        // What a repeated key replaces is as secret as the value that stays.
        let replaced =
            self.document.overridden.iter().filter(|(later, _)| self.secrets.spans.contains(later));
        self.secrets.spans.extend(replaced.map(|(_, earlier)| *earlier).collect::<Vec<_>>());
    }

    pub fn find_secrets<'s>(&mut self, stack: &'s Stack, hints: Hints<'s>) {
        let found = secrets::find(stack, &self.declared, hints, &self.options.catalog, &mut self.secrets);
        self.secret_parameters.extend(found);
    }

    /// Keeps the secrets that the user gave out of the result.
    pub fn withhold_secrets(&mut self, stack: &mut Stack) {
        for id in self.secret_parameters.iter().filter(|id| self.bound.given.contains(id)) {
            withhold(&mut stack.parameters[id], &mut self.diagnostics);
        }
    }

    /// Marks and withholds the parameters that only a module or the target has shown to be secret.
    pub fn protect_new_secrets(&mut self, stack: &mut Stack) {
        for (id, parameter) in &mut stack.parameters {
            if !parameter.is_secret && self.secret_parameters.contains(id) {
                parameter.is_secret = true;
                if self.bound.given.contains(id) {
                    withhold(parameter, &mut self.diagnostics);
                }
            }
        }
    }
}
