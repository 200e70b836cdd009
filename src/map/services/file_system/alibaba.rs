//! NAS on Alibaba Cloud.

use super::write::{Writer, omit_size_and_placement, take_class};
use super::{Access, AccessGroup, AccessRule, FileSystem, Mount};
use crate::ir::{Dependency, Expr, Op};
use crate::map::clouds::alibaba::{Alibaba, order};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Each, Labels, Lifter, Link, LowerContext, Readers};
use crate::map::services::access_list::AccessList;
use crate::map::services::firewall::Peer;
use crate::map::services::managed::{Placement, StorageClass, Written};
use crate::report::Code;

pub const ROS: Readers = &[
    ("ALIYUN::NAS::FileSystem", file_system),
    ("ALIYUN::NAS::MountTarget", mount),
    ("ALIYUN::NAS::AccessGroup", group),
    ("ALIYUN::NAS::AccessRule", rule),
];

/// The group that every account has. It admits the whole network, and cannot be changed.
const DEFAULT_GROUP: &str = "DEFAULT_VPC_GROUP_NAME";

fn file_system(lifter: &mut Lifter, props: &mut Props) {
    let protocol = lifter.fold(props.take_or("ProtocolType", "NFS"));
    let default = lifter.cx.env.eval_with_defaults(&protocol);
    if default.is_some_and(|name| !matches!(name.as_str(), Some("NFS" | "SMB"))) {
        let why = "only NFS and SMB file systems move to another cloud";
        return lifter.drop_resource(props, Code::UnmappedType, why);
    }
    props.inert("DeletionForce", "it only tells ROS to delete mount targets with the file system");
    lifter.no_effect_if(props, "FileSystemType", &["standard", "extreme"]);
    lifter.no_effect_if(props, "EncryptType", &["0"]);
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
        class: StorageClass::read(lifter, props.take("StorageType"), "file_system_classes", "capacity"),
        gigabytes: props.number("Capacity"),
        placement: Placement::read(lifter, props, ["ZoneId", "VpcId", "VSwitchId"]),
        access: None,
        billing,
    };
    lifter.add(system, &[("Ref", Id, First), ("FileSystemId", Id, First)]);
}

fn mount(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "NetworkType", &["Vpc"]);
    lifter.no_effect_if(props, "EnableIpv6", &["false"]);
    let group = lifter.fold(props.take_or("AccessGroupName", DEFAULT_GROUP));

    let is_default = match Link(group.clone()).reference(&lifter.cx.env) {
        Some(_) => group.constant(false),
        None => lifter.fold(group.clone().equals(DEFAULT_GROUP)),
    };
    let everyone = Each::one(Peer::everyone(group.span)).only_if(is_default.clone());
    let mut access = Access { list: AccessList::of(vec![everyone]), ..Access::nobody(group.span) };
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
        (access.list, group) = (AccessList::default(), None);
    }
    let mount = Mount {
        file_system: Link(lifter.required_text(props, "FileSystemId")),
        network: lifter.link(props, "VpcId"),
        subnet: lifter.link(props, "VSwitchId"),
        group,
        access,
    };
    lifter.add(mount, &[("Ref", Hostname, First), ("MountTargetDomain", Hostname, First)]);
}

fn group(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "AccessGroupType", &["Vpc"]);
    for name in ["Description", "FileSystemType"] {
        props.inert(name, "the group's rules become part of its mount targets");
    }
    let group = AccessGroup { name: lifter.required_text(props, "AccessGroupName") };
    lifter.add(group, &[("Ref", Name, First), ("AccessGroupName", Name, First)]);
}

fn rule(lifter: &mut Lifter, props: &mut Props) {
    props.inert("FileSystemType", "the rule becomes part of its mount targets");
    let can_write = lifter.is_among(props.take_or("RWAccessType", "RDWR"), &["RDWR"], &["RDONLY"]);
    let users = props.take_or("UserAccessType", "no_squash");
    let keeps_users = lifter.is_among(users, &["no_squash"], &["root_squash", "all_squash"]);
    let rule = AccessRule {
        group: Link(lifter.required_text(props, "AccessGroupName")),
        peer: Peer::Ipv4(lifter.required_text(props, "SourceCidrIp")),
        priority: lifter.fold(props.take_or("Priority", 1)),
        is_unlimited: lifter.fold(Expr { span: props.span, ..can_write.and(keeps_users) }),
    };
    lifter.add(rule, &[]);
}

impl Writer for Alibaba {
    fn has_mounts(&self) -> bool {
        true
    }

    fn has_nfs_4(&self) -> bool {
        true
    }

    fn file_system(&self, system: &mut FileSystem, out: &mut LowerContext) -> Written {
        omit_size_and_placement(system, out);
        let Labels { name, description, tags } = system.labels.take();
        out.omit(name.clone().filter(|_| description.is_some()), "a file system has only a description");
        let mut draft = Draft::begin("ALIYUN::NAS::FileSystem", out);
        draft.set("Description", description.or(name));
        draft.set("ProtocolType", system.protocol.take());
        draft.set("StorageType", take_class(system, out));
        draft.set("Tags", tags);
        Ok(draft.emit_with(&[(Id, "FileSystemId")], out))
    }

    /// Each mount target gets an access group of its own.
    fn mount(&self, mount: &mut Mount, out: &mut LowerContext) -> Written {
        // In Terraform, resources of different types can have the same name.
        let [group_role, rule_role] = if is_ros(out) { ["group", "rule"] } else { ["", ""] };
        let file_system = out.required_id(Some(mount.file_system.take()), "file system");
        let mut group = Draft::begin("ALIYUN::NAS::AccessGroup", &out.part(group_role, out.literal(true)));
        // Names of access groups are unique in an account.
        group
            .set("AccessGroupName", file_system.constant("clients-").with(Op::Concat, [file_system.clone()]));
        group.set_value("AccessGroupType", "Vpc");
        let group = group.emit_for("AccessGroupName", out);
        let mut target = Draft::begin("ALIYUN::NAS::MountTarget", out);
        for client in mount.access.list.clients() {
            let (range, mut out) = (client.item.written(), out.item(rule_role, client));
            let mut rule = Draft::begin("ALIYUN::NAS::AccessRule", &out);
            rule.set("AccessGroupName", group.clone());
            rule.set("SourceCidrIp", range.clone());
            rule.set("RWAccessType", word(&mount.access.is_read_only, "RDONLY", "RDWR"));
            let resource = rule.emit(&mut out).id;
            target.resource.depends_on.push(Dependency { resource, copy: None, span: range.span });
        }
        target.set("FileSystemId", file_system);
        target.set("AccessGroupName", group);
        target.set_value("NetworkType", "Vpc");
        target.set("VpcId", out.required_id(mount.network.take(), "VPC"));
        target.set("VSwitchId", out.required_id(mount.subnet.take(), "subnet"));
        Ok(target.emit_with(&[(Hostname, "MountTargetDomain")], out))
    }
}
