//! Networks, subnets and firewalls.

use super::{Ros, labelled};
use crate::map::lower::alibaba::ABILITIES;
use crate::map::lower::forms::word;
use crate::map::lower::rule::Abilities;
use crate::map::lower::values::by_user;
use crate::map::lower::{Facts, LowerNetworking, Site, rule};
use crate::map::model::{Fact, Firewall, Network, Peer, Rule, Subnet};

impl LowerNetworking for Ros {
    fn abilities(&self) -> Abilities {
        ABILITIES
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, site: &mut Site<'_, '_>) -> Facts {
        extra_ranges.into_iter().for_each(|each| site.lose(Some(each.item), "an extra range"));
        let mut vpc = labelled("ALIYUN::ECS::VPC", "VpcName", labels, site);
        vpc.set("CidrBlock", cidr);
        site.emit_with(vpc, &[(Fact::Id, "Ref"), (Fact::Name, "VpcName"), (Fact::RouteTable, "RouteTableId")])
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range: _, zone }: Subnet,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        let network = site.required_id(network, "VPC");
        let mut vswitch = labelled("ALIYUN::ECS::VSwitch", "VSwitchName", labels, site);
        vswitch.set("VpcId", network.clone());
        vswitch.set("CidrBlock", cidr);
        vswitch.set("ZoneId", site.required_zone(zone, &by_user));
        let mut facts = site
            .emit_with(vswitch, &[(Fact::Id, "Ref"), (Fact::Name, "VSwitchName"), (Fact::Cidr, "CidrBlock")]);
        facts.push((Fact::Network, network));
        facts
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, site: &mut Site<'_, '_>) -> Facts {
        let mut group = labelled("ALIYUN::ECS::SecurityGroup", "SecurityGroupName", labels, site);
        group.set("VpcId", site.required_id(network, "VPC"));
        site.emit_with(group, &[(Fact::Id, "Ref"), (Fact::Name, "SecurityGroupName")])
    }

    /// Each direction has its own type, so a direction that is not constant takes one of each.
    fn rule(&self, rule: Rule, site: &mut Site<'_, '_>) {
        for (type_name, side, applies) in [
            ("ALIYUN::ECS::SecurityGroupIngress", "Source", rule.is_ingress.clone()),
            ("ALIYUN::ECS::SecurityGroupEgress", "Dest", rule.is_ingress.clone().not()),
        ] {
            if site.cx.env.constant(&applies) == Some(false.into()) {
                continue;
            }
            let mut site = site.part("", applies);
            let mut resource = site.begin(type_name);
            resource.set("SecurityGroupId", rule.firewall.0.clone());
            resource.set("Policy", word(&rule.is_deny, "drop", "accept"));
            resource.set("Priority", rule.priority.clone());
            resource.set("IpProtocol", rule.protocol.clone());
            resource.set("PortRange", rule::slashed_ports(&rule));
            resource.set_value("NicType", "intranet");
            let peer = match rule.peer {
                Peer::Ipv4(_) => format!("{side}CidrIp"),
                Peer::Ipv6(_) => format!("Ipv6{side}CidrIp"),
                Peer::Members(_) => format!("{side}GroupId"),
            };
            resource.set(&peer, rule.peer.written().clone());
            resource.set("Description", rule.description.clone());
            site.emit(resource);
        }
    }
}
