//! The passes over the IR. None of them knows a syntax or a resource type by name.

mod env;
pub mod eval;
pub mod infer;
pub mod legalize;
pub mod pattern;

pub use env::Env;
