//! From one vocabulary to another. Mapping knows resource types, and no syntax.
//!
//! There are two strategies, both built on the [`engine`]. [`direct`] takes a dialect to its own cloud's
//! Terraform provider, type by type. [`migrate`] takes every other route, through the cloud-neutral
//! [`model`] and the [`services`].

mod blanks;
mod cloud_values;
mod clouds;
mod direct;
pub mod engine;
mod migrate;
mod model;
mod services;
mod terraform;

use crate::catalog::Catalog;
use crate::collections::HashSet;
use crate::ir::{Expr, ParameterId, Resource, ResourceId, Stack};
use crate::report::{Code, Diagnostics};
use crate::route::Target;
use crate::route::Vocabulary;
use crate::source::Span;
use crate::user_file::value_map::ValueMap;
pub use cloud_values::clear_source_values;
pub use engine::choices::Choices;
use engine::nesting::Nesting;
pub use engine::part::{LookUpOutput, LookedUp, Part};
use engine::{Mapper, cycles, input_limits, pseudo_parameters, relink, ros_stack};
pub use terraform::Spellings;

/// A way to convert the resources of a source vocabulary to a target's.
trait Strategy {
    /// Whether a resource of this source type can be converted at all.
    fn converts(&self, type_name: &str) -> bool;

    /// Why one resource of a type that converts does not.
    fn refusal(&self, _: ResourceId, _: &Mapper<'_>) -> Option<&'static str> {
        None
    }

    /// Rewrites the source before any of it is converted.
    fn prepare(&self, _stack: &mut Stack, _diagnostics: &mut Diagnostics) {}

    /// Emits the target resources for `ids`, and publishes their attributes. It [`Self::converts`] all of them.
    fn convert(&self, ids: &[ResourceId], cx: &mut Mapper<'_>);
}

/// A stack to be mapped, and all that the rules may consult.
pub struct Request<'a> {
    pub stack: Stack,
    pub target: Vocabulary,
    pub catalog: &'a Catalog,
    pub value_map: &'a ValueMap,
    pub nesting: &'a Nesting,
    /// The part to keep, if the stack is split.
    pub part: Option<&'a Part>,
}

pub struct Mapped {
    pub stack: Stack,
    pub diagnostics: Diagnostics,
    pub mapping: Mapping,
}

/// The results of mapping other than the stack and the diagnostics.
#[derive(Default)]
pub struct Mapping {
    /// The source resources that need nothing in the result, yet are not lost.
    pub absorbed: HashSet<ResourceId>,
    pub choices: Choices,
    /// See [`Mapper::inseparable`].
    pub inseparable: Vec<(ResourceId, ResourceId)>,
    /// The inputs that other parts supply, each with the source attribute that it stands for.
    pub from_other_parts: Vec<(ParameterId, Expr)>,
    pub spellings: Spellings,
}

pub fn map(mut request: Request<'_>) -> Mapped {
    let (stack, mut diagnostics) = (&mut request.stack, Diagnostics::default());
    let ignored = terraform::take_ignored(stack.resources.iter_mut());
    let is_terraform = stack.source_language == Target::Terraform;
    let spellings = is_terraform.then(|| terraform::prepare(stack, request.target, &mut diagnostics));
    let strategy = strategy(stack.vocabulary, request.target, is_terraform, request.catalog);
    let mut mapped = map_by(&*strategy, request, &ignored);
    mapped.diagnostics.append(diagnostics);
    mapped.mapping.spellings = spellings.unwrap_or_default();
    mapped
}

fn map_by(strategy: &dyn Strategy, request: Request<'_>, ignored: &terraform::Ignored) -> Mapped {
    let Request { mut stack, target, catalog, value_map, nesting, part } = request;
    let (source, mut diagnostics, mut choices) =
        (stack.vocabulary, Diagnostics::default(), Choices::default());

    if source.cloud() != target.cloud() {
        choices = Choices::new(value_map, source.cloud(), target.cloud(), &mut diagnostics);
        cloud_values::prepare(&mut stack, target, &mut choices, &mut diagnostics);
    }
    strategy.prepare(&mut stack, &mut diagnostics);
    let sources = std::mem::take(&mut stack.resources);
    let mut cx = Mapper::new(&mut stack, &sources, target, catalog, nesting, &mut choices, &mut diagnostics);
    let converted = select(strategy, &mut cx);
    cloud_values::choose_region(&mut cx);
    strategy.convert(&converted, &mut cx);
    terraform::carry_over(ignored, &mut cx);
    cx.credit_declared_sources();
    nesting.kept.iter().for_each(|(id, extras)| ros_stack::keep_in_ros(*id, extras, &mut cx));
    part.inspect(|part| part.remove_others(&mut cx));
    relink::relink(&mut cx);
    let from_other_parts = part.map_or(Vec::new(), |part| part.add_inputs(&mut cx));
    cycles::break_cycles(&mut cx);
    cloud_values::configure_provider(&mut cx);
    pseudo_parameters::resolve(&mut cx);
    if source == Vocabulary::Aos && is_direct(source, target) {
        input_limits::limit_keys(&mut cx);
    }
    let inseparable = std::mem::take(&mut cx.inseparable);
    let absorbed = cx.finish();
    Mapped {
        stack,
        diagnostics,
        mapping: Mapping { absorbed, choices, inseparable, from_other_parts, ..Mapping::default() },
    }
}

/// Whether there is a built-in rule for the type. The target may still lack what the rule needs.
pub fn converts(type_name: &str, source: Vocabulary, target: Vocabulary) -> bool {
    let is_terraform = source.language() == Target::Terraform;
    let in_ros = terraform::ros_type(&Resource::new("", type_name, Span::ROOT))
        .filter(|_| is_terraform && source != target);
    let (type_name, source) = in_ros.as_deref().map_or((type_name, source), |name| (name, Vocabulary::Ros));
    strategy(source, target, is_terraform, &Catalog::default()).converts(type_name)
}

fn strategy(
    source: Vocabulary,
    target: Vocabulary,
    is_terraform: bool,
    catalog: &Catalog,
) -> Box<dyn Strategy + '_> {
    match is_direct(source, target) {
        _ if source == target => Box::new(terraform::Keep { target }),
        true => Box::new(direct::Direct { source, catalog }),
        false => Box::new(migrate::Migration { source, target, keeps_neutral: is_terraform }),
    }
}

