//! OBS buckets.

use super::Bucket;
use super::LifeCycleRule;
use super::write::class_code;
use super::write::{Writer, take_class, take_cors, take_name};
use crate::ir::{Expr, Op};
use crate::map::clouds::aos::Aos;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::Each;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};
use crate::map::services::managed::{StorageClass, omit_if_off};
use crate::report::Code;

pub const AOS: Readers = &[("HuaweiCloud.OBS.Bucket", bucket)];

const CORS: [&str; 5] =
    ["allowed_origins", "allowed_methods", "allowed_headers", "expose_headers", "max_age_seconds"];

fn bucket(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("location", "the bucket is in the region of the stack");
    close_acl(lifter, props);
    let bucket = Bucket {
        name: lifter.text(props, "name"),
        tags: None,
        is_public: Expr::literal(false, props.span),
        is_writable: Expr::literal(false, props.span),
        blocks_public_access: None,
        class: StorageClass::read(lifter, None, "bucket_classes", "standard"),
        is_zone_redundant: None,
        is_versioned: None,
        is_encrypted: None,
        key: None,
        life_cycle: Vec::new(),
        is_emptied: None,
        cors: Vec::new(),
    };
    lifter.add(bucket, &[("refID", Name, First), ("refName", Name, First)]);
}

/// Takes the ACL, of which only the private one means the same on the other clouds.
pub fn close_acl(lifter: &mut Lifter, props: &mut Props) {
    if let Some(acl) = lifter.text(props, "acl").filter(|acl| acl.as_str() != Some("private")) {
        let message = "the bucket is private: a public ACL on Huawei Cloud lets anyone list the objects, \
                       and on the other clouds it lets anyone read them";
        let is_private = lifter.cx.env.eval_with_defaults(&acl) == Some("private".into());
        let finding = lifter.cx.diagnostics.add(
            if is_private { Code::FixedParameter } else { Code::Closed },
            acl.span,
            message,
        );
        finding.help("open it by hand if its objects are meant to be public");
    }
}

impl Writer for Aos {
    fn bucket(&self, bucket: &mut Bucket, out: &mut LowerContext) -> Attributes {
        if bucket.is_public.as_bool() != Some(false) {
            let [is_public, _] = [&mut bucket.is_public, &mut bucket.is_writable].map(Expr::take);
            let message =
                "the bucket is private: a public ACL on Huawei Cloud would let anyone list the objects";
            let finding = out.cx.diagnostics.add(Code::Closed, is_public.span, message);
            finding.help("allow `GetObject` by a bucket policy, or convert with `--to terraform`");
        }
        let is_standard = matches!(bucket.class.meanings()[..], [StorageClass("standard")]);
        if is_standard && out.cx.env.constant(&bucket.class.written).is_some() {
            out.omit(Some(bucket.class.take().written), "it is the usual class");
        }
        for switch in [
            &mut bucket.blocks_public_access,
            &mut bucket.is_zone_redundant,
            &mut bucket.is_versioned,
            &mut bucket.is_encrypted,
            &mut bucket.is_emptied,
        ] {
            omit_if_off(switch, out);
        }
        let mut node = out.begin("HuaweiCloud.OBS.Bucket");
        node.set("name", take_name(bucket, out));
        node.set_value("acl", "private");
        out.emit_with(node, &[(Name, "refName")])
    }
}

impl Writer for Huaweicloud {
    fn bucket(&self, bucket: &mut Bucket, out: &mut LowerContext) -> Attributes {
        let mut resource = out.begin("huaweicloud_obs_bucket");
        resource.set("bucket", take_name(bucket, out));
        resource.set_value("acl", "private");
        resource.set("storage_class", take_class(bucket, out));
        resource.set("multi_az", bucket.is_zone_redundant.take());
        resource.set("versioning", bucket.is_versioned.take());
        let is_encrypted = bucket.is_encrypted.take();
        resource.set("encryption", is_encrypted.clone());
        let key = bucket.key.take().map(|key| out.id(key, "key"));
        let algorithm =
            word(&key.as_ref().map_or(out.literal(false), |key| out.cx.env.is_given(key)), "kms", "AES256");
        resource.set("sse_algorithm", is_encrypted.map(|is_on| algorithm.only_if(is_on)));
        resource.set("kms_key_id", key);
        let rules = (1..)
            .zip(bucket.life_cycle.drain(..))
            .map(|(number, rule)| rule.map(|rule| life_cycle_rule(rule, number, out)));
        resource.set("lifecycle_rule", Each::joined(rules));
        resource.set("force_destroy", bucket.is_emptied.take());
        resource.set("tags", bucket.tags.take());
        resource.set("cors_rule", take_cors(bucket, CORS));
        let emitted = out.emit(resource);
        let name = emitted.attribute("bucket");
        let (is_public, is_writable) = (bucket.is_public.take(), bucket.is_writable.take());
        if is_public.as_bool() != Some(false) {
            open_objects(name.clone(), is_public, is_writable, out);
        }
        omit_if_off(&mut bucket.blocks_public_access, out);
        if let Some(when) = bucket.blocks_public_access.take() {
            block_public_access(name.clone(), when, out);
        }
        vec![(Name, name), (Hostname, emitted.attribute("bucket_domain_name"))]
    }
}

/// Emits a policy, as the ACL `public-read` would let anyone list the objects, and not read them.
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

fn life_cycle_rule(rule: LifeCycleRule, number: usize, out: &mut LowerContext) -> Expr {
    let span = rule.prefix.span;
    let after = |days: Expr| days.map_present(|days| Expr::record([("days", days)], span));
    let transitions = rule.transitions.into_iter().map(|each| {
        each.map(|(days, class)| {
            Expr::record([("days", days), ("storage_class", class_code(class, out))], span)
        })
    });
    let members = [
        ("transition", Each::joined(transitions)),
        ("name", rule.name.or(Some(Expr::literal(format!("rule-{number}"), span)))),
        ("enabled", Some(rule.is_enabled)),
        ("prefix", Some(rule.prefix)),
        ("expiration", rule.expiration_days.map(after)),
        ("abort_incomplete_multipart_upload", rule.upload_days.map(after)),
    ];
    block(members, out)
}
