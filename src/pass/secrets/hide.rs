//! Keeps what derives from a secret out of a plan, and out of an evaluation.

use super::is_secret;
use super::trace::Tracer;
use crate::catalog::Fields;
use crate::collections::{HashMap, HashSet};
use crate::ir::{
    Expr, Kind, Local, LocalId, Op, Parameter, ParameterId, ParameterType, Resource, Stack, Type,
};
use crate::pass::places::Path;
use crate::report::{MASK, Secrets};
use crate::route::Target;
use crate::source::Span;

/// Marks the outputs that show a secret. For Terraform, which follows only its variables, it also
/// marks each argument that holds a literal one and that the provider would show.
pub fn in_plans(stack: &mut Stack, secrets: &Secrets) {
    let language = stack.vocabulary.language();
    if !matches!(language, Target::Terraform | Target::Ros) {
        return;
    }
    let mut tracer = Tracer::new(stack);
    let mut holds = |value, counts: fn(&Expr) -> bool| {
        tracer
            .origins(value, Path::new())
            .iter()
            .any(|(origin, _)| counts(origin) && is_secret(origin, stack, secrets))
    };
    let outputs: Vec<_> = stack.outputs.iter().map(|output| holds(&output.value, |_| true)).collect();
    let mut exposed = HashSet::default();
    if language == Target::Terraform && !secrets.is_empty() {
        // A module marks its own variables.
        for resource in stack.resources.values().filter(|resource| resource.type_name != Resource::MODULE) {
            let fields = stack.vocabulary.schema(&resource.type_name).map(|schema| &schema.properties);
            let mut shown = Vec::new();
            resource
                .properties
                .iter()
                .for_each(|(name, value)| shown_arguments(name, value, fields, &mut shown));
            exposed.extend(
                shown.into_iter().filter(|value| holds(value, Expr::is_literal)).map(std::ptr::from_ref),
            );
        }
    }
    stack.outputs.iter_mut().zip(outputs).for_each(|(output, holds)| output.is_secret |= holds);
    for expr in stack.exprs_mut().take_while(|_| !exposed.is_empty()) {
        expr.rewrite(&mut |node| {
            if exposed.contains(&std::ptr::from_ref(node)) {
                *node = node.take().map_present(|value| value.apply(Op::Sensitive));
            }
        });
    }
}

/// Collects the argument `name`, or those within its blocks, unless the provider hides it.
fn shown_arguments<'s>(name: &str, value: &'s Expr, fields: Option<&Fields>, shown: &mut Vec<&'s Expr>) {
    let field = fields.and_then(|fields| fields.get(name));
    let Some(blocks) = value.as_call(Op::Blocks) else {
        return shown.extend(field.is_none_or(|field| !field.sensitive).then_some(value));
    };
    let mut pending: Vec<_> = blocks.iter().collect();
    while let Some(block) = pending.pop() {
        match &block.kind {
            Kind::Call(Op::If, args) => pending.extend(&args[1..]),
            Kind::For(each) => pending.push(&each.body),
            Kind::Map(entries) => {
                for (name, value) in entries {
                    shown_arguments(
                        name.as_str().unwrap_or_default(),
                        value,
                        field.map(|field| field.members()),
                        shown,
                    );
                }
            }
            _ => {}
        }
    }
}

/// Puts a parameter named [`MASK`], which has no value, in the place of each secret. Whatever is
/// computed from one then stays unknown. Conditions and counts keep the secret, and decide as before.
pub fn for_evaluation(stack: &mut Stack, secrets: &Secrets) {
    let has_value = |parameter: &Parameter| {
        parameter.default_value().is_some_and(|value| !value.is_null() && value.as_str() != Some(""))
    };
    let hidden = stack.parameters.iter().filter(|(_, parameter)| parameter.is_secret && has_value(parameter));
    let parameters = hidden.map(|(id, _)| *id).collect();
    let locals = stack.locals.keys().map(|id| (*id, LocalId::fresh())).collect();
    let mask = stack.add_parameter(Parameter::new(MASK, ParameterType::Of(Type::ANY), Span::ROOT)).kind;
    let masker = Masker { parameters, locals, mask, secrets };

    let copies: Vec<(_, Local)> =
        stack.locals.iter().map(|(id, local)| (masker.locals[id], local.clone())).collect();
    for (id, mut copy) in copies {
        masker.mask(&mut copy.value);
        stack.locals.insert(id, copy);
    }
    let properties = stack.resources.values_mut().flat_map(|resource| resource.properties.values_mut());
    properties.for_each(|value| masker.mask(value));
    for output in &mut stack.outputs {
        masker.mask(&mut output.value);
        if output.is_secret {
            output.value = output.value.take().map_present(|value| masker.mask.clone().at(value.span));
        }
    }
}

struct Masker<'a> {
    parameters: HashSet<ParameterId>,
    /// The masked copy of each local.
    locals: HashMap<LocalId, LocalId>,
    mask: Kind,
    secrets: &'a Secrets,
}

impl Masker<'_> {
    fn mask(&self, expr: &mut Expr) {
        match &mut expr.kind {
            Kind::Parameter(id) if self.parameters.contains(id) => expr.kind = self.mask.clone(),
            Kind::Scalar(value)
                if self.secrets.spans.contains(&expr.span) && self.secrets.contains(value) =>
            {
                expr.kind = self.mask.clone()
            }
            Kind::Local(id) => *id = self.locals[id],
            Kind::Call(Op::If, args) => args[1..].iter_mut().for_each(|branch| self.mask(branch)),
            Kind::Map(entries) => entries.iter_mut().for_each(|(_, value)| self.mask(value)),
            _ => expr.each_child_mut(|child| self.mask(child)),
        }
    }
}
