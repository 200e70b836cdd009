//! From the names of a template to ids.

use ecow::EcoString;

use super::fields;
use crate::collections::IndexMap;
use crate::ir::{Local, LocalId, LocalRole, Stack};
use crate::report::{Code, Diagnostics};
use crate::source::{Node, Span};

/// Each suggestion looks at every name, so a huge template gets them for its first errors only.
const MAX_COMPARISONS: usize = 200_000;

/// One namespace. Everything is declared before anything is read, as order does not matter.
pub struct Scope<T> {
    /// What the namespace holds, for errors: "condition", "parameter or resource".
    what: &'static str,
    names: IndexMap<EcoString, T>,
}

impl<T: Copy> Scope<T> {
    pub fn new(what: &'static str) -> Self {
        Self { what, names: IndexMap::default() }
    }

    pub fn declare(&mut self, name: &str, meaning: T, span: Span, diagnostics: &mut Diagnostics) {
        if self.names.contains_key(name) {
            diagnostics.add(Code::DuplicateName, span, format!("`{name}` already names a {}", self.what));
        } else {
            self.names.insert(name.into(), meaning);
        }
    }

    /// Declares each entry of a section under a new id.
    pub fn declare_all<'n>(
        &mut self,
        entries: Vec<(&'n str, &'n Node)>,
        fresh: fn() -> T,
        diagnostics: &mut Diagnostics,
    ) -> Vec<(T, &'n str, &'n Node)> {
        let declared: Vec<_> = entries.into_iter().map(|(name, node)| (fresh(), name, node)).collect();
        self.names.reserve(declared.len());
        declared.iter().for_each(|(id, name, node)| self.declare(name, *id, node.span, diagnostics));
        declared
    }

    pub fn get(&self, name: &str) -> Option<T> {
        self.names.get(name).copied()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(EcoString::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, T)> {
        self.names.iter().map(|(name, meaning)| (name.as_str(), *meaning))
    }

    /// Like [`Self::get`], but a miss is an error.
    pub fn resolve(&self, name: &str, span: Span, diagnostics: &mut Diagnostics) -> Option<T> {
        let meaning = self.get(name);
        if meaning.is_none() {
            let message = format!("there is no {} named `{name}`", self.what);
            let effort = diagnostics.len() * self.names.len();
            let error = diagnostics.add(Code::UndefinedName, span, message);
            if effort <= MAX_COMPARISONS {
                error.suggest(name, self.names.keys());
            }
        }
        meaning
    }
}

impl Scope<LocalId> {
    /// Declares each entry of a section as a mapping of `stack`.
    pub fn declare_mappings(
        &mut self,
        entries: Vec<(&str, &Node)>,
        stack: &mut Stack,
        diagnostics: &mut Diagnostics,
    ) {
        for (id, name, node) in self.declare_all(entries, LocalId::fresh, diagnostics) {
            stack.locals.insert(id, Local::new(name, LocalRole::Mapping, fields::data(node)));
        }
    }
}
