//! Networks, subnets and firewalls.

use super::lower::LowerNetworking;
use super::{Network, Subnet};
use crate::map::clouds::ros::{Ros, labelled};
use crate::map::clouds::zones;
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::firewall::lower::{Abilities, Defaults};
use crate::map::services::firewall::{Firewall, Peer, Rule, lower as rule};

impl LowerNetworking for Ros {
    fn abilities(&self) -> Abilities {
        ABILITIES
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, out: &mut LowerContext) -> Attributes {
        extra_ranges.into_iter().for_each(|each| out.lose(Some(each.item), "an extra range"));
        let mut vpc = labelled("ALIYUN::ECS::VPC", "VpcName", labels, out);
        vpc.set("CidrBlock", cidr);
        out.emit_with(
            vpc,
            &[(Attribute::Id, "Ref"), (Attribute::Name, "VpcName"), (Attribute::RouteTable, "RouteTableId")],
        )
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range: _, zone }: Subnet,
        out: &mut LowerContext,
    ) -> Attributes {
        let network = out.required_id(network, "VPC");
        let mut vswitch = labelled("ALIYUN::ECS::VSwitch", "VSwitchName", labels, out);
        vswitch.set("VpcId", network.clone());
        vswitch.set("CidrBlock", cidr);
        vswitch.set("ZoneId", zones::required(zone, &by_user, out));
        let mut facts = out.emit_with(
            vswitch,
            &[(Attribute::Id, "Ref"), (Attribute::Name, "VSwitchName"), (Attribute::Cidr, "CidrBlock")],
        );
        facts.push((Attribute::Network, network));
        facts
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, out: &mut LowerContext) -> Attributes {
        let mut group = labelled("ALIYUN::ECS::SecurityGroup", "SecurityGroupName", labels, out);
        group.set("VpcId", out.required_id(network, "VPC"));
        out.emit_with(group, &[(Attribute::Id, "Ref"), (Attribute::Name, "SecurityGroupName")])
    }

    /// Each direction has its own type, so a direction that is not constant takes one of each.
    fn rule(&self, rule: Rule, out: &mut LowerContext) {
        for (type_name, side, applies) in [
            ("ALIYUN::ECS::SecurityGroupIngress", "Source", rule.is_ingress.clone()),
            ("ALIYUN::ECS::SecurityGroupEgress", "Dest", rule.is_ingress.clone().not()),
        ] {
            if out.cx.env.constant(&applies) == Some(false.into()) {
                continue;
            }
            let mut out = out.part("", applies);
            let mut resource = out.begin(type_name);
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
            out.emit(resource);
        }
    }
}

pub const ABILITIES: Abilities =
    Abilities { denies: true, protocols: Rule::PROTOCOLS, ipv6: true, defaults: Defaults::Kept };
