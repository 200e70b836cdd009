//! Servers on Alibaba Cloud.

mod commands;
mod lookup;

use super::Server;
use super::Spot;
use super::merge_into_server::{Change, add_update};
use super::user_data::{encoded_user_data, plain_user_data};
use super::write::FoundServer;
use super::write::{Binder, Writer};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::alibaba::{Alibaba, LEAST_GIGABYTES, MOST_DATA_DISKS, billing, labels, zone_at};
use crate::map::clouds::billing::term;
use crate::map::clouds::disks::{self, DataDisk, Disk};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::images::{self, alibaba_image};
use crate::map::clouds::sizes::{self, Machine, machine_by_table};
use crate::map::clouds::zones;
use crate::map::engine::Repeat;
use crate::map::engine::numbering::numbered;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Interface;
use crate::map::model::Attribute::{Hostname, Id, Name, PrivateIp, PublicIp, Zone};
use crate::map::model::Cardinality::{All, First};
use crate::map::model::lower::values::word;
use crate::map::model::{self, Attributes, Choice, Lifter, Link, LowerContext, Pick, Readers, Spelling};
use crate::map::services::address::PublicAccess;
use crate::map::services::address::alibaba::bandwidth;
use crate::map::services::firewall::firewall_ids;
use crate::map::services::key_pair::key_pair_by;
use crate::report::Code;

pub(super) const ROS: Readers = &[
    ("ALIYUN::ECS::Instance", instance),
    ("ALIYUN::ECS::InstanceGroup", instance_group),
    ("DATASOURCE::ECS::Instances", lookup::instances),
    ("ALIYUN::ECS::SSHKeyPairAttachment", key_pair_attachment),
    ("ALIYUN::ECS::JoinSecurityGroup", join_security_group),
    ("ALIYUN::ECS::RunCommand", commands::run_command),
    (commands::COMMAND, commands::command),
    (commands::INVOCATION, commands::invocation),
    ("ALIYUN::ROS::WaitConditionHandle", commands::wait_handle),
    ("ALIYUN::ROS::WaitCondition", commands::wait_condition),
    ("ALIYUN::ROS::AutoEnableService", commands::enable_service),
];

fn instance(lifter: &mut Lifter, props: &mut Props) {
    let server = server(lifter, props);
    lifter.add(
        server,
        &[
            ("Ref", Id, First),
            ("InstanceId", Id, First),
            ("HostName", Hostname, First),
            ("PrivateIp", PrivateIp, First),
            ("PublicIp", PublicIp, First),
            ("ZoneId", Zone, First),
            ("PrimaryNetworkInterfaceId", Interface, First),
        ],
    );
}

fn instance_group(lifter: &mut Lifter, props: &mut Props) {
    props.inert("MinAmount", "the result creates all servers or fails");
    lifter.no_effect_if(props, "NetworkType", &["vpc"]);
    let repeat = lifter.repeat(props.take("MaxAmount"));
    let mut server = server(lifter, props);
    let position = repeat.as_ref().map_or(Expr::literal(0, props.span), Repeat::index);
    for name in [&mut server.labels.name, &mut server.hostname].into_iter().flatten() {
        let own = numbered(name.take(), &position, lifter.cx);
        *name = lifter.cx.env.simplify(own);
    }
    lifter.add_repeated(
        server,
        repeat,
        &[
            ("Ref", Id, First),
            ("InstanceIds", Id, All),
            ("HostNames", Hostname, All),
            ("PrivateIps", PrivateIp, All),
            ("PublicIps", PublicIp, All),
            ("ZoneIds", Zone, All),
        ],
    );
}

fn server(lifter: &mut Lifter, props: &mut Props) -> Server {
    props.approximate(
        "InternetMaxBandwidthIn",
        "the target's cloud derives the inbound bandwidth from the outbound",
    );
    props.inert("IoOptimized", "every current instance type is optimized");
    spot(lifter, props);
    Server {
        labels: labels(lifter, props, "InstanceName"),
        hostname: lifter.text(props, "HostName"),
        machine: sizes::read(lifter, props.take("InstanceType")),
        image: images::read(lifter, props.take("ImageId"), &alibaba_image),
        zone: zones::read(lifter, props.take("ZoneId")),
        network: lifter.link(props, "VpcId"),
        subnet: lifter.link(props, "VSwitchId"),
        firewalls: firewalls(lifter, props),
        private_ip: lifter.text(props, "PrivateIpAddress"),
        public_access: public_access(lifter, props),
        system_disk: disk(lifter, props, "SystemDiskCategory", "SystemDisk"),
        data_disks: disks::read_all(lifter, props, "DiskMappings", |lifter, props| {
            props.inert("Device", "every cloud names the devices in the order of the disks");
            disk(lifter, props, "Category", "")
        }),
        keeps_data_disks: false,
        password: lifter.text(props, "Password"),
        key_pair: lifter.link(props, "KeyPairName"),
        user_data: lifter.text(props, "UserData"),
        billing: billing(lifter, props, "PeriodUnit"),
        commands: Vec::new(),
        depends_on: Vec::new(),
    }
}

