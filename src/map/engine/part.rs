//! Mapping a part of a stack, whose other parts are deployed before or after it.
//!
//! The whole stack is mapped, so that rules see the neighbours of every resource. The resources of the other
//! parts are then removed, and references to them become inputs.

use heck::ToSnakeCase;

use super::Mapper;
use super::choices::LookUp;
use super::mapper::declared;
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
    /// Those of them that become resources there, and so can supply their attributes.
    pub suppliers: HashSet<ResourceId>,
    pub look_up_outputs: Vec<LookUpOutput>,
    pub looked_up_earlier: LookedUp,
}

/// The cloud-specific values that Terraform looks up: for each span, the nouns of those written there.
/// Several that a resource leaves out all have its span.
#[derive(Default, Clone)]
pub struct LookedUp(HashMap<Span, Vec<String>>);

impl LookedUp {
    pub fn of(look_ups: &[LookUp]) -> Self {
        let mut nouns: HashMap<_, Vec<_>> = HashMap::default();
        look_ups.iter().for_each(|one| nouns.entry(one.span).or_default().push(one.noun.clone()));
        Self(nouns)
    }

    /// `hint` is as in [`LookUpOutput`].
    pub fn has(&self, span: Span, hint: Option<&str>) -> bool {
        self.0.get(&span).is_some_and(|nouns| nouns.iter().any(|noun| is_meant(noun, hint)))
    }
}

fn is_meant(noun: &str, hint: Option<&str>) -> bool {
    hint.is_none_or(|hint| hint.contains(&noun.to_snake_case()))
}

/// An output that gives a later part what a look-up finds for a cloud-specific value.
pub struct LookUpOutput {
    pub name: String,
    /// Where the source has the value.
    pub span: Span,
    /// The name of the new input that takes it. That tells apart the values which a resource leaves out.
    pub hint: Option<String>,
}

impl Part {
    /// Removes what other parts build. Comes before references are rewritten.
    pub fn remove_others(&self, cx: &mut Mapper<'_>) {
        let mut by_span: HashMap<_, Vec<_>> = HashMap::default();
        cx.choices.looked_up.iter().for_each(|lookup| by_span.entry(lookup.span).or_default().push(lookup));
        for LookUpOutput { name, span, hint } in &self.look_up_outputs {
            let found =
                by_span.get(span).into_iter().flatten().find(|one| is_meant(&one.noun, hint.as_deref()));
            cx.stack.outputs.extend(found.map(|lookup| Output::handover(name, lookup.answer.clone())));
        }
        if self.others.is_empty() {
            return;
        }
        let is_of_others =
            |resource: &Resource| resource.origin.is_some_and(|origin| self.others.contains(&origin));
        let of_others = cx.stack.resources.iter().filter(|(_, resource)| is_of_others(resource));
        let sources =
            of_others.clone().flat_map(|(_, resource)| resource.origin.iter().chain(&resource.includes));
        let removed: HashSet<_> = sources.chain(&self.suppliers).copied().collect();
        let others: HashSet<_> = of_others.map(|(id, _)| *id).collect();
        take_out(cx.stack, &others);
        cx.awaited.retain(|part| !others.contains(part));
        cx.rewired.retain(|rewired| !others.contains(&rewired.server));
        cx.published.retain(|source, _| !removed.contains(&declared(cx.sources, *source)));
    }

    /// Makes an input of each attribute that another part supplies, and returns each input with its
    /// attribute. Runs after references are rewritten.
    pub fn add_inputs(&self, cx: &mut Mapper<'_>) -> Vec<(ParameterId, Expr)> {
        let mut inputs = HashMap::default();
        let (mut parameters, mut supplied) = (Vec::new(), Vec::new());
        for expr in cx.stack.exprs_mut() {
            expr.rewrite(&mut |node| {
                let Kind::Hole(hole) = &mut node.kind else { return };
                if hole.stands_for.is_none()
                    && hole.reason.code == Code::MissingValue
                    && self.looked_up_earlier.has(hole.reason.span, Some(&hole.name))
                {
                    hole.reason.code = Code::NewInput;
                    hole.reason.help("the remainder looks it up, and has an output for it");
                }
                let Some((source, attribute)) =
                    hole.stands_for.clone().filter(|(source, _)| self.suppliers.contains(source))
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
