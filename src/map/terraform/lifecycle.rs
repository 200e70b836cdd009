//! What the `lifecycle` block of a source resource means for the resources that it has become.

use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Resource, ResourceId};
use crate::map::engine::Mapper;
use crate::report::Code;
use crate::route::Target;
use crate::source::Span;

/// For each resource, the arguments whose changes it ignores, each with its span if it is given.
pub type Ignored = HashMap<ResourceId, Vec<(String, Option<Span>)>>;

/// An argument of the result stands for an ignored one if it has that one's name or holds its value.
pub fn carry_over(ignored: &Ignored, cx: &mut Mapper<'_>) {
    let mut carried = HashSet::default();
    let is_terraform = cx.target.language() == Target::Terraform;
    for resource in cx
        .stack
        .resources
        .values_mut()
        .filter(|one| is_terraform && !one.type_name.starts_with(Resource::DATA))
    {
        let Some((id, source)) = resource.origin.and_then(|origin| cx.sources.get_key_value(&origin)) else {
            continue;
        };
        resource.is_created_first = source.is_created_first;
        let fields = cx.target.schema(&resource.type_name).map(|schema| &schema.properties);
        for (name, span) in ignored.get(id).into_iter().flatten() {
            let holds = |value: &Expr| value.any(|node| Some(node.span) == *span);
            let mut names: Vec<_> = resource
                .properties
                .iter()
                .filter(|(_, value)| holds(value))
                .map(|(own, _)| own.to_string())
                .collect();
            let has_namesake = resource.name == source.name
                && fields.and_then(|fields| fields.get(name)).is_some_and(|field| !field.read_only);
            names.extend(Some(name.clone()).filter(|_| names.is_empty() && has_namesake));
            carried.extend(names.first().map(|_| (*id, name)));
            names.retain(|name| !resource.set_once.contains(name));
            resource.set_once.extend(names);
        }
    }
    for (id, source) in cx.sources.iter().filter(|(id, _)| cx.published.contains_key(*id)) {
        let lost = ignored.get(id).into_iter().flatten().filter(|(name, _)| !carried.contains(&(*id, name)));
        let lost: Vec<_> = lost.map(|(name, _)| format!("`{name}`")).collect();
        if !lost.is_empty() {
            cx.diagnostics.add(
                Code::ApproximateValue,
                source.span,
                format!("the result does not ignore changes to {}", lost.join(", ")),
            );
        }
        if source.is_created_first && !is_terraform {
            cx.diagnostics.add(
                Code::ApproximateValue,
                source.span,
                format!("{} decides by itself whether a replacement is created first", cx.target),
            );
        }
    }
}

/// Takes the ignored arguments out of the resources, whose properties are about to get other names.
pub fn take_ignored<'s>(resources: impl Iterator<Item = (&'s ResourceId, &'s mut Resource)>) -> Ignored {
    let of_one = |(id, resource): (&ResourceId, &mut Resource)| {
        let names = std::mem::take(&mut resource.set_once).into_iter();
        (
            *id,
            names
                .map(|name| (resource.get(&name).map(|value| value.span), name))
                .map(|(span, name)| (name, span))
                .collect(),
        )
    };
    resources.filter(|(_, resource)| !resource.set_once.is_empty()).map(of_one).collect()
}
