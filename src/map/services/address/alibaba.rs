//! Public addresses on Alibaba Cloud.

use super::write::{Writer, limited_megabits, metering_word};
use super::{Address, Attachment, Bandwidth, Bearer, read_address_link};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::{Alibaba, METERING, MOST_MEGABITS, billing, labels};
use crate::map::clouds::billing::term;
use crate::map::clouds::draft::Draft;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PublicIp, PublicIpId};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Lifter, Link, LowerContext, Readers};
use crate::report::Code;

pub(super) const ROS: Readers = &[
    ("ALIYUN::VPC::EIP", address),
    ("ALIYUN::VPC::EIPPro", address),
    ("ALIYUN::ECS::EIP", address),
    ("ALIYUN::VPC::EIPAssociation", attachment),
    ("ALIYUN::ECS::EIPAssociation", attachment),
];

pub fn bandwidth(lifter: &mut Lifter, megabits: Expr, metering: Expr) -> Bandwidth {
    Bandwidth {
        megabits: Some(megabits.apply(Op::ToNumber)),
        is_metered: Some(lifter.is_among(metering, &["PayByTraffic", "paybytraffic"], &["PayByBandwidth"])),
    }
}

fn address(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "Isp", &["BGP"]);
    lifter.no_effect_if(props, "ISP", &["BGP"]);
    lifter.no_effect_if(props, "Netmode", &["public"]);
    let metering = props.take_or("InternetChargeType", "PayByBandwidth");
    let address = Address {
        labels: labels(lifter, props, "Name"),
        bandwidth: bandwidth(lifter, props.take_or("Bandwidth", 5), metering),
        billing: billing(lifter, props, "PricingCycle"),
    };
    lifter.add(address, &[("Ref", Id, First), ("AllocationId", Id, First), ("EipAddress", PublicIp, First)]);
}

fn attachment(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "Mode", &["NAT"]);
    let [address, bearer] = ["AllocationId", "InstanceId"].map(|name| lifter.required_text(props, name));
    let Some(kind) = kind_of_bearer(lifter, props, &bearer) else {
        let why = "an address can only be bound to a server, a NAT gateway or a load balancer";
        return lifter.drop_resource(props, Code::DroppedResource, why);
    };
    let address =
        read_address_link(lifter, address, &[["AllocationId", "EipAddress"], ["Ref", "EipAddress"]]);
    lifter.add(
        Attachment { address, bearer: Link(bearer), kind },
        &[("AllocationId", PublicIpId, First), ("EipAddress", PublicIp, First)],
    );
}

/// From `InstanceType`, or else from the prefix of the id.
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
        lifter.report(
            code,
            written.span,
            "the kind of resource that gets the address is fixed at conversion",
        );
    }
    found.map(|(.., kind)| *kind)
}

impl Writer for Alibaba {
    fn address(&self, address: &mut Address, out: &mut LowerContext) -> Attributes {
        let mut eip = Draft::labelled("ALIYUN::VPC::EIP", "Name", &mut address.labels, out);
        eip.set("Bandwidth", limited_megabits(address.bandwidth.megabits.take(), MOST_MEGABITS, out));
        eip.set("InternetChargeType", metering_word(address.bandwidth.is_metered.take(), METERING, out));
        let billing = address.billing.take();
        eip.set("InstanceChargeType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        eip.set_either(["Period", "period"], term(&billing, out));
        eip.emit_with(&[(Id, "AllocationId"), (PublicIp, "EipAddress")], out)
    }
}
