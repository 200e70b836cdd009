//! Public IPv4 addresses (EIPs).

pub mod alibaba;
pub mod baidu;
pub mod huawei;
mod read;
mod terraform;
mod write;

pub use read::read_address_link;
pub use terraform::{address_link, huawei_bandwidth};
pub use write::{
    address_attributes, address_by, bound_address, metering_word, public_address, required_megabits,
    write_address,
};

use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::model::{
    Attributes, Concept, Labels, Link, LowerContext, ModelPart, Service, Unwritten, fields,
};
use crate::route::{Cloud, Vocabulary};

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Cos, baidu::COS),
        (Vocabulary::Cos2019, baidu::COS_2019),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[],
};

/// A public address that is a resource of its own.
pub struct Address {
    pub labels: Labels,
    pub bandwidth: Bandwidth,
    pub billing: Billing,
}

fields!(Address { labels, bandwidth, billing });

impl Concept for Address {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::writer(out.cx.target).address(self, out))
    }
}

#[derive(Default)]
pub struct Bandwidth {
    pub megabits: Option<Expr>,
    /// Whether it is billed by traffic, not by bandwidth.
    pub is_metered: Option<Expr>,
}

fields!(Bandwidth { megabits: "a bandwidth", is_metered: "how an address is billed" });

/// A reference to a public address, in both forms: some resources take its id, others the IP address.
#[derive(Clone)]
pub struct AddressLink {
    pub id: Link,
    pub ip: Link,
}

/// The public address that a server or a load balancer has from its creation, under a condition.
pub enum PublicAccess {
    Own { when: Expr, bandwidth: Bandwidth },
    Existing { when: Expr, address: AddressLink },
}

impl ModelPart for PublicAccess {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        let (Self::Own { when, .. } | Self::Existing { when, .. }) = self;
        unwritten.field(when, what, Some(false.into()));
    }
}

/// Binds a public address to a resource. The `binding` service writes it, as that knows all bearers.
#[derive(Clone)]
pub struct Attachment {
    pub address: AddressLink,
    pub bearer: Link,
    /// As the source states it. For a bearer in the stack, `binding` puts its real kind here.
    pub kind: Bearer,
}

fields!(Attachment {} except { address, bearer, kind });

/// The kinds of resource that a public address can be bound to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    Server,
    NatGateway,
    Balancer,
}
