//! Turns the holes that the other passes leave into inputs, and removes what nothing uses.

mod inputs;
pub mod look_ups;
mod outputs;
pub mod variables;

use ecow::EcoString;
use heck::ToSnakeCase;

use super::infer::type_inputs;
use super::todos::TODO;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{
    Declaration, Expr, Hole, Kind, Op, Output, Parameter, ParameterId, ParameterType, Reference, Resource,
    ResourceId, Stack, Text, Type, reachable,
};
use crate::report::{Code, Diagnostic, Diagnostics, Severity};
use crate::source::Span;

/// Gives whether there were holes.
pub fn prune(stack: &mut Stack, diagnostics: &mut Diagnostics) -> bool {
    let mut has_holes = remove_unused(stack, diagnostics);
    if has_holes && outputs::leave_out_unknown(stack, diagnostics) {
        has_holes = remove_unused(stack, diagnostics);
    }
    let known_inputs = stack.parameters.len();
    if has_holes {
        fill_holes(stack, diagnostics);
    }
    type_inputs(stack, |name| {
        let is_text =
            ["_id", "_name", "_arn", "_address", "_url"].iter().any(|ending| name.ends_with(ending));
        if is_text { Type::STRING } else { Type::ANY }
    });
    stack.parameters.values_mut().skip(known_inputs).for_each(|input| inputs::complete(input));
    has_holes
}

impl Hole {
    /// Holes that are equal in this share an input.
    fn identity(&self) -> (String, String, Option<Span>) {
        let place = (self.name == Self::UNNAMED).then_some(self.reason.span);
        (self.name.clone(), self.description.clone(), place)
    }
}

/// A call that fails only under some condition did not make the template unusable.
fn demote_error(reason: &mut Diagnostic) {
    if reason.code.severity() == Severity::Error {
        reason.code = Code::UnsupportedExpression;
    }
}

fn fill_holes(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let mut inputs = IndexMap::default();
    let owners: Vec<_> = owners(stack).collect();
    for (expr, owner) in stack.exprs_mut().zip(owners) {
        expr.rewrite(&mut |node| {
            let Kind::Hole(hole) = &mut node.kind else { return };
            demote_error(&mut hole.reason);
            let key = hole.identity();
            if hole.name == Hole::UNNAMED {
                hole.name = format!("{owner} value").to_snake_case();
                hole.description += &format!(" It is for `{owner}`.");
            }
            let (id, _) = inputs.entry(key).or_insert_with(|| (ParameterId::fresh(), input_for(hole).into()));
            let reason = diagnostics.push(hole.reason.clone());
            reason.help.get_or_insert_with(|| format!("supply it through the new input `{}`", hole.name));
            node.kind = Kind::Parameter(*id);
        });
    }
    stack.parameters.extend(inputs.into_values());
}

/// The name of what holds each of [`Stack::exprs`].
fn owners(stack: &Stack) -> impl Iterator<Item = EcoString> {
    let locals = stack.locals.values().map(|local| &local.name);
    let assertions = stack.assertions.iter().map(|assertion| &assertion.name);
    let resources = stack.resources.values().flat_map(|resource| resource.exprs().map(|_| &resource.name));
    let outputs = stack
        .outputs
        .iter()
        .flat_map(|output| output.condition.iter().map(|_| &output.name).chain([&output.name]));
    let imports = stack.imports.iter().map(|import| &stack.resources[&import.resource].name);
    (locals.chain(assertions).map(EcoString::from))
        .chain(resources.cloned())
        .chain(outputs.map(EcoString::from))
        .chain(imports.cloned())
}

fn input_for(hole: &Hole) -> Parameter {
    let ty =
        if hole.ty.is_any() { ParameterType::Untyped } else { ParameterType::Of(hole.ty.clone().non_null()) };
    let mut input = Parameter::new(&hole.name, ty, hole.reason.span);
    input.is_secret = hole.is_secret;
    input.is_for_target = true;
    input.description = Some(Text::Plain(hole.description.clone()));
    if hole.reason.code.severity() == Severity::Loss {
        input
            .notes
            .todos
            .push(format!("{TODO} {}: this input stands in for what was lost", hole.reason.code.name()));
    }
    input
}

/// What a reference to `attribute` of a resource that is not in the result becomes.
pub fn stand_in(resource: &Resource, attribute: &str, ty: Type, span: Span) -> Hole {
    let Resource { name, type_name, .. } = resource;
    let attribute = if attribute == Reference::IDENTITY { "id" } else { attribute };
    let message = format!("`{name}` is not in the result, so its `{attribute}` is not known");
    let whose = if resource.count.is_some() { "each copy of " } else { "" };
    let description = format!(
        "The `{attribute}` of {whose}the {type_name} `{name}`, which was not converted: create it, or what takes its place, by hand."
    );
    let hole = Hole::new(
        Diagnostic::new(Code::MissingValue, span, message),
        format!("{name} {attribute}").to_snake_case(),
        description,
    );
    Hole { ty, is_secret: is_secret_attribute(attribute), ..hole }
}

