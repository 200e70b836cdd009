//! Nested stacks as mapping sees them: the module that each became, and the resources that stay in ROS.

use crate::catalog::Catalog;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{
    Dependency, Effect, Expr, Extra, Import, Kind, Op, Parameter, ParameterId, ParameterType, Resource,
    ResourceId, Shape, Stack,
};
use crate::pass::Env;
use crate::value::Value;

pub const STACK: &str = "ALIYUN::ROS::Stack";
pub const AOS_STACK: &str = "HuaweiCloud.AOS.Stack";
/// The deepest nesting. ROS allows 5 levels; the limit also stops a template that includes itself.
pub const MAX_DEPTH: usize = 12;
/// The most modules in one result. Templates that include one another multiply at each level.
pub const MAX_MODULES: usize = 300;
/// The inputs for the cluster and namespace that AOS is given with a new stack. They have the root's span.
pub const STACK_CLUSTER: &str = "cluster_id";
pub const STACK_NAMESPACE: &str = "stack_namespace";

/// The map in which a nested stack gets its parameters.
pub fn arguments(resource: &Resource) -> Option<&Expr> {
    resource.properties.get("Parameters").or(resource.properties.get("inputs"))
}

/// The source converts a value to the type of the parameter that it is passed to.
pub fn converted(value: Expr, wanted: &ParameterType, env: &Env) -> Expr {
    let given = env.ty(&value);
    let split = |text: Expr| {
        let text = text.apply(Op::ToString);
        text.clone().equals("").choose(Expr::list([], text.span), text.with_value(Op::Split, ","))
    };
    match wanted {
        ParameterType::Untyped => value,
        ParameterType::CommaSeparated if given.is_list() => value,
        ParameterType::CommaSeparated => {
            value.clone().apply(Op::IsString).choose(split(value.clone()), value.apply(Op::ToList))
        }
        ParameterType::Of(ty) => value.apply(match ty.shape {
            Shape::String if given.is_list() || given.is_map() => Op::Print,
            Shape::String => Op::ToString,
            Shape::Integer | Shape::Number => Op::ToNumber,
            Shape::Bool => Op::ToBool,
            _ => Op::JsonDecode,
        }),
    }
}

/// The place of a stack among its parent and its nested stacks.
#[derive(Default)]
pub struct Nesting {
    /// The stack becomes a module of another.
    pub is_nested: bool,
    /// For each nested stack, its module or why it has none.
    pub modules: HashMap<ResourceId, Result<Module, String>>,
    /// The resources that stay in ROS, with the keys that only ROS has.
    pub kept: IndexMap<ResourceId, Vec<Extra>>,
}

/// The interface of the Terraform module that a nested template became.
#[derive(Default)]
pub struct Module {
    pub source: String,
    pub inputs: Vec<Input>,
    /// The parameters that it has no variable for, as nothing reads them.
    pub unused: Vec<String>,
    pub outputs: Vec<Output>,
    /// The module configures a provider itself, so Terraform allows it no `count` and no `depends_on`.
    pub has_provider: bool,
    /// Its caller has to configure the kubernetes provider for it.
    pub inherits_provider: bool,
    pub running: Running,
}

/// What a takeover needs to know of a module, in terms of that module's parameters.
#[derive(Default)]
pub struct Running {
    /// The `import` blocks for its resources, which the caller has to declare.
    pub imports: Vec<Import>,
    /// The outputs that are known before anything is applied, by name.
    pub outputs: HashMap<String, Expr>,
    /// The variable for each parameter, with its default.
    pub variables: HashMap<ParameterId, (String, Option<Value>)>,
}

/// A variable of a module.
pub struct Input {
    /// The nested template's parameter, with that template's expressions and spans.
    pub parameter: Parameter,
    pub variable: String,
    pub decides_count: bool,
    /// The module's code does not have the default, so it must be passed.
    pub is_preset: bool,
}

pub struct Output {
    pub name: String,
    pub attribute: String,
    pub is_secret: bool,
}

impl Nesting {
    /// Makes whatever reads an output of a module wait for the whole module, as in ROS. Terraform would wait
    /// only for that output's value.
    pub fn await_whole_modules(&self, stack: &mut Stack) {
        if self.modules.is_empty() {
            return;
        }
        let env = Env::new(stack);
        let module = |id: &ResourceId| self.modules.get(id)?.as_ref().ok();
        for (id, reader) in &mut stack.resources {
            if module(id).is_none_or(|module| !module.has_provider) {
                // `referenced` lists the existing `depends_on` first.
                let read = env
                    .referenced(reader)
                    .into_iter()
                    .skip(reader.depends_on.len())
                    .filter(|id| module(id).is_some());
                reader.depends_on.extend(read.map(|resource| Dependency {
                    resource,
                    copy: None,
                    span: reader.span,
                }));
            }
        }
    }

    /// Chooses the resources of a ROS stack that have no counterpart, and that nothing reads.
    pub fn keep_in_ros(&mut self, stack: &mut Stack, catalog: &Catalog) {
        let mut read = HashSet::default();
        for expr in stack.exprs() {
            expr.walk(&mut |node| {
                if let Kind::Attribute(reference) = &node.kind {
                    read.insert(reference.resource);
                }
            });
        }
        for (id, resource) in stack.resources.iter_mut().filter(|(id, _)| !read.contains(*id)) {
            let type_name = resource.type_name.as_str();
            let converts = match self.modules.get(id) {
                Some(module) => module.is_ok(),
                None => catalog.rule(stack.vocabulary, type_name).is_some_and(|rule| rule.converts()),
            };
            // An unread look-up has no effect, and a type that a `Transform` defines works only in its
            // template.
            if !converts && (type_name.starts_with("ALIYUN::") || type_name.starts_with("MODULE::")) {
                let deployed = resource
                    .notes
                    .extras
                    .extract_if(.., |extra| extra.effect == Effect::Deployed || extra.key == "Version");
                self.kept.insert(*id, deployed.collect());
            }
        }
    }
}
