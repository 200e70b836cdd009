//! Shows what the user has changed in a generated file.

use std::collections::HashMap;
use std::path::Path;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::digest::{LineHash, line_hashes};
use crate::cli::streams::printable;
use crate::cli::summary::counted;

const MAX_LINES: usize = 40;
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
    let rest = lines.len().saturating_sub(MAX_LINES);
    lines.truncate(MAX_LINES);
    lines.extend((rest > 0).then(|| format!("and {}", counted(rest, "more line"))));
    let lines: String = lines.iter().map(|line| printable(line) + "\n").collect();
    format!("--- {path}, {base}\n+++ {path}, as it is\n{lines}")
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
