//! The name, description and tags that most resources have.

use super::fields::fields;
use crate::ir::Expr;

/// The descriptive fields of a resource, which do not affect how it works.
#[derive(Clone, Default)]
pub struct Labels {
    pub name: Option<Expr>,
    pub description: Option<Expr>,
    /// A map of strings.
    pub tags: Option<Expr>,
}

fields!(Labels { name: "a name", description: "a description", tags: "tags" });

impl Labels {
    pub fn take(&mut self) -> Self {
        std::mem::take(self)
    }
}
