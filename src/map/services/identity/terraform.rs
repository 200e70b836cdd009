//! Reads users, groups, agencies and policies from the huaweicloud and baiducloud providers.

use super::alibaba::attach;
use super::merge::Item;
use super::policy::Policy;
use super::{AccessKey, Grant, Group, Principal, Role, ServerRole, Trustee, User};
use crate::ir::Expr;
use crate::map::clouds::providers::fixed_word;
use crate::map::engine::json_text::decoded;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name, Secret};
use crate::map::model::Cardinality::First;
use crate::map::model::Export;
use crate::map::model::{Each, Lifter, Link, Readers};
use crate::report::Code;
use crate::route::Cloud;

pub const HUAWEI: Readers = &[
    ("huaweicloud_identity_user", user),
    ("huaweicloud_identity_group", group),
    ("huaweicloud_identity_group_membership", membership),
    ("huaweicloud_identity_agency", agency),
    ("huaweicloud_identity_role", |lifter, props| policy(lifter, props, "policy")),
    ("huaweicloud_identity_group_role_assignment", assignment),
    ("huaweicloud_identity_access_key", |lifter, props| access_key(lifter, props, "user_id")),
    ("huaweicloud_compute_instance", server_role),
];
pub const BAIDU: Readers = &[
    ("baiducloud_iam_user", user),
    ("baiducloud_iam_group", group),
    ("baiducloud_iam_group_membership", membership),
    ("baiducloud_iam_policy", |lifter, props| policy(lifter, props, "document")),
    ("baiducloud_iam_user_policy_attachment", |lifter, props| attachment(lifter, props, "user")),
    ("baiducloud_iam_group_policy_attachment", |lifter, props| attachment(lifter, props, "group")),
    ("baiducloud_iam_access_key", |lifter, props| access_key(lifter, props, "username")),
];

const NAMED: &[Export] = &[("id", Id, First), ("name", Name, First)];

fn principal(lifter: &mut Lifter, props: &mut Props) -> Principal {
    props.inert("force_destroy", "it only makes the provider delete what is still in use");
    Principal {
        name: lifter.text(props, "name"),
        description: lifter.text(props, "description"),
        grants: Vec::new(),
    }
}

/// Whether a switch may be off, in which case the resource is dropped.
fn is_dropped_as_off(lifter: &mut Lifter, props: &mut Props, name: &str, on: &str) -> bool {
    let may_be_off = lifter.may_differ(props, name, on);
    if may_be_off {
        lifter.drop_resource(props, Code::Closed, &format!("it would be more open without its `{name}`"));
    }
    may_be_off
}

fn user(lifter: &mut Lifter, props: &mut Props) {
    if is_dropped_as_off(lifter, props, "enabled", "true") {
        return;
    }
    let mut password = lifter.text(props, "password");
    if lifter.may_differ(props, "login_protect_verification_method", "")
        || fixed_word(lifter, props, "access_type").is_some_and(|kind| kind == "programmatic")
    {
        password.take().inspect(|given| {
            lifter.report(
                Code::Closed,
                given.span,
                "the user gets no console login, as that is restricted in the source",
            )
        });
    }
    let must_change_password = Some(lifter.switch(props, "pwd_reset", true)).filter(|_| password.is_some());
    let user = User {
        principal: principal(lifter, props),
        email: lifter.text(props, "email"),
        password,
        must_change_password,
    };
    lifter.add(user, NAMED);
}

fn group(lifter: &mut Lifter, props: &mut Props) {
    let group = Group { principal: principal(lifter, props), users: Vec::new() };
    lifter.add(group, NAMED);
}

fn membership(lifter: &mut Lifter, props: &mut Props) {
    let (group, users) = (lifter.required_text(props, "group"), lifter.each(props.list("users")));
    if users.is_empty() {
        lifter.drop_resource(props, Code::DroppedResource, "it names no user");
    }
    users
        .into_iter()
        .for_each(|user| attach(lifter, user.with(group.clone()), Item::Member(Link(user.item)), true));
}

/// A policy of the stack, or else one of the cloud's by its name.
fn grant(lifter: &Lifter, policy: Expr) -> Grant {
    match Link(policy.clone()).targets(&lifter.cx.env).is_empty() {
        true => Grant::Managed(policy),
        false => Grant::Custom(Link(policy)),
    }
}

fn agency(lifter: &mut Lifter, props: &mut Props) {
    if is_dropped_as_off(lifter, props, "duration", "FOREVER") {
        return;
    }
    let trusted = lifter
        .text(props, "delegated_service_name")
        .or_else(|| lifter.text(props, "delegated_domain_name"))
        .unwrap_or(Expr::null(props.span));
    let name = lifter.cx.env.constant(&trusted).and_then(|name| name.to_text()).unwrap_or_default();
    let trustee =
        match Cloud::Huawei.values("trusted_services").and_then(|services| services.get(&name)?.as_str()) {
            Some(service) => Trustee::Service(service),
            None if !name.starts_with("op_svc_") => Trustee::Account(trusted),
            None => {
                return lifter.drop_resource(
                    props,
                    Code::DroppedResource,
                    "it trusts a service that has no known counterpart",
                );
            }
        };
    // Roles for one project stay unread, as on the other clouds they would hold in every region.
    let names = ["all_resources_roles", "domain_roles"].map(|name| lifter.each(props.list(name))).concat();
    let grants = names.into_iter().map(|name| name.map(|name| grant(lifter, name))).collect();
    let role = Role { principal: Principal { grants, ..principal(lifter, props) }, trustee };
    lifter.add(role, NAMED);
}

fn policy(lifter: &mut Lifter, props: &mut Props, document: &str) {
    props.inert("type", "the new text decides it");
    let document = decoded(lifter.required_text(props, document), &lifter.cx.env);
    let [name, description] = ["name", "description"].map(|name| lifter.text(props, name));
    lifter.add(Policy { name, description, document, is_global: false }, NAMED);
}

fn assignment(lifter: &mut Lifter, props: &mut Props) {
    if lifter.may_differ(props, "project_id", "all") || !props.lacks("enterprise_project_id") {
        return lifter.drop_resource(
            props,
            Code::Closed,
            "on the other clouds the permission would hold beyond its project",
        );
    }
    props.inert("domain_id", "it is the stack's own");
    let [group, policy] = ["group_id", "role_id"].map(|name| lifter.required_text(props, name));
    attach(lifter, Each::one(group), Item::Grant(grant(lifter, policy)), true);
}

fn attachment(lifter: &mut Lifter, props: &mut Props, principal: &str) {
    props.inert("policy_type", "the policy tells it");
    let [principal, policy] = [principal, "policy"].map(|name| lifter.required_text(props, name));
    attach(lifter, Each::one(principal), Item::Grant(grant(lifter, policy)), true);
}

fn access_key(lifter: &mut Lifter, props: &mut Props, user: &str) {
    if !is_dropped_as_off(lifter, props, "status", "active")
        && !is_dropped_as_off(lifter, props, "enabled", "true")
    {
        props.approximate("description", "a key has no description");
        let user = Link(lifter.required_text(props, user));
        lifter.add(AccessKey { user }, &[("id", Id, First), ("secret", Secret, First)]);
    }
}

fn server_role(lifter: &mut Lifter, props: &mut Props) {
    if let Some(role) = lifter.link(props, "agency_name") {
        lifter.model.extend(lifter.origin, ServerRole { role: Some(role) });
    }
}
