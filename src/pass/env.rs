//! What a pass must know about the declarations of a stack while it rewrites their expressions.

use std::cell::{OnceCell, RefCell};

use ecow::EcoString;

use crate::catalog::Schema;
use crate::collections::{HashMap, HashSet, IndexMap, IndexSet};
use crate::ir::{
    Binding, Expr, Kind, LocalId, Parameter, ParameterId, Resource, ResourceId, Shared, Stack, Type,
    reachable,
};
use crate::route::Vocabulary;

/// A snapshot, so that the stack itself stays free to be changed. It gives types (see
/// [`super::infer`]) and values (see [`super::eval`]).
#[derive(Default)]
pub struct Env {
    pub(super) parameters: HashMap<ParameterId, Shared<Parameter>>,
    pub(super) fixed: HashSet<ParameterId>,
    pub(super) locals: HashMap<LocalId, Expr>,
    pub(super) resources: IndexMap<ResourceId, Head>,
    pub(super) local_types: RefCell<HashMap<LocalId, Type>>,
    pub(super) local_values: RefCell<HashMap<(LocalId, Depth), Expr>>,
    /// The type of the collection that each comprehension runs over.
    pub(super) collections: RefCell<HashMap<Binding, Type>>,
}

/// How much the evaluator may look into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Depth {
    /// Nothing that a reader would want to see in the result: locals, encodings and ranges stay.
    Simplify,
    /// All that is the same in every deployment.
    Constants,
    /// Also the parameters' defaults.
    Defaults,
}

/// A resource without its properties.
pub struct Head {
    pub name: EcoString,
    type_name: (Vocabulary, EcoString),
    schema: OnceCell<Option<&'static Schema>>,
    pub condition: Option<Expr>,
    pub count: Option<Expr>,
    /// For a Terraform data source, what it waits for; `None` for anything that is created.
    pub(super) query: Option<Vec<Expr>>,
}

impl Head {
    /// Whether the head of `resource` holds no expression.
    pub fn is_plain(resource: &Resource) -> bool {
        resource.condition.is_none()
            && resource.count.is_none()
            && !resource.type_name.starts_with(Resource::DATA)
    }

    pub fn schema(&self) -> Option<&'static Schema> {
        // A stack that was Terraform may still have types of its providers.
        let (vocabulary, name) = &self.type_name;
        let of_provider =
            || Vocabulary::Provider(vocabulary.cloud()).schema(name).filter(|_| name.contains('_'));
        *self.schema.get_or_init(|| vocabulary.schema(name).or_else(of_provider))
    }
}

impl Env {
    pub fn new(stack: &Stack) -> Self {
        let mut env = Self::without_resources(stack);
        env.declare_resources(&stack.resources, stack.vocabulary);
        env
    }

    /// Enough to follow locals and to ask about parameters, but not to type or reduce an attribute.
    pub fn without_resources(stack: &Stack) -> Self {
        Self {
            parameters: stack.parameters.iter().map(|(id, parameter)| (*id, parameter.clone())).collect(),
            locals: stack.locals.iter().map(|(id, local)| (*id, local.value.clone())).collect(),
            ..Self::default()
        }
    }

    pub fn declare_resources(&mut self, resources: &IndexMap<ResourceId, Resource>, vocabulary: Vocabulary) {
        self.resources.reserve(resources.len());
        resources.iter().for_each(|(id, resource)| self.declare_resource(*id, resource, vocabulary));
    }

    pub fn declare_parameter(&mut self, id: ParameterId, parameter: &Parameter) {
        self.parameters.insert(id, parameter.clone().into());
    }

    /// Makes a parameter a constant. Nothing may have been evaluated yet.
    pub(super) fn fix_at_default(&mut self, id: ParameterId) {
        self.fixed.insert(id);
    }

    pub fn declare_local(&mut self, id: LocalId, value: &Expr) {
        self.locals.insert(id, value.clone());
    }

    pub fn declare_resource(&mut self, id: ResourceId, resource: &Resource, vocabulary: Vocabulary) {
        let is_query = resource.type_name.starts_with(Resource::DATA) && resource.depends_on.is_empty();
        let head = Head {
            name: resource.name.clone(),
            type_name: (vocabulary, resource.type_name.clone()),
            schema: OnceCell::new(),
            condition: resource.condition.clone(),
            count: resource.count.clone(),
            query: is_query.then(|| resource.exprs().filter(|expr| !expr.is_literal()).cloned().collect()),
        };
        for check in &resource.postconditions {
            let field = head.schema().and_then(|schema| schema.attribute(&check.attribute));
            let ty = field.map_or(Type::ANY, |field| field.ty());
            self.collections.get_mut().insert(check.binding, Type::list(ty));
        }
        self.resources.insert(id, head);
    }

