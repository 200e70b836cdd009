//! What a declaration carries besides its meaning: prose, comments, and keys of its own dialect.

use ecow::EcoString;

use crate::source::Span;
use crate::value::Value;

#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// Keys that only the source's own dialect can write back; its backend lays them over its own.
    pub extras: Vec<Extra>,
    /// The losses to mark at this declaration in the result, a line each.
    pub todos: Vec<String>,
    /// The lines of the source's comments, each with its argument unless it is about the whole.
    pub comments: Vec<(Option<EcoString>, String)>,
}

impl Notes {
    /// The comment lines above the declaration.
    pub fn lines(&self) -> Vec<String> {
        let own = self.lines_at(None).into_iter().filter(|line| !self.todos.contains(line));
        own.chain(self.todos.iter().cloned()).collect()
    }

    pub fn lines_at(&self, argument: Option<&str>) -> Vec<String> {
        let own = self.comments.iter().filter(|(at, _)| at.as_deref() == argument);
        own.map(|(_, line)| line.clone()).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Extra {
    pub key: EcoString,
    pub value: Value,
    pub span: Span,
    pub effect: Effect,
}

/// What it costs to leave an extra key behind.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Nothing: it is the source's way to write something that the IR holds.
    Spelling,
    /// Only the console shows or uses it.
    Cosmetic,
    /// It restricts the values that a user may give.
    Constraint,
    /// It changes what is deployed.
    Deployed,
    /// The dialect has no such key; these are the ones it has there.
    Unknown(Vec<&'static str>),
}

/// Prose for people.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    Plain(String),
    /// By language tag, such as `en` or `zh-cn`.
    Translated(Vec<(EcoString, EcoString)>, Span),
}

impl Text {
    /// The English text if there is one, else the first.
    pub fn preferred(&self) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Translated(texts, _) => {
                self.in_language("en").or(texts.first().map(|(_, text)| &**text)).unwrap_or("")
            }
        }
    }

    pub fn in_language(&self, tag: &str) -> Option<&str> {
        let Self::Translated(texts, _) = self else { return None };
        texts.iter().find(|(own, _)| own == tag).map(|(_, text)| text.as_str())
    }
}
