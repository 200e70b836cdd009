//! Elasticsearch clusters. Baidu's provider has none.

mod alibaba;
mod huawei;
mod terraform;
mod write;

use super::access_list::AccessList;
use super::managed::{Placement, Version};
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::sizes::Machine;
use crate::map::model::{Attributes, Choice, Concept, Labels, Location, LowerContext, Service, fields};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[(Vocabulary::Ros, alibaba::ROS), (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI)],
    passes: &[],
};

/// A private cluster that takes HTTP with a password.
struct Cluster {
    labels: Labels,
    version: Choice<Version>,
    data: Nodes,
    /// Those that only manage the cluster.
    masters: Option<Nodes>,
    placement: Placement,
    password: Option<Expr>,
    access: AccessList,
    encryption: Option<Encryption>,
    billing: Billing,
}

fields!(Cluster {
    labels,
    version: "a version",
    placement,
    password: "a password",
    encryption: "the encryption of a disk",
    billing,
} except { data, masters, access });

#[derive(Clone)]
struct Nodes {
    machine: Choice<Machine>,
    number: Expr,
    gigabytes: Expr,
    has_ssd: Expr,
}

impl Concept for Cluster {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.cluster(self, out))
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(self.placement.location())
    }
}
