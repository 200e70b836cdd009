//! Servers on Baidu AI Cloud. COS is read in both its formats, and written as V3.

use std::mem::take;

use super::Server;
use super::user_data::encoded_user_data;
use super::write::FoundServer;
use super::write::{Binder, Writer};
use crate::ir::{Expr, Kind, Op, Resource};
use crate::map::clouds::baidu::{LEAST_SYSTEM_GIGABYTES, SERVER_PASSWORD, clear_password, spelt};
use crate::map::clouds::baiducloud::{
    Baiducloud, LEAST_DATA_GIGABYTES, MOST_DATA_DISKS, filters, labelled, zone_at,
};
use crate::map::clouds::billing::term;
use crate::map::clouds::cos::{self, Cos};
use crate::map::clouds::disks::{self, DataDisk, Disk};
use crate::map::clouds::images::{self, Image};
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::sizes::{self, Machine};
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Name, PrivateIp, PublicIp, Zone};
use crate::map::model::Cardinality::OneOrAll;
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::{decoded, word};
use crate::map::model::{
    Attributes, Choice, Export, Lifter, Link, LowerContext, Pick, Readers, Reading, Spelling,
};
use crate::map::services::address::{Bandwidth, PublicAccess};
use crate::map::services::firewall::firewall_ids;
use crate::map::services::key_pair::key_pair_by;
use crate::report::Code;
use crate::route::{Cloud, Target, Vocabulary};

pub(super) const COS: Readers = &[("BCE::BCC::Instance", server)];

/// The largest system disk that V3 takes.
const MOST_SYSTEM_GIGABYTES: i64 = 100;

fn server(lifter: &mut Lifter, props: &mut Props) {
    let source = lifter.cx.source;
    let name = |name: &str| spelt(name, source);
    let mut payment = props.nested(&name("billing"), &lifter.cx.env);
    let megabits = props.number(&name("networkCapacityInMbps"));
    let groups = props.list(&name("securityGroupIds")).map(|ids| lifter.cx.env.simplify(ids));
    let root_class = props.take(&name("rootDiskStorageType"));
    let server = Server {
        labels: cos::labels(lifter, props, None),
        hostname: lifter.text(props, &name("hostname")),
        machine: match source {
            Vocabulary::Cos2019 => machine_2019(lifter, props),
            _ => sizes::read(lifter, props.take("spec")),
        },
        image: lifter.choice(props.take(&name("imageId")), &|_| None),
        zone: cos::zone(lifter, props),
        network: None,
        subnet: lifter.link(props, &name("subnetId")),
        firewalls: groups.or_else(|| lifter.text_as_list(props, &name("securityGroupId"))).map(Link),
        private_ip: None,
        public_access: public_access(lifter, megabits),
        system_disk: disks::read(lifter, root_class, props.number(&name("rootDiskSizeInGb"))),
        data_disks: disks::read_all(lifter, props, &name("createCdsList"), cos::disk),
        keeps_data_disks: true,
        password: clear_password(props, &name("adminPass"), &lifter.model.origins[&lifter.origin].name),
        key_pair: lifter.link(props, &name("keypairId")),
        user_data: lifter.text(props, &name("userData")).map(decoded),
        billing: cos::billing(lifter, &mut payment),
        commands: Vec::new(),
        depends_on: Vec::new(),
    };
    const EXPORTS: &[Export] = &[
        ("Ref", Id, OneOrAll),
        ("id", Id, OneOrAll),
        ("bccInstanceId", Id, OneOrAll),
        ("InstanceId", Id, OneOrAll),
    ];
    lifter.add_repeated(server, lifter.repeat(props.take(&name("purchaseCount"))), EXPORTS);
}

/// Here the size is in numbers, and `InstanceType` only names a family.
fn machine_2019(lifter: &mut Lifter, props: &mut Props) -> Choice<Machine> {
    let family = props.take("InstanceType");
    let is_ordinary = family.as_ref().is_none_or(|family| {
        lifter
            .cx
            .env
            .eval_with_defaults(family)
            .is_some_and(|name| name.as_str().is_some_and(|name| name.starts_with(['N', 'C'])))
    });
    let size =
        ["CpuCount", "MemoryCapacityInGB"].map(|name| props.number(name).map(|size| lifter.fold(size)));
    let unused = Choice::opaque(Expr::absent(props.span));
    let code = if is_ordinary && size.iter().all(Option::is_some) {
        Code::Equivalent
    } else {
        Code::UnmappedProperty
    };
    for part in size.iter().chain([&family]).flatten() {
        lifter.report(code, part.span, "family, vCPU and memory are replaced by one named instance type");
    }
    match size {
        [Some(cpus), Some(gibibytes)] if is_ordinary => Choice {
            reading: Reading::Known(Machine {
                cpus,
                gibibytes,
                is_arm: false,
                shares_cores: false,
                gpus: None,
            }),
            ..unused
        },
        _ => unused,
    }
}

