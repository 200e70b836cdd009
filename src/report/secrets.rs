//! Keeps the values of secret parameters out of findings.

use crate::collections::HashSet;
use crate::source::{SourceMap, Span};
use crate::value::Value;

const MASK: &str = "***";
/// A shorter secret, such as `1`, is masked only where it is quoted: it is a part of too much else.
const SHORTEST_UNQUOTED: usize = 4;

#[derive(Default)]
pub struct Secrets {
    /// Where the source has one.
    pub spans: HashSet<Span>,
    /// Each with its mask, the longest first, as one may hold another.
    texts: Vec<(String, String)>,
}

impl Secrets {
    pub fn add(&mut self, value: &Value) {
        match value {
            Value::Null | Value::Bool(_) => {}
            Value::List(items) => items.iter().for_each(|item| self.add(item)),
            Value::Map(members) => members.values().for_each(|member| self.add(member)),
            _ => value.to_text().iter().for_each(|text| self.add_text(text)),
        }
    }

    fn add_text(&mut self, text: &str) {
        let quoted = Value::from(text).to_string();
        let escaped = &quoted[1..quoted.len() - 1];
        for text in [text, escaped].into_iter().filter(|text| !text.is_empty()) {
            let quotes: &[_] = if text.chars().count() < SHORTEST_UNQUOTED { &["\"", "`"] } else { &[""] };
            let masked = |quote| (format!("{quote}{text}{quote}"), format!("{quote}{MASK}{quote}"));
            quotes.iter().map(masked).for_each(|masked| self.insert(masked));
        }
    }

    fn insert(&mut self, masked: (String, String)) {
        let place = self.texts.partition_point(|(longer, _)| longer.len() >= masked.0.len());
        self.texts.insert(place, masked);
    }

    /// Takes over those of a nested template. If that is a document of its own, it is given at `place`.
    pub fn adopt(&mut self, nested: Self, place: Option<Span>) {
        match place {
            Some(span) => self.spans.extend((!nested.spans.is_empty()).then_some(span)),
            None => self.spans.extend(nested.spans),
        }
        nested.texts.into_iter().for_each(|masked| self.insert(masked));
    }

    pub fn lines(&self, map: &SourceMap) -> HashSet<usize> {
        self.spans.iter().map(|span| map.excerpt(*span).line).collect()
    }

    pub fn mask(&self, text: &str) -> String {
        self.texts.iter().fold(text.to_owned(), |text, (secret, mask)| {
            if text.contains(secret) { text.replace(secret, mask) } else { text }
        })
    }

    pub fn are_in(&self, text: &str) -> bool {
        self.texts.iter().any(|(secret, _)| text.contains(secret))
    }
}
