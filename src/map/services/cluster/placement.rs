//! Works out the subnets, group and zone of a pool that leaves them to its cluster or its subnets.

use super::{Cluster, NodePlacement, NodePool};
use crate::collections::HashMap;
use crate::ir::{Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::link::is_portable;
use crate::map::model::{Choice, Each, Link, Model, Zone};
use crate::map::services::network::Subnet;
use crate::pass::Env;
use crate::report::Code;

pub fn resolve(model: &mut Model, cx: &mut Mapper) {
    let mut zones: HashMap<_, _> =
        model.all::<Subnet>().map(|(id, subnet)| (id, subnet.zone.clone())).collect();
    let clusters: HashMap<_, _> =
        model.all::<Cluster>().map(|(id, cluster)| (id, cluster.control.placement.clone())).collect();
    for node in &mut model.nodes {
        if let Some(cluster) = node.get_mut::<Cluster>() {
            for pool in &mut cluster.pools {
                inherit(&mut pool.item.placement, &cluster.control.placement, |_| true);
                share_zone(&mut pool.item, &mut zones, cx);
            }
        } else if let Some(pool) = node.get_mut::<NodePool>() {
            let cluster = pool.cluster.as_ref().and_then(|cluster| cluster.reference(&cx.env));
            if let Some(placement) = cluster.and_then(|read| clusters.get(&read.resource)) {
                let is_shared = |link: &Link| !cx.env.varies_by_copy(&link.0);
                inherit(&mut pool.placement, placement, is_shared);
            }
            share_zone(pool, &mut zones, cx);
        }
    }
    for (origin, zone) in zones {
        if let Some(subnet) = model.get_mut::<Subnet>(origin) {
            subnet.zone = zone;
        }
    }
}

fn inherit(own: &mut NodePlacement, of_cluster: &NodePlacement, is_shared: impl Fn(&Link) -> bool) {
    let NodePlacement { network, subnets, firewall } = of_cluster.clone();
    for (own, inherited) in
        [(&mut own.network, network), (&mut own.subnets, subnets), (&mut own.firewall, firewall)]
    {
        *own = own.take().or(inherited.filter(&is_shared));
    }
}

/// A pool is in the zone of its first subnet. A subnet without one gets the pool's.
fn share_zone(
    pool: &mut NodePool,
    zones: &mut HashMap<ResourceId, Choice<Zone>>,
    cx: &mut Mapper,
) -> Option<()> {
    let first = first(pool.placement.subnets.as_ref()?, &cx.env);
    let of_subnet = zones.get_mut(&first.reference(&cx.env)?.resource)?;
    let (own, shared) = (&pool.zone.written, &of_subnet.written);
    if shared.is_nothing() && (own.is_nothing() || is_portable(own, &cx.env)) {
        *of_subnet = pool.zone.clone();
    } else if is_portable(shared, &cx.env) {
        if !own.is_nothing() && own != shared {
            let message = "the nodes are placed in the zone of their subnet, which may be another than this";
            cx.diagnostics.add(Code::ApproximateValue, own.span, message);
        }
        pool.zone = of_subnet.clone();
    }
    Some(())
}

pub fn first(subnets: &Link, env: &Env) -> Link {
    Link(subnets.0.clone().map_present(|list| match list.as_fixed_list() {
        Some([first, ..]) => first.clone(),
        _ => env.simplify(list.index(0)),
    }))
}

pub fn may_be_several(subnets: &Link) -> bool {
    subnets.0.as_fixed_list().is_none_or(|ids| ids.len() > 1)
}

/// The items of some lists of subnets, without those that are plainly repeated.
pub fn distinct<'a>(lists: impl IntoIterator<Item = &'a Link>, env: &Env) -> Vec<Each<Link>> {
    let (mut seen, mut all) = (Vec::new(), Vec::<Each<Link>>::new());
    for list in lists {
        if seen.contains(&list) {
            continue;
        }
        seen.push(list);
        let items = match list.0.as_fixed_list() {
            Some(ids) => ids.iter().cloned().map(Each::one).collect(),
            None => Each::of_list(&list.0.clone().apply(Op::ToList), env),
        };
        for each in items.into_iter().map(|each| each.map(Link)) {
            if !all.iter().any(|other| other.is_certain() && other.item.is_same(&each.item, env)) {
                all.push(each);
            }
        }
    }
    all
}
