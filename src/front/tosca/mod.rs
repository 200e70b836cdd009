//! Huawei AOS, in both editions. It borrows TOSCA's words, but is not OASIS TOSCA.

mod call;
mod condition;
mod input;
mod reference;

pub use reference::context_named;

use super::Reading;
use super::fields::{self, Fields};
use super::function::Expansion;
use super::scope::Scope;
use crate::collections::HashMap;
use crate::ir::{
    Dependency, Effect, Expr, Local, LocalId, LocalRole, Output, ParameterId, Resource, ResourceId,
    ResourceRole, Stack, Text,
};
use crate::report::{Code, Diagnostics};
use crate::route::Vocabulary;
use crate::source::{Node, Span};

const VERSIONS: [&str; 2] = ["huaweicloud_tosca_version_1_0", "cloud_tosca_version_1_0"];

struct Reader<'a> {
    reading: Reading<'a>,
    diagnostics: &'a mut Diagnostics,
    stack: Stack,
    inputs: Scope<ParameterId>,
    nodes: Scope<ResourceId>,
    conditions: Scope<LocalId>,
    mappings: Scope<LocalId>,
    /// The name of the condition of each node that has one.
    conditional: HashMap<ResourceId, String>,
    /// The names of the conditions that hold where the current value is reached.
    holding: Vec<String>,
    /// The key that receives the current value, which decides what `get_reference` gives.
    receiver: String,
    /// Within a call that is already kept as written.
    is_within_verbatim: bool,
    expansion: Expansion,
}

pub fn read(root: &Node, reading: Reading<'_>, diagnostics: &mut Diagnostics) -> Stack {
    let mut reader = Reader {
        reading,
        diagnostics,
        stack: Stack::new(Vocabulary::Aos),
        inputs: Scope::new("input"),
        nodes: Scope::new("node"),
        conditions: Scope::new("condition"),
        mappings: Scope::new("mapping"),
        conditional: HashMap::default(),
        holding: Vec::new(),
        receiver: String::new(),
        is_within_verbatim: false,
        expansion: Expansion::default(),
    };
    reader.template(root);
    reader.stack
}

/// Types and pseudo parameters start with the name of the edition.
fn without_edition(name: &str) -> Option<&str> {
    name.strip_prefix("HuaweiCloud.").or(name.strip_prefix("Cloud."))
}

