//! Merges activations and attachments into their groups, and adjustments and switches into their triggers.

use super::listeners::Listeners;
use super::{
    Activation, Adjustment, AlarmSwitch, Group, PoolAttachment, Resolved, Template, Trigger, writer,
};
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::merge::Copies;
use crate::map::model::{Attribute, Choice, Concept, Each, Link, LinkIndex, Merge, Model, Removals, Zone};
use crate::map::services::network::{Subnet, outside_zones};
use crate::map::services::server::each_server;
use crate::pass::Env;
use crate::report::Code;
use crate::source::Span;

/// Must run after the listeners have their pools.
pub fn all(model: &mut Model, cx: &mut Mapper) {
    if writer(cx.target).is_none() {
        return;
    }
    let (children, mut removals) = (Children::new(model, &cx.env), Removals::default());
    groups(&children, model, cx);
    for trigger in model.ids::<Trigger>() {
        if merge_into_trigger(trigger, &children, model, &cx.env).is_none() {
            removals.lost(trigger, Code::DroppedResource, "the rule that it runs is not in the result", cx);
        }
    }
    let merged: HashSet<_> = model.merges.iter().map(|merge| merge.child).collect();
    for node in &model.nodes {
        let why = if node.is::<Activation>() || node.is::<PoolAttachment>() {
            "it can only be part of a group of the result that has the same count"
        } else if node.is::<Adjustment>() {
            "it can only be part of a task that runs it, and the result has none"
        } else if node.is::<AlarmSwitch>() {
            "it can only be part of an alarm of the result"
        } else {
            continue;
        };
        if !merged.contains(&node.origin) {
            removals.lost(node.origin, Code::DroppedResource, why, cx);
        } else if !node.is::<Activation>() {
            removals.merged(node.origin);
        }
    }
    removals.apply(model);
}

/// The nodes that name each group or alarm as their parent.
struct Children(HashMap<ResourceId, Vec<ResourceId>>);

impl Children {
    fn new(model: &Model, env: &Env) -> Self {
        let links = (model.all::<Template>().map(|(id, own)| (id, &own.group)))
            .chain(model.all::<Activation>().map(|(id, own)| (id, &own.group)))
            .chain(model.all::<PoolAttachment>().map(|(id, own)| (id, &own.group)))
            .chain(model.all::<AlarmSwitch>().map(|(id, own)| (id, &own.alarm)));
        let mut children: HashMap<_, Vec<_>> = HashMap::default();
        for (child, parent) in links.filter_map(|(id, link)| Some((id, paired(id, link, model, env)?))) {
            children.entry(parent).or_default().push(child);
        }
        Self(children)
    }

    fn of<'a, T: Concept>(&self, parent: ResourceId, model: &'a Model) -> Vec<(ResourceId, &'a T)> {
        self.0.get(&parent).into_iter().flatten().filter_map(|id| Some((*id, model.get(*id)?))).collect()
    }
}

/// The resource that `holder` names by `link`, if their copies pair up one to one.
fn paired(holder: ResourceId, link: &Link, model: &Model, env: &Env) -> Option<ResourceId> {
    // An id that is put into a text is a string already.
    let id = env.simplify(link.0.clone());
    let link = Link(id.as_call(Op::Print).map_or(id.clone(), |args| args[0].clone()));
    model.parent(holder, &link, env).filter(|(_, copies)| *copies != Copies::Shared).map(|(id, _)| id)
}

fn groups(children: &Children, model: &mut Model, cx: &mut Mapper) {
    let groups = model.ids::<Group>();
    if groups.is_empty() {
        return;
    }
    let (mut listeners, outside) = (Listeners::new(model, &cx.env), outside_zones(model, &cx.env));
    let names_template = writer(cx.target).is_some_and(|writer| writer.names_template());
    for origin in groups {
        let span = model.origins[&origin].span;
        let own = model.get_mut::<Group>(origin).map(|group| std::mem::take(&mut group.resolved));
        let mut resolved = merge_activation(origin, children, model, cx).or(own).unwrap_or_default();
        let template = find_template(origin, &mut resolved, children, model, &cx.env);
        merge_attachments(origin, children, model);
        resolved.backends = listeners.join(origin, template, model, cx).unwrap_or_default();
        resolved.zones = zones(origin, &outside, model, &cx.env).unwrap_or_default();
        let served = resolved.backends.iter().flat_map(|backend| backend.item.listener.targets(&cx.env));
        model
            .new_dependencies
            .extend(served.chain(template.filter(|_| names_template)).map(|needed| (origin, needed)));
        if let Some(template) = template.and_then(|id| model.get_mut::<Template>(id)) {
            template.zone = first_zone(&resolved.zones, span);
            template.is_active.clone_from(&resolved.is_active);
        }
        if let Some(group) = model.get_mut::<Group>(origin) {
            group.resolved = resolved;
        }
    }
}

