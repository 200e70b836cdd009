//! The context in which rules and writers build the result.

use super::selection::{select_copies, take_copy_test};
use std::rc::Rc;
use std::sync::Arc;

use ecow::eco_format;

use super::choices::Choices;
use super::nesting::Nesting;
use super::props::{PropertyFinding, PropertyFindings, Props};
use super::published::{EmittedResource, Published};
use super::repeat::Repeat;
use super::shared::SharedDeclarations;
use super::source_index::{SourceIndex, Sources};
use super::unused_inputs::{check, is_off, refuse};
use crate::catalog::{Catalog, Rule, Table};
use crate::collections::{HashSet, IndexMap};
use crate::ir::{
    Expr, Hole, Kind, LocalId, Op, Parameter, ParameterId, Portion, Postcondition, Resource, ResourceId,
    Stack, Type,
};
use crate::pass::Env;
use crate::pass::infer::Known;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::Target;
use crate::route::Vocabulary;
use crate::source::Span;
use crate::value::Value;

/// The state of mapping one stack. Rules take it as `cx`.
pub struct Mapper<'a> {
    pub source: Vocabulary,
    pub target: Vocabulary,
    pub sources: &'a Sources,
    pub catalog: &'a Catalog,
    pub nesting: &'a Nesting,
    pub choices: &'a mut Choices,
    /// Evaluates expressions that refer to source resources, to emitted ones, or to both.
    pub env: Env,
    pub diagnostics: &'a mut Diagnostics,
    /// The result. It holds the resources that have been emitted so far.
    pub stack: &'a mut Stack,
    pub published: Published,
    /// Emitted resources that anything referring to their source must also wait for, such as a role's
    /// policies.
    pub awaited: Vec<ResourceId>,
    pub rewired: Vec<Rewired>,
    /// Pairs of source resources that are safe only if the same part of a split stack builds both.
    pub inseparable: Vec<(ResourceId, ResourceId)>,
    index: SourceIndex,
    shared: SharedDeclarations,
    property_findings: PropertyFindings,
}

