//! AOS NAT gateways and their rules.

use super::{Clients, Nat, NatGateway, Snat};
use crate::map::clouds::read_aos::{ADDRESS_TWINS, ID_AND_NAME, described};
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::map::services::address::lift::read_address_link;

pub const READERS: Readers =
    &[("HuaweiCloud.NAT.Instance", gateway), ("HuaweiCloud.NAT.SNatRule", snat_rule)];

fn gateway(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    props.approximate("flavor", "the gateway is sized and billed as its new cloud does");
    let gateway = NatGateway {
        labels: described(lifter, props),
        network: lifter.link(props, "vpcId"),
        subnet: lifter.link(props, "subnetId"),
    };
    lifter.add(Nat::Gateway(gateway), ID_AND_NAME);
}

fn snat_rule(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    let address = lifter.needed(props, "floatingIpId");
    let snat = Snat {
        name: None,
        gateway: Link(lifter.needed(props, "natGatewayId")),
        addresses: vec![read_address_link(lifter, address, ADDRESS_TWINS)],
        clients: vec![Each::one(Clients::Subnet(Link(lifter.needed(props, "subnetId"))))],
        bound_by: Some(lifter.origin),
        attachments: Vec::new(),
        steered: Vec::new(),
    };
    lifter.add(Nat::Outbound(snat), &[("refID", Attribute::Id, First)]);
}
