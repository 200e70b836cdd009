//! Networks, subnets and firewalls.

use super::huawei::gateway;
use super::lower::LowerNetworking;
use super::{Network, Subnet};
use crate::ir::{Expr, Op, Parameter, Type};
use crate::map::clouds::aos::{Aos, ID_AND_NAME, labelled};
use crate::map::clouds::huawei::{self, NAME};
use crate::map::clouds::zones;
use crate::map::model::lower::choices::by_user;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::firewall::lower::{Abilities, Defaults};
use crate::map::services::firewall::{Firewall, Peer, Rule, lower as rule};
use crate::report::Code;

/// AOS gives a subnet none by itself, and each region has its own.
fn dns_server(out: &mut LowerContext) -> Expr {
    let description =
        "The address of Huawei Cloud's private DNS server in the region, such as 100.125.1.250.";
    let message = "AOS gives a subnet no DNS server by itself, so a new input names that of the region";
    out.report(Code::NewInput, out.span(), message);
    out.cx.input(Parameter::input("dns_server", Type::STRING, description.to_owned(), out.span()))
}

impl LowerNetworking for Aos {
    fn abilities(&self) -> Abilities {
        Abilities {
            denies: false,
            protocols: &["all", "tcp", "udp", "icmp"],
            ipv6: false,
            defaults: Defaults::Kept,
        }
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, out: &mut LowerContext) -> Attributes {
        extra_ranges.into_iter().for_each(|each| out.lose(Some(each.item), "an extra range"));
        let mut vpc = labelled("HuaweiCloud.VPC.VPC", labels, &huawei::VPC_NAME, out);
        if cidr.is_none() {
            out.report(
                Code::Chosen,
                out.span(),
                "the source gives no range, so the VPC gets the default of AOS",
            );
        }
        vpc.set("cidr", cidr);
        out.emit_with(vpc, ID_AND_NAME)
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range: _, zone }: Subnet,
        out: &mut LowerContext,
    ) -> Attributes {
        let mut subnet = labelled("HuaweiCloud.VPC.Subnet", labels, &NAME, out);
        subnet.set("vpcId", out.required_id(network, "VPC"));
        subnet.set("cidr", cidr.clone());
        subnet.set("gateway", gateway(cidr.as_ref()));
        subnet.set("dnsList", Expr::list([dns_server(out)], out.span()));
        subnet.set("availabilityZone", zones::optional(zone, &by_user, out));
        let mut facts = out.emit_with(
            subnet,
            &[
                (Attribute::Id, "refID"),
                (Attribute::Name, "refName"),
                (Attribute::Network, "vpcId"),
                (Attribute::Ipv4Subnet, "neutron_subnet_id"),
            ],
        );
        facts.extend(cidr.map(|cidr| (Attribute::Cidr, cidr)));
        facts
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, out: &mut LowerContext) -> Attributes {
        out.omit(network.map(|link| link.0), "a group on Huawei Cloud belongs to no VPC");
        let group = labelled("HuaweiCloud.VPC.SecurityGroup", labels, &NAME, out);
        out.emit_with(group, ID_AND_NAME)
    }

    fn rule(&self, rule: Rule, out: &mut LowerContext) {
        let protocol = rule.protocol.clone();
        let mut resource = out.begin("HuaweiCloud.VPC.SecurityGroupRule");
        resource.set("securityGroupId", rule.firewall.0.clone());
        resource.set("direction", rule::direction(&rule));
        resource.set("protocol", protocol.clone().apply(Op::Upper).only_if(protocol.equals("all").not()));
        for (key, port) in ["minPort", "maxPort"].into_iter().zip(rule.ports.clone()) {
            resource.set(key, port.only_if(rule.has_ports()));
        }
        let peer =
            if matches!(rule.peer, Peer::Members(_)) { "remoteSecurityGroupId" } else { "remoteIpPrefix" };
        resource.set(peer, rule.peer.written().clone());
        out.lose(rule.description, "a description");
        out.emit(resource);
    }
}
