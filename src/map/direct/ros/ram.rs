//! Identities and policies. The provider wants a resource for each policy, grant and membership.

use super::take_ignore_existing;
use crate::map::direct::prelude::*;
use crate::map::engine::ros_stack::emit_stack;

pub const FUNCTIONS: Functions = &[
    ("ros-ram-user", Custom(user)),
    ("ros-ram-role", Custom(role)),
    ("ros-ram-group", Custom(|draft, cx| _ = identity(draft, &GROUP, "group_name", cx))),
    ("ros-ram-policy", Emit(policy)),
    ("ros-ram-membership", Emit(membership)),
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
    await_part(emit_each(member, "group_name", groups, cx), cx);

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

/// A role with `IgnoreExisting` belongs to the account. No type of the provider creates one only if it is missing, and
/// leaves it when the stack goes.
fn role(mut draft: Draft, cx: &mut Mapper<'_>) {
    let is_shared =
        cx.sources[&draft.id].get("IgnoreExisting").is_some_and(|flag| holds(&flag.apply(Op::ToBool), cx));
    let Some(name) = cx.sources[&draft.id].get("RoleName").filter(|_| is_shared) else {
        return drop(identity(draft, &ROLE, "role_name", cx));
    };
    draft.props.discard();
    let stack =
        emit_stack(draft.id, vec![("DeletionPolicy", "Retain".into())], "is shared by the account", cx);
    let mut query = look_up(draft.id, "data.alicloud_ram_roles", cx);
    let literally = replace(name.clone().apply(Op::ToString), ".", r"\.");
    query.set(
        "name_regex",
        Op::Concat.call([name.constant("(?i)^"), literally, name.constant("$")], name.span),
    );
    query.wait_for(stack.id);
    let found = cx.shared(query);
    for (attribute, value) in [
        (Reference::IDENTITY, name.clone()),
        ("RoleName", name),
        ("RoleId", found.attribute("roles.0.id")),
        ("Arn", found.attribute("roles.0.arn")),
    ] {
        cx.publish(draft.id, attribute, value);
    }
    await_part(stack, cx);
}

/// Emits an identity with its policies, and returns its name.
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
        await_part(emit_for(grant, &item, cx), cx);
    }
    for kind in ["System", "Custom"] {
        let mut grant = attachment(id, holder, kind, kind, cx);
        grant.set(holder.argument, name.clone());
        await_part(emit_each(grant, "policy_name", attached.take(kind), cx), cx);
    }
    name
}

fn policy(mut draft: Draft, cx: &mut Mapper<'_>) {
    finish_documents(&mut draft.props, &mut draft.resource, cx);
    let (id, (policy, mut props)) = (draft.id, draft.emit_first(cx));
    for (property, holder) in [("Users", USER), ("Roles", ROLE), ("Groups", GROUP)] {
        let mut grant = attachment(id, &holder, property, "Custom", cx);
        grant.set("policy_name", policy.attribute("policy_name"));
        await_part(emit_each(grant, holder.argument, props.take(property), cx), cx);
    }
}

fn membership(mut draft: Draft, cx: &mut Mapper<'_>) {
    cx.absorb(draft.id);
    match draft.props.take("Users") {
        users @ Some(_) => _ = emit_each(draft.resource, "user_name", users, cx),
        None => _ = draft.emit(cx),
    }
}

fn attachment(id: ResourceId, holder: &Holder, role: &str, kind: &str, cx: &Mapper<'_>) -> Resource {
    let mut attachment = part(id, holder.attachment, role, cx);
    attachment.set_value("policy_type", kind);
    attachment
}

fn finish_documents(props: &mut Props, resource: &mut Resource, cx: &mut Mapper<'_>) {
    take_ignore_existing(props, cx);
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
