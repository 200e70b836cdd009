//! What a rule works with: it begins target resources, emits them, and publishes attributes.

use std::any::{Any, TypeId};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use ecow::{EcoString, eco_format};

use super::choices::Choices;
use super::nesting::Nesting;
use super::precedence::Precedence;
use super::props::{Leftovers, Props};
use crate::catalog::{Catalog, Rule, Table};
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{
    Binding, Comprehension, Expr, Hole, Kind, Local, LocalId, LocalRole, Op, Parameter, ParameterId, Portion,
    Postcondition, Resource, ResourceId, ResourceRole, Stack, Type, fingerprint,
};
use crate::pass::Env;
use crate::pass::infer::Known;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::{Target, Vocabulary};
use crate::source::Span;
use crate::value::Value;

pub type Sources = IndexMap<ResourceId, Resource>;

pub type AttributeMap = HashMap<EcoString, Expr>;

pub struct Mapper<'a> {
    pub source: Vocabulary,
    pub target: Vocabulary,
    pub sources: &'a Sources,
    pub catalog: &'a Catalog,
    pub nesting: &'a Nesting,
    pub choices: &'a mut Choices,
    /// Knows the source's resources and the emitted ones alike.
    pub env: Env,
    pub diagnostics: &'a mut Diagnostics,
    /// Its resources are the ones emitted so far.
    pub stack: &'a mut Stack,
    /// For one copy of each source resource that was converted, its attributes.
    pub published: IndexMap<ResourceId, AttributeMap>,
    /// Emitted resources without which their source is not ready: what refers to it waits for them too.
    pub awaited: Vec<ResourceId>,
    pub rewired: Vec<Rewired>,
    pub precedence: OnceCell<Precedence>,
    leftovers: Leftovers,
    by_type: OnceCell<HashMap<String, Vec<ResourceId>>>,
    surveys: RefCell<HashMap<TypeId, Rc<dyn Any>>>,
    /// By their fingerprints.
    shared_resources: IndexMap<u64, Vec<ResourceId>>,
    shared_locals: IndexMap<u64, Vec<LocalId>>,
    shared_values: HashMap<String, Expr>,
    /// Most passes read the type of each resource, which is quicker from a few texts than from thousands.
    type_names: HashSet<EcoString>,
}

/// Repetition within one copy of a source resource: once for each item of a list.
#[derive(Clone, Debug)]
pub struct Repeat {
    over: Expr,
    binding: Binding,
}

impl Repeat {
    pub fn over(list: Expr) -> Self {
        Self { over: list, binding: Binding::fresh() }
    }

    pub fn times(count: Expr) -> Self {
        Self::over(count.apply(Op::ToNumber).apply(Op::Range))
    }

    /// Only the items for which `keep`, an expression of [`Self::item`], holds.
    pub fn filtered(self, keep: Expr) -> Self {
        let over = self.over.clone().filter_items(|item| keep.substitute(&self.item().kind, &item));
        Self { over, ..self }
    }

    fn is_over_list(&self) -> bool {
        self.over.as_call(Op::Range).is_none_or(|args| args[0].any(|node| node.as_call(Op::Length).is_some()))
    }

    pub fn length(&self) -> Expr {
        self.over.clone().apply(Op::Length)
    }

    pub fn item(&self) -> Expr {
        Kind::Item(self.binding).at(self.over.span)
    }

    pub fn index(&self) -> Expr {
        Kind::Key(self.binding).at(self.over.span)
    }

    /// The list of `body` over the repetition.
    pub fn collect(&self, body: Expr) -> Expr {
        self.comprehension(None, body)
    }

    pub fn collect_map(&self, key: Expr, value: Expr) -> Expr {
        self.comprehension(Some(key), value)
    }

    fn comprehension(&self, key: Option<Expr>, body: Expr) -> Expr {
        let each = Comprehension { binding: self.binding, over: self.over.clone(), filter: None, key, body };
        Kind::For(Box::new(each)).at(self.over.span)
    }
}

/// An emitted resource whose dependencies, and maybe script, may now be part of a cycle. Most are servers.
pub struct Rewired {
    pub server: ResourceId,
    pub script: Option<LocalId>,
}

/// An emitted resource.
#[derive(Clone, Debug)]
pub struct EmittedResource {
    pub id: ResourceId,
    span: Span,
    /// The copy that belongs to the current copy of the source, and to the current repetition.
    copy: Option<Expr>,
}

