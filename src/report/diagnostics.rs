//! Findings as the stages record them: by span, not yet by line.

use std::fmt::Display;

use heck::ToSnakeCase;

use super::{Code, Severity};
use crate::source::Span;

/// A finding at a span of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    pub code: Code,
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    /// The words within the span that it is about, if it is not about all of it.
    pub words: Option<String>,
}

impl Diagnostic {
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self { code, span, message: message.into(), help: None, words: None }
    }

    /// Says what to do about it.
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    /// Makes it one finding for each place where `words` occur within a long text.
    pub fn at_each(&mut self, words: &str) -> &mut Self {
        self.words = Some(words.to_owned());
        self
    }

    /// Suggests the known name that `name` is most likely a typo of, if any is close.
    pub fn suggest<S: AsRef<str> + Display>(
        &mut self,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> &mut Self {
        match closest(name, known) {
            Some(candidate) => self.help(format!("did you mean `{candidate}`?")),
            None => self,
        }
    }
}

/// The known name that `name` is most likely a typo of. There is none if `name` itself is known.
pub fn closest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let lower = name.to_lowercase();
    // A long shared prefix such as `ALIYUN::ECS::` does not make two names similar.
    let last_word = lower.rsplit([':', '.']).next().unwrap_or_default();
    let tolerance = (last_word.chars().count() / 3).clamp(1, 3);
    let (length, own_letters) = (lower.chars().count(), letters(name));
    known
        .into_iter()
        .filter(|candidate| candidate.as_ref().chars().count().abs_diff(length) <= tolerance)
        .filter(|candidate| {
            (letters(candidate.as_ref()) ^ own_letters).count_ones() as usize <= 2 * tolerance
        })
        .map(|candidate| (strsim::osa_distance(&lower, &candidate.as_ref().to_lowercase()), candidate))
        .filter(|(distance, candidate)| {
            *distance <= tolerance && *distance <= (differing_length(name, candidate.as_ref()) / 3).max(1)
        })
        .min_by_key(|(distance, candidate)| (*distance, candidate.as_ref() != name))
        .map(|(_, candidate)| candidate)
        .filter(|candidate| candidate.as_ref() != name)
}

/// The length of the words that two names do not share. However long the rest, `In` is no typo of `Out`.
fn differing_length(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(|name| name.to_snake_case());
    let unshared = |name: &str, rest: &str| -> usize {
        name.split('_').filter(|word| !rest.split('_').any(|own| own == *word)).map(str::len).sum()
    };
    unshared(&one, &other).max(unshared(&other, &one))
}

/// The set of letters in a name, of which one edit changes at most two. This filter saves computing most distances.
fn letters(name: &str) -> u32 {
    name.bytes().filter(u8::is_ascii_alphabetic).fold(0, |set, letter| set | 1 << (letter & 31))
}

/// Collects the findings of one run. No stage stops at the first.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    pub fn add(&mut self, code: Code, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.push(Diagnostic::new(code, span, message))
    }

    pub fn push(&mut self, diagnostic: Diagnostic) -> &mut Diagnostic {
        self.0.push_mut(diagnostic)
    }

    pub fn append(&mut self, more: impl IntoIterator<Item = Diagnostic>) {
        self.0.extend(more);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Those added after the first `count`.
    pub fn since(&mut self, count: usize) -> &mut [Diagnostic] {
        &mut self.0[count..]
    }

    /// These findings, each saying which environment of a project it is about.
    pub fn about(self, environment: &str) -> impl Iterator<Item = Diagnostic> {
        self.0.into_iter().map(move |found| Diagnostic {
            message: format!("in `{environment}`: {}", found.message),
            ..found
        })
    }

    pub fn has_errors(&self) -> bool {
        self.iter().any(|diagnostic| diagnostic.code.severity() == Severity::Error)
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        Self(diagnostics.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(closest("ciddr", ["name", "cidr"]), Some("cidr"));
        assert_eq!(closest("vpcid", ["VpcId", "Vpc"]), Some("VpcId"));
        assert_eq!(closest("ALIYUN::ECS::VCP", ["ALIYUN::ECS::VPC"]), Some("ALIYUN::ECS::VPC"));
        assert_eq!(closest("ALIYUN::ECS::Foo", ["ALIYUN::ECS::VPC"]), None);
        assert_eq!(closest("InternetBandwidthIn", ["InternetBandwidthOut"]), None);
        assert_eq!(closest("VpcId", ["VpcIds", "VpcId"]), None);
    }
}
