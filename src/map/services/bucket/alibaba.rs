//! OSS buckets.

use super::LifeCycleRule;
use super::write::{Writer, take_class, take_name};
use super::write::{class_code, take_cors};
use super::{Bucket, CorsRule};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::engine::json_text::decoded;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::Each;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};
use crate::map::services::managed::StorageClass;
use crate::report::Code;

pub const ROS: Readers = &[("ALIYUN::OSS::Bucket", bucket)];

/// Types that may take back what the ACL of a bucket allows.
const RESTRICTIONS: &[&str] = &["ALIYUN::OSS::BucketPublicAccessBlock", "ALIYUN::OSS::ObjectAcl"];

fn bucket(lifter: &mut Lifter, props: &mut Props) {
    if !survives_policy(lifter, props, "Policy") {
        return;
    }
    lifter.no_effect_if(props, "EnableOssHdfsService", &["false"]);
    let blocks_public_access = lifter.flag(props, "BlockPublicAccess");
    let acl = acl(lifter, props);
    let mut allows = |yes, no| {
        let is_allowed = lifter.is_among(acl.clone(), yes, no);
        lifter.fold(blocks_public_access.iter().fold(is_allowed, |is, blocks| is.and(blocks.clone().not())))
    };
    let is_public = allows(&["public-read", "public-read-write"], &["private"]);
    let is_writable = allows(&["public-read-write"], &["private", "public-read"]);
    let redundancy = props.take("RedundancyType");
    let versioning = props.nested("VersioningConfiguration", &lifter.cx.env).take("Status");
    let mut cors = props.nested("CORSConfiguration", &lifter.cx.env);
    let mut life_cycle = props.nested("LifecycleConfiguration", &lifter.cx.env);
    let life_cycle = lifter.records(&mut life_cycle, "Rule", life_cycle_rule);
    let mut encryption = props.nested("ServerSideEncryptionConfiguration", &lifter.cx.env);
    let key = lifter.link(&mut encryption, "KMSMasterKeyID");
    let bucket = Bucket {
        name: lifter.text(props, "BucketName"),
        tags: props.take("Tags"),
        is_public,
        is_writable,
        blocks_public_access,
        class: StorageClass::read(lifter, props.take("StorageClass"), "bucket_classes", "standard"),
        is_zone_redundant: redundancy.map(|kind| lifter.is_among(kind, &["ZRS"], &["LRS"])),
        is_versioned: versioning.map(|status| lifter.is_among(status, &["Enabled"], &["Suspended"])),
        is_encrypted: is_encrypted(lifter, &mut encryption, key.is_some()),
        key,
        life_cycle: life_cycle
            .into_iter()
            .filter_map(|Each { item, when, repeat }| Some(Each { item: item?, when, repeat }))
            .collect(),
        is_emptied: lifter.flag(props, "DeletionForce"),
        cors: lifter.records(&mut cors, "CORSRule", |_, rule| {
            let [origins, methods, allowed, exposed] =
                ["AllowedOrigin", "AllowedMethod", "AllowedHeader", "ExposeHeader"]
                    .map(|name| rule.list(name));
            CorsRule {
                values: [origins, methods, allowed, exposed, rule.number("MaxAgeSeconds")],
                span: rule.span,
            }
        }),
    };
    lifter.add(
        bucket,
        &[
            ("Ref", Name, First),
            ("Name", Name, First),
            ("DomainName", Hostname, First),
            ("InternalDomainName", Hostname, First),
        ],
    );
}

/// Takes the policy. If that may deny something, the bucket is dropped.
pub fn survives_policy(lifter: &mut Lifter, props: &mut Props, name: &str) -> bool {
    let Some(policy) = props.take(name) else { return true };
    if !only_allows(&lifter.cx.env.simplify(decoded(policy.clone(), &lifter.cx.env))) {
        let why = "its policy may deny something, and a policy is never translated";
        lifter.drop_resource(props, Code::Closed, why);
        return false;
    }
    let message = "a policy is never translated, so what this one allows is refused";
    let finding = lifter.cx.diagnostics.add(Code::Closed, policy.span, message);
    finding.help("write a policy in the language of the new cloud");
    true
}

