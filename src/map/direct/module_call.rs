//! A nested stack as the call of the module that its template became.

use super::prelude::*;
use crate::map::engine::nesting::{Input, Module, converted};

/// The module of a nested stack. Without one, the stack is reported as dropped.
pub fn module_of<'a>(draft: &mut Draft, cx: &mut Mapper<'a>) -> Option<&'a Module> {
    let why = match cx.nesting.modules.get(&draft.id) {
        Some(Ok(module)) => return Some(module),
        Some(Err(why)) => why,
        None => "it has no module",
    };
    let Resource { name, span, .. } = &draft.resource;
    cx.diagnostics.add(Code::UnmappedType, *span, format!("`{name}` is dropped: {why}"));
    draft.props.discard();
    None
}

/// Emits the call. Variables that are not set yet come from the property `inputs`, and each output is
/// published as `prefix` and its name.
pub fn emit_call(draft: Draft, module: &Module, inputs: &str, prefix: &str, cx: &mut Mapper<'_>) {
    let Draft { id, mut props, mut resource, .. } = draft;
    let mut given = props.nested(inputs, &cx.env);
    for input in &module.inputs {
        if !resource.has(input.variable.as_str()) {
            let value = argument(input, given.take(&input.parameter.name), &resource, cx);
            resource.set(&input.variable, value);
        }
    }
    module.unused.iter().for_each(|name| given.inert(name, "the nested template does not use it"));
    let path = Expr::literal(module.source.as_str(), resource.span);
    resource.properties.shift_insert(0, "source".into(), path);
    resource.type_name = Resource::MODULE.into();
    // The resources within the module are retained instead.
    resource.retain = None;
    if module.has_provider {
        for dependency in resource.depends_on.drain(..) {
            let message =
                format!("`{}` cannot wait for this, as its code configures a provider", resource.name);
            let help = "apply that first, with `-target`";
            cx.diagnostics.add(Code::UnmappedKey, dependency.span, message).help(help);
        }
    }
    // Terraform refuses an output that shows a secret of a module unless it is marked too.
    let takes_secret = resource.properties.values().any(|value| cx.env.is_secret(value));
    for read in reads_of(id, cx).iter() {
        if let Reader::Output(position) = read.by {
            let name = read.attribute.strip_prefix(prefix);
            cx.stack.outputs[position].is_secret |= takes_secret
                || module.outputs.iter().any(|output| output.is_secret && name == Some(&output.name));
        }
    }
    let emitted = cx.emit(resource);
    for output in &module.outputs {
        cx.publish(id, &format!("{prefix}{}", output.name), emitted.attribute(&output.attribute));
    }
}

fn argument(input: &Input, given: Option<Expr>, call: &Resource, cx: &Mapper<'_>) -> Option<Expr> {
    let Input { parameter, variable, .. } = input;
    let default = parameter.default_value();
    let hole = |code, span, message: String| {
        let name = format!("{} {variable}", call.name).to_snake_case();
        let description = format!("The `{variable}` of the module for `{}`.", call.name);
        let hole = Hole::new(Diagnostic::new(code, span, message), name, description);
        Some(Hole { ty: parameter.value_type(), is_secret: parameter.is_secret, ..hole }.into())
    };
    match given {
        None if parameter.default.is_none() => {
            hole(Code::NewInput, call.span, format!("the module for `{}` needs `{variable}`", call.name))
        }
        None => default.filter(|_| input.is_preset).map(|value| Expr::literal(value, call.span)),
        Some(value) if input.decides_count && cx.env.known(&value) == Known::Apply => {
            let name = &parameter.name;
            let message = format!("`{name}` decides a count, so it must be known before anything is created");
            hole(Code::UnsupportedExpression, value.span, message)
        }
        // For null the source takes the default, where Terraform would pass the null on.
        Some(value) => {
            let value = value.map_present(|value| converted(value, &parameter.ty, &cx.env));
            Some(default.into_iter().filter(|default| !default.is_null()).fold(value, Expr::or_value))
        }
    }
}
