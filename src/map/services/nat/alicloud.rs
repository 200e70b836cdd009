//! NAT gateways and their entries.

use super::lower::{Bind, LowerNat, SnatRule};
use super::{Clients, NatGateway};
use crate::ir::Resource;
use crate::map::clouds::alicloud::{Alicloud, labelled};
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::address::lower::address_by;

impl LowerNat for Alicloud {
    fn gateway(
        &self,
        NatGateway { labels, network, subnet }: NatGateway,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        let mut gateway = labelled("alicloud_nat_gateway", "nat_gateway_name", labels, out);
        gateway.set("vpc_id", out.required_id(network, "VPC"));
        gateway.set("vswitch_id", out.required_id(subnet, "subnet"));
        gateway.set_value("nat_type", "Enhanced");
        gateway.set_value("payment_type", "PayAsYouGo");
        out.emit_with(
            gateway,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "nat_gateway_name"),
                (Attribute::SnatTable, "snat_table_ids"),
            ],
        )
    }

    fn binder(&self) -> Option<Bind> {
        Some(|address, gateway, out| {
            let mut association = out.begin("alicloud_eip_association");
            association.set("allocation_id", address_by(address, Attribute::Id, out));
            association.set_value("instance_type", "Nat");
            association.set("instance_id", gateway);
            out.emit(association)
        })
    }

    fn snat(&self, rule: SnatRule<'_>, out: &mut LowerContext<'_, '_>) -> Option<(Resource, &'static str)> {
        let mut entry = out.begin("alicloud_snat_entry");
        entry.set("snat_table_id", rule.table(out));
        entry.set("snat_ip", rule.address_text(Attribute::PublicIp, out));
        match rule.clients {
            Clients::Subnet(subnet) => {
                entry.set("source_vswitch_id", out.required_id(Some(subnet), "subnet"))
            }
            Clients::Range(range) => entry.set("source_cidr", range),
        }
        entry.set("snat_entry_name", rule.name);
        Some((entry, "snat_entry_id"))
    }
}
