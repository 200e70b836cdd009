//! Identities on Alibaba Cloud, which calls its service RAM.

use std::mem::take;

use super::merge::{Attachment, Item};
use super::policy::outline;
use super::write::{Writer, granted, name_of, trusted_service};
use super::{AccessKey, Grant, Group, Policy, Principal, Role, ServerRole, Trustee, User};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::engine::props::Props;
use crate::map::model::Attribute;
use crate::map::model::Attribute::{Id, Name, Secret, Status};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::block;
use crate::map::model::{Attributes, Each, Lifter, Link, LowerContext, Readers, Wanted, find};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub const ROS: Readers = &[
    ("ALIYUN::RAM::User", user),
    ("ALIYUN::RAM::Group", group),
    ("ALIYUN::RAM::Role", role),
    ("ALIYUN::RAM::AccessKey", access_key),
    ("ALIYUN::RAM::ManagedPolicy", managed_policy),
    ("ALIYUN::RAM::AttachPolicyToUser", |lifter, props| attachment(lifter, props, "UserName")),
    ("ALIYUN::RAM::AttachPolicyToGroup", |lifter, props| attachment(lifter, props, "GroupName")),
    ("ALIYUN::RAM::AttachPolicyToRole", |lifter, props| attachment(lifter, props, "RoleName")),
    ("ALIYUN::RAM::UserToGroupAddition", membership),
    ("ALIYUN::ECS::Instance", server_role),
    ("ALIYUN::ECS::InstanceGroup", server_role),
];

/// The prefixes of the actions of services that are not bound to a region.
const GLOBAL_SERVICES: [&str; 5] = ["oss", "ram", "sts", "cdn", "acs"];

fn principal(lifter: &mut Lifter, props: &mut Props, [name, description]: [&str; 2]) -> Principal {
    props.inert("DeletionForce", "its policies and members are removed before it");
    lifter.no_effect_if(props, "IgnoreExisting", &["false"]);
    let mut grants =
        lifter.records(props, "Policies", |lifter, props| Grant::Inline(policy(lifter, props).into()));
    let mut attached = props.nested("PolicyAttachments", &lifter.cx.env);
    grants.extend(lifter.each(attached.list("System")).into_iter().map(|name| name.map(Grant::Managed)));
    grants.extend(
        lifter.each(attached.list("Custom")).into_iter().map(|name| name.map(Link).map(Grant::Custom)),
    );
    Principal { name: lifter.text(props, name), description: lifter.text(props, description), grants }
}

fn policy(lifter: &mut Lifter, props: &mut Props) -> Policy {
    lifter.no_effect_if(props, "IgnoreExisting", &["false"]);
    let document = props.take("PolicyDocument").or_else(|| props.take("PolicyDocumentUnchecked"));
    let document = lifter.cx.env.simplify(document.unwrap_or(Expr::absent(props.span)));
    let text = outline(&document, &lifter.cx.env);
    let words = text
        .split([' ', '[', ','])
        .filter_map(|word| word.split_once(':'))
        .filter(|(_, rest)| !rest.is_empty());
    Policy {
        name: lifter.text(props, "PolicyName"),
        description: lifter.text(props, "Description"),
        is_global: words.into_iter().all(|(service, _)| GLOBAL_SERVICES.contains(&service)),
        document,
    }
}

pub fn attach(lifter: &mut Lifter, principal: Each<Expr>, item: Item, is_whole: bool) {
    let (origin, item) = (lifter.origin, principal.with(item));
    lifter.model.entries_mut().push(Attachment { origin, principal: Link(principal.item), item, is_whole });
}

fn user(lifter: &mut Lifter, props: &mut Props) {
    let mut principal = principal(lifter, props, ["UserName", "Comments"]);
    match principal.description {
        None => principal.description = lifter.text(props, "DisplayName"),
        Some(_) => props.lost("DisplayName", "a user has only a name and a description"),
    }
    let mut login = props.nested("LoginProfile", &lifter.cx.env);
    let mut password = lifter.text(&mut login, "Password");
    if lifter.may_differ(&mut login, "MFABindRequired", "false") {
        let message = "the user gets no console login, as nothing would make it bind a second factor";
        lifter.report(Code::Closed, login.span, message);
        password = None;
    }
    let must_change_password =
        password.as_ref().map(|_| lifter.switch(&mut login, "PasswordResetRequired", false));
    for group in lifter.each(props.list("Groups")) {
        attach(lifter, group, Item::Member(lifter.own_link("Ref")), false);
    }
    let user = User { principal, email: lifter.text(props, "Email"), password, must_change_password };
    lifter.add(user, &[("Ref", Name, First), ("UserName", Name, First), ("UserId", Id, First)]);
}

fn group(lifter: &mut Lifter, props: &mut Props) {
    let group = Group { principal: principal(lifter, props, ["GroupName", "Comments"]), users: Vec::new() };
    lifter.add(group, &[("Ref", Name, First), ("GroupName", Name, First)]);
}

