//! What the security group of a cluster's nodes has to admit.
//!
//! On Alibaba Cloud the control plane is a member of that group, and the cluster adds a rule for
//! its pods. Elsewhere both need a rule of the stack.

use super::placement::{distinct, first};
use super::{Cluster, ControlPlane, NodePlacement, NodePool};
use crate::collections::HashMap;
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Attribute, Link, LowerContext, Model};
use crate::map::services::firewall::{Peer, Rule, write_closed_group};
use crate::map::services::network::Subnet;
use crate::report::Code;

const KUBELET_PORT: i64 = 10250;
/// The attributes under which a cluster publishes its own group, and the range of its control plane.
const OWN_FIREWALL: &str = "node_firewall";
const CONTROL_RANGE: &str = "control_range";

/// What the rules depend on, for a target whose control plane is outside the nodes' group.
#[derive(Clone, Copy)]
pub struct NodeAccess {
    /// Whether the pods are in the nodes' group, and so need no rule.
    pub pods_are_members: bool,
    /// Looks up an attribute of a subnet from outside the stack.
    pub outside_subnet: fn(Link, &str, &mut LowerContext) -> Expr,
}

/// Gives a group to each cluster that names none. Runs before the pools inherit from their clusters.
pub fn add_default_groups(model: &mut Model) {
    for node in &mut model.nodes {
        let origin = &model.origins[&node.origin];
        if let Some(cluster) = node.get_mut::<Cluster>() {
            let own = || origin.link(OWN_FIREWALL, origin.span);
            cluster.control.placement.firewall.get_or_insert_with(own);
        }
    }
}

pub fn add_rules(model: &mut Model, access: NodeAccess, cx: &mut Mapper) {
    let (mut rules, mut by_cluster) = (Vec::new(), HashMap::default());
    for (origin, cluster) in model.all::<Cluster>() {
        let needed = needed_rules(origin, &cluster.control, access, model, cx);
        let pools =
            cluster.pools.iter().filter(|pool| pool.repeat.is_none()).map(|pool| &pool.item.placement);
        for firewall in pools.chain([&cluster.control.placement]).filter_map(|at| at.firewall.as_ref()) {
            rules.extend(needed.iter().map(|rule| Rule { firewall: firewall.clone(), ..rule.clone() }));
        }
        let (span, port) = (model.origins[&origin].span, KUBELET_PORT);
        let message = format!("the nodes admit the pods, and the subnet of the control plane on TCP {port}");
        (cx.diagnostics.add(Code::ApproximateValue, span, message))
            .help("admit it to the port of any webhook too");
        by_cluster.insert(origin, (cluster.control.placement.firewall.clone(), needed));
    }
    for (origin, pool) in model.all::<NodePool>() {
        let Some(firewall) = &pool.placement.firewall else { continue };
        let cluster = pool.cluster.as_ref().and_then(|link| link.reference(&cx.env));
        match cluster.and_then(|read| Some((read, by_cluster.get(&read.resource)?))) {
            Some((_, (Some(shared), _))) if shared.is_same(firewall, &cx.env) => {}
            Some((read, (_, needed))) if read.copy.is_none() => {
                let own = |rule: &Rule| Rule { origin, firewall: firewall.clone(), ..rule.clone() };
                rules.extend(needed.iter().map(own));
            }
            _ => {
                let message = "the cluster of these nodes is not known, so their group gets no rule for it";
                (cx.diagnostics.add(Code::Closed, firewall.0.span, message))
                    .help(format!("admit the control plane on TCP {KUBELET_PORT}, and the pods"));
            }
        }
    }
    model.entries_mut::<Rule>().extend(rules);
}

/// The rules for any group of the cluster's nodes.
fn needed_rules(
    origin: ResourceId,
    control: &ControlPlane,
    access: NodeAccess,
    model: &Model,
    cx: &Mapper,
) -> Vec<Rule> {
    let (env, span) = (&cx.env, model.origins[&origin].span);
    let range_of = |subnet: &Link| {
        let subnet = model.follow::<Subnet>(subnet, env)?;
        subnet.cidr.clone().filter(|range| !env.varies_by_copy(range))
    };
    // With the span of the cluster itself a rule would be taken for its main resource.
    let NodePlacement { network, subnets, .. } = &control.placement;
    let place = network.iter().chain(subnets).next().map_or(span, |link| link.0.span);
    let from =
        |range| Rule { peer: Peer::Ipv4(range), ..Rule::open(origin, Link(Expr::absent(span)), true, place) };
    let known = subnets.as_ref().and_then(|subnets| range_of(&first(subnets, env)));
    let mut rules = vec![Rule {
        protocol: Expr::literal("tcp", span),
        ports: [KUBELET_PORT; 2].map(|port| Expr::literal(port, span)),
        ..from(known.unwrap_or_else(|| model.origins[&origin].link(CONTROL_RANGE, span).0))
    }];
    if !access.pods_are_members {
        rules.extend(control.pod_range.clone().map(|range| from(env.simplify(range.apply(Op::ToString)))));
        let subnets = distinct(&control.pod_subnets, env).into_iter().filter(|subnet| subnet.is_certain());
        rules.extend(subnets.filter_map(|subnet| range_of(&subnet.item)).map(from));
    }
    rules
}

/// Emits the group that the cluster was given, and publishes it and the range of the control plane.
pub fn publish(placement: &NodePlacement, access: NodeAccess, out: &mut LowerContext) {
    let read = placement.firewall.as_ref().and_then(|link| link.reference(&out.cx.env));
    if read.is_some_and(|read| (read.resource, read.attribute.as_str()) == (out.origin.id, OWN_FIREWALL))
        && let Some(id) =
            write_closed_group(placement.network.clone(), &mut out.part("nodes", out.literal(true)))
    {
        out.cx.publish(out.origin.id, OWN_FIREWALL, id);
    }
    let subnet = placement.subnets.as_ref().map(|subnets| first(subnets, &out.cx.env));
    let subnet = Link(out.required_id(subnet, "subnet"));
    let range =
        out.read(&subnet, Attribute::Cidr, &|subnet, out| (access.outside_subnet)(subnet, "cidr", out));
    out.cx.publish(out.origin.id, CONTROL_RANGE, range);
}
