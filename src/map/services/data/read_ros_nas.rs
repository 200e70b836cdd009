//! NAS file systems, their mount targets, and who may use those.

use super::lift::{add_service, read_placement, read_tier};
use super::model_storage::{Access, AccessGroup, AccessRule, FileSystem, Mount};
use super::{AccessList, Service};
use crate::ir::Expr;
use crate::map::clouds::alibaba::order;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Each, Labels, Lifter, Link, Readers};
use crate::map::services::firewall::Peer;
use crate::report::Code;

pub const READERS: Readers = &[
    ("ALIYUN::NAS::FileSystem", file_system),
    ("ALIYUN::NAS::MountTarget", mount),
    ("ALIYUN::NAS::AccessGroup", group),
    ("ALIYUN::NAS::AccessRule", rule),
];

/// The group that every account has. It admits the whole network, and cannot be changed.
const DEFAULT_GROUP: &str = "DEFAULT_VPC_GROUP_NAME";

fn file_system(lifter: &mut Lifter, props: &mut Props) {
    let protocol = lifter.fold(props.take_or("ProtocolType", "NFS"));
    if lifter
        .cx
        .env
        .eval_with_defaults(&protocol)
        .is_some_and(|name| !matches!(name.as_str(), Some("NFS" | "SMB")))
    {
        return lifter.give_up(
            props,
            Code::UnmappedType,
            "only NFS and SMB file systems move to another cloud",
        );
    }
    props.inert("DeletionForce", "it only tells ROS to delete mount targets with the file system");
    lifter.idle_if(props, "FileSystemType", &["standard", "extreme"]);
    lifter.idle_if(props, "EncryptType", &["0"]);
    let charge = props.take_or("ChargeType", "PayAsYouGo");
    let mut billing = order(lifter, props, charge, "PeriodUnit");
    if billing.months.is_some() {
        billing.months = props.number("Duration");
    }
    props.inert("Duration", "nothing is prepaid");
    let system = FileSystem {
        // A file system has no other name.
        labels: Labels {
            name: lifter.text(props, "Description"),
            description: None,
            tags: lifter.tags(props, "Tags", ["Key", "Value"]),
        },
        protocol,
        class: read_tier(lifter, props.take("StorageType"), "file_system_classes", "capacity"),
        gigabytes: props.number("Capacity"),
        placement: read_placement(lifter, props, ["ZoneId", "VpcId", "VSwitchId"]),
        access: None,
        billing,
    };
    add_service(
        lifter,
        Service::FileSystem(system.into()),
        &[("Ref", Attribute::Id, First), ("FileSystemId", Attribute::Id, First)],
    );
}

fn mount(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "NetworkType", &["Vpc"]);
    lifter.idle_if(props, "EnableIpv6", &["false"]);
    let group = lifter.fold(props.take_or("AccessGroupName", DEFAULT_GROUP));

    let is_default = match Link(group.clone()).reference(&lifter.cx.env) {
        Some(_) => group.constant(false),
        None => lifter.fold(group.clone().equals(DEFAULT_GROUP)),
    };
    let everyone = Each::one(Peer::everyone(group.span)).only_if(is_default.clone());
    let mut access = Access { admission: AccessList::of(vec![everyone]), ..Access::nobody(group.span) };
    let is_active = props.take("Status").map(|status| {
        let status = status.or_value("Active");
        lifter.is_among(status, &["Active"], &["Inactive"])
    });
    let inactive = is_active.filter(|is_active| is_active.as_bool() != Some(true));
    let inactive = inactive.map(|status| (status.span, "has a mount target that can be switched off"));
    let firewall = props
        .take("SecurityGroupId")
        .map(|id| (id.span, "applies both a security group and an access group"));
    let mut group = (is_default.as_bool() != Some(true)).then_some(Link(group));
    for (span, what) in inactive.into_iter().chain(firewall) {
        let message = format!("the mount target admits nobody, as no other cloud {what}");
        lifter.cx.diagnostics.add(Code::Closed, span, message).help("admit its clients by hand");
        (access.admission, group) = (AccessList::default(), None);
    }
    let mount = Mount {
        file_system: Link(lifter.needed(props, "FileSystemId")),
        network: lifter.link(props, "VpcId"),
        subnet: lifter.link(props, "VSwitchId"),
        group,
        access,
    };
    add_service(
        lifter,
        Service::Mount(mount.into()),
        &[("Ref", Attribute::Hostname, First), ("MountTargetDomain", Attribute::Hostname, First)],
    );
}

fn group(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "AccessGroupType", &["Vpc"]);
    for name in ["Description", "FileSystemType"] {
        props.inert(name, "the group's rules become part of its mount targets");
    }
    let group = AccessGroup { name: lifter.needed(props, "AccessGroupName") };
    add_service(
        lifter,
        Service::AccessGroup(group.into()),
        &[("Ref", Attribute::Name, First), ("AccessGroupName", Attribute::Name, First)],
    );
}

fn rule(lifter: &mut Lifter, props: &mut Props) {
    props.inert("FileSystemType", "the rule becomes part of its mount targets");
    let can_write = lifter.is_among(props.take_or("RWAccessType", "RDWR"), &["RDWR"], &["RDONLY"]);
    let users = props.take_or("UserAccessType", "no_squash");
    let keeps_users = lifter.is_among(users, &["no_squash"], &["root_squash", "all_squash"]);
    let rule = AccessRule {
        group: Link(lifter.needed(props, "AccessGroupName")),
        peer: Peer::Ipv4(lifter.needed(props, "SourceCidrIp")),
        priority: lifter.fold(props.take_or("Priority", 1)),
        is_unlimited: lifter.fold(Expr { span: props.span, ..can_write.and(keeps_users) }),
    };
    add_service(lifter, Service::AccessRule(rule.into()), &[]);
}
