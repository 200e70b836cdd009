//! Reads route tables, routes and peerings from ROS.

use super::{Hop, Peering, Route, RouteTable};
use crate::ir::{Expr, Reference, Resource};
use crate::map::clouds::alibaba::{POSTPAID, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name, Network};
use crate::map::model::Cardinality::First;
use crate::map::model::{Addition, Each, Export, Lifter, Link, Readers};
use crate::map::services::network::alibaba::unless_own;
use crate::report::Code;

pub const ROS: Readers = &[
    ("ALIYUN::VPC::RouteTable", table),
    ("ALIYUN::VPC::RouteTableAssociation", association),
    ("ALIYUN::VPC::RouteTableAttachment", association),
    ("ALIYUN::ECS::Route", route),
    ("ALIYUN::VPC::VpcPeerConnection", peering),
    (ROUTER_INTERFACE, router_interface),
    ("ALIYUN::VPC::PeeringRouterInterfaceBinding", pairing),
    ("ALIYUN::VPC::PeeringRouterInterfaceConnection", pairing),
];

const ROUTER_INTERFACE: &str = "ALIYUN::VPC::RouterInterface";
const INTERFACE_ID: &[Export] = &[("Ref", Id, First), ("RouterInterfaceId", Id, First)];

const HOPS: &[(Hop, &[&str])] = &[
    (Hop::Server, &["Instance"]),
    (Hop::Interface, &["NetworkInterface"]),
    (Hop::NatGateway, &["NatGateway"]),
    (Hop::Peering, &["VpcPeer", "RouterInterface"]),
    (Hop::VpnGateway, &["VpnGateway"]),
];

fn table(lifter: &mut Lifter, props: &mut Props) {
    if lifter.may_differ(props, "AssociateType", "VSwitch") {
        return lifter.drop_resource(
            props,
            Code::UnmappedType,
            "only a route table for subnets is carried over",
        );
    }
    let table = RouteTable {
        labels: labels(lifter, props, "RouteTableName"),
        network: lifter.link(props, "VpcId"),
        subnets: Vec::new(),
    };
    lifter.add(
        table,
        &[
            ("Ref", Id, First),
            ("RouteTableId", Id, First),
            ("RouteTableName", Name, First),
            ("VpcId", Network, First),
        ],
    );
}

fn association(lifter: &mut Lifter, props: &mut Props) {
    let [table, subnet] = ["RouteTableId", "VSwitchId"].map(|name| lifter.required_text(props, name));
    lifter.add(Addition::<RouteTable>::new(table, vec![Each::one(subnet)]), &[("RouteTableId", Id, First)]);
}

fn route(lifter: &mut Lifter, props: &mut Props) {
    props.inert("RouteId", "the route table decides the router");
    let Some(hop) = lifter.link(props, "NextHopId") else {
        return lifter.drop_resource(
            props,
            Code::UnmappedType,
            "only a route with one next hop is carried over",
        );
    };
    let word = props.take_or("NextHopType", "Instance");
    let kinds: Vec<_> = (HOPS.iter())
        .map(|(hop, words)| (*hop, lifter.fold(word.clone().is_one_of(words.to_vec()))))
        .filter(|(_, when)| when.as_bool() != Some(false))
        .collect();
    if kinds.is_empty() {
        return lifter.drop_resource(props, Code::UnmappedType, "no other cloud has a next hop of its type");
    }
    if kinds.iter().all(|(_, when)| when.as_bool().is_none()) {
        let message = "the route is left out whenever no other cloud has a next hop of this type";
        let is_left_out =
            kinds.iter().all(|(_, when)| lifter.cx.env.eval_with_defaults(when) == Some(false.into()));
        let code = if is_left_out { Code::UnmappedProperty } else { Code::ApproximateValue };
        lifter.report(code, word.span, message);
    }
    let route = Route {
        table: Link(lifter.required_text(props, "RouteTableId")),
        is_main: false,
        destination: lifter.required_text(props, "DestinationCidrBlock"),
        hop,
        kinds,
        subnets: None,
    };
    lifter.add(route, &[("Ref", Id, First), ("RouteEntryId", Id, First)]);
}

