//! Shows the differences between the versions of a generated file.

use std::collections::HashMap;
use std::path::Path;

use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};

use super::digest::{LineHash, line_hashes};
use super::merge::{Conflicts, Side};
use crate::cli::streams::printable;
use crate::cli::summary::counted;

const MAX_LINES: usize = 40;
/// The unchanged lines around a change.
const CONTEXT: usize = 2;
/// A line is masked if its key, or that of the block that holds it, has one of these words.
const SECRET_WORDS: [&str; 10] = [
    "passw",
    "pwd",
    "secret",
    "token",
    "credential",
    "privatekey",
    "accesskey",
    "userdata",
    "sensitive",
    "noecho",
];

/// The diff from the lines that were `written` to the text that the file has `now`. A record has no
/// text, so a line that was taken out is shown only if the `next` result has it too.
///
/// Where the record has no lines either, it is the diff from the `next` result.
pub fn show(path: &Path, written: Option<Vec<LineHash>>, now: &str, next: &str) -> String {
    let base = if written.is_some() { "as it was written" } else { "as it would be written" };
    let path = printable(&path.to_string_lossy());
    let written = written.unwrap_or_else(|| line_hashes(next));
    let (mut place_in_next, mut lines) = (HashMap::new(), Vec::new());
    for change in capture_diff_slices(Algorithm::Patience, &written, &line_hashes(next)) {
        if change.tag() == DiffTag::Equal {
            place_in_next.extend(change.old_range().zip(change.new_range()));
        }
    }
    let changes = capture_diff_slices(Algorithm::Patience, &written, &line_hashes(now));
    let (now, next) = (masked(now), masked(next));
    for change in changes.iter().filter(|change| change.tag() != DiffTag::Equal) {
        lines.push(format!("@@ line {} @@", change.new_range().start + 1));
        let known: Vec<_> = change.old_range().filter_map(|line| place_in_next.get(&line)).collect();
        lines.extend(known.iter().map(|line| format!("-{}", next[**line])));
        let unknown = change.old_range().len() - known.len();
        lines.extend((unknown > 0).then(|| format!("-({})", counted(unknown, "line"))));
        lines.extend(now[change.new_range()].iter().map(|line| format!("+{line}")));
    }
    format!("--- {path}, {base}\n+++ {path}, as it is\n{}", shortened(lines))
}

/// Both sides of each conflict, at their line in the merged text.
pub fn show_conflicts(path: &Path, conflicts: &Conflicts) -> String {
    let (sides, text): (Vec<_>, String) = conflicts.lines().unzip();
    let (mut lines, mut is_open) = (Vec::new(), false);
    for (number, (side, line)) in (1..).zip(sides.into_iter().zip(masked(&text))) {
        lines.extend((side.is_some() && !is_open).then(|| format!("@@ line {number} @@")));
        lines.extend(side.map(|side| format!("{}{line}", if side == Side::Edited { '-' } else { '+' })));
        is_open = side.is_some();
    }
    let path = printable(&path.to_string_lossy());
    format!("--- {path}, as you have edited it\n+++ {path}, as it would be written\n{}", shortened(lines))
}

/// The unified diff from what a file has `now` to what it would have `next`. Nothing, if they are equal.
pub fn show_change(path: &Path, now: &str, next: &str) -> String {
    let plain = [now, next].map(|text| text.lines().collect::<Vec<_>>());
    let ([now, next], mut lines) = ([now, next].map(masked), Vec::new());
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Patience, &plain[0], &plain[1]), CONTEXT) {
        lines.extend(hunk.first().map(|first| format!("@@ line {} @@", first.new_range().start + 1)));
        for change in hunk {
            let is_equal = change.tag() == DiffTag::Equal;
            lines.extend(
                now[change.old_range()]
                    .iter()
                    .map(|line| format!("{}{line}", if is_equal { ' ' } else { '-' })),
            );
            lines
                .extend(next[change.new_range()].iter().filter(|_| !is_equal).map(|line| format!("+{line}")));
        }
    }
    let (path, lines): (_, String) =
        (printable(&path.to_string_lossy()), lines.iter().map(|line| printable(line) + "\n").collect());
    if lines.is_empty() {
        lines
    } else {
        format!("--- {path}, as it is\n+++ {path}, as it would be written\n{lines}")
    }
}

fn shortened(mut lines: Vec<String>) -> String {
    let rest = lines.len().saturating_sub(MAX_LINES);
    lines.truncate(MAX_LINES);
    lines.extend((rest > 0).then(|| format!("and {}", counted(rest, "more line"))));
    lines.iter().map(|line| printable(line) + "\n").collect()
}

/// The lines of HCL, YAML or JSON, without the values that may be secret. Blocks are recognized by their
/// indentation, as an edited file need not parse.
fn masked(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().collect();
    let depth = |line: usize| lines[line].len() - lines[line].trim_start().len();
    let (mut parents, mut open) = (vec![None; lines.len()], Vec::new());
    let mut is_secret = vec![false; lines.len()];
    for line in (0..lines.len()).filter(|line| !lines[*line].trim().is_empty()) {
        while open.pop_if(|parent| depth(*parent) >= depth(line)).is_some() {}
        parents[line] = open.last().copied();
        open.push(line);
        let names = names_in(lines[line]);
        is_secret[line] = SECRET_WORDS.iter().any(|word| names.contains(word));
        if let Some(parent) = parents[line].filter(|_| ["sensitive", "noecho"].contains(&names.as_str())) {
            is_secret[parent] = true;
        }
    }
    let mask = |(line, text): (usize, &&str)| {
        is_secret[line] |= parents[line].is_some_and(|parent| is_secret[parent]);
        match text.find(['=', ':']) {
            _ if !is_secret[line] => text.to_string(),
            Some(end) if !text[..end].trim().contains(' ') => format!("{} ***", &text[..=end]),
            _ => format!("{}***", &text[..depth(line)]),
        }
    };
    lines.iter().enumerate().map(mask).collect()
}

/// The letters of a line that stand before its last value, in lower case.
fn names_in(line: &str) -> String {
    let names = line.rsplit_once(['=', ':']).map_or(line, |(names, _)| names);
    names.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}
