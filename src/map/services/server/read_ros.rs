//! ROS instances and groups of them.

use super::{Duties, Server};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::{billing, labels};
use crate::map::clouds::decode::alibaba_image;
use crate::map::clouds::disks::{self, Disk};
use crate::map::clouds::{sizes, zones};
use crate::map::engine::mapper::Repeat;
use crate::map::engine::numbering::numbered;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::{All, First};
use crate::map::model::{Attribute, Lifter, Link, Readers};
use crate::map::services::address::PublicAccess;
use crate::map::services::address::lift::bandwidth;
use crate::report::Code;

pub const READERS: Readers =
    &[("ALIYUN::ECS::Instance", instance), ("ALIYUN::ECS::InstanceGroup", instance_group)];

fn instance(lifter: &mut Lifter, props: &mut Props) {
    let server = server(lifter, props);
    lifter.add(
        server,
        &[
            ("Ref", Attribute::Id, First),
            ("InstanceId", Attribute::Id, First),
            ("HostName", Attribute::Hostname, First),
            ("PrivateIp", Attribute::PrivateIp, First),
            ("PublicIp", Attribute::PublicIp, First),
            ("ZoneId", Attribute::Zone, First),
        ],
    );
}

fn instance_group(lifter: &mut Lifter, props: &mut Props) {
    props.inert("MinAmount", "the result creates all servers or fails");
    lifter.idle_if(props, "NetworkType", &["vpc"]);
    let repeat = lifter.repeat(props.take("MaxAmount"));
    let mut server = server(lifter, props);
    let position = repeat.as_ref().map_or(Expr::literal(0, props.span), Repeat::index);
    for name in [&mut server.labels.name, &mut server.hostname].into_iter().flatten() {
        let own = numbered(name.take(), &position, lifter.cx);
        *name = lifter.cx.env.simplify(own);
    }
    lifter.add_several(
        server,
        repeat,
        &[
            ("Ref", Attribute::Id, First),
            ("InstanceIds", Attribute::Id, All),
            ("HostNames", Attribute::Hostname, All),
            ("PrivateIps", Attribute::PrivateIp, All),
            ("PublicIps", Attribute::PublicIp, All),
            ("ZoneIds", Attribute::Zone, All),
        ],
    );
}

fn server(lifter: &mut Lifter, props: &mut Props) -> Server {
    props.approximate(
        "InternetMaxBandwidthIn",
        "the target's cloud derives the inbound bandwidth from the outbound",
    );
    props.inert("IoOptimized", "every current instance type is optimized");
    lifter.idle_if(props, "SpotStrategy", &["NoSpot"]);
    lifter.idle_if(props, "DeletionProtection", &["false"]);
    Server {
        labels: labels(lifter, props, "InstanceName"),
        hostname: lifter.text(props, "HostName"),
        machine: sizes::read(lifter, props.take("InstanceType")),
        image: lifter.choice(props.take("ImageId"), &alibaba_image),
        zone: zones::read(lifter, props.take("ZoneId")),
        network: lifter.link(props, "VpcId"),
        subnet: lifter.link(props, "VSwitchId"),
        firewalls: firewalls(lifter, props),
        private_ip: lifter.text(props, "PrivateIpAddress"),
        public_access: public_access(lifter, props),
        system_disk: disk(lifter, props, "SystemDiskCategory", "SystemDisk"),
        data_disks: disks::read_all(lifter, props, "DiskMappings", |lifter, props| {
            disk(lifter, props, "Category", "")
        }),
        keeps_data_disks: false,
        password: lifter.text(props, "Password"),
        key_pair: lifter.link(props, "KeyPairName"),
        user_data: lifter.text(props, "UserData"),
        billing: billing(lifter, props, "PeriodUnit"),
        duties: Duties::default(),
    }
}

pub fn firewalls(lifter: &mut Lifter, props: &mut Props) -> Option<Link> {
    let group = lifter.listed(props, "SecurityGroupId");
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

/// `prefix` starts the names of the size and the level.
pub fn disk(lifter: &mut Lifter, props: &mut Props, category: &str, prefix: &str) -> Disk {
    let mut category = lifter.fold(props.take_or(category, "cloud_efficiency"));
    let level = format!("{prefix}PerformanceLevel");
    // The value table has a row for each level of an ESSD.
    if category.as_str() == Some("cloud_essd")
        && let Some(level) = props.text(&level)
    {
        let code = level.constant("cloud_essd ").with(Op::Concat, [level.or_value("PL1")]);
        lifter.report(Code::Equivalent, code.span, "the level is carried over as part of the disk's class");
        category = Expr { span: category.span, ..code };
    }
    lifter.idle_if(props, &level, &["PL1"]);
    disks::read(lifter, Some(category), props.number(&format!("{prefix}Size")))
}
