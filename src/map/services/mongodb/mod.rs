//! MongoDB replica sets.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use super::access_list::AccessList;
use super::managed::{Backups, Placement, Version};
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::sizes::Machine;
use crate::map::model::{Attributes, Choice, Concept, Labels, Location, LowerContext, Service, fields};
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

struct ReplicaSet {
    labels: Labels,
    version: Choice<Version>,
    /// Of each node.
    machine: Choice<Machine>,
    gigabytes: Option<Expr>,
    nodes: Expr,
    placement: Placement,
    /// The administrator's.
    password: Option<Expr>,
    access: AccessList,
    backups: Backups,
    encryption: Option<Encryption>,
    billing: Billing,
}

fields!(ReplicaSet {
    labels,
    version: "a version",
    machine: "a size",
    gigabytes: "a storage size",
    placement,
    password: "a password",
    backups,
    encryption: "the encryption of a database",
    billing,
} except { nodes, access });

impl Concept for ReplicaSet {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.replica_set(self, out))
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(self.placement.location())
    }
}
