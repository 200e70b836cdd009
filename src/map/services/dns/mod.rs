//! DNS zones and records. No name ends in a dot.

pub mod baiducloud;
pub mod huaweicloud;
pub mod lower;
pub mod read_ros;

use crate::ir::{Expr, Op};
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext, Phase};
use crate::route::Vocabulary;
use lower::dns_writer;

pub enum Dns {
    Zone(DnsZone),
    Record(Record),
}

pub struct DnsZone {
    /// The name is the domain.
    pub labels: Labels,
    pub private: Option<PrivateZone>,
}

pub struct PrivateZone {
    pub networks: Vec<Each<Link>>,
    /// Whether a name that it lacks is looked up on the Internet.
    pub is_recursive: Expr,
}

#[derive(Clone)]
pub struct Record {
    /// A public zone from outside the stack is known by its domain, a private one by its id.
    pub zone: Link,
    pub is_private: bool,
    /// Relative to the zone, whose own name is `@`.
    pub host: Expr,
    pub kind: Expr,
    pub value: Expr,
    /// Of a mail exchanger.
    pub priority: Option<Expr>,
    pub seconds_to_live: Expr,
    pub is_enabled: Expr,
    /// For a target with record sets: the data of all records of this name and type, if there are several.
    pub set: Option<Vec<Each<Expr>>>,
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

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[(Vocabulary::Ros, read_ros::READERS)],
    passes: &[(Phase::Adapt, |model, cx| {
        dns_writer(cx.target).into_iter().for_each(|target| lower::prepare(model, target, cx))
    })],
};

impl crate::map::model::ModelPart for Dns {}

impl Concept for Dns {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        Some(lower::lower(*self, dns_writer(out.cx.target)?, out))
    }
}
