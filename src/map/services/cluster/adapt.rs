//! Fits clusters and their pools to the target.

use super::write::writer;
use super::{Cluster, NodePool, firewall_rules, outbound, placement};
use crate::map::engine::Mapper;
use crate::map::model::{Model, Node};
use crate::pass::Env;

pub fn clusters(model: &mut Model, cx: &mut Mapper) {
    let is_ours = |node: &Node| node.is::<Cluster>() || node.is::<NodePool>();
    let Some(writer) = writer(cx.target).filter(|_| model.nodes.iter().any(is_ours)) else { return };
    let access = writer.node_access();
    if access.is_some() {
        firewall_rules::add_default_groups(model);
    }
    placement::resolve(model, cx);
    count_nodes(model, &cx.env);
    outbound::resolve(model, cx);
    if let Some(access) = access {
        firewall_rules::add_rules(model, access, cx);
    }
}

fn count_nodes(model: &mut Model, env: &Env) {
    let most = |pool: &NodePool| {
        let sizes = pool.scaling.iter().map(|scaling| &scaling.most).chain([&pool.count]);
        sizes.filter_map(|size| env.eval_with_defaults(size)?.to_integer()).max().unwrap_or(0)
    };
    let mut sizes = Vec::new();
    for (id, cluster) in model.all::<Cluster>() {
        sizes.extend(cluster.pools.iter().map(|pool| (id, most(&pool.item))));
    }
    for (_, pool) in model.all::<NodePool>() {
        sizes.extend(pool.cluster.iter().flat_map(|link| link.targets(env)).map(|id| (id, most(pool))));
    }
    for (id, nodes) in sizes {
        if let Some(cluster) = model.get_mut::<Cluster>(id) {
            cluster.control.most_nodes = cluster.control.most_nodes.saturating_add(nodes);
        }
    }
}
