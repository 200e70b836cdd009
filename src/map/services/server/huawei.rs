//! Servers on Huawei Cloud.

use std::mem::take;

use super::Script;
use super::Server;
use super::Spot;
use super::user_data::{encoded_user_data, within_quotes};
use super::write::FoundServer;
use super::write::RemoteRunner;
use super::write::{Binder, Writer};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::aos::{self, ADDRESS_TWINS, Aos, labels};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::{self, Disk};
use crate::map::clouds::huawei::{LEAST_DATA_GIGABYTES, LEAST_SYSTEM_GIGABYTES, LINE, NAME, SERVER_PASSWORD};
use crate::map::clouds::huaweicloud::{self, Huaweicloud, bill, zone_at};
use crate::map::clouds::images::{self, Distribution, Image};
use crate::map::clouds::names;
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::sizes::{self, Machine, machine_by_table};
use crate::map::clouds::zones;
use crate::map::engine::Repeat;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Interface, Name, PrivateIp, PublicIp, PublicIpId, Zone};
use crate::map::model::Cardinality::{All, First, OneOrAll};
use crate::map::model::Each;
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::{block, decoded, word};
use crate::map::model::{Attributes, Choice, Labels, Lifter, Link, LowerContext, Pick, Readers, Spelling};
use crate::map::services::address::huawei::{aos_bandwidth, bandwidth, line_type};
use crate::map::services::address::{PublicAccess, bound_address, read_address_link};
use crate::map::services::firewall::firewall_ids;
use crate::map::services::key_pair::key_pair_by;
use crate::report::Code;

pub(super) const AOS: Readers = &[("HuaweiCloud.ECS.CloudServer", server)];

/// Larger flavors with shared cores are not sold in every region.
const MOST_SHARED_CORES: i64 = 8;
/// Of the 4,096 that a saved script may have, those that are left for the compressed command.
const MOST_SCRIPT_CHARACTERS: usize = 3800;

fn server(lifter: &mut Lifter, props: &mut Props) {
    let (subnet, private_ip) = interface(lifter, props);
    let mut groups = Vec::new();
    for mut item in props.items("securityGroups", &lifter.cx.env) {
        groups.extend(item.props.text("id").map(|id| item.as_list(id)));
    }
    let mut root_volume = props.nested("rootVolume", &lifter.cx.env);
    let server = Server {
        labels: Labels { tags: lifter.tags(props, "serverTags", ["key", "value"]), ..labels(lifter, props) },
        hostname: None,
        machine: sizes::read(lifter, props.take("flavor")),
        image: lifter.choice(props.take("imageId"), &|_| None),
        zone: zones::read(lifter, props.take("availabilityZone")),
        network: lifter.link(props, "vpcId"),
        subnet,
        firewalls: Op::Append.combine(groups).map(|all| Link(lifter.cx.env.simplify(all))),
        private_ip,
        public_access: public_access(lifter, props),
        system_disk: disk(lifter, &mut root_volume),
        data_disks: disks::read_all(lifter, props, "dataVolumes", disk),
        keeps_data_disks: true,
        password: None,
        key_pair: lifter.link(props, "sshKeyName"),
        user_data: lifter.text(props, "userData").map(decoded),
        billing: Billing::postpaid(props.span),
        commands: Vec::new(),
        depends_on: Vec::new(),
    };
    lifter.add_repeated(
        server,
        lifter.repeat(props.take("instances")),
        &[
            ("refID", Id, OneOrAll),
            ("refName", Name, OneOrAll),
            ("privateIps", PrivateIp, All),
            ("publicIps", PublicIp, All),
            ("floatingIpId", PublicIpId, First),
            ("floatingIpIds", PublicIpId, All),
        ],
    );
}

