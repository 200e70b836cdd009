//! Auto scaling: groups of servers whose number follows a schedule or their load.

mod alibaba;
mod huawei;
mod listeners;
mod merge;
mod terraform;
mod write;
mod write_alibaba;

pub use terraform::steers_scaling;

use write::writer;

use super::address::Bandwidth;
use crate::ir::{Expr, ResourceId};
use crate::map::clouds::disks::{DataDisk, Disk};
use crate::map::clouds::images::Image;
use crate::map::clouds::sizes::Machine;
use crate::map::model::{
    Attributes, Choice, Concept, Each, Labels, Link, LowerContext, Phase, Service, Zone, fields,
};
use crate::route::{Cloud, Vocabulary};

pub const SERVICE: Service = Service {
    readers: &[(Vocabulary::Ros, alibaba::ROS), (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI)],
    passes: &[(Phase::Place, listeners::announce_members), (Phase::Adapt, merge::all)],
};

/// A scaling group.
struct Group {
    labels: Labels,
    network: Option<Link>,
    subnets: Vec<Each<Link>>,
    least: Expr,
    most: Expr,
    desired: Option<Expr>,
    cooldown_seconds: Expr,
    /// Whether servers are removed first from among those of the oldest template.
    removes_outdated: Expr,
    /// Otherwise the oldest server is removed first.
    removes_newest: Expr,
    /// Otherwise the first zone is filled first.
    balances_zones: Expr,
    /// Merging resolves these to listeners.
    pools: Vec<Each<PoolLink>>,
    resolved: Resolved,
}

fields!(Group {
    labels,
    network: "the VPC of a group",
    subnets: "the subnet of a group",
    desired: "a desired size",
    cooldown_seconds: "a cooldown",
    removes_outdated: "a removal policy" unless false,
    removes_newest: "a removal policy" unless false,
    balances_zones: "balancing across zones" unless false,
    resolved,
} except { least, most, pools });

impl Concept for Group {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.group(self, out))
    }
}

/// What merging works out about a group from other resources.
#[derive(Default)]
struct Resolved {
    template: Option<Link>,
    keeps_data_disks: bool,
    /// Without it the group starts no server.
    is_active: Option<Expr>,
    /// What must exist before it starts servers.
    depends_on: Vec<ResourceId>,
    zones: Vec<Choice<Zone>>,
    backends: Vec<Each<Backend>>,
}

fields!(Resolved { keeps_data_disks: "keeping data disks", backends } except { template, is_active, depends_on, zones });

/// A pool of a load balancer that the servers of a group join.
#[derive(Clone)]
enum PoolLink {
    DefaultOf(Link),
    Named { pool: Link, port: Expr, weight: Expr },
}

/// How the servers of a group serve behind one listener.
struct Backend {
    listener: Link,
    port: Expr,
    weight: Expr,
}

fields!(Backend { listener: "the listener of a group" } except { port, weight });

/// Adds the servers of a group to pools. It is merged into the group.
struct PoolAttachment {
    group: Link,
    pools: Vec<Each<PoolLink>>,
}

fields!(PoolAttachment {} except { group, pools });

impl Concept for PoolAttachment {}

/// The settings with which a group creates its servers.
pub struct Template {
    name: Option<Expr>,
    group: Link,
    /// The first zone of its group, where the machine type must be on sale.
    zone: Option<Choice<Zone>>,
    /// Whether its group starts servers.
    is_active: Option<Expr>,
    machine: Choice<Machine>,
    image: Choice<Image>,
    pub firewalls: Option<Link>,
    public_address: Option<PublicAddress>,
    system_disk: Disk,
    data_disks: Vec<DataDisk>,
    keeps_data_disks: bool,
    password: Option<Expr>,
    key_pair: Option<Link>,
    /// Plain text.
    user_data: Option<Expr>,
    /// The weight of a server in the default pool of a balancer.
    weight: Option<Expr>,
}

fields!(Template {
    name: "a name",
    machine: "an instance type",
    image: "an image",
    firewalls: "security groups",
    public_address,
    system_disk,
    data_disks,
    password: "a password",
    key_pair: "a key pair",
    user_data: "user data",
    weight: "a weight",
} except { group, zone, is_active, keeps_data_disks });

impl Concept for Template {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::template(self, writer(out.cx.target)?, out))
    }

    fn membership(&self) -> Option<(&Link, Option<&Link>)> {
        Some((self.firewalls.as_ref()?, None))
    }
}

/// The public address that each server of a group gets.
struct PublicAddress {
    when: Expr,
    bandwidth: Bandwidth,
}

fields!(PublicAddress { when: "a public address" } except { bandwidth });

/// Starts a group. It is merged into the group, and itself writes only the servers that it adds.
struct Activation {
    group: Link,
    template: Option<Link>,
    /// A list of servers that exist already, and join the group. Merging expands it into `servers`.
    server_list: Option<Link>,
    servers: Vec<Each<Link>>,
}

fields!(Activation { server_list: "existing servers", servers: "an existing server" } except { group, template });

impl Concept for Activation {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::activation(self, writer(out.cx.target)?, out))
    }
}

/// A change in the size of a group. It is merged into each [`Trigger`] that runs it.
#[derive(Clone)]
struct Adjustment {
    name: Option<Expr>,
    group: Link,
    /// Negative to remove servers.
    amount: Expr,
    /// Whether the amount is the new size.
    is_total: Expr,
    is_percentage: Expr,
    cooldown_seconds: Option<Expr>,
}

fields!(Adjustment {
    name: "the name of a rule",
    amount: "a change in size",
    cooldown_seconds: "a cooldown",
} except { group, is_total, is_percentage });

impl Concept for Adjustment {}

/// A schedule or an alarm, with the adjustments that it runs.
struct Trigger {
    labels: Labels,
    is_enabled: Expr,
    event: Event,
    /// The adjustments that it names. Merging moves them into `adjustments`.
    actions: Vec<Link>,
    adjustments: Vec<Adjustment>,
}

fields!(Trigger { labels, is_enabled: "disabling a task" unless true, adjustments } except { event, actions });

impl Concept for Trigger {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.trigger(self, out))
    }
}

/// When a trigger fires. Times are as in `2030-01-31T22:00Z`.
#[derive(Clone)]
enum Event {
    Once(Expr),
    Daily { first: Expr, until: Option<Expr> },
    Load(Box<Load>),
}

/// A threshold for the CPU use of a group, in percent.
#[derive(Clone)]
struct Load {
    group: Link,
    /// `average`, `min` or `max`.
    statistic: Expr,
    /// As in `>=`.
    comparison: Expr,
    threshold: Expr,
    /// For how many periods of five minutes it must hold.
    periods: Expr,
}

/// Turns an alarm on or off. It is merged into the alarm.
struct AlarmSwitch {
    alarm: Link,
    is_on: Expr,
}

fields!(AlarmSwitch {} except { alarm, is_on });

impl Concept for AlarmSwitch {}
