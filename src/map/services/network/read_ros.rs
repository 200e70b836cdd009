//! ROS networks, subnets and public addresses.

use super::{Existing, Network, Subnet};
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::clouds::alibaba::{billing, labels};
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::map::services::addition::{Added, add_to};
use crate::map::services::address::lift::{bandwidth, read_address_link};
use crate::map::services::address::{Address, Attachment, Bearer};
use crate::report::Code;

pub const READERS: Readers = &[
    ("ALIYUN::ECS::VPC", network),
    ("ALIYUN::VPC::VpcCidrBlockAssociation", extra_range),
    ("ALIYUN::ECS::VSwitch", subnet),
    ("DATASOURCE::VPC::Vpc", existing_network),
    ("DATASOURCE::VPC::VSwitch", existing_subnet),
    ("ALIYUN::VPC::EIP", address),
    ("ALIYUN::VPC::EIPPro", address),
    ("ALIYUN::ECS::EIP", address),
    ("ALIYUN::VPC::EIPAssociation", attachment),
    ("ALIYUN::ECS::EIPAssociation", attachment),
];

fn network(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "EnableIpv6", &["false"]);
    let one = lifter.text(props, "SecondaryCidrBlock").map(|range| Expr::list([range], props.span));
    let network = Network {
        labels: labels(lifter, props, "VpcName"),
        cidr: lifter.text(props, "CidrBlock"),
        extra_ranges: [one, props.list("SecondaryCidrBlocks")]
            .into_iter()
            .flat_map(|list| lifter.each(list))
            .collect(),
    };
    lifter.add(
        network,
        &[
            ("Ref", Attribute::Id, First),
            ("VpcId", Attribute::Id, First),
            ("VpcName", Attribute::Name, First),
            ("RouteTableId", Attribute::RouteTable, First),
            // On the other clouds a VPC is its own router.
            ("VRouterId", Attribute::Id, First),
        ],
    );
}

fn extra_range(lifter: &mut Lifter, props: &mut Props) {
    let Some(range) = lifter.text(props, "SecondaryCidrBlock") else {
        return lifter.give_up(
            props,
            Code::UnmappedType,
            "only an IPv4 range that is written out is carried over",
        );
    };
    lifter.idle_if(props, "IpVersion", &["IPV4"]);
    let network = lifter.needed(props, "VpcId");
    add_to(lifter, network, Added::Ranges, vec![Each::one(range)], &[("VpcId", Attribute::Id, First)]);
}

fn existing_network(lifter: &mut Lifter, props: &mut Props) {
    let id = looked_up(lifter, props, "VpcId");
    lifter.add(
        Existing::Network(id),
        &[
            ("Ref", Attribute::Id, First),
            ("VpcId", Attribute::Id, First),
            ("VpcName", Attribute::Name, First),
            ("CidrBlock", Attribute::Cidr, First),
        ],
    );
}

fn existing_subnet(lifter: &mut Lifter, props: &mut Props) {
    let id = looked_up(lifter, props, "VSwitchId");
    lifter.add(
        Existing::Subnet(id),
        &[
            ("Ref", Attribute::Id, First),
            ("VSwitchId", Attribute::Id, First),
            ("VSwitchName", Attribute::Name, First),
            ("CidrBlock", Attribute::Cidr, First),
            ("VpcId", Attribute::Network, First),
            ("ZoneId", Attribute::Zone, First),
        ],
    );
}

fn looked_up(lifter: &mut Lifter, props: &mut Props, id: &str) -> Link {
    props.inert("RefreshOptions", "Terraform looks up on every plan");
    lifter.report(
        Code::Equivalent,
        props.span,
        "the look-up is repeated on every plan, where ROS may make it once",
    );
    Link(lifter.needed(props, id))
}