fn peering(lifter: &mut Lifter, props: &mut Props) {
    props.inert("DeletionForce", "the routes are deleted before their peering");
    let megabits = props.number("Bandwidth");
    let keys = ["VpcId", "AcceptingVpcId", "AcceptingRegionId", "AcceptingAliUid"];
    let peering = read_peering(lifter, props, keys, megabits);
    lifter.add(peering, &[("Ref", Id, First), ("InstanceId", Id, First)]);
}

fn read_peering(
    lifter: &mut Lifter,
    props: &mut Props,
    [network, peer, region, account]: [&str; 4],
    megabits: Option<Expr>,
) -> Peering {
    let peer = lifter.link(props, peer);
    Peering {
        labels: labels(lifter, props, "Name"),
        network: lifter.link(props, network),
        peer_region: unless_own(lifter, props, region, peer.as_ref()),
        peer_account: unless_own(lifter, props, account, peer.as_ref()).map(Link),
        peer,
        megabits,
    }
}

/// The older kind of peering has an interface at each end. The initiating one becomes the peering.
fn router_interface(lifter: &mut Lifter, props: &mut Props) {
    if ["RouterType", "OppositeRouterType"].iter().any(|name| lifter.may_differ(props, name, "VRouter")) {
        return lifter.drop_resource(
            props,
            Code::UnmappedType,
            "only a link read_peering two VPCs is carried over",
        );
    }
    lifter.no_effect_if(props, "InstanceChargeType", POSTPAID);
    for name in ["Role", "OppositeInterfaceId"] {
        props.inert(name, "one peering joins both ends");
    }
    props.approximate("Spec", "the peering is sized as its new cloud does");
    if initiates(&lifter.cx.sources[&lifter.origin]) {
        let keys = ["RouterId", "OppositeRouterId", "OppositeRegionId", "OppositeInterfaceOwnerId"];
        let peering = read_peering(lifter, props, keys, None);
        return lifter.add(peering, INTERFACE_ID);
    }
    for name in ["RouterId", "OppositeRouterId", "OppositeRegionId", "Name", "Description"] {
        props.inert(name, "the initiating side describes the peering");
    }
    let opposites = lifter.referrers(ROUTER_INTERFACE, "OppositeInterfaceId");
    let initiator = opposites.into_iter().find(|id| initiates(&lifter.cx.sources[id]));
    let link = initiator.map(|id| Expr::attribute(id, Reference::IDENTITY, None, props.span));
    join_peering(lifter, props, link);
}

/// Binds or connects two interfaces.
fn pairing(lifter: &mut Lifter, props: &mut Props) {
    let mut initiator = None;
    for name in ["RouterInterfaceId", "OppositeInterfaceId"] {
        let Some(end) = lifter.link(props, name) else { continue };
        lifter.report(Code::NoEffect, end.0.span, "one peering joins both ends");
        if end.reference(&lifter.cx.env).is_some_and(|end| initiates(&lifter.cx.sources[&end.resource])) {
            initiator = Some(end.0);
        }
    }
    join_peering(lifter, props, initiator);
}

fn initiates(resource: &Resource) -> bool {
    resource.type_name == ROUTER_INTERFACE
        && resource.properties.get("Role").and_then(Expr::as_str) == Some("InitiatingSide")
}

fn join_peering(lifter: &mut Lifter, props: &mut Props, initiator: Option<Expr>) {
    match initiator {
        Some(initiator) => lifter.add(Addition::<Peering>::new(initiator, Vec::new()), INTERFACE_ID),
        None => lifter.drop_resource(props, Code::DroppedResource, "the initiating side is not in the stack"),
    }
}
