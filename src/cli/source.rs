//! One input as the library takes it: the bytes of a template, or a Terraform module.

use stackshift::{Dialect, Options, Outcome, Report, RootModule, Target};

use super::disk::inputs::Input;
use super::disk::{Disk, Project, is_code};

pub enum Source<'a> {
    Template(Vec<u8>),
    Module(Project<'a>),
}

impl<'a> Source<'a> {
    pub fn open(input: &Input, options: &Options, disk: &'a Disk) -> Result<Self, String> {
        let may_be_terraform = options.from.is_none_or(|from| from == Dialect::Terraform);
        match input.is_module || may_be_terraform && is_code(&input.path) {
            true => Project::open(&input.path, disk).map(Self::Module),
            false => disk.read(&input.path).map(Self::Template),
        }
    }

    pub fn check(&self, options: &Options) -> Report {
        match self {
            Self::Template(template) => stackshift::check(template, options),
            Self::Module(files) => RootModule::new(files).check(options),
        }
    }

    pub fn evaluate(&self, options: &Options) -> Outcome {
        match self {
            Self::Template(template) => stackshift::evaluate(template, options),
            Self::Module(files) => RootModule::new(files).evaluate(options),
        }
    }

    pub fn convert(&self, to: Target, options: &Options) -> Outcome {
        match self {
            Self::Template(template) => stackshift::convert(template, to, options),
            Self::Module(files) => RootModule::new(files).convert(to, options),
        }
    }

    /// `read` gives the file that a nested stack names.
    pub fn convert_to_folder(
        &self,
        options: &Options,
        read: &dyn Fn(&str) -> Result<Vec<u8>, String>,
    ) -> Outcome {
        match self {
            Self::Template(template) => stackshift::convert_to_folder(template, options, read),
            Self::Module(files) => RootModule::new(files).convert_to_folder(options),
        }
    }
}