fn public_access(lifter: &Lifter, megabits: Option<Expr>) -> Option<PublicAccess> {
    let when = lifter.fold(megabits.clone()?.or_value(0).equals(0).not());
    (when.as_bool() != Some(false))
        .then_some(PublicAccess::Own { when, bandwidth: Bandwidth { megabits, is_metered: None } })
}

impl Writer for Cos {
    fn server(&self, server: &mut Server, out: &mut LowerContext) -> Attributes {
        out.omit(server.network.take().map(|link| link.0), "the subnet decides the VPC");
        let zone = cos::zone_name(server.zone.take(), out);
        let billing = Expr::record([cos::payment_timing(&mut server.billing, out)], out.span());
        let mut instance = cos::labelled("BCE::BCC::Instance", &mut server.labels, out);
        instance.set("hostname", host_name(server.hostname.take(), out));
        instance.set("spec", sizes::instance_type(server.machine.take(), &by_user, out));
        instance.set("imageId", images::image_id(server.image.take(), &by_user, out));
        instance.set("zoneName", zone.clone());
        instance.set("subnetId", out.required_id(server.subnet.take(), "subnet"));
        instance.set("securityGroupIds", firewall_ids(server.firewalls.take(), out));
        let Disk { class, gigabytes, .. } = &mut server.system_disk;
        instance.set("rootDiskStorageType", disks::class(class.take(), out));
        instance.set("rootDiskSizeInGb", system_gigabytes(gigabytes.take(), out));
        instance.set("keypairId", key_pair_by(server.key_pair.take(), "id", out));
        instance.set("billing", billing.clone());
        let given = [(Name, "name"), (Hostname, "hostname"), (Zone, "zoneName")].map(|(attribute, key)| {
            Some((attribute, instance.properties.get(key).filter(|value| !value.is_nothing())?.clone()))
        });
        let id = out.emit(instance).attribute("id");
        attach_data_disks(server, [id.clone(), zone, billing], out);
        given.into_iter().flatten().chain([(Id, id)]).collect()
    }

    fn binder(&self) -> Option<Binder> {
        Some((PublicIp, |address, server, out| {
            let mut attachment = out.begin("BCE::BCC::EipAttachment");
            attachment.set("bccInstanceId", server);
            attachment.set("eip", address);
            out.emit(attachment);
        }))
    }

    fn takes_scripts(&self) -> bool {
        false
    }
}

/// A larger disk than V3 takes is a loss, as what the source put on it may not fit.
fn system_gigabytes(size: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    let size = disks::gigabytes(size, LEAST_SYSTEM_GIGABYTES, out)?;
    if out.cx.env.eval_with_defaults(&size).and_then(|size| size.to_integer()) <= Some(MOST_SYSTEM_GIGABYTES)
    {
        return Some(size);
    }
    let message = format!("the system disk has only {MOST_SYSTEM_GIGABYTES} GB, the most that COS takes");
    out.report(Code::TargetLimit, size.span, message);
    Some(size.constant(MOST_SYSTEM_GIGABYTES))
}

/// V3 has data disks only as resources of their own. They get the server's zone and billing.
fn attach_data_disks(server: &mut Server, [id, zone, billing]: [Expr; 3], out: &mut LowerContext) {
    disks::fix_lifetime(&server.data_disks, server.keeps_data_disks, true, out);
    let is_single = out.repeat.is_none();
    let disks = server.data_disks.extract_if(.., |disk| is_single || disk.repeat.is_none());
    for (number, DataDisk { mut disk, when, repeat }) in (1..).zip(disks) {
        let out = &mut out.part(&format!("disk {number}"), when.unwrap_or(out.literal(true)));
        out.repeat = repeat.or(out.repeat.take());
        let mut resource = out.begin("BCE::CDS::Instance");
        resource.set("zoneName", zone.clone());
        resource.set("billing", billing.clone());
        let disk = cos::emit_disk(resource, &mut disk, out);
        let out = &mut out.part("attachment", out.literal(true));
        out.emit(cos::disk_attachment(disk, id.clone(), out));
    }
}

