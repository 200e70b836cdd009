//! What happened once, when the stack was deployed: scripts that ran, and random values that were generated.

use crate::route::Vocabulary;
use heck::ToSnakeCase;

use super::by_origin;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{
    Context, Dependency, Expr, Kind, Op, Parameter, Reference, Resource, ResourceId, Stack, Text, Type,
    reachable,
};
use crate::pass::Env;
use crate::pass::prune::remove_resources;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::user_file::inventory::Inventory;

/// The part of a source resource that acts once, and leaves nothing to import.
pub struct Actions {
    /// Completes "it ...".
    what: &'static str,
    /// Whether that is all of it.
    is_whole: bool,
    pub targets: Vec<ResourceId>,
}

pub fn actions(
    declared: &Resource,
    targets: &[(ResourceId, &Resource)],
    provider: Vocabulary,
) -> Option<Actions> {
    let action = |target: &Resource| provider.adoption(&target.type_name)?.acts.as_deref();
    let what = targets.iter().find_map(|(_, target)| action(target))?;
    let is_whole = targets.iter().any(|(_, target)| target.name == declared.name && action(target).is_some());
    let acting = targets.iter().filter(|(_, target)| is_whole || action(target).is_some());
    Some(Actions { what, is_whole, targets: acting.map(|(id, _)| *id).collect() })
}

/// Removes the scripts and other actions, and gives the source resources of which nothing is left.
///
/// Importing them would not work: the cloud drops the record of a run after a while, and the provider then
/// starts it again. Nor does it matter whether the inventory lists it, as its servers may be running.
pub fn leave_out_actions(
    stack: &mut Stack,
    source: &Stack,
    inventory: &Inventory,
    is_old: &dyn Fn(ResourceId) -> bool,
    diagnostics: &mut Diagnostics,
) -> Vec<ResourceId> {
    let (by_origin, mut reasons, mut left_out) = (by_origin(stack), Vec::new(), Vec::new());
    for (origin, declared @ Resource { name, span, .. }) in
        source.resources.iter().filter(|(origin, _)| is_old(**origin))
    {
        let found = by_origin.get(origin).and_then(|targets| actions(declared, targets, stack.vocabulary));
        let Some(Actions { what, is_whole, targets }) = found else { continue };
        left_out.extend(is_whole.then_some(*origin));
        let has_run = inventory.entries.get(name.as_str()).is_some_and(|entries| {
            entries
                .values()
                .all(|entry| entry.status.as_ref().is_none_or(|status| status.ends_with("E_COMPLETE")))
        });
        let subject = if is_whole { format!("`{name}`") } else { format!("a part of `{name}`") };
        let mut reason =
            Diagnostic::new(Code::NotRepeated, *span, format!("{subject} is left out, as it {what}"));
        reason.help(match has_run {
            true => "nothing, if it has done its work; a resource that is created later has to do without it",
            false => "the import file does not show that it succeeded; if not, do its work by hand",
        });
        reasons.extend(targets.into_iter().map(|id| (id, reason.clone())));
    }
    inherit_dependencies(stack, reasons.iter().map(|(id, _)| *id));
    remove_resources(stack, reasons, diagnostics);
    left_out
}

/// Makes each resource that depends on one of `gone` depend on all that this depended on.
fn inherit_dependencies(stack: &mut Stack, gone: impl Iterator<Item = ResourceId>) {
    let needs_of = |resource: &Resource| -> Vec<_> {
        let read = resource.referenced().into_iter().filter(|read| stack.resources[read].origin.is_some());
        // The search takes the last first.
        read.chain(resource.depends_on.iter().map(|on| on.resource)).rev().collect()
    };
    let needs: HashMap<_, _> = gone.map(|id| (id, needs_of(&stack.resources[&id]))).collect();
    for (_, later) in stack.resources.iter_mut().filter(|(id, _)| !needs.contains_key(*id)) {
        for Dependency { resource, span, .. } in later.depends_on.clone() {
            let inherited = reachable([resource], |id| needs.get(&id).into_iter().flatten().copied()).skip(1);
            later.depends_on.extend(inherited.map(|resource| Dependency { resource, copy: None, span }));
        }
    }
}