impl EmittedResource {
    /// Within a [`Repeat`], use this in resources emitted with the same one, or in its `collect`.
    /// The path may go on into the attribute, as in `zones.0.id`.
    pub fn attribute(&self, path: &str) -> Expr {
        let mut steps = path.split('.');
        let attribute = Expr::attribute(self.id, steps.next().unwrap_or(path), self.copy.clone(), self.span);
        steps.fold(attribute, |owner, step| owner.index(step.parse::<i64>().map_or(step.into(), Value::from)))
    }
}

impl<'a> Mapper<'a> {
    pub fn new(
        stack: &'a mut Stack,
        sources: &'a Sources,
        target: Vocabulary,
        catalog: &'a Catalog,
        nesting: &'a Nesting,
        choices: &'a mut Choices,
        diagnostics: &'a mut Diagnostics,
    ) -> Self {
        let mut env = Env::without_resources(stack);
        env.declare_resources(sources, stack.vocabulary);
        stack.resources.reserve(sources.len());
        Self {
            source: std::mem::replace(&mut stack.vocabulary, target),
            target,
            sources,
            catalog,
            nesting,
            choices,
            env,
            diagnostics,
            stack,
            published: IndexMap::with_capacity_and_hasher(sources.len(), Default::default()),
            awaited: Vec::new(),
            rewired: Vec::new(),
            precedence: OnceCell::new(),
            leftovers: Leftovers::default(),
            by_type: OnceCell::new(),
            surveys: RefCell::default(),
            shared_resources: IndexMap::default(),
            shared_locals: IndexMap::default(),
            shared_values: HashMap::default(),
            type_names: HashSet::default(),
        }
    }