impl Writer for Baiducloud {
    fn server(&self, server: &mut Server, out: &mut LowerContext) -> Attributes {
        out.omit(server.network.take().map(|link| link.0), "the subnet decides the VPC");
        // Releasing the disks with the server would release its address too.
        disks::fix_lifetime(&server.data_disks, server.keeps_data_disks, true, out);
        if let Some(script) = &server.user_data {
            let message = "user data is sent in Base64, as Baidu's API returns it";
            out.report(Code::Unconfirmed, script.span, message);
        }
        // The API requires the zone, which must be that of the subnet.
        let is_placed = out.is_in_stack(server.subnet.as_ref()) && !server.zone.written.is_nothing();
        let subnet = Link(out.required_id(server.subnet.take(), "subnet"));
        let zone = if is_placed {
            zones::required(server.zone.take(), &zone_at, out)
        } else {
            out.omit(Some(server.zone.take().written), "the subnet decides the zone");
            zone_of_subnet(&subnet, out)
        };
        let mut instance = labelled("baiducloud_instance", server.labels.take(), out);
        instance.set("hostname", host_name(server.hostname.take(), out));
        let spec = sizes::instance_type(server.machine.take(), &|size, out| spec_like(size, &zone, out), out);
        instance.set("instance_spec", spec);
        instance.set("image_id", images::image_id(server.image.take(), &image_like, out));
        instance.set("availability_zone", zone);
        instance.set("subnet_id", subnet.0);
        instance.set("security_groups", firewall_ids(server.firewalls.take(), out));
        let Disk { class, gigabytes, .. } = &mut server.system_disk;
        instance.set("root_disk_storage_type", disks::class(class.take(), out));
        instance.set("root_disk_size_in_gb", disks::gigabytes(gigabytes.take(), LEAST_SYSTEM_GIGABYTES, out));
        let data_disks = disks::at_most(MOST_DATA_DISKS, take(&mut server.data_disks), out);
        let keys = ["storage_type", "cds_size_in_gb"];
        let snapshot =
            |disk: &mut Disk, out: &mut LowerContext| vec![("snapshot_id", disk.take_snapshot(out))];
        instance.set("cds_disks", disks::records_with(data_disks, keys, LEAST_DATA_GIGABYTES, snapshot, out));
        instance.set("admin_pass", limited_password(server.password.take(), &SERVER_PASSWORD, out));
        instance.set("keypair_id", key_pair_by(server.key_pair.take(), "id", out));
        instance.set("user_data", encoded_user_data(server.user_data.take(), out));
        let billing = server.billing.take();
        instance.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        let reservation = |months: Expr| {
            let (span, unit) = (months.span, months.constant("month"));
            Expr::record([("reservation_length", months), ("reservation_time_unit", unit)], span)
        };
        instance.set("reservation", term(&billing, out).map(|term| term.map_present(reservation)));
        out.emit_with(
            instance,
            &[
                (Id, "id"),
                (Name, "name"),
                (Hostname, "hostname"),
                (PrivateIp, "internal_ip"),
                (Zone, "availability_zone"),
            ],
        )
    }

    fn look_up(&self, id: Expr, out: &mut LowerContext) -> Option<FoundServer> {
        let mut query = out.begin("data.baiducloud_instances");
        query.set("instance_ids", id.clone());
        let found = out.emit(query);
        out.cx.ensure(&found, "instances", "No server has this id.".into(), |found| found.is_empty().not());
        let member = |name| found.attribute("instances.0").index(name);
        let groups = out.query("data.baiducloud_security_groups", [("instance_id", id)]);
        Some(FoundServer {
            id: member("instance_id"),
            name: member("name"),
            zone: member("zone_name"),
            network: member("vpc_id"),
            subnet: member("subnet_id"),
            firewalls: groups.attribute("security_groups").map_items(|group| group.index("id")),
            private_ip: member("internal_ip"),
            public_ip: member("public_ip"),
        })
    }

    fn binder(&self) -> Option<Binder> {
        Some((PublicIp, |address, server, out| {
            let mut association = out.begin("baiducloud_eip_association");
            association.set("eip", address);
            association.set_value("instance_type", "BCC");
            association.set("instance_id", server);
            out.emit(association);
        }))
    }
}

