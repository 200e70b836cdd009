//! VPN in the huaweicloud provider. A gateway has two addresses, of which a connection uses the first.

use super::write::{Writer, peer_id, ranges, shared_key};
use super::{Connection, Gateway, Peer, PeerLink, Proposal};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::huawei::LINE;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names::{self, NameLimit};
use crate::map::clouds::providers::{ID, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PublicIp, PublicIpId};
use crate::map::model::Cardinality::First;
use crate::map::model::lift::like_for_like;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Lifter, Link, LowerContext, Readers};
use crate::map::services::address::required_megabits;
use crate::report::Code;

pub const READERS: Readers = &[
    ("huaweicloud_vpn_gateway", gateway),
    ("huaweicloud_vpn_customer_gateway", peer),
    ("huaweicloud_vpn_connection", connection),
];

const NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };
const FLAVOR: &str = "Professional1";
const MOST_MEGABITS: i64 = 300;
const IKE: [(&str, &str); 4] = [
    ("encryption_algorithm", "aes-128"),
    ("authentication_algorithm", "sha2-256"),
    ("dh_group", "group15"),
    ("lifetime_seconds", "86400"),
];
const IPSEC: [(&str, &str); 4] = [
    ("encryption_algorithm", "aes-128"),
    ("authentication_algorithm", "sha2-256"),
    ("pfs", "group14"),
    ("lifetime_seconds", "3600"),
];

fn gateway(lifter: &mut Lifter, props: &mut Props) {
    if lifter.may_differ(props, "network_type", "public")
        || lifter.may_differ(props, "attachment_type", "vpc")
    {
        return lifter.drop_resource(
            props,
            Code::UnmappedType,
            "only the public gateway of one VPC is carried over",
        );
    }
    for name in ["availability_zones", "flavor", "ha_mode", "eip2"] {
        like_for_like(
            lifter,
            props,
            name,
            "the gateway is sized, placed and made redundant as its new cloud does",
        );
    }
    let mut address = props.block("eip1", &lifter.cx.env);
    for name in ["type", "bandwidth_name", "charge_mode"] {
        like_for_like(lifter, &mut address, name, "the gateway has an address of its own");
    }
    let gateway = Gateway {
        labels: labels(lifter, props),
        network: lifter.link(props, "vpc_id"),
        subnet: lifter.link(props, "connect_subnet"),
        megabits: address.number("bandwidth_size"),
        billing: Billing::postpaid(props.span),
        local_ranges: props.list("local_subnets"),
    };
    lifter.add(gateway, &[("id", Id, First), ("eip1.0.ip_address", PublicIp, First)]);
}

fn peer(lifter: &mut Lifter, props: &mut Props) {
    let address =
        ["id_value", "ip"].into_iter().filter_map(|name| lifter.text(props, name)).reduce(Expr::or_else);
    match address.filter(|_| !lifter.may_differ(props, "id_type", "ip")) {
        Some(address) => {
            let peer = Peer { labels: labels(lifter, props), address };
            lifter.add(peer, ID);
        }
        None => lifter.drop_resource(
            props,
            Code::UnmappedType,
            "only a peer with a fixed address is carried over",
        ),
    }
}

fn connection(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("gateway_ip", "the connection starts at the first address of its gateway");
    let kind = props.take_or("vpn_type", "static");
    if !lifter.is_always(&kind, |kind| kind == "static" || kind == "policy") {
        return lifter.drop_resource(props, Code::UnmappedType, "routes by BGP are not carried over");
    }
    lifter.report(
        Code::ApproximateValue,
        kind.span,
        "the tunnel is for the traffic between the local and the remote ranges",
    );
    let peer_ranges = props.list("peer_subnets").unwrap_or(Expr::absent(props.span));
    let (local_ranges, remote_ranges) = if props.lacks("policy_rules") {
        (None, peer_ranges)
    } else if let Some((local, remote)) = policy_ranges(lifter, props) {
        (Some(local), remote)
    } else {
        let why = "its `policy_rules` give local ranges different remote ones, so it would be more open";
        return lifter.drop_resource(props, Code::Closed, why);
    };
    let [mut ike, mut ipsec] = ["ikepolicy", "ipsecpolicy"].map(|name| props.block(name, &lifter.cx.env));
    let connection = Connection {
        name: lifter.text(props, "name"),
        gateway: Link(lifter.required_text(props, "gateway_id")),
        peer: PeerLink::Id(Link(lifter.required_text(props, "customer_gateway_id"))),
        local_ranges,
        remote_ranges,
        shared_key: lifter.text(props, "psk"),
        is_ike_2: lifter.is_among(ike.take_or("ike_version", "v2"), &["v2"], &["v1"]),
        is_aggressive: lifter.is_among(
            ike.take_or("phase1_negotiation_mode", "main"),
            &["aggressive"],
            &["main"],
        ),
        ike: Proposal::read(lifter, &mut ike, IKE),
        ipsec: Proposal::read(lifter, &mut ipsec, IPSEC),
        adds_routes: Expr::literal(true, props.span),
        network: None,
    };
    lifter.add(connection, ID);
}