fn role(lifter: &mut Lifter, props: &mut Props) {
    let Some(trustee) = trustee(lifter, props) else {
        let why = "it trusts no other account, and no service that has a counterpart, without a condition";
        return lifter.drop_resource(props, Code::DroppedResource, why);
    };
    lifter.no_effect_if(props, "MaxSessionDuration", &["3600"]);
    let role = Role { principal: principal(lifter, props, ["RoleName", "Description"]), trustee };
    lifter.add(
        role,
        &[
            ("Ref", Name, First),
            ("RoleName", Name, First),
            ("RoleId", Id, First),
            ("Arn", Attribute::Endpoint, First),
        ],
    );
}

/// The first that can be carried over of those who may take on a role. Other clouds allow only one.
fn trustee(lifter: &mut Lifter, props: &mut Props) -> Option<Trustee> {
    let mut trust = props.nested("AssumeRolePolicyDocument", &lifter.cx.env);
    trust.inert("Version", "there is only one");
    let (mut trusted, mut is_plain) = (Vec::new(), true);
    for mut statement in trust.items("Statement", &lifter.cx.env) {
        let props = &mut statement.props;
        props.inert("Action", "there is only one");
        let allows = props.take("Effect").is_some_and(|effect| effect.as_str() == Some("Allow"));
        is_plain &= allows
            && props.take("Condition").is_none()
            && statement.when.is_none()
            && statement.repeat.is_none();
        let mut principal = props.nested("Principal", &lifter.cx.env);
        for kind in ["Service", "RAM", "Federated"] {
            trusted.extend(lifter.each(principal.list(kind)).into_iter().map(|one| (kind, one)));
        }
    }
    let read = |(kind, one): &(&str, Each<Expr>)| match *kind {
        _ if !one.is_certain() => None,
        "Service" => {
            Cloud::Alibaba.values("trusted_services")?.get(one.item.as_str()?)?.as_str().map(Trustee::Service)
        }
        "RAM" => {
            let is_own = lifter.cx.env.any_deep(&one.item, |part| matches!(part.kind, Kind::Context(_)));
            let is_account = outline(&one.item, &lifter.cx.env).ends_with(":root");
            (is_account && !is_own).then(|| Trustee::Account(one.item.clone()))
        }
        _ => None,
    };
    let (position, trustee) =
        trusted.iter().enumerate().find_map(|(at, one)| Some((at, read(one)?))).filter(|_| is_plain)?;
    trusted.remove(position);
    for (_, other) in trusted {
        lifter.report(
            Code::Closed,
            other.item.span,
            "this may no longer take on the role, which trusts only one",
        );
    }
    Some(trustee)
}

fn access_key(lifter: &mut Lifter, props: &mut Props) {
    let key = AccessKey { user: Link(lifter.required_text(props, "UserName")) };
    let exports = &[
        ("Ref", Id, First),
        ("AccessKeyId", Id, First),
        ("AccessKeySecret", Secret, First),
        ("Status", Status, First),
    ];
    lifter.add(key, exports);
}

fn managed_policy(lifter: &mut Lifter, props: &mut Props) {
    for name in ["Users", "Groups", "Roles"] {
        for principal in lifter.each(props.list(name)) {
            attach(lifter, principal, Item::Grant(Grant::Custom(lifter.own_link("Ref"))), false);
        }
    }
    let policy = policy(lifter, props);
    lifter.add(policy, &[("Ref", Name, First), ("PolicyName", Name, First)]);
}

fn attachment(lifter: &mut Lifter, props: &mut Props, principal: &str) {
    let [principal, policy, kind] =
        [principal, "PolicyName", "PolicyType"].map(|name| lifter.required_text(props, name));
    let grant = match lifter.is_among(kind, &["Custom"], &["System"]).as_bool() {
        Some(true) => Grant::Custom(Link(policy)),
        _ => Grant::Managed(policy),
    };
    attach(lifter, Each::one(principal), Item::Grant(grant), true);
}

fn membership(lifter: &mut Lifter, props: &mut Props) {
    let group = lifter.required_text(props, "GroupName");
    let users = lifter.each(props.list("Users"));
    if users.is_empty() {
        lifter.drop_resource(props, Code::DroppedResource, "it names no user");
    }
    for user in users {
        attach(lifter, user.with(group.clone()), Item::Member(Link(user.item)), true);
    }
}

fn server_role(lifter: &mut Lifter, props: &mut Props) {
    if let Some(role) = lifter.link(props, "RamRoleName") {
        lifter.model.extend(lifter.origin, ServerRole { role: Some(role) });
    }
}

