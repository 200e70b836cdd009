//! Keeps the user's edits in a file that is written again, by a three-way merge.
//!
//! A record has only a checksum for each line of the earlier result. That is enough: a line that the user or the new result
//! still has gives its text back, and one that neither has only needs to differ from both.

use diffy::{ConflictStyle, MergeOptions};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::digest::{LineHash, line_hashes};

/// Longer than any that a script would have.
const MARKER_LENGTH: usize = 24;

/// A merged text that has both sides of each conflict between markers.
pub struct Conflicts(String);

/// Which side of a conflict a line is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Edited,
    Next,
}

/// The `next` result with the edits that turned the lines that were `written` into the text that the file has `now`.
pub fn merge(written: &[LineHash], now: &str, next: &str) -> Result<String, Conflicts> {
    let now = &now.replace("\r\n", "\n");
    let [kept, repeated] = [now, next].map(|text| survivors(written, text));
    let line = |(number, texts)| match texts {
        // Two texts with one checksum.
        (Some(one), Some(other)) if one != other => format!("\0{number}\n"),
        (Some(text), _) | (_, Some(text)) => String::from(text),
        (None, None) => format!("\0{number}\n"),
    };
    let earlier: String = kept.into_iter().zip(repeated).enumerate().map(line).collect();
    let mut options = MergeOptions::new();
    options.set_conflict_style(ConflictStyle::Merge).set_conflict_marker_length(MARKER_LENGTH);
    options.merge(&earlier, now, next).map_err(Conflicts)
}

/// For each of the `written` lines, the line of `text` that it is.
fn survivors<'t>(written: &[LineHash], text: &'t str) -> Vec<Option<&'t str>> {
    let (lines, mut found): (Vec<_>, _) = (text.split_inclusive('\n').collect(), vec![None; written.len()]);
    let changes = capture_diff_slices(Algorithm::Patience, written, &line_hashes(text));
    for same in changes.iter().filter(|change| change.tag() == DiffTag::Equal) {
        same.old_range().zip(same.new_range()).for_each(|(old, new)| found[old] = Some(lines[new]));
    }
    found
}

impl Conflicts {
    /// Each line but the markers, with its side if it is in a conflict.
    pub fn lines(&self) -> impl Iterator<Item = (Option<Side>, &str)> {
        let markers = [('<', Some(Side::Edited)), ('=', Some(Side::Next)), ('>', None)];
        let markers = markers.map(|(mark, side)| (String::from(mark).repeat(MARKER_LENGTH), side));
        let mut side = None;
        self.0.split_inclusive('\n').filter_map(move |line| {
            let is_marker = |marker: &str| {
                [" ours", "", " theirs"]
                    .iter()
                    .any(|label| line.trim_end().strip_prefix(marker) == Some(label))
            };
            match markers.iter().find(|(marker, _)| is_marker(marker)) {
                Some((_, next)) => {
                    side = *next;
                    None
                }
                None => Some((side, line)),
            }
        })
    }

    /// The merge with the user's side of each conflict.
    pub fn as_edited(&self) -> String {
        self.lines().filter(|(side, _)| *side != Some(Side::Next)).map(|(_, line)| line).collect()
    }
}
