//! Networks on Alibaba Cloud, where a subnet is called a vSwitch.

use super::write::Writer;
use super::{Lookup, Network, Subnet};
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::clouds::alibaba::{Alibaba, labels, zone_at};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{self, Cidr, Id, Name, RouteTable, Zone};
use crate::map::model::Cardinality::First;
use crate::map::model::{Addition, Attributes, Each, Lifter, Link, LowerContext, Readers};
use crate::report::Code;

pub(super) const ROS: Readers = &[
    ("ALIYUN::ECS::VPC", network),
    ("ALIYUN::VPC::VpcCidrBlockAssociation", extra_range),
    ("ALIYUN::ECS::VSwitch", subnet),
    ("DATASOURCE::VPC::Vpc", existing_network),
    ("DATASOURCE::VPC::VSwitch", existing_subnet),
];

fn network(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "EnableIpv6", &["false"]);
    let one = lifter.text(props, "SecondaryCidrBlock").map(|range| Expr::list([range], props.span));
    let network = Network {
        labels: labels(lifter, props, "VpcName"),
        cidr: lifter.text(props, "CidrBlock"),
        extra_ranges: [lifter.each(one), lifter.each(props.list("SecondaryCidrBlocks"))].concat(),
    };
    lifter.add(
        network,
        &[
            ("Ref", Id, First),
            ("VpcId", Id, First),
            ("VpcName", Name, First),
            ("RouteTableId", RouteTable, First),
            // On the other clouds a VPC is its own router.
            ("VRouterId", Id, First),
        ],
    );
}

fn extra_range(lifter: &mut Lifter, props: &mut Props) {
    let Some(range) = lifter.text(props, "SecondaryCidrBlock") else {
        let why = "only an IPv4 range that is written out is carried over";
        return lifter.drop_resource(props, Code::UnmappedType, why);
    };
    lifter.no_effect_if(props, "IpVersion", &["IPV4"]);
    let addition = Addition::<Network>::new(lifter.required_text(props, "VpcId"), vec![Each::one(range)]);
    lifter.add(addition, &[("VpcId", Id, First)]);
}

fn subnet(lifter: &mut Lifter, props: &mut Props) {
    let subnet = Subnet {
        labels: labels(lifter, props, "VSwitchName"),
        network: lifter.link(props, "VpcId"),
        cidr: lifter.text(props, "CidrBlock"),
        zone: zones::read(lifter, props.take("ZoneId")),
        spans_zones: false,
        extra_range: None,
    };
    lifter.add(
        subnet,
        &[
            ("Ref", Id, First),
            ("VSwitchId", Id, First),
            ("VSwitchName", Name, First),
            ("CidrBlock", Cidr, First),
        ],
    );
}

fn existing_network(lifter: &mut Lifter, props: &mut Props) {
    let id = looked_up_id(lifter, props, "VpcId");
    lifter.add(
        Lookup { id, is_subnet: false },
        &[("Ref", Id, First), ("VpcId", Id, First), ("VpcName", Name, First), ("CidrBlock", Cidr, First)],
    );
}

fn existing_subnet(lifter: &mut Lifter, props: &mut Props) {
    let id = looked_up_id(lifter, props, "VSwitchId");
    lifter.add(
        Lookup { id, is_subnet: true },
        &[
            ("Ref", Id, First),
            ("VSwitchId", Id, First),
            ("VSwitchName", Name, First),
            ("CidrBlock", Cidr, First),
            ("VpcId", Attribute::Network, First),
            ("ZoneId", Zone, First),
        ],
    );
}

fn looked_up_id(lifter: &mut Lifter, props: &mut Props, id: &str) -> Link {
    props.inert("RefreshOptions", "Terraform looks up on every plan");
    let message = "the look-up is repeated on every plan, where ROS may make it once";
    lifter.report(Code::Equivalent, props.span, message);
    Link(lifter.required_text(props, id))
}

/// Reads the property `name`, the region or account of `network`. `None` if that is the stack's own.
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

impl Writer for Alibaba {
    fn network(&self, network: &mut Network, out: &mut LowerContext) -> Attributes {
        let mut vpc = Draft::labelled("ALIYUN::ECS::VPC", "VpcName", &mut network.labels, out);
        vpc.set("CidrBlock", network.cidr.take());
        // The provider's resource for a range would leave the subnets nothing to wait for.
        vpc.set_either(
            ["SecondaryCidrBlocks", "secondary_cidr_blocks"],
            Each::joined(network.extra_ranges.drain(..)),
        );
        vpc.emit_with(&[(Id, "Ref"), (Name, "VpcName"), (RouteTable, "RouteTableId")], out)
    }

    fn has_extra_ranges(&self) -> bool {
        true
    }

    fn subnet(&self, subnet: &mut Subnet, out: &mut LowerContext) -> Attributes {
        let network = out.required_id(subnet.network.take(), "VPC");
        let zone = zones::required(subnet.zone.take(), &zone_at, out);
        let mut vswitch = Draft::labelled("ALIYUN::ECS::VSwitch", "VSwitchName", &mut subnet.labels, out);
        vswitch.set("VpcId", network.clone());
        vswitch.set("CidrBlock", subnet.cidr.take());
        out.omit(subnet.extra_range.take(), "the subnet's own range tells it");
        vswitch.set("ZoneId", zone);
        let names = [(Id, "Ref"), (Name, "VSwitchName"), (Cidr, "CidrBlock")];
        match is_ros(out) {
            // ROS has no attribute for the VPC.
            true => [vswitch.emit_with(&names, out), vec![(Attribute::Network, network)]].concat(),
            false => vswitch.emit_with(&[&names[..], &[(Attribute::Network, "vpc_id")]].concat(), out),
        }
    }
}
