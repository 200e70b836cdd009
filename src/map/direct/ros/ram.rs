//! Identities and policies. The provider wants a resource for each policy, grant and membership.

use super::never_adopt;
use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::map::direct::parts::{emit_each, emit_for, emit_if, part};
use crate::map::direct::{Draft, Functions, rows};
use crate::map::engine::Mapper;
use crate::map::engine::props::Props;

pub const FUNCTIONS: Functions = &[
    ("ros-ram-user", user),
    ("ros-ram-role", role),
    ("ros-ram-group", group),
    ("ros-ram-policy", policy),
    ("ros-ram-membership", membership),
];

/// What a policy can be attached to.
struct Holder {
    attachment: &'static str,
    argument: &'static str,
}

const USER: Holder = Holder { attachment: "alicloud_ram_user_policy_attachment", argument: "user_name" };
const ROLE: Holder = Holder { attachment: "alicloud_ram_role_policy_attachment", argument: "role_name" };
const GROUP: Holder = Holder { attachment: "alicloud_ram_group_policy_attachment", argument: "group_name" };

fn user(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, groups) = (draft.id, draft.props.take("Groups"));
    let mut login = draft.props.nested("LoginProfile", &cx.env);
    let name = identity(draft, &USER, "name", cx);

    let mut member = part(id, "alicloud_ram_user_group_attachment", "groups", cx);
    member.set("user_name", name.clone());
    let memberships = groups.and_then(|groups| emit_each(member, "group_name", groups, cx));
    cx.awaited.extend(memberships.map(|made| made.id));

    let can_log_in = login.presence(&cx.env);
    if can_log_in.as_bool() != Some(false) {
        let mut profile = part(id, "alicloud_ram_login_profile", "login", cx);
        profile.set("user_name", name);
        profile.set("password", login.take("Password"));
        profile.set("password_reset_required", login.take_or("PasswordResetRequired", false));
        profile.set("mfa_bind_required", login.take_or("MFABindRequired", false));
        emit_if(profile, can_log_in, cx);
    }
}

fn role(draft: Draft, cx: &mut Mapper<'_>) {
    identity(draft, &ROLE, "role_name", cx);
}

fn group(draft: Draft, cx: &mut Mapper<'_>) {
    identity(draft, &GROUP, "group_name", cx);
}

/// Emits an identity with its policies, and gives its name.
fn identity(draft: Draft, holder: &Holder, name_attribute: &str, cx: &mut Mapper<'_>) -> Expr {
    let mut draft = draft.filled(cx);
    finish_documents(&mut draft.props, &mut draft.resource, cx);
    let (id, inline) = (draft.id, draft.props.items("Policies", &cx.env));
    let mut attached = draft.props.nested("PolicyAttachments", &cx.env);
    let name = draft.emit(cx).attribute(name_attribute);

    for mut item in inline {
        let Some(rule) = cx.source.rule("ALIYUN::RAM::ManagedPolicy") else { continue };
        let mut policy = Resource { span: item.props.span, ..cx.begin(id, "alicloud_ram_policy", "policy") };
        rows::apply(rule, &mut item.props, &mut policy, cx);
        finish_documents(&mut item.props, &mut policy, cx);
        let mut grant = attachment(id, holder, "policy", "Custom", cx);
        grant.set(holder.argument, name.clone());
        grant.set("policy_name", emit_for(policy, &item, cx).attribute("policy_name"));
        let grant = emit_for(grant, &item, cx);
        cx.awaited.push(grant.id);
    }
    for kind in ["System", "Custom"] {
        let Some(policies) = attached.take(kind) else { continue };
        let mut grant = attachment(id, holder, kind, kind, cx);
        grant.set(holder.argument, name.clone());
        let grants = emit_each(grant, "policy_name", policies, cx);
        cx.awaited.extend(grants.map(|made| made.id));
    }
    name
}

fn policy(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    finish_documents(&mut draft.props, &mut draft.resource, cx);
    let holders = [("Users", USER), ("Roles", ROLE), ("Groups", GROUP)]
        .map(|(property, holder)| (property, holder, draft.props.take(property)));
    let (id, policy) = (draft.id, draft.emit(cx));
    for (property, holder, names) in holders {
        let Some(names) = names else { continue };
        let mut grant = attachment(id, &holder, property, "Custom", cx);
        grant.set("policy_name", policy.attribute("policy_name"));
        let grants = emit_each(grant, holder.argument, names, cx);
        cx.awaited.extend(grants.map(|made| made.id));
    }
}

fn membership(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    cx.absorb(draft.id);
    match draft.props.take("Users") {
        Some(users) => _ = emit_each(draft.resource, "user_name", users, cx),
        None => _ = draft.emit(cx),
    }
}

fn attachment(id: ResourceId, holder: &Holder, role: &str, kind: &str, cx: &Mapper<'_>) -> Resource {
    let mut attachment = part(id, holder.attachment, role, cx);
    attachment.set_value("policy_type", kind);
    attachment
}

fn finish_documents(props: &mut Props, resource: &mut Resource, cx: &mut Mapper<'_>) {
    never_adopt(props, cx);
    resource.properties.values_mut().for_each(quote_version);
}

/// ROS turns a policy's `Version: 1` into the text that the service insists on.
fn quote_version(document: &mut Expr) {
    document.rewrite(&mut |node| {
        let Kind::Map(members) = &mut node.kind else { return };
        for (_, version) in members.iter_mut().filter(|(key, _)| key.as_str() == Some("Version")) {
            *version = version.take().apply(Op::ToString);
        }
    });
}
