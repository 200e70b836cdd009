//! Mapping through the model: reads the source into it, runs the services' passes, and writes it for the target.

use super::Strategy;
use super::direct::Direct;
use super::engine::merge::Emitted;
use super::engine::{Mapper, cycles};
use super::model::attribute::presented;
use super::model::lift::Reader;
use super::model::lift::referrers::Referrers;
use super::model::lower::LowerState;
use super::model::{Lifter, LowerContext, Model, Node, Origin, Phase, Use, Uses, find};
use super::services::SERVICES;
use super::terraform::{Keep, is_neutral};
use crate::ir::{Resource, ResourceId};
use crate::map::services::resource_group;
use crate::report::Code;
use crate::route::{Target, Vocabulary};

pub struct Migration {
    pub source: Vocabulary,
    pub target: Vocabulary,
    /// Whether the source is Terraform, of which what belongs to no cloud stays as it is.
    pub keeps_neutral: bool,
}

impl Migration {
    fn is_kept(&self, type_name: &str) -> bool {
        self.keeps_neutral && is_neutral(type_name, self.target)
    }

    /// Whether the type's direct rule writes Terraform that belongs to no cloud, such as a random password.
    fn is_cloud_neutral(&self, type_name: &str) -> bool {
        let is_listed = || {
            self.source
                .cloud()
                .values("glue")
                .is_some_and(|neutral| neutral.contains_key(&*self.source.canonical(type_name)))
        };
        self.target.language() == Target::Terraform && is_listed()
    }
}

/// The help text for a resource that cannot be converted to `target`.
pub fn advice(type_name: &str, source: Vocabulary, target: Vocabulary) -> String {
    let provider = Vocabulary::Provider(target.cloud());
    if target != provider && (Migration { source, target: provider, keeps_neutral: true }).converts(type_name)
    {
        return "write it as Terraform beside the template with `--remainder DIR`, or convert with `--to terraform`"
            .into();
    }
    let services = source.cloud().values("services");
    let kind = type_name
        .rsplit([':', '.', '_'])
        .find_map(|word| services?.iter().find(|(own, _)| own.eq_ignore_ascii_case(word))?.1.as_str());
    let nearest = kind.and_then(|kind| target.cloud().values("counterparts")?.get(kind)?.as_str());
    let remedy = match kind {
        Some("workloads") => {
            return "apply it to the new cluster with kubectl or Helm, with that cloud's images, storage classes and \
                    annotations"
                .into();
        }
        Some("identity") => "write it and its policies anew, as a guess could grant too much",
        Some("functions") => "port the code, as handlers, events and limits differ between the clouds",
        _ if nearest.is_some() => "add it to the result by hand",
        _ => "replace it by hand, or do without it",
    };
    match nearest {
        Some(nearest) => format!("the nearest resource is `{nearest}`; {remedy}"),
        None => format!("{provider} has no known counterpart; {remedy}"),
    }
}

impl Strategy for Migration {
    fn converts(&self, type_name: &str) -> bool {
        readers(self.source, type_name).next().is_some()
            || self.is_cloud_neutral(type_name)
            || self.is_kept(type_name)
    }

    fn convert(&self, ids: &[ResourceId], cx: &mut Mapper) {
        let neutral: Vec<_> =
            ids.iter().copied().filter(|id| self.is_cloud_neutral(&cx.sources[id].type_name)).collect();
        Direct { source: self.source, catalog: cx.catalog }.convert(&neutral, cx);

        let kept: Vec<_> = ids.iter().copied().filter(|id| self.is_kept(&cx.sources[id].type_name)).collect();
        Keep { target: self.target }.convert(&kept, cx);
        let mut model = lift(ids, cx);
        let mut passes: Vec<_> = SERVICES.iter().flat_map(|service| service.passes).collect();
        passes.sort_by_key(|(phase, _)| phase);
        let (before, after) = passes.split_at(passes.partition_point(|(phase, _)| *phase < Phase::Written));
        before.iter().for_each(|(_, pass)| pass(&mut model, cx));
        lower(&mut model, cx);
        after.iter().for_each(|(_, pass)| pass(&mut model, cx));
    }
}

