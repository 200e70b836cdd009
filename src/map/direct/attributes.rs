//! Publishes the attributes that a rule lists.

use super::parts::look_up;
use crate::catalog::Rule;
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::engine::{EmittedResource, Mapper};
use crate::report::Code;

pub(super) fn publish(id: ResourceId, rule: &Rule, emitted: &EmittedResource, cx: &mut Mapper<'_>) {
    for (attribute, target) in &rule.attributes {
        let value = match target.split_once(".0.") {
            // An optional block may be missing.
            Some((blocks, member)) if is_optional(blocks, emitted, cx) => {
                member.split('.').fold(emitted.attribute(blocks).get(0), Expr::get)
            }
            _ => emitted.attribute(target),
        };
        cx.publish(id, attribute, value);
    }
    let Some(details) = &rule.details else { return };
    let mut query = look_up(id, &details.from, cx);
    query.set("ids", emitted.attribute("id"));
    details.set.iter().for_each(|(argument, value)| query.set_value(argument, value.clone()));
    let found = cx.shared(query);
    for (attribute, target) in &details.attributes {
        cx.publish(id, attribute, found.attribute(target));
    }
}

fn is_optional(argument: &str, emitted: &EmittedResource, cx: &Mapper<'_>) -> bool {
    let schema = cx.target.schema(&cx.stack.resources[&emitted.id].type_name);
    schema
        .and_then(|schema| schema.properties.get(argument))
        .is_some_and(|field| !field.read_only && !field.required)
}

/// Warns wherever one of a rule's `approximate_attributes` is read. Runs after all rules, and before
/// references are rewritten.
pub(super) fn warn_of_approximate_reads(cx: &mut Mapper<'_>) {
    for expr in cx.stack.exprs() {
        expr.walk(&mut |node| {
            if let Kind::Attribute(read) = &node.kind
                && cx.published.get(&read.resource).is_some_and(|names| names.contains_key(&read.attribute))
                && let Some(source) = cx.sources.get(&read.resource)
                && let Some(rule) = cx.catalog.rule(cx.source, &source.type_name)
                && let Some(how) = rule.approximate_attributes.get(read.attribute.as_str())
            {
                let message =
                    format!("the `{}` of `{}` is carried over, but {how}", read.attribute, source.name);
                cx.diagnostics.add(Code::ApproximateValue, node.span, message);
            }
        });
    }
}
