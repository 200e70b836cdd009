//! NAT gateways and their entries.

use super::lower::{Bind, LowerNat, SnatRule};
use super::{Clients, NatGateway};
use crate::ir::Resource;
use crate::map::clouds::ros::{Ros, labelled};
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::address::lower::address_by;

impl LowerNat for Ros {
    fn gateway(
        &self,
        NatGateway { labels, network, subnet }: NatGateway,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        let name = labels.name.clone().map(|name| (Attribute::Name, name));
        let mut gateway = labelled("ALIYUN::VPC::NatGateway", "NatGatewayName", labels, out);
        gateway.set("VpcId", out.required_id(network, "VPC"));
        gateway.set("VSwitchId", out.required_id(subnet, "subnet"));
        gateway.set_value("InstanceChargeType", "PostPaid");
        let mut facts =
            out.emit_with(gateway, &[(Attribute::Id, "Ref"), (Attribute::SnatTable, "SNatTableId")]);
        facts.extend(name);
        facts
    }

    fn binder(&self) -> Option<Bind> {
        Some(|address, gateway, out| {
            let mut association = out.begin("ALIYUN::VPC::EIPAssociation");
            association.set("AllocationId", address_by(address, Attribute::Id, out));
            association.set("InstanceId", gateway);
            out.emit(association)
        })
    }

    fn snat(&self, rule: SnatRule<'_>, out: &mut LowerContext<'_, '_>) -> Option<(Resource, &'static str)> {
        let mut entry = out.begin("ALIYUN::ECS::SNatEntry");
        entry.set("SNatTableId", rule.table(out));
        entry.set("SNatIp", rule.address_text(Attribute::PublicIp, out));
        match rule.clients {
            Clients::Subnet(subnet) => entry.set("SourceVSwitchId", out.required_id(Some(subnet), "subnet")),
            Clients::Range(range) => entry.set("SourceCIDR", range),
        }
        entry.set("SnatEntryName", rule.name);
        Some((entry, "SNatEntryId"))
    }
}
