//! `requirements`: whether a reference alone orders two nodes is unknown, so each is stated twice.

use super::Printer;
use crate::back::document::Tree;
use crate::collections::IndexSet;
use crate::ir::{Expr, Kind, Resource, ResourceId};

/// The key of a requirement that no property holds.
const ORDER_ONLY: &str = "dependency";

impl Printer<'_> {
    pub(super) fn requirements(&self, resource: &Resource) -> Tree {
        let mut links = IndexSet::default();
        for (name, value) in &resource.properties {
            collect(value, name, &mut links);
        }
        for dependency in &resource.depends_on {
            if links.iter().all(|(_, node)| *node != dependency.resource) {
                links.insert((ORDER_ONLY.to_owned(), dependency.resource));
            }
        }
        let requirement = |(key, node): &(String, ResourceId)| {
            Tree::call(key, Tree::call("node", self.names.resources[node].as_str()))
        };
        links.iter().map(requirement).collect()
    }
}

/// Finds each node that `value` reads, under the dotted path of its property, which has no list index.
fn collect(value: &Expr, path: &str, links: &mut IndexSet<(String, ResourceId)>) {
    match &value.kind {
        Kind::Attribute(reference) => drop(links.insert((path.to_owned(), reference.resource))),
        Kind::Map(entries) => {
            for (key, member) in entries {
                collect(member, &format!("{path}.{}", key.as_str().unwrap_or_default()), links);
            }
        }
        _ => value.each_child(|child| collect(child, path, links)),
    }
}
