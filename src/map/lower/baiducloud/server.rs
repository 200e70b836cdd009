//! Servers and public addresses.

use super::{
    Baiducloud, LEAST_DATA_GIGABYTES, LEAST_SYSTEM_GIGABYTES, MOST_DATA_DISKS, MOST_MEGABITS, filters,
    labelled, zone_at,
};
use crate::ir::{Expr, Op, Resource};
use crate::map::lower::baidu;
use crate::map::lower::forms::word;
use crate::map::lower::values::{Pick, Spelling};
use crate::map::lower::{Binding, Facts, LowerServers, Site};
use crate::map::model::{Address, Bandwidth, Fact, Image, Link, Machine, Server};
use crate::report::Code;

fn image_like(image: &Image, site: &Site<'_, '_>) -> Option<Spelling> {
    let name = image.distribution.name();
    let version = site.literal(format!(r"^{}\b", image.version_pattern()));
    let mut images = Resource::new(image.release().to_lowercase(), "data.baiducloud_images", site.span());
    images.set_value("image_type", "System");
    images.set_value("os_name", name);
    let (architecture, status) = (site.literal("amd64|x86_64"), site.literal("^Available$"));
    images.set(
        "filter",
        filters([("os_version", version), ("os_arch", architecture), ("status", status)], site),
    );
    Some(Spelling::search(images, "images", Pick::FirstByName, |images| {
        images.comprehend(|image, _| {
            let has_drivers =
                image.clone().index("name").apply(Op::Lower).with_value(Op::Matches, "gpu|cuda");
            (Some(has_drivers.not()), None, image.index("id"))
        })
    }))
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
    Some(Spelling::search(specs, "specs", Pick::LastByName, |specs| {
        specs.map_items(|spec| spec.index("spec"))
    }))
}

/// The zone of a subnet, which is looked up if that is from outside the stack.
pub fn zone_of_subnet(subnet: &Link, site: &mut Site<'_, '_>) -> Expr {
    site.read(subnet, Fact::Zone, &|subnet, site| outside_subnet(subnet, "zone_name", site))
}

/// A member of the subnet that has the id `subnet` on this cloud.
pub fn outside_subnet(subnet: Link, member: &str, site: &mut Site<'_, '_>) -> Expr {
    const TYPE: &str = "data.baiducloud_subnets";
    let remedy = site.remedy_for(&subnet.0);
    let id = site.sought_id(subnet.0);
    let found = match site.filter(&id).filter(|_| site.when.is_none() && site.source().condition.is_none()) {
        Some(id) => {
            let mut query = Resource::new(&site.source().name, TYPE, site.span());
            query.set("subnet_id", id);
            site.shared_lookup(query, None)
        }
        None => site.query(TYPE, [("subnet_id", id)]),
    };
    let message = format!("No subnet has this id. {remedy}");
    site.cx.ensure(&found, "subnets", message, |subnets| subnets.apply(Op::Length).equals(0).not());
    found.attribute("subnets.0").index(member)
}

impl LowerServers for Baiducloud {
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
            duties: _,
        } = server;
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        site.lose(private_ip, "a fixed private address");
        // Releasing the disks with the server would release its address too.
        site.fix_disk_lifetime(&data_disks, keeps_data_disks, true);
        if let Some(script) = &user_data {
            site.report(
                Code::Unconfirmed,
                script.span,
                "user data is sent in Base64, as Baidu's API returns it",
            );
        }
        // The API requires the zone, which must be that of the subnet.
        let is_placed = site.is_in_stack(subnet.as_ref()) && !zone.written.is_nothing();
        let subnet = Link(site.required_id(subnet, "subnet"));
        let zone = if is_placed {
            site.required_zone(zone, &zone_at)
        } else {
            site.omit(Some(zone.written), "the subnet decides the zone");
            zone_of_subnet(&subnet, site)
        };
        let mut instance = labelled("baiducloud_instance", labels, site);
        instance.set("hostname", baidu::host_name(hostname, site));
        instance
            .set("instance_spec", site.machine(machine, &|machine, site| spec_like(machine, &zone, site)));
        instance.set("image_id", site.image(image, &image_like));
        instance.set("availability_zone", zone);
        instance.set("subnet_id", subnet.0);
        instance.set("security_groups", site.firewalls(firewalls));
        instance.set("root_disk_storage_type", site.disk_class(system_disk.class));
        instance.set("root_disk_size_in_gb", site.gigabytes(system_disk.gigabytes, LEAST_SYSTEM_GIGABYTES));
        let (keys, data_disks) =
            (["storage_type", "cds_size_in_gb"], site.at_most(MOST_DATA_DISKS, data_disks));
        instance.set("cds_disks", site.data_disks(data_disks, keys, LEAST_DATA_GIGABYTES, &[]));
        instance.set("admin_pass", site.limited_password(password, &baidu::SERVER_PASSWORD));
        instance.set("keypair_id", site.key_pair(key_pair, "id"));
        instance.set("user_data", site.encoded_user_data(user_data));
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
