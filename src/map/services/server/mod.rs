//! Servers: virtual machines, with the scripts that run at their first boot.

pub mod alibaba;
pub mod baidu;
mod default_firewall;
pub mod huawei;
mod lists;
mod lookup;
mod merge_into_server;
mod terraform;
mod user_data;
mod write;

pub use merge_into_server::{DiskAttachment, Selection, for_each_script};
pub use terraform::{huawei_disk, user_data};
pub use user_data::{
    FirstBoot, boot_script, encoded_user_data, is_windows, password_at_boot, report_source_hosts,
};
pub use write::binder;

use super::address::PublicAccess;
use super::network::replace_reserved_address;
use crate::ir::Resource;
use crate::ir::{Expr, ResourceId};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::{DataDisk, Disk};
use crate::map::clouds::images::Image;
use crate::map::clouds::sizes::Machine;
use crate::map::engine::Mapper;
use crate::map::model::Extension;
use crate::map::model::{
    Attributes, Choice, Concept, Labels, Link, Location, LowerContext, Model, Phase, Service, Zone, fields,
};
use crate::route::{Cloud, Vocabulary};
pub use lists::each_server;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Cos, baidu::COS),
        (Vocabulary::Cos2019, baidu::COS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[
        (Phase::Merge, lookup::list_servers),
        (Phase::Merge, merge_into_server::merge),
        (Phase::Restrict, replace_reserved_addresses),
        (Phase::Written, merge_into_server::inherit_dependencies),
    ],
};

/// A virtual machine with one network interface.
pub struct Server {
    pub labels: Labels,
    pub hostname: Option<Expr>,
    pub machine: Choice<Machine>,
    pub image: Choice<Image>,
    pub zone: Choice<Zone>,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
    /// A list of security groups. Without it the server is in its cloud's default group.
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
    /// They run after the user data, in this order.
    pub commands: Vec<Command>,
    /// Source resources that set up what its scripts connect to.
    pub depends_on: Vec<ResourceId>,
}

fields!(Server {
    labels,
    hostname: "a host name",
    machine: "an instance type",
    image: "an image",
    zone: "a zone",
    network: "the VPC of a server",
    subnet: "the subnet of a server",
    firewalls: "security groups",
    private_ip: "a fixed private address",
    public_access: "a public address",
    system_disk,
    data_disks,
    password: "a password",
    key_pair: "a key pair",
    user_data: "user data",
    billing,
} except { keeps_data_disks, commands, depends_on });

impl Server {
    /// The text of all that runs at its first boot.
    pub fn scripts(&self) -> impl Iterator<Item = &Expr> {
        self.user_data.iter().chain(self.commands.iter().map(|command| &command.script.text))
    }
}

impl Concept for Server {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::server(self, out))
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(Location { noun: "server", subnet: self.subnet.as_ref(), zone: &mut self.zone, network: None })
    }

    fn membership(&self) -> Option<(&Link, Option<&Link>)> {
        Some((self.firewalls.as_ref()?, self.network.as_ref()))
    }
}

/// Spare capacity, which costs less and which the cloud may take back.
pub struct Spot {
    pub is_spot: Expr,
    /// The most that is paid for an hour.
    pub price: Option<Expr>,
}

fields!(Spot { is_spot: "a spot instance" unless false, price: "a limit on the price" });

impl Extension for Spot {
    fn apply(&mut self, server: &mut Resource, out: &mut LowerContext) {
        write::writer(out.cx.target).spot(self, server, out);
    }
}

/// A shell script that root runs once.
#[derive(Clone)]
pub struct Script {
    /// Names its file: one word that needs no quoting.
    pub name: Expr,
    pub text: Expr,
    pub folder: Expr,
    pub timeout_seconds: Expr,
    /// Whether nothing may follow if it fails.
    pub stops_on_failure: Expr,
    /// Whether the text has a value that the stack generates, such as a random password.
    pub has_generated_value: bool,
}

/// A script that has become part of the first boot of one server.
#[derive(Clone)]
pub struct Command {
    pub script: Script,
    /// Whether this copy of the server runs it.
    pub when: Expr,
    /// Whether the text has [`Self::OWN_ADDRESS`].
    pub reads_own_address: bool,
    pub holds_secret: bool,
    /// If it waits for disks: how many the server has once all are attached.
    pub awaits_disks: Option<Expr>,
    /// Whether it waits for a public address to be bound.
    pub awaits_address: Option<Expr>,
}

impl Command {
    /// A placeholder for the server's private address, which is filled in at boot.
    pub const OWN_ADDRESS: &str = "__OWN_PRIVATE_ADDRESS__";
}

/// Replaces each fixed private address that the target's cloud reserves with an input.
fn replace_reserved_addresses(model: &mut Model, cx: &mut Mapper) {
    for id in model.ids::<Server>() {
        let input = model.get::<Server>(id).and_then(|server| {
            replace_reserved_address(server.private_ip.as_ref()?, server.subnet.as_ref(), id, model, cx)
        });
        if let Some((server, input)) = model.get_mut::<Server>(id).zip(input) {
            server.private_ip = Some(input);
        }
    }
}
