//! Taking over a running stack: a pass over the mapped IR that imports what exists, and keeps
//! whatever happened once from happening again. `docs/taking-over.md` is its manual.
//!
//! What is particular to a provider's type is catalog data, so no mapping rule knows of this pass.

mod changes;
mod ids;
mod imports;
mod live;
mod look_ups;
mod modules;
mod once;
mod stated;

use crate::collections::{HashMap, HashSet};
use crate::inventory::Inventory;
use crate::ir::{Expr, Kind, Resource, ResourceId, Stack};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::pass::prune::prune;
use crate::report::{Code, Diagnostics, Severity};
use crate::route::{Dialect, Vocabulary};
use crate::run::Run;
use crate::source::{SourceMap, Span};
pub use modules::{export, link};

/// Reports an error if the options ask for a takeover that this route cannot make.
/// `is_code` says that the template only wraps Terraform code.
pub fn check_route(from: Dialect, target: Vocabulary, is_code: bool, run: &mut Run<'_>) -> bool {
    let problem = match from.cloud() {
        _ if run.options.inventory.is_none() => return true,
        own if target != Vocabulary::Provider(own) => {
            format!("resources can be imported only into Terraform on their own cloud, {own}")
        }
        _ if is_code => "this template is Terraform code, whose resources are not read".into(),
        _ if run.options.keep_in_ros => "what is kept in ROS would be created a second time".into(),
        _ if run.options.rfs => "RFS is not documented to accept `import` blocks".into(),
        _ => return true,
    };
    run.diagnostics.add(Code::BadImport, Span::ROOT, problem);
    false
}

/// `source` is what `stack` was before mapping.
pub fn take_over(stack: &mut Stack, mut source: Stack, inventory: &Inventory, run: &mut Run<'_>) {
    // Counts and conditions are compared with those of the result, which are simplified.
    simplify(&mut source);
    live::report_strangers(&source, inventory, &mut run.diagnostics);
    once::leave_out_actions(stack, &source, inventory, run);
    prune(stack, &mut run.diagnostics);
    once::remove_idle_inputs(stack, &source);
    once::ask_for_made_values(stack, run);
    once::ask_for_stack_id(stack, &source, inventory, &mut run.diagnostics);
    simplify(stack);
    prune(stack, &mut run.diagnostics);
    let complete = imports::add(stack, &source, inventory, run);
    changes::ignore(stack, &source, run);
    look_ups::spare_ignored(stack, &complete, run);
    once::remove_idle_inputs(stack, &source);
    changes::report_replacements(stack, &mut run.diagnostics);
}

/// The resources of the result that each source resource became.
fn by_origin(stack: &Stack) -> HashMap<ResourceId, Vec<(ResourceId, &Resource)>> {
    let mut made: HashMap<_, Vec<_>> = HashMap::default();
    for (id, resource) in &stack.resources {
        resource.origin.into_iter().for_each(|origin| made.entry(origin).or_default().push((*id, resource)));
    }
    made
}

/// Whether Terraform creates it, unless it is imported.
fn is_managed(resource: &Resource) -> bool {
    !is_look_up(resource) && !resource.type_name.starts_with(Resource::PROVIDER)
}

fn is_look_up(resource: &Resource) -> bool {
    resource.type_name.starts_with(Resource::DATA)
}

fn look_ups(stack: &Stack) -> HashSet<ResourceId> {
    stack.resources.iter().filter(|(_, made)| is_look_up(made)).map(|(id, _)| *id).collect()
}

/// The first of `resources` that `value` reads.
fn read_among(value: &Expr, resources: &HashSet<ResourceId>, env: &Env) -> Option<ResourceId> {
    let mut found = None;
    env.walk_deep(value, &mut |node| {
        if let Kind::Attribute(reference) = &node.kind {
            found = found.or(resources.get(&reference.resource).copied());
        }
    });
    found
}

fn imported(stack: &Stack) -> HashSet<ResourceId> {
    stack.imports.iter().map(|import| import.resource).collect()
}

/// Withdraws the findings within the declarations at `spans` that no longer apply.
fn withdraw(
    spans: &HashSet<Span>,
    is_moot: impl Fn(Code) -> bool,
    map: &SourceMap,
    diagnostics: &mut Diagnostics,
) {
    diagnostics.retain(|found| {
        let is_within = || map.ancestry(found.span).any(|holder| spans.contains(&holder));
        found.code.severity() == Severity::Error || !is_moot(found.code) || !is_within()
    });
}

fn quoted<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    names.into_iter().map(|name| format!("`{}`", name.as_ref())).collect::<Vec<_>>().join(", ")
}
