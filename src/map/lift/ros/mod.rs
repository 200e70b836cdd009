//! Alibaba ROS.

mod firewall;
mod server;

use super::{Lifter, Lifts};
use crate::ir::{Expr, Op};
use crate::map::model::Form::First;
use crate::map::model::{
    Address, Attachment, Bandwidth, Billing, Concept, Fact, Labels, Link, Network, Subnet,
};
use crate::map::props::Props;
use crate::report::Code;

pub const LIFTS: Lifts = &[
    ("ALIYUN::ECS::VPC", network),
    ("ALIYUN::ECS::VSwitch", subnet),
    ("ALIYUN::ECS::SecurityGroup", firewall::group),
    ("ALIYUN::ECS::SecurityGroupIngress", |lifter, props| {
        firewall::single(lifter, props, &firewall::INGRESS)
    }),
    ("ALIYUN::ECS::SecurityGroupEgress", |lifter, props| firewall::single(lifter, props, &firewall::EGRESS)),
    ("ALIYUN::ECS::SecurityGroupIngresses", |lifter, props| {
        firewall::batch(lifter, props, &firewall::INGRESS)
    }),
    ("ALIYUN::ECS::SecurityGroupEgresses", |lifter, props| firewall::batch(lifter, props, &firewall::EGRESS)),
    ("ALIYUN::ECS::Instance", server::instance),
    ("ALIYUN::ECS::InstanceGroup", server::instance_group),
    ("ALIYUN::VPC::EIP", address),
    ("ALIYUN::ECS::EIP", address),
    ("ALIYUN::VPC::EIPAssociation", attachment),
    ("ALIYUN::ECS::EIPAssociation", attachment),
];

fn labels(lifter: &mut Lifter<'_, '_>, props: &mut Props, name: &str) -> Labels {
    Labels {
        name: lifter.text(props, name),
        description: lifter.text(props, "Description"),
        tags: lifter.tags(props, "Tags", ["Key", "Value"]),
    }
}

fn network(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    lifter.idle_if(props, "EnableIpv6", &["false"]);
    let network = Network { labels: labels(lifter, props, "VpcName"), cidr: lifter.text(props, "CidrBlock") };
    lifter.add(
        Concept::Network(network.into()),
        &[
            ("Ref", Fact::Id, First),
            ("VpcId", Fact::Id, First),
            ("VpcName", Fact::Name, First),
            ("RouteTableId", Fact::RouteTable, First),
        ],
    );
}

fn subnet(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    let subnet = Subnet {
        labels: labels(lifter, props, "VSwitchName"),
        network: lifter.link(props, "VpcId"),
        cidr: lifter.text(props, "CidrBlock"),
        zone: lifter.zone(props.take("ZoneId")),
    };
    lifter.add(
        Concept::Subnet(subnet.into()),
        &[
            ("Ref", Fact::Id, First),
            ("VSwitchId", Fact::Id, First),
            ("VSwitchName", Fact::Name, First),
            ("CidrBlock", Fact::Cidr, First),
        ],
    );
}

fn address(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    lifter.idle_if(props, "Isp", &["BGP"]);
    lifter.idle_if(props, "Netmode", &["public"]);
    lifter.idle_if(props, "DeletionProtection", &["false"]);
    let metering = props.take_or("InternetChargeType", "PayByBandwidth");
    let address = Address {
        labels: labels(lifter, props, "Name"),
        bandwidth: bandwidth(lifter, props.take_or("Bandwidth", 5), metering),
        billing: billing(lifter, props, "PricingCycle"),
    };
    lifter.add(
        Concept::Address(address.into()),
        &[("Ref", Fact::Id, First), ("AllocationId", Fact::Id, First), ("EipAddress", Fact::PublicIp, First)],
    );
}

fn attachment(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    lifter.idle_if(props, "Mode", &["NAT"]);
    lifter.idle_if(props, "InstanceType", &["EcsInstance"]);
    let [address, server] = ["AllocationId", "InstanceId"]
        .map(|name| lifter.text(props, name).unwrap_or(Expr::absent(props.span)));
    let address = lifter.address_link(address, &[["AllocationId", "EipAddress"], ["Ref", "EipAddress"]]);
    lifter.add(
        Concept::Attachment(Attachment { address, server: Link(server) }.into()),
        &[("AllocationId", Fact::PublicIpId, First), ("EipAddress", Fact::PublicIp, First)],
    );
}

fn bandwidth(lifter: &mut Lifter<'_, '_>, megabits: Expr, metering: Expr) -> Bandwidth {
    Bandwidth {
        megabits: Some(megabits.apply(Op::ToNumber)),
        is_metered: Some(lifter.is_among(metering, &["PayByTraffic", "paybytraffic"], &["PayByBandwidth"])),
    }
}

/// `unit` names the property that has the unit of `Period`.
fn billing(lifter: &mut Lifter<'_, '_>, props: &mut Props, unit: &str) -> Billing {
    const PREPAID: &[&str] = &["PrePaid", "Subscription", "Prepaid", "PrePay", "Prepay", "PREPAY", "PRE"];
    const POSTPAID: &[&str] = &["PostPaid", "PayAsYouGo", "PayOnDemand", "PostPay", "POST"];
    let is_prepaid = lifter.is_among(props.take_or("InstanceChargeType", "PostPaid"), PREPAID, POSTPAID);
    if is_prepaid.as_bool() == Some(false) {
        for name in ["Period", unit, "AutoRenew", "AutoRenewPeriod", "AutoPay"] {
            props.inert(name, "nothing is prepaid");
        }
        return Billing::postpaid(is_prepaid.span);
    }
    let period = props.take_or("Period", 1).apply(Op::ToNumber);
    let unit = props.take_or(unit, "Month");
    let is_weekly = lifter.is_among(unit.clone(), &["Week"], &["Month", "Year"]);
    let is_yearly = lifter.is_among(unit, &["Year"], &["Month", "Week"]);
    if is_weekly.as_bool() != Some(false) {
        let message = "no other cloud takes orders by the week, so with that unit the result is postpaid";
        lifter.report(Code::ApproximateValue, is_weekly.span, message);
    }
    let mut months = lifter.settled(is_yearly.choose(period.clone().with_value(Op::Multiply, 12), period));
    if months.as_call(Op::If).is_some() {
        months = lifter.cx.local("prepaid_months", months);
    }
    Billing { is_prepaid: lifter.settled(is_prepaid.and(is_weekly.not())), months: Some(months) }
}
