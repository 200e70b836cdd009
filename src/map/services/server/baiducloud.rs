//! Servers and public addresses.

use super::Server;
use super::baidu::host_name;
use super::lower::{Binding, LowerServers};
use super::user_data::encoded_user_data;
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::baidu::{self, LEAST_SYSTEM_GIGABYTES, MOST_MEGABITS};
use crate::map::clouds::baiducloud::{
    Baiducloud, LEAST_DATA_GIGABYTES, MOST_DATA_DISKS, filters, labelled, zone_at,
};
use crate::map::clouds::images::{self, Image};
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::sizes::{self, Machine};
use crate::map::clouds::{billing, disks, zones};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Link, LowerContext, Pick, Spelling};
use crate::map::services::accessory::lower::key_pair_by;
use crate::map::services::address::lower::{limited_megabits, metering_word};
use crate::map::services::address::{Address, Bandwidth};
use crate::map::services::firewall::ids::firewall_ids;
use crate::report::Code;

fn image_like(image: &Image, out: &LowerContext) -> Option<Spelling> {
    let name = image.distribution.name();
    let version = out.literal(format!(r"^{}\b", image.version_pattern()));
    let mut images = Resource::new(image.release().to_lowercase(), "data.baiducloud_images", out.span());
    images.set_value("image_type", "System");
    images.set_value("os_name", name);
    let (architecture, status) = (out.literal("amd64|x86_64"), out.literal("^Available$"));
    images.set(
        "filter",
        filters([("os_version", version), ("os_arch", architecture), ("status", status)], out),
    );
    Some(Spelling::search(images, "images", Pick::FirstByName, |images| {
        images.comprehend(|image, _| {
            let has_drivers =
                image.clone().index("name").apply(Op::Lower).with_value(Op::Matches, "gpu|cuda");
            (Some(has_drivers.not()), None, image.index("id"))
        })
    }))
}

fn spec_like(machine: &Machine, zone: &Expr, out: &LowerContext) -> Option<Spelling> {
    let exactly =
        |number: Expr| out.literal("^").with(Op::Concat, [number.apply(Op::ToString), out.literal("$")]);
    let wanted = [
        ("cpu_count", exactly(out.filter(&machine.cpus)?)),
        ("memory_capacity_in_gb", exactly(out.filter(&machine.gibibytes)?)),
        // The ordinary x86 families.
        ("spec", out.literal(r"^bcc\.(g|c|ic|m)[0-9]+\.")),
    ];
    let mut specs = Resource::new(&out.origin.name, "data.baiducloud_specs", out.span());
    specs.set("zone_name", out.filter(zone));
    specs.set("filter", filters(wanted, out));
    Some(Spelling::search(specs, "specs", Pick::LastByName, |specs| {
        specs.map_items(|spec| spec.index("spec"))
    }))
}

/// The zone of a subnet, which is looked up if that is from outside the stack.
pub fn zone_of_subnet(subnet: &Link, out: &mut LowerContext) -> Expr {
    out.read(subnet, Attribute::Zone, &|subnet, out| outside_subnet(subnet, "zone_name", out))
}

/// A member of the subnet that has the id `subnet` on this cloud.
pub fn outside_subnet(subnet: Link, member: &str, out: &mut LowerContext) -> Expr {
    const TYPE: &str = "data.baiducloud_subnets";
    let remedy = out.remedy_for(&subnet.0);
    let id = out.sought_id(subnet.0);
    let found = match out.filter(&id).filter(|_| out.when.is_none() && out.origin.condition.is_none()) {
        Some(id) => {
            let mut query = Resource::new(&out.origin.name, TYPE, out.span());
            query.set("subnet_id", id);
            out.shared_lookup(query, None)
        }
        None => out.query(TYPE, [("subnet_id", id)]),
    };
    let message = format!("No subnet has this id. {remedy}");
    out.cx.ensure(&found, "subnets", message, |subnets| subnets.apply(Op::Length).equals(0).not());
    found.attribute("subnets.0").index(member)
}

