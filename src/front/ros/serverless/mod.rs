//! The transform `Aliyun::Serverless-2018-04-03`, which ROS expands before it reads a template. So does this,
//! from tree to tree. It is the one part of a frontend that names resource types.
//!
//! A child, such as the function of a service, is a key beside its parent's `Type`, and becomes a resource
//! whose name is both of theirs. `Api` and `Flow` stay as they are, as their expansion is not documented.

mod functions;
mod tree;

use crate::collections::{HashMap, HashSet};
use crate::ir::{Resource, ResourceRole};
use crate::report::{Code, Diagnostics};
use crate::route::Cloud;
use crate::source::{Node, Span};
use tree::{Keys, attribute, literal, map};

const TRANSFORM: &str = "Aliyun::Serverless-2018-04-03";
const PREFIX: &str = "Aliyun::Serverless::";

/// A template without its macros.
pub struct Expanded {
    pub root: Node,
    /// The resources that have a new name, without their properties.
    pub implied: Vec<Resource>,
    /// All but the errors concern only a conversion.
    pub diagnostics: Diagnostics,
}

/// A resource on its way from a macro to a type of ROS.
struct Draft {
    name: String,
    span: Span,
    /// Those beside `Properties`.
    keys: Keys,
    properties: Keys,
}

#[derive(Default)]
struct Expander {
    /// Whether the functions are to run on another cloud.
    is_moving: bool,
    parameters: Keys,
    resources: Keys,
    /// Of parameters and resources.
    names: HashSet<String>,
    /// For each kind of macro and each name by which a template may mean one, the name of its resource.
    macros: HashMap<(String, String), String>,
    emitted: Vec<Resource>,
    diagnostics: Diagnostics,
}

/// `None` for a template that does not have the transform. `cloud` is that of the target.
pub fn expand(root: &Node, cloud: Option<Cloud>) -> Option<Expanded> {
    root.get("Transform").filter(|name| name.as_str() == Some(TRANSFORM))?;
    let resources = root.get("Resources")?;
    let parameters = root.get("Parameters").filter(|section| !section.is_null());
    // A malformed section is for the reader to report.
    if parameters.is_some_and(|section| section.as_map().is_none()) {
        return None;
    }
    let is_moving = cloud.is_some_and(|cloud| cloud != Cloud::Alibaba);
    let mut expander = Expander { is_moving, parameters: Keys::of(parameters), ..Expander::default() };
    let declared = parameters.and_then(Node::as_map).into_iter().flatten().chain(resources.as_map()?);
    expander.names = declared.map(|(name, _)| name.into()).collect();
    resources.as_map()?.iter().for_each(|(name, node)| expander.declare(name, node));
    resources.as_map()?.iter().for_each(|(name, node)| expander.resource(name, node));
    expander.emitted.retain(|resource| resources.get(&resource.name).is_none());
    let mut top = Keys::of(Some(root));
    top.take("Transform");
    top.set("Parameters", expander.parameters.at(parameters.unwrap_or(resources).span));
    top.set("Resources", expander.resources.at(resources.span));
    Some(Expanded { root: top.at(root.span), implied: expander.emitted, diagnostics: expander.diagnostics })
}

/// The type of a macro without its prefix, unless it has a shape that only the reader can report.
fn kind_of(node: &Node) -> Option<&str> {
    let has_properties = node.get("Properties").is_none_or(|own| own.is_null() || own.as_map().is_some());
    node.get("Type")?.as_str()?.strip_prefix(PREFIX).filter(|_| has_properties && node.get("Count").is_none())
}

impl Draft {
    fn of(name: &str, node: &Node) -> Self {
        let mut keys = Keys::of(Some(node));
        let properties = Keys::of(keys.take("Properties").as_ref());
        Self { name: name.into(), span: node.span, keys, properties }
    }

    /// A resource that exists, and is kept, if this one is.
    fn part(&self, name: &str, node: &Node) -> Self {
        let mut part = Self::of(name, node);
        for key in ["Condition", "DeletionPolicy"] {
            part.keys.set(key, part.keys.get(key).or(self.keys.get(key)).cloned());
        }
        part
    }

    /// Takes the children of one kind, each with its key.
    fn children(&mut self, kind: &str) -> Vec<(String, Self)> {
        let children = self.keys.take_where(|_, node| kind_of(node) == Some(kind));
        children
            .into_iter()
            .map(|(key, node)| (key.clone(), self.part(&[&*self.name, &key].concat(), &node)))
            .collect()
    }
}

