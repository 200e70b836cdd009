//! Stack groups stay with ROS, which deploys their template in other accounts and regions.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions =
    &[("ros-stack-group", Adjust(group)), ("ros-stack-instances", Custom(instances))];

fn parameter_blocks(parameters: Expr) -> Expr {
    let span = parameters.span;
    let block = |value: Expr, key| {
        Expr::record([("parameter_key", key), ("parameter_value", value.apply(Op::Print))], span)
    };
    parameters.map_present(|parameters| parameters.comprehend(|value, key| (None, None, block(value, key))))
}

fn group(draft: &mut Draft, _: &mut Mapper<'_>) {
    draft.resource.set("parameters", draft.props.take("Parameters").map(parameter_blocks));
}

/// One stack instance for each account in each region.
fn instances(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (Some(accounts), Some(regions)) = (draft.props.list("AccountIds"), draft.props.list("RegionIds"))
    else {
        let Resource { name, span, .. } = &draft.resource;
        let message =
            format!("`{name}` is dropped: the provider deploys only to listed accounts, not to folders");
        cx.diagnostics.add(Code::UnmappedType, *span, message).help("add the stacks in the console");
        return draft.props.discard();
    };
    let mut draft = draft.filled(cx);
    let span = accounts.span;
    let pairs = accounts.map_items(|account| {
        regions.map_items(|region| Expr::record([("account", account), ("region", region)], span))
    });
    let repeat = Repeat::over(cx.env.simplify(pairs.apply(Op::Flatten)));
    draft.resource.set("stack_instance_account_id", repeat.item().index("account"));
    draft.resource.set("stack_instance_region_id", repeat.item().index("region"));
    draft.resource.set("parameter_overrides", draft.props.take("ParameterOverrides").map(parameter_blocks));
    draft.emit_repeated(&repeat, cx);
}
