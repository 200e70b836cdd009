//! Types that hold a list, where the provider wants a resource for each of its items.

use super::parts::{emit_each, emit_for};
use super::{Draft, attributes, rows};
use crate::collections::IndexMap;
use crate::map::engine::Mapper;

pub fn emit(draft: Draft, cx: &mut Mapper<'_>) {
    let draft = draft.filled(cx);
    attributes::publish_shared(&draft, cx);
    let Draft { id, rule, mut props, resource } = draft;
    cx.absorb(id);
    let mut made = Vec::new();
    for (list, row) in &rule.each {
        if let Some(argument) = &row.to {
            made.extend(props.take(list).and_then(|items| emit_each(resource.clone(), argument, items, cx)));
            continue;
        }
        for mut item in props.items(list, &cx.env) {
            let mut resource = resource.clone();
            rows::apply_rows(&row.properties, &IndexMap::default(), &mut item.props, &mut resource, cx);
            made.push(emit_for(resource, &item, cx));
        }
    }
    // The attributes do not come from these resources, yet their readers count on them.
    cx.awaited.extend(made.into_iter().map(|made| made.id));
}
