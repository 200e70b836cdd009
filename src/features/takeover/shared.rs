//! A module that several environments share, of which some take over a running stack.
//!
//! Nothing can be left out of it. So each action has a switch, each generated value an input that overrides it, and it
//! ignores the changes that any of the takeovers must. The imports go to the roots.

use super::{by_origin, changes, imports, is_look_up, live, modules, once};
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::compile::{self, Callbacks, Compiled, Job, Omission, Unit};
use crate::ir::{self, Context, Expr, Import, Kind, Op, Parameter, ParameterId, ResourceId, Stack, Type};
use crate::map::Mapping;
use crate::map::engine::nesting;
use crate::pass::eval::simplify;
use crate::pass::prune::take_out;
use crate::report::{Code, Diagnostics};
use crate::source::Span;
use crate::user_file::inventory::Inventory;
use crate::value::Value;

/// An environment in which the stack runs already.
pub struct Running<'a> {
    pub environment: &'a str,
    pub inventory: &'a Inventory,
    pub is_applied: bool,
    /// The values of the parameters there, as far as they are known.
    pub values: &'a IndexMap<ParameterId, Option<Value>>,
}

/// What the roots need to know of their module.
#[derive(Default)]
pub struct Shared {
    /// All that it had before the unused ones went, as imports may read those too.
    pub parameters: IndexMap<ParameterId, ir::Shared<Parameter>>,
    /// The region that it would have configured its provider with.
    pub region: Option<Expr>,
    pub is_own_cloud: bool,
    /// The findings on the takeovers.
    pub diagnostics: Diagnostics,
    takeovers: HashMap<String, Takeover>,
}

#[derive(Default)]
struct Takeover {
    running: nesting::Running,
    /// `None` for what only the user knows.
    arguments: HashMap<ParameterId, Option<Expr>>,
}

impl Shared {
    pub fn compile(unit: Unit, job: &Job<'_>, running: Vec<Running<'_>>) -> (Compiled, Self) {
        let shared =
            Self { is_own_cloud: unit.stack.vocabulary.cloud() == job.target.cloud(), ..Self::default() };
        let mut sharing = Sharing { job, running, source: Stack::new(job.target), shared };
        let (compiled, mut shared) = (compile::compile(unit, job, &mut sharing), sharing.shared);
        shared
            .parameters
            .extend(compiled.stack.parameters.iter().map(|(id, parameter)| (*id, parameter.clone())));
        for (takeover, written) in shared.takeovers.values_mut().zip(compiled.written.iter().cycle()) {
            modules::link(&mut takeover.running, &compiled.stack, written);
        }
        (compiled, shared)
    }

    pub fn imports(&self, environment: &str) -> &[Import] {
        self.takeovers.get(environment).map_or(&[], |takeover| &takeover.running.imports)
    }

    /// What a takeover passes for a parameter, if it needs to: a value, or `None` for an input.
    pub fn argument(&self, environment: &str, parameter: ParameterId) -> Option<Option<Expr>> {
        self.takeovers.get(environment)?.arguments.get(&parameter).cloned()
    }
}

struct Sharing<'a> {
    job: &'a Job<'a>,
    running: Vec<Running<'a>>,
    /// The stack before mapping.
    source: Stack,
    shared: Shared,
}

/// What a module has been given for the sake of its takeovers.
struct Switches {
    /// The list of the actions that have run.
    already_run: ParameterId,
    /// The resources that each action of the source has become.
    actions: Vec<(ResourceId, Vec<ResourceId>)>,
    /// The input for each generated value, with the resource that generates it. The stack's id has none.
    generated: Vec<(ParameterId, Option<ResourceId>)>,
}

impl Callbacks for Sharing<'_> {
    fn before_mapping(&mut self, source: &Stack) {
        if !self.running.is_empty() {
            self.source = source.clone();
        }
    }

    fn after_conforming(&mut self, stack: &mut Stack, _: &mut Mapping) -> (Vec<Omission>, Diagnostics) {
        let mut diagnostics = Diagnostics::default();
        if !self.running.is_empty() {
            simplify(&mut self.source);
            simplify(stack);
            let (already_run, actions) = add_switches(stack, &self.source);
            let switches = Switches { already_run, actions, generated: add_overrides(stack, &self.source) };
            for running in std::mem::take(&mut self.running) {
                let takeover = self.take_over(stack, &running, &switches, &mut diagnostics);
                self.shared.takeovers.insert(running.environment.to_owned(), takeover);
            }
            simplify(stack);
        }
        (Vec::new(), diagnostics)
    }

    fn before_legalizing(&mut self, stack: &mut Stack) {
        let provider =
            stack.resources.iter().find(|(_, resource)| stack.is_cloud_provider(resource)).map(|(id, _)| *id);
        self.shared.region = provider.and_then(|id| stack.resources.shift_remove(&id)?.get("region"));
        self.shared.parameters = stack.parameters.clone();
    }
}

