//! The record of a batch's folder: the template of each result. It lets several batches share the
//! folder, and shows which results to remove when their templates are gone.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use stackshift::Target;

use super::inputs::Input;
use super::record::{self, Record, Versioned};
use super::{Digest, Disk, Output, Remark, names, output};

pub struct BatchRecord<'a> {
    folder: &'a Path,
    canonical: PathBuf,
    to: Target,
    results: Results,
}

/// Each path is from the batch's folder.
#[derive(Default, Serialize, Deserialize)]
struct Results(BTreeMap<String, Written>);

#[derive(Serialize, Deserialize)]
struct Written {
    /// Version 1 has none.
    template: Option<String>,
    /// The folder that the template was found in, and the target; `None` if the user named the
    /// template. Version 1 has only the folder's last name, which several folders may share.
    batch: Option<String>,
    digest: Digest,
}

impl Versioned for Results {
    type V1 = BTreeMap<String, BTreeMap<String, Digest>>;

    fn upgrade(written: Self::V1) -> Self {
        let mut results = BTreeMap::new();
        for (batch, digests) in written {
            let written = |digest| Written { template: None, batch: Some(batch.clone()), digest };
            results.extend(digests.into_iter().map(|(name, digest)| (name, written(digest))));
        }
        Self(results)
    }
}

impl<'a> BatchRecord<'a> {
    pub fn load(folder: &'a Path, to: Target) -> Result<Self, String> {
        let results = record::load(&folder.join(names::BATCH_RECORD))?.unwrap_or_default();
        Ok(Self { folder, canonical: names::canonical(folder), to, results })
    }

    /// A `root` is the canonical path of a folder of templates.
    fn batch(&self, root: &Path) -> String {
        format!("{} to {}", names::relative(&self.canonical, root), self.to)
    }

    fn batch_in_version_1(&self, root: &Path) -> String {
        format!("{} to {}", root.file_name().unwrap_or_default().display(), self.to)
    }

    /// Whether an earlier run on the folder of `input` wrote it, as the output lies among the templates.
    pub fn is_result(&self, input: &Input) -> bool {
        let Some(root) = &input.root else { return false };
        let is_of_root = |written: &Written| match written.template {
            Some(_) => written.batch == Some(self.batch(root)),
            None => written.batch == Some(self.batch_in_version_1(root)),
        };
        let mut parents = input.resolved.ancestors().take_while(|parent| parent.starts_with(&self.canonical));
        let result = parents.find(|parent| {
            self.results.0.get(&names::name_within(&self.canonical, parent)).is_some_and(is_of_root)
        });
        result.is_some_and(|result| result == input.resolved || output::is_generated(result, &input.resolved))
    }

    /// Refuses a destination that holds the result of another template, for as long as that one exists.
    pub fn claim(&self, input: &Input, output: &mut Output) -> Result<(), String> {
        let Some(written) = self.results.0.get(&names::name_within(self.folder, output.path())) else {
            return Ok(());
        };
        let Some(template) = &written.template else {
            output.compare_with(written.digest);
            return Ok(());
        };
        match self.canonical.join(template).canonicalize() {
            Ok(other) if output.path().exists() && other != names::canonical(&input.path) => Err(format!(
                "{} holds the result of another template, {}; give this one a folder of its own with -o",
                output.path().display(),
                other.display()
            )),
            _ => Ok(()),
        }
    }

    /// Removes each earlier result of `roots` that is not `planned` again, unless anything in it was
    /// changed or added: it may be in use by now.
    pub fn remove_stale(
        &mut self,
        roots: &HashSet<&Path>,
        planned: &HashSet<&Path>,
        disk: &Disk,
    ) -> Result<Vec<Remark>, String> {
        let (folder, mut remarks) = (self.folder, self.warn_of_version_1_results(roots, planned));
        let batches: HashSet<_> = roots.iter().map(|root| Some(self.batch(root))).collect();
        let is_gone = |name: &String, written: &mut Written| {
            written.template.is_some()
                && batches.contains(&written.batch)
                && !planned.contains(&*folder.join(name))
        };
        for (name, written) in self.results.0.extract_if(.., is_gone) {
            let path = folder.join(&name);
            if names::refuse_links(folder, &name).is_err() || !path.exists() {
                continue;
            }
            if Digest::at(&path) == Some(written.digest) && !disk.holds_input(&path) {
                if record::load::<Record>(&record::of_file(&path)).is_ok_and(|record| record.is_some()) {
                    _ = fs::remove_file(record::of_file(&path));
                }
                names::remove(folder, &name)?;
                remarks.push(Remark::removed(&path));
            } else {
                remarks.push(Remark::left_alone(&path));
            }
        }
        Ok(remarks)
    }

    /// Warns of the stale results in a version 1 record, which cannot tell whose they are. Only the run
    /// that rewrites the rest of their batch does so.
    fn warn_of_version_1_results(&self, roots: &HashSet<&Path>, planned: &HashSet<&Path>) -> Vec<Remark> {
        let batches: HashSet<_> = roots.iter().map(|root| Some(self.batch_in_version_1(root))).collect();
        let results = self.results.0.iter().filter(|(_, written)| written.template.is_none());
        let results = results.filter(|(_, written)| batches.contains(&written.batch));
        let (taken, left): (Vec<_>, Vec<_>) =
            results.map(|(name, _)| self.folder.join(name)).partition(|path| planned.contains(&**path));
        let remark = |path: &PathBuf| {
            Remark::Warning(format!(
                "{} is no longer written, but may be of another batch, and so is left alone",
                path.display()
            ))
        };
        left.iter().filter(|path| !taken.is_empty() && path.exists()).map(remark).collect()
    }

    /// Adds the results of this run, each with its template and its path.
    pub fn save(mut self, stored: &[(&Input, &Path, Digest)]) -> Result<(), String> {
        for (input, output, digest) in stored {
            let written = Written {
                template: Some(names::relative(&self.canonical, &input.resolved)),
                batch: input.root.as_ref().map(|root| self.batch(root)),
                digest: *digest,
            };
            self.results.0.insert(names::name_within(self.folder, output), written);
        }
        let path = self.folder.join(names::BATCH_RECORD);
        match self.results.0.is_empty() && !path.exists() {
            true => Ok(()),
            false => record::prepare(&path, &self.results)?.commit(),
        }
    }
}
