//! Servers and public addresses.

use super::{Huaweicloud, bill, labelled, zone_at};
use crate::ir::{Expr, Op, Parameter, Resource, Type};
use crate::map::lower::forms::{encoded, word};
use crate::map::lower::huawei::{self, NAME};
use crate::map::lower::values::Spelling;
use crate::map::lower::{Binding, Facts, LowerServers, Site};
use crate::map::model::{Address, Bandwidth, Distribution, Fact, Image, Machine, Server};
use crate::report::Code;
use crate::source::Span;

pub fn image_like(image: &Image, site: &Site<'_, '_>) -> Option<Spelling> {
    let edition = if image.distribution == Distribution::Ubuntu { " server" } else { "" };
    let name = image.distribution.name();
    let mut images = Resource::new(name.to_lowercase(), "data.huaweicloud_images_image", site.span());
    images.set_value("name_regex", format!("^{name} {}{edition} 64bit$", image.version_pattern()));
    images.set_value("visibility", "public");
    images.set_value("architecture", "x86");
    images.set_value("most_recent", true);
    Some(Spelling::Lookup(images.into(), "id", Vec::new()))
}

pub fn flavor_like(machine: &Machine, zone: &Expr, site: &Site<'_, '_>) -> Option<Spelling> {
    let (cpus, memory) = (site.filter(&machine.cpus)?, site.filter(&machine.gibibytes)?);
    let is_ordinary = memory.clone().with(Op::LessOrEqual, [cpus.clone().with_value(Op::Multiply, 4)]);
    let mut flavors = Resource::new(&site.source().name, "data.huaweicloud_compute_flavors", site.span());
    flavors.set("cpu_core_count", cpus);
    flavors.set("memory_size", memory);
    flavors.set("performance_type", word(&is_ordinary, "normal", "highmem"));
    flavors.set("availability_zone", site.filter(zone));
    Some(Spelling::Lookup(flavors.into(), "ids", vec![0.into()]))
}

/// A key pair for a server whose password is of no use.
///
/// User data could set the password, but would show it to every process on the server.
fn way_in(
    key_pair: Option<Expr>,
    password: Option<&Expr>,
    user_data: Option<&Expr>,
    site: &mut Site<'_, '_>,
) -> Option<Expr> {
    let (Some(password), Some(_)) = (password, user_data) else { return key_pair };
    let message = "Huawei Cloud ignores the password of a Linux server that has user data, so it takes a key pair to log in";
    (site.cx.diagnostics.add(Code::ApproximateValue, password.span, message))
        .help("to use the password too, reset it in the console after the first boot");
    Some(key_pair_or_input(key_pair, password.span, site))
}

pub fn key_pair_or_input(key_pair: Option<Expr>, span: Span, site: &mut Site<'_, '_>) -> Expr {
    let is_given = key_pair.as_ref().map_or(site.literal(false), |name| site.cx.env.is_given(name));
    let key_pair = key_pair.unwrap_or(Expr::absent(span));
    if is_given.as_bool() == Some(true) {
        return key_pair;
    }
    let description =
        "The name of a key pair on Huawei Cloud, to log in to the servers that have no password there.";
    let input = Parameter::input("login_key_pair", Type::STRING, description, span);
    site.report(Code::NewInput, span, "the key pair is the input `login_key_pair`");
    is_given.choose(key_pair, site.cx.input(input))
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
        } = server;
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        site.lose(hostname, "a host name");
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
        let key_pair = site.key_pair(key_pair, "name");
        instance.set("key_pair", way_in(key_pair, password.as_ref(), user_data.as_ref(), site));
        instance.set("admin_pass", password);
        instance.set("user_data", encoded(user_data));
        bill(&mut instance, &billing, site);
        let fixed = private_ip.map(|address| ("fixed_ip_v4", address));
        let interface = [("uuid", site.required_id(subnet, "subnet"))].into_iter().chain(fixed);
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
