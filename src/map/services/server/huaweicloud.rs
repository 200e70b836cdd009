//! Servers and public addresses.

use super::Server;
use super::lower::{Binding, LowerServers, bound_address};
use super::user_data::encoded_user_data;
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::huawei::{self, NAME};
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, labelled, zone_at};
use crate::map::clouds::images::{self, Distribution, Image};
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::sizes::{self, Machine};
use crate::map::clouds::{disks, zones};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Choice, Link, LowerContext, Pick, Reading, Spelling};
use crate::map::services::accessory::lower::key_pair_by;
use crate::map::services::address::lower::{metering_word, required_megabits};
use crate::map::services::address::{Address, Bandwidth};
use crate::map::services::firewall::ids::firewall_ids;
use crate::report::Code;

/// Larger flavors with shared cores are not sold in every region.
const MOST_SHARED_CORES: i64 = 8;

pub fn image_like(image: &Image, out: &LowerContext) -> Option<Spelling> {
    let edition = if image.distribution == Distribution::Ubuntu { " server" } else { "" };
    let name = image.distribution.name();
    let mut images =
        Resource::new(image.release().to_lowercase(), "data.huaweicloud_images_images", out.span());
    images.set_value("name_regex", format!("^{name} {}{edition} 64bit$", image.version_pattern()));
    images.set_value("visibility", "public");
    images.set_value("architecture", "x86");
    Some(Spelling::search(images, "images", Pick::FirstByName, |images| {
        images.map_items(|image| image.index("id"))
    }))
}

/// An attribute of the subnet that has the id `subnet` on this cloud.
pub fn outside_subnet(subnet: Link, attribute: &str, out: &mut LowerContext) -> Expr {
    let id = out.sought_id(subnet.0);
    out.query("data.huaweicloud_vpc_subnet", [("id", id)]).attribute(attribute)
}

/// The flavor of at least that size, in `zone` if that is given.
pub fn flavor(mut machine: Choice<Machine>, zone: &Expr, out: &mut LowerContext) -> Expr {
    raise_to_offer(&mut machine, out);
    sizes::instance_type(machine, &|machine, out| flavor_like(machine, zone, out), out)
}

/// Dedicated cores come in twos at least, and several cores with 2 GiB each.
fn raise_to_offer(choice: &mut Choice<Machine>, out: &mut LowerContext) {
    let machine = match &mut choice.reading {
        Reading::Known(machine) | Reading::Parameter(_, machine, _) => machine,
        Reading::Either(_, branches) => return branches.iter_mut().for_each(|one| raise_to_offer(one, out)),
        Reading::Opaque => return,
    };
    let Some(size) = machine.cpus.as_integer().zip(machine.gibibytes.as_integer()) else { return };
    let cpus = if machine.shares_cores { size.0 } else { size.0.max(2) };
    let gibibytes = if cpus == 1 { size.1 } else { size.1.max(cpus.saturating_mul(2)) };
    if (cpus, gibibytes) != size {
        let message =
            format!("the least flavor on Huawei Cloud that holds this has {cpus} vCPU and {gibibytes} GiB");
        out.report(Code::ApproximateValue, choice.written.span, message);
        (machine.cpus, machine.gibibytes) = (out.literal(cpus), out.literal(gibibytes));
    }
}

fn flavor_like(machine: &Machine, zone: &Expr, out: &LowerContext) -> Option<Spelling> {
    let (cpus, memory) = (out.filter(&machine.cpus)?, out.filter(&machine.gibibytes)?);
    let is_ordinary = memory.clone().with(Op::LessOrEqual, [cpus.clone().with_value(Op::Multiply, 4)]);
    let is_shared =
        cpus.clone().with_value(Op::LessOrEqual, MOST_SHARED_CORES).and(out.literal(machine.shares_cores));
    let class = is_ordinary.choose(word(&is_shared, "normal", "computingv3"), out.literal("highmem"));
    let mut flavors = Resource::new(&out.origin.name, "data.huaweicloud_compute_flavors", out.span());
    flavors.set("cpu_core_count", cpus);
    flavors.set("memory_size", memory);
    flavors.set("performance_type", class);
    flavors.set("availability_zone", out.filter(zone));
    Some(Spelling::search(flavors, "ids", Pick::LastByName, out.excluding("flavors")))
}

impl LowerServers for Huaweicloud {
    fn binding(&self) -> Binding {
        Binding { at_creation: true, afterwards: Some((Attribute::PublicIp, attach)) }
    }

    fn server(&self, server: Server, out: &mut LowerContext) -> Attributes {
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
        out.omit(network.map(|link| link.0), "the subnet decides the VPC");
        out.lose(hostname, "a host name");
        let zone = zones::required(zone, &zone_at, out);
        let mut instance = labelled("huaweicloud_compute_instance", labels, &NAME, out);
        instance.set("flavor_id", flavor(machine, &zone, out));
        instance.set("image_id", images::image_id(image, &image_like, out));
        instance.set("availability_zone", zone);
        instance.set("security_group_ids", firewall_ids(firewalls, out));
        instance.set("eip_id", bound_address(public_access, out));
        // An address has a resource of its own, also one that is bound later, and outlives the server.
        instance.set_value("delete_eip_on_termination", false);
        instance.set("system_disk_type", disks::class(system_disk.class, out));
        instance.set(
            "system_disk_size",
            disks::gigabytes(system_disk.gigabytes, huawei::LEAST_SYSTEM_GIGABYTES, out),
        );
        if let Some(disks) =
            disks::records(data_disks, ["type", "size"], huawei::LEAST_DATA_GIGABYTES, &[], out)
        {
            instance.set("data_disks", disks);
            instance.set_value("delete_disks_on_termination", !keeps_data_disks);
        }
        instance.set("key_pair", key_pair_by(key_pair, "name", out));
        instance.set("admin_pass", limited_password(password, &huawei::SERVER_PASSWORD, out));
        instance.set("user_data", encoded_user_data(user_data, out));
        bill(&mut instance, &billing, out);
        let fixed = private_ip.map(|address| ("fixed_ip_v4", address));
        let forwarding = duties.forwards.then(|| ("source_dest_check", out.literal(false)));
        let interface =
            [("uuid", out.required_id(subnet, "subnet"))].into_iter().chain(fixed).chain(forwarding);
        instance.set("network", Expr::record(interface, out.span()));
        out.emit_with(
            instance,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "name"),
                (Attribute::Hostname, "hostname"),
                (Attribute::PrivateIp, "access_ip_v4"),
                (Attribute::Interface, "network.0.port"),
                (Attribute::Zone, "availability_zone"),
            ],
        )
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, out: &mut LowerContext) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("huaweicloud_vpc_eip", labels, &NAME, out);
        bill(&mut eip, &billing, out);
        let bandwidth = [
            ("name", eip.properties["name"].clone()),
            ("share_type", out.literal("PER")),
            ("size", required_megabits(megabits, huawei::MOST_MEGABITS, out)),
            ("charge_mode", metering_word(is_metered, huawei::METERING, out)),
        ];
        eip.set("publicip", Expr::record([("type", out.literal(huawei::LINE))], out.span()));
        eip.set("bandwidth", Expr::record(bandwidth, out.span()));
        out.emit_with(eip, &[(Attribute::Id, "id"), (Attribute::PublicIp, "address")])
    }
}

fn attach(address: Expr, server: Expr, out: &mut LowerContext) {
    let mut association = out.begin("huaweicloud_compute_eip_associate");
    association.set("public_ip", address);
    association.set("instance_id", server);
    out.emit(association);
}
