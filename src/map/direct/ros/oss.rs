//! Buckets. Access to one is set by separate resources, which must be created in order.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-oss-bucket", Emit(bucket))];

const PUBLIC_ACCESS_BLOCK: &str = "ALIYUN::OSS::BucketPublicAccessBlock";

fn bucket(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, span, props) = (draft.id, draft.resource.span, &mut draft.props);
    lost_unless(props, "EnableOssHdfsService", false, "the provider cannot switch HDFS access on", cx);
    let acl = props.take("AccessControl").map(|acl| acl.or_value("private"));
    let policy = props.take("Policy");
    let may_be_public = policy.is_some() || acl.iter().any(|acl| !holds(&acl.clone().equals("private"), cx));
    // The service blocks public access to a new bucket, and then refuses to open it; ROS does not block it.
    let is_blocked = match may_be_public {
        true => Some(props.take_or("BlockPublicAccess", false)),
        false => props.take("BlockPublicAccess").map(|is_blocked| is_blocked.or_value(false)),
    };
    // The bucket would otherwise remove a policy that it does not state itself.
    draft.resource.set_once.extend(policy.is_some().then(|| "policy".to_owned()));
    let bucket = draft.emit(cx);
    for (attribute, endpoint) in
        [("DomainName", "extranet_endpoint"), ("InternalDomainName", "intranet_endpoint")]
    {
        let pieces = [bucket.attribute("bucket"), Expr::literal(".", span), bucket.attribute(endpoint)];
        cx.publish(id, attribute, Op::Concat.call(pieces, span));
    }

    let always = Expr::literal(true, span);
    let has_policy = policy.clone().map_or(always.clone(), |policy| policy.is_not_null());
    let policy = policy.map(|policy| policy.map_present(rows::json));
    let settings = [
        ("alicloud_oss_bucket_public_access_block", "block_public_access", is_blocked, always.clone()),
        ("alicloud_oss_bucket_acl", "acl", acl, always),
        ("alicloud_oss_bucket_policy", "policy", policy, has_policy),
    ];
    let mut previous = None;
    for (type_name, argument, value, is_given) in settings {
        let Some(value) = value else { continue };
        let mut setting = part(id, type_name, "", cx);
        setting.set("bucket", bucket.attribute("bucket"));
        setting.set(argument, value);
        // Otherwise this and the source's own block would undo one another on every apply.
        if argument == "block_public_access" && !referring(id, PUBLIC_ACCESS_BLOCK, "Bucket", cx).is_empty() {
            setting.set_once.push(argument.to_owned());
        }
        previous.into_iter().for_each(|earlier| setting.wait_for(earlier));
        previous = emit_if(setting, is_given, cx).map(|emitted| emitted.id).or(previous);
    }
    cx.awaited.extend(previous);
}
