//! Children: source resources, such as a whitelist, that the provider has only as arguments of a parent.
//!
//! The parent's rule merges its children. A child's own rule runs after all others, and only reports
//! one that was not merged. The catalog's table `child_types` lists them.

use crate::catalog::Rule;
use crate::ir::Graph;
use crate::map::direct::prelude::*;
use crate::map::direct::restriction;
use crate::map::engine::merge::Copies;

/// The `code` of the rule for a child that becomes nothing by itself, in each dialect.
pub const FUNCTIONS: Functions = &[
    ("ros-setting", Custom(report_unless_merged)),
    ("aos-setting", Custom(report_unless_merged)),
    ("cos-setting", Custom(report_unless_merged)),
];

pub fn is_only_merged(rule: &Rule) -> bool {
    FUNCTIONS.iter().any(|(code, _)| rule.code.as_deref() == Some(code))
}

/// The child that enables a scaling group. Only its condition is merged; its values go to a resource of its
/// own.
pub const ENABLING: &str = "ALIYUN::ESS::ScalingGroupEnable";

/// The property by which a type of child names its parent, and the types that the parent may have.
fn link(
    type_name: &str,
    cx: &Mapper<'_>,
) -> Option<(&'static str, impl Iterator<Item = &'static str> + use<>)> {
    let Value::Map(row) = cx.source.table("child_types")?.get(&*cx.source.canonical(type_name))? else {
        return None;
    };
    Some((row.get("by")?.as_str()?, row.get("of")?.as_list()?.iter().filter_map(Value::as_str)))
}