/// Turns each generated value into an input, as a new random string would rename or replace whatever
/// uses the old one. Gives the source resources that generated them.
pub fn ask_for_generated_values(
    stack: &mut Stack,
    is_old: &dyn Fn(ResourceId) -> bool,
    diagnostics: &mut Diagnostics,
) -> Vec<ResourceId> {
    let is_generator =
        |one: &Resource| !asks(one, stack.vocabulary).is_empty() && one.origin.is_none_or(is_old);
    let generators: IndexMap<_, _> = stack
        .resources
        .iter()
        .filter(|(_, one)| is_generator(one))
        .map(|(id, one)| (*id, one.clone()))
        .collect();
    let mut inputs = HashMap::default();
    for Generated { generator, attribute, input } in generated_values(stack) {
        if let Some(resource) = generators.get(&generator) {
            inputs.insert((generator, attribute), (stack.add_parameter(input), resource));
        }
    }
    let reason = |(id, Resource { name, span, .. }): (&ResourceId, &Resource)| match inputs
        .keys()
        .any(|(read, _)| read == id)
    {
        true => (
            *id,
            Diagnostic::new(
                Code::NewInput,
                *span,
                format!(
                    "`{name}` is not generated again, so its value in the running stack becomes an input"
                ),
            ),
        ),
        false => {
            (*id, Diagnostic::new(Code::NoEffect, *span, format!("nothing in the result reads `{name}`")))
        }
    };
    let reasons = generators.iter().map(reason).collect();
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(reference) = &node.kind
                && let Some((input, generator)) =
                    inputs.get(&(reference.resource, reference.attribute.as_str()))
            {
                *node = read_from(input, generator, reference);
            }
        });
    }
    remove_resources(stack, reasons, diagnostics);
    generators.values().filter_map(|generator| generator.origin).collect()
}

/// The attributes that `resource` generates, each with a noun for it.
fn asks(resource: &Resource, provider: Vocabulary) -> Vec<(&'static String, &'static String)> {
    provider.adoption(&resource.type_name).into_iter().flat_map(|adoption| &adoption.asks).collect()
}

/// A value that the stack has generated and reads, with the input that can take its place.
pub struct Generated {
    pub generator: ResourceId,
    pub attribute: &'static str,
    pub input: Parameter,
}

pub fn generated_values(stack: &Stack) -> Vec<Generated> {
    let reference = |node: &Expr| {
        if let Kind::Attribute(read) = &node.kind {
            Some((read.resource, read.attribute.to_string()))
        } else {
            None
        }
    };
    let read: HashSet<_> = stack.exprs().flat_map(|expr| expr.find_all(reference)).collect();
    let mut values = Vec::new();
    for (id, generator) in &stack.resources {
        let asks = asks(generator, stack.vocabulary);
        for (attribute, what) in
            asks.iter().filter(|(attribute, _)| read.contains(&(*id, attribute.to_string())))
        {
            let mut input = input_for(generator, what);
            let field =
                stack.vocabulary.schema(&generator.type_name).and_then(|schema| schema.attribute(attribute));
            input.is_secret = field.is_some_and(|field| field.sensitive);
            if asks.len() > 1 {
                input.name += &format!("_{attribute}");
            }
            values.push(Generated { generator: *id, attribute, input });
        }
    }
    values
}

fn input_for(generator: &Resource, what: &str) -> Parameter {
    let (whose, ty) = match generator.count {
        Some(_) => ("each copy of ", Type::list(Type::STRING)),
        None => ("", Type::STRING),
    };
    let description = format!("The {what} that {whose}`{}` has in the running stack.", generator.name);
    Parameter::input(generator.name.to_snake_case(), ty, description, generator.span)
}

/// What `reference` gives once `input` replaces the attribute of all copies of `generator`.
pub fn read_from(input: &Expr, generator: &Resource, reference: &Reference) -> Expr {
    let value = reference.copy.iter().fold(input.clone(), |all, copy| all.with(Op::Index, [copy.clone()]));
    let is_of_all = generator.count.is_some() && reference.copy.is_none();
    let off = if is_of_all { Expr::list([], generator.span) } else { Expr::null(generator.span) };
    generator.condition.iter().fold(value, |value, on| on.clone().choose(value, off.clone()))
}

/// Mapping falls back to a random id, and names that contain it would change.
pub fn ask_for_stack_id(
    stack: &mut Stack,
    source: &Stack,
    inventory: &Inventory,
    diagnostics: &mut Diagnostics,
) {
    let mut added = stack.parameters.iter_mut().filter(|(id, _)| !source.parameters.contains_key(*id));
    let Some((_, input)) = added.find(|(_, input)| input.name == Context::StackId.name()) else { return };
    let listed =
        inventory.stack_id.as_ref().map_or(String::new(), |id| format!(" The import file has {id}."));
    input.default = None;
    input.description =
        Some(Text::Plain(format!("The id of the running stack, of which names are made.{listed}")));
    let message = "names contain the id of the running stack, so the input `stack_id` is required";
    diagnostics.add(Code::NewInput, input.span, message);
}

/// Removes the added inputs that only served what was left out.
pub fn remove_unused_inputs(stack: &mut Stack, source: &Stack) {
    let env = Env::new(stack);
    let used: HashSet<_> = stack.exprs().flat_map(|expr| env.parameters_in(expr)).collect();
    stack.parameters.retain(|id, _| used.contains(id) || source.parameters.contains_key(id));
}
