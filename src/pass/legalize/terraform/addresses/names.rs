//! The name of a resource that stands for one item of a list, such as `web_ingress_tcp_443_anywhere`.

use heck::ToSnakeCase;

use super::labels::Labels;
use crate::collections::{HashMap, IndexMap, IndexSet};
use crate::ir::{Expr, Kind, Portion, Resource, ResourceId};

/// In bytes, for one value. A longer one is cut, and twins that this makes are numbered.
const MAX_LABEL: usize = 48;

/// The resources whose names change.
pub fn of_items(labels: &Labels<'_>) -> Vec<(ResourceId, String)> {
    let mut by_name: IndexMap<_, Vec<_>> = IndexMap::default();
    for (id, resource) in &labels.stack.resources {
        let name = match resource.portion {
            _ if resource.type_name.starts_with(Resource::DATA) => continue,
            Portion::Whole => resource.name.to_string(),
            Portion::Part | Portion::Items if labels.listed_identity(resource).is_none() => {
                resource.name.to_string()
            }
            _ => extended(&resource.name, labels.identity(resource), labels),
        };
        by_name.entry((resource.origin, &resource.type_name, name)).or_default().push((*id, resource));
    }
    let mut names = Vec::new();
    for ((.., name), twins) in by_name {
        match twins[..] {
            [(_, only)] if only.name == name => {}
            [(id, _)] => names.push((id, name)),
            _ => names.extend(told_apart(&name, twins, labels)),
        }
    }
    names
}

/// Items with the same name are named after the other arguments in which they differ. Where that does
/// not help either, they are numbered in the order of their content.
fn told_apart(
    name: &str,
    mut twins: Vec<(ResourceId, &Resource)>,
    labels: &Labels<'_>,
) -> Vec<(ResourceId, String)> {
    twins.sort_by_cached_key(|(_, twin)| content(twin, labels));
    let mut differing = IndexSet::default();
    for pair in twins.windows(2) {
        let [one, other] = [0, 1].map(|at| &pair[at].1.properties);
        differing.extend(one.keys().chain(other.keys()).filter(|key| one.get(*key) != other.get(*key)));
    }
    let schema = labels.stack.vocabulary.schema(&twins[0].1.type_name);
    differing.retain(|key| {
        schema
            .and_then(|schema| schema.properties.get(key.as_str()))
            .is_some_and(|field| field.replaces && !field.sensitive)
    });
    let mut numbers: HashMap<String, usize> = HashMap::default();
    let named = twins.iter().map(|(id, twin)| {
        let name = extended(name, differing.iter().filter_map(|key| twin.properties.get(*key)), labels);
        let number = numbers.entry(name.clone()).and_modify(|number| *number += 1).or_insert(1);
        (*id, if *number == 1 { name } else { format!("{name}_{number}") })
    });
    named.collect()
}

/// `name` with the labels of `values` that it does not have yet.
fn extended<'e>(name: &str, values: impl IntoIterator<Item = &'e Expr>, labels: &Labels<'_>) -> String {
    let words = labels.stack.vocabulary.cloud().values("name_words");
    let mut name = name.to_snake_case();
    // What differs between the copies is in their keys.
    let values = values.into_iter().filter(|value| !value.reads_copy_index());
    for label in values.flat_map(|value| labels.of(value)) {
        let label = words.and_then(|words| words.get(&label)?.as_str()).unwrap_or(single_port(&label));
        let label = label[..label.floor_char_boundary(MAX_LABEL)].to_snake_case();
        match label.split_once('_') {
            _ if label.is_empty() || format!("_{name}_").contains(&format!("_{label}_")) => {}
            Some((first, rest)) if name.ends_with(&format!("_{first}")) => name = format!("{name}_{rest}"),
            _ => name = format!("{name}_{label}"),
        }
    }
    name
}

/// `22` for the range `22/22`.
fn single_port(text: &str) -> &str {
    text.split_once(['/', '-']).filter(|(first, last)| first == last).map_or(text, |(first, _)| first)
}

fn content(resource: &Resource, labels: &Labels<'_>) -> Vec<Vec<String>> {
    let described = |expr: &Expr| {
        let mut words = Vec::new();
        expr.walk(&mut |node| match &node.kind {
            Kind::Call(op, _) => words.push(op.to_string()),
            Kind::Local(id) => words.push(labels.stack.locals[id].name.clone()),
            Kind::Scalar(_) | Kind::Parameter(_) | Kind::Attribute(_) => words.extend(labels.of(node)),
            _ => {}
        });
        words
    };
    resource.properties.values().chain(&resource.condition).map(described).collect()
}
