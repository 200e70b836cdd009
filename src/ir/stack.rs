use std::rc::Rc;

use ecow::EcoString;

use super::{
    Binding, Expr, Graph, Import, Kind, LocalId, Notes, Parameter, ParameterId, ResourceId, Shared, Text,
};
use crate::collections::IndexMap;
use crate::route::{Target, Vocabulary};
use crate::source::Span;
use crate::value::Value;

#[derive(Clone, Debug)]
pub struct Stack {
    pub vocabulary: Vocabulary,
    /// The language that it was read from.
    pub source_language: Target,
    /// The region that the source is configured for: a constant or a parameter.
    pub region: Option<Expr>,
    pub description: Option<Text>,
    /// Each pass takes a snapshot of them.
    pub parameters: IndexMap<ParameterId, Shared<Parameter>>,
    /// Literals for parameters, which the result holds apart from their defaults.
    pub values: IndexMap<ParameterId, Expr>,
    pub locals: IndexMap<LocalId, Local>,
    pub assertions: Vec<Assertion>,
    pub resources: IndexMap<ResourceId, Resource>,
    pub outputs: Vec<Output>,
    /// Only Terraform has these.
    pub imports: Vec<Import>,
    /// The Terraform providers that the resources need.
    pub providers: Vec<Provider>,
    /// Whether the result may state which releases of Terraform it is for.
    pub pins_terraform: bool,
    /// Whether another stack calls it, and so may give it values that only `apply` knows.
    pub is_module: bool,
    /// As `type.name`: addresses that Terraform's state has for other resources than the ones here.
    pub taken_addresses: Vec<String>,
    /// The variables and outputs of an earlier result, which its users may set and read.
    pub earlier_names: Vec<String>,
    /// Whether a long text is written to a file of its own.
    pub has_files: bool,
    /// Whether a source map is wanted, for which Terraform's values are printed twice.
    pub is_traced: bool,
    pub notes: Notes,
}

/// A named expression.
#[derive(Clone, Debug)]
pub struct Local {
    pub name: String,
    pub span: Span,
    pub role: LocalRole,
    pub value: Expr,
    pub notes: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalRole {
    Condition,
    /// A literal map of maps.
    Mapping,
    Value,
}

/// A condition on the parameters without which the stack must not be deployed.
#[derive(Clone, Debug)]
pub struct Assertion {
    pub name: String,
    pub span: Span,
    pub holds: Expr,
    pub message: Option<Text>,
    /// The one parameter whose values it limits, as a constraint would.
    pub validates: Option<ParameterId>,
}

pub type Properties = IndexMap<EcoString, Expr>;

#[derive(Clone, Debug)]
pub struct Resource {
    pub name: EcoString,
    pub span: Span,
    /// A Terraform data source has the prefix [`Resource::DATA`].
    pub type_name: EcoString,
    pub properties: Properties,
    pub condition: Option<Expr>,
    pub count: Option<Expr>,
    /// How Terraform is to address the copies that the condition and the count give, if not by number.
    pub for_each: Option<Box<ForEach>>,
    /// Ordering beyond what the properties' references imply.
    pub depends_on: Vec<Dependency>,
    /// The configuration of its provider, unless that needs none.
    pub provider: Option<ResourceId>,
    /// Whether the resource outlives the stack.
    pub retain: Option<Expr>,
    /// Properties whose later changes must not touch what was created. A dotted path leads into a block.
    pub set_once: Vec<String>,
    /// Whether a replacement is created before this is destroyed.
    pub is_created_first: bool,
    pub postconditions: Vec<Postcondition>,
    pub role: ResourceRole,
    /// The source resource that mapping made this from.
    pub origin: Option<ResourceId>,
    pub home: Option<Rc<Home>>,
    pub portion: Portion,
    /// Other source resources, which only configure the origin and became arguments of this.
    pub includes: Vec<ResourceId>,
    pub notes: Notes,
}

/// Where a source with modules has a resource, and so where a Terraform result has what it becomes.
#[derive(Debug)]
pub struct Home {
    /// `None` for the root module.
    pub module: Option<EcoString>,
    /// Its name there.
    pub label: EcoString,
    /// Its name in the stack, where all modules are expanded.
    pub name: EcoString,
}

/// How much of its source resource a mapped resource stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portion {
    /// It is the main one, and has the name of its source.
    Whole,
    /// It is an addition, such as the address of a server.
    Part,
    /// It stands for one item of a list that is written out.
    Item,
    /// It has several copies for each copy of its source, mostly one for each item of a list.
    Items,
}

/// Keys for the copies of a resource. A [`Reference`](super::Reference) to it names a copy by its key.
#[derive(Clone, Debug)]
pub struct ForEach {
    /// Its key and item are `each.key` and `each.value`.
    pub binding: Binding,
    /// A map, or a list of the keys.
    pub over: Expr,
    /// The keys in the order of the copies' numbers.
    pub keys: Expr,
}

/// A test of one of a resource's own attributes. If it fails, the deployment stops with the message,
/// before anything reads the resource.
#[derive(Clone, Debug)]
pub struct Postcondition {
    pub attribute: String,
    /// Its [item](Kind::Item) stands for the attribute within `holds`.
    pub binding: Binding,
    pub holds: Expr,
    pub message: String,
}

