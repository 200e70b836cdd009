//! Templates within a template: a nested stack becomes a module, and Terraform code is unpacked.
//!
//! A nested template goes through the whole pipeline by itself before its parent is mapped, which
//! then needs to know only its inputs and outputs. On the way to another cloud it is expanded in place instead.

mod child;
mod declarations;
mod drift;
mod inline;
mod path;
mod registry;
mod workspace;

use std::cell::{Cell, LazyCell};

use heck::ToSnakeCase;

use super::takeover;
use crate::back::{Mark, TerraformNames};
use crate::collections::{HashMap, HashSet};
use crate::compile::{self, Analysis, Compiled, Declarations, Findings, Job, Options, Template, Unit};
use crate::ir::{Expr, Resource, Stack};
use crate::map;
use crate::map::engine::nesting::{
    AOS_STACK, Input, MAX_DEPTH, MAX_MODULES, Module, Nesting, Output, STACK, arguments,
};
use crate::pass::secrets::Hints;
use crate::pass::{self, Env};
use crate::report::{Code, Diagnostic, Diagnostics, Severity};
use crate::route::{Cloud, Dialect, Vocabulary};
use crate::source::{SourceMap, Span};
use child::Child;
pub use workspace::{unpack, wraps_terraform};

const ALICLOUD: Vocabulary = Vocabulary::Provider(Cloud::Alibaba);
const UNUSABLE: &str = "its template is not usable";

/// The files of a module.
#[derive(Default)]
pub struct Files {
    /// By their path from the module's folder.
    pub texts: Vec<(String, String)>,
    pub marks: Vec<Mark>,
}

/// Reads a file by its path from the folder of the outermost template.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// The module of a nested stack with its files, or why it has none.
type Converted = Result<(Module, Files), String>;

/// The position of a template among those whose results are written to one folder.
pub struct ModuleLocation<'a> {
    read: ReadFile<'a>,
    modules: &'a Cell<usize>,
    /// From the folder of the outermost template, with a final slash unless it is empty.
    folder: Option<String>,
    depth: usize,
}

impl<'a> ModuleLocation<'a> {
    /// `modules` counts those of the whole run.
    pub fn outermost(read: ReadFile<'a>, modules: &'a Cell<usize>) -> Self {
        Self { read, modules, folder: Some(String::new()), depth: 0 }
    }

    fn count_module(&self, deepest: usize, most: usize) -> Result<(), String> {
        if self.depth == deepest || self.modules.get() == most {
            return Err(format!("stacks nest at most {deepest} deep, and make at most {most} modules"));
        }
        self.modules.set(self.modules.get() + 1);
        Ok(())
    }
}

/// Converts the nested stacks of `unit`, and chooses what stays in ROS. Their findings join those of
/// `unit`, and their files the source map of `template`.
pub fn convert_all(
    unit: &mut Unit,
    template: &mut Template,
    declared: &Declarations,
    target: Vocabulary,
    options: &Options,
    location: Option<&ModuleLocation<'_>>,
) -> (Nesting, Files) {
    let (mut nesting, mut files) =
        (Nesting { is_nested: unit.stack.is_module, ..Nesting::default() }, Files::default());
    let source = unit.stack.vocabulary;
    if source == Vocabulary::Ros && target != source {
        registry::as_nested_stacks(&mut unit.stack, options);
    }
    if source == Vocabulary::Ros && target.cloud() != Cloud::Alibaba {
        let (modules, refuse) = (Cell::default(), |_: &str| {
            Err("its template is a file, which is read only with `-o DIR`".into())
        });
        expand_all(
            unit,
            template,
            declared,
            target,
            options,
            location.unwrap_or(&ModuleLocation::outermost(&refuse, &modules)),
        );
    }
    if !map::is_direct(source, target) {
        return (nesting, files);
    }
    let Unit { stack, findings } = unit;
    // A user's rule may map a nested stack to something else.
    let is_nested = |resource: &Resource| {
        [STACK, AOS_STACK].contains(&source.canonical(&resource.type_name).as_ref())
            && options.catalog.rule(source, &resource.type_name).is_some_and(|rule| rule.code.is_some())
    };
    let (env, mut folders, mut hints) =
        (LazyCell::new(|| Env::new(stack)), HashSet::default(), Hints::default());
    let mut written = HashMap::default();
    for (id, resource) in stack.resources.iter().filter(|(_, resource)| is_nested(resource)) {
        let name = resource.name.as_str().replace(|c: char| !c.is_ascii_alphanumeric(), " ").to_snake_case();
        let mut folder = format!("modules/{}", if name.is_empty() { "stack" } else { &name });
        while !folders.insert(folder.clone()) {
            folder += &format!("_{}", folders.len());
        }
        let converted = match location {
            Some(location) => convert(resource, stack, &env, template, findings, options, location),
            None => Err("a nested stack becomes a module, which needs a folder: pass `-o DIR`".into()),
        };
        let module = converted.map(|(module, own)| {
            // A template that is used twice gives the same files twice.
            let folder = written.entry(own.texts).or_insert_with_key(|own: &Vec<(String, String)>| {
                files.texts.extend(own.iter().map(|(name, text)| (format!("{folder}/{name}"), text.clone())));
                folder
            });
            files.marks.extend(own.marks.into_iter().filter_map(|mark| mark.under(&format!("{folder}/"))));
            Module { source: format!("./{folder}"), ..module }
        });
        // What is passed to a secret parameter of a module is secret too.
        let secret =
            module.iter().flat_map(|module| &module.inputs).filter(|input| input.parameter.is_secret);
        let members = secret.filter_map(|input| Some((arguments(resource)?, input.parameter.name.clone())));
        hints.members.extend(members);
        nesting.modules.insert(*id, module);
    }
    if !hints.members.is_empty() {
        findings.find_secrets(stack, hints, declared, &options.catalog);
        unit.protect_new_secrets(declared);
    }
    nesting.await_whole_modules(&mut unit.stack);
    if options.keep_in_ros && target == ALICLOUD {
        nesting.keep_in_ros(&mut unit.stack, &options.catalog);
    }
    (nesting, files)
}

