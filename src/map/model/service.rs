//! What a service tells the migration about itself.

use super::lift::Readers;
use super::nodes::Model;
use crate::map::engine::Mapper;
use crate::route::Vocabulary;

/// A kind of thing that several clouds offer, such as NAT or DNS.
///
/// Its readers add [`Concept`](super::Concept)s to the model, its passes relate those to other
/// nodes, and each concept then picks the writer for the target.
pub struct Service {
    pub readers: &'static [(Vocabulary, Readers)],
    pub passes: &'static [(Phase, Pass)],
}

/// Changes the model as a whole, with the target in view.
pub type Pass = fn(&mut Model, &mut Mapper);

/// When a pass runs. The phases follow one another in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Set-up scripts are adapted to the target's services, while they are still apart from their servers.
    Scripts,
    /// Resources that only add to another become part of it.
    Merge,
    /// Zones and networks that the source leaves to its cloud are worked out.
    Place,
    /// Each service fits its nodes to the target. It may add firewall rules.
    Adapt,
    /// What the target cannot restrict as the source does is closed.
    Restrict,
    /// The nodes that remain are connected, as public addresses are to servers.
    Bind,
    /// All nodes have been written, and are gone from the model.
    Written,
}