/// The subnet and the fixed address of the first interface.
fn interface(lifter: &mut Lifter, props: &mut Props) -> (Option<Link>, Option<Expr>) {
    let mut first = None;
    for mut item in props.items("nics", &lifter.cx.env) {
        if first.is_none() && item.repeat.is_none() && item.when.is_none() {
            first =
                Some((lifter.link(&mut item.props, "subnetId"), lifter.text(&mut item.props, "ipAddress")));
        } else {
            let message =
                "only one interface is carried over, and only if it is written out without a condition";
            lifter.report(Code::UnmappedProperty, item.props.span, message);
            item.props.discard();
        }
    }
    first.unwrap_or_default()
}

fn public_access(lifter: &mut Lifter, props: &mut Props) -> Option<PublicAccess> {
    let mut public = props.nested("publicIP", &lifter.cx.env);
    let mut own = public.nested("eip", &lifter.cx.env);
    let when = own.presence(&lifter.cx.env);
    if when.as_bool() == Some(false) {
        let id = lifter.text(&mut public, "id")?;
        let when = lifter.cx.env.is_given(&id);
        let address = read_address_link(lifter, id, ADDRESS_TWINS);
        return Some(PublicAccess::Existing { when, address });
    }
    line_type(lifter, &mut own, "ipType");
    let mut given = own.nested("bandwidth", &lifter.cx.env);
    Some(PublicAccess::Own { when, bandwidth: bandwidth(lifter, &mut given) })
}

pub fn disk(lifter: &mut Lifter, props: &mut Props) -> Disk {
    disks::read(lifter, props.take("volumeType"), props.number("size"))
}

impl Writer for Aos {
    fn server(&self, server: &mut Server, out: &mut LowerContext) -> Attributes {
        let span = out.span();
        disks::fix_lifetime(&server.data_disks, server.keeps_data_disks, true, out);

        let (zone, repeat) = (zones::required(server.zone.take(), &by_user, out), out.repeat.take());
        let mut node = aos::named("HuaweiCloud.ECS.CloudServer", &mut server.labels, &NAME, out);
        node.set("flavor", sizes::instance_type(server.machine.take(), &machine_by_table, out));
        node.set("imageId", images::image_id(server.image.take(), &by_user, out));
        node.set("availabilityZone", zone.clone());
        node.set("vpcId", out.network_of(server.network.take(), server.subnet.as_ref()));
        let subnet = out.required_id(server.subnet.take(), "subnet");
        let interface = block([("subnetId", Some(subnet)), ("ipAddress", server.private_ip.take())], out);
        node.set("nics", Expr::list([interface], span));
        let groups = firewall_ids(server.firewalls.take(), out);
        node.set("securityGroups", groups.map_items(|id| Expr::record([("id", id)], span)));
        let mut has_own_address = None;
        let public = match server.public_access.take() {
            Some(PublicAccess::Own { when, mut bandwidth }) => {
                let eip =
                    [("ipType", out.literal(LINE)), ("bandwidth", aos_bandwidth(None, &mut bandwidth, out))];
                has_own_address = Some(when.clone());
                Some(Expr::record([("eip", Expr::record(eip, span))], span).only_if(when))
            }
            existing => {
                bound_address(existing, out).map(|id| id.map_present(|id| Expr::record([("id", id)], span)))
            }
        };
        node.set("publicIP", public);
        let size = disks::gigabytes(server.system_disk.gigabytes.take(), LEAST_SYSTEM_GIGABYTES, out);
        let mut class = disks::class(server.system_disk.class.take(), out);
        if class.is_nothing() {
            out.report(
                Code::Chosen,
                span,
                "the source names no type for the system disk, and AOS needs one; it is SAS",
            );
            class = out.literal("SAS");
        }
        node.set("rootVolume", block([("volumeType", Some(class)), ("size", size)], out));
        let data_disks = take(&mut server.data_disks);
        node.set(
            "dataVolumes",
            disks::records(data_disks, ["volumeType", "size"], LEAST_DATA_GIGABYTES, &[], out),
        );
        node.set("sshKeyName", key_pair_by(server.key_pair.take(), "name", out));
        node.set("userData", encoded_user_data(server.user_data.take(), out));
        let mut attributes = emit_servers(node, repeat, has_own_address, out);
        attributes.push((Zone, zone));
        attributes
    }

