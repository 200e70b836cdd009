//! The baiducloud provider.

use super::closing::{Abilities, Defaults};
use super::limits::{NameLimit, word};
use super::values::{Spelling, by_user};
use super::{Binding, Facts, Lower, LowerNetworking, Site, rule};
use crate::ir::{Expr, Op, Resource};
use crate::map::model::{
    Address, Bandwidth, Fact, Firewall, Image, Labels, Machine, Network, Peer, Rule, Server, Subnet,
};
use crate::report::Code;

pub struct Baiducloud;

/// Baidu's, whichever way it is deployed to.
pub const NAME: NameLimit = NameLimit { punctuation: "_-./", length: 65 };
pub const LEAST_SYSTEM_GIGABYTES: i64 = 40;
pub const MOST_MEGABITS: i64 = 200;
const LEAST_DATA_GIGABYTES: i64 = 5;
const MOST_DATA_DISKS: usize = 5;

fn labelled(type_name: &str, labels: Labels, site: &mut Site<'_, '_>) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = site.begin(type_name);
    resource.set("name", site.required_name(name, &NAME));
    resource.set("description", description);
    resource.set("tags", tags);
    resource
}

/// A filter's values are regular expressions that may match anywhere.
fn filters<const N: usize>(patterns: [(&str, Expr); N], site: &Site<'_, '_>) -> Expr {
    let span = site.span();
    let filter = |(name, pattern)| {
        Expr::record([("name", site.literal(name)), ("values", Expr::list([pattern], span))], span)
    };
    Expr::list(patterns.map(filter), span)
}

fn zone_at(position: &i64, site: &Site<'_, '_>) -> Option<Spelling> {
    let zones = Resource::new("available", "data.baiducloud_zones", site.span());
    Some(Spelling::Lookup(zones.into(), "zones", vec![(*position).into(), "zone_name".into()]))
}

fn image_like(image: &Image, site: &Site<'_, '_>) -> Option<Spelling> {
    let name = image.distribution.name();
    let version = site.literal(format!(r"^{}\b", image.version_pattern()));
    let mut images = Resource::new(name.to_lowercase(), "data.baiducloud_images", site.span());
    images.set_value("image_type", "System");
    images.set_value("os_name", name);
    images.set("filter", filters([("os_version", version), ("os_arch", site.literal("amd64|x86_64"))], site));
    Some(Spelling::Lookup(images.into(), "images", vec![0.into(), "id".into()]))
}

fn spec_like(machine: &Machine, zone: &Expr, site: &Site<'_, '_>) -> Option<Spelling> {
    let exactly =
        |number: Expr| site.literal("^").with(Op::Concat, [number.apply(Op::ToString), site.literal("$")]);
    let wanted = [
        ("cpu_count", exactly(site.filter(&machine.cpus)?)),
        ("memory_capacity_in_gb", exactly(site.filter(&machine.gibibytes)?)),
        // The ordinary x86 families.
        ("spec", site.literal(r"^bcc\.(g|c|ic|m)[0-9]+\.")),
    ];
    let mut specs = Resource::new(&site.source().name, "data.baiducloud_specs", site.span());
    specs.set("zone_name", site.filter(zone));
    specs.set("filter", filters(wanted, site));
    Some(Spelling::Lookup(specs.into(), "specs", vec![0.into(), "spec".into()]))
}

impl LowerNetworking for Baiducloud {
    fn abilities(&self) -> Abilities {
        Abilities {
            denies: false,
            protocols: &["all", "tcp", "udp", "icmp"],
            ipv6: true,
            defaults: Defaults::Unconfirmed,
        }
    }

    fn network(&self, Network { labels, cidr }: Network, site: &mut Site<'_, '_>) -> Facts {
        let mut vpc = labelled("baiducloud_vpc", labels, site);
        vpc.set("cidr", cidr);
        site.emit_with(vpc, &[(Fact::Id, "id"), (Fact::Name, "name"), (Fact::RouteTable, "route_table_id")])
    }

    fn subnet(&self, Subnet { labels, network, cidr, zone }: Subnet, site: &mut Site<'_, '_>) -> Facts {
        let mut subnet = labelled("baiducloud_subnet", labels, site);
        subnet.set("vpc_id", site.required_id(network, "VPC"));
        subnet.set("cidr", cidr);
        subnet.set("zone_name", site.required_zone(zone, &zone_at));
        site.emit_with(
            subnet,
            &[(Fact::Id, "id"), (Fact::Name, "name"), (Fact::Cidr, "cidr"), (Fact::Network, "vpc_id")],
        )
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, site: &mut Site<'_, '_>) -> Facts {
        let mut group = labelled("baiducloud_security_group", labels, site);
        group.set("vpc_id", site.required_id(network, "VPC"));
        site.emit_with(group, &[(Fact::Id, "id"), (Fact::Name, "name")])
    }