fn spot(lifter: &mut Lifter, props: &mut Props) {
    let strategy = lifter.fold(props.take("SpotStrategy").unwrap_or(Expr::null(props.span)));
    if strategy.is_nothing() || lifter.has_no_effect("SpotStrategy", &strategy, &["NoSpot"]) {
        return props.all_inert(
            &["SpotPriceLimit", "SpotDuration", "SpotInterruptionBehavior"],
            "it is no spot instance",
        );
    }
    lifter.no_effect_if(props, "SpotInterruptionBehavior", &["Terminate"]);
    let is_limited = lifter.fold(strategy.clone().equals("SpotWithPriceLimit"));
    let price =
        props.take("SpotPriceLimit").map(|price| lifter.fold(price.apply(Op::ToString).only_if(is_limited)));
    let is_spot = lifter.is_among(strategy, &["SpotAsPriceGo", "SpotWithPriceLimit"], &["NoSpot"]);
    lifter.model.extend(lifter.origin, Spot { is_spot, price });
}

/// The list of the security groups that either property names.
pub fn firewalls(lifter: &mut Lifter, props: &mut Props) -> Option<Link> {
    let group = lifter.text_as_list(props, "SecurityGroupId");
    let groups = group
        .into_iter()
        .chain(props.list("SecurityGroupIds"))
        .reduce(|one, more| one.with(Op::Append, [more.or_value(Vec::<&str>::new())]));
    groups.map(|groups| Link(lifter.cx.env.simplify(groups)))
}

fn public_access(lifter: &mut Lifter, props: &mut Props) -> Option<PublicAccess> {
    let is_asked_for = lifter.switch(props, "AllocatePublicIP", true);
    if is_asked_for.as_bool() == Some(false) {
        for name in ["InternetMaxBandwidthOut", "InternetChargeType"] {
            props.inert(name, "the server has no public address of its own");
        }
        return None;
    }
    let megabits = props.take_or("InternetMaxBandwidthOut", 1).apply(Op::ToNumber);
    let has_bandwidth = lifter.fold(megabits.clone().equals(0).not());
    if has_bandwidth.as_bool() == Some(false) {
        lifter.report(
            Code::NoEffect,
            is_asked_for.span,
            "without bandwidth the server gets no public address",
        );
        props.inert("InternetChargeType", "the server has no public address of its own");
        return None;
    }
    Some(PublicAccess::Own {
        when: lifter.fold(is_asked_for.and(has_bandwidth)),
        bandwidth: bandwidth(lifter, megabits, props.take_or("InternetChargeType", "PayByTraffic")),
    })
}

/// `category` names the property for the class. `prefix` starts those for the size and the level.
pub fn disk(lifter: &mut Lifter, props: &mut Props, category: &str, prefix: &str) -> Disk {
    // A system disk's properties also have an older spelling, as in `SystemDisk_Size`.
    let [category, size] = [category.to_owned(), format!("{prefix}Size")].map(|name| {
        let older = name.replace("SystemDisk", "SystemDisk_");
        if props.lacks(&name) && !props.lacks(&older) { older } else { name }
    });
    let mut category = lifter.fold(props.take_or(&category, "cloud_efficiency"));
    let level = format!("{prefix}PerformanceLevel");
    // The value table has a row for each level of an ESSD.
    if category.as_str() == Some("cloud_essd")
        && let Some(level) = props.text(&level)
    {
        let code = level.constant("cloud_essd ").with(Op::Concat, [level.or_value("PL1")]);
        lifter.report(Code::Equivalent, code.span, "the level is carried over as part of the disk's class");
        category = Expr { span: category.span, ..code };
    }
    lifter.no_effect_if(props, &level, &["PL1"]);
    lifter.no_effect_if(props, &format!("{prefix}BurstingEnabled"), &["false"]);
    let encryption =
        Encryption::read(lifter, props, [&format!("{prefix}Encrypted"), &format!("{prefix}KMSKeyId")]);
    let snapshot = lifter.link(props, &format!("{prefix}SnapshotId"));
    Disk { snapshot, encryption, ..disks::read(lifter, Some(category), props.number(&size)) }
}