    fn takes_hostname(&self) -> bool {
        false
    }

    fn binds_at_creation(&self) -> bool {
        true
    }

    fn makes_address(&self) -> bool {
        true
    }

    fn binder(&self) -> Option<Binder> {
        None
    }
}

/// Servers that are all alike are one node, so that their number stays live.
fn emit_servers(
    mut node: Resource,
    repeat: Option<Repeat>,
    has_own_address: Option<Expr>,
    out: &mut LowerContext,
) -> Attributes {
    let alike =
        repeat.clone().filter(|repeat| !node.exprs().any(|value| value.any(|part| *part == repeat.index())));
    let (number, position) = match &alike {
        Some(repeat) => (out.cx.env.simplify(repeat.length()), repeat.index()),
        None => (out.literal(1), out.literal(0)),
    };
    node.set("instances", alike.as_ref().map(|_| number.clone()));
    out.repeat = repeat.clone().filter(|_| alike.is_none());
    let emitted = out.emit(node);
    out.repeat = repeat;
    let item = |attribute| emitted.attribute(attribute).with(Op::Index, [position.clone()]);
    // These are lists only if there are several servers.
    let own = |attribute| number.clone().equals(1).choose(emitted.attribute(attribute), item(attribute));
    let mut attributes = vec![(Id, own("refID")), (Name, own("refName")), (PrivateIp, item("privateIps"))];
    if let Some(when) = has_own_address {
        let or_blank = |value| when.clone().choose(value, when.constant(""));
        attributes.push((PublicIp, or_blank(item("publicIps"))));
        // The manual does not say how the ids of several addresses are given.
        attributes.extend(alike.is_none().then(|| (PublicIpId, or_blank(emitted.attribute("floatingIpId")))));
    }
    attributes
}

impl Writer for Huaweicloud {
    fn server(&self, server: &mut Server, out: &mut LowerContext) -> Attributes {
        out.omit(server.network.take().map(|link| link.0), "the subnet decides the VPC");
        let zone = zones::required(server.zone.take(), &zone_at, out);
        let mut instance =
            huaweicloud::labelled("huaweicloud_compute_instance", server.labels.take(), &NAME, out);
        instance.set("flavor_id", flavor(server.machine.take(), &zone, out));
        instance.set("image_id", images::image_id(server.image.take(), &image_like, out));
        instance.set("availability_zone", zone);
        instance.set("security_group_ids", firewall_ids(server.firewalls.take(), out));
        instance.set("eip_id", bound_address(server.public_access.take(), out));
        // An address has a resource of its own, also one that is bound later, and outlives the server.
        instance.set_value("delete_eip_on_termination", false);
        let Disk { class, gigabytes, encryption, .. } = &mut server.system_disk;
        instance.set("system_disk_type", disks::class(class.take(), out));
        instance.set("system_disk_size", disks::gigabytes(gigabytes.take(), LEAST_SYSTEM_GIGABYTES, out));
        let data_disks = take(&mut server.data_disks);
        instance
            .set("system_disk_kms_key_id", encryption.take().map(|encryption| encryption.huawei_key(out)));
        let more = |disk: &mut Disk, out: &mut LowerContext| {
            let key = disk.encryption.take().map(|encryption| encryption.huawei_key(out));
            vec![("snapshot_id", disk.take_snapshot(out)), ("kms_key_id", key)]
        };
        if let Some(disks) =
            disks::records_with(data_disks, ["type", "size"], LEAST_DATA_GIGABYTES, more, out)
        {
            instance.set("data_disks", disks);
            instance.set_value("delete_disks_on_termination", !server.keeps_data_disks);
        }
        instance.set("key_pair", key_pair_by(server.key_pair.take(), "name", out));
        instance.set("admin_pass", limited_password(server.password.take(), &SERVER_PASSWORD, out));
        instance.set("user_data", encoded_user_data(server.user_data.take(), out));
        bill(&mut instance, &server.billing.take(), out);
        let interface = [
            ("uuid", Some(out.required_id(server.subnet.take(), "subnet"))),
            ("fixed_ip_v4", server.private_ip.take()),
        ];
        instance.set("network", block(interface, out));
        out.emit_with(
            instance,
            &[
                (Id, "id"),
                (Name, "name"),
                (Hostname, "hostname"),
                (PrivateIp, "access_ip_v4"),
                (Interface, "network.0.port"),
                (Zone, "availability_zone"),
            ],
        )
    }

