//! Groups of servers whose number changes by itself.

use super::{Bandwidth, Choice, Concept, DataDisk, Disk, Each, Image, Labels, Link, Machine, Model, Zone};
use crate::ir::{Expr, ResourceId};

pub enum Scaling {
    Group(Box<Group>),
    Template(Box<Template>),
    Activation(Box<Activation>),
    /// Lets a group serve behind balancers.
    Enlistment(Link, Vec<Each<Duty>>),
    Step(Box<Step>),
    Trigger(Box<Trigger>),
    /// Turns an alarm on or off.
    Switch(Link, Expr),
}

pub struct Group {
    pub labels: Labels,
    pub network: Option<Link>,
    pub subnets: Vec<Each<Link>>,
    pub least: Expr,
    pub most: Expr,
    pub desired: Option<Expr>,
    pub cooldown_seconds: Expr,
    pub removal: Removal,
    /// Otherwise the first zone is filled first.
    pub balances_zones: Expr,
    pub duties: Vec<Each<Duty>>,
    pub gathered: Gathered,
}

/// What other resources say of a group.
#[derive(Default)]
pub struct Gathered {
    pub template: Option<Link>,
    pub keeps_data_disks: bool,
    /// Without it the group is idle.
    pub is_active: Option<Expr>,
    /// What must exist before it starts servers.
    pub awaits: Vec<ResourceId>,
    pub zones: Vec<Choice<Zone>>,
    pub seats: Vec<Each<Seat>>,
}

/// Which server goes first.
#[derive(Clone)]
pub struct Removal {
    /// Whether it is picked among those of the oldest template.
    pub prefers_outdated: Expr,
    pub takes_newest: Expr,
}

#[derive(Clone)]
pub enum Duty {
    /// Behind each listener that has the balancer's default members.
    Balancer(Link),
    Pool {
        pool: Link,
        port: Expr,
        weight: Expr,
    },
}

/// A place behind one listener.
pub struct Seat {
    pub listener: Link,
    pub port: Expr,
    pub weight: Expr,
}

/// What the servers of a group are made from.
pub struct Template {
    pub name: Option<Expr>,
    pub group: Link,
    /// Once gathered: the first of its group.
    pub zone: Option<Choice<Zone>>,
    pub machine: Choice<Machine>,
    pub image: Choice<Image>,
    pub firewalls: Option<Link>,
    /// When a server has a public address, and its bandwidth.
    pub public_access: Option<(Expr, Bandwidth)>,
    pub system_disk: Disk,
    pub data_disks: Vec<DataDisk>,
    pub keeps_data_disks: bool,
    pub password: Option<Expr>,
    pub key_pair: Option<Link>,
    /// Plain text.
    pub user_data: Option<Expr>,
    /// Among the default members of a balancer.
    pub weight: Option<Expr>,
}

/// Starts a group.
#[derive(Clone)]
pub struct Activation {
    pub group: Link,
    pub template: Option<Link>,
    /// A list of servers that exist already, and join the group.
    pub recruits: Option<Link>,
    /// Once gathered: each of those.
    pub each_recruit: Vec<Each<Link>>,
}

/// A change in the size of a group, which a [`Trigger`] sets off.
#[derive(Clone)]
pub struct Step {
    pub name: Option<Expr>,
    pub group: Link,
    /// Negative to remove servers.
    pub amount: Expr,
    pub is_total: Expr,
    pub is_percentage: Expr,
    pub cooldown_seconds: Option<Expr>,
}

pub struct Trigger {
    pub name: Option<Expr>,
    pub description: Option<Expr>,
    pub is_enabled: Expr,
    pub event: Event,
    /// The steps that it names, which gathering moves to `steps`.
    pub named: Vec<Link>,
    pub steps: Vec<Step>,
}

/// Times are as in `2030-01-31T22:00Z`.
pub enum Event {
    Once(Expr),
    Daily { first: Expr, until: Option<Expr> },
    Load(Box<Load>),
}

/// A threshold for the use of a group's processors, in percent.
pub struct Load {
    pub group: Link,
    /// `average`, `min` or `max`.
    pub statistic: Expr,
    /// As in `>=`.
    pub comparison: Expr,
    pub threshold: Expr,
    /// For how many periods of five minutes it must hold.
    pub periods: Expr,
}

impl From<Scaling> for Concept {
    fn from(scaling: Scaling) -> Self {
        Self::Scaling(scaling.into())
    }
}

impl Model {
    pub fn scalings(&self) -> impl Iterator<Item = (ResourceId, &Scaling)> {
        self.nodes.iter().filter_map(|node| match &node.concept {
            Concept::Scaling(scaling) => Some((node.origin, &**scaling)),
            _ => None,
        })
    }

    pub fn scaling_mut(&mut self, origin: ResourceId) -> Option<&mut Scaling> {
        match self.concept_mut(origin)? {
            Concept::Scaling(scaling) => Some(scaling),
            _ => None,
        }
    }

    pub fn server_templates(&self) -> impl Iterator<Item = (ResourceId, &Template)> {
        self.scalings().filter_map(|(origin, scaling)| match scaling {
            Scaling::Template(template) => Some((origin, &**template)),
            _ => None,
        })
    }
}