/// Whether the policy is written out, and each of its statements allows.
fn only_allows(policy: &Expr) -> bool {
    fn member<'a>(record: &'a Expr, name: &str) -> Option<&'a Expr> {
        let Kind::Map(members) = &record.kind else { return None };
        members.iter().find(|(key, _)| key.as_str() == Some(name)).map(|(_, value)| value)
    }
    if let Some(args) = policy.as_call(Op::If) {
        return args[1..].iter().all(only_allows);
    }
    let allows = |statement| member(statement, "Effect").and_then(Expr::as_str) == Some("Allow");
    let statements = member(policy, "Statement").and_then(Expr::as_fixed_list);
    policy.is_nothing() || statements.is_some_and(|statements| statements.iter().all(allows))
}

/// The ACL, which is private if something that is not carried over limits it.
fn acl(lifter: &mut Lifter, props: &mut Props) -> Expr {
    let acl = lifter.fold(props.take_or("AccessControl", "private"));
    if acl.as_str() == Some("private") {
        return acl;
    }
    let referers =
        props.take("RefererConfiguration").map(|referers| ("`RefererConfiguration`", referers.span));
    let other = RESTRICTIONS.iter().find(|type_name| lifter.is_referenced_by(type_name));
    let Some((limit, span)) = referers.or(other.map(|type_name| (*type_name, acl.span))) else { return acl };
    for span in [span, acl.span] {
        lifter.report(
            Code::Closed,
            span,
            format!("the bucket is private, as its {limit} is not carried over"),
        );
    }
    acl.constant("private")
}

/// `None` if the rule has a filter, without which it would delete more.
fn life_cycle_rule(lifter: &mut Lifter, props: &mut Props) -> Option<LifeCycleRule> {
    if !props.lacks("Filter") {
        lifter.report(
            Code::UnmappedProperty,
            props.span,
            "this rule is left out, as its filter is not carried over",
        );
        props.discard();
        return None;
    }
    let mut days = |name| props.nested(name, &lifter.cx.env).number("Days");
    let (expiration_days, upload_days) = (days("Expiration"), days("AbortMultipartUpload"));
    let transitions = lifter.records(props, "Transition", |lifter, props| {
        lifter.no_effect_if(props, "IsAccessTime", &["false"]);
        let days = props.number("Days").unwrap_or(Expr::absent(props.span));
        (days, StorageClass::read(lifter, props.take("StorageClass"), "bucket_classes", "standard"))
    });
    Some(LifeCycleRule {
        name: lifter.text(props, "ID"),
        is_enabled: lifter.is_among(props.take_or("Status", "Enabled"), &["Enabled"], &["Disabled"]),
        prefix: props.text("Prefix").unwrap_or(Expr::literal("", props.span)),
        expiration_days,
        upload_days,
        transitions: transitions.into_iter().filter(|transition| !transition.item.0.is_nothing()).collect(),
    })
}

fn is_encrypted(lifter: &mut Lifter, encryption: &mut Props, has_key: bool) -> Option<Expr> {
    let algorithm = lifter.text(encryption, "SSEAlgorithm")?;
    if algorithm.as_str() != Some(if has_key { "KMS" } else { "AES256" }) {
        let message = "the objects are encrypted with AES-256, by a key that the service keeps";
        lifter.report(Code::ApproximateValue, algorithm.span, message);
    }
    Some(Expr { span: algorithm.span, ..lifter.cx.env.is_given(&algorithm) })
}