/// The first adds the node. Later services may take further properties, for an extension of it.
fn readers(source: Vocabulary, type_name: &str) -> impl Iterator<Item = Reader> {
    let type_name = source.canonical(type_name);
    let tables = SERVICES.iter().flat_map(|service| service.readers).filter(move |(own, _)| *own == source);
    tables
        .flat_map(|(_, readers)| *readers)
        .filter(move |(name, _)| *name == type_name)
        .map(|(_, reader)| *reader)
}

fn lift(ids: &[ResourceId], cx: &mut Mapper) -> Model {
    let mut uses = Uses::default();
    ids.iter().flat_map(|id| cx.sources[id].exprs()).for_each(|expr| uses.record(expr, Use::Passed, &cx.env));
    uses.record_others(cx.stack, &cx.env);
    let origins = cx.sources.iter().map(|(id, source)| (*id, Origin::of(*id, source, &cx.env))).collect();

    let (mut model, referrers) = (Model::new(origins, uses), &mut Referrers::default());
    for &origin in ids {
        let mut props = None;
        for read in readers(cx.source, &cx.sources[&origin].type_name) {
            let props = props.get_or_insert_with(|| cx.props(origin));
            read(&mut Lifter { origin, span: props.span, model: &mut model, referrers, cx }, props);
        }
        if let Some(props) = &mut props {
            resource_group::read(
                &mut Lifter { origin, span: props.span, model: &mut model, referrers, cx },
                props,
            );
        }
    }
    model.nodes.sort_by_key(|node| node.origin);
    model
}

/// Writes every node, and publishes its attributes.
fn lower(model: &mut Model, cx: &mut Mapper) {
    let mut state = LowerState::new(std::mem::take(&mut model.uses), model.origins.clone(), cx.stack);
    state.extensions = std::mem::take(&mut model.extensions);
    state.attributes.exports = model.nodes.iter().map(|node| (node.origin, node.exports)).collect();
    for Node { origin, mut concept, repeat, exports } in std::mem::take(&mut model.nodes) {
        state.node_start = cx.stack.resources.len();
        let mut out = LowerContext::new(&model.origins[&origin], repeat, &mut state, cx);
        let Some(attributes) = concept.write(&mut out) else {
            report_no_type(origin, cx);
            continue;
        };
        for (name, attribute, cardinality) in exports {
            if let Some(value) = find(&attributes, *attribute) {
                out.cx.publish(origin, name, presented(value, *cardinality, out.repeat.as_ref()));
            }
        }
        // Extensions are left over if the writer emitted no main resource.
        for extension in out.state.extensions.remove(&origin).unwrap_or_default() {
            out.report_unwritten(&*extension);
        }
        out.state.attributes.record(origin, attributes, out.repeat);
    }
    for (origin, mut concept) in std::mem::take(&mut model.appended) {
        let mut out = LowerContext::new(&model.origins[&origin], None, &mut state, cx);
        if concept.write(&mut out).is_none() {
            report_no_type(origin, cx);
        }
    }
    state.attributes.publish(cx);
    cycles::mark_cyclic_dependencies(&model.new_dependencies, cx);
    let mut emitted = Emitted::new(cx);
    // A parent may itself have been merged into something later.
    for merge in std::mem::take(&mut model.merges).into_iter().rev() {
        let attributes = state.attributes.attributes(merge.parent);
        merge.credit(attributes, &mut emitted, cx);
    }
}

fn report_no_type(origin: ResourceId, cx: &mut Mapper) {
    let Resource { name, type_name, span, .. } = &cx.sources[&origin];
    let message = format!("`{name}` is dropped: no type of {} is known for it", cx.target);
    cx.diagnostics.add(Code::UnmappedType, *span, message).help(advice(type_name, cx.source, cx.target));
}
