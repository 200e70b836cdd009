//! Tells each group its template, whether it runs, and the listeners that it serves.

use super::lower::{Parts, scaling_at};
use super::{Duty, Gathered, Group, Scaling, Seat, scaling_mut, scalings};
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::Zone;
use crate::map::model::origin_by_id::{exists, own_copy};
use crate::map::model::{Choice, Each, Link, LinkIndex, Merge, Model};
use crate::map::services::balancer::admission::Screens;
use crate::map::services::balancer::roster::each_server;
use crate::map::services::balancer::{Balancing, Screening, Supply, all_listeners, balancing_at};
use crate::map::services::network::Subnet;
use crate::map::services::network::placement::outside_zones;
use crate::report::Code;
use crate::source::Span;

pub fn gather(parts: &Parts, model: &mut Model, cx: &mut Mapper) -> Vec<(ResourceId, ResourceId)> {
    let groups = scalings(model).filter(|(_, scaling)| matches!(scaling, Scaling::Group(_)));
    // Groups that pick the clients now would not in the result.
    let open = all_listeners(model).filter(|(id, listener)| {
        model.origins[id].count.is_none() && !matches!(listener.pool.screening, Some(Screening::Client))
    });
    let supplies = open.filter_map(|(id, listener)| match &listener.draws_on {
        Supply::Nothing => None,
        Supply::Balancer => Some((listener.balancer.clone(), id)),
        Supply::Pool(pool) => Some((pool.clone(), id)),
    });
    let listeners = LinkIndex::new(supplies, &cx.env);
    let (mut screens, mut needs) = (Screens::new(model, &cx.env), Vec::new());
    let groups: Vec<_> = groups.map(|(origin, _)| origin).collect();
    let outside = outside_zones(model, &cx.env);
    for origin in groups {
        let mut gathered = Gathered::default();
        let template = activate(origin, &mut gathered, parts, model, cx);
        let duties = duties(origin, parts, model);
        gathered.seats = seats((origin, template), duties, &listeners, &mut screens, model, cx);
        gathered.zones = zones(origin, &outside, model, cx).unwrap_or_default();
        let served = gathered.seats.iter().flat_map(|seat| seat.item.listener.targets(&cx.env));
        needs.extend(served.chain(template).map(|needed| (origin, needed)));
        let span = model.origins[&origin].span;
        if let Some(Scaling::Template(template)) = template.and_then(|id| scaling_mut(model, id)) {
            template.zone = first_zone(&gathered.zones, span);
        }
        if let Some(Scaling::Group(group)) = scaling_mut(model, origin) {
            group.gathered = gathered;
        }
    }
    needs
}

fn group(origin: ResourceId, model: &Model) -> Option<&Group> {
    if let Scaling::Group(group) = scaling_at(origin, model)? { Some(group) } else { None }
}

