//! References from one resource to another, by id.

use super::fields::{ModelPart, Unwritten};
use crate::ir::{Expr, Kind, Reference, ResourceId};
use crate::map::blanks::unconverted;
use crate::map::engine::Mapper;
use crate::pass::Env;

/// The id of a resource, or a list of ids.
///
/// An id from outside the stack means nothing on another cloud. So a writer passes a link through
/// [`LowerContext::id`](super::LowerContext::id), which puts an input in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Link(pub Expr);

impl Link {
    pub fn take(&mut self) -> Self {
        Self(self.0.take())
    }

    /// The resources of the stack that it may name.
    pub fn targets(&self, env: &Env) -> Vec<ResourceId> {
        env.resources_in(&self.0)
    }

    /// The attribute that it reads, if it is a plain reference to one.
    pub fn reference<'a>(&'a self, env: &'a Env) -> Option<&'a Reference> {
        match &unconverted(&self.0, env).kind {
            Kind::Attribute(reference) => Some(reference),
            _ => None,
        }
    }

    /// Whether it may name something that cannot be created before `earlier`.
    pub fn waits_for(&self, earlier: ResourceId, cx: &Mapper) -> bool {
        self.targets(&cx.env).into_iter().any(|id| cx.waits_for(id, earlier))
    }

    /// Whether the two may have a resource in common.
    pub fn may_meet(&self, other: &Self, env: &Env) -> bool {
        let theirs = other.targets(env);
        self.targets(env).iter().any(|target| theirs.contains(target))
            || self.may_be_outside(env) && other.may_be_outside(env)
    }

    pub fn may_be_outside(&self, env: &Env) -> bool {
        let parts = self.0.as_fixed_list().unwrap_or(std::slice::from_ref(&self.0));
        parts.iter().any(|part| !matches!(unconverted(part, env).kind, Kind::Attribute(_)))
    }

    /// Whether the two name the same resource in every deployment.
    pub fn is_same(&self, other: &Self, env: &Env) -> bool {
        match (self.reference(env), other.reference(env)) {
            (Some(ours), Some(theirs)) => ours.resource == theirs.resource && ours.copy == theirs.copy,
            _ => self == other,
        }
    }
}

/// Whether a value can be copied to another resource: it depends on no copy index and on no resource.
pub fn is_portable(value: &Expr, env: &Env) -> bool {
    !value.is_nothing()
        && !env.varies_by_copy(value)
        && !env.any_deep(value, |node| matches!(node.kind, Kind::Attribute(_)))
}

impl ModelPart for Link {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        self.0.find_unwritten(what, unwritten);
    }
}
