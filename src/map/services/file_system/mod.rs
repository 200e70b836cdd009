//! Shared file systems, their mount targets, and who may use those.

mod access_groups;
mod adapt;
mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use super::access_list::AccessList;
use super::firewall::Peer;
use super::managed::{Placement, StorageClass, attributes_or_drop};
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::model::{
    Attributes, Choice, Concept, Each, Labels, Link, Location, LowerContext, Phase, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Scripts, adapt::report_nfs_4), (Phase::Adapt, adapt::mounts)],
};

pub struct FileSystem {
    pub labels: Labels,
    /// `NFS` or `SMB`.
    pub protocol: Expr,
    pub class: Choice<StorageClass>,
    /// Without it the file system grows by itself.
    pub gigabytes: Option<Expr>,
    pub placement: Placement,
    /// Who may mount it in its own network, if it can be mounted without a [`Mount`].
    pub access: Option<Access>,
    pub billing: Billing,
}

fields!(FileSystem {
    labels,
    class: "a storage class",
    gigabytes: "a size",
    placement,
    billing,
} except { protocol, access });

impl Concept for FileSystem {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        attributes_or_drop(write::file_system(self, writer(out.cx.target)?, out), out)
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(self.placement.location())
    }
}

/// A mount target: the address of a file system in one network.
pub struct Mount {
    pub file_system: Link,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
    /// The name of an [`AccessGroup`], whose rules have yet to be added to `access`.
    pub group: Option<Link>,
    pub access: Access,
}

fields!(Mount { network: "a VPC", subnet: "a subnet" } except { file_system, group, access });

impl Concept for Mount {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        attributes_or_drop(writer(out.cx.target)?.mount(self, out), out)
    }
}

/// The clients of a file system. Their users, including root, are not mapped to others.
pub struct Access {
    pub list: AccessList,
    pub is_read_only: Expr,
}

impl Access {
    fn nobody(span: Span) -> Self {
        Self { list: AccessList::default(), is_read_only: Expr::literal(false, span) }
    }

    fn whole_network(span: Span) -> Self {
        Self { list: AccessList::of(vec![Each::one(Peer::everyone(span))]), ..Self::nobody(span) }
    }
}

/// A named set of [`AccessRule`]s, which a pass merges into the mount targets that use it.
pub struct AccessGroup {
    pub name: Expr,
}

fields!(AccessGroup { name: "an access group" });

impl Concept for AccessGroup {}

/// Of the rules that match a client, the one with the lowest priority number decides.
pub struct AccessRule {
    pub group: Link,
    pub peer: Peer,
    pub priority: Expr,
    /// Whether the client may write, and its users are not mapped to another.
    pub is_unlimited: Expr,
}

fields!(AccessRule { group: "an access rule" } except { peer, priority, is_unlimited });

impl Concept for AccessRule {}
