//! Virtual machines.

pub mod alicloud;
pub mod amendment;
pub mod aos;
pub mod arrivals;
pub mod baidu;
pub mod baiducloud;
pub mod boot;
pub mod cos;
pub mod default_firewall;
pub mod first_boot;
pub mod huaweicloud;
pub mod lift;
pub mod lower;
pub mod markers;
pub mod membership;
pub mod merge_into_server;

pub mod races;
pub mod read_aos;
pub mod read_cos;
pub mod read_ros;
pub mod read_ros_scripts;
pub mod ros;
pub mod user_data;

use super::address::PublicAccess;
use super::routing::Routing;
use crate::ir::{Expr, ResourceId};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::{DataDisk, Disk};
use crate::map::clouds::images::Image;
use crate::map::clouds::sizes::Machine;
use crate::map::model::Location;
use crate::map::model::Zone;
use crate::map::model::{Attributes, Choice, Concept, Labels, Link, LowerContext, Model, Phase};
use crate::pass::Env;
use crate::route::Vocabulary;
use amendment::Command;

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

pub fn mark_next_hops(model: &mut Model, env: &Env) {
    let hops = model.nodes.iter().flat_map(|node| match () {
        _ if let Some(routing) = node.get::<Routing>()
            && let Routing::Route(route) = routing =>
        {
            route.hop.targets(env)
        }
        _ => Vec::new(),
    });
    for hop in hops.collect::<Vec<_>>() {
        if let Some(server) = model.get_mut::<Server>(hop) {
            server.duties.forwards = true;
        }
    }
}

pub fn all_servers(model: &Model) -> impl Iterator<Item = &Server> {
    model.nodes.iter().filter_map(|node| {
        let server = node.get::<Server>()?;
        Some(server)
    })
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[
        (Vocabulary::Aos, read_aos::READERS),
        (Vocabulary::Cos, read_cos::READERS),
        (Vocabulary::Ros, read_ros::READERS),
        (Vocabulary::Ros, read_ros_scripts::READERS),
        (Vocabulary::Cos2019, read_cos::READERS_2019),
    ],
    passes: &[
        (Phase::Merge, |model, cx| {
            let target = cx.target;
            *model.entries_mut() =
                merge_into_server::fold(model, |change| merge_into_server::refusal(change, target), cx);
        }),
        (Phase::Bind, |model, cx| mark_next_hops(model, &cx.env)),
        (Phase::Written, |model, cx| merge_into_server::attach(std::mem::take(model.entries_mut()), cx)),
    ],
};

impl crate::map::model::ModelPart for Server {}

impl Concept for Server {
    fn location(&mut self) -> Option<Location<'_>> {
        Some(Location { noun: "server", subnet: self.subnet.as_ref(), zone: &mut self.zone, network: None })
    }

    fn membership(&self) -> Option<(&Link, Option<&Link>)> {
        Some((self.firewalls.as_ref()?, self.network.as_ref()))
    }

    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        Some(lower::lower(*self, out.cx.target, out))
    }
}
