//! The data services of a model, and what they can be told before they are created.

use super::{Data, Included, Service};
use crate::collections::IndexMap;
use crate::ir::Graph;
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Link, Model, Node};
use crate::map::services::server::Server;

pub fn origins(model: &Model) -> Vec<ResourceId> {
    let data = model.nodes.iter().filter(|node| node.is::<Data>());
    data.map(|node| node.origin).collect()
}

pub fn data(origin: ResourceId, model: &mut Model) -> Option<&mut Data> {
    model.get_mut::<Data>(origin)
}

pub fn service(origin: ResourceId, model: &mut Model) -> Option<&mut Service> {
    Some(&mut data(origin, model)?.service)
}

/// Takes nodes out of the model, each with the means to make it part of another.
pub fn take(model: &mut Model, is_wanted: impl Fn(&Service) -> bool) -> Vec<(Data, Included)> {
    let is_wanted = |node: &mut Node| node.get::<Data>().is_some_and(|data| is_wanted(&data.service));
    let taken =
        model.nodes.extract_if(.., is_wanted).filter_map(|Node { origin, concept, exports, .. }| {
            let data = (concept as Box<dyn std::any::Any>).downcast::<Data>().ok()?;
            Some((*data, Included { origin, exports, echoes: Vec::new() }))
        });
    taken.collect()
}

/// The resource of the stack that `link` names, if neither it nor `from` has copies.
pub fn sole_target(link: &Link, from: ResourceId, cx: &Mapper) -> Option<ResourceId> {
    let target = link.reference(&cx.env)?.resource;
    [from, target]
        .iter()
        .all(|id| cx.sources.get(id).is_some_and(|one| one.count.is_none()))
        .then_some(target)
}

/// For each database instance, itself and the nodes that put something into it.
pub fn holders(model: &mut Model, cx: &Mapper) -> IndexMap<ResourceId, Vec<ResourceId>> {
    let mut holders: IndexMap<_, Vec<_>> = IndexMap::default();
    for origin in origins(model) {
        let host = match service(origin, model) {
            Some(Service::Instance(..)) => Some(origin),
            Some(Service::Contents(contents)) => sole_target(&contents.instance, origin, cx),
            _ => None,
        };
        host.into_iter().for_each(|host| holders.entry(host).or_default().push(origin));
    }
    holders
}

/// The order of the source's resources, in which a server also needs what its scripts read.
pub struct Order(Graph<ResourceId>);

impl Order {
    pub fn new(model: &Model, cx: &Mapper) -> Self {
        Self(Graph::new(model.origins.keys().copied(), |id| needs(id, model, cx)))
    }

    /// Whether `value` can only be known once `host` exists.
    pub fn comes_after(&self, value: &Expr, host: ResourceId, model: &Model, cx: &Mapper) -> bool {
        self.0.reaches_by(cx.env.resources_in(value), host, |id| needs(id, model, cx))
    }
}

fn needs(id: ResourceId, model: &Model, cx: &Mapper) -> Vec<ResourceId> {
    let mut needs = model.origins.get(&id).map(|source| source.needs.clone()).unwrap_or_default();
    if let Some(server) = model.get::<Server>(id) {
        needs.extend(server.scripts().flat_map(|script| Link(script.clone()).targets(&cx.env)));
    }
    needs
}