pub fn is_secret_attribute(name: &str) -> bool {
    let name = name.to_lowercase().replace('_', "");
    ["password", "secret", "privatekey", "token", "kubconfig", "kubeconfig"]
        .iter()
        .any(|word| name.contains(word))
}

/// Takes resources out of a stack that is already mapped, each for its reason.
pub fn remove_resources(
    stack: &mut Stack,
    reasons: Vec<(ResourceId, Diagnostic)>,
    diagnostics: &mut Diagnostics,
) {
    let mut ids = HashSet::default();
    for (id, reason) in reasons {
        if stack.resources.contains_key(&id) && ids.insert(id) {
            diagnostics.push(reason);
        }
    }
    take_out(stack, &ids);
}

/// What the resources supplied becomes holes.
pub fn take_out(stack: &mut Stack, ids: &HashSet<ResourceId>) {
    if ids.is_empty() {
        return;
    }
    let gone: HashMap<_, _> = stack.resources.extract_if(.., |id, _| ids.contains(id)).collect();
    for resource in stack.resources.values_mut() {
        resource.depends_on.retain(|dependency| !ids.contains(&dependency.resource));
    }
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(reference) = &mut node.kind
                && let Some(removed) = gone.get(&reference.resource)
            {
                let all = Expr::from(stand_in(removed, &reference.attribute, Type::ANY, node.span));
                *node = reference.copy.take().into_iter().fold(all, |all, copy| all.with(Op::Index, [copy]));
            }
        });
    }
}

/// Removes the locals, and the look-ups that mapping added, that nothing reads. Gives whether what is
/// left has holes.
fn remove_unused(stack: &mut Stack, diagnostics: &mut Diagnostics) -> bool {
    let Used { declarations, holes } = Used::by_deployment(stack, &stack.outputs);
    let has_holes = !holes.is_empty();
    stack.resources.retain(|id, resource| resource.origin.is_some() || declarations.contains(&(*id).into()));
    for (_, local) in stack.locals.extract_if(.., |id, _| !declarations.contains(&Declaration::Local(*id))) {
        if local.span != Span::ROOT {
            let message = format!("nothing in the result refers to `{}`", local.name);
            diagnostics.add(Code::NoEffect, local.span, message);
        }
    }
    has_holes
}

/// What some expressions use, at any distance.
struct Used<'s> {
    /// Locals, and the look-ups that mapping added.
    declarations: HashSet<Declaration>,
    holes: Vec<&'s Hole>,
}

impl<'s> Used<'s> {
    /// What is needed by the resources, the assertions, the imports, and `outputs`.
    fn by_deployment(stack: &'s Stack, outputs: &'s [Output]) -> Self {
        let resources = stack.resources.values();
        let awaited =
            resources.clone().flat_map(|one| one.depends_on.iter().map(|on| on.resource).chain(one.provider));
        let is_needed = resources.clone().any(|resource| resource.origin.is_some());
        let provider = stack.resources.iter().filter(|(_, one)| is_needed && stack.is_cloud_provider(one));
        let awaited = awaited.chain(provider.map(|(id, _)| *id));
        let exprs = (resources.filter(|resource| resource.origin.is_some()).flat_map(Resource::exprs))
            .chain(stack.assertions.iter().map(|assertion| &assertion.holds))
            .chain(stack.imports.iter().map(|import| &import.id))
            .chain(outputs.iter().flat_map(Output::exprs));
        Self::by(stack, exprs, awaited.map(Declaration::Resource).collect())
    }

    fn by(stack: &'s Stack, exprs: impl Iterator<Item = &'s Expr>, mut roots: Vec<Declaration>) -> Self {
        let mut holes = Vec::new();
        let mut read = |expr: &'s Expr, found: &mut Vec<Declaration>| {
            expr.walk(&mut |node| match &node.kind {
                Kind::Hole(hole) => holes.push(&**hole),
                _ => found.extend(Declaration::read_by(node)),
            })
        };
        exprs.for_each(|expr| read(expr, &mut roots));
        let is_removable = |declaration: &Declaration| match declaration {
            Declaration::Local(_) => true,
            Declaration::Resource(id) => stack.resources.get(id).is_some_and(|one| one.origin.is_none()),
        };
        let reached = reachable(roots.into_iter().filter(is_removable), |declaration| {
            let mut found = Vec::new();
            match declaration {
                Declaration::Local(id) => read(&stack.locals[&id].value, &mut found),
                Declaration::Resource(id) => {
                    stack.resources[&id].exprs().for_each(|expr| read(expr, &mut found))
                }
            }
            found.into_iter().filter(is_removable)
        });
        Self { declarations: reached.collect(), holes }
    }
}
