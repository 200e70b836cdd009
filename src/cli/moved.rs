//! Adds `moved` blocks for the addresses that differ from those of the result being replaced.

use std::fs;

use stackshift::{Options, Succession};

use super::disk::{Output, Remark};

/// Compares `output` with the earlier result at its path.
pub fn compare(output: &Output) -> Result<Succession, String> {
    // A single file may have any name.
    let as_terraform = |files: &[(String, String)]| match output.is_folder() {
        true => files.to_vec(),
        false => files.iter().map(|(_, text)| ("main.tf".to_owned(), text.clone())).collect(),
    };
    let mut earlier = as_terraform(&output.earlier_files());
    if earlier.is_empty() {
        return Ok(Succession::default());
    }
    earlier.retain(|(name, _)| !name.ends_with(".tfvars"));
    earlier
        .extend(value_files(output).into_iter().filter_map(|name| Some((name.clone(), output.read(&name)?))));
    stackshift::succession(&earlier, &as_terraform(&output.merged_files()))
}

/// The options with which to convert again, if that keeps variables of the earlier result, or avoids addresses that other
/// resources have there.
pub fn options_to_keep(compared: &[Result<Succession, String>], options: &Options) -> Option<Options> {
    let missing = |wanted: fn(&Succession) -> &Vec<String>, given: &[String]| -> Vec<String> {
        compared.iter().flatten().flat_map(wanted).filter(|name| !given.contains(name)).cloned().collect()
    };
    let names = missing(|succession| &succession.missing_names, &options.earlier_names);
    let taken = missing(|succession| &succession.taken, &options.taken_addresses);
    (!names.is_empty() || !taken.is_empty()).then(|| {
        let mut options = options.clone();
        // Resources are paired by their arguments, and so by the names of variables too.
        options.taken_addresses.extend(taken.into_iter().filter(|_| names.is_empty()));
        options.earlier_names.extend(names);
        options
    })
}

/// Adds the `moved` blocks to `output`, and says what else the next `apply` is going to do.
pub fn add_blocks(
    output: &mut Output,
    compared: Result<Succession, String>,
    may_forget: bool,
) -> Result<Vec<Remark>, String> {
    let place = output.path().display().to_string();
    let Succession { files, moves, gone, assumed, unknown, .. } = match compared {
        Ok(succession) => succession,
        Err(why) => {
            return Ok(vec![Remark::Warning(format!("no addresses are carried over in {place}: {why}"))]);
        }
    };
    if !unknown.is_empty() && !may_forget {
        return Err(format!(
            "the copies of {} in {place} get new addresses, and a variable that has no value there decides which; \
             put the applied value into `terraform.tfvars` beside the result, or pass --forget to let `apply` replace them",
            unknown.join(", ")
        ));
    }
    match output.is_folder() {
        true => output.files.extend(files),
        false => files.iter().for_each(|(_, blocks)| output.files[0].1 += &format!("\n{blocks}")),
    }
    let blocks = if moves == 1 { "1 address changes".into() } else { format!("{moves} addresses change") };
    let moved =
        (moves > 0).then(|| Remark::Note(format!("{blocks} in {place}; `moved` blocks keep the resources")));
    let warnings = (gone.iter().map(|address| format!("{address} is gone from {place}, so `apply` destroys it")))
        .chain(unknown.iter().map(|address| format!("the copies of {address} in {place} get new addresses, so `apply` replaces them")))
        .chain(assumed.iter().map(|address| {
            format!("the `moved` blocks of {address} hold for the defaults and `.tfvars` files in {place}; if other values were applied, read the plan")
        }));
    Ok(moved.into_iter().chain(warnings.map(Remark::Warning)).collect())
}

/// The variable files that Terraform loads automatically, in its order.
fn value_files(output: &Output) -> Vec<String> {
    let folder = fs::read_dir(output.directory().join(".")).into_iter().flatten().flatten();
    let mut names: Vec<_> = folder
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| name.ends_with(".auto.tfvars"))
        .collect();
    names.sort();
    names.insert(0, "terraform.tfvars".into());
    names
}