impl Writer for Alibaba {
    fn bucket(&self, bucket: &mut Bucket, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::OSS::Bucket", out);
        draft.set("BucketName", take_name(bucket, out));
        // The provider has deprecated its `acl`, and a bucket is private without it.
        if is_ros(out) {
            draft.set_value("AccessControl", "private");
        }
        draft.set("StorageClass", take_class(bucket, out));
        draft.set("Tags", bucket.tags.take());
        draft.set("RedundancyType", bucket.is_zone_redundant.take().map(|is_on| word(&is_on, "ZRS", "LRS")));
        draft.set("DeletionForce", bucket.is_emptied.take());
        let versioning = bucket.is_versioned.take().map(|is_on| is_on.constant("Enabled").only_if(is_on));
        let [status, algorithm, key] = match is_ros(out) {
            true => ["Status", "SSEAlgorithm", "KMSMasterKeyID"],
            false => ["status", "sse_algorithm", "kms_master_key_id"],
        };
        let versioning =
            versioning.map(|word| word.map_present(|word| Expr::record([(status, word)], out.span())));
        draft.set_either(["VersioningConfiguration", "versioning"], versioning);
        if let Some(is_on) = bucket.is_encrypted.take() {
            let id = bucket.key.take().map(|key| out.id(key, "key"));
            let rule = block(
                [(algorithm, Some(out.literal(if id.is_some() { "KMS" } else { "AES256" }))), (key, id)],
                out,
            );
            draft.set_either(
                ["ServerSideEncryptionConfiguration", "server_side_encryption_rule"],
                rule.only_if(is_on),
            );
        }
        let cors = match is_ros(out) {
            true => ["AllowedOrigin", "AllowedMethod", "AllowedHeader", "ExposeHeader", "MaxAgeSeconds"],
            false => {
                ["allowed_origins", "allowed_methods", "allowed_headers", "expose_headers", "max_age_seconds"]
            }
        };
        draft.set_either(["CORSConfiguration.CORSRule", "cors_rule"], take_cors(bucket, cors));
        let rules: Vec<_> =
            bucket.life_cycle.drain(..).map(|each| each.map(|rule| life_cycle_record(rule, out))).collect();
        draft.set_either(["LifecycleConfiguration.Rule", "lifecycle_rule"], Each::joined(rules));
        let (name, emitted) = (draft.attribute("Name"), draft.emit(out));
        let host = match is_ros(out) {
            true => emitted.attribute("DomainName"),
            false => emitted
                .attribute(name)
                .with(Op::Concat, [out.literal("."), emitted.attribute("extranet_endpoint")]),
        };
        vec![(Name, emitted.attribute(name)), (Hostname, host)]
    }
}

fn life_cycle_record(rule: LifeCycleRule, out: &mut LowerContext) -> Expr {
    let ([id, status, prefix, expiration, upload, transitions, days, class], is_enabled) = match is_ros(out) {
        true => (
            [
                "ID",
                "Status",
                "Prefix",
                "Expiration",
                "AbortMultipartUpload",
                "Transition",
                "Days",
                "StorageClass",
            ],
            word(&rule.is_enabled, "Enabled", "Disabled"),
        ),
        false => (
            [
                "id",
                "enabled",
                "prefix",
                "expiration",
                "abort_multipart_upload",
                "transitions",
                "days",
                "storage_class",
            ],
            rule.is_enabled,
        ),
    };
    let span = rule.prefix.span;
    let after = |number: Expr| number.map_present(|number| Expr::record([(days, number)], span));
    let mut transition =
        |(number, choice)| Expr::record([(days, number), (class, class_code(choice, out))], span);
    let moves = Each::joined(rule.transitions.into_iter().map(|each| each.map(&mut transition)));
    let members = [
        (id, rule.name),
        (status, Some(is_enabled)),
        (prefix, Some(rule.prefix)),
        (expiration, rule.expiration_days.map(after)),
        (upload, rule.upload_days.map(after)),
        (transitions, moves),
    ];
    block(members, out)
}
