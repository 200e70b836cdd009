//! What happened once, when the stack was deployed: scripts that ran, and random values that were generated.

use heck::ToSnakeCase;

use super::by_origin;
use crate::collections::{HashMap, HashSet};
use crate::ir::{
    Context, Dependency, Expr, Kind, Op, Parameter, Reference, Resource, ResourceId, Stack, Text, Type,
    reachable,
};
use crate::pass::Env;
use crate::pass::prune::remove_resources;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::user_file::inventory::Inventory;

/// Removes the scripts and other actions, and gives the source resources of which nothing is left.
///
/// Importing them would not work: the cloud drops the record of a run after a while, and the provider then
/// starts it again. Nor does it matter whether the inventory lists it, as its servers may be running.
pub fn leave_out_actions(
    stack: &mut Stack,
    source: &Stack,
    inventory: &Inventory,
    diagnostics: &mut Diagnostics,
) -> Vec<ResourceId> {
    let provider = stack.vocabulary;
    let action = |target: &Resource| provider.adoption(&target.type_name)?.acts.as_ref();
    let (by_origin, mut reasons, mut left_out) = (by_origin(stack), Vec::new(), Vec::new());
    for (origin, Resource { name, span, .. }) in &source.resources {
        let Some(targets) = by_origin.get(origin) else { continue };
        let Some(what) = targets.iter().find_map(|(_, target)| action(target)) else { continue };
        let is_whole = targets.iter().any(|(_, target)| target.name == *name && action(target).is_some());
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
        let gone = targets.iter().filter(|(_, target)| is_whole || action(target).is_some());
        reasons.extend(gone.map(|(id, _)| (*id, reason.clone())));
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
pub fn ask_for_generated_values(stack: &mut Stack, diagnostics: &mut Diagnostics) -> Vec<ResourceId> {
    let provider = stack.vocabulary;
    let asks =
        |target: &Resource| Some(&provider.adoption(&target.type_name)?.asks).filter(|asks| !asks.is_empty());
    let generators =
        stack.resources.iter().filter_map(|(id, target)| Some((*id, target.clone(), asks(target)?)));
    let generators: Vec<_> = generators.collect();
    let mut read = HashSet::default();
    for expr in stack.exprs() {
        expr.walk(&mut |node| {
            if let Kind::Attribute(reference) = &node.kind {
                read.insert((reference.resource, reference.attribute.to_string()));
            }
        });
    }
    let (mut inputs, mut reasons) = (HashMap::default(), Vec::new());
    for (id, generator, asks) in &generators {
        let Resource { name, span, .. } = generator;
        let mut reason =
            Diagnostic::new(Code::NoEffect, *span, format!("nothing in the result reads `{name}`"));
        for (attribute, what) in
            asks.iter().filter(|(attribute, _)| read.contains(&(*id, attribute.to_string())))
        {
            let mut input = input_for(generator, what);
            let field = provider.schema(&generator.type_name).and_then(|schema| schema.attribute(attribute));
            input.is_secret = field.is_some_and(|field| field.sensitive);
            if asks.len() > 1 {
                input.name += &format!("_{attribute}");
            }
            inputs.insert((*id, attribute.as_str()), (stack.add_parameter(input), generator));
            let message = format!(
                "`{name}` is not generated again, so its value in the running stack becomes an input"
            );
            reason = Diagnostic::new(Code::NewInput, *span, message);
        }
        reasons.push((*id, reason));
    }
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
    generators.iter().filter_map(|(_, generator, _)| generator.origin).collect()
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
fn read_from(input: &Expr, generator: &Resource, reference: &Reference) -> Expr {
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