fn image_like(image: &Image, out: &LowerContext) -> Option<Spelling> {
    let name = image.distribution.name();
    let version = out.literal(format!(r"^{}\b", image.version_pattern()));
    let mut images = Resource::new(image.label(), "data.baiducloud_images", out.span());
    images.set_value("image_type", "System");
    let architecture = out.literal(if image.is_arm { "aarch64|arm" } else { "amd64|x86_64" });
    // Baidu's documents spell some names with their second word, and some without.
    let system = out.literal(format!("(?i)^{}", name.split(' ').next().unwrap_or(name)));
    let wanted = [
        ("os_name", system),
        ("os_version", version),
        ("os_arch", architecture),
        ("status", out.literal("^Available$")),
    ];
    images.set("filter", filters(wanted, out));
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
    let families = if machine.is_arm { r"^bcc\.(g|c|m)r[0-9]+\." } else { r"^bcc\.(g|c|ic|m)[0-9]+\." };
    let size = [
        ("cpu_count", exactly(out.filter(&machine.cpus)?)),
        ("memory_capacity_in_gb", exactly(out.filter(&machine.gibibytes)?)),
        ("spec", out.literal(families)),
    ];
    let wanted = match machine.gpus {
        // As in `bcc.gn3.c10m80.1v100-32g`.
        Some((number, model)) => {
            filters([("spec", out.literal(format!(r"\.{number}{}(-|$)", model.to_lowercase())))], out)
        }
        None => filters(size, out),
    };
    let mut specs = Resource::new(&out.origin.name, "data.baiducloud_specs", out.span());
    specs.set("zone_name", out.filter(zone));
    specs.set("filter", wanted);
    Some(Spelling::search(specs, "specs", Pick::LastByName, |specs| {
        specs.map_items(|spec| spec.index("spec"))
    }))
}

/// The zone of a subnet, which is looked up if that is from outside the stack.
pub fn zone_of_subnet(subnet: &Link, out: &mut LowerContext) -> Expr {
    out.read(subnet, Zone, &|subnet, out| outside_subnet(subnet, "zone_name", out))
}

/// A member of the subnet that has the id `subnet` on this cloud.
pub fn outside_subnet(subnet: Link, member: &str, out: &mut LowerContext) -> Expr {
    const TYPE: &str = "data.baiducloud_subnets";
    let remedy = out.remedy_for(&subnet.0);
    let id = out.lookup_id(subnet.0);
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

/// `name`, in the letters that a host name may have.
fn host_name(name: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    if !out.cx.changes_cloud() {
        return name;
    }
    Some(name?.map_present(|name| {
        let fitted = fitted_host_name(name.clone());
        let by_default = |name| out.cx.env.eval_with_defaults(name)?.to_text();
        if by_default(&name).is_some_and(|given| !given.is_empty() && by_default(&fitted) != Some(given)) {
            let message =
                "the host name is fitted to Baidu AI Cloud, which takes only lower case, digits, `-` and `.`";
            out.report(Code::ApproximateValue, name.span, message);
        }
        match out.cx.env.constant(&fitted) {
            Some(constant) => name.constant(constant),
            None if out.cx.target.language() == Target::Terraform => fitted,
            // COS cannot change a text, so only what is written out of it is fitted.
            None => with_parts_fitted(name, out),
        }
    }))
}

fn fitted_host_name(name: Expr) -> Expr {
    let repairs = Cloud::Baidu.values("host_name_repairs").into_iter().flatten();
    repairs.fold(name.apply(Op::Lower), |name, (pattern, new)| {
        let rest = [name.constant(pattern.as_str()), name.constant(new.clone())];
        name.with(Op::ReplaceMatches, rest)
    })
}

fn with_parts_fitted(mut name: Expr, out: &mut LowerContext) -> Expr {
    if let Kind::Call(Op::Concat, parts) = &mut name.kind {
        for part in parts {
            if let Some(text) = part.as_str() {
                *part = part.constant(text.to_lowercase().replace('_', "-"));
            }
        }
    }
    let [own, fitted] =
        [name.clone(), fitted_host_name(name.clone())].map(|name| out.cx.env.eval_with_defaults(&name));
    if own != fitted {
        let message = "Baidu AI Cloud refuses the host name that the defaults give";
        (out.cx.diagnostics.add(Code::TargetLimit, name.span, message))
            .help("give one in lower case, without `_`");
    }
    name
}
