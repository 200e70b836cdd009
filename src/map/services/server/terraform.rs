//! Reads servers from the huaweicloud and baiducloud providers.

use super::{Server, Spot};
use crate::ir::{Expr, Op};
use crate::map::clouds::disks::Disk;
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::images;
use crate::map::clouds::providers::fixed_word;
use crate::map::clouds::providers::{baidu_billing, by_id, first_of, huawei_billing, labels};
use crate::map::clouds::sizes::Machine;
use crate::map::clouds::{disks, sizes, zones};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, PrivateIp, PublicIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Choice, Lifter, Link, Readers};
use crate::map::services::address::huawei::line_type;
use crate::map::services::address::{PublicAccess, address_link, huawei_bandwidth};
use crate::map::terraform::user_data::plain_text;

pub const HUAWEI: Readers = &[("huaweicloud_compute_instance", huawei)];
pub const BAIDU: Readers = &[("baiducloud_instance", baidu)];

pub fn user_data(lifter: &mut Lifter, props: &mut Props, name: &str) -> Option<Expr> {
    lifter.text(props, name).map(|script| plain_text(script, &lifter.cx.env))
}

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    let mut interface = first_of(lifter, props, "network");
    lifter.no_effect_if(props, "power_action", &["ON"]);
    props.inert("private_key", "it only serves to replace the key pair later");
    props.approximate("agent_list", "the server gets the agents that its new cloud installs by itself");
    props.approximate("delete_eip_on_termination", "the server's own address is released with it");
    spot(lifter, props);
    let system_class = props.take_or("system_disk_type", "GPSSD");
    let system_disk = disks::read(lifter, Some(system_class), props.number("system_disk_size"));
    let server = Server {
        labels: labels(lifter, props),
        hostname: lifter.text(props, "hostname"),
        machine: sizes::read(lifter, props.take("flavor_id")),
        image: huawei_image(lifter, props),
        zone: zones::read(lifter, props.take("availability_zone")),
        network: None,
        subnet: lifter.link(&mut interface, "uuid"),
        firewalls: huawei_firewalls(lifter, props),
        private_ip: lifter.text(&mut interface, "fixed_ip_v4"),
        public_access: huawei_public_access(lifter, props),
        system_disk: Disk {
            encryption: Encryption::by_key(lifter, props, "system_disk_kms_key_id"),
            ..system_disk
        },
        data_disks: disks::read_all(lifter, props, "data_disks", |lifter, props| {
            huawei_disk(lifter, props, ["type", "kms_key_id"])
        }),
        keeps_data_disks: fixed_word(lifter, props, "delete_disks_on_termination")
            .is_none_or(|word| word != "true"),
        password: lifter.text(props, "admin_pass"),
        key_pair: lifter.link(props, "key_pair"),
        user_data: user_data(lifter, props, "user_data"),
        billing: huawei_billing(lifter, props),
        commands: Vec::new(),
        depends_on: Vec::new(),
    };
    let exports = &[
        ("id", Id, First),
        ("hostname", Hostname, First),
        ("availability_zone", Attribute::Zone, First),
        ("access_ip_v4", PrivateIp, First),
        ("network.0.fixed_ip_v4", PrivateIp, First),
        ("network.0.port", Attribute::Interface, First),
        ("public_ip", PublicIp, First),
    ];
    lifter.add(server, exports);
}

/// A disk whose class and key have the names `class` and `key`.
pub fn huawei_disk(lifter: &mut Lifter, props: &mut Props, [class, key]: [&str; 2]) -> Disk {
    let disk = disks::read(lifter, props.take(class), props.number("size"));
    Disk {
        snapshot: lifter.link(props, "snapshot_id"),
        encryption: Encryption::by_key(lifter, props, key),
        ..disk
    }
}

/// A dialect of the same cloud takes no image by its name.
fn huawei_image(lifter: &mut Lifter, props: &mut Props) -> Choice<images::Image> {
    let name = lifter.cx.changes_cloud().then(|| lifter.text(props, "image_name")).flatten();
    let written = lifter
        .text(props, "image_id")
        .into_iter()
        .chain(name)
        .reduce(|id, name| lifter.cx.env.is_given(&id).choose(id, name));
    images::read(lifter, written, &images::described_by)
}