fn subnet(lifter: &mut Lifter, props: &mut Props) {
    let subnet = Subnet {
        extra_range: None,
        labels: labels(lifter, props, "VSwitchName"),
        network: lifter.link(props, "VpcId"),
        cidr: lifter.text(props, "CidrBlock"),
        zone: zones::read(lifter, props.take("ZoneId")),
    };
    lifter.add(
        subnet,
        &[
            ("Ref", Attribute::Id, First),
            ("VSwitchId", Attribute::Id, First),
            ("VSwitchName", Attribute::Name, First),
            ("CidrBlock", Attribute::Cidr, First),
        ],
    );
}

fn address(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "Isp", &["BGP"]);
    lifter.idle_if(props, "ISP", &["BGP"]);
    lifter.idle_if(props, "Netmode", &["public"]);
    lifter.idle_if(props, "DeletionProtection", &["false"]);
    let metering = props.take_or("InternetChargeType", "PayByBandwidth");
    let address = Address {
        labels: labels(lifter, props, "Name"),
        bandwidth: bandwidth(lifter, props.take_or("Bandwidth", 5), metering),
        billing: billing(lifter, props, "PricingCycle"),
    };
    lifter.add(
        address,
        &[
            ("Ref", Attribute::Id, First),
            ("AllocationId", Attribute::Id, First),
            ("EipAddress", Attribute::PublicIp, First),
        ],
    );
}

fn attachment(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "Mode", &["NAT"]);
    let [address, bearer] = ["AllocationId", "InstanceId"].map(|name| lifter.needed(props, name));
    let Some(kind) = kind_of_bearer(lifter, props, &bearer) else {
        return lifter.give_up(
            props,
            Code::DroppedResource,
            "nothing of this kind bears an address in the result",
        );
    };
    let address =
        read_address_link(lifter, address, &[["AllocationId", "EipAddress"], ["Ref", "EipAddress"]]);
    lifter.add(
        Attachment { address, bearer: Link(bearer), kind },
        &[("AllocationId", Attribute::PublicIpId, First), ("EipAddress", Attribute::PublicIp, First)],
    );
}

/// By `InstanceType`, or else by how the id begins.
fn kind_of_bearer(lifter: &mut Lifter, props: &mut Props, id: &Expr) -> Option<Bearer> {
    const KINDS: &[(&str, &str, Bearer)] = &[
        ("EcsInstance", "i", Bearer::Server),
        ("Nat", "ngw", Bearer::NatGateway),
        ("SlbInstance", "lb", Bearer::Balancer),
    ];
    let by_default =
        |value: &Expr| lifter.cx.env.eval_with_defaults(value)?.to_text().filter(|text| !text.is_empty());
    let written = props.text("InstanceType");
    let found = match (written.as_ref().and_then(by_default), by_default(id)) {
        (Some(name), _) => KINDS.iter().find(|(known, ..)| *known == name),
        (_, Some(id)) => KINDS.iter().find(|(_, prefix, _)| id.split('-').next() == Some(prefix)),
        _ => KINDS.first(),
    };
    if let Some(written) = written {
        let code =
            if lifter.cx.env.constant(&written).is_some() { Code::NoEffect } else { Code::ApproximateValue };
        lifter.report(code, written.span, "what bears the address is settled at conversion");
    }
    found.map(|(.., kind)| *kind)
}

/// The region or account of the VPC `network`, unless that is the stack's own.
pub fn unless_own(
    lifter: &mut Lifter,
    props: &mut Props,
    name: &str,
    network: Option<&Link>,
) -> Option<Expr> {
    let value = lifter.text(props, name)?;
    let is_in_stack = network.is_some_and(|link| {
        let is_created = |id: &ResourceId| lifter.cx.sources[id].type_name == "ALIYUN::ECS::VPC";
        let targets = link.targets(&lifter.cx.env);
        !targets.is_empty() && targets.iter().all(is_created)
    });
    if is_in_stack || matches!(lifter.cx.env.resolve(&value).kind, Kind::Context(_)) {
        lifter.report(Code::NoEffect, value.span, format!("`{name}` is the stack's own"));
        return None;
    }
    Some(value)
}
