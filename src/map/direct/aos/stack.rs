//! `AOS.Stack` as the call of the module that its template became.

use super::kubernetes::connection::{Cluster, stack_namespace};
use crate::map::direct::module_call::{emit_call, module_of};
use crate::map::direct::prelude::*;
use crate::map::engine::nesting::{STACK_CLUSTER, STACK_NAMESPACE};

pub const FUNCTIONS: Functions = &[("aos-stack", Custom(nested_stack))];

fn nested_stack(mut draft: Draft, cx: &mut Mapper<'_>) {
    let Some(module) = module_of(&mut draft, cx) else { return };
    let span = draft.resource.span;
    draft.props.take("templateId");
    draft.props.inert("description", "a module has none");
    if let Some(strategy) = draft.props.text("failureStrategy")
        && cx.env.constant(&strategy) != Some("DoNothing".into())
    {
        let message = "Terraform never rolls back: what was created before a failure stays";
        cx.diagnostics.add(Code::ApproximateValue, strategy.span, message);
    }
    if let Some(is_deployed) = draft.props.take("deploy").map(|flag| cx.env.simplify(flag.apply(Op::ToBool)))
    {
        draft.resource.require(is_deployed);
    }

    // The parent passes what the API call that creates a stack would give it.
    let from_request = |name: &str| {
        module.inputs.iter().find(|input| input.parameter.span == Span::ROOT && input.parameter.name == name)
    };
    if !module.inherits_provider && from_request(STACK_CLUSTER).is_none() {
        draft.props.inert("clusterId", "nothing in the nested template is deployed to it");
    }
    let cluster = Cluster::of(&mut draft);
    if module.inherits_provider {
        cluster.connect(&mut draft.resource, cx);
    }
    if let Some(input) = from_request(STACK_CLUSTER) {
        draft.resource.set(&input.variable, cluster.id(span, cx));
    }
    if let Some(input) = from_request(STACK_NAMESPACE) {
        draft.resource.set(&input.variable, stack_namespace(cx));
    }
    emit_call(draft, module, "inputs", "", cx);
}
