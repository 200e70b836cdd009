//! Puts the resources of a nested stack in its place.
//!
//! A move to another cloud has to see a whole stack: a rule in one template may be for a group in another. Each
//! resource remembers its [`Home`], so that a Terraform result has a module for it again.

use std::rc::Rc;

use heck::ToSnakeCase;

use crate::collections::{HashMap, HashSet};
use crate::ir::{Context, Dependency, Expr, Home, Kind, Op, Parameter, Resource, ResourceId, Stack};
use crate::map::engine::nesting::{arguments, converted};
use crate::pass::{self, Env};
use crate::report::{Code, Diagnostics};
use crate::source::Span;

pub fn move_spans(stack: &mut Stack, moved: impl Fn(Span) -> Span) {
    let move_all = |expr: &mut Expr| {
        expr.rewrite(&mut |node| {
            node.span = moved(node.span);
            if let Kind::Hole(hole) = &mut node.kind {
                hole.reason.span = moved(hole.reason.span);
            }
        })
    };
    stack.exprs_mut().for_each(move_all);
    for parameter in stack.parameters.values_mut() {
        parameter.span = moved(parameter.span);
        parameter.default.iter_mut().for_each(move_all);
        parameter.constraints.iter_mut().for_each(|constraint| constraint.span = moved(constraint.span));
    }
    let resources = stack
        .resources
        .values_mut()
        .flat_map(|one| one.depends_on.iter_mut().map(|on| &mut on.span).chain([&mut one.span]));
    let locals = stack.locals.values_mut().map(|local| &mut local.span);
    resources
        .chain(locals)
        .chain(stack.assertions.iter_mut().map(|rule| &mut rule.span))
        .for_each(|span| *span = moved(*span));
}

/// `child` is the template of the nested stack `id`.
pub fn expand(id: ResourceId, mut child: Stack, parent: &mut Stack, diagnostics: &mut Diagnostics) {
    let call = parent.resources[&id].clone();
    report_properties(&call, diagnostics);
    bind(&call, &mut child, parent, diagnostics);
    // What waits for the stack waits for those of its resources that no other waits for.
    let env = Env::without_resources(parent);
    let readers: HashSet<_> = parent
        .resources
        .iter()
        .filter(|(_, one)| env.referenced(one).contains(&id))
        .map(|(id, _)| *id)
        .collect();
    let awaited: HashSet<_> = child.declarations().flat_map(|one| child.needs(one)).collect();
    let last: Vec<_> =
        child.resources.keys().filter(|own| !awaited.contains(&(**own).into())).copied().collect();
    for (_, reader) in parent.resources.iter_mut().filter(|(id, _)| readers.contains(*id)) {
        reader.depends_on.extend(last.iter().map(|earlier| Dependency {
            resource: *earlier,
            copy: None,
            span: reader.span,
        }));
    }

    let outputs = child.outputs.iter().map(|output| {
        let exists = Op::And.combine(call.condition.iter().chain(&output.condition).cloned());
        let value = exists
            .into_iter()
            .fold(output.value.clone(), |value, exists| exists.choose(value, Expr::null(output.span)));
        (format!("Outputs.{}", output.name), value)
    });
    let outputs: HashMap<_, _> = outputs.collect();
    child.resources.values_mut().for_each(|resource| adopt(resource, id, &call));
    child.locals.values_mut().for_each(|local| local.name = format!("{}_{}", call.name, local.name));
    for rule in &mut child.assertions {
        rule.holds =
            call.condition.iter().fold(rule.holds.take(), |holds, exists| exists.clone().not().or(holds));
        rule.validates = None;
    }
    let position = parent.resources.get_index_of(&id).unwrap_or_default();
    parent.resources.splice(position..position, child.resources).for_each(drop);
    parent.locals.extend(child.locals);
    parent.assertions.extend(child.assertions);
    for expr in parent.exprs_mut() {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &node.kind
                && let Some(value) = outputs.get(read.attribute.as_str()).filter(|_| read.resource == id)
            {
                *node = Expr { span: node.span, ..value.clone() };
            }
        });
    }
    pass::prune::take_out(parent, &HashSet::from_iter([id]));
}

fn report_properties(call: &Resource, diagnostics: &mut Diagnostics) {
    for (name, value) in &call.properties {
        let (code, fate) = match name.as_str() {
            "TemplateBody" | "TemplateURL" | "TemplateId" | "Parameters" => continue,
            "TemplateVersion" | "TimeoutMins" => (Code::NoEffect, "has no effect"),
            _ => (Code::UnmappedProperty, "is not carried over"),
        };
        diagnostics.add(
            code,
            value.span,
            format!("`{name}` {fate}: the resources of the stack join those of its parent"),
        );
    }
}

/// Replaces the parameters of `child` by what `call` passes. One that needs a value becomes an input of `parent`.
fn bind(call: &Resource, child: &mut Stack, parent: &mut Stack, diagnostics: &mut Diagnostics) {
    let (env, given) = (Env::new(parent), arguments(call).map(|given| given.clone().apply(Op::JsonDecode)));
    let mut values = HashMap::default();
    for (id, parameter) in &child.parameters {
        let passed = given
            .clone()
            .map(|given| env.simplify(given.get(parameter.name.as_str())))
            .filter(|value| !value.is_nothing());
        let passed = passed.map(|value| value.map_present(|value| converted(value, &parameter.ty, &env)));
        let value =
            passed.into_iter().chain(parameter.default.clone()).reduce(Expr::or_else).unwrap_or_else(|| {
                diagnostics.add(
                    Code::NewInput,
                    call.span,
                    format!("`{}` needs `{}`", call.name, parameter.name),
                );
                parent.add_parameter(Parameter {
                    name: format!("{}{}", call.name, parameter.name),
                    ..(**parameter).clone()
                })
            });
        values.insert(*id, env.simplify(value));
    }
    let members = given
        .iter()
        .map(|given| env.simplify(given.clone()))
        .filter_map(|given| Some(given.as_fixed_map()?.to_vec()));
    for (name, value) in members
        .flatten()
        .filter(|(name, _)| child.parameters.values().all(|own| name.as_str() != Some(&own.name)))
    {
        diagnostics.add(
            Code::UnmappedProperty,
            value.span,
            format!("the nested template has no parameter `{}`", name.as_str().unwrap_or_default()),
        );
    }
    for expr in child.exprs_mut() {
        expr.rewrite(&mut |node| match node.kind {
            Kind::Parameter(id) if let Some(value) = values.get(&id) => *node = value.clone(),
            Kind::Context(Context::StackName | Context::StackId) => {
                *node = node.clone().with_value(Op::Concat, format!("-{}", call.name.to_lowercase()));
            }
            _ => {}
        });
    }
}

/// Gives a resource of the nested stack `id` what holds for all of them.
fn adopt(resource: &mut Resource, id: ResourceId, call: &Resource) {
    let (own, inner) =
        (call.name.to_snake_case(), resource.home.as_ref().and_then(|home| home.module.clone()));
    let label = resource.home.as_ref().map_or(resource.name.clone(), |home| home.label.clone());
    resource.name = format!("{}_{}", call.name, resource.name).into();
    let module = inner.map_or(own.clone(), |inner| format!("{own}_{inner}"));
    resource.home = Some(Rc::new(Home { module: Some(module.into()), label, name: resource.name.clone() }));
    resource.origin = Some(id);
    call.condition.iter().for_each(|exists| resource.require(exists.clone()));
    resource.depends_on.extend(call.depends_on.iter().cloned());
    resource.retain = resource.retain.take().or(call.retain.clone());
}
