//! What a stack does to servers that exist already.

use crate::ir::{Expr, ResourceId};
use crate::map::model::Link;

pub struct Amendment {
    pub origin: ResourceId,
    /// Another source resource that holds a part of it, such as the command that is invoked.
    pub helper: Option<ResourceId>,
    /// One id or a list.
    pub servers: Link,
    pub change: Change,
}

pub enum Change {
    Run(Box<Script>),
    KeyPair(Link),
    Join(Link),
}

/// A shell script that root runs once.
#[derive(Clone)]
pub struct Script {
    pub text: Expr,
    pub folder: Expr,
    pub most_seconds: Expr,
    /// Whether nothing may follow if it fails.
    pub is_vital: Expr,
}

/// A script that has become part of the first boot of one server.
#[derive(Clone)]
pub struct Command {
    /// One word that no shell reads anything into.
    pub name: Expr,
    pub script: Script,
    /// Whether this copy of the server runs it.
    pub when: Expr,
    /// Whether the text has [`Self::OWN_ADDRESS`].
    pub reads_own_address: bool,
    pub holds_secret: bool,
    /// How many disks the server has once those are attached that it waits for.
    pub awaits_disks: Option<Expr>,
    /// Whether it waits for a public address to be bound.
    pub awaits_address: Option<Expr>,
}

impl Command {
    /// Stands for the private address of the server, which only that knows.
    pub const OWN_ADDRESS: &str = "__OWN_PRIVATE_ADDRESS__";
}

impl Amendment {
    pub fn sources(&self) -> impl Iterator<Item = ResourceId> {
        self.helper.into_iter().chain([self.origin])
    }
}
