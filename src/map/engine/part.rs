//! Mapping a part of a stack, whose other parts are deployed before or after it.
//!
//! The whole stack is mapped, so that rules see the neighbours of every resource. The resources of the other
//! parts are then removed, and references to them become inputs.

use super::Mapper;
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Output, Parameter, ParameterId, ParameterType, Resource, ResourceId, Text};
use crate::pass::prune::take_out;
use crate::report::Code;
use crate::source::Span;

/// One part of a stack that is split into a template and its remainder.
#[derive(Default)]
pub struct Part {
    /// The source resources that other parts build.
    pub others: HashSet<ResourceId>,
    /// The outputs to add for later parts: a name, and the span of the cloud-specific value whose look-up it
    /// exports.
    pub look_up_outputs: Vec<(String, Span)>,
    /// The spans of the cloud-specific values that an earlier part looks up.
    pub looked_up_earlier: HashSet<Span>,
}

impl Part {
    /// Removes what other parts build. Comes before references are rewritten.
    pub fn remove_others(&self, cx: &mut Mapper<'_>) {
        // The first look-up for each span counts.
        let answers: HashMap<_, _> =
            cx.choices.looked_up.iter().rev().map(|(span, value)| (span, value)).collect();
        for (name, place) in &self.look_up_outputs {
            cx.stack.outputs.extend(answers.get(place).map(|value| Output::handover(name, (*value).clone())));
        }
        if self.others.is_empty() {
            return;
        }
        let is_of_others =
            |resource: &Resource| resource.origin.is_some_and(|origin| self.others.contains(&origin));
        let of_others = cx.stack.resources.iter().filter(|(_, resource)| is_of_others(resource));
        let others: HashSet<_> = of_others.map(|(id, _)| *id).collect();
        take_out(cx.stack, &others);
        cx.awaited.retain(|part| !others.contains(part));
        cx.rewired.retain(|rewired| !others.contains(&rewired.server));
        cx.published.retain(|source, _| !self.others.contains(source));
    }

    /// Makes an input of each attribute that another part supplies, and returns each input with its
    /// attribute. Runs after references are rewritten.
    pub fn add_inputs(&self, cx: &mut Mapper<'_>) -> Vec<(ParameterId, Expr)> {
        let mut inputs = HashMap::default();
        let (mut parameters, mut supplied) = (Vec::new(), Vec::new());
        for expr in cx.stack.exprs_mut().filter(|_| !self.others.is_empty()) {
            expr.rewrite(&mut |node| {
                let Kind::Hole(hole) = &mut node.kind else { return };
                if hole.stands_for.is_none() && self.looked_up_earlier.contains(&hole.reason.span) {
                    hole.reason.code = Code::NewInput;
                    hole.reason.help("the remainder looks it up, and has an output for it");
                }
                let Some((source, attribute)) =
                    hole.stands_for.clone().filter(|(source, _)| self.others.contains(source))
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
                    supplied.push((id, Expr::attribute(source, &attribute, None, node.span)));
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
        supplied
    }
}
