//! NAT gateways and their rules.

use super::lower::{LowerNat, SnatRule};
use super::{Clients, Dnat, NatGateway, lower as nat};
use crate::ir::Resource;
use crate::map::clouds::huawei::VPC_NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::model::{Attribute, Attributes, Link, LowerContext, Wanted};
use crate::map::services::address::lower::address_by;

impl LowerNat for Huaweicloud {
    fn gateway(
        &self,
        NatGateway { labels, network, subnet }: NatGateway,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        nat::report_least_size(out);
        let mut gateway = labelled("huaweicloud_nat_gateway", labels, &VPC_NAME, out);
        gateway.set("vpc_id", out.required_id(network, "VPC"));
        gateway.set("subnet_id", out.required_id(subnet, "subnet"));
        gateway.set_value("spec", "1");
        gateway.set_value("charging_mode", "postPaid");
        out.emit_with(gateway, &[(Attribute::Id, "id"), (Attribute::Name, "name")])
    }

    fn snat(&self, rule: SnatRule<'_>, out: &mut LowerContext<'_, '_>) -> Option<(Resource, &'static str)> {
        let mut resource = out.begin("huaweicloud_nat_snat_rule");
        resource.set("nat_gateway_id", out.required_id(Some(rule.gateway.clone()), "NAT gateway"));
        resource.set("floating_ip_id", rule.address_text(Attribute::Id, out));
        match rule.clients {
            Clients::Subnet(subnet) => resource.set("subnet_id", out.required_id(Some(subnet), "subnet")),
            Clients::Range(range) => resource.set("cidr", range),
        }
        resource.set("description", rule.name);
        Some((resource, "id"))
    }

    fn dnat(&self, dnat: Dnat, out: &mut LowerContext<'_, '_>) -> Option<Attributes> {
        let Dnat { name, gateway, address, protocol, public_ports, private_ip, private_ports } = dnat;
        // A look-up by address could find a port of another VPC, and open that.
        let port = out.read(&Link(private_ip), Attribute::Interface, &|address, out| {
            out.input(&address.0, &Wanted::vital("port id"), None)
        });
        let mut rule = out.begin("huaweicloud_nat_dnat_rule");
        rule.set("nat_gateway_id", out.required_id(Some(gateway), "NAT gateway"));
        rule.set("floating_ip_id", address_by(&address, Attribute::Id, out));
        rule.set("port_id", port);
        rule.set("protocol", protocol);
        for (side, ports) in [("external", public_ports), ("internal", private_ports)] {
            rule.set(&format!("{side}_service_port"), ports.single);
            rule.set(&format!("{side}_service_port_range"), ports.range);
        }
        rule.set("description", name);
        Some(out.emit_with(rule, &[(Attribute::Id, "id")]))
    }
}
