//! Nodes that create several resources by `instances`, and properties that list those resources.

use crate::map::direct::prelude::*;

/// The attributes that are one value or a list, each with the name under which it is always a list.
const LIST_ATTRIBUTES: [(&str, &str); 4] =
    [("refID", "idList"), ("refIP", "ipList"), ("refName", "nameList"), ("floatingIpId", "floatingIpIdList")];
const GROUP_TYPES: [&str; 2] = ["HuaweiCloud.ECS.CloudServer", "HuaweiCloud.VPC.EIP"];

/// The resources that one node creates.
pub struct Group {
    pub size: Expr,
    pub repeat: Repeat,
}

impl Group {
    pub fn of(size: Expr) -> Self {
        Self { repeat: Repeat::times(size.clone()), size }
    }

    pub fn instances(props: &mut Props) -> Self {
        Self::of(size_from(props.take("instances"), Expr::literal(1, props.span)))
    }

    /// Publishes `each` as AOS does: one value for one resource, and a list for several.
    pub fn publish(&self, id: ResourceId, attribute: &str, each: Expr, cx: &mut Mapper<'_>) {
        let all = self.repeat.collect(each);
        cx.publish(id, attribute, self.size.clone().equals(1).choose(all.clone().index(0), all.clone()));
        cx.publish(id, list_attribute(attribute), all);
    }
}

fn list_attribute(attribute: &str) -> &str {
    LIST_ATTRIBUTES.iter().find(|(either, _)| *either == attribute).map_or(attribute, |(_, list)| list)
}

fn size_from(instances: Option<Expr>, one: Expr) -> Expr {
    instances.map_or(one, |instances| instances.apply(Op::ToNumber).or_value(1))
}

/// A part of a list. Its items may be known only once they exist, but their number is known before.
pub struct Segment {
    pub items: Expr,
    pub length: Expr,
    /// The node that has one item here for each of its resources.
    pub node: Option<ResourceId>,
}

impl Segment {
    /// Takes `list` apart. Templates give one value for a list, and put a node's list within another.
    pub fn all_in(list: &Expr, cx: &Mapper<'_>) -> Vec<Self> {
        let refers = cx.env.any_deep(list, |node| matches!(node.kind, Kind::Attribute(_)));
        match &cx.env.resolve(list).kind {
            _ if list.is_nothing() => Vec::new(),
            Kind::List(parts) if refers => parts.iter().flat_map(|part| Self::all_in(part, cx)).collect(),
            Kind::Call(Op::If, args) if refers => {
                let branches = args[1..].iter().zip([args[0].clone(), args[0].clone().not()]);
                let within = |(branch, when)| {
                    Self::all_in(branch, cx).into_iter().map(move |segment| segment.only_if(&when))
                };
                branches.flat_map(within).collect()
            }
            Kind::Attribute(reference) => {
                vec![Self::of_node(reference.resource, &reference.attribute, list, cx)]
            }
            _ => {
                let items = cx.env.simplify(list.clone().apply(Op::ToList).or_empty_list());
                vec![Self { length: items.clone().apply(Op::Length), items, node: None }]
            }
        }
    }

    fn of_node(id: ResourceId, attribute: &str, reference: &Expr, cx: &Mapper<'_>) -> Self {
        let (node, one) = (&cx.sources[&id], reference.constant(1));
        let is_listed = GROUP_TYPES.contains(&cx.source.canonical(&node.type_name).as_ref())
            && (attribute != "floatingIpId" || node.has("publicIP"));
        let segment = match is_listed {
            true => Self {
                items: Expr::attribute(id, list_attribute(attribute), None, reference.span),
                length: size_from(node.get("instances"), one),
                node: Some(id),
            },
            false => Self { items: Expr::list([reference.clone()], reference.span), length: one, node: None },
        };
        node.condition.iter().fold(segment, Self::only_if)
    }

    fn only_if(self, condition: &Expr) -> Self {
        let (none, zero) = (Expr::list([], self.items.span), self.length.constant(0));
        let (items, length) =
            (condition.clone().choose(self.items, none), condition.clone().choose(self.length, zero));
        Self { items, length, ..self }
    }

    /// The same segment, reading another list attribute of `node`.
    pub fn reading(mut self, node: ResourceId, attribute: &str) -> Self {
        self.items.rewrite(&mut |expr| match &mut expr.kind {
            Kind::Attribute(reference) if reference.resource == node => {
                reference.attribute = attribute.into()
            }
            _ => {}
        });
        self
    }

    /// A group with a resource for each item of all the segments, and the expression for that item.
    pub fn spread(segments: Vec<Self>) -> Option<(Group, Expr)> {
        let (lists, lengths): (Vec<_>, Vec<_>) =
            segments.into_iter().map(|segment| (segment.items, segment.length)).unzip();
        let group = Group::of(total(lengths)?);
        let item = appended(lists)?.with(Op::Index, [group.repeat.index()]);
        Some((group, item))
    }
}
