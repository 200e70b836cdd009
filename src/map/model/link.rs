//! Ids of resources, which no other cloud knows unless the stack creates them.

use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Op, Reference, ResourceId};
use crate::pass::Env;

/// The id of a resource, or a list of ids: of the stack's own resources, or of others.
#[derive(Clone, Debug, PartialEq)]
pub struct Link(pub Expr);

impl Link {
    /// The resources of the stack that it may name.
    pub fn targets(&self, env: &Env) -> Vec<ResourceId> {
        let mut targets = Vec::new();
        env.walk_deep(&self.0, &mut |node| {
            if let Kind::Attribute(reference) = &node.kind {
                targets.push(reference.resource);
            }
        });
        targets
    }

    /// The reference that it is, if it is nothing else.
    pub fn reference<'a>(&'a self, env: &'a Env) -> Option<&'a Reference> {
        match &unconverted(&self.0, env).kind {
            Kind::Attribute(reference) => Some(reference),
            _ => None,
        }
    }

    /// Whether the two may have a resource in common.
    pub fn may_meet(&self, other: &Self, env: &Env) -> bool {
        let theirs = other.targets(env);
        self.targets(env).iter().any(|target| theirs.contains(target))
            || self.may_be_outside(env) && other.may_be_outside(env)
    }

    fn may_be_outside(&self, env: &Env) -> bool {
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

/// Items filed under links, to find those that [may meet](Link::may_meet) another without trying each.
pub struct LinkIndex<T> {
    by_target: HashMap<ResourceId, Vec<T>>,
    outside: Vec<T>,
}

impl<T> Default for LinkIndex<T> {
    fn default() -> Self {
        Self { by_target: HashMap::default(), outside: Vec::new() }
    }
}

impl<T: Clone> LinkIndex<T> {
    pub fn insert(&mut self, link: &Link, item: T, env: &Env) {
        for target in link.targets(env) {
            self.by_target.entry(target).or_default().push(item.clone());
        }
        self.outside.extend(link.may_be_outside(env).then_some(item));
    }

    /// The items whose link may name `target`, in the order of their filing.
    pub fn naming(&self, target: ResourceId) -> &[T] {
        self.by_target.get(&target).map_or(&[], Vec::as_slice)
    }

    /// An item may come more than once.
    pub fn meeting<'a>(&'a self, link: &Link, env: &Env) -> impl Iterator<Item = &'a T> + use<'a, T> {
        let outside = if link.may_be_outside(env) { &self.outside[..] } else { &[] };
        link.targets(env).into_iter().flat_map(|target| self.naming(target)).chain(outside)
    }
}

pub(super) fn unconverted<'a>(expr: &'a Expr, env: &'a Env) -> &'a Expr {
    let expr = env.resolve(expr);
    expr.as_call(Op::ToString).map_or(expr, |args| unconverted(&args[0], env))
}
