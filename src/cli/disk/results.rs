//! Removes the results of templates that have left a folder since its last batch.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use stackshift::Target;

use super::ledger::{self, Digests};
use super::{Digest, Disk};

pub struct BatchLedger<'a> {
    folder: &'a Path,
    /// `None` until the folder exists.
    canonical: Option<PathBuf>,
    to: Target,
    /// By source folder and target, as several batches may share one output folder.
    results: BTreeMap<String, Digests>,
}

impl<'a> BatchLedger<'a> {
    pub fn load(folder: &'a Path, to: Target) -> Result<Self, String> {
        let results = ledger::load(&folder.join(ledger::OF_RESULTS))?.unwrap_or_default();
        Ok(Self { folder, canonical: folder.canonicalize().ok(), to, results })
    }

    /// A `root` is the canonical path of a folder of templates.
    fn key(&self, root: &Path) -> String {
        format!("{} to {}", root.file_name().unwrap_or_default().display(), self.to)
    }

    /// Whether the last run on `root` wrote the file at the resolved `path`, as the output lies among the templates.
    pub fn is_result(&self, root: &Path, path: &Path) -> bool {
        let (Some(results), Some(folder)) = (self.results.get(&self.key(root)), &self.canonical) else {
            return false;
        };
        let mut holders = path.ancestors().take_while(|holder| holder.starts_with(folder));
        let result = holders.find(|holder| results.contains_key(&ledger::name_within(folder, holder)));
        result.is_some_and(|result| result == path || super::set::is_ours(result, path))
    }

    /// Removes each earlier result of `roots` that is not `planned` again, unless anything in it was
    /// changed or added: it may be in use by now. Gives a remark on each of those.
    pub fn sweep(
        &mut self,
        roots: &HashSet<&Path>,
        planned: &HashSet<&Path>,
        disk: &Disk,
    ) -> Result<Vec<String>, String> {
        let mut remarks = Vec::new();
        let keys: HashSet<_> = roots.iter().map(|root| self.key(root)).collect();
        let folder = self.folder;
        for (_, results) in self.results.iter_mut().filter(|(key, _)| keys.contains(*key)) {
            for (name, digest) in results.extract_if(.., |name, _| !planned.contains(&*folder.join(name))) {
                let path = folder.join(&name);
                if ledger::refuse_links(folder, &name).is_err() || !path.exists() {
                    continue;
                }
                match Digest::at(&path) == Some(digest) && !disk.holds_input(&path) {
                    true => ledger::remove(folder, &name)?,
                    false => remarks.push(ledger::left_alone(&path)),
                }
            }
        }
        Ok(remarks)
    }

    pub fn record(&mut self, root: &Path, output: &Path, digest: Digest) {
        let name = ledger::name_within(self.folder, output);
        self.results.values_mut().for_each(|results| _ = results.remove(&name));
        self.results.entry(self.key(root)).or_default().insert(name, digest);
    }

    pub fn save(self) -> Result<(), String> {
        match self.results.is_empty() {
            true => Ok(()),
            false => ledger::draft(&self.folder.join(ledger::OF_RESULTS), self.results)?.commit(),
        }
    }
}
