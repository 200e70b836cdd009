//! Reads an attribute of a linked node, such as the range of a subnet that is named by its id.

use heck::ToSnakeCase;

use super::LowerContext;
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::map::engine::{EmittedResource, Mapper, Repeat};
use crate::map::model::attribute::{Attribute, Attributes, Cardinality, Export, find, presented};
use crate::map::model::each::Each;
use crate::map::model::link::Link;
use crate::map::model::link_index::LinkIndex;
use crate::pass::Env;
use crate::source::Span;

/// The attributes of the nodes that have been lowered, and those that writers have asked for.
///
/// A writer may need an attribute that the source type lacks, of a node that is not yet lowered. It gets a
/// reference with a made-up name, which is published after the last node.
#[derive(Default)]
pub struct AttributeTable {
    pub exports: HashMap<ResourceId, &'static [Export]>,
    lowered: IndexMap<ResourceId, (Attributes, Option<Repeat>)>,
    /// The attributes of secondary resources, which have no source resource.
    parts: LinkIndex<Attributes>,
    wanted: Vec<(ResourceId, Attribute, Cardinality)>,
}

impl AttributeTable {
    pub fn attributes(&self, origin: ResourceId) -> Option<&Attributes> {
        self.lowered.get(&origin).map(|(attributes, _)| attributes)
    }

    pub fn record(&mut self, origin: ResourceId, attributes: Attributes, repeat: Option<Repeat>) {
        self.lowered.insert(origin, (attributes, repeat));
    }

    /// Records the attributes of a secondary resource, and returns the link by which to read them.
    pub fn record_part(&mut self, attributes: Attributes, env: &Env) -> Option<Link> {
        let id = Link(find(&attributes, Attribute::Id)?);
        self.parts.insert(id.clone(), attributes, env);
        Some(id)
    }

    /// The attributes that a later part of a split stack has asked for, whose writers may be others.
    fn handed_over(&self, cx: &Mapper) -> Vec<(ResourceId, Attribute, Cardinality)> {
        let mut wanted = Vec::new();
        for output in cx.stack.outputs.iter().filter(|output| output.is_handover) {
            output.value.walk(&mut |node| {
                let Kind::Attribute(read) = &node.kind else { return };
                for (attribute, _) in self.attributes(read.resource).into_iter().flatten() {
                    let all = [Cardinality::First, Cardinality::All, Cardinality::OneOrAll].into_iter();
                    let named =
                        all.filter(|cardinality| read.attribute == published_name(*attribute, *cardinality));
                    wanted.extend(named.map(|cardinality| (read.resource, *attribute, cardinality)));
                }
            });
        }
        wanted
    }

    pub fn publish(&self, cx: &mut Mapper) {
        for (origin, attribute, cardinality) in self.wanted.iter().copied().chain(self.handed_over(cx)) {
            if let Some((attributes, repeat)) = self.lowered.get(&origin)
                && let Some(value) = find(attributes, attribute)
            {
                cx.publish(
                    origin,
                    &published_name(attribute, cardinality),
                    presented(value, cardinality, repeat.as_ref()),
                );
            }
        }
    }
}

fn published_name(attribute: Attribute, cardinality: Cardinality) -> String {
    let name = format!("{attribute:?}").to_snake_case();
    match cardinality {
        Cardinality::First => name,
        Cardinality::All => format!("{name}_list"),
        Cardinality::OneOrAll => format!("{name}_or_list"),
    }
}

/// Supplies an attribute of a resource outside the stack, given the link to it.
pub type Outside<'a> = &'a dyn Fn(Link, &mut LowerContext) -> Expr;

