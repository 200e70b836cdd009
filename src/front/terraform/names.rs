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

/// Names each resource by its modules and its label. Where that is not enough, the last word of its type is
/// added, or else the whole type.
pub fn assign(stack: &mut Stack, addresses: &HashMap<ResourceId, Address>) {
    let choices: Vec<_> =
        stack.resources.iter().map(|(id, resource)| choices(&addresses[id], resource)).collect();
    let mut uses: HashMap<String, usize> = HashMap::default();
    let inputs = stack.parameters.values().map(|parameter| &parameter.name);
    choices
        .iter()
        .flatten()
        .chain(inputs)
        .for_each(|name| *uses.entry(name.to_snake_case()).or_default() += 1);
    for ((id, resource), [plain, short, full]) in stack.resources.iter_mut().zip(choices) {
        resource.name =
            [plain, short].into_iter().find(|name| uses[&name.to_snake_case()] == 1).unwrap_or(full).into();
        let Address { modules, label, .. } = &addresses[id];
        let module = (!modules.is_empty()).then(|| modules.join("_").into());
        resource.home = Some(Home { module, label: label.into(), name: resource.name.clone() }.into());
    }
}

fn choices(address: &Address, resource: &Resource) -> [String; 3] {
    let name = [&address.modules[..], std::slice::from_ref(&address.label)].concat().join("_");
    let type_name = resource.type_name.trim_start_matches(Resource::DATA);
    let noun = type_name.split_once('_').map_or(type_name, |(_provider, noun)| noun);
    let role = if resource.type_name.starts_with(Resource::DATA) { "_lookup" } else { "" };
    let [short, full] =
        [noun.rsplit('_').next().unwrap_or(noun), noun].map(|noun| format!("{name}_{noun}{role}"));
    [name, short, full]
}
