//! Virtual machines.

use std::fmt;

use super::amendment::Command;
use super::{AddressLink, Bandwidth, Billing, Choice, Concept, Labels, Link, Model, Routing, Zone};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::mapper::Repeat;
use crate::pass::Env;

pub struct Server {
    pub labels: Labels,
    pub hostname: Option<Expr>,
    pub machine: Choice<Machine>,
    pub image: Choice<Image>,
    pub zone: Choice<Zone>,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
    /// A list. Without it the server is in its cloud's default group.
    pub firewalls: Option<Link>,
    pub private_ip: Option<Expr>,
    pub public_access: Option<PublicAccess>,
    pub system_disk: Disk,
    pub data_disks: Vec<DataDisk>,
    /// Whether the data disks outlive the server.
    pub keeps_data_disks: bool,
    pub password: Option<Expr>,
    pub key_pair: Option<Link>,
    /// Plain text.
    pub user_data: Option<Expr>,
    pub billing: Billing,
    pub duties: Duties,
}

/// What other resources of the stack ask of a server.
#[derive(Default)]
pub struct Duties {
    /// They run after its user data, in this order.
    pub commands: Vec<Command>,
    /// Whether it is the next hop of a route, and so gets packets for other addresses.
    pub forwards: bool,
    /// Source resources that set up what its scripts connect to.
    pub after: Vec<ResourceId>,
}

impl Server {
    /// The text of all that runs at its first boot.
    pub fn scripts(&self) -> impl Iterator<Item = &Expr> {
        self.user_data.iter().chain(self.duties.commands.iter().map(|command| &command.script.text))
    }
}

impl Model {
    pub fn mark_next_hops(&mut self, env: &Env) {
        let hops = self.nodes.iter().flat_map(|node| match &node.concept {
            Concept::Routing(routing) if let Routing::Route(route) = &**routing => route.hop.targets(env),
            _ => Vec::new(),
        });
        for hop in hops.collect::<Vec<_>>() {
            if let Some(Concept::Server(server)) = self.concept_mut(hop) {
                server.duties.forwards = true;
            }
        }
    }
}

/// The public address that a server has from its first boot.
pub enum PublicAccess {
    Own { when: Expr, bandwidth: Bandwidth },
    Existing { when: Expr, address: AddressLink },
}

/// An instance type without accelerators or local disks.
#[derive(Clone, Debug)]
pub struct Machine {
    pub cpus: Expr,
    pub gibibytes: Expr,
    pub is_arm: bool,
    /// Whether other servers run on the same cores.
    pub shares_cores: bool,
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let architecture = if self.is_arm { "Arm" } else { "x86" };
        let cores = if self.shares_cores { "shared" } else { "dedicated" };
        match (self.cpus.as_integer(), self.gibibytes.as_integer()) {
            (Some(cpus), Some(memory)) => {
                write!(f, "an {architecture} type with {cpus} {cores} vCPU and {memory} GiB")
            }
            _ => write!(f, "an {architecture} type with the given vCPU and memory"),
        }
    }
}

/// A public image for x86-64.
#[derive(Clone, Debug)]
pub struct Image {
    pub distribution: Distribution,
    pub major: String,
    /// As the distribution spells it. Without it, any will do.
    pub minor: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    CentOs,
    Ubuntu,
}

impl Distribution {
    pub fn name(self) -> &'static str {
        match self {
            Self::CentOs => "CentOS",
            Self::Ubuntu => "Ubuntu",
        }
    }
}

impl Image {
    /// As in `CentOS 7.9`.
    pub fn release(&self) -> String {
        let minor = self.minor.as_ref().map(|minor| format!(".{minor}")).unwrap_or_default();
        format!("{} {}{minor}", self.distribution.name(), self.major)
    }

    /// A regular expression for the version, without anchors.
    pub fn version_pattern(&self) -> String {
        format!(r"{}\.{}", self.major, self.minor.as_deref().unwrap_or("[0-9]+"))
    }
}

impl fmt::Display for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for x86-64", self.release())
    }
}

pub struct Disk {
    pub class: Choice<DiskClass>,
    pub gigabytes: Option<Expr>,
}

pub struct DataDisk {
    pub disk: Disk,
    pub when: Option<Expr>,
    pub repeat: Option<Repeat>,
}

/// A tier by peak IOPS, as the value tables name it.
#[derive(Clone, Copy, Debug)]
pub struct DiskClass(pub &'static str);

impl fmt::Display for DiskClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a disk of the {} class", self.0)
    }
}
