//! Gateways that translate between private and public addresses.

pub mod alicloud;
pub mod aos;
pub mod baiducloud;
pub mod huaweicloud;
pub mod lower;
pub mod read_aos;
pub mod read_ros;
pub mod ros;

use super::address::AddressLink;
use crate::ir::{Expr, ResourceId};
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext, Phase};
use crate::route::Vocabulary;
use lower::nat_writer;

pub enum Nat {
    Gateway(NatGateway),
    Outbound(Snat),
    Inbound(Dnat),
}

/// Public, and paid for by use.
pub struct NatGateway {
    pub labels: Labels,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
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
    pub steered: Vec<Clients>,
}

#[derive(Clone, PartialEq)]
pub enum Clients {
    Subnet(Link),
    Range(Expr),
}

/// Forwards ports of a public address to a private one.
#[derive(Clone)]
pub struct Dnat {
    pub name: Option<Expr>,
    pub gateway: Link,
    pub address: AddressLink,
    /// `tcp`, `udp` or `any`.
    pub protocol: Expr,
    pub public_ports: Ports,
    pub private_ip: Expr,
    pub private_ports: Ports,
}

/// One of the two is absent.
#[derive(Clone)]
pub struct Ports {
    /// A number, which is 0 for all ports.
    pub single: Expr,
    /// As in `10-20`.
    pub range: Expr,
}

impl Nat {
    /// The gateway of a rule, and the public addresses that it uses.
    pub fn uses(&self) -> Option<(&Link, &[AddressLink])> {
        match self {
            Self::Gateway(_) => None,
            Self::Outbound(snat) => Some((&snat.gateway, &snat.addresses)),
            Self::Inbound(dnat) => Some((&dnat.gateway, std::slice::from_ref(&dnat.address))),
        }
    }
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[(Vocabulary::Aos, read_aos::READERS), (Vocabulary::Ros, read_ros::READERS)],
    passes: &[(Phase::Adapt, |model, cx| lower::prepare(model, cx.target, cx))],
};

impl crate::map::model::ModelPart for Nat {}

impl Concept for Nat {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext<'_, '_>) -> Option<Attributes> {
        lower::lower(*self, nat_writer(out.cx.target)?, out)
    }
}
