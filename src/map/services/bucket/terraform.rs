//! Reads buckets from the huaweicloud and baiducloud providers.

use super::{Bucket, CorsRule, LifeCycleRule};
use crate::ir::Expr;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Lifter, Readers};
use crate::map::services::managed::StorageClass;
use crate::report::Code;

pub const HUAWEI: Readers = &[("huaweicloud_obs_bucket", huawei)];
pub const BAIDU: Readers = &[("baiducloud_bos_bucket", baidu)];

/// A private bucket with what both providers name alike.
fn bucket(lifter: &mut Lifter, props: &mut Props, exposed_headers: &str) -> Bucket {
    let names = ["allowed_origins", "allowed_methods", "allowed_headers", exposed_headers, "max_age_seconds"];
    Bucket {
        name: lifter.text(props, "bucket"),
        tags: props.take("tags"),
        is_public: Expr::literal(false, props.span),
        is_writable: Expr::literal(false, props.span),
        blocks_public_access: None,
        class: StorageClass::read(lifter, props.take("storage_class"), "bucket_classes", "standard"),
        is_zone_redundant: None,
        is_versioned: None,
        is_encrypted: None,
        key: None,
        life_cycle: Vec::new(),
        is_emptied: lifter.flag(props, "force_destroy"),
        cors: lifter.records(props, "cors_rule", |_, props| CorsRule {
            values: names.map(|name| props.take(name)),
            span: props.span,
        }),
    }
}

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    if !super::alibaba::survives_policy(lifter, props, "policy") {
        return;
    }
    super::huawei::close_acl(lifter, props);
    props.inert("sse_algorithm", "the key tells it");
    let bucket = Bucket {
        is_zone_redundant: lifter.flag(props, "multi_az"),
        is_versioned: lifter.flag(props, "versioning"),
        is_encrypted: lifter.flag(props, "encryption"),
        key: lifter.link(props, "kms_key_id"),
        life_cycle: lifter.records(props, "lifecycle_rule", life_cycle_rule),
        ..bucket(lifter, props, "expose_headers")
    };
    lifter.add(
        bucket,
        &[("id", Name, First), ("bucket", Name, First), ("bucket_domain_name", Hostname, First)],
    );
}

fn life_cycle_rule(lifter: &mut Lifter, props: &mut Props) -> LifeCycleRule {
    let [expiration_days, upload_days] = ["expiration", "abort_incomplete_multipart_upload"]
        .map(|name| props.block(name, &lifter.cx.env).number("days"));
    let transition = |lifter: &mut Lifter, props: &mut Props| {
        (
            props.take_or("days", 0),
            StorageClass::read(lifter, props.take("storage_class"), "bucket_classes", "standard"),
        )
    };
    LifeCycleRule {
        name: lifter.text(props, "name"),
        is_enabled: lifter.switch(props, "enabled", true),
        prefix: props.take_or("prefix", ""),
        expiration_days,
        upload_days,
        transitions: lifter.records(props, "transition", transition),
    }
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    if !props.lacks("copyright_protection") {
        return lifter.drop_resource(
            props,
            Code::Closed,
            "it would be more open without its `copyright_protection`",
        );
    }
    let acl = props.take_or("acl", "private");
    let bucket = Bucket {
        is_public: lifter.is_among(acl.clone(), &["public-read", "public-read-write"], &["private"]),
        is_writable: lifter.is_among(acl, &["public-read-write"], &["private", "public-read"]),
        is_zone_redundant: lifter.flag(props, "enable_multi_az"),
        is_versioned: props
            .take("versioning_status")
            .map(|status| lifter.is_among(status, &["enabled"], &["notEnabled", "suspended"])),
        is_encrypted: lifter
            .text(props, "server_side_encryption_rule")
            .map(|rule| lifter.cx.env.is_given(&rule)),
        ..bucket(lifter, props, "allowed_expose_headers")
    };
    lifter.add(bucket, &[("id", Name, First), ("bucket", Name, First)]);
}
