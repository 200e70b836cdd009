//! Finds a subnet for the balancers that have none. Only on Alibaba Cloud can a public one do without.

use super::{Balancer, Listener, Member, UnusedPool, writer};
use crate::map::engine::Mapper;
use crate::map::model::{Each, Link, Model};
use crate::map::services::network::Subnet;
use crate::map::services::server::Server;
use crate::report::Code;

/// An entry of the model by which another service says that it adds members, as scaling groups do.
/// That service then calls [`place`] itself, as only it knows where those members are.
pub struct DynamicMembers;

/// Puts `balancer` into `subnet`, unless it has one already or this would make a cycle.
pub fn place(balancer: &Link, subnet: Link, network: Option<Link>, model: &mut Model, cx: &mut Mapper) {
    let Some(origin) = balancer.reference(&cx.env).map(|balancer| balancer.resource) else { return };
    let is_usable = |link: &Link| !cx.env.varies_by_copy(&link.0) && !link.waits_for(origin, cx);
    if let Some(balancer) = model.get_mut::<Balancer>(origin)
        && balancer.subnet.is_none()
        && is_usable(&subnet)
    {
        balancer.subnet = Some(subnet);
        balancer.network = balancer.network.take().or(network.filter(is_usable));
        let message = "the balancer needs a subnet in the result, and is put into one that it can serve from";
        cx.diagnostics.add(Code::Equivalent, model.origins[&origin].span, message);
    }
}

/// Puts `balancer` into the subnet of its first unconditional member that has one.
pub fn beside_member(balancer: &Link, members: &[Each<Member>], model: &mut Model, cx: &mut Mapper) {
    let mut certain = members.iter().filter(|member| member.when.is_none()).map(|member| &member.item);
    if let Some((server, subnet)) = certain.find_map(|member| Some((&member.server, member.subnet.clone()?)))
        && let Some(server) = server.targets(&cx.env).first().and_then(|id| model.get::<Server>(*id))
    {
        place(balancer, subnet, server.network.clone(), model, cx);
    }
}

/// Puts the remaining balancers into the stack's first subnet, if all its subnets are in one VPC.
/// It does not guess where there are members from outside the stack, as those may be in another VPC.
pub fn in_sole_network(model: &mut Model, cx: &mut Mapper) {
    let env = &cx.env;
    let pools = model.all::<Listener>().map(|(_, listener)| &listener.pool.members);
    let pools = pools.chain(model.all::<UnusedPool>().map(|(_, pool)| &pool.members));
    let has_outside_members = pools.flatten().any(|member| member.item.server.targets(env).is_empty());
    if writer(cx.target).is_none() || has_outside_members || !model.entries::<DynamicMembers>().is_empty() {
        return;
    }
    let subnets: Vec<_> =
        model.all::<Subnet>().filter_map(|(id, subnet)| Some((id, subnet.network.clone()?))).collect();
    let Some((first, _)) = subnets.iter().find(|(id, _)| model.origins[id].is_certain()) else { return };
    let network = &subnets[0].1;
    if !subnets.iter().all(|(_, other)| other.is_same(network, env)) {
        return;
    }
    for origin in model.ids::<Balancer>() {
        let own = model.get::<Balancer>(origin).and_then(|balancer| balancer.network.as_ref());
        let origin = &model.origins[&origin];
        if own.is_none_or(|own| own.is_same(network, &cx.env))
            && let Some(subnet) = model.each_copy(*first, origin.span)
        {
            place(&origin.link("", origin.span), subnet.item, Some(network.clone()), model, cx);
        }
    }
}
