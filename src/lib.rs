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
mod coverage;
mod features;
mod front;
mod inventory;
mod ir;
mod map;
mod memo;
mod options;
mod parameter_file;
mod pass;
mod pipeline;
mod report;
mod route;
mod run;
mod source;
#[cfg(test)]
mod testing;
mod user_file;
mod value;
mod value_map;

use std::cell::Cell;

pub use catalog::CatalogError;
pub use coverage::{Support, TypeCoverage, types};
pub use features::moved::{Succession, succession};
use features::nested::ModuleLocation;
use features::{nested, remainder, takeover};
pub use options::{Options, ParameterFileError};
pub use report::{Explanation, Finding, InputReport, Report, ResourceReport, Severity, Status, explanations};
use route::Vocabulary;
pub use route::{Cloud, Dialect, Format, Target};
pub use run::Outcome;
use run::Run;
pub use source::MAX_FILE_SIZE;
pub use value_map::{ValueMap, ValueMapError};

/// Converts one template.
pub fn convert(template: &[u8], to: Target, options: &Options) -> Outcome {
    convert_at(None, template, to, options)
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
    convert_at(Some(&ModuleLocation::outermost(read, &Cell::default())), template, Target::Terraform, options)
}

fn convert_at(
    location: Option<&ModuleLocation<'_>>,
    template: &[u8],
    to: Target,
    options: &Options,
) -> Outcome {
    let mut run = Run::load(template, options);
    let Some(from) = run.dialect else { return run.fail(Some(to)) };
    let cloud = to.cloud(from, options.cloud);
    let target = Vocabulary::of(to, cloud);
    let is_code = target == nested::ALICLOUD && nested::is_terraform_type(&run);
    if !takeover::check_route(from, target, is_code, &mut run) {
        return run.fail(Some(to));
    }
    if is_code {
        return nested::unpack(run, location.is_some());
    }
    let Some(mut stack) = run.read(Some(target)) else { return run.fail(Some(to)) };

    run.withhold_secrets(&mut stack);
    let format = options.format.unwrap_or(if to == Target::Cos { Format::Json } else { Format::Yaml });
    if options.remainder && to != Target::Terraform && cloud != from.cloud() {
        return remainder::convert(stack, target, format, run);
    }
    let is_verbatim = stack.vocabulary == target;
    if !is_verbatim {
        nested::prepare(&mut stack, target, &mut run, location);
        run.switches = to.dialect().and_then(|_| pass::legalize::Switches::of(&stack));
        pipeline::change_vocabulary(&mut stack, target, &mut run);
        pipeline::change_language(&mut stack, &mut run);
    }
    if run.diagnostics.has_errors() {
        return run.fail(Some(to));
    }
    if location.is_some() {
        pass::parameters::set_aside(&mut stack, &run.bound, cloud == from.cloud());
    }
    let written = back::write(&stack, format, is_verbatim, &mut run.diagnostics);
    if run.diagnostics.has_errors() { run.fail(Some(to)) } else { run.succeed(&stack, written) }
}

/// Finds what is wrong with a template in its own dialect, without converting it.
pub fn check(template: &[u8], options: &Options) -> Report {
    let mut run = Run::load(template, options);
    if let Some(mut stack) = run.parse(None) {
        pass::check::check_vocabulary(&stack, &options.catalog, &mut run.diagnostics);
        pass::detach::warn_of_unknown_keys(&mut stack, &mut run.diagnostics);
        if run.analyse(&mut stack, None) {
            pass::parameters::validate_defaults(&mut stack, &mut run.diagnostics);
        }
    }
    run.conclude(None).report
}

/// Applies the parameters, decides the conditions and expands the counts of a template.
///
/// The outcome's text is JSON: `{"resources": {...}, "outputs": {...}}`. A value that only a
/// deployment knows is `{"$unknown": "${Resource.Attribute}"}`. A secret is `***`, unless
/// [`Options::show_secrets`] is set.
pub fn evaluate(template: &[u8], options: &Options) -> Outcome {
    let mut run = Run::load(template, options);
    let Some(stack) = run.read(None) else { return run.fail(None) };
    let expanded = match options.show_secrets {
        true => pass::expand::expand(&stack, &mut run.diagnostics),
        false => pass::expand::expand_masked(stack, &run.secrets, &mut run.diagnostics),
    };
    run.conclude(serde_json::to_string_pretty(&expanded).ok().map(|json| json + "\n"))
}
