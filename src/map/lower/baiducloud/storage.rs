//! Buckets and file systems.

use super::Baiducloud;
use crate::ir::{Expr, Op};
use crate::map::lower::data::{LowerMounts, LowerStorage, Lowered, Refusal};
use crate::map::lower::forms::word;
use crate::map::lower::limits::NameLimit;
use crate::map::lower::{Facts, Site};
use crate::map::model::storage::{Access, Bucket, CorsRule, FileSystem, Mount};
use crate::map::model::{Fact, Labels};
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
    fn bucket(&self, bucket: Bucket, site: &mut Site<'_, '_>) -> Facts {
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
            site.report(Code::Unconfirmed, is_public.span, message);
        }
        site.lose_switch(blocks_public_access, "a block on public access");
        let mut resource = site.begin("baiducloud_bos_bucket");
        resource.set("bucket", site.bucket_name(name));
        resource.set("acl", acl);
        resource.set(
            "storage_class",
            is_zone_redundant.clone().into_iter().fold(site.bucket_class(class), spread),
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
        let made = site.emit(resource);
        let name = made.attribute("bucket");
        let domain = [site.literal("."), made.attribute("location"), site.literal(".bcebos.com")];
        vec![(Fact::Name, name.clone()), (Fact::Hostname, name.with(Op::Concat, domain))]
    }

    fn mounts(&self) -> Option<&dyn LowerMounts> {
        Some(self)
    }

    fn file_system(&self, system: FileSystem, site: &mut Site<'_, '_>) -> Lowered {
        let FileSystem { labels, protocol, class, gigabytes, placement, access: _, billing } = system;
        let Labels { name, description, tags } = labels;
        site.lose(description, "a description");
        site.lose(tags, "tags");
        site.leave_network_to_mounts(placement, gigabytes);
        site.stay_postpaid(billing);
        let mut resource = site.begin("baiducloud_cfs");
        resource.set("name", site.service_name(name, "files", &FILE_SYSTEM_NAME));
        resource.set("protocol", protocol.apply(Op::Lower));
        resource.set("type", site.file_system_class(class));
        Ok(site.emit_with(resource, &[(Fact::Id, "id")]))
    }
}

impl LowerMounts for Baiducloud {
    fn mount(&self, mount: Mount, site: &mut Site<'_, '_>) -> Lowered {
        let Mount { file_system, network, subnet, group: _, access: Access { admission, is_read_only } } =
            mount;
        let is_open = site.admits_everyone(&admission).and(is_read_only.not());
        let is_open = site.only_if_open(is_open, &admission);
        let why = "the provider has no access rules, so its whole network could read and write";
        let mut site = site.part("", is_open.ok_or(Refusal::Open(why))?);
        let mut resource = site.begin("baiducloud_cfs_mount_target");
        resource.set("fs_id", site.required_id(Some(file_system), "file system"));
        resource.set("vpc_id", site.required_id(network, "VPC"));
        resource.set("subnet_id", site.required_id(subnet, "subnet"));
        Ok(site.emit_with(resource, &[(Fact::Hostname, "domain")]))
    }
}
