//! Converts Alibaba ROS, Huawei AOS and Baidu COS templates, and Terraform for those clouds, into one another.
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
mod naming;
mod pass;
mod report;
mod root_module;
mod route;
mod source;
#[cfg(test)]
mod testing;
mod user_file;
mod value;

pub use catalog::CatalogError;
pub use compile::{Options, Outcome, ParameterFileError};
pub use features::coverage::{Support, TypeCoverage, types};
pub use features::moved::{Succession, succession};
pub use features::plan::{ArgumentChange, Effect, Risk, check_plan};
pub use features::project::{Project, ProjectError, ProjectStack, Root, StackOutcome};
pub use front::terraform::Files;
pub use report::{
    CutoverKind, CutoverTask, Explanation, Finding, InputReport, LinkKind, ListedFile, Listing,
    NestedLocation, Region, Report, ResourceReport, Severity, SourceLink, Status, explanations,
};
pub use root_module::RootModule;
pub use route::{Cloud, Dialect, Format, Target};
pub use source::{MAX_FILE_SIZE, text_of};
pub use user_file::value_map::{ValueMap, ValueMapError};

/// Converts one template.
pub fn convert(template: &[u8], to: Target, options: &Options) -> Outcome {
    features::convert(compile::load(template, Some(to), options), to, options, None)
}

/// Converts one template to Terraform for a caller that stores all of [`Outcome::module`], so that
/// nested stacks can become modules, and the values of a parameter file a `.tfvars` file.
///
/// `read` gives the file that a nested stack names, or says why it cannot. Its argument is a path
/// from the template's folder that leads out of it by no more than [`Options::parent_folders`].
pub fn convert_to_folder(
    template: &[u8],
    options: &Options,
    read: &dyn Fn(&str) -> Result<Vec<u8>, String>,
) -> Outcome {
    features::convert_to_folder(compile::load(template, Some(Target::Terraform), options), options, read)
}

/// Finds what is wrong with a template in its own dialect, without converting it.
pub fn check(template: &[u8], options: &Options) -> Report {
    features::check(compile::load(template, None, options), options)
}

/// Applies the parameters, decides the conditions and expands the counts of a template.
///
/// The outcome's text is JSON: `{"resources": {...}, "outputs": {...}}`. A value that only a
/// deployment knows is `{"$unknown": "${Resource.Attribute}"}`. A secret is `***`, unless
/// [`Options::show_secrets`] is set.
pub fn evaluate(template: &[u8], options: &Options) -> Outcome {
    features::evaluate(compile::load(template, None, options), options)
}
