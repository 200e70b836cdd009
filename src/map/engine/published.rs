//! What a rule records for the second phase: the expression for each attribute of a source resource.

use super::selection::selected_index;
use ecow::EcoString;

use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Kind, Resource, ResourceId};
use crate::source::Span;
use crate::value::Value;

/// The attributes of one copy of a source resource.
pub type AttributeMap = HashMap<EcoString, Expr>;

/// Has an entry for each source resource that was converted.
pub type Published = IndexMap<ResourceId, AttributeMap>;

/// A handle on a resource of the result, for referring to its attributes.
#[derive(Clone, Debug)]
pub struct EmittedResource {
    pub id: ResourceId,
    pub(super) span: Span,
    /// The copy that belongs to the current copy of the source, and to the current repetition.
    pub(super) copy: Option<Expr>,
    /// Whether there is such a copy, where only some were [selected](super::selection).
    is_selected: Option<Expr>,
}

impl EmittedResource {
    pub(super) fn new(id: ResourceId, resource: &Resource) -> Self {
        let span = resource.span;
        Self { id, span, copy: resource.count.as_ref().map(|_| Kind::CopyIndex.at(span)), is_selected: None }
    }

    pub(super) fn selected_by(self, test: Option<Expr>) -> Self {
        Self { copy: test.as_ref().map(selected_index).or(self.copy), is_selected: test, ..self }
    }

    /// The handle for the copy with the number `index`.
    pub(super) fn at_copy(self, index: &Expr) -> Self {
        let at_index = |expr: Expr| expr.substitute(&Kind::CopyIndex, index);
        Self { copy: self.copy.map(at_index), is_selected: self.is_selected.map(at_index), ..self }
    }

    /// A reference to an attribute, by a path such as `zones.0.id`. For a repeated resource it is valid only
    /// within the same `Repeat`: in another resource emitted with it, or in its `collect`.
    pub fn attribute(&self, path: &str) -> Expr {
        let mut steps = path.split('.');
        let attribute = Expr::attribute(self.id, steps.next().unwrap_or(path), self.copy.clone(), self.span);
        let value = steps
            .fold(attribute, |owner, step| owner.index(step.parse::<i64>().map_or(step.into(), Value::from)));
        self.is_selected.iter().fold(value, |value, test| test.clone().choose(value, Expr::null(self.span)))
    }
}
