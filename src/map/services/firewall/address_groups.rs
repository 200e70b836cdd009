//! Named lists of addresses. A rule that names one becomes a rule for each address.

use super::read::add_rule;
use super::{Peer, Rule};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::props::Props;
use crate::map::model::{Each, Lifter, Link, Merge};
use crate::report::Code;

pub const HUAWEI: &str = "huaweicloud_vpc_address_group";
pub const ROS: &str = "ALIYUN::ECS::PrefixList";

/// `users` are the types that can name the group.
pub fn read(lifter: &mut Lifter, props: &mut Props, users: &[&'static str]) {
    let is_used = users.iter().any(|user| lifter.is_referenced_by(user));
    match peers_of(lifter, lifter.origin).filter(|_| is_used) {
        Some(_) => props.discard(),
        None => lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only a list that is written out becomes rules of the groups that use it",
        ),
    }
}

pub fn add_rules(lifter: &mut Lifter, rule: Rule, group: &Link) {
    if lifter.fold(rule.when.clone()).as_bool() == Some(false) {
        return;
    }
    let holder = group.reference(&lifter.cx.env).filter(|read| read.copy.is_none()).map(|read| read.resource);
    let Some((holder, peers)) = holder.and_then(|holder| Some((holder, peers_of(lifter, holder)?))) else {
        let obstacle = "names a list of addresses that is not written out in the stack";
        return add_rule(lifter, Rule { obstacle: Some(obstacle.to_owned()), ..rule });
    };
    lifter.model.merge(Merge::new(holder, lifter.origin));
    for peer in peers {
        let when = rule.when.clone().and(peer.condition(rule.span));
        add_rule(lifter, Rule { when, peer: peer.item, ..rule.clone() });
    }
}

/// `None` unless each is an address or a CIDR block, and their number is known.
fn peers_of(lifter: &Lifter, group: ResourceId) -> Option<Vec<Each<Peer>>> {
    let (group, env) = (&lifter.cx.sources[&group], &lifter.cx.env);
    let (addresses, version) = match group.type_name.as_str() {
        HUAWEI if !group.has("ip_extra_set") => (group.get("addresses")?, "ip_version"),
        ROS => (group.get("Entries")?.map_items(|entry| entry.index("Cidr")), "AddressFamily"),
        _ => return None,
    };
    let is_ipv6 =
        env.constant(&group.get_or_null(version).apply(Op::ToString).or_value("4"))?.as_str()?.ends_with('6');
    let addresses = lifter.each(Some(addresses));
    let is_plain =
        |one: &Each<Expr>| one.repeat.is_none() && one.item.as_str().is_none_or(|text| !text.contains('-'));
    let peer = if is_ipv6 { Peer::Ipv6 } else { Peer::Ipv4 };
    addresses.iter().all(is_plain).then(|| addresses.into_iter().map(|one| one.map(peer)).collect())
}
