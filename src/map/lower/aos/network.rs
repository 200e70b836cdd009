//! Networks, subnets and firewalls.

use super::{Aos, ID_AND_NAME, labelled};
use crate::ir::{Expr, Op, Parameter, Type};
use crate::map::lower::huawei::{self, NAME};
use crate::map::lower::rule::{Abilities, Defaults};
use crate::map::lower::values::by_user;
use crate::map::lower::{Facts, LowerNetworking, Site, rule};
use crate::map::model::{Fact, Firewall, Network, Peer, Rule, Subnet};
use crate::report::Code;

/// AOS gives a subnet none by itself, and each region has its own.
fn dns_server(site: &mut Site<'_, '_>) -> Expr {
    let description =
        "The address of Huawei Cloud's private DNS server in the region, such as 100.125.1.250.";
    let message = "AOS gives a subnet no DNS server by itself, so a new input names that of the region";
    site.report(Code::NewInput, site.span(), message);
    site.cx.input(Parameter::input("dns_server", Type::STRING, description.to_owned(), site.span()))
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

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, site: &mut Site<'_, '_>) -> Facts {
        extra_ranges.into_iter().for_each(|each| site.lose(Some(each.item), "an extra range"));
        let mut vpc = labelled("HuaweiCloud.VPC.VPC", labels, &huawei::VPC_NAME, site);
        if cidr.is_none() {
            site.report(
                Code::Chosen,
                site.span(),
                "the source gives no range, so the VPC gets the default of AOS",
            );
        }
        vpc.set("cidr", cidr);
        site.emit_with(vpc, ID_AND_NAME)
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range: _, zone }: Subnet,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        let mut subnet = labelled("HuaweiCloud.VPC.Subnet", labels, &NAME, site);
        subnet.set("vpcId", site.required_id(network, "VPC"));
        subnet.set("cidr", cidr.clone());
        subnet.set("gateway", huawei::gateway(cidr.as_ref()));
        subnet.set("dnsList", Expr::list([dns_server(site)], site.span()));
        subnet.set("availabilityZone", site.zone(zone, &by_user));
        let mut facts = site.emit_with(
            subnet,
            &[
                (Fact::Id, "refID"),
                (Fact::Name, "refName"),
                (Fact::Network, "vpcId"),
                (Fact::Ipv4Subnet, "neutron_subnet_id"),
            ],
        );
        facts.extend(cidr.map(|cidr| (Fact::Cidr, cidr)));
        facts
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, site: &mut Site<'_, '_>) -> Facts {
        site.omit(network.map(|link| link.0), "a group on Huawei Cloud belongs to no VPC");
        let group = labelled("HuaweiCloud.VPC.SecurityGroup", labels, &NAME, site);
        site.emit_with(group, ID_AND_NAME)
    }

    fn rule(&self, rule: Rule, site: &mut Site<'_, '_>) {
        let protocol = rule.protocol.clone();
        let mut resource = site.begin("HuaweiCloud.VPC.SecurityGroupRule");
        resource.set("securityGroupId", rule.firewall.0.clone());
        resource.set("direction", rule::direction(&rule));
        resource.set("protocol", protocol.clone().apply(Op::Upper).only_if(protocol.equals("all").not()));
        for (key, port) in ["minPort", "maxPort"].into_iter().zip(rule.ports.clone()) {
            resource.set(key, port.only_if(rule.has_ports()));
        }
        let peer =
            if matches!(rule.peer, Peer::Members(_)) { "remoteSecurityGroupId" } else { "remoteIpPrefix" };
        resource.set(peer, rule.peer.written().clone());
        site.lose(rule.description, "a description");
        site.emit(resource);
    }
}
