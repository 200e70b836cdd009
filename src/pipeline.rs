//! The passes between a frontend and a backend, in their order. Each template goes through them:
//! the outermost, a nested one, and each part of a stack that has a remainder.

use crate::features::takeover;
use crate::ir::Stack;
use crate::route::{Target, Vocabulary};
use crate::run::Run;
use crate::{map, pass};

/// Gives the stack the resource types of `target`.
pub fn change_vocabulary(stack: &mut Stack, target: Vocabulary, run: &mut Run<'_>) {
    pass::detach::detach(stack, &mut run.diagnostics);
    let corrected = pass::spelling::respell(stack, &run.options.catalog, target);
    let running = run.options.inventory.as_ref().map(|inventory| (inventory, stack.clone()));
    let left_cloud = Some(stack.vocabulary.cloud()).filter(|from| *from != target.cloud());
    let Run { options, nesting, choices, stage, diagnostics, .. } = run;
    if let Some(from) = left_cloud {
        *choices = map::Choices::new(&options.map, from, target.cloud(), diagnostics);
    }
    run.absorbed = map::map(stack, target, &options.catalog, nesting, choices, stage, diagnostics);
    pass::conform::conform(stack, &mut run.diagnostics);
    run.find_secrets(stack, Default::default());
    run.protect_new_secrets(stack);
    run.choices.excuse_supplied_holes(stack);
    if run.options.is_for_rfs(target) {
        pass::rfs::remove_banned(stack, &mut run.diagnostics);
    }
    // Holes get their types now, as legalizing goes by types.
    let had_holes = pass::prune::prune(stack, &mut run.diagnostics);
    // Conforming has simplified all but the uses of new inputs. Legalizing for a dialect starts with that.
    if had_holes && target.language() == Target::Terraform || running.is_some() {
        pass::eval::simplify(stack);
    }
    if let Some(from) = left_cloud {
        map::clear_leftovers(stack, from, &mut run.diagnostics);
        run.choices.resolve_inputs(stack);
        run.all_choices.merge(&run.choices.starter);
    }
    if let Some((inventory, source)) = running {
        takeover::take_over(stack, source, inventory, run);
    }
    corrected.restore(stack);
}

/// Narrows a mapped stack to what the language of its target can say.
pub fn change_language(stack: &mut Stack, run: &mut Run<'_>) {
    pass::secrets::in_plans(stack, &run.secrets);
    stack.taken_addresses.clone_from(&run.options.taken_addresses);
    let fixed = pass::legalize::legalize(stack, &mut run.diagnostics);
    if let Some(switches) = run.switches.take() {
        switches.report_off(&fixed, &run.document.map, &mut run.diagnostics);
    }
    pass::prune::prune(stack, &mut run.diagnostics);
    pass::providers::require_providers(stack);
    if run.options.is_for_rfs(stack.vocabulary) {
        pass::rfs::adapt_requirements(stack, &mut run.diagnostics);
    }
    pass::verify::verify(stack, &mut run.diagnostics);
    pass::todos::mask_descriptions(stack, &run.secrets);
    pass::todos::mark_losses(stack, &run.diagnostics, &run.document.map, &run.secrets);
}
