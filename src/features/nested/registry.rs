//! The `MODULE::` types, whose templates are in the registry of ROS.

use crate::collections::HashSet;
use crate::compile::Options;
use crate::ir::{Expr, Kind, Reference, Stack};
use crate::map::engine::nesting::STACK;

/// Makes a nested stack of each resource whose template the user has saved. Its properties are that template's
/// parameters, and its attributes the outputs.
pub fn as_nested_stacks(stack: &mut Stack, options: &Options) {
    let mut nested = HashSet::default();
    let modules =
        stack.resources.iter_mut().filter(|(_, resource)| resource.type_name.starts_with("MODULE::"));
    for (id, resource) in
        modules.filter(|(_, resource)| options.templates.contains_key(resource.type_name.as_str()))
    {
        let parameters = Expr::record(std::mem::take(&mut resource.properties), resource.span);
        let name = std::mem::replace(&mut resource.type_name, STACK.into());
        resource.set("Parameters", parameters);
        resource.set_value("TemplateId", name.as_str());
        resource.notes.extras.retain(|extra| extra.key != "Version");
        nested.insert(*id);
    }
    for expr in stack.exprs_mut().filter(|_| !nested.is_empty()) {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &mut node.kind
                && nested.contains(&read.resource)
                && read.attribute != Reference::IDENTITY
            {
                read.attribute = format!("Outputs.{}", read.attribute).into();
            }
        });
    }
}
