//! AOS caches, buckets and file systems.

use super::classes::cache_size;
use super::lift::{add_service, read_placement, read_tier};
use super::model_storage::{Access, Bucket, FileSystem};
use super::{AccessList, Cache, Placement, Service, Standby, Version};
use crate::ir::Expr;
use crate::map::clouds::aos::described;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Readers};
use crate::report::Code;

pub const READERS: Readers = &[
    ("HuaweiCloud.DCS.Redis", cache),
    ("HuaweiCloud.OBS.Bucket", bucket),
    ("HuaweiCloud.SFS.FileSystem", file_system),
];

fn cache(lifter: &mut Lifter, props: &mut Props) {
    lifter.report(Code::Chosen, props.span, "AOS names no version of Redis, so the result runs 5.0");
    let firewall = lifter.link(props, "securityGroupId");
    if firewall.is_none() {
        let finding =
            lifter.cx.diagnostics.add(Code::Closed, props.span, "without a group, the cache admits nobody");
        finding.help("add its clients to its whitelist");
    }
    let standby = Standby {
        exists: lifter.is_among(props.take_or("instanceMode", "single"), &["HA"], &["single"]),
        zone: lifter.text(props, "availablityZone2").map(|zone| zones::read(lifter, Some(zone))),
        is_apart: None,
    };
    let cache = Cache {
        labels: described(lifter, props),
        version: lifter.choice(Some(Expr::literal("5.0", props.span)), &Version::parse),
        size: lifter.choice(props.text("capacity"), &cache_size),
        placement: read_placement(lifter, props, ["availablityZone1", "vpcId", "subnetId"]),
        standby,
        password: lifter.text(props, "password"),
        eviction: None,
        admission: AccessList { lists: Vec::new(), firewall },
        billing: Billing::postpaid(props.span),
    };
    add_service(
        lifter,
        Service::Cache(cache.into()),
        &[
            ("refID", Attribute::Id, First),
            ("refName", Attribute::Name, First),
            ("refIP", Attribute::PrivateIp, First),
        ],
    );
}

fn bucket(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("location", "the bucket is in the region of the stack");
    if let Some(acl) = lifter.text(props, "acl").filter(|acl| acl.as_str() != Some("private")) {
        let message = "the bucket is private: a public ACL on Huawei Cloud lets anyone list the objects, \
                       and on the other clouds it lets anyone read them";
        let finding = lifter.cx.diagnostics.add(Code::Closed, acl.span, message);
        finding.help("open it by hand if its objects are meant to be public");
    }
    let class = read_tier(lifter, None, "bucket_classes", "standard");
    let bucket = Bucket::private(lifter.text(props, "name"), class, props.span);
    add_service(
        lifter,
        Service::Bucket(bucket.into()),
        &[("refID", Attribute::Name, First), ("refName", Attribute::Name, First)],
    );
}

fn file_system(lifter: &mut Lifter, props: &mut Props) {
    let can_write = lifter.is_among(props.take_or("accessLevel", "rw"), &["rw"], &["ro"]);
    let zone = zones::read(lifter, props.take("availabilityZone"));
    let system = FileSystem {
        labels: described(lifter, props),
        protocol: Expr::literal("NFS", props.span),
        class: read_tier(lifter, None, "file_system_classes", "capacity"),
        gigabytes: props.number("size"),
        placement: Placement { zone, network: lifter.link(props, "vpcId"), subnet: None },
        access: Some(Access {
            is_read_only: lifter.fold(can_write.not()),
            ..Access::whole_network(props.span)
        }),
        billing: Billing::postpaid(props.span),
    };
    add_service(
        lifter,
        Service::FileSystem(system.into()),
        &[
            ("refID", Attribute::Id, First),
            ("export_location", Attribute::MountPath, First),
            ("export_locations", Attribute::MountPath, First),
        ],
    );
}
