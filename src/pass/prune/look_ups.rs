//! Removes the look-ups of the source that nothing in a Terraform result reads.

use crate::collections::HashSet;
use crate::ir::{Declaration, Resource, ResourceId, Stack};
use crate::report::{Code, Diagnostics};

/// `only_reads` tells a look-up from a source resource that acts by way of a data source. Gives the sources of those removed.
pub fn remove_unused(
    stack: &mut Stack,
    only_reads: impl Fn(ResourceId) -> bool,
    diagnostics: &mut Diagnostics,
) -> Vec<ResourceId> {
    let is_look_up =
        |one: &Resource| one.type_name.starts_with(Resource::DATA) && one.origin.is_some_and(&only_reads);
    if !stack.resources.values().any(is_look_up) {
        return Vec::new();
    }
    let read = stack.exprs().flat_map(|expr| expr.find_all(Declaration::read_by));
    let awaited = stack.resources.values().flat_map(|one| &one.depends_on).map(|on| on.resource.into());
    let used: HashSet<_> = read.chain(awaited).collect();
    let unused = stack.resources.extract_if(.., |id, one| is_look_up(one) && !used.contains(&(*id).into()));
    let sources = unused.filter_map(|(_, look_up)| {
        diagnostics.add(
            Code::NoEffect,
            look_up.span,
            format!("nothing in the result reads `{}`", look_up.name),
        );
        look_up.origin
    });
    sources.collect()
}