    fn rule(&self, rule: Rule, site: &mut Site<'_, '_>) {
        let mut resource = site.begin("baiducloud_security_group_rule");
        resource.set("security_group_id", rule.firewall.0.clone());
        resource.set("direction", rule::direction(&rule));
        resource.set_value("ether_type", rule::ip_version(&rule));
        resource.set("protocol", rule.protocol.clone());
        resource.set("port_range", rule::dashed_ports(&rule));
        let kind = if matches!(rule.peer, Peer::Members(_)) { "group_id" } else { "ip" };
        for (side, applies) in [("source", rule.is_ingress.clone()), ("dest", rule.is_ingress.clone().not())]
        {
            resource.set(&format!("{side}_{kind}"), rule.peer.written().clone().only_if(applies));
        }
        resource.set("remark", rule.description);
        site.emit(resource);
    }
}

impl Lower for Baiducloud {
    fn networking(&self) -> Option<&dyn LowerNetworking> {
        Some(self)
    }

    fn binding(&self) -> Binding {
        Binding { at_creation: false, afterwards: Some((Fact::PublicIp, attach)) }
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
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        site.lose(private_ip, "a fixed private address");
        // Releasing the disks with the server would release its address too.
        site.fix_disk_lifetime(&data_disks, keeps_data_disks, true);
        if let Some(password) = &password {
            let message = "Baidu AI Cloud takes only passwords of 8 to 16 characters with a letter, a digit and one of !@#$%^*()";
            site.report(Code::ApproximateValue, password.span, message);
        }
        if let Some(script) = &user_data {
            site.report(
                Code::Unconfirmed,
                script.span,
                "user data is sent in Base64, as Baidu's API returns it",
            );
        }
        // Only the user knows the zone of a subnet from outside the stack.
        let zone = if site.is_in_stack(subnet.as_ref()) {
            site.zone(zone, &zone_at)
        } else {
            site.zone(zone, &by_user)
        };
        let mut instance = labelled("baiducloud_instance", labels, site);
        instance.set("hostname", hostname);
        instance
            .set("instance_spec", site.machine(machine, &|machine, site| spec_like(machine, &zone, site)));
        instance.set("image_id", site.image(image, &image_like));
        instance.set("availability_zone", zone);
        instance.set("subnet_id", site.required_id(subnet, "subnet"));
        instance.set("security_groups", site.firewalls(firewalls));
        instance.set("root_disk_storage_type", site.disk_class(system_disk.class));
        instance.set("root_disk_size_in_gb", site.gigabytes(system_disk.gigabytes, LEAST_SYSTEM_GIGABYTES));
        let (keys, data_disks) =
            (["storage_type", "cds_size_in_gb"], site.at_most(MOST_DATA_DISKS, data_disks));
        instance.set("cds_disks", site.data_disks(data_disks, keys, LEAST_DATA_GIGABYTES, &[]));
        instance.set("admin_pass", password);
        instance.set("keypair_id", site.key_pair(key_pair, "id"));
        instance.set("user_data", user_data.map(|text| text.apply(Op::Base64Encode)));
        instance.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        let reservation = |months: Expr| {
            let (span, unit) = (months.span, months.constant("month"));
            Expr::record([("reservation_length", months), ("reservation_time_unit", unit)], span)
        };
        instance.set("reservation", site.term(&billing).map(|term| term.map_present(reservation)));
        site.emit_with(
            instance,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "name"),
                (Fact::Hostname, "hostname"),
                (Fact::PrivateIp, "internal_ip"),
                (Fact::Zone, "availability_zone"),
            ],
        )
    }

    fn address(&self, Address { mut labels, bandwidth, billing }: Address, site: &mut Site<'_, '_>) -> Facts {
        let Bandwidth { megabits, is_metered } = bandwidth;
        site.lose(labels.description.take(), "the description of an address");
        let mut eip = labelled("baiducloud_eip", labels, site);
        eip.set("bandwidth_in_mbps", site.megabits(megabits, MOST_MEGABITS));
        eip.set("billing_method", site.metering(is_metered, ["ByTraffic", "ByBandwidth"]));
        eip.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        if let Some(term) = site.term(&billing) {
            eip.set("reservation_time_unit", term.clone().map_present(|months| months.constant("month")));
            eip.set("reservation_length", term);
        }
        site.emit_with(eip, &[(Fact::Id, "id"), (Fact::PublicIp, "eip")])
    }
}

fn attach(address: Expr, server: Expr, site: &mut Site<'_, '_>) {
    let mut association = site.begin("baiducloud_eip_association");
    association.set("eip", address);
    association.set_value("instance_type", "BCC");
    association.set("instance_id", server);
    site.emit(association);
}
