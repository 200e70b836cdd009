//! Buckets and file systems.

use super::Placement;
use super::admission::{Ports, own_firewall};
use super::limits::{bucket_name, stepped_gigabytes};
use super::lower::{LowerMounts, LowerStorage, Lowered, Refusal};
use super::model_storage::{Access, Bucket, CorsRule, FileSystem};
use super::values::{bucket_class, file_system_class};
use crate::ir::{Expr, Op};
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, zone_at};
use crate::map::clouds::names::service_name;
use crate::map::clouds::zones;
use crate::map::model::{Attribute, Attributes, Labels, LowerContext};
use crate::report::Code;

const CORS: [&str; 5] =
    ["allowed_origins", "allowed_methods", "allowed_headers", "expose_headers", "max_age_seconds"];
const NFS_PORTS: [(&str, i64, i64); 6] = [
    ("tcp", 111, 111),
    ("tcp", 2049, 2049),
    ("tcp", 2051, 2052),
    ("tcp", 20048, 20048),
    ("udp", 111, 111),
    ("udp", 20048, 20048),
];
const LEAST_GIGABYTES: i64 = 500;

/// The ACL `public-read` would let anyone list the objects, and not read them.
fn open_objects(bucket: Expr, is_public: Expr, is_writable: Expr, out: &mut LowerContext) {
    let span = out.span();
    let [reading, writing] = [vec!["GetObject"], vec!["GetObject", "PutObject", "DeleteObject"]];
    let statement = [
        ("Effect", out.literal("Allow")),
        ("Principal", Expr::record([("ID", out.literal("*"))], span)),
        ("Action", is_writable.choose(out.literal(writing), out.literal(reading))),
        ("Resource", bucket.clone().with_value(Op::Concat, "/*")),
    ];
    let document = Expr::record([("Statement", Expr::list([Expr::record(statement, span)], span))], span);
    let mut out = out.part("public", is_public);
    let mut policy = out.begin("huaweicloud_obs_bucket_policy");
    policy.set("bucket", bucket);
    policy.set("policy", document.apply(Op::JsonEncode));
    out.emit(policy);
}

fn block_public_access(bucket: Expr, when: Expr, out: &mut LowerContext) {
    let mut out = out.part("private", when);
    let mut block = out.begin("huaweicloud_obs_bucket_bpa");
    block.set("bucket", bucket);
    for argument in
        ["block_public_acls", "ignore_public_acls", "block_public_policy", "restrict_public_buckets"]
    {
        block.set_value(argument, true);
    }
    out.emit(block);
}

impl LowerStorage for Huaweicloud {
    fn bucket(&self, bucket: Bucket, out: &mut LowerContext) -> Attributes {
        let Bucket {
            name,
            tags,
            is_public,
            is_writable,
            blocks_public_access,
            class,
            is_zone_redundant,
            is_versioned,
            is_encrypted,
            is_emptied,
            cors,
        } = bucket;
        let mut resource = out.begin("huaweicloud_obs_bucket");
        resource.set("bucket", bucket_name(name, out));
        resource.set_value("acl", "private");
        resource.set("storage_class", bucket_class(class, out));
        resource.set("multi_az", is_zone_redundant);
        resource.set("versioning", is_versioned);
        resource.set("encryption", is_encrypted.clone());
        resource.set("sse_algorithm", is_encrypted.map(|is_on| is_on.constant("AES256").only_if(is_on)));
        resource.set("force_destroy", is_emptied);
        resource.set("tags", tags);
        resource.set("cors_rule", CorsRule::records(cors, CORS));
        let made = out.emit(resource);
        let name = made.attribute("bucket");
        if is_public.as_bool() != Some(false) {
            open_objects(name.clone(), is_public, is_writable, out);
        }
        match blocks_public_access {
            Some(off) if off.as_bool() == Some(false) => out.omit(Some(off), "it is off"),
            Some(when) => block_public_access(name.clone(), when, out),
            None => {}
        }
        vec![(Attribute::Name, name), (Attribute::Hostname, made.attribute("bucket_domain_name"))]
    }

    fn mounts(&self) -> Option<&dyn LowerMounts> {
        None
    }

    fn has_nfs_4(&self) -> bool {
        false
    }

    fn file_system(&self, system: FileSystem, out: &mut LowerContext) -> Lowered {
        let FileSystem { labels, protocol, class, gigabytes, placement, access, billing } = system;
        let (Labels { name, description, tags }, Placement { zone, network, subnet }) = (labels, placement);
        let Access { admission, is_read_only } = access.unwrap_or(Access::nobody(out.span()));
        if protocol.as_str() == Some("SMB") {
            return Err(Refusal::NoType);
        }
        if is_read_only.as_bool() != Some(false) {
            return Err(Refusal::Open("a new file system lets every client write"));
        }
        out.lose(description, "a description");
        out.report(
            Code::ApproximateValue,
            out.span(),
            "clients must mount this file system with NFS version 3",
        );
        let size = stepped_gigabytes(gigabytes, LEAST_GIGABYTES..=32768, 1, out).unwrap_or_else(|| {
            let message = format!(
                "the file system no longer grows by itself: it has {LEAST_GIGABYTES} GB, all paid for"
            );
            out.report(Code::Chosen, out.span(), message);
            out.literal(LEAST_GIGABYTES)
        });
        let ports = NFS_PORTS.map(|(protocol, first, last)| Ports::fixed(protocol, first..=last, out));
        let mut resource = out.begin("huaweicloud_sfs_turbo");
        resource.set("name", service_name(name, "files", &SERVICE_NAME, out));
        resource.set("share_proto", protocol);
        resource.set("share_type", file_system_class(class, out));
        resource.set("size", size);
        resource.set("availability_zone", zones::required(zone, &zone_at, out));
        resource.set("vpc_id", out.required_id(network, "VPC"));
        resource.set("subnet_id", out.required_id(subnet, "subnet"));
        resource.set("security_group_id", own_firewall(self, None, &admission, &ports, out));
        // Otherwise the service opens its ports in the group by itself.
        resource.set_value("auto_create_security_group_rules", "false");
        resource.set("tags", tags);
        bill(&mut resource, &billing, out);
        let made = out.emit(resource);
        let path = made.attribute("export_location");
        let host = path.clone().with_value(Op::Split, ":").index(0);
        Ok(vec![
            (Attribute::Id, made.attribute("id")),
            (Attribute::Hostname, host),
            (Attribute::MountPath, path),
        ])
    }
}
