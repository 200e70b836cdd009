//! Removes the look-ups for arguments whose changes are ignored. A look-up runs at every plan, and would
//! fail once the cloud has retired the image or instance type that the stack runs on.

use heck::ToSnakeCase;

use super::{USER_DATA, look_up_ids, read_among};
use crate::catalog::Field;
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Parameter, ParameterId, Resource, ResourceId, Stack, Type};
use crate::pass::Env;
use crate::pass::prune::prune;
use crate::report::{Code, Diagnostics};
use crate::source::Span;
use crate::value::Value;

/// No cloud has an image, a size or a zone of this name, so creating a resource with it fails.
const PLACEHOLDER: &str = "set-this-to-create";

/// Replaces each such look-up by an optional input, in the `complete` resources, all of whose copies exist.
/// Returns the spans of the values, and adds the source's look-ups that nothing else reads to `absorbed`.
pub fn replace_ignored(
    stack: &mut Stack,
    complete: &HashSet<ResourceId>,
    absorbed: &mut HashSet<ResourceId>,
    diagnostics: &mut Diagnostics,
) -> HashSet<Span> {
    let (env, look_ups, mut spans) = (Env::new(stack), look_up_ids(stack), HashSet::default());
    let mut replaced: HashSet<ResourceId> = HashSet::default();
    for (_, resource) in stack.resources.iter_mut().filter(|(id, _)| complete.contains(*id)) {
        let Some(schema) = stack.vocabulary.schema(&resource.type_name) else { continue };
        for name in resource.set_once.clone().iter().filter(|name| *name != USER_DATA) {
            // A value that the defaults determine does not reach its look-up.
            let is_looked_up = |value: &&Expr| {
                read_among(value, &look_ups, &env).is_some() && env.eval_with_defaults(value).is_none()
            };
            let Some(value) = resource.properties.get(name.as_str()).filter(is_looked_up) else { continue };
            let Some(input) = schema.properties.get(name).and_then(|field| input_for(resource, name, field))
            else {
                continue;
            };
            replaced.extend(env.resources_in(value).into_iter().filter(|id| look_ups.contains(id)));
            let (id, span) = (ParameterId::fresh(), value.span);
            let message = format!("the `{name}` of `{}` is ignored, so it is not looked up", resource.name);
            let help = format!("set `{}` before Terraform creates another such resource", input.name);
            diagnostics.add(Code::NoEffect, span, message).help(help);
            spans.insert(span);
            stack.parameters.insert(id, input.into());
            resource.properties.insert(name.into(), Kind::Parameter(id).at(span));
        }
    }
    if !replaced.is_empty() {
        absorbed.extend(remove_unread(stack, &replaced, diagnostics));
    }
    spans
}

/// The input for an argument; `None` if the argument needs a value for which there is no placeholder.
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

/// Removes those of `look_ups` that nothing reads, and gives the source resources that they came from.
fn remove_unread(
    stack: &mut Stack,
    look_ups: &HashSet<ResourceId>,
    diagnostics: &mut Diagnostics,
) -> Vec<ResourceId> {
    // Pruning keeps whatever has an origin.
    let origins: HashMap<_, _> =
        look_ups.iter().filter_map(|id| Some((*id, stack.resources[id].origin.take()?))).collect();
    prune(stack, diagnostics);
    let mut removed = Vec::new();
    for (id, origin) in origins {
        match stack.resources.get_mut(&id) {
            Some(read) => read.origin = Some(origin),
            None => removed.push(origin),
        }
    }
    removed
}
