//! YAML that reads the same under 1.1, which the services use, and 1.2, which most tools do.

use super::{Entry, Rendered, Tree, is_printable, numeral, quoted};
use crate::source::scalar::resolve;
use crate::source::slips;
use crate::value::Value;

/// A reader looks only about a thousand characters ahead for the colon of a key.
const MAX_PLAIN_KEY: usize = 1000;
const MAX_FLOW_LIST: usize = 60;

pub fn render(root: &Tree, comments: &[String]) -> Rendered {
    let mut out = Rendered::default();
    out.comments(comments, 0);
    out.node(root, 0);
    out
}

impl Rendered {
    fn indent(&mut self, indent: usize) {
        if self.text.is_empty() || self.text.ends_with('\n') {
            self.text.extend(std::iter::repeat_n(' ', indent));
        }
    }

    fn put_line(&mut self, text: &str, indent: usize) {
        self.indent(indent);
        self.text.extend([text, "\n"]);
    }

    fn comments(&mut self, comments: &[String], indent: usize) {
        for comment in comments {
            self.put_line(format!("# {}", comment.replace(|c| !is_printable(c), " ")).trim_end(), indent);
        }
    }

    /// Writes `tree` from where the current line has got to, and ends its last line.
    fn node(&mut self, tree: &Tree, indent: usize) {
        match (inline(tree), tree) {
            (Some(text), _) => self.put_line(&text, indent),
            (None, Tree::Scalar(text)) => self.block(text.as_str().unwrap_or_default(), indent),
            (None, Tree::List(items)) => {
                for item in items {
                    self.indent(indent);
                    self.text.push_str("- ");
                    self.node(item, indent + 2);
                }
            }
            (None, Tree::Map(entries)) => entries.iter().for_each(|entry| self.entry(entry, indent)),
        }
    }

    fn entry(&mut self, entry: &Entry, indent: usize) {
        self.comments(&entry.comments, indent);
        self.marked(entry.origin.as_ref(), |out| out.member(entry, indent));
    }

    fn member(&mut self, entry: &Entry, indent: usize) {
        let mut key = scalar(&entry.key);
        if key.len() > MAX_PLAIN_KEY {
            self.put_line(&format!("? {}", std::mem::take(&mut key)), indent);
        }
        self.indent(indent);
        let is_on_same_line = matches!(entry.value, Tree::Scalar(_)) || inline(&entry.value).is_some();
        self.text.extend([key.as_str(), if is_on_same_line { ": " } else { ":\n" }]);
        self.node(&entry.value, indent + 2);
    }

    fn block(&mut self, text: &str, indent: usize) {
        self.put_line(if text.ends_with('\n') { "|" } else { "|-" }, indent);
        for line in text.split_terminator('\n') {
            self.put_line(line, if line.is_empty() { 0 } else { indent });
        }
    }
}

/// `tree` on one line, where it reads well so.
fn inline(tree: &Tree) -> Option<String> {
    match tree {
        Tree::Scalar(value) if value.as_str().is_some_and(fits_block) => None,
        Tree::Scalar(value) => Some(scalar(value)),
        Tree::Map(entries) => entries.is_empty().then(|| "{}".into()),
        Tree::List(items) => {
            // Within brackets, more characters have a meaning, and not the same ones in every reader.
            let is_word =
                |text: &String| text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c));
            let item = |item: &Tree| match item {
                Tree::Scalar(value) => {
                    Some(scalar(value)).filter(|text| is_word(text) || text.starts_with('\''))
                }
                _ => None,
            };
            let items = items.iter().map(item).collect::<Option<Vec<_>>>()?.join(", ");
            (items.len() <= MAX_FLOW_LIST).then(|| format!("[{items}]"))
        }
    }
}

/// Whether a literal block without an indentation or keep indicator gives back exactly `text`.
fn fits_block(text: &str) -> bool {
    let body = text.strip_suffix('\n').unwrap_or(text);
    let ends_in_blank_line = body.rsplit('\n').next().is_some_and(|last| last.trim().is_empty());
    text.contains('\n')
        && !text.starts_with(char::is_whitespace)
        && !ends_in_blank_line
        && text.chars().all(|c| is_printable(c) || c == '\n' || c == '\t')
}

fn scalar(value: &Value) -> String {
    match value {
        Value::Number(number) => numeral(number),
        Value::String(text) if !text.chars().all(is_printable) => quoted(text),
        Value::String(text) if has_syntax(text) || looks_typed(text) => {
            format!("'{}'", text.replace("'", "''"))
        }
        Value::String(text) => text.into(),
        other => other.to_string(),
    }
}

fn has_syntax(text: &str) -> bool {
    text.starts_with(|c| "-?:,[]{}#&*!|>'\"%@`".contains(c))
        || text.starts_with("...")
        || text.ends_with(':')
        || text.contains(": ")
        || text.contains(" #")
        || text.trim() != text
        || text.contains(slips::is_suspect)
}

/// Errs on the side of quoting: the characters are those of any number, date or time of either version.
fn looks_typed(text: &str) -> bool {
    let is_numeric = text.starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '.')
        && text.chars().all(|c| c.is_ascii_hexdigit() || "+-.,:_ xXoOtTzZ".contains(c));
    let is_keyword =
        ["y", "n", "=", "<<", ".inf", "+.inf", ".nan"].iter().any(|word| text.eq_ignore_ascii_case(word));
    is_numeric || is_keyword || resolve(text).as_str().is_none()
}
