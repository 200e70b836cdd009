//! Source trees to IR. A frontend knows a language, and no resource type.

mod cos;
mod detect;
mod fields;
mod function;
mod ros;
mod scope;
pub mod terraform;
mod tosca;

pub use detect::{detect, is_terraform, template_in_reply, vocabulary};
pub use ros::{check_version as check_ros_version, function_names as ros_function_names};

use crate::collections::IndexMap;
use crate::ir::{Context, Stack};
use crate::report::{Code, Diagnostics};
use crate::route::{Cloud, Dialect, Vocabulary};
use crate::source::{Node, Span};

/// How a template is to be read.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    /// The result goes back to the same dialect: calls are kept as written, and nothing is said
    /// about how they would carry over.
    pub is_verbatim: bool,
    /// The cloud of the target; `None` for a check.
    pub cloud: Option<Cloud>,
    /// The user's values for parameters, for the rare call that cannot be read without them.
    pub given: &'a IndexMap<String, crate::value::Value>,
}

impl Reading<'_> {
    /// Warns that the meaning of something is in doubt, unless it stays in its dialect.
    fn caveat(self, span: Span, message: impl Into<String>, diagnostics: &mut Diagnostics) {
        if !self.is_verbatim {
            diagnostics.add(Code::Unconfirmed, span, message);
        }
    }
}

/// Reads as much as it can; the stack is sound only if `diagnostics` gains no error.
pub fn read(root: &Node, dialect: Dialect, reading: Reading<'_>, diagnostics: &mut Diagnostics) -> Stack {
    match dialect {
        Dialect::Ros => ros::read(root, ros::Flavor::Ros, reading, diagnostics),
        Dialect::Tosca => tosca::read(root, reading, diagnostics),
        Dialect::Cos if vocabulary(root, dialect) == Vocabulary::Cos2019 => {
            // Nothing writes this format, so nothing of it can be kept as written.
            let reading = Reading { is_verbatim: false, ..reading };
            let mut stack = ros::read(root, ros::Flavor::Cos2019, reading, diagnostics);
            cos::format_2019::capitalize_properties(&mut stack, diagnostics);
            stack
        }
        Dialect::Cos => cos::read(root, reading, diagnostics),
        // It is no tree of data, and has [`terraform::read`].
        Dialect::Terraform => Stack::new(vocabulary(root, dialect)),
    }
}

/// The pseudo parameter that a dialect calls `name`.
pub fn context_named(dialect: Dialect, name: &str) -> Option<Context> {
    match dialect {
        Dialect::Ros => ros::context_named(name),
        Dialect::Tosca => tosca::context_named(name),
        Dialect::Cos | Dialect::Terraform => None,
    }
}
