//! From arguments to the library's options. Files are read through [`Disk`], which then never overwrites them.

use std::fmt::Display;
use std::path::Path;

use stackshift::{Cloud, Format, Options, Target, ValueMap};

use super::args::{Check, Conversion, Convert, Reading, usage_error};
use super::disk::{Disk, inputs};

pub fn to_convert(args: &Convert, is_batch: bool, disk: &Disk) -> Result<Options, String> {
    if args.to == Target::Terraform && args.format.is_some() {
        usage_error("--format is for templates; Terraform is always written as HCL");
    }
    if args.remainder.is_some() && (args.to == Target::Terraform || is_batch) {
        usage_error("--remainder is for one template that is converted to another dialect");
    }
    let mut options = of_conversion(args.to, &args.conversion, &args.reading, disk)?;
    if !args.import.is_empty() && (args.to != Target::Terraform || is_batch) {
        usage_error("--import is for one template and --to terraform");
    }
    for path in &args.import {
        parse(path, disk, |file| options.read_imports(file))?;
    }
    options.is_applied = args.applied;
    options.remainder = args.remainder.is_some();
    options.shares_map = is_batch;
    let file = args.output.as_ref().filter(|_| !is_batch);
    options.format = args.format.or_else(|| (file?.extension()? == "json").then_some(Format::Json));
    Ok(args.reporting.requesting(options))
}

pub fn to_check(args: &Check, disk: &Disk) -> Result<Options, String> {
    let Some(to) = args.to else { return Ok(args.reporting.requesting(to_read(&args.reading, disk)?)) };
    let mut options = of_conversion(to, &args.conversion, &args.reading, disk)?;
    options.shares_map = inputs::are_a_batch(&args.inputs, args.reading.from);
    Ok(args.reporting.requesting(options))
}

fn of_conversion(to: Target, args: &Conversion, reading: &Reading, disk: &Disk) -> Result<Options, String> {
    check_cloud(Some(to), args.cloud);
    if args.keep_in_ros
        && (to != Target::Terraform || args.cloud.is_some_and(|cloud| cloud != Cloud::Alibaba))
    {
        usage_error("--keep-in-ros is for --to terraform on Alibaba's cloud");
    }
    if args.rfs && (to != Target::Terraform || args.cloud.is_some_and(|cloud| cloud != Cloud::Huawei)) {
        usage_error("--rfs is for --to terraform on Huawei's cloud");
    }
    let mut options = to_read(reading, disk)?;
    options.cloud = args.cloud.or(args.rfs.then_some(Cloud::Huawei));
    options.rfs = args.rfs;
    options.keep_in_ros = args.keep_in_ros;
    if let Some(path) = &args.map {
        options.map = parse(path, disk, ValueMap::parse)?;
    }
    for (name, path) in &args.templates {
        options.set_template(name, &path.to_string_lossy(), &disk.read(path)?);
    }
    Ok(options)
}

pub fn to_read(args: &Reading, disk: &Disk) -> Result<Options, String> {
    let mut options = Options::default();
    options.from = args.from;
    args.catalog.iter().try_for_each(|folder| read_catalog(folder, &mut options, disk))?;
    if let Some(path) = &args.params {
        let is_native = path.extension().is_some_and(|extension| extension == "tfvars");
        parse(path, disk, |file| {
            if is_native { options.read_variables(file) } else { options.read_parameters(file) }
        })?;
    }
    args.parameters.iter().for_each(|(name, value)| options.set_parameter(name, value));
    Ok(options)
}

pub fn read_catalog(folder: &Path, options: &mut Options, disk: &Disk) -> Result<(), String> {
    let files = inputs::rule_files(folder)?.into_iter().map(|path| disk.read(&path).map(|text| (path, text)));
    options.read_catalog(&files.collect::<Result<Vec<_>, _>>()?).map_err(|error| error.to_string())
}

/// The errors of `read` start with their line and column.
fn parse<T, E: Display>(
    path: &Path,
    disk: &Disk,
    read: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, String> {
    read(&disk.read(path)?).map_err(|error| format!("{}:{error}", path.display()))
}

pub fn check_cloud(to: Option<Target>, cloud: Option<Cloud>) {
    if let (Some(dialect), Some(cloud)) = (to.and_then(Target::dialect), cloud)
        && let Some(own) = dialect.cloud().filter(|own| *own != cloud)
    {
        usage_error(&format!("{dialect} runs on {own}; --cloud is for --to terraform"));
    }
}
