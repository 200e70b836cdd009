//! Terraform allows imports only in the root module, so those of a nested stack move to its parent.

use super::ids::{Ids, for_all, required_input};
use crate::back::Written;
use crate::ir::{Expr, Import, Instance, Kind, Resource, ResourceId, Stack};
use crate::map::engine::nesting::Running;
use crate::pass::Env;
use crate::pass::legalize::by_key;
use crate::report::{Code, Diagnostics};

/// Moves the imports of a nested stack to `running`. They and its known outputs then read only its parameters.
pub fn export(stack: &mut Stack, running: &mut Running) {
    let env = Env::new(stack);
    running.imports = std::mem::take(&mut stack.imports);
    let ids = running.imports.iter_mut().map(|import| &mut import.id);
    ids.chain(running.outputs.values_mut()).for_each(|expr| make_portable(expr, stack, &env));
}

/// Inlines the locals of a module and replaces its attributes by inputs, as its parent can read neither.
fn make_portable(expr: &mut Expr, stack: &Stack, env: &Env) {
    *expr = env.resolve(expr).clone();
    if let Kind::Attribute(reference) = &expr.kind {
        let read = &stack.resources[&reference.resource];
        let input = required_input(read, &reference.attribute, env.resource(reference.resource).schema());
        *expr = match (&reference.copy, &read.count) {
            (Some(copy), _) => input.substitute(&Kind::CopyIndex, copy),
            (None, Some(count)) => for_all(count, input),
            (None, None) => input,
        };
    }
    expr.each_child_mut(|child| make_portable(child, stack, env));
}

/// Adds the addresses and variable names of the written module to `running`.
pub fn link(running: &mut Running, stack: &Stack, written: &Written) {
    let env = Env::new(stack);
    for import in &mut running.imports {
        if let (Some(each), Instance::Each) = (&stack.resources[&import.resource].for_each, import.instance) {
            import.id = by_key(import.id.take(), &each.keys);
            make_portable(&mut import.id, stack, &env);
        }
        import.inner.insert(0, (written.addresses[&import.resource].clone(), import.instance));
    }
    let defaults = stack.parameters.iter().map(|(id, parameter)| (id, parameter.default_value()));
    running.variables = defaults.map(|(id, default)| (*id, (written.inputs[id].clone(), default))).collect();
}

/// The imports of the module that `call` calls, in its caller's terms, and a finding for what is not imported.
pub fn imports(id: ResourceId, call: &Resource, ids: &Ids<'_>) -> (Vec<Import>, Diagnostics) {
    let Resource { name, span, .. } = call;
    let (mut imports, mut diagnostics) = (Vec::new(), Diagnostics::default());
    let Some(module) = ids.module(call) else { return (imports, diagnostics) };
    if call.count.is_some() {
        let message =
            format!("`apply` would create all that is in `{name}`: a stack with a count is not imported");
        diagnostics.add(Code::WouldCreate, *span, message).help("write `import` blocks for each copy");
    }
    let instance = if call.condition.is_some() { Instance::At(0) } else { Instance::Only };
    for import in module.running.imports.iter().filter(|_| call.count.is_none()) {
        match ids.at_call(&import.id, module, call) {
            Ok(import_id) => imports.push(Import { resource: id, instance, id: import_id, ..import.clone() }),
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
    (imports, diagnostics)
}