impl Expander {
    fn declare(&mut self, name: &str, node: &Node) {
        let Some(kind) = kind_of(node) else { return };
        self.macros.insert((kind.into(), name.into()), name.into());
        for (key, child) in node.as_map().into_iter().flatten() {
            let Some(kind) = kind_of(child) else { continue };
            let whole = [name, key].concat();
            if !self.names.insert(whole.clone()) {
                let message = format!("the transform names this `{whole}`, as something else is named");
                self.diagnostics.add(Code::DuplicateName, child.span, message);
            }
            self.macros.insert((kind.into(), whole.clone()), whole);
        }
    }

    fn resource(&mut self, name: &str, node: &Node) {
        let mut draft = Draft::of(name, node);
        match kind_of(node) {
            Some("Service") => self.service(draft),
            Some("CustomDomain") => self.domain(draft),
            Some("MNSTopic") => {
                draft.properties.set("TopicName", self.generated_name(&draft, "topic"));
                self.emit(draft, "ALIYUN::MNS::Topic");
            }
            Some("Log") => {
                let stores = draft.children("Log::Logstore");
                draft.properties.set("Name", self.generated_name(&draft, "log project"));
                self.emit(draft, "ALIYUN::SLS::Project");
                for (_, mut store) in stores {
                    store.properties.set("ProjectName", attribute(name, "Name", store.span));
                    store.properties.set("LogstoreName", self.generated_name(&store, "logstore"));
                    self.emit(store, "ALIYUN::SLS::Logstore");
                }
            }
            Some("TableStore") => {
                let tables = draft.children("TableStore::Table");
                draft.properties.set("InstanceName", self.generated_name(&draft, "Tablestore instance"));
                self.emit(draft, "ALIYUN::OTS::Instance");
                for (_, mut table) in tables {
                    let key = table.properties.take("PrimaryKeyList");
                    table.properties.set("PrimaryKey", key);
                    table.properties.set("InstanceName", attribute(name, "InstanceName", table.span));
                    table.properties.set("TableName", self.generated_name(&table, "table"));
                    self.emit(table, "ALIYUN::OTS::Table");
                }
            }
            _ => self.resources.set(name, node.clone()),
        }
    }

    fn emit(&mut self, Draft { name, span, mut keys, properties }: Draft, type_name: &str) {
        keys.set("Type", literal(type_name, span));
        keys.set("Properties", properties.at(span));
        self.resources.set(&name, keys.at(span));
        self.emitted.push(Resource { role: ResourceRole::Implied, ..Resource::new(name, type_name, span) });
    }

    /// `hint`, with a number if the template has that name.
    fn fresh_name(&mut self, hint: &str) -> String {
        let mut names = [hint.to_owned()].into_iter().chain((2..).map(|number| format!("{hint}{number}")));
        names.find(|name| self.names.insert(name.clone())).unwrap_or_default()
    }

    /// ROS makes such a name up. As an input it can also be that of a running stack.
    fn generated_name(&mut self, Draft { name, span, .. }: &Draft, what: &str) -> Node {
        let (input, span) = (self.fresh_name(&format!("{name}Name")), *span);
        let description = format!("The name of the {what} {name}, which ROS would generate.");
        self.parameters.set(
            &input,
            map([("Type", literal("String", span)), ("Description", literal(description, span))], span),
        );
        let message = format!("ROS generates the name of the {what} `{name}`, so the result asks for one");
        self.diagnostics.add(Code::NewInput, span, message).help("give it when you deploy the result");
        map([("Ref", literal(input, span))], span)
    }

    /// Where `key` is the logical name of a macro of this `kind`, makes it the name that the macro is deployed by.
    /// A child may be named within its `parent`. Gives the macro's resource.
    fn link(
        &self,
        keys: &mut Keys,
        key: &str,
        [kind, name]: [&str; 2],
        parent: Option<&String>,
    ) -> Option<String> {
        let written = keys.get(key)?;
        let own = written.as_str()?;
        let mut names = parent.map(|parent| [parent, own].concat()).into_iter().chain([own.to_owned()]);
        let resource = names.find_map(|own| self.macros.get(&(kind.into(), own)))?;
        keys.set(key, attribute(resource, name, written.span));
        Some(resource.clone())
    }
}
