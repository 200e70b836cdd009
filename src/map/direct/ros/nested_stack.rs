//! `ALIYUN::ROS::Stack` as the call of the module that its template became.

use crate::map::direct::module_call::{emit_call, module_of};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-nested-stack", Custom(nested_stack))];

fn nested_stack(mut draft: Draft, cx: &mut Mapper<'_>) {
    let Some(module) = module_of(&mut draft, cx) else { return };
    let props = &mut draft.props;
    ["TemplateBody", "TemplateURL", "TemplateId"].into_iter().find_map(|name| props.take(name));
    props.inert("TemplateVersion", "the template is read from the source or from a file");
    props.inert("TimeoutMins", "Terraform has a time limit for each resource instead");
    props.lost("Tags", "a module has no tags to pass on to its resources");
    props.lost("ResourceGroupId", "a module has no resource group to pass on to its resources");
    emit_call(draft, module, "Parameters", "Outputs.", cx);
}
