//! The findings that a team has accepted. Each is known by what it says and is about, and not by its line.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use stackshift::{Finding, Report, Severity};

use super::args::Reporting;
use super::disk::{Disk, PendingFile};

const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Key {
    input: String,
    code: String,
    /// Without the positions in lists.
    path: String,
    message: String,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    accepted: Vec<Key>,
}

#[derive(Default)]
pub struct Baseline<'a> {
    /// How often each is accepted.
    accepted: BTreeMap<Key, usize>,
    /// The file to write, if all findings are to be accepted.
    update: Option<&'a Path>,
}

impl Key {
    fn of(finding: &Finding, input: &Path) -> Self {
        let steps = input.components().filter(|step| *step != Component::CurDir);
        let input = steps.map(|step| step.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/");
        let paths = [&finding.path].into_iter().chain(finding.nested.iter().map(|nested| &nested.path));
        let steps =
            paths.flat_map(|path| path.split('/').skip(1)).filter(|step| step.parse::<usize>().is_err());
        let message = finding.nested.last().map_or(&finding.message, |nested| &nested.message).clone();
        Self { input, code: finding.code.into(), path: steps.flat_map(|step| ["/", step]).collect(), message }
    }
}

impl<'a> Baseline<'a> {
    pub fn open(reporting: &'a Reporting, disk: &Disk) -> Result<Self, String> {
        let Some(path) = reporting.baseline.as_deref() else { return Ok(Self::default()) };
        let read = |content: &[u8]| {
            let file = serde_json::from_str::<File>(&encoding_rs::UTF_8.decode(content).0)
                .map_err(|error| error.to_string());
            let file = file.and_then(|file| {
                Some(file).filter(|file| file.version == VERSION).ok_or("it is from a later release".into())
            });
            file.map_err(|why| format!("{} is not a baseline: {why}", path.display()))
        };
        if reporting.update_baseline {
            // Only a baseline is replaced.
            std::fs::read(path)
                .ok()
                .filter(|content| !content.is_empty())
                .map(|content| read(&content))
                .transpose()?;
            return Ok(Self { update: Some(path), ..Self::default() });
        }
        let mut baseline = Self::default();
        read(&disk.read(path)?)?
            .accepted
            .into_iter()
            .for_each(|key| *baseline.accepted.entry(key).or_default() += 1);
        Ok(baseline)
    }

    /// Takes the accepted findings out of `report`, and gives their number. An error cannot be accepted.
    pub fn apply(&mut self, input: &Path, report: &mut Report) -> usize {
        if self.accepted.is_empty() && self.update.is_none() {
            return 0;
        }
        let accepted = report.findings.extract_if(.., |finding| {
            if ![Severity::Warning, Severity::Loss].contains(&finding.severity) {
                return false;
            }
            let count = self.accepted.entry(Key::of(finding, input)).or_default();
            let next = if self.update.is_some() { Some(*count + 1) } else { count.checked_sub(1) };
            next.map(|next| *count = next).is_some()
        });
        accepted.count()
    }

    pub fn save(self, disk: &Disk) -> Result<(), String> {
        let Some(path) = self.update else { return Ok(()) };
        let accepted =
            self.accepted.into_iter().flat_map(|(key, count)| std::iter::repeat_n(key, count)).collect();
        let json = serde_json::to_string_pretty(&File { version: VERSION, accepted })
            .map_err(|error| error.to_string())?;
        PendingFile::new(&disk.check_path(path, true)?, (json + "\n").as_bytes())?.commit()
    }
}
