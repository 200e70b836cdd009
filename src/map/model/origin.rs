//! Where a node comes from.

use ecow::{EcoString, eco_format};

use super::link::Link;
use crate::collections::IndexMap;
use crate::ir::{Dependency, Expr, Kind, Resource, ResourceId};
use crate::map::blanks::Filled;
use crate::pass::Env;
use crate::pass::eval::Depth;
use crate::source::Span;

/// All that the model keeps of a source resource beside its concept: no type and no property.
pub struct Origin {
    pub id: ResourceId,
    pub name: EcoString,
    pub span: Span,
    pub condition: Option<Expr>,
    pub count: Option<Expr>,
    pub depends_on: Vec<Dependency>,
    pub retain: Option<Expr>,
    /// The resources that it reads or depends on.
    pub needs: Vec<ResourceId>,
}

/// One for each resource of the source, in their order, whether or not it has a node.
pub type Origins = IndexMap<ResourceId, Origin>;

impl Origin {
    pub fn of(id: ResourceId, source: &Resource, env: &Env) -> Self {
        Self {
            id,
            name: source.name.clone(),
            span: source.span,
            condition: source.condition.clone(),
            count: source.count.clone(),
            depends_on: source.depends_on.clone(),
            retain: source.retain.clone(),
            needs: env.referenced(source),
        }
    }

    /// A target resource with its condition, count, dependencies and retention. `role` names a secondary
    /// resource, as in "rule"; the main one has none.
    pub fn begin(&self, type_name: &str, role: &str) -> Resource {
        let name = if role.is_empty() { self.name.clone() } else { eco_format!("{} {role}", self.name) };
        Resource {
            origin: Some(self.id),
            condition: self.condition.clone(),
            count: self.count.clone(),
            depends_on: self.depends_on.clone(),
            retain: self.retain.clone(),
            ..Resource::new(name, type_name, self.span)
        }
    }

    /// The condition under which it is created.
    pub fn exists(&self) -> Expr {
        self.condition.clone().unwrap_or(Expr::literal(true, self.span))
    }

    /// Whether every deployment has it exactly once.
    pub fn is_certain(&self) -> bool {
        self.condition.is_none() && self.count.is_none()
    }

    /// Simplifies an expression of this resource, in which its condition is true.
    pub fn simplify(&self, expr: Expr, env: &Env) -> Expr {
        env.evaluator(Depth::Simplify).within(&self.begin("", "")).reduce(expr)
    }

    /// Splits the `tests` of one of its access rules by when they are known.
    pub fn filled(&self, tests: impl IntoIterator<Item = Expr>, env: &Env) -> Filled {
        Filled::of(tests, &self.begin("", ""), env)
    }

    /// A link to it by one of its attributes; to its current copy, if it has a count.
    pub fn link(&self, attribute: &str, span: Span) -> Link {
        let copy = self.count.as_ref().map(|_| Kind::CopyIndex.at(span));
        Link(Expr::attribute(self.id, attribute, copy, span))
    }
}