/// Gives what the group's first activation says about it.
fn merge_activation(
    group: ResourceId,
    children: &Children,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<Resolved> {
    let (id, _) = *children.of::<Activation>(group, model).first()?;
    model.merge(Merge::new(id, group));
    if let Some(Link(list)) = model.get_mut::<Activation>(id)?.server_list.take() {
        let servers = each_server(&cx.env.simplify(list.clone()), model, &cx.env);
        model.get_mut::<Activation>(id)?.servers = servers.into_iter().map(|each| each.map(Link)).collect();
        let message =
            "these join once the group has started its least number of servers, so it needs room for both";
        let finding = cx.diagnostics.add(Code::ApproximateValue, list.span, message);
        finding.help("lower the least size, or raise the greatest");
    }
    let origin = &model.origins[&id];
    let depends_on = origin.depends_on.iter().map(|on| on.resource).filter(|on| !cx.waits_for(*on, group));
    Some(Resolved {
        template: model.get::<Activation>(id)?.template.clone(),
        is_active: Some(origin.exists()),
        depends_on: depends_on.collect(),
        ..Resolved::default()
    })
}

/// Gives the template that the group is activated with, or else its first.
fn find_template(
    group: ResourceId,
    resolved: &mut Resolved,
    children: &Children,
    model: &Model,
    env: &Env,
) -> Option<ResourceId> {
    let chosen = resolved.template.as_ref().map(|link| link.targets(env));
    let mut own = children.of::<Template>(group, model).into_iter();
    let (id, template) = own.find(|(id, _)| chosen.as_ref().is_none_or(|chosen| chosen.contains(id)))?;
    resolved.template = resolved.template.take().or(id_link(id, model.origins[&group].span, model));
    resolved.keeps_data_disks = template.keeps_data_disks;
    Some(id)
}

/// A link to the current copy of a node, by its id.
fn id_link(origin: ResourceId, span: Span, model: &Model) -> Option<Link> {
    let (name, ..) = model.node(origin)?.exports.iter().find(|export| export.1 == Attribute::Id)?;
    Some(model.origins[&origin].link(name, span))
}

fn merge_attachments(group: ResourceId, children: &Children, model: &mut Model) -> Option<()> {
    let (mut pools, mut merges) = (Vec::new(), Vec::new());
    for (id, attachment) in children.of::<PoolAttachment>(group, model) {
        pools.extend(attachment.pools.iter().map(|pool| pool.clone().only_if(model.origins[&id].exists())));
        merges.push(Merge { exports: model.node(id)?.exports, ..Merge::new(id, group) });
    }
    model.merges.extend(merges);
    model.get_mut::<Group>(group)?.pools.extend(pools);
    Some(())
}

/// The zones of the group's subnets, if all of them are known.
fn zones(
    group: ResourceId,
    outside: &LinkIndex<Choice<Zone>>,
    model: &Model,
    env: &Env,
) -> Option<Vec<Choice<Zone>>> {
    let zone = |subnet: &Each<Link>| {
        let own = model.follow::<Subnet>(&subnet.item, env).map(|own| &own.zone);
        let zone = own.or_else(|| outside.same(&subnet.item, env).next())?;
        (subnet.is_certain() && !env.varies_by_copy(&zone.written)).then(|| zone.clone())
    };
    model.get::<Group>(group)?.subnets.iter().map(zone).collect()
}

/// The zone for a template, unless naming it would take another input.
fn first_zone(zones: &[Choice<Zone>], span: Span) -> Option<Choice<Zone>> {
    let Some(first) = zones.first() else { return Some(Choice::opaque(Expr::absent(span))) };
    (!first.meanings().is_empty() || matches!(first.written.kind, Kind::Parameter(_))).then(|| first.clone())
}

/// `None` if the trigger has no adjustment, or names one that cannot be merged.
fn merge_into_trigger(origin: ResourceId, children: &Children, model: &mut Model, env: &Env) -> Option<()> {
    let trigger = model.get::<Trigger>(origin)?;
    let named = trigger.actions.iter().map(|link| adjustment(origin, link, model, env));
    let (mut merged, adjustments): (Vec<_>, Vec<_>) = named.collect::<Option<_>>()?;
    trigger.adjustments.first().or(adjustments.first())?;
    let mut is_enabled = trigger.is_enabled.clone();
    for (id, switch) in children.of::<AlarmSwitch>(origin, model) {
        is_enabled = model.origins[&id].exists().choose(switch.is_on.clone(), is_enabled);
        merged.push(id);
    }
    model.merges.extend(merged.into_iter().map(|child| Merge::new(child, origin)));
    let trigger = model.get_mut::<Trigger>(origin)?;
    trigger.adjustments.extend(adjustments);
    trigger.is_enabled = is_enabled;
    Some(())
}

/// The adjustment that `link` names. Without a cooldown of its own, it gets that of its group.
fn adjustment(
    trigger: ResourceId,
    link: &Link,
    model: &Model,
    env: &Env,
) -> Option<(ResourceId, Adjustment)> {
    let id = paired(trigger, link, model, env)?;
    let own = model.get::<Adjustment>(id)?.clone();
    let group = paired(id, &own.group, model, env).and_then(|group| model.get::<Group>(group));
    let cooldown_seconds = own.cooldown_seconds.or(group.map(|group| group.cooldown_seconds.clone()));
    Some((id, Adjustment { cooldown_seconds, ..own }))
}
