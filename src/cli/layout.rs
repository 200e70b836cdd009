//! Where each result of a batch goes.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use stackshift::{Format, Target};

use super::disk::inputs::Input;
use super::job::{Destination, Job};
use super::parallel;

/// Mirrors the inputs' layout in `output`. A result has its input's name without the extension, or
/// with it where two would otherwise collide.
pub fn destinations(
    inputs: Vec<Input>,
    output: &Path,
    to: Target,
    job: &Job<'_>,
) -> Vec<(Input, Destination)> {
    let extension = match (to, job.options.format) {
        (Target::Terraform, _) => "",
        (_, Some(Format::Json)) | (Target::Cos, None) => "json",
        _ => "yaml",
    };
    let paths = relative_paths(&inputs);
    let short: Vec<_> = paths.iter().map(|path| short_name(path, extension)).collect();
    let mut claims: HashMap<_, Vec<_>> = HashMap::new();
    short.iter().enumerate().for_each(|(index, name)| claims.entry(lowercase(name)).or_default().push(index));
    let folders_of = |index: usize| paths[index].ancestors().skip(1).map(lowercase);

    // Only templates need a name. Recognizing one means parsing it, so do that only where names collide.
    let may_collide = |&index: &usize| {
        claims[&lowercase(&short[index])].len() > 1
            || !inputs[index].is_likely_template() && folders_of(index).any(|name| claims.contains_key(&name))
    };
    let colliding: Vec<_> = (0..inputs.len()).filter(may_collide).collect();
    let mut skipped = HashSet::new();
    let if_skipped = |&index: &usize| job.would_skip(&inputs[index]).then_some(index);
    parallel::in_order(job.threads, &colliding, if_skipped, |index| skipped.extend(index));

    let needs_folders = |index: &usize| inputs[*index].is_likely_template() || !skipped.contains(index);
    let mut taken: HashSet<_> = (0..inputs.len()).filter(needs_folders).flat_map(folders_of).collect();
    let mut unique = HashSet::new();
    for (name, mut claimants) in claims {
        claimants.retain(|index| !skipped.contains(index));
        if claimants.len() == 1 && taken.insert(name) {
            unique.extend(claimants);
        }
    }

    let found = paths.iter().zip(short).enumerate().map(|(index, (path, short))| {
        let numbered = (2..).map(|number: u32| path.with_added_extension(number.to_string()));
        let mut long =
            [path.clone()].into_iter().chain(numbered).map(|name| name.with_added_extension(extension));
        let free = (!unique.contains(&index)).then(|| long.find(|name| taken.insert(lowercase(name))));
        let result = output.join(free.flatten().unwrap_or(short));
        if to == Target::Terraform { Destination::Folder(result) } else { Destination::File(result) }
    });
    inputs.into_iter().zip(found).collect()
}

/// `..yml` keeps its extension, as `.` is not a usable name.
fn short_name(path: &Path, extension: &str) -> PathBuf {
    match path.file_stem().is_some_and(|stem| stem == "." || stem == "..") {
        true => path.with_added_extension(extension),
        false => path.with_extension(extension),
    }
}

/// The path of each input from the deepest folder that holds all of the arguments.
fn relative_paths(inputs: &[Input]) -> Vec<PathBuf> {
    let mut ancestors = inputs.iter().take(1).flat_map(|first| first.start().ancestors());
    let common = ancestors.find(|ancestor| inputs.iter().all(|input| input.start().starts_with(ancestor)));
    let depth = common.map_or(0, |common| common.components().count());
    // Only normal components are kept, so that no result can land outside the output folder.
    let is_plain = |step: &Component<'_>| matches!(step, Component::Normal(_));
    inputs.iter().map(|input| input.resolved.components().skip(depth).filter(is_plain).collect()).collect()
}

/// Some file systems do not tell upper from lower case.
fn lowercase(name: &Path) -> String {
    name.to_string_lossy().to_lowercase()
}
