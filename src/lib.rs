//! Converts Alibaba ROS, Huawei AOS and Baidu COS templates into one another and into Terraform.
//!
//! ```text
//! bytes ► source ► front ► check, infer ► map ► conform ► legalize ► prune ► verify ► back ► text
//!                       └─────────────────────── the IR ───────────────────────────┘
//! ```
//!
//! Nothing here touches files, the network or the clock: equal input gives equal bytes. A bad
//! template is no `Err` either, but a [`Report`] that says what is wrong with it.
//!
//! ```
//! use stackshift::{Options, Status, Target};
//!
//! let template = "
//! ROSTemplateFormatVersion: '2015-09-01'
//! Resources:
//!   Network:
//!     Type: ALIYUN::ECS::VPC
//!     Properties: {CidrBlock: 10.0.0.0/16}
//! ";
//! let outcome = stackshift::convert(template.as_bytes(), Target::Terraform, &Options::default());
//! assert_eq!(outcome.report.status, Status::Exact);
//! assert!(outcome.text.unwrap().contains(r#"resource "alicloud_vpc" "network""#));
//! ```

#![warn(missing_docs)]

mod back;
mod catalog;
mod collections;
mod compile;
mod features;
mod front;
mod ir;
mod map;
mod memo;
mod pass;
mod report;
mod route;
mod source;
#[cfg(test)]
mod testing;
mod user_file;
mod value;

use std::cell::Cell;

pub use catalog::CatalogError;
use compile::Analysis;
pub use compile::{Options, Outcome, ParameterFileError};
pub use features::coverage::{Support, TypeCoverage, types};
pub use features::moved::{Succession, succession};
use features::nested::ModuleLocation;
pub use report::{
    CutoverKind, CutoverTask, Explanation, Finding, InputReport, NestedLocation, Report, ResourceReport,
    Severity, Status, explanations,
};
pub use route::{Cloud, Dialect, Format, Target};
pub use source::MAX_FILE_SIZE;
pub use user_file::value_map::{ValueMap, ValueMapError};
use user_file::{parameter_file, value_map};

/// Converts one template.
pub fn convert(template: &[u8], to: Target, options: &Options) -> Outcome {
    features::convert(template, to, options, None)
}

/// Converts one template to Terraform for a caller that stores all of [`Outcome::module`], so that
/// nested stacks can become modules, and the values of a parameter file a `.tfvars` file.
///
/// `read` gives the file that a nested stack names, or says why it cannot. Its argument is a path
/// from the template's folder that does not lead out of it.
pub fn convert_to_folder(
    template: &[u8],
    options: &Options,
    read: &dyn Fn(&str) -> Result<Vec<u8>, String>,
) -> Outcome {
    let modules = Cell::default();
    features::convert(template, Target::Terraform, options, Some(&ModuleLocation::outermost(read, &modules)))
}

/// Finds what is wrong with a template in its own dialect, without converting it.
pub fn check(template: &[u8], options: &Options) -> Report {
    let (template, diagnostics) = compile::load(template, options);
    let findings = compile::check(&template, diagnostics, options);
    Outcome::unconverted(&template, &Default::default(), findings).report
}

/// Applies the parameters, decides the conditions and expands the counts of a template.
///
/// The outcome's text is JSON: `{"resources": {...}, "outputs": {...}}`. A value that only a
/// deployment knows is `{"$unknown": "${Resource.Attribute}"}`. A secret is `***`, unless
/// [`Options::show_secrets`] is set.
pub fn evaluate(template: &[u8], options: &Options) -> Outcome {
    let (template, diagnostics) = compile::load(template, options);
    let Analysis { stack, declared, mut findings } = compile::read(&template, diagnostics, None, options);
    let expanded = stack.map(|stack| match options.show_secrets {
        true => pass::expand::expand(&stack, &mut findings.diagnostics),
        false => pass::expand::expand_masked(stack, &findings.secrets, &mut findings.diagnostics),
    });
    let expanded = expanded.filter(|_| !findings.diagnostics.has_errors());
    let mut outcome = Outcome::unconverted(&template, &declared, findings);
    outcome.text =
        expanded.and_then(|value| serde_json::to_string_pretty(&value).ok()).map(|json| json + "\n");
    outcome
}
