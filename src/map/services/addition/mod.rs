//! Resources that only add to a list of another.

pub mod merge;

use crate::ir::Expr;
use crate::map::model::{Attributes, Concept, Each, Export, Lifter, Link, LowerContext, Phase};

/// Items that a source adds to a list of another node by a resource of their own.
#[derive(Clone)]
pub struct Addition {
    pub to: Link,
    pub added: Added,
    pub items: Vec<Each<Expr>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Added {
    /// To a network.
    Ranges,
    /// To a route table.
    RoutedSubnets,
    /// To an ACL.
    GuardedSubnets,
    /// To a private DNS zone.
    ResolvingNetworks,
    /// Nothing, to a peering that has both its ends by itself.
    PeeringEnd,
}

pub fn add_to(
    lifter: &mut Lifter,
    to: Expr,
    added: Added,
    items: Vec<Each<Expr>>,
    exports: &'static [Export],
) {
    lifter.add(Addition { to: Link(to), added, items }, exports);
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[],
    passes: &[(Phase::Merge, |model, cx| merge::fold(model, cx.target, cx))],
};

impl crate::map::model::ModelPart for Addition {}

impl Concept for Addition {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        let _ = out;
        Some(vec![(crate::map::model::Attribute::Id, self.to.0)])
    }
}
