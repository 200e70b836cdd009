//! Source trees to IR. A frontend knows a language, and no resource type.

mod detect;
mod fields;
mod ros;
mod scope;

pub use detect::detect;
use indexmap::IndexMap;

use crate::ir::{Context, Stack};
use crate::report::Diagnostics;
use crate::route::Dialect;
use crate::source::Node;

/// How a template is to be read.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    /// The result goes back to the same dialect: calls are kept as written, and nothing is said
    /// about how they would carry over.
    pub is_verbatim: bool,
    /// The user's values for parameters, for the rare call that cannot be read without them.
    pub given: &'a IndexMap<String, crate::value::Value>,
}

/// Reads as much as it can; the stack is sound only if `diagnostics` gains no error.
pub fn read(root: &Node, dialect: Dialect, reading: Reading<'_>, diagnostics: &mut Diagnostics) -> Stack {
    match dialect {
        Dialect::Ros | Dialect::Tosca | Dialect::Cos => {
            ros::read(root, ros::Flavor::Ros, reading, diagnostics)
        }
    }
}

/// The pseudo parameter that a dialect calls `name`.
pub fn context_named(dialect: Dialect, name: &str) -> Option<Context> {
    match dialect {
        Dialect::Ros => ros::context_named(name),
        Dialect::Tosca | Dialect::Cos => None,
    }
}
