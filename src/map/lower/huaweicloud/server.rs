//! Servers and public addresses.

use super::{Huaweicloud, bill, labelled, zone_at};
use crate::ir::{Expr, Op, Resource};
use crate::map::lower::forms::word;
use crate::map::lower::huawei::{self, NAME};
use crate::map::lower::values::{Pick, Spelling};
use crate::map::lower::{Binding, Facts, LowerServers, Site};
use crate::map::model::{
    Address, Bandwidth, Choice, Distribution, Fact, Image, Link, Machine, Reading, Server,
};
use crate::report::Code;

/// Larger flavors with shared cores are not sold in every region.
const MOST_SHARED_CORES: i64 = 8;

pub fn image_like(image: &Image, site: &Site<'_, '_>) -> Option<Spelling> {
    let edition = if image.distribution == Distribution::Ubuntu { " server" } else { "" };
    let name = image.distribution.name();
    let mut images =
        Resource::new(image.release().to_lowercase(), "data.huaweicloud_images_images", site.span());
    images.set_value("name_regex", format!("^{name} {}{edition} 64bit$", image.version_pattern()));
    images.set_value("visibility", "public");
    images.set_value("architecture", "x86");
    Some(Spelling::search(images, "images", Pick::FirstByName, |images| {
        images.map_items(|image| image.index("id"))
    }))
}

/// An attribute of the subnet that has the id `subnet` on this cloud.
pub fn outside_subnet(subnet: Link, attribute: &str, site: &mut Site<'_, '_>) -> Expr {
    let id = site.sought_id(subnet.0);
    site.query("data.huaweicloud_vpc_subnet", [("id", id)]).attribute(attribute)
}

/// The flavor of at least that size, in `zone` if that is given.
pub fn flavor(mut machine: Choice<Machine>, zone: &Expr, site: &mut Site<'_, '_>) -> Expr {
    raise_to_offer(&mut machine, site);
    site.machine(machine, &|machine, site| flavor_like(machine, zone, site))
}

/// Dedicated cores come in twos at least, and several cores with 2 GiB each.
fn raise_to_offer(choice: &mut Choice<Machine>, site: &mut Site<'_, '_>) {
    let machine = match &mut choice.reading {
        Reading::Known(machine) | Reading::Parameter(_, machine, _) => machine,
        Reading::Either(_, branches) => return branches.iter_mut().for_each(|one| raise_to_offer(one, site)),
        Reading::Opaque => return,
    };
    let Some(size) = machine.cpus.as_integer().zip(machine.gibibytes.as_integer()) else { return };
    let cpus = if machine.shares_cores { size.0 } else { size.0.max(2) };
    let gibibytes = if cpus == 1 { size.1 } else { size.1.max(cpus.saturating_mul(2)) };
    if (cpus, gibibytes) != size {
        let message =
            format!("the least flavor on Huawei Cloud that holds this has {cpus} vCPU and {gibibytes} GiB");
        site.report(Code::ApproximateValue, choice.written.span, message);
        (machine.cpus, machine.gibibytes) = (site.literal(cpus), site.literal(gibibytes));
    }
}

fn flavor_like(machine: &Machine, zone: &Expr, site: &Site<'_, '_>) -> Option<Spelling> {
    let (cpus, memory) = (site.filter(&machine.cpus)?, site.filter(&machine.gibibytes)?);
    let is_ordinary = memory.clone().with(Op::LessOrEqual, [cpus.clone().with_value(Op::Multiply, 4)]);
    let is_shared =
        cpus.clone().with_value(Op::LessOrEqual, MOST_SHARED_CORES).and(site.literal(machine.shares_cores));
    let class = is_ordinary.choose(word(&is_shared, "normal", "computingv3"), site.literal("highmem"));
    let mut flavors = Resource::new(&site.source().name, "data.huaweicloud_compute_flavors", site.span());
    flavors.set("cpu_core_count", cpus);
    flavors.set("memory_size", memory);
    flavors.set("performance_type", class);
    flavors.set("availability_zone", site.filter(zone));
    Some(Spelling::search(flavors, "ids", Pick::LastByName, site.excluding("flavors")))
}

impl LowerServers for Huaweicloud {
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
            duties,
        } = server;
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        site.lose(hostname, "a host name");
        let zone = site.required_zone(zone, &zone_at);
        let mut instance = labelled("huaweicloud_compute_instance", labels, &NAME, site);
        instance.set("flavor_id", flavor(machine, &zone, site));
        instance.set("image_id", site.image(image, &image_like));
        instance.set("availability_zone", zone);
        instance.set("security_group_ids", site.firewalls(firewalls));
        instance.set("eip_id", site.bound_address(public_access));
        // An address has a resource of its own, also one that is bound later, and outlives the server.
        instance.set_value("delete_eip_on_termination", false);
        instance.set("system_disk_type", site.disk_class(system_disk.class));
        instance
            .set("system_disk_size", site.gigabytes(system_disk.gigabytes, huawei::LEAST_SYSTEM_GIGABYTES));
        if let Some(disks) = site.data_disks(data_disks, ["type", "size"], huawei::LEAST_DATA_GIGABYTES, &[])
        {
            instance.set("data_disks", disks);
            instance.set_value("delete_disks_on_termination", !keeps_data_disks);
        }
        instance.set("key_pair", site.key_pair(key_pair, "name"));
        instance.set("admin_pass", site.limited_password(password, &huawei::SERVER_PASSWORD));
        instance.set("user_data", site.encoded_user_data(user_data));
        bill(&mut instance, &billing, site);
        let fixed = private_ip.map(|address| ("fixed_ip_v4", address));
        let forwarding = duties.forwards.then(|| ("source_dest_check", site.literal(false)));
        let interface =
            [("uuid", site.required_id(subnet, "subnet"))].into_iter().chain(fixed).chain(forwarding);
        instance.set("network", Expr::record(interface, site.span()));
        site.emit_with(
            instance,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "name"),
                (Fact::Hostname, "hostname"),
                (Fact::PrivateIp, "access_ip_v4"),
                (Fact::Interface, "network.0.port"),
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