/// The local and the remote ranges, if the rules connect each of the first to each of the second.
fn policy_ranges(lifter: &mut Lifter, props: &mut Props) -> Option<(Expr, Expr)> {
    let (mut local, mut remote) = (Vec::new(), Vec::new());
    for mut rule in props.items("policy_rules", &lifter.cx.env) {
        rule.props.inert("rule_index", "all the rules allow");
        local.extend(rule.props.text("source").map(|source| rule.as_list(source)));
        remote.push(rule.props.list("destination").filter(|_| rule.repeat.is_none()));
    }
    let remote = remote.into_iter().reduce(|one, other| one.filter(|one| Some(one) == other.as_ref()))??;
    Some((Op::Append.combine(local)?, remote))
}

impl Writer for Huaweicloud {
    fn gateway(&self, gateway: &mut Gateway, out: &mut LowerContext) -> Attributes {
        let (mut resource, span) = (out.begin("huaweicloud_vpn_gateway"), out.span());
        let name = names::required(gateway.labels.name.take(), &NAME, out);
        let mut zones = Resource::new("vpn", "data.huaweicloud_vpn_gateway_availability_zones", span);
        zones.set_value("flavor", FLAVOR);
        let zones = out.shared_lookup(zones, None).attribute("names");
        resource.set("name", name.clone());
        resource.set("tags", gateway.labels.tags.take());
        resource.set_value("flavor", FLAVOR);
        resource.set(
            "availability_zones",
            zones.with(Op::Slice, [Expr::null(span), out.literal(2), Expr::null(span)]),
        );
        resource.set("vpc_id", out.required_id(gateway.network.take(), "VPC"));
        resource.set("connect_subnet", out.required_id(gateway.subnet.take(), "subnet"));
        resource.set("local_subnets", ranges(gateway.local_ranges.take(), out));
        let megabits = required_megabits(gateway.megabits.take(), MOST_MEGABITS, out);
        for address in ["eip1", "eip2"] {
            let members = [
                ("type", out.literal(LINE)),
                ("bandwidth_name", out.literal(format!("vpn-{address}"))),
                ("bandwidth_size", megabits.clone()),
                ("charge_mode", out.literal("bandwidth")),
            ];
            resource.set(address, Expr::record(members, span));
        }
        out.report(
            Code::ApproximateValue,
            span,
            "on Huawei Cloud a gateway has two addresses, and both are paid for",
        );
        out.omit(Some(gateway.billing.take().is_prepaid), "the provider pays for a gateway by use");
        let emitted = out.emit(resource);
        let first = |member: &str| emitted.attribute("eip1").index(0).index(member);
        vec![(Id, emitted.attribute("id")), (PublicIp, first("ip_address")), (PublicIpId, first("id"))]
    }

    fn peer(&self, peer: &mut Peer, out: &mut LowerContext) -> Attributes {
        let mut resource = out.begin("huaweicloud_vpn_customer_gateway");
        resource.set("name", names::required(peer.labels.name.take(), &NAME, out));
        resource.set("tags", peer.labels.tags.take());
        resource.set("id_value", peer.address.take());
        out.emit_with(resource, &[(Id, "id")])
    }

    fn connection(&self, connection: &mut Connection, out: &mut LowerContext) -> Attributes {
        let (mut resource, span) = (out.begin("huaweicloud_vpn_connection"), out.span());
        resource.set("name", names::required(connection.name.take(), &NAME, out));
        resource.set(
            "gateway_ip",
            out.read(&connection.gateway, PublicIpId, &|_, out| out.required_id(None, "gateway address")),
        );
        resource.set("gateway_id", out.required_id(Some(connection.gateway.take()), "VPN gateway"));
        resource.set("customer_gateway_id", peer_id(connection, self, out));
        resource.set_value("vpn_type", "policy");
        resource.set("psk", shared_key(connection, out));
        let remote = connection.remote_ranges.take();
        let rule = |local| Expr::record([("source", local), ("destination", remote.clone())], span);
        resource.set("policy_rules", ranges(connection.local_ranges.take(), out).map_items(rule));
        resource.set("peer_subnets", remote);
        let mut ike = connection.ike.members(IKE.map(|(name, _)| name), out);
        let mode =
            word(&connection.is_aggressive, "aggressive", "main").only_if(connection.is_ike_2.clone().not());
        ike.extend([
            ("ike_version", word(&connection.is_ike_2, "v2", "v1")),
            ("phase1_negotiation_mode", mode),
        ]);
        resource.set("ikepolicy", Expr::record(ike, span));
        resource.set(
            "ipsecpolicy",
            Expr::record(connection.ipsec.members(IPSEC.map(|(name, _)| name), out), span),
        );
        if out.cx.env.constant(&connection.adds_routes) != Some(true.into()) {
            out.report(
                Code::ApproximateValue,
                span,
                "Huawei Cloud always gives the network routes to the remote ranges",
            );
        }
        out.emit_with(resource, &[(Id, "id")])
    }
}