    /// The rule for a source type: the user's, or else the built-in one.
    pub fn rule(&self, type_name: &str) -> Option<&'a Arc<Rule>> {
        self.catalog.rule(self.source, type_name)
    }

    pub fn table(&self, name: &str) -> Option<&'a Table> {
        self.catalog.table(self.source, name)
    }

    /// The properties of a source resource. What the rule does not take from them is reported.
    pub fn props(&self, id: ResourceId) -> Props {
        let resource = &self.sources[&id];
        let fields = self.source.schema(&resource.type_name).map(|schema| &schema.properties);
        Props::new(id, resource, fields, self.target, self.leftovers.clone())
    }

    /// A target resource that shares the condition, count, dependencies and retention of its source.
    /// `role` tells it from its siblings, as in "rule"; the main one has none.
    pub fn begin(&self, origin: ResourceId, type_name: &str, role: &str) -> Resource {
        let source = &self.sources[&origin];
        Resource {
            name: if role.is_empty() { source.name.clone() } else { eco_format!("{} {role}", source.name) },
            type_name: type_name.into(),
            properties: IndexMap::default(),
            role: ResourceRole::Resource,
            origin: Some(origin),
            condition: source.condition.clone(),
            count: source.count.clone(),
            depends_on: source.depends_on.clone(),
            retain: source.retain.clone(),
            ..Resource::new("", "", source.span)
        }
    }

    pub fn emit(&mut self, mut resource: Resource) -> EmittedResource {
        // One condition for all copies is all that any target has.
        if let Some(condition) =
            resource.condition.as_mut().filter(|condition| !self.can_decide_count(condition))
        {
            *condition = undecidable(&resource.name, "enabled", Type::BOOL, condition.span);
        }
        match self.type_names.get(&resource.type_name) {
            Some(known) => resource.type_name = known.clone(),
            None => _ = self.type_names.insert(resource.type_name.clone()),
        }
        let source = resource.origin.and_then(|origin| self.sources.get(&origin));
        if resource.portion == Portion::Whole && source.is_some_and(|source| source.name != resource.name) {
            resource.portion = Portion::Part;
        }
        let (id, span) = (ResourceId::fresh(), resource.span);
        let copy = resource.count.as_ref().map(|_| Kind::CopyIndex.at(span));
        self.env.declare_resource(id, &resource, self.target);
        resource.origin.into_iter().for_each(|origin| self.absorb(origin));
        self.stack.resources.insert(id, resource);
        EmittedResource { id, span, copy }
    }

    /// Emits `resource` once for each item of `repeat`, which its properties may refer to.
    pub fn emit_repeated(&mut self, mut resource: Resource, repeat: &Repeat) -> EmittedResource {
        let span = resource.span;
        let over = self.named_if_long(&resource.name, self.env.simplify(repeat.over.clone()));
        let mut times = self.env.simplify(over.clone().apply(Op::Length));
        if !self.can_decide_count(&times) {
            times = undecidable(&resource.name, "count", Type::INTEGER, times.span);
        }
        let index = Kind::CopyIndex.at(span);
        // A list of one keeps its keys, so that its item stays where it is when another is added.
        let is_keyed = self.target.language() == Target::Terraform && repeat.is_over_list();
        let is_once = times.as_integer() == Some(1) && !is_keyed;
        let (outer, inner, copy) = match &resource.count {
            _ if is_once => (index.clone(), index.constant(0), None),
            None => (index.clone(), index.clone(), Some(repeat.index())),
            Some(_) => (
                index.clone().with(Op::Divide, [times.clone()]).apply(Op::Floor),
                index.clone().with(Op::Modulo, [times.clone()]),
                Some(index.with(Op::Multiply, [times.clone()]).with(Op::Add, [repeat.index()])),
            ),
        };
        let item = over.with(Op::Index, [repeat.index()]);
        for expr in resource.exprs_mut() {
            let bound =
                expr.take().substitute(&repeat.item().kind, &item).substitute(&Kind::CopyIndex, &outer);
            *expr = bound.substitute(&repeat.index().kind, &inner);
        }
        if is_once {
            return self.emit(resource);
        }
        resource.portion = Portion::Items;
        resource.count =
            Some(resource.count.into_iter().fold(times, |times, count| count.with(Op::Multiply, [times])));
        EmittedResource { copy, ..self.emit(resource) }
    }

    /// A list that is worked out, and that every argument is going to index, is written once.
    fn named_if_long(&mut self, name: &str, list: Expr) -> Expr {
        let is_worked_out = matches!(&list.kind, Kind::For(each) if each.filter.is_some());
        if is_worked_out && !list.any(|node| node.kind == Kind::CopyIndex) {
            self.local(name, list)
        } else {
            list
        }
    }

    fn can_decide_count(&self, expr: &Expr) -> bool {
        self.env.known(expr) < Known::Apply && !self.env.any_deep(expr, |node| node.kind == Kind::CopyIndex)
    }

    /// Offers `value` as an attribute of one copy of a source resource.
    pub fn publish(&mut self, source: ResourceId, attribute: &str, value: Expr) {
        self.published.entry(source).or_default().insert(attribute.into(), value);
    }

    /// Records that a source resource is converted although it may emit and offer nothing.
    pub fn absorb(&mut self, source: ResourceId) {
        self.published.entry(source).or_default();
    }

    /// A resource that belongs to no source resource, such as a look-up. Equal ones are emitted
    /// once, and one that nothing reads is pruned.
    pub fn shared(&mut self, resource: Resource) -> EmittedResource {
        let is_same = |other: &Resource| {
            (&other.type_name, &other.properties, &other.condition, &other.count)
                == (&resource.type_name, &resource.properties, &resource.condition, &resource.count)
        };
        let key =
            fingerprint(&resource.type_name, resource.condition.iter().chain(resource.properties.values()));
        match self
            .shared_resources
            .get(&key)
            .into_iter()
            .flatten()
            .find(|id| is_same(&self.stack.resources[*id]))
        {
            Some(id) => EmittedResource {
                id: *id,
                span: resource.span,
                copy: resource.count.map(|count| Kind::CopyIndex.at(count.span)),
            },
            None => {
                let made = self.emit(resource);
                self.shared_resources.entry(key).or_default().push(made.id);
                made
            }
        }
    }

    /// Stops the plan with `message` unless `holds` is true of an attribute of `made`, such as what a
    /// look-up has found. A message that it has already is not added again.
    pub fn ensure(
        &mut self,
        made: &EmittedResource,
        attribute: &str,
        message: String,
        holds: impl FnOnce(Expr) -> Expr,
    ) {
        let resource = &mut self.stack.resources[&made.id];
        if resource.postconditions.iter().all(|check| check.message != message) {
            resource.postconditions.push(Postcondition::new(attribute, message, made.span, holds));
            self.env.declare_resource(made.id, resource, self.target);
        }
    }

    /// A reference to a new parameter, or to the one of the same name that mapping added before.
    pub fn input(&mut self, parameter: Parameter) -> Expr {
        let span = parameter.span;
        let reference = self.shared_values.entry(format!("input {}", parameter.name)).or_insert_with(|| {
            let id = ParameterId::fresh();
            self.env.declare_parameter(id, &parameter);
            self.stack.parameters.insert(id, parameter.into());
            Kind::Parameter(id).at(span)
        });
        Expr { span, ..reference.clone() }
    }

    /// Gives a parameter of the source another meaning.
    pub fn redefine(&mut self, id: ParameterId, parameter: Parameter) {
        self.env.declare_parameter(id, &parameter);
        self.stack.parameters.insert(id, parameter.into());
    }

    /// A reference to a new local, or to the one of the same name and value that mapping added before.
    pub fn local(&mut self, name: &str, value: Expr) -> Expr {
        let span = value.span;
        let alike = self.shared_locals.entry(fingerprint(name, [&value])).or_default();
        let is_same = |local: &Local| local.name == name && local.value == value;
        let id = alike.iter().copied().find(|id| is_same(&self.stack.locals[id])).unwrap_or_else(|| {
            let id = *alike.push_mut(LocalId::fresh());
            self.env.declare_local(id, &value);
            self.stack
                .locals
                .insert(id, Local { span: Span::ROOT, ..Local::new(name, LocalRole::Value, value) });
            id
        });
        Kind::Local(id).at(span)
    }

    /// `value` by `table`, also when it comes by a parameter; what the table lacks stays as it is.
    pub fn translate(&mut self, value: Expr, name: &str, table: &Table) -> Expr {
        value.map_present(|value| {
            let translated =
                |given: &Value| table.get(&*given.as_text()?).filter(|new| *new != given).cloned();
            if let Some(constant) = self.env.constant(&value) {
                return translated(&constant).map_or(value.clone(), |new| value.constant(new));
            }
            let possible = self
                .env
                .possible_values(&value)
                .unwrap_or_else(|| table.keys().map(|key| key.as_str().into()).collect());
            let rows: IndexMap<_, _> =
                possible.iter().filter_map(|given| Some((given.to_text()?, translated(given)?))).collect();
            if rows.is_empty() {
                return value;
            }
            let table = self.local(name, value.constant(Value::from(rows)));
            table.with(Op::Lookup, [value.clone().apply(Op::ToString), value])
        })
    }

    /// The source resources of a type, in their order.
    pub fn sources_of(&self, type_name: &str) -> &[ResourceId] {
        let by_type = self.by_type.get_or_init(|| {
            let mut by_type: HashMap<_, Vec<_>> = HashMap::default();
            for (id, source) in self.sources {
                by_type.entry(self.source.canonical(&source.type_name).into_owned()).or_default().push(*id);
            }
            by_type
        });
        by_type.get(type_name).map_or(&[], Vec::as_slice)
    }

    /// What `make` finds out about the whole source. It runs once for each `T`.
    pub fn survey<T: 'static>(&self, make: fn(&Self) -> T) -> Rc<T> {
        let known = self.surveys.borrow().get(&TypeId::of::<T>()).cloned();
        known.and_then(|known| known.downcast().ok()).unwrap_or_else(|| {
            let made = Rc::new(make(self));
            self.surveys.borrow_mut().insert(TypeId::of::<T>(), made.clone());
            made
        })
    }

    pub fn changes_cloud(&self) -> bool {
        self.source.cloud() != self.target.cloud()
    }

    /// Gives the source resources that published attributes without emitting anything.
    pub fn finish(self) -> HashSet<ResourceId> {
        for leftover in self.leftovers.take() {
            self.diagnostics.push(leftover);
        }
        let origins: HashSet<_> =
            self.stack.resources.values().filter_map(|resource| resource.origin).collect();
        self.published.into_keys().filter(|id| !origins.contains(id)).collect()
    }
}

fn undecidable(resource: &str, what: &str, ty: Type, span: Span) -> Expr {
    let message = format!(
        "how many `{resource}` there are must be known before anything is created, and be the same for each copy"
    );
    let reason = Diagnostic::new(Code::UnsupportedExpression, span, message);
    let name = heck::AsSnakeCase(format!("{resource} {what}")).to_string();
    Hole { ty, ..Hole::new(reason, name, format!("Decides how many `{resource}` there are.")) }.into()
}