    fn takes_hostname(&self) -> bool {
        false
    }

    fn binds_at_creation(&self) -> bool {
        true
    }

    fn look_up(&self, id: Expr, out: &mut LowerContext) -> Option<FoundServer> {
        let mut query = out.begin("data.huaweicloud_compute_instance");
        query.set("instance_id", id);
        let found = out.emit(query);
        let subnet = found.attribute("network.0.uuid");
        Some(FoundServer {
            id: found.attribute("id"),
            name: found.attribute("name"),
            zone: found.attribute("availability_zone"),
            network: out.query("data.huaweicloud_vpc_subnet", [("id", subnet.clone())]).attribute("vpc_id"),
            subnet,
            firewalls: found.attribute("security_group_ids"),
            private_ip: found.attribute("network.0.fixed_ip_v4"),
            public_ip: found.attribute("public_ip"),
        })
    }

    fn run_on_existing(&self) -> Option<RemoteRunner> {
        Some((MOST_SCRIPT_CHARACTERS, run_by_agent))
    }

    fn spot(&self, spot: &mut Spot, server: &mut Resource, out: &mut LowerContext) {
        let message =
            "Huawei Cloud may take a spot server back at any time, and does not spare its first hour";
        out.report(Code::ApproximateValue, spot.is_spot.span, message);
        let usual = server.get_or_null("charging_mode");
        server.set("charging_mode", spot.is_spot.take().choose(out.literal("spot"), usual));
        server.set("spot_maximum_price", spot.price.take());
    }

    fn binder(&self) -> Option<Binder> {
        Some((PublicIp, |address, server, out| {
            let mut association = out.begin("huaweicloud_compute_eip_associate");
            association.set("public_ip", address);
            association.set("instance_id", server);
            out.emit(association);
        }))
    }
}

/// The flavor of at least that size, in `zone` if that is given.
pub fn flavor(mut machine: Choice<Machine>, zone: &Expr, out: &mut LowerContext) -> Expr {
    raise_to_least_flavor(&mut machine, out);
    sizes::instance_type(machine, &|machine, out| flavor_like(machine, zone, out), out)
}

/// A flavor with dedicated cores has at least two, and one with several cores has at least 2 GiB for each.
fn raise_to_least_flavor(choice: &mut Choice<Machine>, out: &mut LowerContext) {
    let span = choice.written.span;
    choice.edit_meanings(&mut |machine| {
        let Some(size) = machine.cpus.as_integer().zip(machine.gibibytes.as_integer()) else { return };
        let cpus = if machine.shares_cores { size.0 } else { size.0.max(2) };
        let gibibytes = if cpus == 1 { size.1 } else { size.1.max(cpus.saturating_mul(2)) };
        if (cpus, gibibytes) != size {
            let message = format!(
                "the least flavor on Huawei Cloud that holds this has {cpus} vCPU and {gibibytes} GiB"
            );
            out.report(Code::ApproximateValue, span, message);
            (machine.cpus, machine.gibibytes) = (out.literal(cpus), out.literal(gibibytes));
        }
    });
}

