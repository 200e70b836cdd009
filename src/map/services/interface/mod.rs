//! Further network interfaces of servers.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use super::firewall::firewall_ids;
use crate::ir::Expr;
use crate::map::model::{Attribute, Attributes, Concept, Labels, Link, LowerContext, Service, fields};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[],
};

/// An interface that is a resource of its own.
struct Interface {
    labels: Labels,
    subnet: Option<Link>,
    /// A list of security groups.
    firewalls: Option<Link>,
    private_ip: Option<Expr>,
}

fields!(Interface {
    labels,
    subnet: "a subnet",
    firewalls: "security groups",
    private_ip: "a fixed private address"
});

impl Concept for Interface {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let writer = writer(out.cx.target)?;
        let (subnet, firewalls) =
            (out.required_id(self.subnet.take(), "subnet"), firewall_ids(self.firewalls.take(), out));
        Some(writer.interface(self, subnet, firewalls, out))
    }
}

/// Attaches an interface to a running server.
struct Attachment {
    interface: Link,
    server: Link,
}

fields!(Attachment {} except { interface, server });

impl Concept for Attachment {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let writer = writer(out.cx.target)?;
        let interface = out.required_id(Some(self.interface.take()), "network interface");
        let server = out.required_id(Some(self.server.take()), "server");
        let attachment = writer.attachment(interface.clone(), server, out);
        out.emit(attachment);
        Some(vec![(Attribute::Interface, interface)])
    }
}
