//! Network ACLs: stateless lists in which the first entry that matches a packet decides.

pub mod baiducloud;
pub mod huaweicloud;
pub mod lower;
pub mod read_ros;

use super::firewall::Rule;
use crate::ir::Expr;
use crate::map::engine::mapper::Repeat;
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext};
use crate::route::Vocabulary;
use lower::acls_writer;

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

pub const SERVICE: crate::map::model::Service =
    crate::map::model::Service { readers: &[(Vocabulary::Ros, read_ros::READERS)], passes: &[] };

impl crate::map::model::ModelPart for Acl {}

impl Concept for Acl {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        lower::lower(*self, acls_writer(out.cx.target)?, out)
    }
}
