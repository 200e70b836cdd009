//! Gives each resource of the result its imports, or says that `apply` creates it.

use super::ids::{Ids, exists, for_all, of_copy};
use super::live::{Live, Matcher};
use super::{by_origin, is_managed, modules, quoted};
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::compile::Job;
use crate::ir::{Expr, Import, Instance, Resource, ResourceId, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::source::Span;
use crate::user_file::inventory::Inventory;

const GIVE_VALUES: &str = "give the parameter values of the running stack";

/// What [`add`] has found out about the stack.
pub struct Imported {
    /// The resources of which all copies run.
    pub complete: HashSet<ResourceId>,
    /// The spans of the nested stacks that do not run, and that the defaults do not create.
    pub disabled_modules: HashSet<Span>,
    /// The outputs that are known before anything is applied, by name.
    pub known_outputs: HashMap<String, Expr>,
}

/// Sets the imports of `stack`, and reports the resources that get none.
pub fn add(
    stack: &mut Stack,
    source: &Stack,
    inventory: &Inventory,
    job: &Job<'_>,
    diagnostics: &mut Diagnostics,
) -> Imported {
    let env = Env::new(stack);
    let matcher =
        Matcher { dialect: source.vocabulary, stack, env: &env, inventory, catalog: &job.options.catalog };
    let (mut targets, mut live) = (by_origin(stack), HashMap::default());
    for (origin, declared) in &source.resources {
        let mut targets = targets.remove(origin).unwrap_or_default();
        targets.retain(|(_, resource)| is_managed(resource));
        if !targets.is_empty() {
            live.insert(*origin, matcher.live(declared, &targets, diagnostics));
        }
    }
    let ids = Ids::new(stack, &env, job.nesting, &live);

    let (mut imports, mut complete, mut disabled_modules) =
        (Vec::new(), HashSet::default(), HashSet::default());
    // Resources that are created for one reason share a finding.
    let mut created: IndexMap<_, Vec<&Resource>> = IndexMap::default();
    for (id, resource) in stack.resources.iter().filter(|(_, resource)| is_managed(resource)) {
        if stack.vocabulary.adoption(&resource.type_name).is_some_and(|adoption| adoption.state_only) {
            let message = format!("`apply` creates a {}, which exists only in the state", resource.type_name);
            diagnostics.add(Code::NoEffect, resource.span, message);
        } else if resource.type_name == Resource::MODULE {
            let (own, would_create) = modules::imports(*id, resource, &ids);
            imports.extend(own);
            if ids.live(*id).is_err() && exists(resource, &env) == Some(false) {
                disabled_modules.insert(resource.span);
            } else {
                diagnostics.append(would_create);
            }
        } else {
            match ids.of(*id).and_then(|import_id| Ok((import_id, ids.live(*id)?))) {
                Ok((import_id, live)) => {
                    report_mismatches(*id, resource, live, &env, diagnostics);
                    imports.extend(imports_of(*id, resource, import_id, live, &env));
                    complete.extend((!live.copies.contains(&None)).then_some(*id));
                }
                Err(why) => created.entry((resource.origin, why)).or_default().push(resource),
            }
        }
    }
    for ((origin, why), resources) in created {
        let owner = origin.map_or(resources[0], |origin| &source.resources[&origin]);
        let is_listed = origin.is_some_and(|origin| live[&origin].is_ok());
        report_created(owner, &resources, &why, is_listed, &env, diagnostics);
    }
    let outputs = stack.outputs.iter().filter(|output| output.condition.is_none());
    let known_outputs =
        outputs.filter_map(|output| Some((output.name.clone(), ids.resolve(&output.value).ok()?))).collect();
    stack.imports = imports;
    report_duplicates(stack, &env, diagnostics);
    report_secret_ids(stack, &env, diagnostics);
    Imported { complete, disabled_modules, known_outputs }
}

/// A copy that is listed is imported whatever the variables say, so that wrong ones fail the plan
/// instead of leaving it out. The imports of unlisted targets follow the variables.
fn imports_of(target: ResourceId, resource: &Resource, id: Expr, live: &Live, env: &Env) -> Vec<Import> {
    let is_never = |condition: &Expr| env.constant(condition) == Some(false.into());
    if resource.condition.as_ref().is_some_and(is_never) {
        return Vec::new();
    }
    let condition = live.own_condition(resource);
    let import = |instance, id: Expr| {
        let (span, is_list) = (id.span, instance == Instance::Each || condition.is_some());
        let id = if is_list && instance != Instance::Each { Expr::list([id], span) } else { id };
        let id = condition
            .into_iter()
            .fold(id, |ids, condition| condition.clone().choose(ids, Expr::list([], span)));
        Import { resource: target, instance, inner: Vec::new(), id: env.simplify(id), is_list }
    };
    match &resource.count {
        None if resource.condition.is_none() => vec![import(Instance::Only, id)],
        None => vec![import(Instance::At(0), id)],
        Some(count) if resource.count != live.count => vec![import(Instance::Each, for_all(count, id))],
        Some(_) => (0..live.copies.len())
            .filter(|copy| live.copies[*copy].is_some())
            .map(|copy| import(Instance::At(copy), of_copy(copy, &id)))
            .collect(),
    }
}

/// Reports where the running copies are not the ones that the variables' defaults ask for.
fn report_mismatches(
    id: ResourceId,
    resource: &Resource,
    live: &Live,
    env: &Env,
    diagnostics: &mut Diagnostics,
) {
    let Resource { name, span, type_name, .. } = resource;
    let condition = resource.condition.as_ref().filter(|_| resource.condition == live.condition);
    if condition.is_some_and(|condition| env.eval_with_defaults(condition) == Some(false.into())) {
        let message = format!("`{name}` is running, but its condition is false by the defaults");
        diagnostics.add(Code::ImportConflict, *span, message).help(GIVE_VALUES);
    }
    let missing = (0..live.copies.len()).filter(|copy| live.copies[*copy].is_none());
    let missing: Vec<_> = missing.map(|copy| format!("{name}[{copy}]")).collect();
    if !missing.is_empty() {
        let message = format!(
            "`apply` would create {} ({type_name}): the import file has no such running copy",
            quoted(missing)
        );
        diagnostics.add(Code::WouldCreate, *span, message).help(GIVE_VALUES);
    }
    let own = live.owners.iter().find(|(owner, _)| *owner == id);
    let named =
        own.and_then(|(_, part)| resource.properties.get(*part)).filter(|value| !env.is_secret(value));
    if let (Some(named), [Some(listed)]) =
        (named.and_then(|value| env.eval_with_defaults(value)?.to_text()), &live.copies[..])
        && named != *listed
    {
        let message =
            format!("`apply` would rename or replace `{name}`: it runs as `{listed}`, not `{named}`");
        diagnostics.add(Code::WouldReplace, *span, message).help(GIVE_VALUES);
    }
}

fn report_created(
    owner: &Resource,
    resources: &[&Resource],
    why: &str,
    is_listed: bool,
    env: &Env,
    diagnostics: &mut Diagnostics,
) {
    let mut types: Vec<_> = resources.iter().map(|resource| resource.type_name.as_str()).collect();
    types.dedup();
    let what = format!("`{}` ({})", owner.name, types.join(", "));
    let exist: Vec<_> = resources.iter().map(|resource| exists(resource, env)).collect();
    let (code, message) = if exist.iter().all(|exists| *exists == Some(false)) {
        (Code::NoEffect, format!("{what} is not imported, and the defaults do not create it"))
    } else if is_listed || exist.contains(&Some(true)) {
        (Code::WouldCreate, format!("`apply` would create {what}: {why}"))
    } else {
        (Code::ImportMismatch, format!("`apply` would create {what} if its condition holds: {why}"))
    };
    let finding = diagnostics.add(code, owner.span, message);
    match code {
        Code::NoEffect => finding,
        _ if is_listed => finding.help("write an `import` block for it, or take it out of the result"),
        _ => finding.help("if it exists, add its name and id to a map, and import that file too"),
    };
}

/// Two addresses for one object would undo each other's changes, and destroying either destroys both.
fn report_duplicates(stack: &Stack, env: &Env, diagnostics: &mut Diagnostics) {
    let mut seen = HashSet::default();
    for import in stack.imports.iter().filter(|import| import.inner.is_empty()) {
        let Resource { name, type_name, span, .. } = &stack.resources[&import.resource];
        if let Some(id) = env.constant(&import.id).and_then(|id| id.to_text())
            && !seen.insert((type_name, id.clone()))
        {
            let message = format!("`{name}` is imported as `{id}`, and so is another {type_name}");
            diagnostics.add(Code::ImportConflict, *span, message).help("keep one of them in the result");
        }
    }
}

/// Terraform shows every import id.
fn report_secret_ids(stack: &Stack, env: &Env, diagnostics: &mut Diagnostics) {
    for import in stack.imports.iter().filter(|import| env.is_secret(&import.id)) {
        let Resource { name, span, .. } = &stack.resources[&import.resource];
        let message = format!("an import id of `{name}` contains a secret, which the plan will show");
        diagnostics.add(Code::SecretExposure, *span, message).help("keep that plan out of shared logs");
    }
}
