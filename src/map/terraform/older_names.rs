//! Deprecated names of types and arguments, which the providers still take or once took.

use ecow::EcoString;

use crate::collections::HashMap;
use crate::ir::{Kind, Resource, Stack};
use crate::route::{Cloud, Vocabulary};

pub fn replace(stack: &mut Stack) {
    let cloud = stack.vocabulary.cloud();
    for resource in stack.resources.values_mut() {
        resource.type_name = current_type(&resource.type_name, cloud);
        let renamed: Vec<_> = resource
            .properties
            .keys()
            .filter_map(|old| Some((old.clone(), successor(&resource.type_name, old, cloud)?)))
            .collect();
        for (old, new) in renamed {
            let Some((position, _, value)) = resource.properties.shift_remove_full(&old) else { continue };
            match resource.properties.get_mut(&new) {
                Some(own) => *own = own.take().or_else(value),
                None => _ = resource.properties.shift_insert(position, new.clone(), value),
            }
            resource
                .set_once
                .iter_mut()
                .filter(|name| **name == old)
                .for_each(|name| *name = new.to_string());
        }
    }
    let types: HashMap<_, _> =
        stack.resources.iter().map(|(id, resource)| (*id, resource.type_name.clone())).collect();
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &mut node.kind
                && let Some(new) = successor(&types[&read.resource], &read.attribute, cloud)
            {
                read.attribute = new;
            }
        });
    }
}

pub fn current_type(written: &str, cloud: Cloud) -> EcoString {
    // Huawei's types once ended in the version of their API.
    let plain = written
        .rsplit_once("_v")
        .filter(|(_, version)| ["1", "2", "3"].contains(version) && cloud == Cloud::Huawei);
    let name = plain.map_or(written, |(plain, _)| plain);
    cloud.values("older_types").and_then(|types| types.get(name)?.as_str()).unwrap_or(name).into()
}

/// What an argument is called now, if that is another name.
fn successor(type_name: &str, argument: &str, cloud: Cloud) -> Option<EcoString> {
    let stated = cloud
        .values("older_arguments")
        .and_then(|names| names.get(&format!("{type_name}.{argument}"))?.as_str());
    if stated.is_some()
        || argument != "name"
        || cloud != Cloud::Alibaba
        || type_name.starts_with(Resource::DATA)
    {
        return stated.map(Into::into);
    }
    // `name` has given way to `vpc_name` and its like.
    let fields = &Vocabulary::Provider(cloud).schema(type_name)?.properties;
    let mut endings = type_name.match_indices('_').map(|(at, _)| format!("{}_name", &type_name[at + 1..]));
    endings
        .find(|new| fields.contains_key(new))
        .filter(|_| fields.get(argument).is_none_or(|old| old.deprecated))
        .map(Into::into)
}
