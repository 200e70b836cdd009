//! AOS NAT gateways and their rules.

use super::{ADDRESS_TWINS, ID_AND_NAME, described};
use crate::map::engine::props::Props;
use crate::map::lift::{Lifter, Lifts};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Clients, Concept, Each, Link, Nat, NatGateway, Snat};

pub const LIFTS: Lifts = &[("HuaweiCloud.NAT.Instance", gateway), ("HuaweiCloud.NAT.SNatRule", snat_rule)];

fn gateway(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    props.approximate("flavor", "the gateway is sized and billed as its new cloud does");
    let gateway = NatGateway {
        labels: described(lifter, props),
        network: lifter.link(props, "vpcId"),
        subnet: lifter.link(props, "subnetId"),
    };
    lifter.add(Concept::Nat(Nat::Gateway(gateway).into()), ID_AND_NAME);
}

fn snat_rule(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    let address = lifter.needed(props, "floatingIpId");
    let snat = Snat {
        name: None,
        gateway: Link(lifter.needed(props, "natGatewayId")),
        addresses: vec![lifter.address_link(address, ADDRESS_TWINS)],
        clients: vec![Each::one(Clients::Subnet(Link(lifter.needed(props, "subnetId"))))],
        bound_by: Some(lifter.origin),
        attachments: Vec::new(),
        steered: Vec::new(),
    };
    lifter.add(Concept::Nat(Nat::Outbound(snat).into()), &[("refID", Attribute::Id, First)]);
}