fn key_pair_attachment(lifter: &mut Lifter, props: &mut Props) {
    props.inert("AutoReboot", "the server has the key from its first boot");
    let key_pair = Link(lifter.required_text(props, "KeyPairName"));
    add_update(lifter, props.take("InstanceIds"), Change::SetKeyPair(key_pair), None);
}

fn join_security_group(lifter: &mut Lifter, props: &mut Props) {
    let group = Link(lifter.required_text(props, "SecurityGroupId"));
    let servers = props.take("InstanceIdList").or_else(|| props.take("InstanceId"));
    add_update(lifter, servers, Change::JoinGroup(group), None);
}

impl Writer for Alibaba {
    fn server(&self, server: &mut Server, out: &mut LowerContext) -> Attributes {
        let image = images::image_id(server.image.take(), &image_like, out);
        let disk_class = disks::class(server.system_disk.class.take(), out);
        let zone = search_zone(server.zone.take(), out.is_in_stack(server.subnet.as_ref()), out);
        let machine = instance_type(server.machine.take(), zone, Some(&image), &disk_class, out);

        let name = server.labels.name.clone();
        let mut instance = Draft::labelled("ALIYUN::ECS::Instance", "InstanceName", &mut server.labels, out);
        instance.set("HostName", server.hostname.take());
        instance.set("InstanceType", machine);
        instance.set("ImageId", image);
        instance.set_network(server.network.take(), server.subnet.as_ref(), out);
        instance.set("VSwitchId", out.required_id(server.subnet.take(), "subnet"));
        instance
            .set_either(["SecurityGroupIds", "security_groups"], firewall_ids(server.firewalls.take(), out));
        instance.set("PrivateIpAddress", server.private_ip.take());
        let mut lifetime = Vec::new();
        if is_ros(out) {
            instance.set_value("AllocatePublicIP", false);
            disks::fix_lifetime(&server.data_disks, server.keeps_data_disks, false, out);
        } else {
            lifetime.push(("delete_with_instance", out.literal(!server.keeps_data_disks)));
        }
        instance.set("SystemDiskCategory", disk_class);
        instance.set(
            "SystemDiskSize",
            disks::gigabytes(server.system_disk.gigabytes.take(), LEAST_GIGABYTES, out),
        );
        if let Some(encryption) = server.system_disk.encryption.take_if(|_| !is_ros(out)) {
            instance.set("system_disk_kms_key_id", encryption.named_key(out));
            instance.set("system_disk_encrypted", encryption.when);
        }
        let data_disks = disk_records(&mut server.data_disks, LEAST_GIGABYTES, &lifetime, out);
        instance.set("DiskMappings", data_disks);
        instance.set("Password", server.password.take());
        instance.set("KeyPairName", key_pair_by(server.key_pair.take(), "name", out));
        instance.set("UserData", user_data(server.user_data.take(), out));
        let billing = server.billing.take();
        instance.set("InstanceChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        instance.set_either(["Period", "period"], term(&billing, out));

        let mut names = vec![(Id, "Ref"), (Hostname, "HostName"), (PrivateIp, "PrivateIp"), (Zone, "ZoneId")];
        names.extend((!is_ros(out)).then_some((Name, "instance_name")));
        let mut attributes = instance.emit_with(&names, out);
        // ROS has no attribute for the name.
        attributes.extend(name.filter(|_| is_ros(out)).map(|name| (Name, name)));
        attributes
    }

    fn look_up(&self, id: Expr, out: &mut LowerContext) -> Option<FoundServer> {
        lookup::write(id, out)
    }

    fn spot(&self, spot: &mut Spot, server: &mut Resource, out: &mut LowerContext) {
        let price = spot.price.take().unwrap_or(Expr::absent(out.span()));
        let strategy = word(&price.clone().is_null(), "SpotAsPriceGo", "SpotWithPriceLimit")
            .only_if(spot.is_spot.take());
        let names = if is_ros(out) {
            ["SpotStrategy", "SpotPriceLimit"]
        } else {
            ["spot_strategy", "spot_price_limit"]
        };
        names.into_iter().zip([strategy, price]).for_each(|(name, value)| server.set(name, value));
    }

    fn binder(&self) -> Option<Binder> {
        Some((Id, |address, server, out| {
            let mut association = Draft::begin("ALIYUN::VPC::EIPAssociation", out);
            association.set("AllocationId", address);
            association.set("InstanceId", server);
            association.emit(out);
        }))
    }
}

/// ROS takes the script as it is, and the provider in Base64.
pub fn user_data(script: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    if is_ros(out) { plain_user_data(script, out) } else { encoded_user_data(script, out) }
}

/// The newest public image of a release. ROS completes the start of an image's id by itself.
pub fn image_like(image: &images::Image, out: &LowerContext) -> Option<Spelling> {
    let start = images::alibaba_prefix(image);
    if is_ros(out) {
        return (!image.is_arm).then(|| Spelling::Name(start.trim_end_matches('_').into()));
    }
    let mut images = Resource::new(image.label(), "data.alicloud_images", out.span());
    images.set_value("owners", "system");
    images.set_value("name_regex", format!(r"^{start}[0-9_]*(x?64|arm64)_(dtc_en-us_)?[0-9]+G_alibase_"));
    images.set_value("architecture", if image.is_arm { "arm64" } else { "x86_64" });
    images.set_value("most_recent", true);
    Some(Spelling::search(images, "ids", Pick::First, |ids| ids))
}

/// Takes the data disks, and gives a record for each. All records also have the members `more`.
pub fn disk_records(
    data_disks: &mut Vec<DataDisk>,
    least_gigabytes: i64,
    more: &[(&str, Expr)],
    out: &mut LowerContext,
) -> Option<Expr> {
    let data_disks = disks::at_most(MOST_DATA_DISKS, std::mem::take(data_disks), out);
    let members = |disk: &mut Disk, out: &mut LowerContext| {
        let mut members = vec![("SnapshotId", disk.take_snapshot(out))];
        // ROS encrypts the disks of a group of servers, and not those of a single one.
        if let Some(encryption) = disk.encryption.take_if(|_| !is_ros(out)) {
            members.extend([("kms_key_id", encryption.named_key(out)), ("encrypted", Some(encryption.when))]);
        }
        members.extend(more.iter().map(|(key, value)| (*key, Some(value.clone()))));
        members
    };
    disks::records_with(data_disks, ["Category", "Size"], least_gigabytes, members, out)
}

/// The zone in which to search for an instance type. The subnet decides the zone, so it is known
/// only if the stack creates the subnet. ROS does not search.
pub fn search_zone(zone: Choice<model::Zone>, has_own_subnet: bool, out: &mut LowerContext) -> Option<Expr> {
    if has_own_subnet && !is_ros(out) {
        return Some(zones::optional(zone, &zone_at, out));
    }
    out.omit(Some(zone.written), "the subnet decides the zone");
    None
}

/// A type of the same size: from the catalog for ROS, else the cheapest that fits the other arguments.
pub fn instance_type(
    machine: Choice<Machine>,
    zone: Option<Expr>,
    image: Option<&Expr>,
    disk_class: &Expr,
    out: &mut LowerContext,
) -> Expr {
    if is_ros(out) {
        return sizes::instance_type(machine, &machine_by_table, out);
    }
    let search = |machine: &Machine, out: &LowerContext| {
        if machine.is_arm || machine.gpus.is_some() {
            return None;
        }
        let mut types = Resource::new(&out.origin.name, "data.alicloud_instance_types", out.span());
        types.set("cpu_core_count", out.filter(&machine.cpus)?);
        types.set("memory_size", out.filter(&machine.gibibytes)?);
        types.set("availability_zone", zone.as_ref().and_then(|zone| out.filter(zone)));
        types.set("image_id", image.and_then(|image| out.filter(image)));
        types.set("system_disk_category", out.filter(disk_class));
        types.set_value("sorted_by", "Price");
        // The provider leaves out what is sold out.
        let cores = if machine.shares_cores { "shared cores" } else { "dedicated cores" };
        Some(Spelling::search(types, "ids", Pick::First, out.excluding(cores)))
    };
    sizes::instance_type(machine, &search, out)
}
