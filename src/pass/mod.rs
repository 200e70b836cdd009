//! The passes over the IR. None of them knows a syntax, or a resource type by name.

pub mod builtins;
pub mod check;
pub mod comments;
pub mod conform;
pub mod detach;
mod env;
pub mod eval;
pub mod expand;
pub mod infer;
pub mod legalize;
pub mod modules;
pub mod parameters;
pub mod pattern;
mod places;
pub mod providers;
pub mod prune;
pub mod rfs;
pub mod secrets;
pub mod spelling;
pub mod todos;
pub mod unused;
pub mod verify;

pub use env::Env;
