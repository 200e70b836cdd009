//! List properties for which the provider wants a resource per item: the `each` and the `parts` of a rule.

use super::prelude::*;
use crate::catalog::Part;
use crate::collections::IndexMap;

/// Emits the draft once for each item of the lists in its rule's `each`.
pub fn emit_items(Draft { id, rule, mut props, resource, .. }: Draft, cx: &mut Mapper<'_>) {
    cx.absorb(id);
    // Only the arguments that all items share can be attributes. Their readers still wait for every item.
    for (attribute, argument) in &rule.attributes {
        resource.get(argument).into_iter().for_each(|value| cx.publish(id, attribute, value));
    }
    for (list, row) in &rule.each {
        if let Some(argument) = &row.to {
            await_part(emit_each(resource.clone(), argument, props.take(list), cx), cx);
            continue;
        }
        for mut item in props.items(list, &cx.env) {
            let mut resource = resource.clone();
            rows::apply_rows(&row.properties, &IndexMap::default(), &mut item.props, &mut resource, cx);
            await_part(emit_for(resource, &item, cx), cx);
        }
    }
}

/// Emits a part of `main` for each item of the property `list`.
pub fn emit_parts(main: &EmittedResource, list: &str, part: &Part, props: &mut Props, cx: &mut Mapper<'_>) {
    let mut pattern = part_of(main, &part.to, &part.role, &part.parent, cx);
    rows::apply_rows(&IndexMap::default(), &part.set, props, &mut pattern, cx);
    let mut emitted = Vec::new();
    if let Some(argument) = &part.item {
        emitted.extend(emit_each(pattern, argument, props.take(list), cx));
    } else {
        for mut item in props.items(list, &cx.env) {
            let mut resource = pattern.clone();
            rows::apply_rows(&part.properties, &IndexMap::default(), &mut item.props, &mut resource, cx);
            emitted.push(emit_for(resource, &item, cx));
        }
    }
    emitted.into_iter().filter(|_| part.awaited).for_each(|one| await_part(one, cx));
}
