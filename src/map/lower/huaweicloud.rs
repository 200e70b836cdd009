//! The huaweicloud provider.

use super::closing::{Abilities, Defaults};
use super::huawei::{self, NAME};
use super::limits::{NameLimit, word};
use super::values::Spelling;
use super::{Binding, Facts, Lower, LowerNetworking, Site, rule};
use crate::ir::{Expr, Op, Resource};
use crate::map::model::{
    Address, Bandwidth, Billing, Distribution, Fact, Firewall, Image, Labels, Machine, Network, Peer, Rule,
    Server, Subnet,
};
use crate::report::Code;

pub struct Huaweicloud;

fn labelled(type_name: &str, labels: Labels, limit: &NameLimit, site: &mut Site<'_, '_>) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = site.begin(type_name);
    resource.set("name", site.required_name(name, limit));
    resource.set("description", description);
    resource.set("tags", tags);
    resource
}

fn zone_at(position: &i64, site: &Site<'_, '_>) -> Option<Spelling> {
    let zones = Resource::new("available", "data.huaweicloud_availability_zones", site.span());
    Some(Spelling::Lookup(zones.into(), "names", vec![(*position).into()]))
}

fn image_like(image: &Image, site: &Site<'_, '_>) -> Option<Spelling> {
    let edition = if image.distribution == Distribution::Ubuntu { " server" } else { "" };
    let name = image.distribution.name();
    let mut images = Resource::new(name.to_lowercase(), "data.huaweicloud_images_image", site.span());
    images.set_value("name_regex", format!("^{name} {}{edition} 64bit$", image.version_pattern()));
    images.set_value("visibility", "public");
    images.set_value("architecture", "x86");
    images.set_value("most_recent", true);
    Some(Spelling::Lookup(images.into(), "id", Vec::new()))
}

fn flavor_like(machine: &Machine, zone: &Expr, site: &Site<'_, '_>) -> Option<Spelling> {
    let (cpus, memory) = (site.filter(&machine.cpus)?, site.filter(&machine.gibibytes)?);
    let is_ordinary = memory.clone().with(Op::LessOrEqual, [cpus.clone().with_value(Op::Multiply, 4)]);
    let mut flavors = Resource::new(&site.source().name, "data.huaweicloud_compute_flavors", site.span());
    flavors.set("cpu_core_count", cpus);
    flavors.set("memory_size", memory);
    flavors.set("performance_type", word(&is_ordinary, "normal", "highmem"));
    flavors.set("availability_zone", site.filter(zone));
    Some(Spelling::Lookup(flavors.into(), "ids", vec![0.into()]))
}

fn bill(resource: &mut Resource, billing: &Billing, site: &mut Site<'_, '_>) {
    resource.set("charging_mode", word(&billing.is_prepaid, "prePaid", "postPaid"));
    let Some(term) = site.term(billing) else { return };
    let is_short = |months: &Expr| months.clone().with_value(Op::Less, 12);
    let length = |months: Expr| is_short(&months).choose(months.clone(), months.with_value(Op::Quotient, 12));
    resource.set("period_unit", term.clone().map_present(|months| word(&is_short(&months), "month", "year")));
    resource.set("period", term.map_present(length));
}

/// The provider takes no bare address.
fn as_range(peer: &Peer, site: &Site<'_, '_>) -> Expr {
    let written = peer.written().clone();
    let mask = if matches!(peer, Peer::Ipv6(_)) { "/128" } else { "/32" };
    written.map_present(|range| {
        let has_mask = range.clone().with_value(Op::Matches, "/");
        let with_mask = range.clone().with_value(Op::Concat, mask);
        let ends_in_mask = range.as_call(Op::Concat).is_some_and(|pieces| {
            pieces.iter().any(|piece| piece.as_str().is_some_and(|text| text.contains('/')))
        });
        if ends_in_mask { range } else { site.cx.env.tidy(has_mask.choose(range, with_mask)) }
    })
}

impl LowerNetworking for Huaweicloud {
    fn abilities(&self) -> Abilities {
        Abilities { denies: true, protocols: Rule::PROTOCOLS, ipv6: true, defaults: Defaults::Removed }
    }

    fn network(&self, Network { labels, cidr }: Network, site: &mut Site<'_, '_>) -> Facts {
        let mut vpc = labelled("huaweicloud_vpc", labels, &huawei::VPC_NAME, site);
        vpc.set("cidr", huawei::range(cidr, huawei::LONGEST_NETWORK_PREFIX, site));
        site.emit_with(vpc, &[(Fact::Id, "id"), (Fact::Name, "name")])
    }

