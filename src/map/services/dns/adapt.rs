//! Fits records to the target: finds their zones, turns aliases into addresses, and builds record sets.

use super::write::writer;
use super::{DnsZone, Record};
use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Op, ResourceId, fingerprint};
use crate::map::engine::Mapper;
use crate::map::model::link_index::identity;
use crate::map::model::{Addition, Attribute, Each, Link, LinkIndex, Merge, Model, Removals};
use crate::report::Code;

pub fn merge_network_bindings(model: &mut Model, cx: &mut Mapper) {
    let is_supported = writer(cx.target).is_some();
    Addition::merge_all(
        model,
        is_supported,
        |zone: &mut DnsZone| Some(&mut zone.private.as_mut()?.networks),
        cx,
    );
}

pub fn records(model: &mut Model, cx: &mut Mapper) {
    let Some(writer) = writer(cx.target) else { return };
    let public = model.all::<DnsZone>().filter(|(_, zone)| zone.private.is_none());
    let domains = public.filter_map(|(origin, zone)| Some((Link(zone.labels.name.clone()?), origin)));
    let zones = LinkIndex::new(domains, &cx.env);
    let mut records: Vec<_> =
        model.all::<Record>().map(|(origin, record)| (origin, record.clone())).collect();
    for (origin, record) in &mut records {
        point_at_address(record, model, cx);
        if let Some(zone) = own_zone(*origin, record, &zones, model, cx) {
            record.zone = zone;
        }
    }
    if writer.has_record_sets() {
        records = into_sets(records, model, cx);
    }
    records.into_iter().for_each(|(origin, record)| model.replace(origin, record));
}

/// A balancer in the result has an address and no name, so an alias of its name becomes an A record.
fn point_at_address(record: &mut Record, model: &Model, cx: &mut Mapper) {
    let env = &cx.env;
    let reads_address = |part: &Expr| {
        let Kind::Attribute(read) = &part.kind else { return false };
        model
            .node(read.resource)
            .is_some_and(|node| node.cardinality_of(&read.attribute, Attribute::ServiceIp).is_some())
    };
    let needs_name = env.simplify(record.kind.clone().is_one_of(vec!["CNAME", "MX", "NS", "PTR", "SRV"]));
    if needs_name.as_bool() == Some(false) || !env.any_deep(&record.value, reads_address) {
        return;
    }
    let value = env.simplify(env.inline(record.value.clone())).map_branches(&mut without_final_dot);
    let is_address =
        value.clone().map_branches(&mut |branch| branch.constant(reads_address(innermost(&branch))));
    let is_alias = record.kind.clone().equals("CNAME").and(is_address);
    let lacks_name = value.clone().map_branches(&mut |branch| branch.constant(branch.any(reads_address)));
    let [is_alias, lacks_name] =
        [is_alias.clone(), needs_name.and(lacks_name).and(is_alias.not())].map(|test| env.simplify(test));
    record.value = env.simplify(is_alias.clone().choose(value, record.value.clone()));
    record.kind = env.simplify(is_alias.clone().choose(record.kind.constant("A"), record.kind.clone()));
    let span = record.value.span;
    if is_alias.as_bool() != Some(false) {
        let message = "the balancer has an address and no name, so its alias is an A record";
        cx.diagnostics.add(Code::Equivalent, span, message);
    }
    if lacks_name.as_bool() != Some(false) {
        cx.diagnostics
            .add(Code::ManualStep, span, "this record needs a name, and the balancer has only an address")
            .help("give the balancer an A record, and name that here");
    }
}

fn without_final_dot(name: Expr) -> Expr {
    match name.as_call(Op::Concat) {
        Some([name, dot]) if dot.as_str() == Some(".") => name.clone(),
        _ => name,
    }
}

/// `value` without the conversions and indexing around it.
fn innermost(value: &Expr) -> &Expr {
    match &value.kind {
        Kind::Call(Op::ToString | Op::Print | Op::Coalesce | Op::Index | Op::Lookup, args) => {
            innermost(&args[0])
        }
        _ => value,
    }
}

