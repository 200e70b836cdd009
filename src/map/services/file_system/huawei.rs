//! SFS on Huawei Cloud, which has no mount targets and no SMB.

use super::write::{Writer, take_class};
use super::{Access, FileSystem};
use crate::ir::{Expr, Op};
use crate::map::clouds::aos::{self, Aos, described};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, zone_at};
use crate::map::clouds::names::service_name;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, MountPath};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::word;
use crate::map::model::{Lifter, LowerContext, Readers};
use crate::map::services::access_list::Ports;
use crate::map::services::managed::huawei::set_network;
use crate::map::services::managed::{Placement, Refusal, StorageClass, Written, stepped_gigabytes};
use crate::report::Code;

pub const AOS: Readers = &[("HuaweiCloud.SFS.FileSystem", file_system)];

const NFS_PORTS: [(&str, i64, i64); 6] = [
    ("tcp", 111, 111),
    ("tcp", 2049, 2049),
    ("tcp", 2051, 2052),
    ("tcp", 20048, 20048),
    ("udp", 111, 111),
    ("udp", 20048, 20048),
];
/// The least size of SFS Turbo, and the size of any file system whose source has none.
const LEAST_GIGABYTES: i64 = 500;

fn file_system(lifter: &mut Lifter, props: &mut Props) {
    let can_write = lifter.is_among(props.take_or("accessLevel", "rw"), &["rw"], &["ro"]);
    let zone = zones::read(lifter, props.take("availabilityZone"));
    let system = FileSystem {
        labels: described(lifter, props),
        protocol: Expr::literal("NFS", props.span),
        class: StorageClass::read(lifter, None, "file_system_classes", "capacity"),
        gigabytes: props.number("size"),
        placement: Placement { zone, network: lifter.link(props, "vpcId"), subnet: None },
        access: Some(Access {
            is_read_only: lifter.fold(can_write.not()),
            ..Access::whole_network(props.span)
        }),
        billing: Billing::postpaid(props.span),
    };
    lifter.add(
        system,
        &[
            ("refID", Id, First),
            ("export_location", MountPath, First),
            ("export_locations", MountPath, First),
        ],
    );
}

/// Who may mount it. Refuses an SMB file system.
fn take_nfs_access(system: &mut FileSystem, out: &LowerContext) -> Result<Access, Refusal> {
    match system.protocol.as_str() {
        Some("SMB") => Err(Refusal::NoType),
        _ => Ok(system.access.take().unwrap_or(Access::nobody(out.span()))),
    }
}

impl Writer for Aos {
    fn has_nfs_4(&self) -> bool {
        false
    }

    fn file_system(&self, system: &mut FileSystem, out: &mut LowerContext) -> Written {
        let Access { list, is_read_only } = take_nfs_access(system, out)?;
        let is_open = list.admits_everyone(out).and(system.protocol.take().equals("NFS"));
        let why = "AOS lets a whole VPC use a file system, and the source does not";
        let is_open = list.only_if_open(is_open, out).ok_or(Refusal::Open(why))?;
        let out = &mut out.part("", is_open);
        out.omit(system.placement.subnet.take().map(|link| link.0), "the file system is for the whole VPC");
        let message = "AOS has one class of file system, made for capacity";
        out.report(Code::ApproximateValue, system.class.take().written.span, message);
        let size = system.gigabytes.take().unwrap_or_else(|| {
            let message = format!("the file system no longer grows by itself: it has {LEAST_GIGABYTES} GB");
            out.report(Code::Chosen, out.span(), message);
            out.literal(LEAST_GIGABYTES)
        });
        let mut node = aos::named("HuaweiCloud.SFS.FileSystem", &mut system.labels, &SERVICE_NAME, out);
        node.set("description", system.labels.description.take().unwrap_or(out.literal("")));
        node.set("size", size);
        node.set("availabilityZone", zones::required(system.placement.zone.take(), &by_user, out));
        node.set("vpcId", out.required_id(system.placement.network.take(), "VPC"));
        node.set("accessLevel", word(&is_read_only, "ro", "rw"));
        Ok(out.emit_with(node, &[(Id, "refID"), (MountPath, "export_location")]))
    }
}

impl Writer for Huaweicloud {
    fn has_nfs_4(&self) -> bool {
        false
    }

    fn file_system(&self, system: &mut FileSystem, out: &mut LowerContext) -> Written {
        let Access { list, is_read_only } = take_nfs_access(system, out)?;
        if is_read_only.as_bool() != Some(false) {
            return Err(Refusal::Open("a new file system lets every client write"));
        }
        let message = "clients must mount this file system with NFS version 3";
        out.report(Code::ApproximateValue, out.span(), message);
        let size = stepped_gigabytes(system.gigabytes.take(), LEAST_GIGABYTES..=32768, 1, out);
        let size = size.unwrap_or_else(|| {
            let message = format!(
                "the file system no longer grows by itself: it has {LEAST_GIGABYTES} GB, all paid for"
            );
            out.report(Code::Chosen, out.span(), message);
            out.literal(LEAST_GIGABYTES)
        });
        let ports = NFS_PORTS.map(|(protocol, first, last)| Ports::fixed(protocol, first..=last, out));
        let mut resource = out.begin("huaweicloud_sfs_turbo");
        resource.set("name", service_name(system.labels.name.take(), "files", &SERVICE_NAME, out));
        resource.set("share_proto", system.protocol.take());
        resource.set("share_type", take_class(system, out));
        resource.set("size", size);
        resource.set("availability_zone", zones::required(system.placement.zone.take(), &zone_at, out));
        set_network(&mut resource, &mut system.placement, out);
        resource.set("security_group_id", list.write_firewall(None, &ports, out));
        // Otherwise the service opens its ports in the group by itself.
        resource.set_value("auto_create_security_group_rules", "false");
        resource.set("tags", system.labels.tags.take());
        bill(&mut resource, &system.billing.take(), out);
        let emitted = out.emit(resource);
        let path = emitted.attribute("export_location");
        let host = path.clone().with_value(Op::Split, ":").index(0);
        Ok(vec![(Id, emitted.attribute("id")), (Hostname, host), (MountPath, path)])
    }
}
