//! Reads file systems from the huaweicloud and baiducloud providers.

use super::{Access, FileSystem, Mount};
use crate::ir::Op;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::providers::{ID, fixed_word, huawei_billing, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, MountPath};
use crate::map::model::Cardinality::First;
use crate::map::model::{Lifter, Link, Readers};
use crate::map::services::managed::{Placement, StorageClass};
use crate::report::Code;

pub const HUAWEI: Readers = &[("huaweicloud_sfs_turbo", huawei)];
pub const BAIDU: Readers = &[("baiducloud_cfs", baidu), ("baiducloud_cfs_mount_target", mount)];

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    // Unless told otherwise, the service opens its ports in the group to everyone.
    let access = match fixed_word(lifter, props, "auto_create_security_group_rules").as_deref() {
        Some("false") => {
            let span = props.take("security_group_id").map_or(props.span, |group| group.span);
            lifter.report(
                Code::Closed,
                span,
                "the rules of this group do not become those of the file system",
            );
            Access::nobody(props.span)
        }
        _ => Access::whole_network(props.span),
    };
    props.inert("security_group_id", "the service adds rules to it that admit the whole network");
    let system = FileSystem {
        labels: labels(lifter, props),
        protocol: props.take_or("share_proto", "NFS"),
        class: StorageClass::read(lifter, props.take("share_type"), "file_system_classes", "capacity"),
        gigabytes: props.number("size"),
        placement: Placement::read(lifter, props, ["availability_zone", "vpc_id", "subnet_id"]),
        access: Some(access),
        billing: huawei_billing(lifter, props),
    };
    lifter.add(system, &[("id", Id, First), ("export_location", MountPath, First)]);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    let system = FileSystem {
        labels: labels(lifter, props),
        protocol: lifter.fold(props.take_or("protocol", "nfs").apply(Op::Upper)),
        class: StorageClass::read(lifter, props.take("type"), "file_system_classes", "capacity"),
        gigabytes: None,
        placement: Placement::read(lifter, props, ["zone", "", ""]),
        access: None,
        billing: Billing::postpaid(props.span),
    };
    lifter.add(system, ID);
}

fn mount(lifter: &mut Lifter, props: &mut Props) {
    let mount = Mount {
        file_system: Link(lifter.required_text(props, "fs_id")),
        network: lifter.link(props, "vpc_id"),
        subnet: lifter.link(props, "subnet_id"),
        group: None,
        access: Access::whole_network(props.span),
    };
    lifter.add(mount, &[("id", Id, First), ("domain", Hostname, First)]);
}
