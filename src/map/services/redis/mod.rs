//! Redis caches and their accounts.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use std::fmt;

use super::access_list::{AccessList, Guarded, merge_access_lists};
use super::managed::{Order, Placement, Standby, Version};
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::engine::Mapper;
use crate::map::model::{
    Attributes, Choice, Concept, Labels, Link, Location, LowerContext, Model, Phase, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Adapt, merge_whitelists)],
};

const PORT: i64 = 6379;

fn merge_whitelists(model: &mut Model, cx: &mut Mapper) {
    if writer(cx.target).is_some() {
        merge_access_lists::<Cache>(&Order::default(), model, cx);
    }
}

/// Redis with one shard.
pub struct Cache {
    pub labels: Labels,
    pub version: Choice<Version>,
    pub size: Choice<CacheSize>,
    pub placement: Placement,
    pub standby: Standby,
    /// Without one, nobody can log in until one is set.
    pub password: Option<Expr>,
    /// The `maxmemory-policy`.
    pub eviction: Option<Expr>,
    pub access: AccessList,
    pub billing: Billing,
}

fields!(Cache {
    labels,
    version: "a version",
    size: "a size",
    placement,
    standby,
    password: "a password",
    eviction: "an eviction policy",
    billing,
} except { access });

impl Concept for Cache {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.cache(self, out)
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(self.placement.location())
    }

    fn membership(&self) -> Option<(&Link, Option<&Link>)> {
        Some((self.access.firewall.as_ref()?, self.placement.network.as_ref()))
    }
}

impl Guarded for Cache {
    fn access_list(&mut self) -> &mut AccessList {
        &mut self.access
    }

    fn port(&self, span: Span) -> Expr {
        Expr::literal(PORT, span)
    }
}

/// The memory of a cache.
#[derive(Clone, Copy, Debug)]
pub struct CacheSize {
    pub mebibytes: u32,
}

impl CacheSize {
    fn parse(gibibytes: &str) -> Option<Self> {
        let gibibytes = gibibytes.parse::<f64>().ok().filter(|size| (0.125..=1024.0).contains(size))?;
        Some(Self { mebibytes: (gibibytes * 1024.0).ceil() as u32 })
    }

    fn gibibytes(self) -> f64 {
        f64::from(self.mebibytes) / 1024.0
    }

    /// The next power of two, which is how every cloud sells memory, and at least `least` MiB.
    fn rounded_up(self, least: u32) -> Option<Self> {
        Some(Self { mebibytes: self.mebibytes.max(least).checked_next_power_of_two()? })
    }
}

impl fmt::Display for CacheSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a cache of {} GB", self.gibibytes())
    }
}

/// A further user of a cache, beside the one with [`Cache::password`].
pub struct Account {
    pub cache: Option<Link>,
    pub name: Expr,
    pub password: Option<Expr>,
    pub description: Option<Expr>,
    pub can_write: Expr,
}

fields!(Account { password: "a password", description: "a description" } except { cache, name, can_write });

impl Concept for Account {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.account(self, out)
    }
}
