//! For rules that spread one source resource over several of the provider's.

use super::records::{Names, rename};
use super::values::{fails, holds};
use crate::ir::{Dependency, Expr, Kind, Op, Portion, Resource, ResourceId};
use crate::map::engine::mapper::{EmittedResource, Mapper, Repeat};
use crate::map::engine::props::Item;
use crate::value::Value;

/// A resource that refers to the main one, and so need not repeat what that waits for.
pub fn part(origin: ResourceId, type_name: &str, role: &str, cx: &Mapper<'_>) -> Resource {
    Resource { depends_on: Vec::new(), ..cx.begin(origin, type_name, role) }
}

/// Emits `resource` for the deployments in which `condition` holds.
pub fn emit_if(mut resource: Resource, condition: Expr, cx: &mut Mapper<'_>) -> Option<EmittedResource> {
    if fails(&condition, cx) {
        return None;
    }
    if !holds(&condition, cx) {
        resource.require(condition);
    }
    Some(cx.emit(resource))
}

/// Emits `resource` as often as `item` stands for.
pub fn emit_for(mut resource: Resource, item: &Item, cx: &mut Mapper<'_>) -> EmittedResource {
    item.when.iter().for_each(|when| resource.require(when.clone()));
    match &item.repeat {
        Some(repeat) => cx.emit_repeated(resource, repeat),
        None => cx.emit(Resource { portion: Portion::Item, ..resource }),
    }
}

/// Emits a copy of `resource` for each item of `list`, with the item as its `argument`.
pub fn emit_each(
    mut resource: Resource,
    argument: &str,
    list: Expr,
    cx: &mut Mapper<'_>,
) -> Option<EmittedResource> {
    let list = cx.env.simplify(list.apply(Op::ToList).or_value(Value::List(Vec::new())));
    if list.as_fixed_list().is_some_and(<[_]>::is_empty) {
        return None;
    }
    let (repeat, item) = each_of(list, cx);
    resource.set(argument, item);
    Some(cx.emit_repeated(resource, &repeat))
}

/// Begins a resource that points at the main resource of its source by `argument`.
pub fn part_of(
    (id, main): (ResourceId, &EmittedResource),
    type_name: &str,
    role: &str,
    argument: &str,
    cx: &Mapper<'_>,
) -> Resource {
    let mut part = part(id, type_name, role, cx);
    part.set(argument, main.attribute("id"));
    part
}

/// Emits `pattern` for each record. Gives the list of the `attribute` of all that are emitted.
pub fn emit_for_records(
    pattern: &Resource,
    records: Vec<Item>,
    names: Names,
    attribute: &str,
    cx: &mut Mapper<'_>,
) -> Expr {
    pattern.origin.into_iter().for_each(|origin| cx.absorb(origin));
    let mut lists = vec![Expr::list([], pattern.span)];
    for mut record in records {
        let mut resource = pattern.clone();
        rename(&mut record.props, &mut resource, names);
        let made = emit_for(resource, &record, cx);
        lists.push(record.as_list(made.attribute(attribute)));
    }
    Op::Append.call(lists, pattern.span)
}

/// A repetition over `list`, and its item. The ids of a group of servers are known only once they
/// exist, but their number is known before.
pub fn each_of(list: Expr, cx: &Mapper<'_>) -> (Repeat, Expr) {
    let list = cx.env.simplify(list.apply(Op::ToList).or_value(Value::List(Vec::new())));
    match size_of_group(&list, cx) {
        Some(size) => {
            let repeat = Repeat::times(size);
            let item = list.with(Op::Index, [repeat.index()]);
            (repeat, item)
        }
        None => {
            let repeat = Repeat::over(list);
            let item = repeat.item();
            (repeat, item)
        }
    }
}

fn size_of_group(list: &Expr, cx: &Mapper<'_>) -> Option<Expr> {
    match &cx.env.resolve(list).kind {
        Kind::Call(Op::ToList | Op::Coalesce, args) => size_of_group(args.first()?, cx),
        Kind::Attribute(reference) if reference.attribute == "InstanceIds" => {
            let group = cx.sources.get(&reference.resource).filter(|group| group.count.is_none())?;
            let size = group.properties.get("MaxAmount")?.clone().apply(Op::ToNumber);
            Some(group.condition.iter().fold(size, |size, on| on.clone().choose(size, on.constant(0))))
        }
        _ => None,
    }
}

/// Begins a data source that tells what a resource of the provider does not. It is left out if nothing reads it.
pub fn look_up(id: ResourceId, type_name: &str, cx: &Mapper<'_>) -> Resource {
    Resource { origin: None, depends_on: Vec::new(), retain: None, ..cx.begin(id, type_name, "") }
}

/// Makes `resource` exist only where `name` is given. Templates use the empty string for "not given".
pub fn require_given(resource: &mut Resource, name: &Expr, cx: &Mapper<'_>) {
    if cx.env.ty(name).nullable || cx.env.eval_with_defaults(name) == Some("".into()) {
        resource.require(name.clone().or_value("").equals("").not());
    }
}

pub fn wait_for(resource: &mut Resource, earlier: ResourceId) {
    resource.depends_on.push(Dependency { resource: earlier, copy: None, span: resource.span });
}

/// Makes `target` wait for all the parts of some of the source resources that it refers to.
pub fn wait_for_parts(target: &mut Resource, is_awaited: impl Fn(&Resource) -> bool, cx: &Mapper<'_>) {
    let awaited =
        cx.env.referenced(target).into_iter().filter(|id| cx.sources.get(id).is_some_and(&is_awaited));
    awaited.for_each(|earlier| wait_for(target, earlier));
}
