//! What servers use: disks, keys, roles, images and hosts.

use super::glue::duration;
use super::order::settle_subscription;
use crate::ir::{Expr, Op, Reference};
use crate::map::direct::parts::{emit_each, emit_if, part, part_of};
use crate::map::direct::readers::is_read;
use crate::map::direct::values::lost_unless;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::mapper::{Mapper, Repeat};
use crate::pass::infer::Known;
use crate::report::Code;

pub const FUNCTIONS: Functions = &[
    ("ros-disk", disk),
    ("ros-snapshot", snapshot),
    ("ros-snapshot-policy", snapshot_policy),
    ("ros-key-pair", key_pair),
    ("ros-role-attachment", role_attachment),
    ("ros-image-sharing", image_sharing),
    ("ros-dedicated-host", dedicated_host),
];

const POLICY_ATTACHMENT: &str = "alicloud_ecs_auto_snapshot_policy_attachment";

fn disk(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let (id, policy) = (draft.id, draft.props.text("AutoSnapshotPolicyId"));
    let disk = draft.emit(cx);
    let Some(policy) = policy else { return };
    let mut attachment = part_of((id, &disk), POLICY_ATTACHMENT, "snapshots", "disk_id", cx);
    if cx.env.known(&policy) < Known::Apply {
        attachment.require(policy.clone().or_value("").equals("").not());
    }
    attachment.set("auto_snapshot_policy_id", policy);
    cx.emit(attachment);
}

/// The provider would give up after five minutes.
fn snapshot(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let minutes = draft.props.take_or("Timeout", 200).apply(Op::ToNumber);
    let limit = duration(minutes.with_value(Op::Multiply, 60));
    draft.resource.set("timeouts", Expr::record([("create", limit)], draft.props.span));
    draft.emit(cx);
}

fn snapshot_policy(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let (id, disks) = (draft.id, draft.props.take("DiskIds"));
    let policy = draft.emit(cx);
    let attachment = part_of((id, &policy), POLICY_ATTACHMENT, "disk", "auto_snapshot_policy_id", cx);
    disks.and_then(|disks| emit_each(attachment, "disk_id", disks, cx));
}

/// The provider only writes a new private key to a file, so a key that the template reads is made beforehand.
fn key_pair(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let (id, span) = (draft.id, draft.resource.span);
    let given = draft.resource.properties.get("public_key").cloned().unwrap_or(Expr::null(span));
    let is_new = given.clone().or_value("").equals("");
    if is_read(id, "PrivateKeyBody", cx) {
        let mut key = part(id, "tls_private_key", "", cx);
        key.set_value("algorithm", "RSA");
        if let Some(key) = emit_if(key, is_new.clone(), cx) {
            let message = "Terraform makes this key, and keeps its private half in the state";
            cx.diagnostics.add(Code::ApproximateValue, span, message);
            draft
                .resource
                .set("public_key", is_new.clone().choose(key.attribute("public_key_openssh"), given));
            cx.publish(
                id,
                "PrivateKeyBody",
                is_new.choose(key.attribute("private_key_pem"), Expr::null(span)),
            );
        }
    } else if given.is_nothing() {
        cx.diagnostics
            .add(Code::ApproximateValue, span, "the private key of this new pair is not kept anywhere")
            .help("set `key_file` to have it written to a file, or give a `public_key`");
    }
    draft.emit(cx);
}

fn role_attachment(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let servers = draft.props.list("InstanceIds");
    let role = draft.resource.properties.get("ram_role_name").cloned();
    for (attribute, value) in [("InstanceIds", servers.clone()), ("RamRoleName", role)] {
        value.into_iter().for_each(|value| cx.publish(draft.id, attribute, value));
    }
    servers.and_then(|servers| emit_each(draft.resource, "instance_id", servers, cx));
}

fn image_sharing(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    lost_unless(&mut draft.props, "KeepPermission", false, "sharing ends when its resource is destroyed", cx);
    let Some(accounts) = draft.props.take("Accounts") else {
        let message = format!(
            "`{}` is dropped: the provider shares an image only with named accounts",
            draft.resource.name
        );
        cx.diagnostics.add(Code::DroppedResource, draft.resource.span, message);
        return;
    };
    if let Some(image) = draft.resource.properties.get("image_id") {
        cx.publish(draft.id, "ImageId", image.clone());
    }
    emit_each(draft.resource, "account_id", accounts, cx);
}

fn dedicated_host(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    if !settle_subscription(
        &mut draft,
        "payment_type",
        &["Period", "PeriodUnit", "AutoRenew", "AutoRenewPeriod"],
        cx,
    ) {
        let Draft { props, resource, .. } = &mut draft;
        resource.set("expired_time", props.take_or("Period", 1));
        resource.set("sale_cycle", props.take_or("PeriodUnit", "Month"));
        resource.set("auto_renew", props.flag("AutoRenew"));
        resource.set("auto_renew_period", props.take("AutoRenewPeriod"));
    }
    let (id, repeat) = (draft.id, Repeat::times(draft.props.take_or("Quantity", 1)));
    let ids = repeat.collect(draft.emit_repeated(&repeat, cx).attribute("id"));
    cx.publish(id, Reference::IDENTITY, ids.with_value(Op::Join, ","));
}
