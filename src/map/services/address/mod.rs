//! Public IPv4 addresses.

pub mod lift;
pub mod lower;

use super::server::lower::server_writer;
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::model::{Attributes, Concept, Labels, Link, LowerContext};

/// The public address that a server has from its first boot.
pub enum PublicAccess {
    Own { when: Expr, bandwidth: Bandwidth },
    Existing { when: Expr, address: AddressLink },
}

/// A public IPv4 address.
pub struct Address {
    pub labels: Labels,
    pub bandwidth: Bandwidth,
    pub billing: Billing,
}

pub struct Bandwidth {
    pub megabits: Option<Expr>,
    /// Whether traffic is paid for, not bandwidth.
    pub is_metered: Option<Expr>,
}

/// Clouds differ in whether they name a public address by its id or by itself.
#[derive(Clone)]
pub struct AddressLink {
    pub id: Link,
    pub ip: Link,
}

/// Binds a public address to what bears it.
#[derive(Clone)]
pub struct Attachment {
    pub address: AddressLink,
    pub bearer: Link,
    /// Holds for a bearer from outside the stack; one within it is what it is.
    pub kind: Bearer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    Server,
    NatGateway,
    Balancer,
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service { readers: &[], passes: &[] };

impl crate::map::model::ModelPart for Address {}

impl Concept for Address {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        Some(server_writer(out.cx.target).address(*self, out))
    }
}

impl crate::map::model::ModelPart for Attachment {}

impl Concept for Attachment {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        crate::map::services::binding::lower(*self, out.cx.target, out)
    }
}
