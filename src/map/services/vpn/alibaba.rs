//! VPN on Alibaba Cloud. A new gateway has two tunnels for each connection.

use heck::ToSnakeCase;

use super::write::{Writer, input, peer_id, ranges, shared_key};
use super::{Connection, Gateway, Peer, PeerLink, Proposal};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::{Alibaba, labels, order};
use crate::map::clouds::billing::term;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::providers::first_of;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PublicIp};
use crate::map::model::Cardinality::First;
use crate::map::model::lift::like_for_like;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Lifter, Link, LowerContext, Readers};
use crate::report::Code;

pub const ROS: Readers = &[
    ("ALIYUN::VPC::VpnGateway", gateway),
    ("ALIYUN::VPC::CustomerGateway", peer),
    ("ALIYUN::VPC::VpnConnection", connection),
];

const IKE: [(&str, &str); 4] =
    [("IkeEncAlg", "aes"), ("IkeAuthAlg", "md5"), ("IkePfs", "group2"), ("IkeLifetime", "86400")];
const IPSEC: [(&str, &str); 4] =
    [("IpsecEncAlg", "aes"), ("IpsecAuthAlg", "md5"), ("IpsecPfs", "group2"), ("IpsecLifetime", "86400")];

fn gateway(lifter: &mut Lifter, props: &mut Props) {
    if lifter.may_differ(props, "NetworkType", "public") {
        return lifter.drop_resource(props, Code::UnmappedType, "only a public VPN gateway is carried over");
    }
    for (name, usual) in [("EnableIpsec", "true"), ("EnableSsl", "false"), ("VpnType", "Normal")] {
        lifter.no_effect_if(props, name, &[usual]);
    }
    props.inert("SslConnections", "the result has no SSL VPN");
    like_for_like(lifter, props, "DisasterRecoveryVSwitchId", "the new cloud places the standby");
    let charge = props.take_or("InstanceChargeType", "PREPAY");
    let gateway = Gateway {
        labels: labels(lifter, props, "Name"),
        network: lifter.link(props, "VpcId"),
        subnet: lifter.link(props, "VSwitchId"),
        megabits: props.number("Bandwidth"),
        billing: order(lifter, props, charge, "PeriodUnit"),
        local_ranges: None,
    };
    lifter.add(gateway, &[("Ref", Id, First), ("VpnGatewayId", Id, First), ("InternetIp", PublicIp, First)]);
}

fn peer(lifter: &mut Lifter, props: &mut Props) {
    let peer =
        Peer { labels: labels(lifter, props, "Name"), address: lifter.required_text(props, "IpAddress") };
    lifter.add(peer, &[("Ref", Id, First), ("CustomerGatewayId", Id, First)]);
}

fn connection(lifter: &mut Lifter, props: &mut Props) {
    let [local, remote] = ["LocalSubnet", "RemoteSubnet"]
        .map(|name| lifter.required_text(props, name).with_value(Op::Split, ","));
    let (name, gateway) = (lifter.text(props, "Name"), Link(lifter.required_text(props, "VpnGatewayId")));
    let adds_routes = lifter.switch(props, "AutoConfigRoute", true);
    like_for_like(lifter, props, "EffectImmediately", "the tunnel comes up when its new cloud starts it");
    let mut first = (!props.lacks("TunnelOptionsSpecification"))
        .then(|| first_of(lifter, props, "TunnelOptionsSpecification"));
    let (prefix, tunnel) = first.as_mut().map_or(("", props), |tunnel| ("Tunnel", tunnel));
    tunnel.inert("Role", "the result has one tunnel");
    ["EnableDpd", "EnableNatTraversal"]
        .into_iter()
        .for_each(|name| lifter.no_effect_if(tunnel, name, &["true"]));
    let [mut ike, mut ipsec] =
        ["IkeConfig", "IpsecConfig"].map(|name| tunnel.nested(&format!("{prefix}{name}"), &lifter.cx.env));
    let connection = Connection {
        name,
        gateway,
        peer: PeerLink::Id(Link(lifter.required_text(tunnel, "CustomerGatewayId"))),
        local_ranges: Some(local),
        remote_ranges: remote,
        shared_key: lifter.text(&mut ike, "Psk"),
        is_ike_2: lifter.is_among(ike.take_or("IkeVersion", "ikev1"), &["ikev2"], &["ikev1"]),
        is_aggressive: lifter.is_among(ike.take_or("IkeMode", "main"), &["aggressive"], &["main"]),
        ike: Proposal::read(lifter, &mut ike, IKE),
        ipsec: Proposal::read(lifter, &mut ipsec, IPSEC),
        adds_routes,
        network: None,
    };
    lifter.add(connection, &[("Ref", Id, First), ("VpnConnectionId", Id, First)]);
}

