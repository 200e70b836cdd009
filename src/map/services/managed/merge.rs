//! Merges resources that only configure a service into that service.

use std::cell::OnceCell;

use crate::ir::{Expr, Graph, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::merge::Copies;
use crate::map::model::{Concept, Link, Merge, Model};
use crate::map::services::server::Server;
use crate::pass::Env;
use crate::report::Code;

/// The resource of the stack that `child` names by `link`, if neither has a count.
pub fn sole_parent(child: ResourceId, link: &Link, model: &Model, env: &Env) -> Option<ResourceId> {
    model.parent(child, link, env).filter(|(_, copies)| *copies == Copies::Single).map(|(parent, _)| parent)
}

/// Takes each `C` out of the model, and has `apply` move its values into the parent that its `link` names.
/// If `apply` gives `None`, the child is dropped.
pub fn merge_all<C: Concept>(
    link: fn(&C) -> &Link,
    model: &mut Model,
    cx: &mut Mapper,
    apply: impl Fn(C, &mut Merge, &mut Model, &mut Mapper) -> Option<()>,
) {
    for (child, concept, exports) in model.extract::<C>() {
        let merged = sole_parent(child, link(&concept), model, &cx.env).and_then(|parent| {
            let mut merge = Merge { main_only: true, exports, ..Merge::new(child, parent) };
            apply(concept, &mut merge, model, cx).map(|()| model.merge(merge))
        });
        if merged.is_none() {
            let why =
                "it has to become part of the service that it names, and the stack has none that can take it";
            cx.report_dropped(child, Code::DroppedResource, why);
        }
    }
}

/// The dependency graph of the source, in which a server also needs what its scripts read.
/// It is built on first use, as most stacks never ask.
#[derive(Default)]
pub struct Order(OnceCell<Graph<ResourceId>>);

impl Order {
    /// Whether `value` can only be known once `resource` exists.
    pub fn comes_after(&self, value: &Expr, resource: ResourceId, model: &Model, env: &Env) -> bool {
        let needs = |id| needs(id, model, env);
        let graph = self.0.get_or_init(|| Graph::new(model.origins.keys().copied(), needs));
        graph.reaches_by(env.resources_in(value), resource, needs)
    }
}

fn needs(id: ResourceId, model: &Model, env: &Env) -> Vec<ResourceId> {
    let mut needs = model.origins.get(&id).map(|source| source.needs.clone()).unwrap_or_default();
    if let Some(server) = model.get::<Server>(id) {
        needs.extend(server.scripts().flat_map(|script| env.resources_in(script)));
    }
    needs
}