impl Postcondition {
    pub fn new(attribute: &str, message: String, span: Span, holds: impl FnOnce(Expr) -> Expr) -> Self {
        let binding = Binding::fresh();
        Self { attribute: attribute.into(), binding, holds: holds(Kind::Item(binding).at(span)), message }
    }
}

/// Where a dialect declares a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResourceRole {
    Resource,
    /// An AOS policy, whose targets are its dependencies.
    Policy,
    /// A ROS look-up among the locals.
    Local,
    /// Nowhere: ROS adds it when it expands a macro.
    Implied,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dependency {
    pub resource: ResourceId,
    /// One copy of a counted resource; without it, all of them.
    pub copy: Option<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Output {
    pub name: String,
    pub span: Span,
    pub value: Expr,
    pub condition: Option<Expr>,
    pub is_secret: bool,
    /// Whether it is for an input of another part of the stack, whose name it must keep.
    pub is_handover: bool,
    pub description: Option<Text>,
    pub notes: Notes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Provider {
    pub name: String,
    pub source: String,
    /// A constraint, such as `~> 1.2.3`.
    pub versions: String,
}

/// What an expression can refer to that has expressions of its own: a node of [`Stack::graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Declaration {
    Local(LocalId),
    Resource(ResourceId),
}

impl From<ResourceId> for Declaration {
    fn from(id: ResourceId) -> Self {
        Self::Resource(id)
    }
}

impl Declaration {
    /// What `node` itself refers to, whatever its children do.
    pub fn read_by(node: &Expr) -> Option<Self> {
        match &node.kind {
            Kind::Local(id) => Some(Self::Local(*id)),
            Kind::Attribute(reference) => Some(Self::Resource(reference.resource)),
            _ => None,
        }
    }
}

impl Local {
    pub fn new(name: impl Into<String>, role: LocalRole, value: Expr) -> Self {
        Self { name: name.into(), span: value.span, role, value, notes: Notes::default() }
    }
}

impl Output {
    pub fn new(name: impl Into<String>, value: Expr, span: Span) -> Self {
        let (name, notes) = (name.into(), Notes::default());
        Self {
            name,
            span,
            value,
            condition: None,
            is_secret: false,
            is_handover: false,
            description: None,
            notes,
        }
    }

    pub fn handover(name: &str, value: Expr) -> Self {
        Self { is_handover: true, ..Self::new(name, value, Span::ROOT) }
    }

    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        self.condition.iter().chain([&self.value])
    }
}

impl Resource {
    pub const DATA: &str = "data.";
    /// With a provider's name, the type of a configuration of it. Its properties are checked, pruned
    /// and legalized as those of any resource.
    pub const PROVIDER: &str = "provider.";
    /// The type of a call of a Terraform module. It has no schema.
    pub const MODULE: &str = "module";

    pub fn new(name: impl Into<EcoString>, type_name: impl Into<EcoString>, span: Span) -> Self {
        Self {
            name: name.into(),
            span,
            type_name: type_name.into(),
            properties: IndexMap::default(),
            condition: None,
            count: None,
            for_each: None,
            depends_on: Vec::new(),
            provider: None,
            retain: None,
            set_once: Vec::new(),
            is_created_first: false,
            postconditions: Vec::new(),
            role: ResourceRole::Resource,
            origin: None,
            home: None,
            portion: Portion::Whole,
            includes: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// A configuration that says nothing stands for the one that the caller of the module passes.
    pub fn is_inherited_provider(&self) -> bool {
        self.type_name.starts_with(Self::PROVIDER) && self.properties.is_empty()
    }

    pub fn has(&self, property: &str) -> bool {
        self.properties.contains_key(property)
    }

    pub fn get(&self, property: &str) -> Option<Expr> {
        self.properties.get(property).cloned()
    }

    pub fn get_or_null(&self, property: &str) -> Expr {
        self.get(property).unwrap_or(Expr::null(self.span))
    }

    pub fn wait_for(&mut self, earlier: ResourceId) {
        self.depends_on.push(Dependency { resource: earlier, copy: None, span: self.span });
    }

    /// Gives a property its value, unless there is none.
    pub fn set(&mut self, property: &str, value: impl Into<Option<Expr>>) {
        if let Some(value) = value.into() {
            self.properties.insert(property.into(), value);
        }
    }

    pub fn set_value(&mut self, property: &str, value: impl Into<Value>) {
        self.set(property, Expr::literal(value, self.span));
    }

    /// Makes the resource exist only if `condition` holds as well.
    pub fn require(&mut self, condition: Expr) {
        self.condition = Some(match self.condition.take() {
            Some(earlier) => earlier.and(condition),
            None => condition,
        });
    }

    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        let copies = self.depends_on.iter().filter_map(|dependency| dependency.copy.as_ref());
        self.condition
            .iter()
            .chain(&self.count)
            .chain(self.properties.values())
            .chain(&self.retain)
            .chain(copies)
            .chain(self.postconditions.iter().map(|check| &check.holds))
            .chain(self.for_each.iter().map(|each| &each.over))
    }

    pub fn exprs_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        let copies = self.depends_on.iter_mut().filter_map(|dependency| dependency.copy.as_mut());
        let head = self.condition.iter_mut().chain(&mut self.count);
        let checks = self.postconditions.iter_mut().map(|check| &mut check.holds);
        let over = self.for_each.iter_mut().map(|each| &mut each.over);
        head.chain(self.properties.values_mut())
            .chain(&mut self.retain)
            .chain(copies)
            .chain(checks)
            .chain(over)
    }

