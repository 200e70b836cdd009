//! What follows from the references between resources.

use std::cell::OnceCell;

use crate::collections::{HashSet, IndexMap};
use crate::ir::{Kind, Resource, ResourceId, Stack, reachable};
use crate::pass::Env;

/// Keeps the search linear in the size of a stack; a dependency that it misses is merely written out.
const MAX_SEARCH: usize = 64;

/// Leaves `depends_on` only where no reference, and no other dependency, implies it.
pub fn drop_implied_dependencies(stack: &mut Stack) {
    let (env, resources) = (Env::without_resources(stack), &stack.resources);
    // A reference into or out of a module orders only a part of it.
    let is_module = |id: &ResourceId| resources[id].type_name == Resource::MODULE;
    let find_referenced = |id: &ResourceId| {
        let resource = &resources[id];
        let exprs = resource.condition.iter().chain(&resource.count).chain(resource.properties.values());
        let read = exprs.flat_map(|expr| env.resources_in(expr));
        read.filter(|read| !is_module(id) && !is_module(read)).collect::<Vec<_>>()
    };
    let known: IndexMap<_, _> = resources.keys().map(|id| (*id, OnceCell::new())).collect();
    let referenced = |id: ResourceId| known[&id].get_or_init(|| find_referenced(&id)).iter().copied();
    let explicit = |id: ResourceId| resources[&id].depends_on.iter().map(|on| on.resource);
    let before = |id: ResourceId| referenced(id).chain(explicit(id));
    let implied: Vec<HashSet<_>> = (resources.iter())
        .map(|(id, resource)| {
            if resource.depends_on.is_empty() {
                return HashSet::default();
            }
            let starts = || referenced(*id).chain(explicit(*id).flat_map(before));
            let (mut reached, mut search) = (HashSet::from_iter(starts()), reachable(starts(), before));
            while reached.len() < MAX_SEARCH
                && let Some(next) = search.next()
            {
                reached.extend(before(next));
            }
            explicit(*id).filter(|on| reached.contains(on)).collect()
        })
        .collect();
    for (resource, mut implied) in stack.resources.values_mut().zip(implied) {
        // Terraform orders whole resources, not their copies.
        resource.depends_on.iter_mut().for_each(|on| on.copy = None);
        resource.depends_on.retain(|on| implied.insert(on.resource));
    }
}

/// Terraform refuses an output that derives from anything sensitive unless it is marked too.
pub fn mark_secret_outputs(stack: &mut Stack) {
    let env = Env::without_resources(stack);
    let attributes_in = |expr| {
        let mut found = Vec::new();
        env.walk_deep(expr, &mut |node| {
            if let Kind::Attribute(reference) = &node.kind {
                found.push((reference.resource, reference.attribute.as_str()));
            }
        });
        found
    };
    // An attribute that is also an argument has that argument's value.
    let argument = |(id, name): (ResourceId, &str)| stack.resources[&id].properties.get(name);
    let is_sensitive = |(id, name): (ResourceId, &str)| {
        let field = stack
            .vocabulary
            .schema(&stack.resources[&id].type_name)
            .and_then(|schema| schema.attribute(name));
        field.is_some_and(|field| field.sensitive || field.members().values().any(|member| member.sensitive))
            // The provider does not mark what it reads from the secret store.
            || stack.resources[&id].properties.contains_key("with_decryption")
            || argument((id, name)).is_some_and(|value| env.is_secret(value))
    };
    let is_secret = |expr| {
        let further = |attribute| argument(attribute).map(attributes_in).unwrap_or_default();
        env.is_secret(expr) || reachable(attributes_in(expr), further).any(is_sensitive)
    };
    let secrets: Vec<_> = stack.outputs.iter().map(|output| output.exprs().any(is_secret)).collect();
    stack.outputs.iter_mut().zip(secrets).for_each(|(output, is_secret)| output.is_secret |= is_secret);
}
