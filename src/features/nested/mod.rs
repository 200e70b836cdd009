//! Templates within a template: a nested stack becomes a module, and Terraform code is unpacked.
//!
//! A nested template goes through the whole pipeline by itself before its parent is mapped, which
//! then needs to know only its inputs and outputs.

mod child;
mod declarations;
mod drift;
mod path;
mod secrets;
mod workspace;

use std::cell::{Cell, LazyCell};

use heck::ToSnakeCase;

use super::takeover;
use crate::back::{self, TerraformNames};
use crate::collections::HashSet;
use crate::ir::{Context, Expr, Resource, Stack};
use crate::map::engine::nesting::{AOS_STACK, Input, Module, Output, STACK};
use crate::options::Options;
use crate::pass::secrets::Hints;
use crate::pass::{self, Env};
use crate::report::{Diagnostics, Severity};
use crate::route::{Cloud, Dialect, Format, Vocabulary};
use crate::run::Run;
use crate::source::Span;
use crate::{front, map};
use child::Child;
pub use secrets::secret_hints;
pub use workspace::{is_terraform_type, unpack};

pub const ALICLOUD: Vocabulary = Vocabulary::Provider(Cloud::Alibaba);
/// ROS allows 5. This also ends a file that names itself.
const MAX_DEPTH: usize = 12;
/// Bounds the work, as files that name one another multiply at each level.
const MAX_MODULES: usize = 300;

/// Texts by their path from a module's folder.
pub type Files = Vec<(String, String)>;
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// Where a template stands whose result is written to a folder.
pub struct ModuleLocation<'a> {
    read: ReadFile<'a>,
    modules: &'a Cell<usize>,
    /// From the folder of the outermost template, with a final slash unless it is empty.
    folder: String,
    depth: usize,
}

impl<'a> ModuleLocation<'a> {
    /// `modules` counts those of the whole run.
    pub fn outermost(read: ReadFile<'a>, modules: &'a Cell<usize>) -> Self {
        Self { read, modules, folder: String::new(), depth: 0 }
    }
}

/// Converts the nested stacks of `stack`, and chooses what stays in ROS.
pub fn prepare(
    stack: &mut Stack,
    target: Vocabulary,
    run: &mut Run<'_>,
    location: Option<&ModuleLocation<'_>>,
) {
    let source = stack.vocabulary;
    if !map::is_direct(source, target) {
        return;
    }
    // A user's rule may take a nested stack elsewhere.
    let is_nested = |resource: &Resource| {
        [STACK, AOS_STACK].contains(&source.canonical(&resource.type_name).as_ref())
            && run.options.catalog.rule(source, &resource.type_name).is_some_and(|rule| rule.code.is_some())
    };
    let nested: Vec<_> = stack.resources.iter().filter(|(_, resource)| is_nested(resource)).collect();
    let env = LazyCell::new(|| Env::new(stack));
    let mut folders = HashSet::default();
    for (id, resource) in nested {
        let name = resource.name.as_str().replace(|c: char| !c.is_ascii_alphanumeric(), " ");
        let mut folder = format!(
            "modules/{}",
            Some(name.to_snake_case()).filter(|name| !name.is_empty()).unwrap_or("stack".into())
        );
        while !folders.insert(folder.clone()) {
            folder += &format!("_{}", folders.len());
        }
        let location = location
            .ok_or_else(|| "a nested stack becomes a module, which needs a folder: pass `-o DIR`".into());
        let module = location.and_then(|location| convert(resource, stack, &env, run, location)).map(
            |(module, files)| {
                run.files.extend(files.into_iter().map(|(name, text)| (format!("{folder}/{name}"), text)));
                Module { source: format!("./{folder}"), ..module }
            },
        );
        run.nesting.modules.insert(*id, module);
    }
    protect_arguments(stack, run);
    run.nesting.await_whole_modules(stack);
    if run.options.keep_in_ros && target == ALICLOUD {
        run.nesting.keep_in_ros(stack, &run.options.catalog);
    }
}

/// What is passed to a secret parameter of a module is secret too.
fn protect_arguments(stack: &mut Stack, run: &mut Run<'_>) {
    let mut hints = Hints::default();
    for (id, module) in &run.nesting.modules {
        let inputs =
            module.iter().flat_map(|module| &module.inputs).filter(|input| input.parameter.is_secret);
        let arguments = secrets::arguments(&stack.resources[id]);
        hints.members.extend(inputs.filter_map(|input| Some((arguments?, input.parameter.name.clone()))));
    }
    if !hints.members.is_empty() {
        run.find_secrets(stack, hints);
        run.protect_new_secrets(stack);
    }
}

