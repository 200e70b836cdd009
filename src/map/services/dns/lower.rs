//! What lowering DNS takes on every target.

use super::{Dns, DnsZone, Record};
use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Op, ResourceId, fingerprint};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::engine::Mapper;
use crate::map::model::link_index::identity;
use crate::map::model::origin_by_id::is_after;
use crate::map::model::{
    Attribute, Attributes, Each, Labels, Link, LinkIndex, LowerContext, Merge, Model, Removals,
};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait LowerDns {
    /// Whether the records of one name and type are one resource.
    fn has_record_sets(&self) -> bool;
    fn zone(&self, zone: DnsZone, out: &mut LowerContext) -> Attributes;
    fn record(&self, record: Record, out: &mut LowerContext) -> Attributes;
}

pub fn lower(dns: Dns, target: &dyn LowerDns, out: &mut LowerContext) -> Attributes {
    let cloud = out.cx.target.cloud();
    match dns {
        Dns::Zone(zone) => {
            if zone.private.is_none() {
                let message =
                    format!("the zone answers only once its registrar names the servers of {cloud}");
                out.report(Code::ManualStep, out.span(), message);
            }
            target.zone(zone, out)
        }
        Dns::Record(record) => {
            if !record.is_private && !out.is_in_stack(Some(&record.zone)) {
                let message = format!(
                    "the record can be created only once the zone of this domain is hosted on {cloud}"
                );
                out.report(Code::ManualStep, record.zone.0.span, message);
            }
            target.record(record, out)
        }
    }
}

pub fn prepare(model: &mut Model, target: &dyn LowerDns, cx: &mut Mapper) {
    let (mut zones, mut records) = (LinkIndex::default(), Vec::new());
    for node in &model.nodes {
        let Some(dns) = node.get::<Dns>() else { continue };
        match dns {
            Dns::Zone(DnsZone { labels: Labels { name: Some(domain), .. }, private: None }) => {
                zones.insert(Link(domain.clone()), node.origin, &cx.env);
            }
            Dns::Zone(_) => {}
            Dns::Record(record) => records.push((node.origin, record.clone())),
        }
    }
    for (origin, record) in &mut records {
        point_at_address(record, model, cx);
        if let Some(zone) = own_zone(*origin, record, &zones, model, cx) {
            record.zone = zone;
        }
    }
    if target.has_record_sets() {
        records = merged(records, model, cx);
    }
    for (origin, record) in records {
        if let Some(concept) = model.get_mut(origin) {
            *concept = Dns::Record(record);
        }
    }
}

/// A balancer in the result has an address and no name, so an alias of its name becomes an A record.
fn point_at_address(record: &mut Record, model: &Model, cx: &mut Mapper) {
    let env = &cx.env;
    let reads_address = |part: &Expr| {
        let Kind::Attribute(read) = &part.kind else { return false };
        model
            .node(read.resource)
            .is_some_and(|node| node.form_of(&read.attribute, Attribute::ServiceIp).is_some())
    };
    let needs_name = env.simplify(record.kind.clone().is_one_of(vec!["CNAME", "MX", "NS", "PTR", "SRV"]));
    if needs_name.as_bool() == Some(false) || !env.any_deep(&record.value, reads_address) {
        return;
    }
    let value = env.simplify(env.inline(record.value.clone())).map_branches(&mut without_final_dot);
    let is_address =
        value.clone().map_branches(&mut |branch| branch.constant(reads_address(whole_of(&branch))));
    let is_alias = record.kind.clone().equals("CNAME").and(is_address);
    let is_stuck = value.clone().map_branches(&mut |branch| branch.constant(branch.any(reads_address)));
    let [is_alias, is_stuck] =
        [is_alias.clone(), needs_name.and(is_stuck).and(is_alias.not())].map(|test| env.simplify(test));
    record.value = env.simplify(is_alias.clone().choose(value, record.value.clone()));
    record.kind = env.simplify(is_alias.clone().choose(record.kind.constant("A"), record.kind.clone()));
    let span = record.value.span;
    if is_alias.as_bool() != Some(false) {
        let message = "the balancer has an address and no name, so its alias is an A record";
        cx.diagnostics.add(Code::Equivalent, span, message);
    }
    if is_stuck.as_bool() != Some(false) {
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

/// What `value` is one item of, or a conversion of.
fn whole_of(value: &Expr) -> &Expr {
    match &value.kind {
        Kind::Call(Op::ToString | Op::Print | Op::Coalesce | Op::Index | Op::Lookup, args) => {
            whole_of(&args[0])
        }
        _ => value,
    }
}

/// The public zone of the stack whose domain the record names, wherever that exists.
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

/// Each record joins the first of its name and type that exists whenever it does.
fn merged(
    mut records: Vec<(ResourceId, Record)>,
    model: &mut Model,
    cx: &mut Mapper,
) -> Vec<(ResourceId, Record)> {
    let sources = model.origins.clone();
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
            model.merge(Merge::new(origin, *host));
            removals.merged(origin);
            continue;
        }
        let may_coexist = |at: &usize| {
            let conditions =
                [own, &sources[&sets[*at].0]].into_iter().filter_map(|one| one.condition.clone());
            env.simplify(Op::And.call(conditions, own.span)).as_bool() != Some(false)
        };
        if let Some(other) = named.iter().copied().find(|at| is_like(at) && may_coexist(at)) {
            let message = format!(
                "{} has one set for a name and type, and refuses this record beside `{}`",
                cx.target.cloud(),
                sources[&sets[other].0].name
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

/// The priority, which only a mail exchanger has.
pub fn priority(record: &Record, out: &mut LowerContext) -> Option<Expr> {
    let is_exchanger = out.cx.env.simplify(record.kind.clone().equals("MX"));
    if is_exchanger.as_bool() == Some(false) {
        out.omit(record.priority.clone(), "only an MX record has a priority");
        return None;
    }
    Some(record.priority.clone().unwrap_or(out.literal(10)).only_if(is_exchanger))
}

pub fn dns_writer(target: Vocabulary) -> Option<&'static dyn LowerDns> {
    match target {
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}
