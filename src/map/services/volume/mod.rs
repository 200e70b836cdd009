//! Volumes: disks that are resources of their own, and outlive the servers that use them.

mod alibaba;
mod baidu;
mod huawei;
mod place;
mod terraform;
mod write;

use super::server::DiskAttachment;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::Disk;
use crate::map::engine::Mapper;
use crate::map::model::{
    Attribute, Attributes, Choice, Concept, Labels, Link, LowerContext, Model, Node, Phase, Service, Zone,
    fields,
};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Cos, baidu::COS),
        (Vocabulary::Cos2019, baidu::COS_2019),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Scripts, list_attachments), (Phase::Place, place::volumes)],
};

/// A disk for one server at a time.
pub struct Volume {
    pub labels: Labels,
    pub disk: Disk,
    pub zone: Choice<Zone>,
    /// The server to which it is attached at creation.
    pub server: Option<Link>,
    /// The subnet of its server, if that is from outside the stack and so decides the zone.
    pub subnet: Option<Link>,
    pub billing: Billing,
}

fields!(Volume { labels, disk, zone: "a zone", server: "the server of a new disk", billing } except { subnet });

impl Concept for Volume {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target).volume(self, out))
    }
}

/// Attaches a volume to a server.
pub struct Mount {
    pub volume: Link,
    pub server: Link,
}

fields!(Mount {} except { volume, server });

impl Concept for Mount {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let writer = writer(out.cx.target);
        let volume = out.required_id(Some(self.volume.take()), "disk");
        let server = out.required_id(Some(self.server.take()), "server");
        let attachment = writer.mount(volume.clone(), server, out)?;
        out.emit(attachment);
        Some(vec![(Attribute::Id, volume)])
    }
}

/// The server to which `node` attaches a volume, if it does.
fn server_of(node: &Node) -> Option<&Link> {
    node.get::<Mount>().map(|mount| &mount.server).or_else(|| node.get::<Volume>()?.server.as_ref())
}

/// Lists the attachments, so that a first-boot script can wait for its disks.
fn list_attachments(model: &mut Model, _: &mut Mapper) {
    let attachment =
        |node: &Node| Some(DiskAttachment { origin: node.origin, server: server_of(node)?.clone() });
    let attachments: Vec<_> = model.nodes.iter().filter_map(attachment).collect();
    model.entries_mut().extend(attachments);
}
