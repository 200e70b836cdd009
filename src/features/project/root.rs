//! The root module of one stack in one environment. It calls the stack's module with the values that it has there.

use super::deployment::Deployment;
use super::description::{Environment, Project, ProjectStack};
use crate::back::{self, Written};
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::compile::{Compiled, input_report};
use crate::features::takeover::shared::Shared;
use crate::ir::{
    Context, Expr, Import, Instance, Kind, Output, Parameter, ParameterId, Resource, ResourceId, Stack, Type,
};
use crate::naming::terraform_name;
use crate::pass;
use crate::report::{Code, Diagnostics, InputReport};
use crate::route::Format;
use crate::source::Span;
use crate::user_file::project::PLACEHOLDERS;
use crate::value::Value;

const LOCAL_STATE: &str = "# The state is a local file. Name a `backend` in the project file, so that the roots that read it follow.\n";

/// The root module of one stack in one environment.
#[derive(Debug)]
#[non_exhaustive]
pub struct Root {
    /// From the folder of the result: `live/ENVIRONMENT/STACK`.
    pub folder: String,
    /// By name.
    pub files: Vec<(String, String)>,
    /// Whether it takes over a running stack, or has done so.
    pub is_takeover: bool,
    /// The names of the parameters that it was given.
    pub parameters: Vec<String>,
    pub(super) reads: Vec<Read>,
    inputs: Vec<InputReport>,
}

/// An output of another root.
#[derive(Debug)]
pub struct Read {
    /// Its position among the stacks of the project.
    pub stack: usize,
    pub folder: String,
    pub output: String,
}

/// What the roots still need, each once.
pub fn inputs(roots: &[Root]) -> Vec<InputReport> {
    let all: IndexMap<_, _> =
        roots.iter().flat_map(|root| &root.inputs).map(|input| (&input.name, input)).collect();
    all.into_values().cloned().collect()
}

fn folder(environment: &Environment, stack: &ProjectStack) -> String {
    format!("live/{}/{}", environment.key, stack.key)
}

/// The module that the roots of one stack call.
pub struct Module<'a> {
    pub project: &'a Project,
    pub stack: &'a ProjectStack,
    pub compiled: &'a Compiled,
    pub shared: &'a Shared,
    /// The parameters that the source reads.
    pub read_parameters: HashSet<ParameterId>,
}

/// A root while it is built.
struct Draft<'a> {
    stack: Stack,
    deployment: &'a Deployment<'a>,
    reads: Vec<Read>,
    /// The data source for each other root, by its folder.
    states: HashMap<String, ResourceId>,
    diagnostics: Diagnostics,
}

