//! Findings for a terminal, in the style of rustc.

use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Finding, MASK, Severity};
use crate::source::Excerpt;

/// A source line with the part that a finding is about.
#[derive(Clone, Debug)]
pub(super) struct Quote {
    text: String,
    marked: Range<usize>,
}

impl Quote {
    /// Minified JSON is one long line, which no finding should keep whole.
    const LONGEST_LINE: usize = 400;

    /// The mask replaces all that follows `secret_start`.
    pub(super) fn new(
        Excerpt { text: line, marked, .. }: &Excerpt<'_>,
        secret_start: Option<usize>,
    ) -> Option<Self> {
        let longest = line.floor_char_boundary(Self::LONGEST_LINE);
        let (end, mask) =
            secret_start.filter(|start| *start < longest).map_or((longest, ""), |end| (end, MASK));
        let text = [&line[..end], mask].concat();
        let marked = marked.start..if marked.end > end { text.len() } else { marked.end };
        (marked.start <= end && !text.is_empty()).then_some(Self { text, marked })
    }
}

impl Finding {
    /// The file that it is in, given the input: a template, a file of Terraform code, or a module's folder.
    pub fn path_from(&self, input: &Path) -> PathBuf {
        match &self.file {
            Some(file) if input.to_string_lossy().trim_end_matches(".json").ends_with(".tf") => {
                input.with_file_name(file)
            }
            Some(file) => input.join(file),
            None => input.to_owned(),
        }
    }

    /// The finding with its source excerpt and help, as the command line shows it.
    /// `input` names the file.
    pub fn render(&self, input: &str, colour: bool) -> String {
        // The renderer replaces control characters in the title and the quote, but nowhere else.
        let printable = |text: &str| text.replace(char::is_control, "\u{fffd}");
        // Each nested template moves the location, and leaves a note on where it is included.
        let (mut file, mut line, mut column, mut notes) = (
            printable(&self.path_from(Path::new(input)).to_string_lossy()),
            self.line,
            self.column,
            Vec::new(),
        );
        for nested in &self.nested {
            notes.insert(0, format!("in the stack nested at {file}:{line}:{column}"));
            file = match &nested.file {
                Some(path) => printable(&Path::new(input).with_file_name(path).to_string_lossy()),
                None => file + " (TemplateBody)",
            };
            (line, column) = (nested.line, nested.column);
        }
        let message = self.nested.last().map_or(&self.message, |nested| &nested.message);
        let level = match self.severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::Loss => Level::ERROR.with_name("loss"),
            Severity::Error => Level::ERROR,
        };
        let group = Group::with_title(level.primary_title(message).id(self.code));
        let group = match &self.quote {
            Some(quote) => group.element(
                Snippet::source(&quote.text)
                    .line_start(line)
                    .path(&file)
                    .annotation(AnnotationKind::Primary.span(quote.marked.clone())),
            ),
            None => group.element(Origin::path(&file).line(line).char_column(column)),
        };
        let group = group.elements(notes.iter().map(|note| Level::NOTE.message(note)));
        let group = group.elements(self.help.iter().map(|help| Level::HELP.message(printable(help))));
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}
