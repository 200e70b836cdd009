//! The source resources that fixing a parameter switches off.
//!
//! By the time a parameter is fixed, a resource may be a rule within a group, or a step of a script.
//! Only the source's own conditions can still tell which of its resources are gone.

use ecow::EcoString;

use crate::collections::HashSet;
use crate::ir::{Expr, ParameterId, Resource, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::source::Span;

pub struct Switches {
    env: Env,
    conditional: Vec<Conditional>,
}

struct Conditional {
    name: EcoString,
    span: Span,
    condition: Expr,
    properties: Vec<(EcoString, Span)>,
}

impl Conditional {
    fn of(resource: &Resource) -> Option<Self> {
        let Resource { name, span, condition, properties, .. } = resource;
        Some(Self {
            condition: condition.clone()?,
            name: name.clone(),
            span: *span,
            properties: properties.iter().map(|(name, value)| (name.clone(), value.span)).collect(),
        })
    }
}

impl Switches {
    /// `None` if no resource has a condition.
    pub fn of(source: &Stack) -> Option<Self> {
        let conditional: Vec<_> = source.resources.values().filter_map(Conditional::of).collect();
        (!conditional.is_empty()).then(|| Self { env: Env::new(source), conditional })
    }

    /// The spans of the resources that the `fixed` parameters switch off, and a note on each of their properties.
    pub fn switched_off(mut self, fixed: &[ParameterId]) -> (HashSet<Span>, Diagnostics) {
        fixed.iter().for_each(|id| self.env.fix_at_default(*id));
        self.conditional.retain(|resource| self.env.constant(&resource.condition) == Some(false.into()));
        let mut diagnostics = Diagnostics::default();
        for Conditional { name, properties, .. } in &self.conditional {
            for (property, span) in properties {
                let message =
                    format!("`{property}` has no effect: the condition of `{name}` is false in the result");
                diagnostics.add(Code::NoEffect, *span, message);
            }
        }
        (self.conditional.iter().map(|resource| resource.span).collect(), diagnostics)
    }
}
