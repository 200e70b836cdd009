//! For rules that emit several resources for one source resource: the main one, and its *parts*.

use super::records::{Names, rename};
use super::values::{fails, holds, is_blank_by_default};
use crate::ir::{Expr, Kind, Op, Portion, Resource, ResourceId};
use crate::map::engine::{EmittedResource, Item, Mapper, Repeat};

/// Begins a part. It refers to the main resource, so it need not repeat that one's dependencies.
pub fn part(origin: ResourceId, type_name: &str, role: &str, cx: &Mapper<'_>) -> Resource {
    Resource { depends_on: Vec::new(), ..cx.begin(origin, type_name, role) }
}

/// Makes `resource` exist only where `condition` holds. Returns false if it never does.
pub fn restrict(resource: &mut Resource, condition: Expr, cx: &Mapper<'_>) -> bool {
    let is_possible = !fails(&condition, cx);
    if is_possible && !holds(&condition, cx) {
        resource.require(condition);
    }
    is_possible
}

/// Emits `resource` for the deployments in which `condition` holds.
pub fn emit_if(mut resource: Resource, condition: Expr, cx: &mut Mapper<'_>) -> Option<EmittedResource> {
    restrict(&mut resource, condition, cx).then(|| cx.emit(resource))
}

/// Emits `resource` once for each record that `item` represents.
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
    list: Option<Expr>,
    cx: &mut Mapper<'_>,
) -> Option<EmittedResource> {
    let list = cx.env.simplify(list?.apply(Op::ToList).or_empty_list());
    if list.as_fixed_list().is_some_and(<[_]>::is_empty) {
        return None;
    }
    let (repeat, item) = each_of(list, cx);
    resource.set(argument, item);
    Some(cx.emit_repeated(resource, &repeat))
}

/// Begins a part that has the id of `main` as its `argument`.
pub fn part_of(
    main: &EmittedResource,
    type_name: &str,
    role: &str,
    argument: &str,
    cx: &Mapper<'_>,
) -> Resource {
    let origin = cx.stack.resources[&main.id].origin.expect("a main resource is begun from its source");
    let mut part = part(origin, type_name, role, cx);
    part.set(argument, main.attribute("id"));
    part
}

/// Makes whatever refers to the source of `part` wait for it too, as the source is not ready without it.
pub fn await_part(part: impl Into<Option<EmittedResource>>, cx: &mut Mapper<'_>) {
    cx.awaited.extend(part.into().map(|part| part.id));
}

/// Emits `pattern` for each record. Returns a function that lists an attribute of all that were emitted.
pub fn emit_for_records(
    pattern: &Resource,
    mut records: Vec<Item>,
    names: Names,
    cx: &mut Mapper<'_>,
) -> impl Fn(&str) -> Expr + use<> {
    pattern.origin.into_iter().for_each(|origin| cx.absorb(origin));
    let emit = |record: &mut Item| {
        let mut resource = pattern.clone();
        rename(&mut record.props, &mut resource, names);
        emit_for(resource, record, cx)
    };
    let (emitted, span): (Vec<_>, _) = (records.iter_mut().map(emit).collect(), pattern.span);
    move |attribute| {
        let lists =
            records.iter().zip(&emitted).map(|(record, one)| record.as_list(one.attribute(attribute)));
        Op::Append.call([Expr::list([], span)].into_iter().chain(lists), span)
    }
}

/// Publishes attributes of a part that may not have been emitted, and then as null.
pub fn publish_or_null(id: ResourceId, part: Option<EmittedResource>, names: Names, cx: &mut Mapper<'_>) {
    let null = Expr::null(cx.sources[&id].span);
    for (attribute, target) in names {
        cx.publish(id, attribute, part.as_ref().map_or(null.clone(), |part| part.attribute(target)));
    }
}

/// A repetition over `list`, and its item. The ids of a group of servers are known only once they
/// exist, but their number is known before.
pub fn each_of(list: Expr, cx: &Mapper<'_>) -> (Repeat, Expr) {
    let list = cx.env.simplify(list.apply(Op::ToList).or_empty_list());
    let Some(size) = size_of_group(&list, cx) else {
        let repeat = Repeat::over(list);
        return (repeat.clone(), repeat.item());
    };
    let repeat = Repeat::times(size);
    (repeat.clone(), list.with(Op::Index, [repeat.index()]))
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

/// Begins a data source for an attribute that the provider's resource lacks. It is pruned if nothing reads it.
pub fn look_up(id: ResourceId, type_name: &str, cx: &Mapper<'_>) -> Resource {
    Resource { origin: None, depends_on: Vec::new(), retain: None, ..cx.begin(id, type_name, "") }
}

/// Makes `resource` exist only where `name` is given. Templates use the empty string for "not given".
pub fn require_given(resource: &mut Resource, name: &Expr, cx: &Mapper<'_>) {
    if cx.env.ty(name).nullable || is_blank_by_default(name, cx) {
        resource.require(name.clone().or_value("").differs_from(""));
    }
}

/// Makes `target` wait for all parts of each source resource that it refers to and that `is_awaited` selects.
pub fn wait_for_parts(target: &mut Resource, is_awaited: impl Fn(&Resource) -> bool, cx: &Mapper<'_>) {
    let awaited =
        cx.env.referenced(target).into_iter().filter(|id| cx.sources.get(id).is_some_and(&is_awaited));
    awaited.for_each(|earlier| target.wait_for(earlier));
}
