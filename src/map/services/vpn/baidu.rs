//! VPN in the baiducloud provider. A connection names its peer by the address, and needs routes of its own.

use super::write::{Writer, input, ranges, shared_key};
use super::{Connection, Gateway, Peer, PeerLink, Proposal};
use crate::ir::Expr;
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names;
use crate::map::clouds::providers::{ID, baidu_billing, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PublicIp, RouteTable};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, Labels, Lifter, Link, LowerContext, Readers};
use crate::map::services::address::{Bandwidth, address_by, write_address};
use crate::report::Code;

pub const READERS: Readers = &[("baiducloud_vpn_gateway", gateway), ("baiducloud_vpn_conn", connection)];

const IKE: [(&str, &str); 4] =
    [("ike_enc_alg", "aes"), ("ike_auth_alg", "sha1"), ("ike_pfs", "group2"), ("ike_life_time", "28800")];
const IPSEC: [(&str, &str); 4] = [
    ("ipsec_enc_alg", "aes"),
    ("ipsec_auth_alg", "sha1"),
    ("ipsec_pfs", "group2"),
    ("ipsec_life_time", "28800"),
];

fn gateway(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("eip", "the gateway has an address of its own");
    let gateway = Gateway {
        labels: Labels { name: lifter.text(props, "vpn_name"), ..labels(lifter, props) },
        network: lifter.link(props, "vpc_id"),
        subnet: None,
        megabits: None,
        billing: baidu_billing(lifter, props),
        local_ranges: None,
    };
    lifter.add(gateway, &[("id", Id, First), ("eip", PublicIp, First)]);
}

fn connection(lifter: &mut Lifter, props: &mut Props) {
    if props.lacks("ike_config") || props.lacks("ipsec_config") {
        lifter.report(
            Code::Unconfirmed,
            props.span,
            "without its settings, the tunnel is taken to use AES, SHA-1 and group 2",
        );
    }
    let [mut ike, mut ipsec] = ["ike_config", "ipsec_config"].map(|name| props.block(name, &lifter.cx.env));
    let connection = Connection {
        name: lifter.text(props, "vpn_conn_name"),
        gateway: Link(lifter.required_text(props, "vpn_id")),
        peer: PeerLink::Address(lifter.required_text(props, "remote_ip")),
        local_ranges: props.list("local_subnets"),
        remote_ranges: props.list("remote_subnets").unwrap_or(Expr::absent(props.span)),
        shared_key: lifter.text(props, "secret_key"),
        is_ike_2: lifter.is_among(ike.take_or("ike_version", "v1"), &["v2"], &["v1"]),
        is_aggressive: lifter.is_among(ike.take_or("ike_mode", "main"), &["aggressive"], &["main"]),
        ike: Proposal::read(lifter, &mut ike, IKE),
        ipsec: Proposal::read(lifter, &mut ipsec, IPSEC),
        adds_routes: Expr::literal(false, props.span),
        network: None,
    };
    lifter.add(connection, ID);
}

impl Writer for Baiducloud {
    fn gateway(&self, gateway: &mut Gateway, out: &mut LowerContext) -> Attributes {
        let bandwidth = Bandwidth { megabits: gateway.megabits.take(), is_metered: Some(out.literal(false)) };
        let address = write_address(bandwidth, out).map(|address| address_by(&address, PublicIp, out));
        let mut resource = out.begin("baiducloud_vpn_gateway");
        resource.set("vpn_name", names::required(gateway.labels.name.take(), &NAME, out));
        resource.set("description", gateway.labels.description.take());
        resource.set("vpc_id", out.required_id(gateway.network.take(), "VPC"));
        resource.set("eip", address);
        resource.set_value("payment_timing", "Postpaid");
        out.omit(Some(gateway.billing.take().is_prepaid), "the gateway is paid for by use");
        out.omit(gateway.subnet.take().map(|subnet| subnet.0), "a gateway is in no subnet");
        out.emit_with(resource, &[(Id, "id"), (PublicIp, "eip")])
    }

    fn peer(&self, peer: &mut Peer, out: &mut LowerContext) -> Attributes {
        let Labels { name, description, tags } = peer.labels.take();
        [name, description, tags]
            .into_iter()
            .for_each(|label| out.omit(label, "a connection names its peer by the address"));
        out.cx.absorb(out.origin.id);
        vec![(PublicIp, peer.address.take())]
    }

    fn connection(&self, connection: &mut Connection, out: &mut LowerContext) -> Attributes {
        let (mut resource, span) = (out.begin("baiducloud_vpn_conn"), out.span());
        let gateway = out.required_id(Some(connection.gateway.take()), "VPN gateway");
        let address = match connection.peer.clone() {
            PeerLink::Address(address) => address,
            PeerLink::Id(peer) => out.read(&peer, PublicIp, &|_, out| input("address of the peer", out)),
        };
        resource.set("vpn_conn_name", names::required(connection.name.take(), &NAME, out));
        resource.set("vpn_id", gateway.clone());
        resource.set("remote_ip", address);
        resource.set("secret_key", shared_key(connection, out));
        resource.set("local_subnets", ranges(connection.local_ranges.take(), out));
        resource.set("remote_subnets", connection.remote_ranges.clone());
        let mut ike = connection.ike.members(IKE.map(|(name, _)| name), out);
        ike.extend([
            ("ike_version", word(&connection.is_ike_2, "v2", "v1")),
            ("ike_mode", word(&connection.is_aggressive, "aggressive", "main")),
        ]);
        resource.set("ike_config", Expr::record(ike, span));
        resource.set(
            "ipsec_config",
            Expr::record(connection.ipsec.members(IPSEC.map(|(name, _)| name), out), span),
        );
        let attributes = out.emit_with(resource, &[(Id, "id")]);
        add_routes(connection, &gateway, &mut out.part("route", connection.adds_routes.clone()));
        attributes
    }
}

fn add_routes(connection: &Connection, gateway: &Expr, out: &mut LowerContext) {
    let network = connection.network.clone().unwrap_or(Link(Expr::absent(out.span())));
    let table = out.read(&network, RouteTable, &|_, out| out.required_id(None, "route table"));
    for range in Each::of_list(&out.cx.env.simplify(connection.remote_ranges.clone()), &out.cx.env) {
        let out = &mut out.item(range.item.as_str().unwrap_or_default(), &range);
        let mut route = out.begin("baiducloud_route_rule");
        route.set("route_table_id", table.clone());
        route.set_value("source_address", "0.0.0.0/0");
        route.set("destination_address", range.item.clone());
        route.set_value("next_hop_type", "vpn");
        route.set("next_hop_id", gateway.clone());
        out.emit(route);
    }
}