    fn subnet(&self, Subnet { labels, network, cidr, zone }: Subnet, site: &mut Site<'_, '_>) -> Facts {
        let mut subnet = labelled("huaweicloud_vpc_subnet", labels, &NAME, site);
        subnet.set("vpc_id", site.required_id(network, "VPC"));
        subnet.set("cidr", huawei::range(cidr.clone(), huawei::LONGEST_SUBNET_PREFIX, site));
        subnet.set("gateway_ip", huawei::gateway(cidr.as_ref()));
        subnet.set("availability_zone", site.zone(zone, &zone_at));
        site.emit_with(
            subnet,
            &[(Fact::Id, "id"), (Fact::Name, "name"), (Fact::Cidr, "cidr"), (Fact::Network, "vpc_id")],
        )
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, site: &mut Site<'_, '_>) -> Facts {
        site.omit(network.map(|link| link.0), "a group on Huawei Cloud belongs to no VPC");
        let mut group = labelled("huaweicloud_networking_secgroup", labels, &NAME, site);
        group.set_value("delete_default_rules", true);
        site.emit_with(group, &[(Fact::Id, "id"), (Fact::Name, "name")])
    }

    fn rule(&self, rule: Rule, site: &mut Site<'_, '_>) {
        let protocol = rule.protocol.clone();
        let numbered = protocol.clone().equals("gre").choose(protocol.constant("47"), protocol.clone());
        let mut resource = site.begin("huaweicloud_networking_secgroup_rule");
        resource.set("security_group_id", rule.firewall.0.clone());
        resource.set("direction", rule::direction(&rule));
        resource.set("action", word(&rule.is_deny, "deny", "allow"));
        resource.set("priority", rule.rank());
        resource.set_value("ethertype", rule::ip_version(&rule));
        resource.set("protocol", numbered.only_if(protocol.equals("all").not()));
        resource.set("ports", rule::dashed_ports(&rule));
        match &rule.peer {
            Peer::Members(group) => resource.set("remote_group_id", group.0.clone()),
            range => resource.set("remote_ip_prefix", as_range(range, site)),
        }
        resource.set("description", rule.description);
        site.emit(resource);
    }
}

impl Lower for Huaweicloud {
    fn networking(&self) -> Option<&dyn LowerNetworking> {
        Some(self)
    }

    fn binding(&self) -> Binding {
        Binding { at_creation: true, afterwards: Some((Fact::PublicIp, attach)) }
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
            public_access,
            system_disk,
            data_disks,
            keeps_data_disks,
            password,
            key_pair,
            user_data,
            billing,
        } = server;
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        site.lose(hostname, "a host name");
        if let Some(password) = password.as_ref().filter(|_| user_data.is_some()) {
            let message = "on a Linux image Huawei Cloud ignores the password of a server that has user data";
            let finding = site.cx.diagnostics.add(Code::ApproximateValue, password.span, message);
            finding.help("give the server a `key_pair`, or reset its password after the first boot");
        }
        let zone = site.zone(zone, &zone_at);
        let mut instance = labelled("huaweicloud_compute_instance", labels, &NAME, site);
        instance.set("flavor_id", site.machine(machine, &|machine, site| flavor_like(machine, &zone, site)));
        instance.set("image_id", site.image(image, &image_like));
        instance.set("availability_zone", zone);
        instance.set("security_group_ids", site.firewalls(firewalls));
        instance.set("eip_id", site.bound_address(public_access));
        instance.set("system_disk_type", site.disk_class(system_disk.class));
        instance
            .set("system_disk_size", site.gigabytes(system_disk.gigabytes, huawei::LEAST_SYSTEM_GIGABYTES));
        if let Some(disks) = site.data_disks(data_disks, ["type", "size"], huawei::LEAST_DATA_GIGABYTES, &[])
        {
            instance.set("data_disks", disks);
            instance.set_value("delete_disks_on_termination", !keeps_data_disks);
        }
        instance.set("admin_pass", password);
        instance.set("key_pair", site.key_pair(key_pair, "name"));
        instance.set("user_data", user_data.map(|text| text.apply(Op::Base64Encode)));
        bill(&mut instance, &billing, site);
        let fixed = huawei::private_ip(private_ip, site).map(|address| ("fixed_ip_v4", address));
        let interface = [("uuid", site.required_id(subnet, "subnet"))].into_iter().chain(fixed);
        instance.set("network", Expr::record(interface, site.span()));
        site.emit_with(
            instance,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "name"),
                (Fact::Hostname, "hostname"),
                (Fact::PrivateIp, "access_ip_v4"),
                (Fact::Zone, "availability_zone"),
            ],
        )
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, site: &mut Site<'_, '_>) -> Facts {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("huaweicloud_vpc_eip", labels, &NAME, site);
        bill(&mut eip, &billing, site);
        let bandwidth = [
            ("name", eip.properties["name"].clone()),
            ("share_type", site.literal("PER")),
            ("size", site.required_megabits(megabits, huawei::MOST_MEGABITS)),
            ("charge_mode", site.metering(is_metered, huawei::METERING)),
        ];
        eip.set("publicip", Expr::record([("type", site.literal(huawei::LINE))], site.span()));
        eip.set("bandwidth", Expr::record(bandwidth, site.span()));
        site.emit_with(eip, &[(Fact::Id, "id"), (Fact::PublicIp, "address")])
    }
}

fn attach(address: Expr, server: Expr, site: &mut Site<'_, '_>) {
    let mut association = site.begin("huaweicloud_compute_eip_associate");
    association.set("public_ip", address);
    association.set("instance_id", server);
    site.emit(association);
}