/// An emitted resource, usually a server, that mapping may have put on a dependency cycle.
pub struct Rewired {
    pub server: ResourceId,
    /// The local that holds its first-boot script, if mapping has built one.
    pub script: Option<LocalId>,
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
            inseparable: Vec::new(),
            index: SourceIndex::default(),
            shared: SharedDeclarations::default(),
            property_findings: PropertyFindings::default(),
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
        Props::new(id, resource, fields, [self.source, self.target], self.property_findings.clone())
    }

    /// Reports that a source resource is lost. `why` completes "it is dropped: ...".
    pub fn report_dropped(&mut self, origin: ResourceId, code: Code, why: &str) {
        let source = &self.sources[&origin];
        let message = format!("`{}` is dropped: {why}", source.name);
        self.diagnostics.add(code, source.span, message).help("create it by hand");
    }

    /// Starts a resource of the result, with the condition, count, dependencies and retention of its source.
    /// `role`, such as "rule", is added to its name; the main resource has none.
    pub fn begin(&self, origin: ResourceId, type_name: &str, role: &str) -> Resource {
        let source = &self.sources[&origin];
        let name = if role.is_empty() { source.name.clone() } else { eco_format!("{} {role}", source.name) };
        Resource {
            origin: Some(origin),
            condition: source.condition.clone(),
            count: source.count.clone(),
            depends_on: source.depends_on.clone(),
            retain: source.retain.clone(),
            ..Resource::new(name, type_name, source.span)
        }
    }

    pub fn emit(&mut self, resource: Resource) -> EmittedResource {
        self.emit_as(ResourceId::fresh(), resource)
    }

    fn emit_as(&mut self, id: ResourceId, mut resource: Resource) -> EmittedResource {
        let selection = self.select_copies(&mut resource);
        if let Some(condition) =
            resource.condition.as_mut().filter(|condition| !self.can_decide_count(condition))
        {
            *condition = input_for_count(&resource.name, "enabled", Type::BOOL, condition.span);
        }
        self.shared.intern(&mut resource.type_name);
        let source = resource.origin.and_then(|origin| self.sources.get(&origin));
        if resource.portion == Portion::Whole && source.is_some_and(|source| source.name != resource.name) {
            resource.portion = Portion::Part;
        }
        let emitted = EmittedResource::new(id, &resource).selected_by(selection);
        self.env.declare_resource(id, &resource, self.target);
        resource.origin.into_iter().for_each(|origin| self.absorb(origin));
        self.stack.resources.insert(id, resource);
        emitted
    }

    /// If the condition of `resource` differs between its copies, keeps those that meet it, and returns the test.
    fn select_copies(&mut self, resource: &mut Resource) -> Option<Expr> {
        let is_per_copy = |condition: &&Expr| {
            self.env.any_deep(condition, |node| node.kind == Kind::CopyIndex)
                && self.env.known(condition) < Known::Apply
        };
        let condition = resource.count.as_ref().and(resource.condition.as_ref()).filter(is_per_copy)?;
        resource.condition = Some(self.env.simplify(condition.clone()));
        let test = take_copy_test(resource)?;
        resource.exprs_mut().for_each(|expr| *expr = self.env.simplify(expr.take()));
        let name = format!("{} copies", resource.name);
        select_copies(resource, &test, |kept| {
            let span = kept.span;
            Kind::Local(self.shared.local(&name, kept, self.stack, &mut self.env)).at(span)
        });
        Some(test)
    }

    /// Emits `resource` once for each item of `repeat`, which its properties may refer to.
    pub fn emit_repeated(&mut self, mut resource: Resource, repeat: &Repeat) -> EmittedResource {
        let over = self.local_if_filtered(&resource.name, self.env.simplify(repeat.over.clone()));
        let mut times = self.env.simplify(over.clone().apply(Op::Length));
        if !self.can_decide_count(&times) {
            times = input_for_count(&resource.name, "count", Type::INTEGER, times.span);
        }
        // A list of one item is still keyed, so that the item keeps its address when another is added.
        let is_keyed = self.target.language() == Target::Terraform && repeat.is_over_list();
        if times.as_integer() == Some(1) && !is_keyed {
            let index = Kind::CopyIndex.at(resource.span);
            repeat.bind(&mut resource, over, &index, &index.constant(0));
            return self.emit(resource);
        }
        let copy = repeat.multiply(&mut resource, over, times);
        self.emit(resource).at_copy(&copy)
    }

    /// Puts a filtered list into a local, so that the filter is not repeated in each argument that indexes
    /// it.
    fn local_if_filtered(&mut self, name: &str, list: Expr) -> Expr {
        let is_filtered = matches!(&list.kind, Kind::For(each) if each.filter.is_some());
        if is_filtered && !list.reads_copy_index() { self.local(name, list) } else { list }
    }

    fn can_decide_count(&self, expr: &Expr) -> bool {
        self.env.known(expr) < Known::Apply && !self.env.any_deep(expr, |node| node.kind == Kind::CopyIndex)
    }

    /// Says what references to `attribute` of a source resource become. `value` is for one copy.
    pub fn publish(&mut self, source: ResourceId, attribute: &str, value: Expr) {
        self.published.entry(source).or_default().insert(attribute.into(), value);
    }

    /// Records that a source resource is converted although it may emit and publish nothing.
    pub fn absorb(&mut self, source: ResourceId) {
        self.published.entry(source).or_default();
    }

    /// Emits a resource that belongs to no source resource, such as a look-up. Equal ones are emitted once,
    /// and one that nothing reads is pruned.
    pub fn shared(&mut self, resource: Resource) -> EmittedResource {
        let id = self.shared.resource(&resource, self.stack);
        match self.stack.resources.contains_key(&id) {
            true => EmittedResource::new(id, &resource),
            false => self.emit_as(id, resource),
        }
    }

    /// Adds a postcondition: the plan fails with `message` unless `holds` is true of an attribute of
    /// `emitted`. A second one with the same message is not added.
    pub fn ensure(
        &mut self,
        emitted: &EmittedResource,
        attribute: &str,
        message: String,
        holds: impl FnOnce(Expr) -> Expr,
    ) {
        let resource = &mut self.stack.resources[&emitted.id];
        if resource.postconditions.iter().all(|check| check.message != message) {
            resource.postconditions.push(Postcondition::new(attribute, message, emitted.span, holds));
            self.env.declare_resource(emitted.id, resource, self.target);
        }
    }

    /// A reference to a new parameter, or to the one of the same name that mapping added before.
    pub fn input(&mut self, parameter: Parameter) -> Expr {
        let span = parameter.span;
        Kind::Parameter(self.shared.input(parameter, self.stack, &mut self.env)).at(span)
    }

    /// Replaces the declaration of a parameter.
    pub fn redefine(&mut self, id: ParameterId, parameter: Parameter) {
        self.env.declare_parameter(id, &parameter);
        self.stack.parameters.insert(id, parameter.into());
    }

    /// A reference to a new local, or to the one of the same name and value that mapping added before.
    pub fn local(&mut self, name: &str, value: Expr) -> Expr {
        // Terraform code often reads a member that is there only where the reader exists. A local always does.
        if self.stack.source_language == Target::Terraform
            && value.any(|node| node.as_call(Op::Index).is_some())
        {
            return value;
        }
        let span = value.span;
        Kind::Local(self.shared.local(name, value, self.stack, &mut self.env)).at(span)
    }

    /// Translates `value` by `table`: now if it is constant, else by a look-up in a local called `name`. A
    /// value that the table lacks stays as it is.
    pub fn translate(&mut self, value: Expr, name: &str, table: &Table) -> Expr {
        value.map_present(|value| {
            let translated =
                |given: &Value| table.get(&*given.as_text()?).filter(|new| *new != given).cloned();
            if let Some(constant) = self.env.constant(&value) {
                return translated(&constant).map_or(value.clone(), |new| value.constant(new));
            }
            let every_key = || table.keys().map(|key| key.as_str().into()).collect();
            let possible = self.env.possible_values(&value).unwrap_or_else(every_key);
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
        self.index.of_type(type_name, self.sources, self.source)
    }

    /// The place of a source resource in an order in which they can be created.
    pub fn rank(&self, source: ResourceId) -> Option<usize> {
        self.index.graph(self.sources, &self.env).rank(source)
    }

    /// Whether the source resource `later` cannot be created before `earlier`.
    pub fn waits_for(&self, later: ResourceId, earlier: ResourceId) -> bool {
        self.index.graph(self.sources, &self.env).reaches(later, earlier)
    }

    /// The result of an analysis of the whole source, which runs once for each `T`.
    pub fn analysis<T: 'static>(&self, analyse: fn(&Self) -> T) -> Rc<T> {
        self.index.analysis(|| analyse(self))
    }

    /// Has [`cycles`](super::cycles) check an emitted resource that mapping gave new dependencies or a `script`.
    pub fn check_for_cycles(&mut self, resource: ResourceId, script: Option<LocalId>) {
        self.rewired.push(Rewired { server: resource, script });
    }

    /// Credits what was emitted to the resources that the user declared. Preparing a Terraform source adds
    /// others, and merges some.
    pub fn credit_declared_sources(&mut self) {
        for resource in self.stack.resources.values_mut() {
            let Some(source) = resource.origin.and_then(|origin| self.sources.get(&origin)) else { continue };
            resource.includes.iter_mut().for_each(|id| *id = declared(self.sources, *id));
            resource.includes.extend(&source.includes);
            resource.home.clone_from(&source.home);
            resource.origin = source.origin.or(resource.origin);
        }
        for (one, other) in &mut self.inseparable {
            (*one, *other) = (declared(self.sources, *one), declared(self.sources, *other));
        }
    }

    pub fn changes_cloud(&self) -> bool {
        self.source.cloud() != self.target.cloud()
    }

    /// Returns the declared resources that were converted without emitting anything.
    pub fn finish(mut self) -> HashSet<ResourceId> {
        for PropertyFinding { finding, lost } in self.property_findings.take() {
            let is_off = lost.map(|(owner, value, default)| (owner, is_off(&value, default, &self.env)));
            if !is_off.is_some_and(|(owner, is_off)| self.insist_on(is_off, owner, &finding.message)) {
                self.diagnostics.push(finding);
            }
        }
        let origins: HashSet<_> =
            self.stack.resources.values().filter_map(|resource| resource.origin).collect();
        let converted = self.published.into_keys().filter(|id| declared(self.sources, *id) == *id);
        converted.filter(|id| !origins.contains(id)).collect()
    }

    /// Makes the result refuse the inputs with which `condition` fails, if it can. `loss` says what would be lost.
    pub fn insist_on(&mut self, condition: Expr, owner: ResourceId, loss: &str) -> bool {
        let can_check = self.target.language() == Target::Terraform;
        let assertion = check(condition, &self.sources[&owner], loss, self.stack, &self.env);
        let assertion = assertion.filter(|assertion| can_check || assertion.holds.as_bool() == Some(true));
        assertion
            .map(|assertion| refuse(assertion, loss, &mut self.stack.assertions, self.diagnostics))
            .is_some()
    }
}

/// The resource that the user declared for the source resource `id`, which may have been split off from it.
pub(super) fn declared(sources: &Sources, id: ResourceId) -> ResourceId {
    sources.get(&id).and_then(|source| source.origin).unwrap_or(id)
}

/// A hole in place of a count or a condition that Terraform could not evaluate while it plans.
fn input_for_count(resource: &str, what: &str, ty: Type, span: Span) -> Expr {
    let message = format!(
        "how many `{resource}` there are must be known before anything is created, and be the same for each copy"
    );
    let reason = Diagnostic::new(Code::UnsupportedExpression, span, message);
    let name = heck::AsSnakeCase(format!("{resource} {what}")).to_string();
    Hole { ty, ..Hole::new(reason, name, format!("Decides how many `{resource}` there are.")) }.into()
}
