//! What lowering DNS takes on every target.

use super::origins::{Removals, is_after};
use super::{Facts, Site};
use crate::collections::HashMap;
use crate::ir::{Expr, ResourceId};
use crate::map::Mapper;
use crate::map::mapper::fingerprint;
use crate::map::model::link_index::{LinkIndex, identity};
use crate::map::model::{Concept, Dns, DnsZone, Each, Labels, Link, Model, Record};
use crate::report::Code;

pub trait LowerDns {
    /// Whether the records of one name and type are one resource.
    fn has_record_sets(&self) -> bool;
    fn zone(&self, zone: DnsZone, site: &mut Site<'_, '_>) -> Facts;
    fn record(&self, record: Record, site: &mut Site<'_, '_>) -> Facts;
}

pub fn lower(dns: Dns, target: &dyn LowerDns, site: &mut Site<'_, '_>) -> Facts {
    let cloud = site.cx.target.cloud();
    match dns {
        Dns::Zone(zone) => {
            if zone.private.is_none() {
                let message =
                    format!("the zone answers only once its registrar names the servers of {cloud}");
                site.report(Code::ApproximateValue, site.span(), message);
            }
            target.zone(zone, site)
        }
        Dns::Record(record) => {
            if !record.is_private && !site.is_in_stack(Some(&record.zone)) {
                let message = format!("the zone of this domain must be hosted on {cloud}");
                site.report(Code::ApproximateValue, record.zone.0.span, message);
            }
            target.record(record, site)
        }
    }
}

pub fn prepare(model: &mut Model, target: &dyn LowerDns, cx: &mut Mapper<'_>) {
    let (mut zones, mut records) = (LinkIndex::default(), Vec::new());
    for node in &model.nodes {
        let Concept::Dns(dns) = &node.concept else { continue };
        match &**dns {
            Dns::Zone(DnsZone { labels: Labels { name: Some(domain), .. }, private: None }) => {
                zones.insert(Link(domain.clone()), node.origin, &cx.env);
            }
            Dns::Zone(_) => {}
            Dns::Record(record) => records.push((node.origin, record.clone())),
        }
    }
    for (origin, record) in &mut records {
        if let Some(zone) = own_zone(*origin, record, &zones, model, cx) {
            record.zone = zone;
        }
    }
    if target.has_record_sets() {
        records = merged(records, model, cx);
    }
    for (origin, record) in records {
        if let Some(concept) = model.concept_mut(origin) {
            *concept = Concept::Dns(Dns::Record(record).into());
        }
    }
}

/// The public zone of the stack whose domain the record names, wherever that exists.
fn own_zone(
    origin: ResourceId,
    record: &Record,
    zones: &LinkIndex<ResourceId>,
    model: &Model,
    cx: &Mapper<'_>,
) -> Option<Link> {
    let id = *zones.equal(&record.zone.0, &cx.env).next()?;
    let zone = model.each_copy(id, record.zone.0.span, cx)?;
    if record.is_private || zone.repeat.is_some() || cx.waits_for(id, origin) {
        return None;
    }
    let when = zone.when.filter(|when| Some(when) != cx.sources[&origin].condition.as_ref());
    Some(Link(when.into_iter().fold(zone.item.0, |own, when| when.choose(own, record.zone.0.clone()))))
}

/// Each record joins the first of its name and type that exists whenever it does.
fn merged(
    mut records: Vec<(ResourceId, Record)>,
    model: &mut Model,
    cx: &mut Mapper<'_>,
) -> Vec<(ResourceId, Record)> {
    let sources = cx.sources;
    records.sort_by_key(|(origin, _)| (sources[origin].condition.is_some(), sources[origin].count.is_some()));
    let mut sets: Vec<(ResourceId, Record)> = Vec::new();
    let (mut by_name, mut removals) = (HashMap::<_, Vec<usize>>::default(), Removals::default());
    for (origin, mut record) in records {
        let (own, env) = (&sources[&origin], &cx.env);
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
        let can_hold = |host: ResourceId, other: &Record| {
            sources[&host].count.is_none()
                && (sources[&host].condition.is_none() || sources[&host].condition == own.condition)
                && other.is_enabled == record.is_enabled
                && !is_after(&Link(data.item.clone()), host, cx)
        };
        if let Some(at) = named.iter().copied().find(|at| is_like(at) && can_hold(sets[*at].0, &sets[*at].1))
        {
            let (host, set) = &mut sets[at];
            let first = Each::one(set.data());
            set.set.get_or_insert(vec![first]).push(data);
            if set.seconds_to_live != record.seconds_to_live {
                let message =
                    format!("the record joins the set of `{}`, and has its TTL", sources[&*host].name);
                cx.diagnostics.add(Code::ApproximateValue, record.seconds_to_live.span, message);
            }
            model.inclusions.push((*host, origin));
            removals.merged(origin);
            continue;
        }
        if let Some(other) = named.iter().copied().find(is_like) {
            let message = format!(
                "{} has one set for a name and type, and refuses this record beside `{}`",
                cx.target.cloud(),
                sources[&sets[other].0].name
            );
            cx.diagnostics
                .add(Code::ApproximateValue, own.span, message)
                .help("merge them if both can exist");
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

/// The priority, which only a mail exchanger has.
pub fn priority(record: &Record, site: &mut Site<'_, '_>) -> Option<Expr> {
    let is_exchanger = site.cx.env.tidy(record.kind.clone().equals("MX"));
    if is_exchanger.as_bool() == Some(false) {
        site.omit(record.priority.clone(), "only an MX record has a priority");
        return None;
    }
    Some(record.priority.clone().unwrap_or(site.literal(10)).only_if(is_exchanger))
}