fn flavor_like(machine: &Machine, zone: &Expr, out: &LowerContext) -> Option<Spelling> {
    if machine.gpus.is_some() {
        return sizes::gpu_machine(machine, out);
    }
    let (cpus, memory) = (out.filter(&machine.cpus)?, out.filter(&machine.gibibytes)?);
    let is_ordinary = memory.clone().with(Op::LessOrEqual, [cpus.clone().with_value(Op::Multiply, 4)]);
    let is_shared =
        cpus.clone().with_value(Op::LessOrEqual, MOST_SHARED_CORES).and(out.literal(machine.shares_cores));
    let class = match machine.is_arm {
        true => word(&is_ordinary, "kunpeng_computing", "kunpeng_highmem"),
        false => is_ordinary.choose(word(&is_shared, "normal", "computingv3"), out.literal("highmem")),
    };
    let mut flavors = Resource::new(&out.origin.name, "data.huaweicloud_compute_flavors", out.span());
    flavors.set("cpu_core_count", cpus);
    flavors.set("memory_size", memory);
    flavors.set("performance_type", class);
    flavors.set("availability_zone", out.filter(zone));
    Some(match machine.is_arm {
        true => Spelling::search(flavors, "ids", Pick::LastByName, |all| all),
        false => Spelling::search(flavors, "ids", Pick::LastByName, out.excluding("flavors")),
    })
}

/// A search for the public image of the same release.
pub fn image_like(image: &Image, out: &LowerContext) -> Option<Spelling> {
    let edition = match image.distribution {
        Distribution::Ubuntu => " server 64bit",
        Distribution::Windows => " .*(Datacenter|数据中心版) 64.*",
        _ => " 64bit",
    };
    let (name, version) = (image.distribution.name(), image.version_pattern());
    let (suffix, architecture) = if image.is_arm { (" with ARM", "arm") } else { ("", "x86") };
    let mut images = Resource::new(image.label(), "data.huaweicloud_images_images", out.span());
    images.set_value("name_regex", format!("^{name} {version}{edition}{suffix}$"));
    images.set_value("visibility", "public");
    images.set_value("architecture", architecture);
    Some(Spelling::search(images, "images", Pick::FirstByName, |images| {
        images.map_items(|image| image.index("id"))
    }))
}

/// An attribute of the subnet that has the id `subnet` on this cloud.
pub fn outside_subnet(subnet: Link, attribute: &str, out: &mut LowerContext) -> Expr {
    let id = out.lookup_id(subnet.0);
    out.query("data.huaweicloud_vpc_subnet", [("id", id)]).attribute(attribute)
}

/// Runs `script` by the Cloud Operations Center. The deployment waits for it, and fails if it does.
fn run_by_agent(script: Script, servers: Vec<Each<Expr>>, out: &mut LowerContext) {
    let message =
        "the Cloud Operations Center runs this on a server that exists, which must have its UniAgent";
    out.report(Code::ApproximateValue, out.span(), message);
    let (shell, quoted) = (out.literal("#!/bin/sh\ncd '"), within_quotes(script.folder));
    let start = out.literal("' && file=$(mktemp) || exit\ntrap 'rm -f \"$file\"' EXIT\necho ");
    let end = out.literal(" | base64 -d | gunzip >\"$file\" && chmod +x \"$file\" && \"$file\"");
    let on_failure = word(&script.stops_on_failure, "\n", " || true\n");
    let mut saved = out.begin("huaweicloud_coc_script");
    saved.set(
        "name",
        names::unique_name("script", out.span())
            .with(Op::Concat, [out.literal("-"), script.name])
            .with(Op::Slice, [0, 64, 1].map(|bound| out.literal(bound))),
    );
    saved.set_value("description", out.origin.name.as_str());
    [("risk_level", "LOW"), ("version", "1.0.0"), ("type", "SHELL")]
        .into_iter()
        .for_each(|(name, value)| saved.set_value(name, value));
    saved.set(
        "content",
        shell.with(Op::Concat, [quoted, start, script.text.apply(Op::Gzip), end, on_failure]),
    );
    let id = out.emit(saved).attribute("id");
    let seconds = out.clamp(script.timeout_seconds.apply(Op::ToNumber), 5..=1800, "seconds");
    for server in servers {
        let out = &mut out.item("run", &server);
        let mut run = out.begin("huaweicloud_coc_script_execute");
        run.set("script_id", id.clone());
        run.set("instance_id", server.item);
        run.set("timeout", seconds.clone());
        run.set_value("execute_user", "root");
        out.emit(run);
    }
}
