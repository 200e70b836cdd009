//! A look-up runs at every plan, and fails it once the cloud has retired what the stack was made of.
//! An argument whose changes are ignored needs none.

use heck::ToSnakeCase;

use super::changes::USER_DATA;
use super::{look_ups, read_among, withdraw};
use crate::catalog::Field;
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Parameter, ParameterId, Resource, ResourceId, Stack, Type};
use crate::pass::Env;
use crate::pass::prune::prune;
use crate::report::Code;
use crate::run::Run;
use crate::value::Value;

/// No cloud has an image, a size or a zone of this name, so creating a resource with it fails.
const PLACEHOLDER: &str = "set-this-to-create";

/// Puts an optional input in the place of each such look-up. Of the `complete` resources no copy is created.
pub fn spare_ignored(stack: &mut Stack, complete: &HashSet<ResourceId>, run: &mut Run<'_>) {
    let (env, look_ups, mut spans) = (Env::new(stack), look_ups(stack), HashSet::default());
    let mut spared: HashSet<ResourceId> = HashSet::default();
    for (_, resource) in stack.resources.iter_mut().filter(|(id, _)| complete.contains(*id)) {
        let Some(schema) = stack.vocabulary.schema(&resource.type_name) else { continue };
        for name in resource.set_once.clone().iter().filter(|name| *name != USER_DATA) {
            // A value that the defaults settle does not reach its look-up.
            let is_looked_up = |value: &&Expr| {
                read_among(value, &look_ups, &env).is_some() && env.eval_with_defaults(value).is_none()
            };
            let Some(value) = resource.properties.get(name.as_str()).filter(is_looked_up) else { continue };
            let Some(input) = schema.properties.get(name).and_then(|field| input_for(resource, name, field))
            else {
                continue;
            };
            env.walk_deep(value, &mut |node| {
                if let Kind::Attribute(reference) = &node.kind {
                    spared.extend(look_ups.get(&reference.resource));
                }
            });
            let (id, span) = (ParameterId::fresh(), value.span);
            let message = format!("the `{name}` of `{}` is ignored, so it is not looked up", resource.name);
            let help = format!("set `{}` before Terraform creates another such resource", input.name);
            run.diagnostics.add(Code::NoEffect, span, message).help(help);
            spans.insert(span);
            stack.parameters.insert(id, input.into());
            resource.properties.insert(name.into(), Kind::Parameter(id).at(span));
        }
    }
    if !spared.is_empty() {
        withdraw(&spans, |code| code == Code::Lookup, &run.document.map, &mut run.diagnostics);
        remove_unread(stack, &spared, run);
    }
}

/// There is none if the argument needs a value that no placeholder can stand for.
fn input_for(resource: &Resource, argument: &str, field: &Field) -> Option<Parameter> {
    let placeholder = match field.ty() {
        ty if ty == Type::STRING && field.violation(&PLACEHOLDER.into()).is_none() => PLACEHOLDER.into(),
        ty if ty == Type::list(Type::STRING) && !field.restricts() => vec![Value::from(PLACEHOLDER)].into(),
        _ if field.block || field.required => return None,
        _ if field.exactly_one_of.is_empty() && field.at_least_one_of.is_empty() => Value::Null,
        _ => return None,
    };
    let Resource { name, span, .. } = resource;
    let description = format!("The `{argument}` to create `{name}` with. The one that runs keeps its own.");
    let input =
        Parameter::input(format!("{name} {argument}").to_snake_case(), field.ty(), description, *span);
    Some(Parameter { default: Some(Expr::literal(placeholder, *span)), ..input })
}

/// Pruning keeps what the template declares, so these look-ups go without their origin for that long.
fn remove_unread(stack: &mut Stack, look_ups: &HashSet<ResourceId>, run: &mut Run<'_>) {
    let origins: HashMap<_, _> =
        look_ups.iter().filter_map(|id| Some((*id, stack.resources[id].origin.take()?))).collect();
    prune(stack, &mut run.diagnostics);
    for (id, origin) in origins {
        match stack.resources.get_mut(&id) {
            Some(read) => read.origin = Some(origin),
            None => _ = run.absorbed.insert(origin),
        }
    }
}
