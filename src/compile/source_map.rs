//! The last step: from the marks of the backends to the source map and the listing of a report.

use std::mem::take;

use super::{Options, Outcome};
use crate::back::{Mark, Origin};
use crate::collections::{HashSet, IndexMap};
use crate::report::{LinkKind, ListedFile, Listing, Region, SourceLink};
use crate::source::{Extents, SourceMap, Span};

/// Where a listing and a source map have the files of a remainder.
pub const REMAINDER: &str = "remainder/";

impl Outcome {
    /// Adds what `options` ask for to the report. The result is the module if it `is_in_folder`, and else the text.
    pub(crate) fn traced(mut self, map: &SourceMap, is_in_folder: bool, options: &Options) -> Self {
        let mut marks = take(&mut self.marks);
        if !options.source_map && !options.listing {
            return self;
        }
        let extents = map.extents();
        if options.source_map {
            let is_written = |file: &Option<String>| {
                file.as_ref().map_or(!is_in_folder, |file| {
                    is_in_folder || file.starts_with(REMAINDER) && !self.remainder.is_empty()
                })
            };
            marks.retain(|mark| is_written(&mark.file));
            let resources = self.report.resources.iter().map(|resource| resource.span);
            self.report.source_map = links(marks, resources, map, &extents);
        }
        if options.listing {
            self.report.listing = self.listing(map, &extents, is_in_folder);
        }
        self
    }

    fn listing(&self, map: &SourceMap, extents: &Extents<'_>, is_in_folder: bool) -> Listing {
        // A template that is nested twice is listed once.
        let roots: IndexMap<_, _> = map.own_files().map(|root| (map.path_of(root), root)).collect();
        let mut lines = self.secrets.in_listing(map, extents);
        let sources = roots
            .iter()
            .map(|(path, root)| ListedFile { file: path.map(str::to_owned), text: lines.source(*root) });
        let sources = sources.collect();
        let whole = self.text.iter().filter(|_| !is_in_folder).map(|text| (None, text));
        let module =
            self.module.iter().filter(|_| is_in_folder).map(|(name, text)| (Some(name.clone()), text));
        let remainder = self.remainder.iter().map(|(name, text)| (Some([REMAINDER, name].concat()), text));
        let results = whole
            .chain(module)
            .chain(remainder)
            .map(|(file, text)| ListedFile { file, text: lines.result(text) });
        let resources =
            self.report.resources.iter().map(|one| (one.name.clone(), region(one.span, map, extents)));
        Listing { sources, results: results.collect(), resources: resources.collect() }
    }
}

fn links(
    marks: Vec<Mark>,
    resources: impl Iterator<Item = Span>,
    map: &SourceMap,
    extents: &Extents<'_>,
) -> Vec<SourceLink> {
    let files: HashSet<_> = map.own_files().chain([Span::ROOT]).collect();
    let too_wide = declarations(&marks, resources, map);
    let mut links = Vec::new();
    for Mark { file, lines, origin } in marks {
        let (kind, spans) = match origin {
            Origin::Declaration(span) => {
                (LinkKind::Declaration, Vec::from_iter(Some(span).filter(|span| !files.contains(span))))
            }
            Origin::Value(spans) => (
                LinkKind::Value,
                outermost(spans.into_iter().filter(|span| !too_wide.contains(span)).collect(), map),
            ),
        };
        let result = Region { file, line: lines.start + 1, end_line: lines.end };
        links.extend(spans.into_iter().map(|span| SourceLink {
            source: region(span, map, extents),
            result: result.clone(),
            kind,
        }));
    }
    links.sort();
    links.dedup();
    links
}

/// The source's declarations and all that holds them. A value that a rule has made up has such a span.
fn declarations(marks: &[Mark], resources: impl Iterator<Item = Span>, map: &SourceMap) -> HashSet<Span> {
    let (mut declared, mut holders) = (Vec::new(), HashSet::default());
    for mark in marks {
        match &mark.origin {
            Origin::Declaration(span) => declared.push(*span),
            Origin::Value(spans) => holders.extend(spans.iter().flat_map(|span| map.ancestry(*span).skip(1))),
        }
    }
    // An input that was added for a property has the span of that property.
    declared.retain(|span| holders.contains(span));
    declared
        .into_iter()
        .chain(resources)
        .chain(map.own_files())
        .chain([Span::ROOT])
        .flat_map(|span| map.ancestry(span))
        .collect()
}

/// The spans that none of the others holds.
fn outermost(spans: HashSet<Span>, map: &SourceMap) -> Vec<Span> {
    let is_held = |span: Span| map.ancestry(span).skip(1).any(|holder| spans.contains(&holder));
    spans.iter().copied().filter(|span| !is_held(*span)).collect()
}

fn region(span: Span, map: &SourceMap, extents: &Extents<'_>) -> Region {
    let span = map.in_own_file(span);
    let (line, end_line) = extents.lines(span).into_inner();
    Region { file: map.path_of(span).map(str::to_owned), line, end_line }
}
