//! Relates each instance to the resources that configure it, copy it or fill it.

use super::write::{Writer, writer};
use super::{
    Contents, DroppedInstance, Endpoint, Instance, Replica, Variables, administrator, grants, ordering,
};
use crate::collections::{HashSet, IndexMap};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Merge, Model, Removals};
use crate::map::services::access_list::merge_access_lists;
use crate::map::services::managed::{Order, merge_all, sole_parent};
use crate::map::services::network::place;
use crate::pass::Env;
use crate::report::Code;

pub fn instances(model: &mut Model, cx: &mut Mapper) {
    let Some(writer) = writer(cx.target) else { return };
    let order = Order::default();
    drop_orphans(model, cx);
    merge_access_lists::<Instance>(&order, model, cx);
    merge_all(|endpoint| &endpoint.instance, model, cx, merge_endpoint);
    if writer.takes_variables() {
        merge_all::<Variables>(
            |set| &set.instance,
            model,
            cx,
            |set, merge, model, cx| merge_variables(set, merge, &order, model, &cx.env),
        );
    }
    model.ids::<Contents>().into_iter().for_each(|id| _ = inherit_engine(id, model, &cx.env));
    model.ids::<Replica>().into_iter().for_each(|id| _ = inherit_from_primary(id, writer, model, cx));

    let holders = holders(model, &cx.env);
    if !writer.has_administrators() {
        for (instance, holders) in &holders {
            administrator::replace_with_root(*instance, holders, &order, model, cx);
        }
    }
    let mut removals = Removals::default();
    if writer.grants_by_account() {
        holders.values().for_each(|holders| grants::merge_into_accounts(holders, model, cx, &mut removals));
    }
    ordering::wait_for_contents(holders, model, cx);
    removals.apply(model);
}

/// Drops each replica, database and account that names a dropped instance, or a node that is no instance.
fn drop_orphans(model: &mut Model, cx: &mut Mapper) {
    let dropped: HashSet<_> = model.entries::<DroppedInstance>().iter().map(|instance| instance.0).collect();
    let is_lost = |id| dropped.contains(&id) || model.node(id).is_some_and(|node| !node.is::<Instance>());
    let replicas = model.all::<Replica>().map(|(id, replica)| (id, &replica.primary));
    let contents = model.all::<Contents>().map(|(id, contents)| (id, &contents.instance));
    let mut removals = Removals::default();
    for (id, instance) in replicas.chain(contents) {
        if instance.targets(&cx.env).into_iter().any(is_lost) {
            removals.lost(id, Code::DroppedResource, "its instance is not in the result", cx);
        }
    }
    removals.apply(model);
}

fn merge_endpoint(endpoint: Endpoint, merge: &mut Merge, model: &mut Model, cx: &mut Mapper) -> Option<()> {
    let child = &model.origins[&merge.child];
    let (span, is_public) = (child.span, child.exists().and(endpoint.is_public));
    let instance = model.get_mut::<Instance>(merge.parent)?;
    instance.is_public = Expr { span, ..cx.env.simplify(instance.is_public.take().or(is_public)) };
    Some(())
}

fn merge_variables(set: Variables, merge: &Merge, order: &Order, model: &mut Model, env: &Env) -> Option<()> {
    let mut values = set.variables.iter().flat_map(|variable| &variable.item);
    if values.any(|value| order.comes_after(value, merge.parent, model, env)) {
        return None;
    }
    let exists = model.origins[&merge.child].exists();
    let variables = set.variables.into_iter().map(|variable| variable.only_if(exists.clone()));
    model.get_mut::<Instance>(merge.parent)?.variables.extend(variables);
    Some(())
}

fn inherit_engine(id: ResourceId, model: &mut Model, env: &Env) -> Option<()> {
    let engine = model.follow::<Instance>(&model.get::<Contents>(id)?.instance, env)?.node.engine.clone();
    model.get_mut::<Contents>(id)?.engine = engine;
    Some(())
}

/// Gives a replica the engine and the clients of its instance, and what else it leaves to that.
fn inherit_from_primary(
    id: ResourceId,
    writer: &dyn Writer,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let link = &model.get::<Replica>(id)?.primary;
    let primary = sole_parent(id, link, model, &cx.env).and_then(|primary| model.get::<Instance>(primary));
    let Some(primary) = primary.map(|primary| &primary.node) else {
        let message = "the replica admits nobody, as the whitelist of its instance is not known";
        cx.diagnostics.add(Code::Closed, link.0.span, message).help("add its clients by hand");
        return None;
    };
    let (engine, storage, access) = (primary.engine.clone(), primary.storage.clone(), primary.access.clone());
    let (version, gigabytes, subnet) =
        (primary.version.clone(), primary.gigabytes.clone(), primary.placement.subnet.clone());
    let node = &mut model.get_mut::<Replica>(id)?.node;
    (node.engine, node.access) = (engine, access);
    if node.storage.written.is_nothing() {
        node.storage = storage;
    }
    if writer.replicas_inherit() {
        return Some(());
    }
    if node.version.written.is_nothing() {
        node.version = version;
    }
    node.gigabytes = node.gigabytes.take().or(gigabytes);
    if node.placement.subnet.is_some() {
        return Some(());
    }
    node.placement.subnet = subnet;
    place(model, id, cx)
}

/// For each instance, the nodes that hold some of its [`Contents`]. It is one of them.
fn holders(model: &Model, env: &Env) -> IndexMap<ResourceId, Vec<ResourceId>> {
    let mut holders: IndexMap<_, Vec<_>> = IndexMap::default();
    for node in &model.nodes {
        let instance = match node.get::<Contents>() {
            Some(contents) => sole_parent(node.origin, &contents.instance, model, env),
            None => node.is::<Instance>().then_some(node.origin),
        };
        instance.into_iter().for_each(|instance| holders.entry(instance).or_default().push(node.origin));
    }
    holders
}
