//! The comments of a file, each with the node that it is about.

use std::ops::Range;

use super::Span;
use super::map::{Comment, Place};

/// The lines of `written`, which holds only comments and white space.
pub(super) fn lines(written: &str) -> impl Iterator<Item = &str> {
    written.lines().map(str::trim).filter(|line| !["", "/*", "/**", "*/"].contains(line)).map(|line| {
        let text = ["#", "//", "/*", "*"].iter().find_map(|marker| line.strip_prefix(marker)).unwrap_or(line);
        let text = if line.starts_with('#') { text } else { text.trim_end_matches("*/") };
        text.strip_prefix(' ').unwrap_or(text).trim_end()
    })
}

/// Finds what each of the `comments` in `text` is about: the node that starts its line, or else the next node. One that
/// is indented deeper than the next node closes the map or list before it.
pub(super) fn attach(comments: &[Range<usize>], text: &str, places: &[Place]) -> Vec<Comment> {
    if comments.is_empty() {
        return Vec::new();
    }
    let line_starts: Vec<_> = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1).collect();
    let line_start = |at: usize| {
        line_starts[..line_starts.partition_point(|start| *start <= at)].last().map_or(0, |start| *start)
    };
    let start = |span: Span| places[span.0 as usize].range.start;
    let column = |at: usize| at - line_start(at);
    // The copies that an alias makes are out of order.
    let mut nodes: Vec<_> = (0..places.len() as u32).map(Span).collect();
    nodes.sort_by_key(|span| start(*span));
    let first_from = |at: usize| nodes.partition_point(|span| start(*span) < at);
    let about = |comment: usize| {
        let (on_line, next) = (first_from(line_start(comment)), first_from(comment));
        match nodes.get(next) {
            _ if on_line < next => Some(nodes[on_line]),
            Some(next) if column(start(*next)) >= column(comment) => Some(*next),
            _ => {
                let parent = |span: &Span| places[span.0 as usize].parent.as_ref().map(|(parent, _)| *parent);
                std::iter::successors(nodes[..next].last().copied(), parent)
                    .find(|span| column(start(*span)) < column(comment))
            }
        }
    };
    let attached = comments.iter().flat_map(|range| {
        let about = about(range.start).unwrap_or(Span::ROOT);
        lines(&text[range.clone()]).map(move |line| Comment { about, line: line.to_owned() })
    });
    attached.collect()
}