/// A link to the public zone in the stack whose domain the record names, under that zone's condition.
fn own_zone(
    origin: ResourceId,
    record: &Record,
    zones: &LinkIndex<ResourceId>,
    model: &Model,
    cx: &Mapper,
) -> Option<Link> {
    let id = *zones.equal(&record.zone.0, &cx.env).next()?;
    let zone = model.each_copy(id, record.zone.0.span)?;
    if record.is_private || zone.repeat.is_some() || cx.waits_for(id, origin) {
        return None;
    }
    let when = zone.when.filter(|when| Some(when) != model.origins[&origin].condition.as_ref());
    Some(Link(when.into_iter().fold(zone.item.0, |own, when| when.choose(own, record.zone.0.clone()))))
}

/// Merges each record into the first one of the same name and type that exists whenever it does.
fn into_sets(
    mut records: Vec<(ResourceId, Record)>,
    model: &mut Model,
    cx: &mut Mapper,
) -> Vec<(ResourceId, Record)> {
    let origins = model.origins.clone();
    records.sort_by_key(|(origin, _)| (origins[origin].condition.is_some(), origins[origin].count.is_some()));
    let mut sets: Vec<(ResourceId, Record)> = Vec::new();
    let (mut by_name, mut removals) = (HashMap::<_, Vec<usize>>::default(), Removals::default());
    for (origin, mut record) in records {
        let (own, env) = (&origins[&origin], &cx.env);
        let data = Each::one(record.data()).across(own);
        let key = [&record.zone.0, &record.host, &record.kind];
        let Some(data) = data.filter(|_| !key.iter().any(|part| env.varies_by_copy(part))) else {
            sets.push((origin, record));
            continue;
        };
        let named =
            by_name.entry((identity(&record.zone, env), fingerprint("", [&record.host]))).or_default();
        let is_like = |at: &usize| {
            let other = &sets[*at].1;
            other.zone.is_same(&record.zone, env)
                && (&other.host, &other.kind) == (&record.host, &record.kind)
        };
        let can_hold = |parent: ResourceId, other: &Record| {
            origins[&parent].count.is_none()
                && (origins[&parent].condition.is_none() || origins[&parent].condition == own.condition)
                && other.is_enabled == record.is_enabled
                && !Link(data.item.clone()).waits_for(parent, cx)
        };
        if let Some(at) = named.iter().copied().find(|at| is_like(at) && can_hold(sets[*at].0, &sets[*at].1))
        {
            let (parent, set) = &mut sets[at];
            let first = Each::one(set.data());
            set.set.get_or_insert(vec![first]).push(data);
            if set.seconds_to_live != record.seconds_to_live {
                let message =
                    format!("the record joins the set of `{}`, and has its TTL", origins[&*parent].name);
                cx.diagnostics.add(Code::ApproximateValue, record.seconds_to_live.span, message);
            }
            model.merge(Merge::new(origin, *parent));
            removals.merged(origin);
            continue;
        }
        let may_coexist = |at: &usize| {
            let conditions =
                [own, &origins[&sets[*at].0]].into_iter().filter_map(|one| one.condition.clone());
            env.simplify(Op::And.call(conditions, own.span)).as_bool() != Some(false)
        };
        if let Some(other) = named.iter().copied().find(|at| is_like(at) && may_coexist(at)) {
            let message = format!(
                "{} has one set for a name and type, and refuses this record beside `{}`",
                cx.target.cloud(),
                origins[&sets[other].0].name
            );
            cx.diagnostics.add(Code::TargetLimit, own.span, message).help("merge them if both can exist");
        }
        if data.repeat.is_some() {
            record.set = Some(vec![Each { when: None, ..data }]);
        }
        named.push(sets.len());
        sets.push((origin, record));
    }
    removals.apply(model);
    sets
}
