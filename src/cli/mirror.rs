//! Where each result of a batch goes.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use stackshift::{Format, Target};

use super::inputs::Input;
use super::job::{Destination, Job};
use super::workers::Workers;

/// Mirrors the inputs' layout in `output`. A result has its input's name without the ending, or
/// with it where two would otherwise collide.
pub fn lay_out(
    inputs: Vec<Input>,
    output: &Path,
    to: Target,
    job: &Job<'_>,
    workers: &Workers,
) -> Vec<(Input, Destination)> {
    let ending = match (to, job.options.format) {
        (Target::Terraform, _) => "",
        (_, Some(Format::Json)) | (Target::Cos, None) => "json",
        _ => "yaml",
    };
    let places = places(&inputs);
    let short: Vec<_> = places.iter().map(|place| short_name(place, ending)).collect();
    let mut claims: HashMap<_, Vec<_>> = HashMap::new();
    short.iter().enumerate().for_each(|(index, name)| claims.entry(folded(name)).or_default().push(index));
    let folders_of = |index: usize| places[index].ancestors().skip(1).map(folded);

    // Only a template needs a name. Telling one takes a reading, so that is done only where it matters.
    let is_doubtful = |&index: &usize| {
        claims[&folded(&short[index])].len() > 1
            || !inputs[index].is_likely_template() && folders_of(index).any(|name| claims.contains_key(&name))
    };
    let doubtful: Vec<_> = (0..inputs.len()).filter(is_doubtful).collect();
    let mut skipped = HashSet::new();
    let if_skipped = |&index: &usize| job.would_skip(&inputs[index]).then_some(index);
    workers.in_order(&doubtful, if_skipped, |index| skipped.extend(index));

    let needs_folders = |index: &usize| inputs[*index].is_likely_template() || !skipped.contains(index);
    let mut taken: HashSet<_> = (0..inputs.len()).filter(needs_folders).flat_map(folders_of).collect();
    let mut undisputed = HashSet::new();
    for (name, mut claimants) in claims {
        claimants.retain(|index| !skipped.contains(index));
        if claimants.len() == 1 && taken.insert(name) {
            undisputed.extend(claimants);
        }
    }

    let destinations = places.iter().zip(short).enumerate().map(|(index, (place, short))| {
        let numbered = (2..).map(|number: u32| place.with_added_extension(number.to_string()));
        let mut long =
            [place.clone()].into_iter().chain(numbered).map(|name| name.with_added_extension(ending));
        let free = (!undisputed.contains(&index)).then(|| long.find(|name| taken.insert(folded(name))));
        let path = output.join(free.flatten().unwrap_or(short));
        if to == Target::Terraform { Destination::Folder(path) } else { Destination::File(path) }
    });
    inputs.into_iter().zip(destinations).collect()
}

/// `..yml` keeps its ending, as what would be left is no name.
fn short_name(place: &Path, ending: &str) -> PathBuf {
    match place.file_stem().is_some_and(|stem| stem == "." || stem == "..") {
        true => place.with_added_extension(ending),
        false => place.with_extension(ending),
    }
}

/// The path of each input from the deepest folder that holds all of the arguments.
fn places(inputs: &[Input]) -> Vec<PathBuf> {
    let mut ancestors = inputs.iter().take(1).flat_map(|first| first.start().ancestors());
    let common = ancestors.find(|ancestor| inputs.iter().all(|input| input.start().starts_with(ancestor)));
    let depth = common.map_or(0, |common| common.components().count());
    // Only plain steps are kept, so that no result can land outside the output folder.
    let is_plain = |step: &Component<'_>| matches!(step, Component::Normal(_));
    inputs.iter().map(|input| input.resolved.components().skip(depth).filter(is_plain).collect()).collect()
}

/// Some file systems do not tell upper from lower case.
fn folded(name: &Path) -> String {
    name.to_string_lossy().to_lowercase()
}
