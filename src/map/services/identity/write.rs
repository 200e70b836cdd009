//! What writing identities takes on every target.

use std::mem::take;

use super::{Grant, Group, Policy, Role, User};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::Concept;
use crate::map::model::{Attribute, Attributes, Each, Link, LowerContext, Wanted};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes;

    fn user(&self, _: &mut User, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn role(&self, _: &mut Role, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn access_key(&self, _user: Link, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn policy(&self, _: &mut Policy, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    /// The argument by which a server names its role.
    fn server_role(&self, _target: Vocabulary) -> Option<&'static str> {
        None
    }
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

/// The name of the identity or policy that `link` refers to. `kind` says which it is.
pub fn name_of(link: &Link, kind: &str, out: &mut LowerContext) -> Expr {
    out.read(link, Attribute::Name, &|link, out| out.supplied(link.0, &Wanted::new(format!("{kind} name"))))
}

/// Like [`name_of`], for its id.
pub fn id_of(link: &Link, kind: &str, out: &mut LowerContext) -> Expr {
    out.read(link, Attribute::Id, &|link, out| out.required_id(Some(link), kind))
}

/// A grant whose policy exists.
pub enum Granted {
    Managed(Expr),
    Custom(Link),
}

impl Granted {
    pub fn name(&self, out: &mut LowerContext) -> Expr {
        match self {
            Self::Managed(name) => name.clone(),
            Self::Custom(policy) => name_of(policy, "policy", out),
        }
    }

    /// "System" or "Custom", as both Alibaba and Baidu say.
    pub fn kind(&self) -> &'static str {
        if matches!(self, Self::Managed(_)) { "System" } else { "Custom" }
    }
}

/// Takes `grants`, and emits the inline policies among them. Each comes with a role for its resources.
pub fn granted(grants: &mut Vec<Each<Grant>>, out: &mut LowerContext) -> Vec<(String, Each<Granted>)> {
    let mut all = Vec::new();
    for each in take(grants) {
        let (role, granted) = match each.item.clone() {
            Grant::Managed(name) => {
                (name.as_str().unwrap_or_default().to_owned(), Some(Granted::Managed(name)))
            }
            Grant::Custom(policy) => (out.role_for(&policy), Some(Granted::Custom(policy))),
            Grant::Inline(mut policy) => {
                let role = policy.name.as_ref().and_then(Expr::as_str).unwrap_or("policy").to_owned();
                let attributes = policy.write(&mut out.item(&role, &each));
                let link = attributes
                    .and_then(|attributes| out.state.attributes.record_part(attributes, &out.cx.env));
                (role, link.map(Granted::Custom))
            }
        };
        all.extend(granted.map(|granted| (format!("{role} grant"), each.with(granted))));
    }
    all
}

/// The target's name for a service that a role trusts.
pub fn trusted_service(meaning: &str, out: &LowerContext) -> Option<Expr> {
    let services = out.cx.target.cloud().values("trusted_services")?;
    let (name, _) = services.iter().find(|(_, other)| other.as_str() == Some(meaning))?;
    Some(out.literal(name.as_str()))
}
