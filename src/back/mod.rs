//! IR to text. A backend knows a language and no resource type, and trusts that its input is legal.

mod abbreviations;
mod cos;
mod document;
mod marks;
mod namer;
mod ros;
mod template;
mod terraform;
mod tosca;

pub use marks::{Mark, Origin};
pub use terraform::{Names as TerraformNames, backend as terraform_backend};

use crate::collections::{HashMap, IndexMap};
use crate::ir::{ParameterId, ResourceId, Stack};
use crate::report::Diagnostics;
use crate::route::{Format, Target};

/// What a backend wrote.
pub struct Written {
    /// The whole result as one file.
    pub text: String,
    /// Terraform's usual files, by name. Empty for a template.
    pub module: Vec<(String, String)>,
    /// The address or name that each resource was given.
    pub addresses: IndexMap<ResourceId, String>,
    /// The name that each parameter was given.
    pub inputs: HashMap<ParameterId, String>,
    /// The name of each output, in the stack's order.
    pub outputs: Vec<String>,
    /// For both the text and the module.
    pub marks: Vec<Mark>,
}

/// `is_verbatim` says that the stack was read from the same dialect, and keeps its names.
pub fn write(stack: &Stack, format: Format, is_verbatim: bool, diagnostics: &mut Diagnostics) -> Written {
    match stack.vocabulary.language() {
        Target::Terraform => terraform::write(stack, diagnostics),
        Target::Ros => ros::write(stack, format, is_verbatim, diagnostics),
        Target::Tosca => tosca::write(stack, format, is_verbatim, diagnostics),
        Target::Cos => cos::write(stack, format, is_verbatim, diagnostics),
    }
}
