//! NAT on Huawei Cloud. AOS has no DNAT rule.

use super::write::{Writer, address_text, gateway_id, report_least_size};
use super::{Clients, Dnat, NatGateway, Snat};
use crate::ir::{Dependency, Resource};
use crate::map::clouds::aos::{self, ADDRESS_TWINS, Aos};
use crate::map::clouds::huawei::VPC_NAME;
use crate::map::clouds::huaweicloud::{self, Huaweicloud};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Interface, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Each, Lifter, Link, LowerContext, Readers, Wanted};
use crate::map::services::address::{address_by, read_address_link};

pub const AOS: Readers = &[("HuaweiCloud.NAT.Instance", gateway), ("HuaweiCloud.NAT.SNatRule", snat_rule)];

fn gateway(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("flavor", "the gateway is sized and billed as its new cloud does");
    let gateway = NatGateway {
        labels: aos::described(lifter, props),
        network: lifter.link(props, "vpcId"),
        subnet: lifter.link(props, "subnetId"),
    };
    lifter.add(gateway, aos::EXPORTS);
}

fn snat_rule(lifter: &mut Lifter, props: &mut Props) {
    let (gateway, address) =
        (Link(lifter.required_text(props, "natGatewayId")), lifter.required_text(props, "floatingIpId"));
    let clients = Each::one(Clients::Subnet(Link(lifter.required_text(props, "subnetId"))));
    let snat = Snat::new(gateway, vec![read_address_link(lifter, address, ADDRESS_TWINS)], vec![clients]);
    lifter.add(Snat { bound_by: Some(lifter.origin), ..snat }, &[("refID", Id, First)]);
}

impl Writer for Aos {
    fn gateway(&self, gateway: &mut NatGateway, out: &mut LowerContext) -> Attributes {
        report_least_size(out);
        let mut resource = aos::named("HuaweiCloud.NAT.Instance", &mut gateway.labels, &VPC_NAME, out);
        resource.set("description", gateway.labels.description.take());
        resource.set("vpcId", out.required_id(gateway.network.take(), "VPC"));
        resource.set("subnetId", out.required_id(gateway.subnet.take(), "subnet"));
        resource.set_value("flavor", "small");
        out.emit_with(resource, aos::ID_AND_NAME)
    }

    fn snat(
        &self,
        snat: &mut Snat,
        clients: &Clients,
        _: &[Dependency],
        out: &mut LowerContext,
    ) -> Option<(Resource, &'static str)> {
        let (Clients::Subnet(subnet), [address]) = (clients, &snat.addresses[..]) else { return None };
        let mut rule = out.begin("HuaweiCloud.NAT.SNatRule");
        rule.set("natGatewayId", gateway_id(snat, out));
        rule.set("subnetId", out.required_id(Some(subnet.clone()), "subnet"));
        rule.set("floatingIpId", address_by(address, Id, out));
        Some((rule, "refID"))
    }
}

impl Writer for Huaweicloud {
    fn gateway(&self, gateway: &mut NatGateway, out: &mut LowerContext) -> Attributes {
        report_least_size(out);
        let mut resource =
            huaweicloud::labelled("huaweicloud_nat_gateway", gateway.labels.take(), &VPC_NAME, out);
        resource.set("vpc_id", out.required_id(gateway.network.take(), "VPC"));
        resource.set("subnet_id", out.required_id(gateway.subnet.take(), "subnet"));
        resource.set_value("spec", "1");
        resource.set_value("charging_mode", "postPaid");
        out.emit_with(resource, &[(Id, "id"), (Name, "name")])
    }

    fn snat(
        &self,
        snat: &mut Snat,
        clients: &Clients,
        _: &[Dependency],
        out: &mut LowerContext,
    ) -> Option<(Resource, &'static str)> {
        let mut rule = out.begin("huaweicloud_nat_snat_rule");
        rule.set("nat_gateway_id", gateway_id(snat, out));
        rule.set("floating_ip_id", address_text(snat, Id, out));
        match clients.clone() {
            Clients::Subnet(subnet) => rule.set("subnet_id", out.required_id(Some(subnet), "subnet")),
            Clients::Range(range) => rule.set("cidr", range),
        }
        rule.set("description", snat.name.take());
        Some((rule, "id"))
    }

    fn dnat(&self, dnat: &mut Dnat, out: &mut LowerContext) -> Option<Attributes> {
        // A look-up by address could find a port of another VPC, and open that.
        let port = out.read(&Link(dnat.private_ip.take()), Interface, &|address, out| {
            out.input(&address.0, &Wanted::required("port id"), None)
        });
        let mut rule = out.begin("huaweicloud_nat_dnat_rule");
        rule.set("nat_gateway_id", out.required_id(Some(dnat.gateway.take()), "NAT gateway"));
        rule.set("floating_ip_id", address_by(&dnat.address, Id, out));
        rule.set("port_id", port);
        rule.set("protocol", dnat.protocol.take());
        for (side, ports) in [("external", &mut dnat.public_ports), ("internal", &mut dnat.private_ports)] {
            rule.set(&format!("{side}_service_port"), ports.single.take());
            rule.set(&format!("{side}_service_port_range"), ports.range.take());
        }
        rule.set("description", dnat.name.take());
        Some(out.emit_with(rule, &[(Id, "id")]))
    }
}