pub fn is_direct(source: Vocabulary, target: Vocabulary) -> bool {
    source != target && target == Vocabulary::Provider(source.cloud())
}

/// Reports the resources that have no rule, and those that would be unprotected without them. Returns the rest.
fn select(strategy: &dyn Strategy, cx: &mut Mapper<'_>) -> Vec<ResourceId> {
    let (sources, source, target) = (cx.sources, cx.source, cx.target);
    let mut dropped = HashSet::default();
    let kept = &cx.nesting.kept;
    for (id, resource) in sources.iter().filter(|(id, _)| !kept.contains_key(*id)) {
        let refusal = strategy.refusal(*id, cx);
        if refusal.is_none() && strategy.converts(&resource.type_name) {
            continue;
        }
        let Resource { name, type_name, span, .. } = resource;
        dropped.insert(*id);
        let rule = cx.catalog.rule(source, type_name);
        let reason = rule.and_then(|rule| rule.none.clone()).filter(|_| is_direct(source, target));
        let reason = reason
            .or(refusal.map(str::to_owned))
            .unwrap_or_else(|| format!("no rule takes `{type_name}` to {target}"));
        let finding = cx.diagnostics.add(Code::UnmappedType, *span, format!("`{name}` is dropped: {reason}"));
        finding.help(match is_direct(source, target) {
            true if rule.is_none() => Catalog::advice(source),
            true => "create it by hand, or add it to the result".into(),
            false => migrate::advice(type_name, source, target),
        });
        if source.schema(type_name).is_none() && cx.stack.source_language != Target::Terraform {
            finding.suggest(&source.canonical(type_name), source.type_names());
        }

        let listed =
            source.cloud().values("guards").and_then(|guards| guards.get(type_name.as_str())?.decode());
        let guarded_types: Vec<String> = listed.or(rule.map(|rule| rule.guards.clone())).unwrap_or_default();
        for guarded in cx.env.referenced(resource) {
            let Resource { name: guarded_name, type_name, span, .. } = &sources[&guarded];
            if guarded_types.iter().any(|guarded| *guarded == source.canonical(type_name))
                && strategy.converts(type_name)
                && dropped.insert(guarded)
            {
                let message =
                    format!("`{guarded_name}` is dropped, as it would be more open without `{name}`");
                cx.diagnostics
                    .add(Code::Closed, *span, message)
                    .help("create both by hand, and give the result its id");
            }
        }
    }
    sources.keys().copied().filter(|id| !dropped.contains(id) && !kept.contains_key(id)).collect()
}
