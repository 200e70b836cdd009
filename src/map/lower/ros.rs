//! Alibaba ROS.

use super::alicloud::{ABILITIES, LEAST_GIGABYTES, METERING, MOST_MEGABITS};
use super::closing::Abilities;
use super::limits::word;
use super::values::{by_user, machine_by_table};
use super::{Binding, Facts, Lower, LowerNetworking, Site, rule};
use crate::ir::{Expr, Resource};
use crate::map::model::{Address, Bandwidth, Fact, Firewall, Labels, Network, Peer, Rule, Server, Subnet};

pub struct Ros;

fn labelled(type_name: &str, name_key: &str, labels: Labels, site: &Site<'_, '_>) -> Resource {
    let Labels { name, description, tags } = labels;
    let pair = |value: Expr, key| (None, None, Expr::record([("Key", key), ("Value", value)], site.span()));
    let mut resource = site.begin(type_name);
    resource.set(name_key, name);
    resource.set("Description", description);
    resource.set("Tags", tags.map(|tags| tags.comprehend(pair)));
    resource
}

impl LowerNetworking for Ros {
    fn abilities(&self) -> Abilities {
        ABILITIES
    }

    fn network(&self, Network { labels, cidr }: Network, site: &mut Site<'_, '_>) -> Facts {
        let mut vpc = labelled("ALIYUN::ECS::VPC", "VpcName", labels, site);
        vpc.set("CidrBlock", cidr);
        site.emit_with(vpc, &[(Fact::Id, "Ref"), (Fact::Name, "VpcName"), (Fact::RouteTable, "RouteTableId")])
    }

    fn subnet(&self, Subnet { labels, network, cidr, zone }: Subnet, site: &mut Site<'_, '_>) -> Facts {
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

impl Lower for Ros {
    fn networking(&self) -> Option<&dyn LowerNetworking> {
        Some(self)
    }

    fn binding(&self) -> Binding {
        Binding { at_creation: false, afterwards: Some((Fact::Id, attach)) }
    }

    fn server(&self, server: Server, site: &mut Site<'_, '_>) -> Facts {
        let Server {
            labels,
            hostname,
            machine,
            image,
            zone,
            network,
            subnet,
            firewalls,
            private_ip,
            public_access: _,
            system_disk,
            data_disks,
            keeps_data_disks,
            password,
            key_pair,
            user_data,
            billing,
        } = server;
        site.omit(Some(zone.written), "the subnet decides the zone");
        site.fix_disk_lifetime(&data_disks, keeps_data_disks, false);
        let name = labels.name.clone();
        let mut instance = labelled("ALIYUN::ECS::Instance", "InstanceName", labels, site);
        instance.set("HostName", hostname);
        instance.set("InstanceType", site.machine(machine, &machine_by_table));
        instance.set("ImageId", site.image(image, &by_user));
        instance.set("VpcId", site.required_id(network, "VPC"));
        instance.set("VSwitchId", site.required_id(subnet, "subnet"));
        instance.set("SecurityGroupIds", site.firewalls(firewalls));
        instance.set("PrivateIpAddress", private_ip);
        instance.set_value("AllocatePublicIP", false);
        instance.set("SystemDiskCategory", site.disk_class(system_disk.class));
        instance.set("SystemDiskSize", site.gigabytes(system_disk.gigabytes, LEAST_GIGABYTES));
        instance.set("DiskMappings", site.data_disks(data_disks, ["Category", "Size"], LEAST_GIGABYTES, &[]));
        instance.set("Password", password);
        instance.set("KeyPairName", site.key_pair(key_pair, "name"));
        instance.set("UserData", user_data);
        instance.set("InstanceChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        instance.set("Period", site.term(&billing));
        let mut facts = site.emit_with(
            instance,
            &[
                (Fact::Id, "Ref"),
                (Fact::Hostname, "HostName"),
                (Fact::PrivateIp, "PrivateIp"),
                (Fact::Zone, "ZoneId"),
            ],
        );
        facts.extend(name.map(|name| (Fact::Name, name)));
        facts
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, site: &mut Site<'_, '_>) -> Facts {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("ALIYUN::VPC::EIP", "Name", labels, site);
        eip.set("Bandwidth", site.megabits(megabits, MOST_MEGABITS));
        eip.set("InternetChargeType", site.metering(is_metered, METERING));
        eip.set("InstanceChargeType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        eip.set("Period", site.term(&billing));
        site.emit_with(eip, &[(Fact::Id, "AllocationId"), (Fact::PublicIp, "EipAddress")])
    }
}

fn attach(address: Expr, server: Expr, site: &mut Site<'_, '_>) {
    let mut association = site.begin("ALIYUN::VPC::EIPAssociation");
    association.set("AllocationId", address);
    association.set("InstanceId", server);
    site.emit(association);
}
