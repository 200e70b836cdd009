//! Buckets and file systems.

use super::admission::{admits_everyone, only_if_open};
use super::limits::{bucket_name, leave_network_to_mounts};
use super::lower::{LowerMounts, LowerStorage, Lowered, Refusal, lose_switch};
use super::model_storage::{Access, Bucket, CorsRule, FileSystem, Mount};
use super::values::{bucket_class, file_system_class};
use crate::ir::{Expr, Op};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::billing;
use crate::map::clouds::names::{NameLimit, service_name};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Labels, LowerContext};
use crate::report::Code;

const CORS: [&str; 5] =
    ["allowed_origins", "allowed_methods", "allowed_headers", "allowed_expose_headers", "max_age_seconds"];
const FILE_SYSTEM_NAME: NameLimit = NameLimit { punctuation: "_-./", length: 64 };

/// The classes that can span zones have another name when they do.
fn spread(class: Expr, is_zone_redundant: Expr) -> Expr {
    let can_spread = class.clone().is_one_of(vec!["STANDARD", "STANDARD_IA"]);
    is_zone_redundant.and(can_spread).choose(class.constant("MAZ_").with(Op::Concat, [class.clone()]), class)
}

impl LowerStorage for Baiducloud {
    fn bucket(&self, bucket: Bucket, out: &mut LowerContext) -> Attributes {
        let acl = bucket.acl();
        let Bucket {
            name,
            tags,
            is_public,
            is_writable: _,
            blocks_public_access,
            class,
            is_zone_redundant,
            is_versioned,
            is_encrypted,
            is_emptied,
            cors,
        } = bucket;
        if is_public.as_bool() != Some(false) {
            let message = "a public ACL is taken to let anyone read the objects, and not list them";
            out.report(Code::Unconfirmed, is_public.span, message);
        }
        lose_switch(blocks_public_access, "a block on public access", out);
        let mut resource = out.begin("baiducloud_bos_bucket");
        resource.set("bucket", bucket_name(name, out));
        resource.set("acl", acl);
        resource.set(
            "storage_class",
            is_zone_redundant.clone().into_iter().fold(bucket_class(class, out), spread),
        );
        resource.set("enable_multi_az", is_zone_redundant);
        resource.set("versioning_status", is_versioned.map(|is_on| word(&is_on, "enabled", "notEnabled")));
        resource.set(
            "server_side_encryption_rule",
            is_encrypted.map(|is_on| is_on.constant("AES256").only_if(is_on)),
        );
        resource.set("force_destroy", is_emptied);
        resource.set("tags", tags);
        resource.set("cors_rule", CorsRule::records(cors, CORS));
        let made = out.emit(resource);
        let name = made.attribute("bucket");
        let domain = [out.literal("."), made.attribute("location"), out.literal(".bcebos.com")];
        vec![(Attribute::Name, name.clone()), (Attribute::Hostname, name.with(Op::Concat, domain))]
    }

    fn mounts(&self) -> Option<&dyn LowerMounts> {
        Some(self)
    }

    fn file_system(&self, system: FileSystem, out: &mut LowerContext) -> Lowered {
        let FileSystem { labels, protocol, class, gigabytes, placement, access: _, billing } = system;
        let Labels { name, description, tags } = labels;
        out.lose(description, "a description");
        out.lose(tags, "tags");
        leave_network_to_mounts(placement, gigabytes, out);
        billing::stay_postpaid(billing, out);
        let mut resource = out.begin("baiducloud_cfs");
        resource.set("name", service_name(name, "files", &FILE_SYSTEM_NAME, out));
        resource.set("protocol", protocol.apply(Op::Lower));
        resource.set("type", file_system_class(class, out));
        Ok(out.emit_with(resource, &[(Attribute::Id, "id")]))
    }
}

impl LowerMounts for Baiducloud {
    fn mount(&self, mount: Mount, out: &mut LowerContext) -> Lowered {
        let Mount { file_system, network, subnet, group: _, access: Access { admission, is_read_only } } =
            mount;
        let is_open = admits_everyone(&admission, out).and(is_read_only.not());
        let is_open = only_if_open(is_open, &admission, out);
        let why = "the provider has no access rules, so its whole network could read and write";
        let mut out = out.part("", is_open.ok_or(Refusal::Open(why))?);
        let mut resource = out.begin("baiducloud_cfs_mount_target");
        resource.set("fs_id", out.required_id(Some(file_system), "file system"));
        resource.set("vpc_id", out.required_id(network, "VPC"));
        resource.set("subnet_id", out.required_id(subnet, "subnet"));
        Ok(out.emit_with(resource, &[(Attribute::Hostname, "domain")]))
    }
}