impl<'m> LowerContext<'_, 'm> {
    /// An attribute of the node that `link` refers to, in each branch of a condition.
    pub fn read(&mut self, link: &Link, attribute: Attribute, outside: Outside<'_>) -> Expr {
        let parts = &self.state.attributes.parts;
        if let Some(value) = parts.equal(&link.0, &self.cx.env).find_map(|part| find(part, attribute)) {
            return value;
        }
        if !link.targets(&self.cx.env).iter().any(|id| self.state.attributes.exports.contains_key(id)) {
            return outside(link.clone(), self);
        }
        let value = Expr { span: link.0.span, ..self.cx.env.resolve(&link.0).clone() };
        match &value.kind {
            Kind::Call(Op::ToString, args) => self.read(&Link(args[0].clone()), attribute, outside),
            Kind::Call(Op::If, args) => {
                let [then, otherwise] =
                    [(&args[1], args[0].clone()), (&args[2], args[0].clone().not())].map(|(branch, when)| {
                        self.part("", when).read(&Link(branch.clone()), attribute, outside)
                    });
                args[0].clone().choose(then, otherwise)
            }
            _ => self.read_within(value.clone(), attribute).unwrap_or_else(|| outside(Link(value), self)),
        }
    }

    fn read_within(&mut self, mut value: Expr, attribute: Attribute) -> Option<Expr> {
        match &mut value.kind {
            Kind::Attribute(reference) => {
                let exports = self.state.attributes.exports.get(&reference.resource)?;
                // The network of a node is another node.
                let (_, _, cardinality) = (exports.iter())
                    .find(|(name, given, _)| *name == reference.attribute && *given != Attribute::Network)?;
                self.state.attributes.wanted.push((reference.resource, attribute, *cardinality));
                reference.attribute = published_name(attribute, *cardinality).into();
            }
            Kind::Call(
                Op::Index | Op::Lookup | Op::ToString | Op::ToList | Op::JsonDecode | Op::Only,
                args,
            ) => {
                args[0] = self.read_within(self.cx.env.resolve(&args[0]).clone(), attribute)?;
            }
            _ => return None,
        }
        Some(value)
    }

    /// The id of `network`, or else of the one that `subnet` is in.
    pub fn network_of(&mut self, network: Option<Link>, subnet: Option<&Link>) -> Expr {
        match (network, subnet) {
            (None, Some(subnet)) => {
                self.read(subnet, Attribute::Network, &|_, out| out.required_id(None, "VPC"))
            }
            (network, _) => self.required_id(network, "VPC"),
        }
    }

    /// The id of the server that `server` is any attribute of.
    pub fn server_id(&mut self, server: &Link) -> Expr {
        self.read(server, Attribute::Id, &|server, out| out.required_id(Some(server), "server"))
    }

    /// A data source for each copy of this node, which is left out if nothing reads it.
    pub fn query<const N: usize>(
        &mut self,
        type_name: &str,
        arguments: [(&str, Expr); N],
    ) -> EmittedResource {
        let Resource { name, condition, count, .. } = self.begin(type_name);
        let mut query = Resource { condition, count, ..Resource::new(name, type_name, Span::ROOT) };
        arguments.into_iter().for_each(|(key, value)| query.set(key, value));
        match &self.repeat {
            Some(repeat) => self.cx.emit_repeated(query, repeat),
            None => self.cx.shared(query),
        }
    }

    /// The context for the resource of one item of a list, in a node that does not repeat.
    pub fn item<T>(&mut self, role: &str, each: &Each<T>) -> LowerContext<'_, 'm> {
        let when = each.when.clone().unwrap_or(self.literal(true));
        let mut out = self.part(role, when);
        out.repeat.clone_from(&each.repeat);
        out
    }

    /// A list with `entry` applied to the id of each link.
    pub fn ids(&mut self, links: Vec<Each<Link>>, kind: &str, entry: impl Fn(Expr) -> Expr) -> Option<Expr> {
        Each::joined(links.into_iter().map(|each| each.map(|link| entry(self.required_id(Some(link), kind)))))
    }

    /// A role that is the name of the linked resource, so that adding a link does not rename the others.
    pub fn role_for(&self, link: &Link) -> String {
        let target = link.reference(&self.cx.env).and_then(|target| self.state.origins.get(&target.resource));
        target.map(|target| target.name.to_string()).unwrap_or_default()
    }
}