impl Module<'_> {
    pub fn root(&self, deployment: &Deployment<'_>, diagnostics: &mut Diagnostics) -> Option<Root> {
        let (written, environment) = (self.compiled.written.as_ref()?, deployment.environment);
        let stack = Stack::new(self.compiled.stack.vocabulary);
        let mut draft = Draft {
            stack,
            deployment,
            reads: Vec::new(),
            states: HashMap::default(),
            diagnostics: Diagnostics::default(),
        };
        let arguments = self.arguments(&mut draft, written);
        self.configure_provider(&mut draft, &arguments);
        let call = self.call(&mut draft.stack, &arguments, written);
        for import in self.shared.imports(&environment.key) {
            let id = self.in_root(import.id.clone(), &arguments);
            draft.stack.imports.push(Import {
                resource: call,
                instance: Instance::Only,
                id,
                ..import.clone()
            });
        }

        let Draft { mut stack, reads, diagnostics: mut found, .. } = draft;
        pass::prune::prune(&mut stack, &mut found);
        pass::eval::simplify(&mut stack);
        pass::legalize::legalize(&mut stack, &mut found);
        pass::prune::prune(&mut stack, &mut found);
        pass::prune::variables::remove_unused(&mut stack, &HashSet::default(), &mut Diagnostics::default());
        pass::providers::require_providers(&mut stack);
        let own = back::write(&stack, Format::Yaml, false, &mut Diagnostics::default());
        diagnostics.append(found.about(&environment.key));

        let open = stack.parameters.iter().filter(|(_, input)| input.default.is_none());
        let inputs = open
            .map(|(id, input)| input_report(input, &own.inputs[id], None, &self.compiled.findings.secrets))
            .collect();
        let (kind, settings) = self.backend(environment, self.stack);
        let backend = match &self.project.backend {
            Some(_) => back::terraform_backend(kind, &settings),
            None => [LOCAL_STATE, &back::terraform_backend(kind, &[])].concat(),
        };
        let files = own
            .module
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .chain([("backend.tf".into(), backend)])
            .collect();
        let parameters = environment.given.given_parameters().map(str::to_owned).collect();
        Some(Root {
            folder: folder(environment, self.stack),
            files,
            is_takeover: environment.given.inventory.is_some(),
            parameters,
            reads,
            inputs,
        })
    }

    /// What the root passes for each parameter of the module that does not keep its default.
    fn arguments(&self, draft: &mut Draft<'_>, written: &Written) -> IndexMap<ParameterId, Expr> {
        let deployment = draft.deployment;
        let refused = self.refuse_values(draft, written);
        let mut arguments = IndexMap::default();
        for (id, parameter) in &self.shared.parameters {
            let is_own_cloud = self.shared.is_own_cloud || parameter.name == Context::StackName.name();
            let is_added = !self.read_parameters.contains(id);
            let context = match parameter.name.as_str() {
                "region" if is_added => deployment.environment.region.as_ref(),
                name => deployment.context.get(name).filter(|_| is_added && is_own_cloud),
            };
            let link = deployment.links.iter().find(|(input, _)| input == id);
            let given = deployment.values.get(id).filter(|_| !parameter.is_for_target);
            let value = match (link, context, given) {
                (Some((_, link)), ..) => self.output_of_other(link, parameter.span, draft),
                (_, Some(text), _) => Some(Expr::literal(text.as_str(), Span::ROOT)),
                (.., Some(value)) => value
                    .clone()
                    .filter(|_| !parameter.is_secret)
                    .map(|value| Expr::literal(value, Span::ROOT)),
                _ if let Some(value) = self.shared.argument(&deployment.environment.key, *id) => value,
                _ if parameter.default.is_some() && !refused.contains(id) => continue,
                _ => None,
            };
            let variable = || {
                let name = written.inputs.get(id).cloned().unwrap_or(terraform_name(&parameter.name));
                let (constraints, violation, notes) = Default::default();
                draft.stack.add_parameter(Parameter {
                    name,
                    default: None,
                    constraints,
                    violation,
                    notes,
                    ..(**parameter).clone()
                })
            };
            arguments.insert(*id, value.unwrap_or_else(variable));
        }
        arguments
    }

    /// Reports each value of the environment that the shared module cannot take, and gives those parameters.
    fn refuse_values(&self, draft: &mut Draft<'_>, written: &Written) -> Vec<ParameterId> {
        let fixed: Vec<_> = self
            .compiled
            .findings
            .diagnostics
            .iter()
            .filter(|found| found.code == Code::FixedParameter)
            .collect();
        let mut refused = Vec::new();
        for (id, name) in draft.deployment.changed.iter().filter(|(id, _)| self.read_parameters.contains(id))
        {
            let parameter = self.shared.parameters.get(id);
            let help = match written.inputs.get(id) {
                Some(variable) if parameter.is_some_and(|own| own.is_for_target) => format!("set the variable `{variable}` of its root to the new cloud's value"),
                Some(_) if !fixed.iter().any(|found| found.message.contains(&format!("`{name}`"))) => continue,
                _ => "give it in the `params` of the stack; if the environments need different values, make them two stacks".into(),
            };
            let message =
                format!("the value of `{name}` is not carried over, as the module is made for its default");
            draft
                .diagnostics
                .add(Code::EnvironmentValue, parameter.map_or(Span::ROOT, |own| own.span), message)
                .help(help);
            refused.push(*id);
        }
        refused
    }

    /// `link` is as in [`Deployment::links`]. A stack of the same environment comes before any other of that name.
    fn output_of_other(&self, link: &[Option<String>], span: Span, draft: &mut Draft<'_>) -> Option<Expr> {
        let stacks = self.project.stacks.iter().enumerate();
        let all = stacks.flat_map(|(at, stack)| {
            stack.environments.iter().map(move |environment| (at, stack, environment))
        });
        let is_named = |environment: &Environment| {
            let id = environment.given.inventory.as_ref().and_then(|running| running.stack_id.as_ref());
            let is_elsewhere =
                link[2].as_ref().zip(environment.region.as_ref()).is_some_and(|(wanted, own)| wanted != own);
            link[0].as_ref().is_some_and(|name| *name == environment.name || Some(name) == id)
                && !(is_elsewhere && self.shared.is_own_cloud)
        };
        let mut named: Vec<_> = all.filter(|(.., environment)| is_named(environment)).collect();
        if named.len() > 1 {
            named.retain(|(.., environment)| environment.key == draft.deployment.environment.key);
        }
        let (&[(at, stack, environment)], Some(output)) = (&named[..], &link[1]) else {
            let name =
                link[0].as_ref().map_or("the stack that this reads".into(), |name| format!("`{name}`"));
            let help = "add that stack, with its `name`; or set the variable that its root has for this";
            draft
                .diagnostics
                .add(Code::UnsupportedExpression, span, format!("{name} is not one stack of the project"))
                .help(help);
            return None;
        };
        let folder = folder(environment, stack);
        let state = *draft.states.entry(folder.clone()).or_insert_with(|| {
            let (mut state, id) =
                (Resource::new(&stack.key, "data.terraform_remote_state", Span::ROOT), ResourceId::fresh());
            let (kind, settings) = self.backend(environment, stack);
            state.set_value("backend", kind);
            state.set_value("config", Value::from_iter(settings));
            draft.stack.resources.insert(id, state);
            id
        });
        draft.reads.push(Read { stack: at, folder, output: output.clone() });
        Some(Expr::attribute(state, "outputs", None, Span::ROOT).index(terraform_name(output)))
    }

    /// The kind and the settings of the backend of a root, as another root sees it.
    fn backend(&self, environment: &Environment, stack: &ProjectStack) -> (&str, Vec<(String, Value)>) {
        let Some(backend) = &self.project.backend else {
            return (
                "local",
                vec![(
                    "path".into(),
                    format!("../../{}/{}/terraform.tfstate", environment.key, stack.key).into(),
                )],
            );
        };
        let filled = |text: &str| {
            text.replace(PLACEHOLDERS[0], &environment.key).replace(PLACEHOLDERS[1], &stack.key).into()
        };
        let settings = backend
            .settings
            .iter()
            .map(|(name, value)| (name.clone(), value.as_str().map_or(value.clone(), filled)));
        (&backend.kind, settings.collect())
    }

    fn configure_provider(&self, draft: &mut Draft<'_>, arguments: &IndexMap<ParameterId, Expr>) {
        let (deployment, name) = (draft.deployment, draft.stack.vocabulary.cloud().provider());
        let saved = deployment.context.get(Context::Region.name()).filter(|_| self.shared.is_own_cloud);
        let given = deployment
            .environment
            .region
            .as_ref()
            .or(saved)
            .map(|region| Expr::literal(region.as_str(), Span::ROOT));
        let region = given
            .or_else(|| Some(self.in_root(self.shared.region.clone()?, arguments)))
            .unwrap_or_else(|| {
                let input = Parameter::input(
                    "region",
                    Type::STRING,
                    "The region. If this is null, the provider takes it from its environment.",
                    Span::ROOT,
                );
                draft.stack.add_parameter(Parameter { default: Some(Expr::null(Span::ROOT)), ..input })
            });
        let mut provider = Resource::new(name, format!("{}{name}", Resource::PROVIDER), Span::ROOT);
        provider.set("region", region);
        draft.stack.resources.shift_insert(0, ResourceId::fresh(), provider);
    }

    /// Adds the call of the module, and passes its outputs on under the names that other roots read.
    fn call(
        &self,
        root: &mut Stack,
        arguments: &IndexMap<ParameterId, Expr>,
        written: &Written,
    ) -> ResourceId {
        let id = ResourceId::fresh();
        let mut call =
            Resource { origin: Some(id), ..Resource::new(&self.stack.key, Resource::MODULE, Span::ROOT) };
        call.set_value("source", format!("../../../modules/{}", self.stack.key));
        for (variable, value) in
            arguments.iter().filter_map(|(id, value)| Some((written.inputs.get(id)?, value)))
        {
            call.set(variable, value.clone());
        }
        root.resources.insert(id, call);
        for (output, name) in self.compiled.stack.outputs.iter().zip(&written.outputs) {
            let passed =
                Output::handover(&terraform_name(&output.name), Expr::attribute(id, name, None, Span::ROOT));
            root.outputs.push(Output {
                is_secret: output.is_secret,
                description: output.description.clone(),
                ..passed
            });
        }
        id
    }

    /// An expression over the parameters of the module, in the terms of its root.
    fn in_root(&self, mut expr: Expr, arguments: &IndexMap<ParameterId, Expr>) -> Expr {
        expr.rewrite(&mut |node| {
            if let Kind::Parameter(id) = node.kind {
                let default = || self.shared.parameters.get(&id)?.default.clone();
                *node = arguments.get(&id).cloned().or_else(default).unwrap_or(Expr::null(node.span));
            }
        });
        expr
    }
}
