//! Elasticsearch clusters. Baidu's provider has none.

mod alibaba;
mod huawei;
mod terraform;
mod write;

use super::access_list::{AccessList, Guarded, merge_access_lists};
use super::managed::{Order, Placement, Version};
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
    readers: &[(Vocabulary::Ros, alibaba::ROS), (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI)],
    passes: &[(Phase::Adapt, merge_whitelists)],
};

/// That of Huawei Cloud.
const PORT: i64 = 9200;

fn merge_whitelists(model: &mut Model, cx: &mut Mapper) {
    if writer(cx.target).is_some() {
        merge_access_lists::<Cluster>(&Order::default(), model, cx);
    }
}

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
    access,
    billing,
} except { data, masters });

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

/// Only Huawei Cloud puts it into a security group.
impl Guarded for Cluster {
    fn access_list(&mut self) -> &mut AccessList {
        &mut self.access
    }

    fn port(&self, span: Span) -> Expr {
        Expr::literal(PORT, span)
    }
}
