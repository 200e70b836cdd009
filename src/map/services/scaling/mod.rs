//! Groups of servers whose number changes by itself.

pub mod groups;
pub mod huaweicloud;
pub mod lower;
pub mod read_ros;
pub mod read_ros_triggers;
pub mod triggers;

use super::address::Bandwidth;
use crate::ir::{Expr, ResourceId};
use crate::map::clouds::disks::{DataDisk, Disk};
use crate::map::clouds::images::Image;
use crate::map::clouds::sizes::Machine;
use crate::map::model::Zone;
use crate::map::model::{Attributes, Choice, Concept, Each, Labels, Link, LowerContext, Model, Phase};
use crate::route::Vocabulary;
use lower::scaling_writer;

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

pub fn scalings(model: &Model) -> impl Iterator<Item = (ResourceId, &Scaling)> {
    model.nodes.iter().filter_map(|node| {
        let scaling = node.get::<Scaling>()?;
        Some((node.origin, scaling))
    })
}

pub fn scaling_mut(model: &mut Model, origin: ResourceId) -> Option<&mut Scaling> {
    model.get_mut::<Scaling>(origin)
}

pub fn server_templates(model: &Model) -> impl Iterator<Item = (ResourceId, &Template)> {
    scalings(model).filter_map(|(origin, scaling)| match scaling {
        Scaling::Template(template) => Some((origin, &**template)),
        _ => None,
    })
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[(Vocabulary::Ros, read_ros::READERS), (Vocabulary::Ros, read_ros_triggers::READERS)],
    passes: &[(Phase::Adapt, |model, cx| {
        let needs = lower::prepare(model, cx.target, cx);
        model.new_needs.extend(needs);
    })],
};

impl crate::map::model::ModelPart for Scaling {}

impl Concept for Scaling {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        Some(lower::lower(*self, scaling_writer(out.cx.target)?, out))
    }
}
