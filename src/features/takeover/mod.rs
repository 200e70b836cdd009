//! Taking over a running stack: a pass over the mapped IR that imports what exists, and keeps
//! whatever happened once from happening again. `docs/guide/taking-over.md` is its manual.
//!
//! What is particular to a provider's type is catalog data, so no mapping rule knows of this pass.

mod changes;
mod explicit;
mod ids;
mod imports;
mod live;
mod look_ups;
mod modules;
mod once;
pub mod shared;

use crate::collections::{HashMap, HashSet};
use crate::compile::{self, Callbacks, Compiled, Job, Omission, Options, Unit};
use crate::ir::{Expr, Resource, ResourceId, Stack};
use crate::map::Mapping;
use crate::map::engine::nesting::Running;
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::pass::prune::prune;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;
use crate::user_file::inventory::Inventory;

/// The boot script of a server. Changing it restarts or replaces the server.
const USER_DATA: &str = "user_data";

/// The error, if the options ask for a takeover that this route cannot make.
/// `is_code` says that the source is Terraform, or a template that only wraps it.
pub fn check_route(from: Cloud, target: Vocabulary, is_code: bool, options: &Options) -> Option<Diagnostic> {
    let problem = match from {
        _ if options.inventory.is_none() => return None,
        own if target != Vocabulary::Provider(own) => {
            format!("resources can be imported only into Terraform on their own cloud, {own}")
        }
        _ if is_code => "the source is Terraform, whose state has its resources already".into(),
        _ if options.keep_in_ros => "what is kept in ROS would be created a second time".into(),
        _ if options.rfs => "RFS is not documented to accept `import` blocks".into(),
        _ => return None,
    };
    Some(Diagnostic::new(Code::BadImport, Span::ROOT, problem))
}

/// Compiles a stack, and takes it over if the options list what runs. For a module, also gives the
/// imports that its caller has to declare.
pub fn compile(unit: Unit, job: &Job<'_>) -> (Compiled, Running) {
    let Some(inventory) = &job.options.inventory else {
        return (compile::compile(unit, job, &mut ()), Running::default());
    };
    let mut takeover =
        Takeover { job, inventory, source: Stack::new(job.target), running: Running::default() };
    let compiled = compile::compile(unit, job, &mut takeover);
    if let Some(written) = &compiled.written {
        modules::link(&mut takeover.running, &compiled.stack, written);
    }
    (compiled, takeover.running)
}

/// The callbacks that turn a compilation into a takeover.
struct Takeover<'a> {
    job: &'a Job<'a>,
    inventory: &'a Inventory,
    /// The stack before mapping.
    source: Stack,
    running: Running,
}

impl Callbacks for Takeover<'_> {
    fn before_mapping(&mut self, source: &Stack) {
        self.source = source.clone();
    }

    fn after_conforming(&mut self, stack: &mut Stack, mapping: &mut Mapping) -> (Vec<Omission>, Diagnostics) {
        // Counts and conditions are compared between the two.
        simplify(&mut self.source);
        simplify(stack);
        let (source, inventory, job) = (&self.source, self.inventory, self.job);
        let mut diagnostics = Diagnostics::default();
        let found = &mut diagnostics;
        if !job.options.is_applied {
            live::report_undeclared(source, inventory, found);
        }
        let is_old = |origin: ResourceId| {
            !job.options.is_applied || inventory.entries.contains_key(source.resources[&origin].name.as_str())
        };
        let actions = once::leave_out_actions(stack, source, inventory, &is_old, found);
        prune(stack, found);
        once::remove_unused_inputs(stack, source);
        mapping.absorbed.extend(once::ask_for_generated_values(stack, &is_old, found));
        once::ask_for_stack_id(stack, source, inventory, found);
        simplify(stack);
        prune(stack, found);
        let on_imports = &mut Diagnostics::default();
        let imported = imports::add(stack, source, inventory, job, on_imports);
        changes::ignore(stack, source, job, found);
        let look_ups = look_ups::replace_ignored(stack, &imported.complete, &mut mapping.absorbed, found);
        changes::report_replacements(stack, on_imports);
        match job.options.is_applied {
            true => stack.imports.clear(),
            false => found.append(std::mem::take(on_imports)),
        }
        once::remove_unused_inputs(stack, source);
        self.running.outputs = imported.known_outputs;

        mapping.absorbed.extend(&actions);
        let actions = Omission::Actions(actions.iter().map(|id| source.resources[id].span).collect());
        (
            vec![actions, Omission::Modules(imported.disabled_modules), Omission::LookUps(look_ups)],
            diagnostics,
        )
    }

    fn before_legalizing(&mut self, stack: &mut Stack) {
        if stack.is_module {
            modules::export(stack, &mut self.running);
        }
    }
}

/// The resources of the result that each source resource became.
fn by_origin(stack: &Stack) -> HashMap<ResourceId, Vec<(ResourceId, &Resource)>> {
    let mut targets: HashMap<_, Vec<_>> = HashMap::default();
    for (id, resource) in &stack.resources {
        if let Some(origin) = resource.origin {
            targets.entry(origin).or_default().push((*id, resource));
        }
    }
    targets
}

/// Whether Terraform creates it, unless it is imported.
fn is_managed(resource: &Resource) -> bool {
    !is_look_up(resource) && !resource.type_name.starts_with(Resource::PROVIDER)
}

fn is_look_up(resource: &Resource) -> bool {
    resource.type_name.starts_with(Resource::DATA)
}

fn look_up_ids(stack: &Stack) -> HashSet<ResourceId> {
    stack.resources.iter().filter(|(_, resource)| is_look_up(resource)).map(|(id, _)| *id).collect()
}

/// The first of `resources` that `value` reads.
fn read_among(value: &Expr, resources: &HashSet<ResourceId>, env: &Env) -> Option<ResourceId> {
    env.resources_in(value).into_iter().find(|id| resources.contains(id))
}

fn imported(stack: &Stack) -> HashSet<ResourceId> {
    stack.imports.iter().map(|import| import.resource).collect()
}

fn quoted<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    names.into_iter().map(|name| format!("`{}`", name.as_ref())).collect::<Vec<_>>().join(", ")
}
