//! DNS zones and records. No name ends in a dot.

mod adapt;
mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;
mod write_alibaba;

use crate::ir::{Expr, Op};
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext, Phase, Service, fields};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Merge, adapt::merge_network_bindings), (Phase::Adapt, adapt::records)],
};

/// A public or private zone.
pub struct DnsZone {
    /// The name is the domain.
    pub labels: Labels,
    pub private: Option<PrivateZone>,
}

fields!(DnsZone { labels, private });

impl Concept for DnsZone {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::zone(self, writer(out.cx.target)?, out))
    }
}

/// The settings of a zone that resolves only within some networks.
pub struct PrivateZone {
    pub networks: Vec<Each<Link>>,
    /// Whether a name that it lacks is looked up on the Internet.
    pub is_recursive: Expr,
}

fields!(PrivateZone { networks: "a VPC of a zone", is_recursive: "recursive resolution" unless false });

/// One value for a name and type.
#[derive(Clone)]
pub struct Record {
    /// A public zone from outside the stack is known by its domain, a private one by its id.
    pub zone: Link,
    pub is_private: bool,
    /// Relative to the zone, whose own name is `@`.
    pub host: Expr,
    pub kind: Expr,
    pub value: Expr,
    /// Only an MX record has one.
    pub priority: Option<Expr>,
    pub seconds_to_live: Expr,
    pub is_enabled: Expr,
    /// For a target with record sets: the data of all records of this name and type, if there are several.
    pub set: Option<Vec<Each<Expr>>>,
}

fields!(Record {
    priority: "a priority",
    is_enabled: "the status of a record" unless true,
} except { zone, is_private, host, kind, value, seconds_to_live, set });

impl Concept for Record {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::record(self, writer(out.cx.target)?, out))
    }
}

impl Record {
    pub const KINDS: &[&str] = &["A", "AAAA", "CAA", "CNAME", "MX", "NS", "PTR", "SRV", "TXT"];

    /// The value as a zone file has it.
    pub fn data(&self) -> Expr {
        let (value, is) =
            (self.value.clone().or_value(""), |kinds: &[&str]| self.kind.clone().is_one_of(kinds.to_vec()));
        let unless = |pattern: &str, changed: Expr| {
            value.clone().with_value(Op::Matches, pattern).choose(value.clone(), changed)
        };
        let absolute = unless(r"\.$", value.clone().with_value(Op::Concat, "."));
        let escaped = value.clone().with(Op::Replace, [value.constant("\""), value.constant("\\\"")]);
        let quoted = unless("^\"", value.constant("\"").with(Op::Concat, [escaped, value.constant("\"")]));
        let priority = self.priority.clone().map_or(value.constant(10), |given| given.or_value(10));
        let exchanger =
            priority.apply(Op::ToString).with(Op::Concat, [value.constant(" "), absolute.clone()]);
        let other = is(&["CNAME", "NS", "PTR", "SRV"]).choose(absolute, value.clone());
        is(&["MX"]).choose(exchanger, is(&["TXT"]).choose(quoted, other))
    }
}
