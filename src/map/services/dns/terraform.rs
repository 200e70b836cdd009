//! Reads DNS zones and records from the huaweicloud and baiducloud providers.

use super::{DnsZone, PrivateZone, Record};
use crate::ir::Function;
use crate::ir::{Expr, Op};
use crate::map::clouds::providers::labels;
use crate::map::clouds::providers::{ID, fixed_word};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Addition, Each, Labels, Lifter, Link, Readers};
use crate::report::Code;

pub const HUAWEI: Readers = &[
    ("huaweicloud_dns_zone", huawei_zone),
    ("huaweicloud_dns_recordset", |lifter, props| _ = huawei_record(lifter, props)),
];
pub const BAIDU: Readers = &[
    ("baiducloud_dns_zone", |lifter, props| zone(lifter, props, "name", None)),
    ("baiducloud_dns_record", |lifter, props| _ = baidu_record(lifter, props, false)),
    ("baiducloud_localdns_privatezone", baidu_private_zone),
    ("baiducloud_localdns_record", |lifter, props| _ = baidu_record(lifter, props, true)),
    ("baiducloud_localdns_vpc", baidu_networks),
];

fn without(text: Expr, pattern: &str) -> Expr {
    let rest = [text.constant(pattern), text.constant("")];
    text.with(Op::ReplaceMatches, rest)
}

fn zone(lifter: &mut Lifter, props: &mut Props, name: &str, private: Option<PrivateZone>) {
    let name = lifter.text(props, name).map(|name| lifter.fold(without(name, r"\.$")));
    let zone = DnsZone { labels: Labels { name, ..labels(lifter, props) }, private };
    lifter.add(zone, &[("id", Id, First), ("name", Name, First)]);
}

fn huawei_zone(lifter: &mut Lifter, props: &mut Props) {
    for name in ["email", "ttl"] {
        props.approximate(name, "the new cloud writes the zone's SOA record");
    }
    lifter.no_effect_if(props, "status", &["ENABLE"]);
    let is_private = fixed_word(lifter, props, "zone_type").is_some_and(|kind| kind == "private");
    let private = is_private.then(|| PrivateZone {
        networks: lifter.records(props, "router", |lifter, props| {
            props.approximate("router_region", "the VPC is taken to be in the stack's region");
            Link(lifter.required_text(props, "router_id"))
        }),
        is_recursive: lifter.is_among(
            props.take_or("proxy_pattern", "AUTHORITY"),
            &["RECURSIVE"],
            &["AUTHORITY"],
        ),
    });
    zone(lifter, props, "name", private);
}

/// The set has been split into one resource for each record, where that is possible.
fn huawei_record(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let zone = Link(lifter.required_text(props, "zone_id"));
    let env = &lifter.cx.env;
    let holder =
        zone.reference(env).filter(|read| read.copy.is_none()).map(|read| &lifter.cx.sources[&read.resource]);
    let is_private =
        holder.and_then(|zone| env.eval_with_defaults(&zone.get("zone_type")?)) == Some("private".into());
    let (domain, records) = (holder.and_then(|zone| zone.get("name")), lifter.each(props.list("records")));
    let (Some(domain), [data @ Each { repeat: None, .. }]) = (domain, &records[..]) else {
        lifter.drop_resource(
            props,
            Code::DroppedResource,
            "its zone is not one of the stack, or its records cannot be told apart",
        );
        return None;
    };
    let kind = kind(lifter, props)?;
    let [name, domain] = [lifter.required_text(props, "name"), domain].map(|name| without(name, r"\.$"));
    let within = Op::Function(Function::TrimSuffix)
        .call([name.clone(), name.constant(".").with(Op::Concat, [domain.clone()])], name.span);
    let host = name.clone().with(Op::Equals, [domain]).choose(name.constant("@"), within);
    // The data is as a zone file has it.
    let (data, is) = (data.item.clone(), |word: &str| lifter.fold(kind.clone().equals(word)));
    let unquoted = is("TXT").choose(without(data.clone(), "^\"|\"$"), without(data.clone(), r"\.$"));
    let record = Record {
        zone,
        is_private,
        host: lifter.fold(host),
        value: lifter.fold(is("MX").choose(without(data.clone(), r"^[0-9]+ +|\.$"), unquoted)),
        priority: Some(lifter.fold(without(data, " .*").apply(Op::ToNumber).only_if(is("MX"))))
            .filter(|priority| !priority.is_nothing()),
        kind,
        seconds_to_live: props.take_or("ttl", 300).apply(Op::ToNumber),
        is_enabled: lifter.is_among(props.take_or("status", "ENABLE"), &["ENABLE"], &["DISABLE"]),
        set: None,
    };
    props.approximate("description", "a record has no description");
    lifter.no_effect_if(props, "line_id", &["default_view"]);
    lifter.add(record, ID);
    Some(())
}

/// `None` if the record is dropped.
fn kind(lifter: &mut Lifter, props: &mut Props) -> Option<Expr> {
    let kind = lifter.required_text(props, "type");
    if kind.as_str().is_some_and(|kind| !Record::KINDS.contains(&kind)) {
        lifter.drop_resource(props, Code::UnmappedType, "its type is not a standard DNS record type");
        return None;
    }
    Some(kind)
}

fn baidu_private_zone(lifter: &mut Lifter, props: &mut Props) {
    let private = PrivateZone { networks: Vec::new(), is_recursive: Expr::literal(false, props.span) };
    zone(lifter, props, "zone_name", Some(private));
}

fn baidu_networks(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("region", "the VPC is taken to be in the stack's region");
    let (zone, networks) = (lifter.required_text(props, "zone_id"), lifter.each(props.list("vpc_ids")));
    lifter.add(Addition::<DnsZone>::new(zone, networks), ID);
}

fn baidu_record(lifter: &mut Lifter, props: &mut Props, is_private: bool) -> Option<()> {
    let kind = kind(lifter, props)?;
    props.approximate("description", "a record has no description");
    lifter.no_effect_if(props, "line", &["default"]);
    let status = props.take_or(if is_private { "status" } else { "record_action" }, "enable");
    let record = Record {
        zone: Link(lifter.required_text(props, if is_private { "zone_id" } else { "zone_name" })),
        is_private,
        host: lifter.required_text(props, "rr"),
        kind,
        value: lifter.required_text(props, "value"),
        priority: props.number("priority"),
        seconds_to_live: props.take_or("ttl", if is_private { 60 } else { 300 }).apply(Op::ToNumber),
        is_enabled: lifter.is_among(status, &["enable"], &["pause", "disable"]),
        set: None,
    };
    lifter.add(record, ID);
    Some(())
}
