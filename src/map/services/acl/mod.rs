//! Network ACLs: lists in which the first entry that matches a packet decides.

mod alibaba;
mod baidu;
mod huawei;
mod restrict;
mod terraform;
mod write;

use super::firewall::Rule;
use super::network::Subnet;
use crate::ir::Expr;
use crate::map::engine::{Mapper, Repeat};
use crate::map::model::{
    Addition, Attributes, Concept, Each, Labels, Link, LowerContext, Model, Phase, Removals, Service, fields,
};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Merge, merge_associations)],
};

/// Filters the traffic into and out of its subnets.
pub struct Acl {
    pub labels: Labels,
    pub network: Option<Link>,
    /// The last one of each direction matches everything.
    pub entries: Vec<AclEntry>,
    /// Whether the replies to what it allows pass without an entry.
    pub is_stateful: bool,
    pub subnets: Vec<Each<Link>>,
}

fields!(Acl { labels, network: "the VPC of an ACL", entries } except { is_stateful, subnets });

impl Concept for Acl {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let writer = writer(out.cx.target)?;
        self.entries = restrict::entries(std::mem::take(&mut self.entries), self.is_stateful, writer, out);
        writer.acl(self, out)
    }
}

#[derive(Clone)]
pub struct AclEntry {
    pub name: Option<Expr>,
    /// Its direction is a literal, its peer a range, and it has no priority.
    pub rule: Rule,
    pub repeat: Option<Repeat>,
}

fields!(AclEntry { name: "the name of an entry", rule } except { repeat });

impl AclEntry {
    fn is_ingress(&self) -> bool {
        self.rule.is_ingress.as_bool() == Some(true)
    }
}

/// Gives each ACL its subnets. A subnet that loses its ACL is dropped, as it would be more open.
fn merge_associations(model: &mut Model, cx: &mut Mapper) {
    let (is_supported, mut removals) = (writer(cx.target).is_some(), Removals::default());
    for (origin, subnets) in
        Addition::merge_all(model, is_supported, |acl: &mut Acl| Some(&mut acl.subnets), cx)
    {
        let why = format!("it would be more open without `{}`", model.origins[&origin].name);
        let subnets: Vec<_> = subnets.iter().flat_map(|each| cx.env.resources_in(&each.item)).collect();
        for subnet in subnets.into_iter().filter(|id| model.get::<Subnet>(*id).is_some()) {
            removals.lost(subnet, Code::Closed, &why, cx);
        }
    }
    removals.apply(model);
    for (origin, acl) in model.all::<Acl>() {
        let subnets = acl.subnets.iter().flat_map(|subnet| subnet.item.targets(&cx.env));
        cx.inseparable.extend(subnets.map(|subnet| (origin, subnet)));
    }
}
