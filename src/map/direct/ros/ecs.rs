//! Disks, snapshots, key pairs, roles, images and dedicated hosts.

use super::billing::take_terms_if_postpaid;
use super::control::duration;
use super::server::emit_group;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-disk", Emit(disk)),
    ("ros-snapshot", Adjust(snapshot)),
    ("ros-key-pair", Adjust(key_pair)),
    ("ros-role-attachment", Emit(role_attachment)),
    ("ros-image-sharing", Emit(image_sharing)),
    ("ros-dedicated-host", Emit(dedicated_host)),
];

fn disk(draft: Draft, cx: &mut Mapper<'_>) {
    let (disk, mut props) = draft.emit_first(cx);
    let Some(policy) = props.text("AutoSnapshotPolicyId") else { return };
    let mut attachment =
        part_of(&disk, "alicloud_ecs_auto_snapshot_policy_attachment", "snapshots", "disk_id", cx);
    if cx.env.known(&policy) < Known::Apply {
        attachment.require(policy.clone().or_value("").differs_from(""));
    }
    attachment.set("auto_snapshot_policy_id", policy);
    cx.emit(attachment);
}

/// The provider would give up after five minutes.
fn snapshot(draft: &mut Draft, _: &mut Mapper<'_>) {
    let minutes = draft.props.take_or("Timeout", 200).apply(Op::ToNumber);
    let limit = duration(minutes.with_value(Op::Multiply, 60));
    draft.resource.set("timeouts", Expr::record([("create", limit)], draft.props.span));
}

/// The provider only writes a new private key to a file, so a key that the template reads is made beforehand.
fn key_pair(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let (id, span) = (draft.id, draft.resource.span);
    let given = draft.resource.get_or_null("public_key");
    let is_new = given.clone().or_value("").equals("");
    if is_read(id, "PrivateKeyBody", cx) {
        let mut key = part(id, "tls_private_key", "", cx);
        key.set_value("algorithm", "RSA");
        if let Some(key) = emit_if(key, is_new.clone(), cx) {
            let message = "Terraform makes this key, and keeps its private half in the state";
            cx.diagnostics.add(Code::ApproximateValue, span, message);
            let [public, private] = ["public_key_openssh", "private_key_pem"].map(|half| key.attribute(half));
            draft.resource.set("public_key", is_new.clone().choose(public, given));
            cx.publish(id, "PrivateKeyBody", is_new.choose(private, Expr::null(span)));
        }
    } else if given.is_nothing() {
        let message = "the private key of this new pair is not kept anywhere";
        let help = "set `key_file` to have it written to a file, or give a `public_key`";
        cx.diagnostics.add(Code::ApproximateValue, span, message).help(help);
    }
}

fn role_attachment(mut draft: Draft, cx: &mut Mapper<'_>) {
    let servers = draft.props.list("InstanceIds");
    let role = draft.resource.get("ram_role_name");
    for (attribute, value) in [("InstanceIds", servers.clone()), ("RamRoleName", role)] {
        value.into_iter().for_each(|value| cx.publish(draft.id, attribute, value));
    }
    emit_each(draft.resource, "instance_id", servers, cx);
}

fn image_sharing(mut draft: Draft, cx: &mut Mapper<'_>) {
    lost_unless(&mut draft.props, "KeepPermission", false, "sharing ends when its resource is destroyed", cx);
    let accounts = draft.props.take("Accounts");
    if accounts.is_none() {
        let Resource { name, span, .. } = &draft.resource;
        let message = format!("`{name}` is dropped: the provider shares an image only with named accounts");
        cx.diagnostics.add(Code::DroppedResource, *span, message);
        return;
    }
    if let Some(image) = draft.resource.properties.get("image_id") {
        cx.publish(draft.id, "ImageId", image.clone());
    }
    emit_each(draft.resource, "account_id", accounts, cx);
}

fn dedicated_host(mut draft: Draft, cx: &mut Mapper<'_>) {
    let terms = ["Period", "PeriodUnit", "AutoRenew", "AutoRenewPeriod"];
    if !take_terms_if_postpaid(&mut draft, "payment_type", &terms, cx) {
        let Draft { props, resource, .. } = &mut draft;
        resource.set("expired_time", props.take_or("Period", 1));
        resource.set("sale_cycle", props.take_or("PeriodUnit", "Month"));
        resource.set("auto_renew", props.flag("AutoRenew"));
        resource.set("auto_renew_period", props.take("AutoRenewPeriod"));
    }
    let repeat = Repeat::times(draft.props.take_or("Quantity", 1));
    emit_group(draft, &repeat, cx);
}
