//! Identities on Huawei Cloud. A role is an agency there, and a user has permissions only through a group.

use super::write::{Granted, Writer, granted, id_of, trusted_service};
use super::{Grant, Group, Policy, Principal, Role, Trustee, User};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::aos::Aos;
use crate::map::clouds::aos::ID_AND_NAME;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::clouds::passwords::{PasswordLimit, limited_password};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name, Secret};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, Lifter, Link, LowerContext, Readers, Wanted};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub const AOS: Readers = &[("HuaweiCloud.IAM.UserGroup", group), ("HuaweiCloud.IAM.Agency", agency)];

const USER_NAME: NameLimit = NameLimit { punctuation: "_-", length: 32 };
const NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };
const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#$%^&*()_+-=[]{}:;,./?", needs_each_kind: false };
/// The provider gives a key's secret as an attribute only if it cannot write it to a file.
const NO_FILE: &str = "/dev/null/none";

fn principal(lifter: &mut Lifter, props: &mut Props) -> Principal {
    let grants = lifter.records(props, "roles", |lifter, props| {
        props.inert("projectId", "the permission is not carried over");
        Grant::Managed(lifter.required_text(props, "roleId"))
    });
    Principal { name: lifter.text(props, "name"), description: lifter.text(props, "description"), grants }
}

fn group(lifter: &mut Lifter, props: &mut Props) {
    let group = Group { principal: principal(lifter, props), users: Vec::new() };
    lifter.add(group, &[("refID", Id, First), ("refName", Name, First)]);
}

fn agency(lifter: &mut Lifter, props: &mut Props) {
    let trusted = lifter.required_text(props, "trustDomainName");
    let service =
        trusted.as_str().and_then(|name| Cloud::Huawei.values("trusted_services")?.get(name)?.as_str());
    let role = Role {
        trustee: service.map_or(Trustee::Account(trusted), Trustee::Service),
        principal: principal(lifter, props),
    };
    lifter.add(role, &[("refID", Id, First), ("refName", Name, First)]);
}

fn begin(type_name: &str, principal: &mut Principal, limit: &NameLimit, out: &mut LowerContext) -> Resource {
    let mut resource = out.begin(type_name);
    resource.set("name", names::required(principal.name.take(), limit, out));
    resource.set("description", principal.description.take());
    resource
}

fn trusted(trustee: &Trustee, out: &mut LowerContext) -> Option<Expr> {
    match trustee {
        Trustee::Service(service) => trusted_service(service, out),
        Trustee::Account(account) => {
            Some(out.input(account, &Wanted::required("name of the trusted account"), None))
        }
    }
}

impl Writer for Huaweicloud {
    fn user(&self, user: &mut User, out: &mut LowerContext) -> Option<Attributes> {
        let mut resource = begin("huaweicloud_identity_user", &mut user.principal, &USER_NAME, out);
        resource.set("email", user.email.take());
        let password = limited_password(user.password.take(), &PASSWORD, out);
        let has_login =
            password.as_ref().map_or(out.literal(false), |password| out.cx.env.is_given(password));
        resource.set("access_type", word(&has_login, "default", "programmatic"));
        resource.set("password", password);
        resource.set("pwd_reset", user.must_change_password.take().unwrap_or(out.literal(false)));
        let emitted = out.emit(resource);
        if !user.principal.grants.is_empty() {
            let group = {
                let out = &mut out.part("group", out.literal(true));
                let mut group = out.begin("huaweicloud_identity_group");
                group.set("name", out.literal("user-").with(Op::Concat, [emitted.attribute("name")]));
                out.emit(group).attribute("id")
            };
            add_members(group.clone(), Expr::list([emitted.attribute("id")], out.span()), out);
            assign(&mut user.principal, group, out);
        }
        Some(vec![(Id, emitted.attribute("id")), (Name, emitted.attribute("name"))])
    }

    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes {
        let resource = begin("huaweicloud_identity_group", &mut group.principal, &NAME, out);
        let emitted = out.emit(resource);
        let users = group.users.drain(..).map(|user| user.map(|user| id_of(&user, "user", out)));
        if let Some(users) = Each::joined(users) {
            add_members(emitted.attribute("id"), users, out);
        }
        assign(&mut group.principal, emitted.attribute("id"), out);
        vec![(Id, emitted.attribute("id")), (Name, emitted.attribute("name"))]
    }