pub fn child_types(parent_type: &str, cx: &Mapper<'_>) -> Vec<&'static str> {
    let all = cx.source.table("child_types").into_iter().flatten().map(|(name, _)| name.as_str());
    all.filter(move |name| {
        link(name, cx).is_some_and(|(_, mut parents)| parents.any(|one| one == parent_type))
    })
    .collect()
}

/// The parent of `child`, if it is in the template and neither has copies.
pub fn parent_of(child: ResourceId, cx: &Mapper<'_>) -> Option<ResourceId> {
    let source = &cx.sources[&child];
    let (key, mut types) = link(&source.type_name, cx)?;
    let link = types.find_map(|type_name| reference_to(source.properties.get(key)?, type_name, cx))?;
    let copies = Copies::of(source.count.as_ref(), cx.sources[&link.resource].count.as_ref(), link);
    (copies == Some(Copies::Single)).then_some(link.resource)
}

/// The children of a type that refer to `parent` in any way, whether or not they can be merged.
pub fn children_of(parent: ResourceId, type_name: &str, cx: &Mapper<'_>) -> Vec<ResourceId> {
    link(type_name, cx).map_or_else(Vec::new, |(key, _)| referring(parent, type_name, key, cx).to_vec())
}

pub fn can_merge(parent: ResourceId, child: ResourceId, cx: &Mapper<'_>) -> bool {
    let source = &cx.sources[&child];
    // A user's rule may have made it a resource of its own.
    let rule = cx.rule(&source.type_name).filter(|rule| rule.code.is_some());
    parent_of(child, cx) == Some(parent)
        && rule.is_some_and(|rule| restriction(rule, source, cx).is_none())
        && !makes_cycle(child, parent, cx)
}

/// Merges each child of a type that can be merged.
pub fn merge_children(parent: &mut Draft, type_name: &str, cx: &mut Mapper<'_>) -> Vec<Child> {
    let mut ids = children_of(parent.id, type_name, cx);
    ids.retain(|id| can_merge(parent.id, *id, cx));
    ids.into_iter().map(|id| Child::merge(id, parent, cx)).collect()
}

/// A child that has become part of its parent, whose rule takes its properties.
pub struct Child {
    pub id: ResourceId,
    /// Without the one that names the parent.
    pub props: Props,
    pub condition: Option<Expr>,
}

impl Child {
    pub fn merge(id: ResourceId, parent: &mut Draft, cx: &mut Mapper<'_>) -> Self {
        let (source, mut props) = (&cx.sources[&id], cx.props(id));
        link(&source.type_name, cx).and_then(|(key, _)| props.take(key));
        parent.children.push(id);
        inherit_dependencies(id, parent, cx);
        Self { id, props, condition: source.condition.clone() }
    }

    /// `value` where the child exists, else `otherwise`.
    pub fn or_else(&self, value: Expr, otherwise: Expr) -> Expr {
        self.condition.clone().into_iter().fold(value, |value, on| on.choose(value, otherwise.clone()))
    }

    /// `list` where the child exists, else an empty one.
    pub fn or_empty(&self, list: Expr) -> Expr {
        self.or_else(list, Expr::list([], self.props.span))
    }
}

/// Appends to a list argument of the parent the list of each child that exists. Where none does, the
/// argument stays as it is.
pub fn extend(parent: &mut Resource, argument: &str, lists: Vec<(&Child, Expr)>) {
    let (earlier, span, count) = (parent.get(argument), parent.span, lists.len());
    let conditions: Option<Vec<_>> = lists.iter().map(|(child, _)| child.condition.clone()).collect();
    let own =
        |(child, list): (&Child, Expr)| if count == 1 { list } else { child.or_empty(list.or_empty_list()) };
    let lists = earlier.clone().map(Expr::or_empty_list).into_iter().chain(lists.into_iter().map(own));
    let Some(all) = appended(lists).filter(|_| count > 0) else { return };
    let value = match conditions {
        Some(any) => Op::Or.call(any, span).choose(all, earlier.unwrap_or(Expr::absent(span))),
        None => all,
    };
    parent.set(argument, value);
}

/// Makes the parent wait for what the child waited for, as far as that makes no cycle.
fn inherit_dependencies(child: ResourceId, parent: &mut Draft, cx: &mut Mapper<'_>) {
    let sources = cx.sources;
    for on in &sources[&child].depends_on {
        if on.resource == parent.id || parent_of(on.resource, cx) == Some(parent.id) {
            continue;
        }
        if !cx.analysis(Merged::of).with_order.are_on_cycle(on.resource, parent.id) {
            parent.resource.depends_on.push(on.clone());
            continue;
        }
        let [child, parent, other] = [child, parent.id, on.resource].map(|id| &sources[&id].name);
        let message = format!("`{child}` becomes part of `{parent}`, and so no longer waits for `{other}`");
        cx.diagnostics.add(Code::ApproximateValue, on.span, message);
    }
}

fn report_unless_merged(mut draft: Draft, cx: &mut Mapper<'_>) {
    draft.props.discard();
    if cx.published.contains_key(&draft.id) {
        return;
    }
    let why = "the provider sets this on its parent, which must exist before the values are known";
    match parent_of(draft.id, cx).is_some_and(|parent| makes_cycle(draft.id, parent, cx)) {
        true => draft.abandon(why, cx),
        false => report_no_parent(draft.id, cx),
    }
}

pub fn report_no_parent(child: ResourceId, cx: &mut Mapper<'_>) {
    let Resource { name, type_name, span, .. } = &cx.sources[&child];
    let parent_type = link(type_name, cx).and_then(|(_, mut types)| types.next()).unwrap_or_default();
    let message = format!(
        "`{name}` has to become part of the `{parent_type}` that it names, and this template has none that can take it"
    );
    cx.diagnostics.add(Code::DroppedResource, *span, message).help("make this setting by hand");
}

fn makes_cycle(child: ResourceId, parent: ResourceId, cx: &Mapper<'_>) -> bool {
    values_from(child, cx).iter().any(|read| cx.analysis(Merged::of).with_values.are_on_cycle(*read, parent))
}

/// The resources that the values of `child` come from, which its parent is going to need.
fn values_from(child: ResourceId, cx: &Mapper<'_>) -> Vec<ResourceId> {
    let source = &cx.sources[&child];
    let Some((key, _)) = link(&source.type_name, cx).filter(|_| source.type_name != ENABLING) else {
        return Vec::new();
    };
    let mut values = Resource { depends_on: Vec::new(), ..source.clone() };
    values.properties.shift_remove(key);
    cx.env.referenced(&values)
}

/// The source's dependency graphs as they would be with all children merged.
struct Merged {
    /// Each parent also needs what the values of its children refer to.
    with_values: Graph<ResourceId>,
    /// Each parent also takes over the `DependsOn` of its children. Children whose values make a cycle are
    /// left out.
    with_order: Graph<ResourceId>,
}

impl Merged {
    fn of(cx: &Mapper<'_>) -> Self {
        let edges = |later, earlier: Vec<_>| earlier.into_iter().map(move |earlier| (later, earlier));
        let child = |id: &ResourceId| Some((*id, parent_of(*id, cx)?, values_from(*id, cx)));
        let mut children: Vec<_> = cx.sources.keys().filter_map(child).collect();
        let own: Vec<_> =
            cx.sources.iter().flat_map(|(id, source)| edges(*id, cx.env.referenced(source))).collect();
        let values = children.iter().flat_map(|(_, parent, reads)| edges(*parent, reads.clone()));
        let with_values = Graph::from_edges(own.iter().copied().chain(values));

        children
            .retain(|(_, parent, reads)| !reads.iter().any(|read| with_values.are_on_cycle(*read, *parent)));
        let inherited = children.into_iter().flat_map(|(id, parent, mut earlier)| {
            earlier.extend(cx.sources[&id].depends_on.iter().map(|on| on.resource));
            edges(parent, earlier)
        });
        Self { with_order: Graph::from_edges(own.into_iter().chain(inherited)), with_values }
    }
}