impl Reader<'_> {
    fn template(&mut self, root: &Node) {
        let mut top = Fields::of(root, "a template", self.diagnostics);
        if let Some(version) = top.keep("tosca_definitions_version", Effect::Spelling)
            && !version.as_str().is_some_and(|version| VERSIONS.contains(&version))
        {
            self.caveat(version.span, format!("this version is unknown; it is read as `{}`", VERSIONS[0]));
        }
        top.keep("metadata", Effect::Cosmetic);
        self.stack.description = self.description(&mut top);
        let nodes = top.require("node_templates", self.diagnostics).filter(|nodes| !nodes.is_null());
        let nodes = fields::entries(nodes, self.diagnostics);
        let [inputs, mappings, conditions, policies, outputs] =
            ["inputs", "mappings", "conditions", "policies", "outputs"]
                .map(|section| fields::entries(top.take(section), self.diagnostics));
        self.stack.notes = top.finish();

        for (name, node) in inputs {
            self.input(name, node);
        }
        self.mappings.declare_mappings(mappings, &mut self.stack, self.diagnostics);
        let conditions = self.conditions.declare_all(conditions, LocalId::fresh, self.diagnostics);
        let nodes = self.nodes.declare_all(nodes, ResourceId::fresh, self.diagnostics);
        self.conditional =
            nodes.iter().filter_map(|(id, _, node)| Some((*id, node.get("condition")?.to_text()?))).collect();

        for (id, name, node) in conditions {
            let local = Local::new(name, LocalRole::Condition, self.condition(node));
            self.stack.locals.insert(id, Local { span: node.span, ..local });
        }
        for (id, name, node) in nodes {
            self.holding.extend(self.conditional.get(&id).cloned());
            let resource = self.node(name, node);
            self.holding.clear();
            self.stack.resources.insert(id, resource);
        }
        for (name, node) in policies {
            let policy = self.policy(name, node);
            self.stack.resources.insert(ResourceId::fresh(), policy);
        }
        for (name, node) in outputs {
            let output = self.output(name, node);
            self.stack.outputs.push(output);
        }
    }

    /// The console splits `Chinese##English` by its language.
    fn description(&mut self, keys: &mut Fields<'_>) -> Option<Text> {
        let node = keys.keep("description", Effect::Spelling)?;
        let text = fields::text(node, self.diagnostics)?;
        Some(match text.split("##").collect::<Vec<_>>()[..] {
            [chinese, english] if !chinese.is_ascii() && !english.is_empty() => {
                let texts = [("zh-cn", chinese), ("en", english)];
                Text::Translated(texts.map(|(tag, text)| (tag.into(), text.into())).into(), node.span)
            }
            _ => Text::Plain(text),
        })
    }

    /// What nodes and policies have in common.
    fn element(&mut self, name: &str, node: &Node, keys: &mut Fields<'_>) -> Resource {
        let type_name =
            keys.require("type", self.diagnostics).and_then(|name| fields::text(name, self.diagnostics));
        let mut resource = Resource::new(name, type_name.unwrap_or_default(), node.span);
        for (property, value) in fields::entries(keys.take("properties"), self.diagnostics) {
            resource.set(property, self.member(property, value));
        }
        keys.keep_all(&["metadata", "description"], &Effect::Cosmetic);
        resource
    }

    fn node(&mut self, name: &str, node: &Node) -> Resource {
        let mut keys = Fields::of(node, "a node", self.diagnostics);
        let mut resource = self.element(name, node, &mut keys);
        resource.condition = keys.take("condition").map(|condition| self.condition(condition));
        for requirement in keys.keep("requirements", Effect::Spelling).map_or(&[][..], fields::items) {
            for (_, link) in fields::entries(Some(requirement), self.diagnostics) {
                if let Some(target) = self.required_node(link) {
                    self.depend(&mut resource, target);
                }
            }
        }
        resource.notes = keys.finish();
        resource
    }

    /// Whatever its key and its relationship, a requirement only orders two nodes.
    fn required_node<'n>(&mut self, link: &'n Node) -> Option<&'n Node> {
        if link.as_str().is_some() {
            return Some(link);
        }
        let mut keys = Fields::of(link, "a requirement", self.diagnostics);
        keys.take("relationship");
        let target = keys.require("node", self.diagnostics);
        for extra in keys.finish().extras {
            let message = format!("a requirement has no key `{}`", extra.key);
            self.diagnostics.add(Code::UnknownKey, extra.span, message);
        }
        target
    }

    fn policy(&mut self, name: &str, node: &Node) -> Resource {
        let mut keys = Fields::of(node, "a policy", self.diagnostics);
        let mut policy = Resource { role: ResourceRole::Policy, ..self.element(name, node, &mut keys) };
        for target in keys.require("targets", self.diagnostics).map_or(&[][..], fields::items) {
            self.depend(&mut policy, target);
        }
        policy.notes = keys.finish();
        policy
    }

    fn depend(&mut self, resource: &mut Resource, target: &Node) {
        if let Some(id) = self.node_named(target)
            && resource.depends_on.iter().all(|dependency| dependency.resource != id)
        {
            resource.depends_on.push(Dependency { resource: id, copy: None, span: target.span });
        }
    }

    fn output(&mut self, name: &str, node: &Node) -> Output {
        let mut keys = Fields::of(node, "an output", self.diagnostics);
        let value = keys.require("value", self.diagnostics);
        let value = value.map_or(Expr::null(node.span), |value| self.member("value", value));
        Output {
            description: self.description(&mut keys),
            notes: keys.finish(),
            ..Output::new(name, value, node.span)
        }
    }

    /// Warns that the manual is silent on what something means, which matters only when it leaves AOS.
    fn caveat(&mut self, span: Span, message: impl Into<String>) {
        self.reading.caveat(span, message, self.diagnostics);
    }
}