impl Writer for Alibaba {
    fn gateway(&self, gateway: &mut Gateway, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::labelled("ALIYUN::VPC::VpnGateway", "Name", &mut gateway.labels, out);
        draft.set("VpcId", out.required_id(gateway.network.take(), "VPC"));
        draft.set("VSwitchId", out.required_id(gateway.subnet.take(), "subnet"));
        draft.set("DisasterRecoveryVSwitchId", input("id of a subnet in a second zone", out));
        draft.set("Bandwidth", gateway.megabits.take().unwrap_or_else(|| input("bandwidth", out)));
        let billing = gateway.billing.take();
        draft.set("InstanceChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        draft.set("Period", term(&billing, out));
        draft.set_value("AutoPay", true);
        draft.emit_with(&[(Id, "Ref"), (PublicIp, "InternetIp")], out)
    }

    fn peer(&self, peer: &mut Peer, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::VPC::CustomerGateway", out);
        draft.set("Name", peer.labels.name.take());
        draft.set("Description", peer.labels.description.take());
        draft.set("IpAddress", peer.address.take());
        draft.emit_with(&[(Id, "Ref")], out)
    }

    fn connection(&self, connection: &mut Connection, out: &mut LowerContext) -> Attributes {
        let (span, is_ros) = (out.span(), is_ros(out));
        let record = |members: Vec<(&str, Expr)>| {
            let spelled = |name: &str| if is_ros { name.to_owned() } else { name.to_snake_case() };
            Expr::record(members.into_iter().map(|(name, value)| (spelled(name), value)), span)
        };
        let mut ike = connection.ike.members(IKE.map(|(name, _)| name), out);
        ike.extend([
            ("Psk", shared_key(connection, out)),
            ("IkeVersion", word(&connection.is_ike_2, "ikev2", "ikev1")),
            ("IkeMode", word(&connection.is_aggressive, "aggressive", "main")),
        ]);
        let ipsec = connection.ipsec.members(IPSEC.map(|(name, _)| name), out);
        let mut tunnel = vec![("TunnelIkeConfig", record(ike)), ("TunnelIpsecConfig", record(ipsec))];
        tunnel.extend(peer_id(connection, self, out).map(|id| ("CustomerGatewayId", id)));
        let tunnels = ["master", "slave"]
            .map(|role| record([vec![("Role", out.literal(role))], tunnel.clone()].concat()));
        out.report(
            Code::ApproximateValue,
            span,
            "the connection has a standby tunnel, from a second address to the same peer",
        );

        let mut draft = Draft::begin("ALIYUN::VPC::VpnConnection", out);
        draft.set("Name", connection.name.take());
        draft.set("VpnGatewayId", out.required_id(Some(connection.gateway.take()), "VPN gateway"));
        draft.set("LocalSubnet", ranges(connection.local_ranges.take(), out));
        draft.set("RemoteSubnet", connection.remote_ranges.take());
        draft.set("AutoConfigRoute", connection.adds_routes.take());
        draft.set_either(
            ["TunnelOptionsSpecification", "tunnel_options_specification"],
            Expr::list(tunnels, span),
        );
        draft.emit_with(&[(Id, "Ref")], out)
    }
}
