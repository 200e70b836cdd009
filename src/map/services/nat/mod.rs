//! NAT: gateways that translate between private and public addresses, and their rules.

mod adapt;
mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

pub use write::writer;

use super::address::AddressLink;
use crate::ir::{Expr, ResourceId};
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext, Phase, Service, fields};
use crate::route::{Cloud, Vocabulary};

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Place, adapt::place_gateways), (Phase::Adapt, adapt::rules)],
};

/// Public, and paid for by use.
pub struct NatGateway {
    pub labels: Labels,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
}

fields!(NatGateway { labels, network: "the VPC of a gateway", subnet: "the subnet of a gateway" });

impl Concept for NatGateway {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.gateway(self, out))
    }
}

/// Lets private addresses reach the Internet.
#[derive(Clone)]
pub struct Snat {
    pub name: Option<Expr>,
    pub gateway: Link,
    pub addresses: Vec<AddressLink>,
    pub clients: Vec<Each<Clients>>,
    /// The rule that binds the addresses to the gateway by naming them, if no attachment does.
    pub bound_by: Option<ResourceId>,
    /// The attachments that bind the addresses to the gateway.
    pub attachments: Vec<ResourceId>,
    /// The clients for which the stack's own routes decide whether they reach the gateway.
    pub routed: Vec<Clients>,
}

impl Snat {
    pub fn new(gateway: Link, addresses: Vec<AddressLink>, clients: Vec<Each<Clients>>) -> Self {
        Self {
            name: None,
            gateway,
            addresses,
            clients,
            bound_by: None,
            attachments: Vec::new(),
            routed: Vec::new(),
        }
    }
}

fields!(Snat { name: "the name of a rule" } except { gateway, addresses, clients, bound_by, attachments, routed });

impl Concept for Snat {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        write::snat(self, writer(out.cx.target)?, out)
    }
}

#[derive(Clone, PartialEq)]
pub enum Clients {
    Subnet(Link),
    Range(Expr),
}

/// Forwards ports of a public address to a private one.
pub struct Dnat {
    pub name: Option<Expr>,
    pub gateway: Link,
    pub address: AddressLink,
    /// `tcp`, `udp` or `any`.
    pub protocol: Expr,
    pub public_ports: Ports,
    pub private_ip: Expr,
    pub private_ports: Ports,
    /// As for [`Snat::bound_by`].
    pub bound_by: Option<ResourceId>,
}

fields!(Dnat {
    name: "the name of a rule",
    protocol: "a protocol",
    public_ports,
    private_ports,
} except { gateway, address, private_ip, bound_by });

impl Concept for Dnat {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.dnat(self, out)
    }
}

/// One of the two is absent.
pub struct Ports {
    /// A number, which is 0 for all ports.
    pub single: Expr,
    /// As in `10-20`.
    pub range: Expr,
}

fields!(Ports { single: "a port", range: "a range of ports" });