    pub fn parameter(&self, id: ParameterId) -> &Parameter {
        &self.parameters[&id]
    }

    pub fn resource(&self, id: ResourceId) -> &Head {
        &self.resources[&id]
    }

    /// The expression that a chain of references to locals ends in.
    pub fn resolve<'a>(&'a self, mut expr: &'a Expr) -> &'a Expr {
        while let Kind::Local(id) = &expr.kind {
            expr = &self.locals[id];
        }
        expr
    }

    /// Visits every node of `expr`, and of each local that it uses, once.
    pub fn walk_deep<'a>(&'a self, expr: &'a Expr, visit: &mut impl FnMut(&'a Expr)) {
        let mut locals_in = |expr: &'a Expr| {
            expr.find_all(|node| {
                visit(node);
                if let Kind::Local(id) = node.kind { Some(id) } else { None }
            })
        };
        reachable(locals_in(expr), |id| locals_in(&self.locals[&id])).for_each(drop);
    }

    /// The resources that `resource` waits for, and then those that it refers to, through locals too.
    pub fn referenced(&self, resource: &Resource) -> Vec<ResourceId> {
        let awaited = resource.depends_on.iter().map(|dependency| dependency.resource);
        awaited.chain(resource.exprs().flat_map(|expr| self.resources_in(expr))).collect()
    }

    /// The resources that `expr` refers to, through locals too.
    pub fn resources_in(&self, expr: &Expr) -> Vec<ResourceId> {
        let mut found = Vec::new();
        self.walk_deep(expr, &mut |node| {
            if let Kind::Attribute(reference) = &node.kind {
                found.push(reference.resource);
            }
        });
        found
    }

    pub fn any_deep(&self, expr: &Expr, test: impl Fn(&Expr) -> bool) -> bool {
        let mut found = false;
        self.walk_deep(expr, &mut |node| found = found || test(node));
        found
    }

    /// Whether the value may differ between the copies of a resource or the items of a list.
    pub fn varies_by_copy(&self, expr: &Expr) -> bool {
        self.any_deep(expr, |node| matches!(node.kind, Kind::CopyIndex | Kind::Item(_) | Kind::Key(_)))
    }

    /// `expr`, with the locals that it is made of written out, but not those that they use.
    pub fn inline(&self, mut expr: Expr) -> Expr {
        expr.rewrite(&mut |node| {
            if let Kind::Local(_) = node.kind {
                *node = Expr { span: node.span, ..self.resolve(node).clone() };
            }
        });
        expr
    }

    /// The parameters that `expr` depends on, in the order of their first use.
    pub fn parameters_in(&self, expr: &Expr) -> Vec<ParameterId> {
        let mut found = IndexSet::default();
        self.walk_deep(expr, &mut |node| {
            if let Kind::Parameter(id) = node.kind {
                found.insert(id);
            }
        });
        found.into_iter().collect()
    }

    /// The name and the description of the input for an [`Op::StackOutput`](crate::ir::Op::StackOutput) with these `arguments`.
    pub fn name_of_stack_output(&self, arguments: &[Expr]) -> (String, String) {
        let word = |argument: &Expr| {
            let first_input = || Some(self.parameter(*self.parameters_in(argument).first()?).name.clone());
            let text =
                self.constant(argument).filter(|_| !self.is_secret(argument)).and_then(|text| text.to_text());
            text.or_else(|| first_input().filter(|_| matches!(argument.kind, Kind::Parameter(_)))).or_else(
                || {
                    let texts = argument.find_all(Expr::as_str).concat();
                    Some(texts.trim_matches(['-', '_']).to_owned())
                        .filter(|texts| !texts.is_empty())
                        .or_else(first_input)
                },
            )
        };
        let [stack, output] =
            [(0, "stack"), (1, "output")].map(|(at, noun)| word(&arguments[at]).unwrap_or(noun.into()));
        (format!("{stack} {output}"), format!("The output `{output}` of the stack `{stack}`."))
    }
}