    fn role(&self, role: &mut Role, out: &mut LowerContext) -> Option<Attributes> {
        let mut agency = begin("huaweicloud_identity_agency", &mut role.principal, &NAME, out);
        let is_service = matches!(role.trustee, Trustee::Service(_));
        agency.set(
            if is_service { "delegated_service_name" } else { "delegated_domain_name" },
            trusted(&role.trustee, out)?,
        );
        let grants = granted(&mut role.principal.grants, out).into_iter();
        agency.set(
            "all_resources_roles",
            Each::joined(grants.map(|(_, grant)| grant.map(|grant| grant.name(out)))),
        );
        Some(out.emit_with(agency, &[(Id, "id"), (Name, "name")]))
    }

    fn access_key(&self, user: Link, out: &mut LowerContext) -> Option<Attributes> {
        let mut key = out.begin("huaweicloud_identity_access_key");
        key.set("user_id", id_of(&user, "user", out));
        key.set_value("secret_file", NO_FILE);
        let message = "the secret is kept in the state and in no file, of which the provider warns at apply";
        out.report(Code::Equivalent, out.span(), message);
        Some(out.emit_with(key, &[(Id, "id"), (Secret, "secret")]))
    }

    fn policy(&self, policy: &mut Policy, out: &mut LowerContext) -> Option<Attributes> {
        let mut role = out.begin("huaweicloud_identity_role");
        let name = names::required(policy.name.take(), &NAME, out);
        role.set("name", name.clone());
        role.set(
            "description",
            policy.description.take().into_iter().fold(name, |name, given| given.or_else(name)),
        );
        role.set_value("type", if policy.is_global { "AX" } else { "XA" });
        role.set("policy", policy.take_document(out));
        Some(out.emit_with(role, &[(Id, "id"), (Name, "name")]))
    }

    fn server_role(&self, _: Vocabulary) -> Option<&'static str> {
        Some("agency_name")
    }
}

fn add_members(group: Expr, users: Expr, out: &mut LowerContext) {
    let out = &mut out.part("members", users.clone().is_empty().not());
    let mut membership = out.begin("huaweicloud_identity_group_membership");
    membership.set("group", group);
    membership.set("users", users);
    out.emit(membership);
}

/// Gives `group` the policies of `principal`, for all projects.
fn assign(principal: &mut Principal, group: Expr, out: &mut LowerContext) {
    for (role, grant) in granted(&mut principal.grants, out) {
        let out = &mut out.item(&role, &grant);
        let id = match &grant.item {
            Granted::Custom(policy) => id_of(policy, "policy", out),
            Granted::Managed(name) => {
                let mut query = Resource::new(
                    name.as_str().unwrap_or("policy"),
                    "data.huaweicloud_identity_role",
                    name.span,
                );
                query.set("display_name", name.clone());
                out.cx.shared(query).attribute("id")
            }
        };
        let mut assignment = out.begin("huaweicloud_identity_group_role_assignment");
        assignment.set("group_id", group.clone());
        assignment.set("role_id", id);
        assignment.set_value("project_id", "all");
        out.emit(assignment);
    }
}

/// AOS names a policy by an id that differs between sites, and has no type for one of the stack's own. So
/// it grants nothing.
impl Writer for Aos {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes {
        let limit = NameLimit { punctuation: "-", ..NAME };
        let mut node = begin("HuaweiCloud.IAM.UserGroup", &mut group.principal, &limit, out);
        node.set("roles", Expr::list([], out.span()));
        out.emit_with(node, ID_AND_NAME)
    }

    fn role(&self, role: &mut Role, out: &mut LowerContext) -> Option<Attributes> {
        let mut node = begin("HuaweiCloud.IAM.Agency", &mut role.principal, &NAME, out);
        node.set("trustDomainName", trusted(&role.trustee, out)?);
        node.set("roles", Expr::list([], out.span()));
        Some(out.emit_with(node, ID_AND_NAME))
    }
}
