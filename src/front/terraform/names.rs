//! The names of resources. Terraform needs them unique only within one type and module; a stack does not
//! have those.

use heck::ToSnakeCase;

use crate::collections::HashMap;
use crate::ir::{Home, Resource, ResourceId, Stack};

/// Where a resource is in its configuration.
#[derive(Clone, Debug)]
pub struct Address {
    /// That of its block, as in `module.net.alicloud_vpc.main`.
    pub block: String,
    /// The same with the keys of what is written out for each, as in `module.net["a"].alicloud_vpc.main`.
    pub instance: String,
    /// The instances of modules that it is in, the outermost first.
    pub modules: Vec<String>,
    /// The name of its block, and its key if the block has become several resources.
    pub label: String,
}

/// Names each resource by its modules and its label, and where that is not enough by its type too.
pub fn assign(stack: &mut Stack, addresses: &HashMap<ResourceId, Address>) {
    let short =
        |id: &ResourceId| [&addresses[id].modules[..], &[addresses[id].label.clone()]].concat().join("_");
    let mut uses: HashMap<String, usize> = HashMap::default();
    let inputs = stack.parameters.values().map(|parameter| parameter.name.clone());
    stack
        .resources
        .keys()
        .map(short)
        .chain(inputs)
        .for_each(|name| *uses.entry(name.to_snake_case()).or_default() += 1);
    for (id, resource) in &mut stack.resources {
        let name = short(id);
        let type_name = resource.type_name.trim_start_matches(Resource::DATA);
        let noun = type_name.split_once('_').map_or(type_name, |(_provider, noun)| noun);
        let role = if resource.type_name.starts_with(Resource::DATA) { "_lookup" } else { "" };
        resource.name =
            if uses[&name.to_snake_case()] == 1 { name } else { format!("{name}_{noun}{role}") }.into();
        let Address { modules, label, .. } = &addresses[id];
        let module = (!modules.is_empty()).then(|| modules.join("_").into());
        resource.home = Some(Home { module, label: label.into(), name: resource.name.clone() }.into());
    }
}