fn huawei_firewalls(lifter: &mut Lifter, props: &mut Props) -> Option<Link> {
    let by_name = props.list("security_groups").map(|names| by_id(lifter, names, &["name"]).0);
    let lists = props.list("security_group_ids").into_iter().chain(by_name);
    lists.reduce(Expr::or_else).map(|all| Link(lifter.cx.env.simplify(all)))
}

fn huawei_public_access(lifter: &mut Lifter, props: &mut Props) -> Option<PublicAccess> {
    if let Some(id) = lifter.text(props, "eip_id") {
        return Some(PublicAccess::Existing {
            when: lifter.cx.env.is_given(&id),
            address: address_link(lifter, id),
        });
    }
    let when = lifter.cx.env.is_given(props.written("eip_type")?);
    line_type(lifter, props, "eip_type");
    let mut given = props.block("bandwidth", &lifter.cx.env);
    Some(PublicAccess::Own { when, bandwidth: huawei_bandwidth(lifter, &mut given, "charge_mode") })
}

fn spot(lifter: &mut Lifter, props: &mut Props) {
    let mode = props.written("charging_mode").cloned().unwrap_or(Expr::null(props.span));
    let is_spot = lifter.fold(mode.equals("spot"));
    match is_spot.as_bool() {
        Some(false) => props.all_inert(
            &["spot_maximum_price", "spot_duration", "spot_duration_count"],
            "it is no spot instance",
        ),
        _ => {
            let price = lifter.text(props, "spot_maximum_price");
            lifter.model.extend(lifter.origin, Spot { is_spot, price });
        }
    }
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    let system_class = props.take_or_default("root_disk_storage_type");
    let disk = |lifter: &mut Lifter, props: &mut Props| {
        let disk = disks::read(lifter, props.take_or_default("storage_type"), props.number("cds_size_in_gb"));
        Disk { snapshot: lifter.link(props, "snapshot_id"), ..disk }
    };
    let server = Server {
        labels: labels(lifter, props),
        hostname: lifter.text(props, "hostname"),
        machine: match props.take("instance_spec") {
            Some(spec) => sizes::read(lifter, Some(spec)),
            None => baidu_machine(lifter, props),
        },
        image: images::read(lifter, props.take("image_id"), &|_| None),
        zone: zones::read(lifter, props.take("availability_zone")),
        network: None,
        subnet: lifter.link(props, "subnet_id"),
        firewalls: props.list("security_groups").map(|all| Link(lifter.cx.env.simplify(all))),
        private_ip: None,
        public_access: None,
        system_disk: disks::read(lifter, system_class, props.take_or_default("root_disk_size_in_gb")),
        data_disks: disks::read_all(lifter, props, "cds_disks", disk),
        keeps_data_disks: fixed_word(lifter, props, "related_release_flag").is_none_or(|word| word != "true"),
        password: lifter.text(props, "admin_pass"),
        key_pair: lifter.link(props, "keypair_id"),
        user_data: user_data(lifter, props, "user_data"),
        billing: baidu_billing(lifter, props),
        commands: Vec::new(),
        depends_on: Vec::new(),
    };
    let exports = &[
        ("id", Id, First),
        ("hostname", Hostname, First),
        ("availability_zone", Attribute::Zone, First),
        ("internal_ip", PrivateIp, First),
        ("public_ip", PublicIp, First),
    ];
    lifter.add(server, exports);
}

/// The size of a server that is given by its cores and memory.
fn baidu_machine(lifter: &mut Lifter, props: &mut Props) -> Choice<Machine> {
    lifter.no_effect_if(props, "instance_type", &["N3", "N1", "N2", "N4", "N5", "C1", "C2"]);
    let size = props.number("cpu_count").zip(props.number("memory_capacity_in_gb"));
    sizes::read(lifter, size.map(|(cpus, gibibytes)| cpus.with(Op::InstanceType, [gibibytes])))
}
