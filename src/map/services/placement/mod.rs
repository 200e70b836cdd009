//! Placement groups, which keep their servers on different hosts.

mod alibaba;
mod baidu;
mod huawei;
mod read;
mod terraform;
mod write;

use crate::ir::{Expr, Resource};
use crate::map::model::{Attributes, Concept, Extension, Link, LowerContext, Phase, Service, fields};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Cos, baidu::COS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Adapt, read::extend_servers)],
};

/// A group in which no two servers share a host. No other strategy exists on more than one cloud.
struct Group {
    name: Option<Expr>,
    description: Option<Expr>,
}

fields!(Group { name: "a name", description: "a description" });

impl Concept for Group {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target).group(self, out)
    }
}

/// The group that a server is in.
struct Member {
    group: Option<Link>,
}

fields!(Member { group: "the placement group of a server" });

impl Extension for Member {
    fn apply(&mut self, server: &mut Resource, out: &mut LowerContext) {
        if let Some(group) = self.group.take() {
            let id = out.id(group, "placement group");
            writer(out.cx.target).join(id, server, out);
        }
    }
}
