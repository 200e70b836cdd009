//! The intermediate representation: one [`Stack`], whatever it was read from or is written as.
//!
//! A template is a *language* and a *vocabulary*. The IR holds the language as structure
//! ([`Parameter`], [`Local`], [`Resource`], [`Output`], [`Expr`]) and the vocabulary as plain names
//! (a resource's type, properties and attributes). Mapping swaps the names and leaves the language
//! alone; legalizing narrows the language and leaves the names alone.
//!
//! - **References are ids.** A name is a hint for the backend's namer, so a pass may add or rename
//!   things without a thought for collisions.
//! - **Operations are few and total about null.** A frontend spells its richer functions out in
//!   terms of [`Op`] and [`Comprehension`], with every conversion explicit; the evaluator then
//!   removes the ones that types show to have no effect.
//! - **Absent is not null.** [`Kind::Absent`] takes its list item, map member or property away.
//! - **Counts and conditions stay symbolic**, and everything stays in source order.
//! - **What cannot be said is a [`Hole`].** It carries its own finding, and pruning turns it into a
//!   required input, so no pass has to clean up after itself.
//! - **Every node has a span**, the one of the source value that it came from.

mod build;
mod expr;
mod function;
mod graph;
mod id;
mod import;
mod notes;
mod op;
mod operands;
mod parameter;
mod shared;
mod stack;
mod types;

pub use expr::{Comprehension, Context, Expr, Hole, Kind, Reference, Verbatim, fingerprint};
pub use function::Function;
pub use graph::{Graph, reachable};
pub use id::{Binding, LocalId, ParameterId, ResourceId};
pub use import::{Import, Instance};
pub use notes::{Effect, Extra, Notes, Text};
pub use op::Op;
pub use operands::Operands;
pub use parameter::{Constraint, Limit, Parameter, ParameterType};
pub use shared::Shared;
pub use stack::{
    Assertion, Declaration, Dependency, ForEach, Home, Local, LocalRole, Output, Portion, Postcondition,
    Properties, Provider, Resource, ResourceRole, Stack,
};
pub use types::{Shape, Type};
