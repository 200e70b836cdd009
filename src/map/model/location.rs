//! Where a resource is.

use std::fmt;

use super::choice::Choice;
use super::link::Link;

/// A zone of the source. A migration keeps only which resources share a zone, not the zone itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone(pub String);

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the zone {}", self.0)
    }
}

/// The fields of a concept that follow from its subnet.
pub struct Location<'a> {
    /// What a message calls the resource, as in "server".
    pub noun: &'static str,
    pub subnet: Option<&'a Link>,
    pub zone: &'a mut Choice<Zone>,
    /// Given if a writer may need the network where the source leaves it out.
    pub network: Option<&'a mut Option<Link>>,
}
