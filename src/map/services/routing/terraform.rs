//! Reads route tables, routes and peerings from the huaweicloud and baiducloud providers.

use super::{Hop, Peering, Route, RouteTable};
use crate::ir::Expr;
use crate::map::clouds::providers::{ID, labels, lost_if};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Labels, Lifter, Link, Readers};
use crate::report::Code;

pub const HUAWEI: Readers = &[
    ("huaweicloud_vpc_route_table", huawei_table),
    ("huaweicloud_vpc_route", huawei_route),
    ("huaweicloud_vpc_peering_connection", huawei_peering),
];
pub const BAIDU: Readers = &[("baiducloud_route_rule", baidu_route), ("baiducloud_peer_conn", baidu_peering)];

const HOPS: [Hop; 5] = [Hop::Server, Hop::Interface, Hop::NatGateway, Hop::Peering, Hop::VpnGateway];

fn huawei_table(lifter: &mut Lifter, props: &mut Props) {
    let subnets = lifter.each(props.list("subnets")).into_iter().map(|each| each.map(Link)).collect();
    let table = RouteTable { labels: labels(lifter, props), network: lifter.link(props, "vpc_id"), subnets };
    lifter.add(table, ID);
}

fn huawei_route(lifter: &mut Lifter, props: &mut Props) {
    // A network of the stack stands for its main table.
    let main = lifter.link(props, "vpc_id").filter(|network| !network.may_be_outside(&lifter.cx.env));
    let table = lifter.link(props, "route_table_id").or(main).unwrap_or(Link(Expr::absent(props.span)));
    route(lifter, props, table, ["destination", "nexthop", "type"], ["ecs", "eni", "nat", "peering", "vpn"]);
}

fn baidu_route(lifter: &mut Lifter, props: &mut Props) {
    let source = lifter.required_text(props, "source_address");
    if source.as_str() != Some("0.0.0.0/0") {
        if props.written("next_hop_type").and_then(Expr::as_str) != Some("nat") {
            return lifter.drop_resource(
                props,
                Code::DroppedResource,
                "no other cloud routes by the source of a packet",
            );
        }
        lifter.report(
            Code::ApproximateValue,
            source.span,
            "the route is for the whole network, and the gateway's rules decide whom it serves",
        );
    }
    let table = Link(lifter.required_text(props, "route_table_id"));
    route(
        lifter,
        props,
        table,
        ["destination_address", "next_hop_id", "next_hop_type"],
        ["custom", "enic", "nat", "peerConn", "vpn"],
    );
}

/// `words` are the source's for [`HOPS`].
fn route(lifter: &mut Lifter, props: &mut Props, table: Link, names: [&str; 3], words: [&str; 5]) {
    let [destination, hop, word] = names.map(|name| lifter.required_text(props, name));
    let kinds = HOPS.into_iter().zip(words).map(|(hop, own)| (hop, lifter.fold(word.clone().equals(own))));
    let kinds: Vec<_> = kinds.filter(|(_, when)| when.as_bool() != Some(false)).collect();
    if kinds.is_empty() {
        return lifter.drop_resource(props, Code::UnmappedType, "no other cloud has a next hop of its type");
    }
    let is_other = Expr { span: word.span, ..word.is_one_of(words.to_vec()).not() };
    lost_if(lifter, is_other, "the route is left out whenever no other cloud has a next hop of this type");
    props.approximate("description", "a route has no description");
    lifter.add(Route { table, is_main: false, destination, hop: Link(hop), kinds, subnets: None }, ID);
}

fn huawei_peering(lifter: &mut Lifter, props: &mut Props) {
    let peering = Peering {
        labels: labels(lifter, props),
        network: lifter.link(props, "vpc_id"),
        peer: lifter.link(props, "peer_vpc_id"),
        peer_region: None,
        peer_account: lifter.link(props, "peer_tenant_id"),
        megabits: None,
    };
    lifter.add(peering, ID);
}

fn baidu_peering(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("billing", "the peering is billed as its new cloud does");
    props.inert("peer_if_name", "one peering joins both ends");
    let peer = lifter.link(props, "peer_vpc_id");
    if peer.as_ref().is_some_and(|peer| !peer.may_be_outside(&lifter.cx.env)) {
        props.all_inert(&["peer_region", "peer_account_id"], "it is the stack's own");
    }
    let peering = Peering {
        labels: Labels { name: lifter.text(props, "local_if_name"), ..labels(lifter, props) },
        network: lifter.link(props, "local_vpc_id"),
        peer,
        peer_region: lifter.text(props, "peer_region"),
        peer_account: lifter.link(props, "peer_account_id"),
        megabits: props.number("bandwidth_in_mbps"),
    };
    lifter.add(peering, &[("id", Id, First), ("local_if_id", Id, First)]);
}