/// Gives the template: the one that the group is started with, or else its first.
fn activate(
    origin: ResourceId,
    gathered: &mut Gathered,
    parts: &Parts,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<ResourceId> {
    let activation = parts.of(origin, model).find_map(|(id, scaling)| match scaling {
        Scaling::Activation(own) => Some((id, own.clone())),
        _ => None,
    });
    let mut chosen = None;
    if let Some((id, mut activation)) = activation {
        model.merge(Merge::new(id, origin));
        let source = &model.origins[&id];
        gathered.is_active = Some(exists(id, cx));
        gathered.awaits =
            source.depends_on.iter().map(|on| on.resource).filter(|on| !cx.waits_for(*on, origin)).collect();
        chosen = activation.template.take();
        if let Some(Link(list)) = &activation.recruits {
            let servers = each_server(&cx.env.simplify(list.clone()), model, &cx.env);
            activation.each_recruit = servers.into_iter().map(|each| each.map(Link)).collect();
            let message = "these join once the group has started its least number of servers, so it needs room for both";
            cx.diagnostics
                .add(Code::ApproximateValue, list.span, message)
                .help("lower the least size, or raise the greatest");
        }
        *scaling_mut(model, id)? = Scaling::Activation(activation);
    }
    let is_chosen =
        |id: ResourceId| chosen.as_ref().is_none_or(|chosen| chosen.targets(&cx.env).contains(&id));
    let own = parts.of(origin, model).find_map(|(id, scaling)| match scaling {
        Scaling::Template(own) if is_chosen(id) => Some((id, own)),
        _ => None,
    });
    gathered.template = chosen.clone();
    let (id, template) = own?;
    gathered.template.get_or_insert(own_copy(id, "Ref", model.origins[&origin].span, cx));
    gathered.keeps_data_disks = template.keeps_data_disks;
    Some(id)
}

/// The zones of the group's subnets, if all of them are known.
fn zones(
    origin: ResourceId,
    outside: &LinkIndex<Choice<Zone>>,
    model: &Model,
    cx: &Mapper,
) -> Option<Vec<Choice<Zone>>> {
    let zone = |subnet: &Each<Link>| {
        let zone = match model.follow::<Subnet>(&subnet.item, &cx.env) {
            Some(own) => &own.zone,
            _ => outside.same(&subnet.item, &cx.env).next()?,
        };
        (subnet.is_certain() && !cx.env.varies_by_copy(&zone.written)).then(|| zone.clone())
    };
    group(origin, model)?.subnets.iter().map(zone).collect()
}

/// Where the template's type must be on sale, unless saying so would take another input.
fn first_zone(zones: &[Choice<Zone>], span: Span) -> Option<Choice<Zone>> {
    let Some(first) = zones.first() else { return Some(Choice::opaque(Expr::absent(span))) };
    (!first.meanings().is_empty() || matches!(first.written.kind, Kind::Parameter(_))).then(|| first.clone())
}

fn duties(origin: ResourceId, parts: &Parts, model: &mut Model) -> Vec<Each<Duty>> {
    let mut duties = group(origin, model).map(|group| group.duties.clone()).unwrap_or_default();
    let mut included = Vec::new();
    for (id, scaling) in parts.of(origin, model) {
        if let Scaling::Enlistment(_, more) = scaling {
            duties.extend(
                more.iter().map(|duty| {
                    model.origins[&id].condition.iter().cloned().fold(duty.clone(), Each::only_if)
                }),
            );
            included.push((origin, id));
        }
    }
    model.merges.extend(included.into_iter().map(|(parent, child)| Merge::new(child, parent)));
    duties
}

/// `listeners` has those that can take a group, by what they draw on.
fn seats(
    (origin, template): (ResourceId, Option<ResourceId>),
    duties: Vec<Each<Duty>>,
    listeners: &LinkIndex<ResourceId>,
    screens: &mut Screens,
    model: &mut Model,
    cx: &mut Mapper,
) -> Vec<Each<Seat>> {
    const WEIGHT: i64 = 50;
    let (firewalls, own_weight) = match template.and_then(|id| scaling_at(id, model)) {
        Some(Scaling::Template(own)) => (own.firewalls.clone(), own.weight.clone()),
        _ => (None, None),
    };
    let subnet = group(origin, model)
        .and_then(|group| group.subnets.first().filter(|first| first.is_certain()).cloned());
    let mut seats = Vec::new();
    for duty in duties {
        let (Duty::Balancer(link) | Duty::Pool { pool: link, .. }) = &duty.item;
        let served = listeners.same(link, &cx.env).filter_map(|id| {
            let Balancing::Listener(listener) = balancing_at(model, *id)? else { return None };
            let is_alike =
                matches!(duty.item, Duty::Balancer(_)) == matches!(listener.draws_on, Supply::Balancer);
            is_alike.then(|| (*id, listener.clone()))
        });
        let served: Vec<_> = served.collect();
        let span = link.0.span;
        if served.is_empty() {
            let spans = match &duty.item {
                Duty::Pool { port, weight, .. } => vec![span, port.span, weight.span],
                Duty::Balancer(_) => vec![span],
            };
            for span in spans {
                let message = "the group does not serve here: no listener of the result can take it as it is";
                cx.diagnostics
                    .add(Code::UnmappedProperty, span, message)
                    .help("add the group to a pool by hand");
            }
        }
        for (id, listener) in served {
            let (port, weight) = match &duty.item {
                Duty::Pool { port, weight, .. } => (port.clone(), weight.clone()),
                Duty::Balancer(_) => (
                    listener.member_port.clone().unwrap_or(listener.port.clone()),
                    own_weight.clone().unwrap_or(Expr::absent(span)).or_value(WEIGHT),
                ),
            };
            let is_there =
                model.origins[&origin].condition.iter().cloned().fold(duty.condition(span), Expr::and);
            if let Some(firewalls) = &firewalls {
                screens.admit_to(id, &listener, firewalls, (&port, is_there), model, cx);
            }
            if let Some(subnet) = &subnet {
                crate::map::services::balancer::gather::place(
                    &listener.balancer,
                    subnet.item.clone(),
                    None,
                    model,
                    cx,
                );
            }
            let seat =
                duty.with(Seat { listener: Link(Expr::attribute(id, "Ref", None, span)), port, weight });
            seats.push(model.origins[&id].condition.iter().cloned().fold(seat, Each::only_if));
        }
    }
    seats
}
