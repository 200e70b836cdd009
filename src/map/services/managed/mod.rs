//! What the managed services have in common: databases, caches, brokers, buckets and file systems.
//!
//! This folder registers nothing. Those services import from it.

pub mod alibaba;
mod backups;
pub mod baidu;
pub mod huawei;
mod merge;
mod scripts;
mod terraform;
#[cfg(test)]
mod tests;
mod write;

use std::fmt;

pub use backups::Backups;
pub use merge::{Order, merge_all, sole_parent};
pub use scripts::mentions;
pub use terraform::zone_in;
pub use write::{Refusal, Written, attributes_or_drop, omit_if_off, stepped_gigabytes};

use crate::ir::Expr;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::{Choice, Lifter, Link, Location, LowerContext, Reading, Zone, fields};

/// The zone, network and subnet that a service is in.
pub struct Placement {
    pub zone: Choice<Zone>,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
}

fields!(Placement { zone: "a zone", network: "a VPC", subnet: "a subnet" });

impl Placement {
    pub fn read(lifter: &mut Lifter, props: &mut Props, [zone, network, subnet]: [&str; 3]) -> Self {
        Self {
            zone: zones::read(lifter, props.take(zone)),
            network: lifter.link(props, network),
            subnet: lifter.link(props, subnet),
        }
    }

    pub fn location(&mut self) -> Location<'_> {
        let Self { zone, network, subnet } = self;
        Location { noun: "service", subnet: subnet.as_ref(), zone, network: Some(network) }
    }

    /// Takes the network and the subnet, for a target that has no need of them.
    pub fn omit_network(&mut self, why: &str, out: &mut LowerContext) {
        for link in [self.network.take(), self.subnet.take()] {
            out.omit(link.map(|link| link.0), why);
        }
    }
}

/// A second node, which takes over when the first fails.
pub struct Standby {
    pub exists: Expr,
    pub zone: Option<Choice<Zone>>,
    /// Whether it is in another zone than the first node, if `zone` does not say which.
    pub is_apart: Option<Expr>,
}

fields!(Standby { zone: "a second zone", is_apart: "a second zone" } except { exists });

impl Standby {
    /// `zone` names the property that has the standby's zone.
    pub fn read(lifter: &mut Lifter, props: &mut Props, exists: Expr, zone: &str) -> Self {
        let zone = lifter.text(props, zone).map(|zone| zones::read(lifter, Some(zone)));
        Self { exists, zone, is_apart: None }
    }

    /// Takes `zone` and `is_apart` where they have no effect.
    pub fn omit_unused_zone(&mut self, out: &mut LowerContext) {
        let is_absent = self.exists.as_bool() == Some(false);
        out.omit(self.zone.take_if(|_| is_absent).map(|zone| zone.written), "there is no standby");
        let unused = self.is_apart.take_if(|flag| is_absent || flag.as_bool() == Some(false));
        out.omit(unused, "there is no standby in another zone");
    }
}

/// The release of an engine, which is the same on every cloud but for its spelling.
#[derive(Clone, Copy, Debug)]
pub struct Version {
    pub major: u16,
    pub minor: u16,
}

impl Version {
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('.').map(str::parse);
        Some(Self { major: numbers.next()?.ok()?, minor: numbers.next().unwrap_or(Ok(0)).ok()? })
    }

    fn dotted(self) -> String {
        format!("{}.{}", self.major, self.minor)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "version {}", self.dotted())
    }
}

/// A class of storage, by its neutral name in the catalog's value tables.
#[derive(Clone, Copy, Debug)]
pub struct StorageClass(pub &'static str);

impl StorageClass {
    /// Looks `written` up in the source cloud's `table`. Without it, the class is `usual`.
    pub fn read(lifter: &Lifter, written: Option<Expr>, table: &str, usual: &'static str) -> Choice<Self> {
        let classes = lifter.cx.source.cloud().values(table);
        let mut choice = lifter.choice(written, &|code| classes?.get(code)?.as_str().map(Self));
        if choice.written.is_nothing() {
            choice.reading = Reading::Known(Self(usual));
        }
        choice
    }
}

impl fmt::Display for StorageClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "storage of the {} class", self.0)
    }
}
