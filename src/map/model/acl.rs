//! Network ACLs: stateless lists in which the first entry that matches a packet decides.

use super::{Each, Labels, Link, Rule};
use crate::ir::Expr;
use crate::map::engine::mapper::Repeat;

pub struct Acl {
    pub labels: Labels,
    pub network: Option<Link>,
    /// The last one of each direction matches everything.
    pub entries: Vec<AclEntry>,
    pub subnets: Vec<Each<Link>>,
}

#[derive(Clone)]
pub struct AclEntry {
    pub name: Option<Expr>,
    /// Its direction is a literal, its peer a range, and it has no priority.
    pub rule: Rule,
    pub repeat: Option<Repeat>,
}

impl AclEntry {
    pub fn is_ingress(&self) -> bool {
        self.rule.is_ingress.as_bool() == Some(true)
    }
}
