//! The public entry for Terraform, whose source is a folder and not one file.

use crate::compile::{self, Options, Outcome};
use crate::features;
use crate::front::terraform::Files;
use crate::report::Report;
use crate::route::Target;

/// A Terraform root module, with the modules that it calls.
///
/// ```
/// use std::collections::BTreeMap;
/// use stackshift::{Options, RootModule, Target};
///
/// let code = r#"resource "alicloud_vpc" "main" { cidr_block = "10.0.0.0/16" }"#;
/// let files = BTreeMap::from([("main.tf".to_owned(), code)]);
/// let outcome = RootModule::new(&files).convert(Target::Ros, &Options::default());
/// assert!(outcome.text.unwrap().contains("ALIYUN::ECS::VPC"));
/// ```
#[derive(Clone, Copy)]
pub struct RootModule<'a>(&'a dyn Files);

impl<'a> RootModule<'a> {
    /// The module whose code is in the top folder of `files`.
    pub fn new(files: &'a dyn Files) -> Self {
        Self(files)
    }

    /// Like [`convert`](crate::convert). Terraform is written as one module.
    pub fn convert(self, to: Target, options: &Options) -> Outcome {
        features::convert(compile::load_module(self.0, Some(to), options), to, options, None)
    }

    /// Like [`convert_to_folder`](crate::convert_to_folder). A module of the source stays a module.
    pub fn convert_to_folder(self, options: &Options) -> Outcome {
        let loaded = compile::load_module(self.0, Some(Target::Terraform), options);
        features::convert_to_folder(loaded, options, &|name| Err(format!("there is no {name}")))
    }

    /// Like [`check`](crate::check).
    pub fn check(self, options: &Options) -> Report {
        features::check(compile::load_module(self.0, None, options), options)
    }

    /// Like [`evaluate`](crate::evaluate).
    pub fn evaluate(self, options: &Options) -> Outcome {
        features::evaluate(compile::load_module(self.0, None, options), options)
    }
}