impl Sharing<'_> {
    /// `common` gets the findings that are about the module, and not about this environment.
    fn take_over(
        &mut self,
        module: &mut Stack,
        running: &Running<'_>,
        switches: &Switches,
        common: &mut Diagnostics,
    ) -> Takeover {
        let (mut source, mut stack, mut found) =
            (self.source.clone(), module.clone(), Diagnostics::default());
        let is_old = |origin: &ResourceId| {
            !running.is_applied
                || running.inventory.entries.contains_key(self.source.resources[origin].name.as_str())
        };
        for (id, value) in running.values {
            for parameter in
                [&mut source, &mut stack].into_iter().filter_map(|one| one.parameters.get_mut(id))
            {
                parameter.default = value.clone().map(|value| Expr::literal(value, parameter.span));
            }
        }
        let (mut takeover, mut names, mut done) = (Takeover::default(), Vec::new(), HashSet::default());
        for (id, generator) in &switches.generated {
            if generator
                .and_then(|generator| module.resources[&generator].origin)
                .is_none_or(|origin| is_old(&origin))
            {
                stack.parameters[id].default = None;
                takeover.arguments.insert(*id, None);
                done.extend(generator);
            }
        }
        for (origin, targets) in switches.actions.iter().filter(|(origin, _)| is_old(origin)) {
            let ir::Resource { name, span, .. } = &source.resources[origin];
            found
                .add(Code::NotRepeated, *span, format!("`{name}` is switched off, as it has run"))
                .help("if it has not done its work, do that by hand");
            names.push(Value::from(name.as_str()));
            done.extend(targets);
        }
        takeover.arguments.extend(
            (!names.is_empty()).then(|| (switches.already_run, Some(Expr::literal(names, Span::ROOT)))),
        );
        simplify(&mut stack);
        take_out(&mut stack, &done);

        let on_imports = &mut Diagnostics::default();
        live::report_undeclared(&source, running.inventory, on_imports);
        imports::add(&mut stack, &source, running.inventory, self.job, on_imports);
        changes::ignore(&mut stack, &source, self.job, common);
        changes::report_replacements(&stack, on_imports);
        for (id, resource) in &stack.resources {
            module.resources[id].set_once.clone_from(&resource.set_once);
        }
        if !running.is_applied {
            modules::export(&mut stack, &mut takeover.running);
            found.append(std::mem::take(on_imports));
        }
        self.shared.diagnostics.append(found.about(running.environment));
        takeover
    }
}

/// Makes each action, and each look-up that reads one, exist only while an input does not list it.
fn add_switches(stack: &mut Stack, source: &Stack) -> (ParameterId, Vec<(ResourceId, Vec<ResourceId>)>) {
    let description = "The scripts and other actions that ran before Terraform took the stack over, and must not run again.";
    let input = Parameter::input("already_run", Type::list(Type::STRING), description, Span::ROOT);
    let id = ParameterId::fresh();
    stack.parameters.insert(
        id,
        Parameter { default: Some(Expr::list([], Span::ROOT)), is_for_target: true, ..input }.into(),
    );

    let by_origin = by_origin(stack);
    let action = |(origin, declared): (&ResourceId, &ir::Resource)| {
        let mut targets = once::actions(declared, by_origin.get(origin)?, stack.vocabulary)?.targets;
        let look_ups = stack
            .resources
            .iter()
            .filter(|(_, one)| is_look_up(one) && one.referenced().iter().any(|read| targets.contains(read)));
        targets.extend(look_ups.map(|(id, _)| *id).collect::<Vec<_>>());
        Some((*origin, targets))
    };
    let actions: Vec<_> = source.resources.iter().filter_map(action).collect();
    for (origin, targets) in &actions {
        let has_run = Kind::Parameter(id)
            .at(Span::ROOT)
            .with_value(Op::Contains, source.resources[origin].name.as_str());
        targets.iter().for_each(|target| stack.resources[target].require(has_run.clone().not()));
    }
    let switched: HashSet<_> = actions.iter().flat_map(|(_, targets)| targets).collect();
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &mut node.kind {
                read.is_guarded &= !switched.contains(&read.resource);
            }
        });
    }
    (id, actions)
}

/// Gives each generated value that is read an optional input, which comes before it.
fn add_overrides(stack: &mut Stack, source: &Stack) -> Vec<(ParameterId, Option<ResourceId>)> {
    let stack_id = stack
        .parameters
        .iter()
        .find(|(id, input)| !source.parameters.contains_key(*id) && input.name == Context::StackId.name());
    let mut overrides = Vec::from_iter(stack_id.map(|(id, _)| (*id, None)));
    let mut inputs = HashMap::default();
    for generated in once::generated_values(stack) {
        let (id, null) = (ParameterId::fresh(), Some(Expr::null(generated.input.span)));
        stack.parameters.insert(id, Parameter { default: null, ..generated.input }.into());
        overrides.push((id, Some(generated.generator)));
        inputs.insert(
            (generated.generator, generated.attribute),
            (id, stack.resources[&generated.generator].clone()),
        );
    }
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &node.kind
                && let Some((id, generator)) = inputs.get(&(read.resource, read.attribute.as_str()))
            {
                let input = Kind::Parameter(*id).at(node.span);
                *node =
                    input.clone().is_null().choose(node.clone(), once::read_from(&input, generator, read));
            }
        });
    }
    overrides
}
