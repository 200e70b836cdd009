//! The last look before a backend: whatever fails here is a fault of stackshift, not of the input.

use super::check::describe_cycle;
use crate::catalog::{Field, Fields};
use crate::ir::{Expr, Kind, Op, Resource, Stack};
use crate::report::{Code, Diagnostics};
use crate::source::Span;

pub fn verify(stack: &Stack, diagnostics: &mut Diagnostics) {
    let mut faults = Vec::new();
    stack.resources.values().for_each(|resource| declaration(stack, resource, &mut faults));
    for expr in stack.exprs() {
        expr.walk(&mut |node| faults.extend(reference_fault(stack, node).map(|fault| (node.span, fault))));
    }
    if faults.is_empty() {
        let graph = stack.graph();
        let cycle = graph.back_edges().next().map(|edge| describe_cycle(stack, &graph, edge));
        faults.extend(cycle.map(|cycle| (Span::ROOT, format!("a cycle, as {cycle}"))));
    }
    for (span, fault) in faults {
        let error = diagnostics.add(Code::Internal, span, format!("the result would have held {fault}"));
        error.help("this is a bug in stackshift, not in the template; please report it");
    }
}

fn declaration(stack: &Stack, resource: &Resource, faults: &mut Vec<(Span, String)>) {
    if resource.depends_on.iter().any(|dependency| !stack.resources.contains_key(&dependency.resource)) {
        faults.push((resource.span, "a dependency on nothing".into()));
    }
    match stack.vocabulary.schema(&resource.type_name) {
        _ if resource.type_name == Resource::MODULE || stack.is_cloud_provider(resource) => {}
        Some(schema) => {
            let members: Vec<_> =
                resource.properties.iter().map(|(name, value)| (name.as_str(), value)).collect();
            // ROS publishes no properties for a few types, such as `ALIYUN::RandomString`.
            if !(schema.partial && schema.properties.is_empty()) {
                record(&members, &schema.properties, resource.span, faults);
            }
        }
        None => faults.push((resource.span, format!("the unknown type `{}`", resource.type_name))),
    }
}

fn reference_fault(stack: &Stack, node: &Expr) -> Option<String> {
    let is_dangling = match &node.kind {
        Kind::Parameter(id) => !stack.parameters.contains_key(id),
        Kind::Local(id) => !stack.locals.contains_key(id),
        Kind::Attribute(reference) => match stack.resources.get(&reference.resource) {
            Some(resource) => {
                let field = stack.vocabulary.schema(&resource.type_name)?.attribute(&reference.attribute);
                let is_sound = field.is_some_and(|field| !field.unattested);
                return (!is_sound).then(|| format!("the unknown attribute `{}`", reference.attribute));
            }
            None => true,
        },
        Kind::Hole(_) => true,
        _ => false,
    };
    is_dangling.then(|| "a reference to nothing".into())
}

fn record(members: &[(&str, &Expr)], fields: &Fields, span: Span, faults: &mut Vec<(Span, String)>) {
    for (name, value) in members {
        match fields.get(*name) {
            Some(field) if !field.read_only && !field.unattested => nested(value, field, faults),
            _ => faults.push((value.span, format!("the unknown property `{name}`"))),
        }
    }
    let missing = fields.mandatory().filter(|(name, _)| members.iter().all(|(given, _)| given != name));
    faults.extend(missing.map(|(name, _)| (span, format!("no `{name}`, which is required"))));
}

fn nested(value: &Expr, field: &Field, faults: &mut Vec<(Span, String)>) {
    match &value.kind {
        _ if field.members().is_empty() => {}
        Kind::List(items) | Kind::Call(Op::Blocks, items) => {
            items.iter().for_each(|item| nested(item, field, faults))
        }
        Kind::Call(Op::If, args) => args[1..].iter().for_each(|branch| nested(branch, field, faults)),
        Kind::For(each) => nested(&each.body, field, faults),
        Kind::Map(entries) => {
            let members: Vec<_> =
                entries.iter().filter_map(|(key, value)| Some((key.as_str()?, value))).collect();
            record(&members, field.members(), value.span, faults);
        }
        _ => {}
    }
}
