//! What the security group of a cluster's nodes has to admit.
//!
//! On Alibaba Cloud the control plane is a member of that group, and the cluster adds a rule for
//! its pods. Elsewhere both need a rule of the stack.

use super::placement::{distinct, first};
use super::{Cluster, ControlPlane, NodePlacement, NodePool};
use crate::collections::HashMap;
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::origin_by_id::own_copy;
use crate::map::model::{Attribute, Link, LowerContext, Model};
use crate::map::services::firewall::{Peer, Rule};
use crate::map::services::network::Subnet;
use crate::map::services::network::lower::networking_writer;
use crate::map::services::server::default_firewall::closed_firewall;
use crate::report::Code;
use crate::route::Vocabulary;

const KUBELET_PORT: i64 = 10250;
/// The attributes under which a cluster gives the group that it has made, and the range of its control plane.
const OWN_FIREWALL: &str = "node_firewall";
const CONTROL_RANGE: &str = "control_range";

/// For a target whose control plane is outside the nodes' group.
#[derive(Clone, Copy)]
pub struct NodeAdmission {
    pub pods_are_members: bool,
    /// Looks up the range of a subnet from outside the stack, by its id on the target's cloud.
    pub subnet_range: fn(Link, &mut LowerContext) -> Expr,
}

/// A cluster that names no group makes one. Runs before its pools inherit from it.
pub fn give_firewalls(model: &mut Model) {
    for node in &mut model.nodes {
        let origin = &model.origins[&node.origin];
        if let Some(cluster) = node.get_mut::<Cluster>() {
            let own = || origin.link(OWN_FIREWALL, origin.span);
            cluster.control.placement.firewall.get_or_insert_with(own);
        }
    }
}

pub fn add_rules(model: &mut Model, admission: NodeAdmission, cx: &mut Mapper) {
    let (mut rules, mut by_cluster) = (Vec::new(), HashMap::default());
    for node in &model.nodes {
        let Some(cluster) = node.get::<Cluster>() else { continue };
        let needed = needed_rules(node.origin, &cluster.control, admission, model, cx);
        let pools =
            cluster.pools.iter().filter(|pool| pool.repeat.is_none()).map(|pool| &pool.item.placement);
        for firewall in pools.chain([&cluster.control.placement]).filter_map(|at| at.firewall.as_ref()) {
            rules.extend(needed.iter().map(|rule| Rule { firewall: firewall.clone(), ..rule.clone() }));
        }
        let (span, port) = (model.origins[&node.origin].span, KUBELET_PORT);
        let message = format!("the nodes admit the pods, and the subnet of the control plane on TCP {port}");
        cx.diagnostics
            .add(Code::ApproximateValue, span, message)
            .help("admit it to the port of any webhook too");
        by_cluster.insert(node.origin, (cluster.control.placement.firewall.clone(), needed));
    }
    for node in &model.nodes {
        let Some(pool) = node.get::<NodePool>() else { continue };
        let Some(firewall) = &pool.placement.firewall else { continue };
        let cluster = pool.cluster.as_ref().and_then(|link| link.reference(&cx.env));
        match cluster.and_then(|read| Some((read, by_cluster.get(&read.resource)?))) {
            Some((_, (Some(shared), _))) if shared.is_same(firewall, &cx.env) => {}
            Some((read, (_, needed))) if read.copy.is_none() => {
                let own =
                    |rule: &Rule| Rule { origin: node.origin, firewall: firewall.clone(), ..rule.clone() };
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
    admission: NodeAdmission,
    model: &Model,
    cx: &Mapper,
) -> Vec<Rule> {
    let (env, span) = (&cx.env, model.origins[&origin].span);
    let range_of = |subnet: &Link| {
        let subnet = model.get::<Subnet>(subnet.reference(env)?.resource)?;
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
        ..from(known.unwrap_or_else(|| own_copy(origin, CONTROL_RANGE, span, cx).0))
    }];
    if !admission.pods_are_members {
        rules.extend(control.pod_range.clone().map(|range| from(env.simplify(range.apply(Op::ToString)))));
        let subnets = distinct(&control.pod_subnets, env).into_iter().filter(|subnet| subnet.is_certain());
        rules.extend(subnets.filter_map(|subnet| range_of(&subnet.item)).map(from));
    }
    rules
}

/// Makes what the attributes of the cluster at `site` stand for.
pub fn publish(
    placement: &NodePlacement,
    admission: NodeAdmission,
    target: Vocabulary,
    out: &mut LowerContext,
) {
    let read = placement.firewall.as_ref().and_then(|link| link.reference(&out.cx.env));
    if read.is_some_and(|read| (read.resource, read.attribute.as_str()) == (out.origin.id, OWN_FIREWALL))
        && let Some(networking) = networking_writer(target)
        && let Some(id) =
            closed_firewall(placement.network.clone(), networking, &mut out.part("nodes", out.literal(true)))
    {
        out.cx.publish(out.origin.id, OWN_FIREWALL, id);
    }
    let subnet = placement.subnets.as_ref().map(|subnets| first(subnets, &out.cx.env));
    let subnet = Link(out.required_id(subnet, "subnet"));
    let range = out.read(&subnet, Attribute::Cidr, &admission.subnet_range);
    out.cx.publish(out.origin.id, CONTROL_RANGE, range);
}
