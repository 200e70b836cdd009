//! What follows from the references between resources.

use std::cell::{LazyCell, OnceCell};

use crate::collections::{HashSet, IndexMap};
use crate::ir::{Expr, Kind, Resource, ResourceId, Stack};
use crate::pass::Env;

/// Keeps the search linear in the size of a stack; a dependency that it misses is merely written out.
const MAX_SEARCH: usize = 64;

/// Leaves `depends_on` only where no reference, and no other dependency, implies it.
pub fn drop_implied_dependencies(stack: &mut Stack) {
    let (env, resources) = (Env::without_resources(stack), &stack.resources);
    // A reference into or out of a module orders only a part of it.
    let is_module = |id: &ResourceId| resources[id].type_name == Resource::MODULE;
    let find_referenced = |id: &ResourceId| {
        let (resource, mut found) = (&resources[id], Vec::new());
        for expr in resource.condition.iter().chain(&resource.count).chain(resource.properties.values()) {
            env.walk_deep(expr, &mut |node| {
                if let Kind::Attribute(reference) = &node.kind
                    && !is_module(id)
                    && !is_module(&reference.resource)
                {
                    found.push(reference.resource);
                }
            });
        }
        found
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
            let mut pending: Vec<_> = referenced(*id).chain(explicit(*id).flat_map(before)).collect();
            let mut reached: HashSet<_> = pending.iter().copied().collect();
            while let Some(next) = pending.pop().filter(|_| reached.len() < MAX_SEARCH) {
                pending.extend(before(next).filter(|earlier| reached.insert(*earlier)));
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
    let env = LazyCell::new(|| Env::new(stack));
    let is_secret = |expr: &Expr| {
        let (mut pending, mut seen) = (vec![expr], HashSet::default());
        let mut found = false;
        while let Some(expr) = pending.pop() {
            found |= env.is_secret(expr);
            env.walk_deep(expr, &mut |node| match &node.kind {
                Kind::Attribute(reference) if seen.insert((reference.resource, &reference.attribute)) => {
                    let resource = &stack.resources[&reference.resource];
                    let field = env
                        .resource(reference.resource)
                        .schema()
                        .and_then(|schema| schema.attribute(&reference.attribute));
                    // The provider does not mark what it reads from the secret store, so we do.
                    let is_decrypted = resource.properties.contains_key("with_decryption");
                    found |= is_decrypted
                        || field.is_some_and(|field| {
                            field.sensitive || field.members().values().any(|member| member.sensitive)
                        });
                    pending.extend(resource.properties.get(&reference.attribute));
                }
                _ => {}
            });
        }
        found
    };
    let secrets: Vec<_> = stack.outputs.iter().map(|output| output.exprs().any(is_secret)).collect();
    stack.outputs.iter_mut().zip(secrets).for_each(|(output, is_secret)| output.is_secret |= is_secret);
}
