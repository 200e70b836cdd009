//! Reads public and private DNS from ROS.

use super::{DnsZone, PrivateZone, Record};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::alibaba;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Addition, Labels, Lifter, Link, Readers};
use crate::map::services::network::alibaba::unless_own;
use crate::report::Code;

pub const ROS: Readers = &[
    ("ALIYUN::DNS::Domain", public_zone),
    ("ALIYUN::DNS::DomainRecord", |lifter, props| record(lifter, props, &PUBLIC)),
    ("ALIYUN::PVTZ::Zone", private_zone),
    ("ALIYUN::PVTZ::ZoneRecord", |lifter, props| record(lifter, props, &PRIVATE)),
    ("ALIYUN::PVTZ::ZoneVpcBinder", binder),
];

/// The properties of a record in one kind of zone.
struct Keys {
    is_private: bool,
    zone: &'static str,
    host: &'static str,
    /// With its default.
    seconds_to_live: (&'static str, i64),
}

const PUBLIC: Keys =
    Keys { is_private: false, zone: "DomainName", host: "RR", seconds_to_live: ("TTL", 600) };
const PRIVATE: Keys = Keys { is_private: true, zone: "ZoneId", host: "Rr", seconds_to_live: ("Ttl", 60) };

fn labels(lifter: &mut Lifter, props: &mut Props, domain: &str) -> Labels {
    Labels { description: lifter.text(props, "Remark"), ..alibaba::labels(lifter, props, domain) }
}

fn public_zone(lifter: &mut Lifter, props: &mut Props) {
    let zone = DnsZone { labels: labels(lifter, props, "DomainName"), private: None };
    lifter.add(zone, &[("Ref", Name, First), ("DomainName", Name, First), ("DomainId", Id, First)]);
}

fn private_zone(lifter: &mut Lifter, props: &mut Props) {
    props.inert("IgnoredStackTagKeys", "no stack passes its tags on");
    let is_recursive = lifter.is_among(props.take_or("ProxyPattern", "ZONE"), &["RECORD"], &["ZONE"]);
    let zone = DnsZone {
        labels: labels(lifter, props, "ZoneName"),
        private: Some(PrivateZone { networks: Vec::new(), is_recursive }),
    };
    lifter.add(zone, &[("Ref", Id, First), ("ZoneId", Id, First), ("ZoneName", Name, First)]);
}

fn binder(lifter: &mut Lifter, props: &mut Props) {
    let zone = lifter.required_text(props, "ZoneId");
    let networks = lifter.records(props, "Vpcs", |lifter, props| {
        let network = Link(lifter.required_text(props, "VpcId"));
        if let Some(region) = unless_own(lifter, props, "RegionId", Some(&network)) {
            let message = "the VPC is taken to be in the stack's region";
            lifter.report(Code::ApproximateValue, region.span, message);
        }
        network.0
    });
    lifter.add(Addition::<DnsZone>::new(zone, networks), &[("ZoneId", Id, First)]);
}

/// Reads a zone or host name. Writers repeat it within strings, so a long expression becomes a local.
fn name(lifter: &mut Lifter, props: &mut Props, key: &str) -> Expr {
    let text = lifter.required_text(props, key);
    let is_worked_out = text.any(|node| matches!(node.kind, Kind::Call(Op::If | Op::Split, _)));
    if !is_worked_out
        || lifter.cx.env.varies_by_copy(&text)
        || !Link(text.clone()).targets(&lifter.cx.env).is_empty()
    {
        return text;
    }
    lifter.cx.local(key, text.or_value(""))
}

fn record(lifter: &mut Lifter, props: &mut Props, keys: &Keys) {
    let kind = lifter.required_text(props, "Type");
    let kind = lifter.fold(kind);
    if kind.as_str().is_some_and(|kind| !Record::KINDS.contains(&kind)) {
        return lifter.drop_resource(props, Code::UnmappedType, "its type is not a standard DNS record type");
    }
    lifter.no_effect_if(props, "Line", &["default"]);
    let is_enabled = match props.take("Status") {
        Some(status) => lifter.is_among(status.or_value("ENABLE"), &["ENABLE"], &["DISABLE"]),
        None => Expr::literal(true, props.span),
    };
    let record = Record {
        zone: Link(name(lifter, props, keys.zone)),
        is_private: keys.is_private,
        host: name(lifter, props, keys.host),
        kind,
        value: lifter.required_text(props, "Value"),
        priority: props.number("Priority"),
        seconds_to_live: lifter
            .fold(props.take_or(keys.seconds_to_live.0, keys.seconds_to_live.1).apply(Op::ToNumber)),
        is_enabled,
        set: None,
    };
    lifter.add(record, &[("Ref", Id, First), ("RecordId", Id, First)]);
}
