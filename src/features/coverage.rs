//! Which resource types a route converts, and how well.

use std::fmt;

use serde::Serialize;

use crate::catalog::Catalog;
use crate::collections::IndexSet;
use crate::ir::{Parameter, ParameterType, Resource, ResourceId, Stack};
use crate::map::engine::nesting::{Module, Nesting};
use crate::map::{self, Mapped};
use crate::report::Code;
use crate::route::{Cloud, Dialect, Target, Vocabulary};
use crate::source::Span;
use crate::user_file::value_map::ValueMap;

/// How far the conversion of a type can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Support {
    /// A language model wrote its rule for it; no person checked it.
    Reviewed,
    /// Its rule comes from matching the names in two schemas. Each use is a warning.
    Derived,
    /// A resource of this type is dropped.
    None,
}

impl fmt::Display for Support {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Reviewed => "reviewed",
            Self::Derived => "derived",
            Self::None => "none",
        })
    }
}

/// What one route makes of one resource type.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TypeCoverage {
    /// The type's name in the source.
    #[serde(rename = "type")]
    pub name: &'static str,
    /// The dialect that has the type.
    pub from: Dialect,
    /// What is written.
    pub to: Target,
    /// The cloud that the result runs on.
    pub cloud: Cloud,
    /// Whether it converts, and by what kind of rule.
    pub support: Support,
    /// The main types that it becomes. Its properties may add others, and it may need none.
    pub targets: Vec<String>,
    /// Why the target has no counterpart, where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
}

/// Every known type of a dialect, by name. `cloud` matters to Terraform alone, as in a conversion.
///
/// ```
/// use stackshift::{Dialect, Support, Target};
///
/// let types = stackshift::types(Dialect::Ros, Target::Terraform, None);
/// let network = types.iter().find(|known| known.name == "ALIYUN::ECS::VPC").unwrap();
/// assert_eq!(network.support, Support::Reviewed);
/// assert_eq!(network.targets, ["alicloud_vpc"]);
/// ```
pub fn types(from: Dialect, to: Target, cloud: Option<Cloud>) -> Vec<TypeCoverage> {
    let clouds = Cloud::ALL.into_iter().filter(|own| from.cloud().is_none_or(|only| only == *own));
    clouds
        .flat_map(|own| types_of(from, Vocabulary::of(from.into(), own), to, to.cloud(own, cloud)))
        .collect()
}

fn types_of(from: Dialect, source: Vocabulary, to: Target, cloud: Cloud) -> Vec<TypeCoverage> {
    let target = Vocabulary::of(to, cloud);
    let cover = |name: &'static str| {
        let rule = source.rule(name).filter(|_| map::is_direct(source, target));
        let targets = match rule.and_then(|rule| rule.to.clone()) {
            _ if source == target => Some(vec![name.to_owned()]),
            Some(main) => Some(vec![main]),
            None => mapped_types(name, source, target),
        };
        let support = match targets {
            None => Support::None,
            Some(_) if rule.is_some_and(|rule| rule.derived) => Support::Derived,
            Some(_) => Support::Reviewed,
        };
        let reason = rule.and_then(|rule| rule.none.as_deref());
        TypeCoverage { name, from, to, cloud, support, targets: targets.unwrap_or_default(), reason }
    };
    source
        .type_names()
        .filter(|name| source.schema(name).is_some() && !name.starts_with(Resource::DATA))
        .map(cover)
        .collect()
}

/// The types that a resource with only its required properties is mapped to, unless it is dropped.
/// Where code chooses the target types, asking that code keeps this list from drifting.
fn mapped_types(type_name: &str, source: Vocabulary, target: Vocabulary) -> Option<Vec<String>> {
    if !map::converts(type_name, source, target) {
        return None;
    }
    let mut stack = Stack::new(source);
    let mut example = Resource::new("example", type_name, Span::ROOT);
    for (name, field) in source.schema(type_name)?.properties.iter().filter(|(_, field)| field.is_mandatory())
    {
        example
            .set(name, stack.add_parameter(Parameter::new(name, ParameterType::Of(field.ty()), Span::ROOT)));
    }
    let (id, mut nesting) = (ResourceId::fresh(), Nesting::default());
    stack.resources.insert(id, example);
    // Should it be a nested stack, its template converts.
    nesting.modules.insert(id, Ok(Module::default()));
    let (catalog, value_map) = (&Catalog::default(), &ValueMap::default());
    let Mapped { stack, diagnostics, .. } =
        map::map(map::Request { stack, target, catalog, value_map, nesting: &nesting, part: None });
    let emitted = stack.resources.into_values().filter(|resource| resource.origin.is_some());
    let targets: IndexSet<_> = emitted.map(|resource| resource.type_name).collect();
    let is_dropped = diagnostics.iter().any(|finding| finding.code == Code::UnmappedType);
    (!is_dropped).then(|| targets.into_iter().map(String::from).collect())
}