fn convert(
    resource: &Resource,
    stack: &Stack,
    env: &Env,
    parent: &mut Run<'_>,
    location: &ModuleLocation<'_>,
) -> Result<(Module, Files), String> {
    let source = stack.vocabulary;
    let target = Vocabulary::Provider(source.cloud());
    let (deepest, most) =
        if parent.options.is_for_rfs(target) { pass::rfs::module_limits() } else { (MAX_DEPTH, MAX_MODULES) };
    if location.depth == deepest || location.modules.get() == most {
        return Err(format!("stacks nest at most {deepest} deep, and make at most {most} modules"));
    }
    location.modules.set(location.modules.get() + 1);
    let (dialect, child) = match source {
        Vocabulary::Aos => (Dialect::Tosca, Child::of_aos(resource, env, location, &mut parent.diagnostics)),
        _ => (Dialect::Ros, Child::of_ros(resource, &parent.document, location)),
    };
    let Child { document, span, name, folder } = child?;
    let mut options = Options { from: Some(dialect), ..parent.options.clone() };
    options.parameters.retain(|name, _| {
        front::context_named(dialect, name)
            .is_some_and(|fact| !matches!(fact, Context::StackName | Context::StackId))
    });
    options.inventory = options.inventory.map(|running| running.of_nested(&resource.name));
    let mut run = Run::of(document, &options);
    if let Some(arguments) = secrets::arguments(resource) {
        run.given_secrets = pass::secrets::secret_members(stack, arguments, &parent.secrets);
    }
    let made = match target == ALICLOUD && is_terraform_type(&run) {
        true if options.inventory.is_some() => {
            Err("it is Terraform code, all of which would be created and run a second time".into())
        }
        true => workspace::as_module(resource, &mut run),
        false => of_template(
            resource,
            target,
            &mut run,
            &ModuleLocation { folder, depth: location.depth + 1, ..*location },
        ),
    };
    if let Some(error) = run.diagnostics.iter().find(|found| found.code.severity() == Severity::Error) {
        let line = run.document.map.excerpt(error.span).line;
        return Err(format!("its template is not usable: line {line}: {}", run.secrets.mask(&error.message)));
    }
    made.inspect(|_| parent.adopt(run, span, name.as_deref()))
}

fn of_template(
    resource: &Resource,
    target: Vocabulary,
    run: &mut Run<'_>,
    location: &ModuleLocation<'_>,
) -> Result<(Module, Files), String> {
    let mut stack = run.read(Some(target)).ok_or("its template is not usable")?;
    stack.is_module = true;
    // A module has no lifecycle, so each of its resources is protected instead.
    if resource.retain.is_some() {
        stack.resources.values_mut().for_each(|kept| kept.retain = Some(Expr::literal(true, Span::ROOT)));
    }
    run.nesting.is_nested = true;
    prepare(&mut stack, target, run, Some(location));
    crate::pipeline::change_vocabulary(&mut stack, target, run);
    let mut running = takeover::export(&mut stack, std::mem::take(&mut run.known_outputs));
    crate::pipeline::change_language(&mut stack, run);
    let (inherited, own): (Vec<_>, Vec<_>) = (stack.resources.values())
        .filter(|resource| resource.type_name.starts_with(Resource::PROVIDER))
        .partition(|provider| provider.is_inherited_provider());
    let has_provider =
        !own.is_empty() || run.nesting.modules.values().flatten().any(|module| module.has_provider);
    let inherits_provider = !inherited.is_empty();
    refuse_copies(resource, has_provider)?;
    if run.diagnostics.has_errors() {
        return Err("its template is not usable".into());
    }
    let written = back::write(&stack, Format::Yaml, false, &mut run.diagnostics);
    let names = TerraformNames::of(&stack, &mut Diagnostics::default());
    takeover::link(&mut running, &stack, &written.addresses, &names.variables);
    let own = written.module.into_iter().map(|(name, text)| (name.to_owned(), text));
    Ok((
        Module { has_provider, inherits_provider, running, ..interface(&stack, &names) },
        own.chain(run.files.drain(..)).collect(),
    ))
}

fn refuse_copies(resource: &Resource, has_provider: bool) -> Result<(), String> {
    let may_be_skipped = resource.properties.get("deploy").is_some_and(|flag| flag.as_bool() != Some(true));
    match has_provider && (may_be_skipped || resource.condition.is_some() || resource.count.is_some()) {
        true => {
            Err("its Terraform code configures a provider, and such a module can have no condition or count"
                .into())
        }
        false => Ok(()),
    }
}

fn interface(stack: &Stack, names: &TerraformNames) -> Module {
    let env = Env::new(stack);
    let gates =
        stack.resources.values().flat_map(|resource| resource.condition.iter().chain(&resource.count));
    let deciding: HashSet<_> = gates.flat_map(|gate| env.parameters_in(gate)).collect();
    let inputs = stack.parameters.iter().map(|(id, parameter)| Input {
        parameter: (**parameter).clone(),
        variable: names.variables[id].clone(),
        decides_count: deciding.contains(id),
        is_preset: false,
    });
    let outputs = stack.outputs.iter().zip(&names.outputs).map(|(output, attribute)| Output {
        name: output.name.clone(),
        attribute: attribute.clone(),
        is_secret: output.is_secret,
    });
    Module { inputs: inputs.collect(), outputs: outputs.collect(), ..Module::default() }
}