/// Converts the nested stack `resource`. The other arguments are those of its parent.
fn convert(
    resource: &Resource,
    stack: &Stack,
    env: &Env,
    parent: &mut Template,
    findings: &mut Findings,
    options: &Options,
    location: &ModuleLocation<'_>,
) -> Converted {
    let target = Vocabulary::Provider(stack.vocabulary.cloud());
    let (deepest, most) =
        if options.is_for_rfs(target) { pass::rfs::module_limits() } else { (MAX_DEPTH, MAX_MODULES) };
    location.count_module(deepest, most)?;
    let (dialect, child) = match stack.vocabulary {
        Vocabulary::Aos => {
            (Dialect::Tosca, Child::of_aos(resource, env, location, options, &mut findings.diagnostics))
        }
        _ => (
            Dialect::Ros,
            Child::of_ros(resource, &parent.document, env, location, options, &mut findings.diagnostics),
        ),
    };
    let Child { document, inclusion, folder } = child?;
    let options = &options.for_nested(&resource.name, dialect);
    let (mut template, diagnostics) = Template::new(document, Some(dialect));
    if let Some(arguments) = arguments(resource) {
        template.secret_arguments = pass::secrets::secret_members(stack, arguments, &findings.secrets);
    }
    let location = &ModuleLocation { folder, depth: location.depth + 1, ..*location };
    let (converted, found) = match wraps_terraform(&template, target) {
        true if options.inventory.is_some() => {
            return Err("it is Terraform code, all of which would be created and run a second time".into());
        }
        true => workspace::as_module(resource, &template, diagnostics),
        false => as_module(resource, &mut template, diagnostics, target, options, location),
    };
    let map = template.document.map;
    check_usable(&found, &map)?;
    let (module, Files { texts, marks }) = converted?;
    let rebase = inclusion.adopt(map, found, &mut parent.document.map, findings);
    Ok((module, Files { texts, marks: marks.into_iter().map(|mark| mark.rebased(&rebase)).collect() }))
}

fn check_usable(found: &Findings, map: &SourceMap) -> Result<(), String> {
    let Some(error) = found.diagnostics.iter().find(|found| found.code.severity() == Severity::Error) else {
        return Ok(());
    };
    Err(format!("{UNUSABLE}: line {}: {}", map.excerpt(error.span).line, found.secrets.mask(&error.message)))
}

/// Replaces each nested stack of `unit` by its resources, or else drops it.
fn expand_all(
    unit: &mut Unit,
    template: &mut Template,
    declared: &Declarations,
    target: Vocabulary,
    options: &Options,
    location: &ModuleLocation<'_>,
) {
    let nested = unit.stack.resources.iter().filter(|(_, resource)| resource.type_name == STACK);
    for (id, resource) in nested.map(|(id, resource)| (*id, resource.clone())).collect::<Vec<_>>() {
        match read_child(&resource, unit, template, target, options, location) {
            Ok(child) => {
                let (stack, secret) =
                    (unit.stack.clone(), child.parameters.values().filter(|own| own.is_secret));
                let members =
                    secret.filter_map(|own| Some((arguments(&resource)?, own.name.clone()))).collect();
                unit.findings.find_secrets(
                    &stack,
                    Hints { members, ..Hints::default() },
                    declared,
                    &options.catalog,
                );
                unit.protect_new_secrets(declared);
                inline::expand(id, child, &mut unit.stack, &mut unit.findings.diagnostics);
            }
            Err(why) => {
                let reason = Diagnostic::new(
                    Code::UnmappedType,
                    resource.span,
                    format!("`{}` is dropped: {why}", resource.name),
                );
                pass::prune::remove_resources(
                    &mut unit.stack,
                    vec![(id, reason)],
                    &mut unit.findings.diagnostics,
                );
            }
        }
    }
}

