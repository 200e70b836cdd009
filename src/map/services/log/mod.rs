//! Log projects, and the stores in them.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use crate::ir::{Expr, Op};
use crate::map::engine::Mapper;
use crate::map::model::{
    Attributes, Concept, Labels, Link, LowerContext, Merge, Model, Phase, Removals, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Merge, merge_projects)],
};

struct Project {
    labels: Labels,
}

fields!(Project { labels });

impl Concept for Project {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.project(self, out)
    }
}

struct Store {
    project: Option<Link>,
    name: Expr,
    /// How long an entry is kept.
    days: Expr,
    is_kept_for_ever: Expr,
}

fields!(Store { project: "the project of a store", is_kept_for_ever: "keeping logs for ever" unless false } except { name, days });

impl Concept for Store {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.store(self, out))
    }
}

/// Where a target has no projects, each becomes the start of the names of its stores.
fn merge_projects(model: &mut Model, cx: &mut Mapper) {
    if writer(cx.target).is_none_or(|writer| writer.has_projects()) {
        return;
    }
    let mut removals = Removals::default();
    for id in model.ids::<Store>() {
        let link = model.get_mut::<Store>(id).and_then(|store| store.project.take());
        let Some(Link(mut name)) = link else { continue };
        if let Some((project, _)) = model.parent(id, &Link(name.clone()), &cx.env)
            && let Some(own) = model.get::<Project>(project).and_then(|project| project.labels.name.clone())
        {
            name = own.clone();
            model.merge(Merge {
                pass_through: vec![("Ref", own.clone()), ("Name", own)],
                ..Merge::new(project, id)
            });
            removals.merged(project);
        }
        if let Some(store) = model.get_mut::<Store>(id) {
            store.name = name.with(Op::Concat, [store.name.constant("-"), store.name.take()]);
        }
    }
    removals.apply(model);
}
