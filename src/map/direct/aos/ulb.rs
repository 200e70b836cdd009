//! Shared load balancers.

use super::groups::Segment;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions =
    &[("aos-balancer", Emit(balancer)), ("aos-member", Emit(member)), ("aos-monitor", Adjust(monitor))];

/// The node of this type whose `refID` the value is.
fn node_named_by(value: &Expr, type_name: &str, cx: &Mapper<'_>) -> Option<ResourceId> {
    let is_id = matches!(&cx.env.resolve(value).kind, Kind::Attribute(read) if read.attribute == "refID");
    source_of(value, type_name, cx).filter(|_| is_id)
}

/// A subnet has two ids. `get_reference` gives that of its network, which a balancer cannot use.
fn use_ipv4_subnet(resource: &mut Resource, argument: &str, cx: &mut Mapper<'_>) {
    let Some(subnet) = resource.properties.get_mut(argument) else { return };
    *subnet = subnet.take().map_branches(&mut |given| {
        let Some(node) = node_named_by(&given, "HuaweiCloud.VPC.Subnet", cx) else { return given };
        let message =
            "a balancer needs the subnet's `neutron_subnet_id`, so that is used and not its `refID`";
        cx.diagnostics.add(Code::Equivalent, given.span, message);
        Expr::attribute(node, "neutron_subnet_id", None, given.span)
    });
}

fn balancer(mut draft: Draft, cx: &mut Mapper<'_>) {
    use_ipv4_subnet(&mut draft.resource, "vip_subnet_id", cx);
    let (id, address_id) = (draft.id, draft.props.take("publicIpId"));
    let emitted = draft.emit(cx);
    let Some(address_id) = address_id else { return };
    let is_public = cx.env.is_given(&address_id);
    let mut binding = part(id, "huaweicloud_vpc_eip_associate", "", cx);
    binding.set("public_ip", address_of(id, address_id, &is_public, cx));
    binding.set("port_id", emitted.attribute("vip_port_id"));
    emit_if(binding, is_public, cx);
}

/// The provider binds an EIP by its address, where AOS names its id.
fn address_of(balancer: ResourceId, id: Expr, is_public: &Expr, cx: &mut Mapper<'_>) -> Expr {
    let span = id.span;
    if let Some(node) = node_named_by(&id, "HuaweiCloud.VPC.EIP", cx) {
        return Expr::attribute(node, "ipList", None, span).index(0);
    }
    let mut query = look_up(balancer, "data.huaweicloud_vpc_eips", cx);
    query.set("ids", Expr::list([id], span));
    if !holds(is_public, cx) {
        query.require(is_public.clone());
    }
    cx.emit(query).attribute("eips.0.public_ip")
}

fn member(mut draft: Draft, cx: &mut Mapper<'_>) {
    use_ipv4_subnet(&mut draft.resource, "subnet_id", cx);
    // The provider never sends a weight of 0, and the cloud then gives the back ends traffic.
    let is_drained = draft.resource.get("weight").map(|weight| weight.apply(Op::ToNumber).equals(0));
    if let Some(is_drained) = is_drained.filter(|is_drained| !fails(is_drained, cx)) {
        if holds_by_default(&is_drained, cx) {
            let message =
                "the provider cannot set a weight of 0, so these back ends are left out while they have it";
            cx.diagnostics.add(Code::ApproximateValue, is_drained.span, message);
        }
        draft.resource.require(is_drained.not());
    }
    let id = draft.id;
    if let Some(pool) = draft.resource.properties.get("pool_id") {
        cx.publish(id, "poolId", pool.clone());
    }
    let [mut segments, servers] = ["address", "serverId"]
        .map(|name| draft.props.take(name).map_or_else(Vec::new, |list| Segment::all_in(&list, cx)));
    segments.extend(servers.into_iter().map(|servers| addresses_of(id, servers, cx)));
    let Some((group, address)) = Segment::spread(segments) else {
        draft.emit(cx);
        return;
    };
    draft.resource.set("address", address);
    let emitted = draft.emit_repeated(&group.repeat, cx);
    group.publish(id, "refID", emitted.attribute("id"), cx);
}

/// The provider knows a back end by its address alone.
fn addresses_of(member: ResourceId, servers: Segment, cx: &mut Mapper<'_>) -> Segment {
    let span = servers.items.span;
    let cards = servers.node.and_then(|node| cx.sources[&node].properties.get("nics")?.as_fixed_list());
    if cards.is_none_or(|cards| cards.len() > 1) {
        let message = "a server is added by the address of its first network card";
        cx.diagnostics.add(Code::ApproximateValue, span, message);
    }
    if let Some(node) = servers.node {
        return servers.reading(node, "privateIps");
    }
    let repeat = Repeat::times(servers.length.clone());
    let mut query = look_up(member, "data.huaweicloud_compute_instance", cx);
    query.set("instance_id", servers.items.with(Op::Index, [repeat.index()]));
    let address = cx.emit_repeated(query, &repeat).attribute("network.0.fixed_ip_v4");
    Segment { items: repeat.collect(address), ..servers }
}

/// The provider's manual wants the timeout below the delay, which the defaults of AOS are not. The
/// delay is raised, as a shorter timeout would fail back ends that are slow but healthy.
fn monitor(draft: &mut Draft, cx: &mut Mapper<'_>) {
    const LONGEST_DELAY: i64 = 50;
    let seconds = ["delay", "timeout"].map(|name| Some(draft.resource.get(name)?.apply(Op::ToNumber)));
    if let [Some(delay), Some(timeout)] = seconds
        && !holds(&timeout.clone().with(Op::Less, [delay.clone()]), cx)
    {
        let span = delay.span;
        let message = "checks cannot overlap, so the delay is at least a second above the timeout";
        cx.diagnostics.add(Code::ApproximateValue, span, message);
        let timeout = Expr::list([timeout, delay.constant(LONGEST_DELAY - 1)], span).apply(Op::Min);
        let least = timeout.clone().with_value(Op::Add, 1);
        draft.resource.set("delay", Expr::list([delay, least], span).apply(Op::Max));
        draft.resource.set("timeout", timeout);
    }
}
