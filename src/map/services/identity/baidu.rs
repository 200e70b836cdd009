//! Identities on Baidu AI Cloud. Its provider has no roles, and no console logins.

use super::write::{Writer, granted, name_of};
use super::{Group, Policy, Principal, User};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::model::Attribute::{Id, Name, Secret};
use crate::map::model::{Attributes, Each, Link, LowerContext, find};

const NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };

impl Writer for Baiducloud {
    fn user(&self, user: &mut User, out: &mut LowerContext) -> Option<Attributes> {
        Some(principal("user", &mut user.principal, out))
    }

    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes {
        let attributes = principal("group", &mut group.principal, out);
        if let Some(users) =
            Each::joined(group.users.drain(..).map(|user| user.map(|user| name_of(&user, "user", out))))
        {
            let out = &mut out.part("members", users.clone().is_empty().not());
            let mut membership = out.begin("baiducloud_iam_group_membership");
            membership.set("group", find(&attributes, Name));
            membership.set("users", users);
            out.emit(membership);
        }
        attributes
    }

    fn access_key(&self, user: Link, out: &mut LowerContext) -> Option<Attributes> {
        let mut key = out.begin("baiducloud_iam_access_key");
        key.set("username", name_of(&user, "user", out));
        Some(out.emit_with(key, &[(Id, "id"), (Secret, "secret")]))
    }

    fn policy(&self, policy: &mut Policy, out: &mut LowerContext) -> Option<Attributes> {
        let mut resource = out.begin("baiducloud_iam_policy");
        resource.set("name", names::required(policy.name.take(), &NAME, out));
        resource.set("description", policy.description.take());
        resource.set("document", policy.take_document(out));
        Some(out.emit_with(resource, &[(Id, "unique_id"), (Name, "name")]))
    }
}

/// `kind` is "user" or "group".
fn principal(kind: &str, principal: &mut Principal, out: &mut LowerContext) -> Attributes {
    let [own, attachment] = match kind {
        "user" => ["baiducloud_iam_user", "baiducloud_iam_user_policy_attachment"],
        _ => ["baiducloud_iam_group", "baiducloud_iam_group_policy_attachment"],
    };
    let mut resource = out.begin(own);
    resource.set("name", names::required(principal.name.take(), &NAME, out));
    resource.set("description", principal.description.take());
    let attributes = out.emit_with(resource, &[(Id, "unique_id"), (Name, "name")]);
    for (role, grant) in granted(&mut principal.grants, out) {
        let out = &mut out.item(&role, &grant);
        let mut attachment = out.begin(attachment);
        attachment.set(kind, find(&attributes, Name));
        attachment.set("policy", grant.item.name(out));
        attachment.set_value("policy_type", grant.item.kind());
        out.emit(attachment);
    }
    attributes
}
