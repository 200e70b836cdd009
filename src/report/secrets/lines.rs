//! How much of each line of a source or a result may be shown.

use super::{MASK, SHORTEST_DISTINCTIVE, Secrets, is_name_part, is_secret_name};
use crate::collections::{HashMap, HashSet};
use crate::source::{Excerpt, Extents, SourceMap, Span};

/// The words with which the dialects and Terraform mark a secret.
const MARKS: [&str; 3] = ["noecho", "invisible", "sensitive"];

impl Secrets {
    pub(in crate::report) fn in_excerpts<'a>(&'a self, map: &'a SourceMap) -> SecretLines<'a> {
        let mut written: HashMap<Line, usize> = HashMap::default();
        for span in &self.spans {
            let (Excerpt { file, line, .. }, start) = (map.excerpt(*span), map.value_start(*span));
            written.entry((file, line)).and_modify(|first| *first = start.min(*first)).or_insert(start);
        }
        SecretLines { secrets: self, map, written, hides_all: HashMap::default(), starts: HashMap::default() }
    }

    pub fn in_listing<'a>(&'a self, map: &'a SourceMap, extents: &Extents<'_>) -> MaskedFiles<'a> {
        let further = |span: &Span| {
            let file = map.excerpt(*span).file;
            extents.lines(*span).skip(1).map(move |line| (file, line))
        };
        // A file may have a secret line by line, or with the escapes of YAML or HCL.
        let lines = self.texts.iter().flat_map(|text| text.lines().map(str::trim));
        let lines = lines
            .filter(|line| line.len() >= SHORTEST_DISTINCTIVE)
            .chain(self.texts.iter().map(String::as_str));
        let escaped = |text: &str| {
            [text.into(), text.replace('\'', "''"), text.replace("${", "$${").replace("%{", "%%{")]
        };
        let mut spellings = Self::default();
        spellings.extend(lines.flat_map(escaped));
        MaskedFiles {
            lines: self.in_excerpts(map),
            within: self.spans.iter().flat_map(further).collect(),
            spellings,
        }
    }
}

/// The root of a file, and the number of a line in it.
type Line = (Span, usize);

/// Tells how much of each line of the source may be shown.
pub(in crate::report) struct SecretLines<'a> {
    secrets: &'a Secrets,
    map: &'a SourceMap,
    /// Where the first secret node of a line starts.
    written: HashMap<Line, usize>,
    /// By file, whether every value is masked.
    hides_all: HashMap<Span, bool>,
    /// The answers so far, as minified JSON is one long line with many findings.
    starts: HashMap<Line, Option<usize>>,
}

impl SecretLines<'_> {
    /// The offset within the excerpt's line from which on it is to be masked.
    pub fn secret_start(&mut self, &Excerpt { file, line, text, .. }: &Excerpt<'_>) -> Option<usize> {
        // One file of a module may mark a secret whose value is in another.
        let mut files = self.map.own_files().chain([file]);
        let hides_all = !self.secrets.searched_files.contains(&file)
            && *self
                .hides_all
                .entry(file)
                .or_insert_with(|| files.any(|file| mentions_secrets(self.map.text_of(file))));
        *self.starts.entry((file, line)).or_insert_with(|| {
            let any_value = hides_all.then(|| after_key(text)).filter(|start| *start < text.len());
            let starts = [self.written.get(&(file, line)).copied(), self.secrets.start_in(text), any_value];
            starts.into_iter().flatten().min()
        })
    }
}

/// Masks whole files.
pub struct MaskedFiles<'a> {
    lines: SecretLines<'a>,
    /// The lines of secret nodes, after their first.
    within: HashSet<Line>,
    spellings: Secrets,
}

impl MaskedFiles<'_> {
    /// The file of the source whose root is `file`.
    pub fn source(&mut self, file: Span) -> String {
        let lines = (1..).zip(self.lines.map.text_of(file).lines());
        let masked = lines.map(|(line, text)| {
            let start = match self.within.contains(&(file, line)) {
                true => Some(text.len() - text.trim_start().len()),
                false => self.lines.secret_start(&Excerpt { file, line, column: 1, text, marked: 0..0 }),
            };
            self.masked(text, start)
        });
        masked.collect()
    }

    pub fn result(&self, text: &str) -> String {
        text.lines().map(|line| self.masked(line, None)).collect()
    }

    fn masked(&self, line: &str, start: Option<usize>) -> String {
        // A secret of any length is found if it is all of a value.
        let whole = Some(after_key(line))
            .filter(|start| self.spellings.texts.contains(line[*start..].trim_matches(['\'', '"', ','])));
        match [start, whole, self.spellings.start_in(line)].into_iter().flatten().min() {
            Some(start) => [&line[..start], MASK, "\n"].concat(),
            None => [line, "\n"].concat(),
        }
    }
}

/// Where the value starts in a line that opens with a key, and else where its text does.
fn after_key(line: &str) -> usize {
    let content = line.trim_start_matches([' ', '\t', '-', '{']);
    let value = content.trim_start_matches(|c| is_name_part(c) || c == '"').strip_prefix(':');
    line.len() - value.map_or(content, str::trim_start).len()
}

fn mentions_secrets(text: &str) -> bool {
    let is_mark = |word: &str| MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(word));
    text.split(|c| !is_name_part(c)).any(|word| is_secret_name(word) || is_mark(word))
}