    /// The resources that its expressions name themselves, not by way of a local.
    pub fn referenced(&self) -> Vec<ResourceId> {
        let mut referenced = Vec::new();
        for expr in self.exprs() {
            expr.walk(&mut |node| {
                if let Kind::Attribute(reference) = &node.kind {
                    referenced.push(reference.resource);
                }
            });
        }
        referenced
    }
}

impl Stack {
    pub fn new(vocabulary: Vocabulary) -> Self {
        Self {
            vocabulary,
            source_language: vocabulary.language(),
            region: None,
            description: None,
            parameters: IndexMap::default(),
            values: IndexMap::default(),
            locals: IndexMap::default(),
            assertions: Vec::new(),
            resources: IndexMap::default(),
            outputs: Vec::new(),
            imports: Vec::new(),
            providers: Vec::new(),
            pins_terraform: true,
            is_module: false,
            taken_addresses: Vec::new(),
            earlier_names: Vec::new(),
            has_files: false,
            is_traced: false,
            notes: Notes::default(),
        }
    }

    /// Whether `resource` configures the provider of the stack's cloud. That has no schema, and serves every
    /// resource that names no other provider.
    pub fn is_cloud_provider(&self, resource: &Resource) -> bool {
        resource.type_name.strip_prefix(Resource::PROVIDER) == Some(self.vocabulary.cloud().provider())
    }

    /// Adds a parameter and gives a reference to it.
    pub fn add_parameter(&mut self, parameter: Parameter) -> Expr {
        let (id, span) = (ParameterId::fresh(), parameter.span);
        self.parameters.insert(id, parameter.into());
        Kind::Parameter(id).at(span)
    }

    pub fn declarations(&self) -> impl Iterator<Item = Declaration> {
        let locals = self.locals.keys().copied().map(Declaration::Local);
        locals.chain(self.resources.keys().copied().map(Declaration::Resource))
    }

    pub fn name_of(&self, declaration: Declaration) -> &str {
        match declaration {
            Declaration::Local(id) => &self.locals[&id].name,
            Declaration::Resource(id) => &self.resources[&id].name,
        }
    }

    /// What a declaration waits for or reads directly. One that is not in the stack needs nothing.
    pub fn needs(&self, declaration: Declaration) -> Vec<Declaration> {
        let mut needs = Vec::new();
        let mut read = |expr: &Expr| expr.walk(&mut |node| needs.extend(Declaration::read_by(node)));
        match declaration {
            Declaration::Local(id) if let Some(local) = self.locals.get(&id) => read(&local.value),
            Declaration::Resource(id) if let Some(resource) = self.resources.get(&id) => {
                resource.exprs().for_each(read);
                needs.extend(resource.depends_on.iter().map(|on| Declaration::Resource(on.resource)));
            }
            _ => {}
        }
        needs
    }

    pub fn graph(&self) -> Graph<Declaration> {
        Graph::new(self.declarations(), |declaration| self.needs(declaration))
    }

    /// Every expression that no other holds.
    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        let locals = self.locals.values().map(|local| &local.value);
        let assertions = self.assertions.iter().map(|assertion| &assertion.holds);
        let outputs = self.outputs.iter().flat_map(Output::exprs);
        let resources = self.resources.values().flat_map(Resource::exprs);
        locals
            .chain(assertions)
            .chain(resources)
            .chain(outputs)
            .chain(self.imports.iter().map(|import| &import.id))
    }

    pub fn exprs_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        let locals = self.locals.values_mut().map(|local| &mut local.value);
        let assertions = self.assertions.iter_mut().map(|assertion| &mut assertion.holds);
        let resources = self.resources.values_mut().flat_map(Resource::exprs_mut);
        let outputs =
            self.outputs.iter_mut().flat_map(|output| output.condition.iter_mut().chain([&mut output.value]));
        let imports = self.imports.iter_mut().map(|import| &mut import.id);
        locals.chain(assertions).chain(resources).chain(outputs).chain(imports)
    }

    /// The notes of every declaration with its span, the stack's own first.
    pub fn notes_mut(&mut self) -> impl Iterator<Item = (Span, &mut Notes)> {
        [(Span::ROOT, &mut self.notes)]
            .into_iter()
            .chain(self.parameters.values_mut().map(|parameter| (parameter.span, &mut parameter.notes)))
            .chain(self.locals.values_mut().map(|local| (local.span, &mut local.notes)))
            .chain(self.resources.values_mut().map(|resource| (resource.span, &mut resource.notes)))
            .chain(self.outputs.iter_mut().map(|output| (output.span, &mut output.notes)))
    }
}
