//! Terraform allows imports only in the root module, so those of a nested stack move to its parent.

use heck::ToSnakeCase;

use super::ids::{Ids, Obstacle, ask_for, for_all};
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Import, Instance, Kind, ParameterId, Resource, ResourceId, Stack};
use crate::map::engine::nesting::{Module, Running};
use crate::pass::Env;
use crate::pass::legalize::by_key;
use crate::report::{Code, Diagnostics};
use crate::value::Value;

/// Takes the imports out of a nested stack. They and the `outputs` that are known then read only its parameters.
pub fn export(stack: &mut Stack, mut outputs: HashMap<String, Expr>) -> Running {
    let env = Env::new(stack);
    let mut imports = std::mem::take(&mut stack.imports);
    let ids = imports.iter_mut().map(|import| &mut import.id);
    ids.chain(outputs.values_mut()).for_each(|expr| detach(expr, stack, &env));
    Running { imports, outputs, variables: HashMap::default() }
}

/// The parent sees neither the locals of a module nor its look-ups.
fn detach(expr: &mut Expr, stack: &Stack, env: &Env) {
    *expr = env.resolve(expr).clone();
    if let Kind::Attribute(reference) = &expr.kind {
        let read = &stack.resources[&reference.resource];
        let input = ask_for(read, &reference.attribute, env.resource(reference.resource).schema());
        *expr = match (&reference.copy, &read.count) {
            (Some(copy), _) => input.substitute(&Kind::CopyIndex, copy),
            (None, Some(count)) => for_all(count, input),
            (None, None) => input,
        };
    }
    expr.each_child_mut(|child| detach(child, stack, env));
}

/// Gives what was exported the names that it has within the module, once that is written.
pub fn link(
    running: &mut Running,
    stack: &Stack,
    addresses: &IndexMap<ResourceId, String>,
    variables: &HashMap<ParameterId, String>,
) {
    let env = Env::new(stack);
    for import in &mut running.imports {
        if let (Some(each), Instance::Each) = (&stack.resources[&import.resource].for_each, import.instance) {
            import.id = by_key(import.id.take(), &each.keys);
            detach(&mut import.id, stack, &env);
        }
        import.inner.insert(0, (addresses[&import.resource].clone(), import.instance));
    }
    let defaults = stack.parameters.iter().map(|(id, parameter)| (id, parameter.default_value()));
    running.variables = defaults.map(|(id, default)| (*id, (variables[id].clone(), default))).collect();
}

/// The imports of the module that `call` calls, in its caller's terms.
pub fn imports(id: ResourceId, call: &Resource, ids: &Ids<'_>, diagnostics: &mut Diagnostics) -> Vec<Import> {
    let Resource { name, span, .. } = call;
    let Some(module) = ids.module(call) else { return Vec::new() };
    if call.count.is_some() {
        let message =
            format!("`apply` would create all that is in `{name}`: a stack with a count is not imported");
        diagnostics.add(Code::WouldCreate, *span, message).help("write `import` blocks for each copy");
    }
    let instance = if call.condition.is_some() { Instance::At(0) } else { Instance::Only };
    let mut imports = Vec::new();
    for import in module.running.imports.iter().filter(|_| call.count.is_none()) {
        match lifted(&import.id, module, call, ids) {
            Ok(lifted) => imports.push(Import { resource: id, instance, id: lifted, ..import.clone() }),
            Err(new) => {
                let path: Vec<_> = import.inner.iter().map(|(address, _)| address.as_str()).collect();
                let path = path.join(".");
                let message = format!(
                    "`apply` would create {path} in `{name}`: it refers to `{new}`, which is not imported"
                );
                diagnostics.add(Code::WouldCreate, *span, message);
            }
        }
    }
    imports
}

/// An output of the module in its caller's terms, if the inventory settles it.
pub fn output(
    attribute: &str,
    module: &Module,
    call: &Resource,
    ids: &Ids<'_>,
) -> Result<Option<Expr>, Obstacle> {
    let output = module.outputs.iter().find(|output| output.attribute == attribute);
    let known = output.and_then(|output| module.running.outputs.get(&output.name));
    known.map(|value| lifted(value, module, call, ids).map_err(Obstacle::New)).transpose()
}

/// `expr` with the call's arguments in place of the module's parameters, or a new resource that one reads.
fn lifted(expr: &Expr, module: &Module, call: &Resource, ids: &Ids<'_>) -> Result<Expr, String> {
    let (mut expr, mut new) = (expr.clone(), None);
    expr.rewrite(&mut |node| {
        // Its spans are those of another document.
        node.span = call.span;
        match &mut node.kind {
            Kind::Hole(hole) => {
                hole.reason.span = call.span;
                hole.name = format!("{} {}", call.name, hole.name).to_snake_case();
            }
            Kind::Parameter(parameter) => {
                let (variable, default) = &module.running.variables[parameter];
                match call.properties.get(variable.as_str()).map(|argument| ids.resolve(argument)) {
                    None => *node = node.constant(default.clone().unwrap_or(Value::Null)),
                    Some(Ok(argument)) => *node = argument,
                    Some(Err(Obstacle::Untold)) => *node = ask_for(call, variable, None),
                    Some(Err(Obstacle::New(name))) => new = Some(name),
                }
            }
            _ => {}
        }
    });
    new.map_or(Ok(expr), Err)
}