impl LowerServers for Baiducloud {
    fn binding(&self) -> Binding {
        Binding { at_creation: false, afterwards: Some((Attribute::PublicIp, attach)) }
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
            public_access: _,
            system_disk,
            data_disks,
            keeps_data_disks,
            password,
            key_pair,
            user_data,
            billing,
            duties: _,
        } = server;
        out.omit(network.map(|link| link.0), "the subnet decides the VPC");
        out.lose(private_ip, "a fixed private address");
        // Releasing the disks with the server would release its address too.
        disks::fix_lifetime(&data_disks, keeps_data_disks, true, out);
        if let Some(script) = &user_data {
            out.report(
                Code::Unconfirmed,
                script.span,
                "user data is sent in Base64, as Baidu's API returns it",
            );
        }
        // The API requires the zone, which must be that of the subnet.
        let is_placed = out.is_in_stack(subnet.as_ref()) && !zone.written.is_nothing();
        let subnet = Link(out.required_id(subnet, "subnet"));
        let zone = if is_placed {
            zones::required(zone, &zone_at, out)
        } else {
            out.omit(Some(zone.written), "the subnet decides the zone");
            zone_of_subnet(&subnet, out)
        };
        let mut instance = labelled("baiducloud_instance", labels, out);
        instance.set("hostname", host_name(hostname, out));
        instance.set(
            "instance_spec",
            sizes::instance_type(machine, &|machine, out| spec_like(machine, &zone, out), out),
        );
        instance.set("image_id", images::image_id(image, &image_like, out));
        instance.set("availability_zone", zone);
        instance.set("subnet_id", subnet.0);
        instance.set("security_groups", firewall_ids(firewalls, out));
        instance.set("root_disk_storage_type", disks::class(system_disk.class, out));
        instance.set(
            "root_disk_size_in_gb",
            disks::gigabytes(system_disk.gigabytes, LEAST_SYSTEM_GIGABYTES, out),
        );
        let (keys, data_disks) =
            (["storage_type", "cds_size_in_gb"], disks::at_most(MOST_DATA_DISKS, data_disks, out));
        instance.set("cds_disks", disks::records(data_disks, keys, LEAST_DATA_GIGABYTES, &[], out));
        instance.set("admin_pass", limited_password(password, &baidu::SERVER_PASSWORD, out));
        instance.set("keypair_id", key_pair_by(key_pair, "id", out));
        instance.set("user_data", encoded_user_data(user_data, out));
        instance.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        let reservation = |months: Expr| {
            let (span, unit) = (months.span, months.constant("month"));
            Expr::record([("reservation_length", months), ("reservation_time_unit", unit)], span)
        };
        instance.set("reservation", billing::term(&billing, out).map(|term| term.map_present(reservation)));
        out.emit_with(
            instance,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "name"),
                (Attribute::Hostname, "hostname"),
                (Attribute::PrivateIp, "internal_ip"),
                (Attribute::Zone, "availability_zone"),
            ],
        )
    }

    fn address(
        &self,
        Address { mut labels, bandwidth, billing }: Address,
        out: &mut LowerContext,
    ) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        out.lose(labels.description.take(), "the description of an address");
        let mut eip = labelled("baiducloud_eip", labels, out);
        eip.set("bandwidth_in_mbps", limited_megabits(megabits, MOST_MEGABITS, out));
        eip.set("billing_method", metering_word(is_metered, ["ByTraffic", "ByBandwidth"], out));
        eip.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        if let Some(term) = billing::term(&billing, out) {
            eip.set("reservation_time_unit", term.clone().map_present(|months| months.constant("month")));
            eip.set("reservation_length", term);
        }
        out.emit_with(eip, &[(Attribute::Id, "id"), (Attribute::PublicIp, "eip")])
    }
}

fn attach(address: Expr, server: Expr, out: &mut LowerContext) {
    let mut association = out.begin("baiducloud_eip_association");
    association.set("eip", address);
    association.set_value("instance_type", "BCC");
    association.set("instance_id", server);
    out.emit(association);
}
