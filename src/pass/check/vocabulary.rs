//! Types, properties and attributes that the catalog does not know. These are warnings only: the
//! services have more than any published list.

use crate::catalog::{Catalog, Field, Fields};
use crate::collections::IndexMap;
use crate::ir::{Expr, Kind, Op, Reference, Stack};
use crate::report::{Code, Diagnostics};
use crate::source::Span;

pub fn check_vocabulary(stack: &Stack, catalog: &Catalog, diagnostics: &mut Diagnostics) {
    let vocabulary = stack.vocabulary;
    for resource in stack.resources.values() {
        let name = &resource.type_name;
        match vocabulary.schema(name) {
            // Users name these themselves.
            None if name.starts_with("Custom::") || name.starts_with("MODULE::") => {}
            None if catalog.has_own(vocabulary, name) => {}
            None => {
                let unknown = diagnostics.add(
                    Code::UnknownType,
                    resource.span,
                    format!("{vocabulary} has no known type `{name}`"),
                );
                unknown.help(Catalog::advice(vocabulary));
                unknown.suggest(&vocabulary.canonical(name), vocabulary.type_names());
            }
            Some(schema) => {
                let members = resource.properties.iter().map(|(key, value)| (key.as_str(), value)).collect();
                record(name, members, &schema.properties, resource.span, diagnostics);
            }
        }
    }
    for expr in stack.exprs() {
        expr.walk(&mut |node| {
            if let Kind::Attribute(reference) = &node.kind {
                attribute(stack, reference, node.span, diagnostics);
            }
        });
    }
}

fn record(
    owner: &str,
    members: IndexMap<&str, &Expr>,
    fields: &Fields,
    span: Span,
    diagnostics: &mut Diagnostics,
) {
    for (key, value) in members.iter().filter(|_| !fields.is_empty()) {
        match fields.get(*key) {
            Some(field) => nested(key, value, field, diagnostics),
            None => {
                let message = format!("`{owner}` has no known property `{key}`");
                diagnostics.add(Code::UnknownProperty, value.span, message).suggest(key, fields.keys());
            }
        }
    }
    for (key, _) in fields.mandatory().filter(|(key, _)| !members.contains_key(key.as_str())) {
        diagnostics.add(Code::MissingProperty, span, format!("`{owner}` requires the property `{key}`"));
    }
}

fn nested(key: &str, value: &Expr, field: &Field, diagnostics: &mut Diagnostics) {
    match &value.kind {
        Kind::List(items) => items.iter().for_each(|item| nested(key, item, field, diagnostics)),
        Kind::Call(Op::If, args) => {
            args[1..].iter().for_each(|branch| nested(key, branch, field, diagnostics))
        }
        Kind::Map(entries) => {
            let members = entries.iter().filter_map(|(key, value)| Some((key.as_str()?, value))).collect();
            record(key, members, field.members(), value.span, diagnostics);
        }
        _ => {}
    }
}

fn attribute(stack: &Stack, reference: &Reference, span: Span, diagnostics: &mut Diagnostics) {
    let type_name = &stack.resources[&reference.resource].type_name;
    let Some(schema) = stack.vocabulary.schema(type_name) else { return };
    let name = &reference.attribute;
    // A nested stack offers the outputs of its template.
    let is_open =
        schema.attributes.is_empty() || schema.attributes.contains_key("*") || name.starts_with("Outputs.");
    if !is_open && name != Reference::IDENTITY && schema.attribute(name).is_none() {
        let message = format!("`{type_name}` has no known attribute `{name}`");
        diagnostics.add(Code::UnknownAttribute, span, message).suggest(name, schema.attributes.keys());
    }
}
