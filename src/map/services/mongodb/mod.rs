//! MongoDB replica sets.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use super::access_list::{AccessList, Guarded, merge_access_lists};
use super::managed::{Backups, Order, Placement, Version};
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::sizes::Machine;
use crate::map::engine::Mapper;
use crate::map::model::{
    Attributes, Choice, Concept, Labels, Location, LowerContext, Model, Phase, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Adapt, merge_whitelists)],
};

/// That of Huawei Cloud.
const PORT: i64 = 8635;

fn merge_whitelists(model: &mut Model, cx: &mut Mapper) {
    if writer(cx.target).is_some() {
        merge_access_lists::<ReplicaSet>(&Order::default(), model, cx);
    }
}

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
    access,
    billing,
} except { nodes });

impl Concept for ReplicaSet {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.replica_set(self, out))
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(self.placement.location())
    }
}

/// Only Huawei Cloud puts it into a security group.
impl Guarded for ReplicaSet {
    fn access_list(&mut self) -> &mut AccessList {
        &mut self.access
    }

    fn port(&self, span: Span) -> Expr {
        Expr::literal(PORT, span)
    }
}
