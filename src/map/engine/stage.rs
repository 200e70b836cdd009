//! Mapping a part of a stack, whose other parts are deployed before or after it.
//!
//! The whole stack is lowered, so that every part is judged with its neighbours in view. What
//! belongs to the others is then taken out, and what it supplied becomes inputs.

use super::Mapper;
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Output, Parameter, ParameterId, ParameterType, Resource, ResourceId, Text};
use crate::pass::prune::take_out;
use crate::report::Code;
use crate::source::Span;

#[derive(Default)]
pub struct Stage {
    /// The source resources that other stages build.
    pub withheld: HashSet<ResourceId>,
    /// Outputs to add for the look-ups that answer the picks written at these places.
    pub picks: Vec<(String, Span)>,
    /// Where the picks are written that an earlier stage looks up.
    pub answered: HashSet<Span>,
    /// The new inputs, and the attribute in the source that each is.
    pub needs: Vec<(ParameterId, Expr)>,
}

impl Stage {
    /// Before references are rewritten.
    pub fn withdraw(&self, cx: &mut Mapper<'_>) {
        // The first answer at each place stands.
        let answers: HashMap<_, _> =
            cx.choices.looked_up.iter().rev().map(|(span, value)| (span, value)).collect();
        for (name, place) in &self.picks {
            cx.stack.outputs.extend(answers.get(place).map(|value| Output::handover(name, (*value).clone())));
        }
        if self.withheld.is_empty() {
            return;
        }
        let is_withheld =
            |resource: &Resource| resource.origin.is_some_and(|origin| self.withheld.contains(&origin));
        let others: HashSet<_> =
            cx.stack.resources.iter().filter(|(_, made)| is_withheld(made)).map(|(id, _)| *id).collect();
        take_out(cx.stack, &others);
        cx.awaited.retain(|part| !others.contains(part));
        cx.rewired.retain(|rewired| !others.contains(&rewired.server));
        cx.published.retain(|source, _| !self.withheld.contains(source));
    }

    /// After references are rewritten.
    pub fn hand_over(&mut self, cx: &mut Mapper<'_>) {
        let mut inputs = HashMap::default();
        let mut parameters = Vec::new();
        for expr in cx.stack.exprs_mut().filter(|_| !self.withheld.is_empty()) {
            expr.rewrite(&mut |node| {
                let Kind::Hole(hole) = &mut node.kind else { return };
                if hole.stands_for.is_none() && self.answered.contains(&hole.reason.span) {
                    hole.reason.code = Code::NewInput;
                    hole.reason.help("the remainder looks it up, and has an output for it");
                }
                let Some((source, attribute)) =
                    hole.stands_for.clone().filter(|(source, _)| self.withheld.contains(source))
                else {
                    return;
                };
                let id = *inputs.entry((source, attribute.clone())).or_insert_with(|| {
                    let id = ParameterId::fresh();
                    let ty = if hole.ty.is_any() {
                        ParameterType::Untyped
                    } else {
                        ParameterType::Of(hole.ty.clone())
                    };
                    let description =
                        format!("From the part of the stack that builds `{}`.", cx.sources[&source].name);
                    let description = Some(Text::Plain(description));
                    let input = Parameter::new(&hole.name, ty, node.span);
                    parameters.push((id, Parameter { description, is_secret: hole.is_secret, ..input }));
                    self.needs.push((id, Expr::attribute(source, &attribute, None, node.span)));
                    id
                });
                node.kind = Kind::Parameter(id);
            });
        }
        for (id, parameter) in parameters {
            cx.redefine(id, parameter);
        }
        let has_hole = |value: &Expr| value.any(|node| matches!(node.kind, Kind::Hole(_)));
        cx.stack.outputs.retain(|output| !(output.is_handover && has_hole(&output.value)));
    }
}
