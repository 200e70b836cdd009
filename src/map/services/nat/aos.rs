//! NAT gateways and their rules. AOS has no DNAT rule.

use super::lower::{LowerNat, SnatRule};
use super::{Clients, NatGateway, lower as nat};
use crate::ir::Resource;
use crate::map::clouds::aos::{Aos, ID_AND_NAME, labelled};
use crate::map::clouds::huawei::VPC_NAME;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::address::lower::address_by;

impl LowerNat for Aos {
    fn gateway(&self, gateway: NatGateway, out: &mut LowerContext<'_, '_>) -> Attributes {
        let NatGateway { mut labels, network, subnet } = gateway;
        nat::report_least_size(out);
        let description = labels.description.take();
        let mut gateway = labelled("HuaweiCloud.NAT.Instance", labels, &VPC_NAME, out);
        gateway.set("description", description);
        gateway.set("vpcId", out.required_id(network, "VPC"));
        gateway.set("subnetId", out.required_id(subnet, "subnet"));
        gateway.set_value("flavor", "small");
        out.emit_with(gateway, ID_AND_NAME)
    }

    fn snat(&self, rule: SnatRule<'_>, out: &mut LowerContext<'_, '_>) -> Option<(Resource, &'static str)> {
        let (Clients::Subnet(subnet), [address]) = (rule.clients, rule.addresses) else { return None };
        out.lose(rule.name, "the name of a rule");
        let mut resource = out.begin("HuaweiCloud.NAT.SNatRule");
        resource.set("natGatewayId", out.required_id(Some(rule.gateway.clone()), "NAT gateway"));
        resource.set("subnetId", out.required_id(Some(subnet), "subnet"));
        resource.set("floatingIpId", address_by(address, Attribute::Id, out));
        Some((resource, "refID"))
    }
}