/// The template of the nested stack `resource`, with its own nested stacks expanded and its parent's spans.
fn read_child(
    resource: &Resource,
    unit: &mut Unit,
    parent: &mut Template,
    target: Vocabulary,
    options: &Options,
    location: &ModuleLocation<'_>,
) -> Result<Stack, String> {
    if resource.count.is_some() {
        return Err("a nested stack that has a count does not move to another cloud".into());
    }
    location.count_module(MAX_DEPTH, MAX_MODULES)?;
    let Child { document, inclusion, folder } = Child::of_ros(
        resource,
        &parent.document,
        &Env::new(&unit.stack),
        location,
        options,
        &mut unit.findings.diagnostics,
    )?;
    let (mut template, diagnostics) = Template::new(document, Some(Dialect::Ros));
    if template.wraps_terraform() {
        return Err("it is Terraform code; convert it by itself".into());
    }
    if let Some(arguments) = arguments(resource) {
        template.secret_arguments =
            pass::secrets::secret_members(&unit.stack, arguments, &unit.findings.secrets);
    }
    let options = &options.for_nested(&resource.name, Dialect::Ros);
    let Analysis { stack, declared, findings } = compile::read(&template, diagnostics, Some(target), options);
    check_usable(&findings, &template.document.map)?;
    let mut child = Unit { stack: stack.ok_or(UNUSABLE)?, findings };
    registry::as_nested_stacks(&mut child.stack, options);
    expand_all(
        &mut child,
        &mut template,
        &declared,
        target,
        options,
        &ModuleLocation { folder, depth: location.depth + 1, ..*location },
    );
    pass::detach::detach(&mut child.stack, &mut child.findings.diagnostics);
    let rebased =
        inclusion.adopt(template.document.map, child.findings, &mut parent.document.map, &mut unit.findings);
    inline::move_spans(&mut child.stack, rebased);
    Ok(child.stack)
}

/// Takes the template of the nested stack `resource` through the pipeline.
fn as_module(
    resource: &Resource,
    template: &mut Template,
    diagnostics: Diagnostics,
    target: Vocabulary,
    options: &Options,
    location: &ModuleLocation<'_>,
) -> (Converted, Findings) {
    let Analysis { stack, declared, findings } = compile::read(template, diagnostics, Some(target), options);
    let Some(mut stack) = stack else { return (Err(UNUSABLE.into()), findings) };
    stack.is_module = true;
    // A module has no lifecycle, so each of its resources is protected instead.
    if resource.retain.is_some() {
        stack.resources.values_mut().for_each(|kept| kept.retain = Some(Expr::literal(true, Span::ROOT)));
    }
    let mut unit = Unit { stack, findings };
    let (nesting, files) = convert_all(&mut unit, template, &declared, target, options, Some(location));
    let job = Job { is_in_folder: true, ..Job::new(template, &declared, target, options, &nesting) };
    let (Compiled { stack, findings, written, .. }, running) = takeover::compile(unit, &job);
    let Some(written) = written else { return (Err(UNUSABLE.into()), findings) };

    let (inherited, own): (Vec<_>, Vec<_>) = (stack.resources.values())
        .filter(|resource| resource.type_name.starts_with(Resource::PROVIDER))
        .partition(|provider| provider.is_inherited_provider());
    let has_provider =
        !own.is_empty() || nesting.modules.values().flatten().any(|module| module.has_provider);
    let unused = declared.parameters.iter().filter(|(id, _)| !stack.parameters.contains_key(*id));
    let unused = unused.map(|(_, parameter)| parameter.name.clone()).collect();
    let module = Module {
        unused,
        has_provider,
        inherits_provider: !inherited.is_empty(),
        running,
        ..interface(&stack)
    };
    let files =
        Files { texts: [written.module, files.texts].concat(), marks: [written.marks, files.marks].concat() };
    (check_count(resource, has_provider).map(|()| (module, files)), findings)
}

/// Terraform allows no `count` on a module that configures a provider.
fn check_count(resource: &Resource, has_provider: bool) -> Result<(), String> {
    let may_be_skipped = resource.properties.get("deploy").is_some_and(|flag| flag.as_bool() != Some(true));
    let has_count = may_be_skipped || resource.condition.is_some() || resource.count.is_some();
    let problem =
        "its Terraform code configures a provider, and such a module can have no condition or count";
    if has_provider && has_count { Err(problem.into()) } else { Ok(()) }
}

/// The inputs and outputs of the module that `stack` is written as.
fn interface(stack: &Stack) -> Module {
    let (env, names) = (Env::new(stack), TerraformNames::of(stack, &mut Diagnostics::default()));
    let counts =
        stack.resources.values().flat_map(|resource| resource.condition.iter().chain(&resource.count));
    let deciding: HashSet<_> = counts.flat_map(|count| env.parameters_in(count)).collect();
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
