//! Types that hold a list, where the provider wants a resource for each of its items.

use super::prelude::*;
use crate::collections::IndexMap;

pub fn emit(Draft { id, rule, mut props, resource, .. }: Draft, cx: &mut Mapper<'_>) {
    cx.absorb(id);
    // The only attributes are the arguments that all items share, yet their readers wait for each item.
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
