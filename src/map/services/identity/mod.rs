//! Identities: users, groups, roles and access keys, and the policies that they have.
//!
//! Permissions are never guessed. A managed policy is replaced only by one that the catalog knows to grant
//! no more. The text of any other policy is an input of the result.

mod alibaba;
mod baidu;
mod huawei;
mod merge;
mod policy;
mod terraform;
mod write;

use crate::ir::{Expr, Resource, ResourceId};
use crate::map::model::{
    Attribute, Attributes, Concept, Each, Extension, Link, LowerContext, Model, ModelPart, Phase, Service,
    Unwritten, fields,
};
use crate::route::{Cloud, Vocabulary};
pub use write::name_of;

use policy::Policy;
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Merge, merge::attachments)],
};

/// What users, groups and roles have in common.
struct Principal {
    name: Option<Expr>,
    description: Option<Expr>,
    grants: Vec<Each<Grant>>,
}

fields!(Principal { name: "a name", description: "a description", grants: "a permission" });

impl Principal {
    fn of(id: ResourceId, model: &mut Model) -> Option<&mut Self> {
        let node = model.node_mut(id)?;
        if node.is::<User>() {
            node.get_mut::<User>().map(|user| &mut user.principal)
        } else if node.is::<Group>() {
            node.get_mut::<Group>().map(|group| &mut group.principal)
        } else {
            node.get_mut::<Role>().map(|role| &mut role.principal)
        }
    }
}

/// A policy that a principal has.
#[derive(Clone)]
enum Grant {
    /// One that the cloud provides. A pass replaces its name with the target's.
    Managed(Expr),
    Custom(Link),
    /// One that only this principal has.
    Inline(Box<Policy>),
}

impl ModelPart for Grant {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        match self {
            Self::Managed(name) | Self::Custom(Link(name)) => name.find_unwritten(what, unwritten),
            Self::Inline(policy) => {
                unwritten.add(what, policy.document.span);
                policy.name.find_unwritten("the name of a policy", unwritten);
                policy.description.find_unwritten("the description of a policy", unwritten);
            }
        }
    }
}

/// A person or a program.
struct User {
    principal: Principal,
    email: Option<Expr>,
    /// For the console. Without it the user has only access keys.
    password: Option<Expr>,
    must_change_password: Option<Expr>,
}

fields!(User {
    principal,
    email: "an email address",
    password: "a console login",
    must_change_password: "a forced change of the password" unless false,
});

impl Concept for User {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.user(self, out)
    }
}

struct Group {
    principal: Principal,
    users: Vec<Each<Link>>,
}

fields!(Group { principal, users: "a member of a group" });

impl Concept for Group {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.group(self, out))
    }
}

/// An identity that a service or another account may take on.
struct Role {
    principal: Principal,
    trustee: Trustee,
}

enum Trustee {
    /// By its neutral name in the `trusted_services` tables of the catalog.
    Service(&'static str),
    Account(Expr),
}

fields!(Role { principal } except { trustee });

impl Concept for Role {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.role(self, out)
    }
}

struct AccessKey {
    user: Link,
}

fields!(AccessKey {} except { user });

impl Concept for AccessKey {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let mut attributes = writer(out.cx.target)?.access_key(self.user.take(), out)?;
        attributes.push((Attribute::Status, out.literal("Active")));
        Some(attributes)
    }
}

impl Concept for Policy {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.policy(self, out)
    }
}

/// The role whose credentials a server gets from its metadata service.
struct ServerRole {
    role: Option<Link>,
}

fields!(ServerRole { role: "the role of a server" });

impl Extension for ServerRole {
    fn apply(&mut self, server: &mut Resource, out: &mut LowerContext) {
        if let Some(argument) = writer(out.cx.target).and_then(|writer| writer.server_role(out.cx.target)) {
            server.set(argument, self.role.take().map(|role| write::name_of(&role, "role", out)));
        }
    }
}
