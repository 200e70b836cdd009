//! Buckets and shared file systems.

use super::{AccessList, Placement, Tier};
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::model::{Choice, Each, Labels, Link};
use crate::map::services::firewall::Peer;
use crate::source::Span;

pub struct Bucket {
    pub name: Option<Expr>,
    /// A map of strings.
    pub tags: Option<Expr>,
    /// Whether anyone may read an object. Nobody may ever list them.
    pub is_public: Expr,
    /// Whether anyone may also write and delete one.
    pub is_writable: Expr,
    /// Whether nothing in it can be made public later.
    pub blocks_public_access: Option<Expr>,
    pub class: Choice<Tier>,
    pub is_zone_redundant: Option<Expr>,
    pub is_versioned: Option<Expr>,
    /// With a key that the service keeps.
    pub is_encrypted: Option<Expr>,
    /// Whether deleting the bucket deletes its objects, rather than fails.
    pub is_emptied: Option<Expr>,
    pub cors: Vec<Each<CorsRule>>,
}

impl Bucket {
    pub fn private(name: Option<Expr>, class: Choice<Tier>, span: Span) -> Self {
        Self {
            name,
            tags: None,
            is_public: Expr::literal(false, span),
            is_writable: Expr::literal(false, span),
            blocks_public_access: None,
            class,
            is_zone_redundant: None,
            is_versioned: None,
            is_encrypted: None,
            is_emptied: None,
            cors: Vec::new(),
        }
    }

    /// The canned ACL, on a cloud where that is about the objects.
    pub fn acl(&self) -> Expr {
        let name = |name: &str| self.is_public.constant(name);
        let public = self.is_writable.clone().choose(name("public-read-write"), name("public-read"));
        self.is_public.clone().choose(public, name("private"))
    }
}

/// Its origins, methods, allowed headers, exposed headers, and the seconds that an answer is cached.
pub struct CorsRule(pub [Option<Expr>; 5], pub Span);

impl CorsRule {
    /// A list with a record for each rule, whose members are named by `keys`.
    pub fn records(rules: Vec<Each<Self>>, keys: [&str; 5]) -> Option<Expr> {
        let record = |Self(values, span)| {
            Expr::record(keys.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?))), span)
        };
        Each::joined(rules.into_iter().map(|rule| rule.map(record)))
    }
}

pub struct FileSystem {
    pub labels: Labels,
    /// `NFS` or `SMB`.
    pub protocol: Expr,
    pub class: Choice<Tier>,
    /// Without it the file system grows by itself.
    pub gigabytes: Option<Expr>,
    pub placement: Placement,
    /// Who may mount it in its own network, if it can be mounted without a [`Mount`].
    pub access: Option<Access>,
    pub billing: Billing,
}

/// The address of a file system in one network.
pub struct Mount {
    pub file_system: Link,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
    /// The name of an [`AccessGroup`], whose rules have yet to be added to `access`.
    pub group: Option<Link>,
    pub access: Access,
}

/// The clients of a file system, on which their root is root.
pub struct Access {
    pub admission: AccessList,
    pub is_read_only: Expr,
}

impl Access {
    pub fn nobody(span: Span) -> Self {
        Self { admission: AccessList::default(), is_read_only: Expr::literal(false, span) }
    }

    pub fn whole_network(span: Span) -> Self {
        Self { admission: AccessList::of(vec![Each::one(Peer::everyone(span))]), ..Self::nobody(span) }
    }
}

pub struct AccessGroup {
    pub name: Expr,
}

/// Of the rules that match a client, the one with the lowest priority number decides.
#[derive(Clone)]
pub struct AccessRule {
    pub group: Link,
    pub peer: Peer,
    pub priority: Expr,
    /// Whether the client may write, and its users are not mapped to another.
    pub is_unlimited: Expr,
}
