//! The region that the source's provider is configured for.

use crate::ir::{Context, Expr, Kind, Resource, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};

/// Makes the provider's region that of the deployment. [`Stack::region`] keeps its default, as a constant.
pub fn resolve(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let Some(region) = stack.region.take() else { return };
    let env = Env::new(stack);
    // The resources of some providers may repeat the region.
    for resource in stack.resources.values_mut() {
        let is_same = |own: &Expr| *env.resolve(own) == region || own.is_nothing();
        if let Some(own) = resource.get("region").filter(is_same) {
            resource.properties.shift_remove("region");
            let is_created = !resource.type_name.starts_with(Resource::DATA);
            is_created
                .then(|| diagnostics.add(Code::NoEffect, own.span, "`region` only repeats the provider's"));
        }
    }
    stack.region = env.eval_with_defaults(&region).map(|name| region.constant(name));
    let Kind::Parameter(id) = region.kind else { return };
    stack.assertions.retain(|assertion| assertion.validates != Some(id));
    for expr in stack.exprs_mut() {
        *expr = expr.take().substitute(&region.kind, &Kind::Context(Context::Region).at(region.span));
    }
    if let Some(parameter) = stack.parameters.shift_remove(&id) {
        diagnostics.add(
            Code::Equivalent,
            parameter.span,
            format!("`{}` becomes the region that the result is deployed to", parameter.name),
        );
    }
}
