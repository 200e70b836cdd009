//! BOS buckets.

use super::Bucket;
use super::write::{Writer, take_class, take_cors, take_name};
use crate::ir::{Expr, Op};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::model::lower::values::word;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::managed::omit_if_off;
use crate::report::Code;

const CORS: [&str; 5] =
    ["allowed_origins", "allowed_methods", "allowed_headers", "allowed_expose_headers", "max_age_seconds"];

impl Writer for Baiducloud {
    fn bucket(&self, bucket: &mut Bucket, out: &mut LowerContext) -> Attributes {
        let is_public = bucket.is_public.take();
        if is_public.as_bool() != Some(false) {
            let message = "a public ACL is taken to let anyone read the objects, and not list them";
            out.report(Code::Unconfirmed, is_public.span, message);
        }
        let [private, readable, writable] =
            ["private", "public-read", "public-read-write"].map(|acl| is_public.constant(acl));
        omit_if_off(&mut bucket.blocks_public_access, out);
        let mut resource = out.begin("baiducloud_bos_bucket");
        resource.set("bucket", take_name(bucket, out));
        resource.set("acl", is_public.choose(bucket.is_writable.take().choose(writable, readable), private));
        let (class, is_zone_redundant) = (take_class(bucket, out), bucket.is_zone_redundant.take());
        resource.set("storage_class", is_zone_redundant.clone().into_iter().fold(class, across_zones));
        resource.set("enable_multi_az", is_zone_redundant);
        let versioning = bucket.is_versioned.take().map(|is_on| word(&is_on, "enabled", "notEnabled"));
        resource.set("versioning_status", versioning);
        let encryption = bucket.is_encrypted.take().map(|is_on| is_on.constant("AES256").only_if(is_on));
        resource.set("server_side_encryption_rule", encryption);
        resource.set("force_destroy", bucket.is_emptied.take());
        resource.set("tags", bucket.tags.take());
        resource.set("cors_rule", take_cors(bucket, CORS));
        let emitted = out.emit(resource);
        let name = emitted.attribute("bucket");
        let domain = [out.literal("."), emitted.attribute("location"), out.literal(".bcebos.com")];
        vec![(Attribute::Name, name.clone()), (Attribute::Hostname, name.with(Op::Concat, domain))]
    }
}

/// The classes that can span zones have another name when they do.
fn across_zones(class: Expr, is_zone_redundant: Expr) -> Expr {
    let can_spread = class.clone().is_one_of(vec!["STANDARD", "STANDARD_IA"]);
    is_zone_redundant.and(can_spread).choose(class.constant("MAZ_").with(Op::Concat, [class.clone()]), class)
}