impl Writer for Alibaba {
    fn user(&self, user: &mut User, out: &mut LowerContext) -> Option<Attributes> {
        let mut draft = begin("User", "Comments", &mut user.principal, out);
        draft.set("Email", user.email.take());
        let login =
            [("Password", user.password.take()), ("PasswordResetRequired", user.must_change_password.take())];
        let [(_, password), (_, must_change)] = login.clone();
        if is_ros(out) && password.is_some() {
            draft.set("LoginProfile", block(login, out));
        }
        let attributes = draft.emit_with(&[(Name, "UserName"), (Id, "UserId")], out);
        if let Some(password) = password.filter(|_| !is_ros(out)) {
            let out = &mut out.part("login", out.cx.env.is_given(&password));
            let mut login = out.begin("alicloud_ram_login_profile");
            login.set("user_name", find(&attributes, Name));
            login.set("password", password);
            login.set("password_reset_required", must_change);
            out.emit(login);
        }
        attach_all("User", &mut user.principal, &attributes, out);
        Some(attributes)
    }

    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes {
        let attributes = begin("Group", "Comments", &mut group.principal, out)
            .emit_with(&[(Name, "GroupName"), (Id, "GroupName")], out);
        attach_all("Group", &mut group.principal, &attributes, out);
        for user in take(&mut group.users) {
            let out = &mut out.item(&format!("member {}", out.role_for(&user.item)), &user);
            let (mut draft, name) =
                (Draft::begin("ALIYUN::RAM::UserToGroupAddition", out), name_of(&user.item, "user", out));
            draft.set("GroupName", find(&attributes, Name));
            draft.set_either(
                ["Users", "user_name"],
                if is_ros(out) { Expr::list([name], out.span()) } else { name },
            );
            draft.emit(out);
        }
        attributes
    }

    fn role(&self, role: &mut Role, out: &mut LowerContext) -> Option<Attributes> {
        let (kind, trusted) = match &role.trustee {
            Trustee::Service(service) => ("Service", trusted_service(service, out)?),
            Trustee::Account(account) => {
                ("RAM", out.supplied(account.clone(), &Wanted::required("ARN of the trusted account")))
            }
        };
        let span = out.span();
        let principal = Expr::record([(kind, Expr::list([trusted], span))], span);
        let statement = [
            ("Effect", out.literal("Allow")),
            ("Action", out.literal("sts:AssumeRole")),
            ("Principal", principal),
        ];
        let trust =
            [("Version", out.literal("1")), ("Statement", Expr::list([Expr::record(statement, span)], span))];
        let mut draft = begin("Role", "Description", &mut role.principal, out);
        let trust = Expr::record(trust, span);
        draft.set("AssumeRolePolicyDocument", if is_ros(out) { trust } else { trust.apply(Op::JsonEncode) });
        let attributes = draft.emit_with(&[(Name, "RoleName"), (Id, "RoleId")], out);
        attach_all("Role", &mut role.principal, &attributes, out);
        Some(attributes)
    }

    fn access_key(&self, user: Link, out: &mut LowerContext) -> Option<Attributes> {
        let mut key = Draft::begin("ALIYUN::RAM::AccessKey", out);
        key.set("UserName", name_of(&user, "user", out));
        Some(key.emit_with(&[(Id, "AccessKeyId"), (Secret, "AccessKeySecret")], out))
    }

    fn policy(&self, policy: &mut Policy, out: &mut LowerContext) -> Option<Attributes> {
        let mut draft = Draft::begin("ALIYUN::RAM::ManagedPolicy", out);
        draft.set(
            "PolicyName",
            names::required(policy.name.take(), &NameLimit { punctuation: "-", length: 128 }, out),
        );
        draft.set("Description", policy.description.take());
        let document = policy.take_document(out).apply(Op::JsonDecode);
        draft.set(
            "PolicyDocumentUnchecked",
            if is_ros(out) { document } else { document.apply(Op::JsonEncode) },
        );
        Some(draft.emit_with(&[(Name, "PolicyName"), (Id, "PolicyName")], out))
    }

    fn server_role(&self, target: Vocabulary) -> Option<&'static str> {
        Some(if target == Vocabulary::Ros { "RamRoleName" } else { "role_name" })
    }
}

/// `kind` is "User", "Group" or "Role".
fn begin(kind: &str, description: &str, principal: &mut Principal, out: &mut LowerContext) -> Draft {
    let mut draft = Draft::begin(&format!("ALIYUN::RAM::{kind}"), out);
    draft.set(
        &format!("{kind}Name"),
        names::required(principal.name.take(), &NameLimit { punctuation: ".-", length: 64 }, out),
    );
    draft.set(description, principal.description.take());
    draft
}

fn attach_all(kind: &str, principal: &mut Principal, attributes: &Attributes, out: &mut LowerContext) {
    for (role, grant) in granted(&mut principal.grants, out) {
        let out = &mut out.item(&role, &grant);
        let mut draft = Draft::begin(&format!("ALIYUN::RAM::AttachPolicyTo{kind}"), out);
        draft.set(&format!("{kind}Name"), find(attributes, Name));
        draft.set("PolicyName", grant.item.name(out));
        draft.set_value("PolicyType", grant.item.kind());
        draft.emit(out);
    }
}
